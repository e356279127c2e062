// The struts and bonds that fall with both their ends. They hold a chunk together, and are part of it.
#ifndef MG_SIEGE_RUBBLE_EDGES_H
#define MG_SIEGE_RUBBLE_EDGES_H

#include "siege/state/siege.h"

// Joins the groups of two falling blocks, and adds the edge between them to the falling ones. Its section is measured
// from the first.
mg_status mg_join_by_edge(mg_fragments *fragments, int32_t a, int32_t b, mg_bond_section section);
void mg_sort_falling_edges(mg_fragments *fragments);
// Gives a chunk that is being made the falling edges between its blocks.
mg_status mg_take_falling_edges(mg_fragments *fragments, mg_fragment *chunk);
// Whether the cells are in canonical order, and both in the chunk.
bool mg_chunk_holds(const mg_fragment *chunk, mg_cell from, mg_cell to);

typedef bool mg_edge_test(void *context, const mg_fragment *chunk, const mg_chunk_edge *edge);
// Removes the edges for which a test holds, which is made on each in turn.
void mg_part_chunk_edges(mg_fragment *chunk, mg_edge_test *parts, void *context);

#endif
