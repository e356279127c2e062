// Cells of a lattice, in which y is up.
#ifndef MG_BASE_CELL_H
#define MG_BASE_CELL_H

#include <assert.h>

#include "base/hash.h"
#include "mangonel/base.h"

// Opposite faces differ in their last bit, and the level ones come first.
enum { MG_WEST, MG_EAST, MG_NORTH, MG_SOUTH, MG_DOWN, MG_UP, MG_FACES };

static inline bool mg_same_cell(mg_cell a, mg_cell b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

static inline uint64_t mg_hash_cell(uint64_t hash, mg_cell cell) {
  return mg_hash_word(mg_hash_word(hash, (uint64_t)(uint32_t)cell.x << 32 | (uint32_t)cell.z), (uint32_t)cell.y);
}

static inline mg_cell mg_cell_beyond(mg_cell cell, int face) {
  return (mg_cell){cell.x + (face == MG_EAST) - (face == MG_WEST), cell.y + (face == MG_UP) - (face == MG_DOWN),
                   cell.z + (face == MG_SOUTH) - (face == MG_NORTH)};
}

// Canonical order is ascending y, then x, then z.
static inline bool mg_cell_precedes(mg_cell a, mg_cell b) {
  if (a.y != b.y) return a.y < b.y;
  return a.x != b.x ? a.x < b.x : a.z < b.z;
}

// The same order, as qsort expects it.
static inline int mg_compare_cells(mg_cell a, mg_cell b) { return mg_cell_precedes(a, b) ? -1 : !mg_same_cell(a, b); }

// Where a cell is, or would go, among items in canonical order that each begin with their cell.
static inline int32_t mg_place_of_cell(const void *items, int32_t count, size_t size, mg_cell cell) {
  assert(items || count == 0);
  int32_t low = 0;
  while (low < count) {
    int32_t middle = low + (count - low) / 2;
    if (mg_cell_precedes(*(const mg_cell *)(const void *)((const char *)items + (size_t)middle * size), cell)) {
      low = middle + 1;
    } else {
      count = middle;
    }
  }
  return low;
}

static inline void *mg_item_in_cell(const void *items, int32_t count, size_t size, mg_cell cell) {
  int32_t place = mg_place_of_cell(items, count, size, cell);
  void *item = place < count ? (char *)items + (size_t)place * size : NULL;
  return item && mg_same_cell(*(const mg_cell *)item, cell) ? item : NULL;
}

// The first item of such an array that is in a cell, or null.
#define mg_find_by_cell(array, cell) mg_item_in_cell((array)->items, (array)->count, sizeof *(array)->items, cell)

#endif
