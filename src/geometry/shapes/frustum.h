// Cylinders and cones, each as the solid between two circles about z. Its centroid is its origin.
#ifndef MG_GEOMETRY_SHAPES_FRUSTUM_H
#define MG_GEOMETRY_SHAPES_FRUSTUM_H

#include "geometry/shapes/shape.h"

// The bottom circle, and then the top one.
typedef struct mg_frustum {
  double heights[2], radii[2];
} mg_frustum;

static inline mg_frustum frustum_of(const mg_shape *shape) {
  double h = shape->half_height, r = shape->rim_radius;
  return shape->type == MG_SHAPE_CONE ? (mg_frustum){{-h / 2, 1.5 * h}, {r, 0}} : (mg_frustum){{-h, h}, {r, r}};
}

// The unit vector away from the axis that is nearest to a direction.
static inline mg_vec3 frustum_outward(mg_vec3 direction) {
  return vec_unit_or(vec(direction.x, direction.y, 0), vec(1, 0, 0));
}

static inline mg_vec3 frustum_rim_point(const mg_frustum *f, int end, mg_vec3 outward) {
  return vec(outward.x * f->radii[end], outward.y * f->radii[end], f->heights[end]);
}

static inline mg_vec3 frustum_side_normal(const mg_frustum *f, mg_vec3 outward) {
  return vec_unit(vec(outward.x, outward.y, (f->radii[0] - f->radii[1]) / (f->heights[1] - f->heights[0])));
}

// The point that lies farthest in a direction.
static inline mg_vec3 frustum_support(const mg_frustum *f, mg_vec3 direction) {
  mg_vec3 outward = frustum_outward(direction);
  mg_vec3 bottom = frustum_rim_point(f, 0, outward), top = frustum_rim_point(f, 1, outward);
  return vec_dot(direction, vec_sub(top, bottom)) > 0 ? top : bottom;
}

#endif
