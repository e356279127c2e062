#ifndef MG_RIGID_BATCHES_OVERFLOW_H
#define MG_RIGID_BATCHES_OVERFLOW_H

#include "rigid/state/body.h"
#include "rigid/state/joint.h"
#include "rigid/state/solver.h"

// Floats can overflow between bodies at opposite limits of mass and size, or on a joint that is torn far apart. Such a
// solve moves no body, and its impulses are forgotten, or they would spoil every solve after it.
static inline bool solution_is_finite(const mg_solver *solver, int32_t slot) {
  mg_motion velocity = solver->velocities.items[slot], displacement = solver->displacements.items[slot];
  f4 sum = f4_add(f4_add(f4_abs(velocity.linear), f4_abs(velocity.angular)),
                  f4_add(f4_abs(displacement.linear), f4_abs(displacement.angular)));
  return vec_within(f4_to_vec(sum), MG_MAX_POSITION);
}

void mg_forget_overflowed_contacts(mg_world *world);
bool mg_joint_has_overflowed(const mg_world *world, const mg_joint *joint);

#endif
