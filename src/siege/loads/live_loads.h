// The weight of the bodies that rest on standing blocks.
#ifndef MG_SIEGE_LOADS_LIVE_LOADS_H
#define MG_SIEGE_LOADS_LIVE_LOADS_H

#include "siege/state/siege.h"

void mg_live_loads_free(mg_live_loads *loads);
int32_t mg_samples_due(const mg_siege *siege);
mg_status mg_weigh_bodies(mg_siege *siege);
// Turns what a sleeper's contact puts on the standing blocks into resting loads.
mg_status mg_note_resting_load(mg_siege *siege, const mg_contact_load *contact);

#endif
