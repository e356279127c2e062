#ifndef MG_RIGID_JOINT_SOLVER_TURNS_H
#define MG_RIGID_JOINT_SOLVER_TURNS_H

#include "rigid/batches/stage.h"

mg_status mg_turns_plan(mg_world *world, mg_group *group);
void mg_turns_prepare(mg_stage *stage);
void mg_turns_look_ahead(mg_stage *stage);
// Turns the bodies through a substep, and adds its gyroscopic change to their spins.
void mg_turns_advance(mg_stage *stage);

// It is of unit length only to within a float's rounding.
static inline mg_quat quat_of_lanes(f4 q) { return quat_of(f4_to_vec(q), (double)f4_lane(q, 3)); }

#endif
