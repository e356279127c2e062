#ifndef MG_RIGID_JOINT_SOLVER_JOINT_SOLVE_H
#define MG_RIGID_JOINT_SOLVER_JOINT_SOLVE_H

#include "rigid/batches/stage.h"
#include "rigid/joint_solver/joint_tuning.h"

void mg_joints_begin_substep(mg_stage *stage);
void mg_joints_sweep(mg_stage *stage);
// Once the bodies have moved, and before their velocities change again.
void mg_joints_follow_move(mg_stage *stage);
void mg_joints_end_substep(mg_stage *stage);
// All zero for a joint that is not being solved.
mg_motor_load mg_joint_motor_load(const mg_solver *solver, const mg_joint *joint);
// For the rest of the tick, its motor seeks its speed and no position.
void mg_joint_release_position(mg_solver *solver, const mg_joint *joint);

#endif
