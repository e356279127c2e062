// The random calls that any subject takes, and the choice among all of them.
#include "whole/subject.h"

mg_vec3 random_vec(uint64_t *seed, double low, double high) {
  double x = test_uniform(seed, low, high);
  double y = test_uniform(seed, low, high);
  return (mg_vec3){x, y, test_uniform(seed, low, high)};
}

uint32_t random_id(mg_id_list ids, uint64_t *seed) {
  if (ids.count == 0 || test_below(seed, 16) == 0) return (1U << 20) + (uint32_t)test_below(seed, 8);
  return ids.items[test_below(seed, ids.count)];
}

mg_body_id random_body(mg_world *world, uint64_t *seed) {
  mg_id_list bodies;
  CHECK_OK(mg_world_get_bodies(world, &bodies));
  return random_id(bodies, seed);
}

// Now and then for long enough that bodies fall asleep.
static mg_status run_ticks(subject *it, uint64_t *seed) {
  mg_status status = MG_OK;
  for (int32_t ticks = it->world && test_below(seed, 12) == 0 ? 30 : 1; ticks > 0 && status == MG_OK; ticks--)
    status = subject_step(it);
  return status;
}

static const call STEP = CALL(run_ticks, RESUMABLE);

const call *random_call(const subject *it, uint64_t *seed) {
  const call_list steps = {&STEP, 1};
  const call_list *choices[12] = {&steps};
  int32_t count = 1;
  if (it->structure) choices[count++] = &STRUCTURE_CALLS, choices[count++] = &STRUCTURE_CALLS;
  if (it->structure) choices[count++] = &PIECE_CALLS, choices[count++] = &REGION_CALLS;
  if (it->world) choices[count++] = &WORLD_CALLS, choices[count++] = &WORLD_CALLS, choices[count++] = &ROBOT_CALLS;
  if (it->world) choices[count++] = &CHARACTER_CALLS, choices[count++] = &COLLIDER_CALLS;
  if (it->siege) choices[count++] = &SIEGE_CALLS, choices[count++] = &SIEGE_CALLS;
  const call_list *list = choices[test_below(seed, count)];
  return &list->items[test_below(seed, list->count)];
}
