#include "character/posture.h"

#include "character/foothold.h"

#define CROUCH_SHARE 0.6
// rad: how far from up its axis may be left.
#define MOST_LEAN 1e-9

double mg_height_of(const mg_character_def *def, bool is_crouching) {
  if (!is_crouching) return def->height;
  return def->crouch_height > 0 ? def->crouch_height : real_max(CROUCH_SHARE * def->height, 2 * def->radius);
}

mg_collider_spec mg_capsule_of(const mg_character_def *def, bool is_crouching, mg_quat rotation) {
  double half = mg_height_of(def, is_crouching) / 2;
  return (mg_collider_spec){.shape = shape_capsule(def->radius, half - def->radius),
                            .local_origin = quat_rotate(rotation, vec(0, 0, half)),
                            .local_rotation = rotation};
}

mg_quat mg_turn_upright(const mg_world *world, mg_vec3 axis) {
  const double opposite = 1e-12;
  mg_vec3 up = vec_unit_or(vec_neg(mg_rigid_def(world)->gravity), axis), sum = vec_add(axis, up);
  mg_vec3 halfway = vec_length_squared(sum) > opposite ? vec_unit(sum) : vec_perpendicular(axis);
  return quat_unit(quat_of(vec_cross(axis, halfway), vec_dot(axis, halfway)));
}

mg_status mg_fit_capsule(mg_walker *w, double mass) {
  mg_collider_spec capsule = mg_capsule_of(&w->character->def, w->character->is_crouching, w->capsule->local_rotation);
  capsule.surface = w->capsule->surface;
  mg_rigid_wake_neighbours(w->world, w->body);
  MG_TRY(mg_rigid_reshape(w->world, w->body, &capsule, &(mg_mass_def){.mass = mass, .density = 1}));
  mg_walker_of(w->world, w->character, w);
  return MG_OK;
}

static void stand_upright(mg_walker *w) {
  const mg_body *body = w->body;
  mg_quat turn = mg_turn_upright(w->world, w->up);
  if (vec_length(quat_vector(turn)) < MOST_LEAN / 2) return;
  mg_quat rotation = quat_unit(quat_mul(turn, body->rotation));
  mg_rigid_teleport(w->world, body,
                    &(mg_teleport){body->center, body->center, rotation, rotation, body->velocity, VEC_ZERO});
  mg_leave_ground(w->character);
  mg_walker_of(w->world, w->character, w);
}

void mg_keep_posture(mg_walker *w) {
  mg_character *character = w->character;
  if (body_is_awake(w->body)) stand_upright(w);
  if (character->is_crouching == character->wants_to_crouch) return;
  double growth = character->def.height - mg_height_of(&character->def, true);
  if (character->is_crouching && !mg_has_headroom(w, growth)) return;
  character->is_crouching = character->wants_to_crouch;
  mg_fit_capsule(w, real_clamp(w->body->mass, MG_MIN_MASS, MG_MAX_MASS));
}
