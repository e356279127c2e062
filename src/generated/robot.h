// Generated from robot.h by `make abi`. Do not edit.
// clang-format off
#ifndef MG_GENERATED_ROBOT_H
#define MG_GENERATED_ROBOT_H

#include <float.h>

#include "base/trig.h"
#include "base/vec.h"
#include "mangonel/robot.h"

enum {
  MG_NEUTRAL_COUNT = 2,
  MG_MOUNT_COUNT = 3,
  MG_DRIVETRAIN_COUNT = 2,
  MG_CONTROL_COUNT = 4,
  MG_MOTOR_MODE_COUNT = 3,
  MG_FOLLOW_FLAG_ALL = 3,
};

static inline bool mg_motor_def_is_in_range(const mg_motor_def *def) {
  return real_within(def->stall_torque, 1e-4, 1e6) &&
         real_within(def->stall_current, 1e-2, 1e6) &&
         real_within(def->free_current, 0, 1e6) &&
         real_within(def->free_speed, 0.1, 1e5);
}

static inline bool mg_gearbox_def_is_in_range(const mg_gearbox_def *def) {
  return mg_motor_def_is_in_range(&def->motor) &&
         real_within(def->gearing, 1e-2, 1e4) &&
         real_within(def->stator_limit, 1e-3, HUGE_VAL) &&
         real_within(def->supply_limit, 1e-3, HUGE_VAL) &&
         real_within(def->position_gain, 0, 1e6) &&
         real_within(def->velocity_gain, 0, 1e6) &&
         real_within(def->inertia, 0, 1e6) &&
         real_within(def->motor_count, 1, 16) &&
         (uint32_t)def->neutral < MG_NEUTRAL_COUNT;
}

static inline bool mg_battery_def_is_in_range(const mg_battery_def *def) {
  return real_within(def->voltage, 1, 1000) &&
         real_within(def->resistance, 0, 100) &&
         real_within(def->brownout, 0, 1000);
}

static inline bool mg_noise_def_is_in_range(const mg_noise_def *def) {
  return real_within(def->encoder, 0, 1) &&
         real_within(def->gyro, 0, 1) &&
         real_within(def->gyro_drift, -1, 1) &&
         real_within(def->seed, 0, UINT32_MAX);
}

static inline bool mg_intake_def_is_in_range(const mg_intake_def *def) {
  if (!def->fitted) return true;
  return vec_between(def->position, -100, 100) &&
         vec_between(def->half_extents, 1e-3, 100) &&
         real_within(def->interval, 0, 3600) &&
         real_within(def->capacity, 1, MG_MAX_CAPACITY) &&
         (uint32_t)def->mount < MG_MOUNT_COUNT;
}

static inline bool mg_shooter_def_is_in_range(const mg_shooter_def *def) {
  if (!def->fitted) return true;
  return mg_gearbox_def_is_in_range(&def->gearbox) &&
         vec_between(def->position, -100, 100) &&
         real_within(def->pitch, -MG_PI / 2, MG_PI / 2) &&
         real_within(def->yaw, -2 * MG_PI, 2 * MG_PI) &&
         real_within(def->wheel_radius, 1e-3, 100) &&
         real_within(def->efficiency, 0.01, 1) &&
         real_within(def->backspin, -2, 2) &&
         real_within(def->interval, 0, 3600);
}

static inline bool mg_mechanism_def_is_in_range(const mg_mechanism_def *def) {
  if (!def->fitted) return true;
  return mg_gearbox_def_is_in_range(&def->gearbox) &&
         vec_between(def->position, -100, 100) &&
         real_within(def->mass, 1e-3, 1e6) &&
         real_within(def->size, 0.01, 100) &&
         real_within(def->lower, -100, 100) &&
         real_within(def->upper, -100, 100) &&
         (def->drum_radius == 0 || real_within(def->drum_radius, 1e-3, 100));
}

static inline bool mg_pivot_def_is_in_range(const mg_pivot_def *def) {
  if (!def->fitted) return true;
  return mg_gearbox_def_is_in_range(&def->gearbox) &&
         real_within(def->lower, -100, 100) &&
         real_within(def->upper, -100, 100);
}

static inline bool mg_robot_def_is_in_range(const mg_robot_def *def) {
  return mg_gearbox_def_is_in_range(&def->drive) &&
         real_within(def->mass, 1e-3, 1e6) &&
         real_within(def->yaw_inertia, 1e-6, 1e9) &&
         vec_between(def->center_of_mass, -100, 100) &&
         real_within(def->length, 1e-3, 100) &&
         real_within(def->width, 1e-3, 100) &&
         real_within(def->height, 1e-3, 100) &&
         real_within(def->clearance, 1e-3, 100) &&
         real_within(def->bumper_offset, -100, 100) &&
         real_within(def->bumper_friction, 0, 100) &&
         real_within(def->wheelbase, 1e-3, 100) &&
         real_within(def->track, 1e-3, 100) &&
         real_within(def->wheel_offset, -100, 100) &&
         real_within(def->wheel_radius, 1e-3, 100) &&
         real_within(def->center_drop, 0, 100) &&
         real_within(def->friction, 0, 100) &&
         real_within(def->max_speed, 1e-3, HUGE_VAL) &&
         real_within(def->max_acceleration, 1e-3, HUGE_VAL) &&
         mg_battery_def_is_in_range(&def->battery) &&
         mg_noise_def_is_in_range(&def->noise) &&
         mg_intake_def_is_in_range(&def->intake) &&
         mg_shooter_def_is_in_range(&def->shooter) &&
         mg_mechanism_def_is_in_range(&def->arm) &&
         mg_mechanism_def_is_in_range(&def->elevator) &&
         (uint32_t)def->drivetrain < MG_DRIVETRAIN_COUNT &&
         real_within(def->wheels_per_side, 2, 4) &&
         (def->slip_angle == 0 || real_within(def->slip_angle, 0, 1)) &&
         mg_mechanism_def_is_in_range(&def->climber) &&
         mg_pivot_def_is_in_range(&def->turret) &&
         mg_pivot_def_is_in_range(&def->hood);
}

#define MG_ROBOT_DEF_FIELDS(prefix, holder) \
  MG_FLAGGED(0, prefix "drive.stallTorque", holder.drive.motor.stall_torque, 0, 1e6), \
  MG_FLAGGED(0, prefix "drive.stallCurrent", holder.drive.motor.stall_current, 0, 1e6), \
  MG_FLAGGED(0, prefix "drive.freeCurrent", holder.drive.motor.free_current, 0, 1e6), \
  MG_FLAGGED(0, prefix "drive.freeSpeed", holder.drive.motor.free_speed, 0, 1e5), \
  MG_FLAGGED(0, prefix "drive.gearing", holder.drive.gearing, 0, 1e4), \
  MG_FLAGGED(0, prefix "drive.statorLimit", holder.drive.stator_limit, 0, HUGE_VAL), \
  MG_FLAGGED(0, prefix "drive.supplyLimit", holder.drive.supply_limit, 0, HUGE_VAL), \
  MG_FLAGGED(0, prefix "drive.positionGain", holder.drive.position_gain, 0, 1e6), \
  MG_FLAGGED(0, prefix "drive.velocityGain", holder.drive.velocity_gain, 0, 1e6), \
  MG_FLAGGED(0, prefix "drive.inertia", holder.drive.inertia, 0, 1e6), \
  MG_FLAGGED(0, prefix "drive.motorCount", holder.drive.motor_count, 0, 16), \
  MG_FLAGGED(0, prefix "drive.neutral", holder.drive.neutral, 0, MG_NEUTRAL_COUNT - 1), \
  MG_FLAGGED(0, prefix "steer.stallTorque", holder.steer.motor.stall_torque, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "steer.stallCurrent", holder.steer.motor.stall_current, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "steer.freeCurrent", holder.steer.motor.free_current, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "steer.freeSpeed", holder.steer.motor.free_speed, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "steer.gearing", holder.steer.gearing, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "steer.statorLimit", holder.steer.stator_limit, MG_ANY_REAL), \
  MG_FLAGGED(0, prefix "steer.supplyLimit", holder.steer.supply_limit, MG_ANY_REAL), \
  MG_FLAGGED(0, prefix "steer.positionGain", holder.steer.position_gain, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "steer.velocityGain", holder.steer.velocity_gain, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "steer.inertia", holder.steer.inertia, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "steer.motorCount", holder.steer.motor_count, INT32_MIN, INT32_MAX), \
  MG_FLAGGED(0, prefix "steer.neutral", holder.steer.neutral, MG_COUNT), \
  MG_FLAGGED(0, prefix "mass", holder.mass, 0, 1e6), \
  MG_FLAGGED(0, prefix "yawInertia", holder.yaw_inertia, 0, 1e9), \
  MG_FLAGGED(0, prefix "centerOfMass", holder.center_of_mass, -100, 100), \
  MG_FLAGGED(0, prefix "length", holder.length, 0, 100), \
  MG_FLAGGED(0, prefix "width", holder.width, 0, 100), \
  MG_FLAGGED(0, prefix "height", holder.height, 0, 100), \
  MG_FLAGGED(0, prefix "clearance", holder.clearance, 0, 100), \
  MG_FLAGGED(0, prefix "bumperOffset", holder.bumper_offset, -100, 100), \
  MG_FLAGGED(0, prefix "bumperFriction", holder.bumper_friction, 0, 100), \
  MG_FLAGGED(0, prefix "wheelbase", holder.wheelbase, 0, 100), \
  MG_FLAGGED(0, prefix "track", holder.track, 0, 100), \
  MG_FLAGGED(0, prefix "wheelOffset", holder.wheel_offset, -100, 100), \
  MG_FLAGGED(0, prefix "wheelRadius", holder.wheel_radius, 0, 100), \
  MG_FLAGGED(0, prefix "centerDrop", holder.center_drop, 0, 100), \
  MG_FLAGGED(0, prefix "friction", holder.friction, 0, 100), \
  MG_FLAGGED(0, prefix "maxSpeed", holder.max_speed, 0, HUGE_VAL), \
  MG_FLAGGED(0, prefix "maxAcceleration", holder.max_acceleration, 0, HUGE_VAL), \
  MG_FLAGGED(0, prefix "battery.voltage", holder.battery.voltage, 0, 1000), \
  MG_FLAGGED(0, prefix "battery.resistance", holder.battery.resistance, 0, 100), \
  MG_FLAGGED(0, prefix "battery.brownout", holder.battery.brownout, 0, 1000), \
  MG_FLAGGED(0, prefix "noise.encoder", holder.noise.encoder, 0, 1), \
  MG_FLAGGED(0, prefix "noise.gyro", holder.noise.gyro, 0, 1), \
  MG_FLAGGED(0, prefix "noise.gyroDrift", holder.noise.gyro_drift, -1, 1), \
  MG_FLAGGED(0, prefix "noise.seed", holder.noise.seed, 0, UINT32_MAX), \
  MG_FLAGGED(0, prefix "intake.position", holder.intake.position, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "intake.halfExtents", holder.intake.half_extents, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "intake.interval", holder.intake.interval, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "intake.capacity", holder.intake.capacity, INT32_MIN, INT32_MAX), \
  MG_FLAGGED(0, prefix "intake.mount", holder.intake.mount, MG_COUNT), \
  MG_FLAGGED(0, prefix "intake.fitted", holder.intake.fitted, MG_FLAG), \
  MG_FLAGGED(0, prefix "shooter.stallTorque", holder.shooter.gearbox.motor.stall_torque, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.stallCurrent", holder.shooter.gearbox.motor.stall_current, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.freeCurrent", holder.shooter.gearbox.motor.free_current, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.freeSpeed", holder.shooter.gearbox.motor.free_speed, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.gearing", holder.shooter.gearbox.gearing, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.statorLimit", holder.shooter.gearbox.stator_limit, MG_ANY_REAL), \
  MG_FLAGGED(0, prefix "shooter.supplyLimit", holder.shooter.gearbox.supply_limit, MG_ANY_REAL), \
  MG_FLAGGED(0, prefix "shooter.positionGain", holder.shooter.gearbox.position_gain, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.velocityGain", holder.shooter.gearbox.velocity_gain, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.inertia", holder.shooter.gearbox.inertia, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.motorCount", holder.shooter.gearbox.motor_count, INT32_MIN, INT32_MAX), \
  MG_FLAGGED(0, prefix "shooter.neutral", holder.shooter.gearbox.neutral, MG_COUNT), \
  MG_FLAGGED(0, prefix "shooter.position", holder.shooter.position, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.pitch", holder.shooter.pitch, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.yaw", holder.shooter.yaw, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.wheelRadius", holder.shooter.wheel_radius, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.efficiency", holder.shooter.efficiency, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.backspin", holder.shooter.backspin, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.interval", holder.shooter.interval, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "shooter.fitted", holder.shooter.fitted, MG_FLAG), \
  MG_FLAGGED(0, prefix "arm.stallTorque", holder.arm.gearbox.motor.stall_torque, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "arm.stallCurrent", holder.arm.gearbox.motor.stall_current, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "arm.freeCurrent", holder.arm.gearbox.motor.free_current, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "arm.freeSpeed", holder.arm.gearbox.motor.free_speed, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "arm.gearing", holder.arm.gearbox.gearing, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "arm.statorLimit", holder.arm.gearbox.stator_limit, MG_ANY_REAL), \
  MG_FLAGGED(0, prefix "arm.supplyLimit", holder.arm.gearbox.supply_limit, MG_ANY_REAL), \
  MG_FLAGGED(0, prefix "arm.positionGain", holder.arm.gearbox.position_gain, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "arm.velocityGain", holder.arm.gearbox.velocity_gain, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "arm.inertia", holder.arm.gearbox.inertia, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "arm.motorCount", holder.arm.gearbox.motor_count, INT32_MIN, INT32_MAX), \
  MG_FLAGGED(0, prefix "arm.neutral", holder.arm.gearbox.neutral, MG_COUNT), \
  MG_FLAGGED(0, prefix "arm.position", holder.arm.position, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "arm.mass", holder.arm.mass, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "arm.size", holder.arm.size, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "arm.lower", holder.arm.lower, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "arm.upper", holder.arm.upper, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "arm.drumRadius", holder.arm.drum_radius, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "arm.fitted", holder.arm.fitted, MG_FLAG), \
  MG_FLAGGED(0, prefix "elevator.stallTorque", holder.elevator.gearbox.motor.stall_torque, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "elevator.stallCurrent", holder.elevator.gearbox.motor.stall_current, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "elevator.freeCurrent", holder.elevator.gearbox.motor.free_current, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "elevator.freeSpeed", holder.elevator.gearbox.motor.free_speed, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "elevator.gearing", holder.elevator.gearbox.gearing, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "elevator.statorLimit", holder.elevator.gearbox.stator_limit, MG_ANY_REAL), \
  MG_FLAGGED(0, prefix "elevator.supplyLimit", holder.elevator.gearbox.supply_limit, MG_ANY_REAL), \
  MG_FLAGGED(0, prefix "elevator.positionGain", holder.elevator.gearbox.position_gain, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "elevator.velocityGain", holder.elevator.gearbox.velocity_gain, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "elevator.inertia", holder.elevator.gearbox.inertia, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "elevator.motorCount", holder.elevator.gearbox.motor_count, INT32_MIN, INT32_MAX), \
  MG_FLAGGED(0, prefix "elevator.neutral", holder.elevator.gearbox.neutral, MG_COUNT), \
  MG_FLAGGED(0, prefix "elevator.position", holder.elevator.position, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "elevator.mass", holder.elevator.mass, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "elevator.size", holder.elevator.size, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "elevator.lower", holder.elevator.lower, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "elevator.upper", holder.elevator.upper, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "elevator.drumRadius", holder.elevator.drum_radius, -DBL_MAX, DBL_MAX), \
  MG_FLAGGED(0, prefix "elevator.fitted", holder.elevator.fitted, MG_FLAG), \
  MG_FLAGGED(0, prefix "drivetrain", holder.drivetrain, 0, MG_DRIVETRAIN_COUNT - 1), \
  MG_FLAGGED(0, prefix "wheelsPerSide", holder.wheels_per_side, 0, 4), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "slipAngle", holder.slip_angle, 0, 1, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.stallTorque", holder.climber.gearbox.motor.stall_torque, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.stallCurrent", holder.climber.gearbox.motor.stall_current, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.freeCurrent", holder.climber.gearbox.motor.free_current, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.freeSpeed", holder.climber.gearbox.motor.free_speed, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.gearing", holder.climber.gearbox.gearing, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.statorLimit", holder.climber.gearbox.stator_limit, MG_ANY_REAL, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.supplyLimit", holder.climber.gearbox.supply_limit, MG_ANY_REAL, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.positionGain", holder.climber.gearbox.position_gain, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.velocityGain", holder.climber.gearbox.velocity_gain, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.inertia", holder.climber.gearbox.inertia, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.motorCount", holder.climber.gearbox.motor_count, INT32_MIN, INT32_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.neutral", holder.climber.gearbox.neutral, MG_COUNT, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.position", holder.climber.position, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.mass", holder.climber.mass, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.size", holder.climber.size, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.lower", holder.climber.lower, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.upper", holder.climber.upper, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.drumRadius", holder.climber.drum_radius, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "climber.fitted", holder.climber.fitted, MG_FLAG, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.stallTorque", holder.turret.gearbox.motor.stall_torque, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.stallCurrent", holder.turret.gearbox.motor.stall_current, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.freeCurrent", holder.turret.gearbox.motor.free_current, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.freeSpeed", holder.turret.gearbox.motor.free_speed, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.gearing", holder.turret.gearbox.gearing, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.statorLimit", holder.turret.gearbox.stator_limit, MG_ANY_REAL, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.supplyLimit", holder.turret.gearbox.supply_limit, MG_ANY_REAL, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.positionGain", holder.turret.gearbox.position_gain, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.velocityGain", holder.turret.gearbox.velocity_gain, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.inertia", holder.turret.gearbox.inertia, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.motorCount", holder.turret.gearbox.motor_count, INT32_MIN, INT32_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.neutral", holder.turret.gearbox.neutral, MG_COUNT, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.lower", holder.turret.lower, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.upper", holder.turret.upper, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "turret.fitted", holder.turret.fitted, MG_FLAG, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.stallTorque", holder.hood.gearbox.motor.stall_torque, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.stallCurrent", holder.hood.gearbox.motor.stall_current, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.freeCurrent", holder.hood.gearbox.motor.free_current, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.freeSpeed", holder.hood.gearbox.motor.free_speed, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.gearing", holder.hood.gearbox.gearing, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.statorLimit", holder.hood.gearbox.stator_limit, MG_ANY_REAL, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.supplyLimit", holder.hood.gearbox.supply_limit, MG_ANY_REAL, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.positionGain", holder.hood.gearbox.position_gain, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.velocityGain", holder.hood.gearbox.velocity_gain, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.inertia", holder.hood.gearbox.inertia, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.motorCount", holder.hood.gearbox.motor_count, INT32_MIN, INT32_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.neutral", holder.hood.gearbox.neutral, MG_COUNT, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.lower", holder.hood.lower, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.upper", holder.hood.upper, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hood.fitted", holder.hood.fitted, MG_FLAG, 0)

static inline mg_routine_def mg_routine_def_defaults(void) {
  return (mg_routine_def){
      .speed = 3,
      .patience = 6,
  };
}

static inline bool mg_routine_def_is_in_range(const mg_routine_def *def) {
  return vec_between(def->target, -MG_MAX_SIZE, MG_MAX_SIZE) &&
         vec_between(def->low, -MG_MAX_SIZE, MG_MAX_SIZE) &&
         vec_between(def->high, -MG_MAX_SIZE, MG_MAX_SIZE) &&
         real_within(def->speed, 1e-3, 100) &&
         real_within(def->patience, 0, 3600);
}

#define MG_ROUTINE_DEF_FIELDS(prefix, holder) \
  MG_FLAGGED(0, prefix "target", holder.target, -MG_MAX_SIZE, MG_MAX_SIZE), \
  MG_FLAGGED(0, prefix "low", holder.low, -MG_MAX_SIZE, MG_MAX_SIZE), \
  MG_FLAGGED(0, prefix "high", holder.high, -MG_MAX_SIZE, MG_MAX_SIZE), \
  MG_FLAGGED(0, prefix "speed", holder.speed, 0, 100), \
  MG_FLAGGED(0, prefix "patience", holder.patience, 0, 3600)

static inline bool mg_goal_def_is_in_range(const mg_goal_def *def) {
  return vec_between(def->low, -MG_MAX_SIZE, MG_MAX_SIZE) &&
         vec_between(def->high, -MG_MAX_SIZE, MG_MAX_SIZE) &&
         vec_between(def->store_low, -MG_MAX_SIZE, MG_MAX_SIZE) &&
         vec_between(def->store_high, -MG_MAX_SIZE, MG_MAX_SIZE) &&
         vec_between(def->exit, -MG_MAX_SIZE, MG_MAX_SIZE) &&
         vec_between(def->exit_spread, 0, MG_MAX_SIZE) &&
         vec_between(def->exit_velocity, -MG_MAX_SPEED, MG_MAX_SPEED) &&
         real_within(def->delay, 0, HUGE_VAL) &&
         real_within(def->interval, 0, 3600);
}

#define MG_GOAL_DEF_FIELDS(prefix, holder) \
  MG_FLAGGED(0, prefix "low", holder.low, -MG_MAX_SIZE, MG_MAX_SIZE), \
  MG_FLAGGED(0, prefix "high", holder.high, -MG_MAX_SIZE, MG_MAX_SIZE), \
  MG_FLAGGED(0, prefix "storeLow", holder.store_low, -MG_MAX_SIZE, MG_MAX_SIZE), \
  MG_FLAGGED(0, prefix "storeHigh", holder.store_high, -MG_MAX_SIZE, MG_MAX_SIZE), \
  MG_FLAGGED(0, prefix "exit", holder.exit, -MG_MAX_SIZE, MG_MAX_SIZE), \
  MG_FLAGGED(0, prefix "exitSpread", holder.exit_spread, 0, MG_MAX_SIZE), \
  MG_FLAGGED(0, prefix "exitVelocity", holder.exit_velocity, -MG_MAX_SPEED, MG_MAX_SPEED), \
  MG_FLAGGED(0, prefix "delay", holder.delay, 0, HUGE_VAL), \
  MG_FLAGGED(0, prefix "interval", holder.interval, 0, 3600), \
  MG_FLAGGED(0, prefix "inverted", holder.inverted, MG_FLAG)

#endif
