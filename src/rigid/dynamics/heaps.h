// A heap is a large island with nothing but contacts, which friction holds to the ground. Its bodies sleep one by one,
// and wake as far as a disturbance reaches. To a body that is awake, one that stays asleep beside it is immovable.
#ifndef MG_RIGID_DYNAMICS_HEAPS_H
#define MG_RIGID_DYNAMICS_HEAPS_H

#include "rigid/state/world.h"

// Whether a body slides or rolls at a contact with the ground, so that the least push would move it.
bool mg_moves_freely(const mg_world *world, const mg_body *body, const mg_manifold *manifold);
// For a contact between a body that is awake and a dynamic one that is not. Returns whether that has woken.
bool mg_disturb(mg_world *world, const mg_body *body, mg_body *sleeper);
// After the solve, wakes the sleepers that their waking neighbours have put out of balance.
void mg_wake_unbalanced(mg_world *world);

#endif
