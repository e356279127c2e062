// Ball joints, four at a time in floats, by the steps of joint_solve.c. Chains, nets and rag dolls have them by the
// thousand, and they need none of its rows.
#include "rigid/joint_solver/joint_balls.h"

#include "base/status.h"
#include "rigid/batches/batch.h"
#include "rigid/joint_solver/joint_loads.h"
#include "rigid/state/world.h"

// Floats lose as many digits as turning outweighs moving in a joint's mass, so one beyond this ratio is not batched.
#define MOST_LEVERAGE 1000
// A joint looks for a free lane among this many of the last batches.
enum { OPEN_BATCHES = 64 };

typedef struct ball_end {
  mg_batch_side start; // its lever leads to the anchor
  wide3 swing;         // how far turning has moved the anchor since
  // Along each axis of the world: the anchor's speed from a unit spin, and the spin from a unit impulse there.
  wide3 arms[3], spins[3];
} ball_end;

struct mg_ball_batch {
  int32_t slots[2][MG_LANES];
  bool is_dynamic[2][MG_LANES]; // other batches may share a body that is not, so only these are written
  mg_joint *joints[MG_LANES];
  int32_t count;
  ball_end ends[2];
  wide3 start_error, bias, curvature;
  f4 most_bias;
  wide_symmetric factors; // of the mass matrix as L D L^T: 1 / D on the diagonal, and L off it
  f4 keep;                // the share of its impulse that a joint keeps in a biased sweep
  wide3 impulse, total;   // on B, in a substep and over the tick
};

// ---- Planning

static const mg_body *body_at(const mg_world *world, const mg_joint *joint, int side) {
  return joint->bodies[side] == MG_NONE ? NULL : &world->bodies.items[joint->bodies[side]];
}

bool mg_balls_can_take(const mg_world *world, const mg_joint *joint) {
  if (!joint_is_free_ball(joint)) return false;
  double moving = 0, turning = 0;
  for (int side = 0; side < 2; side++) {
    const mg_body *body = body_at(world, joint, side);
    if (!body) continue;
    if (body_locks(body)) return false;
    moving += body->inverse_mass;
    turning +=
        mat_trace(&body->inverse_inertia) * vec_length_squared(vec_sub(joint->anchors[side], body->local_center));
  }
  return turning < MOST_LEVERAGE * moving;
}

mg_status mg_balls_begin_plan(mg_world *world) {
  mg_solver *solver = &world->solver;
  MG_TRY(mg_array_renew(&solver->next_ball, world->awake.count + 1));
  memset(solver->next_ball.items, 0, (size_t)(world->awake.count + 1) * sizeof *solver->next_ball.items);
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
  while (place < solver->balls.count && solver->balls.items[place].count == MG_LANES) place++;
  if (place == solver->balls.count) {
    MG_TRY(mg_array_make_room(&solver->balls, 1));
    mg_ball_batch *added = &solver->balls.items[solver->balls.count++];
    added->count = 0;
    memset(added->slots, 0, sizeof added->slots);
    memset(added->is_dynamic, 0, sizeof added->is_dynamic);
  }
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

#define GATHER_TURNS(solver, slots, field)                                                                             \
  quat_of_columns(f4_transpose((solver)->turns.items[(slots)[0]].field, (solver)->turns.items[(slots)[1]].field,       \
                               (solver)->turns.items[(slots)[2]].field, (solver)->turns.items[(slots)[3]].field))

static wide_quat quat_of_columns(f4x4 columns) { return (wide_quat){wide_xyz(columns), columns.w}; }

SPECIALIZED wide_motion after(wide_motion velocity, wide_motion change, int side) {
  if (side == 0)
    return (wide_motion){wide_sub(velocity.linear, change.linear), wide_sub(velocity.angular, change.angular)};
  return (wide_motion){wide_add(velocity.linear, change.linear), wide_add(velocity.angular, change.angular)};
}

SPECIALIZED void scatter_spins(const mg_ball_batch *batch, int side, mg_motion *velocities, wide3 spins) {
  f4x4 lanes = f4_transpose(spins.x, spins.y, spins.z, f4_zero());
  const int32_t *slots = batch->slots[side];
  const bool *is_dynamic = batch->is_dynamic[side];
  if (is_dynamic[0]) velocities[slots[0]].angular = lanes.x;
  if (is_dynamic[1]) velocities[slots[1]].angular = lanes.y;
  if (is_dynamic[2]) velocities[slots[2]].angular = lanes.z;
  if (is_dynamic[3]) velocities[slots[3]].angular = lanes.w;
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
  wide_symmetric *f = &batch->factors;
  f->xx = f4_inverse_or_zero(k.xx);
  f->xy = f4_mul(k.xy, f->xx);
  f->xz = f4_mul(k.xz, f->xx);
  f->yy = f4_inverse_or_zero(f4_sub_mul(k.yy, f->xy, k.xy));
  f4 across = f4_sub_mul(k.yz, f->xz, k.xy);
  f->yz = f4_mul(across, f->yy);
  f->zz = f4_inverse_or_zero(f4_sub_mul(f4_sub_mul(k.zz, f->xz, k.xz), f->yz, across));
}

SPECIALIZED wide3 impulse_for(const wide_symmetric *f, wide3 rate) {
  f4 y = f4_sub_mul(rate.y, f->xy, rate.x);
  f4 z = f4_mul(f4_sub_mul(f4_sub_mul(rate.z, f->xz, rate.x), f->yz, y), f->zz);
  y = f4_sub_mul(f4_mul(y, f->yy), f->yz, z);
  return (wide3){f4_sub_mul(f4_sub_mul(f4_mul(rate.x, f->xx), f->xy, y), f->xz, z), y, z};
}

static f4 bias_for(const mg_ball_batch *batch, f4 error, const mg_tuning *tuning) {
  return f4_max(f4_neg(batch->most_bias), f4_min(f4_mul(error, f4_splat((float)tuning->bias_rate)), batch->most_bias));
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
  batch->bias =
      (wide3){bias_for(batch, error.x, tuning), bias_for(batch, error.y, tuning), bias_for(batch, error.z, tuning)};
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
  f4_mask is_slow = f4_less(fastest, f4_splat((float)(MG_MAX_LOOK_AHEAD * MG_MAX_LOOK_AHEAD / (h * h))));
  batch->curvature = wide_scale(wide_sub(bends[1], bends[0]), f4_where(is_slow, f4_splat(1)));
}

void mg_balls_begin_substep(void *context, mg_share share) {
  const mg_stage *stage = context;
  MG_EACH_IN(mg_ball_batch, batch, &stage->solver->balls, share)
  renew(batch, stage->solver, &stage->group->tuning, stage->substep == 0);
}

void mg_balls_find_curvature(void *context, mg_share share) {
  const mg_stage *stage = context;
  MG_EACH_IN(mg_ball_batch, batch, &stage->solver->balls, share)
  find_curvature(batch, stage->solver, stage->group->tuning.substep);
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
    if (is_biased) next = wide_scale(next, batch->keep);
    wide3 change = wide_sub(next, batch->impulse);
    batch->impulse = next;
    scatter_side(batch, 0, velocities, after(a, response_of(&batch->ends[0], change), 0));
    scatter_side(batch, 1, velocities, after(b, response_of(&batch->ends[1], change), 1));
  }
}

void mg_balls_end_substep(void *context, mg_share share) {
  const mg_stage *stage = context;
  MG_EACH_IN(mg_ball_batch, batch, &stage->solver->balls, share) batch->total = wide_add(batch->total, batch->impulse);
}

void mg_balls_finish(mg_world *world, const mg_group *group) {
  MG_EACH_IN(const mg_ball_batch, batch, &world->solver.balls, group->balls) {
    for (int lane = 0; lane < batch->count; lane++) {
      mg_joint *joint = batch->joints[lane];
      mg_vec3 held = vec_scale(wide_lane(&batch->impulse, lane), 1 / group->tuning.substep);
      joint->loads.locked[0] = held.x, joint->loads.locked[1] = held.y, joint->loads.locked[2] = held.z;
      mg_joint_store_load(
          world, joint, wide_lane(&batch->total, lane), VEC_ZERO,
          vec_add(wide_lane(&batch->ends[1].start.lever, lane), wide_lane(&batch->ends[1].swing, lane)));
    }
  }
}
