// The triangles of a convex hull, from which hull_builder.c makes a polytope.
#ifndef MG_GEOMETRY_SHAPES_QUICKHULL_H
#define MG_GEOMETRY_SHAPES_QUICKHULL_H

#include "mangonel/geometry.h"

// Points that end up inside a face or an edge may be corners for a while, so there is room for more than the limit.
enum { MG_HULL_VERTICES = 2 * MG_MAX_HULL_CORNERS, MG_HULL_TRIANGLES = 2 * MG_HULL_VERTICES };

typedef struct mg_hull_triangle {
  int32_t corners[3]; // indices of points, anticlockwise from outside
} mg_hull_triangle;

typedef struct mg_hull_mesh {
  mg_hull_triangle triangles[MG_HULL_TRIANGLES];
  int32_t count;
  double tolerance; // m: a point this near the surface counts as on it
} mg_hull_mesh;

// MG_INVALID_ARGUMENT if the points are flat. Unless `max_corners` is zero it stops at so many, and since the point
// that stands out most always comes next, what it leaves out is shallow.
mg_status mg_hull_mesh_build(mg_hull_mesh *mesh, const mg_vec3 *points, int32_t count, int32_t max_corners);

// The side of a triangle that runs from one point to another, as 3 * triangle + side; or -1.
static inline int32_t mg_find_side(const mg_hull_triangle *triangles, int32_t count, int32_t from, int32_t to) {
  for (int32_t i = 0; i < count; i++)
    for (int side = 0; side < 3; side++)
      if (triangles[i].corners[side] == from && triangles[i].corners[(side + 1) % 3] == to) return 3 * i + side;
  return -1;
}

#endif
