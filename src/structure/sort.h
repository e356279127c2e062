// Stable sorting of indices, by least-significant-digit radix sort.
#ifndef MG_STRUCTURE_SORT_H
#define MG_STRUCTURE_SORT_H

#include "base/array.h"

typedef struct mg_keyed {
  uint32_t key;
  int32_t item;
} mg_keyed;

// Working memory, kept from one sort to the next.
typedef MG_ARRAY(mg_keyed) mg_sorter;

// Sorts items by ascending keys[item].
mg_status mg_sort_by_key(mg_sorter *sorter, int32_t *items, int32_t count, const int32_t *keys);
// Sorts items into the canonical order of their cells.
mg_status mg_sort_by_cell(mg_sorter *sorter, int32_t *items, int32_t count,
                          mg_cell (*cell_of)(const void *context, int32_t item), const void *context);

static inline bool mg_cell_precedes(mg_cell a, mg_cell b) {
  if (a.y != b.y) return a.y < b.y;
  return a.x != b.x ? a.x < b.x : a.z < b.z;
}

#endif
