// A sphere or a capsule and one triangle, in closed form.
#ifndef MG_GEOMETRY_QUERY_ROUND_TRIANGLE_H
#define MG_GEOMETRY_QUERY_ROUND_TRIANGLE_H

#include "geometry/query/proximity.h"

static inline bool convex_is_round(const mg_convex *convex) {
  return !convex_has_rim(convex) && !convex_has_faces(convex);
}

// Whether a point is straight over a triangle, on either side.
static inline bool triangle_is_under(const mg_triangle *triangle, mg_vec3 point) {
  const mg_vec3 *c = triangle->corners;
  mg_vec3 u = vec_sub(c[1], c[0]), v = vec_sub(c[2], c[0]), to_point = vec_sub(point, c[0]);
  double uu = vec_dot(u, u), uv = vec_dot(u, v), vv = vec_dot(v, v), pu = vec_dot(to_point, u),
         pv = vec_dot(to_point, v);
  double second = vv * pu - uv * pv, third = uu * pv - uv * pu;
  return real_min(real_min(second, third), uu * vv - uv * uv - second - third) > 0;
}

// All that is within `reach` of a segment, as that moves by `travel`.
typedef struct mg_round_path {
  mg_vec3 center, half; // of the segment, and from there to one end
  mg_vec3 travel;
  double reach;
} mg_round_path;

static inline mg_round_path round_path_of(const mg_convex *round, const mg_frame *frame, mg_vec3 travel,
                                          double margin) {
  return (mg_round_path){frame->origin, vec_scale(frame->axes.z, round->core.corners[0].z), travel,
                         round->radius + margin};
}

// A search of a mesh that finds all the triangles which the path comes near. Its distance must not be shortened.
mg_sweep mg_round_path_sweep(const mg_round_path *path);
// From a triangle's nearest point to a point. On a sliver, rounding may take it from another point nearby.
mg_vec3 mg_triangle_to_point(const mg_triangle *triangle, mg_vec3 point);
// True only if the path is clear of the triangle. One that passes near may be clear although this is false.
bool mg_round_path_misses(const mg_round_path *path, const mg_triangle *triangle);

// How near an end of a round shape's core is to a triangle.
typedef struct mg_end_proximity {
  mg_vec3 end, normal; // the normal leads from the triangle
  double distance;
  double weights[3]; // of the corners, in the nearest point
  int32_t corner;    // of the core
  bool is_over_face; // and not over an edge or a corner
} mg_end_proximity;

// Returns false unless an end is the core's nearest point, and is clear of the triangle.
bool mg_find_nearest_end(const mg_vec3 corners[3], const mg_convex *round, const mg_frame *frame,
                         mg_end_proximity *found);
// The quick answer where A is a triangle, B is round, and an end of B's core is nearest and is clear of A. Returns
// false in any other case.
bool mg_find_proximity_to_end(const mg_convex_pair *pair, mg_proximity *near);

#endif
