// Streaming under the sanitizers: with too little memory, and with regions that lie.
#include "rigid/host.h"
#include "whole/forgery.h"
#include "whole/scenes.h"

enum { MOST_TICKS = 2000 };

static const mg_cell WEST[] = {{-99, -9, -99}, {1, 99, 99}}, EAST[] = {{2, -9, -99}, {99, 99, 99}};

static subject at_rest(scene chosen, int32_t calls) {
  subject it = play_scene(chosen, calls);
  for (int tick = 0; tick < MOST_TICKS && (tick == 0 || (it.world && mg_rigid_awake_count(it.world) > 0)); tick++)
    CHECK_OK(subject_step(&it));
  return it;
}

static mg_bytes take_copy(const subject *it, const mg_cell *box) {
  mg_bytes lent;
  WITH_LITTLE_MEMORY(subject_hash(it), subject_take_region(it, box[0], box[1], &lent));
  mg_bytes copy = {mg_alloc((size_t)lent.count, 1), lent.count};
  CHECK(copy.items && lent.items);
  if (copy.items && lent.items) memcpy(copy.items, lent.items, (size_t)lent.count);
  return copy;
}

static uint64_t structure_hash_of(const subject *it) {
  uint64_t hash;
  CHECK_OK(mg_structure_hash(it->structure, &hash));
  return hash;
}

static void stream_with_little_memory(scene chosen, int32_t calls) {
  subject it = at_rest(chosen, calls);
  uint64_t whole = structure_hash_of(&it);
  mg_bytes regions[2];
  for (int i = 0; i < 2; i++) regions[i] = take_copy(&it, i ? EAST : WEST);
  CHECK(structure_hash_of(&it) != whole);
  for (int i = 0; i < 2; i++) {
    WITH_LITTLE_MEMORY(subject_hash(&it), subject_put_region(&it, regions[i]));
    subject_check(&it);
    subject_check_save(&it);
    mg_bytes_free(&regions[i]);
  }
  CHECK(structure_hash_of(&it) == whole);
  subject_destroy(&it);
}

static void forge_each_column(scene chosen, int32_t calls) {
  subject it = at_rest(chosen, calls), copy;
  mg_bytes region = take_copy(&it, WEST), forged;
  uint64_t seed = 1;
  int32_t accepted = 0, column = 0;
  for (;; column++) {
    forgery lie = {column, column % 2 ? EVERY_ROW : column, .value = EXTREME_VALUES[test_below(&seed, EXTREMES)]};
    if (!forge(region, lie, &forged)) break;
    CHECK_OK(subject_clone(&it, &copy));
    bool is_in = subject_put_region(&copy, forged) == MG_OK;
    CHECK(is_in || subject_hash(&copy) == subject_hash(&it));
    accepted += is_in;
    CHECK_OK(subject_step(&copy));
    subject_check(&copy);
    subject_check_save(&copy);
    subject_destroy(&copy);
    mg_bytes_free(&forged);
  }
  CHECK(accepted > 0 && accepted < column);
  mg_bytes_free(&region);
  subject_destroy(&it);
}

TEST(a_region_that_runs_out_of_memory_changes_nothing) {
  stream_with_little_memory(hamlet_scene(MG_FILE_STRUCTURE, MG_MODEL_ELASTIC), 9);
  stream_with_little_memory(hamlet_scene(MG_FILE_SIEGE, MG_MODEL_FLOW), 19);
  stream_with_little_memory(yard_scene(MG_MODEL_FLOW), 48);
}

TEST(a_region_with_extreme_values_is_refused_or_runs_and_saves_soundly) {
  forge_each_column(hamlet_scene(MG_FILE_SIEGE, MG_MODEL_FLOW), 19);
  forge_each_column(yard_scene(MG_MODEL_ELASTIC), 48);
}
