// The turning of hinges, four at a time in floats. A hinge is a ball joint with three more rows: two that keep its axes
// in line, and its travel. They are solved as one block with the anchors' rows, by their Schur complement. The motor
// and the limits follow the rules of joints/drives.c.
#include "rigid/joint_solver/joint_hinges.h"

#include "base/status.h"
#include "base/trig.h"
#include "rigid/batches/overflow.h"
#include "rigid/joint_solver/ball_batch.h"
#include "rigid/joint_solver/joint_tuning.h"

// rad: stands for no limit.
#define FAR 1e9

enum { ROWS = 3, TRAVEL = 2 };

// What is read from each joint when the tick begins. Loads are the impulses of one substep.
typedef enum input {
  AXES, // a quaternion for each side: the joint's axes in the world, with B's turned back to no travel
  LOCKED = AXES + 8,
  DRIVEN = LOCKED + TRAVEL, // the sum of the next three, each along the travel
  MOTOR,
  LIMITS,            // the lower and the upper
  GAPS = LIMITS + 2, // to each of those, from where the tick began
  MOTOR_SPEED = GAPS + 2,
  MOTOR_STRENGTH,
  MOTOR_LAG,
  INPUTS
} input;

// A wide3 that goes by rows has the two locked ones in x and y, and the travel in z.
struct mg_hinge_batch {
  union {
    f4 values[INPUTS];
    float lanes[INPUTS][MG_LANES];
  };
  double start_angles[MG_LANES];
  // For each side and row: the row's rate from a unit spin, and the spin from a unit impulse along it.
  wide3 arms[2][ROWS], spins[2][ROWS];
  wide3 reactions[ROWS];  // the impulse at the anchors that keeps them together, for a unit impulse along each row
  wide_symmetric factors; // with the anchors held. The last is the mass of the travel
  wide3 error;            // by rows; its travel is that since the tick began
  wide3 curvature;
  f4 motor_speed; // in this substep, in which it may reach a limit
  f4 moved;       // the travel in this substep. Its twist alone cannot tell how many turns a fast hinge has made
  wide_quat frame_b;
  wide3 total; // on B over the tick, in the world's axes
};

static mg_hinge_batch *hinges_of(const mg_solver *solver, const mg_ball_batch *anchors) {
  return &solver->hinges.items[anchors->hinges];
}

// A lone hinge is solved exactly, which is worth doubles. A layer above may drive those of its own bodies in any sweep.
bool mg_hinges_can_take(const mg_world *world, const mg_joint *joint) {
  const mg_joint_settings *s = &joint->settings;
  if (joint->type != MG_JOINT_HINGE || s->has_motor_target || s->stiffness > 0 || s->damping > 0 || s->friction > 0)
    return false;
  const mg_body *b = &world->bodies.items[joint->bodies[1]];
  return body_is_dynamic(b) && body_can_turn(b) && b->claim != MG_CLAIM_WHOLE && !joint_is_alone(world, joint);
}

mg_status mg_hinges_open(mg_solver *solver) {
  MG_TRY(mg_array_make_room(&solver->hinges, 1));
  solver->hinges.count++;
  return MG_OK;
}

// ---- The start and the end of a tick

static void load_lane(const mg_stage *stage, mg_hinge_batch *batch, int lane, const mg_joint *joint) {
  mg_quat a = joint->axes[0], b = quat_mul(stage->world->bodies.items[joint->bodies[1]].rotation, joint->axes[1]);
  if (joint->bodies[0] != MG_NONE) a = quat_mul(stage->world->bodies.items[joint->bodies[0]].rotation, a);
  mg_quat relative = quat_mul(quat_inverse(a), b);
  double angle = batch->start_angles[lane] = mg_twist_near(relative, joint->angle), h = stage->group->tuning.substep;
  b = quat_mul(b, quat_unit(quat_of(vec(0, 0, -relative.z), relative.w)));
  const mg_row_loads *loads = &joint->loads;
  const mg_joint_settings *settings = &joint->settings;
  const double inputs[INPUTS] = {[AXES] = a.x,
                                 a.y,
                                 a.z,
                                 a.w,
                                 b.x,
                                 b.y,
                                 b.z,
                                 b.w,
                                 [LOCKED] = h * loads->locked[3],
                                 h * loads->locked[4],
                                 [DRIVEN] = h * (loads->motor + loads->lower - loads->upper),
                                 [MOTOR] = h * loads->motor,
                                 [LIMITS] = h * loads->lower,
                                 h * loads->upper,
                                 [GAPS] = real_min(angle - settings->lower, FAR),
                                 real_min(settings->upper - angle, FAR),
                                 [MOTOR_SPEED] = settings->motor_speed,
                                 [MOTOR_STRENGTH] = h * settings->motor_strength,
                                 [MOTOR_LAG] = joint->motor_lag};
  for (int i = 0; i < INPUTS; i++) batch->lanes[i][lane] = (float)inputs[i];
}

void mg_hinges_prepare(const mg_stage *stage, const mg_ball_batch *anchors) {
  mg_hinge_batch *batch = hinges_of(stage->solver, anchors);
  memset(batch, 0, sizeof *batch);
  for (int lane = 0; lane < anchors->count; lane++) load_lane(stage, batch, lane, anchors->joints[lane]);
}

mg_vec3 mg_hinge_finish(const mg_world *world, const mg_group *group, const mg_ball_batch *anchors, int lane) {
  const mg_hinge_batch *batch = hinges_of(&world->solver, anchors);
  mg_joint *joint = anchors->joints[lane];
  mg_row_loads *loads = &joint->loads;
  double rate = 1 / group->tuning.substep;
  for (int row = 0; row < TRAVEL; row++) loads->locked[3 + row] = rate * (double)batch->lanes[LOCKED + row][lane];
  loads->motor = rate * (double)batch->lanes[MOTOR][lane];
  loads->lower = rate * (double)batch->lanes[LIMITS][lane];
  loads->upper = rate * (double)batch->lanes[LIMITS + 1][lane];
  loads->spring = 0, loads->friction = VEC_ZERO;
  joint->motor_lag = (double)batch->lanes[MOTOR_LAG][lane];
  if (!mg_joint_has_overflowed(world, joint))
    joint->angle = batch->start_angles[lane] + wide_lane(&batch->error, lane).z;
  return wide_lane(&batch->total, lane);
}

// ---- Rows

static wide3 held_impulse(const mg_hinge_batch *batch) {
  return (wide3){batch->values[LOCKED], batch->values[LOCKED + 1], batch->values[DRIVEN]};
}

static wide3 mixed(const wide3 rows[ROWS], wide3 shares) {
  return wide_add_scaled(wide_add_scaled(wide_scale(rows[0], shares.x), rows[1], shares.y), rows[2], shares.z);
}

static wide3 projected(const wide3 rows[ROWS], wide3 v) {
  return (wide3){wide_dot(rows[0], v), wide_dot(rows[1], v), wide_dot(rows[2], v)};
}

static __attribute__((noinline)) void apply(const mg_hinge_batch *batch, const mg_ball_batch *anchors,
                                            mg_motion *velocities, wide3 impulse) {
  for (int side = 1; side >= 0; side--, impulse = wide_sub(wide_zero(), impulse)) {
    wide3 spin = gather(velocities, anchors->slots[side]).angular;
    scatter_spins(anchors, side, velocities, wide_add(spin, mixed(batch->spins[side], impulse)));
  }
}

static __attribute__((noinline)) wide3 rates_of(const mg_hinge_batch *batch, const mg_ball_batch *anchors,
                                                const mg_motion *velocities) {
  return wide_sub(projected(batch->arms[1], gather(velocities, anchors->slots[1]).angular),
                  projected(batch->arms[0], gather(velocities, anchors->slots[0]).angular));
}

static __attribute__((noinline)) wide_quat product(wide_quat a, wide_quat b) { return wide_quat_mul(a, b); }

// `offset` is that of a field of mg_turn.
static __attribute__((noinline)) wide_quat turn_of(const mg_solver *solver, const int32_t slots[MG_LANES],
                                                   size_t offset) {
  const f4 *turns[MG_LANES];
  for (int lane = 0; lane < MG_LANES; lane++)
    turns[lane] = (const f4 *)((const char *)&solver->turns.items[slots[lane]] + offset);
  return quat_of_columns(f4_transpose(*turns[0], *turns[1], *turns[2], *turns[3]));
}

typedef struct alignment {
  wide_quat world_to_a;
  wide3 axis; // B's, in A's axes. Its x and y are the errors of the locked rows
  f4 travel;
} alignment;

// Of the travels that give B's twist, it takes the nearest to `expected`.
static __attribute__((noinline)) alignment align(const mg_solver *solver, const mg_ball_batch *anchors, size_t turn,
                                                 f4 expected) {
  wide_quat ends[2];
  for (int side = 0; side < 2; side++) {
    const f4 *start = &hinges_of(solver, anchors)->values[AXES + 4 * side];
    ends[side] =
        product(turn_of(solver, anchors->slots[side], turn), (wide_quat){{start[0], start[1], start[2]}, start[3]});
  }
  wide_quat relative = product(wide_quat_inverse(ends[0]), ends[1]);
  wide3 rows[3];
  wide_quat_rows(relative, rows);
  return (alignment){wide_quat_inverse(ends[0]),
                     {rows[0].z, rows[1].z, rows[2].z},
                     mg_wide_twist_near(relative.vector.z, relative.w, expected)};
}

static void measure_rows(mg_hinge_batch *batch, const mg_ball_batch *anchors, const mg_solver *solver) {
  alignment now = align(solver, anchors, offsetof(mg_turn, whole), batch->error.z);
  batch->error = (wide3){now.axis.x, now.axis.y, now.travel};
#pragma GCC unroll 1
  for (int side = 0; side < 2; side++) {
    wide3 axes[3], *arms = batch->arms[side]; // A's, in the frame of this side's spin
    batch->frame_b = turn_of(solver, anchors->slots[side], offsetof(mg_turn, frame));
    wide_quat_rows(product(now.world_to_a, batch->frame_b), axes);
    arms[0] = wide_sub_scaled(wide_scale(axes[1], now.axis.z), axes[2], now.axis.y);
    arms[1] = wide_sub_scaled(wide_scale(axes[2], now.axis.x), axes[0], now.axis.z);
    arms[TRAVEL] = axes[2];
#pragma GCC unroll 1
    for (int row = 0; row < ROWS; row++)
      batch->spins[side][row] = wide_apply(&anchors->ends[side].start.inverse_inertia, arms[row]);
  }
}

static void factor(mg_hinge_batch *batch, const mg_ball_batch *anchors) {
  wide3 couplings[ROWS] = {0}, mobility[ROWS] = {0};
#pragma GCC unroll 1
  for (int row = 0; row < ROWS; row++) {
#pragma GCC unroll 1
    for (int side = 0; side < 2; side++) {
      couplings[row] = wide_add(couplings[row], projected(anchors->ends[side].arms, batch->spins[side][row]));
      mobility[row] = wide_add(mobility[row], projected(batch->arms[side], batch->spins[side][row]));
    }
    batch->reactions[row] = wide_sub(wide_zero(), impulse_for(&anchors->factors, couplings[row]));
    // Only the rows up to this one are read.
    mobility[row] = wide_add(mobility[row], projected(couplings, batch->reactions[row]));
  }
  batch->factors = factors_of(
      (wide_symmetric){mobility[0].x, mobility[1].y, mobility[2].z, mobility[1].x, mobility[2].x, mobility[2].y});
}

// ---- The motor and the limits

// To the lower limit, or the upper.
static f4 gap_to(const mg_hinge_batch *batch, int limit) {
  return (limit == 0 ? f4_add : f4_sub)(batch->values[GAPS + limit], batch->error.z);
}

// The goal stops at the limits.
static void aim_motor(mg_hinge_batch *batch, double h) {
  f4 least = f4_neg(f4_max(gap_to(batch, 0), f4_zero())), most = f4_max(gap_to(batch, 1), f4_zero());
  f4 lag = batch->values[MOTOR_LAG] = f4_clamp(batch->values[MOTOR_LAG], least, most), rate = f4_splat((float)(1 / h));
  batch->motor_speed =
      f4_clamp(batch->values[MOTOR_SPEED], f4_mul(f4_sub(least, lag), rate), f4_mul(f4_sub(most, lag), rate));
}

// How a sweep answers errors.
typedef struct correction {
  f4 keep, most_bias;
} correction;

// Given the impulse that would stop the travel, returns the change of all that drives it.
static f4 drive(mg_hinge_batch *batch, f4 stopping, const mg_tuning *tuning, correction c) {
  f4 *values = batch->values, mass = batch->factors.zz, old = values[MOTOR];
  f4 speed = f4_add(batch->motor_speed, wide_bias(values[MOTOR_LAG], tuning, c.most_bias));
  f4 motor = values[MOTOR] = f4_clamp(f4_mul(c.keep, f4_add_mul(f4_add(old, stopping), mass, speed)),
                                      f4_neg(values[MOTOR_STRENGTH]), values[MOTOR_STRENGTH]);
  f4 change = f4_sub(motor, old), opening = f4_splat(1);
#pragma GCC unroll 1
  for (int limit = 0; limit < 2; limit++, opening = f4_neg(opening)) {
    f4 gap = gap_to(batch, limit), against = f4_max(f4_neg(f4_mul(opening, motor)), f4_zero());
    old = values[LIMITS + limit];
    f4 rigid = f4_add_mul(old, opening, f4_sub(stopping, change));
    f4 open = f4_sub_mul(rigid, mass, f4_mul(gap, f4_splat((float)(1 / tuning->substep))));
    f4 passed =
        f4_add_mul(against, c.keep, f4_sub_mul(f4_sub(rigid, against), mass, wide_bias(gap, tuning, c.most_bias)));
    values[LIMITS + limit] = f4_max(f4_select(f4_less(f4_zero(), gap), open, passed), f4_zero());
    change = f4_add_mul(change, opening, f4_sub(values[LIMITS + limit], old));
  }
  values[DRIVEN] = f4_add(values[DRIVEN], change);
  return change;
}

// ---- The steps of a substep

// The bodies have repeated the last impulse along the old rows. That is exchanged for the same along the new.
void mg_hinges_renew(const mg_stage *stage, const mg_ball_batch *anchors) {
  mg_hinge_batch *batch = hinges_of(stage->solver, anchors);
  mg_motion *velocities = stage->solver->velocities.items;
  apply(batch, anchors, velocities, wide_sub(wide_zero(), held_impulse(batch)));
  measure_rows(batch, anchors, stage->solver);
  factor(batch, anchors);
  aim_motor(batch, stage->group->tuning.substep);
  apply(batch, anchors, velocities, held_impulse(batch));
}

void mg_hinges_find_curvature(const mg_stage *stage, const mg_ball_batch *anchors) {
  mg_hinge_batch *batch = hinges_of(stage->solver, anchors);
  alignment next = align(stage->solver, anchors, offsetof(mg_turn, ahead), batch->error.z);
  wide3 change = wide_sub((wide3){next.axis.x, next.axis.y, next.travel}, batch->error);
  wide3 bend = wide_sub(wide_scale(change, f4_splat((float)(1 / stage->group->tuning.substep))),
                        rates_of(batch, anchors, stage->solver->velocities.items));
  batch->curvature = wide_scale(bend, f4_where(anchors->is_slow, f4_splat(1)));
}

wide3 mg_hinges_sweep(const mg_stage *stage, const mg_ball_batch *anchors, wide3 parting) {
  mg_hinge_batch *batch = hinges_of(stage->solver, anchors);
  mg_motion *velocities = stage->solver->velocities.items;
  const mg_tuning *tuning = &stage->group->tuning;
  const wide_symmetric *f = &batch->factors;
  correction c = {stage->is_relaxing ? f4_splat(1) : anchors->keep,
                  f4_splat(stage->is_relaxing ? 0 : (float)MG_MAX_PUSH_SPEED)};
  wide3 rates =
      wide_add(wide_add(rates_of(batch, anchors, velocities), batch->curvature), projected(batch->reactions, parting));
  rates.x = f4_add(rates.x, wide_bias(batch->error.x, tuning, c.most_bias));
  rates.y = f4_sub_mul(f4_add(rates.y, wide_bias(batch->error.y, tuning, c.most_bias)), f->xy, rates.x);
  rates.z = f4_sub_mul(f4_sub_mul(rates.z, f->xz, rates.x), f->yz, rates.y);

  wide3 wanted = {.z = drive(batch, f4_neg(f4_mul(rates.z, f->zz)), tuning, c)};
  wanted.y = f4_neg(f4_add_mul(f4_mul(rates.y, f->yy), f->yz, wanted.z));
  wanted.x = f4_neg(f4_add_mul(f4_add_mul(f4_mul(rates.x, f->xx), f->xy, wanted.y), f->xz, wanted.z));
  wide3 held = held_impulse(batch);
  f4 *locked = &batch->values[LOCKED];
  locked[0] = f4_mul(c.keep, f4_add(held.x, wanted.x)), locked[1] = f4_mul(c.keep, f4_add(held.y, wanted.y));
  apply(batch, anchors, velocities, (wide3){f4_sub(locked[0], held.x), f4_sub(locked[1], held.y), wanted.z});
  return mixed(batch->reactions, wanted);
}

// A motor that is at the end of its strength slips: its goal comes along, and it does not make up the loss later.
void mg_hinges_follow_move(void *context, mg_share share) {
  const mg_stage *stage = context;
  f4 h = f4_splat((float)stage->group->tuning.substep);
  MG_EACH_IN(const mg_ball_batch, anchors, &stage->solver->balls, share) {
    if (anchors->hinges == MG_NONE) continue;
    mg_hinge_batch *batch = hinges_of(stage->solver, anchors);
    f4 rate = f4_add(rates_of(batch, anchors, stage->solver->velocities.items).z, batch->curvature.z);
    f4 most = batch->values[MOTOR_STRENGTH], old = batch->values[MOTOR_LAG];
    f4 lag = f4_add_mul(old, f4_sub(batch->motor_speed, rate), h);
    f4 slipping = f4_select(f4_less(f4_abs(lag), f4_abs(old)), lag, old);
    batch->values[MOTOR_LAG] =
        f4_where(f4_less(f4_zero(), most), f4_select(f4_less(f4_abs(batch->values[MOTOR]), most), lag, slipping));
    batch->moved = f4_mul(rate, h);
  }
}

void mg_hinges_end_substep(const mg_stage *stage, const mg_ball_batch *anchors) {
  mg_hinge_batch *batch = hinges_of(stage->solver, anchors);
  wide3 on_b = mixed(batch->arms[1], held_impulse(batch));
  batch->total = wide_add(batch->total, wide_add(on_b, wide_swing(batch->frame_b, on_b)));
  batch->error.z = f4_add(batch->error.z, batch->moved);
}
