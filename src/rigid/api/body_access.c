// Reading and changing one body.
#include "rigid/api/body_access.h"

#include "base/status.h"
#include "geometry/shapes/polytope.h"
#include "rigid/api/body.h"
#include "rigid/api/collider.h"
#include "rigid/api/force_registry.h"
#include "rigid/api/roster.h"
#include "rigid/contact/broad_phase.h"
#include "rigid/contact/pair.h"
#include "rigid/dynamics/forces.h"
#include "rigid/dynamics/locks.h"
#include "rigid/dynamics/mass.h"
#include "rigid/dynamics/motion.h"
#include "rigid/dynamics/target.h"
#include "rigid/dynamics/wake.h"
#include "rigid/joints/joint.h"
#include "rigid/state/world.h"

mg_status mg_body_get_state(const mg_world *world, mg_body_id body, mg_body_state *state) {
  const mg_body *b = mg_pool_find(&world->bodies, body);
  if (!b) return MG_STALE_HANDLE;
  *state = (mg_body_state){body_origin(b), b->rotation, b->velocity, b->spin};
  return MG_OK;
}

mg_status mg_body_get_info(const mg_world *world, mg_body_id body, mg_body_info *info) {
  const mg_body *b = mg_pool_find(&world->bodies, body);
  if (!b) return MG_STALE_HANDLE;
  const mg_mat3 *inertia = &b->local_inertia;
  *info = (mg_body_info){.mass = {.mass = b->mass,
                                  .center = b->local_center,
                                  .moments = {inertia->x.x, inertia->y.y, inertia->z.z},
                                  .products = {inertia->x.y, inertia->x.z, inertia->y.z},
                                  .has_center = true,
                                  .has_inertia = true},
                         .filter = b->filter,
                         .type = b->type,
                         .flags = b->flags,
                         .collider_count = b->collider_count,
                         .sleeping = b->type != MG_BODY_STATIC && body_is_enabled(b) && !body_is_awake(b),
                         .settings = b->settings,
                         .revision = b->revision};
  return MG_OK;
}

mg_status mg_find_collider(const mg_world *world, mg_body_id body, int32_t place, const mg_collider **found) {
  const mg_body *b = mg_pool_find(&world->bodies, body);
  if (!b) return MG_STALE_HANDLE;
  MG_EACH_COLLIDER(collider, world, b) {
    *found = collider;
    if (collider->place == place) return MG_OK;
  }
  return MG_INVALID_ARGUMENT;
}

mg_status mg_body_get_collider(const mg_world *world, mg_body_id body, int32_t index, mg_collider_def *def) {
  const mg_collider *collider;
  MG_TRY(mg_find_collider(world, body, index, &collider));
  *def = mg_collider_describe(collider);
  return MG_OK;
}

mg_status mg_body_get_surface(const mg_world *world, mg_body_id body, mg_surface *surface) {
  const mg_body *b = mg_pool_find(&world->bodies, body);
  if (!b) return MG_STALE_HANDLE;
  *surface = b->has_surface ? b->surface : mg_surface_defaults();
  if (!b->has_surface && b->collider_count > 0) *surface = world->colliders.items[b->first_collider].surface;
  return MG_OK;
}

mg_status mg_body_get_dynamic_mass(const mg_world *world, mg_body_id body, mg_mass_def *mass) {
  const mg_body *b = mg_pool_find(&world->bodies, body);
  if (b) *mass = mg_body_dynamic_mass(b);
  return b ? MG_OK : MG_STALE_HANDLE;
}

mg_status mg_body_get_hull(const mg_world *world, mg_body_id body, int32_t index, mg_point_list *corners) {
  const mg_collider *collider;
  MG_TRY(mg_find_collider(world, body, index, &collider));
  if (collider->shape.type != MG_SHAPE_HULL) return MG_INVALID_ARGUMENT;
  *corners = (mg_point_list){collider->shape.hull->corners, collider->shape.hull->corner_count};
  return MG_OK;
}

void mg_body_disturb(mg_world *world, mg_body *body) {
  mg_wake_with_neighbours(world, body);
  mg_body_wake_joined(world, body);
}

mg_status mg_body_set_pose(mg_world *world, mg_body_id body, const mg_vec3 *position, const mg_quat *rotation) {
  mg_body *b;
  MG_TRY(mg_body_to_edit(world, body, &b));
  if (!vec_within(*position, MG_MAX_POSITION) || !quat_is_usable(*rotation)) return MG_INVALID_ARGUMENT;
  mg_body_disturb(world, b);
  mg_body_drop_target(b);
  b->previous_rotation = b->rotation = quat_unit(*rotation);
  b->previous_center = b->center = vec_add(*position, quat_rotate(b->rotation, b->local_center));
  mg_body_derive(world, b);
  mg_body_refit(world, b);
  return MG_OK;
}

void mg_body_shift(mg_world *world, mg_body *body, mg_vec3 shift) {
  assert(body_is_awake(body));
  body->center = vec_add(body->center, shift);
  mg_body_derive(world, body);
  mg_body_refit(world, body);
  // The gaps in its manifolds are now wrong.
  MG_EACH_COLLIDER(collider, world, body) {
    MG_EACH_LINK(link, world, collider) world->pairs.items[link / 2].drift = INFINITY;
  }
}

static mg_status find_to_move(mg_world *world, mg_body_id id, mg_vec3 velocity, mg_body **body) {
  MG_TRY(mg_body_to_edit(world, id, body));
  if (!vec_within(velocity, MG_MAX_SPEED)) return MG_INVALID_ARGUMENT;
  if ((*body)->type == MG_BODY_STATIC) return MG_CONFLICT;
  mg_wake(world, *body);
  mg_body_drop_target(*body);
  if (!body_is_dynamic(*body) && !vec_is_zero(velocity)) mg_body_wake_joined(world, *body);
  return MG_OK;
}

mg_status mg_body_set_linear_velocity(mg_world *world, mg_body_id body, double x, double y, double z) {
  mg_body *b;
  MG_TRY(find_to_move(world, body, vec(x, y, z), &b));
  b->velocity = body_free_part(b, vec(x, y, z));
  return MG_OK;
}

mg_status mg_body_set_angular_velocity(mg_world *world, mg_body_id body, double x, double y, double z) {
  mg_body *b;
  MG_TRY(find_to_move(world, body, vec(x, y, z), &b));
  if (body_can_turn(b)) b->spin = vec(x, y, z);
  mg_body_obey_locks(b);
  return MG_OK;
}

mg_status mg_body_move_to(mg_world *world, mg_body_id body, const mg_vec3 *position, const mg_quat *rotation) {
  mg_body *b;
  MG_TRY(mg_body_to_edit(world, body, &b));
  if (!vec_within(*position, MG_MAX_POSITION) || !quat_is_usable(*rotation)) return MG_INVALID_ARGUMENT;
  if (b->type != MG_BODY_KINEMATIC) return MG_CONFLICT;
  mg_body_aim_at(b, *position, quat_unit(*rotation), world->def.timestep);
  mg_wake(world, b);
  if (!vec_is_zero(b->velocity) || !vec_is_zero(b->spin)) mg_body_wake_joined(world, b);
  return MG_OK;
}

void mg_body_forget_loads(mg_world *world, const mg_body *body) {
  MG_EACH_COLLIDER(collider, world, body) {
    MG_EACH_LINK(link, world, collider) mg_pair_drop_manifolds(world, &world->pairs.items[link / 2]);
  }
  MG_EACH_JOINT_END(link, world, body) world->joints.items[link / 2].loads = (mg_row_loads){0};
}

mg_status mg_body_set_mass(mg_world *world, mg_body_id body, const mg_mass_def *mass) {
  mg_body *b;
  MG_TRY(mg_body_to_edit(world, body, &b));
  if (!mg_mass_is_valid(mass)) return MG_INVALID_ARGUMENT;
  if (!body_is_dynamic(b)) return MG_CONFLICT;
  mg_wake(world, b);
  mg_vec3 old_center = b->local_center;
  mg_body_update_mass(world, b, mass);
  mg_body_shift_actuators(world, b, vec_sub(old_center, b->local_center));
  mg_body_derive(world, b);
  mg_body_forget_loads(world, b);
  return MG_OK;
}

mg_status mg_body_set_surface(mg_world *world, mg_body_id body, const mg_surface *surface) {
  mg_body *b;
  MG_TRY(mg_body_to_edit(world, body, &b));
  if (!mg_surface_is_in_range(surface)) return MG_INVALID_ARGUMENT;
  mg_body_disturb(world, b);
  b->surface = *surface, b->has_surface = true;
  MG_EACH_COLLIDER(collider, world, b) collider->surface = *surface;
  return MG_OK;
}

mg_status mg_body_set_filter(mg_world *world, mg_body_id body, uint32_t group, uint32_t mask) {
  mg_body *b;
  MG_TRY(mg_body_to_edit(world, body, &b));
  mg_body_disturb(world, b);
  b->filter = (mg_filter){group, mask};
  mg_body_refilter(world, b);
  return MG_OK;
}

mg_status mg_body_set_flags(mg_world *world, mg_body_id body, uint32_t flags) {
  mg_body *b;
  MG_TRY(mg_body_to_edit(world, body, &b));
  if (!mg_flags_are_valid(flags)) return MG_INVALID_ARGUMENT;
  mg_body_disturb(world, b);
  b->flags = flags;
  if (!body_can_turn(b)) b->spin = VEC_ZERO;
  mg_body_derive(world, b);
  mg_body_refilter(world, b);
  return MG_OK;
}

mg_status mg_body_wake(mg_world *world, mg_body_id body) {
  mg_body *b;
  MG_TRY(mg_body_to_edit(world, body, &b));
  mg_wake(world, b);
  return MG_OK;
}

mg_status mg_body_apply_impulse(mg_world *world, mg_body_id body, const mg_push *impulse) {
  mg_body *b;
  MG_TRY(mg_body_to_edit(world, body, &b));
  if (!mg_push_is_valid(impulse)) return MG_INVALID_ARGUMENT;
  if (!body_feels_pushes(b)) return MG_OK;
  mg_wake(world, b);
  b->velocity = speed_limited(vec_add_scaled(b->velocity, body_free_part(b, impulse->linear), b->inverse_mass));
  b->spin = speed_limited(vec_add(b->spin, mat_apply(&b->inverse_inertia, mg_push_torque(impulse, b))));
  return MG_OK;
}
