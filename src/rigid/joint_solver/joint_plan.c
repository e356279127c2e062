// Lists the joints of each group before the solve, and hands their loads back after it.
#include "rigid/joint_solver/joint_plan.h"

#include "base/status.h"
#include "rigid/batches/overflow.h"
#include "rigid/joint_solver/joint_balls.h"
#include "rigid/joint_solver/joint_loads.h"
#include "rigid/joint_solver/turns.h"
#include "rigid/joints/work.h"

static const mg_mat3 IMMOVABLE = {0};

static mg_row_loads scaled(mg_row_loads loads, double factor) {
  for (int i = 0; i < MG_LOCKED_ROWS; i++) loads.locked[i] *= factor;
  loads.motor *= factor, loads.lower *= factor, loads.upper *= factor;
  loads.spring *= factor, loads.cone *= factor;
  loads.friction = vec_scale(loads.friction, factor);
  return loads;
}

// Whether the body at a joint's end passes its pull on to other joints, and yields to it far more than the body at the
// other end does, as a light hub does between heavy limbs.
static bool is_light_link(const mg_world *world, const mg_body *body, int32_t end) {
  const mg_joint *joint = &world->joints.items[end / 2];
  const mg_body *other = joint_dynamic_body(world, joint, 1 - end % 2);
  if (!other || body_has_one_joint(world, body)) return false;
  const mg_mat3 *inverse = &body->local_inverse_inertia;
  mg_vec3 lever = vec_sub(joint->anchors[end % 2], body->local_center);
  double turning = mat_trace(inverse) * vec_length_squared(lever) - vec_dot(lever, mat_apply(inverse, lever));
  return body->inverse_mass + turning > MG_LIGHT_LINK_RATIO * other->inverse_mass;
}

static mg_status plan_joint(mg_world *world, const mg_group *group, mg_joint *joint) {
  if (mg_balls_can_take(world, joint)) return mg_balls_add(world, group, joint);
  MG_TRY(mg_array_make_room(&world->solver.joints, 1));
  mg_joint_work *work = &world->solver.joints.items[world->solver.joints.count++];
  *work = (mg_joint_work){joint,
                          &group->tuning,
                          scaled(joint->loads, group->tuning.substep),
                          joint->angle,
                          joint_keep(world, joint, &group->tuning),
                          .holds_position = true,
                          .inverse_inertias = {&IMMOVABLE, &IMMOVABLE}};
  for (int side = 0; side < 2; side++) {
    if (joint->bodies[side] == MG_NONE) continue;
    const mg_body *body = &world->bodies.items[joint->bodies[side]];
    work->slots[side] = body_slot(body);
    if (body_is_dynamic(body))
      work->longest_lever =
          real_max(work->longest_lever, vec_length(vec_sub(joint->anchors[side], body->local_center)));
    work->is_dynamic[side] = body_is_dynamic(body);
    work->inverse_masses[side] = body_free_part(body, vec_splat(body->inverse_mass));
    if (body_locks(body)) {
      work->unlocked_moving[side] = body->inverse_mass;
      work->unlocked_turning[side] = mat_trace(&body->local_inverse_inertia);
    }
    work->inverse_inertias[side] = &body->inverse_inertia;
  }
  return MG_OK;
}

static int32_t read_slots(const mg_solver *solver, int32_t item, int32_t slots[MG_MOST_SLOTS_HELD]) {
  const mg_joint_work *work = &solver->joints.items[item];
  int32_t count = 0;
  for (int side = 0; side < 2; side++)
    if (work->is_dynamic[side]) slots[count++] = work->slots[side];
  return count;
}

static mg_status plan_group(mg_world *world, mg_group *group) {
  mg_solver *solver = &world->solver;
  group->joints.first = solver->joints.count, group->balls.first = solver->balls.count;
  MG_EACH_IN(const int32_t, slot, &solver->members, group->members) {
    const mg_body *body = world_awake_body(world, *slot - 1);
    MG_EACH_JOINT_END(end, world, body) {
      mg_joint *joint = &world->joints.items[end / 2];
      if (!group->sweeps_back && world->def.adaptive) group->sweeps_back = is_light_link(world, body, end);
      // A joint is B's to bring, unless only A is dynamic.
      if (end % 2 == 1 || !body_is_dynamic(&world->bodies.items[joint->bodies[1]]))
        MG_TRY(plan_joint(world, group, joint));
    }
  }
  group->joints.end = solver->joints.count, group->balls.end = solver->balls.count;
  if (mg_thread_count() > 1) {
    MG_TRY(mg_strands_plan(world, group->joints, MG_JOINT_GRAIN, read_slots, &group->joint_strands));
    MG_TRY(mg_strands_plan(world, group->balls, 2 * MG_BATCH_GRAIN, mg_balls_read_slots, &group->ball_strands));
  }
  return mg_turns_plan(world, group);
}

mg_status mg_joints_plan(mg_world *world) {
  mg_solver *solver = &world->solver;
  solver->joints.count = solver->balls.count = solver->hinges.count = solver->turners.count = solver->strands.count = 0;
  if (world->joint_count == 0) return MG_OK;
  MG_TRY(mg_array_renew(&world->solver.turns, world->awake.count + 1));
  MG_TRY(mg_balls_begin_plan(world));
  for (int32_t i = 0; i < world->solver.groups.count; i++) MG_TRY(plan_group(world, &world->solver.groups.items[i]));
  return MG_OK;
}

void mg_joints_finish(mg_world *world) {
  for (int32_t i = 0; i < world->solver.groups.count; i++) mg_balls_finish(world, &world->solver.groups.items[i]);
  MG_EACH(const mg_joint_work, work, &world->solver.joints) {
    if (mg_joint_has_overflowed(world, work->joint)) work->joint->angle = work->start_angle;
    work->joint->loads = scaled(work->held, 1 / work->tuning->substep);
    mg_joint_store_load(world, work->joint, work->impulse, work->angular_impulse, work->rows.lever_b);
  }
}
