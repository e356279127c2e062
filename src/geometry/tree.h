// A tree of boxes, for finding what is near.
#ifndef MG_GEOMETRY_TREE_H
#define MG_GEOMETRY_TREE_H

#include "base/pool.h"
#include "base/wide.h"
#include "geometry/sweep.h"

// Bounds in floats, rounded outwards. The high corner is negated, so that one minimum joins two boxes.
typedef struct mg_box {
  f4 low, negated_high;
} mg_box;

static inline mg_box box_around(mg_aabb bounds) {
  // More than a float's rounding, in the conversion and in this subtraction.
  const f4 slack = f4_splat(0x1p-22F);
  f4 low = f4_of_vec(bounds.low, 0), negated_high = f4_of_vec(vec_neg(bounds.high), 0);
  return (mg_box){f4_sub_mul(low, f4_abs(low), slack), f4_sub_mul(negated_high, f4_abs(negated_high), slack)};
}

static inline bool box_overlaps(mg_box a, mg_box b) {
  f4 gaps = f4_max(f4_add(a.low, b.negated_high), f4_add(b.low, a.negated_high));
  return !f4_any(f4_less(f4_zero(), gaps));
}

static inline bool box_contains(mg_box outer, mg_box inner) {
  return !f4_any(f4_less(inner.low, outer.low)) && !f4_any(f4_less(inner.negated_high, outer.negated_high));
}

static inline mg_box box_union(mg_box a, mg_box b) {
  return (mg_box){f4_min(a.low, b.low), f4_min(a.negated_high, b.negated_high)};
}

typedef struct mg_tree_node {
  mg_box box;
  int32_t parent, height; // a leaf's height is zero
  int32_t children[2];    // a leaf keeps its item in the first
} mg_tree_node;

// A zeroed tree is an empty one.
typedef struct mg_tree {
  MG_POOL(mg_tree_node) nodes;
  int32_t root;
  int64_t moves;    // and insertions, since its wear was last measured
  float fresh_cost; // what mg_tree_cost gave when it was last built, or else first measured; zero until then
} mg_tree;

// A leaf, while a tree is built.
typedef struct mg_tree_entry {
  float center[3];
  int32_t leaf;
} mg_tree_entry;

mg_status mg_tree_make_room(mg_tree *tree, int32_t leaves);
// Returns the leaf. The tree must have room.
int32_t mg_tree_insert(mg_tree *tree, mg_box box, int32_t item);
// To fill an empty tree quickly: gathers leaves, as above, among which nothing can be found until it is built.
int32_t mg_tree_gather(mg_tree *tree, mg_box box, int32_t item);
mg_status mg_tree_build(mg_tree *tree);
// The surface of its branches over that of its leaves, to which the time of a search is in proportion.
float mg_tree_cost(const mg_tree *tree);
// Builds it afresh over the leaves that it has, which keep their indices. `scratch` has room for them all.
void mg_tree_rebuild(mg_tree *tree, mg_tree_entry *scratch);
void mg_tree_remove(mg_tree *tree, int32_t leaf);
void mg_tree_move(mg_tree *tree, int32_t leaf, mg_box box);
// Gives a branch the box and the height that its children call for.
void mg_tree_refit(mg_tree_node *nodes, int32_t index);

// Siblings' heights differ by at most MG_TREE_MAX_IMBALANCE, which keeps 2^31 leaves within this depth.
enum { MG_TREE_MAX_IMBALANCE = 3, MG_TREE_DEPTH = 80 };

// A search in progress. The tree must not change meanwhile.
typedef struct mg_tree_walk {
  const mg_tree_node *nodes;
  int32_t count, pending[MG_TREE_DEPTH];
} mg_tree_walk;

static inline void tree_walk_start(mg_tree_walk *walk, const mg_tree *tree) {
  walk->nodes = tree->nodes.items;
  walk->count = mg_pool_size(&tree->nodes) > 0;
  walk->pending[0] = tree->root;
}

// The next item whose box overlaps `box`, or MG_NONE. Children are tested as they are stacked, with no branch to guess.
static inline int32_t tree_next_in_box(mg_tree_walk *walk, mg_box box) {
  const mg_tree_node *nodes = walk->nodes;
  for (int32_t count = walk->count; count > 0;) {
    const mg_tree_node *node = &nodes[walk->pending[--count]];
    if (node->height == 0) {
      walk->count = count;
      // A root has not been tested.
      if (box_overlaps(node->box, box)) return node->children[0];
      continue;
    }
    assert(count + 2 <= MG_TREE_DEPTH);
    for (int side = 0; side < 2; side++) {
      walk->pending[count] = node->children[side];
      count += box_overlaps(nodes[node->children[side]].box, box);
    }
  }
  walk->count = 0;
  return MG_NONE;
}

// The next item whose box a sweep meets, or MG_NONE. Of two branches, the nearer comes first.
int32_t mg_tree_next_in_sweep(mg_tree_walk *walk, const mg_sweep *sweep);

#endif
