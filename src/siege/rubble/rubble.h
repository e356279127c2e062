// Turning the blocks that fall into rubble.
#ifndef MG_SIEGE_RUBBLE_RUBBLE_H
#define MG_SIEGE_RUBBLE_RUBBLE_H

#include "siege/state/siege.h"

// Acts on the structure's journal: wakes what was near a change, turns what fell into rubble, and lets blasts push.
mg_status mg_follow_structure(mg_siege *siege);

#endif
