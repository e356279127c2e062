#include <string.h>

#include "base/status.h"
#include "structure/worlds.h"
#include "whole/subject.h"

enum { SIDE = 5, LONGEST_ROW = 5 };

static mg_material random_material(uint64_t *seed) {
  mg_material material = mg_make_material(test_below(seed, 4), 5);
  material.max_load += 40 * test_below(seed, 4);
  material.thermal_class = (mg_thermal_class)test_below(seed, 4);
  material.exempt = test_below(seed, 12) == 0;
  material.tensile = 3 * test_below(seed, 2);
  material.friction = 0.3 * test_below(seed, 3);
  return material;
}

static int32_t random_row(uint64_t *seed, mg_cell cells[LONGEST_ROW]) {
  mg_cell start = random_cell(seed, SIDE);
  int32_t axis = test_below(seed, 3), count = 1 + test_below(seed, LONGEST_ROW);
  if (axis == 1) start.y = test_below(seed, 16) ? 0 : -1;
  for (int32_t i = 0; i < count; i++)
    cells[i] = (mg_cell){start.x + i * (axis == 0), start.y + i * (axis == 1), start.z + i * (axis == 2)};
  return count;
}

static mg_status place_blocks(subject *it, uint64_t *seed) {
  mg_cell cells[LONGEST_ROW];
  int32_t count = random_row(seed, cells);
  mg_material material = random_material(seed);
  return mg_structure_place_blocks(it->structure, (mg_placement)test_below(seed, 3), cells, count, &material, 1, NULL,
                                   NULL);
}

static mg_status place_ground(subject *it, uint64_t *seed) {
  mg_cell cell = random_cell(seed, SIDE);
  return mg_structure_place_ground(it->structure, (mg_placement)test_below(seed, 3), &cell, 1, NULL);
}

static mg_status remove_row(subject *it, uint64_t *seed) {
  mg_cell cells[LONGEST_ROW];
  int32_t count = random_row(seed, cells);
  return mg_structure_remove(it->structure, cells, count);
}

static mg_status set_edge(subject *it, uint64_t *seed) {
  mg_cell from = random_cell(seed, SIDE - 2), to = random_cell(seed, SIDE - 1);
  if (test_below(seed, 2)) to = (mg_cell){from.x, from.y - 1, from.z};
  return mg_structure_set_edge(it->structure, &from, &to, test_below(seed, 3));
}

static mg_status set_weak_joins(subject *it, uint64_t *seed) {
  mg_strut pairs[LONGEST_ROW];
  mg_strut_list struts;
  MG_TRY(mg_structure_struts(it->structure, &struts));
  int32_t count = 0;
  for (; count < struts.count && count < LONGEST_ROW - 1; count++) pairs[count] = struts.items[count];
  pairs[count].from = random_cell(seed, SIDE - 2);
  pairs[count++].to = random_cell(seed, SIDE - 1);
  MG_TRY(mg_structure_set_weak_joins(it->structure, pairs, count));
  return mg_structure_weak_joins(it->structure, &struts);
}

static mg_status change_condition(subject *it, uint64_t *seed) {
  mg_cell at = random_cell(seed, SIDE - 1);
  double amount = test_uniform(seed, -0.1, 1.3);
  int32_t kind = test_below(seed, 5);
  if (kind == 0) return mg_structure_reinforce(it->structure, at.x, at.y, at.z, 3 * amount);
  if (kind == 1) return mg_structure_add_damage(it->structure, at.x, at.y, at.z, amount);
  if (kind == 2) return mg_structure_set_heat(it->structure, at.x, at.y, at.z, amount);
  if (kind == 3) return mg_structure_set_tag(it->structure, at.x, at.y, at.z, (uint32_t)test_below(seed, 9));
  return mg_structure_repair(it->structure, at.x, at.y, at.z);
}

static mg_status configure(subject *it, uint64_t *seed) {
  mg_structure_def def;
  CHECK_OK(mg_structure_get_def(it->structure, &def));
  def.bending_depth_enabled = test_below(seed, 2);
  def.max_cascade_steps = 20 * test_below(seed, 3) + test_below(seed, 2);
  def.debris_impact_scale = test_below(seed, 2);
  def.sideways_load_x = 0.2 * test_below(seed, 2);
  def.work_per_event = def.work_per_tick = test_below(seed, 2) ? 300 : 1e5;
  def.ground_y = test_below(seed, 8) ? -1 : test_below(seed, 3) - 2;
  if (test_below(seed, 4) == 0) def.block_size = 0.25 * (1 + test_below(seed, 6));
  return mg_structure_configure(it->structure, &def);
}

static mg_status event(subject *it, uint64_t *seed) {
  mg_outcome outcome;
  mg_cell at = random_cell(seed, SIDE);
  mg_vec3 direction = random_vec(seed, -1, 1);
  bool map_stress = test_below(seed, 2);
  mg_blast blast = {at, .power = test_uniform(seed, 0, 2.2)};
  blast.falloff = (mg_falloff)test_below(seed, 3);
  blast.occlusion = (mg_occlusion)test_below(seed, 2);
  blast.radius = test_below(seed, 3);
  blast.offset = vec_scale(direction, 0.5);
  int32_t kind = test_below(seed, 3);
  if (kind == 0) return mg_structure_break(it->structure, at.x, at.y, at.z, map_stress, &outcome);
  if (kind == 1) return mg_structure_detonate(it->structure, &blast, map_stress, &outcome);
  return mg_structure_impact(it->structure, &(mg_impact){at, direction, 5 * blast.power}, map_stress, &outcome);
}

static mg_status edit_thrice(subject *it, uint64_t *seed) {
  MG_TRY(place_blocks(it, seed));
  MG_TRY(remove_row(it, seed));
  return event(it, seed);
}

static mg_status edit_and_cancel(subject *it, uint64_t *seed) {
  MG_TRY(mg_structure_begin_edit(it->structure));
  mg_status status = edit_thrice(it, seed);
  CHECK_OK(mg_structure_cancel_edit(it->structure));
  return status;
}

static mg_status edit_and_revert(subject *it, uint64_t *seed) {
  // In a struct, since the linter would have a bare array's type reordered, and the order of its fields is public.
  static struct { mg_change items[1 << 12]; } copy;
  mg_patch patch;
  uint64_t before = hash_of(it->structure);
  MG_TRY(mg_structure_begin_edit(it->structure));
  mg_status status = edit_thrice(it, seed);
  CHECK_OK(mg_structure_commit_edit(it->structure, &patch));
  CHECK(patch.count <= COUNT_OF(copy.items));
  if (patch.count > 0) memcpy(copy.items, patch.changes, (size_t)patch.count * sizeof *copy.items);
  mg_status reverted = mg_structure_apply(it->structure, copy.items, patch.count, true);
  CHECK(reverted == MG_OUT_OF_MEMORY || reverted == MG_OK);
  CHECK(reverted != MG_OK || it->has_forged_faces || hash_of(it->structure) == before);
  return reverted != MG_OK || status == MG_OUT_OF_MEMORY ? MG_OUT_OF_MEMORY : MG_OK;
}

static mg_status judge(subject *it, uint64_t *seed) {
  mg_structure *structure = it->structure;
  mg_cell at = random_cell(seed, SIDE - 1);
  switch (test_below(seed, 7)) {
  case 0:
    return mg_structure_preview(structure, &at, 1, &(mg_outcome){0});
  case 1:
    return mg_structure_assess(structure, &(mg_assessment){0});
  case 2:
    return mg_structure_balance(structure, at.x, at.y, at.z, &(mg_balance){0});
  case 3:
    return mg_structure_tipping(structure, &(mg_node_list){0});
  case 4:
    return mg_structure_predict_collapse(structure, at.x, at.y, at.z, &(int32_t){0});
  case 5:
    return mg_structure_crack_at(structure, at.x, at.y, at.z, &(mg_crack){0});
  default:
    return mg_structure_weak_points(structure, 4, &(mg_weak_point_list){0});
  }
}

static mg_status list(subject *it, uint64_t *seed) {
  mg_structure *structure = it->structure;
  mg_cell at = random_cell(seed, SIDE - 1);
  switch (test_below(seed, 9)) {
  case 0:
    return mg_structure_joints(structure, at.x, at.y, at.z, &(mg_joint_report_list){0});
  case 1:
    return mg_structure_neighbors(structure, at.x, at.y, at.z, &(mg_cell_list){0});
  case 2:
    return mg_structure_nodes_in(structure, &(mg_cell){0}, &at, true, &(mg_node_list){0});
  case 3:
    return mg_structure_solve_changes(structure, &(mg_node_list){0});
  case 4:
    return mg_structure_unsupported(structure, &(mg_node_list){0});
  case 5:
    return mg_structure_changed_regions(structure, at.x, &(mg_cell_list){0});
  case 6:
    return mg_structure_stress_digests(structure, 16, &(mg_region_digest_list){0});
  case 7:
    return mg_structure_struts(structure, &(mg_strut_list){0});
  default:
    return mg_structure_design(structure, &(mg_design){0});
  }
}

static const call CALLS[] = {
    CALL(place_blocks, ALL_OR_NONE),
    CALL(place_blocks, ALL_OR_NONE),
    CALL(place_blocks, ALL_OR_NONE),
    CALL(place_ground, ALL_OR_NONE),
    CALL(remove_row, ALL_OR_NONE),
    CALL(set_edge, ALL_OR_NONE),
    CALL(set_edge, ALL_OR_NONE),
    CALL(set_weak_joins, RESUMABLE),
    CALL(change_condition, ALL_OR_NONE),
    CALL(configure, ALL_OR_NONE),
    CALL(event, RESUMABLE),
    CALL(edit_and_cancel, UNDONE),
    CALL(edit_and_revert, RESUMABLE),
    CALL(judge, READS),
    CALL(list, READS),
};
const call_list STRUCTURE_CALLS = {CALLS, COUNT_OF(CALLS)};
