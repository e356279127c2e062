// Sorts islands into groups by the substeps that they need. The counts are the rungs of a ladder, so that groups are
// few.
#include "rigid/solver/groups.h"

#include "base/status.h"
#include "rigid/solver/demand.h"
#include "rigid/state/world.h"

// There is a group for each rung, and one for the islands that need more sweeps.
enum { RUNGS = MG_MAX_GROUPS - 1, PINNING = RUNGS };
#define RUNG_RATIO 1.4
// An island remembers a little over its rung, so that it takes some time to step down, and one that joins an island of
// a lower rung does not lift that.
#define REMEMBERED_SHARE 1.15
// An island begins to step down only while it needs less than this share of its rung. With less of a margin, the bounce
// of stepping down would take it up again.
#define STEP_DOWN_SHARE 0.575

// Rounding must not add one where the count is whole.
static int32_t count_for(double substeps) { return (int32_t)ceil(substeps * (1 - 1e-6)); }
static int32_t usual_substeps(const mg_world_def *def) { return count_for(def->timestep / MG_LONGEST_SUBSTEP); }

// Rung 0 is what the options ask for, and the others are adaptive.
static void build_ladder(const mg_world_def *def, int32_t ladder[RUNGS]) {
  ladder[0] = def->substeps;
  ladder[1] = usual_substeps(def) > def->substeps ? usual_substeps(def) : def->substeps;
  for (int rung = 2; rung < RUNGS; rung++) ladder[rung] = count_for(ladder[rung - 1] * RUNG_RATIO);
}

static bool is_top(const int32_t ladder[RUNGS], int32_t rung) {
  return rung + 1 == RUNGS || ladder[rung + 1] > MG_MOST_ADAPTIVE_SUBSTEPS;
}

static int32_t lower_of(int32_t a, int32_t b) { return a < b ? a : b; }

// The lowest adaptive rung that gives a rate, which may be NaN.
static int32_t rung_of(const mg_world_def *def, const int32_t ladder[RUNGS], double rate) {
  int32_t rung = 1;
  while (ladder[rung] < rate * def->timestep && !is_top(ladder, rung)) rung++;
  return rung;
}

// An island steps up at once and down slowly, since a stiffness that followed every sway would pump that sway. This
// brings what it remembers up to date.
static int32_t choose_rung(const mg_world_def *def, const int32_t ladder[RUNGS], mg_island *island) {
  island->is_short_of_substeps = true;
  if (!def->adaptive || !island->has_contacts_or_joints) return 0;
  int32_t top = rung_of(def, ladder, MG_ROUNDING_SHARE * island->most_rate),
          needed = rung_of(def, ladder, island->needed_rate);
  island->is_short_of_substeps = needed > top || is_top(ladder, needed);
  int32_t rung = rung_of(def, ladder, MG_ROUNDING_SHARE * island->last_rate);
  double rate = ladder[rung] / def->timestep;
  if (lower_of(needed, top) >= rung) {
    rung = lower_of(needed, top);
    island->last_rate = ladder[rung] / def->timestep * (rung > 1 ? REMEMBERED_SHARE : 1);
  } else if (rung > top || !(island->needed_rate > STEP_DOWN_SHARE * rate)) {
    double share_kept = island->memory / (island->memory + def->timestep);
    island->last_rate = share_kept * real_min(island->last_rate, rate / MG_ROUNDING_SHARE);
  }
  int32_t for_blow = lower_of(rung_of(def, ladder, island->blow_rate), top);
  return for_blow > rung ? for_blow : rung;
}

// An adaptive substep has the share of the sweeps that a usual one has, and at least `least_sweeps`. One substep that
// is not adaptive is JSim's solver: Baumgarte's bias stays in the velocities, and what cannot be moved is rigid.
static mg_group group_of(const mg_world_def *def, const int32_t ladder[RUNGS], int32_t rung, int32_t least_sweeps) {
  int32_t substeps = ladder[rung], sweeps = def->iterations;
  if (rung > 0) sweeps = (int32_t)real_max(sweeps * substeps / (double)usual_substeps(def), least_sweeps * substeps);
  bool is_soft = rung > 0 || substeps > 1;
  double substep = def->timestep / substeps, bias_rate = def->baumgarte / def->timestep, lag = bias_rate * substep;
  double softness = lag / (lag + MG_STIFFNESS_SHARE * real_max(floor((double)sweeps / substeps), 1));
  mg_tuning tuning = {substep,
                      bias_rate,
                      .softness = {softness, is_soft ? softness : 0},
                      .slop = {0, is_soft ? 0 : def->slop},
                      def->bounce_threshold,
                      .relaxes = is_soft};
  return (mg_group){substeps, sweeps, .tuning = tuning};
}

// In each substep: as many as the island can afford, which may be no more than the usual two.
static int32_t sweeps_for_blow(const mg_island *island, int32_t substeps) {
  double affordable = 2.0 * MG_ISLAND_WORK / substeps / island->constraint_count;
  return island->blow_sweeps == 0 || island->has_extensions ? 0 : (int32_t)real_min(island->blow_sweeps, affordable);
}

// Null for a dynamic body that nothing constrains, which the solver leaves alone.
static mg_span *members_of(mg_world *world, const mg_body *body) {
  if (!body_is_dynamic(body)) return &world->solver.kinematics;
  int32_t group = world->islands.items[body->island].group;
  return group == MG_NONE ? NULL : &world->solver.groups.items[group].members;
}

mg_status mg_groups_plan(mg_world *world) {
  mg_solver *solver = &world->solver;
  int32_t pinning_rung = 0, pinning_sweeps = 0;
  int32_t ladder[RUNGS], groups[MG_MAX_GROUPS], counts[MG_MAX_GROUPS] = {0}, first = 0;
  MG_TRY(mg_array_renew(&solver->members, world->awake.count));
  if (world->def.adaptive) MG_TRY(mg_find_substep_rates(world));
  build_ladder(&world->def, ladder);
  MG_EACH(mg_island, island, &world->islands) {
    if (!island->has_contacts_or_joints && !island->has_extensions) continue;
    island->group = choose_rung(&world->def, ladder, island);
    int32_t sweeps = sweeps_for_blow(island, ladder[island->group]);
    if (sweeps > 2) {
      if (island->group > pinning_rung) pinning_rung = island->group;
      if (sweeps > pinning_sweeps) pinning_sweeps = sweeps;
      island->group = PINNING;
    }
    counts[island->group] += island->body_count;
  }

  solver->groups.count = 0;
  for (int rung = 0; rung < MG_MAX_GROUPS; rung++) {
    groups[rung] = solver->groups.count;
    if (counts[rung] == 0) continue;
    mg_group *group = &solver->groups.items[solver->groups.count++];
    *group = rung == PINNING ? group_of(&world->def, ladder, pinning_rung, pinning_sweeps)
                             : group_of(&world->def, ladder, rung, 2);
    group->members = (mg_span){first, first};
    first += counts[rung];
  }
  solver->kinematics = (mg_span){first, first};
  MG_EACH(mg_island, island, &world->islands) {
    if (island->group != MG_NONE) island->group = groups[island->group];
  }
  for (int32_t i = 0; i < world->awake.count; i++) {
    mg_span *members = members_of(world, world_awake_body(world, i));
    if (members) solver->members.items[members->end++] = i + 1;
  }
  return MG_OK;
}
