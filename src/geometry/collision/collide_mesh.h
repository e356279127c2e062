#ifndef MG_GEOMETRY_COLLISION_COLLIDE_MESH_H
#define MG_GEOMETRY_COLLISION_COLLIDE_MESH_H

#include "geometry/collision/collide_convex.h"

// A is a mesh or a height field. Returns how many contacts there are.
int32_t mg_collide_mesh(const mg_collision_input *input, mg_contact contacts[MG_MAX_PATCHES]);

#endif
