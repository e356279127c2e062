// The lattice's own regions outlive their nodes for the sake of views. Streaming would pile them up without end.
#ifndef MG_STRUCTURE_REGIONS_FORGETTING_H
#define MG_STRUCTURE_REGIONS_FORGETTING_H

#include "structure/graph/lattice.h"

// Each time that they have grown by a half, forgets those that were empty the last time too. Needs no memory.
void mg_forget_empty_regions(mg_lattice *lattice);

#endif
