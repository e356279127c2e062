// A ball sinks a little into the tile that bears it, and so would strike the edge of the next. But while one contact
// keeps it on one side of a plane, it cannot reach a point on that plane or behind it, and a contact with such a point
// is only an artefact. Flat shapes pass seams by their `graze` instead.
#include "rigid/contact/seams.h"

#include "rigid/state/world.h"

// As a share of the radius: what rounding can do to a manifold's floats.
#define TOLERANCE 1e-5
enum { MOST_MANIFOLDS = 16 };

// Both are from B's centre of mass, as B stands when the tick begins.
typedef struct touch {
  mg_vec3 core;    // the centre of the part of B that touches
  mg_vec3 surface; // the point of A
} touch;

static touch touch_at(const mg_manifold *manifold, int32_t index, double radius) {
  mg_vec3 normal = f4_to_vec(manifold->normal), lever = f4_to_vec(manifold->points[index]);
  mg_vec3 advance = f4_to_vec(manifold->a_to_b);
  double gap = (double)manifold->point[index].separation + vec_dot(normal, advance);
  return (touch){vec_add_scaled(lever, normal, radius), vec_add_scaled(vec_add(lever, advance), normal, -gap)};
}

// The shield holds the part of the core that lies between its points.
static bool shields(const mg_manifold *shield, touch shielded, double radius) {
  touch first = touch_at(shield, 0, radius);
  mg_vec3 beyond = vec_sub(shielded.surface, first.surface);
  double tolerance = TOLERANCE * (radius + vec_length(first.core) + vec_length(beyond));
  if (!(vec_dot(beyond, f4_to_vec(shield->normal)) < tolerance)) return false;
  for (int32_t i = 0; i < shield->count; i++) {
    mg_segment held = {first.core, touch_at(shield, i, radius).core};
    mg_segment bridge = mg_closest_points(held, (mg_segment){shielded.core, shielded.core});
    if (vec_length(vec_sub(bridge.to, bridge.from)) < radius / 10) return true;
  }
  return false;
}

// Two manifolds that face the same way are one surface, and both stay. Of others, only the nearer can be the shield.
static void switch_off_shielded(const mg_manifold *shield, mg_pair *pair, mg_manifold *manifold, double radius) {
  if (vec_length(f4_to_vec(f4_sub(shield->normal, manifold->normal))) < TOLERANCE) return;
  for (int32_t i = 0; i < manifold->count; i++) {
    float *separation = &manifold->point[i].separation;
    if (!(shield->point[0].separation < *separation) || !shields(shield, touch_at(manifold, i, radius), radius))
      continue;
    *separation = MG_UNUSED_GAP;
    manifold->normal_force[i] = 0;
    pair->drift = INFINITY;
  }
}

static void ignore_seams(const mg_world *world, const mg_collider *collider) {
  mg_pair *pairs[MOST_MANIFOLDS];
  mg_manifold *manifolds[MOST_MANIFOLDS];
  int32_t count = 0;
  MG_EACH_LINK(link, world, collider) {
    mg_pair *pair = &world->pairs.items[link / 2];
    MG_EACH_MANIFOLD(manifold, world, pair) {
      if (count == MOST_MANIFOLDS || world->bodies.items[manifold->bodies[0]].type != MG_BODY_STATIC) break;
      pairs[count] = pair, manifolds[count++] = manifold;
    }
  }
  for (int32_t i = 0; i < count; i++)
    for (int32_t shield = 0; shield < count; shield++)
      switch_off_shielded(manifolds[shield], pairs[i], manifolds[i], shape_rolling_radius(&collider->shape));
}

void mg_body_ignore_seams(const mg_world *world, const mg_body *body) {
  MG_EACH_COLLIDER(collider, world, body) {
    if (shape_rolling_radius(&collider->shape) > 0) ignore_seams(world, collider);
  }
}
