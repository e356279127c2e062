#include "base/status.h"
#include "base/vec.h"
#include "siege/state/siege.h"
#include "structure/worlds.h"
#include "whole/subject.h"

enum { SIDE = 5, LEVEL_BLOCKS = 70 };

static mg_status load_level(subject *it, uint64_t *seed) {
  mg_cell cells[LEVEL_BLOCKS];
  mg_level_report report;
  mg_material oak = mg_make_material(1, 20);
  oak.thermal_class = MG_THERMAL_WOOD;
  for (int32_t i = 0; i < LEVEL_BLOCKS; i++) cells[i] = random_cell(seed, SIDE - 1);
  if (test_below(seed, 2))
    return mg_siege_load_level(it->siege, cells, LEVEL_BLOCKS, &oak, 1, NULL, NULL, 1.5, &report);
  const mg_change strut = {.kind = MG_CHANGE_JOIN, .cell = cells[0], .other = cells[1]};
  return mg_siege_load_design(it->siege, cells, LEVEL_BLOCKS, &oak, 1, NULL, NULL, &strut, 1, 1.5, &report);
}

static mg_status launch(subject *it, uint64_t *seed) {
  mg_shot shot = {.position = random_vec(seed, -1, 9)};
  mg_vec3 target = random_vec(seed, 0, 3);
  shot.radius = test_uniform(seed, 0.2, 1.2);
  shot.mass = 1e4 * shot.radius;
  MG_TRY(mg_siege_aim(it->siege, &shot.position, &target, test_uniform(seed, 1, 60), &shot.velocity));
  return mg_siege_launch(it->siege, &shot, &(mg_body_id){0});
}

static mg_status ignite(subject *it, uint64_t *seed) {
  mg_cell at = random_cell(seed, SIDE - 1);
  return mg_siege_ignite(it->siege, at.x, at.y, at.z, &(bool){0});
}

static mg_status douse(subject *it, uint64_t *seed) {
  mg_cell at = random_cell(seed, SIDE);
  return mg_siege_douse(it->siege, at.x, at.y, at.z, 2, &(int32_t){0});
}

// A block that stands, or else one of a body's.
typedef struct chosen_block {
  mg_body_id body;
  mg_cell cell;
  mg_vec3 point;
} chosen_block;

static mg_status choose_block(subject *it, uint64_t *seed, chosen_block *chosen) {
  mg_rubble_list blocks;
  mg_body_state state;
  *chosen = (chosen_block){.body = random_body(it->world, seed)};
  MG_TRY(mg_siege_blocks_of(it->siege, chosen->body, &blocks));
  if (blocks.count == 0) {
    mg_cell at = chosen->cell = random_cell(seed, SIDE - 1);
    chosen->point = siege_center_of(it->siege, at);
    return mg_siege_body_at(it->siege, at.x, at.y, at.z, &chosen->body);
  }
  mg_rubble_block block = blocks.items[test_below(seed, blocks.count)];
  CHECK_OK(mg_body_get_state(it->world, chosen->body, &state));
  chosen->cell = block.cell, chosen->point = vec_add(state.position, quat_rotate(state.rotation, block.offset));
  return MG_OK;
}

static mg_status ignite_at(subject *it, uint64_t *seed) {
  chosen_block block;
  MG_TRY(choose_block(it, seed, &block));
  return mg_siege_ignite_at(it->siege, &block.point, &(bool){0});
}

static mg_status detonate(subject *it, uint64_t *seed) {
  mg_blast blast = {0};
  mg_vec3 point = random_vec(seed, -1, 4);
  MG_TRY(mg_siege_aim_blast(it->siege, &point, test_uniform(seed, 0, 2), &blast));
  return mg_structure_detonate(it->structure, &blast, false, &(mg_outcome){0});
}

// The other end may be on rubble too, and even on the same block.
static mg_status join_to_block(subject *it, uint64_t *seed) {
  chosen_block block;
  mg_joint_def def;
  MG_TRY(choose_block(it, seed, &block));
  CHECK_OK(mg_joint_default_def(&def));
  def.type = (mg_joint_type)test_below(seed, MG_JOINT_WHEEL);
  def.a = block.body, def.b = random_body(it->world, seed), def.anchor_a = def.anchor_b = block.point;
  if (def.type == MG_JOINT_ROPE) def.settings.upper = 1;
  if (def.type == MG_JOINT_SPRING) def.settings.stiffness = 1e4;
  return mg_world_add_joint(it->world, &def, &(mg_joint_id){0});
}

static mg_status fix_joint(subject *it, uint64_t *seed) {
  chosen_block block;
  mg_id_list joints;
  MG_TRY(choose_block(it, seed, &block));
  MG_TRY(mg_world_get_joints(it->world, &joints));
  return mg_siege_fix_joint(it->siege, random_id(joints, seed), block.cell.x, block.cell.y, block.cell.z);
}

static mg_status read_siege(subject *it, uint64_t *seed) {
  chosen_block block;
  mg_ray ray = {random_vec(seed, -1, 9), .max_distance = 50, .mask = UINT32_MAX};
  ray.direction = random_vec(seed, -1, 0.2);
  switch (test_below(seed, 6)) {
  case 0:
    return mg_siege_raycast(it->siege, &ray, &(mg_siege_hit){0});
  case 1:
    return mg_siege_burning(it->siege, &(mg_cell_list){0});
  case 2:
    return mg_siege_flames(it->siege, &(mg_flame_list){0});
  case 3:
    return mg_siege_struts_of(it->siege, random_body(it->world, seed), &(mg_strut_list){0});
  case 4:
    MG_TRY(choose_block(it, seed, &block));
    return mg_siege_block_of(it->siege, block.body, block.cell.x, block.cell.y, block.cell.z, &(mg_node_state){0});
  default:
    return mg_siege_blocks_of(it->siege, random_body(it->world, seed), &(mg_rubble_list){0});
  }
}

static const call CALLS[] = {
    CALL(load_level, ALL_OR_NONE),    CALL(launch, ALL_OR_NONE),    CALL(launch, ALL_OR_NONE),
    CALL(ignite, ALL_OR_NONE),        CALL(ignite, ALL_OR_NONE),    CALL(ignite_at, ALL_OR_NONE),
    CALL(douse, RESUMABLE),           CALL(detonate, RESUMABLE),    CALL(join_to_block, ALL_OR_NONE),
    CALL(join_to_block, ALL_OR_NONE), CALL(fix_joint, ALL_OR_NONE), CALL(read_siege, READS),
    CALL(read_siege, READS),
};
const call_list SIEGE_CALLS = {CALLS, COUNT_OF(CALLS)};
