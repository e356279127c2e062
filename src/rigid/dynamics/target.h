#ifndef MG_RIGID_DYNAMICS_TARGET_H
#define MG_RIGID_DYNAMICS_TARGET_H

#include "rigid/state/body.h"

// Gives a kinematic body the velocity and spin that take it to a pose in a tick.
void mg_body_aim_at(mg_body *body, mg_vec3 position, mg_quat rotation, double dt);
// Ends that tick, at exactly the pose.
void mg_body_reach_target(mg_body *body);
// Stops a body that is on its way to a pose, or has just reached it.
void mg_body_drop_target(mg_body *body);

#endif
