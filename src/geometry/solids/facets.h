// A convex shape as flat faces, where it lies. A round one is stood in for by a polyhedron.
#ifndef MG_GEOMETRY_SOLIDS_FACETS_H
#define MG_GEOMETRY_SOLIDS_FACETS_H

#include "geometry/shapes/polytope.h"

enum { MG_ROUND_SIDES = 16, MG_ROUND_RINGS = 6 };

// It may point into itself, and so cannot be copied.
typedef struct mg_facets {
  int32_t corner_count, face_count;
  mg_aabb bounds;
  const uint8_t *loops;
  mg_vec3 corners[MG_MAX_HULL_CORNERS];
  mg_face faces[2 * MG_MAX_HULL_CORNERS];
  uint8_t round_loops[4 * MG_ROUND_SIDES * MG_ROUND_RINGS];
} mg_facets;

// The shape is scaled about its origin, and then put in the frame.
void mg_facets_of(mg_facets *facets, const mg_shape *shape, const mg_frame *frame, double scale);

// Corners run anticlockwise from outside, and that after the last is the first.
static inline int32_t facets_corner(const mg_facets *facets, const mg_face *face, int32_t index) {
  return facets->loops[face->first + (index == face->count ? 0 : index)];
}

// How far the facets reach in a direction.
double mg_facets_support(const mg_facets *facets, mg_vec3 direction);

#endif
