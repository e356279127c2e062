#ifndef MG_GEOMETRY_COLLISION_COLLIDE_ROUND_H
#define MG_GEOMETRY_COLLISION_COLLIDE_ROUND_H

#include "geometry/collision/patch.h"

// A round shape is a sphere or a capsule.
mg_pair_routine mg_collide_rounds, mg_collide_box_sphere;

#endif
