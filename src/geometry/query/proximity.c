// Gilbert, Johnson and Keerthi, "A Fast Procedure for Computing the Distance Between Complex Objects" (1988), started
// from the last tick's simplex as in Cameron, "Enhancing GJK" (1997).
//
// The same search finds the depth of an overlap. B is lifted just clear along the best direction so far, and the
// direction of the gap that opens is never a worse one. A few rounds end at a face of the shapes' difference, which for
// a shallow overlap is the nearest. A deep one first tries all their faces.
#include "geometry/query/proximity.h"

enum { MOST_STEPS = 40, MOST_LIFTS = 12 };
// As shares of the pair's scale: how near the answer must be, for flat shapes and for those with rims; the gap that is
// too narrow to have a direction; how far clear B is lifted; and the depth from which an overlap is deep.
#define FLAT_TOLERANCE 1e-9
#define RIM_TOLERANCE 1e-6
#define TOUCHING 1e-7
#define CLEARANCE 1e-3
#define DEEP 0.25

static double tolerance_of(const mg_convex_pair *pair) {
  return pair_scale(pair) * (convex_has_rim(pair->a) || convex_has_rim(pair->b) ? RIM_TOLERANCE : FLAT_TOLERANCE);
}

// The least span along a direction. The search starts at the corners of `from`.
static mg_simplex_vertex support(const mg_convex_pair *pair, mg_vec3 direction, const mg_simplex_vertex *from) {
  mg_simplex_vertex found = {.corners = {from->corners[0], from->corners[1]}, .weight = 1};
  found.on_a = convex_support(pair->a, direction, &found.corners[0]);
  found.span = vec_sub(pair_lowest_of_b(pair, direction, &found.corners[1]), found.on_a);
  return found;
}

static const mg_simplex_vertex ANYWHERE = {0};

static double radii_of(const mg_convex_pair *pair) { return pair->a->radius + pair->b->radius; }

double mg_separation_along(const mg_convex_pair *pair, mg_vec3 direction) {
  return vec_dot(direction, support(pair, direction, &ANYWHERE).span) - radii_of(pair);
}

// Finds the gap between the cores with B moved by `lift`. Returns false if they touch.
static bool find_gap(const mg_convex_pair *pair, mg_vec3 lift, mg_proximity *near) {
  double tolerance = tolerance_of(pair), last = HUGE_VAL;
  mg_simplex *simplex = &near->simplex;
  for (int step = 0;; step++) {
    mg_vec3 nearest = mg_simplex_reduce(simplex, lift);
    double distance = vec_length(nearest);
    if (!(distance > TOUCHING * pair_scale(pair))) return false;
    near->normal = vec_scale(nearest, 1 / distance);
    mg_simplex_vertex next = support(pair, near->normal, &simplex->vertices[simplex->count - 1]);
    double gap = vec_dot(near->normal, next.span);
    near->separation = gap - radii_of(pair);
    if (distance - gap - vec_dot(near->normal, lift) <= tolerance || distance >= last || step == MOST_STEPS)
      return true;
    simplex->vertices[simplex->count++] = next;
    last = distance;
  }
}

// `near` has a direction, the separation along it, and any simplex.
static void descend(const mg_convex_pair *pair, mg_proximity *near) {
  for (int round = 0; round < MOST_LIFTS; round++) {
    mg_vec3 normal = near->normal;
    double separation = near->separation,
           lift = real_max(CLEARANCE * pair_scale(pair) - separation - radii_of(pair), 0);
    // On a curve, the search may end a little worse than it began.
    if (!find_gap(pair, vec_scale(normal, lift), near) || near->separation < separation)
      near->normal = normal, near->separation = separation;
    if (near->simplex.count == 4) near->simplex.count = 1, near->simplex.vertices[0].weight = 1;
    if (lift == 0 || near->separation - separation <= tolerance_of(pair)) return;
  }
}

static void start_along(const mg_convex_pair *pair, mg_vec3 direction, mg_proximity *near) {
  near->simplex.vertices[0] = support(pair, direction, &ANYWHERE);
  near->simplex.count = 1;
  near->normal = direction;
  near->separation = vec_dot(direction, near->simplex.vertices[0].span) - radii_of(pair);
}

void mg_refine_proximity(const mg_convex_pair *pair, mg_vec3 direction, mg_proximity *near) {
  start_along(pair, direction, near);
  descend(pair, near);
}

// Whether a point is straight over a face, on either side.
static bool is_over_face(const mg_polytope *solid, const mg_face *face, mg_vec3 point) {
  const uint8_t *loop = solid->loops + face->first;
  for (int32_t i = 0, last = face->count - 1; i < face->count; last = i++) {
    mg_vec3 from = solid->corners[loop[last]], along = vec_sub(solid->corners[loop[i]], from);
    if (vec_dot(vec_cross(along, face->normal), vec_sub(point, from)) > 0) return false;
  }
  return true;
}

// B's lowest point can lie behind a face because B reaches round its edge. B is in the face for certain only if the
// line from that point to its centre passes through it.
static bool is_reached_through_face(const mg_convex_pair *pair, const mg_face *face, mg_vec3 lowest, double depth) {
  mg_vec3 to_center = vec_sub(pair->frame.origin, lowest);
  double rise = vec_dot(to_center, face->normal);
  return rise >= depth && is_over_face(&pair->a->core, face, vec_add_scaled(lowest, to_center, depth / rise));
}

bool mg_find_proximity_to_face(const mg_convex_pair *pair, const mg_face *face, mg_proximity *near) {
  const mg_polytope *solid = &pair->a->core;
  int32_t corner = 0;
  mg_vec3 lowest = pair_lowest_of_b(pair, face->normal, &corner);
  double height = vec_dot(face->normal, lowest) - face->offset;
  if (!is_over_face(solid, face, lowest) || (height < 0 && !is_reached_through_face(pair, face, lowest, -height)))
    return false;
  mg_vec3 span = vec_scale(face->normal, height);
  near->simplex.vertices[0] = (mg_simplex_vertex){vec_sub(lowest, span), span, {solid->loops[face->first], corner}, 1};
  near->simplex.count = 1;
  near->normal = face->normal;
  near->separation = height - pair->b->radius;
  return true;
}

// ---- From nothing

typedef struct axis {
  mg_vec3 direction;
  double separation;
} axis;

static void try_axis(const mg_convex_pair *pair, mg_vec3 direction, axis *best) {
  double separation = mg_separation_along(pair, direction);
  if (separation > best->separation) *best = (axis){direction, separation};
}

// `axes` leads from the shape's frame to A's, and is negated for B.
static void try_faces(const mg_convex_pair *pair, const mg_convex *shape, mg_mat3 axes, mg_vec3 to_b, axis *best) {
  for (int32_t i = 0; i < shape->core.face_count; i++)
    try_axis(pair, mat_apply(&axes, shape->core.faces[i].normal), best);
  if (!convex_has_rim(shape)) return;
  mg_vec3 side = frustum_side_normal(&shape->frustum, frustum_outward(mat_unapply(&axes, to_b)));
  try_axis(pair, mat_apply(&axes, side), best);
  try_axis(pair, axes.z, best);
  try_axis(pair, vec_neg(axes.z), best);
}

static mg_vec3 between_centers(const mg_convex_pair *pair) { return vec_sub(pair->frame.origin, pair->a->center); }

static void search_afresh(const mg_convex_pair *pair, mg_vec3 guess, mg_proximity *near) {
  start_along(pair, guess, near);
  axis best = {guess, near->separation};
  // A search can stall on shapes that only touch, at a direction along which they overlap.
  if (find_gap(pair, VEC_ZERO, near) && near->separation + radii_of(pair) > 0) return;
  try_axis(pair, near->normal, &best);
  mg_vec3 last = best.direction;
  best.separation = -HUGE_VAL;
  try_faces(pair, pair->a, mat_identity(), last, &best);
  try_faces(pair, pair->b, mat_scale(pair->frame.axes, -1), last, &best);
  mg_refine_proximity(pair, last, near);
  if (best.separation == -HUGE_VAL) return;
  mg_proximity from_face;
  mg_refine_proximity(pair, best.direction, &from_face);
  if (from_face.separation >= near->separation) *near = from_face;
}

// Between an edge and another edge or a rim, the way out is along none of their faces, and a descent can end at a far
// deeper one. If so, a slightly shrunken B is clear of A, and the direction of that gap leads to the shallow way.
void mg_seek_shallower_overlap(const mg_convex_pair *pair, mg_proximity *near) {
  static const double SHARES[] = {1.0 / 16, 0.5}; // of the depth, by which B shrinks at least
  for (int i = 0; i < 2 && radii_of(pair) == 0 && near->separation < -RIM_TOLERANCE * pair_scale(pair); i++) {
    mg_convex_pair shrunken = *pair;
    double shrinkage = real_min(SHARES[i] * -near->separation / pair->b->inner_radius, 0.5);
    shrunken.frame.axes = mat_scale(pair->frame.axes, 1 - shrinkage);
    mg_proximity other;
    start_along(&shrunken, near->normal, &other);
    if (!find_gap(&shrunken, VEC_ZERO, &other)) continue;
    mg_refine_proximity(pair, other.normal, &other);
    if (other.separation > near->separation + tolerance_of(pair)) *near = other;
  }
}

// ---- From the cache

static bool recall(const mg_convex_pair *pair, mg_simplex_cache cache, mg_simplex *simplex) {
  for (simplex->count = 0; simplex->count < 3; cache.corners[0] >>= 8, cache.corners[1] >>= 8) {
    int32_t of_a = (int32_t)(cache.corners[0] & 255) - 1, of_b = (int32_t)(cache.corners[1] & 255) - 1;
    if (of_a < 0 || of_b < 0 || of_a >= pair->a->core.corner_count || of_b >= pair->b->core.corner_count) break;
    mg_vec3 on_a = pair->a->core.corners[of_a], on_b = frame_apply(&pair->frame, pair->b->core.corners[of_b]);
    simplex->vertices[simplex->count++] = (mg_simplex_vertex){on_a, vec_sub(on_b, on_a), {of_a, of_b}, 0};
  }
  return simplex->count > 0;
}

static mg_simplex_cache cache_of(const mg_simplex *simplex) {
  mg_simplex_cache cache = {0};
  for (int32_t i = 0; i < simplex->count; i++)
    for (int side = 0; side < 2; side++)
      cache.corners[side] |= (uint32_t)(simplex->vertices[i].corners[side] + 1) << 8 * i;
  return cache;
}

static bool is_deep(const mg_convex_pair *pair, const mg_proximity *near) {
  return !(near->separation + radii_of(pair) > -DEEP * pair_scale(pair));
}

// Returns false if the simplex that `near` has is no longer of use.
static bool resume(const mg_convex_pair *pair, double limit, mg_proximity *near) {
  mg_simplex *simplex = &near->simplex;
  mg_vec3 nearest = mg_simplex_reduce(simplex, VEC_ZERO), inward = vec_sub(between_centers(pair), nearest);
  double distance = vec_length(nearest), tolerance = tolerance_of(pair);
  if (!(distance > tolerance)) return false;
  // In an overlap, the way to the simplex leads out of the shapes' difference, and the normal leads in.
  double sign = vec_dot(nearest, inward) < -tolerance * distance ? -1 : 1;
  near->normal = vec_scale(nearest, sign / distance);
  double gap = vec_dot(near->normal, support(pair, near->normal, simplex->vertices).span);
  near->separation = gap - radii_of(pair);
  if (near->separation > limit) return true;
  if (sign * distance - gap > tolerance) descend(pair, near);
  return !is_deep(pair, near);
}

static void search_among_corners(const mg_convex_pair *pair, double limit, mg_simplex_cache *cache,
                                 mg_proximity *near) {
  if (!cache || !recall(pair, *cache, &near->simplex) || !resume(pair, limit, near))
    search_afresh(pair, vec_unit_or(between_centers(pair), vec(0, 0, 1)), near);
  if (cache) *cache = cache_of(&near->simplex);
}

// ---- Cylinders and cones. A search on a curve ends only near the answer, so the usual contacts are found otherwise.

// The capsule on the same axis that holds the shape; or the shape itself, if it has no rim.
static const mg_convex *capsule_around(const mg_convex *shape, mg_convex *storage) {
  if (!convex_has_rim(shape)) return shape;
  mg_convex_of_capsule(storage, shape->frustum.heights[0], shape->frustum.heights[1], shape->frustum.radii[0]);
  storage->inner_radius = shape->inner_radius;
  return storage;
}

// Whether what was found for the capsules holds for the shapes: they meet on their sides, and an overlap is not left
// sooner by way of a cap.
static bool meets_on_sides(const mg_convex_pair *pair, const mg_proximity *near) {
  mg_vec3 axes[2] = {{0, 0, 1}, pair->frame.axes.z};
  for (int side = 0; side < 2; side++) {
    const mg_convex *shape = side == 0 ? pair->a : pair->b;
    if (convex_is_met_on_rim(shape, vec_dot(near->normal, axes[side]))) return false;
    for (int end = -1; end <= 1 && convex_has_rim(shape) && near->separation < 0; end += 2)
      if (mg_separation_along(pair, vec_scale(axes[side], end)) > near->separation) return false;
  }
  return true;
}

static void search_with_rims(const mg_convex_pair *pair, double limit, mg_simplex_cache *cache, mg_proximity *near) {
  mg_convex storage[2];
  mg_convex_pair capsules = {capsule_around(pair->a, &storage[0]), capsule_around(pair->b, &storage[1]), pair->frame};
  search_among_corners(&capsules, limit, cache, near);
  mg_vec3 guess = near->normal;
  double shallow = -DEEP * pair_scale(pair);
  if (near->separation > limit || (near->separation > shallow && meets_on_sides(pair, near))) {
    for (mg_simplex_vertex *v = near->simplex.vertices; v < near->simplex.vertices + near->simplex.count; v++)
      v->on_a = vec_add_scaled(v->on_a, guess, capsules.a->radius - pair->a->radius);
    return;
  }
  if (convex_has_faces(pair->a)) {
    const mg_face *face = polytope_leading_face(&pair->a->core, near->simplex.vertices[0].corners[0], guess);
    bool faces_guess = vec_dot(face->normal, guess) > 0.5;
    if (faces_guess && mg_find_proximity_to_face(pair, face, near) && near->separation > shallow) return;
  }
  search_afresh(pair, guess, near);
}

void mg_find_proximity(const mg_convex_pair *pair, double limit, mg_simplex_cache *cache, mg_proximity *near) {
  (convex_has_rim(pair->a) || convex_has_rim(pair->b) ? search_with_rims : search_among_corners)(pair, limit, cache,
                                                                                                 near);
}
