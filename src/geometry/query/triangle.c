// Whether an edge is an inner one is judged where it is touched, from the triangles that pass through that point. That
// needs no table of neighbours, and so holds for T-junctions, doubled triangles and vertices that were never welded.
#include "geometry/query/triangle.h"

#include <float.h>

// m: triangles this near a point pass through it. Far from the mesh's origin, floats add to that.
#define WELD_DISTANCE 1e-4
// rad: how far a normal may lean over a neighbour, through rounding. One that is found on a rim is less exact.
#define FLAT_SLACK 1e-4
#define RIM_SLACK 2e-3

void mg_convex_of_triangle_towards(mg_convex *convex, const mg_triangle *triangle, mg_vec3 point) {
  mg_vec3 cross = triangle_cross(triangle);
  const mg_vec3 *c = triangle->corners;
  if (vec_dot(cross, vec_sub(point, c[0])) >= 0) {
    mg_convex_of_triangle(convex, triangle, vec_unit(cross));
  } else {
    mg_convex_of_triangle(convex, &(mg_triangle){{c[0], c[2], c[1]}, triangle->index}, vec_unit(vec_neg(cross)));
  }
}

// B's lowest point can lie behind a triangle because B reaches round its edge. B is in the face for certain only if the
// line from that point to its centre passes through it.
static bool is_reached_through_face(const mg_convex_pair *pair, const mg_proximity *near) {
  const mg_face *face = pair->a->core.faces;
  const mg_vec3 *corners = pair->a->core.corners;
  double depth = -(near->separation + pair->b->radius);
  if (depth <= 0) return true;
  mg_vec3 lowest = vec_add(near->simplex.vertices[0].on_a, near->simplex.vertices[0].span);
  mg_vec3 to_center = vec_sub(pair->frame.origin, lowest);
  double rise = vec_dot(to_center, face->normal);
  if (rise < depth) return false;
  mg_vec3 crossing = vec_add_scaled(lowest, to_center, depth / rise);
  for (int i = 0, last = 2; i < 3; last = i++) {
    mg_vec3 outward = vec_cross(vec_sub(corners[i], corners[last]), face->normal);
    if (vec_dot(outward, vec_sub(crossing, corners[last])) > 0) return false;
  }
  return true;
}

void mg_find_triangle_proximity(const mg_convex_pair *pair, double limit, mg_simplex_cache *cache, mg_proximity *near) {
  if (mg_find_proximity_to_face(pair, pair->a->core.faces, near) && near->separation > -pair->b->inner_radius &&
      is_reached_through_face(pair, near))
    return;
  mg_find_proximity(pair, limit, cache, near);
}

static double weld_distance(mg_vec3 point) { return WELD_DISTANCE + 8 * (double)FLT_EPSILON * vec_length(point); }

// So thin that its normal is mostly the rounding of its corners.
static bool is_sliver(const mg_triangle *triangle, double weld) {
  double longest = 4 * vec_length_squared(aabb_reach(triangle_bounds(triangle)));
  return vec_length_squared(triangle_cross(triangle)) < weld * weld * longest;
}

typedef struct cover_search {
  mg_vec3 point, normal;
  double weld, lean; // the sine of the greatest angle so far
  int32_t own;
  mg_triangle *cover;
} cover_search;

static void try_cover(void *context, const mg_triangle *triangle, mg_sweep *sweep) {
  cover_search *search = context;
  if (triangle->index == search->own || sweep_entry(sweep, triangle_bounds(triangle)) > 0) return;
  mg_simplex around = {.count = 3};
  for (int i = 0; i < 3; i++) around.vertices[i].span = triangle->corners[i];
  mg_vec3 to_nearest = mg_simplex_reduce(&around, vec_neg(search->point));
  if (vec_length_squared(to_nearest) > search->weld * search->weld || is_sliver(triangle, search->weld)) return;
  for (int i = 0; i < 3; i++) {
    mg_vec3 onward = vec_sub(vec_sub(triangle->corners[i], search->point), to_nearest);
    double rise = vec_dot(onward, search->normal), length = vec_length(onward);
    if (length > search->weld && rise > search->lean * length) search->lean = rise / length, *search->cover = *triangle;
  }
}

bool mg_is_inner_edge(const mg_mesh *mesh, const mg_triangle *triangle, const mg_convex_pair *pair,
                      const mg_proximity *near, mg_triangle *cover) {
  mg_vec3 point = proximity_point(pair, near);
  bool is_on_rim = convex_is_met_on_rim(pair->b, vec_dot(near->normal, pair->frame.axes.z));
  double slack = is_on_rim ? RIM_SLACK : FLAT_SLACK, weld = weld_distance(point);
  if (vec_dot(near->normal, pair->a->core.faces[0].normal) > 1 - FLAT_SLACK * FLAT_SLACK && !is_sliver(triangle, weld))
    return false;
  cover_search search = {point, near->normal, 2 * weld, slack, triangle->index, cover};
  mg_sweep here = sweep_of(aabb_around(point, vec_splat(search.weld)), VEC_ZERO, 0);
  mg_mesh_visit(mesh, &here, try_cover, &search);
  return search.lean > slack;
}
