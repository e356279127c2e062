#ifndef MG_RIGID_DYNAMICS_WAKE_H
#define MG_RIGID_DYNAMICS_WAKE_H

#include "rigid/state/body.h"
#include "rigid/state/pair.h"

// Waking a body wakes those that fell asleep with it. Bodies that wake after the forces stage get their forces at once.
void mg_wake(mg_world *world, mg_body *body);
// Takes a body off the awake list, and not to sleep.
void mg_body_leave_awake(mg_world *world, mg_body *body);
// Puts the pair on the active list or takes it off, by whether either body is awake.
void mg_pair_update_activity(mg_world *world, int32_t index);
// Wakes the bodies that one touches.
void mg_body_wake_neighbours(mg_world *world, const mg_body *body);
void mg_wake_with_neighbours(mg_world *world, mg_body *body);
// Takes a pair off the active list, if it is there.
void mg_pair_deactivate(mg_world *world, mg_pair *pair);
// Updates the activity of each of a body's pairs.
void mg_body_update_pairs(mg_world *world, const mg_body *body);

#endif
