// Random sequences of calls, with the invariants checked after each. RUNS=1000 tries more of them.
#include <stdio.h>
#include <stdlib.h>

#include "structure/worlds.h"
#include "whole/scenes.h"

enum { CALLS = 150, CALLS_PER_TWIN = 25, CALLS_TO_SET_THE_SCENE = 28 };

static subject twin_of(const subject *it, bool by_file) {
  subject twin;
  mg_bytes save = {0};
  if (by_file) CHECK_OK(subject_save(it, &save));
  CHECK_OK(by_file ? subject_load(save, NULL, &twin) : subject_clone(it, &twin));
  mg_bytes_free(&save);
  return twin;
}

// A twin, from a save or a clone, gets the same calls but for the reads, and must keep the same hash.
static void run_with_twin(subject *it, uint64_t *seed, int32_t *accepted) {
  subject twin = twin_of(it, test_below(seed, 2));
  for (int32_t i = 0; i < CALLS_PER_TWIN; i++) {
    const call *next = random_call(it, seed);
    mg_status status = make_checked_call(it, next, *seed);
    if (next->promise != READS) CHECK_EQ(make_checked_call(&twin, next, *seed), status);
    test_check(subject_hash(&twin) == subject_hash(it), next->name, __FILE__, __LINE__);
    *accepted += status == MG_OK;
  }
  subject_destroy(&twin);
}

static void run_short_of_memory(subject *it, uint64_t *seed, int32_t *accepted) {
  for (int32_t i = 0; i < CALLS_PER_TWIN; i++) {
    const call *next = random_call(it, seed);
    int32_t allowed = test_below(seed, 1 << test_below(seed, 6));
    (test_below(seed, 2) ? test_fail_one_allocation : test_fail_allocations_after)(allowed);
    *accepted += make_checked_call(it, next, *seed) == MG_OK;
  }
}

// Returns how many calls were accepted. Every other sequence is short of memory for half of the time.
static int32_t try_sequence(scene start, long number) {
  uint64_t seed = (uint64_t)number;
  int32_t accepted = 0;
  subject it = play_scene(start, CALLS_TO_SET_THE_SCENE);
  for (int32_t part = 0; part < CALLS / CALLS_PER_TWIN; part++) {
    (number % 2 && part % 2 == 0 ? run_short_of_memory : run_with_twin)(&it, &seed, &accepted);
    subject_check_save(&it);
    if (start.kind == MG_FILE_STRUCTURE && start.model == MG_MODEL_FLOW) check_solved_as_afresh(it.structure);
  }
  subject_destroy(&it);
  return accepted;
}

static void try_sequences(scene start, long runs) {
  const char *asked = getenv("RUNS");
  if (asked) runs = strtol(asked, NULL, 10);
  int32_t accepted = 0;
  for (long run = 0; run < runs; run++) {
    if (asked) printf("Run %ld\r", run);
    accepted += try_sequence(start, run);
  }
  CHECK(accepted > runs * CALLS / 2 && accepted < runs * CALLS);
}

TEST(random_calls_keep_a_flow_structure_sound) { try_sequences(hall_scene(MG_FILE_STRUCTURE, MG_MODEL_FLOW), 20); }
TEST(random_calls_keep_an_elastic_structure_sound) {
  try_sequences(hall_scene(MG_FILE_STRUCTURE, MG_MODEL_ELASTIC), 12);
}
TEST(random_calls_keep_a_world_sound) { try_sequences(hall_scene(MG_FILE_WORLD, MG_MODEL_FLOW), 10); }
TEST(random_calls_keep_a_flow_siege_sound) { try_sequences(hall_scene(MG_FILE_SIEGE, MG_MODEL_FLOW), 6); }
TEST(random_calls_keep_an_elastic_siege_sound) { try_sequences(hall_scene(MG_FILE_SIEGE, MG_MODEL_ELASTIC), 6); }
TEST(random_calls_keep_a_flow_siege_of_small_blocks_sound) { try_sequences(yard_scene(MG_MODEL_FLOW), 8); }
TEST(random_calls_keep_an_elastic_siege_of_small_blocks_sound) { try_sequences(yard_scene(MG_MODEL_ELASTIC), 8); }
TEST(random_calls_keep_a_flow_siege_of_pieces_sound) { try_sequences(hamlet_scene(MG_FILE_SIEGE, MG_MODEL_FLOW), 4); }
TEST(random_calls_keep_an_elastic_siege_of_pieces_sound) {
  try_sequences(hamlet_scene(MG_FILE_SIEGE, MG_MODEL_ELASTIC), 4);
}

// In each, a robot's joint is torn so far that the solve overflows.
TEST(a_solve_that_overflows_leaves_an_engine_that_can_be_copied) {
  CHECK(try_sequence(hall_scene(MG_FILE_SIEGE, MG_MODEL_FLOW), 10) > 0);
  CHECK(try_sequence(hall_scene(MG_FILE_SIEGE, MG_MODEL_FLOW), 92) > 0);
}
