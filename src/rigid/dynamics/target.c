// The pose that a kinematic body is told to reach.
#include "rigid/dynamics/target.h"

#include "base/trig.h"

// The shorter way round, as an axis times an angle.
static mg_vec3 turn_between(mg_quat from, mg_quat to) {
  mg_quat turn = quat_mul(to, quat_inverse(from));
  double angle = 2 * mg_atan2(vec_length(quat_vector(turn)), fabs(turn.w));
  // Rounding must not keep a body awake that is told to stay as it is.
  return angle < 1e-14 ? VEC_ZERO : vec_scale(vec_unit(quat_vector(turn)), turn.w < 0 ? -angle : angle);
}

void mg_body_aim_at(mg_body *body, mg_vec3 position, mg_quat rotation, double dt) {
  assert(body->type == MG_BODY_KINEMATIC && vec_is_zero(body->local_center));
  body->target = (mg_move_target){position, rotation, MG_MOVE_AHEAD};
  body->velocity = speed_limited(vec_scale(vec_sub(position, body->center), 1 / dt));
  body->spin = speed_limited(vec_scale(turn_between(body->rotation, rotation), 1 / dt));
}

void mg_body_reach_target(mg_body *body) {
  body->center = body->target.center;
  body->rotation = body->target.rotation;
  body->target = (mg_move_target){.stage = MG_MOVE_REACHED};
}

void mg_body_drop_target(mg_body *body) {
  if (body->target.stage == MG_MOVE_NONE) return;
  body->target = (mg_move_target){0};
  body->velocity = body->spin = VEC_ZERO;
}
