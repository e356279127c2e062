// What would fall if some nodes were broken. The cascade is real, and is undone, or else runs on a copy.
#include "base/status.h"
#include "structure/balance/toppling.h"
#include "structure/edit/event.h"
#include "structure/edit/lifetime.h"
#include "structure/events/cascade.h"

static const mg_cascade_rules RULES = {MG_UNCAPPED, true};

// Where parts can topple, the cascade is over only once a last look finds none that does.
static mg_status foresee(mg_structure *structure, const mg_cell *cells, int32_t count, bool topples) {
  structure->toppling.is_foreseen = topples;
  mg_status status = mg_break_cells(structure, cells, count, false, RULES);
  while (topples && status == MG_OK) {
    int32_t lost = structure->event.lost.count;
    status = mg_foresee_topples(structure);
    if (status != MG_OK || structure->event.lost.count == lost) break;
    status = mg_settle(structure, RULES);
  }
  structure->toppling.is_foreseen = false;
  return status;
}

static mg_status preview_in_place(mg_structure *structure, const mg_cell *cells, int32_t count, mg_outcome *outcome) {
  MG_TRY(mg_structure_begin_edit(structure));
  structure->history.previewing = true;
  mg_status status =
      mg_event_end(structure, foresee(structure, cells, count, structure->toppling.is_allowed), false, outcome);
  mg_status undone = mg_structure_cancel_edit(structure);
  structure->history.previewing = false;
  return status != MG_OK ? status : undone;
}

// Marks the structures that the cells are in or under, and the ground nodes that they rest on.
static void mark_touched(mg_graph *graph, const mg_cell *cells, int32_t count) {
  for (int32_t i = 0; i < count; i++) {
    int32_t node = mg_lattice_get(&graph->lattice, cells[i]);
    if (node && mg_set_add(&graph->marked, node)) mg_graph_flood(graph, &graph->marked, node, false);
  }
  for (int32_t i = mg_set_list(&graph->marked, NULL, graph->queue) - 1; i >= 0; i--) {
    mg_edges edges = mg_edges_of(graph, graph->queue[i]);
    for (int32_t edge = 0; edge < edges.count; edge++)
      if (edges.to[edge] >= MG_FIRST_NODE) mg_set_add(&graph->marked, edges.to[edge]);
  }
}

static mg_status copy_touched(mg_structure *structure, const mg_cell *cells, int32_t count, mg_structure *copy) {
  mg_graph *graph = &structure->graph;
  // Debris can land on any structure.
  bool needs_all = structure->def.debris_impact_scale > 0;
  if (!needs_all) mark_touched(graph, cells, count);
  mg_status status = mg_copy_graph(graph, needs_all ? NULL : &graph->marked, true, copy);
  mg_set_clear(&graph->marked);
  MG_TRY(status);
  MG_TRY(mg_structure_set_burdens(copy, mg_structure_burdens(structure)));
  MG_TRY(mg_array_reserve(&copy->toppling.anchors, structure->toppling.anchors.count));
  MG_EACH(const mg_anchor, anchor, &structure->toppling.anchors) mg_array_push(&copy->toppling.anchors, *anchor);
  MG_TRY(mg_seams_add_all(&copy->seams, &structure->seams));
  copy->history.previewing = true;
  copy->history.keeps_journal = structure->history.keeps_journal;
  return structure->model->copy(structure, copy);
}

static mg_status take_outcome(mg_structure *structure, const mg_event_state *previewed, mg_outcome *outcome) {
  const mg_graph *graph = &structure->graph;
  mg_event_state *event = &structure->event;
  mg_event_begin_everywhere(structure);
  MG_TRY(mg_array_reserve(&event->lost, previewed->lost.count));
  MG_EACH(mg_lost_block, block, &previewed->lost) {
    block->material = mg_makeup_of(graph, mg_lattice_get(&graph->lattice, block->cell))->shared;
    mg_array_push(&event->lost, *block);
  }
  event->collapsed_count = previewed->collapsed_count;
  event->truncated = previewed->truncated;
  event->unconverged = previewed->unconverged;
  return mg_event_end(structure, MG_OK, false, outcome);
}

// Undoing would not give a model its own state back.
static mg_status preview_on_copy(mg_structure *structure, const mg_cell *cells, int32_t count, mg_outcome *outcome) {
  mg_structure *copy;
  MG_TRY(mg_structure_create(&structure->def, &copy));
  mg_status status = copy_touched(structure, cells, count, copy);
  if (status == MG_OK) status = foresee(copy, cells, count, structure->toppling.is_allowed);
  if (status == MG_OK) status = take_outcome(structure, &copy->event, outcome);
  mg_structure_destroy(copy);
  return status;
}

mg_status mg_structure_preview(mg_structure *structure, const mg_cell *cells, int32_t count, mg_outcome *outcome) {
  if (count < 0) return MG_INVALID_ARGUMENT;
  for (int32_t i = 0; i < count; i++) {
    if (!mg_may_name_node(cells[i])) return MG_INVALID_ARGUMENT;
  }
  return (structure->model->copy ? preview_on_copy : preview_in_place)(structure, cells, count, outcome);
}
