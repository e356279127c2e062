#ifndef MG_STRUCTURE_BALANCE_BALANCE_H
#define MG_STRUCTURE_BALANCE_BALANCE_H

#include "structure/graph/graph.h"

// A node's centre, from a cell.
mg_vec3 mg_offset_from(const mg_graph *graph, mg_cell origin, int32_t node);
// Adds a bond's points, from a cell and at y = 0, to the outline of the structure's sections.
mg_status mg_outline_bond(mg_structure *structure, mg_cell origin, const mg_bond *bond);
// Completes a balance that has its mass and centre, on the blocks in the queue and on that outline. Its centre and
// polygon, and `pivot`, are measured from `origin`.
mg_status mg_balance_on_queue(mg_structure *structure, mg_cell origin, int32_t count, mg_balance *balance,
                              mg_vec3 *pivot);

#endif
