// Builds a whole tree at once, by halving its leaves again and again across their widest spread. Each median is found
// by Hoare's selection ("Algorithm 65: Find", 1961). Even halves keep the heights of siblings within one of each other.
#include "base/status.h"
#include "geometry/tree.h"

static void select_median(mg_tree_entry *entries, int32_t count, int axis) {
  for (int32_t low = 0, high = count - 1, middle = count / 2; low < high;) {
    float pivot = entries[middle].center[axis];
    int32_t i = low, j = high;
    while (i <= j) {
      while (entries[i].center[axis] < pivot) i++;
      while (entries[j].center[axis] > pivot) j--;
      if (i > j) break;
      mg_tree_entry held = entries[i];
      entries[i++] = entries[j], entries[j--] = held;
    }
    if (j < middle) low = i;
    if (i > middle) high = j;
  }
}

// Judged from a sample.
static int widest_axis(const mg_tree_entry *entries, int32_t count) {
  enum { SAMPLES = 32 };
  mg_vec3 low = vec_splat(HUGE_VAL), high = vec_splat(-HUGE_VAL);
  for (int32_t i = 0; i < count; i += count / SAMPLES + 1) {
    const float *center = entries[i].center;
    mg_vec3 point = vec((double)center[0], (double)center[1], (double)center[2]);
    low = vec_min(low, point), high = vec_max(high, point);
  }
  mg_vec3 size = vec_sub(high, low);
  return size.x >= real_max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
}

// NOLINTNEXTLINE(misc-no-recursion): each call has half the leaves
static int32_t join(mg_tree *tree, mg_tree_entry *entries, int32_t count) {
  if (count == 1) return entries->leaf;
  if (count > 2) select_median(entries, count, widest_axis(entries, count));
  int32_t parent = mg_pool_take(&tree->nodes), half = count / 2;
  int32_t left = join(tree, entries, half), right = join(tree, entries + half, count - half);
  mg_tree_node *nodes = tree->nodes.items;
  nodes[parent] = (mg_tree_node){.parent = MG_NONE, .children = {left, right}};
  nodes[left].parent = nodes[right].parent = parent;
  mg_tree_refit(nodes, parent);
  return parent;
}

void mg_tree_rebuild(mg_tree *tree, mg_tree_entry *scratch) {
  mg_tree_node *nodes = tree->nodes.items;
  int32_t count = 0;
  MG_EACH(const int32_t, index, &tree->nodes.vacant) nodes[*index].height = MG_NONE;
  tree->nodes.vacant.count = 0;
  // Released from the last, the branches are taken again from the first, so neighbours lie together in memory.
  for (int32_t index = tree->nodes.count - 1; index >= 0; index--) {
    if (nodes[index].height != 0) {
      mg_pool_release(&tree->nodes, index);
      continue;
    }
    f4 doubled = f4_sub(nodes[index].box.low, nodes[index].box.negated_high);
    scratch[count++] = (mg_tree_entry){{f4_lane(doubled, 0), f4_lane(doubled, 1), f4_lane(doubled, 2)}, index};
  }
  if (count == 0) return;
  tree->root = join(tree, scratch, count);
  nodes[tree->root].parent = MG_NONE;
  tree->fresh_cost = mg_tree_cost(tree);
}

mg_status mg_tree_build(mg_tree *tree) {
  if (tree->nodes.count == 0) return MG_OK;
  MG_TRY(mg_pool_make_room(&tree->nodes, tree->nodes.count));
  mg_tree_entry *scratch = mg_alloc((size_t)tree->nodes.count, sizeof *scratch);
  if (!scratch) return MG_OUT_OF_MEMORY;
  mg_tree_rebuild(tree, scratch);
  mg_free(scratch);
  return MG_OK;
}
