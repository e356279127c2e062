// Locked axes. A lock is a constraint that is solved ahead of time: along its axis, the body's mass or inertia is
// infinite. So nothing can move it there by even a rounding error.
#include "rigid/dynamics/locks.h"

#include "base/trig.h"

// rad: the most that one step of a spin may turn, and the most that is followed in a tick.
#define SPIN_STEP 0.05
#define MAX_SPIN 64.0

void mg_body_obey_locks(mg_body *body) {
  body->velocity = body_free_part(body, body->velocity);
  body->spin = where_locked(body_angular_locks(body), VEC_ZERO, body->spin);
}

// Each lock answers a torque with just what keeps its axis still, which is a step of Gaussian elimination. Merely
// zeroing that row would leave a tilted body too light about its other axes.
mg_mat3 mg_locked_inverse_inertia(const mg_body *body, mg_mat3 inverse) {
  uint32_t locks = body_angular_locks(body);
  for (int axis = 0; axis < 3; axis++) {
    mg_vec3 column = mat_column(&inverse, axis);
    if (locks >> axis & 1 && vec_at(column, axis) > 0)
      inverse = mat_add(inverse, mat_scale(mat_outer(column, column), -1 / vec_at(column, axis)));
  }
  mg_mat3 free = mat_diagonal(where_locked(locks, VEC_ZERO, vec_splat(1)));
  return mat_rotate_tensor(&free, &inverse);
}

// About a single free axis, the inertia never changes.
static bool keeps_its_spin(const mg_body *body) {
  uint32_t locks = body_angular_locks(body);
  return body->is_isotropic || (locks & (locks - 1)) != 0;
}

// The spin that it would have at another rotation. About its free axes, its angular momentum stays the same.
static mg_vec3 spin_at(const mg_body *body, mg_quat rotation) {
  mg_vec3 local_momentum = mat_apply(&body->local_inertia, quat_unrotate(body->rotation, body->spin));
  mg_mat3 axes = quat_matrix(rotation);
  mg_mat3 inverse = mg_locked_inverse_inertia(body, mat_rotate_tensor(&axes, &body->local_inverse_inertia));
  return mat_apply(&inverse, quat_rotate(body->rotation, local_momentum));
}

static mg_quat turned(const mg_body *body, mg_vec3 turn) {
  return quat_unit(quat_mul(mg_quat_from_turn(turn), body->rotation));
}

void mg_body_turn_within_locks(mg_body *body, mg_vec3 turn) {
  if (vec_is_zero(turn)) return;
  mg_quat rotation = turned(body, turn);
  if (!keeps_its_spin(body)) body->spin = spin_at(body, rotation);
  body->rotation = rotation;
}

// By the midpoint rule.
void mg_body_spin_within_locks(mg_body *body, double time) {
  double angle = vec_length(body->spin) * time;
  if (keeps_its_spin(body) || !(angle <= MAX_SPIN)) {
    body->rotation = turned(body, vec_scale(body->spin, time));
    return;
  }
  int32_t steps = 1 + (int32_t)(angle / SPIN_STEP);
  for (int32_t i = 0; i < steps; i++) {
    mg_vec3 middle = speed_limited(spin_at(body, turned(body, vec_scale(body->spin, time / steps / 2))));
    mg_body_turn_within_locks(body, vec_scale(middle, time / steps));
    body->spin = speed_limited(body->spin);
  }
}
