// Adding and removing bodies.
#include "rigid/api/body.h"

#include "base/status.h"
#include "generated/rigid.h"
#include "rigid/api/collider.h"
#include "rigid/api/force_registry.h"
#include "rigid/api/labels.h"
#include "rigid/api/roster.h"
#include "rigid/contact/broad_phase.h"
#include "rigid/dynamics/locks.h"
#include "rigid/dynamics/mass.h"
#include "rigid/dynamics/motion.h"
#include "rigid/dynamics/wake.h"
#include "rigid/joints/joint.h"
#include "rigid/state/world.h"

mg_status mg_body_default_def(mg_body_def *def) {
  *def = (mg_body_def){.state.rotation = QUAT_IDENTITY,
                       .mass = {.mass = 1, .density = 1000},
                       .filter = {1, UINT32_MAX},
                       .settings = mg_body_settings_defaults(),
                       .has_settings = true};
  return MG_OK;
}

bool mg_flags_are_valid(uint32_t flags) { return flags <= MG_BODY_FLAG_ALL; }

static bool def_is_valid(const mg_body_def *def) {
  const mg_body_state *state = &def->state;
  return vec_within(state->position, MG_MAX_POSITION) && quat_is_usable(state->rotation) &&
         vec_within(state->linear_velocity, MG_MAX_SPEED) && vec_within(state->angular_velocity, MG_MAX_SPEED) &&
         mg_mass_is_valid(&def->mass) && (uint32_t)def->type < MG_BODY_TYPE_COUNT && mg_flags_are_valid(def->flags) &&
         (!def->has_settings || mg_body_settings_is_in_range(&def->settings)) &&
         (!def->has_surface || mg_surface_is_in_range(&def->surface));
}

static mg_status make_room(mg_world *world, mg_body_type type, int32_t collider_count) {
  if (world->roster.count > 2 * world->body_count) mg_roster_tidy(world);
  MG_TRY(mg_pool_make_room_for_id(&world->bodies));
  MG_TRY(mg_array_make_room(&world->roster, 1));
  MG_TRY(mg_array_reserve(&world->awake, world->bodies.capacity));
  MG_TRY(mg_array_reserve(&world->island_parents, world->bodies.capacity));
  MG_TRY(mg_array_reserve(&world->outgrown, world->bodies.capacity));
  return mg_colliders_make_room(world, type, collider_count);
}

mg_status mg_body_create(mg_world *world, const mg_body_def *def, const mg_collider_spec *colliders, int32_t count,
                         mg_body_id *id) {
  MG_TRY(make_room(world, def->type, count));
  assert(mg_pool_has_room(&world->colliders, count));
  int32_t index = mg_pool_take(&world->bodies);
  mg_body *body = &world->bodies.items[index];
  *body = (mg_body){.handle = mg_handle_next(body->handle, index),
                    .type = def->type,
                    .flags = def->flags,
                    .filter = def->filter,
                    .center = def->state.position,
                    .rotation = quat_unit(def->state.rotation),
                    .awake_index = MG_NONE,
                    .next_asleep = index,
                    .first_collider = MG_NONE,
                    .first_joint = MG_NONE,
                    .first_force = MG_NONE,
                    .first_dormant_joint = MG_NONE,
                    .settings = def->has_settings ? def->settings : mg_body_settings_defaults(),
                    .surface = def->has_surface ? def->surface : (mg_surface){0},
                    .has_surface = def->has_surface,
                    .collider_count = count,
                    .roster_index = world->roster.count};
  for (int32_t place = count - 1; place >= 0; place--)
    mg_collider_link(world, body, &colliders[place], place, &body->first_collider);
  mg_body_update_mass(world, body, &def->mass);
  if (body->type != MG_BODY_STATIC) {
    body->velocity = def->state.linear_velocity;
    body->spin = body_can_turn(body) ? def->state.angular_velocity : VEC_ZERO;
    mg_body_obey_locks(body);
  }
  world_note_settings(world, body);
  mg_body_derive(world, body);
  MG_EACH_COLLIDER(collider, world, body) mg_collider_enter(world, (int32_t)(collider - world->colliders.items));
  mg_wake(world, body);
  mg_array_push(&world->roster, body->handle.id);
  world->roster_changes++;
  world->body_count++;
  *id = body->handle.id;
  return MG_OK;
}

static mg_status build_colliders(mg_world *world, const mg_collider_def *defs, int32_t count, mg_point_list points,
                                 const mg_body_def *body, mg_collider_spec *built) {
  for (int32_t i = 0; i < count; i++) {
    const mg_shape_traits *traits = mg_traits_of(defs[i].type);
    if (traits && !shape_allows(traits, body->type)) return MG_INVALID_ARGUMENT;
    if (body->has_settings && !water_allows(&body->settings, defs[i].type, defs[i].sensor)) return MG_INVALID_ARGUMENT;
    MG_TRY(mg_collider_build(world, &defs[i], &points, &built[i]));
  }
  return MG_OK;
}

mg_status mg_world_add_body(mg_world *world, const mg_body_def *def, const mg_collider_def *colliders,
                            int32_t collider_count, const mg_vec3 *points, int32_t point_count, mg_body_id *body) {
  MG_TRY(world_check_idle(world));
  if (!def_is_valid(def) || collider_count < 0) return MG_INVALID_ARGUMENT;
  if (collider_count > MG_MAX_COLLIDERS) return MG_LIMIT_EXCEEDED;
  mg_collider_spec *built = mg_alloc((size_t)collider_count, sizeof *built);
  if (!built) return MG_OUT_OF_MEMORY;
  mg_status status =
      build_colliders(world, colliders, collider_count, (mg_point_list){points, point_count}, def, built);
  if (status == MG_OK) status = mg_body_create(world, def, built, collider_count, body);
  for (int32_t i = 0; status != MG_OK && i < collider_count; i++) mg_shape_destroy(&world->geometry, &built[i].shape);
  mg_free(built);
  return status;
}

void mg_body_destroy(mg_world *world, mg_body *body) {
  assert(mg_pool_find(&world->bodies, body->handle.id) == body);
  mg_body_remove_forces(world, body);
  mg_body_remove_joints(world, body);
  mg_wake_with_neighbours(world, body);
  MG_EACH_COLLIDER(collider, world, body) mg_collider_destroy(world, collider);
  if (body_is_awake(body)) mg_body_leave_awake(world, body);
  if (body->roster_index != MG_NONE) mg_body_hide(world, body);
  mg_body_forget_label(world, body_index(body));
  mg_pool_retire(&world->bodies, body);
}

mg_status mg_world_remove_body(mg_world *world, mg_body_id body) {
  mg_body *found;
  MG_TRY(mg_body_to_edit(world, body, &found));
  mg_body_destroy(world, found);
  return MG_OK;
}
