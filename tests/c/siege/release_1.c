// A program for release 1.0 that fills in a def itself leaves zero in each member that has been added since.
#include <stddef.h>
#include <string.h>

#include "mangonel/siege.h"
#include "support/test.h"

static uint64_t hash_after_a_shot(const mg_siege_def *def, const mg_structure_def *structure) {
  mg_structure *design;
  mg_world_def world;
  mg_siege *siege;
  mg_level_report report;
  mg_material stone = mg_make_material(3, 100);
  uint64_t hash;
  CHECK_OK(mg_world_default_def(&world));
  world.gravity = (mg_vec3){0, -9.8, 0};
  CHECK_OK(mg_structure_create(structure, &design));
  CHECK_OK(mg_siege_create(def, design, &world, &siege));
  CHECK_OK(mg_siege_load_level(siege, (mg_cell[]){{0, 0, 0}, {0, 1, 0}}, 2, &stone, 1, NULL, NULL, 2, &report));
  CHECK_EQ(report.blocks, 2);
  CHECK_OK(mg_siege_launch(siege, &(mg_shot){{5, 1, 0}, {-30, 0, 0}, 0.5, 2000}, &(mg_body_id){0}));
  for (int tick = 0; tick < 50; tick++) CHECK_OK(mg_siege_step(siege));
  CHECK_OK(mg_siege_hash(siege, &hash));
  mg_siege_destroy(siege);
  mg_structure_destroy(design);
  return hash;
}

TEST(defs_that_lack_the_added_members_act_as_those_that_have_their_defaults) {
  mg_siege_def whole, old = {.block_size = 1, .kilograms_per_unit = 800, .joules_per_unit = 25000, .max_rubble = 500};
  mg_structure_def whole_structure, old_structure = {0};
  CHECK_OK(mg_siege_default_def(&whole));
  whole.max_rubble = old.max_rubble;
  CHECK_OK(mg_structure_default_def(&whole_structure));
  memcpy(&old_structure, &whole_structure, offsetof(mg_structure_def, block_size));
  CHECK(hash_after_a_shot(&old, &old_structure) == hash_after_a_shot(&whole, &whole_structure));
}
