// What an extension may do from its hooks.
#include "rigid/dynamics/islands.h"
#include "rigid/dynamics/motion.h"
#include "rigid/dynamics/wake.h"
#include "rigid/host.h"
#include "rigid/joint_solver/joint_solve.h"

static void constrain(mg_world *world, mg_body *body) {
  if (!body_is_awake(body)) mg_wake(world, body);
  body->is_constrained = true;
}

void mg_rigid_constrain(mg_world *world, const mg_body *body, const mg_body *other) {
  assert(world->forces_are_applied && body_is_dynamic(body));
  constrain(world, world_writable(world, body));
  if (!other || !body_is_dynamic(other)) return;
  constrain(world, world_writable(world, other));
  islands_link(world, body_index(body), body_index(other));
}

void mg_rigid_ask_for_substeps(mg_world *world, const mg_body *body) {
  assert(body->is_constrained);
  world_writable(world, body)->wants_substeps = true;
}

bool mg_rigid_takes_substep(const mg_world *world, const mg_body *body, const mg_substep *substep) {
  assert(body->is_constrained);
  return world->islands.items[body->island].group == substep->group;
}

void mg_rigid_note_support(mg_world *world, const mg_body *body) {
  assert(body->is_constrained);
  world->islands.items[body->island].is_supported = true;
}

// Its velocity is that of half a substep before its position.
void mg_rigid_launch(mg_world *world, const mg_body *body, mg_vec3 velocity) {
  assert(world->forces_are_applied && body_is_awake(body));
  mg_body *b = world_writable(world, body);
  double half_substep = world->def.timestep / (2 * world->def.substeps);
  b->velocity = speed_limited(vec_add_scaled(velocity, b->force, -b->inverse_mass * half_substep));
  b->is_airborne = true;
}

void mg_rigid_keep_flying(mg_world *world, const mg_body *body) {
  const mg_group *group = world_group_of(world, body);
  if (!group || !body->is_constrained || body->is_airborne) return;
  mg_body *b = world_writable(world, body);
  b->velocity = speed_limited(vec_sub(b->velocity, mg_flight_lag(world, b, group->substeps)));
  b->is_airborne = true;
}

mg_motor_load mg_rigid_motor_load(const mg_world *world, mg_joint_id joint) {
  const mg_joint *found = mg_pool_find(&world->joints, joint);
  return found ? mg_joint_motor_load(&world->solver, found) : (mg_motor_load){0};
}

void mg_rigid_set_motor(mg_world *world, mg_joint_id joint, double speed, double strength) {
  mg_joint *found = mg_pool_find(&world->joints, joint);
  if (!found) return;
  found->settings.motor_speed = real_clamp(speed, -MG_MAX_SPEED, MG_MAX_SPEED);
  found->settings.motor_strength = real_min(strength, MG_MAX_FORCE);
  mg_joint_release_position(&world->solver, found);
}
