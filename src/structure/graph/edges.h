// Joining and parting nodes. The far end of an edge may be the plane, if it is directly below.
#ifndef MG_STRUCTURE_GRAPH_EDGES_H
#define MG_STRUCTURE_GRAPH_EDGES_H

#include "structure/graph/graph.h"

// What the grid would join to a node across a face.
int32_t mg_graph_grid_link(const mg_graph *graph, int32_t node, int face);
void mg_graph_join_to_grid(mg_graph *graph, int32_t node);
bool mg_graph_are_joined(const mg_graph *graph, int32_t node, int32_t other);
// For two nodes that are not joined, and whose edge is no bond.
mg_status mg_graph_join(mg_graph *graph, int32_t node, int32_t other);
// The same where it is one. The interface's normal leads from the first end, as in an mg_bond.
mg_status mg_graph_bond(mg_graph *graph, int32_t node, int32_t other, const mg_interface *face, bool is_cracked);
// Of a node and another that is a node or the foundation, the first end of a bond between them.
int32_t mg_first_end(const mg_graph *graph, int32_t node, int32_t other);
// For two that are joined.
void mg_graph_part(mg_graph *graph, int32_t node, int32_t other);
void mg_graph_isolate(mg_graph *graph, int32_t node);
// The cell at the far end of an edge from a node.
mg_cell mg_graph_far_cell(const mg_graph *graph, int32_t node, int32_t other);

// An edge that the grid would not have made, or one that it would have made and that is missing.
typedef struct mg_edge_override {
  int32_t other;
  bool joined;
} mg_edge_override;

// Finds a node's next edge override from the edge numbered `*next`, which starts at 0.
bool mg_graph_next_override(const mg_graph *graph, int32_t node, int32_t *next, mg_edge_override *override);

#endif
