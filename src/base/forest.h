// Disjoint sets, as an array of each member's parent. A root is its own parent.
#ifndef MG_BASE_FOREST_H
#define MG_BASE_FOREST_H

#include <stdint.h>

// Halves the path on its way.
static inline int32_t mg_forest_root(int32_t *parents, int32_t member) {
  while (parents[member] != member) member = parents[member] = parents[parents[member]];
  return member;
}

#endif
