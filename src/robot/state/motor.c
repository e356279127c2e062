// The DC motor model of WPILib's DCMotor, with a friction torque that brings it to its published free speed.
#include "robot/state/motor.h"

enum { MAX_ROUNDS = 80, ROUNDS_PER_BISECTION = 4 };
// A step of Newton's method that changes a speed by less than this share is the last.
#define TOLERANCE 1e-5

mg_drive mg_drive_of(const mg_gearbox_def *def, double reach) {
  const mg_motor_def *motor = &def->motor;
  double ratio = def->gearing / reach, resistance = MG_RATED_VOLTAGE / motor->stall_current;
  double force_per_amp = def->motor_count * ratio * motor->stall_torque / motor->stall_current;
  return (mg_drive){.def = def,
                    .ratio = ratio,
                    .resistance = resistance,
                    .volts_per_speed =
                        ratio * (MG_RATED_VOLTAGE - resistance * motor->free_current) / motor->free_speed,
                    .force_per_amp = force_per_amp,
                    .friction = force_per_amp * motor->free_current,
                    .mass = def->inertia / (reach * reach)};
}

static double friction_volts(const mg_drive *drive) { return drive->resistance * drive->def->motor.free_current; }

double mg_drive_free_speed(const mg_drive *drive, double voltage) {
  return real_max(voltage - friction_volts(drive), 0) / drive->volts_per_speed;
}

void mg_drive_begin_substep(mg_drive *drive, const mg_shaft *shaft, double substep, bool is_cut) {
  const mg_gearbox_def *def = drive->def;
  bool is_neutral = is_cut || (shaft->mode == MG_MOTOR_VOLTAGE && shaft->target == 0);
  drive->start_speed = shaft->speed;
  drive->is_open = is_neutral && def->neutral == MG_NEUTRAL_COAST;
  drive->offset = drive->gain = 0;
  if (is_neutral) return;
  switch (shaft->mode) {
  case MG_MOTOR_VOLTAGE:
    drive->offset = shaft->target;
    break;
  case MG_MOTOR_VELOCITY:
    drive->gain = def->velocity_gain;
    drive->offset = (drive->volts_per_speed + drive->gain) * shaft->target +
                    friction_volts(drive) * ((shaft->target > 0) - (shaft->target < 0));
    break;
  case MG_MOTOR_POSITION:
    drive->gain = def->velocity_gain + def->position_gain * substep;
    drive->offset = def->position_gain * (shaft->target - shaft->position);
    break;
  }
}

mg_draw mg_drive_draw(const mg_drive *drive, double speed, double bus) {
  if (drive->is_open) return (mg_draw){0};
  double emf = drive->volts_per_speed * speed, resistance = drive->resistance;
  double asked = drive->offset - drive->gain * speed, voltage = real_clamp(asked, -bus, bus);
  bool is_saturated = voltage != asked;
  mg_draw draw = {voltage, (voltage - emf) / resistance,
                  -(drive->volts_per_speed + (is_saturated ? 0 : drive->gain)) / resistance, is_saturated};
  double sign = draw.current < 0 ? -1 : 1, most_power = drive->def->supply_limit * bus;
  if (draw.current * voltage > most_power) {
    // The root of I (I R + emf) = most_power.
    double root = sqrt(emf * emf + 4 * resistance * most_power);
    draw.current = (sign * root - emf) / (2 * resistance);
    draw.slope = -drive->volts_per_speed * fabs(draw.current) / root;
    draw.is_saturated = false;
  }
  if (fabs(draw.current) > drive->def->stator_limit) draw = (mg_draw){.current = sign * drive->def->stator_limit};
  draw.voltage = real_clamp(draw.current * resistance + emf, -bus, bus);
  return draw;
}

typedef struct balance {
  const mg_drive *drive;
  double bus, substep;
  mg_shaft_load_at *load;
  const void *context;
} balance;

// What is left of the motors' impulse, before friction. It falls as the speed rises.
static mg_shaft_load surplus_at(const balance *b, double speed) {
  const mg_drive *drive = b->drive;
  mg_draw draw = mg_drive_draw(drive, speed, b->bus);
  mg_shaft_load load = b->load ? b->load(b->context, speed) : (mg_shaft_load){0};
  double impulse_per_amp = drive->force_per_amp * b->substep;
  return (mg_shaft_load){impulse_per_amp * draw.current - drive->mass * (speed - drive->start_speed) - load.impulse,
                         impulse_per_amp * draw.slope - drive->mass - load.slope};
}

// One step of Newton's method from a pace in the direction of `sign`, or -1 where the surplus is level. `excess` is
// what is left of the surplus after friction.
static double improved(const balance *b, double sign, double pace, double *excess) {
  mg_shaft_load surplus = surplus_at(b, sign * pace);
  *excess = sign * surplus.impulse - b->drive->friction * b->substep;
  return surplus.slope < 0 ? pace - *excess / surplus.slope : -1;
}

// Newton's method, kept within a bracket: limits and slipping wheels leave the surplus with kinks and level stretches.
// The shaft must turn the way of `sign`.
static double find_speed(const balance *b, double sign, double pace) {
  double low = 0, high = MG_MAX_SPEED;
  for (int round = 1; round <= MAX_ROUNDS && high - low > TOLERANCE * TOLERANCE; round++) {
    double excess, next = improved(b, sign, pace, &excess);
    if (excess == 0) break;
    if (fabs(next - pace) <= TOLERANCE * pace) return next;
    *(excess > 0 ? &low : &high) = pace;
    bool is_in_bracket = next > low && next < high && round % ROUNDS_PER_BISECTION != 0;
    pace = is_in_bracket ? next : real_min((low + high) / 2, 2 * low + 1);
  }
  return pace;
}

double mg_drive_solve(const mg_drive *drive, double guess, double bus, double substep, mg_shaft_load_at *load,
                      const void *context) {
  balance b = {drive, bus, substep, load, context};
  double sign = guess < 0 ? -1 : 1, pace = fabs(guess), excess;
  if (pace > 0) {
    // In all but the first sweeps, the guess is all but right.
    double next = improved(&b, sign, pace, &excess);
    if (fabs(next - pace) <= TOLERANCE * pace) return sign * next;
    if (excess > 0) return sign * find_speed(&b, sign, real_clamp(next, pace, 2 * pace + 1));
    pace = real_max(next, 0);
  }
  double at_rest = surplus_at(&b, 0).impulse;
  if (fabs(at_rest) <= drive->friction * substep) return 0;
  if (at_rest * sign < 0) sign = -sign, pace = 0;
  return sign * find_speed(&b, sign, pace);
}
