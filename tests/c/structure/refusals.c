// The ABI makes its own checks, for hosts that do not come through JavaScript.
#include <math.h>
#include <stddef.h>

#include "structure/worlds.h"

#define CHECK_INVALID(call) CHECK_EQ(call, MG_INVALID_ARGUMENT)

TEST(bad_arguments_are_refused_and_change_nothing) {
  const double nan = (double)NAN;
  mg_structure *structure = make_structure(grounded_def());
  mg_material stone = mg_make_material(3, 100);
  mg_cell cell = {0, 0, 0};
  mg_outcome outcome;
  fill_box(structure, cell, (mg_cell){0, 3, 0}, stone);
  uint64_t before = hash_of(structure);

  CHECK_INVALID(put_block(structure, cell, mg_make_material(-1, 100), 0));
  CHECK_INVALID(put_block(structure, cell, mg_make_material(nan, 100), 0));
  CHECK_INVALID(put_block(structure, cell, mg_make_material(3, 0), 0));
  CHECK_INVALID(put_block(structure, (mg_cell){0, -1, 0}, stone, 0));
  CHECK_INVALID(put_block(structure, (mg_cell){INT32_MIN, 0, 0}, stone, 0));
  mg_cell two[] = {{1, 0, 0}, {2, 0, 0}};
  CHECK_INVALID(mg_structure_place_blocks(structure, MG_PLACE_OVER, two, 2, &stone, 1, (uint32_t[]){0, 1}, NULL));
  CHECK_INVALID(mg_structure_remove(structure, (mg_cell[]){cell, {0, INT32_MAX, 0}}, 2));
  CHECK_INVALID(mg_structure_set_edge(structure, &cell, &cell, true));
  CHECK_INVALID(mg_structure_reinforce(structure, 0, 0, 0, nan));
  CHECK_INVALID(mg_structure_add_damage(structure, 0, 0, 0, -1));
  CHECK_INVALID(mg_structure_set_heat(structure, 0, 0, 0, nan));
  CHECK_INVALID(mg_structure_detonate(structure, &(mg_blast){.power = nan}, false, &outcome));
  CHECK_INVALID(mg_structure_impact(structure, &(mg_impact){.direction = {nan, 0, 0}, .energy = 9}, false, &outcome));
  CHECK_INVALID(mg_structure_apply(structure, &(mg_change){.after = {.kind = MG_NODE_BLOCK}}, 1, false));
  CHECK_EQ(mg_structure_detonate(structure, &(mg_blast){.power = 86}, false, &outcome), MG_LIMIT_EXCEEDED);
  CHECK_EQ(mg_structure_set_edge(structure, &cell, &two[0], true), MG_NOT_FOUND);
  CHECK_EQ(mg_structure_cancel_edit(structure), MG_CONFLICT);
  CHECK_EQ(mg_structure_material(structure, 99, &stone), MG_STALE_HANDLE);

  mg_structure_def def = grounded_def();
  def.damage_scale = nan;
  CHECK_INVALID(mg_structure_configure(structure, &def));
  CHECK_INVALID(mg_structure_create(&def, &structure));
  CHECK(hash_of(structure) == before);
  mg_structure_destroy(structure);
}
