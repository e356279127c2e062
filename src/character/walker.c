#include "character/walker.h"

#include "base/trig.h"

// As a share of the radius.
#define SLACK_SHARE (1.0 / 30)
// rad: a slope of exactly the limit is walkable, however its corners were rounded.
#define SLOPE_TOLERANCE 1e-4

bool mg_walker_of(mg_world *world, mg_character *character, mg_walker *walker) {
  const mg_body *body = mg_rigid_body(world, character->id);
  const mg_collider *capsule = body && body_feels_pushes(body) ? mg_rigid_first_collider(world, body) : NULL;
  if (!capsule || capsule->shape.type != MG_SHAPE_CAPSULE || capsule->sensor) return false;
  mg_sincos slope = mg_sincos_of(character->def.max_slope + SLOPE_TOLERANCE);
  *walker = (mg_walker){.world = world,
                        .character = character,
                        .body = body,
                        .capsule = capsule,
                        .up = capsule->frame.axes.z,
                        .radius = capsule->shape.radius,
                        .timestep = mg_rigid_def(world)->timestep,
                        .slack = SLACK_SHARE * capsule->shape.radius,
                        .least_cosine = slope.cos,
                        .steepest_grade = slope.sin / slope.cos};
  return true;
}

void mg_walker_set_velocity(const mg_walker *w, mg_vec3 velocity) {
  mg_rigid_set_velocity(w->world, w->body, speed_limited(body_free_part(w->body, velocity)), VEC_ZERO);
}

void mg_walker_lift(const mg_walker *w, double height) {
  mg_rigid_shift(w->world, w->body, body_free_part(w->body, vec_scale(w->up, height)));
}

mg_vec3 mg_carrying_velocity(const mg_walker *w, const mg_body *body, mg_vec3 point) {
  if (vec_is_zero(body->spin)) return body->velocity;
  mg_vec3 lever = vec_sub(point, body->center);
  mg_vec3 turned = quat_rotate(mg_quat_from_turn(vec_scale(body->spin, w->timestep)), lever);
  return vec_add_scaled(body->velocity, vec_sub(turned, lever), 1 / w->timestep);
}

// On a slope or an edge it touches beside its feet, which may be well off a small body that spins fast.
mg_vec3 mg_carrying_point(const mg_walker *w, const mg_body *body) {
  return is_light(w, body) ? w->character->ground.point : walker_feet(w);
}
