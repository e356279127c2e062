// The solve: sequential impulses over substeps, after Catto, "Solver2D" (2024), and Macklin and others, "Small Steps
// in Physics Simulation" (2019). Each group of islands takes its own count of substeps.
#include "rigid/solver/solver.h"

#include "base/status.h"
#include "rigid/batches/batch_plan.h"
#include "rigid/batches/batch_prepare.h"
#include "rigid/batches/batch_solve.h"
#include "rigid/contact/events.h"
#include "rigid/dynamics/motion.h"
#include "rigid/joint_solver/joint_plan.h"
#include "rigid/joint_solver/joint_solve.h"
#include "rigid/joint_solver/link_inertia.h"
#include "rigid/joint_solver/turns.h"
#include "rigid/solver/groups.h"
#include "rigid/state/world.h"

static void load_body(mg_world *world, int32_t slot, const mg_group *group) {
  mg_solver *solver = &world->solver;
  mg_body *body = world_awake_body(world, slot - 1);
  const mg_island *island = &world->islands.items[body->island];
  if (island->is_short_of_substeps) mg_link_add_inertia(world, body, group->tuning.substep);
  if (island->last_rate > 0) body->substep_rate = (float)island->last_rate;
  const mg_mat3 *m = &body->inverse_inertia;
  double dt = world->def.timestep, share = 1.0 / group->substeps;
  mg_vec3 linear = body_velocity_gain(body, dt), angular = body_spin_gain(body, dt);
  mg_vec3 velocity = body->velocity;
  if (body->is_airborne) velocity = vec_add(velocity, mg_flight_lag(world, body, group->substeps));
  solver->bodies.items[slot] =
      (mg_solver_body){.inverse_moments_and_mass = f4_of_vec(vec(m->x.x, m->y.y, m->z.z), body->inverse_mass),
                       .inverse_products = f4_of_vec(vec(m->x.y, m->x.z, m->y.z), 0),
                       .gain = {f4_of_vec(vec_scale(linear, share), 0), f4_of_vec(vec_scale(angular, share), 0)},
                       .locks = (uint8_t)body_locks(body)};
  solver->velocities.items[slot] = solver->unconstrained.items[slot] =
      (mg_motion){f4_of_vec(velocity, 0), f4_of_vec(body->spin, 0)};
  solver->displacements.items[slot] = (mg_motion){0};
}

static mg_motion motion_add(mg_motion a, mg_motion b) {
  return (mg_motion){f4_add(a.linear, b.linear), f4_add(a.angular, b.angular)};
}

// What constraints have done to a body in this substep.
static mg_motion constraint_effect(mg_solver *solver, int32_t slot) {
  mg_motion now = solver->velocities.items[slot], free = solver->unconstrained.items[slot];
  mg_motion effect = {f4_sub(now.linear, free.linear), f4_sub(now.angular, free.angular)};
  bool *is_pushed = &solver->bodies.items[slot].is_pushed;
  if (!*is_pushed) *is_pushed = f4_any(f4_less(f4_zero(), f4_add(f4_abs(effect.linear), f4_abs(effect.angular))));
  return effect;
}

// Adds the forces' share, and warm starts. Contacts keep their directions through the tick, so repeating their last
// impulses is repeating their sum on each body, with no pass over the contacts.
static void begin_substep(void *context, mg_share share) {
  mg_solver *solver = ((mg_stage *)context)->solver;
  MG_EACH_IN(const int32_t, slot, &solver->members, share) {
    mg_motion effect = constraint_effect(solver, *slot), *free = &solver->unconstrained.items[*slot];
    *free = motion_add(solver->velocities.items[*slot], solver->bodies.items[*slot].gain);
    solver->velocities.items[*slot] = motion_add(*free, effect);
  }
}

static void move_bodies(void *context, mg_share share) {
  const mg_stage *stage = context;
  mg_solver *solver = stage->solver;
  f4 substep = f4_splat((float)stage->group->tuning.substep);
  MG_EACH_IN(const int32_t, slot, &solver->members, share) {
    if (!solver->bodies.items[*slot].is_pushed) constraint_effect(solver, *slot);
    mg_motion velocity = solver->velocities.items[*slot], *moved = &solver->displacements.items[*slot];
    *moved = motion_add(*moved, (mg_motion){f4_mul(velocity.linear, substep), f4_mul(velocity.angular, substep)});
  }
}

static int32_t sweeps_in(const mg_group *group, int32_t substep) {
  int32_t share = group->sweeps * (substep + 1) / group->substeps - group->sweeps * substep / group->substeps;
  return share > 0 ? share : 1;
}

static void take_substep(mg_world *world, const mg_group *group, int32_t index) {
  mg_solver *solver = &world->solver;
  int32_t sweeps = sweeps_in(group, index);
  bool relax = group->tuning.relaxes && sweeps > 1;
  mg_stage stage = {world, solver, group, .substep = index};
  mg_substep lent = {(int32_t)(group - solver->groups.items), index, group->tuning.substep, solver->velocities.items,
                     solver->displacements.items};
  mg_divide(group->members, MG_SLOT_GRAIN, begin_substep, &stage);
  if (index == 0) mg_batches_warm_start(&stage);
  mg_joints_begin_substep(&stage);
  MG_CALL_EXTENSIONS(world, begin_substep, world, &lent);
  for (int32_t sweep = relax; sweep < sweeps; sweep++) {
    MG_CALL_EXTENSIONS(world, sweep, world, &lent);
    mg_joints_sweep(&stage);
    mg_batches_sweep(&stage);
  }
  mg_divide(group->members, MG_SLOT_GRAIN, move_bodies, &stage);
  mg_divide(solver->kinematics, MG_SLOT_GRAIN, move_bodies, &stage);
  mg_joints_follow_move(&stage);
  mg_turns_advance(&stage);
  MG_CALL_EXTENSIONS(world, end_substep, world, &lent);
  stage.is_relaxing = relax;
  if (relax) mg_joints_sweep(&stage);
  mg_batches_end_substep(&stage);
  mg_joints_end_substep(&stage);
}

static void load_bodies(void *context, mg_share share) {
  const mg_stage *stage = context;
  MG_EACH_IN(const int32_t, slot, &stage->solver->members, share) load_body(stage->world, *slot, stage->group);
}

static void solve_group(mg_world *world, const mg_group *group) {
  mg_stage stage = {world, &world->solver, .group = group};
  mg_divide(group->members, MG_BODY_GRAIN, load_bodies, &stage);
  mg_divide(world->solver.kinematics, MG_BODY_GRAIN, load_bodies, &stage);
  mg_turns_prepare(&stage);
  mg_batches_prepare(&stage);
  for (int32_t substep = 0; substep < group->substeps; substep++) take_substep(world, group, substep);
  mg_batches_store(&stage);
}

// Whether its stages are mostly too short to be divided, as when a few large bodies have most of its contacts.
static bool is_narrow(const mg_solver *solver, const mg_group *group) {
  int32_t divided = 0;
  MG_EACH_IN(const mg_color, color, &solver->colors, group->colors) {
    int32_t count = color->batches.end - color->batches.first;
    if (!color->is_shared && count >= 4 * MG_BATCH_GRAIN) divided += count;
  }
  return 2 * divided <= group->batches.end - group->batches.first &&
         group->joint_strands.end - group->joint_strands.first < 2 &&
         group->ball_strands.end - group->ball_strands.first < 2;
}

typedef struct group_list {
  mg_world *world;
  const mg_group *items[MG_MAX_GROUPS];
} group_list;

static void solve_listed(void *context, mg_share share) {
  const group_list *list = context;
  for (int32_t i = share.first; i < share.end; i++) solve_group(list->world, list->items[i]);
}

// Groups are made of whole islands, and share only kinematic bodies and extensions. Without those, the narrow ones are
// solved side by side.
static void solve_groups(mg_world *world) {
  const mg_solver *solver = &world->solver;
  bool are_apart =
      mg_thread_count() > 1 && solver->kinematics.end == solver->kinematics.first && world->extensions.count == 0;
  group_list narrow = {.world = world};
  int32_t count = 0;
  for (const mg_group *group = solver->groups.items; group < solver->groups.items + solver->groups.count; group++) {
    if (are_apart && is_narrow(solver, group)) {
      narrow.items[count++] = group;
    } else {
      solve_group(world, group);
    }
  }
  if (are_apart) mg_divide((mg_span){0, count}, 1, solve_listed, &narrow);
}

static mg_status plan(mg_world *world) {
  mg_solver *solver = &world->solver;
  int32_t slots = world->awake.count + 1;
  MG_TRY(mg_array_renew(&solver->bodies, slots));
  MG_TRY(mg_array_renew(&solver->velocities, slots));
  MG_TRY(mg_array_renew(&solver->unconstrained, slots));
  MG_TRY(mg_array_renew(&solver->displacements, slots));
  MG_TRY(mg_groups_plan(world));
  MG_TRY(mg_batches_plan(world));
  MG_TRY(mg_joints_plan(world));
  return mg_events_make_room(world);
}

mg_status mg_solve(mg_world *world) {
  mg_solver *solver = &world->solver;
  MG_TRY(plan(world));
  solver->bodies.items[0] = (mg_solver_body){0};
  solver->velocities.items[0] = solver->unconstrained.items[0] = solver->displacements.items[0] = (mg_motion){0};
  solve_groups(world);
  return MG_OK;
}
