// Changing a living body's type and settings.
#include "base/status.h"
#include "generated/rigid.h"
#include "rigid/api/body_access.h"
#include "rigid/api/force_registry.h"
#include "rigid/api/roster.h"
#include "rigid/contact/broad_phase.h"
#include "rigid/contact/pair.h"
#include "rigid/dynamics/locks.h"
#include "rigid/dynamics/mass.h"
#include "rigid/dynamics/motion.h"
#include "rigid/dynamics/wake.h"
#include "rigid/joints/joint.h"
#include "rigid/state/world.h"

static mg_status make_room_to_enter(mg_world *world, const mg_body *body, mg_body_type type) {
  MG_TRY(mg_array_make_room(&world->unbounded, body->collider_count));
  return mg_tree_make_room(type == MG_BODY_STATIC ? &world->static_tree : &world->moving_tree, body->collider_count);
}

// Takes a body off the awake list and out of the broad phase, and wakes all that depended on it.
static void withdraw(mg_world *world, mg_body *body) {
  mg_body_disturb(world, body);
  mg_body_forget_loads(world, body);
  MG_EACH_COLLIDER(collider, world, body) mg_collider_leave(world, (int32_t)(collider - world->colliders.items));
  if (body_is_awake(body)) mg_body_leave_awake(world, body);
  body->next_asleep = body_index(body);
  body->previous_center = body->center;
  body->previous_rotation = body->rotation;
  body->queued_force = body->queued_torque = VEC_ZERO;
  body->motion_margin = 0;
}

// Brings it back, as whatever it has become meanwhile.
static void admit(mg_world *world, mg_body *body) {
  mg_body_obey_locks(body);
  mg_body_derive(world, body);
  MG_EACH_COLLIDER(collider, world, body) mg_collider_enter(world, (int32_t)(collider - world->colliders.items));
  mg_body_refilter(world, body);
  mg_body_reorder_pairs(world, body);
  mg_body_update_pairs(world, body);
  mg_body_sort_joints(world, body);
  mg_body_disturb(world, body);
}

mg_status mg_body_set_type(mg_world *world, mg_body_id body, mg_body_type type) {
  mg_body *b;
  MG_TRY(mg_body_to_edit(world, body, &b));
  if ((uint32_t)type >= MG_BODY_TYPE_COUNT) return MG_INVALID_ARGUMENT;
  if (type == b->type) return MG_OK;
  if (b->claim == MG_CLAIM_WHOLE) return MG_CONFLICT;
  MG_EACH_COLLIDER(collider, world, b) {
    if (!shape_allows(shape_traits(&collider->shape), type)) return MG_CONFLICT;
  }
  MG_TRY(make_room_to_enter(world, b, type));

  withdraw(world, b);
  mg_mass_def mass = mg_body_dynamic_mass(b);
  mg_vec3 old_center = b->local_center;
  b->type = type;
  world_note_settings(world, b);
  b->target = (mg_move_target){0};
  mg_body_update_mass(world, b, &mass);
  mg_body_shift_actuators(world, b, vec_sub(old_center, b->local_center));
  b->velocity = type == MG_BODY_STATIC ? VEC_ZERO : speed_limited(b->velocity);
  if (type == MG_BODY_STATIC || !body_can_turn(b)) b->spin = VEC_ZERO;
  admit(world, b);
  return MG_OK;
}

static bool is_same_water(const mg_water *a, const mg_water *b) {
  return a->density == b->density && a->drag == b->drag && a->damping == b->damping &&
         vec_is_zero(vec_sub(a->current, b->current));
}

mg_status mg_body_configure(mg_world *world, mg_body_id body, const mg_body_settings *settings) {
  mg_body *b;
  MG_TRY(mg_body_to_edit(world, body, &b));
  if (!mg_body_settings_is_in_range(settings)) return MG_INVALID_ARGUMENT;
  if (b->claim == MG_CLAIM_WHOLE && (!settings->enabled || settings->locks != 0)) return MG_CONFLICT;
  MG_EACH_COLLIDER(collider, world, b) {
    if (!water_allows(settings, collider->shape.type, collider->sensor)) return MG_CONFLICT;
  }
  const mg_body_settings *old = &b->settings;
  bool is_remade = settings->enabled != old->enabled || settings->locks != old->locks;
  bool is_disturbed = settings->gravity_scale != old->gravity_scale || !is_same_water(&settings->water, &old->water);
  if (is_remade) MG_TRY(make_room_to_enter(world, b, b->type));

  if (is_disturbed) mg_body_disturb(world, b);
  if (settings->enabled != old->enabled || (settings->water.density > 0) != body_holds_water(b))
    world_note_revision(world, b);
  if (is_remade) withdraw(world, b);
  b->settings = *settings;
  world_note_settings(world, b);
  if (is_remade) admit(world, b);
  // Water that was not there before has its own bodies to wake.
  if (is_disturbed) mg_body_wake_neighbours(world, b);
  return MG_OK;
}
