// Rough stone grinds to a stop, where smooth boxes would rock, creep and teeter for a minute.
#ifndef MG_SIEGE_BODIES_WEAR_H
#define MG_SIEGE_BODIES_WEAR_H

#include "siege/state/siege.h"

// Damps the fragments that have long been loose, and lets them sleep although they creep.
void mg_wear_fragments(mg_siege *siege);

#endif
