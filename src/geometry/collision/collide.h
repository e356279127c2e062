// Contact between any two shapes, at rest or in passing.
#ifndef MG_GEOMETRY_COLLISION_COLLIDE_H
#define MG_GEOMETRY_COLLISION_COLLIDE_H

#include "geometry/collision/collide_convex.h"

// Whether there is a routine for a shape of any type against a convex one. A test asks this of every pair.
bool mg_can_collide(mg_shape_type a, mg_shape_type b);
// Returns how many contacts there are; each has at least one point. A pair that is collided again and again keeps a
// cache, which may otherwise be null.
int32_t mg_collide_cached(const mg_collision_input *input, mg_simplex_cache *cache,
                          mg_contact contacts[MG_MAX_PATCHES]);
static inline int32_t mg_collide(const mg_collision_input *input, mg_contact contacts[MG_MAX_PATCHES]) {
  return mg_collide_cached(input, NULL, contacts);
}
// Whether the shapes overlap as they stand. If so, `contact` says where.
bool mg_overlap(const mg_shape *a, const mg_frame *frame_a, const mg_shape *b, const mg_frame *frame_b,
                mg_contact *contact);

#endif
