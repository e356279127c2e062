// Commands to motors and to the drivetrain, and the kinematics from a chassis's speeds to its wheels'.
#include "robot/control/control.h"

#include "robot/control/follower.h"
#include "robot/control/routine.h"
#include "robot/drive/ground.h"

// m/s: below this a wheel has no direction to be steered in.
#define LEAST_WHEEL_SPEED 1e-3
// A tank's trim grows at this rate, in 1/s, with the error in its turning, up to a share of what was asked
// and a margin, in rad/s, without which a slow turn could not overcome the scrub.
#define TRIM_RATE 12.0
#define TRIM_SHARE 2.0
#define TRIM_MARGIN 0.6

static void command(mg_shaft *shaft, mg_motor_mode mode, double target) {
  shaft->mode = mode;
  shaft->target = target;
}

void mg_robot_take_control(mg_robot *robot, mg_control control) {
  if (robot->control == MG_CONTROL_ROUTINE) {
    command(&robot->shafts[MG_MOTOR_SHOOTER], MG_MOTOR_VOLTAGE, 0);
    robot->hopper.shots_pending = 0;
  }
  if (control == MG_CONTROL_MOTORS && robot->control != control)
    for (int32_t i = 0; i < MG_MOTOR_SHOOTER; i++) command(&robot->shafts[i], MG_MOTOR_VOLTAGE, 0);
  mg_array_free(&robot->follower.samples);
  robot->follower = (mg_follower){0};
  robot->routine = (mg_routine){0};
  robot->driver.asked = (mg_speeds){0};
  robot->driver.field_relative = false;
  robot->control = control;
}

mg_status mg_robot_command_motor(mg_world *world, mg_robot_id robot, int32_t motor, mg_motor_mode mode, double target) {
  mg_robot *r;
  MG_TRY(mg_robot_to_edit(world, robot, &r));
  if ((uint32_t)mode > MG_MOTOR_POSITION || !(fabs(target) <= MG_MAX_SIZE)) return MG_INVALID_ARGUMENT;
  if (!mg_robot_drive_of(r, motor).def) return MG_NOT_FOUND;
  if (motor < MG_MOTOR_SHOOTER) mg_robot_take_control(r, MG_CONTROL_MOTORS);
  command(&r->shafts[motor], mode, target);
  return MG_OK;
}

mg_status mg_robot_drive(mg_world *world, mg_robot_id robot, const mg_speeds *speeds, bool field_relative) {
  mg_robot *r;
  MG_TRY(mg_robot_to_edit(world, robot, &r));
  if (!vec_within(vec(speeds->vx, speeds->vy, speeds->omega), MG_MAX_SPEED)) return MG_INVALID_ARGUMENT;
  mg_robot_take_control(r, MG_CONTROL_SPEEDS);
  r->driver.asked = *speeds;
  r->driver.field_relative = field_relative;
  return MG_OK;
}

mg_speeds mg_robot_speeds_from_floor(const mg_robot *robot, mg_speeds speeds, double heading, double dt) {
  mg_vec3 own = turned_about_z(vec(speeds.vx, speeds.vy, 0), -heading - robot->sensors.gyro_rate * dt / 2);
  return (mg_speeds){own.x, own.y, speeds.omega};
}

static mg_vec3 wheel_velocity(const mg_robot *robot, mg_speeds speeds, int32_t wheel) {
  mg_vec3 hub = mg_wheel_hub(&robot->def, wheel);
  return vec(speeds.vx - speeds.omega * hub.y, robot_is_swerve(robot) ? speeds.vy + speeds.omega * hub.x : 0, 0);
}

static mg_speeds within_reach(const mg_robot *robot, mg_speeds speeds) {
  double most = real_min(robot->def.max_speed, mg_drive_free_speed(robot->work.drives, robot->def.battery.voltage));
  double fastest = 0;
  for (int32_t wheel = 0; wheel < robot_drive_count(robot); wheel++)
    fastest = real_max(fastest, vec_length(wheel_velocity(robot, speeds, wheel)));
  double share = fastest > most ? most / fastest : 1;
  return (mg_speeds){share * speeds.vx, share * speeds.vy, share * speeds.omega};
}

static mg_speeds within_acceleration(mg_robot *robot, mg_speeds speeds, double dt) {
  mg_driver *driver = &robot->driver;
  double heading = robot->sensors.odometry.heading + robot->sensors.gyro_rate * dt / 2;
  mg_vec3 last = vec(driver->vx, driver->vy, 0), wanted = turned_about_z(vec(speeds.vx, speeds.vy, 0), heading);
  mg_vec3 next = vec_add(last, vec_limit(vec_sub(wanted, last), robot->def.max_acceleration * dt));
  driver->vx = next.x, driver->vy = next.y;
  if (isinf(robot->def.max_acceleration)) return speeds;
  next = turned_about_z(next, -heading);
  return (mg_speeds){next.x, next.y, speeds.omega};
}

// A module turns the short way, reversing if it must, and drives only as much as it points where it should.
static void steer_module(mg_shaft *drive, mg_shaft *steer, mg_vec3 velocity) {
  double speed = vec_length(velocity);
  if (speed < LEAST_WHEEL_SPEED) {
    if (steer->mode != MG_MOTOR_POSITION) command(steer, MG_MOTOR_POSITION, steer->position);
    command(drive, MG_MOTOR_VELOCITY, 0);
    return;
  }
  double error = wrapped(2 * (mg_atan2(velocity.y, velocity.x) - steer->position)) / 2;
  command(steer, MG_MOTOR_POSITION, steer->position + error);
  command(drive, MG_MOTOR_VELOCITY, turned_about_z(velocity, -steer->position).x);
}

static void turn_wheels(mg_robot *robot, mg_speeds speeds, double dt) {
  if (!robot_is_swerve(robot)) {
    double most = speeds.omega == 0 ? 0 : TRIM_SHARE * fabs(speeds.omega) + TRIM_MARGIN,
           *trim = &robot->driver.turn_trim;
    *trim = real_clamp(*trim + real_min(TRIM_RATE * dt, 0.5) * (speeds.omega - robot->sensors.gyro_rate), -most, most);
    speeds.omega += *trim;
  }
  for (int32_t wheel = 0; wheel < robot_drive_count(robot); wheel++) {
    mg_vec3 velocity = wheel_velocity(robot, speeds, wheel);
    if (robot_is_swerve(robot)) {
      steer_module(&robot->shafts[wheel], &robot->shafts[MG_MOTOR_STEER + wheel], velocity);
    } else {
      command(&robot->shafts[wheel], MG_MOTOR_VELOCITY, velocity.x);
    }
  }
}

void mg_robot_control(const mg_world *world, mg_robot *robot) {
  double dt = mg_rigid_def(world)->timestep, heading = robot->sensors.odometry.heading;
  mg_driver *driver = &robot->driver;
  mg_speeds speeds = driver->asked;
  switch (robot->control) {
  case MG_CONTROL_MOTORS: {
    // So that a limit on acceleration starts from the speed that the robot has.
    const mg_body *chassis = robot->work.chassis;
    mg_vec3 velocity = turned_about_z(quat_unrotate(chassis->rotation, chassis->velocity), heading);
    driver->vx = velocity.x, driver->vy = velocity.y;
    return;
  }
  case MG_CONTROL_SPEEDS:
    if (driver->field_relative) speeds = mg_robot_speeds_from_floor(robot, speeds, heading, dt);
    break;
  case MG_CONTROL_TRAJECTORY:
    speeds = mg_follower_steer(world, robot);
    break;
  case MG_CONTROL_ROUTINE:
    speeds = mg_routine_steer(world, robot);
    break;
  }
  if (!robot_is_swerve(robot)) speeds.vy = 0;
  turn_wheels(robot, within_acceleration(robot, within_reach(robot, speeds), dt), dt);
}
