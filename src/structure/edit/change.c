#include "structure/edit/change.h"

#include "base/status.h"
#include "structure/edit/burdens.h"
#include "structure/edit/touching.h"
#include "structure/edit/weak_joins.h"
#include "structure/graph/edges.h"
#include "structure/graph/images.h"
#include "structure/state/state.h"

// Tidying visits every node and record, so it waits for a few new materials, and one more for each so many of those.
enum { MATERIALS_BEFORE_TIDYING = 64, VISITS_PER_MATERIAL = 16 };

void mg_tidy_materials(mg_structure *structure) {
  // Cancelling an edit counts on finding the records that the edit left behind.
  if (mg_structure_is_editing(structure)) return;
  mg_graph *graph = &structure->graph;
  int32_t visits = graph->end + graph->makeups.records.count;
  if (graph->makeups.materials_made < MATERIALS_BEFORE_TIDYING + visits / VISITS_PER_MATERIAL) return;
  mg_makeups_compact(&graph->makeups, graph->makeup, graph->end);
}

static bool is_logging(const mg_history *history) { return history->open_edits.count > 0 && !history->undoing; }

static bool is_journalling(const mg_history *history) {
  return history->keeps_journal && !history->undoing && !history->previewing;
}

mg_status mg_make_room_for_changes(mg_structure *structure, int64_t count) {
  mg_history *history = &structure->history;
  if (is_logging(history)) MG_TRY(mg_array_make_room(&history->log, count));
  // One more would do for a node that is added or removed, but one that is replaced is both.
  return is_journalling(history) ? mg_array_make_room(&history->journal, 2 * count) : MG_OK;
}

static void journal_node(mg_structure *structure, mg_entry_kind kind, mg_cell cell, const mg_node_state *state,
                         mg_cause cause) {
  if (!is_journalling(&structure->history)) return;
  mg_journal_entry entry = {.kind = kind,
                            .cell = cell,
                            .cause = cause,
                            .tag = state->tag,
                            .ground = state->kind == MG_NODE_GROUND,
                            .material = state->material,
                            .condition = state->condition};
  mg_array_push(&structure->history.journal, entry);
}

static void journal_edge(mg_structure *structure, mg_entry_kind kind, mg_cell from, mg_cell to, mg_cause cause) {
  if (!is_journalling(&structure->history)) return;
  mg_array_push(&structure->history.journal,
                (mg_journal_entry){.kind = kind, .cell = from, .cause = cause, .other = to});
}

static bool is_another_node(const mg_node_state *before, const mg_node_state *after) {
  return before->kind != after->kind || before->tag != after->tag ||
         !mg_same_material(&before->material, &after->material);
}

static void record_node(mg_structure *structure, mg_cell cell, const mg_node_state *before, const mg_node_state *after,
                        mg_cause cause) {
  if (is_logging(&structure->history)) {
    mg_change change = {.kind = MG_CHANGE_NODE, .cell = cell, .before = *before, .after = *after};
    mg_array_push(&structure->history.log, change);
  }
  if (!is_another_node(before, after)) return;
  if (before->kind != MG_NODE_NONE) journal_node(structure, MG_ENTRY_REMOVED, cell, before, cause);
  if (after->kind != MG_NODE_NONE) journal_node(structure, MG_ENTRY_ADDED, cell, after, cause);
}

static void record_edge(mg_structure *structure, int32_t node, int32_t other, bool joined) {
  if (!is_logging(&structure->history)) return;
  const mg_graph *graph = &structure->graph;
  const mg_bond *bond = mg_bond_between(graph, node, other);
  mg_change change = {.kind = joined ? MG_CHANGE_JOIN : MG_CHANGE_PART,
                      .cell = mg_cell_of(graph, node),
                      .other = mg_graph_far_cell(graph, node, other),
                      .cracked = bond && bond->is_cracked};
  mg_array_push(&structure->history.log, change);
}

static bool is_recording(const mg_structure *structure) {
  return is_logging(&structure->history) || is_journalling(&structure->history);
}

static void tell_views(mg_structure *structure, int32_t node) {
  if (!structure->history.previewing) mg_lattice_revise(&structure->graph.lattice, structure->graph.nodes[node].place);
}

// A preview only removes nodes, so each gets its number back, and what was reported of it stays true.
static void forget_reported_stress(mg_structure *structure, int32_t node) {
  if (node < structure->reported.count && !structure->history.previewing) structure->reported.items[node] = (double)NAN;
}

static mg_status share_makeup(mg_structure *structure, mg_cell cell, const mg_node_state *state, int32_t *shared) {
  *shared = MG_GROUND_MAKEUP;
  if (state->kind != MG_NODE_BLOCK) return MG_OK;
  const mg_solid *solid = mg_structure_solid(structure, cell, NULL);
  return mg_makeups_share(&structure->graph.makeups, &state->material, solid ? mg_bulk_of_solid(solid) : MG_BLOCK_BULK,
                          shared);
}

static mg_condition condition_in(const mg_node_state *state) {
  return state->kind == MG_NODE_BLOCK ? state->condition : MG_AS_NEW;
}

// ---- Nodes

void mg_add_node(mg_structure *structure, mg_place place, int32_t makeup, uint32_t tag, bool on_grid) {
  int32_t node = mg_graph_add(&structure->graph, place, makeup, tag, on_grid);
  mg_burden_new_node(structure, node);
  forget_reported_stress(structure, node);
  tell_views(structure, node);
  if (!is_recording(structure)) return;
  mg_node_state added = mg_graph_state(&structure->graph, node);
  record_node(structure, mg_cell_of(&structure->graph, node), &(mg_node_state){0}, &added, MG_CAUSE_EDIT);
}

mg_status mg_add_node_as(mg_structure *structure, mg_cell cell, const mg_node_state *state) {
  mg_graph *graph = &structure->graph;
  int32_t makeup;
  mg_condition condition = condition_in(state);
  if (mg_names_piece(cell) && graph->pieces.count == MG_MAX_PIECES) return MG_LIMIT_EXCEEDED;
  MG_TRY(mg_make_room_for_changes(structure, 1));
  MG_TRY(mg_graph_make_room(graph, 1));
  MG_TRY(share_makeup(structure, cell, state, &makeup));
  MG_TRY(mg_makeups_assign(&graph->makeups, &makeup, makeup, &condition));
  mg_place place;
  mg_status status = mg_lattice_claim(&graph->lattice, &(mg_cursor){0}, cell, &place);
  if (status == MG_OK) {
    mg_add_node(structure, place, makeup, state->tag, state->on_grid);
  } else {
    mg_makeups_release(&graph->makeups, makeup);
  }
  return status;
}

mg_status mg_replace_node(mg_structure *structure, int32_t node, int32_t shared, const mg_condition *condition,
                          uint32_t tag) {
  mg_graph *graph = &structure->graph;
  mg_node_state before = mg_graph_state(graph, node);
  int32_t makeup = graph->makeup[node];
  bool same_material = mg_makeup_of(graph, node)->shared == shared;
  if (same_material && tag == before.tag && mg_same_condition(condition, &before.condition)) return MG_OK;
  MG_TRY(mg_make_room_for_changes(structure, 1));
  MG_TRY(mg_makeups_assign(&graph->makeups, &makeup, shared, condition));
  bool mass_changed = graph->makeups.records.items[makeup].material.mass != before.material.mass;
  bool joints_changed = graph->annex && (!same_material || condition->cracks != before.condition.cracks);
  assert(graph->makeups.records.items[makeup].shared == shared);
  mg_graph_remake(graph, node, makeup, mass_changed || joints_changed);
  graph->tag[node] = tag;

  mg_node_state after = mg_graph_state(graph, node);
  if (after.kind != before.kind) forget_reported_stress(structure, node);
  if (is_another_node(&before, &after) || after.condition.damage != before.condition.damage) {
    tell_views(structure, node);
  }
  record_node(structure, mg_cell_of(graph, node), &before, &after, MG_CAUSE_EDIT);
  return MG_OK;
}

mg_status mg_replace_node_as(mg_structure *structure, int32_t node, const mg_node_state *state) {
  int32_t shared;
  mg_condition condition = condition_in(state);
  MG_TRY(share_makeup(structure, mg_cell_of(&structure->graph, node), state, &shared));
  return mg_replace_node(structure, node, shared, &condition, state->tag);
}

// It is still the same node, so the journal has nothing to tell.
mg_status mg_retag_node(mg_structure *structure, int32_t node, uint32_t tag) {
  mg_graph *graph = &structure->graph;
  if (graph->tag[node] == tag) return MG_OK;
  MG_TRY(mg_make_room_for_changes(structure, 1));
  mg_change change = {.kind = MG_CHANGE_NODE, .cell = mg_cell_of(graph, node), .before = mg_graph_state(graph, node)};
  graph->tag[node] = tag;
  mg_mark_changed(graph, node);
  change.after = mg_graph_state(graph, node);
  if (is_logging(&structure->history)) mg_array_push(&structure->history.log, change);
  tell_views(structure, node);
  return MG_OK;
}

mg_status mg_set_condition(mg_structure *structure, int32_t block, const mg_condition *condition) {
  const mg_graph *graph = &structure->graph;
  return mg_replace_node(structure, block, mg_makeup_of(graph, block)->shared, condition, graph->tag[block]);
}

mg_status mg_damage_block(mg_structure *structure, int32_t block, double amount) {
  const mg_makeup *makeup = mg_makeup_of(&structure->graph, block);
  assert(mg_is_block(&structure->graph, block));
  if (makeup->material.exempt) return MG_OK;
  mg_condition condition = makeup->condition;
  condition.damage = condition.damage + amount < 1 ? condition.damage + amount : 1;
  MG_TRY(mg_make_room_for_changes(structure, 1 + mg_edges_of(&structure->graph, block).count - MG_FACES));
  MG_TRY(mg_set_condition(structure, block, &condition));
  return amount > 0 ? mg_part_weak_joins(structure, block) : MG_OK;
}

int32_t mg_changes_to_remove(const mg_structure *structure, int32_t node) {
  if (!is_logging(&structure->history)) return 1 + mg_edges_of(&structure->graph, node).count - MG_FACES;
  int32_t count = 1;
  mg_edge_override override;
  for (int32_t next = 0; mg_graph_next_override(&structure->graph, node, &next, &override);) count++;
  return count;
}

static mg_journal_entry *last_entry(mg_structure *structure) {
  return &structure->history.journal.items[structure->history.journal.count - 1];
}

// For an edge that is no link, of a node that is about to go.
static void journal_lost_edge(mg_structure *structure, int32_t node, int32_t other, mg_cause cause) {
  const mg_graph *graph = &structure->graph;
  mg_cell from = mg_cell_of(graph, node), to = mg_cell_of(graph, other);
  const mg_bond *bond = mg_bond_between(graph, node, other);
  bool holds = bond ? !bond->is_cracked && other != MG_FOUNDATION : !mg_is_weak_between(structure, from, to);
  journal_edge(structure, !holds ? MG_ENTRY_PARTED : bond ? MG_ENTRY_BOND : MG_ENTRY_STRUT, from, to, cause);
  if (!bond || !holds) return;
  mg_bond_section *section = &last_entry(structure)->bond;
  mg_mat3 spread = mg_interface_covariance(&bond->face);
  section->area = (float)bond->face.area;
  vec_to_floats(vec_sub(bond->face.center, mg_center_of(graph, node)), section->center);
  vec_to_floats(vec(spread.x.x, spread.y.y, spread.z.z), section->spread);
  vec_to_floats(vec(spread.x.y, spread.y.z, spread.z.x), section->spread + 3);
}

// Whatever removes a piece for one of these causes has just given it its wound.
static bool leaves_wound(const mg_structure *structure, mg_cause cause) {
  return cause == MG_CAUSE_BLAST || cause == MG_CAUSE_IMPACT ||
         (cause == MG_CAUSE_OVERLOADED && structure->def.model == MG_MODEL_ELASTIC);
}

// A node that is put back gets the grid's edges, so the log first has its edges become just those.
static void record_removal(mg_structure *structure, int32_t node, mg_cause cause) {
  const mg_graph *graph = &structure->graph;
  mg_cell cell = mg_cell_of(graph, node);
  mg_edge_override override;
  for (int32_t next = 0; is_logging(&structure->history) && mg_graph_next_override(graph, node, &next, &override);) {
    record_edge(structure, node, override.other, !override.joined);
  }
  mg_edges edges = mg_edges_of(graph, node);
  for (int32_t i = MG_FACES; is_journalling(&structure->history) && i < edges.count; i++)
    journal_lost_edge(structure, node, edges.to[i], cause);
  mg_node_state removed = mg_graph_state(graph, node);
  record_node(structure, cell, &removed, &(mg_node_state){0}, cause);
  if (!is_journalling(&structure->history)) return;
  mg_journal_entry *entry = last_entry(structure);
  assert(entry->kind == MG_ENTRY_REMOVED && mg_same_cell(entry->cell, cell));
  entry->faces = mg_joined_faces(graph, node);
  if (mg_is_piece(graph, node) && leaves_wound(structure, cause))
    vec_to_floats(mg_piece_of(graph, node)->wound, entry->wound);
}

mg_status mg_remove_node(mg_structure *structure, int32_t node, mg_cause cause) {
  if (is_recording(structure)) {
    MG_TRY(mg_make_room_for_changes(structure, mg_changes_to_remove(structure, node)));
    record_removal(structure, node, cause);
  }
  tell_views(structure, node);
  mg_graph_remove(&structure->graph, node);
  return MG_OK;
}

// ---- Edges, blasts and cracks

mg_status mg_part_edge(mg_structure *structure, int32_t node, int32_t other, mg_cause cause) {
  mg_graph *graph = &structure->graph;
  mg_cell from = mg_cell_of(graph, node), to = mg_graph_far_cell(graph, node, other);
  MG_TRY(mg_make_room_for_changes(structure, 1));
  record_edge(structure, node, other, false);
  mg_graph_part(graph, node, other);
  journal_edge(structure, MG_ENTRY_PARTED, from, to, cause);
  return MG_OK;
}

mg_status mg_make_bond(mg_structure *structure, int32_t node, int32_t other, const mg_interface *face,
                       bool is_cracked) {
  MG_TRY(mg_make_room_for_changes(structure, 1));
  MG_TRY(mg_graph_bond(&structure->graph, node, other, face, is_cracked));
  record_edge(structure, node, other, true);
  return MG_OK;
}

// To the log it is parted as it was, and joined as it is.
mg_status mg_set_bond_cracked(mg_structure *structure, int32_t node, int32_t other, bool is_cracked) {
  mg_graph *graph = &structure->graph;
  mg_bond *bond = mg_bond_between(graph, node, other);
  if (bond->is_cracked == is_cracked) return MG_OK;
  MG_TRY(mg_make_room_for_changes(structure, 2));
  record_edge(structure, node, other, false);
  *bond = (mg_bond){bond->face, bond->first, is_cracked, {0}};
  mg_mark_changed(graph, node);
  mg_mark_changed(graph, other);
  record_edge(structure, node, other, true);
  if (mg_is_block(graph, node)) mg_set_add(&graph->loosened, node);
  if (mg_is_block(graph, other)) mg_set_add(&graph->loosened, other);
  return MG_OK;
}

mg_status mg_find_ends(const mg_structure *structure, mg_cell from, mg_cell to, int32_t *node, int32_t *other) {
  const mg_graph *graph = &structure->graph;
  if (from.y <= graph->plane_y || mg_same_cell(from, MG_GROUND_NAME)) {
    mg_cell ground = from;
    from = to;
    to = ground;
  }
  bool is_to_foundation = mg_same_cell(to, MG_GROUND_NAME);
  if (!mg_may_name_node(from) || !(is_to_foundation || mg_may_name_node(to)) || mg_same_cell(from, to))
    return MG_INVALID_ARGUMENT;
  *node = mg_lattice_get(&graph->lattice, from);
  *other = is_to_foundation ? MG_FOUNDATION : mg_graph_seek(graph, &(mg_cursor){0}, to);
  return *node && *other && mg_same_cell(mg_graph_far_cell(graph, *node, *other), to) ? MG_OK : MG_NOT_FOUND;
}

mg_status mg_change_edge(mg_structure *structure, mg_cell from, mg_cell to, bool joined, bool is_cracked) {
  mg_graph *graph = &structure->graph;
  int32_t node, other;
  MG_TRY(mg_find_ends(structure, from, to, &node, &other));
  if (mg_graph_are_joined(graph, node, other) == joined) return MG_CONFLICT;
  if (!joined) return mg_part_edge(structure, node, other, MG_CAUSE_EDIT);
  if (mg_is_bond_between(graph, node, other)) {
    mg_interface face = mg_interface_between(structure, node, other);
    return mg_make_bond(structure, node, other, &face, is_cracked);
  }
  MG_TRY(mg_make_room_for_changes(structure, 1));
  MG_TRY(mg_graph_join(graph, node, other));
  record_edge(structure, node, other, true);
  return MG_OK;
}

mg_status mg_note_blast(mg_structure *structure, const mg_blast *blast, double radius) {
  if (!is_journalling(&structure->history)) return MG_OK;
  MG_TRY(mg_array_make_room(&structure->history.journal, 1));
  mg_journal_entry entry = {.kind = MG_ENTRY_BLAST, .cell = blast->center, .power = blast->power, .radius = radius};
  vec_to_floats(blast->offset, entry.wound);
  mg_array_push(&structure->history.journal, entry);
  return MG_OK;
}

mg_status mg_note_crack(mg_structure *structure, int32_t block, mg_cause cause) {
  if (!is_journalling(&structure->history)) return MG_OK;
  MG_TRY(mg_array_make_room(&structure->history.journal, 1));
  mg_node_state state = mg_graph_state(&structure->graph, block);
  journal_node(structure, MG_ENTRY_CRACKED, mg_cell_of(&structure->graph, block), &state, cause);
  return MG_OK;
}
