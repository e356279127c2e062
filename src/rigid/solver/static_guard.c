// The last defence of static geometry. Contacts cannot stop a body that is crushed by more than they can bear, that a
// joint drags towards a wall, or that spins fast as it meets one. So a collider's centre is traced from
// where it was to where it is going, and stopped short of any static surface.
#include "rigid/solver/static_guard.h"

#include "rigid/contact/pair.h"
#include "rigid/contact/query.h"
#include "rigid/state/world.h"

// As shares of a collider's inner radius: how near its centre may come to a surface, and how far it may have sunk and
// moved, together, before it is worth tracing.
#define CLEARANCE 0.25
#define SAFE_MOVE 0.5
// As many as meet in a corner.
enum { MAX_SURFACES = 3 };

static bool can_stop(const mg_world *world, const mg_collider *collider, const void *moving) {
  return !collider->sensor && mg_may_pair(world, collider, moving);
}

// A whole tick's turn, in a part of its move, would swing a rod's end through the wall that stopped its centre.
static void take_back_turn(mg_body *body, double share_kept) {
  mg_vec3 local_spin = quat_unrotate(body->rotation, body->spin);
  body->rotation = quat_blend(body->previous_rotation, body->rotation, share_kept);
  if (!body->is_isotropic && !body_angular_locks(body)) body->spin = quat_rotate(body->rotation, local_spin);
}

// Returns the share of a move that keeps its clearance. If that is not all, `normal` is that of the surface in the way.
static double clear_share(const mg_world *world, const mg_collider *collider, mg_vec3 from, mg_vec3 move,
                          mg_vec3 *normal) {
  double radius = collider->shape.inner_radius, distance = vec_length(move);
  if (distance == 0) return 1;
  // A slanting path needs room beyond its end to keep its clearance, so the ray runs on a little.
  mg_ray_query query = {from, vec_scale(move, 1 / distance), can_stop, collider};
  mg_ray_hit hit = {.distance = distance + radius};
  mg_cast_ray(world, &query, true, &hit);
  double descent = -vec_dot(query.direction, hit.normal);
  if (!hit.found || descent <= 0) return 1;
  *normal = hit.normal;
  return real_clamp((hit.distance - CLEARANCE * radius / descent) / distance, 0, 1);
}

static mg_vec3 not_into(mg_vec3 v, mg_vec3 normal) {
  return vec_add_scaled(v, normal, -real_min(vec_dot(v, normal), 0));
}

// What is left of a move slides along the surface, or the body would hang there while gravity added to its speed.
static void guard(const mg_world *world, mg_body *body, const mg_collider *collider, mg_vec3 move) {
  mg_vec3 at = collider->frame.origin, normal;
  for (int surface = 0; surface < MAX_SURFACES; surface++) {
    double share = clear_share(world, collider, at, move, &normal);
    if (share == 1) return;
    bool has_come_far = surface == 0 && share * vec_length(move) > collider->shape.inner_radius;
    if (has_come_far && body->collider_count == 1 && !collider->is_offset) take_back_turn(body, share);
    mg_vec3 rest = vec_scale(move, 1 - share);
    at = vec_add_scaled(at, move, share);
    move = surface + 1 < MAX_SURFACES ? not_into(rest, normal) : VEC_ZERO;
    body->center = vec_add(body->center, vec_sub(move, rest));
    body->velocity = not_into(body->velocity, normal);
  }
}

// Within its fat box, a collider can meet only those with which it has pairs.
static bool may_reach_static(const mg_world *world, const mg_collider *collider, mg_vec3 goal) {
  if (!box_contains(collider->fat, box_around(aabb_around(goal, vec_splat(collider->shape.inner_radius))))) return true;
  MG_EACH_LINK(link, world, collider) {
    if (world_body_of(world, world_partner_at(world, link))->type == MG_BODY_STATIC) return true;
  }
  return false;
}

void mg_body_keep_out_of_statics(const mg_world *world, mg_body *body) {
  MG_EACH_COLLIDER(collider, world, body) {
    mg_vec3 goal = body->center;
    if (collider->is_offset)
      goal = vec_add(goal, quat_rotate(body->rotation, vec_sub(collider->local_origin, body->local_center)));
    mg_vec3 move = vec_sub(goal, collider->frame.origin);
    if (collider->sensor || body->static_overlap + vec_length(move) < SAFE_MOVE * collider->shape.inner_radius)
      continue;
    if (body->meets_static || may_reach_static(world, collider, goal)) guard(world, body, collider, move);
  }
}
