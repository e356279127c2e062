// The colliders of pieces, standing or fallen. They are gathered in the `colliders` of the siege's fragments.
#ifndef MG_SIEGE_BODIES_PIECE_COLLIDERS_H
#define MG_SIEGE_BODIES_PIECE_COLLIDERS_H

#include "siege/state/siege.h"

mg_surface mg_surface_of_material(const mg_material *material);
// Adds those of a solid, for a body whose origin is at a point of the structure. They are short on every side by a
// clearance, in cells.
mg_status mg_gather_colliders(mg_siege *siege, const mg_solid *solid, const mg_material *material, mg_vec3 origin,
                              double clearance);
// Ends those that have been gathered, if no body has taken them.
void mg_drop_gathered_colliders(mg_siege *siege);

#endif
