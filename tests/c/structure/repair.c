// A solve that only repairs what a change disturbed must give the same bits as one from nothing.
#include "structure/worlds.h"

static void change_at_random(mg_structure *structure, uint64_t *seed, int32_t side) {
  mg_cell cell = random_cell(seed, side);
  mg_cell above = {cell.x, cell.y + 1, cell.z};
  mg_outcome outcome;
  mg_cell far = random_cell(seed, side);
  switch (test_below(seed, 14)) {
  case 8:
  case 9:
  case 10:
    CHECK_OK(put_block(structure, cell, mg_make_material(2, 1e6), 0));
    break;
  case 11:
    CHECK_OK(put_ground(structure, cell));
    break;
  case 12:
  case 13:
    if (!mg_structure_is_solid(structure, cell) || !mg_structure_is_solid(structure, far) || same_cell(cell, far))
      break;
    CHECK_OK(mg_structure_set_edge(structure, &cell, &far, true));
    break;
  case 0:
    CHECK_OK(put_block(structure, cell, mg_make_material(test_uniform(seed, 0, 9), 1e6), 0));
    break;
  case 1:
    CHECK_OK(mg_structure_detonate(structure, &(mg_blast){.center = cell, .power = 2.5}, true, &outcome));
    break;
  case 2:
    CHECK_OK(mg_structure_strike(structure, &(mg_impact){cell, {1, -0.3, 0.2}, 18}, &(mg_strike){0}));
    break;
  case 3:
    CHECK_OK(mg_structure_preview(structure, &cell, 1, &outcome));
    break;
  case 4:
    if (!mg_structure_is_solid(structure, cell) || !mg_structure_is_solid(structure, above)) break;
    CHECK_OK(mg_structure_set_edge(structure, &cell, &above, false));
    break;
  case 5:
    CHECK_OK(mg_structure_break(structure, cell.x, cell.y, cell.z, false, &outcome));
    break;
  default:
    CHECK_OK(mg_structure_remove(structure, &cell, 1));
  }
}

TEST(repairs_match_fresh_solves_as_a_ruin_crumbles) {
  for (uint64_t trial = 0; trial < 12; trial++) {
    uint64_t seed = trial;
    mg_structure_def def = grounded_def();
    def.debris_impact_scale = (double)(trial % 2);
    mg_structure *structure = make_structure(def);
    build_ruin(structure, &seed, 12, trial < 8 ? 1e6 : 900);
    for (int step = 0; step < 150; step++) {
      for (int32_t changes = test_below(&seed, 3); changes >= 0; changes--) change_at_random(structure, &seed, 12);
      check_solved_as_afresh(structure);
    }
    mg_structure_destroy(structure);
  }
}

// Exploring each of its arms in turn would take quadratic time, so the repair gives way to a sweep.
TEST(a_long_bridge_cut_at_one_end_becomes_a_cantilever) {
  enum { SPAN = 400 };
  mg_structure *structure = make_structure(grounded_def());
  mg_material steel = mg_make_material(3, 1e9);
  fill_box(structure, (mg_cell){0, 1, 0}, (mg_cell){SPAN, 1, 0}, steel);
  CHECK_OK(put_block(structure, (mg_cell){0, 0, 0}, steel, 0));
  CHECK_OK(put_block(structure, (mg_cell){SPAN, 0, 0}, steel, 0));
  CHECK_EQ(node_at(structure, (mg_cell){0, 1, 0}).moment, 0);
  CHECK_OK(mg_structure_remove(structure, &(mg_cell){SPAN, 0, 0}, 1));
  for (int32_t x = 0; x <= SPAN; x++)
    CHECK_EQ(node_at(structure, (mg_cell){x, 1, 0}).moment, 3 * (SPAN - x) * (SPAN - x));
  mg_structure_destroy(structure);
}
