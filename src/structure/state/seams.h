// What a structure remembers of its edges to regions that are out.
//
// An edge that crosses a region's face is cut into two halves, and each stays with the node at its own end, in the
// structure or in a region's bytes. Halves that meet again make the edge again. So regions may return in any order, and
// a structure keeps nothing of an edge whose ends are both out. A half outlasts its node, so that the other half can
// learn that there is nothing left to wait for.
#ifndef MG_STRUCTURE_STATE_SEAMS_H
#define MG_STRUCTURE_STATE_SEAMS_H

#include "structure/graph/graph.h"

typedef struct mg_half_edge {
  mg_cell from, to;  // its own end, and the one that is out
  mg_bond bond;      // if the edge is one
  bool is_joined;    // or else the grid would have made the edge, and it had been parted
  bool was_grounded; // its node had a bond to the ground before it was held
} mg_half_edge;

// A zeroed one is empty.
typedef struct mg_seams {
  MG_ARRAY(mg_half_edge) halves;
  mg_map held; // for the cell of each half that is joined, its `was_grounded`
} mg_seams;

void mg_seams_free(mg_seams *seams);
mg_status mg_seams_add(mg_seams *seams, const mg_half_edge *half);
mg_status mg_seams_add_all(mg_seams *seams, const mg_seams *more);
void mg_seams_swap(mg_seams *a, mg_seams *b);
uint64_t mg_seams_hash(const mg_seams *seams);

// MG_NONE unless a joined half is in the cell.
static inline int32_t mg_seams_find(const mg_seams *seams, mg_cell cell) {
  return mg_map_get(&seams->held, mg_hash_cell(1, cell));
}

// Whether a node's bond to the ground stands in for a region that is out. Such a bond never gives way.
bool mg_is_held(const mg_structure *structure, int32_t node);
// Whether a block's shortest way to ground is through one that is held. A hold draws load that the region never bore,
// so such a block is not failed by its load. Distances must be up to date.
bool mg_leans_on_hold(const mg_structure *structure, int32_t block);

#endif
