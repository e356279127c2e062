// What a siege uses.
#include <string.h>

#include "structure/worlds.h"

static bool is_in(mg_cell cell, mg_cell min, mg_cell max) {
  return cell.x >= min.x && cell.x <= max.x && cell.y >= min.y && cell.y <= max.y && cell.z >= min.z && cell.z <= max.z;
}

TEST(occupancy_of_a_box_is_that_of_its_cells) {
  enum { SIDE = 40, NODES = 3000, MOST_SIZE = 9 };
  static mg_cell cells[NODES];
  uint64_t seed = 3;
  for (int i = 0; i < NODES; i++) {
    mg_cell cell = random_cell(&seed, SIDE);
    cells[i] = (mg_cell){cell.x - SIDE / 2, cell.y - SIDE / 2, cell.z - SIDE / 2};
  }
  mg_structure *structure = make_structure(default_structure_def());
  CHECK_OK(mg_structure_place_ground(structure, MG_PLACE_ON_GRID, cells, NODES, NULL));
  for (int trial = 0; trial < 200; trial++) {
    mg_cell min = cells[trial];
    min.x -= test_below(&seed, 4);
    mg_cell more = random_cell(&seed, trial % 2 ? MOST_SIZE : 2);
    mg_cell max = {min.x + more.x, min.y + more.y, min.z + more.z};
    uint8_t expected[MOST_SIZE * MOST_SIZE * MOST_SIZE] = {0};
    int32_t count = 0;
    for (const mg_cell *cell = cells; cell < cells + NODES; cell++) {
      if (!is_in(*cell, min, max)) continue;
      int32_t at = ((cell->y - min.y) * (more.z + 1) + cell->z - min.z) * (more.x + 1) + cell->x - min.x;
      count += !expected[at];
      expected[at] = 1;
    }
    uint8_t solid[sizeof expected] = {1};
    CHECK_EQ(mg_structure_read_solid(structure, min, max, solid), count);
    CHECK(memcmp(solid, expected, sizeof solid) == 0);
    CHECK_EQ(mg_structure_is_solid(structure, min), expected[0]);
  }
  mg_structure_destroy(structure);
}

static void check_entry(mg_structure *structure, mg_entry_kind kind, int32_t y, mg_cause cause, uint32_t tag) {
  mg_journal journal = mg_structure_journal(structure);
  CHECK(journal.count > 0 && journal.entries[0].kind == kind && journal.entries[0].cell.y == y &&
        journal.entries[0].cause == cause && journal.entries[0].tag == tag && journal.entries[0].material.mass == 3);
  mg_structure_drop_journal(structure, 1);
}

TEST(the_journal_tells_of_every_block_that_comes_or_goes_and_why) {
  mg_structure *structure = make_structure(grounded_def());
  mg_material stone = mg_make_material(3, 100);
  mg_outcome outcome;
  fill_box(structure, (mg_cell){0, 0, 0}, (mg_cell){0, 4, 0}, stone);
  mg_structure_keep_journal(structure);
  CHECK_OK(mg_structure_reinforce(structure, 0, 0, 0, 2));
  CHECK_OK(mg_structure_preview(structure, &(mg_cell){0, 0, 0}, 1, &outcome));
  CHECK_OK(mg_structure_begin_edit(structure));
  CHECK_OK(mg_structure_break(structure, 0, 0, 0, false, &outcome));
  CHECK_EQ(mg_structure_journal(structure).count, 0);
  CHECK_OK(mg_structure_cancel_edit(structure));
  CHECK_EQ(mg_structure_journal(structure).count, 0);

  CHECK_OK(put_block(structure, (mg_cell){0, 4, 0}, stone, 7));
  CHECK_OK(mg_structure_break(structure, 0, 3, 0, false, &outcome));
  CHECK_OK(mg_structure_impact(structure, &(mg_impact){.origin = {0, 2, 0}, .energy = 4}, false, &outcome));
  check_entry(structure, MG_ENTRY_REMOVED, 4, MG_CAUSE_EDIT, 0);
  check_entry(structure, MG_ENTRY_ADDED, 4, MG_CAUSE_EDIT, 7);
  check_entry(structure, MG_ENTRY_REMOVED, 3, MG_CAUSE_BREAK, 0);
  check_entry(structure, MG_ENTRY_REMOVED, 4, MG_CAUSE_FLOATING, 7);
  check_entry(structure, MG_ENTRY_REMOVED, 2, MG_CAUSE_IMPACT, 0);

  CHECK_OK(mg_structure_detonate(structure, &(mg_blast){.center = {0, 1, 0}, .power = 2}, false, &outcome));
  mg_journal journal = mg_structure_journal(structure);
  CHECK(journal.count == 3 && journal.entries[0].kind == MG_ENTRY_BLAST && journal.entries[0].radius == 3);
  mg_structure_drop_journal(structure, 1);
  check_entry(structure, MG_ENTRY_CRACKED, 0, MG_CAUSE_BLAST, 0);
  check_entry(structure, MG_ENTRY_REMOVED, 1, MG_CAUSE_BLAST, 0);
  mg_structure_destroy(structure);
}

TEST(a_removed_block_tells_of_its_faces_its_struts_and_its_condition) {
  mg_structure *structure = make_structure(grounded_def());
  const mg_cell foot = {0, 0, 0}, top = {0, 2, 0}, far = {1, 2, 0};
  mg_strut_list struts;
  fill_box(structure, foot, far, mg_make_material(3, 100));
  CHECK_OK(mg_structure_set_edge(structure, &top, &foot, true));
  uint64_t with_one = mg_structure_struts_hash(structure);
  CHECK_OK(mg_structure_set_edge(structure, &far, &foot, true));
  CHECK(with_one != 0 && mg_structure_struts_hash(structure) != with_one);
  CHECK_OK(mg_structure_struts(structure, &struts));
  CHECK(struts.count == 2 && struts.items[0].from.y == 0 && struts.items[0].to.x == 0 && struts.items[1].to.x == 1);

  mg_structure_keep_journal(structure);
  CHECK_OK(mg_structure_add_damage(structure, 1, 2, 0, 0.25));
  CHECK_OK(mg_structure_remove(structure, &far, 1));
  mg_journal journal = mg_structure_journal(structure);
  CHECK(journal.count == 2 && journal.entries[0].kind == MG_ENTRY_STRUT && journal.entries[0].other.y == 0);
  CHECK(journal.entries[1].faces == (1 << 0 | 1 << 4) && journal.entries[1].condition.damage == 0.25);
  CHECK(mg_structure_struts_hash(structure) == with_one);
  mg_structure_destroy(structure);
}

TEST(a_strike_spends_energy_and_leaves_the_settling_for_later) {
  mg_structure *structure = make_structure(grounded_def());
  fill_box(structure, (mg_cell){0, 0, 0}, (mg_cell){1, 4, 0}, mg_make_material(3, 20));
  mg_strike strike = {0};
  CHECK_OK(mg_structure_strike(structure, &(mg_impact){{-2, 0, 0}, {1, 0, 0}, 5}, &strike));
  CHECK(strike.absorbed == 5 && strike.hit == 2 && strike.penetrated == 1 && !strike.grounded);
  CHECK_EQ(all_nodes(structure).count, 9);
  CHECK_EQ(node_at(structure, (mg_cell){1, 0, 0}).capacity, 15);

  bool more = false;
  CHECK_OK(mg_structure_settle_pending(structure, 1, &more));
  CHECK(more && all_nodes(structure).count == 8);
  CHECK_OK(mg_structure_settle_pending(structure, 100, &more));
  CHECK(!more);

  CHECK_OK(mg_structure_strike(structure, &(mg_impact){{5, 2, 0}, {0, -1e-300, 0}, 9}, &strike));
  CHECK(strike.absorbed == 0 && strike.grounded);
  mg_structure_destroy(structure);
}

TEST(fitting_drops_what_floats_and_strengthens_only_what_needs_it) {
  mg_structure *structure = make_structure(grounded_def());
  fill_box(structure, (mg_cell){0, 0, 0}, (mg_cell){0, 49, 0}, mg_make_material(3, 100));
  fill_box(structure, (mg_cell){5, 5, 5}, (mg_cell){6, 6, 6}, mg_make_material(3, 100));
  CHECK_OK(mg_structure_reinforce(structure, 0, 0, 0, 2));
  mg_fit fit = {0};
  CHECK_OK(mg_structure_fit(structure, 2, &fit));
  CHECK_EQ(fit.dropped, 8);
  CHECK_EQ(fit.strengthened, 34); // all that carry 17 blocks or more
  mg_node_report foot = node_at(structure, (mg_cell){0, 0, 0});
  CHECK_NEAR(foot.stress, 0.5, 1e-12);
  CHECK_NEAR(foot.state.condition.fitting, 1.5, 1e-12);
  CHECK_EQ(foot.state.condition.reinforcement, 2);
  CHECK_EQ(node_at(structure, (mg_cell){0, 34, 0}).capacity, 100);
  mg_structure_destroy(structure);
}

TEST(a_level_fitted_with_no_margin_stands) {
  uint64_t seed = 9;
  mg_structure *structure = make_structure(grounded_def());
  build_ruin(structure, &seed, 14, 0.3);
  mg_outcome outcome = {0};
  CHECK_OK(mg_structure_fit(structure, 1, &(mg_fit){0}));
  CHECK_OK(mg_structure_settle(structure, false, &outcome));
  CHECK_EQ(outcome.collapsed_count, 0);
  mg_structure_destroy(structure);
}

TEST(a_replacement_needs_no_memory_and_views_hear_of_both_contents) {
  mg_structure *structure = make_structure(grounded_def());
  mg_structure *replacement = make_structure(grounded_def());
  CHECK_OK(put_block(structure, (mg_cell){-1, 0, 0}, mg_make_material(3, 100), 0));
  CHECK_OK(put_block(replacement, (mg_cell){40, 0, 0}, mg_make_material(3, 100), 0));
  mg_node_list changes = {0};
  CHECK_OK(mg_structure_solve_changes(replacement, &changes));
  uint64_t expected = hash_of(replacement);
  double seen = 0;
  CHECK_OK(mg_structure_revision(structure, &seen));

  CHECK_OK(mg_structure_prepare_replacement(structure, replacement));
  test_fail_allocations_after(0);
  mg_structure_replace(structure, replacement);
  test_fail_allocations_after(-1);

  CHECK(hash_of(structure) == expected);
  mg_cell_list regions = {0};
  CHECK_OK(mg_structure_changed_regions(structure, seen, &regions));
  CHECK(regions.count == 2 && regions.items[0].x == -1 && regions.items[1].x == 2);
  CHECK_OK(mg_structure_solve_changes(structure, &changes));
  CHECK_EQ(changes.count, 1);
  mg_structure_destroy(structure);
}
