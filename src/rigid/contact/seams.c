// Contacts with static geometry that are only artefacts of its seams.
//
// A ball sinks a little into the tile that bears it, and so would strike the edge of the next. A fast body's straight
// path goes on through the tile on which it lands, and so would strike the side of the next. But while one contact
// keeps a shape on one side of a plane, it cannot reach a point on that plane or behind it. A flat shape that only
// slides passes seams by its `graze` instead.
#include "rigid/contact/seams.h"

#include "rigid/contact/collision_input.h"

// As a share of the radius: what rounding can do to a manifold's floats.
#define TOLERANCE 1e-5
// About 25 degrees: the most that the normal of an edge leans, under a ball that has sunk by a graze or so.
#define LEANING_COSINE 0.9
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

static bool is_on(const mg_manifold *manifold, int32_t index) {
  return manifold->point[index].separation < MG_UNUSED_GAP;
}

static void switch_off(mg_pair *pair, mg_manifold *manifold, int32_t index) {
  manifold->point[index].separation = MG_UNUSED_GAP;
  manifold->normal_force[index] = 0;
  pair->drift = INFINITY;
}

// ---- Shapes that roll

// The shield holds the part of the core that lies between its points, if it is the nearer there.
static bool shields(const mg_manifold *shield, touch shielded, double separation, double radius) {
  touch first = touch_at(shield, 0, radius);
  mg_vec3 beyond = vec_sub(shielded.surface, first.surface);
  double tolerance = TOLERANCE * (radius + vec_length(first.core) + vec_length(beyond));
  if (!(vec_dot(beyond, f4_to_vec(shield->normal)) < tolerance)) return false;
  for (int32_t i = 0; i < shield->count; i++) {
    mg_vec3 held = vec_sub(touch_at(shield, i, radius).core, first.core), to_core = vec_sub(shielded.core, first.core);
    double share = i == 0 ? 0 : real_clamp(vec_dot(to_core, held) / real_max(vec_length_squared(held), 1e-300), 0, 1);
    double own = (1 - share) * (double)shield->point[0].separation + share * (double)shield->point[i].separation;
    if (own < separation && vec_length(vec_add_scaled(to_core, held, -share)) < radius / 10) return true;
  }
  return false;
}

static void shield_points(const mg_manifold *shield, mg_pair *pair, mg_manifold *manifold, double radius) {
  for (int32_t i = 0; i < manifold->count; i++) {
    if (is_on(manifold, i) &&
        shields(shield, touch_at(manifold, i, radius), (double)manifold->point[i].separation, radius))
      switch_off(pair, manifold, i);
  }
}

// ---- Shapes in flight

// Whether a manifold was found where the shield does not let the shape go, at points that are all behind the shield.
static bool is_beyond(const mg_manifold *shield, const mg_manifold *manifold) {
  mg_vec3 normal = f4_to_vec(shield->normal), own = f4_to_vec(manifold->normal);
  double approach = -vec_dot(normal, f4_to_vec(manifold->a_to_b));
  int32_t nearest = 0;
  for (int32_t i = 1; i < shield->count; i++)
    if (shield->point[i].separation < shield->point[nearest].separation) nearest = i;
  if (!(approach - real_max((double)shield->point[nearest].separation, 0) > MG_TOUCHING_GAP)) return false;
  mg_vec3 on_shield = touch_at(shield, nearest, 0).surface;
  for (int32_t i = 0; i < manifold->count; i++) {
    mg_vec3 onward = vec_sub(touch_at(manifold, i, 0).surface, on_shield);
    // The edge that a shape leaves gives a plane that leans a little, which must not hide the face that comes next.
    double most = vec_dot(normal, own) > LEANING_COSINE ? real_clamp(-vec_dot(own, onward), 0, MG_GRAZE) : MG_GRAZE;
    if (is_on(manifold, i) && vec_dot(normal, onward) > most) return false;
  }
  return true;
}

// ---- Either

// Two manifolds that face the same way are one surface, and both stay. With no radius, only flight is considered.
static void switch_off_shielded(const mg_manifold *shield, mg_pair *pair, mg_manifold *manifold, double radius) {
  if (vec_length(f4_to_vec(f4_sub(shield->normal, manifold->normal))) < TOLERANCE) return;
  if (radius > 0) {
    shield_points(shield, pair, manifold, radius);
  } else if (is_beyond(shield, manifold)) {
    for (int32_t i = 0; i < manifold->count; i++) switch_off(pair, manifold, i);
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
  // Whole manifolds go first, or one that had given up a point to another could then take that other away.
  double radius = shape_rolling_radius(&collider->shape);
  for (int pass = 0; pass < 1 + (radius > 0); pass++)
    for (int32_t i = 0; i < count; i++)
      for (int32_t shield = 0; shield < count; shield++)
        switch_off_shielded(manifolds[shield], pairs[i], manifolds[i], pass * radius);
}

void mg_body_ignore_seams(const mg_world *world, const mg_body *body) {
  // Only a body that moves by more than a graze in a tick is followed along its path.
  bool is_fast = vec_length(body->velocity) * world->def.timestep > MG_GRAZE;
  MG_EACH_COLLIDER(collider, world, body) {
    if (is_fast || shape_rolling_radius(&collider->shape) > 0) ignore_seams(world, collider);
  }
}
