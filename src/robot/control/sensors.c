// Encoders, the gyro, and the odometry that is made of them. None of it ever reads the robot's true position.
#include "robot/control/sensors.h"

#include "robot/state/def.h"
#include "robot/state/floor.h"

// Three even draws add up to near enough a normal one, of unit deviation.
static double random_normal(mg_robot *robot) {
  double sum = 0;
  for (int i = 0; i < 3; i++) sum += random_signed(robot->def.noise.seed, &robot->sensors.draws);
  return sum;
}

// Returns the turn that it measured in this tick.
static double read_gyro(mg_robot *robot, double dt) {
  const mg_body *chassis = robot->work.chassis;
  const mg_noise_def *noise = &robot->def.noise;
  mg_sensors *sensors = &robot->sensors;
  double turn =
      wrapped(mg_floor_heading(robot, chassis->rotation) - mg_floor_heading(robot, robot->work.start_rotation));
  turn += noise->gyro_drift * dt + noise->gyro * sqrt(dt) * random_normal(robot);
  sensors->gyro += turn;
  sensors->gyro_rate = turn / dt;
  return turn;
}

static mg_vec3 along_wheel(const mg_robot *robot, int32_t drive, double travel) {
  double angle = robot_is_swerve(robot) ? robot->shafts[MG_MOTOR_STEER + drive].position : 0;
  return turned_about_z(vec(travel, 0, 0), angle);
}

void mg_sensors_end_substep(mg_robot *robot, double substep) {
  for (int32_t drive = 0; drive < robot_drive_count(robot); drive++) {
    mg_vec3 *roll = &robot->work.rolls[drive];
    *roll = vec_add(*roll, along_wheel(robot, drive, robot->shafts[drive].speed * substep));
  }
}

// Returns the move that it measured in this tick.
static mg_vec3 read_encoder(mg_robot *robot, int32_t drive) {
  mg_vec3 roll = robot->work.rolls[drive];
  double error = robot->def.noise.encoder * sqrt(vec_length(roll)) * random_normal(robot);
  robot->sensors.encoder_errors[drive] += error;
  return vec_add(roll, along_wheel(robot, drive, error));
}

void mg_sensors_update(const mg_world *world, mg_robot *robot) {
  double turn = read_gyro(robot, mg_rigid_def(world)->timestep);
  // The wheels' mean move is that of the point amid them, which a turn swings about the robot's origin.
  mg_vec3 move = vec(0, -turn * robot->def.wheel_offset, 0);
  for (int32_t drive = 0; drive < robot_drive_count(robot); drive++)
    move = vec_add_scaled(move, read_encoder(robot, drive), 1.0 / robot_drive_count(robot));
  mg_pose2 *odometry = &robot->sensors.odometry;
  move = turned_about_z(move, odometry->heading + turn / 2);
  *odometry = (mg_pose2){odometry->x + move.x, odometry->y + move.y, wrapped(odometry->heading + turn)};
}

mg_status mg_robot_reset_odometry(mg_world *world, mg_robot_id robot, const mg_pose2 *pose) {
  mg_robot *r;
  MG_TRY(mg_robot_to_edit(world, robot, &r));
  if (!mg_pose_is_valid(pose)) return MG_INVALID_ARGUMENT;
  mg_vec3 velocity = turned_about_z(vec(r->driver.vx, r->driver.vy, 0), pose->heading - r->sensors.odometry.heading);
  r->driver.vx = velocity.x, r->driver.vy = velocity.y;
  r->sensors.odometry = (mg_pose2){pose->x, pose->y, wrapped(pose->heading)};
  return MG_OK;
}
