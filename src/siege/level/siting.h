// Moving a level to its site: turning it, and seating it on the ground there.
#ifndef MG_SIEGE_LEVEL_SITING_H
#define MG_SIEGE_LEVEL_SITING_H

#include "siege/level/level.h"

// For a level whose own ground is at y = -1.
mg_status mg_move_to_site(const mg_siege *siege, const mg_level_site *site, mg_level_source *level);

#endif
