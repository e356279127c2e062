// What acts on a joint's free rows: its spring, its friction, its motor and its limits, in that order.
#include "rigid/joints/drives.h"

// The share of its strength with which a motor plans to stop at its target. The rest is for its load.
#define BRAKING_SHARE 0.5
// m or rad: a motor that is this near its target lets its bodies sleep.
#define AT_TARGET 1e-5
enum { FRICTION_ROUNDS = 4 };

#define TRAVEL ((mg_vec3){1, 0, 0})

// The free rows in the course of a sweep.
typedef struct sweep {
  mg_joint_work *work;
  mg_correction correction;
  mg_vec3 rates, give, change;
} sweep;

static inline void push(sweep *s, mg_vec3 mix, double impulse) {
  if (impulse == 0) return;
  s->change = vec_add_scaled(s->change, mix, impulse);
  s->rates = vec_add_scaled(s->rates, mat_apply(&s->work->mobility, mix), impulse);
}

// ---- Springs and friction, which have no error of their own to correct, and so must allow for the locked rows' give

// Among other constraints, a spring can be no stiffer than a locked row is: the sweeps could not keep up with it.
static double usable_stiffness(const mg_joint_work *work) {
  double wanted = work->joint->settings.stiffness, keep = work->keep;
  if (keep == 1) return wanted;
  return real_min(wanted, work->limited_mass * work->tuning->bias_rate / work->tuning->substep * keep / (1 - keep));
}

// A spring that is soft for the substep pulls as it stands, which keeps its energy. The stiffer it is, the more it
// pulls as it will stand at the substep's end, which is stable at any stiffness.
static void solve_spring(sweep *s) {
  const mg_joint_settings *settings = &s->work->joint->settings;
  const mg_coordinate *along = &s->work->rows.limited;
  double h = s->correction.substep, mass = s->work->limited_mass, old = s->work->held.spring;
  if (mass == 0) return;
  double stiffness = usable_stiffness(s->work), look_ahead = real_min(4 * stiffness * h * h / mass, 1) * h;
  double drag = h * (settings->damping + stiffness * look_ahead);
  double rate_without = vec_dot(along->mix, vec_add(s->rates, s->give)) - old / mass;
  s->work->held.spring = -(h * stiffness * (along->value - settings->rest) + drag * rate_without) / (1 + drag / mass);
  push(s, along->mix, s->work->held.spring - old);
}

static void solve_friction(sweep *s) {
  double most = s->work->joint->settings.friction * s->correction.substep, old = s->work->held.friction.x;
  s->work->held.friction.x = real_clamp(old - s->work->travel_mass * (s->rates.x + s->give.x), -most, most);
  push(s, TRAVEL, s->work->held.friction.x - old);
}

// A ball either sticks, or slips with the whole torque straight against its spin. That torque solves
// (mobility + slip) torque = wanted for some slip, which Newton's method finds as it does the step of a trust region
// (More and Sorensen, 1983). A limb is far lighter about its length than across it, so no one mass would serve.
static void solve_ball_friction(sweep *s) {
  const mg_mat3 *mobility = &s->work->mobility;
  mg_vec3 old = s->work->held.friction, impulse = VEC_ZERO;
  mg_vec3 wanted = vec_sub(mat_apply(mobility, old), vec_add(s->rates, s->give));
  double most = s->work->joint->settings.friction * s->correction.substep, trace = mat_trace(mobility);
  // It starts at a bound that cannot be too high.
  double slip = real_max(vec_length(wanted) / most - trace, 1e-7 * trace);
  for (int round = 0; round < FRICTION_ROUNDS && trace > 0 && slip < 1e60; round++) {
    mg_mat3 sum = mat_add(*mobility, mat_diagonal(vec_splat(slip))), inverse = mat_inverse(&sum);
    impulse = mat_apply(&inverse, wanted);
    double length = vec_length(impulse);
    if (length <= 1.001 * most) break;
    slip += (length / most - 1) * length * length / vec_dot(impulse, mat_apply(&inverse, impulse));
  }
  s->work->held.friction = vec_limit(impulse, most);
  push(s, vec_sub(s->work->held.friction, old), 1);
}

// ---- Motors. Each pulls towards a goal, which is `motor_lag` ahead of the travel and moves at the motor's speed.

// No faster than it can stop from, nor than takes it there in this substep.
static double speed_to_target(const mg_joint_work *work, double distance) {
  const mg_joint_settings *settings = &work->joint->settings;
  double h = work->tuning->substep, most = fabs(settings->motor_speed);
  if (work->travel_mass > 0)
    most = real_min(most, sqrt(2 * BRAKING_SHARE * settings->motor_strength / work->travel_mass * fabs(distance)));
  return real_clamp(distance / h, -most, most);
}

// The goal stops at the limits. So a motor never pushes against a limit, however strong it is.
static void aim_motor(mg_joint_work *work) {
  mg_joint *joint = work->joint;
  const mg_joint_settings *settings = &joint->settings;
  double travel = work->rows.free[0].error, h = work->tuning->substep, speed = settings->motor_speed;
  bool is_limited = joint->type != MG_JOINT_WHEEL;
  // From beyond a limit, it is the limit that brings the joint back.
  double lower = is_limited ? real_min(settings->lower, travel) : -HUGE_VAL;
  double upper = is_limited ? real_max(settings->upper, travel) : HUGE_VAL;
  double goal = real_clamp(travel + joint->motor_lag, lower, upper);
  if (goal != travel + joint->motor_lag) joint->motor_lag = goal - travel;
  if (settings->has_motor_target) {
    double distance = real_clamp(settings->motor_target, lower, upper) - goal;
    joint->is_at_target = fabs(distance) < AT_TARGET;
    speed = speed_to_target(work, distance);
  }
  work->motor_speed = real_clamp(speed, (lower - goal) / h, (upper - goal) / h);
}

// Like a locked row, a motor is a spring.
static void solve_motor(sweep *s) {
  mg_joint_work *work = s->work;
  const mg_joint *joint = work->joint;
  double most = joint->settings.motor_strength * s->correction.substep, old = work->held.motor, rate = s->rates.x;
  double bias = joint_bias(work, &work->rows.free[0], joint->motor_lag, s->correction);
  double wanted = work->holds_position
                      ? s->correction.keep * (old - work->travel_mass * (rate - work->motor_speed - bias))
                      : old - work->travel_mass * (rate - joint->settings.motor_speed);
  work->held.motor = real_clamp(wanted, -most, most);
  push(s, TRAVEL, work->held.motor - old);
}

// A motor that is at the end of its strength slips: its goal comes along, and it does not make up the loss later.
void mg_drives_follow_move(mg_joint_work *work, double rate) {
  mg_joint *joint = work->joint;
  double h = work->tuning->substep, most = joint->settings.motor_strength * h;
  double lag = joint->motor_lag + (work->motor_speed - rate) * h;
  if (!work->holds_position || most == 0 || work->travel_mass == 0) {
    joint->motor_lag = 0;
  } else if (fabs(work->held.motor) < most || fabs(lag) < fabs(joint->motor_lag)) {
    joint->motor_lag = lag;
  }
}

// ---- Limits

typedef struct limit {
  double *impulse;
  mg_vec3 opening; // the mix of the free rows that widens the gap
  double gap, mass;
  double motor; // the impulse with which a motor pushes against it
} limit;

// It cancels the motor rigidly, and is a spring only for the rest, so no motor can drive a joint past it.
static inline void solve_limit(sweep *s, limit l) {
  mg_correction c = s->correction;
  double old = *l.impulse, rate = vec_dot(l.opening, s->rates);
  if (l.gap > MG_MAX_POSITION || l.mass == 0) {
    *l.impulse = 0;
  } else if (l.gap > 0) {
    *l.impulse = real_max(old - l.mass * (rate + l.gap / c.substep), 0);
  } else {
    double bias = joint_bias(s->work, &s->work->rows.free[s->work->rows.free_count - 1], l.gap, c);
    *l.impulse = real_max(l.motor + c.keep * (old - l.motor - l.mass * (rate + bias)), 0);
  }
  push(s, l.opening, *l.impulse - old);
}

static inline void solve_range(sweep *s, double lower, double upper, double motor) {
  mg_joint_work *work = s->work;
  const mg_coordinate *at = &work->rows.limited;
  solve_limit(s, (limit){&work->held.lower, at->mix, at->value - lower, work->limited_mass, real_max(-motor, 0)});
  solve_limit(s,
              (limit){&work->held.upper, vec_neg(at->mix), upper - at->value, work->limited_mass, real_max(motor, 0)});
}

// ---- All together

// Zero where the bodies can hardly move that way, by comparison with the others.
static double ball_mass(const mg_joint_work *work, mg_vec3 mix) {
  double mobility = vec_dot(mix, mat_apply(&work->mobility, mix));
  return mobility > 1e-10 * mat_trace(&work->mobility) ? 1 / mobility : 0;
}

static double mass_of(double mobility) { return mobility > 0 ? 1 / mobility : 0; }

// What has been switched off since the last tick holds nothing.
static void drop_idle_loads(mg_joint_work *work) {
  const mg_joint_settings *settings = &work->joint->settings;
  if (settings->stiffness == 0 && settings->damping == 0) work->held.spring = 0;
  if (settings->friction == 0) work->held.friction = VEC_ZERO;
  if (settings->cone == 0) work->held.cone = 0;
  if (work->joint->type == MG_JOINT_BALL && !settings->has_twist_limits) work->held.lower = work->held.upper = 0;
}

static mg_vec3 total_held(const mg_joint_work *work) {
  const mg_row_loads *held = &work->held;
  mg_vec3 sum = vec_add_scaled(held->friction, TRAVEL, held->motor);
  sum = vec_add_scaled(sum, work->rows.limited.mix, held->spring + held->lower - held->upper);
  return vec_add_scaled(sum, work->rows.swing.mix, -held->cone);
}

void mg_drives_begin_substep(mg_joint_work *work) {
  drop_idle_loads(work);
  work->driven = total_held(work);
  if (work->joint->type == MG_JOINT_BALL) {
    work->limited_mass = ball_mass(work, work->rows.limited.mix);
    work->swing_mass = ball_mass(work, work->rows.swing.mix);
    return;
  }
  work->travel_mass = mass_of(work->mobility.x.x);
  work->limited_mass = work->joint->type == MG_JOINT_WHEEL ? mass_of(work->mobility.y.y) : work->travel_mass;
  aim_motor(work);
}

static void solve_ball(sweep *s) {
  mg_joint_work *work = s->work;
  const mg_joint_settings *settings = &work->joint->settings;
  const mg_coordinate *swing = &work->rows.swing;
  if (settings->friction > 0) solve_ball_friction(s);
  if (settings->has_twist_limits) solve_range(s, settings->twist_lower, settings->twist_upper, 0);
  if (settings->cone > 0)
    solve_limit(s, (limit){&work->held.cone, vec_neg(swing->mix), settings->cone - swing->value, work->swing_mass, 0});
}

static void solve_travel(sweep *s) {
  const mg_joint *joint = s->work->joint;
  const mg_joint_settings *settings = &joint->settings;
  if (settings->stiffness > 0 || settings->damping > 0) solve_spring(s);
  if (settings->friction > 0) solve_friction(s);
  bool has_motor = settings->motor_strength > 0 || s->work->held.motor != 0;
  if (has_motor && s->work->travel_mass > 0) solve_motor(s);
  solve_range(s, settings->lower, settings->upper, joint->type == MG_JOINT_WHEEL ? 0 : s->work->held.motor);
}

mg_vec3 mg_drives_solve(mg_joint_work *work, mg_vec3 rates, mg_vec3 give, mg_correction c) {
  sweep s = {work, c, rates, give, VEC_ZERO};
  if (work->joint->type == MG_JOINT_BALL) {
    solve_ball(&s);
  } else {
    solve_travel(&s);
  }
  work->driven = vec_add(work->driven, s.change);
  return s.change;
}
