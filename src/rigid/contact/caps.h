#ifndef MG_RIGID_CONTACT_CAPS_H
#define MG_RIGID_CONTACT_CAPS_H

#include "geometry/collision/collide_convex.h"
#include "mangonel/rigid.h"
#include "rigid/state/pair.h"

// Whether a contact is of a cap that lies flat and is loaded near its rim. If so, `turned` is its patch with a point on
// that side. `last` is the manifold that it succeeds.
bool mg_turn_cap_to_load(const mg_world *world, const mg_pair *pair, const mg_contact *contact, const mg_manifold *last,
                         mg_contact_patch *turned);

#endif
