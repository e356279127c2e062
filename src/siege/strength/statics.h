// Planes miss a failure that curves, as round a hole or in a slab that is held at a few points. So a chunk that has
// come to rest is also given to the elastic model, as a structure whose ground is its blocks that are touched.
#ifndef MG_SIEGE_STRENGTH_STATICS_H
#define MG_SIEGE_STRENGTH_STATICS_H

#include "siege/state/siege.h"

// For a chunk whose touched blocks have been found. Labels the blocks that its own weight would bring down with 1, and
// the rest with 0. Sets `first_lost` to one of them, or MG_NONE.
mg_status mg_settle_chunk(mg_siege *siege, const mg_fragment *chunk, mg_vec3 support, uint64_t *labels,
                          int32_t *first_lost);

#endif
