// Curves in the outlines of shapes.
#ifndef MG_GEOMETRY_SHAPES_ARC_H
#define MG_GEOMETRY_SHAPES_ARC_H

#include "base/trig.h"
#include "geometry/shapes/shape.h"

// From `u` towards `v`.
static inline void draw_half_circle(mg_line_sink sink, mg_vec3 center, mg_vec3 u, mg_vec3 v) {
  enum { CIRCLE_SIDES = 24 };
  mg_vec3 last = vec_add(center, u);
  for (int i = 1; i <= CIRCLE_SIDES / 2; i++) {
    mg_sincos at = mg_sincos_of(2 * MG_PI * i / (int)CIRCLE_SIDES);
    mg_vec3 next = vec_add_scaled(vec_add_scaled(center, u, at.cos), v, at.sin);
    sink.add(sink.context, last, next);
    last = next;
  }
}

#endif
