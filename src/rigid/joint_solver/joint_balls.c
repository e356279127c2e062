// Ball joints and the anchors of hinges, four at a time in floats, by the steps of joint_solve.c. Chains, nets and rag
// dolls have them by the thousand, and they need none of its rows.
#include "rigid/joint_solver/joint_balls.h"

#include "base/status.h"
#include "rigid/joint_solver/ball_batch.h"
#include "rigid/joint_solver/joint_hinges.h"
#include "rigid/joint_solver/joint_loads.h"
#include "rigid/state/world.h"

// Floats lose as many digits as turning outweighs moving in a joint's mass, so one beyond this ratio is not batched.
#define MOST_LEVERAGE 1000
// A joint looks for a free lane among this many of the last batches.
enum { OPEN_BATCHES = 64 };

// ---- Planning

static const mg_body *body_at(const mg_world *world, const mg_joint *joint, int side) {
  return joint->bodies[side] == MG_NONE ? NULL : &world->bodies.items[joint->bodies[side]];
}

bool mg_balls_can_take(const mg_world *world, const mg_joint *joint) {
  if (!joint_is_free_ball(joint) && !mg_hinges_can_take(world, joint)) return false;
  double moving = 0, turning = 0;
  for (int side = 0; side < 2; side++) {
    const mg_body *body = body_at(world, joint, side);
    if (!body) continue;
    if (body_locks(body)) return false;
    moving += body->inverse_mass;
    double squared_arm = vec_length_squared(vec_sub(joint->anchors[side], body->local_center));
    // A hinge also sets a body's turning about its thinnest axis against that about the others.
    if (joint->type == MG_JOINT_HINGE) squared_arm += mat_trace(&body->local_inertia) * body->inverse_mass;
    turning += mat_trace(&body->inverse_inertia) * squared_arm;
  }
  return turning < MOST_LEVERAGE * moving;
}

mg_status mg_balls_begin_plan(mg_world *world) {
  mg_solver *solver = &world->solver;
  MG_TRY(mg_array_renew(&solver->next_ball, world->awake.count + 1));
  memset(solver->next_ball.items, 0, (size_t)(world->awake.count + 1) * sizeof *solver->next_ball.items);
  return MG_OK;
}

static bool has_lane_for(const mg_ball_batch *batch, bool is_hinge) {
  return batch->count < MG_LANES && (batch->hinges != MG_NONE) == is_hinge;
}

static mg_status open_batch(mg_solver *solver, bool is_hinge) {
  MG_TRY(mg_array_make_room(&solver->balls, 1));
  if (is_hinge) MG_TRY(mg_hinges_open(solver));
  mg_ball_batch *added = &solver->balls.items[solver->balls.count++];
  added->count = 0;
  added->hinges = is_hinge ? solver->hinges.count - 1 : MG_NONE;
  memset(added->slots, 0, sizeof added->slots);
  memset(added->is_dynamic, 0, sizeof added->is_dynamic);
  return MG_OK;
}

// A joint comes after the others of its bodies, so a pull passes along a chain as it would one joint at a time.
mg_status mg_balls_add(mg_world *world, const mg_group *group, mg_joint *joint) {
  mg_solver *solver = &world->solver;
  int32_t slots[2] = {0, 0}, *next = solver->next_ball.items;
  int32_t place = solver->balls.count - OPEN_BATCHES;
  if (place < group->balls.first) place = group->balls.first;
  for (int side = 0; side < 2; side++) {
    if (joint->bodies[side] != MG_NONE) slots[side] = body_slot(body_at(world, joint, side));
    if (next[slots[side]] > place) place = next[slots[side]];
  }
  bool is_hinge = joint->type == MG_JOINT_HINGE;
  while (place < solver->balls.count && !has_lane_for(&solver->balls.items[place], is_hinge)) place++;
  if (place == solver->balls.count) MG_TRY(open_batch(solver, is_hinge));
  mg_ball_batch *batch = &solver->balls.items[place];
  for (int side = 0; side < 2; side++) {
    batch->slots[side][batch->count] = slots[side];
    bool is_dynamic = slots[side] != 0 && body_is_dynamic(body_at(world, joint, side));
    batch->is_dynamic[side][batch->count] = is_dynamic;
    if (is_dynamic) next[slots[side]] = place + 1;
  }
  batch->joints[batch->count++] = joint;
  return MG_OK;
}

int32_t mg_balls_read_slots(const mg_solver *solver, int32_t item, int32_t slots[MG_MOST_SLOTS_HELD]) {
  const mg_ball_batch *batch = &solver->balls.items[item];
  int32_t count = 0;
  for (int side = 0; side < 2; side++)
    for (int lane = 0; lane < MG_LANES; lane++)
      if (batch->is_dynamic[side][lane]) slots[count++] = batch->slots[side][lane];
  return count;
}

// One joint, before it is put in its lane.
typedef struct ball_lane {
  f4 levers[2];
  f4 error;
  f4 impulse_and_keep;
} ball_lane;

static ball_lane lane_of(const mg_world *world, const mg_tuning *tuning, const mg_joint *joint) {
  ball_lane lane = {0};
  mg_vec3 anchors[2] = {joint->anchors[0], joint->anchors[1]};
  for (int side = 0; side < 2; side++) {
    const mg_body *body = body_at(world, joint, side);
    if (!body) continue;
    mg_vec3 lever = quat_rotate(body->rotation, vec_sub(anchors[side], body->local_center));
    anchors[side] = vec_add(body->center, lever);
    lane.levers[side] = f4_of_vec(lever, 0);
  }
  const double *held = joint->loads.locked;
  lane.error = f4_of_vec(vec_sub(anchors[1], anchors[0]), 0);
  lane.impulse_and_keep =
      f4_of_vec(vec_scale(vec(held[0], held[1], held[2]), tuning->substep), joint_keep(world, joint, tuning));
  return lane;
}

void mg_balls_prepare(void *context, mg_share share) {
  const mg_stage *stage = context;
  const mg_world *world = stage->world;
  MG_EACH_IN(mg_ball_batch, batch, &world->solver.balls, share) {
    ball_lane each[MG_LANES];
    const ball_lane *lanes[MG_LANES] = {&each[0], &each[1], &each[2], &each[3]};
    for (int i = 0; i < MG_LANES; i++)
      each[i] = i < batch->count ? lane_of(world, &stage->group->tuning, batch->joints[i]) : (ball_lane){0};
    for (int side = 0; side < 2; side++) {
      const mg_solver_body *bodies[MG_LANES];
      for (int i = 0; i < MG_LANES; i++) bodies[i] = &world->solver.bodies.items[batch->slots[side][i]];
      load_side(&batch->ends[side].start, bodies, wide_xyz(ACROSS(lanes, levers[side])));
    }
    batch->start_error = wide_xyz(ACROSS(lanes, error));
    f4x4 held = ACROSS(lanes, impulse_and_keep);
    batch->impulse = wide_xyz(held), batch->keep = held.w;
    batch->total = wide_zero();
    f4 squared = f4_splat(1);
    for (int side = 0; side < 2; side++) {
      const mg_batch_side *end = &batch->ends[side].start;
      squared = f4_max(squared, f4_where(f4_less(f4_zero(), end->inverse_mass), wide_dot(end->lever, end->lever)));
    }
    batch->most_bias = f4_mul(f4_sqrt(squared), f4_splat((float)MG_MAX_PUSH_SPEED));
    if (batch->hinges != MG_NONE) mg_hinges_prepare(stage, batch);
  }
}

// ---- Solving

SPECIALIZED wide_motion response_of(const ball_end *end, wide3 impulse) {
  wide3 spin = wide_add_scaled(wide_scale(end->spins[0], impulse.x), end->spins[1], impulse.y);
  return (wide_motion){wide_scale(impulse, end->start.inverse_mass), wide_add_scaled(spin, end->spins[2], impulse.z)};
}

SPECIALIZED wide3 turning_velocity(const ball_end *end, wide3 spin) {
  return (wide3){wide_dot(end->arms[0], spin), wide_dot(end->arms[1], spin), wide_dot(end->arms[2], spin)};
}

SPECIALIZED wide_motion after(wide_motion velocity, wide_motion change, int side) {
  if (side == 0)
    return (wide_motion){wide_sub(velocity.linear, change.linear), wide_sub(velocity.angular, change.angular)};
  return (wide_motion){wide_add(velocity.linear, change.linear), wide_add(velocity.angular, change.angular)};
}

SPECIALIZED void scatter_side(const mg_ball_batch *batch, int side, mg_motion *velocities, wide_motion motion) {
  f4x4 linear = f4_transpose(motion.linear.x, motion.linear.y, motion.linear.z, f4_zero());
  f4x4 angular = f4_transpose(motion.angular.x, motion.angular.y, motion.angular.z, f4_zero());
  const int32_t *slots = batch->slots[side];
  const bool *is_dynamic = batch->is_dynamic[side];
  if (is_dynamic[0]) velocities[slots[0]] = (mg_motion){linear.x, angular.x};
  if (is_dynamic[1]) velocities[slots[1]] = (mg_motion){linear.y, angular.y};
  if (is_dynamic[2]) velocities[slots[2]] = (mg_motion){linear.z, angular.z};
  if (is_dynamic[3]) velocities[slots[3]] = (mg_motion){linear.w, angular.w};
}

SPECIALIZED void follow_turn(ball_end *end, wide_quat whole, wide_quat frame) {
  wide3 world_axes[3];
  wide_quat_rows(frame, world_axes);
  end->swing = wide_swing(whole, end->start.lever);
  wide3 lever = wide_add(end->start.lever, end->swing);
  lever = wide_add(lever, wide_swing(wide_quat_inverse(frame), lever));
  for (int axis = 0; axis < 3; axis++) {
    end->arms[axis] = wide_cross(lever, world_axes[axis]);
    end->spins[axis] = wide_apply(&end->start.inverse_inertia, end->arms[axis]);
  }
}

SPECIALIZED f4 coupling(const ball_end ends[2], int i, int j) {
  return f4_add(wide_dot(ends[0].arms[i], ends[0].spins[j]), wide_dot(ends[1].arms[i], ends[1].spins[j]));
}

static void factor(mg_ball_batch *batch) {
  const ball_end *ends = batch->ends;
  f4 moving = f4_add(ends[0].start.inverse_mass, ends[1].start.inverse_mass);
  wide_symmetric k = {f4_add(moving, coupling(ends, 0, 0)),
                      f4_add(moving, coupling(ends, 1, 1)),
                      f4_add(moving, coupling(ends, 2, 2)),
                      coupling(ends, 0, 1),
                      coupling(ends, 0, 2),
                      coupling(ends, 1, 2)};
  batch->factors = factors_of(k);
}

// After the first substep, the bodies have repeated the joint's last impulse at its old levers.
static void renew(mg_ball_batch *batch, mg_solver *solver, const mg_tuning *tuning, bool is_first) {
  mg_motion *velocities = solver->velocities.items;
  wide3 moves[2];
  for (int side = 0; side < 2; side++) {
    ball_end *end = &batch->ends[side];
    wide3 repeated = is_first ? wide_zero() : response_of(end, batch->impulse).angular;
    follow_turn(end, GATHER_TURNS(solver, batch->slots[side], whole), GATHER_TURNS(solver, batch->slots[side], frame));
    moves[side] = wide_add(gather(solver->displacements.items, batch->slots[side]).linear, end->swing);
    wide_motion change = response_of(end, batch->impulse);
    change.angular = wide_sub(change.angular, repeated);
    if (is_first) {
      scatter_side(batch, side, velocities, after(gather(velocities, batch->slots[side]), change, side));
    } else {
      scatter_spins(batch, side, velocities, after(gather(velocities, batch->slots[side]), change, side).angular);
    }
  }
  wide3 error = wide_add(batch->start_error, wide_sub(moves[1], moves[0]));
  batch->bias = (wide3){wide_bias(error.x, tuning, batch->most_bias), wide_bias(error.y, tuning, batch->most_bias),
                        wide_bias(error.z, tuning, batch->most_bias)};
  factor(batch);
}

static void find_curvature(mg_ball_batch *batch, const mg_solver *solver, double h) {
  f4 fastest = f4_zero(), pull = f4_where(f4_less(batch->keep, f4_splat(1)), wide_dot(batch->impulse, batch->impulse));
  wide3 bends[2];
  for (int side = 0; side < 2; side++) {
    const ball_end *end = &batch->ends[side];
    wide3 spin = gather(solver->velocities.items, batch->slots[side]).angular;
    wide3 ahead = wide_swing(GATHER_TURNS(solver, batch->slots[side], ahead), end->start.lever);
    bends[side] =
        wide_sub(wide_scale(wide_sub(ahead, end->swing), f4_splat((float)(1 / h))), turning_velocity(end, spin));
    f4 leverage = f4_add(f4_add(wide_dot(end->spins[0], end->spins[0]), wide_dot(end->spins[1], end->spins[1])),
                         wide_dot(end->spins[2], end->spins[2]));
    fastest = f4_max(fastest, f4_add_mul(wide_dot(spin, spin), pull, leverage));
  }
  batch->is_slow = f4_less(fastest, f4_splat((float)(MG_MAX_LOOK_AHEAD * MG_MAX_LOOK_AHEAD / (h * h))));
  batch->curvature = wide_scale(wide_sub(bends[1], bends[0]), f4_where(batch->is_slow, f4_splat(1)));
}

void mg_balls_begin_substep(void *context, mg_share share) {
  const mg_stage *stage = context;
  MG_EACH_IN(mg_ball_batch, batch, &stage->solver->balls, share) {
    renew(batch, stage->solver, &stage->group->tuning, stage->substep == 0);
    if (batch->hinges != MG_NONE) mg_hinges_renew(stage, batch);
  }
}

void mg_balls_find_curvature(void *context, mg_share share) {
  const mg_stage *stage = context;
  MG_EACH_IN(mg_ball_batch, batch, &stage->solver->balls, share) {
    find_curvature(batch, stage->solver, stage->group->tuning.substep);
    if (batch->hinges != MG_NONE) mg_hinges_find_curvature(stage, batch);
  }
}

SPECIALIZED wide3 anchor_velocity(const ball_end *end, wide_motion velocity) {
  return wide_add(velocity.linear, turning_velocity(end, velocity.angular));
}

void mg_balls_sweep(void *context, mg_share share) {
  const mg_stage *stage = context;
  mg_motion *velocities = stage->solver->velocities.items;
  bool is_biased = !stage->is_relaxing;
  MG_EACH_IN(mg_ball_batch, batch, &stage->solver->balls, share) {
    wide_motion a = gather(velocities, batch->slots[0]), b = gather(velocities, batch->slots[1]);
    wide3 rate = wide_sub(anchor_velocity(&batch->ends[1], b), anchor_velocity(&batch->ends[0], a));
    rate = wide_add(rate, is_biased ? wide_add(batch->curvature, batch->bias) : batch->curvature);
    wide3 next = wide_sub(batch->impulse, impulse_for(&batch->factors, rate));
    if (batch->hinges != MG_NONE) {
      next = wide_add(next, mg_hinges_sweep(stage, batch, rate));
      a = gather(velocities, batch->slots[0]), b = gather(velocities, batch->slots[1]);
    }
    if (is_biased) next = wide_scale(next, batch->keep);
    wide3 change = wide_sub(next, batch->impulse);
    batch->impulse = next;
    scatter_side(batch, 0, velocities, after(a, response_of(&batch->ends[0], change), 0));
    scatter_side(batch, 1, velocities, after(b, response_of(&batch->ends[1], change), 1));
  }
}

void mg_balls_end_substep(void *context, mg_share share) {
  const mg_stage *stage = context;
  MG_EACH_IN(mg_ball_batch, batch, &stage->solver->balls, share) {
    batch->total = wide_add(batch->total, batch->impulse);
    if (batch->hinges != MG_NONE) mg_hinges_end_substep(stage, batch);
  }
}

void mg_balls_finish(mg_world *world, const mg_group *group) {
  MG_EACH_IN(const mg_ball_batch, batch, &world->solver.balls, group->balls) {
    for (int lane = 0; lane < batch->count; lane++) {
      mg_joint *joint = batch->joints[lane];
      mg_vec3 held = vec_scale(wide_lane(&batch->impulse, lane), 1 / group->tuning.substep);
      joint->loads.locked[0] = held.x, joint->loads.locked[1] = held.y, joint->loads.locked[2] = held.z;
      mg_vec3 angular = batch->hinges == MG_NONE ? VEC_ZERO : mg_hinge_finish(world, group, batch, lane);
      mg_joint_store_load(
          world, joint, wide_lane(&batch->total, lane), angular,
          vec_add(wide_lane(&batch->ends[1].start.lever, lane), wide_lane(&batch->ends[1].swing, lane)));
    }
  }
}
