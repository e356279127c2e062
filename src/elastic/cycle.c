// Flexible conjugate gradients, preconditioned by the K-cycle of Notay and Vassilevski, "Recursive Krylov-based
// multigrid cycles" (2008): a Gauss-Seidel sweep, two such steps on the next level, and the sweep in reverse.
//
// The sweeps work on copies of a level's header, so that the compiler knows that no store changes it.
#include "elastic/springs.h"

// Rigid aggregates are stiffer than what they stand for, so they move too little.
#define OVERCORRECTION 1.4F

static double dot(const mg_six *a, const mg_six *b, int32_t count) {
  enum { RUN = 16 }; // terms that are added in floats
  double total = 0;
  for (int32_t start = 0; start < count; start += RUN) {
    mg_six sum = six_zero();
    for (int32_t i = start, end = count < start + RUN ? count : start + RUN; i < end; i++)
      sum = six_add(sum, (mg_six){f4_mul(a[i].along, b[i].along), f4_mul(a[i].about, b[i].about)});
    mg_vec3 parts = vec_of_lanes(f4_add(sum.along, sum.about));
    total += parts.x + parts.y + parts.z;
  }
  return total;
}

static void add_scaled(mg_six *sum, const mg_six *a, const mg_six *b, double scale, int32_t count) {
  f4 by = f4_splat((float)scale);
  for (int32_t i = 0; i < count; i++) sum[i] = six_add(a[i], six_scale(b[i], by));
}

static void clear(mg_six *vector, int32_t count) { memset(vector, 0, (size_t)count * sizeof *vector); }

static void react(mg_level level, mg_six *motions, mg_six *loads) {
  motions[level.count] = loads[level.count] = six_zero();
  for (int32_t i = 0; i < level.count; i++) springs_react(&level, i, motions, loads);
}

// Sweeps from no motion, and hands the next level the loads that this leaves.
static void sweep_down(mg_level level, mg_level *coarse) {
  mg_six *left = coarse->residual;
  memcpy(level.spare, level.residual, (size_t)level.count * sizeof *level.spare);
  level.guess[level.count] = level.spare[level.count] = six_zero();
  for (int32_t i = 0; i < level.count; i++) {
    level.guess[i] = springs_yield(&level, i, level.spare[i]);
    springs_push(&level, i, level.guess[i], level.spare);
  }
  clear(left, coarse->count);
  for (int32_t i = 0; i < level.count; i++) {
    if (i >= level.cubes.count && level.first_link.items[i] == level.first_link.items[i + 1]) continue;
    mg_six load = six_load_from(springs_pull(&level, i, level.guess, six_zero()), level.offsets.items[i]);
    left[level.parents.items[i]] = six_add(left[level.parents.items[i]], load);
  }
}

static void sweep_up(mg_level level, const mg_level *coarse) {
  const mg_six *answer = coarse->answer;
  f4 scale = f4_splat(coarse->count < level.count ? OVERCORRECTION : 1);
  for (int32_t i = 0; i < level.count; i++) {
    mg_six correction = six_motion_at(answer[level.parents.items[i]], level.offsets.items[i]);
    level.guess[i] = six_add(level.guess[i], six_scale(correction, scale));
    level.spare[i] = level.residual[i];
  }
  react(level, level.guess, level.spare);
  level.spare[level.count] = six_zero();
  for (int32_t i = level.count - 1; i >= 0; i--) {
    level.spare[i] = springs_yield(&level, i, springs_pull(&level, i, level.spare, level.spare[i]));
    level.guess[i] = six_add(level.guess[i], level.spare[i]);
  }
}

// The response is what the joints do to the bodies, and so is against the direction.
void mg_level_resume(mg_level *level) {
  clear(level->response, level->count);
  react(*level, level->direction, level->response);
  level->curvature = -dot(level->direction, level->response, level->count);
}

// Turns the guess into a direction that is conjugate to the last, and goes as far along it as does most good.
static mg_step descend(mg_level *level) {
  int32_t count = level->count;
  if (level->curvature > 0) {
    double overlap = dot(level->guess, level->response, count) / level->curvature;
    add_scaled(level->direction, level->guess, level->direction, overlap, count);
  } else {
    memcpy(level->direction, level->guess, (size_t)count * sizeof *level->guess);
  }
  mg_level_resume(level);
  double slope = dot(level->direction, level->residual, count);
  double length = level->curvature > 0 ? slope / level->curvature : 0;
  if (level->curvature > 0 && isfinite(level->curvature) && fabs(length) < 1e30) {
    add_scaled(level->residual, level->residual, level->response, length, count);
    return (mg_step){length, length * slope};
  }
  level->curvature = 0;
  clear(level->direction, count);
  return (mg_step){0, slope == 0 ? 0 : HUGE_VAL};
}

static int64_t size_of(const mg_level *level) { return level->count + level->links.count + 6 * level->cubes.count; }

// Ties do not thin out as bodies merge, and where they abound second steps would double the cost at each level.
static int steps_below(const mg_hierarchy *hierarchy, int32_t depth) {
  return size_of(&hierarchy->levels[depth + 1]) << (depth + 1) <= 2 * size_of(hierarchy->levels) ? 2 : 1;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each level
static mg_step step(mg_hierarchy *hierarchy, int32_t depth) {
  assert(depth + 2 <= hierarchy->depth); // the last level is solved directly
  mg_level *level = &hierarchy->levels[depth], *coarse = level + 1;
  sweep_down(*level, coarse);
  if (depth + 2 == hierarchy->depth) {
    mg_dense_solve(hierarchy->factor.items, coarse->count, coarse->residual, coarse->answer);
  } else {
    int steps = steps_below(hierarchy, depth);
    clear(coarse->answer, coarse->count);
    coarse->curvature = 0;
    for (int i = 0; i < steps; i++) {
      double length = step(hierarchy, depth + 1).length;
      add_scaled(coarse->answer, coarse->answer, coarse->direction, length, coarse->count);
    }
  }
  sweep_up(*level, coarse);
  return descend(level);
}

mg_step mg_hierarchy_step(mg_hierarchy *hierarchy) { return step(hierarchy, 0); }

int64_t mg_hierarchy_visits(const mg_hierarchy *hierarchy) {
  int64_t visits = 0, times = 1;
  for (int32_t depth = 0; depth + 1 < hierarchy->depth; depth++) {
    visits += times * hierarchy->levels[depth].count;
    times *= steps_below(hierarchy, depth);
  }
  return visits;
}

double mg_level_residual_energy(const mg_level *level) {
  for (int32_t i = 0; i < level->count; i++) level->spare[i] = springs_yield(level, i, level->residual[i]);
  return dot(level->spare, level->residual, level->count);
}
