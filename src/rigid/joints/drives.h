#ifndef MG_RIGID_JOINTS_DRIVES_H
#define MG_RIGID_JOINTS_DRIVES_H

#include "rigid/joints/work.h"

// Each vector here has a part for each free row.

// Once the rows and their mobility are known for a substep.
void mg_drives_begin_substep(mg_joint_work *work);
// One sweep. `rates` are as they will be if the locked rows hold, and `give` is what their softness will add to those.
// Returns the change of the impulse.
mg_vec3 mg_drives_solve(mg_joint_work *work, mg_vec3 rates, mg_vec3 give, mg_correction c);
// Once the bodies have moved, at this rate of travel.
void mg_drives_follow_move(mg_joint_work *work, double rate);

#endif
