#include "geometry/query/convex.h"

static const uint8_t TRIANGLE_LOOPS[] = {0, 1, 2, 0, 2, 1};
static const mg_spoke TRIANGLE_SPOKES[] = {{1, 0}, {2, 1}, {2, 0}, {0, 1}, {0, 0}, {1, 1}};
static const uint16_t TRIANGLE_FIRST_SPOKES[] = {0, 2, 4, 6};

void mg_convex_of_capsule(mg_convex *convex, double bottom, double top, double radius) {
  convex->storage.corners[0] = vec(0, 0, bottom), convex->storage.corners[1] = vec(0, 0, top);
  convex->core = (mg_polytope){.corners = convex->storage.corners, .corner_count = top > bottom ? 2 : 1};
  convex->radius = radius;
  convex->inner_radius = radius > 0 ? radius : MG_SURFACE_RADIUS;
  convex->solid_radius = radius;
  convex->center = VEC_ZERO;
}

void mg_convex_of_shape(mg_convex *convex, const mg_shape *shape) {
  assert(shape_traits(shape)->is_convex);
  if (shape_is_round(shape)) {
    mg_convex_of_capsule(convex, -shape->half_height, shape->half_height, shape->radius);
    return;
  }
  if (shape_has_rim(shape)) convex->frustum = frustum_of(shape);
  convex->core = shape_has_rim(shape) ? (mg_polytope){0} : mg_shape_polytope(shape, &convex->storage);
  convex->radius = 0;
  convex->solid_radius = convex->inner_radius = shape->inner_radius;
  convex->center = VEC_ZERO;
}

void mg_convex_of_triangle(mg_convex *convex, const mg_triangle *triangle, mg_vec3 front_normal) {
  const mg_vec3 *c = memcpy(convex->storage.corners, triangle->corners, sizeof triangle->corners);
  mg_face *faces = convex->storage.faces;
  faces[0] = (mg_face){front_normal, vec_dot(front_normal, c[0]), 0, 3};
  faces[1] = (mg_face){vec_neg(front_normal), -faces[0].offset, 3, 3};
  for (int i = 0; i < 3; i++) {
    mg_vec3 outward = vec_unit(vec_cross(vec_sub(c[(i + 1) % 3], c[i]), front_normal));
    faces[2 + i] = (mg_face){outward, vec_dot(outward, c[i]), (uint16_t)i, 2};
  }
  convex->core = (mg_polytope){c, faces, NULL, TRIANGLE_LOOPS, 3, 5, 0, TRIANGLE_SPOKES, TRIANGLE_FIRST_SPOKES};
  convex->radius = 0;
  convex->inner_radius = MG_SURFACE_RADIUS;
  convex->solid_radius = 0;
  convex->center = vec_scale(vec_add(c[0], vec_add(c[1], c[2])), 1.0 / 3);
}
