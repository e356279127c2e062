// How a body moves when nothing touches it, and what follows from its pose.
#include "rigid/dynamics/motion.h"

#include "base/trig.h"
#include "rigid/dynamics/locks.h"
#include "rigid/state/world.h"

// rad: the most that one step of a tumble may turn, and the most that is followed in a tick.
#define TUMBLE_STEP 0.25
#define MAX_TUMBLE 256.0
enum { MAX_MIDPOINT_ROUNDS = 24 };

// The implicit midpoint rule on Euler's equations, with the Cayley rotation that belongs to it, keeps both energy and
// angular momentum (Simo and Wong, 1991). That rotation lags the true one, which a longer step makes up for.
static mg_vec3 tumble_once(const mg_body *body, mg_vec3 spin, double time, mg_quat *rotation) {
  // tan(a) / a, for half the angle a.
  double aa = vec_length_squared(spin) * time * time / 4;
  double half_step = time / 2 * (1 + aa * (1.0 / 3 + aa * (2.0 / 15 + aa * (17.0 / 315 + aa * (62.0 / 2835)))));
  double good_enough = (rotation ? 1e-24 : 1e-14) * vec_length_squared(spin);
  mg_vec3 middle = spin;
  bool has_settled = false;
  for (int round = 0; round < MAX_MIDPOINT_ROUNDS && !has_settled; round++) {
    mg_vec3 was = middle, torque = vec_cross(mat_apply(&body->local_inertia, middle), middle);
    middle = vec_add_scaled(spin, mat_apply(&body->local_inverse_inertia, torque), half_step);
    has_settled = vec_length_squared(vec_sub(middle, was)) <= good_enough;
  }
  // It always does for a tensor that matter can have. With another, the body keeps its spin.
  if (!has_settled) middle = spin;
  if (rotation) *rotation = quat_unit(quat_mul(*rotation, quat_of(vec_scale(middle, half_step), 1)));
  return vec_lerp(spin, middle, 2);
}

mg_vec3 mg_tumble(const mg_body *body, mg_vec3 local_spin, double time, mg_quat *rotation) {
  double angle = vec_length(local_spin) * time;
  // Too little to matter, or so much that following it would cost more than it could show.
  if (body->is_isotropic || angle < 1e-12 || !(angle <= MAX_TUMBLE)) {
    if (rotation) *rotation = quat_unit(quat_mul(*rotation, mg_quat_from_turn(vec_scale(local_spin, time))));
    return local_spin;
  }
  int32_t steps = 1 + (int32_t)(angle / TUMBLE_STEP);
  for (int32_t i = 0; i < steps; i++) local_spin = tumble_once(body, local_spin, time / steps, rotation);
  return local_spin;
}

void mg_body_fly_freely(mg_body *body, double dt, int32_t substeps) {
  mg_vec3 gain = body_velocity_gain(body, dt);
  // The substeps' velocities rise evenly, and this is their mean.
  mg_vec3 mean = vec_add_scaled(body->velocity, gain, (substeps + 1) / (2.0 * substeps));
  body->center = vec_add_scaled(body->center, mean, dt);
  body->velocity = vec_add(body->velocity, gain);

  mg_vec3 spin_gain = body_spin_gain(body, dt);
  if (vec_is_zero(body->spin) && vec_is_zero(spin_gain)) return;
  int32_t steps = vec_is_zero(spin_gain) ? 1 : substeps;
  for (int32_t i = 0; i < steps; i++) {
    mg_vec3 spin = vec_add_scaled(body->spin, spin_gain, 1.0 / steps);
    if (body_angular_locks(body)) {
      body->spin = spin;
      mg_body_spin_within_locks(body, dt / steps);
      continue;
    }
    mg_vec3 local = mg_tumble(body, quat_unrotate(body->rotation, spin), dt / steps, &body->rotation);
    body->spin = body->is_isotropic ? spin : quat_rotate(body->rotation, local);
  }
}

mg_vec3 mg_flight_lag(const mg_world *world, const mg_body *body, int32_t substeps) {
  mg_vec3 gain = body_velocity_gain(body, world->def.timestep);
  return vec_scale(gain, (1.0 / world->def.substeps - 1.0 / substeps) / 2);
}

void mg_body_derive(const mg_world *world, mg_body *body) {
  mg_mat3 axes = quat_matrix(body->rotation);
  if (!body_can_turn(body)) {
    body->inverse_inertia = (mg_mat3){0};
  } else {
    body->inverse_inertia =
        body->is_isotropic ? body->local_inverse_inertia : mat_rotate_tensor(&axes, &body->local_inverse_inertia);
    if (body_angular_locks(body)) body->inverse_inertia = mg_locked_inverse_inertia(body, body->inverse_inertia);
  }
  MG_EACH_COLLIDER(collider, world, body) {
    collider->frame = (mg_frame){body->center, axes};
    if (!collider->is_offset) continue;
    collider->frame.origin = frame_apply(&collider->frame, vec_sub(collider->local_origin, body->local_center));
    if (vec_is_zero(quat_vector(collider->local_rotation))) continue;
    mg_mat3 local_axes = quat_matrix(collider->local_rotation);
    collider->frame.axes = mat_mul(&axes, &local_axes);
  }
}
