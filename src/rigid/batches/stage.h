// A stage is one pass of the solver over a group's bodies, contacts or joints. Constraints that share no dynamic body
// give the same result in any order, so those are what is divided among threads.
#ifndef MG_RIGID_BATCHES_STAGE_H
#define MG_RIGID_BATCHES_STAGE_H

#include "rigid/state/world.h"

// The context of each loop.
typedef struct mg_stage {
  mg_world *world;
  mg_solver *solver;
  const mg_group *group;
  int32_t substep;
  bool is_relaxing;                // this sweep takes back the speed with which errors were undone
  bool expects_impact, has_landed; // some batch, in this substep
} mg_stage;

// For a loop over batches that writes their bodies: one colour after another.
static inline __attribute__((always_inline)) void stage_divide_by_color(mg_stage *stage, mg_loop *loop) {
  mg_span all = stage->group->batches;
  if (mg_thread_count() == 1) {
    loop(stage, (mg_share){all.first, all.end, 0});
    return;
  }
  MG_EACH_IN(const mg_color, color, &stage->solver->colors, stage->group->colors)
  mg_divide(color->batches, color->is_shared ? INT32_MAX : MG_BATCH_GRAIN, loop, stage);
}

enum { MG_MOST_SLOTS_HELD = 2 * MG_LANES };
// The dynamic bodies of a joint, or of a batch of them. Writes their slots, and returns how many.
typedef int32_t mg_slots_reader(const mg_solver *solver, int32_t item, int32_t slots[MG_MOST_SLOTS_HELD]);

// Cuts items into strands of at least `grain`, at places where no body is held both before and after.
mg_status mg_strands_plan(mg_world *world, mg_span items, int32_t grain, mg_slots_reader *read, mg_span *strands);
void mg_strands_divide(mg_stage *stage, mg_span strands, mg_loop *loop);

// For a loop over joints that writes their bodies.
static inline __attribute__((always_inline)) void stage_divide_by_strand(mg_stage *stage, mg_span all, mg_span strands,
                                                                         mg_loop *loop) {
  if (mg_thread_count() > 1 && strands.end - strands.first > 1) {
    mg_strands_divide(stage, strands, loop);
  } else {
    loop(stage, (mg_share){all.first, all.end, 0});
  }
}

#endif
