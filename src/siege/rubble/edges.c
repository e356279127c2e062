#include "siege/rubble/edges.h"

#include <stdlib.h>

#include "siege/bodies/fragments.h"

mg_status mg_join_by_edge(mg_fragments *fragments, int32_t a, int32_t b, mg_bond_section section) {
  const mg_block *blocks = fragments->falling.items;
  assert(a >= 0 && a < fragments->falling.count && b >= 0 && b < fragments->falling.count);
  MG_TRY(mg_array_make_room(&fragments->falling_edges, 1));
  if (b < a && section.area > 0)
    vec_to_floats(vec_add(vec_of_floats(section.center), vec_sub(block_center(&blocks[a]), block_center(&blocks[b]))),
                  section.center);
  mg_array_push(&fragments->falling_edges,
                (mg_chunk_edge){blocks[a < b ? a : b].cell, blocks[a < b ? b : a].cell, section});
  mg_groups_join(fragments->parents.items, a, b);
  return MG_OK;
}

static int compare_edges(const void *first, const void *second) {
  const mg_chunk_edge *a = first, *b = second;
  int order = mg_compare_cells(a->from, b->from);
  return order != 0 ? order : mg_compare_cells(a->to, b->to);
}

void mg_sort_falling_edges(mg_fragments *fragments) {
  if (fragments->falling_edges.count > 0)
    qsort(fragments->falling_edges.items, (size_t)fragments->falling_edges.count, sizeof(mg_chunk_edge), compare_edges);
}

bool mg_chunk_holds(const mg_fragment *chunk, mg_cell from, mg_cell to) {
  return mg_cell_precedes(from, to) && mg_block_in(chunk, from) && mg_block_in(chunk, to);
}

// A cell can fall twice between two ticks, so each edge is marked as taken, by making its ends alike.
mg_status mg_take_falling_edges(mg_fragments *fragments, mg_fragment *chunk) {
  mg_chunk_edge *edges = fragments->falling_edges.items;
  int32_t count = fragments->falling_edges.count;
  if (count == 0) return MG_OK;
  MG_TRY(mg_array_renew(&fragments->held_edges, count));
  fragments->held_edges.count = 0;
  for (const mg_block *block = chunk->blocks; block < chunk->blocks + chunk->count; block++) {
    for (int32_t i = mg_place_of_cell(edges, count, sizeof *edges, block->cell);
         i < count && mg_same_cell(edges[i].from, block->cell); i++) {
      if (!mg_chunk_holds(chunk, edges[i].from, edges[i].to)) continue;
      mg_array_push(&fragments->held_edges, edges[i]);
      edges[i].to = edges[i].from;
    }
  }
  if (fragments->held_edges.count == 0) return MG_OK;
  chunk->edges = mg_alloc((size_t)fragments->held_edges.count, sizeof *chunk->edges);
  if (!chunk->edges) return MG_OUT_OF_MEMORY;
  chunk->edge_count = fragments->held_edges.count;
  memcpy(chunk->edges, fragments->held_edges.items, (size_t)chunk->edge_count * sizeof *chunk->edges);
  return MG_OK;
}

void mg_part_chunk_edges(mg_fragment *chunk, mg_edge_test *parts, void *context) {
  int32_t kept = 0;
  for (int32_t i = 0; i < chunk->edge_count; i++)
    if (!parts(context, chunk, &chunk->edges[i])) chunk->edges[kept++] = chunk->edges[i];
  chunk->edge_count = kept;
}
