#include <math.h>
#include <stddef.h>
#include <string.h>

#include "base/files/crc32.h"
#include "mangonel/robot.h"
#include "robot/samples.h"
#include "robot/state/motor.h"
#include "support/test.h"

static uint64_t hash_of(const mg_world *world) {
  uint64_t hash;
  CHECK_OK(mg_world_hash(world, &hash));
  return hash;
}

static mg_body_id add_shape(mg_world *world, mg_shape_type type, mg_vec3 position) {
  mg_body_def def;
  mg_collider_def collider;
  mg_body_id body;
  CHECK_OK(mg_body_default_def(&def));
  CHECK_OK(mg_collider_default_def(&collider));
  def.state.position = position, def.mass.mass = 0.2;
  def.type = type == MG_SHAPE_PLANE ? MG_BODY_STATIC : MG_BODY_DYNAMIC;
  collider.type = type, collider.radius = 0.075, collider.normal = (mg_vec3){0, 0, 1};
  CHECK_OK(mg_world_add_body(world, &def, &collider, 1, NULL, 0, &body));
  return body;
}

static mg_world *make_match(mg_robot_id *robot) {
  const mg_robot_def def = robot_with_every_part();
  const mg_goal_def bin = {.low = {-9, -9, 1}, .high = {-1, 9, 9}, .exit = {5, 5, 1}, .delay = 0.1};
  const mg_sample path[] = {{.speeds = {1, 0, 0}}, {.time = 2, .pose = {2, 0, 0}}};
  mg_world_def settings;
  mg_world *world;
  int32_t goal;
  CHECK_OK(mg_world_default_def(&settings));
  CHECK_OK(mg_world_create(&settings, &world));
  add_shape(world, MG_SHAPE_PLANE, (mg_vec3){0, 0, 0});
  WITH_LITTLE_MEMORY(hash_of(world), mg_world_add_robot(world, &def, &(mg_floor_spot){0}, robot));
  WITH_LITTLE_MEMORY(hash_of(world), mg_world_add_goal(world, &bin, &goal));
  for (int i = 0; i < 3; i++) {
    mg_body_id ball = add_shape(world, MG_SHAPE_SPHERE, (mg_vec3){1 + 0.2 * i, 0, 0.075});
    WITH_LITTLE_MEMORY(hash_of(world), mg_world_add_piece(world, ball, -1));
  }
  WITH_LITTLE_MEMORY(hash_of(world), mg_robot_follow(world, *robot, path, 2, 0));
  CHECK_OK(mg_robot_command_motor(world, *robot, MG_MOTOR_SHOOTER, MG_MOTOR_VELOCITY, 9));
  return world;
}

TEST(a_robot_short_of_memory_changes_nothing_and_then_gathers_and_scores) {
  mg_robot_id robot;
  mg_goal_state goal;
  mg_world *world = make_match(&robot);
  for (int tick = 0; tick < 250; tick++) {
    if (tick == 120) CHECK_OK(mg_robot_shoot(world, robot, 3));
    WITH_LITTLE_MEMORY(hash_of(world), mg_world_step(world));
  }
  CHECK_OK(mg_goal_get_state(world, 0, &goal));
  CHECK_EQ(goal.score, 3);
  mg_world_destroy(world);
}

TEST(a_load_short_of_memory_leaks_no_robot) {
  mg_robot_id robot;
  mg_bytes save;
  mg_fault fault;
  mg_world *world = make_match(&robot), *copy = NULL;
  CHECK_OK(mg_world_save(world, &save));
  WITH_LITTLE_MEMORY(hash_of(world), mg_world_load(save.items, save.count, mg_robot_extension(), &fault, &copy));
  CHECK(hash_of(copy) == hash_of(world));
  mg_world_destroy(copy);
  CHECK_EQ(mg_world_load(save.items, save.count, NULL, &fault, &copy), MG_BAD_FILE);
  mg_bytes_free(&save);
  mg_world_destroy(world);
}

TEST(a_save_with_any_byte_of_its_robots_changed_is_refused_or_runs_soundly) {
  enum { CHECKSUM_AT = 8, CHECKED_FROM = 12, MUTANTS = 4000 };
  mg_robot_id robot;
  mg_bytes save;
  mg_fault fault;
  mg_world *world = make_match(&robot);
  for (int tick = 0; tick < 60; tick++) CHECK_OK(mg_world_step(world));
  CHECK_OK(mg_robot_shoot(world, robot, 3));
  CHECK_OK(mg_world_save(world, &save));
  mg_world_destroy(world);
  int32_t first = 0, loaded = 0;
  while (memcmp(save.items + first, "robots", sizeof "robots") != 0) first++;
  uint64_t seed = 5;
  for (int i = 0; i < MUTANTS; i++) {
    uint8_t *byte = &save.items[first + test_below(&seed, save.count - first)], was = *byte;
    *byte = (uint8_t)test_below(&seed, 256);
    uint32_t checksum = mg_crc32(save.items + CHECKED_FROM, (size_t)save.count - CHECKED_FROM);
    memcpy(save.items + CHECKSUM_AT, &checksum, sizeof checksum);
    mg_status status = mg_world_load(save.items, save.count, mg_robot_extension(), &fault, &world);
    CHECK(status == MG_OK || status == MG_BAD_FILE);
    for (int tick = 0; status == MG_OK && tick < 5; tick++) CHECK_OK(mg_world_step(world));
    loaded += status == MG_OK;
    mg_world_destroy(world);
    *byte = was;
  }
  CHECK(loaded > MUTANTS / 100 && loaded < MUTANTS);
  mg_bytes_free(&save);
}

TEST(a_robot_that_would_put_a_mechanism_past_the_limit_of_position_is_not_moved_at_all) {
  mg_robot_id robot;
  mg_world *world = make_match(&robot);
  CHECK_OK(mg_body_set_pose(world, robot, &(mg_vec3){-MG_MAX_POSITION, 0, 0}, &(mg_quat){0, 0, 0, 1}));
  uint64_t before = hash_of(world);
  CHECK_EQ(mg_robot_place(world, robot, &(mg_floor_spot){.pose = {9, 0, 0}}), MG_INVALID_ARGUMENT);
  CHECK(hash_of(world) == before);
  mg_world_destroy(world);
}

TEST(a_robot_with_nan_in_any_number_is_refused) {
  mg_robot_id robot;
  mg_world *world = make_match(&robot);
  uint64_t before = hash_of(world);
  int32_t taken = 0;
  for (size_t at = 0; at < sizeof(mg_robot_def); at += sizeof(double)) {
    mg_robot_def def = robot_with_every_part();
    // Read as whole numbers, it is no count or choice either.
    const uint64_t nan = UINT64_MAX;
    if (at == offsetof(mg_robot_def, intake.fitted) || at == offsetof(mg_robot_def, shooter.fitted) ||
        at == offsetof(mg_robot_def, arm.fitted) || at == offsetof(mg_robot_def, elevator.fitted) ||
        at == offsetof(mg_robot_def, climber.fitted) || at == offsetof(mg_robot_def, turret.fitted) ||
        at == offsetof(mg_robot_def, hood.fitted) || at == offsetof(mg_robot_def, noise.seed))
      continue;
    memcpy((char *)&def + at, &nan, sizeof nan);
    taken += mg_robot_configure(world, robot, &def) != MG_INVALID_ARGUMENT;
  }
  // An arm has no drum.
  CHECK_EQ(taken, 1);
  CHECK(hash_of(world) == before);
  mg_world_destroy(world);
}

typedef struct clutch {
  double mass, speed, most;
} clutch;

static mg_shaft_load clutch_demand(const void *context, double speed) {
  const clutch *c = context;
  double impulse = c->mass * (speed - c->speed);
  return (mg_shaft_load){real_clamp(impulse, -c->most, c->most), fabs(impulse) < c->most ? c->mass : 0};
}

TEST(a_shaft_balances_where_bisection_says) {
  const double h = 0.02;
  uint64_t seed = 1;
  for (int trial = 0; trial < 3000; trial++) {
    mg_gearbox_def def = KRAKEN;
    def.stator_limit = test_uniform(&seed, 5, 400), def.supply_limit = test_uniform(&seed, 5, 200);
    def.inertia = test_below(&seed, 2) * test_uniform(&seed, 0, 0.01), def.velocity_gain = test_uniform(&seed, 0, 500);
    mg_drive drive = mg_drive_of(&def, 0.05);
    mg_shaft shaft = {.target = test_uniform(&seed, -12, 12), .speed = test_uniform(&seed, -5, 5)};
    shaft.mode = (mg_motor_mode)test_below(&seed, 3);
    clutch load = {test_uniform(&seed, 0.1, 100), test_uniform(&seed, -5, 5), test_uniform(&seed, 0, 8)};
    double bus = test_uniform(&seed, 4, 13), low = -100, high = 100;
    mg_drive_begin_substep(&drive, &shaft, h, false);
    for (int round = 0; round < 60; round++) {
      double speed = (low + high) / 2;
      double force = drive.force_per_amp * mg_drive_draw(&drive, speed, bus).current - copysign(drive.friction, speed);
      *(force * h > drive.mass * (speed - shaft.speed) + clutch_demand(&load, speed).impulse ? &low : &high) = speed;
    }
    CHECK_NEAR(mg_drive_solve(&drive, shaft.speed, bus, h, clutch_demand, &load), low, 1e-5);
  }
}
