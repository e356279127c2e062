// A cast advances by the gap over the rate at which that closes, which can never pass the shape: van den Bergen, "Ray
// Casting against General Convex Objects" (2004).
#include "geometry/query/cast.h"

#include "geometry/query/triangle.h"
#include "geometry/shapes/grid.h"

enum { MOST_ADVANCES = 32 };
// As a share of the pair's scale: a gap this narrow is a touch.
#define TOUCH 1e-5
// A path that closes a gap at less than this rate runs along the surface.
#define LEAST_CLOSING 1e-6

// In A's frame. It is a cast unless the direction is zero.
typedef struct search {
  const mg_shape *a;
  mg_convex b;
  mg_frame start;
  mg_vec3 direction;
  mg_cast_hit best;
  bool has_hit;
} search;

static void keep(search *s, mg_cast_hit hit) {
  if (!(hit.distance <= s->best.distance)) return;
  s->best = hit;
  s->has_hit = true;
}

static double closing_along(const search *s, mg_vec3 normal) { return -vec_dot(s->direction, normal); }

typedef void proximity_finder(const mg_convex_pair *pair, double limit, mg_simplex_cache *cache, mg_proximity *near);

// Moves the pair's B, which is `*distance` along its path, until it touches. Returns false if it does not in time.
static bool advance(const search *s, mg_convex_pair *pair, proximity_finder *find, double *distance,
                    mg_proximity *near) {
  mg_simplex_cache cache = {0};
  double touch = TOUCH * pair_scale(pair);
  for (int i = 0; *distance <= s->best.distance; i++) {
    find(pair, HUGE_VAL, &cache, near);
    double closing = closing_along(s, near->normal);
    if (!(closing > LEAST_CLOSING)) return false;
    if (near->separation < touch || i == MOST_ADVANCES) {
      *distance += real_clamp(near->separation / closing, 0, 100 * touch);
      return true;
    }
    // It stops a little short, where the normal is still that of its approach.
    double step = (near->separation - touch / 2) / closing;
    *distance += step;
    pair->frame.origin = vec_add_scaled(pair->frame.origin, s->direction, step);
  }
  return false;
}

// A convex part of A, which is centred on `center` and is looked for from a distance on.
static void search_convex(search *s, const mg_shape *part, mg_vec3 center, double distance) {
  mg_convex a;
  mg_proximity near;
  mg_convex_of_shape(&a, part);
  mg_convex_pair pair = {
      &a, &s->b, {vec_add_scaled(vec_sub(s->start.origin, center), s->direction, distance), s->start.axes}};
  if (vec_is_zero(s->direction)) {
    mg_find_proximity(&pair, HUGE_VAL, NULL, &near);
    distance = near.separation;
  } else if (!advance(s, &pair, mg_find_proximity, &distance, &near)) {
    return;
  }
  keep(s, (mg_cast_hit){distance, vec_add(center, proximity_point(&pair, &near)), near.normal, MG_NONE});
}

static void search_plane(search *s) {
  mg_vec3 normal = s->a->normal;
  mg_vec3 lowest = pair_lowest_of_b(&(mg_convex_pair){NULL, &s->b, s->start}, normal, &(int32_t){0});
  double distance = vec_dot(normal, lowest) - s->b.radius;
  if (!vec_is_zero(s->direction)) {
    if (!(closing_along(s, normal) > LEAST_CLOSING)) return;
    distance = real_max(distance, 0) / closing_along(s, normal);
    lowest = vec_add_scaled(lowest, s->direction, distance);
  }
  keep(s, (mg_cast_hit){distance, vec_add_scaled(lowest, normal, -vec_dot(normal, lowest)), normal, MG_NONE});
}

static void shorten(const search *s, mg_sweep *sweep) { sweep->distance = real_max(s->best.distance, 0); }

static void search_cells(void *context, const mg_grid_box *cells, mg_sweep *sweep) {
  mg_shape box = shape_box(cells->half_extents);
  if (sweep_entry(sweep, aabb_around(cells->center, cells->half_extents)) > sweep->distance) return;
  search_convex(context, &box, cells->center, cells->from);
  shorten(context, sweep);
}

static void measure_triangle(void *context, const mg_triangle *triangle, mg_sweep *sweep) {
  search *s = context;
  if (sweep_entry(sweep, triangle_bounds(triangle)) > sweep->distance) return;
  mg_convex a;
  mg_proximity near;
  mg_convex_of_triangle_towards(&a, triangle, s->start.origin);
  mg_convex_pair pair = {&a, &s->b, s->start};
  mg_find_triangle_proximity(&pair, HUGE_VAL, NULL, &near);
  keep(s, (mg_cast_hit){near.separation, proximity_point(&pair, &near), near.normal, triangle->index});
  shorten(s, sweep);
}

// At an inner edge, what B meets is one of the faces there, if it closes on either.
static bool meet_face(const search *s, const mg_triangle *cover, mg_vec3 own_normal, mg_vec3 center, mg_cast_hit *hit) {
  const double least_cosine = 0.7;
  mg_vec3 normal = triangle_normal_towards(cover, center);
  if (closing_along(s, normal) > LEAST_CLOSING) {
    hit->normal = normal, hit->triangle = cover->index;
    return true;
  }
  bool faces_b = vec_dot(own_normal, hit->normal) > least_cosine;
  hit->normal = own_normal;
  return faces_b && closing_along(s, own_normal) > LEAST_CLOSING;
}

static void cast_at_triangle(void *context, const mg_triangle *triangle, mg_sweep *sweep) {
  search *s = context;
  double distance = sweep_entry(sweep, triangle_bounds(triangle)),
         touch = TOUCH * real_min(s->b.inner_radius, MG_SURFACE_RADIUS);
  if (distance > sweep->distance) return;
  mg_vec3 normal = triangle_normal_towards(triangle, s->start.origin);
  double clearance = triangle_clearance(triangle, normal, &s->b, &s->start), closing = closing_along(s, normal);
  if (clearance > -touch && !(closing > LEAST_CLOSING)) return;
  if (clearance > touch) distance = real_max(distance, (clearance - touch / 8) / closing);
  if (distance > sweep->distance) return;

  mg_convex a;
  mg_proximity near;
  mg_triangle cover;
  mg_convex_of_triangle_towards(&a, triangle, s->start.origin);
  mg_convex_pair pair = {&a, &s->b, {vec_add_scaled(s->start.origin, s->direction, distance), s->start.axes}};
  if (!advance(s, &pair, mg_find_triangle_proximity, &distance, &near)) return;
  mg_cast_hit hit = {distance, proximity_point(&pair, &near), near.normal, triangle->index};
  // Only a shape that slides along the mesh can come to an inner edge first.
  bool may_slide = closing_along(s, near.normal) < 0.1 || clearance < 0;
  if (may_slide && mg_is_inner_edge(s->a->mesh, triangle, &pair, &near, &cover) &&
      !meet_face(s, &cover, normal, pair.frame.origin, &hit))
    return;
  keep(s, hit);
  shorten(s, sweep);
}

static bool run(const mg_shape *a, const mg_frame *frame_a, const mg_shape *b, const mg_frame *frame_b,
                mg_vec3 direction, mg_cast_hit *hit) {
  search s;
  s.a = a, s.start = frame_between(frame_a, frame_b), s.direction = mat_unapply(&frame_a->axes, direction);
  s.best = *hit, s.has_hit = false;
  mg_convex_of_shape(&s.b, b);
  if (a->type == MG_SHAPE_PLANE) {
    search_plane(&s);
  } else if (shape_traits(a)->is_convex) {
    search_convex(&s, a, VEC_ZERO, 0);
  } else {
    mg_aabb start = aabb_grow(mg_shape_bounds(b, &s.start), TOUCH * s.b.inner_radius);
    mg_sweep sweep = sweep_of(start, s.direction, real_max(hit->distance, 0));
    if (a->type == MG_SHAPE_GRID) mg_grid_visit(a->grid, &sweep, search_cells, &s);
    if (a->type != MG_SHAPE_GRID) mg_mesh_visit(a->mesh, &sweep, sweep.grows ? measure_triangle : cast_at_triangle, &s);
  }
  if (!s.has_hit) return false;
  *hit = (mg_cast_hit){s.best.distance, frame_apply(frame_a, s.best.point), mat_apply(&frame_a->axes, s.best.normal),
                       s.best.triangle};
  return true;
}

bool mg_shape_cast(const mg_shape *a, const mg_frame *frame_a, const mg_shape *b, const mg_frame *frame_b,
                   mg_vec3 direction, mg_cast_hit *hit) {
  assert(is_about_one(vec_length_squared(direction)));
  return run(a, frame_a, b, frame_b, direction, hit);
}

bool mg_shape_nearest(const mg_shape *a, const mg_frame *frame_a, const mg_shape *b, const mg_frame *frame_b,
                      mg_cast_hit *hit) {
  return run(a, frame_a, b, frame_b, VEC_ZERO, hit);
}
