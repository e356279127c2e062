// Throwing clear the blocks that a boulder knocks out, or that their load squeezes out.
#ifndef MG_SIEGE_RUBBLE_EJECTA_H
#define MG_SIEGE_RUBBLE_EJECTA_H

#include "siege/state/siege.h"

// Blocks go in lumps. Those of one lump share this, which is not zero.
uint64_t mg_lump_label(const mg_siege *siege, mg_cell cell);
// Moves a lump of the falling blocks to a free place nearby, and sets it going. False if there is none.
bool mg_eject(mg_siege *siege, const mg_fragment *lump);

#endif
