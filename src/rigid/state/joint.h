// Joints, as rows of constraints: up to six that are locked, and one of travel that limits and a motor act on.
#ifndef MG_RIGID_STATE_JOINT_H
#define MG_RIGID_STATE_JOINT_H

#include "base/pool.h"
#include "mangonel/rigid.h"

enum { MG_LOCKED_ROWS = 6 };

// What each row bears: forces and torques between ticks, and the impulses of one substep within the solver.
typedef struct mg_row_loads {
  double locked[MG_LOCKED_ROWS];
  double motor, lower, upper;
} mg_row_loads;

typedef struct mg_joint {
  mg_handle handle;
  int64_t serial; // its place in the order of adding
  mg_joint_type type;
  bool collide;
  bool is_dormant;    // one of its bodies is disabled
  int32_t bodies[2];  // A may be MG_NONE
  int32_t next[2];    // on each body's list, as 2 * joint + side
  mg_vec3 anchors[2]; // in each body's frame
  mg_quat axes[2];    // likewise; z is the joint's axis
  mg_joint_settings settings;
  double angle; // a hinge's, with its whole turns, to within half of one
  mg_row_loads loads;
  double motor_lag; // how far its travel is behind where its motor would have taken it
  mg_vec3 force, torque;
} mg_joint;

static inline bool joint_has_travel(const mg_joint *joint) {
  return joint->type != MG_JOINT_BALL && joint->type != MG_JOINT_WELD;
}
static inline bool joint_is_driven(const mg_joint *joint) {
  return joint->settings.motor_strength > 0 && joint->settings.motor_speed != 0;
}

#endif
