// The edits of the ABI. A bulk edit first gets all the memory that it needs, and then cannot fail. One that makes bonds
// cannot know how many, and is undone if it fails.
#include "base/status.h"
#include "structure/edit/bonding.h"
#include "structure/edit/change.h"
#include "structure/edit/patch.h"
#include "structure/state/state.h"

typedef struct batch {
  mg_placement placement;
  const mg_cell *cells;
  int32_t count;
  const int32_t *makeups;
  const uint32_t *makeup_indices, *tags;
} batch;

static bool is_valid(const mg_structure *structure, const batch *nodes, int32_t makeup_count) {
  if ((uint32_t)nodes->placement > MG_PLACE_OVER || nodes->count < 0) return false;
  for (int32_t i = 0; i < nodes->count; i++) {
    int64_t index = nodes->makeup_indices ? nodes->makeup_indices[i] : 0;
    if (index >= makeup_count || !mg_cell_can_hold_node(structure, nodes->cells[i])) return false;
  }
  return true;
}

static mg_status make_room(mg_structure *structure, const batch *nodes) {
  mg_lattice *lattice = &structure->graph.lattice;
  mg_cursor cursor = {0};
  int32_t empty_cells = 0;
  for (int32_t i = 0; i < nodes->count; i++) {
    mg_place place;
    MG_TRY(mg_lattice_claim(lattice, &cursor, nodes->cells[i], &place));
    empty_cells += !mg_lattice_node(lattice, place);
  }
  MG_TRY(mg_graph_make_room(&structure->graph, empty_cells));
  return mg_make_room_for_changes(structure, nodes->count);
}

static mg_place place_of(const mg_lattice *lattice, mg_cursor *cursor, mg_cell cell) {
  return (mg_place)(mg_lattice_brick(lattice, cursor, cell) * MG_SLOTS + mg_cell_slot(cell));
}

static void free_unused_bricks(mg_lattice *lattice, const batch *nodes) {
  mg_cursor cursor = {0};
  for (int32_t i = 0; i < nodes->count; i++) {
    mg_place place = place_of(lattice, &cursor, nodes->cells[i]);
    if (place >= MG_SLOTS && !mg_lattice_node(lattice, place)) mg_lattice_vacate(lattice, place);
  }
}

static mg_status place_all(mg_structure *structure, const batch *nodes) {
  mg_lattice *lattice = &structure->graph.lattice;
  mg_status status = make_room(structure, nodes);
  if (status != MG_OK) {
    free_unused_bricks(lattice, nodes);
    return status;
  }
  mg_cursor cursor = {0};
  for (int32_t i = 0; i < nodes->count; i++) {
    mg_place place = place_of(lattice, &cursor, nodes->cells[i]);
    int32_t occupant = mg_lattice_node(lattice, place);
    int32_t makeup = nodes->makeups[nodes->makeup_indices ? nodes->makeup_indices[i] : 0];
    uint32_t tag = nodes->tags ? nodes->tags[i] : 0;
    if (!occupant) {
      mg_add_node(structure, place, makeup, tag, nodes->placement != MG_PLACE_OFF_GRID);
    } else if (nodes->placement == MG_PLACE_OVER) {
      MG_TRY(mg_replace_node(structure, occupant, makeup, &MG_AS_NEW, tag));
    }
  }
  return MG_OK;
}

static mg_status bond_added_nodes(mg_structure *structure, int32_t first_change) {
  for (int32_t i = first_change, end = structure->history.log.count; i < end; i++) {
    const mg_change *change = &structure->history.log.items[i];
    if (change->before.kind == MG_NODE_NONE)
      MG_TRY(mg_bond_node(structure, mg_lattice_get(&structure->graph.lattice, change->cell), NULL));
  }
  return MG_OK;
}

// The batch's makeups are still to be shared, if it has materials.
static mg_status place(mg_structure *structure, batch *nodes, const mg_material *materials, int32_t material_count) {
  MG_TRY(mg_array_reserve(&structure->picked, material_count));
  for (int32_t i = 0; i < material_count; i++)
    MG_TRY(mg_makeups_share(&structure->graph.makeups, &materials[i], MG_BLOCK_BULK, &structure->picked.items[i]));
  if (materials) nodes->makeups = structure->picked.items;
  return place_all(structure, nodes);
}

static mg_status place_and_bond(mg_structure *structure, batch *nodes, const mg_material *materials,
                                int32_t material_count) {
  if (!mg_may_bond_blocks(structure)) return place(structure, nodes, materials, material_count);
  MG_TRY(mg_structure_begin_edit(structure));
  int32_t first_change = structure->history.log.count;
  mg_status status = place(structure, nodes, materials, material_count);
  return mg_end_edit(structure, status == MG_OK ? bond_added_nodes(structure, first_change) : status);
}

static mg_status renew_piece(mg_structure *structure, mg_cell name, const mg_material *material, uint32_t tag) {
  int32_t piece;
  MG_TRY(mg_require_node(structure, name, &piece));
  return mg_replace_node_as(structure, piece, &(mg_node_state){MG_NODE_BLOCK, false, tag, *material, MG_AS_NEW});
}

mg_status mg_structure_place_blocks(mg_structure *structure, mg_placement placement, const mg_cell *cells,
                                    int32_t count, const mg_material *materials, int32_t material_count,
                                    const uint32_t *material_indices, const uint32_t *tags) {
  batch blocks = {placement, cells, count, NULL, material_indices, tags};
  for (int32_t i = 0; i < material_count; i++) {
    if (!mg_material_is_in_range(&materials[i])) return MG_INVALID_ARGUMENT;
  }
  mg_tidy_materials(structure);
  if (count == 1 && material_count == 1 && placement == MG_PLACE_OVER && mg_names_piece(cells[0]))
    return renew_piece(structure, cells[0], materials, tags ? tags[0] : 0);
  if (!is_valid(structure, &blocks, material_count)) return MG_INVALID_ARGUMENT;
  return place_and_bond(structure, &blocks, materials, material_count);
}

mg_status mg_structure_place_ground(mg_structure *structure, mg_placement placement, const mg_cell *cells,
                                    int32_t count, const uint32_t *tags) {
  batch ground = {placement, cells, count, &(const int32_t){MG_GROUND_MAKEUP}, NULL, tags};
  return is_valid(structure, &ground, 1) ? place_and_bond(structure, &ground, NULL, 0) : MG_INVALID_ARGUMENT;
}

mg_status mg_structure_remove(mg_structure *structure, const mg_cell *cells, int32_t count) {
  if (count < 0) return MG_INVALID_ARGUMENT;
  int64_t changes = 0;
  for (int32_t i = 0; i < count; i++) {
    int32_t node;
    if (!mg_find_node(structure, cells[i], &node)) return MG_INVALID_ARGUMENT;
    if (node) changes += mg_changes_to_remove(structure, node);
  }
  MG_TRY(mg_make_room_for_changes(structure, changes));
  mg_cursor cursor = {0};
  for (int32_t i = 0; i < count; i++) {
    int32_t node = mg_lattice_seek(&structure->graph.lattice, &cursor, cells[i]);
    if (node) MG_TRY(mg_remove_node(structure, node, MG_CAUSE_EDIT));
  }
  mg_tell_host(structure);
  return MG_OK;
}

mg_status mg_structure_set_edge(mg_structure *structure, const mg_cell *from, const mg_cell *to, bool joined) {
  mg_status status = mg_change_edge(structure, *from, *to, joined, false);
  return status == MG_CONFLICT ? MG_OK : status;
}

// ---- A block's condition

// Sets one member, given by its offset, of the condition of the block in a cell.
static mg_status set_factor(mg_structure *structure, mg_cell cell, size_t member, double value) {
  int32_t node;
  MG_TRY(mg_require_node(structure, cell, &node));
  if (!mg_is_block(&structure->graph, node)) return MG_OK;
  mg_condition condition = mg_makeup_of(&structure->graph, node)->condition;
  memcpy((char *)&condition + member, &value, sizeof value);
  return mg_set_condition(structure, node, &condition);
}

mg_status mg_structure_reinforce(mg_structure *structure, int32_t x, int32_t y, int32_t z, double factor) {
  if (!isfinite(factor) || factor > MG_MAX_QUANTITY) return MG_INVALID_ARGUMENT;
  return set_factor(structure, (mg_cell){x, y, z}, offsetof(mg_condition, reinforcement), factor > 1 ? factor : 1);
}

mg_status mg_structure_repair(mg_structure *structure, int32_t x, int32_t y, int32_t z) {
  int32_t node;
  MG_TRY(mg_require_node(structure, (mg_cell){x, y, z}, &node));
  if (!mg_is_block(&structure->graph, node)) return MG_OK;
  mg_condition condition = mg_makeup_of(&structure->graph, node)->condition;
  condition.damage = condition.cracks = 0;
  mg_edges edges = mg_edges_of(&structure->graph, node);
  MG_TRY(mg_make_room_for_changes(structure, 1 + 2 * (edges.count - MG_FACES)));
  MG_TRY(mg_set_condition(structure, node, &condition));
  for (int32_t i = MG_FACES; i < edges.count; i++)
    if (mg_is_bond_between(&structure->graph, node, edges.to[i]))
      MG_TRY(mg_set_bond_cracked(structure, node, edges.to[i], false));
  return MG_OK;
}

mg_status mg_structure_set_heat(mg_structure *structure, int32_t x, int32_t y, int32_t z, double factor) {
  if (!isfinite(factor)) return MG_INVALID_ARGUMENT;
  double heat = factor < MG_MIN_HEAT ? MG_MIN_HEAT : factor > 1 ? 1 : factor;
  return set_factor(structure, (mg_cell){x, y, z}, offsetof(mg_condition, heat), heat);
}

mg_status mg_structure_add_damage(mg_structure *structure, int32_t x, int32_t y, int32_t z, double amount) {
  if (!isfinite(amount) || amount < 0) return MG_INVALID_ARGUMENT;
  int32_t node;
  MG_TRY(mg_require_node(structure, (mg_cell){x, y, z}, &node));
  return mg_is_block(&structure->graph, node) ? mg_damage_block(structure, node, amount) : MG_OK;
}

mg_status mg_structure_set_tag(mg_structure *structure, int32_t x, int32_t y, int32_t z, uint32_t tag) {
  int32_t node;
  MG_TRY(mg_require_node(structure, (mg_cell){x, y, z}, &node));
  return mg_retag_node(structure, node, tag);
}

// ---- For hosts

mg_status mg_structure_crack(mg_structure *structure, mg_cell cell, double amount, mg_cause cause) {
  int32_t block;
  MG_TRY(mg_require_node(structure, cell, &block));
  MG_TRY(mg_damage_block(structure, block, amount));
  return mg_note_crack(structure, block, cause);
}

mg_status mg_structure_consume(mg_structure *structure, mg_cell cell) {
  int32_t block;
  MG_TRY(mg_require_node(structure, cell, &block));
  return mg_remove_node(structure, block, MG_CAUSE_BURNT);
}

mg_status mg_structure_tear_out(mg_structure *structure, mg_cell cell) {
  int32_t block;
  MG_TRY(mg_require_node(structure, cell, &block));
  const mg_graph *graph = &structure->graph;
  // From the last, since parting a strut moves those after it.
  for (int32_t i = mg_edges_of(graph, block).count - 1; i >= 0; i--) {
    int32_t other = mg_edges_of(graph, block).to[i];
    if (other) MG_TRY(mg_part_edge(structure, block, other, MG_CAUSE_OVERLOADED));
  }
  return mg_remove_node(structure, block, mg_is_piece(graph, block) ? MG_CAUSE_FLOATING : MG_CAUSE_OVERLOADED);
}

uint8_t mg_structure_joined_faces(const mg_structure *structure, mg_cell cell) {
  int32_t node = mg_lattice_get(&structure->graph.lattice, cell);
  return node ? mg_joined_faces(&structure->graph, node) : 0;
}
