#ifndef MG_STRUCTURE_STATE_LISTS_H
#define MG_STRUCTURE_STATE_LISTS_H

#include "geometry/aabb.h"
#include "mangonel/structure.h"
#include "structure/graph/node_set.h"

// Room for a list to return, which takes the place of the last.
mg_status mg_lend(mg_structure *structure, int32_t count, size_t item_size, void **items);
mg_status mg_lend_nodes(mg_structure *structure, const int32_t *nodes, int32_t count, bool with_stress,
                        mg_node_list *list);
// Fills `picked` with the nodes in a box of cells, which has no pieces.
mg_status mg_pick_box(mg_structure *structure, mg_cell min, mg_cell max);
// Adds to `picked` the pieces whose bounds meet a box, in no useful order.
mg_status mg_pick_pieces_too(mg_structure *structure, mg_aabb box);
// Fills `picked` with the nodes of either kind that meet a box, in canonical order.
mg_status mg_pick_near(mg_structure *structure, mg_aabb box);
// Fills `picked` with every piece, in canonical order.
mg_status mg_pick_pieces(mg_structure *structure);
// Fills `picked` with the members of a set, or only those `within` another that is not null, in no useful order.
mg_status mg_pick_set(mg_structure *structure, mg_node_set *set, const mg_node_set *within);
mg_status mg_sort_picked(mg_structure *structure);

#endif
