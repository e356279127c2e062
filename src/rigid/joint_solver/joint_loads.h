#ifndef MG_RIGID_JOINT_SOLVER_JOINT_LOADS_H
#define MG_RIGID_JOINT_SOLVER_JOINT_LOADS_H

#include "rigid/state/joint.h"

// Records a joint's load, and breaks it if that is too much, given its impulses on B over the tick, about its anchor.
void mg_joint_store_load(mg_world *world, mg_joint *joint, mg_vec3 impulse, mg_vec3 angular_impulse, mg_vec3 lever_b);

#endif
