// Moves the bodies through the tick. One that no constraint pushed is integrated afresh in doubles, so that free
// flight owes nothing to the solver's floats.
#include "rigid/solver/integrate.h"

#include "base/trig.h"
#include "rigid/batches/overflow.h"
#include "rigid/dynamics/locks.h"
#include "rigid/dynamics/motion.h"
#include "rigid/dynamics/target.h"
#include "rigid/joint_solver/turns.h"
#include "rigid/solver/tunnel_guard.h"
#include "rigid/state/world.h"

static double doubled_energy(const mg_body *body, mg_vec3 local_spin) {
  return vec_dot(local_spin, mat_apply(&body->local_inertia, local_spin));
}

// In the body's frame: near enough the axis of least inertia, and the nearer the thinner the body.
static mg_vec3 long_axis(const mg_body *body) {
  const mg_mat3 *m = &body->local_inverse_inertia;
  mg_vec3 column = m->x.x >= real_max(m->y.y, m->z.z) ? m->x : m->y.y >= m->z.z ? m->y : m->z;
  return vec_unit(mat_apply(m, column));
}

// The body tumbles at the solver's mean spin. What its last spin has beyond that swings with its long axis, but does
// not roll about it. It ends with just the energy that the solver, which held the inertia still, left it.
static void tumble_after_solve(mg_body *body, mg_vec3 mean, mg_vec3 last, double dt) {
  mg_quat turn = QUAT_IDENTITY;
  mg_vec3 local_mean = quat_unrotate(body->rotation, mean), local_last = quat_unrotate(body->rotation, last);
  mg_vec3 spin = mg_tumble(body, local_mean, dt, &turn), axis = long_axis(body);
  mg_vec3 halfway = vec_unit_or(vec_add(axis, quat_rotate(turn, axis)), vec_perpendicular(axis));
  mg_quat swing = quat_of(vec_cross(axis, halfway), vec_dot(axis, halfway));
  spin = vec_add(spin, quat_unrotate(turn, quat_rotate(swing, vec_sub(local_last, local_mean))));
  double energy = doubled_energy(body, spin);
  spin = energy > 0 ? vec_scale(spin, sqrt(doubled_energy(body, local_last) / energy)) : local_last;
  body->rotation = quat_unit(quat_mul(body->rotation, turn));
  body->spin = quat_rotate(body->rotation, spin);
}

static void follow_solver(const mg_world *world, mg_body *body, mg_motion velocity, mg_motion displacement) {
  double dt = world->def.timestep;
  mg_vec3 turned = f4_to_vec(displacement.angular), spin = f4_to_vec(velocity.angular);
  body->center = vec_add(body->center, f4_to_vec(displacement.linear));
  body->velocity = f4_to_vec(velocity.linear);
  if (body_angular_locks(body)) {
    body->spin = spin;
    mg_body_turn_within_locks(body, turned);
  } else if (body_has_joints(body)) {
    const mg_turn *turn = &world->solver.turns.items[body_slot(body)];
    body->rotation = quat_unit(quat_mul(quat_of_lanes(turn->whole), body->rotation));
    body->spin = quat_rotate(quat_of_lanes(turn->frame), spin);
  } else if (body->is_isotropic) {
    body->rotation = quat_unit(quat_mul(mg_quat_from_turn(turned), body->rotation));
    body->spin = spin;
  } else {
    tumble_after_solve(body, vec_scale(turned, 1 / dt), spin, dt);
  }
}

// Writes only the body. Returns whether its solution was finite.
static bool integrate_body(const mg_world *world, mg_body *body) {
  const mg_solver *solver = &world->solver;
  int32_t slot = body_slot(body);
  const mg_group *group = world_group_of(world, body);
  body->previous_center = body->center;
  body->previous_velocity = body->velocity;
  body->previous_rotation = body->rotation;
  body->queued_force = body->queued_torque = VEC_ZERO;
  bool was_pushed = group && solver->bodies.items[slot].is_pushed;
  bool is_finite = !group || solution_is_finite(solver, slot);
  if (was_pushed && is_finite) {
    follow_solver(world, body, solver->velocities.items[slot], solver->displacements.items[slot]);
    body->is_airborne = !solver->bodies.items[slot].is_borne && !body->is_constrained && !body_has_joints(body);
    if (body->is_airborne) body->velocity = vec_sub(body->velocity, mg_flight_lag(world, body, group->substeps));
  } else {
    mg_body_fly_freely(body, world->def.timestep, world->def.substeps);
    body->is_airborne = true;
  }
  if (body->type == MG_BODY_KINEMATIC && body->target.stage == MG_MOVE_AHEAD) mg_body_reach_target(body);
  // A spinning body can seem to its contacts to be leaving a wall, while its centre goes through.
  if (was_pushed || body_nears_obstacle(body)) mg_body_guard_against_tunnelling(world, body);
  if (body_locks(body)) {
    body->center = where_locked(body_linear_locks(body), body->previous_center, body->center);
    mg_body_obey_locks(body);
  }
  body->velocity = speed_limited(body->velocity);
  body->spin = speed_limited(body->spin);
  return is_finite;
}

static void integrate_type(mg_world *world, mg_share share, mg_body_type type) {
  for (int32_t i = share.first; i < share.end; i++) {
    mg_body *body = world_awake_body(world, i);
    if (body->type == type && !integrate_body(world, body)) mg_raise_flag(&world->solver.has_overflowed);
  }
}

static void integrate_dynamics(void *world, mg_share share) { integrate_type(world, share, MG_BODY_DYNAMIC); }

// Kinematic bodies go last, since the guard of the others reads where they start.
void mg_integrate(mg_world *world) {
  world->solver.has_overflowed = false;
  world_divide_awake(world, integrate_dynamics);
  if (world->has_kinematics) integrate_type(world, (mg_share){0, world->awake.count, 0}, MG_BODY_KINEMATIC);
  if (world->solver.has_overflowed) mg_forget_overflowed_contacts(world);
}
