// A character with all that follows from its body and its world, for the length of one call.
#ifndef MG_CHARACTER_WALKER_H
#define MG_CHARACTER_WALKER_H

#include "character/character.h"

typedef struct mg_walker {
  mg_world *world;
  mg_character *character;
  const mg_body *body;
  const mg_collider *capsule;
  mg_vec3 up;
  double radius, timestep;
  double slack;                        // m: what is this near touches it
  double least_cosine, steepest_grade; // of ground that it can stand on: of its angle, and its rise over its run
} mg_walker;

// False while a host has made the body into something that cannot walk: not dynamic, disabled, or without its capsule.
bool mg_walker_of(mg_world *world, mg_character *character, mg_walker *walker);

static inline double upward(const mg_walker *w, mg_vec3 v) { return vec_dot(v, w->up); }
static inline mg_vec3 level_part(const mg_walker *w, mg_vec3 v) { return vec_add_scaled(v, w->up, -upward(w, v)); }
// The centre of the capsule's lower end.
static inline mg_vec3 walker_base(const mg_walker *w) {
  return vec_add_scaled(w->capsule->frame.origin, w->up, -w->capsule->shape.half_height);
}
static inline mg_vec3 walker_feet(const mg_walker *w) { return vec_add_scaled(walker_base(w), w->up, -w->radius); }

static inline bool is_walkable(const mg_walker *w, mg_vec3 normal) { return upward(w, normal) >= w->least_cosine; }
// How far a surface rises over a level move.
static inline double rise_along(const mg_walker *w, mg_vec3 normal, mg_vec3 move) {
  return -vec_dot(level_part(w, move), normal) / upward(w, normal);
}
// The level direction that leads away from a surface while it keeps to some ground. Its length is how fast it does.
static inline mg_vec3 away_from(const mg_walker *w, mg_vec3 normal, mg_vec3 ground) {
  return level_part(w, vec_add_scaled(normal, ground, -upward(w, normal) / upward(w, ground)));
}
// Such a body is kicked along, and is stepped on only if it will not move.
static inline bool is_light(const mg_walker *w, const mg_body *body) {
  return body_is_dynamic(body) && body->mass < w->body->mass / 4;
}

// These two keep to the locks of its body.
void mg_walker_set_velocity(const mg_walker *w, mg_vec3 velocity);
void mg_walker_lift(const mg_walker *w, double height);

// The velocity with which a point of a body carries the character: along the chord of a tick's turn, since the tangent
// would take it outwards.
mg_vec3 mg_carrying_velocity(const mg_walker *w, const mg_body *body, mg_vec3 point);
// The point of the ground that it goes with.
mg_vec3 mg_carrying_point(const mg_walker *w, const mg_body *body);

#endif
