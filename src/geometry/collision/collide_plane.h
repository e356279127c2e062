#ifndef MG_GEOMETRY_COLLISION_COLLIDE_PLANE_H
#define MG_GEOMETRY_COLLISION_COLLIDE_PLANE_H

#include "geometry/collision/patch.h"

mg_pair_routine mg_collide_plane_round, mg_collide_plane_polytope, mg_collide_plane_frustum;

#endif
