// Going back in place, against the oracle of a save and a load. RUNS=1000 tries more sequences.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "structure/worlds.h"
#include "whole/scenes.h"

enum { CALLS_TO_SET_THE_SCENE = 28, LIVE_MOMENTS = 3, ROUNDS = 10, MOST_CALLS = 12, TICKS_COMPARED = 100 };

typedef struct moment {
  mg_snapshot *snapshot;
  mg_bytes save;
  uint64_t hash;
} moment;

static moment take_moment(const subject *it) {
  moment taken = {.hash = subject_hash(it)};
  CHECK_OK(subject_snapshot(it, &taken.snapshot));
  CHECK_OK(subject_save(it, &taken.save));
  return taken;
}

static void free_moment(moment *taken) {
  mg_snapshot_destroy(taken->snapshot);
  mg_bytes_free(&taken->save);
}

static void check_saved_as(const subject *it, mg_bytes expected) {
  mg_bytes save = {0};
  CHECK_OK(subject_save(it, &save));
  CHECK(save.items && expected.items && save.count == expected.count &&
        memcmp(save.items, expected.items, (size_t)save.count) == 0);
  mg_bytes_free(&save);
}

static mg_status go_back(const subject *it, const moment *to, bool by_file) {
  return subject_restore(it, (mg_moment){by_file ? NULL : to->snapshot, to->save.items, to->save.count});
}

static void check_is_at(const subject *it, const moment *expected) {
  subject_check(it);
  CHECK(subject_hash(it) == expected->hash);
  check_saved_as(it, expected->save);
}

// A twin that is loaded from the save gets the same calls but for the reads, and then the same ticks.
static void go_on_with_twin(subject *it, mg_bytes save, uint64_t *seed, int32_t ticks) {
  subject twin;
  CHECK_OK(subject_load(save, NULL, &twin));
  for (int32_t calls = test_below(seed, MOST_CALLS); calls > 0; calls--) {
    const call *next = random_call(it, seed);
    mg_status status = make_checked_call(it, next, *seed);
    if (next->promise != READS) CHECK_EQ(make_checked_call(&twin, next, *seed), status);
    test_check(subject_hash(&twin) == subject_hash(it), next->name, __FILE__, __LINE__);
  }
  for (int32_t tick = 0; tick < ticks; tick++) {
    CHECK_EQ(subject_step(it), subject_step(&twin));
    CHECK(subject_hash(&twin) == subject_hash(it));
  }
  mg_bytes ending = {0};
  CHECK_OK(subject_save(&twin, &ending));
  check_saved_as(it, ending);
  mg_bytes_free(&ending);
  subject_destroy(&twin);
}

// Returns how many times going back changed the hash.
static int32_t try_sequence(scene start, long number) {
  uint64_t seed = (uint64_t)number;
  int32_t changes = 0;
  moment moments[LIVE_MOMENTS];
  subject it = play_scene(start, CALLS_TO_SET_THE_SCENE);
  for (int32_t i = 0; i < LIVE_MOMENTS; i++) {
    moments[i] = take_moment(&it);
    go_on_with_twin(&it, moments[i].save, &seed, 0);
  }
  for (int32_t round = 0; round < ROUNDS; round++) {
    const moment *to = &moments[test_below(&seed, LIVE_MOMENTS)];
    changes += subject_hash(&it) != to->hash;
    CHECK_OK(go_back(&it, to, test_below(&seed, 5) == 0));
    check_is_at(&it, to);
    go_on_with_twin(&it, to->save, &seed, round == ROUNDS / 2 ? TICKS_COMPARED : test_below(&seed, 3));
    if (start.kind == MG_FILE_STRUCTURE && start.model == MG_MODEL_FLOW) check_solved_as_afresh(it.structure);
    moment *replaced = &moments[test_below(&seed, LIVE_MOMENTS)];
    free_moment(replaced);
    *replaced = take_moment(&it);
    go_on_with_twin(&it, replaced->save, &seed, 0);
  }
  // A snapshot outlasts its engine, and serves another.
  subject_destroy(&it);
  it = play_scene(start, 0);
  CHECK_OK(go_back(&it, &moments[0], false));
  check_is_at(&it, &moments[0]);
  for (int32_t i = 0; i < LIVE_MOMENTS; i++) free_moment(&moments[i]);
  subject_destroy(&it);
  return changes;
}

static void try_sequences(scene start, long runs) {
  const char *asked = getenv("RUNS");
  if (asked) runs = strtol(asked, NULL, 10);
  int32_t changes = 0;
  for (long run = 0; run < runs; run++) {
    if (asked) printf("Run %ld\r", run);
    changes += try_sequence(start, run);
  }
  CHECK(changes > runs * ROUNDS / 2);
}

TEST(a_restored_flow_structure_goes_on_as_a_load) { try_sequences(hall_scene(MG_FILE_STRUCTURE, MG_MODEL_FLOW), 12); }
TEST(a_restored_elastic_structure_goes_on_as_a_load) {
  try_sequences(hall_scene(MG_FILE_STRUCTURE, MG_MODEL_ELASTIC), 3);
}
TEST(a_restored_structure_of_pieces_goes_on_as_a_load) {
  try_sequences(hamlet_scene(MG_FILE_STRUCTURE, MG_MODEL_FLOW), 6);
}
TEST(a_restored_world_goes_on_as_a_load) { try_sequences(hall_scene(MG_FILE_WORLD, MG_MODEL_FLOW), 2); }
TEST(a_restored_flow_siege_goes_on_as_a_load) { try_sequences(hall_scene(MG_FILE_SIEGE, MG_MODEL_FLOW), 3); }
TEST(a_restored_elastic_siege_goes_on_as_a_load) { try_sequences(hall_scene(MG_FILE_SIEGE, MG_MODEL_ELASTIC), 2); }
TEST(a_restored_siege_of_small_blocks_goes_on_as_a_load) { try_sequences(yard_scene(MG_MODEL_FLOW), 2); }
TEST(a_restored_flow_siege_of_pieces_goes_on_as_a_load) {
  try_sequences(hamlet_scene(MG_FILE_SIEGE, MG_MODEL_FLOW), 2);
}
TEST(a_restored_elastic_siege_of_pieces_goes_on_as_a_load) {
  try_sequences(hamlet_scene(MG_FILE_SIEGE, MG_MODEL_ELASTIC), 1);
}

// Fails each allocation in turn, in an engine that has had the `first` calls of a scene. What a try has reserved stays,
// and then another allocation has that number.
static void go_back_short_of_memory(scene played, int32_t first, const moment *to, bool by_file) {
  mg_status status = MG_OUT_OF_MEMORY;
  subject it = play_scene(played, first);
  moment before = take_moment(&it);
  for (int64_t allowed = 0, last = -1; status == MG_OUT_OF_MEMORY; allowed++) {
    check_is_at(&it, &before);
    int64_t live = test_live_allocations();
    test_fail_one_allocation(allowed);
    status = go_back(&it, to, by_file);
    test_fail_allocations_after(-1);
    if (test_live_allocations() != live && last != allowed) last = allowed, allowed--;
  }
  CHECK_OK(status);
  check_is_at(&it, to);
  free_moment(&before);
  subject_destroy(&it);
}

static void snapshot_short_of_memory(const subject *it, moment *taken) {
  *taken = (moment){.hash = subject_hash(it)};
  CHECK_OK(subject_save(it, &taken->save));
  WITH_LITTLE_MEMORY(subject_hash(it), subject_snapshot(it, &taken->snapshot));
}

// An engine with next to nothing in it needs the most memory to go back.
static void fail_every_allocation(scene played) {
  moment built;
  subject it = play_scene(played, CALLS_TO_SET_THE_SCENE);
  snapshot_short_of_memory(&it, &built);
  subject_destroy(&it);
  go_back_short_of_memory(played, 0, &built, false);
  go_back_short_of_memory(played, CALLS_TO_SET_THE_SCENE + 10, &built, false);
  go_back_short_of_memory(played, CALLS_TO_SET_THE_SCENE / 2, &built, true);
  free_moment(&built);
}

TEST(a_structure_that_lacks_the_memory_to_go_back_is_unchanged) {
  fail_every_allocation(hall_scene(MG_FILE_STRUCTURE, MG_MODEL_FLOW));
  fail_every_allocation(hall_scene(MG_FILE_STRUCTURE, MG_MODEL_ELASTIC));
  fail_every_allocation(hamlet_scene(MG_FILE_STRUCTURE, MG_MODEL_FLOW));
}
TEST(a_world_that_lacks_the_memory_to_go_back_is_unchanged) {
  fail_every_allocation(hall_scene(MG_FILE_WORLD, MG_MODEL_FLOW));
}
TEST(a_siege_that_lacks_the_memory_to_go_back_is_unchanged) {
  fail_every_allocation(hall_scene(MG_FILE_SIEGE, MG_MODEL_FLOW));
  fail_every_allocation(hall_scene(MG_FILE_SIEGE, MG_MODEL_ELASTIC));
  fail_every_allocation(hamlet_scene(MG_FILE_SIEGE, MG_MODEL_FLOW));
}

TEST(going_back_is_refused_for_a_part_for_another_kind_inside_an_edit_and_for_a_damaged_save) {
  subject siege = play_scene(hall_scene(MG_FILE_SIEGE, MG_MODEL_FLOW), CALLS_TO_SET_THE_SCENE);
  subject lone[] = {play_scene(hall_scene(MG_FILE_STRUCTURE, MG_MODEL_FLOW), CALLS_TO_SET_THE_SCENE),
                    play_scene(hall_scene(MG_FILE_WORLD, MG_MODEL_FLOW), CALLS_TO_SET_THE_SCENE)};
  const subject parts[] = {{.structure = siege.structure}, {.world = siege.world}};
  moment whole = take_moment(&siege);
  for (int32_t i = 0; i < COUNT_OF(lone); i++) {
    moment alone = take_moment(&lone[i]);
    mg_snapshot *refused;
    CHECK_EQ(subject_snapshot(&parts[i], &refused), MG_CONFLICT);
    CHECK_EQ(go_back(&parts[i], &alone, false), MG_CONFLICT);
    CHECK_EQ(go_back(&parts[i], &alone, true), MG_CONFLICT);
    CHECK_EQ(go_back(&siege, &alone, false), MG_INVALID_ARGUMENT);
    CHECK_EQ(go_back(&siege, &alone, true), MG_BAD_FILE);
    CHECK_EQ(go_back(&lone[i], &whole, false), MG_INVALID_ARGUMENT);
    CHECK_EQ(subject_restore(&lone[i], (mg_moment){NULL, alone.save.items, alone.save.count - 1}), MG_BAD_FILE);
    check_is_at(&lone[i], &alone);
    free_moment(&alone);
    subject_destroy(&lone[i]);
  }
  mg_snapshot *refused;
  CHECK_OK(mg_structure_begin_edit(siege.structure));
  CHECK_EQ(subject_snapshot(&siege, &refused), MG_CONFLICT);
  CHECK_EQ(go_back(&siege, &whole, false), MG_CONFLICT);
  CHECK_OK(mg_structure_cancel_edit(siege.structure));
  check_is_at(&siege, &whole);
  free_moment(&whole);
  subject_destroy(&siege);
}
