// Distances from ground, and with them which blocks float and which neighbours support each block.
#ifndef MG_STRUCTURE_GRAPH_SUPPORT_H
#define MG_STRUCTURE_GRAPH_SUPPORT_H

#include "structure/graph/graph.h"

// Both calls leave in the graph's queue the `*count` supported blocks whose load must be worked out again, by
// ascending distance. They give floating blocks their load themselves.

// Starts afresh on every structure that holds a `joined` block, and takes its blocks out of `loosened`.
void mg_support_rebuild(mg_graph *graph, int32_t *count);
// Mends the distances around the `joined` and the `loosened` blocks, and moves the first among the second.
mg_status mg_support_repair(mg_graph *graph, int32_t *count);

// Whether so few blocks are joined that a repair is likely to cost less than a rebuild.
bool mg_support_is_worth_repair(const mg_graph *graph);
// Leaves the structures of the loosened blocks to a rebuild.
void mg_support_give_up_repair(mg_graph *graph);
// Does whichever is needed, for a model that wants only distances, and empties those two sets.
void mg_support_update(mg_graph *graph);

#endif
