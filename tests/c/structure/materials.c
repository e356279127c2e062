// An engine forgets the materials that no block has any more.
#include "structure/worlds.h"

enum { ROW = 40, WARM_UP = 2000, ROUNDS = 20000 };

typedef struct row {
  mg_structure *structure;
  double mass[ROW], damage[ROW]; // a mass of 0 for an empty cell
} row;

// Makes one change to a row of blocks on the ground, with a material that is as a rule new.
static void change(row *blocks, uint64_t *seed, bool in_edit) {
  int32_t x = test_below(seed, ROW);
  int32_t kind = test_below(seed, 8);
  if (in_edit) CHECK_OK(mg_structure_begin_edit(blocks->structure));
  if (kind == 0) {
    CHECK_OK(mg_structure_remove(blocks->structure, &(mg_cell){x, 0, 0}, 1));
    blocks->mass[x] = 0;
  } else {
    blocks->mass[x] = kind < 3 ? 3 : test_uniform(seed, 1, 9);
    blocks->damage[x] = kind % 2 ? test_uniform(seed, 0, 0.5) : 0;
    CHECK_OK(put_block(blocks->structure, (mg_cell){x, 0, 0}, mg_make_material(blocks->mass[x], 100), 0));
    CHECK_OK(mg_structure_add_damage(blocks->structure, x, 0, 0, blocks->damage[x]));
  }
  if (in_edit) CHECK_OK(mg_structure_commit_edit(blocks->structure, &(mg_patch){0}));
}

static void check_row(const row *blocks) {
  for (int32_t x = 0; x < ROW; x++) {
    mg_node_report node = node_at(blocks->structure, (mg_cell){x, 0, 0});
    CHECK_EQ(node.vertical, blocks->mass[x]);
    if (blocks->mass[x] > 0) CHECK_EQ(node.capacity, 100 * (1 - blocks->damage[x]));
  }
}

TEST(endless_new_materials_need_no_more_memory_and_disturb_no_block) {
  for (int in_edit = 0; in_edit <= 1; in_edit++) {
    uint64_t seed = 11;
    row blocks = {.structure = make_structure(grounded_def())};
    int64_t allocations_when_warm = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
      if (round == WARM_UP) allocations_when_warm = test_allocation_count();
      change(&blocks, &seed, in_edit);
      check_row(&blocks);
    }
    // Chance may set a new peak late on, and a table then grows once more.
    CHECK_NEAR((double)(test_allocation_count() - allocations_when_warm), 0, 1);
    mg_structure_destroy(blocks.structure);
  }
}

TEST(a_material_outlasts_its_blocks_while_an_edit_could_bring_them_back) {
  mg_structure *structure = make_structure(grounded_def());
  CHECK_OK(put_block(structure, (mg_cell){0}, mg_make_material(0.5, 100), 0));
  uint64_t before = hash_of(structure);
  CHECK_OK(mg_structure_begin_edit(structure));
  for (int32_t mass = 1; mass < WARM_UP; mass++)
    CHECK_OK(put_block(structure, (mg_cell){0}, mg_make_material(mass, 100), 0));
  test_fail_allocations_after(0);
  CHECK_OK(mg_structure_cancel_edit(structure));
  test_fail_allocations_after(-1);
  CHECK(hash_of(structure) == before);
  mg_structure_destroy(structure);
}
