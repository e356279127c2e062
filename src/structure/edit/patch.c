// Edits that can be cancelled, and the patches that they leave.
#include "structure/edit/patch.h"

#include "base/status.h"
#include "structure/edit/change.h"
#include "structure/graph/edges.h"
#include "structure/state/state.h"

static bool state_is_valid(const mg_node_state *state) {
  if (state->kind != MG_NODE_BLOCK) return state->kind == MG_NODE_NONE || state->kind == MG_NODE_GROUND;
  return mg_material_is_in_range(&state->material) && mg_condition_is_in_range(&state->condition) &&
         !(state->material.exempt && state->condition.damage > 0);
}

static bool may_be_end(mg_cell cell) { return mg_may_name_node(cell) || mg_same_cell(cell, MG_GROUND_NAME); }

static bool suits_piece(const mg_node_state *state) {
  return state->kind == MG_NODE_NONE || (state->kind == MG_NODE_BLOCK && !state->on_grid);
}

static bool change_is_valid(const mg_change *change) {
  if (change->kind != MG_CHANGE_NODE) {
    return (change->kind == MG_CHANGE_JOIN || change->kind == MG_CHANGE_PART) && may_be_end(change->cell) &&
           may_be_end(change->other) && !mg_same_cell(change->cell, change->other);
  }
  bool is_piece = mg_names_piece(change->cell) && suits_piece(&change->before) && suits_piece(&change->after);
  if (!is_piece && !mg_cell_is_valid(change->cell)) return false;
  bool replaces = change->before.kind != MG_NODE_NONE && change->after.kind != MG_NODE_NONE;
  return state_is_valid(&change->before) && state_is_valid(&change->after) &&
         (!replaces || change->before.on_grid == change->after.on_grid);
}

static bool same_state(const mg_node_state *a, const mg_node_state *b) {
  if (a->kind != b->kind || a->kind == MG_NODE_NONE) return a->kind == b->kind;
  if (a->on_grid != b->on_grid || a->tag != b->tag) return false;
  return a->kind == MG_NODE_GROUND ||
         (mg_same_material(&a->material, &b->material) && mg_same_condition(&a->condition, &b->condition));
}

static mg_status change_node(mg_structure *structure, mg_cell cell, const mg_node_state *from,
                             const mg_node_state *to) {
  int32_t node = mg_lattice_get(&structure->graph.lattice, cell);
  mg_node_state found = mg_graph_state(&structure->graph, node);
  bool has_place = mg_cell_can_hold_node(structure, cell) || mg_structure_solid(structure, cell, NULL);
  if (!same_state(&found, from) || !has_place) return MG_CONFLICT;
  if (to->kind != MG_NODE_NONE) {
    return node ? mg_replace_node_as(structure, node, to) : mg_add_node_as(structure, cell, to);
  }
  if (!node) return MG_OK;
  // A patch has a node's edges become the grid's before it removes the node. Any other edge would be lost for good.
  mg_edge_override override;
  for (int32_t next = 0; mg_graph_next_override(&structure->graph, node, &next, &override);)
    if (override.other != MG_FOUNDATION) return MG_CONFLICT;
  return mg_remove_node(structure, node, MG_CAUSE_EDIT);
}

static mg_status make_change(mg_structure *structure, const mg_change *change, bool backwards) {
  if (change->kind == MG_CHANGE_NODE) {
    return backwards ? change_node(structure, change->cell, &change->after, &change->before)
                     : change_node(structure, change->cell, &change->before, &change->after);
  }
  bool joined = (change->kind == MG_CHANGE_JOIN) != backwards;
  mg_status status = mg_change_edge(structure, change->cell, change->other, joined, change->cracked);
  // The ground is no part of a patch, and may have been raised or dug since.
  if (status == MG_CONFLICT && mg_same_cell(change->other, MG_GROUND_NAME)) return MG_OK;
  return status == MG_NOT_FOUND ? MG_CONFLICT : status;
}

bool mg_structure_is_editing(const mg_structure *structure) { return structure->history.open_edits.count > 0; }

mg_status mg_structure_begin_edit(mg_structure *structure) {
  mg_history *history = &structure->history;
  MG_TRY(mg_array_make_room(&history->open_edits, 1));
  mg_tidy_materials(structure);
  if (!mg_structure_is_editing(structure)) history->log.count = 0;
  mg_array_push(&history->open_edits,
                (mg_edit_mark){history->log.count, history->journal.count, structure->graph.pieces.next_serial});
  return MG_OK;
}

mg_status mg_structure_commit_edit(mg_structure *structure, mg_patch *patch) {
  mg_history *history = &structure->history;
  if (!mg_structure_is_editing(structure)) return MG_CONFLICT;
  mg_edit_mark mark = history->open_edits.items[--history->open_edits.count];
  int32_t count = history->log.count - mark.changes;
  *patch = (mg_patch){count > 0 ? history->log.items + mark.changes : NULL, count};
  mg_tell_host(structure);
  return MG_OK;
}

mg_status mg_structure_cancel_edit(mg_structure *structure) {
  mg_history *history = &structure->history;
  if (!mg_structure_is_editing(structure)) return MG_CONFLICT;
  mg_edit_mark mark = history->open_edits.items[--history->open_edits.count];
  assert(!history->undoing && mark.changes <= history->log.count && mark.entries <= history->journal.count);
  mg_status status = MG_OK;
  history->undoing = true;
  while (history->log.count > mark.changes && status == MG_OK) {
    status = make_change(structure, &history->log.items[--history->log.count], true);
  }
  history->undoing = false;
  history->journal.count = mark.entries;
  structure->graph.pieces.next_serial = mark.next_serial;
  return status;
}

mg_status mg_end_edit(mg_structure *structure, mg_status status) {
  if (status == MG_OK) return mg_structure_commit_edit(structure, &(mg_patch){0});
  MG_TRY(mg_structure_cancel_edit(structure));
  return status;
}

mg_status mg_structure_apply(mg_structure *structure, const mg_change *changes, int32_t count, bool backwards) {
  if (count < 0) return MG_INVALID_ARGUMENT;
  for (int32_t i = 0; i < count; i++) {
    if (!change_is_valid(&changes[i])) return MG_INVALID_ARGUMENT;
  }
  MG_TRY(mg_structure_begin_edit(structure));
  mg_status status = MG_OK;
  for (int32_t i = 0; i < count && status == MG_OK; i++) {
    status = make_change(structure, &changes[backwards ? count - 1 - i : i], backwards);
  }
  return mg_end_edit(structure, status);
}
