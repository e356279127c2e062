// What is jointed strikes as one: a wheel hits with the weight of its truck behind it.
#ifndef MG_SIEGE_IMPACT_JOINTED_H
#define MG_SIEGE_IMPACT_JOINTED_H

#include "siege/impact/collision.h"

// Adds to a collision with something fixed the mass of the bodies that are jointed to the striker and come on with it.
// It also sets the section of all that strikes.
mg_status mg_add_jointed_mass(mg_siege *siege, const mg_body *striker, mg_collision *collision);
// Takes a share of the speed with which those bodies come on.
void mg_slow_jointed(mg_siege *siege, const mg_collision *collision, double share);

#endif
