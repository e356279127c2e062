// The public calls.
#include "generated/character.h"
#include "character/foothold.h"
#include "character/posture.h"
#include "character/settle.h"

mg_status mg_character_default_def(mg_character_def *def) {
  *def = mg_character_def_defaults();
  return MG_OK;
}

bool mg_character_def_is_valid(const mg_character_def *def) {
  return mg_character_def_is_in_range(def) && def->height >= 2 * def->radius && def->step_height <= def->height &&
         (def->crouch_height == 0 || real_within(def->crouch_height, 2 * def->radius, def->height));
}

static mg_status find(const mg_world *world, mg_character_id id, mg_character **character) {
  *character = mg_character_of(world, id);
  return *character ? MG_OK : MG_STALE_HANDLE;
}

static mg_status find_to_edit(mg_world *world, mg_character_id id, mg_character **character) {
  MG_TRY(find(world, id, character));
  return mg_rigid_check_idle(world);
}

// ---- Adding and removing

static void arrive(mg_world *world, mg_character *character) {
  mg_walker w;
  mg_leave_ground(character);
  character->rise = character->jump_speed = 0;
  if (mg_walker_of(world, character, &w)) mg_walker_find_ground(&w);
  // It is at rest, whatever the ground does.
  character->ground.velocity = VEC_ZERO;
}

mg_status mg_world_add_character(mg_world *world, const mg_character_def *def, const mg_vec3 *position,
                                 mg_character_id *character) {
  MG_TRY(mg_rigid_check_idle(world));
  if (!mg_character_def_is_valid(def) || !vec_within(*position, MG_MAX_POSITION)) return MG_INVALID_ARGUMENT;
  mg_crowd *crowd;
  mg_body_def body;
  MG_TRY(mg_crowd_open(world, &crowd));
  mg_crowd_tidy(world, crowd);
  MG_TRY(mg_crowd_make_room(world, crowd, 1));
  MG_TRY(mg_body_default_def(&body));
  body.state.position = *position;
  body.mass.mass = def->mass;
  body.flags = MG_BODY_FIXED_ROTATION;
  mg_collider_spec capsule = mg_capsule_of(def, false, mg_turn_upright(world, vec(0, 0, 1)));
  MG_TRY(mg_rigid_add_body(world, &body, &capsule, 1, character));
  mg_rigid_claim_colliders(world, *character);
  arrive(world, mg_crowd_add(crowd, &(mg_character){.id = *character, .def = *def}));
  return MG_OK;
}

mg_status mg_world_remove_character(mg_world *world, mg_character_id character) {
  mg_character *found;
  MG_TRY(find_to_edit(world, character, &found));
  mg_rigid_remove_body(world, mg_rigid_body(world, character));
  return MG_OK;
}

mg_status mg_world_get_characters(mg_world *world, mg_id_list *characters) {
  mg_crowd *crowd = crowd_of(world);
  *characters = (mg_id_list){0};
  if (!crowd) return MG_OK;
  crowd->listed_ids.count = 0;
  MG_EACH(const mg_character, character, &crowd->characters) {
    if (mg_rigid_body(world, character->id)) mg_array_push(&crowd->listed_ids, character->id);
  }
  *characters = (mg_id_list){crowd->listed_ids.items, crowd->listed_ids.count};
  return MG_OK;
}

// ---- Changing

mg_status mg_character_configure(mg_world *world, mg_character_id character, const mg_character_def *def) {
  mg_character *found;
  mg_walker w;
  MG_TRY(find_to_edit(world, character, &found));
  if (!mg_character_def_is_valid(def)) return MG_INVALID_ARGUMENT;
  if (!mg_walker_of(world, found, &w)) return MG_CONFLICT;
  found->def = *def;
  return mg_fit_capsule(&w, def->mass);
}

mg_status mg_character_walk(mg_world *world, mg_character_id character, double x, double y, double z) {
  mg_character *found;
  MG_TRY(find_to_edit(world, character, &found));
  if (!vec_within(vec(x, y, z), MG_MAX_SPEED)) return MG_INVALID_ARGUMENT;
  found->wish = vec(x, y, z);
  return MG_OK;
}

mg_status mg_character_jump(mg_world *world, mg_character_id character, double speed) {
  mg_character *found;
  MG_TRY(find_to_edit(world, character, &found));
  if (!real_within(speed, 0, MG_MAX_SPEED)) return MG_INVALID_ARGUMENT;
  found->jump_speed = speed;
  return MG_OK;
}

mg_status mg_character_crouch(mg_world *world, mg_character_id character, bool crouches) {
  mg_character *found;
  MG_TRY(find_to_edit(world, character, &found));
  found->wants_to_crouch = crouches;
  return MG_OK;
}

mg_status mg_character_teleport(mg_world *world, mg_character_id character, const mg_vec3 *position) {
  mg_character *found;
  MG_TRY(find_to_edit(world, character, &found));
  const mg_body *body = mg_rigid_body(world, character);
  mg_quat rotation = body->rotation;
  MG_TRY(mg_body_set_pose(world, character, position, &rotation));
  mg_rigid_set_velocity(world, body, VEC_ZERO, VEC_ZERO);
  arrive(world, found);
  return MG_OK;
}

// ---- Reading

mg_status mg_character_get_def(const mg_world *world, mg_character_id character, mg_character_def *def) {
  mg_character *found;
  MG_TRY(find(world, character, &found));
  *def = found->def;
  return MG_OK;
}

mg_status mg_character_get_state(const mg_world *world, mg_character_id character, mg_character_state *state) {
  mg_character *found;
  MG_TRY(find(world, character, &found));
  const mg_body *body = mg_rigid_body(world, character);
  const mg_collider *capsule = mg_rigid_first_collider(world, body);
  *state = (mg_character_state){
      .position = body_origin(body),
      .velocity = body->velocity,
      .up =
          vec_unit_or(vec_sub(VEC_ZERO, mg_rigid_def(world)->gravity), capsule ? capsule->frame.axes.z : vec(0, 0, 1)),
      .ground = mg_rigid_body(world, found->ground.body) ? found->ground : (mg_character_ground){.body = 0},
      .height = mg_height_of(&found->def, found->is_crouching),
      .crouching = found->is_crouching};
  return MG_OK;
}
