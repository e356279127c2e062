// Loads that a host lays on blocks. They belong to cells, and are copied to a column of the graph for the solve.
#include "structure/edit/burdens.h"

#include "base/status.h"
#include "structure/state/state.h"

// A look at balance visits a whole structure. Among more blocks than this, a load is not worth one unless it changes by
// about the weight of a block.
enum { FEW_BLOCKS = 5000 };

static const mg_burden NO_BURDEN = {0};

static const mg_burden *burden_in(mg_burden_list list, mg_cell cell) {
  const mg_burden *found = mg_find_by_cell(&list, cell);
  return found ? found : &NO_BURDEN;
}

mg_burden_list mg_structure_burdens(const mg_structure *structure) {
  return (mg_burden_list){structure->burdens.items, structure->burdens.count};
}

void mg_burden_new_node(mg_structure *structure, int32_t node) {
  mg_graph *graph = &structure->graph;
  if (node < graph->burdens.count)
    graph->burdens.items[node] = burden_in(mg_structure_burdens(structure), mg_cell_of(graph, node))->load;
}

// A weight on such a block is over a footing at every section, so it can only steady what it is on.
static bool stands_on_column(const mg_graph *graph, int32_t block) {
  while (mg_is_block(graph, block)) block = mg_edges_of(graph, block).to[MG_DOWN];
  return block != MG_NO_NODE;
}

static bool may_unbalance(const mg_structure *structure, int32_t block, double before, double after) {
  const mg_graph *graph = &structure->graph;
  double mass = mg_makeup_of(graph, block)->mass;
  if (graph->block_count > FEW_BLOCKS && mass > 0 && floor(before / mass) == floor(after / mass)) return false;
  return (after < before && structure->toppling.has_counterweights) || !stands_on_column(graph, block);
}

static void lay(mg_structure *structure, mg_cell cell, const mg_burden *before, const mg_burden *after) {
  mg_graph *graph = &structure->graph;
  bool pulls_alike =
      vec_is_zero(vec_sub(before->force, after->force)) && vec_is_zero(vec_sub(before->moment, after->moment));
  if (pulls_alike && before->load == after->load) return;
  int32_t node = mg_lattice_get(&graph->lattice, cell);
  assert(node < graph->burdens.count);
  if (node) graph->burdens.items[node] = after->load;
  if (!mg_is_block(graph, node)) return;
  if (graph->annex) {
    graph->annex->note_load(graph->annex, node);
  } else {
    mg_set_add(&graph->loosened, node);
  }
  if (structure->toppling.is_allowed && (!pulls_alike || may_unbalance(structure, node, before->load, after->load)))
    mg_set_add(&graph->suspects, node);
}

mg_status mg_structure_set_burdens(mg_structure *structure, mg_burden_list list) {
  if (list.count == 0 && structure->burdens.count == 0) return MG_OK;
  int32_t pull_count = 0;
  MG_EACH(const mg_burden, burden, &list) pull_count += mg_burden_pulls(burden);
  MG_TRY(mg_array_reserve(&structure->burdens, list.count));
  MG_TRY(mg_array_reserve(&structure->pulls, pull_count));
  MG_TRY(mg_graph_allow_burdens(&structure->graph));
  MG_EACH(const mg_burden, old, &structure->burdens) {
    if (!mg_find_by_cell(&list, old->cell)) lay(structure, old->cell, old, &NO_BURDEN);
  }
  MG_EACH(const mg_burden, burden, &list) {
    assert(burden == list.items || mg_cell_precedes(burden[-1].cell, burden->cell));
    lay(structure, burden->cell, burden_in(mg_structure_burdens(structure), burden->cell), burden);
  }
  structure->burdens.count = structure->pulls.count = 0;
  MG_EACH(const mg_burden, burden, &list) {
    mg_array_push(&structure->burdens, *burden);
    if (mg_burden_pulls(burden)) mg_array_push(&structure->pulls, *burden);
  }
  return MG_OK;
}
