// When to look for parts that are out of balance, and felling them. A look costs in proportion to the slabs of
// the structures that have changed, so looks are rationed: a great building under bombardment is looked at every few
// ticks.
#include "structure/balance/toppling.h"

#include "base/status.h"
#include "structure/balance/footings.h"
#include "structure/balance/overhangs.h"
#include "structure/balance/sections.h"
#include "structure/balance/slabs.h"
#include "structure/edit/change.h"
#include "structure/edit/event.h"
#include "structure/edit/journal.h"

enum { WORK_PER_TICK = 5000, MOST_SAVED_WORK = 15000 };

static void suspect_all(mg_graph *graph) {
  int32_t count = mg_graph_list_blocks(graph);
  for (int32_t i = 0; i < count; i++) mg_set_add(&graph->suspects, graph->queue[i]);
}

void mg_structure_allow_toppling(mg_structure *structure) {
  mg_structure_keep_journal(structure);
  suspect_all(&structure->graph);
  structure->toppling.is_allowed = structure->toppling.is_urgent = structure->toppling.holds_nothing = true;
}

void mg_toppling_begin_tick(mg_toppling *toppling) {
  toppling->credit =
      toppling->credit < MOST_SAVED_WORK - WORK_PER_TICK ? toppling->credit + WORK_PER_TICK : MOST_SAVED_WORK;
}

mg_status mg_topple_queued(mg_structure *structure, mg_topple topple) {
  const int32_t *blocks = structure->graph.queue;
  int32_t count = topple.count;
  int64_t changes = 0;
  for (int32_t i = 0; i < count; i++) changes += mg_changes_to_remove(structure, blocks[i]);
  MG_TRY(mg_make_room_for_changes(structure, changes));
  MG_TRY(mg_array_make_room(&structure->event.lost, count));
  MG_TRY(mg_array_make_room(&structure->toppling.topples, 1));
  if (!structure->toppling.is_foreseen) mg_array_push(&structure->toppling.topples, topple);
  for (int32_t i = 0; i < count; i++) MG_TRY(mg_event_lose(structure, blocks[i], MG_CAUSE_TOPPLED));
  structure->event.collapsed_count += count;
  return MG_OK;
}

// The lowest first, so that as much as can goes over in one piece.
static mg_status fell_unbalanced(mg_structure *structure) {
  for (int32_t i = structure->sections.unbalanced.count - 1; i >= 0; i--) {
    const mg_unbalanced_part *part = &structure->sections.unbalanced.items[i];
    int32_t count = mg_sections_mark_part(structure, part);
    if (count > 0) MG_TRY(mg_topple_queued(structure, (mg_topple){part->pivot, part->direction, count}));
  }
  return MG_OK;
}

// A world that is mostly bedrock seldom needs a whole sweep.
static mg_status sweep(mg_structure *structure, mg_node_set *blocks) {
  enum { LARGE_WORLD = 50000, LEAST_SAVING = 4 };
  bool is_proved = false;
  if (structure->graph.block_count > LARGE_WORLD && !structure->toppling.is_foreseen) {
    MG_TRY(mg_slabs_update(&structure->graph, &structure->sections.slabs));
    MG_TRY(
        mg_sections_prove_balance(structure, mg_pool_size(&structure->sections.slabs.pool) / LEAST_SAVING, &is_proved));
  }
  return is_proved ? MG_OK : mg_sections_sweep(structure, blocks, 0);
}

static mg_status sweep_and_fell(mg_structure *structure, mg_node_set *blocks) {
  MG_TRY(sweep(structure, blocks));
  if (structure->sections.unbalanced.count == 0) {
    mg_topple overhang;
    MG_TRY(mg_find_overhang(structure, &overhang));
    return overhang.count > 0 ? mg_topple_queued(structure, overhang) : MG_OK;
  }
  mg_status status = fell_unbalanced(structure);
  mg_set_clear(&structure->graph.marked);
  return status;
}

// Looks grow rarer as the cascade grows, so that a long one does not cost the square of its length.
mg_status mg_foresee_topples(mg_structure *structure) {
  MG_TRY(sweep_and_fell(structure, &structure->graph.scope));
  structure->event.next_look = structure->event.lost.count + structure->event.lost.count / 4 + 1;
  return MG_OK;
}

// Whether a node that has gone is still listed depends on which numbers were used again, so it must not count.
static bool has_suspects(mg_graph *graph) {
  for (int32_t i = mg_set_list(&graph->suspects, NULL, graph->spare) - 1; i >= 0; i--)
    if (!mg_is_block(graph, graph->spare[i])) mg_set_remove(&graph->suspects, graph->spare[i]);
  return graph->suspects.count > 0;
}

mg_status mg_topple_unbalanced(mg_structure *structure, bool may_wait, bool *is_waiting) {
  mg_graph *graph = &structure->graph;
  mg_toppling *toppling = &structure->toppling;
  *is_waiting = false;
  if (toppling->is_foreseen)
    return structure->event.lost.count >= structure->event.next_look ? mg_foresee_topples(structure) : MG_OK;
  if (!toppling->is_allowed || mg_structure_is_editing(structure)) return MG_OK;
  mg_review_journal(structure);
  if (!has_suspects(graph)) return MG_OK;
  if (toppling->credit <= 0 && (may_wait || !toppling->is_urgent)) {
    *is_waiting = toppling->is_urgent;
    return MG_OK;
  }
  MG_TRY(sweep_and_fell(structure, &graph->suspects));
  mg_set_clear(&graph->suspects);
  toppling->credit = (toppling->credit > 0 ? toppling->credit : 0) - structure->sections.work;
  toppling->is_urgent = false;
  return MG_OK;
}

mg_topple_list mg_structure_take_topples(mg_structure *structure) {
  mg_topple_list list = {structure->toppling.topples.items, structure->toppling.topples.count};
  structure->toppling.topples.count = 0;
  return list;
}

mg_status mg_structure_hold_unbalanced(mg_structure *structure, double margin, int32_t *count) {
  mg_graph *graph = &structure->graph;
  suspect_all(graph);
  MG_TRY(mg_sections_sweep(structure, &graph->suspects, margin));
  mg_order_anchors(&structure->toppling);
  *count = 0;
  for (int32_t i = structure->sections.unbalanced.count - 1; i >= 0; i--) {
    *count += mg_sections_mark_part(structure, &structure->sections.unbalanced.items[i]);
  }
  mg_set_clear(&graph->marked);
  mg_set_clear(&graph->suspects);
  structure->toppling.holds_nothing = *count == 0;
  return MG_OK;
}
