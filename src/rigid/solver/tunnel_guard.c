// The last defence of obstacles, which are static and kinematic bodies. Contacts cannot stop a body that is crushed by
// more than they can bear, that a joint drags towards a wall, or that spins fast as it meets one. So a collider's
// centre is traced from where it was to where it is going, as each obstacle sees that, and kept short of any surface.
#include "rigid/solver/tunnel_guard.h"

#include "base/trig.h"
#include "rigid/contact/pair.h"
#include "rigid/contact/query.h"
#include "rigid/state/world.h"

// As shares of a collider's inner radius: how near its centre may come to a surface, and how far it may have sunk and
// moved, together, before it is worth tracing.
#define CLEARANCE 0.25
#define SAFE_MOVE 0.5
// As many as meet in a corner.
enum { MAX_SURFACES = 3 };
// To an obstacle that turns, a path is a curve. One that needs more chords than this is left to the contacts.
#define MAX_CHORDS 64.0

// What is left of a collider's way through the tick, and the first surface on it.
typedef struct trace {
  const mg_world *world;
  const mg_collider *collider;
  mg_vec3 at, move;
  double time, time_left; // s
  bool sees_movers;
  double share;                 // of the move that keeps its clearance. The rest is set only if that is not all
  mg_vec3 normal;               // when it is met
  const mg_collider *kinematic; // null for a static surface
  mg_vec3 stop;                 // on the chord that met a kinematic one, which alone is known to be clear
} trace;

// Returns the share of a move along a ray that keeps its clearance from a hit.
static double clear_share(const trace *t, mg_vec3 direction, double distance, double hit_distance, mg_vec3 normal) {
  double descent = -vec_dot(direction, normal);
  if (descent <= 0) return 1;
  return real_clamp((hit_distance - CLEARANCE * t->collider->shape.inner_radius / descent) / distance, 0, 1);
}

// A slanting path needs room beyond its end to keep its clearance, so its ray runs on a little.
static double ray_length(const trace *t, double distance) { return distance + t->collider->shape.inner_radius; }

static bool can_stop(const mg_world *world, const mg_collider *collider, const void *moving) {
  return !collider->sensor && mg_may_pair(world, collider, moving);
}

// Within its fat box, a collider can meet only those with which it has pairs.
static bool is_within_fat_box(const mg_collider *collider, mg_vec3 center) {
  return box_contains(collider->fat, box_around(aabb_around(center, vec_splat(collider->shape.inner_radius))));
}

// ---- Static bodies

static void trace_statics(trace *t) {
  double distance = vec_length(t->move);
  if (distance == 0) return;
  mg_ray_query query = {t->at, vec_scale(t->move, 1 / distance), can_stop, t->collider};
  mg_ray_hit hit = {.distance = ray_length(t, distance)};
  mg_cast_ray(t->world, &query, true, &hit);
  if (!hit.found) return;
  t->share = clear_share(t, query.direction, distance, hit.distance, hit.normal);
  t->normal = hit.normal;
}

// ---- Kinematic bodies. Each time is in seconds since the tick began

static mg_quat turn_by(const mg_body *body, double time) { return mg_quat_from_turn(vec_scale(body->spin, time)); }

// Where a point that moves with a body, and is here at one time, is at another.
static mg_vec3 carried(const mg_body *body, mg_vec3 point, double from, double to) {
  mg_vec3 lever = vec_sub(point, vec_add_scaled(body->center, body->velocity, from));
  return vec_add(vec_add_scaled(body->center, body->velocity, to), quat_rotate(turn_by(body, to - from), lever));
}

// A point of the path, among a body's colliders as they were when the tick began.
static mg_vec3 seen_from(const trace *t, const mg_body *body, double share) {
  return carried(body, vec_add_scaled(t->at, t->move, share), t->time + share * t->time_left, 0);
}

// Enough that none strays from the curve by more than the clearance.
static double chords_needed(const trace *t, const mg_body *body) {
  double angle = vec_length(body->spin) * t->time_left;
  double drift = vec_length(vec_add_scaled(t->move, body->velocity, -t->time_left));
  double lever = vec_length(vec_sub(t->at, vec_add_scaled(body->center, body->velocity, t->time))) + drift;
  double bend = angle * (angle * lever + 2 * drift) / 8;
  return 1 + floor(sqrt(bend / (CLEARANCE * t->collider->shape.inner_radius)));
}

// Takes a stop and a normal as `seen_from` would give them. A tie goes to a static surface, then to the lower slot.
static void keep_if_first(trace *t, const mg_collider *obstacle, double share, mg_vec3 stop, mg_vec3 normal) {
  if (share > t->share || (share == t->share && (!t->kinematic || t->kinematic < obstacle))) return;
  const mg_body *body = &t->world->bodies.items[obstacle->body];
  double time = t->time + share * t->time_left;
  t->share = share, t->kinematic = obstacle;
  t->stop = carried(body, stop, 0, time), t->normal = quat_rotate(turn_by(body, time), normal);
}

static bool trace_kinematic(void *context, const mg_collider *obstacle) {
  trace *t = context;
  const mg_body *body = &t->world->bodies.items[obstacle->body];
  if (body->type != MG_BODY_KINEMATIC || !can_stop(t->world, obstacle, t->collider)) return true;
  if (!t->sees_movers && !(vec_is_zero(body->velocity) && vec_is_zero(body->spin))) return true;
  double chords = chords_needed(t, body);
  if (!(chords <= MAX_CHORDS)) return true;
  mg_vec3 from = seen_from(t, body, 0);
  for (int32_t i = 0; i < (int32_t)chords; i++) {
    mg_vec3 to = seen_from(t, body, (i + 1) / chords), direction = vec_unit(vec_sub(to, from));
    double distance = vec_length(vec_sub(to, from));
    mg_shape_hit hit = {.distance = ray_length(t, distance)};
    bool hits = !vec_is_zero(direction) && mg_shape_raycast(&obstacle->shape, &obstacle->frame, from, direction, &hit);
    double share = hits ? clear_share(t, direction, distance, hit.distance, hit.normal) : 1;
    if (share < 1) {
      keep_if_first(t, obstacle, (i + share) / chords, vec_lerp(from, to, share), hit.normal);
      break;
    }
    from = to;
  }
  return true;
}

static void trace_kinematics(trace *t) {
  mg_vec3 goal = vec_add(t->at, t->move);
  if (is_within_fat_box(t->collider, t->at) && is_within_fat_box(t->collider, goal)) {
    MG_EACH_LINK(link, t->world, t->collider)
      trace_kinematic(t, &t->world->colliders.items[world_partner_at(t->world, link)]);
    return;
  }
  mg_aabb path = {vec_min(t->at, goal), vec_max(t->at, goal)};
  mg_visit_colliders(t->world, aabb_grow(path, t->collider->shape.inner_radius), false, trace_kinematic, t);
}

// ---- Stopping

// A whole tick's turn, in a part of its move, would swing a rod's end through the wall that stopped its centre.
static void take_back_turn(mg_body *body, double share_kept) {
  mg_vec3 local_spin = quat_unrotate(body->rotation, body->spin);
  body->rotation = quat_blend(body->previous_rotation, body->rotation, share_kept);
  if (!body->is_isotropic && !body_angular_locks(body)) body->spin = quat_rotate(body->rotation, local_spin);
}

// A move or a velocity, without the part by which it gains on that of a surface.
static mg_vec3 not_into(mg_vec3 v, mg_vec3 of_surface, mg_vec3 normal) {
  return vec_add_scaled(v, normal, -real_min(vec_dot(vec_sub(v, of_surface), normal), 0));
}

// Goes as far as the surface that was found. What is left of the move slides along that, or the body would hang there
// while gravity added to its speed. One that may slide no more stays on its spot of the surface.
static void meet_surface(trace *t, mg_body *body, bool may_slide) {
  mg_vec3 rest = vec_scale(t->move, 1 - t->share), surface_move = VEC_ZERO, surface_velocity = VEC_ZERO;
  t->at = vec_add_scaled(t->at, t->move, t->share);
  t->time += t->share * t->time_left;
  t->time_left *= 1 - t->share;
  if (t->kinematic) {
    const mg_body *obstacle = &t->world->bodies.items[t->kinematic->body];
    body->center = vec_add(body->center, vec_sub(t->stop, t->at));
    t->at = t->stop;
    surface_move = vec_sub(carried(obstacle, t->at, t->time, t->time + t->time_left), t->at);
    surface_velocity =
        body_velocity_at(obstacle, vec_sub(t->at, vec_add_scaled(obstacle->center, obstacle->velocity, t->time)));
  }
  t->move = may_slide ? not_into(rest, surface_move, t->normal) : surface_move;
  body->center = vec_add(body->center, vec_sub(t->move, rest));
  body->velocity = not_into(body->velocity, surface_velocity, t->normal);
}

// After its last surface, a body that is being carried yields to what stands still, which so wins when it is crushed.
static void guard(const mg_world *world, mg_body *body, const mg_collider *collider, mg_vec3 move) {
  trace t = {world, collider, collider->frame.origin, move, .time_left = world->def.timestep};
  for (int surface = 0; surface <= MAX_SURFACES; surface++) {
    t.share = 1, t.kinematic = NULL, t.sees_movers = surface < MAX_SURFACES;
    trace_statics(&t);
    if (world->has_kinematics) trace_kinematics(&t);
    if (t.share == 1) return;
    bool has_come_far = surface == 0 && t.share * vec_length(move) > collider->shape.inner_radius;
    if (has_come_far && body->collider_count == 1 && !collider->is_offset) take_back_turn(body, t.share);
    meet_surface(&t, body, surface + 1 < MAX_SURFACES);
  }
}

// At most how far a kinematic body with which a collider has a pair moves against it.
static double kinematic_approach(const mg_world *world, const mg_collider *collider, mg_vec3 move) {
  double most = 0, dt = world->def.timestep;
  MG_EACH_LINK(link, world, collider) {
    const mg_body *other = world_body_of(world, world_partner_at(world, link));
    if (other->type != MG_BODY_KINEMATIC) continue;
    double swing = vec_length(other->spin) * dt * vec_length(vec_sub(collider->frame.origin, other->center));
    most = real_max(most, vec_length(vec_add_scaled(move, other->velocity, -dt)) + swing);
  }
  return most;
}

static bool may_reach_obstacle(const mg_world *world, const mg_collider *collider, mg_vec3 goal) {
  if (!is_within_fat_box(collider, goal)) return true;
  MG_EACH_LINK(link, world, collider) {
    if (!body_is_dynamic(world_body_of(world, world_partner_at(world, link)))) return true;
  }
  return false;
}

void mg_body_guard_against_tunnelling(const mg_world *world, mg_body *body) {
  MG_EACH_COLLIDER(collider, world, body) {
    mg_vec3 goal = body->center;
    if (collider->is_offset)
      goal = vec_add(goal, quat_rotate(body->rotation, vec_sub(collider->local_origin, body->local_center)));
    mg_vec3 move = vec_sub(goal, collider->frame.origin);
    double approach = real_max(vec_length(move), body->nears_kinematic ? kinematic_approach(world, collider, move) : 0);
    if (collider->sensor || body->obstacle_overlap + approach < SAFE_MOVE * collider->shape.inner_radius) continue;
    if (body_nears_obstacle(body) || may_reach_obstacle(world, collider, goal)) guard(world, body, collider, move);
  }
}
