#include "character/probe.h"

#include "geometry/query/cast.h"

// m: how far into a surface a path is followed, to find the plane at which they meet.
#define GRAZE 1e-4

static bool is_obstacle(const mg_walker *w, const mg_collider *collider) {
  return !collider->sensor && mg_rigid_may_pair(w->world, collider, w->capsule);
}

// Ties go by this, and not by the order in which a tree gives its colliders.
static bool precedes(const mg_collider *a, const mg_collider *b) {
  return a->body != b->body ? a->body < b->body : a->place < b->place;
}

// ---- Paths

typedef struct probe {
  const mg_walker *walker;
  const mg_shape *shape;
  mg_frame frame;
  mg_vec3 travel;
  double time; // s for which other bodies move meanwhile
  mg_touches *touches;
} probe;

static bool comes_before(const mg_touch *a, const mg_touch *b) {
  return a->end_gap != b->end_gap ? a->end_gap < b->end_gap : precedes(a->collider, b->collider);
}

static void keep(mg_touches *touches, const mg_touch *touch) {
  if (touches->count == MG_MOST_TOUCHES && !comes_before(touch, &touches->items[MG_MOST_TOUCHES - 1])) return;
  if (touches->count < MG_MOST_TOUCHES) touches->count++;
  int32_t place = touches->count - 1;
  for (; place > 0 && comes_before(touch, &touches->items[place - 1]); place--)
    touches->items[place] = touches->items[place - 1];
  touches->items[place] = *touch;
}

static const mg_contact_point *deepest_of(const mg_contact_patch *patch) {
  const mg_contact_point *deepest = patch->points;
  for (int32_t i = 1; i < patch->count; i++)
    if (patch->points[i].separation < deepest->separation) deepest = &patch->points[i];
  return deepest;
}

static bool meet(void *context, const mg_collider *collider) {
  const probe *p = context;
  const mg_walker *w = p->walker;
  if (!is_obstacle(w, collider)) return true;
  const mg_body *body = mg_rigid_body_of(w->world, collider);
  mg_vec3 travel = vec_add_scaled(p->travel, body_velocity_at(body, vec_sub(p->frame.origin, body->center)), -p->time);
  mg_collision_input input = {.a = &collider->shape,
                              .b = p->shape,
                              .frame_a = &collider->frame,
                              .frame_b = &p->frame,
                              .travel = travel,
                              .tolerance = {w->slack, GRAZE}};
  mg_contact contacts[MG_MAX_PATCHES];
  int32_t count = mg_collide(&input, contacts);
  for (const mg_contact *contact = contacts; contact < contacts + count; contact++) {
    const mg_contact_point *deepest = deepest_of(&contact->patch);
    mg_vec3 normal = contact->patch.normal;
    mg_vec3 on_shape = vec_add(vec_add(p->frame.origin, contact->advance), deepest->position);
    double gap = deepest->separation;
    mg_vec3 point = vec_add_scaled(on_shape, normal, -gap - vec_dot(normal, contact->advance));
    keep(p->touches, &(mg_touch){collider, body, point, normal, gap, gap + vec_dot(normal, travel), false});
  }
  return true;
}

static void run(probe *p) {
  mg_aabb near = aabb_grow(mg_shape_bounds(p->shape, &p->frame), p->walker->slack);
  p->touches->count = 0;
  mg_rigid_visit_colliders(p->walker->world, aabb_sweep(near, p->travel), true, meet, p);
}

void mg_probe_ahead(const mg_walker *w, mg_vec3 velocity, mg_touches *touches) {
  run(&(probe){w, &w->capsule->shape, w->capsule->frame, vec_scale(velocity, w->timestep), w->timestep, touches});
}

void mg_probe_ball(const mg_walker *w, mg_vec3 center, mg_vec3 travel, mg_touches *touches) {
  mg_shape ball = shape_sphere(w->radius);
  run(&(probe){w, &ball, {center, mat_identity()}, travel, 0, touches});
}

void mg_probe_capsule(const mg_walker *w, mg_vec3 base, mg_touches *touches) {
  mg_frame frame = {vec_add_scaled(base, w->up, w->capsule->shape.half_height), w->capsule->frame.axes};
  run(&(probe){w, &w->capsule->shape, frame, VEC_ZERO, 0, touches});
}

// ---- Casts

typedef struct cast {
  const mg_walker *walker;
  mg_shape ball;
  mg_frame frame;
  mg_vec3 direction;
  mg_cast_hit nearest;
  const mg_collider *collider; // of that; or null
} cast;

static bool cast_at(void *context, const mg_collider *collider) {
  cast *c = context;
  mg_cast_hit hit = {.distance = c->nearest.distance};
  if (!is_obstacle(c->walker, collider) ||
      !mg_shape_cast(&collider->shape, &collider->frame, &c->ball, &c->frame, c->direction, &hit))
    return true;
  if (!c->collider || hit.distance < c->nearest.distance || precedes(collider, c->collider))
    c->nearest = hit, c->collider = collider;
  return true;
}

bool mg_cast_ball(const mg_walker *w, mg_vec3 center, mg_vec3 direction, double distance, mg_touch *first) {
  cast c = {w, shape_sphere(w->radius), {center, mat_identity()}, direction, {.distance = distance}, NULL};
  mg_aabb bounds = aabb_sweep(aabb_around(center, vec_splat(w->radius)), vec_scale(direction, distance));
  mg_rigid_visit_colliders(w->world, bounds, true, cast_at, &c);
  if (!c.collider) return false;
  double closing = -vec_dot(direction, c.nearest.normal), gap = c.nearest.distance * closing;
  *first = (mg_touch){c.collider,
                      mg_rigid_body_of(w->world, c.collider),
                      c.nearest.point,
                      c.nearest.normal,
                      gap,
                      gap - distance * closing,
                      c.nearest.is_on_face};
  return true;
}

bool mg_has_headroom(const mg_walker *w, double height) {
  mg_vec3 head = vec_add_scaled(w->capsule->frame.origin, w->up, w->capsule->shape.half_height);
  mg_touches touches;
  if (!mg_cast_ball(w, head, w->up, height, touches.items)) return true;
  mg_probe_ball(w, head, vec_scale(w->up, height), &touches);
  MG_EACH_TOUCH(touch, &touches) {
    if (upward(w, touch->normal) < -MG_SHEER && touch->end_gap < -leeway_at(w, touch->normal)) return false;
  }
  return true;
}

// ---- Rays

typedef struct ray {
  const mg_walker *walker;
  mg_vec3 origin, direction;
  double distance;
} ray;

static bool misses(void *context, const mg_collider *collider) {
  const ray *r = context;
  mg_shape_hit hit = {.distance = r->distance};
  return !is_obstacle(r->walker, collider) ||
         !mg_shape_raycast(&collider->shape, &collider->frame, r->origin, r->direction, &hit);
}

bool mg_ray_is_blocked(const mg_walker *w, mg_vec3 origin, mg_vec3 direction, double distance) {
  mg_aabb bounds = aabb_sweep((mg_aabb){origin, origin}, vec_scale(direction, distance));
  return !mg_rigid_visit_colliders(w->world, bounds, true, misses, &(ray){w, origin, direction, distance});
}

// ---- Sliding

// Takes a candidate in the place of the best, if it is longer and leads into no plane.
static void consider(mg_vec3 candidate, const mg_vec3 *normals, int32_t count, mg_vec3 *best) {
  const double rounding = 1e-9;
  double length = vec_length(candidate);
  for (int32_t i = 0; i < count; i++)
    if (vec_dot(candidate, normals[i]) < -rounding * length) return;
  if (length > vec_length(*best)) *best = candidate;
}

// It is `v` itself, or lies in a plane, along a crease or at the apex. The longest such projection is the nearest.
mg_vec3 mg_slide(mg_vec3 v, const mg_vec3 *normals, int32_t count) {
  mg_vec3 best = VEC_ZERO;
  consider(v, normals, count, &best);
  for (int32_t i = 0; i < count; i++) {
    consider(vec_add_scaled(v, normals[i], -vec_dot(v, normals[i])), normals, count, &best);
    for (int32_t k = 0; k < i; k++) {
      mg_vec3 crease = vec_unit(vec_cross(normals[i], normals[k]));
      consider(vec_scale(crease, vec_dot(v, crease)), normals, count, &best);
    }
  }
  return best;
}
