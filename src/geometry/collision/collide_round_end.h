#ifndef MG_GEOMETRY_COLLISION_COLLIDE_ROUND_END_H
#define MG_GEOMETRY_COLLISION_COLLIDE_ROUND_END_H

#include "geometry/collision/gather.h"
#include "geometry/query/triangle.h"

// Gathers the contacts of a sphere or a capsule, in a mesh's frame, given all the triangles that its path comes near:
// at most 32. It decides only the usual cases, and returns a bit for each triangle that it leaves to the general
// routine.
uint32_t mg_collide_round_ends(mg_gathering *gathering, const mg_convex *round, mg_triangle_list nearby);

#endif
