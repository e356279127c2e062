#ifndef MG_CHARACTER_STRIDE_H
#define MG_CHARACTER_STRIDE_H

#include "character/legs.h"

// Sets an awake character on its way for the coming tick, and lays out its constraints, of which there may be none.
void mg_walker_stride(const mg_walker *w, mg_legs *legs);

#endif
