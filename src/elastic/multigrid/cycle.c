// Flexible conjugate gradients, preconditioned by the K-cycle of Notay and Vassilevski, "Recursive Krylov-based
// multigrid cycles" (2008): a Gauss-Seidel sweep, two such steps on the next level, and the sweep in reverse.
//
// The sweeps work on copies of a level's header, so that the compiler knows that no store changes it.
#include "elastic/multigrid/springs.h"

// Rigid aggregates are stiffer than what they stand for, so they move too little.
#define OVERCORRECTION 1.4F

static double dot_in(mg_span bodies, const mg_six *a, const mg_six *b) {
  enum { RUN = 16 }; // terms that are added in floats
  double total = 0;
  for (int32_t start = bodies.first; start < bodies.end; start += RUN) {
    mg_six sum = six_zero();
    for (int32_t i = start, end = bodies.end < start + RUN ? bodies.end : start + RUN; i < end; i++)
      sum = six_add(sum, (mg_six){f4_mul(a[i].along, b[i].along), f4_mul(a[i].about, b[i].about)});
    mg_vec3 parts = vec_of_lanes(f4_add(sum.along, sum.about));
    total += parts.x + parts.y + parts.z;
  }
  return total;
}

// ---- Vectors

typedef struct operands {
  mg_six *result;
  const mg_six *a, *b;
  double scale;
} operands;

static void dot_band(void *context, mg_band *band) {
  const operands *o = context;
  band->sum = dot_in(band->bodies, o->a, o->b);
}

static double dot(const mg_level *level, const mg_six *a, const mg_six *b) {
  mg_bands_divide(level, MG_ANY_ORDER, dot_band, &(operands){.a = a, .b = b});
  double total = 0;
  MG_EACH(const mg_band, band, &level->bands) total += band->sum;
  return total;
}

static void add_scaled_band(void *context, mg_band *band) {
  operands o = *(operands *)context;
  f4 by = f4_splat((float)o.scale);
  for (int32_t i = band->bodies.first, end = band->bodies.end; i < end; i++)
    o.result[i] = six_add(o.a[i], six_scale(o.b[i], by));
}

static void add_scaled(const mg_level *level, mg_six *sum, const mg_six *a, const mg_six *b, double scale) {
  mg_bands_divide(level, MG_ANY_ORDER, add_scaled_band, &(operands){sum, a, b, scale});
}

static void copy_band(void *context, mg_band *band) {
  const operands *o = context;
  size_t bytes = (size_t)(band->bodies.end - band->bodies.first) * sizeof *o->result;
  if (o->a) {
    memcpy(o->result + band->bodies.first, o->a + band->bodies.first, bytes);
  } else {
    memset(o->result + band->bodies.first, 0, bytes);
  }
}

// Null stands for zeros.
static void copy(const mg_level *level, mg_six *to, const mg_six *from) {
  mg_bands_divide(level, MG_ANY_ORDER, copy_band, &(operands){to, .a = from});
}

// ---- Sweeps. The context of each is its level, which the next follows in memory

typedef struct reaction {
  const mg_level *level;
  mg_six *motions, *loads;
} reaction;

static void react_band(void *context, mg_band *band) {
  reaction r = *(reaction *)context;
  mg_level level = *r.level;
  for (int32_t i = band->bodies.first, end = band->bodies.end; i < end; i++)
    springs_react(&level, i, r.motions, r.loads);
}

static void react(const mg_level *level, mg_six *motions, mg_six *loads) {
  motions[level->count] = loads[level->count] = six_zero();
  mg_bands_divide(level, MG_FORWARDS, react_band, &(reaction){level, motions, loads});
}

static void relax_forwards(void *context, mg_band *band) {
  mg_level level = *(mg_level *)context;
  for (int32_t i = band->bodies.first, end = band->bodies.end; i < end; i++) {
    level.guess[i] = springs_yield(&level, i, level.spare[i]);
    springs_push(&level, i, level.guess[i], level.spare);
  }
}

static void hand_down(void *context, mg_band *band) {
  mg_level level = *(mg_level *)context;
  mg_six *left = ((mg_level *)context)[1].residual;
  for (int32_t i = band->bodies.first, end = band->bodies.end; i < end; i++) {
    if (i >= level.cubes.count && level.first_link.items[i] == level.first_link.items[i + 1]) continue;
    mg_six load = six_load_from(springs_pull(&level, i, level.guess, six_zero()), level.offsets.items[i]);
    left[level.parents.items[i]] = six_add(left[level.parents.items[i]], load);
  }
}

// Sweeps from no motion, and hands the next level the loads that this leaves.
static void sweep_down(mg_level *level, const mg_level *coarse) {
  copy(level, level->spare, level->residual);
  level->guess[level->count] = level->spare[level->count] = six_zero();
  mg_bands_divide(level, MG_FORWARDS, relax_forwards, level);
  copy(coarse, coarse->residual, NULL);
  mg_bands_divide(level, MG_FORWARDS, hand_down, level);
}

static void correct(void *context, mg_band *band) {
  mg_level level = *(mg_level *)context;
  const mg_level *coarse = (mg_level *)context + 1;
  const mg_six *answer = coarse->answer;
  f4 scale = f4_splat(coarse->count < level.count ? OVERCORRECTION : 1);
  for (int32_t i = band->bodies.first, end = band->bodies.end; i < end; i++) {
    mg_six correction = six_motion_at(answer[level.parents.items[i]], level.offsets.items[i]);
    level.guess[i] = six_add(level.guess[i], six_scale(correction, scale));
    level.spare[i] = level.residual[i];
  }
}

static void relax_backwards(void *context, mg_band *band) {
  mg_level level = *(mg_level *)context;
  for (int32_t i = band->bodies.end - 1, first = band->bodies.first; i >= first; i--) {
    level.spare[i] = springs_yield(&level, i, springs_pull(&level, i, level.spare, level.spare[i]));
    level.guess[i] = six_add(level.guess[i], level.spare[i]);
  }
}

static void sweep_up(mg_level *level) {
  mg_bands_divide(level, MG_ANY_ORDER, correct, level);
  react(level, level->guess, level->spare);
  mg_bands_divide(level, MG_BACKWARDS, relax_backwards, level);
}

// ---- Steps

// The response is what the joints do to the bodies, and so is against the direction.
void mg_level_resume(mg_level *level) {
  copy(level, level->response, NULL);
  react(level, level->direction, level->response);
  level->curvature = -dot(level, level->direction, level->response);
}

// Turns the guess into a direction that is conjugate to the last, and goes as far along it as does most good.
static mg_step descend(mg_level *level) {
  if (level->curvature > 0) {
    double overlap = dot(level, level->guess, level->response) / level->curvature;
    add_scaled(level, level->direction, level->guess, level->direction, overlap);
  } else {
    copy(level, level->direction, level->guess);
  }
  mg_level_resume(level);
  double slope = dot(level, level->direction, level->residual);
  double length = level->curvature > 0 ? slope / level->curvature : 0;
  if (level->curvature > 0 && isfinite(level->curvature) && fabs(length) < 1e30) {
    add_scaled(level, level->residual, level->residual, level->response, length);
    return (mg_step){length, length * slope};
  }
  level->curvature = 0;
  copy(level, level->direction, NULL);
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
  sweep_down(level, coarse);
  if (depth + 2 == hierarchy->depth) {
    mg_dense_solve(hierarchy->factor.items, coarse->count, coarse->residual, coarse->answer);
  } else {
    int steps = steps_below(hierarchy, depth);
    copy(coarse, coarse->answer, NULL);
    coarse->curvature = 0;
    for (int i = 0; i < steps; i++) {
      double length = step(hierarchy, depth + 1).length;
      add_scaled(coarse, coarse->answer, coarse->answer, coarse->direction, length);
    }
  }
  sweep_up(level);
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
  return dot(level, level->spare, level->residual);
}
