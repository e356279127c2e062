// Leaves go where they add least surface (Goldsmith and Salmon, 1987), and rotations on the way back up keep the tree
// tight (Kopta and others, "Fast, Effective BVH Updates for Animated Scenes", 2012) and its depth bounded.
#include "geometry/tree.h"

#include <stdlib.h>

// Half of a box's surface area.
static float half_area(mg_box box) {
  f4 size = f4_add(box.low, box.negated_high);
  float x = f4_lane(size, 0), y = f4_lane(size, 1), z = f4_lane(size, 2);
  return x * y + (x + y) * z;
}

float mg_tree_cost(const mg_tree *tree) {
  float areas[2] = {0, 0}; // of leaves, and of branches
  mg_tree_walk walk;
  for (tree_walk_start(&walk, tree); walk.count > 0;) {
    const mg_tree_node *node = &walk.nodes[walk.pending[--walk.count]];
    areas[node->height > 0] += half_area(node->box);
    for (int side = 0; side < 2 && node->height > 0; side++) walk.pending[walk.count++] = node->children[side];
  }
  return areas[1] / areas[0];
}

static int32_t taller(int32_t a, int32_t b) { return a > b ? a : b; }

void mg_tree_refit(mg_tree_node *nodes, int32_t index) {
  const mg_tree_node *left = &nodes[nodes[index].children[0]], *right = &nodes[nodes[index].children[1]];
  assert(left->parent == index && right->parent == index);
  nodes[index].box = box_union(left->box, right->box);
  nodes[index].height = 1 + taller(left->height, right->height);
}

// Exchanges the child of `top` that is not on `side` with a child of the one that is.
static void rotate(mg_tree_node *nodes, int32_t top, int side, int rising) {
  assert(nodes[nodes[top].children[side]].height > 0);
  int32_t middle = nodes[top].children[side], down = nodes[top].children[1 - side], up = nodes[middle].children[rising];
  nodes[top].children[1 - side] = up;
  nodes[up].parent = top;
  nodes[middle].children[rising] = down;
  nodes[down].parent = middle;
  mg_tree_refit(nodes, middle);
}

static void rebalance(mg_tree_node *nodes, int32_t top) {
  int best_side = MG_NONE, best_rising = 0;
  float best_saving = 0;
  for (int side = 0; side < 2; side++) {
    const mg_tree_node *middle = &nodes[nodes[top].children[side]], *down = &nodes[nodes[top].children[1 - side]];
    if (middle->height == 0) continue;
    if (middle->height > down->height + MG_TREE_MAX_IMBALANCE) {
      rotate(nodes, top, side, nodes[middle->children[1]].height > nodes[middle->children[0]].height);
      return;
    }
    for (int rising = 0; rising < 2; rising++) {
      const mg_tree_node *up = &nodes[middle->children[rising]], *staying = &nodes[middle->children[1 - rising]];
      int32_t new_middle = 1 + taller(down->height, staying->height);
      bool keeps_balance = abs(down->height - staying->height) <= MG_TREE_MAX_IMBALANCE &&
                           abs(new_middle - up->height) <= MG_TREE_MAX_IMBALANCE &&
                           taller(new_middle, up->height) == taller(middle->height, down->height);
      if (!keeps_balance) continue;
      float saving = half_area(middle->box) - half_area(box_union(down->box, staying->box));
      if (saving > best_saving) best_saving = saving, best_side = side, best_rising = rising;
    }
  }
  if (best_side != MG_NONE) rotate(nodes, top, best_side, best_rising);
}

// Stops at the first node that comes out as it was, since those above it then stand too.
static void refit_ancestors(mg_tree_node *nodes, int32_t index) {
  for (; index != MG_NONE; index = nodes[index].parent) {
    mg_tree_node was = nodes[index];
    rebalance(nodes, index);
    mg_tree_refit(nodes, index);
    if (was.height == nodes[index].height && box_contains(was.box, nodes[index].box) &&
        box_contains(nodes[index].box, was.box))
      return;
  }
}

static void replace_child(mg_tree *tree, int32_t parent, int32_t old, int32_t child) {
  mg_tree_node *nodes = tree->nodes.items;
  assert(parent == MG_NONE || nodes[parent].children[0] == old || nodes[parent].children[1] == old);
  nodes[child].parent = parent;
  *(parent == MG_NONE ? &tree->root : &nodes[parent].children[nodes[parent].children[1] == old]) = child;
}

static int32_t find_sibling(const mg_tree *tree, mg_box box) {
  const mg_tree_node *nodes = tree->nodes.items;
  int32_t index = tree->root;
  while (nodes[index].height > 0) {
    const mg_tree_node *left = &nodes[nodes[index].children[0]], *right = &nodes[nodes[index].children[1]];
    float with_left = half_area(box_union(left->box, box)), with_right = half_area(box_union(right->box, box));
    // A little of the whole surface breaks the tie between two that need not grow.
    const float growth_share = 0.97F;
    bool go_right = with_right - growth_share * half_area(right->box) < with_left - growth_share * half_area(left->box);
    index = nodes[index].children[go_right];
  }
  return index;
}

static void attach(mg_tree *tree, int32_t leaf) {
  mg_tree_node *nodes = tree->nodes.items;
  if (mg_pool_size(&tree->nodes) == 1) {
    replace_child(tree, MG_NONE, leaf, leaf);
    return;
  }
  assert(mg_pool_size(&tree->nodes) % 2 == 0); // a full binary tree, and the new leaf
  assert(nodes[tree->root].parent == MG_NONE);
  int32_t sibling = find_sibling(tree, nodes[leaf].box), parent = mg_pool_take(&tree->nodes);
  nodes[parent] = (mg_tree_node){.children = {sibling, leaf}};
  replace_child(tree, nodes[sibling].parent, sibling, parent);
  nodes[sibling].parent = nodes[leaf].parent = parent;
  refit_ancestors(nodes, parent);
}

static void detach(mg_tree *tree, int32_t leaf) {
  mg_tree_node *nodes = tree->nodes.items;
  int32_t parent = nodes[leaf].parent;
  assert(nodes[leaf].height == 0 && (parent == MG_NONE) == (leaf == tree->root));
  if (parent == MG_NONE) return;
  int32_t grandparent = nodes[parent].parent;
  replace_child(tree, grandparent, parent, nodes[parent].children[nodes[parent].children[0] == leaf]);
  mg_pool_release(&tree->nodes, parent);
  refit_ancestors(nodes, grandparent);
}

mg_status mg_tree_make_room(mg_tree *tree, int32_t leaves) { return mg_pool_make_room(&tree->nodes, 2 * leaves); }

int32_t mg_tree_gather(mg_tree *tree, mg_box box, int32_t item) {
  int32_t leaf = mg_pool_take(&tree->nodes);
  tree->nodes.items[leaf] = (mg_tree_node){.box = box, .children = {item}};
  return leaf;
}

int32_t mg_tree_insert(mg_tree *tree, mg_box box, int32_t item) {
  int32_t leaf = mg_tree_gather(tree, box, item);
  attach(tree, leaf);
  tree->moves++;
  return leaf;
}

void mg_tree_remove(mg_tree *tree, int32_t leaf) {
  detach(tree, leaf);
  mg_pool_release(&tree->nodes, leaf);
}

// A leaf that is still beside its sibling stays where it is in the tree.
void mg_tree_move(mg_tree *tree, int32_t leaf, mg_box box) {
  mg_tree_node *nodes = tree->nodes.items;
  int32_t parent = nodes[leaf].parent;
  assert(nodes[leaf].height == 0);
  nodes[leaf].box = box;
  tree->moves++;
  if (parent == MG_NONE) return;
  const mg_tree_node *sibling = &nodes[nodes[parent].children[nodes[parent].children[0] == leaf]];
  if (box_overlaps(sibling->box, box)) {
    refit_ancestors(nodes, parent);
    return;
  }
  detach(tree, leaf);
  attach(tree, leaf);
}

static double entry_into(const mg_sweep *sweep, mg_box box) {
  return sweep_entry(sweep, (mg_aabb){f4_to_vec(box.low), vec_neg(f4_to_vec(box.negated_high))});
}

int32_t mg_tree_next_in_sweep(mg_tree_walk *walk, const mg_sweep *sweep) {
  while (walk->count > 0) {
    const mg_tree_node *node = &walk->nodes[walk->pending[--walk->count]];
    // The sweep may have been shortened since this was stacked.
    if (node->height == 0 && entry_into(sweep, node->box) <= sweep->distance) return node->children[0];
    if (node->height == 0) continue;
    assert(walk->count + 2 <= MG_TREE_DEPTH);
    const double entries[2] = {entry_into(sweep, walk->nodes[node->children[0]].box),
                               entry_into(sweep, walk->nodes[node->children[1]].box)};
    for (int i = 0, side = entries[1] > entries[0]; i < 2; i++, side = 1 - side) {
      walk->pending[walk->count] = node->children[side];
      walk->count += entries[side] <= sweep->distance;
    }
  }
  return MG_NONE;
}
