#ifndef MG_RIGID_BATCHES_BATCH_PREPARE_H
#define MG_RIGID_BATCHES_BATCH_PREPARE_H

#include "rigid/batches/stage.h"

void mg_batches_prepare(mg_stage *stage);
void mg_batches_store(mg_stage *stage);
// Brings the manifolds' separations up to the end of the tick, for those that will be used again.
void mg_batches_store_gaps(mg_world *world);

#endif
