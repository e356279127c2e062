#ifndef MG_RIGID_BATCHES_BATCH_SOLVE_H
#define MG_RIGID_BATCHES_BATCH_SOLVE_H

#include "rigid/batches/stage.h"

// For each point that expects no impact yet, and is open by more than `least_gap`: works out the speed at which it will
// arrive, and from that the speed at which it must leave.
void mg_batch_expect_impacts(mg_batch *batch, const mg_tuning *tuning, const mg_motion *velocities, f4 least_gap);
void mg_batches_warm_start(mg_stage *stage);
void mg_batches_sweep(mg_stage *stage);
// After the bodies have moved: measures the contacts again, relaxes them if the stage says so, and resolves impacts.
void mg_batches_end_substep(mg_stage *stage);

#endif
