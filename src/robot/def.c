// What a robot's definition must keep within.
#include "robot/robot.h"

#define MOST_LENGTH 100.0

static bool is_length(double x) { return real_within(x, 1e-3, MOST_LENGTH); }
static bool is_offset(double x) { return fabs(x) <= MOST_LENGTH; }
static bool is_limit(double x) { return x >= 1e-3; }
static bool is_mass(double x) { return real_within(x, 1e-3, 1e6); }
static bool is_interval(double x) { return real_within(x, 0, 3600); }

static bool gearbox_is_valid(const mg_gearbox_def *def) {
  const mg_motor_def *motor = &def->motor;
  return real_within(motor->stall_torque, 1e-4, 1e6) && real_within(motor->stall_current, 1e-2, 1e6) &&
         real_within(motor->free_current, 0, motor->stall_current / 2) && real_within(motor->free_speed, 0.1, 1e5) &&
         real_within(def->gearing, 1e-2, 1e4) && is_limit(def->stator_limit) && is_limit(def->supply_limit) &&
         real_within(def->position_gain, 0, 1e6) && real_within(def->velocity_gain, 0, 1e6) &&
         real_within(def->inertia, 0, 1e6) && real_within(def->motor_count, 1, 16) &&
         (uint32_t)def->neutral <= MG_NEUTRAL_COAST;
}

static bool chassis_is_valid(const mg_robot_def *def) {
  return is_mass(def->mass) && real_within(def->yaw_inertia, 1e-6, 1e9) &&
         vec_within(def->center_of_mass, MOST_LENGTH) && is_length(def->length) && is_length(def->width) &&
         is_length(def->height) && is_length(def->clearance) && is_length(def->height - def->clearance) &&
         is_offset(def->bumper_offset) && real_within(def->bumper_friction, 0, 100);
}

static bool drivetrain_is_valid(const mg_robot_def *def) {
  bool has_wheels = def->drivetrain == MG_DRIVETRAIN_SWERVE
                        ? def->wheels_per_side == 2
                        : def->drivetrain == MG_DRIVETRAIN_TANK && real_within(def->wheels_per_side, 2, 4);
  return has_wheels && gearbox_is_valid(&def->drive) &&
         (def->drivetrain == MG_DRIVETRAIN_TANK || gearbox_is_valid(&def->steer)) && is_length(def->wheelbase) &&
         is_length(def->track) && is_offset(def->wheel_offset) && is_length(def->wheel_radius) &&
         real_within(def->center_drop, 0, def->wheel_radius) && real_within(def->friction, 0, 100) &&
         is_limit(def->max_speed) && is_limit(def->max_acceleration);
}

static bool battery_is_valid(const mg_battery_def *def) {
  return real_within(def->voltage, 1, 1000) && real_within(def->resistance, 0, 100) && def->brownout >= 0 &&
         def->brownout < def->voltage;
}

static bool noise_is_valid(const mg_noise_def *def) {
  return real_within(def->encoder, 0, 1) && real_within(def->gyro, 0, 1) && fabs(def->gyro_drift) <= 1;
}

static bool intake_is_valid(const mg_robot_def *robot) {
  const mg_intake_def *def = &robot->intake;
  bool has_mount = def->mount == MG_MOUNT_CHASSIS || (def->mount == MG_MOUNT_ARM && robot->arm.fitted) ||
                   (def->mount == MG_MOUNT_ELEVATOR && robot->elevator.fitted);
  return has_mount && vec_within(def->position, MOST_LENGTH) && is_length(def->half_extents.x) &&
         is_length(def->half_extents.y) && is_length(def->half_extents.z) && is_interval(def->interval) &&
         real_within(def->capacity, 1, MG_MAX_CAPACITY);
}

static bool shooter_is_valid(const mg_shooter_def *def) {
  return gearbox_is_valid(&def->gearbox) && def->gearbox.inertia >= 1e-6 && vec_within(def->position, MOST_LENGTH) &&
         fabs(def->pitch) <= MG_PI / 2 && fabs(def->yaw) <= 2 * MG_PI && is_length(def->wheel_radius) &&
         real_within(def->efficiency, 0.01, 1) && fabs(def->backspin) <= 2 && is_interval(def->interval);
}

static bool mechanism_is_valid(const mg_mechanism_def *def) {
  return gearbox_is_valid(&def->gearbox) && vec_within(def->position, MOST_LENGTH) && is_mass(def->mass) &&
         real_within(def->size, 0.01, MOST_LENGTH) && is_offset(def->lower) && is_offset(def->upper) &&
         def->lower <= def->upper;
}

bool mg_robot_def_is_valid(const mg_robot_def *def) {
  return chassis_is_valid(def) && drivetrain_is_valid(def) && battery_is_valid(&def->battery) &&
         noise_is_valid(&def->noise) && (!def->intake.fitted || intake_is_valid(def)) &&
         (!def->shooter.fitted || (def->intake.fitted && shooter_is_valid(&def->shooter))) &&
         (!def->arm.fitted || mechanism_is_valid(&def->arm)) &&
         (!def->elevator.fitted || (mechanism_is_valid(&def->elevator) && is_length(def->elevator.drum_radius)));
}

bool mg_pose_is_valid(const mg_pose2 *pose) { return vec_within(vec(pose->x, pose->y, pose->heading), MG_MAX_SIZE); }
