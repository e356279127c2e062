#include "structure/edit/event.h"

#include "base/status.h"
#include "structure/edit/change.h"
#include "structure/state/lists.h"
#include "structure/state/state.h"

void mg_event_begin_everywhere(mg_structure *structure) {
  mg_event_state *event = &structure->event;
  event->lost.count = 0;
  event->damaged.count = 0;
  event->collapsed_count = 0;
  event->flow_work = event->mended = event->next_look = 0;
  event->scoped = false;
  event->truncated = event->unconverged = false;
  // A siege's ticks go on with whatever an event leaves.
  event->work =
      (int64_t)(structure->toppling.is_allowed ? structure->def.work_per_tick : structure->def.work_per_event);
}

mg_status mg_event_begin(mg_structure *structure, bool map_stress) {
  mg_event_begin_everywhere(structure);
  mg_status status = structure->model->find_support(structure);
  // Where everything stands, whatever fails next is in a structure that the event touched. There is then no need to
  // find those structures, and the event costs only what it disturbs. With a model that keeps state of its own, the
  // graph does not say that all stands, and it never says what is in balance.
  bool needs_scope = map_stress || structure->toppling.is_foreseen || structure->graph.floating.count > 0;
  structure->event.scoped = needs_scope || structure->graph.annex || structure->graph.overloaded.count > 0;
  structure->event.may_defer = !needs_scope && structure->graph.annex && mg_is_large_siege(structure);
  return status;
}

void mg_event_touch(mg_structure *structure, int32_t node) {
  mg_graph *graph = &structure->graph;
  mg_event_state *event = &structure->event;
  if (!event->scoped) return;
  if (mg_is_block(graph, node) && !mg_set_add(&graph->scope, node)) return;
  int32_t most = event->may_defer ? MG_LARGE_STRUCTURE : INT32_MAX;
  if (mg_graph_flood_up_to(graph, &graph->scope, node, false, most) > most) event->scoped = false, event->work = 0;
}

mg_status mg_event_lose(mg_structure *structure, int32_t block, mg_cause cause) {
  const mg_graph *graph = &structure->graph;
  assert(mg_is_block(graph, block));
  mg_lost_block lost = {mg_cell_of(graph, block), graph->tag[block], mg_makeup_of(graph, block)->shared, cause};
  MG_TRY(mg_array_make_room(&structure->event.lost, 1));
  MG_TRY(mg_remove_node(structure, block, cause));
  mg_array_push(&structure->event.lost, lost);
  return MG_OK;
}

mg_status mg_event_list_damage(mg_structure *structure, int32_t block, mg_cause cause) {
  const mg_graph *graph = &structure->graph;
  assert(mg_is_block(graph, block));
  mg_damaged_block damaged = {mg_cell_of(graph, block), graph->tag[block],
                              mg_makeup_of(graph, block)->condition.damage};
  MG_TRY(mg_array_make_room(&structure->event.damaged, 1));
  mg_array_push(&structure->event.damaged, damaged);
  return mg_note_crack(structure, block, cause);
}

static mg_status list_standing(mg_structure *structure, mg_node_list *list) {
  mg_graph *graph = &structure->graph;
  MG_TRY(mg_structure_solve(structure));
  int32_t count =
      structure->event.scoped ? mg_set_list(&graph->scope, NULL, graph->queue) : mg_graph_list_blocks(graph);
  MG_TRY(mg_graph_sort(graph, graph->queue, count));
  return mg_lend_nodes(structure, graph->queue, count, true, list);
}

mg_status mg_event_end(mg_structure *structure, mg_status status, bool map_stress, mg_outcome *outcome) {
  const mg_event_state *event = &structure->event;
  assert(event->collapsed_count >= 0 && event->collapsed_count <= event->lost.count);
  *outcome = (mg_outcome){
      .lost = event->lost.items,
      .destroyed_count = event->lost.count - event->collapsed_count,
      .collapsed_count = event->collapsed_count,
      .damaged = event->damaged.items,
      .damaged_count = event->damaged.count,
      .truncated = event->truncated || status != MG_OK,
      .unconverged = event->unconverged,
  };
  if (status == MG_OK && map_stress) status = list_standing(structure, &outcome->standing);
  mg_set_clear(&structure->graph.scope);
  mg_tell_host(structure);
  return status;
}

mg_status mg_structure_material(const mg_structure *structure, int32_t id, mg_material *material) {
  const mg_makeups *makeups = &structure->graph.makeups;
  if (id <= MG_GROUND_MAKEUP || id >= makeups->records.count || makeups->records.items[id].shared != id) {
    return MG_STALE_HANDLE;
  }
  *material = makeups->records.items[id].material;
  return MG_OK;
}
