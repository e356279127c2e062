#include "structure/worlds.h"

#include <stddef.h>

mg_structure_def default_structure_def(void) {
  mg_structure_def def;
  CHECK_OK(mg_structure_default_def(&def));
  return def;
}

mg_structure_def grounded_def(void) {
  mg_structure_def def = default_structure_def();
  def.has_ground_y = true;
  def.ground_y = -1;
  return def;
}

mg_structure *make_structure(mg_structure_def def) {
  mg_structure *structure = NULL;
  CHECK_OK(mg_structure_create(&def, &structure));
  return structure;
}

mg_status put_block(mg_structure *structure, mg_cell cell, mg_material material, uint32_t tag) {
  return mg_structure_place_blocks(structure, MG_PLACE_OVER, &cell, 1, &material, 1, NULL, &tag);
}

mg_status put_ground(mg_structure *structure, mg_cell cell) {
  return mg_structure_place_ground(structure, MG_PLACE_OVER, &cell, 1, NULL);
}

void fill_box(mg_structure *structure, mg_cell min, mg_cell max, mg_material material) {
  for (int32_t y = min.y; y <= max.y; y++) {
    for (int32_t x = min.x; x <= max.x; x++) {
      for (int32_t z = min.z; z <= max.z; z++) CHECK_OK(put_block(structure, (mg_cell){x, y, z}, material, 0));
    }
  }
}

mg_cell random_cell(uint64_t *seed, int32_t side) {
  int32_t x = test_below(seed, side);
  int32_t y = test_below(seed, side);
  return (mg_cell){x, y, test_below(seed, side)};
}

void build_ruin(mg_structure *structure, uint64_t *seed, int32_t side, double max_load) {
  for (int32_t i = 0; i < side * side * side; i++) {
    mg_cell cell = {i % side, i / side % side, i / side / side};
    bool is_wall = cell.x % (side - 1) == 0 || cell.z % (side - 1) == 0;
    if ((!is_wall && cell.y % 4 != 3) || test_below(seed, 6) == 0) continue;
    CHECK_OK(put_block(structure, cell, mg_make_material(0.1 + 0.7 * test_below(seed, 5), max_load), (uint32_t)i));
  }
  for (int32_t i = 0; i < 2 * side; i++) {
    mg_cell from = random_cell(seed, side);
    mg_cell to = random_cell(seed, side);
    if (same_cell(from, to) || !mg_structure_is_solid(structure, from) || !mg_structure_is_solid(structure, to))
      continue;
    CHECK_OK(mg_structure_set_edge(structure, &from, &to, true));
  }
}

uint64_t hash_of(const mg_structure *structure) {
  uint64_t hash = 0;
  CHECK_OK(mg_structure_hash(structure, &hash));
  return hash;
}

mg_node_report node_at(mg_structure *structure, mg_cell cell) {
  mg_node_report report = {0};
  CHECK_OK(mg_structure_get_node(structure, cell.x, cell.y, cell.z, &report));
  return report;
}

mg_node_list all_nodes(mg_structure *structure) {
  mg_node_list list = {0};
  CHECK_OK(mg_structure_nodes_in(structure, &(mg_cell){INT32_MIN, INT32_MIN, INT32_MIN},
                                 &(mg_cell){INT32_MAX, INT32_MAX, INT32_MAX}, true, &list));
  return list;
}

bool same_cell(mg_cell a, mg_cell b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

void check_solved_as_afresh(mg_structure *structure) {
  mg_structure *copy = NULL;
  CHECK_OK(mg_structure_clone(structure, &copy));
  CHECK(hash_of(copy) == hash_of(structure));
  mg_node_list mine = all_nodes(structure);
  mg_node_list fresh = all_nodes(copy);
  CHECK_EQ(mine.count, fresh.count);
  for (int32_t i = 0; i < mine.count; i++) {
    CHECK(same_cell(mine.cells[i], fresh.cells[i]));
    CHECK_EQ(mine.stress[i], fresh.stress[i]);
  }
  mg_assessment grades[2] = {0};
  CHECK_OK(mg_structure_assess(structure, &grades[0]));
  CHECK_OK(mg_structure_assess(copy, &grades[1]));
  CHECK_EQ(grades[0].peak_percent, grades[1].peak_percent);
  CHECK_EQ(grades[0].avg_percent, grades[1].avg_percent);
  CHECK_EQ(grades[0].overloaded_count, grades[1].overloaded_count);
  mg_structure_destroy(copy);
}
