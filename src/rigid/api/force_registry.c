// Adding, changing and removing force generators.
#include "rigid/api/force_registry.h"

#include "base/status.h"
#include "generated/rigid.h"
#include "rigid/api/roster.h"
#include "rigid/dynamics/forces.h"
#include "rigid/dynamics/wake.h"
#include "rigid/state/world.h"

static void wake_all(mg_world *world) {
  MG_EACH(mg_body, body, &world->bodies) {
    if (body->handle.alive && body_is_dynamic(body)) mg_wake(world, body);
  }
}

mg_status mg_world_set_gravity(mg_world *world, const mg_vec3 *gravity) {
  MG_TRY(world_check_idle(world));
  if (!vec_within(*gravity, MG_MAX_SPEED)) return MG_INVALID_ARGUMENT;
  world->def.gravity = *gravity;
  wake_all(world);
  return MG_OK;
}

mg_status mg_world_set_force_callback(mg_world *world, mg_force_callback *callback, void *context) {
  MG_TRY(world_check_idle(world));
  world->callback = callback;
  world->callback_context = context;
  return MG_OK;
}

bool mg_force_def_is_valid(const mg_force_def *def) {
  const double *c = def->coefficients;
  bool is_gravity = def->type == MG_FORCE_GRAVITY, is_magnus = def->type == MG_FORCE_MAGNUS;
  return (uint32_t)def->type < MG_FORCE_TYPE_COUNT &&
         (def->type == MG_FORCE_CALLBACK || is_gravity == (def->body == 0)) &&
         vec_within(def->linear, is_gravity ? MG_MAX_SPEED : MG_MAX_FORCE) && vec_within(def->angular, MG_MAX_FORCE) &&
         vec_within(def->point, MG_MAX_POSITION) && real_within(c[0], is_magnus ? -MG_MAX_FORCE : 0, MG_MAX_FORCE) &&
         real_within(c[1], 0, MG_MAX_FORCE) && real_within(c[2], 0, MG_MAX_FORCE);
}

// The list of the whole world that holds generators of this type, if there is one.
static mg_int_array *world_list_of(mg_world *world, mg_force_type type) {
  return type == MG_FORCE_GRAVITY ? &world->gravities : type == MG_FORCE_CALLBACK ? &world->callbacks : NULL;
}

// The link on a body's list that holds `index`; with MG_NONE, the one at its end.
static int32_t *link_to(mg_world *world, mg_body *body, int32_t index) {
  int32_t *link = &body->first_force;
  while (*link != index) {
    assert(*link != MG_NONE && world->forces.items[*link].def.body == body->handle.id);
    link = &world->forces.items[*link].next;
  }
  return link;
}

static void wake_affected(mg_world *world, const mg_force_def *def) {
  if (def->type == MG_FORCE_GRAVITY) wake_all(world);
  if (def->body != 0) mg_wake(world, &world->bodies.items[mg_id_index(def->body)]);
}

mg_status mg_force_link(mg_world *world, mg_force *force) {
  int32_t index = mg_id_index(force->handle.id);
  assert(force == &world->forces.items[index]);
  assert(force->def.body == 0 || mg_pool_has(&world->bodies, force->def.body));
  force->serial = world->next_serial++;
  mg_int_array *list = world_list_of(world, force->def.type);
  if (list) MG_TRY(mg_array_make_room(list, 1));
  if (list) mg_array_push(list, index);
  force->next = MG_NONE;
  if (force->def.body != 0) *link_to(world, &world->bodies.items[mg_id_index(force->def.body)], MG_NONE) = index;
  return MG_OK;
}

mg_status mg_world_add_force(mg_world *world, const mg_force_def *def, mg_force_id *force) {
  MG_TRY(world_check_idle(world));
  if (!mg_force_def_is_valid(def)) return MG_INVALID_ARGUMENT;
  mg_body *body = mg_pool_find(&world->bodies, def->body);
  if (def->body != 0 && !body) return MG_STALE_HANDLE;
  mg_int_array *list = world_list_of(world, def->type);
  if (list) MG_TRY(mg_array_make_room(list, 1));
  MG_TRY(mg_pool_make_room_for_id(&world->forces));

  int32_t index = mg_pool_take(&world->forces);
  mg_force *added = &world->forces.items[index];
  *added = (mg_force){.handle = mg_handle_next(added->handle, index), .def = *def};
  MG_TRY(mg_force_link(world, added));
  // An actuator is often asked for long before it is used.
  if (def->type != MG_FORCE_ACTUATOR || (body && mg_body_is_driven(world, body))) wake_affected(world, def);
  *force = added->handle.id;
  return MG_OK;
}

static void destroy(mg_world *world, mg_force *force) {
  int32_t index = mg_id_index(force->handle.id);
  mg_int_array *list = world_list_of(world, force->def.type);
  if (list) {
    int32_t kept = 0;
    MG_EACH(const int32_t, each, list) {
      if (*each != index) list->items[kept++] = *each;
    }
    assert(kept == list->count - 1);
    list->count = kept;
  }
  if (force->def.body != 0) *link_to(world, &world->bodies.items[mg_id_index(force->def.body)], index) = force->next;
  wake_affected(world, &force->def);
  mg_pool_retire(&world->forces, force);
}

void mg_body_remove_forces(mg_world *world, mg_body *body) {
  while (body->first_force != MG_NONE) destroy(world, &world->forces.items[body->first_force]);
}

void mg_body_shift_actuators(mg_world *world, const mg_body *body, mg_vec3 shift) {
  for (int32_t i = body->first_force; i != MG_NONE; i = world->forces.items[i].next) {
    mg_vec3 *point = &world->forces.items[i].def.point;
    // One that pushes through the centre of mass goes on doing so.
    if (!vec_is_zero(*point)) *point = vec_add(*point, shift);
  }
}

mg_status mg_world_remove_force(mg_world *world, mg_force_id force) {
  MG_TRY(world_check_idle(world));
  mg_force *found = mg_pool_find(&world->forces, force);
  if (!found) return MG_STALE_HANDLE;
  destroy(world, found);
  return MG_OK;
}

mg_status mg_force_get(const mg_world *world, mg_force_id force, mg_force_def *def) {
  const mg_force *found = mg_pool_find(&world->forces, force);
  if (!found) return MG_STALE_HANDLE;
  *def = found->def;
  return MG_OK;
}

static mg_status find_actuator(mg_world *world, mg_force_id id, mg_force_def **def, mg_body **body) {
  mg_force *found = mg_pool_find(&world->forces, id);
  if (!found) return MG_STALE_HANDLE;
  *def = &found->def;
  return found->def.type == MG_FORCE_ACTUATOR ? mg_body_to_edit(world, found->def.body, body) : MG_INVALID_ARGUMENT;
}

mg_status mg_actuator_set(mg_world *world, mg_force_id actuator, const mg_push *push) {
  mg_force_def *def;
  mg_body *body;
  MG_TRY(find_actuator(world, actuator, &def, &body));
  if (!mg_push_is_valid(push)) return MG_INVALID_ARGUMENT;
  def->linear = push->linear;
  def->angular = push->angular;
  def->point = push->at_point ? quat_unrotate(body->rotation, vec_sub(push->point, body->center)) : VEC_ZERO;
  if (mg_body_is_driven(world, body)) mg_wake(world, body);
  return MG_OK;
}

mg_status mg_actuator_set_torque(mg_world *world, mg_force_id actuator, const mg_vec3 *torque) {
  mg_force_def *def;
  mg_body *body;
  MG_TRY(find_actuator(world, actuator, &def, &body));
  if (!vec_within(*torque, MG_MAX_FORCE)) return MG_INVALID_ARGUMENT;
  def->angular = *torque;
  if (mg_body_is_driven(world, body)) mg_wake(world, body);
  return MG_OK;
}

mg_status mg_body_apply_force(mg_world *world, mg_body_id body, const mg_push *force) {
  mg_body *b = mg_pool_find(&world->bodies, body);
  if (!b) return MG_STALE_HANDLE;
  if (!mg_push_is_valid(force)) return MG_INVALID_ARGUMENT;
  mg_vec3 torque = mg_push_torque(force, b);
  if (!body_feels_pushes(b) || (vec_is_zero(force->linear) && vec_is_zero(torque))) return MG_OK;
  mg_wake(world, b);
  if (!world->calling) {
    b->queued_force = vec_add(b->queued_force, force->linear);
    b->queued_torque = vec_add(b->queued_torque, torque);
    return MG_OK;
  }
  mg_body_catch_up_forces(world, b, world->calling);
  b->force = vec_add(b->force, force->linear);
  b->torque = vec_add(b->torque, torque);
  return MG_OK;
}
