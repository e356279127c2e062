#ifndef MG_RIGID_CONTACT_PAIR_H
#define MG_RIGID_CONTACT_PAIR_H

#include "rigid/state/body.h"
#include "rigid/state/pair.h"

// Whether the filters, the bodies' types and their joints let two colliders meet.
bool mg_may_pair(const mg_world *world, const mg_collider *a, const mg_collider *b);
// Makes room for so many more pairs.
mg_status mg_pairs_make_room(mg_world *world, int32_t extra);
mg_status mg_pair_create(mg_world *world, int32_t collider, int32_t other);
// A's body must be of no earlier type than B's, so that a plane or a grid is always A.
mg_status mg_pair_create_in_order(mg_world *world, int32_t a, int32_t b);
// Restores that order, for a body whose type has changed.
void mg_body_reorder_pairs(mg_world *world, const mg_body *body);
void mg_pair_destroy(mg_world *world, int32_t index);
void mg_pair_drop_manifolds(mg_world *world, mg_pair *pair);
// Null if the two colliders are no pair.
mg_pair *mg_pair_between(const mg_world *world, int32_t a, int32_t b);

#endif
