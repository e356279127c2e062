// What a robot's members must keep to among themselves. Each one's own range is in mangonel/robot.h.
#include "robot/state/def.h"

static bool gearbox_is_consistent(const mg_gearbox_def *def) {
  return def->motor.free_current <= def->motor.stall_current / 2;
}

static bool drivetrain_is_consistent(const mg_robot_def *def) {
  bool is_swerve = def->drivetrain == MG_DRIVETRAIN_SWERVE;
  return gearbox_is_consistent(&def->drive) && def->center_drop <= def->wheel_radius &&
         (!is_swerve ||
          (def->wheels_per_side == 2 && mg_gearbox_def_is_in_range(&def->steer) && gearbox_is_consistent(&def->steer)));
}

static bool intake_is_mounted(const mg_robot_def *def) {
  mg_mount mount = def->intake.mount;
  return mount == MG_MOUNT_CHASSIS || (mount == MG_MOUNT_ARM ? def->arm.fitted : def->elevator.fitted);
}

static bool shooter_is_consistent(const mg_shooter_def *def) {
  return gearbox_is_consistent(&def->gearbox) && def->gearbox.inertia >= 1e-6;
}

static bool mechanism_is_consistent(const mg_mechanism_def *def) {
  return gearbox_is_consistent(&def->gearbox) && def->lower <= def->upper;
}

static bool lift_is_consistent(const mg_mechanism_def *def) {
  return !def->fitted || (mechanism_is_consistent(def) && def->drum_radius > 0);
}

static bool pivot_is_consistent(const mg_pivot_def *def, const mg_shooter_def *shooter) {
  return !def->fitted || (shooter->fitted && gearbox_is_consistent(&def->gearbox) && def->lower <= def->upper);
}

bool mg_robot_def_is_valid(const mg_robot_def *def) {
  mg_robot_def read = *def;
  read.arm.drum_radius = 0; // an arm has no drum, so this may hold anything
  return mg_robot_def_is_in_range(&read) && def->height - def->clearance >= 1e-3 && drivetrain_is_consistent(def) &&
         def->battery.brownout < def->battery.voltage && (!def->intake.fitted || intake_is_mounted(def)) &&
         (!def->shooter.fitted || (def->intake.fitted && shooter_is_consistent(&def->shooter))) &&
         (!def->arm.fitted || mechanism_is_consistent(&def->arm)) && lift_is_consistent(&def->elevator) &&
         lift_is_consistent(&def->climber) && pivot_is_consistent(&def->turret, &def->shooter) &&
         pivot_is_consistent(&def->hood, &def->shooter);
}

bool mg_pose_is_valid(const mg_pose2 *pose) { return vec_within(vec(pose->x, pose->y, pose->heading), MG_MAX_SIZE); }
