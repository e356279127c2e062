// Breaking the chunks that cannot bear their load.
#ifndef MG_SIEGE_STRENGTH_BREAKING_H
#define MG_SIEGE_STRENGTH_BREAKING_H

#include "siege/state/siege.h"

// Spends a tick's ration of work on the chunks that have moved or weakened since they were last judged.
mg_status mg_break_overloaded_chunks(mg_siege *siege);
bool mg_chunks_are_sound(const mg_siege *siege);
void mg_strength_free(mg_strength *strength);

#endif
