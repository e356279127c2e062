#include "invariants/invariants.h"
#include "mangonel/siege.h"
#include "structure/worlds.h"
#include "support/test.h"

enum { SIDE = 4, HEIGHT = 8, BLOCKS = SIDE * SIDE * HEIGHT };

static mg_status create(mg_siege **siege) {
  mg_siege_def def;
  mg_world_def world;
  mg_structure *design;
  mg_structure_def structure;
  CHECK_OK(mg_structure_default_def(&structure));
  CHECK_OK(mg_siege_default_def(&def));
  CHECK_OK(mg_world_default_def(&world));
  world.gravity = (mg_vec3){0, -9.8, 0}, world.substeps = 5;
  mg_status status = mg_structure_create(&structure, &design);
  if (status != MG_OK) return status;
  status = mg_siege_create(&def, design, &world, siege);
  mg_structure_destroy(design);
  return status;
}

static mg_status load_tower(mg_siege *siege) {
  mg_cell cells[BLOCKS];
  for (int i = 0; i < BLOCKS; i++) cells[i] = (mg_cell){i % SIDE, i / (SIDE * SIDE), i / SIDE % SIDE};
  mg_material stone = mg_make_material(3, 100);
  mg_level_report report;
  return mg_siege_load_level(siege, cells, BLOCKS, &stone, 1, 0, 0, 2, &report);
}

static uint64_t siege_hash(const mg_siege *siege) {
  uint64_t hash;
  CHECK_OK(mg_siege_hash(siege, &hash));
  return hash;
}

TEST(a_siege_that_cannot_be_made_or_loaded_leaves_nothing_changed) {
  mg_siege *siege = 0;
  mg_status status = MG_OUT_OF_MEMORY;
  for (int64_t allowed = 0; status == MG_OUT_OF_MEMORY; allowed++) {
    test_fail_allocations_after(allowed);
    status = create(&siege);
    test_fail_allocations_after(-1);
  }
  CHECK_OK(status);
  uint64_t empty = siege_hash(siege);
  status = MG_OUT_OF_MEMORY;
  for (int64_t allowed = 0; status == MG_OUT_OF_MEMORY; allowed++) {
    CHECK(siege_hash(siege) == empty);
    test_fail_allocations_after(allowed);
    status = load_tower(siege);
    test_fail_allocations_after(-1);
  }
  CHECK(status == MG_OK && siege_hash(siege) != empty);
  mg_siege_destroy(siege);
}

TEST(a_siege_that_runs_out_of_memory_goes_on_and_loses_no_block) {
  mg_siege *siege = 0;
  mg_structure *structure;
  mg_outcome outcome;
  mg_body_id boulder;
  mg_siege_stats stats;
  CHECK_OK(create(&siege));
  CHECK_OK(load_tower(siege));
  CHECK_OK(mg_siege_structure(siege, &structure));
  CHECK_OK(mg_structure_set_edge(structure, &(mg_cell){0, 3, 0}, &(mg_cell){0, 6, 3}, true));
  CHECK_OK(mg_siege_launch(siege, &(mg_shot){{-6, 2.5, 1.5}, {60, 0, 0}, 2.5, 1e5}, &boulder));
  int failures = 0;
  for (int tick = 0; tick < 120; tick++) {
    if (tick == 60) CHECK_OK(mg_structure_detonate(structure, &(mg_blast){{1, 1, 1}, .power = 4}, false, &outcome));
    mg_status status = MG_OUT_OF_MEMORY;
    for (int64_t allowed = 0; status == MG_OUT_OF_MEMORY; allowed++) {
      test_fail_allocations_after(allowed);
      status = mg_siege_step(siege);
      test_fail_allocations_after(-1);
      failures += status != MG_OK;
      CHECK_OK(mg_siege_get_stats(siege, &stats));
      CHECK_EQ(stats.standing + stats.rubble + stats.destroyed, BLOCKS);
    }
    CHECK_OK(status);
  }
  CHECK(failures > 20 && stats.rubble > 30);
  mg_siege_destroy(siege);
}

// The damage of a burning block after a first tick, in which a tower's rubble also needs memory.
static double damage_after_burning(bool runs_out) {
  mg_siege *siege = 0;
  mg_structure *structure;
  mg_cell log = {20, 0, 0};
  mg_material timber = mg_make_material(1, 100);
  timber.thermal_class = MG_THERMAL_WOOD;
  CHECK_OK(create(&siege));
  CHECK_OK(mg_siege_structure(siege, &structure));
  CHECK_OK(put_block(structure, log, timber, 0));
  fill_box(structure, (mg_cell){0, 5, 0}, (mg_cell){2, 7, 2}, timber);
  CHECK_OK(mg_siege_ignite(siege, log.x, log.y, log.z, &(bool){0}));
  mg_status status = MG_OUT_OF_MEMORY;
  // The first attempt gets past the fire, and each later one gets a little further.
  for (int64_t allowed = runs_out ? 30 : -1, attempts = 0; status == MG_OUT_OF_MEMORY; attempts++) {
    test_fail_allocations_after(allowed);
    status = mg_siege_step(siege);
    test_fail_allocations_after(-1);
    CHECK(!runs_out || attempts > 0 || status == MG_OUT_OF_MEMORY);
  }
  CHECK_OK(status);
  double damage = mg_structure_state_at(structure, log).condition.damage;
  mg_siege_destroy(siege);
  return damage;
}

TEST(a_tick_that_is_tried_again_does_not_burn_twice) {
  double once = damage_after_burning(false);
  CHECK(once > 0 && damage_after_burning(true) == once);
}

enum { BLASTED_BLOCKS = 24 };

// Twelve chunks of two blocks each, in mid-air, and a blast among them that the next tick will follow.
static mg_siege *create_blasted_chunks(void) {
  mg_siege *siege = 0;
  mg_structure *structure;
  mg_outcome outcome;
  mg_cell cells[BLASTED_BLOCKS];
  for (int i = 0; i < BLASTED_BLOCKS; i++) cells[i] = (mg_cell){i / 2 % 4 * 2, 10 + i % 2, i / 8 * 2};
  mg_material stone = mg_make_material(3, 100);
  CHECK_OK(create(&siege));
  CHECK_OK(mg_siege_structure(siege, &structure));
  CHECK_OK(mg_structure_place_blocks(structure, MG_PLACE_OVER, cells, BLASTED_BLOCKS, &stone, 1, 0, 0));
  CHECK_OK(mg_siege_step(siege));
  CHECK_OK(mg_structure_detonate(structure, &(mg_blast){{3, 13, 2}, .power = 10}, false, &outcome));
  return siege;
}

TEST(chunks_can_be_removed_after_a_blast_on_them_runs_out_of_memory) {
  int failures = 0;
  for (mg_status status = MG_OUT_OF_MEMORY; status != MG_OK; failures += status != MG_OK) {
    mg_siege *siege = create_blasted_chunks();
    mg_world *world;
    mg_id_list bodies;
    mg_siege_stats stats;
    test_fail_allocations_after(failures);
    status = mg_siege_step(siege);
    test_fail_allocations_after(-1);
    CHECK_OK(mg_siege_world(siege, &world));
    for (CHECK_OK(mg_world_get_bodies(world, &bodies)); bodies.count > 0; CHECK_OK(mg_world_get_bodies(world, &bodies)))
      CHECK_OK(mg_world_remove_body(world, bodies.items[0]));
    CHECK_OK(mg_siege_step(siege));
    CHECK_OK(mg_siege_get_stats(siege, &stats));
    CHECK_EQ(stats.removed, BLASTED_BLOCKS);
    mg_siege_destroy(siege);
  }
  CHECK(failures > 4);
}

enum { PIER_WIDTH = 12, JUT = 7, THICKNESS = 6, JUTTING_BLOCKS = JUT * THICKNESS * THICKNESS };

// A pier that is wide enough to balance the slab which juts from it, and too weak to hold it.
static mg_siege *create_overhang(void) {
  mg_siege *siege = 0;
  mg_structure *structure;
  mg_material stone = mg_make_material(3, 100);
  stone.tensile = 1;
  CHECK_OK(create(&siege));
  CHECK_OK(mg_siege_structure(siege, &structure));
  fill_box(structure, (mg_cell){-PIER_WIDTH, 0, 0}, (mg_cell){-1, THICKNESS + 3, THICKNESS - 1}, stone);
  fill_box(structure, (mg_cell){0, 4, 0}, (mg_cell){JUT - 1, THICKNESS + 3, THICKNESS - 1}, stone);
  return siege;
}

TEST(a_great_overhang_falls_as_one_body_whichever_allocation_fails) {
  int failures = 0;
  for (bool has_failed = true; has_failed; failures++) {
    mg_siege *siege = create_overhang();
    mg_siege_event_list events;
    int64_t refused = test_refused_allocations();
    int32_t largest = 0;
    test_fail_one_allocation(failures);
    for (int tick = 0; tick < 3 && largest == 0; tick++) {
      mg_status status = mg_siege_step(siege);
      CHECK(status == MG_OK || status == MG_OUT_OF_MEMORY);
      CHECK_OK(mg_siege_get_events(siege, &events));
      MG_EACH(const mg_siege_event, event, &events)
        if (event->type == MG_SIEGE_COLLAPSE && event->count > largest) largest = event->count;
    }
    test_fail_allocations_after(-1);
    has_failed = test_refused_allocations() > refused;
    check_siege(siege);
    CHECK(largest >= JUTTING_BLOCKS);
    mg_siege_destroy(siege);
  }
  CHECK(failures > 10);
}
