// Makes the polytope of a convex hull, by joining those of its triangles that lie in one plane.
#ifndef MG_GEOMETRY_SHAPES_HULL_BUILDER_H
#define MG_GEOMETRY_SHAPES_HULL_BUILDER_H

#include "base/wide.h"
#include "geometry/shapes/polytope.h"

// One block, whose source is up to MG_MAX_HULL_CORNERS points.
typedef struct mg_hull {
  mg_shared_geometry shared; // first, so that a pointer to it is one to this
  mg_polytope polytope;      // moved so that the centroid is its origin
  const wide3 *wide_corners; // the same in floats, with the last repeated to fill its lanes
  mg_vec3 centroid;
  double inner_radius, reach; // from the centroid to the nearest face, and to the farthest corner
} mg_hull;

// MG_INVALID_ARGUMENT if the points are flat, and MG_LIMIT_EXCEEDED if too many are corners. `max_corners` is
// as in mg_collider_def.
mg_status mg_hull_create(const mg_vec3 *points, int32_t count, int32_t max_corners, mg_hull **hull);

#endif
