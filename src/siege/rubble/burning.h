// Fire in rubble, and between rubble and the standing blocks.
#ifndef MG_SIEGE_RUBBLE_BURNING_H
#define MG_SIEGE_RUBBLE_BURNING_H

#include "siege/state/siege.h"

// Takes every fire a step on, if one is due in this tick.
mg_status mg_burn(mg_siege *siege);
bool mg_rubble_is_burning(const mg_siege *siege);

#endif
