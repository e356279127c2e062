// Contact between two shapes that meet in one patch, at rest or in passing.
#ifndef MG_GEOMETRY_COLLISION_COLLIDE_CONVEX_H
#define MG_GEOMETRY_COLLISION_COLLIDE_CONVEX_H

#include "geometry/collision/patch.h"
#include "geometry/query/proximity.h"

enum { MG_MAX_PATCHES = 8 }; // between two shapes; only a grid or a mesh gives more than one

typedef struct mg_collision_input {
  const mg_shape *a, *b; // at least one is convex
  const mg_frame *frame_a, *frame_b;
  mg_vec3 travel; // of B against A, in the coming tick
  mg_tolerance tolerance;
} mg_collision_input;

// A patch found with B part of the way through its travel. Its separations are as of the start, and its points are
// from B's origin, in the world's axes.
typedef struct mg_contact {
  mg_contact_patch patch;
  mg_vec3 advance;  // how far B was moved
  int32_t triangle; // of A, if it has any
} mg_contact;

// Whether there is a routine for two types, in either order.
bool mg_has_pair_routine(mg_shape_type a, mg_shape_type b);
// For such a pair. Returns whether the contact has a point. `cache` may be null.
bool mg_collide_swept(const mg_collision_input *input, mg_simplex_cache *cache, mg_contact *contact);

#endif
