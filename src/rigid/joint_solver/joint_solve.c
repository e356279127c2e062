// Solves each joint exactly, as one block, in doubles.
#include "rigid/joint_solver/joint_solve.h"

#include "base/trig.h"
#include "rigid/joint_solver/joint_balls.h"
#include "rigid/joint_solver/joint_hinges.h"
#include "rigid/joint_solver/turns.h"
#include "rigid/joints/drives.h"
#include "rigid/state/world.h"

static void add_row(mg_row *sum, const mg_row *row, double impulse) {
  sum->linear = vec_add_scaled(sum->linear, row->linear, impulse);
  for (int side = 0; side < 2; side++)
    sum->angular[side] = vec_add_scaled(sum->angular[side], row->angular[side], impulse);
}

static inline void add_free_rows(mg_row *sum, const mg_joint_rows *rows, mg_vec3 impulses) {
  add_row(sum, &rows->free[0], impulses.x);
  if (rows->free_count > 1) add_row(sum, &rows->free[1], impulses.y);
  if (rows->free_count > 2) add_row(sum, &rows->free[2], impulses.z);
}

// The change of the bodies' velocities from a unit impulse along a row.
static void respond(const mg_joint_work *work, const mg_row *row, mg_spatial changes[2]) {
  changes[0] = (mg_spatial){vec_neg(vec_mul(row->linear, work->inverse_masses[0])),
                            vec_neg(mat_apply(work->inverse_inertias[0], row->angular[0]))};
  changes[1] = (mg_spatial){vec_mul(row->linear, work->inverse_masses[1]),
                            mat_apply(work->inverse_inertias[1], row->angular[1])};
}

static void apply(const mg_joint_work *work, const mg_row *impulse, mg_motion *velocities) {
  mg_spatial changes[2];
  respond(work, impulse, changes);
  for (int side = 0; side < 2; side++) {
    // Other joints may share a body that is not dynamic.
    if (!work->is_dynamic[side]) continue;
    mg_motion *velocity = &velocities[work->slots[side]];
    velocity->linear = f4_add(velocity->linear, f4_of_vec(changes[side].linear, 0));
    velocity->angular = f4_add(velocity->angular, f4_of_vec(changes[side].angular, 0));
  }
}

static mg_row held_impulse(const mg_joint_work *work) {
  const mg_row_loads *held = &work->held;
  mg_row sum = {0};
  if (work->rows.free_count > 0) add_free_rows(&sum, &work->rows, work->driven);
  for (int32_t i = 0; i < work->rows.locked_count; i++) add_row(&sum, &work->rows.locked[i], held->locked[i]);
  return sum;
}

// Turns rates of the locked rows into the impulses that give them.
static void divide_by_locked(const mg_joint_work *work, double values[MG_LOCKED_ROWS]) {
  int32_t count = work->rows.locked_count;
  for (int32_t i = 0; i < count; i++)
    for (int32_t k = 0; k < i; k++) values[i] -= work->factors[i][k] * values[k];
  for (int32_t i = count - 1; i >= 0; i--) {
    values[i] *= work->factors[i][i];
    for (int32_t k = i + 1; k < count; k++) values[i] -= work->factors[k][i] * values[k];
  }
}

// A row that cannot move the bodies, as a turning one between two of fixed rotation, gets no mass. Nor does one
// that lies along locked axes but for rounding.
static bool can_move(const mg_joint_work *work, const mg_row *row, double pivot, double unreduced) {
  double unlocked = 0;
  for (int side = 0; side < 2; side++)
    if (work->unlocked_moving[side] > 0)
      unlocked += work->unlocked_moving[side] * vec_length_squared(row->linear) +
                  work->unlocked_turning[side] * vec_length_squared(row->angular[side]);
  return pivot > 1e-12 * unreduced + 1e-8 * unlocked;
}

static void factor(mg_joint_work *work) {
  const mg_joint_rows *rows = &work->rows;
  mg_spatial changes[2];
  for (int32_t i = 0; i < rows->locked_count; i++) {
    respond(work, &rows->locked[i], changes);
    double scaled[MG_LOCKED_ROWS], unreduced = row_rate(&rows->locked[i], changes), pivot = unreduced;
    for (int32_t j = 0; j < i; j++) {
      scaled[j] = row_rate(&rows->locked[j], changes);
      for (int32_t k = 0; k < j; k++) scaled[j] -= scaled[k] * work->factors[j][k];
      work->factors[i][j] = scaled[j] * work->factors[j][j];
      pivot -= scaled[j] * work->factors[i][j];
    }
    work->factors[i][i] = can_move(work, &rows->locked[i], pivot, unreduced) ? 1 / pivot : 0;
  }
}

static void find_mobility(mg_joint_work *work) {
  const mg_joint_rows *rows = &work->rows;
  double m[MG_FREE_ROWS][MG_FREE_ROWS] = {0};
  for (int32_t f = 0; f < rows->free_count; f++) {
    mg_spatial changes[2];
    respond(work, &rows->free[f], changes);
    for (int32_t i = 0; i < rows->locked_count; i++)
      work->reactions[f][i] = -(work->couplings[f][i] = row_rate(&rows->locked[i], changes));
    divide_by_locked(work, work->reactions[f]);
    for (int32_t g = 0; g <= f; g++) {
      double rate = row_rate(&rows->free[g], changes);
      for (int32_t i = 0; i < rows->locked_count; i++) rate += work->couplings[g][i] * work->reactions[f][i];
      m[f][g] = m[g][f] = g == f || m[g][g] > 0 ? rate : 0;
    }
    if (can_move(work, &rows->free[f], m[f][f], row_rate(&rows->free[f], changes))) continue;
    for (int32_t g = 0; g <= f; g++) m[f][g] = m[g][f] = 0;
  }
  work->mobility = (mg_mat3){{m[0][0], m[0][1], m[0][2]}, {m[1][0], m[1][1], m[1][2]}, {m[2][0], m[2][1], m[2][2]}};
}

// The square of the most spin that a unit pull at the anchor gives one of the bodies.
static double squared_leverage(const mg_joint_work *work, int side) {
  double sum = vec_is_zero(work->rows.free[0].linear)
                   ? 0
                   : vec_length_squared(mat_apply(work->inverse_inertias[side], work->rows.free[0].angular[side]));
  for (const mg_row *row = work->rows.locked; row < work->rows.locked + work->rows.locked_count; row++)
    if (!vec_is_zero(row->linear))
      sum += vec_length_squared(mat_apply(work->inverse_inertias[side], row->angular[side]));
  return sum;
}

static void find_curvature(const mg_world *world, mg_joint_work *work) {
  const mg_solver *solver = &world->solver;
  double h = work->tuning->substep, pull = work->keep < 1 ? vec_length_squared(held_impulse(work).linear) : 0;
  mg_spatial velocities[2];
  mg_shift ahead[2];
  memset(work->curvature, 0, sizeof work->curvature);
  memset(work->free_curvature, 0, sizeof work->free_curvature);
  for (int side = 0; side < 2; side++) {
    int32_t slot = work->slots[side];
    velocities[side] = spatial_of(solver->velocities.items[slot]);
    double squared = vec_length_squared(velocities[side].angular) + pull * squared_leverage(work, side);
    if (squared * h * h > MG_MAX_LOOK_AHEAD * MG_MAX_LOOK_AHEAD) return;
    ahead[side] =
        (mg_shift){vec_add_scaled(f4_to_vec(solver->displacements.items[slot].linear), velocities[side].linear, h),
                   quat_unit(quat_of_lanes(solver->turns.items[slot].ahead))};
  }
  mg_joint_rows next;
  mg_joint_measure(world, work->joint, ahead, &next);
  for (int32_t i = 0; i < next.locked_count; i++)
    work->curvature[i] =
        (next.locked[i].error - work->rows.locked[i].error) / h - row_rate(&work->rows.locked[i], velocities);
  for (int32_t i = 0; i < next.free_count && joint_has_travel(work->joint); i++)
    work->free_curvature[i] =
        (next.free[i].error - work->rows.free[i].error) / h - row_rate(&work->rows.free[i], velocities);
}

static void measure_rows(const mg_world *world, mg_joint_work *work) {
  const mg_solver *solver = &world->solver;
  mg_joint_rows *rows = &work->rows;
  mg_shift shifts[2];
  for (int side = 0; side < 2; side++)
    shifts[side] = (mg_shift){f4_to_vec(solver->displacements.items[work->slots[side]].linear),
                              quat_unit(quat_of_lanes(solver->turns.items[work->slots[side]].whole))};
  mg_joint_measure(world, work->joint, shifts, rows);
  for (int side = 0; side < 2; side++) {
    mg_quat frame = work->frame_b = quat_unit(quat_of_lanes(solver->turns.items[work->slots[side]].frame));
    if (vec_is_zero(quat_vector(frame))) continue;
    mg_mat3 axes = quat_matrix(frame);
    for (int32_t i = 0; i < rows->locked_count; i++)
      rows->locked[i].angular[side] = mat_unapply(&axes, rows->locked[i].angular[side]);
    for (int32_t i = 0; i < rows->free_count; i++)
      rows->free[i].angular[side] = mat_unapply(&axes, rows->free[i].angular[side]);
  }
}

// The bodies have repeated the joint's last impulse along its old rows. That is exchanged for the same along the new.
static void renew_joints(void *context, mg_share share) {
  const mg_world *world = ((mg_stage *)context)->world;
  const mg_solver *solver = &world->solver;
  MG_EACH_IN(mg_joint_work, work, &solver->joints, share) {
    mg_row held = held_impulse(work), undoing = {0};
    add_row(&undoing, &held, -1);
    apply(work, &undoing, solver->velocities.items);
    measure_rows(world, work);
    if (joint_travel_is_angle(work->joint)) work->joint->angle = work->rows.free[0].error;
    factor(work);
    if (work->rows.free_count > 0) {
      find_mobility(work);
      mg_drives_begin_substep(work);
    }
    held = held_impulse(work);
    apply(work, &held, solver->velocities.items);
  }
}

static void find_curvatures(void *context, mg_share share) {
  const mg_stage *stage = context;
  MG_EACH_IN(mg_joint_work, work, &stage->solver->joints, share) find_curvature(stage->world, work);
}

void mg_joints_begin_substep(mg_stage *stage) {
  const mg_group *group = stage->group;
  if (stage->substep == 0) mg_divide(group->balls, MG_BATCH_GRAIN, mg_balls_prepare, stage);
  stage_divide_by_strand(stage, group->balls, group->ball_strands, mg_balls_begin_substep);
  stage_divide_by_strand(stage, group->joints, group->joint_strands, renew_joints);
  mg_turns_look_ahead(stage);
  mg_divide(group->joints, MG_JOINT_GRAIN, find_curvatures, stage);
  mg_divide(group->balls, 2 * MG_BATCH_GRAIN, mg_balls_find_curvature, stage);
}

static inline double free_rate(const mg_joint_work *work, int32_t row, const mg_spatial now[2],
                               const double changes[MG_LOCKED_ROWS]) {
  if (row >= work->rows.free_count) return 0;
  double rate = row_rate(&work->rows.free[row], now) + work->free_curvature[row];
  for (int32_t i = 0; i < work->rows.locked_count; i++) rate -= work->reactions[row][i] * changes[i];
  return rate;
}

// Writes the change of rate that each locked row needs, and returns the rates of the free rows after those.
static inline mg_vec3 measure_rates(const mg_joint_work *work, const mg_motion *velocities, mg_correction c,
                                    double changes[MG_LOCKED_ROWS]) {
  const mg_joint_rows *rows = &work->rows;
  mg_spatial now[2] = {spatial_of(velocities[work->slots[0]]), spatial_of(velocities[work->slots[1]])};
  for (int32_t i = 0; i < rows->locked_count; i++)
    changes[i] = -(row_rate(&rows->locked[i], now) + work->curvature[i] +
                   joint_bias(work, &rows->locked[i], rows->locked[i].error, c));
  return vec(free_rate(work, 0, now, changes), free_rate(work, 1, now, changes), free_rate(work, 2, now, changes));
}

static mg_joint_work *work_of(const mg_solver *solver, const mg_joint *joint) {
  MG_EACH(mg_joint_work, work, &solver->joints) {
    if (work->joint == joint) return work;
  }
  return NULL;
}

mg_motor_load mg_joint_motor_load(const mg_solver *solver, const mg_joint *joint) {
  const mg_joint_work *work = work_of(solver, joint);
  if (!work) return (mg_motor_load){0};
  double changes[MG_LOCKED_ROWS];
  mg_correction c = {work->tuning->bias_rate, 1, work->tuning->substep};
  return (mg_motor_load){measure_rates(work, solver->velocities.items, c, changes).x, work->travel_mass,
                         work->held.motor};
}

void mg_joint_release_position(mg_solver *solver, const mg_joint *joint) {
  mg_joint_work *work = work_of(solver, joint);
  if (work) work->holds_position = false;
}

// What the free rows' rates gain when the locked rows give up a share of their impulses. Only springs and friction ask.
static mg_vec3 give_of(const mg_joint_work *work, const double impulses[MG_LOCKED_ROWS], double share) {
  const mg_joint_settings *settings = &work->joint->settings;
  if (settings->friction == 0 && settings->damping == 0 && settings->stiffness == 0) return VEC_ZERO;
  double rates[MG_FREE_ROWS] = {0};
  for (int32_t f = 0; f < work->rows.free_count; f++)
    for (int32_t i = 0; i < work->rows.locked_count; i++) rates[f] -= share * work->couplings[f][i] * impulses[i];
  return vec(rates[0], rates[1], rates[2]);
}

static void solve(mg_joint_work *work, mg_motion *velocities, mg_correction c) {
  const mg_joint_rows *rows = &work->rows;
  double *held = work->held.locked, wanted[MG_LOCKED_ROWS] = {0};
  mg_vec3 rates = measure_rates(work, velocities, c, wanted);
  divide_by_locked(work, wanted);
  for (int32_t i = 0; i < rows->locked_count; i++) wanted[i] += held[i];
  mg_vec3 driven = rows->free_count > 0 ? mg_drives_solve(work, rates, give_of(work, wanted, 1 - c.keep), c) : VEC_ZERO;
  mg_row impulse = {0};
  add_free_rows(&impulse, rows, driven);
  for (int32_t f = 0; f < rows->free_count; f++) {
    for (int32_t i = 0; i < rows->locked_count; i++) wanted[i] += work->reactions[f][i] * vec_at(driven, f);
  }
  for (int32_t i = 0; i < rows->locked_count; i++) {
    add_row(&impulse, &rows->locked[i], c.keep * wanted[i] - held[i]);
    held[i] = c.keep * wanted[i];
  }
  apply(work, &impulse, velocities);
}

static void sweep_joints(void *context, mg_share share) {
  const mg_stage *stage = context;
  const mg_tuning *tuning = &stage->group->tuning;
  MG_EACH_IN(mg_joint_work, work, &stage->solver->joints, share) {
    mg_correction c = {0, 1, tuning->substep};
    if (!stage->is_relaxing) {
      c.rate = tuning->bias_rate;
      c.keep = work->keep;
    }
    solve(work, stage->solver->velocities.items, c);
  }
}

static void sweep_joints_back(void *context, mg_share share) {
  for (int32_t i = share.end; i > share.first; i--) sweep_joints(context, (mg_share){i - 1, i, 0});
}

static void sweep_balls_back(void *context, mg_share share) {
  for (int32_t i = share.end; i > share.first; i--) mg_balls_sweep(context, (mg_share){i - 1, i, 0});
}

// Warm-started sweeps that converge slowly and always run one way can feed a vibration among three or more joints.
// Going there and back makes the sweep a symmetric operator, whose eigenvalues are real, so that it cannot.
void mg_joints_sweep(mg_stage *stage) {
  const mg_group *group = stage->group;
  stage_divide_by_strand(stage, group->balls, group->ball_strands, mg_balls_sweep);
  stage_divide_by_strand(stage, group->joints, group->joint_strands, sweep_joints);
  if (!group->sweeps_back) return;
  stage_divide_by_strand(stage, group->joints, group->joint_strands, sweep_joints_back);
  stage_divide_by_strand(stage, group->balls, group->ball_strands, sweep_balls_back);
}

static void follow_move(void *context, mg_share share) {
  const mg_stage *stage = context;
  const mg_motion *velocities = stage->solver->velocities.items;
  MG_EACH_IN(mg_joint_work, work, &stage->solver->joints, share) {
    if (!joint_has_travel(work->joint)) continue;
    mg_spatial now[2] = {spatial_of(velocities[work->slots[0]]), spatial_of(velocities[work->slots[1]])};
    double rate = row_rate(&work->rows.free[0], now) + work->free_curvature[0];
    mg_drives_follow_move(work, rate);
    // Its angle alone cannot tell how many turns a fast hinge has made.
    if (joint_travel_is_angle(work->joint)) work->joint->angle += rate * stage->group->tuning.substep;
  }
}

void mg_joints_follow_move(mg_stage *stage) {
  if (stage->solver->hinges.count > 0) mg_divide(stage->group->balls, 4 * MG_BATCH_GRAIN, mg_hinges_follow_move, stage);
  mg_divide(stage->group->joints, 4 * MG_JOINT_GRAIN, follow_move, stage);
}

static void add_impulses(void *context, mg_share share) {
  MG_EACH_IN(mg_joint_work, work, &((mg_stage *)context)->solver->joints, share) {
    mg_row held = held_impulse(work);
    work->impulse = vec_add(work->impulse, held.linear);
    work->angular_impulse = vec_add(work->angular_impulse, vec_sub(quat_rotate(work->frame_b, held.angular[1]),
                                                                   vec_cross(work->rows.lever_b, held.linear)));
  }
}

void mg_joints_end_substep(mg_stage *stage) {
  mg_divide(stage->group->balls, MG_SLOT_GRAIN, mg_balls_end_substep, stage);
  mg_divide(stage->group->joints, 4 * MG_JOINT_GRAIN, add_impulses, stage);
}
