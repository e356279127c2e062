// Reading nodes, one at a time and as lists.
#include "base/status.h"
#include "structure/graph/edges.h"
#include "structure/state/lists.h"
#include "structure/state/state.h"

static mg_status lend_picked_in_order(mg_structure *structure, mg_node_list *list) {
  MG_TRY(mg_sort_picked(structure));
  return mg_lend_nodes(structure, structure->picked.items, structure->picked.count, true, list);
}

// ---- Picking

// ---- One node

mg_status mg_structure_kind_at(const mg_structure *structure, int32_t x, int32_t y, int32_t z, mg_node_kind *kind) {
  int32_t node;
  if (!mg_find_node(structure, (mg_cell){x, y, z}, &node)) return MG_INVALID_ARGUMENT;
  *kind = mg_graph_state(&structure->graph, node).kind;
  return MG_OK;
}

mg_status mg_structure_get_node(mg_structure *structure, int32_t x, int32_t y, int32_t z, mg_node_report *report) {
  const mg_graph *graph = &structure->graph;
  int32_t node;
  if (!mg_find_node(structure, (mg_cell){x, y, z}, &node)) return MG_INVALID_ARGUMENT;
  *report = (mg_node_report){.state = mg_graph_state(graph, node), .governs = MG_NONE};
  if (!node) return MG_OK;
  MG_TRY(mg_structure_solve(structure));
  report->vertical = graph->vertical[node];
  report->moment = graph->moment[node];
  report->capacity = mg_makeup_of(graph, node)->capacity;
  report->stress = mg_stress_of(graph, node);
  report->floating = mg_set_has(&graph->floating, node);
  report->overloaded = mg_set_has(&graph->overloaded, node);
  if (!structure->model->reading_of || !mg_is_block(graph, node)) return MG_OK;
  mg_reading reading = structure->model->reading_of(structure, node);
  report->governs = (int32_t)reading.governs;
  report->unconverged = reading.is_unconverged;
  return MG_OK;
}

mg_status mg_structure_neighbors(mg_structure *structure, int32_t x, int32_t y, int32_t z, mg_cell_list *list) {
  const mg_graph *graph = &structure->graph;
  int32_t node;
  MG_TRY(mg_require_node(structure, (mg_cell){x, y, z}, &node));
  mg_edges edges = mg_edges_of(graph, node);
  void *memory;
  MG_TRY(mg_lend(structure, edges.count, sizeof(mg_cell), &memory));
  mg_cell *cells = memory;
  int32_t count = 0;
  // Only the six links can be out of order.
  for (int32_t i = 0; i < edges.count; i++) {
    if (!edges.to[i]) continue;
    mg_cell cell = mg_graph_far_cell(graph, node, edges.to[i]);
    int32_t at = count++;
    for (; at > 0 && mg_cell_precedes(cell, cells[at - 1]); at--) cells[at] = cells[at - 1];
    cells[at] = cell;
  }
  *list = (mg_cell_list){cells, count};
  return MG_OK;
}

// ---- Many

mg_status mg_structure_size(const mg_structure *structure, int32_t *size) {
  *size = structure->graph.node_count;
  return MG_OK;
}

// To just beyond the cells that exist, where no difference of coordinates overflows.
static int32_t clamp(int32_t value) {
  const int32_t most = MG_MAX_COORDINATE + 1;
  return value < -most ? -most : value > most ? most : value;
}

static mg_cell clamped(mg_cell cell) { return (mg_cell){clamp(cell.x), clamp(cell.y), clamp(cell.z)}; }

mg_status mg_structure_nodes_in(mg_structure *structure, const mg_cell *min, const mg_cell *max, bool with_stress,
                                mg_node_list *list) {
  if (with_stress) MG_TRY(mg_structure_solve(structure));
  MG_TRY(mg_pick_box(structure, clamped(*min), clamped(*max)));
  return mg_lend_nodes(structure, structure->picked.items, structure->picked.count, with_stress, list);
}

mg_status mg_structure_unsupported(mg_structure *structure, mg_node_list *list) {
  MG_TRY(structure->model->find_support(structure));
  MG_TRY(mg_pick_set(structure, &structure->graph.floating, NULL));
  return lend_picked_in_order(structure, list);
}

// ---- What has changed

mg_status mg_structure_solve_changes(mg_structure *structure, mg_node_list *list) {
  mg_graph *graph = &structure->graph;
  MG_TRY(mg_structure_solve(structure));
  MG_TRY(mg_array_reserve(&structure->reported, graph->end));
  while (structure->reported.count < graph->end) mg_array_push(&structure->reported, (double)NAN);
  double *reported = structure->reported.items;

  MG_TRY(mg_pick_set(structure, &graph->unreported, NULL));
  int32_t count = 0;
  MG_EACH(int32_t, block, &structure->picked) {
    if (mg_stress_of(graph, *block) != reported[*block]) structure->picked.items[count++] = *block;
  }
  structure->picked.count = count;
  MG_TRY(lend_picked_in_order(structure, list));
  for (int32_t i = 0; i < count; i++) reported[structure->picked.items[i]] = list->stress[i];
  mg_set_clear(&graph->unreported);
  return MG_OK;
}

mg_status mg_structure_revision(const mg_structure *structure, double *revision) {
  *revision = (double)structure->graph.lattice.revision;
  return MG_OK;
}

mg_status mg_structure_changed_regions(mg_structure *structure, double since, mg_cell_list *list) {
  if (!(since >= 0)) return MG_INVALID_ARGUMENT;
  const mg_lattice *lattice = &structure->graph.lattice;
  mg_int_array *regions = &structure->regions;
  MG_TRY(mg_array_reserve(regions, lattice->regions.count));
  regions->count = 0;
  for (int32_t region = 1; since < (double)lattice->revision && region < lattice->regions.count; region++) {
    const mg_region *each = &lattice->regions.items[region];
    if ((double)each->revision > since && !mg_region_has_names(each)) mg_array_push(regions, region);
  }
  MG_TRY(mg_lattice_sort_regions(lattice, &structure->graph.sorter, regions->items, regions->count));
  void *memory;
  MG_TRY(mg_lend(structure, regions->count, sizeof(mg_cell), &memory));
  mg_cell *cells = memory;
  for (int32_t i = 0; i < regions->count; i++) cells[i] = lattice->regions.items[regions->items[i]].at;
  *list = (mg_cell_list){cells, regions->count};
  return MG_OK;
}
