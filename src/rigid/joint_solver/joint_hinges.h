#ifndef MG_RIGID_JOINT_SOLVER_JOINT_HINGES_H
#define MG_RIGID_JOINT_SOLVER_JOINT_HINGES_H

#include "rigid/batches/stage.h"

// Whether it is a hinge with no more than limits and a motor that seeks a speed, and one among other constraints.
bool mg_hinges_can_take(const mg_world *world, const mg_joint *joint);
// Adds a batch to the solver's list.
mg_status mg_hinges_open(mg_solver *solver);

// Each follows the same step for the hinges' anchors.
void mg_hinges_prepare(const mg_stage *stage, const mg_ball_batch *anchors);
void mg_hinges_renew(const mg_stage *stage, const mg_ball_batch *anchors);
void mg_hinges_find_curvature(const mg_stage *stage, const mg_ball_batch *anchors);
void mg_hinges_end_substep(const mg_stage *stage, const mg_ball_batch *anchors);
// Given the speed at which the anchors part, applies the angular impulses. Returns what those add at the anchors.
wide3 mg_hinges_sweep(const mg_stage *stage, const mg_ball_batch *anchors, wide3 parting);
// A stage, over batches of anchors.
mg_loop mg_hinges_follow_move;
// Stores one hinge's state. Returns its angular impulse on B over the tick.
mg_vec3 mg_hinge_finish(const mg_world *world, const mg_group *group, const mg_ball_batch *anchors, int lane);

#endif
