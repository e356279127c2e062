#ifndef MG_GEOMETRY_COLLISION_COLLIDE_GENERAL_H
#define MG_GEOMETRY_COLLISION_COLLIDE_GENERAL_H

#include "geometry/collision/patch.h"
#include "geometry/query/proximity.h"

// Whether the shapes are also nearly clear along a face that is across the normal, and so pass each other as over a
// seam. If that face is the better way out, `near` first becomes that.
bool mg_pair_grazes(const mg_convex_pair *pair, mg_tolerance tolerance, mg_proximity *near);
// An mg_pair_routine for any two convex shapes. `cache` may be null.
void mg_collide_general(const mg_shape *a, const mg_shape *b, const mg_frame *frame_b, mg_tolerance tolerance,
                        mg_simplex_cache *cache, mg_contact_patch *patch);

#endif
