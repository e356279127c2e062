// Spheres and capsules against each other, and a sphere against a box. While the cores are apart, the shortest bridge
// between them gives the normal, and other bridges that run the same way give a lying capsule its further points.
#include "geometry/collision/collide_round.h"

#define SAME_WAY_COSINE 0.999
// m. Cores nearer than this are taken to cross, since the direction between them is mostly rounding.
#define CROSSING_DISTANCE 1e-9

static mg_vec3 span_of(mg_segment s) { return vec_sub(s.to, s.from); }
static mg_segment just(mg_vec3 point) { return (mg_segment){point, point}; }

// Bridges lead from A's core to B's. Returns false if the cores cross.
static bool patch_from_bridges(const mg_segment *bridges, int32_t count, double radius_a, double radius_b,
                               double margin, mg_contact_patch *patch) {
  const mg_segment *shortest = bridges;
  for (int32_t i = 1; i < count; i++)
    if (vec_length_squared(span_of(bridges[i])) < vec_length_squared(span_of(*shortest))) shortest = &bridges[i];
  double distance = vec_length(span_of(*shortest));
  if (distance < CROSSING_DISTANCE) return false;
  mg_vec3 normal = vec_scale(span_of(*shortest), 1 / distance);
  patch_at_point(patch, normal,
                 (mg_contact_point){vec_add_scaled(shortest->to, normal, -radius_b), distance - radius_a - radius_b},
                 margin);
  if (patch->count == 0) return true;

  // The outermost of the others, on either side.
  for (int side = 0; side < 2; side++) {
    mg_vec3 taken = side == 0 ? VEC_ZERO : vec_sub(patch->points[1].position, patch->points[0].position);
    double farthest = 1e-4 * radius_b * radius_b;
    for (const mg_segment *b = bridges; b < bridges + count; b++) {
      mg_vec3 aside = vec_sub(b->to, shortest->to);
      double length = vec_length(span_of(*b)), separation = length - radius_a - radius_b;
      if (vec_length_squared(aside) <= farthest || vec_dot(aside, taken) > 0 || separation > margin) continue;
      if (vec_dot(span_of(*b), normal) < SAME_WAY_COSINE * length) continue;
      farthest = vec_length_squared(aside);
      patch->points[1 + side] = (mg_contact_point){vec_add_scaled(b->to, span_of(*b), -radius_b / length), separation};
      patch->count = 2 + side;
    }
    if (patch->count == 1) break;
  }
  return true;
}

static void collide_cores(mg_segment a, double radius_a, mg_segment b, double radius_b, double margin,
                          mg_contact_patch *patch) {
  mg_segment bridges[] = {mg_closest_points(a, b), mg_closest_points(just(a.from), b), mg_closest_points(just(a.to), b),
                          mg_closest_points(a, just(b.from)), mg_closest_points(a, just(b.to))};
  if (patch_from_bridges(bridges, 5, radius_a, radius_b, margin, patch)) return;
  mg_vec3 either = vec_unit_or(span_of(a), vec_unit_or(span_of(b), vec(1, 0, 0)));
  mg_vec3 across = vec_cross(either, vec_unit(span_of(b)));
  mg_vec3 normal = vec_length(across) > 1e-6 ? vec_unit(across) : vec_perpendicular(either);
  patch_at_point(patch, normal,
                 (mg_contact_point){vec_add_scaled(bridges[0].to, normal, -radius_b), -radius_a - radius_b}, margin);
}

void mg_collide_rounds(const mg_shape *a, const mg_shape *b, const mg_frame *frame_b, mg_tolerance tolerance,
                       mg_contact_patch *patch) {
  mg_segment core = {{0, 0, -a->half_height}, {0, 0, a->half_height}};
  collide_cores(core, a->radius, core_of(b, frame_b), b->radius, tolerance.margin, patch);
}

void mg_collide_box_sphere(const mg_shape *a, const mg_shape *b, const mg_frame *frame_b, mg_tolerance tolerance,
                           mg_contact_patch *patch) {
  mg_vec3 half = a->half_extents, center = frame_b->origin;
  mg_vec3 outside = vec_sub(center, vec_max(vec_neg(half), vec_min(half, center))), normal;
  double distance = vec_length(outside);
  if (distance > CROSSING_DISTANCE) {
    normal = vec_scale(outside, 1 / distance);
  } else {
    mg_vec3 heights = vec_sub(vec_abs(center), half);
    int axis = heights.z >= real_max(heights.x, heights.y) ? 2 : heights.y >= heights.x;
    normal = vec_axis(axis, vec_at(center, axis) < 0 ? -1 : 1);
    distance = vec_at(heights, axis);
  }
  patch_at_point(patch, normal, (mg_contact_point){vec_add_scaled(center, normal, -b->radius), distance - b->radius},
                 tolerance.margin);
}
