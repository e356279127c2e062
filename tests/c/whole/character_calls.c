#include "base/status.h"
#include "whole/subject.h"

static mg_character_id random_character(subject *it, uint64_t *seed) {
  mg_id_list characters;
  CHECK_OK(mg_world_get_characters(it->world, &characters));
  return random_id(characters, seed);
}

// Now and then it is too short for its radius.
static mg_character_def random_def(uint64_t *seed) {
  mg_character_def def;
  CHECK_OK(mg_character_default_def(&def));
  def.radius = test_uniform(seed, 0.1, 0.6);
  def.height = test_uniform(seed, 0.8, 2.5);
  def.mass = test_uniform(seed, 1, 200);
  def.density = test_uniform(seed, 200, 2000);
  def.step_height = test_uniform(seed, 0, 0.8);
  def.max_slope = test_uniform(seed, 0, 1.4);
  return def;
}

// Half of them are on the ground.
static mg_vec3 random_place(uint64_t *seed) {
  mg_vec3 place = random_vec(seed, -3, 3);
  return (mg_vec3){place.x, place.y > 0 ? place.y : -0.5, place.z};
}

static mg_status add_or_remove_character(subject *it, uint64_t *seed) {
  mg_character_id character = random_character(it, seed);
  if (test_below(seed, 4) == 0) return mg_world_remove_character(it->world, character);
  mg_character_def def = random_def(seed);
  mg_vec3 place = random_place(seed);
  return mg_world_add_character(it->world, &def, &place, &character);
}

static mg_status rebuild_character(subject *it, uint64_t *seed) {
  mg_character_def def = random_def(seed);
  return mg_character_configure(it->world, random_character(it, seed), &def);
}

static mg_status move_character(subject *it, uint64_t *seed) {
  mg_character_id character = random_character(it, seed);
  mg_vec3 v = random_vec(seed, -6, 6), place = random_place(seed);
  switch (test_below(seed, 5)) {
  case 0:
    return mg_character_jump(it->world, character, v.x + 5);
  case 1:
    return mg_character_crouch(it->world, character, v.x > 0);
  case 2:
    return mg_character_teleport(it->world, character, &place);
  default:
    return mg_character_walk(it->world, character, v.x, v.y, v.z);
  }
}

static mg_status read_character(subject *it, uint64_t *seed) {
  mg_character_id character = random_character(it, seed);
  MG_TRY(mg_character_get_def(it->world, character, &(mg_character_def){0}));
  return mg_character_get_state(it->world, character, &(mg_character_state){0});
}

static const call CALLS[] = {
    CALL(add_or_remove_character, ALL_OR_NONE),
    CALL(add_or_remove_character, ALL_OR_NONE),
    CALL(rebuild_character, ALL_OR_NONE),
    CALL(move_character, ALL_OR_NONE),
    CALL(move_character, ALL_OR_NONE),
    CALL(move_character, ALL_OR_NONE),
    CALL(read_character, READS),
};
const call_list CHARACTER_CALLS = {CALLS, COUNT_OF(CALLS)};
