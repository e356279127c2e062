#ifndef MG_RIGID_JOINT_SOLVER_JOINT_BALLS_H
#define MG_RIGID_JOINT_SOLVER_JOINT_BALLS_H

#include "rigid/batches/stage.h"
#include "rigid/joint_solver/joint_tuning.h"

// Whether the joint is a free ball, or a plain hinge, that floats can solve. The steps of joint_solve.c call the rest
// of these.
bool mg_balls_can_take(const mg_world *world, const mg_joint *joint);
mg_status mg_balls_begin_plan(mg_world *world);
mg_status mg_balls_add(mg_world *world, const mg_group *group, mg_joint *joint);
mg_slots_reader mg_balls_read_slots;
// Each is a stage.
mg_loop mg_balls_prepare, mg_balls_begin_substep, mg_balls_find_curvature, mg_balls_sweep, mg_balls_end_substep;
void mg_balls_finish(mg_world *world, const mg_group *group);

#endif
