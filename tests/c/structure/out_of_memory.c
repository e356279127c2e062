// Fails every allocation of each call in turn. The harness finds any leak.
#include <stddef.h>

#include "structure/worlds.h"

enum { SIDE = 8, BULK = 300 };

typedef mg_status operation(mg_structure *structure);

// Overloaded, and never yet solved, so that nothing has its working memory.
static mg_structure *make_subject(void) {
  uint64_t seed = 5;
  mg_structure_def def = grounded_def();
  def.debris_impact_scale = 2;
  mg_structure *structure = make_structure(def);
  build_ruin(structure, &seed, SIDE, 60);
  fill_box(structure, (mg_cell){0, 0, 0}, (mg_cell){0, SIDE, 1}, mg_make_material(2, 60));
  mg_structure_keep_journal(structure);
  return structure;
}

static void scatter(mg_cell cells[BULK]) {
  for (int32_t i = 0; i < BULK; i++) cells[i] = (mg_cell){i % 3 ? i % SIDE : 9 * i, i / 40, i % 2};
}

static mg_status place_many(mg_structure *structure) {
  mg_cell cells[BULK];
  uint32_t indices[BULK];
  mg_material materials[20];
  scatter(cells);
  for (uint32_t i = 0; i < BULK; i++) indices[i] = i % 20;
  for (int i = 0; i < 20; i++) materials[i] = mg_make_material(i, 77);
  return mg_structure_place_blocks(structure, MG_PLACE_OVER, cells, BULK, materials, 20, indices, indices);
}

static mg_status remove_many(mg_structure *structure) {
  mg_cell cells[BULK];
  scatter(cells);
  return mg_structure_remove(structure, cells, BULK);
}

static mg_status add_strut(mg_structure *structure) {
  return mg_structure_set_edge(structure, &(mg_cell){0, 0, 0}, &(mg_cell){0, SIDE, 1}, true);
}

static mg_status blast(mg_structure *structure) {
  return mg_structure_detonate(structure, &(mg_blast){.center = {0, 2, 3}, .power = 3}, true, &(mg_outcome){0});
}

static mg_status hit(mg_structure *structure) {
  return mg_structure_impact(structure, &(mg_impact){{0, 1, 0}, {0, 0, 1}, 19}, true, &(mg_outcome){0});
}

static mg_status fit(mg_structure *structure) { return mg_structure_fit(structure, 2, &(mg_fit){0}); }

// Cancels the edit, still with no memory to be had, if any part of it fails.
static mg_status edit_everything(mg_structure *structure) {
  operation *const parts[] = {add_strut, hit, place_many, blast, remove_many, fit};
  mg_status status = mg_structure_begin_edit(structure);
  if (status != MG_OK) return status;
  for (size_t i = 0; i < sizeof parts / sizeof *parts && status == MG_OK; i++) status = parts[i](structure);
  CHECK_OK(status == MG_OK ? mg_structure_commit_edit(structure, &(mg_patch){0}) : mg_structure_cancel_edit(structure));
  return status;
}

static mg_patch patch_of_everything;

static mg_status apply_everything(mg_structure *structure) {
  return mg_structure_apply(structure, patch_of_everything.changes, patch_of_everything.count, false);
}

static mg_status read_everything(mg_structure *structure) {
  mg_structure *copy = NULL;
  mg_node_list nodes;
  mg_status status = mg_structure_preview(structure, &(mg_cell){0, 0, 0}, 1, &(mg_outcome){0});
  if (status == MG_OK) status = mg_structure_solve_changes(structure, &nodes);
  if (status == MG_OK) status = mg_structure_nodes_in(structure, &(mg_cell){0}, &(mg_cell){99, 99, 99}, true, &nodes);
  if (status == MG_OK) status = mg_structure_weak_points(structure, 5, &(mg_weak_point_list){0});
  if (status == MG_OK) status = mg_structure_balance(structure, 0, 0, 0, &(mg_balance){0});
  if (status == MG_OK) status = mg_structure_changed_regions(structure, 0, &(mg_cell_list){0});
  if (status == MG_OK) status = mg_structure_clone(structure, &copy);
  mg_structure_destroy(copy);
  return status;
}

static void fail_each_allocation(operation *run, bool all_or_nothing) {
  mg_status status = MG_OUT_OF_MEMORY;
  int64_t allowed = 0;
  for (; status != MG_OK; allowed++) {
    mg_structure *structure = make_subject();
    uint64_t before = hash_of(structure);
    test_fail_allocations_after(allowed);
    status = run(structure);
    test_fail_allocations_after(-1);
    CHECK(status == MG_OK || status == MG_OUT_OF_MEMORY);
    if (status != MG_OK && all_or_nothing) {
      CHECK(hash_of(structure) == before);
      CHECK_EQ(mg_structure_journal(structure).count, 0);
    }
    check_solved_as_afresh(structure);
    CHECK_OK(mg_structure_settle(structure, false, &(mg_outcome){0}));
    mg_structure_destroy(structure);
  }
  CHECK(allowed > 1);
}

TEST(an_edit_without_memory_changes_nothing) {
  fail_each_allocation(place_many, true);
  fail_each_allocation(remove_many, true);
  fail_each_allocation(add_strut, true);
  fail_each_allocation(edit_everything, true);
}

TEST(a_patch_without_memory_changes_nothing) {
  mg_structure *source = make_subject();
  CHECK_OK(mg_structure_begin_edit(source));
  CHECK_OK(edit_everything(source));
  CHECK_OK(mg_structure_commit_edit(source, &patch_of_everything));
  fail_each_allocation(apply_everything, true);
  mg_structure_destroy(source);
}

TEST(a_read_without_memory_changes_nothing) { fail_each_allocation(read_everything, true); }

TEST(an_event_without_memory_can_go_on) {
  fail_each_allocation(blast, false);
  fail_each_allocation(hit, false);
  fail_each_allocation(fit, false);
}

TEST(a_failed_solve_is_made_good_though_the_block_that_called_for_it_has_gone) {
  mg_structure *structure = make_structure(grounded_def());
  mg_material stone = mg_make_material(3, 100);
  fill_box(structure, (mg_cell){0, 0, 0}, (mg_cell){0, 4, 0}, stone);
  CHECK_OK(mg_structure_solve(structure));
  fill_box(structure, (mg_cell){1, 2, 0}, (mg_cell){1, 2, 0}, stone);
  CHECK_OK(mg_structure_remove(structure, &(mg_cell){0, 4, 0}, 1));
  test_fail_allocations_after(0);
  CHECK_EQ(mg_structure_solve(structure), MG_OUT_OF_MEMORY);
  test_fail_allocations_after(-1);
  CHECK_OK(mg_structure_remove(structure, &(mg_cell){1, 2, 0}, 1));
  CHECK_EQ(node_at(structure, (mg_cell){0, 3, 0}).vertical, 3);
  mg_structure_destroy(structure);
}

TEST(a_part_that_topples_without_memory_goes_whole_or_not_at_all) {
  mg_status status = MG_OUT_OF_MEMORY;
  for (int64_t allowed = 0; status != MG_OK; allowed++) {
    mg_structure *structure = make_structure(grounded_def());
    bool more;
    int32_t size;
    fill_box(structure, (mg_cell){0, 0, 0}, (mg_cell){0, 2, 0}, mg_make_material(3, 20));
    fill_box(structure, (mg_cell){0, 3, 0}, (mg_cell){9, 9, 0}, mg_make_material(3, 20));
    mg_structure_allow_toppling(structure);
    test_fail_allocations_after(allowed);
    status = mg_structure_set_burdens(structure, (mg_burden_list){&(mg_burden){{9, 9, 0}, .load = 1}, 1});
    if (status == MG_OK) status = mg_structure_settle_pending(structure, 50, &more);
    if (status == MG_OK) status = mg_structure_take_strains(structure, &(mg_node_list){0});
    test_fail_allocations_after(-1);
    CHECK_OK(mg_structure_size(structure, &size));
    CHECK(size == 0 || size == 73);
    CHECK_OK(mg_structure_settle_pending(structure, 50, &more));
    mg_topple_list topples = mg_structure_take_topples(structure);
    CHECK(topples.count == 1 && topples.items[0].count == 73);
    mg_structure_destroy(structure);
  }
}
