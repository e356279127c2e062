// Plays each scripted scene once for each of its allocations, with that one failing.
#include "siege/state/siege.h"
#include "whole/scenes.h"

// A failure's harm may take some calls to show, but playing every run to its end would take minutes.
enum { CALLS_AFTER_FAILURE = 3 };

static double blocks_accounted_for(const subject *it) {
  mg_siege_stats stats = {0};
  if (it->siege) CHECK_OK(mg_siege_get_stats(it->siege, &stats));
  return stats.standing + stats.rubble + stats.destroyed + stats.removed;
}

// Makes a call with the allocation numbered `allowed` failing, and goes on from there.
static void fail_and_go_on(scene played, subject *it, int32_t index, int64_t allowed, bool fails_once) {
  const call *failing = scene_call(played, index);
  double blocks = blocks_accounted_for(it);
  int64_t refused = test_refused_allocations();
  (fails_once ? test_fail_one_allocation : test_fail_allocations_after)(allowed);
  mg_status status = make_checked_call(it, failing, 0);
  CHECK(test_refused_allocations() > refused);
  if (status != MG_OK) {
    CHECK_EQ(status, MG_OUT_OF_MEMORY);
    subject_check_save(it);
    CHECK_OK(make_checked_call(it, failing, 0));
  }
  if (failing->promise != ALL_OR_NONE) CHECK_NEAR(blocks_accounted_for(it), blocks, 0);
  for (int32_t i = index + 1; i <= index + CALLS_AFTER_FAILURE && scene_call(played, i); i++)
    CHECK_OK(make_checked_call(it, scene_call(played, i), 0));
}

static void fail_every_allocation(scene played) {
  subject it, lead;
  mg_status status = MG_OUT_OF_MEMORY;
  for (int64_t allowed = 0; status == MG_OUT_OF_MEMORY; allowed++) {
    CHECK_EQ(test_live_allocations(), 0);
    test_fail_allocations_after(allowed);
    status = subject_create(played.kind, played.model, played.block_size, &lead);
  }
  test_fail_allocations_after(-1);
  CHECK_OK(status);
  int64_t total = 0;
  for (int32_t index = 0; scene_call(played, index); index++) {
    uint64_t seed = 0;
    int64_t first = test_allocation_count();
    CHECK_OK(scene_call(played, index)->make(&lead, &seed));
    int64_t count = test_allocation_count() - first, live = test_live_allocations();
    total += count;
    for (int64_t allowed = 0; allowed < 2 * count; allowed++) {
      it = play_scene(played, index);
      fail_and_go_on(played, &it, index, allowed / 2, allowed % 2);
      subject_destroy(&it);
      CHECK_EQ(test_live_allocations(), live);
    }
  }
  CHECK(total > 100);
  subject_destroy(&lead);
}

SLOW_TEST(every_allocation_of_a_flow_structure_may_fail) {
  fail_every_allocation(hall_scene(MG_FILE_STRUCTURE, MG_MODEL_FLOW));
}
SLOW_TEST(every_allocation_of_an_elastic_structure_may_fail) {
  fail_every_allocation(hall_scene(MG_FILE_STRUCTURE, MG_MODEL_ELASTIC));
}
SLOW_TEST(every_allocation_of_a_world_may_fail) { fail_every_allocation(hall_scene(MG_FILE_WORLD, MG_MODEL_FLOW)); }
SLOW_TEST(every_allocation_of_a_flow_siege_may_fail) {
  fail_every_allocation(hall_scene(MG_FILE_SIEGE, MG_MODEL_FLOW));
}
SLOW_TEST(every_allocation_of_an_elastic_siege_may_fail) {
  fail_every_allocation(hall_scene(MG_FILE_SIEGE, MG_MODEL_ELASTIC));
}
SLOW_TEST(every_allocation_of_a_flow_siege_of_small_blocks_may_fail) {
  fail_every_allocation(yard_scene(MG_MODEL_FLOW));
}
SLOW_TEST(every_allocation_of_an_elastic_siege_of_small_blocks_may_fail) {
  fail_every_allocation(yard_scene(MG_MODEL_ELASTIC));
}
SLOW_TEST(every_allocation_of_a_flow_structure_of_pieces_may_fail) {
  fail_every_allocation(hamlet_scene(MG_FILE_STRUCTURE, MG_MODEL_FLOW));
}
SLOW_TEST(every_allocation_of_an_elastic_structure_of_pieces_may_fail) {
  fail_every_allocation(hamlet_scene(MG_FILE_STRUCTURE, MG_MODEL_ELASTIC));
}
SLOW_TEST(every_allocation_of_shooting_pieces_into_shards_may_fail) {
  fail_every_allocation(hamlet_shot_scene(MG_MODEL_FLOW));
}
SLOW_TEST(every_allocation_of_a_flow_siege_of_pieces_may_fail) {
  fail_every_allocation(hamlet_undermined_scene(MG_MODEL_FLOW));
}
SLOW_TEST(every_allocation_of_an_elastic_siege_of_pieces_may_fail) {
  fail_every_allocation(hamlet_undermined_scene(MG_MODEL_ELASTIC));
}

// Keeps the tests above from losing their reach unnoticed.
TEST(the_scripted_siege_burns_bears_loads_cuts_its_strut_and_falls) {
  for (mg_structure_model model = MG_MODEL_FLOW; model <= MG_MODEL_ELASTIC; model++) {
    scene played = hall_scene(MG_FILE_SIEGE, model);
    subject it = play_scene(played, 0);
    uint32_t seen = 0;
    int32_t burdens = 0, held = 0, fallen_struts = 0;
    for (int32_t index = 0; scene_call(played, index); index++) {
      mg_piece_list pieces;
      CHECK_OK(make_checked_call(&it, scene_call(played, index), 0));
      MG_EACH(const mg_siege_event, event, &it.siege->events) seen |= 1U << event->type;
      MG_EACH(const mg_fragment, fragment, &it.siege->fragments.at) fallen_struts += fragment->edge_count;
      burdens += mg_structure_burdens(it.structure).count;
      CHECK_OK(mg_world_get_pieces(it.world, &pieces));
      held += pieces.count > 0 && pieces.items[0].robot;
    }
    const mg_siege_event_type wanted[] = {MG_SIEGE_HIT, MG_SIEGE_BREAK, MG_SIEGE_COLLAPSE, MG_SIEGE_IGNITE,
                                          MG_SIEGE_CUT};
    for (int32_t i = 0; i < COUNT_OF(wanted); i++) CHECK(seen >> wanted[i] & 1);
    CHECK(burdens > 0 && held > 0 && fallen_struts > 0);
    subject_destroy(&it);
  }
}

TEST(the_scripted_siege_of_pieces_is_hit_and_leaves_shards) {
  for (mg_structure_model model = MG_MODEL_FLOW; model <= MG_MODEL_ELASTIC; model++) {
    scene played = hamlet_scene(MG_FILE_SIEGE, model);
    subject it = play_scene(played, 0);
    int32_t hits = 0, shards = 0;
    for (int32_t index = 0; scene_call(played, index); index++) {
      mg_fallen_piece_list pieces;
      CHECK_OK(make_checked_call(&it, scene_call(played, index), 0));
      subject_check_save(&it);
      MG_EACH(const mg_siege_event, event, &it.siege->events) hits += event->type == MG_SIEGE_HIT;
      for (int32_t age = 0; recent_body(it.world, age); age++) {
        CHECK_OK(mg_siege_pieces_of(it.siege, recent_body(it.world, age), &pieces));
        shards += pieces.count > 0 && pieces.items[0].is_shard;
      }
    }
    CHECK(hits > 0 && shards > 0);
    subject_destroy(&it);
  }
}
