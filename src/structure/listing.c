// Reading nodes, one at a time and as lists.
#include "base/status.h"
#include "structure/state.h"

mg_status mg_lend(mg_structure *structure, int32_t count, size_t item_size, void **items) {
  MG_TRY(mg_array_reserve(&structure->lent, (int64_t)count * (int64_t)item_size / (int64_t)sizeof(double) + 1));
  *items = structure->lent.items;
  return MG_OK;
}

mg_status mg_lend_nodes(mg_structure *structure, const int32_t *nodes, int32_t count, bool with_stress,
                        mg_node_list *list) {
  const mg_graph *graph = &structure->graph;
  void *memory;
  MG_TRY(mg_lend(structure, count, 2 * sizeof(double) + sizeof(mg_cell) + sizeof(uint32_t) + 2 * sizeof(uint8_t),
                 &memory));
  double *damage = memory;
  double *stress = damage + count;
  mg_cell *cells = (void *)(stress + count);
  uint32_t *tags = (void *)(cells + count);
  uint8_t *ground = (void *)(tags + count);
  uint8_t *governs = with_stress && structure->model->reading_of ? ground + count : NULL;
  for (int32_t i = 0; i < count; i++) {
    cells[i] = mg_cell_of(graph, nodes[i]);
    tags[i] = graph->tag[nodes[i]];
    damage[i] = mg_makeup_of(graph, nodes[i])->condition.damage;
    ground[i] = mg_is_ground(graph, nodes[i]);
    if (with_stress) stress[i] = mg_stress_of(graph, nodes[i]);
    if (governs) governs[i] = (uint8_t)structure->model->reading_of(structure, nodes[i]).governs;
  }
  *list = (mg_node_list){count, cells, tags, damage, with_stress ? stress : NULL, ground, governs};
  return MG_OK;
}

static mg_status lend_picked_in_order(mg_structure *structure, mg_node_list *list) {
  MG_TRY(mg_sort_picked(structure));
  return mg_lend_nodes(structure, structure->picked.items, structure->picked.count, true, list);
}

// ---- Picking

mg_status mg_pick_box(mg_structure *structure, mg_cell min, mg_cell max) {
  const mg_lattice *lattice = &structure->graph.lattice;
  mg_int_array *picked = &structure->picked;
  picked->count = 0;
  MG_TRY(mg_lattice_regions_in(lattice, &structure->graph.sorter, min, max, &structure->regions));
  MG_EACH(int32_t, region, &structure->regions) {
    for (int32_t slot = 0; slot < MG_SLOTS; slot++) {
      const mg_brick *brick = &lattice->bricks.items[lattice->regions.items[*region].bricks[slot]];
      if (!brick->filled) continue;
      MG_TRY(mg_array_make_room(picked, MG_SLOTS));
      for (uint64_t bits = brick->filled & mg_brick_slots_in(brick, min, max); bits; bits &= bits - 1) {
        mg_array_push(picked, brick->nodes[__builtin_ctzll(bits)]);
      }
    }
  }
  return MG_OK;
}

mg_status mg_pick_set(mg_structure *structure, mg_node_set *set, const mg_node_set *within) {
  MG_TRY(mg_array_reserve(&structure->picked, set->count));
  structure->picked.count = mg_set_list(set, within, structure->picked.items);
  return MG_OK;
}

mg_status mg_sort_picked(mg_structure *structure) {
  return mg_graph_sort(&structure->graph, structure->picked.items, structure->picked.count);
}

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
    if ((double)lattice->regions.items[region].revision > since) mg_array_push(regions, region);
  }
  MG_TRY(mg_lattice_sort_regions(lattice, &structure->graph.sorter, regions->items, regions->count));
  void *memory;
  MG_TRY(mg_lend(structure, regions->count, sizeof(mg_cell), &memory));
  mg_cell *cells = memory;
  for (int32_t i = 0; i < regions->count; i++) cells[i] = lattice->regions.items[regions->items[i]].at;
  *list = (mg_cell_list){cells, regions->count};
  return MG_OK;
}
