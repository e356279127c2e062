#include "character/settle.h"

#include "character/foothold.h"

// m/s: rising by this much more than any walk would make it, it has been thrown.
#define THROWN_SPEED 1.0
// m/s: rising by no more than this, it has landed on the ground that it is near.
#define LANDED_SPEED 0.05
// m: it is not moved for less, so that its contacts can be kept while it rests.
#define LEAST_SHIFT (MG_SINK / 2)

// Against a foothold. A light body that gives way does not take the character down with it.
static mg_vec3 velocity_against(const mg_walker *w, const mg_foothold *foothold) {
  const mg_body *ground = mg_rigid_body(w->world, foothold->ground.body);
  mg_vec3 carried = mg_carrying_velocity(w, ground, foothold->ground.point);
  if (foothold->ground.body == w->character->ground.body && !body_is_dynamic(ground))
    carried = w->character->ground.velocity;
  if (is_light(w, ground)) carried = vec_add_scaled(carried, w->up, real_max(-upward(w, carried), 0));
  return vec_sub(w->body->velocity, carried);
}

static bool is_thrown(const mg_walker *w, mg_vec3 pace) {
  return upward(w, pace) > vec_length(level_part(w, pace)) * w->steepest_grade + THROWN_SPEED;
}

// It follows the ground down by a step, and by the steepest slope over the way that it came.
static bool keeps_to_ground(const mg_walker *w, mg_foothold *foothold) {
  const mg_character *character = w->character;
  mg_character_ground from = character->ground;
  from.point = vec_add_scaled(from.point, from.velocity, w->timestep);
  double speed = vec_length(level_part(w, vec_sub(w->body->velocity, from.velocity)));
  double descent = character->def.step_height + speed * w->timestep * w->steepest_grade + w->slack;
  if (!mg_find_foothold(w, walker_base(w), descent + character->lift + w->radius, &from, foothold)) return false;
  bool is_in_reach = foothold->drop < w->slack || -mg_step_between(w, &from, foothold) < descent;
  return is_in_reach && !is_thrown(w, velocity_against(w, foothold));
}

// One that still falls has its landing to come, and the blow of it.
static bool lands(const mg_walker *w, mg_foothold *foothold) {
  if (!mg_find_foothold(w, walker_base(w), w->slack, NULL, foothold)) return false;
  double parting = vec_dot(velocity_against(w, foothold), foothold->is_on_face ? foothold->ground.normal : w->up);
  return parting < LANDED_SPEED && (parting > -LANDED_SPEED || !foothold->is_on_face || foothold->drop < LEAST_SHIFT);
}

// A deep overlap is left to its contacts, which know what else is around it.
static void move_to(const mg_walker *w, const mg_foothold *foothold) {
  double drop = real_max(foothold->drop, -w->slack / 4);
  if (fabs(drop) > LEAST_SHIFT && (drop > -MG_TOUCHING_GAP || mg_has_headroom(w, -drop))) mg_walker_lift(w, -drop);
}

// Gives it the speed upwards that keeps it to the ground. A body that can be pushed must earn any by its legs.
static void follow_slope(const mg_walker *w, const mg_foothold *foothold) {
  mg_vec3 pace = velocity_against(w, foothold);
  double change = (foothold->is_on_face ? rise_along(w, foothold->ground.normal, pace) : 0) - upward(w, pace);
  if (body_is_dynamic(mg_rigid_body(w->world, foothold->ground.body))) change = real_min(change, 0);
  mg_walker_set_velocity(w, vec_add_scaled(w->body->velocity, w->up, change));
}

// The end of a ramp does not throw it.
static void stop_climbing(const mg_walker *w) {
  mg_vec3 pace = vec_sub(w->body->velocity, w->character->ground.velocity);
  if (upward(w, pace) <= 0 || is_thrown(w, pace)) return;
  mg_walker_set_velocity(w, vec_add_scaled(w->body->velocity, w->up, -upward(w, pace)));
}

static void note_progress(const mg_walker *w) {
  mg_character *character = w->character;
  mg_vec3 wish = level_part(w, character->wish), pace = vec_sub(w->body->velocity, character->ground.velocity);
  bool is_hindered = vec_dot(pace, wish) < vec_length_squared(wish) / 2;
  character->hindered_time = is_hindered ? character->hindered_time + w->timestep : 0;
}

void mg_walker_settle(const mg_walker *w) {
  mg_character *character = w->character;
  mg_foothold foothold;
  bool pulls_up = upward(w, w->body->force) > 0;
  if (!pulls_up && (character->ground.body ? keeps_to_ground(w, &foothold) : lands(w, &foothold))) {
    move_to(w, &foothold);
    follow_slope(w, &foothold);
    mg_take_foothold(w, &foothold);
    note_progress(w);
  } else {
    if (character->ground.body && !pulls_up) stop_climbing(w);
    mg_leave_ground(character);
    mg_rigid_keep_flying(w->world, w->body);
  }
}

void mg_walker_find_ground(const mg_walker *w) {
  mg_foothold foothold;
  if (mg_find_foothold(w, walker_base(w), w->slack, NULL, &foothold)) mg_take_foothold(w, &foothold);
}
