// Making the bonds that nodes get by touching.
#ifndef MG_STRUCTURE_EDIT_BONDING_H
#define MG_STRUCTURE_EDIT_BONDING_H

#include "structure/edit/touching.h"

static inline bool mg_bonds_by_touch(const mg_graph *graph, int32_t node) {
  return graph->nodes[node].on_grid || mg_is_piece(graph, node);
}

// Whether a node that is put on the grid may need bonds.
static inline bool mg_may_bond_blocks(const mg_structure *structure) {
  return structure->graph.pieces.count > 0 || mg_has_uneven_ground(structure);
}

// Fills `picked`, in canonical order, with the nodes to which one would be bonded if they touched.
mg_status mg_pick_partners(mg_structure *structure, int32_t node);
// Bonds a node that has no bonds to the ground, and to what it touches. With `arrivals`, it came from that graph with
// its bonds, and is bonded only to the nodes that did not.
mg_status mg_bond_node(mg_structure *structure, int32_t node, const mg_graph *arrivals);

#endif
