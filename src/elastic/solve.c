// Solves one structure: runs of conjugate gradients in floats, each from a residual measured in doubles, again and
// again while the corners of cracked joints open or close. All that a pause must remember is in the deflections and the
// directions, which are saved.
#include "elastic/solve.h"

#include "base/status.h"
#include "elastic/assemble.h"
#include "elastic/measure.h"
#include "elastic/model.h"
#include "elastic/window.h"

// The first run ends once its steps have shrunk by this much in energy, since floats drift and the peak moves. Later
// runs go further, or each might only undo the rounding of its own residual.
#define RUN_REDUCTION 1e-5
// As a share of the peak. Less is lost in the rounding of the residual to floats.
#define LEAST_ERROR 2e-6
// Weights below this are too small for floats, and count as none.
#define LEAST_WEIGHT 1e-30

// Work, for each block. A step is about 100 ns of it.
enum { GATHER_WORK = 1, MEASURE_WORK = 1, BUILD_WORK = 2, STEP_WORK = 1, GIRDER_WORK = 20, WORK_PER_STRUCTURE = 100 };
// Visits in a step: of the walls of a 100,000-block castle, and the most for each block that STEP_WORK pays for.
enum { LARGE_STEP = 200000, PAID_VISITS = 4 };
// A window cannot pause, so after so many steps it is judged as it is: what is slow to converge is a hinge that is
// giving way. Nor need it be solved more closely than its lumps are right.
enum { MOST_WINDOW_ITERATIONS = 50 };
#define WINDOW_TOLERANCE 0.05

typedef struct solve {
  mg_structure *structure;
  mg_elastic *elastic;
  mg_deflection *deflections;
  double tolerance;
  bool is_deciding, is_hasty, may_pause, is_window;
  int64_t work;
  int32_t iterations, repeats;
  double accuracy; // 0 until it has converged
  mg_measure measure;
} solve;

static void spend(solve *s, int64_t per_block) {
  s->work -= per_block * (s->elastic->members.count + s->elastic->irregulars.count + WORK_PER_STRUCTURE);
}

// A change to any block starts the iterations again. Not so the repeats, or a busy structure might never be judged.
static void recall(solve *s) {
  s->iterations = INT32_MAX;
  double least = HUGE_VAL;
  MG_EACH(const mg_member, member, &s->elastic->members) {
    const mg_deflection *deflection = &s->deflections[member->node];
    if (deflection->iterations < s->iterations) s->iterations = deflection->iterations;
    if (deflection->repeats > s->repeats) s->repeats = deflection->repeats;
    least = real_min(least, (double)deflection->accuracy);
    s->accuracy = real_max(s->accuracy, (double)deflection->accuracy);
  }
  if (least == 0 || s->is_window) s->accuracy = 0;
  if (s->is_window) s->iterations = 0;
}

// A read takes over the deciding solution where that is up to date, and so agrees with it and costs no steps. A hasty
// one always does, and leaves the corners as the ticks have them.
static void adopt_deciding(const solve *s) {
  const mg_deflection *decided = s->elastic->deciding.deflections;
  MG_EACH(const mg_member, member, &s->elastic->members) {
    if (!s->is_hasty && decided[member->node].accuracy == 0) return;
  }
  MG_EACH(const mg_member, member, &s->elastic->members) {
    s->deflections[member->node] = decided[member->node];
    s->deflections[member->node].iterations = 0;
    mg_edges edges = mg_edges_of(&s->structure->graph, member->node);
    for (int32_t i = MG_FACES; i < edges.count; i++) {
      mg_bond *bond = mg_bond_between(&s->structure->graph, member->node, edges.to[i]);
      if (bond) bond->open[MG_READING] = bond->open[MG_DECIDING];
    }
  }
}

static void measure(solve *s) {
  s->measure = mg_measure_members(s->structure, s->deflections);
  spend(s, MEASURE_WORK);
}

// A hasty round need only be sure that what it cracks or crushes is overloaded. This is half of the least such
// overload, or 0.
static double leeway(const solve *s) {
  return s->is_deciding && s->is_hasty ? real_max(0, (MG_HASTY_BAND * s->measure.worst - 1) / 2) : 0;
}

// A step's energy stands for that of the error, which in a large structure is spread over many joints. In a small one
// it may all be in one joint's bending, which stresses a block most for its energy. And the slower a solve has been,
// the less of what is left each step takes.
static double allowed_energy(const solve *s) {
  double size = s->elastic->members.count / 2500.0, age = real_max(1, s->iterations / (16 + real_min(size, 16)));
  double error = real_max(s->tolerance * real_clamp(size, 0.15, 1) / (age * age), LEAST_ERROR) * s->measure.peak;
  error = real_max(error, leeway(s));
  return s->measure.least_energy * error * error;
}

// Steps that are small prove nothing if the floats have drifted from the true residual. That is rounded too, though.
static bool is_balanced(const solve *s) {
  double rounding = LEAST_ERROR * s->measure.peak;
  double noise = s->measure.most_energy * rounding * rounding * s->elastic->members.count;
  return mg_level_residual_energy(s->elastic->hierarchy.levels) <= real_max(allowed_energy(s), noise);
}

typedef struct advance {
  const solve *solve;
  double length;
} advance;

static void advance_band(void *context, mg_band *band) {
  const solve *s = ((advance *)context)->solve;
  const mg_six *direction = s->elastic->hierarchy.levels->direction + band->bodies.first;
  double length = ((advance *)context)->length;
  MG_EACH_IN(const mg_member, member, &s->elastic->members, band->bodies) {
    mg_deflection *deflection = &s->deflections[member->node];
    deflection->shift = vec_add_scaled(deflection->shift, vec_of_lanes(direction->along), length);
    deflection->turn = vec_add_scaled(deflection->turn, vec_of_lanes(direction->about), length);
    direction++;
  }
}

static double take_step(solve *s) {
  assert(s->elastic->hierarchy.levels->count == s->elastic->members.count);
  mg_step step = mg_hierarchy_step(&s->elastic->hierarchy);
  mg_bands_divide(s->elastic->hierarchy.levels, MG_ANY_ORDER, advance_band,
                  &(advance){s, step.length * s->elastic->unit});
  s->iterations++;
  spend(s, STEP_WORK + mg_hierarchy_visits(&s->elastic->hierarchy) / s->elastic->members.count / PAID_VISITS);
  return step.energy;
}

// What later steps would take, if each shrank as this one did from the last. But one step may be small by chance.
static double energy_left(double taken, double last) {
  if (last == 0) return taken;
  double series = taken < last ? real_clamp(taken / (last - taken), 1, 16) : 16;
  return real_max(taken * series, last / 8);
}

// A solve that cannot pause keeps its host waiting, so a huge structure gets no more work than a large one.
static int32_t allowed_iterations(const solve *s) {
  int64_t most = s->structure->def.max_solve_iterations, visits = mg_hierarchy_visits(&s->elastic->hierarchy);
  return (int32_t)(s->may_pause || visits <= LARGE_STEP ? most : most * LARGE_STEP / visits);
}

// Lines of tens of thousands of blocks have dear steps, and may never converge in floats. So one that cannot pause
// gives up if it has too few steps, or has had a fifth of the work without going a fifth of the way. `gain` and
// `needed` are the factors by which its steps' energy has fallen, and must fall.
static bool is_hopeless(const solve *s, double gain, double needed) {
  enum { FEWEST_STEPS = 6 };
  int64_t visits = mg_hierarchy_visits(&s->elastic->hierarchy);
  if (s->may_pause || visits <= LARGE_STEP || visits <= (int64_t)PAID_VISITS * s->elastic->members.count) return false;
  int32_t most = allowed_iterations(s);
  return most < FEWEST_STEPS || (s->iterations > 1 + most / 5 && gain * gain * gain * gain * gain < needed);
}

static mg_solve_result converge(solve *s) {
  int32_t most_iterations = allowed_iterations(s);
  if (is_hopeless(s, 1, 1)) return MG_UNCONVERGED;
  for (double highest = 0, greatest = 0, last = 0, reduction = RUN_REDUCTION;;) {
    double taken = take_step(s);
    if (!isfinite(taken)) return MG_UNCONVERGED;
    double energy = energy_left(taken, last);
    last = taken;
    greatest = real_max(greatest, energy);
    highest = real_max(highest, energy);
    if (s->is_window && s->iterations >= MOST_WINDOW_ITERATIONS) return measure(s), MG_SOLVED;
    if (energy <= allowed_energy(s) || energy < reduction * greatest || s->iterations >= most_iterations) {
      measure(s);
      greatest = 0;
      reduction /= 100;
      double allowed = allowed_energy(s);
      if (isfinite(allowed) && energy <= allowed && is_balanced(s)) return MG_SOLVED;
    }
    if (s->iterations >= most_iterations || is_hopeless(s, highest / energy, highest / allowed_energy(s)))
      return MG_UNCONVERGED;
    if (s->work <= 0 && !s->is_window) return MG_PAUSED;
  }
}

static bool update_corners(solve *s) {
  const mg_graph *graph = &s->structure->graph;
  bool has_changed = false;
  MG_EACH(const mg_irregular_joint, irregular, &s->elastic->irregulars) {
    mg_elastic_joint joint =
        mg_joint_at(graph, s->deflections, s->elastic->members.items[irregular->from].node, irregular->edge);
    if (joint.is_cracked) has_changed |= mg_joint_update_corners(graph, s->deflections, &joint);
  }
  return has_changed;
}

// Whether some hinge that seems to give way may yet be stopped, by open corners that have come to bear.
static bool may_lock(const solve *s) {
  const mg_graph *graph = &s->structure->graph;
  double opening = 0, closing = 0;
  MG_EACH(const mg_irregular_joint, irregular, &s->elastic->irregulars) {
    mg_elastic_joint joint =
        mg_joint_at(graph, s->deflections, s->elastic->members.items[irregular->from].node, irregular->edge);
    if (!joint.is_cracked) continue;
    mg_joint_load load = mg_joint_load_of(graph, s->deflections, &joint);
    opening = real_max(opening, load.demand.opening);
    closing = real_max(closing, load.closing);
  }
  return opening > 1 && closing > opening / 16;
}

static bool repeats_again(solve *s) {
  if (s->repeats >= MG_MAX_REPEATS) return false;
  if (!s->is_hasty) return update_corners(s);
  bool is_close_call = s->repeats == 0 && leeway(s) == 0;
  return s->is_deciding && (is_close_call || may_lock(s)) && update_corners(s);
}

static void restore_direction(mg_elastic *elastic) {
  mg_level *level = elastic->hierarchy.levels;
  for (int32_t i = 0; i < level->count; i++) {
    const float *parts = elastic->directions.items[elastic->members.items[i].node].parts;
    level->direction[i] = (mg_six){f4_of(parts[0], parts[1], parts[2], 0), f4_of(parts[3], parts[4], parts[5], 0)};
  }
  mg_level_resume(level);
}

static void keep_direction(mg_elastic *elastic) {
  const mg_level *level = elastic->hierarchy.levels;
  for (int32_t i = 0; i < level->count; i++) {
    f4 along = level->direction[i].along, about = level->direction[i].about;
    elastic->directions.items[elastic->members.items[i].node] =
        (mg_direction){{f4_lane(along, 0), f4_lane(along, 1), f4_lane(along, 2), f4_lane(about, 0), f4_lane(about, 1),
                        f4_lane(about, 2)}};
  }
}

// The work that is charged must not depend on `is_built`, which a copy of the engine would not share.
static mg_status run(solve *s, bool is_built, mg_solve_result *result) {
  for (;; is_built = false) {
    if (!is_built) MG_TRY(mg_assemble_joints(s->structure, s->deflections));
    if (s->iterations == 0) spend(s, GATHER_WORK);
    measure(s);
    // Strengths may have changed since, and lowered the peak that the error is held to.
    if (s->accuracy > 0 && s->accuracy <= 2 * s->tolerance * s->measure.peak) return MG_OK;
    s->accuracy = 0;
    if (!is_built) MG_TRY(mg_hierarchy_build(&s->elastic->hierarchy));
    s->elastic->hierarchy.levels->curvature = 0;
    if (s->iterations > 0) restore_direction(s->elastic);
    if (s->iterations == 0) spend(s, BUILD_WORK);
    *result = converge(s);
    if (*result != MG_SOLVED) return MG_OK;
    if (!repeats_again(s)) break;
    s->repeats++;
    s->iterations = 0;
    if (s->work <= 0) return *result = MG_PAUSED, MG_OK;
  }
  if (leeway(s) > 0 || s->is_window) return MG_OK; // good enough for this round, and for nothing else
  s->accuracy = real_clamp(s->tolerance * s->measure.peak, (double)FLT_MIN, (double)FLT_MAX);
  return MG_OK;
}

static void record(const solve *s, mg_solution *solution, mg_solve_result result) {
  assert(result != MG_PAUSED || (s->may_pause && s->repeats <= MG_MAX_REPEATS));
  MG_EACH(const mg_member, member, &s->elastic->members) {
    mg_deflection *deflection = &s->deflections[member->node];
    deflection->accuracy = (float)s->accuracy;
    deflection->iterations = result == MG_PAUSED ? (uint16_t)s->iterations : 0;
    deflection->repeats = result == MG_PAUSED ? (uint8_t)s->repeats : 0;
    if (result == MG_PAUSED) continue;
    mg_concern *concern = &s->elastic->concerns[member->node];
    if (s->is_deciding) *concern = (mg_concern){.is_guessed = concern->is_guessed && s->is_window};
    mg_set_remove(&solution->stale, member->node);
    if (result == MG_UNCONVERGED) {
      *deflection = (mg_deflection){0};
      mg_set_add(&solution->unconverged, member->node);
      continue;
    }
    mg_rating rating = mg_rate_member(&s->structure->graph, member);
    double stress = mg_ratio(rating.load, mg_makeup_of(&s->structure->graph, member->node)->strength);
    deflection->stress = (float)real_min(stress, (double)FLT_MAX);
    deflection->governs = (uint8_t)rating.governs;
    mg_set_remove(&solution->unconverged, member->node);
  }
}

static void note_strains(mg_graph *graph, const mg_elastic *elastic) {
  MG_EACH(const mg_member, member, &elastic->members) {
    bool is_strained = (double)elastic->deciding.deflections[member->node].stress > MG_NEAR_FAILURE;
    if (is_strained != mg_set_has(&graph->strained, member->node)) mg_set_add(&graph->crossed, member->node);
  }
}

mg_status mg_solve_structure(mg_structure *structure, mg_solution *solution, int32_t start, double tolerance,
                             mg_pace pace, int64_t *work, mg_solve_result *result) {
  mg_elastic *elastic = mg_elastic_of(structure);
  bool is_deciding = solution == &elastic->deciding, is_built = is_deciding && elastic->paused_at == start;
  solve s = {structure, elastic, solution->deflections, tolerance, is_deciding, .work = *work};
  s.is_hasty = pace == MG_PACE_HASTY, s.may_pause = *work != INT64_MAX, s.is_window = mg_is_window_open(elastic);
  if (s.is_window) s.tolerance = WINDOW_TOLERANCE;
  assert(mg_is_block(&structure->graph, start) && structure->graph.distance[start] != MG_FLOATING);
  elastic->paused_at = MG_NO_NODE;
  if (!is_built && !s.is_window) MG_TRY(mg_gather_members(structure, start));
  if (!is_deciding) adopt_deciding(&s);
  for (int32_t i = 0; is_deciding && i < mg_block_member_count(elastic); i++)
    mg_note_rewritten(elastic, elastic->members.items[i].node);
  *result = MG_SOLVED;
  if (s.is_window) elastic->unit = real_max(elastic->unit, LEAST_WEIGHT);
  if (elastic->unit < LEAST_WEIGHT) {
    MG_EACH(const mg_member, member, &elastic->members) s.deflections[member->node] = (mg_deflection){0};
  } else {
    recall(&s);
    MG_TRY(run(&s, is_built, result));
    if (s.is_window) mg_narrow_window(structure, *result == MG_SOLVED);
    if (*result == MG_SOLVED && structure->graph.pieces.count > 0)
      s.work -= (int64_t)GIRDER_WORK * mg_measure_girders(structure, s.deflections);
  }
  *work = s.work;
  if (*result == MG_PAUSED && s.iterations > 0) {
    MG_TRY(mg_elastic_allow_directions(elastic));
    keep_direction(elastic);
    elastic->paused_at = start;
  }
  record(&s, solution, *result);
  if (is_deciding && *result != MG_PAUSED) note_strains(&structure->graph, elastic);
  return MG_OK;
}
