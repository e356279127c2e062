#include <math.h>

#include "whole/subject.h"

enum { WALKERS = 20, TICKS = 60 };
#define STEP_HEIGHT 0.3

// A wide slab whose top is at a height, from an x onwards.
static void add_slab(mg_world *world, double from, double height) {
  mg_body_def def;
  mg_collider_def box;
  CHECK_OK(mg_body_default_def(&def));
  CHECK_OK(mg_collider_default_def(&box));
  def.type = MG_BODY_STATIC, def.state.position = (mg_vec3){from + 50, height - 1, 0};
  box.type = MG_SHAPE_BOX, box.half_extents = (mg_vec3){50, 1, 50};
  CHECK_OK(mg_world_add_body(world, &def, &box, 1, NULL, 0, &(mg_body_id){0}));
}

// A row of characters that walk towards a step.
static subject make_walkers(mg_character_id ids[WALKERS]) {
  subject it;
  mg_character_def def;
  CHECK_OK(subject_create(MG_FILE_WORLD, MG_MODEL_FLOW, 1, &it));
  CHECK_OK(mg_character_default_def(&def));
  add_slab(it.world, -50, 0);
  add_slab(it.world, 1, STEP_HEIGHT);
  for (int i = 0; i < WALKERS; i++) {
    WITH_LITTLE_MEMORY(subject_hash(&it), mg_world_add_character(it.world, &def, &(mg_vec3){-0.02 * i, 0, i}, &ids[i]));
    CHECK_OK(mg_character_walk(it.world, ids[i], 3, 0, 0));
  }
  return it;
}

TEST(characters_climb_their_step_although_every_allocation_fails_once) {
  mg_character_id ids[WALKERS];
  subject it = make_walkers(ids), copy;
  int32_t failures = 0;
  for (int tick = 0; tick < TICKS; tick++) {
    mg_status status = MG_OUT_OF_MEMORY;
    for (int64_t allowed = 0; status == MG_OUT_OF_MEMORY; allowed++) {
      test_fail_allocations_after(allowed);
      status = subject_step(&it);
      test_fail_allocations_after(-1);
      failures += status != MG_OK;
      subject_check(&it);
      subject_check_save(&it);
    }
    CHECK_OK(status);
  }
  CHECK(failures > 5);
  for (int i = 0; i < WALKERS; i++) {
    mg_character_state state;
    CHECK_OK(mg_character_get_state(it.world, ids[i], &state));
    CHECK_NEAR(state.position.y, STEP_HEIGHT, 1e-4);
    CHECK_NEAR(state.velocity.x, 3, 1e-4);
  }

  mg_bytes save;
  WITH_LITTLE_MEMORY(subject_hash(&it), subject_save(&it, &save));
  WITH_LITTLE_MEMORY(subject_hash(&it), subject_load(save, NULL, &copy));
  CHECK(subject_hash(&copy) == subject_hash(&it));
  subject_destroy(&copy);
  WITH_LITTLE_MEMORY(subject_hash(&it), subject_clone(&it, &copy));
  CHECK(subject_hash(&copy) == subject_hash(&it));
  subject_destroy(&copy);
  mg_bytes_free(&save);
  subject_destroy(&it);
}

TEST(a_save_with_characters_is_refused_without_their_extension) {
  mg_character_id ids[WALKERS];
  subject it = make_walkers(ids);
  mg_bytes save;
  mg_fault fault;
  mg_world *loaded;
  CHECK_OK(subject_save(&it, &save));
  CHECK_EQ(mg_world_load(save.items, save.count, mg_robot_extension(), &fault, &loaded), MG_BAD_FILE);
  CHECK_OK(mg_world_load(save.items, save.count, mg_character_extension(), &fault, &loaded));
  mg_world_destroy(loaded);
  mg_bytes_free(&save);
  subject_destroy(&it);
}

TEST(calls_on_characters_refuse_what_is_out_of_range) {
  mg_character_id ids[WALKERS], added;
  subject it = make_walkers(ids);
  mg_character_def good, bad[4];
  uint64_t before = subject_hash(&it);
  CHECK_OK(mg_character_default_def(&good));
  for (int i = 0; i < COUNT_OF(bad); i++) bad[i] = good;
  bad[0].radius = 1, bad[1].crouch_height = 0.5, bad[2].step_height = 2, bad[3].mass = (double)NAN;
  for (int i = 0; i < COUNT_OF(bad); i++) {
    CHECK_EQ(mg_world_add_character(it.world, &bad[i], &(mg_vec3){0, 0, 0}, &added), MG_INVALID_ARGUMENT);
    CHECK_EQ(mg_character_configure(it.world, ids[0], &bad[i]), MG_INVALID_ARGUMENT);
  }
  const mg_vec3 nowhere = {(double)NAN, 0, 0};
  CHECK_EQ(mg_world_add_character(it.world, &good, &nowhere, &added), MG_INVALID_ARGUMENT);
  CHECK_EQ(mg_character_teleport(it.world, ids[0], &nowhere), MG_INVALID_ARGUMENT);
  CHECK_EQ(mg_character_walk(it.world, ids[0], 0, HUGE_VAL, 0), MG_INVALID_ARGUMENT);
  CHECK_EQ(mg_character_jump(it.world, ids[0], -1), MG_INVALID_ARGUMENT);
  mg_id_list bodies;
  CHECK_OK(mg_world_get_bodies(it.world, &bodies));
  CHECK_EQ(mg_character_jump(it.world, bodies.items[0], 1), MG_STALE_HANDLE);
  CHECK(subject_hash(&it) == before);
  subject_destroy(&it);
}
