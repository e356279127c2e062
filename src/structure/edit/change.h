// Every change to nodes and edges goes through these, which also log it, journal it and tell views of it. Each does all
// or nothing.
#ifndef MG_STRUCTURE_EDIT_CHANGE_H
#define MG_STRUCTURE_EDIT_CHANGE_H

#include "structure/graph/lattice.h"

// Now and then, forgets the materials that no block has, which changes the ids of the rest. Call it before an edit.
void mg_tidy_materials(mg_structure *structure);
// After this, changes to so many nodes cannot fail for want of room in the log or the journal.
mg_status mg_make_room_for_changes(mg_structure *structure, int64_t count);
// The number of changes that removing a node comes to.
int32_t mg_changes_to_remove(const mg_structure *structure, int32_t node);
// Needs room for the change and in the graph, and takes over the makeup's record.
void mg_add_node(mg_structure *structure, mg_place place, int32_t makeup, uint32_t tag, bool on_grid);
// A piece must have been defined.
mg_status mg_add_node_as(mg_structure *structure, mg_cell cell, const mg_node_state *state);
// Keeps the node's edges. `shared` is a material's shared record.
mg_status mg_replace_node(mg_structure *structure, int32_t node, int32_t shared, const mg_condition *condition,
                          uint32_t tag);
mg_status mg_replace_node_as(mg_structure *structure, int32_t node, const mg_node_state *state);
mg_status mg_retag_node(mg_structure *structure, int32_t node, uint32_t tag);
mg_status mg_set_condition(mg_structure *structure, int32_t block, const mg_condition *condition);
// Adds damage, up to 1, and parts the block's weak joins, unless it is exempt.
mg_status mg_damage_block(mg_structure *structure, int32_t block, double amount);
mg_status mg_remove_node(mg_structure *structure, int32_t node, mg_cause cause);
// For two nodes that are joined.
mg_status mg_part_edge(mg_structure *structure, int32_t node, int32_t other, mg_cause cause);
// As mg_graph_bond.
mg_status mg_make_bond(mg_structure *structure, int32_t node, int32_t other, const mg_interface *face, bool is_cracked);
mg_status mg_set_bond_cracked(mg_structure *structure, int32_t node, int32_t other, bool is_cracked);
// Finds the ends of an edge that could be. Only the second may be the plane or the foundation.
mg_status mg_find_ends(const mg_structure *structure, mg_cell from, mg_cell to, int32_t *node, int32_t *other);
// MG_CONFLICT if the edge is so already. `is_cracked` is for a bond that is made.
mg_status mg_change_edge(mg_structure *structure, mg_cell from, mg_cell to, bool joined, bool is_cracked);
mg_status mg_note_blast(mg_structure *structure, const mg_blast *blast, double radius);
mg_status mg_note_crack(mg_structure *structure, int32_t block, mg_cause cause);

#endif
