#include "structure/state/seams.h"

#include "base/status.h"
#include "structure/state/state.h"

void mg_seams_free(mg_seams *seams) {
  mg_array_free(&seams->halves);
  mg_map_free(&seams->held);
}

mg_status mg_seams_add(mg_seams *seams, const mg_half_edge *half) {
  MG_TRY(mg_array_make_room(&seams->halves, 1));
  MG_TRY(mg_map_make_room(&seams->held, 1));
  mg_array_push(&seams->halves, *half);
  if (half->is_joined) mg_map_set(&seams->held, mg_hash_cell(1, half->from), half->was_grounded);
  return MG_OK;
}

mg_status mg_seams_add_all(mg_seams *seams, const mg_seams *more) {
  MG_EACH(const mg_half_edge, half, &more->halves) MG_TRY(mg_seams_add(seams, half));
  return MG_OK;
}

void mg_seams_swap(mg_seams *a, mg_seams *b) {
  mg_seams first = *a;
  *a = *b, *b = first;
}

uint64_t mg_seams_hash(const mg_seams *seams) {
  uint64_t sum = 0;
  MG_EACH(const mg_half_edge, half, &seams->halves)
    sum += mg_hash_cell(mg_hash_cell(half->is_joined, half->from), half->to);
  return sum;
}

bool mg_is_held(const mg_structure *structure, int32_t node) {
  const mg_graph *graph = &structure->graph;
  return mg_seams_find(&structure->seams, mg_cell_of(graph, node)) != MG_NONE &&
         mg_bond_between(graph, node, MG_FOUNDATION);
}

bool mg_leans_on_hold(const mg_structure *structure, int32_t block) {
  const mg_graph *graph = &structure->graph;
  if (structure->seams.held.count == 0) return false;
  for (int32_t distance = graph->distance[block]; distance > 1; distance--) {
    mg_edges edges = mg_edges_of(graph, block);
    while (edges.count > 0 && graph->distance[*edges.to] != distance - 1) edges.to++, edges.count--;
    if (edges.count == 0) return false;
    block = *edges.to;
  }
  return mg_is_held(structure, block);
}
