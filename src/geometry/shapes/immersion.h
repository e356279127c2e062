#ifndef MG_GEOMETRY_SHAPES_IMMERSION_H
#define MG_GEOMETRY_SHAPES_IMMERSION_H

#include "geometry/shapes/shape.h"

// The part of a shape that lies behind a plane, and its section in that plane. All is in the shape's frame.
typedef struct mg_immersion {
  double volume;
  mg_vec3 center;
  double section_area;
  mg_vec3 section_center;
  mg_mat3 section_spread; // the integral of r r^T over the section, with r from its centre
} mg_immersion;

// Both are in the frame of a convex shape, with a direction that is a unit long.

// The part whose points p have up . p below `level`.
mg_immersion mg_shape_immersion(const mg_shape *shape, mg_vec3 up, double level);
// The area of its shadow.
double mg_shape_silhouette(const mg_shape *shape, mg_vec3 direction);

#endif
