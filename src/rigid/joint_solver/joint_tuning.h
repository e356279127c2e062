// What the two ways of solving joints share.
#ifndef MG_RIGID_JOINT_SOLVER_JOINT_TUNING_H
#define MG_RIGID_JOINT_SOLVER_JOINT_TUNING_H

#include "rigid/state/world.h"

// rad. Looking ahead along an anchor's arc keeps a pendulum's energy, but would add some beyond this turn in a substep:
// either of the body, or that which a soft joint's pull at its lever would give it.
#define MG_MAX_LOOK_AHEAD 0.25

// For a body that has joints.
static inline bool body_has_one_joint(const mg_world *world, const mg_body *body) {
  int32_t end = body->first_joint;
  return world->joints.items[end / 2].next[end % 2] == MG_NONE;
}

static inline bool body_has_one_constraint(const mg_world *world, const mg_body *body) {
  return body_has_one_joint(world, body) && !body->meets_static && !body->meets_moving && !body->is_constrained;
}

static inline const mg_body *joint_dynamic_body(const mg_world *world, const mg_joint *joint, int side) {
  const mg_body *body = joint->bodies[side] == MG_NONE ? NULL : &world->bodies.items[joint->bodies[side]];
  return body && body_is_dynamic(body) ? body : NULL;
}

// Whether nothing else constrains its bodies in this tick, so that one sweep solves it exactly.
static inline bool joint_is_alone(const mg_world *world, const mg_joint *joint) {
  for (int side = 0; side < 2; side++) {
    const mg_body *body = joint_dynamic_body(world, joint, side);
    if (body && !body_has_one_constraint(world, body)) return false;
  }
  return true;
}

// The share of its impulse that a joint keeps in a biased sweep.
static inline double joint_keep(const mg_world *world, const mg_joint *joint, const mg_tuning *tuning) {
  if (joint_is_alone(world, joint)) return 1;
  return 1 - tuning->softness[!joint_dynamic_body(world, joint, 0) || !joint_dynamic_body(world, joint, 1)];
}

#endif
