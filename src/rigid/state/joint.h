// Joints, as rows of constraints: up to six that are locked, and up to three that are free. Motors, springs, friction
// and limits act on the free ones.
#ifndef MG_RIGID_STATE_JOINT_H
#define MG_RIGID_STATE_JOINT_H

#include "base/pool.h"
#include "mangonel/rigid.h"

enum { MG_LOCKED_ROWS = 6, MG_FREE_ROWS = 3 };

// What each row bears: forces and torques between ticks, and the impulses of one substep within the solver.
typedef struct mg_row_loads {
  double locked[MG_LOCKED_ROWS];
  double motor, lower, upper, spring, cone;
  mg_vec3 friction; // along each free row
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
  double angle; // a hinge's or a wheel's, with its whole turns, to within half of one
  mg_row_loads loads;
  double motor_lag;  // how far its travel is behind where its motor would have taken it
  bool is_at_target; // its motor's, in this tick
  mg_vec3 force, torque;
  mg_cell cells[2]; // for a host whose bodies are made of cells: which one holds each end
  bool has_cell[2];
} mg_joint;

// Is told of each joint as soon as it has been added.
typedef void mg_joint_watcher(void *context, mg_joint_id joint);

static inline bool joint_has_travel(const mg_joint *joint) {
  return joint->type != MG_JOINT_BALL && joint->type != MG_JOINT_WELD;
}
static inline bool joint_travel_is_angle(const mg_joint *joint) {
  return joint->type == MG_JOINT_HINGE || joint->type == MG_JOINT_WHEEL;
}
// Whether it is a ball on whose turning nothing acts.
static inline bool joint_is_free_ball(const mg_joint *joint) {
  const mg_joint_settings *settings = &joint->settings;
  return joint->type == MG_JOINT_BALL && settings->friction == 0 && settings->cone == 0 && !settings->has_twist_limits;
}
static inline bool joint_is_driven(const mg_joint *joint) {
  return joint->settings.motor_strength > 0 && joint->settings.motor_speed != 0;
}

#endif
