// A convex shape against one of any type: how far it can move, and how near it is.
#ifndef MG_GEOMETRY_QUERY_CAST_H
#define MG_GEOMETRY_QUERY_CAST_H

#include "geometry/shapes/shape.h"

// In the world.
typedef struct mg_cast_hit {
  double distance;
  mg_vec3 point, normal; // on A's surface, and out of it
  int32_t triangle;      // of A, if it has any; otherwise MG_NONE
  bool is_on_face;       // of that triangle, and not on an edge
} mg_cast_hit;

// Moves B along a unit direction. If it meets A within `hit->distance`, which must be finite, updates `hit`. Shapes
// that touch or overlap at the start meet at once, unless the move takes B no deeper.
bool mg_shape_cast(const mg_shape *a, const mg_frame *frame_a, const mg_shape *b, const mg_frame *frame_b,
                   mg_vec3 direction, mg_cast_hit *hit);
// If B is within `hit->distance` of A, updates `hit`. In an overlap the distance is negative: it is the depth in A or,
// if that has many parts, in one of them. B may be a sphere of no radius.
bool mg_shape_nearest(const mg_shape *a, const mg_frame *frame_a, const mg_shape *b, const mg_frame *frame_b,
                      mg_cast_hit *hit);

#endif
