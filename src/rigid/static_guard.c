// The last defence of static geometry. Contacts cannot stop a body that is struck towards a wall that was out of their
// reach when the tick began, or one that is crushed by more than they can bear. So a collider's centre is traced from
// where it was to where it is going, and stopped short of any static surface.
#include "rigid/world.h"

// As shares of a collider's inner radius: how near its centre may come to a surface, and how far it may have sunk and
// moved, together, before it is worth tracing.
#define CLEARANCE 0.25
#define SAFE_MOVE 0.5

static bool can_stop(const mg_world *world, const mg_collider *collider, const void *moving) {
  return !collider->sensor && mg_may_pair(world, collider, moving);
}

void mg_body_keep_out_of_statics(const mg_world *world, mg_body *body) {
  MG_EACH_COLLIDER(collider, world, body) {
    mg_vec3 goal = body->center;
    if (collider->is_offset)
      goal = vec_add(goal, quat_rotate(body->rotation, vec_sub(collider->local_origin, body->local_center)));
    mg_vec3 move = vec_sub(goal, collider->frame.origin);
    double radius = collider->shape.inner_radius, distance = vec_length(move);
    if (collider->sensor || distance == 0 || body->static_overlap + distance < SAFE_MOVE * radius) continue;

    // A slanting path needs room beyond its end to keep its clearance, so the ray runs on a little.
    mg_ray_query query = {collider->frame.origin, vec_scale(move, 1 / distance), can_stop, collider};
    mg_ray_hit hit = {.distance = distance + radius};
    mg_cast_ray(world, &query, true, &hit);
    double descent = -vec_dot(query.direction, hit.normal);
    if (!hit.found || descent <= 0) continue;
    double allowed = real_max(hit.distance - CLEARANCE * radius / descent, 0);
    if (allowed >= distance) continue;
    body->center = vec_add_scaled(body->center, query.direction, allowed - distance);
    body->velocity = vec_add_scaled(body->velocity, hit.normal, -real_min(vec_dot(body->velocity, hit.normal), 0));
  }
}
