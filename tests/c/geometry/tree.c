#include "geometry/tree.h"
#include "geometry/samples.h"

enum { ITEMS = 300 };

static mg_box random_box(uint64_t *seed) {
  mg_vec3 center = random_vector(seed, 10);
  return box_around(aabb_around(center, vec_abs(random_vector(seed, 2))));
}

static void check_against_a_list(int32_t built_with) {
  uint64_t seed = 1;
  mg_tree tree = {0};
  mg_box boxes[ITEMS];
  int32_t leaves[ITEMS];
  for (int i = 0; i < ITEMS; i++) leaves[i] = MG_NONE;
  CHECK_OK(mg_tree_make_room(&tree, built_with));
  for (int32_t i = 0; i < built_with; i++) leaves[i] = mg_tree_gather(&tree, boxes[i] = random_box(&seed), i);
  CHECK_OK(mg_tree_build(&tree));
  CHECK(built_with == 0 || 1 << tree.nodes.items[tree.root].height < 2 * built_with);
  for (int round = 0; round < 3000; round++) {
    int32_t item = test_below(&seed, ITEMS);
    boxes[item] = random_box(&seed);
    if (leaves[item] == MG_NONE) {
      CHECK_OK(mg_tree_make_room(&tree, 1));
      leaves[item] = mg_tree_insert(&tree, boxes[item], item);
    } else if (round % 3 == 0) {
      mg_tree_remove(&tree, leaves[item]);
      leaves[item] = MG_NONE;
    } else {
      mg_tree_move(&tree, leaves[item], boxes[item]);
    }
    mg_tree_entry scratch[ITEMS];
    if (round % 401 == 0) mg_tree_rebuild(&tree, scratch);
    int found[ITEMS] = {0};
    mg_box wanted = random_box(&seed);
    mg_tree_walk walk;
    tree_walk_start(&walk, &tree);
    for (int32_t each; (each = tree_next_in_box(&walk, wanted)) != MG_NONE;) found[each]++;
    for (int i = 0; i < ITEMS; i++) CHECK_EQ(found[i], leaves[i] != MG_NONE && box_overlaps(boxes[i], wanted));
  }
  mg_pool_free(&tree.nodes);
}

TEST(a_tree_finds_what_a_list_does) {
  const int32_t starts[] = {0, 1, 3, 128, 211, ITEMS};
  for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) check_against_a_list(starts[i]);
}

TEST(a_tree_stays_shallow_whatever_the_order) {
  for (int spacing = 0; spacing < 2; spacing++) {
    mg_tree tree = {0};
    CHECK_OK(mg_tree_make_room(&tree, 4096));
    for (int32_t i = 0; i < 4096; i++)
      mg_tree_insert(&tree, box_around(aabb_around(vec(i * spacing, 0, 0), vec_splat(0.5))), i);
    // The least balanced tree that the rule allows grows by 1.38 a level.
    CHECK(tree.nodes.items[tree.root].height <= 26);
    mg_pool_free(&tree.nodes);
  }
}

// Each level of a perfect tree over a row of unit cubes has n / k boxes of k by 1 by 1, and the leaves' half-area is 3
// n.
TEST(a_rebuilt_tree_halves_a_row_exactly) {
  enum { LEVELS = 8, COUNT = 1 << LEVELS };
  double perfect = 0;
  for (int level = 1; level <= LEVELS; level++) perfect += (2 + 1.0 / (1 << level)) / 3;
  for (int axis = 0; axis < 3; axis++) {
    mg_tree tree = {0};
    mg_tree_entry scratch[COUNT];
    CHECK_OK(mg_tree_make_room(&tree, COUNT));
    for (int32_t i = 0; i < COUNT; i++)
      mg_tree_insert(&tree, box_around(aabb_around(vec_axis(axis, i * 77 % COUNT), vec_splat(0.5))), i);
    CHECK((double)mg_tree_cost(&tree) > 1.01 * perfect);
    mg_tree_rebuild(&tree, scratch);
    CHECK_NEAR((double)mg_tree_cost(&tree), perfect, 1e-3);
    mg_pool_free(&tree.nodes);
  }
}
