#include "whole/scenes.h"

TEST(the_world_of_a_siege_meets_a_block_that_was_placed_since_the_last_tick) {
  subject it = play_scene(yard_scene(MG_MODEL_FLOW), INT32_MAX);
  mg_material stone = mg_make_material(3, 100);
  mg_ray_hit hit;
  mg_id_list found;
  mg_collider_def probe;
  CHECK_OK(mg_structure_place_blocks(it.structure, MG_PLACE_OVER, &(mg_cell){100, 0, 0}, 1, &stone, 1, NULL, NULL));
  CHECK_OK(mg_world_raycast(it.world, &(mg_ray){{50, 5, 0}, {0, -1, 0}, 50, UINT32_MAX, 0}, &hit));
  CHECK_NEAR(hit.distance, 4.75, 1e-12);

  CHECK_OK(mg_structure_place_blocks(it.structure, MG_PLACE_OVER, &(mg_cell){200, 4, 0}, 1, &stone, 1, NULL, NULL));
  CHECK_OK(mg_collider_default_def(&probe));
  probe.position = (mg_vec3){100, 2, 0}, probe.radius = 0.5;
  CHECK_OK(mg_world_overlap(it.world, &probe, NULL, UINT32_MAX, &found));
  CHECK_EQ(found.count, 1);
  subject_destroy(&it);
}
