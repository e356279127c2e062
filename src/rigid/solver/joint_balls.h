#ifndef MG_RIGID_SOLVER_JOINT_BALLS_H
#define MG_RIGID_SOLVER_JOINT_BALLS_H

#include "rigid/solver/joint_tuning.h"
#include "rigid/state/joint.h"

// Whether the joint is a free ball that floats can solve. The steps of joint_solve.c call the rest of these.
bool mg_balls_can_take(const mg_world *world, const mg_joint *joint);
mg_status mg_balls_begin_plan(mg_world *world);
mg_status mg_balls_add(mg_world *world, const mg_group *group, mg_joint *joint);
void mg_balls_prepare(mg_world *world, const mg_group *group);
void mg_balls_begin_substep(mg_solver *solver, const mg_group *group, int32_t substep);
void mg_balls_find_curvature(mg_solver *solver, const mg_group *group);
void mg_balls_sweep(mg_solver *solver, const mg_group *group, mg_sweep_kind sweep);
void mg_balls_end_substep(mg_solver *solver, const mg_group *group);
void mg_balls_finish(mg_world *world, const mg_group *group);

#endif
