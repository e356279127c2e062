#ifndef MG_STRUCTURE_EDIT_BURDENS_H
#define MG_STRUCTURE_EDIT_BURDENS_H

#include "structure/state/state.h"

// Gives a node that has just been added the burden of its cell.
void mg_burden_new_node(mg_structure *structure, int32_t node);

// A block's burden, if that pulls; or null.
static inline const mg_burden *mg_pull_on(const mg_structure *structure, int32_t block) {
  return structure->pulls.count > 0 ? mg_find_by_cell(&structure->pulls, mg_cell_of(&structure->graph, block)) : NULL;
}

#endif
