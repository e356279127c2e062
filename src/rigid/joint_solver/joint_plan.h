#ifndef MG_RIGID_JOINT_SOLVER_JOINT_PLAN_H
#define MG_RIGID_JOINT_SOLVER_JOINT_PLAN_H

#include "rigid/state/world.h"

mg_status mg_joints_plan(mg_world *world);
// Records the joints' loads, and breaks those that bore too much.
void mg_joints_finish(mg_world *world);

#endif
