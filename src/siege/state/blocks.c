#include "siege/state/blocks.h"

#include <stdlib.h>

#include "base/forest.h"
#include "base/hash.h"
#include "base/status.h"

static int order_of(int64_t a, int64_t b) { return (a > b) - (a < b); }

// A cell can fall twice between two ticks, so all else breaks the tie.
static int compare_blocks(const void *first, const void *second) {
  const mg_block *a = first, *b = second;
  int order = mg_compare_cells(a->cell, b->cell);
  if (order != 0) return order;
  order = order_of(a->tag, b->tag);
  if (order == 0) order = order_of(a->joins << 8 | a->cause, b->joins << 8 | b->cause);
  if (order == 0) order = order_of(a->material, b->material);
  if (order == 0) order = order_of(a->cracks << 1 | a->is_ejected, b->cracks << 1 | b->is_ejected);
  const float of_a[] = {a->mass, a->toughness, a->damage, a->reinforcement, a->heat, a->fitting};
  const float of_b[] = {b->mass, b->toughness, b->damage, b->reinforcement, b->heat, b->fitting};
  for (size_t i = 0; order == 0 && i < sizeof of_a / sizeof *of_a; i++)
    order = (of_a[i] > of_b[i]) - (of_a[i] < of_b[i]);
  return order;
}

void mg_blocks_sort(mg_block *blocks, int32_t count) {
  int32_t sorted = 1;
  while (sorted < count && compare_blocks(&blocks[sorted - 1], &blocks[sorted]) <= 0) sorted++;
  if (sorted < count) qsort(blocks, (size_t)count, sizeof *blocks, compare_blocks);
}

int32_t mg_blocks_find(const mg_block *blocks, int32_t count, mg_cell cell) {
  int32_t place = mg_place_of_cell(blocks, count, sizeof *blocks, cell);
  return place < count && mg_same_cell(blocks[place].cell, cell) ? place : MG_NONE;
}

// A group's root is its first block.
void mg_groups_join(int32_t *parents, int32_t block, int32_t other) {
  int32_t a = mg_forest_root(parents, block), b = mg_forest_root(parents, other);
  parents[a < b ? b : a] = a < b ? a : b;
}

// The neighbours along one axis come in the same order as the blocks, so one pass finds them all.
void mg_blocks_visit_joins(const mg_block *blocks, int32_t count, mg_join_visitor *visit, void *context) {
  assert(mg_blocks_are_sorted(blocks, count));
  for (int face = MG_EAST; face < MG_FACES; face += 2) {
    for (int32_t i = 0, next = 0; i < count; i++) {
      mg_cell wanted = mg_cell_beyond(blocks[i].cell, face);
      while (next < count && mg_cell_precedes(blocks[next].cell, wanted)) next++;
      if (next == count) break;
      bool is_joined = (blocks[i].joins | blocks[next].joins << 1) >> face & 1;
      if (is_joined && mg_same_cell(blocks[next].cell, wanted)) visit(context, i, next, face);
    }
  }
}

typedef struct grouping {
  const uint64_t *labels;
  int32_t *parents;
} grouping;

static void join_alike(void *context, int32_t block, int32_t other, int face) {
  const grouping *groups = context;
  (void)face;
  if (groups->labels[block] == groups->labels[other]) mg_groups_join(groups->parents, block, other);
}

void mg_blocks_group(const mg_block *blocks, int32_t count, const uint64_t *labels, int32_t *parents) {
  for (int32_t i = 0; i < count; i++) parents[i] = i;
  mg_blocks_visit_joins(blocks, count, join_alike, &(grouping){labels, parents});
}

int32_t mg_groups_gather(const mg_block *blocks, int32_t count, int32_t *parents, int32_t *spare, mg_block *gathered) {
  for (int32_t i = 0; i < count; i++) assert(parents[i] >= 0 && parents[i] <= i);
  // Every parent comes before its child, so its group is known by then.
  int32_t groups = 0, *group_of = spare, *ends = parents;
  for (int32_t i = 0; i < count; i++) group_of[i] = parents[i] == i ? groups++ : group_of[parents[i]];
  for (int32_t group = 0; group < groups; group++) ends[group] = 0;
  for (int32_t i = 0; i < count; i++) ends[group_of[i]]++;
  for (int32_t group = 0, start = 0; group < groups; group++) {
    int32_t size = ends[group];
    ends[group] = start;
    start += size;
  }
  for (int32_t i = 0; i < count; i++) gathered[ends[group_of[i]]++] = blocks[i];
  assert(groups == 0 || ends[groups - 1] == count);
  return groups;
}

// The box's cross-section, as it would be at a level along the axis.
static mg_cell_box section_at(mg_cell_box box, int axis, int32_t level) {
  box.low[axis] = box.high[axis] = level;
  return box;
}

static uint64_t key_of(mg_cell_box box) {
  uint64_t key = 0;
  for (int axis = 0; axis < 3; axis++)
    key = mg_hash_word(key, (uint64_t)(uint32_t)box.low[axis] << 32 | (uint32_t)box.high[axis]);
  return key;
}

// Joins boxes, each one cell thick along the axis, to the one before them that has the same cross-section.
static void stack_boxes(mg_cover *cover, int axis) {
  mg_cell_box *boxes = cover->boxes.items;
  int32_t kept = 0;
  for (int32_t i = 0; i < cover->boxes.count; i++) {
    mg_cell_box box = boxes[i];
    assert(box.low[axis] == box.high[axis]);
    int32_t under = mg_map_get(&cover->open_faces, key_of(box));
    if (under != MG_NONE) {
      mg_map_remove(&cover->open_faces, key_of(box));
      boxes[under].high[axis]++;
    } else {
      boxes[under = kept++] = box;
    }
    mg_map_set(&cover->open_faces, key_of(section_at(box, axis, box.high[axis] + 1)), under);
  }
  cover->boxes.count = kept;
  for (int32_t i = 0; i < kept; i++)
    mg_map_remove(&cover->open_faces, key_of(section_at(boxes[i], axis, boxes[i].high[axis] + 1)));
}

mg_status mg_blocks_cover(const mg_block *blocks, int32_t count, mg_cover *cover) {
  assert(mg_blocks_are_sorted(blocks, count));
  assert(cover->open_faces.count == 0);
  cover->boxes.count = 0;
  for (int32_t first = 0, last; first < count; first = last + 1) {
    mg_cell start = blocks[first].cell;
    for (last = first; last + 1 < count; last++)
      if (mg_compare_cells(blocks[last + 1].cell, (mg_cell){start.x, start.y, blocks[last].cell.z + 1}) != 0) break;
    MG_TRY(mg_array_make_room(&cover->boxes, 1));
    mg_array_push(&cover->boxes, (mg_cell_box){{start.x, start.y, start.z}, {start.x, start.y, blocks[last].cell.z}});
  }
  if (cover->boxes.count <= 1) return MG_OK;
  MG_TRY(mg_map_make_room(&cover->open_faces, cover->boxes.count));
  stack_boxes(cover, 0);
  stack_boxes(cover, 1);
  return MG_OK;
}
