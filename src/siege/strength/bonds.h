// The method of sections for a chunk that has pieces, whose joints lie in no planes.
#ifndef MG_SIEGE_STRENGTH_BONDS_H
#define MG_SIEGE_STRENGTH_BONDS_H

#include "siege/state/siege.h"

// For a chunk that has been loaded. Sets `stress` to the greatest over strength, or to 1. If it is more, `labels` has 1
// for the blocks that would break off and 0 for the rest, and `point` is the middle of the break.
mg_status mg_find_weak_bonds(mg_strength *strength, const mg_fragment *chunk, uint64_t *labels, double *stress,
                             mg_vec3 *point);
// Parts a chunk's edges between blocks with different labels.
void mg_part_bonds_between_labels(mg_fragment *chunk, uint64_t *labels);

#endif
