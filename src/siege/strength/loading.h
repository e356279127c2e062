// The load on each block of a chunk: what presses and pulls on it, and its share of the inertia that balances those.
#ifndef MG_SIEGE_STRENGTH_LOADING_H
#define MG_SIEGE_STRENGTH_LOADING_H

#include "siege/state/siege.h"

// Lists the chunk's contacts, and says whether anything strains it at all.
mg_status mg_list_contacts(mg_siege *siege, const mg_fragment *chunk, bool *is_strained);
// With `is_bedded`, what supports it is shared out as under a stiff body, and not as the solver happened to find it.
mg_status mg_load_chunk(mg_siege *siege, const mg_fragment *chunk, bool is_bedded);

// Once it has been loaded: puts every block that anything touches in its bed, and counts them. `support` is the force
// with which all that holds it at rest, in its own axes and as a share of its weight.
int32_t mg_find_touched_blocks(mg_siege *siege, const mg_fragment *chunk, mg_vec3 *support);
static inline bool mg_is_in_bed(const mg_strength *strength, int32_t block) {
  return strength->parents.items[block] != MG_NONE;
}

#endif
