// A convex shape and one triangle of a mesh, in the mesh's frame.
#ifndef MG_GEOMETRY_QUERY_TRIANGLE_H
#define MG_GEOMETRY_QUERY_TRIANGLE_H

#include "geometry/query/proximity.h"

// The normal of the side that a point is on.
static inline mg_vec3 triangle_normal_towards(const mg_triangle *triangle, mg_vec3 point) {
  mg_vec3 cross = triangle_cross(triangle);
  return vec_unit(vec_dot(cross, vec_sub(point, triangle->corners[0])) < 0 ? vec_neg(cross) : cross);
}

// How far B is clear of a triangle's plane, on the side of a normal.
static inline double triangle_clearance(const mg_triangle *triangle, mg_vec3 normal, const mg_convex *b,
                                        const mg_frame *frame_b) {
  mg_vec3 lowest = convex_support(b, mat_unapply(&frame_b->axes, vec_neg(normal)), &(int32_t){0});
  return vec_dot(normal, vec_sub(frame_apply(frame_b, lowest), triangle->corners[0])) - b->radius;
}

// As mg_convex_of_triangle, with its front towards a point.
void mg_convex_of_triangle_towards(mg_convex *convex, const mg_triangle *triangle, mg_vec3 point);
// As mg_find_proximity, where A is a triangle whose front is towards B.
void mg_find_triangle_proximity(const mg_convex_pair *pair, double limit, mg_simplex_cache *cache, mg_proximity *near);

// m: triangles that are this near a point pass through it.
double mg_weld_reach(double distance_from_origin);

// Some triangles of a mesh.
typedef struct mg_triangle_list {
  const mg_triangle *items;
  int32_t count;
} mg_triangle_list;

// Whether the normal is one that the triangle has only by itself: at an edge or a corner from which the mesh goes on in
// that direction. If so, `cover` is the triangle by which it goes on most directly. `nearby` saves a search of the
// mesh, unless it is empty; it must have all the triangles that pass through the nearest point.
bool mg_is_inner_edge(const mg_mesh *mesh, mg_triangle_list nearby, const mg_triangle *triangle,
                      const mg_convex_pair *pair, const mg_proximity *near, mg_triangle *cover);
// The same question at a point, of a list that has all the triangles through it, for a normal that is exact.
bool mg_is_covered(mg_triangle_list nearby, const mg_triangle *triangle, mg_vec3 point, mg_vec3 normal);
// Whether it is so thin that its normal is mostly the rounding of its corners, as judged at a point of it.
bool mg_is_sliver_at(const mg_triangle *triangle, mg_vec3 point);

#endif
