// Whether an edge is an inner one is judged where it is touched, from the triangles that pass through that point. That
// needs no table of neighbours, and so holds for T-junctions, doubled triangles and vertices that were never welded.
#include "geometry/query/triangle.h"

#include <float.h>

#include "geometry/query/round_triangle.h"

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

void mg_find_triangle_proximity(const mg_convex_pair *pair, double limit, mg_simplex_cache *cache, mg_proximity *near) {
  if (mg_find_proximity_to_face(pair, pair->a->core.faces, near) && near->separation > -pair->b->inner_radius) return;
  if (convex_is_round(pair->b) && mg_find_proximity_to_end(pair, near)) return;
  mg_find_proximity(pair, limit, cache, near);
}

double mg_weld_reach(double distance_from_origin) {
  return 2 * (WELD_DISTANCE + 8 * (double)FLT_EPSILON * distance_from_origin);
}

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

static inline void try_cover(cover_search *search, const mg_triangle *triangle) {
  if (triangle->index == search->own) return;
  mg_vec3 to_point = mg_triangle_to_point(triangle, search->point);
  if (!(vec_length_squared(to_point) <= search->weld * search->weld) || is_sliver(triangle, search->weld)) return;
  for (int i = 0; i < 3; i++) {
    mg_vec3 onward = vec_add(vec_sub(triangle->corners[i], search->point), to_point);
    double rise = vec_dot(onward, search->normal);
    if (rise <= 0) continue;
    double length = vec_length(onward);
    if (length > search->weld && rise > search->lean * length) search->lean = rise / length, *search->cover = *triangle;
  }
}

static void visit_cover(void *context, const mg_triangle *triangle, mg_sweep *sweep) {
  if (sweep_entry(sweep, triangle_bounds(triangle)) == 0) try_cover(context, triangle);
}

bool mg_is_covered(mg_triangle_list nearby, const mg_triangle *triangle, mg_vec3 point, mg_vec3 normal) {
  mg_triangle cover;
  cover_search search = {point, normal, mg_weld_reach(vec_length(point)), FLAT_SLACK, triangle->index, &cover};
  for (int32_t i = 0; i < nearby.count && search.lean == FLAT_SLACK; i++) try_cover(&search, &nearby.items[i]);
  return search.lean > FLAT_SLACK;
}

bool mg_is_sliver_at(const mg_triangle *triangle, mg_vec3 point) {
  return is_sliver(triangle, mg_weld_reach(vec_length(point)) / 2);
}

bool mg_is_inner_edge(const mg_mesh *mesh, mg_triangle_list nearby, const mg_triangle *triangle,
                      const mg_convex_pair *pair, const mg_proximity *near, mg_triangle *cover) {
  mg_vec3 point = proximity_point(pair, near);
  bool is_on_rim = convex_is_met_on_rim(pair->b, vec_dot(near->normal, pair->frame.axes.z));
  double slack = is_on_rim ? RIM_SLACK : FLAT_SLACK, weld = mg_weld_reach(vec_length(point)) / 2;
  if (vec_dot(near->normal, pair->a->core.faces[0].normal) > 1 - FLAT_SLACK * FLAT_SLACK && !is_sliver(triangle, weld))
    return false;
  cover_search search = {point, near->normal, 2 * weld, slack, triangle->index, cover};
  mg_sweep here = sweep_around(aabb_around(point, vec_splat(search.weld)), 0);
  if (nearby.count == 0) mg_mesh_visit(mesh, &here, visit_cover, &search);
  for (int32_t i = 0; i < nearby.count; i++) try_cover(&search, &nearby.items[i]);
  return search.lean > slack;
}
