#ifndef MG_STRUCTURE_EDIT_LIFETIME_H
#define MG_STRUCTURE_EDIT_LIFETIME_H

#include "structure/graph/graph.h"

// Adds to a structure the nodes and edges of another, or only the nodes `within` a set that is not null. The two may
// share the solids of their pieces only if one of them is about to end.
mg_status mg_copy_graph(const mg_graph *graph, mg_node_set *within, bool shares_solids, mg_structure *copy);

#endif
