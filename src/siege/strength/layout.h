// A chunk's blocks and what joins them, as its loads are worked out on them.
#ifndef MG_SIEGE_STRENGTH_LAYOUT_H
#define MG_SIEGE_STRENGTH_LAYOUT_H

#include "siege/state/siege.h"

// Fills in the blocks, the edges and the owners of the siege's `strength`, but for their loads.
mg_status mg_lay_out_chunk(mg_siege *siege, const mg_fragment *chunk);

#endif
