// A cast advances by the gap over the rate at which that closes, which can never pass the shape: van den Bergen, "Ray
// Casting against General Convex Objects" (2004).
#include "geometry/query/cast.h"

#include "geometry/query/round_triangle.h"
#include "geometry/query/triangle.h"
#include "geometry/shapes/grid.h"

enum { MOST_ADVANCES = 32 };
// As a share of the pair's scale: a gap this narrow is a touch.
#define TOUCH 1e-5
// A path that closes a gap at less than this rate runs along the surface.
#define LEAST_CLOSING 1e-6
// As a share of a round shape's radius: what rounding can put between a point and a plane that it is on.
#define ON_PLANE 1e-9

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
    mg_seek_shallower_overlap(&pair, &near);
    distance = near.separation;
  } else if (!advance(s, &pair, mg_find_proximity, &distance, &near)) {
    return;
  }
  keep(s, (mg_cast_hit){distance, vec_add(center, proximity_point(&pair, &near)), near.normal, MG_NONE, false});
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
  keep(s, (mg_cast_hit){distance, vec_add_scaled(lowest, normal, -vec_dot(normal, lowest)), normal, MG_NONE, false});
}

static void shorten(const search *s, mg_sweep *sweep) { sweep->distance = real_max(s->best.distance, 0); }

static void search_cells(void *context, const mg_grid_box *cells, mg_sweep *sweep) {
  mg_shape box = shape_box(cells->half_extents);
  if (sweep_entry(sweep, aabb_around(cells->center, cells->half_extents)) > sweep->distance) return;
  search_convex(context, &box, cells->center, cells->from);
  shorten(context, sweep);
}

static bool is_over_face(const mg_convex *triangle, const mg_proximity *near) {
  return vec_is_zero(vec_sub(near->normal, triangle->core.faces->normal));
}

static void measure_triangle(void *context, const mg_triangle *triangle, mg_sweep *sweep) {
  search *s = context;
  if (sweep_entry(sweep, triangle_bounds(triangle)) > sweep->distance) return;
  mg_convex a;
  mg_proximity near;
  mg_convex_of_triangle_towards(&a, triangle, s->start.origin);
  mg_convex_pair pair = {&a, &s->b, s->start};
  mg_find_triangle_proximity(&pair, HUGE_VAL, NULL, &near);
  if (!is_over_face(&a, &near)) mg_seek_shallower_overlap(&pair, &near);
  keep(s, (mg_cast_hit){near.separation, proximity_point(&pair, &near), near.normal, triangle->index,
                        is_over_face(&a, &near)});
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

// For a sphere that meets a triangle's plane at a distance.
static bool lands_on_face(search *s, const mg_triangle *triangle, mg_vec3 normal, double distance) {
  mg_vec3 point = vec_add_scaled(vec_add_scaled(s->start.origin, s->direction, distance), normal, -s->b.radius);
  if (!triangle_is_under(triangle, point) || mg_is_sliver_at(triangle, point)) return false;
  keep(s, (mg_cast_hit){distance, point, normal, triangle->index, true});
  return true;
}

static void cast_at_triangle(void *context, const mg_triangle *triangle, mg_sweep *sweep) {
  search *s = context;
  double distance = sweep_entry(sweep, triangle_bounds(triangle)),
         touch = TOUCH * real_min(s->b.inner_radius, MG_SURFACE_RADIUS);
  if (distance > sweep->distance) return;
  if (convex_is_round(&s->b)) {
    mg_frame entry = {vec_add_scaled(s->start.origin, s->direction, distance), s->start.axes};
    mg_round_path rest = round_path_of(&s->b, &entry, vec_scale(s->direction, sweep->distance - distance), touch);
    if (mg_round_path_misses(&rest, triangle)) return;
  }
  mg_vec3 normal = triangle_normal_towards(triangle, s->start.origin);
  double clearance = triangle_clearance(triangle, normal, &s->b, &s->start), closing = closing_along(s, normal);
  if (clearance > -touch && !(closing > LEAST_CLOSING)) return;
  if (clearance > touch) distance = real_max(distance, (clearance - touch / 8) / closing);
  if (distance > sweep->distance) return;
  if (clearance > touch && s->b.core.corner_count == 1 && lands_on_face(s, triangle, normal, clearance / closing)) {
    shorten(s, sweep);
    return;
  }

  mg_convex a;
  mg_proximity near;
  mg_triangle cover;
  mg_convex_of_triangle_towards(&a, triangle, s->start.origin);
  mg_convex_pair pair = {&a, &s->b, {vec_add_scaled(s->start.origin, s->direction, distance), s->start.axes}};
  if (!advance(s, &pair, mg_find_triangle_proximity, &distance, &near)) return;
  mg_cast_hit hit = {distance, proximity_point(&pair, &near), near.normal, triangle->index, is_over_face(&a, &near)};
  // Only a shape that slides along the mesh can come to an inner edge first.
  bool may_slide = closing_along(s, near.normal) < 0.1 || clearance < 0;
  if (may_slide && mg_is_inner_edge(s->a->mesh, (mg_triangle_list){0}, triangle, &pair, &near, &cover) &&
      !meet_face(s, &cover, normal, pair.frame.origin, &hit))
    return;
  keep(s, hit);
  shorten(s, sweep);
}

// ---- A short cast of a round shape lists the few triangles around its whole path. It mostly lands on the face that it
// ends over, and then nothing that is behind the plane of that can come first.

enum { MOST_LISTED = 8 };

typedef struct listing {
  search *search;
  mg_sweep *path;
  mg_triangle items[MOST_LISTED];
  int32_t count;
} listing;

static void cast_or_list(void *context, const mg_triangle *triangle, mg_sweep *around) {
  listing *l = context;
  const search *s = l->search;
  (void)around;
  if (l->count == MOST_LISTED ||
      triangle_is_under(triangle, vec_add_scaled(s->start.origin, s->direction, s->b.radius))) {
    cast_at_triangle(l->search, triangle, l->path);
  } else {
    l->items[l->count++] = *triangle;
  }
}

static bool is_behind_hit(const search *s, const mg_triangle *triangle) {
  bool is_behind = s->has_hit && s->best.is_on_face && s->best.distance > 0;
  for (int i = 0; i < 3 && is_behind; i++)
    is_behind = vec_dot(vec_sub(triangle->corners[i], s->best.point), s->best.normal) < ON_PLANE * s->b.radius;
  return is_behind;
}

static void cast_round_nearby(search *s, mg_sweep *sweep) {
  mg_round_path path = round_path_of(&s->b, &s->start, vec_scale(s->direction, sweep->distance), TOUCH * s->b.radius);
  mg_sweep around = mg_round_path_sweep(&path);
  listing l;
  l.search = s, l.path = sweep, l.count = 0;
  mg_mesh_visit(s->a->mesh, &around, cast_or_list, &l);
  for (int32_t i = 0; i < l.count; i++)
    if (!is_behind_hit(s, &l.items[i])) cast_at_triangle(s, &l.items[i], sweep);
}

// ---- Any search

static void search_mesh(search *s, mg_sweep *sweep) {
  if (!sweep->grows && sweep->distance < s->b.radius) {
    cast_round_nearby(s, sweep);
  } else {
    mg_mesh_visit(s->a->mesh, sweep, sweep->grows ? measure_triangle : cast_at_triangle, s);
  }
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
    if (a->type != MG_SHAPE_GRID) search_mesh(&s, &sweep);
  }
  if (!s.has_hit) return false;
  *hit = (mg_cast_hit){s.best.distance, frame_apply(frame_a, s.best.point), mat_apply(&frame_a->axes, s.best.normal),
                       s.best.triangle, s.best.is_on_face};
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
