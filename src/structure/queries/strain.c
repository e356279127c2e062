// Telling a host of blocks that have come near to failure. What was solved in between makes no difference.
#include "base/status.h"
#include "structure/edit/journal.h"
#include "structure/state/lists.h"
#include "structure/state/state.h"

static bool is_strained(const mg_structure *structure, int32_t block) {
  const mg_graph *graph = &structure->graph;
  if (!graph->annex) return mg_is_strained(graph, block) && !mg_leans_on_hold(structure, block);
  return structure->model->decided_stress(structure, block) > MG_NEAR_FAILURE &&
         !mg_makeup_of(graph, block)->material.exempt;
}

mg_status mg_structure_take_strains(mg_structure *structure, mg_node_list *list) {
  mg_graph *graph = &structure->graph;
  mg_int_array *picked = &structure->picked;
  mg_review_journal(structure);
  MG_TRY(structure->model->find_support(structure));
  MG_TRY(mg_pick_set(structure, &graph->crossed, NULL));
  int32_t count = 0;
  MG_EACH(const int32_t, node, picked) {
    if (!mg_is_block(graph, *node) || !is_strained(structure, *node)) {
      mg_set_remove(&graph->strained, *node);
    } else if (!mg_set_has(&graph->strained, *node)) {
      picked->items[count++] = *node;
    }
  }
  picked->count = count;
  MG_TRY(mg_sort_picked(structure));
  MG_TRY(mg_lend_nodes(structure, picked->items, count, true, list));
  double *stress = (double *)list->stress;
  for (int32_t i = 0; i < count; i++) stress[i] = structure->model->decided_stress(structure, picked->items[i]);
  MG_EACH(const int32_t, block, picked) mg_set_add(&graph->strained, *block);
  mg_set_clear(&graph->crossed);
  return MG_OK;
}
