// Joints are solved in their order, so that a pull passes along a chain in one sweep. That order mostly keeps together
// the joints of one figure, chain or vehicle, and a run of them that shares no body with the rest is a strand.
#include "base/status.h"
#include "rigid/batches/stage.h"

// Joins strands until each but the last has `grain` items.
static void join_short(mg_solver *solver, int32_t first, int32_t grain) {
  mg_span *strands = solver->strands.items;
  int32_t last = first;
  for (int32_t i = first + 1; i < solver->strands.count; i++) {
    if (strands[last].end - strands[last].first < grain) {
      strands[last].end = strands[i].end;
    } else {
      strands[++last] = strands[i];
    }
  }
  solver->strands.count = last + 1;
}

mg_status mg_strands_plan(mg_world *world, mg_span items, int32_t grain, mg_slots_reader *read, mg_span *strands) {
  mg_solver *solver = &world->solver;
  *strands = (mg_span){solver->strands.count, solver->strands.count};
  if (items.end - items.first < 2 * grain) return MG_OK;
  MG_TRY(mg_array_make_room(&solver->strands, items.end - items.first));
  MG_TRY(mg_array_renew(&solver->first_holders, world->awake.count + 1));
  int32_t *first_holders = solver->first_holders.items, slots[MG_MOST_SLOTS_HELD];
  for (int32_t slot = 0; slot <= world->awake.count; slot++) first_holders[slot] = INT32_MAX;
  for (int32_t item = items.first; item < items.end; item++) {
    mg_span strand = {item, item + 1};
    for (int32_t i = read(solver, item, slots) - 1; i >= 0; i--) {
      if (first_holders[slots[i]] > item) first_holders[slots[i]] = item;
      while (strand.first > first_holders[slots[i]])
        strand.first = solver->strands.items[--solver->strands.count].first;
    }
    mg_array_push(&solver->strands, strand);
  }
  join_short(solver, strands->first, grain);
  strands->end = solver->strands.count;
  return MG_OK;
}

typedef struct strand_loop {
  mg_stage *stage;
  mg_loop *loop;
} strand_loop;

static void run_strands(void *context, mg_share share) {
  const strand_loop *inner = context;
  const mg_span *strands = inner->stage->solver->strands.items;
  inner->loop(inner->stage, (mg_share){strands[share.first].first, strands[share.end - 1].end, share.thread});
}

void mg_strands_divide(mg_stage *stage, mg_span strands, mg_loop *loop) {
  mg_divide(strands, 1, run_strands, &(strand_loop){stage, loop});
}
