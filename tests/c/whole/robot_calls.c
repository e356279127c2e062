#include "base/status.h"
#include "robot/samples.h"
#include "whole/subject.h"

static mg_status random_robot(subject *it, uint64_t *seed, mg_robot_id *robot) {
  mg_id_list robots;
  MG_TRY(mg_world_get_robots(it->world, &robots));
  *robot = random_id(robots, seed);
  return MG_OK;
}

static mg_floor_spot random_spot(uint64_t *seed) {
  mg_vec3 v = random_vec(seed, -3, 3);
  return (mg_floor_spot){.pose = {v.x, v.y - 6, v.z}};
}

static mg_status add_or_remove_robot(subject *it, uint64_t *seed) {
  mg_robot_def def = robot_with_every_part();
  mg_floor_spot spot = random_spot(seed);
  mg_robot_id robot;
  MG_TRY(random_robot(it, seed, &robot));
  if (test_below(seed, 2)) return mg_world_remove_robot(it->world, robot);
  if (test_below(seed, 2)) def.drivetrain = MG_DRIVETRAIN_TANK, def.wheels_per_side = 2 + test_below(seed, 3);
  def.intake.mount = (mg_mount)test_below(seed, 3);
  def.noise = (mg_noise_def){0.01, 0.01, 0.001, 5};
  return mg_world_add_robot(it->world, &def, &spot, &robot);
}

static mg_status rebuild_robot(subject *it, uint64_t *seed) {
  mg_robot_id robot;
  mg_robot_def def;
  MG_TRY(random_robot(it, seed, &robot));
  MG_TRY(mg_robot_get_def(it->world, robot, &def));
  def.mass = test_uniform(seed, 20, 70);
  def.length = test_uniform(seed, 0.7, 1);
  def.battery.resistance = test_uniform(seed, 0.01, 0.1);
  return mg_robot_configure(it->world, robot, &def);
}

static mg_status drive(subject *it, uint64_t *seed) {
  mg_robot_id robot;
  MG_TRY(random_robot(it, seed, &robot));
  mg_floor_spot spot = random_spot(seed);
  mg_vec3 v = random_vec(seed, -3, 3);
  const mg_sample path[] = {{.pose = spot.pose}, {.time = 1, .pose = {0, -8, 0}}};
  const mg_vec3 route[] = {{0, -0.5, 8}, {v.x, -0.5, 5}};
  const mg_routine_def routine = {{-3, 0.5, 8}, {-5, -1, 0}, {5, 1, 11}, 2, 0.2};
  int32_t choice = test_below(seed, 3 * MG_MOTOR_COUNT);
  switch (test_below(seed, 6)) {
  case 0:
    return mg_robot_place(it->world, robot, &spot);
  case 1:
    return mg_robot_reset_odometry(it->world, robot, &spot.pose);
  case 2:
    return mg_robot_command_motor(it->world, robot, choice / 3, (mg_motor_mode)(choice % 3), v.x);
  case 3:
    return mg_robot_drive(it->world, robot, &(mg_speeds){v.x, v.y, v.z}, choice % 2);
  case 4:
    return mg_robot_follow(it->world, robot, path, COUNT_OF(path), (uint32_t)choice % 4);
  default:
    return mg_robot_play(it->world, robot, &routine, route, COUNT_OF(route));
  }
}

static mg_status handle_pieces(subject *it, uint64_t *seed) {
  mg_robot_id robot;
  MG_TRY(random_robot(it, seed, &robot));
  mg_vec3 v = random_vec(seed, 0, 5);
  mg_goal_def goal = {.high = v, .exit = {v.x, 3, v.z}, .exit_spread = {1, 0, 1}, .delay = v.y};
  int32_t count = test_below(seed, 3);
  switch (test_below(seed, 8)) {
  case 0:
    return mg_robot_run_intake(it->world, robot, count);
  case 1:
    return mg_robot_preload(it->world, robot, count);
  case 2:
    return mg_robot_release(it->world, robot);
  case 3:
    return mg_robot_shoot(it->world, robot, count);
  case 4:
    return count ? mg_goal_feed(it->world, count - 1, count) : mg_world_add_goal(it->world, &goal, &count);
  default:
    return mg_world_add_piece(it->world, random_body(it->world, seed), count == 0 ? 0 : -1);
  }
}

static mg_status read_robot(subject *it, uint64_t *seed) {
  mg_robot_id robot;
  MG_TRY(random_robot(it, seed, &robot));
  mg_vec3 target = random_vec(seed, 0, 5);
  int32_t index = test_below(seed, MG_MOTOR_COUNT);
  switch (test_below(seed, 7)) {
  case 0:
    return mg_robot_get_state(it->world, robot, &(mg_robot_state){0});
  case 1:
    return mg_robot_get_wheel(it->world, robot, index, &(mg_wheel_state){0});
  case 2:
    return mg_robot_get_motor(it->world, robot, index, &(mg_motor_state){0});
  case 3:
    return mg_robot_get_tracking(it->world, robot, &(mg_tracking){0});
  case 4:
    return mg_world_get_pieces(it->world, &(mg_piece_list){0});
  case 5:
    return mg_robot_predict_shot(it->world, robot, index, &(mg_point_list){0});
  default:
    return mg_robot_aim(it->world, robot, &target, &(mg_aim){0});
  }
}

static const call CALLS[] = {
    CALL(add_or_remove_robot, ALL_OR_NONE),
    CALL(rebuild_robot, ALL_OR_NONE),
    CALL(drive, ALL_OR_NONE),
    CALL(drive, ALL_OR_NONE),
    CALL(handle_pieces, ALL_OR_NONE),
    CALL(handle_pieces, ALL_OR_NONE),
    CALL(handle_pieces, ALL_OR_NONE),
    CALL(read_robot, READS),
};
const call_list ROBOT_CALLS = {CALLS, COUNT_OF(CALLS)};
