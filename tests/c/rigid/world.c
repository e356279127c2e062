#include "rigid/state/world.h"
#include "geometry/samples.h"
#include "rigid/contact/pair.h"

enum { BODIES = 24 };

// Repeats a call for as long as it runs out of memory, checking that it changed nothing that can be seen.
#define PERSIST(world, call)                                                                                           \
  for (int64_t allowed = 0; failing; allowed++) {                                                                      \
    uint64_t before = hash_of(world);                                                                                  \
    test_fail_allocations_after(allowed);                                                                              \
    mg_status status = (call);                                                                                         \
    test_fail_allocations_after(-1);                                                                                   \
    if (status == MG_OK) break;                                                                                        \
    CHECK_EQ(status, MG_OUT_OF_MEMORY);                                                                                \
    CHECK(hash_of(world) == before);                                                                                   \
  }                                                                                                                    \
  if (!failing) CHECK_OK(call)

static uint64_t hash_of(const mg_world *world) {
  uint64_t hash;
  CHECK_OK(mg_world_hash(world, &hash));
  return hash;
}

// Every shape and every joint, falling onto a plane.
static mg_world *jumble(int32_t substeps, bool failing) {
  uint64_t seed = 7;
  mg_world *world;
  mg_world_def def;
  CHECK_OK(mg_world_default_def(&def));
  def.substeps = substeps, def.sleeping = false, def.contact_events = true;
  CHECK_OK(mg_world_create(&def, &world));
  mg_body_id ids[BODIES];
  for (int i = 0; i < BODIES; i++) {
    mg_vec3 points[SAMPLE_POINTS];
    mg_collider_def collider = random_collider(&seed, i == 0 ? MG_SHAPE_PLANE : (mg_shape_type)(i % 4), points);
    mg_body_def body;
    CHECK_OK(mg_body_default_def(&body));
    body.type = i == 0 ? MG_BODY_STATIC : MG_BODY_DYNAMIC;
    collider.surface.rolling_resistance = 0.2;
    if (i > 0) body.state.position = vec_add(vec(0, 0, 1.2 * i), random_vector(&seed, 0.3));
    if (i > 0) body.state.rotation = random_rotation(&seed);
    PERSIST(world, mg_world_add_body(world, &body, &collider, 1, points, sizeof points / sizeof *points, &ids[i]));
    if (i % 4 != 2 || i / 4 > MG_JOINT_WELD) continue;
    mg_joint_def joint;
    mg_joint_id joint_id;
    mg_force_id force_id;
    CHECK_OK(mg_joint_default_def(&joint));
    joint.type = (mg_joint_type)(i / 4), joint.a = ids[i - 1], joint.b = ids[i], joint.settings.upper = 1;
    joint.anchor_a = joint.anchor_b = body.state.position;
    PERSIST(world, mg_world_add_joint(world, &joint, &joint_id));
    mg_force_def drag = {.type = MG_FORCE_DRAG, .body = ids[i], .coefficients = {0.1, 0.01}};
    PERSIST(world, mg_world_add_force(world, &drag, &force_id));
  }
  return world;
}

// A copy has no working space yet, so its tick allocates at every stage. A second attempt starts GJK from where the
// first left it, and so may end elsewhere within its tolerance.
TEST(running_out_of_memory_at_any_point_changes_nothing) {
  enum { TICKS = 300 };
  const bool failing = true;
  mg_world *steady = jumble(5, false), *starved = jumble(5, failing);
  CHECK(hash_of(starved) == hash_of(steady));
  int exact = 0;
  for (int tick = 0; tick < TICKS; tick++) {
    PERSIST(starved, mg_world_step(starved));
    CHECK_OK(mg_world_step(steady));
    exact += hash_of(starved) == hash_of(steady);
    for (int i = 0; i < BODIES; i++)
      CHECK(vec_length(vec_sub(starved->bodies.items[i].center, steady->bodies.items[i].center)) < 1e-4);
    mg_world_destroy(starved);
    CHECK_OK(mg_world_clone(steady, &starved));
  }
  CHECK(exact >= TICKS - TICKS / 50);
  mg_world_destroy(steady);
  mg_world_destroy(starved);
}

TEST(a_steady_tick_allocates_nothing) {
  mg_world *world = jumble(5, false);
  for (int tick = 0; tick < 600; tick++) CHECK_OK(mg_world_step(world));
  int64_t before = test_allocation_count();
  for (int tick = 0; tick < 200; tick++) CHECK_OK(mg_world_step(world));
  CHECK_EQ(test_allocation_count(), before);
  mg_world_destroy(world);
}

TEST(a_sleeping_body_is_on_none_of_the_lists_of_a_tick) {
  mg_world *world = jumble(5, false);
  world->def.sleeping = true;
  for (int tick = 0; tick < 1500; tick++) CHECK_OK(mg_world_step(world));
  CHECK_EQ(world->body_count, BODIES);
  CHECK_EQ(world->awake.count + world->active_pairs.count + world->moved.count + world->contacts.count, 0);
  mg_world_destroy(world);
}

TEST(an_id_never_comes_back_however_often_its_slot_is_used) {
  mg_world *world;
  mg_world_def def;
  mg_body_def body;
  mg_body_state state;
  CHECK_OK(mg_world_default_def(&def));
  CHECK_OK(mg_body_default_def(&body));
  CHECK_OK(mg_world_create(&def, &world));
  mg_body_id first, id;
  CHECK_OK(mg_world_add_body(world, &body, NULL, 0, NULL, 0, &first));
  CHECK_OK(mg_world_remove_body(world, first));
  for (int i = 0; i < 10000; i++) {
    CHECK_OK(mg_world_add_body(world, &body, NULL, 0, NULL, 0, &id));
    CHECK(id != 0);
    CHECK_EQ(mg_body_get_state(world, first, &state), MG_STALE_HANDLE);
    CHECK_OK(mg_world_remove_body(world, id));
  }
  mg_world_destroy(world);
}

static void edit_at_random(mg_world *world, uint64_t *seed, mg_body_id body, mg_body_id other) {
  mg_vec3 points[SAMPLE_POINTS], where = vec_add(vec(0, 0, 1), random_vector(seed, 2));
  mg_collider_def colliders[2] = {random_collider(seed, (mg_shape_type)test_below(seed, 4), points)};
  colliders[1] = random_collider(seed, MG_SHAPE_BOX, points);
  colliders[1].position = random_vector(seed, 0.5), colliders[1].sensor = test_below(seed, 2);
  mg_body_def def;
  mg_joint_def joint;
  CHECK_OK(mg_body_default_def(&def));
  CHECK_OK(mg_joint_default_def(&joint));
  def.state.position = joint.anchor_a = joint.anchor_b = where;
  def.type = test_below(seed, 3) ? MG_BODY_DYNAMIC : (mg_body_type)test_below(seed, 3);
  joint.type = (mg_joint_type)test_below(seed, 5), joint.a = other == body ? 0 : other, joint.b = body;
  joint.settings.upper = 1, joint.settings.break_force = 500;
  int32_t edit = world->body_count < 10 ? 0 : test_below(seed, 7);
  uint32_t id;
  if (edit == 0)
    CHECK_OK(
        mg_world_add_body(world, &def, colliders, test_below(seed, 3), points, sizeof points / sizeof *points, &id));
  if (edit == 1) CHECK_OK(mg_world_remove_body(world, body));
  if (edit == 2) CHECK_OK(mg_body_set_pose(world, body, &where, &QUAT_IDENTITY));
  if (edit == 3) CHECK_OK(mg_body_set_flags(world, body, (uint32_t)test_below(seed, 16)));
  if (edit == 4)
    CHECK_OK(mg_body_set_filter(world, body, 1 + (uint32_t)test_below(seed, 3), 1 + (uint32_t)test_below(seed, 3)));
  if (edit == 5) CHECK_OK(mg_world_add_joint(world, &joint, &id));
  if (edit == 6) CHECK_OK(mg_body_apply_impulse(world, body, &(mg_push){.linear = random_vector(seed, 5)}));
}

// What the broad phase must keep true: colliders that may meet and whose fat boxes overlap are a pair, once.
static void check_pairs(const mg_world *world) {
  MG_EACH(const mg_collider, a, &world->colliders) {
    for (const mg_collider *b = world->colliders.items; b < a; b++) {
      if (a->body == MG_NONE || b->body == MG_NONE) continue;
      int pairs = 0;
      MG_EACH_LINK(link, world, a) pairs += &world->colliders.items[world_partner_at(world, link)] == b;
      CHECK(pairs <= mg_may_pair(world, a, b));
      if (mg_may_pair(world, a, b) && box_overlaps(a->fat, b->fat) && !a->has_moved && !b->has_moved)
        CHECK_EQ(pairs, 1);
    }
  }
}

TEST(random_edits_keep_pairs_and_events_in_order) {
  uint64_t seed = 11;
  mg_world *world = jumble(5, false);
  world->def.sleeping = true;
  int32_t open = 0;
  for (int tick = 0; tick < 2500; tick++) {
    mg_id_list bodies;
    mg_event_list events;
    CHECK_OK(mg_world_get_bodies(world, &bodies));
    mg_body_id body = bodies.items[1 + test_below(&seed, bodies.count - 1)];
    if (tick % 500 < 400) edit_at_random(world, &seed, body, bodies.items[test_below(&seed, bodies.count)]);
    CHECK_OK(mg_world_step(world));
    CHECK_OK(mg_world_get_events(world, &events));
    for (int32_t i = 0; i < events.count; i++) {
      mg_event_type type = events.items[i].type;
      open += (type == MG_EVENT_CONTACT_BEGIN || type == MG_EVENT_SENSOR_BEGIN) -
              (type == MG_EVENT_CONTACT_END || type == MG_EVENT_SENSOR_END);
    }
    CHECK_EQ(open, world->reported_pairs);
    check_pairs(world);
    MG_EACH(const mg_body, each, &world->bodies) CHECK(vec_within(each->center, MG_MAX_POSITION));
  }
  mg_world_destroy(world);
}

// A chain under tension, in a fresh copy, whose solver has yet to allocate anything.
static mg_world *swinging_chain(void) {
  mg_world *world, *copy;
  mg_world_def def;
  mg_collider_def ball;
  mg_body_def body;
  mg_joint_def joint;
  CHECK_OK(mg_world_default_def(&def));
  CHECK_OK(mg_collider_default_def(&ball));
  CHECK_OK(mg_body_default_def(&body));
  CHECK_OK(mg_joint_default_def(&joint));
  CHECK_OK(mg_world_create(&def, &world));
  for (int i = 0; i < 3; i++, joint.a = joint.b) {
    body.state.position = vec(2 * i + 1, 0, 0);
    joint.anchor_a = joint.anchor_b = vec(2 * i, 0, 0);
    CHECK_OK(mg_world_add_body(world, &body, &ball, 1, NULL, 0, &joint.b));
    CHECK_OK(mg_world_add_joint(world, &joint, &(mg_joint_id){0}));
  }
  for (int tick = 0; tick < 30; tick++) CHECK_OK(mg_world_step(world));
  CHECK_OK(mg_world_clone(world, &copy));
  mg_world_destroy(world);
  return copy;
}

TEST(a_tick_that_runs_out_of_memory_leaves_a_link_its_own_inertia) {
  mg_status status = MG_OUT_OF_MEMORY;
  for (int64_t allowed = 0; status == MG_OUT_OF_MEMORY; allowed++) {
    mg_world *world = swinging_chain();
    const mg_body *link = &world->bodies.items[0];
    test_fail_allocations_after(allowed);
    status = mg_world_step(world);
    test_fail_allocations_after(-1);
    CHECK(allowed > 0 || status == MG_OUT_OF_MEMORY);
    CHECK_NEAR(link->inverse_inertia.y.y, 1 / (0.4 * link->mass * 0.5 * 0.5), 1e-12);
    mg_world_destroy(world);
  }
}

TEST(defs_that_leave_the_added_members_at_zero_behave_as_in_release_1) {
  mg_world_def world_def;
  mg_world *world;
  mg_body_state state;
  CHECK_OK(mg_world_default_def(&world_def));
  CHECK_OK(mg_world_create(&world_def, &world));
  mg_body_def bob = {.state = {.position = {1, 0, 0}, .rotation = {0, 0, 0, 1}, .angular_velocity = {5, 0, 0}},
                     .mass.mass = 1};
  // A ball has always ignored `lower` and `upper`.
  mg_joint_def ball = {
      .axis = {1, 0, 0}, .settings = {.break_force = HUGE_VAL, .break_torque = HUGE_VAL}, .type = MG_JOINT_BALL};
  CHECK_OK(mg_world_add_body(world, &bob, NULL, 0, NULL, 0, &ball.b));
  CHECK_OK(mg_world_add_joint(world, &ball, &(mg_joint_id){0}));
  for (int tick = 0; tick < 10; tick++) CHECK_OK(mg_world_step(world));
  CHECK_OK(mg_body_get_state(world, ball.b, &state));
  // It falls as a pendulum whose bob is a ball of radius 0.5, and spins on.
  CHECK_NEAR(state.position.z, -9.80665 / 1.1 * 0.2 * 0.2 / 2, 0.01);
  CHECK_NEAR(state.angular_velocity.x, 5, 0.5);
  mg_world_destroy(world);
}
