// Settling: blocks fall in groups, each fixed first and then felled in canonical order.
#include "structure/events/cascade.h"

#include "base/status.h"
#include "structure/balance/toppling.h"
#include "structure/edit/change.h"
#include "structure/edit/event.h"
#include "structure/events/paths.h"
#include "structure/state/lists.h"

enum { DEBRIS_REACH = 128 };

static mg_status land_debris(mg_structure *structure, mg_vec3 start, double mass) {
  const mg_graph *graph = &structure->graph;
  mg_cell from = mg_cell_holding(start);
  mg_cursor cursor = {0};
  int32_t target = MG_NO_NODE;
  int32_t cells = 0;
  while (!target && cells < DEBRIS_REACH)
    target = mg_graph_seek(graph, &cursor, (mg_cell){from.x, from.y - ++cells, from.z});
  double drop = cells;
  int32_t piece = mg_first_piece_along(graph, start, vec(0, -1, 0), &drop);
  if (piece) target = piece;
  if (!mg_is_block(graph, target) || drop < structure->def.min_impact_drop) return MG_OK;
  const mg_makeup *makeup = mg_makeup_of(graph, target);
  if (makeup->material.exempt) return MG_OK;
  double damage = makeup->capacity > 0 ? mass * drop * structure->def.debris_impact_scale / makeup->capacity : 1;
  mg_event_touch(structure, target);
  return mg_damage_block(structure, target, damage);
}

// In a siege, timber that fails while it is hot crumbles to ash. As rubble, it would go on holding up its load.
static mg_cause cause_of_fall(const mg_structure *structure, int32_t block, mg_cause cause) {
  const mg_makeup *makeup = mg_makeup_of(&structure->graph, block);
  bool is_charred = makeup->material.thermal_class == MG_THERMAL_WOOD && makeup->condition.heat < 1;
  return cause == MG_CAUSE_OVERLOADED && is_charred && structure->history.keeps_journal ? MG_CAUSE_BURNT : cause;
}

// Fells the blocks in `picked`, as far as the cap allows.
static mg_status fell_picked(mg_structure *structure, mg_cause cause, mg_cascade_rules rules) {
  bool has_debris = rules.debris && !structure->history.keeps_journal && structure->def.debris_impact_scale > 0;
  MG_TRY(mg_sort_picked(structure));
  MG_EACH(int32_t, block, &structure->picked) {
    if (structure->event.collapsed_count >= rules.cap) break;
    mg_vec3 center = has_debris ? mg_center_of(&structure->graph, *block) : VEC_ZERO;
    double mass = mg_makeup_of(&structure->graph, *block)->mass;
    MG_TRY(mg_event_lose(structure, *block, cause_of_fall(structure, *block, cause)));
    structure->event.collapsed_count++;
    if (has_debris && mass > 0) MG_TRY(land_debris(structure, center, mass));
  }
  return MG_OK;
}

// Finds what is supported, then picks the members of a set that the event may fell.
static mg_status pick_in_scope(mg_structure *structure, mg_node_set *set) {
  MG_TRY(structure->model->find_support(structure));
  return mg_pick_set(structure, set, structure->event.scoped ? &structure->graph.scope : NULL);
}

mg_status mg_drop_floating(mg_structure *structure, mg_cascade_rules rules) {
  MG_TRY(pick_in_scope(structure, &structure->graph.floating));
  return fell_picked(structure, MG_CAUSE_FLOATING, rules);
}

mg_status mg_drop_shattered(mg_structure *structure, mg_cascade_rules rules) {
  MG_TRY(pick_in_scope(structure, &structure->graph.overloaded));
  int32_t count = 0;
  MG_EACH(int32_t, block, &structure->picked) {
    if (mg_makeup_of(&structure->graph, *block)->condition.damage == 1) structure->picked.items[count++] = *block;
  }
  structure->picked.count = count;
  return fell_picked(structure, MG_CAUSE_SHATTERED, rules);
}

static mg_status note_truncation(mg_structure *structure) {
  MG_TRY(pick_in_scope(structure, &structure->graph.floating));
  structure->event.truncated = structure->picked.count > 0;
  return structure->model->note_what_is_left(structure);
}

static mg_status settle(mg_structure *structure, mg_cascade_rules rules, bool may_wait) {
  bool is_waiting;
  // A host that makes bodies of what falls needs each loose part whole.
  mg_cascade_rules drop_rules = {structure->toppling.is_allowed ? MG_UNCAPPED : rules.cap, rules.debris};
  MG_TRY(mg_drop_floating(structure, (mg_cascade_rules){MG_UNCAPPED, rules.debris}));
  MG_TRY(mg_topple_unbalanced(structure, may_wait, &is_waiting));
  while (!is_waiting && structure->event.collapsed_count < rules.cap) {
    bool has_acted;
    MG_TRY(structure->model->choose_failures(structure, &has_acted));
    if (!has_acted) break;
    MG_TRY(fell_picked(structure, MG_CAUSE_OVERLOADED, rules));
    MG_TRY(mg_drop_floating(structure, drop_rules));
    MG_TRY(mg_topple_unbalanced(structure, may_wait, &is_waiting));
  }
  return note_truncation(structure);
}

mg_status mg_settle(mg_structure *structure, mg_cascade_rules rules) { return settle(structure, rules, false); }

mg_status mg_structure_settle(mg_structure *structure, bool map_stress, mg_outcome *outcome) {
  mg_event_begin_everywhere(structure);
  return mg_event_end(structure, mg_settle(structure, mg_usual_rules(structure)), map_stress, outcome);
}

mg_status mg_structure_settle_pending(mg_structure *structure, int32_t cap, bool *more) {
  if (cap < 1) return MG_INVALID_ARGUMENT;
  mg_event_begin_everywhere(structure);
  mg_toppling_begin_tick(&structure->toppling);
  structure->event.work -= (int64_t)structure->solve_debt;
  structure->solve_debt = real_max(structure->solve_debt - structure->def.work_per_tick, 0);
  mg_status status = settle(structure, (mg_cascade_rules){cap, false}, true);
  structure->unsettled_ticks = structure->event.truncated ? structure->unsettled_ticks % INT32_MAX + 1 : 0;
  *more = structure->event.truncated || structure->graph.suspects.count > 0 || status != MG_OK;
  return status;
}

mg_status mg_break_cells(mg_structure *structure, const mg_cell *cells, int32_t count, bool map_stress,
                         mg_cascade_rules rules) {
  MG_TRY(mg_event_begin(structure, map_stress));
  for (int32_t i = 0; i < count; i++) {
    int32_t node = mg_lattice_get(&structure->graph.lattice, cells[i]);
    if (!node) continue;
    mg_event_touch(structure, node);
    MG_TRY(mg_remove_node(structure, node, MG_CAUSE_BREAK));
  }
  return mg_settle(structure, rules);
}

mg_status mg_structure_break(mg_structure *structure, int32_t x, int32_t y, int32_t z, bool map_stress,
                             mg_outcome *outcome) {
  mg_cell cell = {x, y, z};
  if (!mg_may_name_node(cell)) return MG_INVALID_ARGUMENT;
  mg_status status = mg_break_cells(structure, &cell, 1, map_stress, mg_usual_rules(structure));
  return mg_event_end(structure, status, map_stress, outcome);
}
