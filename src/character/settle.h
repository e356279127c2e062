// Sets a character down on the ground.
#ifndef MG_CHARACTER_SETTLE_H
#define MG_CHARACTER_SETTLE_H

#include "character/walker.h"

// After a tick.
void mg_walker_settle(const mg_walker *w);
// After it was put somewhere, at rest. It is not moved.
void mg_walker_find_ground(const mg_walker *w);

#endif
