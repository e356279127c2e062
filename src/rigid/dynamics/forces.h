#ifndef MG_RIGID_DYNAMICS_FORCES_H
#define MG_RIGID_DYNAMICS_FORCES_H

#include "rigid/state/body.h"

// The first stage of the tick.
void mg_clear_forces(mg_world *world);
// The second stage. It fails if a callback gives up.
mg_status mg_apply_forces(mg_world *world);
void mg_body_clear_forces(mg_body *body);
// Lets every generator that has yet to act on an awake body do so, and works out its motion margin.
void mg_body_finish_forces(const mg_world *world, mg_body *body);
// The world's own, and that of its generators.
mg_vec3 mg_total_gravity(const mg_world *world);
bool mg_body_is_driven(const mg_world *world, const mg_body *body);
bool mg_push_is_valid(const mg_push *push);
// A push's torque about the centre of mass.
mg_vec3 mg_push_torque(const mg_push *push, const mg_body *body);
// Lets the generators whose serials are below `before` act on a body, if they have not.
void mg_body_catch_up_forces(const mg_world *world, mg_body *body, int64_t before);

#endif
