// Listing the struts, for a host that gives them a shape.
#include "base/status.h"
#include "structure/edit/weak_joins.h"
#include "structure/state/lists.h"
#include "structure/state/state.h"

uint64_t mg_structure_struts_hash(const mg_structure *structure) {
  return structure->graph.struts_hash + structure->weak_pairs_hash;
}

mg_status mg_structure_struts_stamp(const mg_structure *structure, double *stamp) {
  *stamp = (double)mg_structure_struts_hash(structure);
  return MG_OK;
}

mg_status mg_structure_struts(mg_structure *structure, mg_strut_list *list) {
  mg_graph *graph = &structure->graph;
  // A hub does not know its own node, but every node with one is a far end in another.
  int32_t end_count = 0;
  MG_EACH(const mg_hub, hub, &graph->hubs) {
    for (int32_t i = MG_FACES; i < hub->ends.count; i++, end_count++) mg_set_add(&graph->visited, hub->ends.items[i]);
  }
  mg_set_remove(&graph->visited, MG_FOUNDATION);
  int32_t node_count = mg_set_list(&graph->visited, NULL, graph->queue);
  mg_set_clear(&graph->visited);
  void *memory;
  MG_TRY(mg_graph_sort(graph, graph->queue, node_count));
  MG_TRY(mg_lend(structure, end_count / 2, sizeof(mg_strut), &memory));
  mg_strut *struts = memory;
  *list = (mg_strut_list){struts, 0};
  for (int32_t at = 0; at < node_count; at++) {
    mg_edges edges = mg_edges_of(graph, graph->queue[at]);
    for (int32_t i = MG_FACES; i < edges.count; i++) {
      mg_strut strut = {mg_cell_of(graph, graph->queue[at]), mg_cell_of(graph, edges.to[i])};
      if (mg_cell_precedes(strut.from, strut.to) && !mg_is_bond_between(graph, graph->queue[at], edges.to[i]) &&
          !mg_is_weak_between(structure, strut.from, strut.to))
        struts[list->count++] = strut;
    }
  }
  return MG_OK;
}
