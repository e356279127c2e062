// Where a face looks along the normal, the other shape's feature is clipped to its sides, after Sutherland and Hodgman
// (1974). Edges that run together meet at both ends, and all else at one point.
#include "geometry/collision/features.h"

// A face within 18 degrees of the normal gives points. One within 0.08 is taken to be it.
#define FACING_COSINE 0.95
#define SAME_COSINE (1 - 1e-6)
#define PARALLEL_COSINE 0.99
// As a share of the pair's scale: how far to the side of each other the ends of two edges may be, and still meet.
#define ASIDE_SHARE 0.05

enum { RIM_CORNERS = 12 };
static const double RIM_SINES[RIM_CORNERS] = {0, 0.5,  0.8660254037844386,  1,  0.8660254037844386,  0.5,
                                              0, -0.5, -0.8660254037844386, -1, -0.8660254037844386, -0.5};

// rad: a cap that is tilted by less than this keeps its corners where they are, so that their forces can be handed on.
#define LEAST_TILT 1e-5

// Anticlockwise from outside, and starting with the one that leads in a direction.
static int32_t cap_corners(const mg_frustum *f, mg_vec3 direction, mg_contact_point *points) {
  int end = direction.z > 0;
  mg_vec3 first = vec_within(vec(direction.x, direction.y, 0), LEAST_TILT) ? vec(1, 0, 0) : frustum_outward(direction);
  mg_vec3 quarter = vec_cross(vec(0, 0, end ? 1 : -1), first);
  for (int i = 0; i < RIM_CORNERS; i++) {
    mg_vec3 outward =
        vec_add_scaled(vec_scale(first, RIM_SINES[(i + RIM_CORNERS / 4) % RIM_CORNERS]), quarter, RIM_SINES[i]);
    points[i].position = frustum_rim_point(f, end, outward);
  }
  return RIM_CORNERS;
}

static int32_t side_line(const mg_frustum *f, mg_vec3 direction, mg_contact_point *points) {
  for (int end = 0; end < 2; end++) points[end].position = frustum_rim_point(f, end, frustum_outward(direction));
  return 2;
}

static int32_t frustum_feature(const mg_frustum *f, mg_vec3 direction, mg_contact_point *points) {
  bool is_cap = f->radii[direction.z > 0] > 0 &&
                fabs(direction.z) > vec_dot(direction, frustum_side_normal(f, frustum_outward(direction)));
  return (is_cap ? cap_corners : side_line)(f, direction, points);
}

static int32_t face_corners(const mg_polytope *solid, const mg_face *face, mg_contact_point *points) {
  for (int32_t i = 0; i < face->count; i++) points[i].position = solid->corners[solid->loops[face->first + i]];
  return face->count;
}

int32_t mg_leading_feature(const mg_convex *convex, mg_vec3 direction, int32_t corner, mg_contact_point *points) {
  const mg_polytope *core = &convex->core;
  if (convex_has_rim(convex)) return frustum_feature(&convex->frustum, direction, points);
  if (convex_has_faces(convex))
    return face_corners(core, polytope_leading_face(core, polytope_support(core, direction, corner), direction),
                        points);
  for (int32_t i = 0; i < core->corner_count; i++) points[i].position = core->corners[i];
  return core->corner_count;
}

// ---- Faces

// Keeps the part of a feature that is below zero, given the heights of its points as their separations.
static int32_t cut(mg_contact_point *points, int32_t count) {
  mg_contact_point was[MG_MAX_FEATURE_POINTS];
  int32_t kept = 0;
  for (int32_t i = 0; i < count; i++) was[i] = points[i];
  for (int32_t i = 0, last = count - 1; i < count; last = i++) {
    double from = was[last].separation, to = was[i].separation;
    bool is_side = count > 2 || i == 1; // a segment has only one
    if (is_side && (from > 0) != (to > 0) && kept < MG_MAX_FEATURE_POINTS)
      points[kept++].position = vec_lerp(was[last].position, was[i].position, from / (from - to));
    if (to <= 0 && kept < MG_MAX_FEATURE_POINTS) points[kept++].position = was[i].position;
  }
  return kept;
}

// Keeps the part of a feature that is behind a plane, and returns its count of points.
static inline int32_t clip(mg_contact_point *points, int32_t count, mg_vec3 normal, double offset) {
  int32_t outside = 0;
  for (int32_t i = 0; i < count; i++) {
    points[i].separation = vec_dot(normal, points[i].position) - offset;
    outside += points[i].separation > 0;
  }
  return outside == 0 || outside == count ? count - outside : cut(points, count);
}

// A face of a polytope, or a cap, in its own shape's frame.
typedef struct reference {
  const mg_convex *owner;
  const mg_face *face; // null for a cap
  mg_vec3 normal;      // zero if there is none
  mg_vec3 direction;   // along which separations are measured
} reference;

static reference reference_towards(const mg_convex *convex, mg_vec3 direction, int32_t corner) {
  if (convex_has_faces(convex)) {
    const mg_face *face = polytope_leading_face(&convex->core, corner, direction);
    return (reference){convex, face, face->normal, direction};
  }
  bool has_cap = convex_has_rim(convex) && convex->frustum.radii[direction.z > 0] > 0;
  return (reference){convex, NULL, vec(0, 0, has_cap ? (direction.z > 0 ? 1 : -1) : 0), direction};
}

// Finds the points of the other shape that are over the reference, in the reference's frame, with their separations.
static int32_t clip_to(reference r, const mg_convex *other, const mg_frame *frame, int32_t corner,
                       mg_tolerance tolerance, mg_contact_point *points) {
  mg_contact_point rim[MG_MAX_HULL_CORNERS];
  int32_t sides = r.face ? face_corners(&r.owner->core, r.face, rim) : cap_corners(&r.owner->frustum, r.direction, rim);
  int32_t count = mg_leading_feature(other, mat_unapply(&frame->axes, vec_neg(r.normal)), corner, points);
  for (int32_t i = 0; i < count; i++)
    points[i].position = vec_add_scaled(frame_apply(frame, points[i].position), r.normal, -other->radius);
  // A little wide, so that equal faces keep their corners.
  double wide = other->radius > 0 ? 0 : axis_preference(tolerance);
  for (int32_t i = 0, last = sides - 1; i < sides && count > 0; last = i++) {
    mg_vec3 outward = vec_cross(vec_sub(rim[i].position, rim[last].position), r.direction);
    count = clip(points, count, outward, vec_dot(outward, rim[i].position) + wide * vec_length(outward));
  }
  double surface = r.face ? r.face->offset : fabs(r.owner->frustum.heights[r.normal.z > 0]);
  double slant = 1 / vec_dot(r.normal, r.direction);
  for (mg_contact_point *p = points; p < points + count; p++)
    p->separation = (vec_dot(r.normal, p->position) - surface) * slant;

  return count;
}

static int32_t points_over_b(const mg_convex_pair *pair, reference r, int32_t corner, mg_tolerance tolerance,
                             mg_contact_point *points) {
  mg_frame inverse = frame_inverse(&pair->frame);
  int32_t count = clip_to(r, pair->a, &inverse, corner, tolerance, points);
  for (mg_contact_point *p = points; p < points + count; p++)
    p->position = frame_apply(&pair->frame, vec_add_scaled(p->position, r.direction, -p->separation));
  return count;
}

static double least_separation(const mg_contact_point *points, int32_t count) {
  double least = HUGE_VAL;
  for (int32_t i = 0; i < count; i++) least = real_min(least, points[i].separation);
  return least;
}

void mg_patch_on_face(const mg_convex_pair *pair, const mg_face *face, mg_tolerance tolerance,
                      mg_contact_patch *patch) {
  mg_contact_point points[MG_MAX_FEATURE_POINTS];
  int32_t count =
      clip_to((reference){pair->a, face, face->normal, face->normal}, pair->b, &pair->frame, 0, tolerance, points);
  patch_apart(patch, face->normal, least_separation(points, count));
  mg_patch_choose(patch, points, count, tolerance.margin, convex_has_rim(pair->a) || convex_has_rim(pair->b));
}

// ---- Edges

// The edge of a core at a leading corner that is most nearly level across a direction. It may be a point.
static mg_segment leading_edge(const mg_convex *convex, mg_vec3 direction, int32_t corner) {
  const mg_polytope *core = &convex->core;
  if (!convex_has_faces(convex)) {
    mg_contact_point ends[2];
    if (!convex_has_rim(convex)) return (mg_segment){core->corners[0], core->corners[core->corner_count - 1]};
    side_line(&convex->frustum, direction, ends);
    return (mg_segment){ends[0].position, ends[1].position};
  }
  mg_segment best = {core->corners[corner], core->corners[corner]};
  double least = 1 - PARALLEL_COSINE * PARALLEL_COSINE; // the square of its slope's sine
  MG_EACH_SPOKE(spoke, core, corner) {
    mg_vec3 along = vec_sub(core->corners[spoke->corner], best.from);
    double drop = vec_dot(along, direction), squared = vec_length_squared(along);
    if (drop * drop < least * squared) least = drop * drop / squared, best.to = core->corners[spoke->corner];
  }
  return best;
}

static int32_t points_along_edges(const mg_convex_pair *pair, const mg_proximity *near, mg_contact_point *points) {
  const int32_t *corners = near->simplex.vertices[0].corners;
  mg_vec3 normal = near->normal;
  mg_segment of_a = leading_edge(pair->a, normal, corners[0]);
  mg_segment of_b = leading_edge(pair->b, mat_unapply(&pair->frame.axes, vec_neg(normal)), corners[1]);
  points[0].position = frame_apply(&pair->frame, of_b.from), points[1].position = frame_apply(&pair->frame, of_b.to);
  mg_vec3 along = vec_sub(of_a.to, of_a.from), along_b = vec_sub(points[1].position, points[0].position);
  double squared = vec_length_squared(along), shared = vec_dot(along, along_b);
  if (shared * shared <= PARALLEL_COSINE * PARALLEL_COSINE * squared * vec_length_squared(along_b)) return 0;
  int32_t count = clip(points, 2, along, vec_dot(along, of_a.to)), kept = 0;
  count = clip(points, count, vec_neg(along), -vec_dot(along, of_a.from));
  for (int32_t i = 0; i < count; i++) {
    mg_vec3 from_a = vec_sub(points[i].position, of_a.from);
    mg_vec3 bridge = vec_add_scaled(from_a, along, -vec_dot(from_a, along) / squared);
    double gap = vec_dot(bridge, normal);
    if (vec_length(vec_add_scaled(bridge, normal, -gap)) > ASIDE_SHARE * pair_scale(pair)) continue;
    points[kept++] = (mg_contact_point){vec_add_scaled(points[i].position, normal, -pair->b->radius),
                                        gap - pair->a->radius - pair->b->radius};
  }
  return kept;
}

// ---- Either

// A ball touches at one point.
static int32_t find_points(const mg_convex_pair *pair, const mg_proximity *near, mg_tolerance tolerance,
                           mg_contact_point *points, mg_vec3 *normal) {
  if (pair->a->core.corner_count == 1 || pair->b->core.corner_count == 1) return 0;
  const int32_t *corners = near->simplex.vertices[0].corners;
  mg_vec3 from_b = mat_unapply(&pair->frame.axes, vec_neg(near->normal));
  reference of_a = reference_towards(pair->a, near->normal, corners[0]);
  reference of_b = reference_towards(pair->b, from_b, corners[1]);
  double cosine_a = vec_dot(of_a.normal, near->normal), cosine_b = vec_dot(of_b.normal, from_b);
  // A's face is preferred by a little, so that rounding does not switch between them from tick to tick.
  bool is_on_a = cosine_a >= cosine_b * SAME_COSINE;
  int32_t count = 0;
  if (real_max(cosine_a, cosine_b) > FACING_COSINE)
    count = is_on_a ? clip_to(of_a, pair->b, &pair->frame, corners[1], tolerance, points)
                    : points_over_b(pair, of_b, corners[0], tolerance, points);
  if (count == 0) return points_along_edges(pair, near, points);
  if (is_on_a && cosine_a > SAME_COSINE && of_a.face) *normal = of_a.normal;
  return count;
}

void mg_patch_of_proximity(const mg_convex_pair *pair, const mg_proximity *near, mg_tolerance tolerance,
                           mg_contact_patch *patch) {
  mg_contact_point points[MG_MAX_FEATURE_POINTS + 1];
  patch_apart(patch, near->normal, near->separation);
  int32_t count = find_points(pair, near, tolerance, points, &patch->normal);
  double slack = 0.05 * fabs(near->separation) + 1e-4 * pair_scale(pair);
  if (least_separation(points, count) > near->separation + slack)
    points[count++] = (mg_contact_point){vec_add_scaled(proximity_point(pair, near), near->normal, near->separation),
                                         near->separation};
  mg_patch_choose(patch, points, count, tolerance.margin, convex_has_rim(pair->a) || convex_has_rim(pair->b));
}
