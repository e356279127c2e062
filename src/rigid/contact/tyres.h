#ifndef MG_RIGID_CONTACT_TYRES_H
#define MG_RIGID_CONTACT_TYRES_H

#include "geometry/collision/collide_convex.h"
#include "rigid/state/body.h"

// If a cylinder is on a wheel joint, makes each contact along its tread one point. The cylinder is their B.
void mg_crown_tyre(const mg_world *world, const mg_collider *cylinder, mg_contact *contacts, int32_t count);

#endif
