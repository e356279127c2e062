// The flow model hands load sideways for any distance, so it would crumble a great overhang from its root, block by
// block. This finds those that are overloading what holds them, and that could not hang by true statics either.
#ifndef MG_STRUCTURE_BALANCE_OVERHANGS_H
#define MG_STRUCTURE_BALANCE_OVERHANGS_H

#include "structure/state/state.h"

// Looks among the members of the last sweep of sections, and adds to its work. Leaves the largest such overhang in the
// queue; its count is zero if there is none.
mg_status mg_find_overhang(mg_structure *structure, mg_topple *overhang);

#endif
