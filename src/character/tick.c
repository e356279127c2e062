// The characters' part in a world's tick.
#include "character/posture.h"
#include "character/save.h"
#include "character/settle.h"
#include "character/stride.h"

// Its contacts would wake it too, but only after its legs were due.
static bool must_wake(const mg_walker *w) {
  const mg_character *character = w->character;
  const mg_body *ground = mg_rigid_body(w->world, character->ground.body);
  bool is_carried = ground && !body_is_dynamic(ground) && !(vec_is_zero(ground->velocity) && vec_is_zero(ground->spin));
  return is_carried || character->jump_speed > 0 || !vec_is_zero(level_part(w, character->wish));
}

static void prepare_character(mg_world *world, mg_crowd *crowd, mg_character *character) {
  mg_walker w;
  if (!mg_walker_of(world, character, &w)) {
    mg_leave_ground(character);
    character->contact_count = 0;
    return;
  }
  if (must_wake(&w)) mg_rigid_wake(world, w.body);
  mg_keep_posture(&w);
  if (!body_is_awake(w.body)) return;
  character->contact_count = 0;
  mg_legs *legs = &crowd->legs.items[crowd->legs.count];
  mg_walker_stride(&w, legs);
  crowd->legs.count += legs->prop_count > 0;
}

static void prepare(mg_world *world) {
  mg_crowd *crowd = crowd_of(world);
  mg_crowd_tidy(world, crowd);
  crowd->legs.count = 0;
  MG_EACH(mg_character, character, &crowd->characters) {
    character->lift = 0;
    prepare_character(world, crowd, character);
    character->jump_speed = 0;
  }
}

#define EACH_IN_SUBSTEP(each, world, substep)                                                                          \
  MG_EACH(mg_legs, each, &crowd_of(world)->legs)                                                                       \
    if (mg_rigid_takes_substep(world, each->body, substep))

// One that was woken after `prepare` has no legs in this tick, and its ordinary contacts bear it.
static void forget_contacts_of_woken(mg_world *world) {
  MG_EACH(mg_character, character, &crowd_of(world)->characters) {
    if (character->contact_count > 0 && body_is_awake(mg_rigid_body(world, character->id)))
      character->contact_count = 0;
  }
}

static void begin_substep(mg_world *world, const mg_substep *substep) {
  if (substep->group == 0 && substep->index == 0) forget_contacts_of_woken(world);
  EACH_IN_SUBSTEP(legs, world, substep) mg_legs_begin_substep(legs, substep);
}

static void sweep(mg_world *world, const mg_substep *substep) {
  EACH_IN_SUBSTEP(legs, world, substep) mg_legs_sweep(legs, substep);
}

static void end_substep(mg_world *world, const mg_substep *substep) {
  EACH_IN_SUBSTEP(legs, world, substep) {
    mg_legs_end_substep(legs, substep);
    if (legs->character->load > 0 && !body_is_dynamic(legs->ground)) mg_rigid_note_support(world, legs->body);
  }
}

static void finish(mg_world *world) {
  MG_EACH(mg_character, character, &crowd_of(world)->characters) {
    mg_walker w;
    const mg_body *body = mg_rigid_body(world, character->id);
    character->rise = 0;
    if (!body || !body_is_awake(body) || !mg_walker_of(world, character, &w)) continue;
    mg_rigid_shift_previous(world, body, body_free_part(body, vec_scale(w.up, -character->lift)));
    mg_walker_settle(&w);
    character->rise = upward(&w, body->velocity);
  }
}

static mg_status visit_presses(const mg_world *world, mg_body_id pressed, mg_press_visitor *visit, void *context) {
  MG_EACH(const mg_character, character, &crowd_of(world)->characters) {
    const mg_body *body = mg_rigid_body(world, character->id);
    if (character->ground.body != pressed || !body || !body_feels_pushes(body)) continue;
    mg_vec3 up = vec_unit(vec_neg(mg_rigid_def(world)->gravity));
    MG_TRY(visit(context, character->id, character->ground.point, vec_scale(up, character->load)));
  }
  return MG_OK;
}

static mg_body_contact_list contacts_of(const mg_world *world, mg_body_id body) {
  const mg_character *character = mg_character_of(world, body);
  return character ? (mg_body_contact_list){character->contacts, character->contact_count} : (mg_body_contact_list){0};
}

static double solidity(const mg_world *world, mg_body_id id) {
  const mg_character *character = mg_character_of(world, id);
  const mg_body *body = mg_rigid_body(world, id);
  const mg_collider *capsule = character ? mg_rigid_first_collider(world, body) : NULL;
  if (!capsule || capsule->shape.type != MG_SHAPE_CAPSULE) return 1;
  return body->mass / (character->def.density * mg_shape_mass_properties(&capsule->shape).volume);
}

static bool is_soft(const mg_world *world, mg_body_id body) { return mg_character_of(world, body); }

static void destroy(void *state) {
  mg_crowd *crowd = state;
  mg_array_free(&crowd->characters);
  mg_array_free(&crowd->places);
  mg_array_free(&crowd->legs);
  mg_array_free(&crowd->listed_ids);
  mg_free(crowd);
}

static const mg_extension CHARACTERS = {.name = "characters",
                                        .prepare = prepare,
                                        .begin_substep = begin_substep,
                                        .sweep = sweep,
                                        .end_substep = end_substep,
                                        .finish = finish,
                                        .visit_presses = visit_presses,
                                        .contacts_of = contacts_of,
                                        .solidity = solidity,
                                        .is_soft = is_soft,
                                        .hash = mg_crowd_hash,
                                        .write = mg_crowd_write,
                                        .read = mg_crowd_read,
                                        .destroy = destroy};

const mg_extension *mg_character_extension(void) { return &CHARACTERS; }
