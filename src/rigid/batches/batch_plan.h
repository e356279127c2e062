#ifndef MG_RIGID_BATCHES_BATCH_PLAN_H
#define MG_RIGID_BATCHES_BATCH_PLAN_H

#include "rigid/state/solver.h"

// Of the steps on contacts, this is the only one that can fail.
mg_status mg_batches_plan(mg_world *world);
// Gives a batch its manifolds, its bodies and room for its points, and returns it.
mg_batch *mg_batch_follow_plan(const mg_world *world, int32_t index);
#endif
