#include "structure/worlds.h"
#include "support/test.h"

TEST(a_design_lists_each_node_and_each_explicit_edge_once) {
  mg_structure *structure = make_structure(grounded_def());
  mg_cell plane = {0, -1, 0}, foot = {0, 0, 0}, top = {0, 2, 0}, anchor = {5, 0, 0};
  fill_box(structure, foot, top, mg_make_material(3, 100));
  CHECK_OK(mg_structure_place_ground(structure, MG_PLACE_OFF_GRID, &anchor, 1, &(uint32_t){7}));
  CHECK_OK(mg_structure_set_edge(structure, &top, &anchor, true));
  CHECK_OK(mg_structure_set_edge(structure, &foot, &plane, false));
  CHECK_OK(mg_structure_reinforce(structure, 0, 2, 0, 4));

  mg_design design;
  mg_material material;
  CHECK_OK(mg_structure_design(structure, &design));
  CHECK(design.count == 4 && design.edge_count == 2);
  CHECK(same_cell(design.cells[1], anchor) && design.ground[1] && design.off_grid[1] && design.tags[1] == 7);
  CHECK(same_cell(design.cells[3], top) && !design.ground[3] && !design.off_grid[3] && design.reinforcement[3] == 4);
  CHECK_OK(mg_structure_material(structure, design.materials[3], &material));
  CHECK_EQ(material.max_load, 100);
  CHECK(same_cell(design.edges[0].from, plane) && same_cell(design.edges[0].to, foot) && !design.edges[0].joined);
  CHECK(same_cell(design.edges[1].from, anchor) && same_cell(design.edges[1].to, top) && design.edges[1].joined);
  mg_structure_destroy(structure);
}

static double digest_with_reinforcement(mg_structure *structure, double factor) {
  mg_region_digest_list list;
  CHECK_OK(mg_structure_reinforce(structure, 0, 1, 0, factor));
  CHECK_OK(mg_structure_stress_digests(structure, 10, &list));
  CHECK_EQ(list.count, 1);
  return list.items[0].digest;
}

TEST(a_digest_of_stress_changes_only_when_a_shade_does) {
  mg_structure *structure = make_structure(default_structure_def());
  CHECK_OK(mg_structure_place_ground(structure, MG_PLACE_ON_GRID, &(mg_cell){0, 0, 0}, 1, 0));
  fill_box(structure, (mg_cell){0, 1, 0}, (mg_cell){0, 1, 0}, mg_make_material(50, 100));
  double at_half = digest_with_reinforcement(structure, 1);
  CHECK(digest_with_reinforcement(structure, 1.1) == at_half);  // 0.4545
  CHECK(digest_with_reinforcement(structure, 1.12) != at_half); // 0.4464
  mg_structure_destroy(structure);
}
