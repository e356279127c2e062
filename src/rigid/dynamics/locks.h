#ifndef MG_RIGID_DYNAMICS_LOCKS_H
#define MG_RIGID_DYNAMICS_LOCKS_H

#include "rigid/state/body.h"

// Takes from a body's velocity and spin what its locks forbid.
void mg_body_obey_locks(mg_body *body);
// What an inverse inertia, in the world's axes, becomes under a body's locks.
mg_mat3 mg_locked_inverse_inertia(const mg_body *body, mg_mat3 inverse);
// Turns a body that has angular locks, with no torque but theirs.
void mg_body_turn_within_locks(mg_body *body, mg_vec3 turn);
// Lets such a body spin for a time.
void mg_body_spin_within_locks(mg_body *body, double time);

#endif
