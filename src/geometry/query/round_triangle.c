// A triangle's nearest point follows from its Voronoi regions, as in Ericson, "Real-Time Collision Detection" (2005).
// On a sliver rounding can spoil that, so the point only suggests a direction, along which the gap is then measured.
#include "geometry/query/round_triangle.h"

// As shares of their size: how near the answer must be, and the gap to the core that is too narrow to have a direction.
#define TOLERANCE 1e-9
#define TOUCHING 1e-3

// The weights of the second and the third corner.
typedef struct weights {
  double second, third;
  bool is_inside;
} weights;

static inline weights nearest_weights(mg_vec3 u, mg_vec3 v, mg_vec3 to_point) {
  double uu = vec_dot(u, u), uv = vec_dot(u, v), vv = vec_dot(v, v), pu = vec_dot(to_point, u),
         pv = vec_dot(to_point, v);
  double second = vv * pu - uv * pv, third = uu * pv - uv * pu, whole = uu * vv - uv * uv;
  if (third <= 0 && pu > 0 && pu < uu) return (weights){pu / uu, 0, false};
  if (second <= 0 && pv > 0 && pv < vv) return (weights){0, pv / vv, false};
  if (pu <= 0 && pv <= 0) return (weights){0, 0, false};
  // How far the point is along the far side, from each of its ends.
  double from_second = (pv - uv) - (pu - uu), from_third = (pu - uv) - (pv - vv);
  if (pu >= uu && from_second <= 0) return (weights){1, 0, false};
  if (pv >= vv && from_third <= 0) return (weights){0, 1, false};
  if (second + third < whole) return (weights){second / whole, third / whole, true};
  double share = from_second / (from_second + from_third);
  return (weights){1 - share, share, false};
}

mg_vec3 mg_triangle_to_point(const mg_triangle *triangle, mg_vec3 point) {
  const mg_vec3 *c = triangle->corners;
  mg_vec3 u = vec_sub(c[1], c[0]), v = vec_sub(c[2], c[0]), to_point = vec_sub(point, c[0]);
  weights w = nearest_weights(u, v, to_point);
  mg_vec3 normal = vec_cross(u, v);
  if (w.is_inside) return vec_scale(normal, vec_dot(normal, to_point) / vec_length_squared(normal));
  return vec_add_scaled(vec_add_scaled(to_point, u, -w.second), v, -w.third);
}

// A box that grows has round edges, and so passes fewer triangles than one that moves, unless the move is long.
mg_sweep mg_round_path_sweep(const mg_round_path *path) {
  mg_aabb core = aabb_around(path->center, vec_abs(path->half));
  if (vec_length_squared(path->travel) < path->reach * path->reach)
    return sweep_around(aabb_sweep(core, path->travel), path->reach);
  return sweep_through(aabb_grow(core, path->reach), path->travel);
}

bool mg_round_path_misses(const mg_round_path *path, const mg_triangle *triangle) {
  const mg_vec3 *c = triangle->corners;
  mg_vec3 u = vec_sub(c[1], c[0]), v = vec_sub(c[2], c[0]), to_center = vec_sub(path->center, c[0]),
          to_core = to_center;
  double squared = vec_length_squared(path->half);
  if (squared > 0) {
    double along = -vec_dot(to_center, path->half);
    to_core = vec_add_scaled(to_center, path->half, fabs(along) < squared ? along / squared : copysign(1, along));
  }
  weights w = nearest_weights(u, v, to_core);
  mg_vec3 axis = vec_add_scaled(vec_add_scaled(to_core, u, -w.second), v, -w.third);
  double gap = vec_dot(axis, to_center) - fabs(vec_dot(axis, path->half)) + real_min(vec_dot(axis, path->travel), 0) -
               real_max(real_max(vec_dot(axis, u), vec_dot(axis, v)), 0);
  return gap > 0 && gap * gap > path->reach * path->reach * vec_length_squared(axis);
}

static inline bool try_end(const mg_vec3 c[3], const mg_convex *round, const mg_frame *frame, int32_t corner,
                           mg_end_proximity *found) {
  mg_vec3 half = vec_scale(frame->axes.z, round->core.corners[corner].z), end = vec_add(frame->origin, half);
  mg_vec3 u = vec_sub(c[1], c[0]), v = vec_sub(c[2], c[0]), to_end = vec_sub(end, c[0]);
  weights w = nearest_weights(u, v, to_end);
  mg_vec3 span = vec_add_scaled(vec_add_scaled(to_end, u, -w.second), v, -w.third);
  double distance = vec_length(span), scale = real_min(round->inner_radius, MG_SURFACE_RADIUS);
  if (!(distance > TOUCHING * scale) || !(w.second >= 0 && w.third >= 0)) return false;
  mg_vec3 normal = vec_scale(span, 1 / distance);
  double gap = vec_dot(normal, to_end) - 2 * real_max(vec_dot(normal, half), 0) -
               real_max(real_max(vec_dot(normal, u), vec_dot(normal, v)), 0);
  *found = (mg_end_proximity){end, normal, gap, {1 - w.second - w.third, w.second, w.third}, corner, w.is_inside};
  return distance - gap <= TOLERANCE * scale;
}

bool mg_find_nearest_end(const mg_vec3 corners[3], const mg_convex *round, const mg_frame *frame,
                         mg_end_proximity *found) {
  int32_t count = round->core.corner_count;
  int32_t likelier = count == 2 && vec_dot(vec_sub(corners[0], frame->origin), frame->axes.z) > 0;
  for (int32_t i = 0; i < count; i++)
    if (try_end(corners, round, frame, likelier ^ i, found)) return true;
  return false;
}

bool mg_find_proximity_to_end(const mg_convex_pair *pair, mg_proximity *near) {
  const mg_vec3 *c = pair->a->core.corners;
  mg_end_proximity found;
  if (!mg_find_nearest_end(c, pair->b, &pair->frame, &found)) return false;
  near->simplex.count = 0;
  for (int32_t i = 0; i < 3; i++)
    if (found.weights[i] > 0)
      near->simplex.vertices[near->simplex.count++] =
          (mg_simplex_vertex){c[i], vec_sub(found.end, c[i]), {i, found.corner}, found.weights[i]};
  near->normal = found.normal;
  near->separation = found.distance - pair->b->radius;
  return true;
}
