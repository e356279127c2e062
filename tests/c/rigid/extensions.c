// A second extension beside the robots: it pushes one body along, and counts the ticks.
#include "base/hash.h"
#include "mangonel/robot.h"
#include "rigid/host.h"
#include "robot/samples.h"
#include "support/test.h"

typedef struct thruster {
  mg_body_id body;
  int32_t ticks;
} thruster;

#define MG_ROW thruster
static const mg_field FIELDS[] = {MG_FIELD("body", body, MG_ID), MG_FIELD("ticks", ticks, MG_COUNT)};
static const mg_table THRUSTER = MG_TABLE("thruster", 1, FIELDS);
static const mg_extension THRUSTERS;

static thruster *thruster_of(const mg_world *world) { return mg_rigid_extension_state(world, &THRUSTERS); }
static const mg_body *body_of(const mg_world *world) { return mg_rigid_body(world, thruster_of(world)->body); }

static void prepare(mg_world *world) { mg_rigid_constrain(world, body_of(world), NULL); }
static void idle(mg_world *world, const mg_substep *substep) { (void)world, (void)substep; }
static void finish(mg_world *world) { thruster_of(world)->ticks++; }

static void hold_speed(mg_world *world, const mg_substep *substep) {
  if (mg_rigid_takes_substep(world, body_of(world), substep))
    substep->velocities[body_slot(body_of(world))].linear = f4_of(2, 0, 0, 0);
}

static mg_status press_nothing(const mg_world *world, mg_body_id pressed, mg_press_visitor *visit, void *context) {
  return (void)world, (void)pressed, (void)visit, (void)context, MG_OK;
}

static uint64_t hash_ticks(const mg_world *world, uint64_t hash) {
  return mg_hash_word(hash, (uint64_t)thruster_of(world)->ticks);
}

static mg_status attach(mg_world *world, thruster state) {
  thruster *kept = mg_alloc(1, sizeof *kept);
  if (!kept) return MG_OUT_OF_MEMORY;
  *kept = state;
  mg_rigid_attach(world, &THRUSTERS, kept);
  return MG_OK;
}

static void write_state(mg_writer *writer, mg_world *world) {
  mg_write_table(writer, &THRUSTER, thruster_of(world), 1);
}

static mg_status read_state(mg_reader *reader, mg_world *world) {
  thruster state;
  MG_TRY(mg_read_row(reader, &THRUSTER, &state));
  return attach(world, state);
}

static const mg_extension THRUSTERS = {.name = "thruster",
                                       .prepare = prepare,
                                       .begin_substep = idle,
                                       .sweep = hold_speed,
                                       .end_substep = idle,
                                       .finish = finish,
                                       .visit_presses = press_nothing,
                                       .hash = hash_ticks,
                                       .write = write_state,
                                       .read = read_state,
                                       .destroy = mg_free};

static mg_world *make_world(bool has_robot_first) {
  mg_world_def def;
  mg_body_def body;
  mg_robot_def robot = robot_with_every_part();
  mg_world *world;
  thruster state = {0};
  mg_robot_id id;
  CHECK_OK(mg_world_default_def(&def));
  CHECK_OK(mg_body_default_def(&body));
  CHECK_OK(mg_world_create(&def, &world));
  CHECK_OK(mg_world_add_body(world, &body, NULL, 0, NULL, 0, &state.body));
  if (!has_robot_first) CHECK_OK(attach(world, state));
  CHECK_OK(mg_world_add_robot(world, &robot, &(mg_floor_spot){.pose.y = 5}, &id));
  if (has_robot_first) CHECK_OK(attach(world, state));
  return world;
}

TEST(a_world_steps_saves_and_copies_several_extensions_in_whatever_order_they_came) {
  const mg_extension *both[] = {&THRUSTERS, mg_robot_extension()};
  mg_world *worlds[4] = {make_world(true), make_world(false)}, *refused;
  mg_bytes save;
  mg_fault fault;
  CHECK_OK(mg_world_save(worlds[0], &save));
  CHECK_EQ(mg_world_load(save.items, save.count, mg_robot_extension(), &fault, &refused), MG_BAD_FILE);
  CHECK_OK(mg_world_load_with(save.items, save.count, &(mg_extension_list){both, 2}, &fault, &worlds[2]));
  CHECK_OK(mg_world_clone(worlds[0], &worlds[3]));
  mg_bytes_free(&save);
  uint64_t hashes[4];
  for (int i = 0; i < 4; i++) {
    mg_id_list robots;
    for (int tick = 0; tick < 10; tick++) CHECK_OK(mg_world_step(worlds[i]));
    CHECK_OK(mg_world_hash(worlds[i], &hashes[i]) || mg_world_get_robots(worlds[i], &robots));
    CHECK(hashes[i] == hashes[0] && robots.count == 1 && thruster_of(worlds[i])->ticks == 10);
    CHECK_NEAR(body_of(worlds[i])->center.x, 10 * 0.02 * 2, 1e-6);
    mg_world_destroy(worlds[i]);
  }
}
