#include "base/status.h"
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

static mg_status read_siege(subject *it, uint64_t *seed) {
  mg_ray ray = {random_vec(seed, -1, 9), .max_distance = 50, .mask = UINT32_MAX};
  ray.direction = random_vec(seed, -1, 0.2);
  int32_t kind = test_below(seed, 4);
  if (kind == 0) return mg_siege_raycast(it->siege, &ray, &(mg_siege_hit){0});
  if (kind == 1) return mg_siege_burning(it->siege, &(mg_cell_list){0});
  if (kind == 2) return mg_siege_struts_of(it->siege, random_body(it->world, seed), &(mg_strut_list){0});
  return mg_siege_blocks_of(it->siege, random_body(it->world, seed), &(mg_rubble_list){0});
}

static const call CALLS[] = {
    CALL(load_level, ALL_OR_NONE), CALL(launch, ALL_OR_NONE), CALL(launch, ALL_OR_NONE), CALL(ignite, ALL_OR_NONE),
    CALL(ignite, ALL_OR_NONE),     CALL(douse, RESUMABLE),    CALL(read_siege, READS),
};
const call_list SIEGE_CALLS = {CALLS, COUNT_OF(CALLS)};
