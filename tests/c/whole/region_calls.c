#include "structure/state/state.h"
#include "structure/worlds.h"
#include "whole/subject.h"

enum { SIDE = 5 };

mg_status subject_take_region(const subject *it, mg_cell min, mg_cell max, mg_bytes *region) {
  return it->siege ? mg_siege_take_region(it->siege, &min, &max, region)
                   : mg_structure_take_region(it->structure, &min, &max, region);
}

mg_status subject_put_region(const subject *it, mg_bytes region) {
  return it->siege ? mg_siege_put_region(it->siege, region.items, region.count, 0, &(mg_fault){0})
                   : mg_structure_put_region(it->structure, region.items, region.count, 0, &(mg_fault){0});
}

static mg_status take(const subject *it, uint64_t *seed, mg_bytes *region) {
  mg_cell min = random_cell(seed, SIDE), size = random_cell(seed, SIDE - 1);
  return subject_take_region(it, min, (mg_cell){min.x + size.x, min.y + size.y, min.z + size.z}, region);
}

static mg_status take_for_good(subject *it, uint64_t *seed) { return take(it, seed, &(mg_bytes){0}); }

// The second box may overlap the first, and stays out.
static mg_status take_two_and_put_one(subject *it, uint64_t *seed) {
  mg_bytes first;
  mg_status status = take(it, seed, &first);
  if (status != MG_OK) return status;
  it->structure->taken = (mg_bytes){0}; // so that the next does not free them
  status = take(it, seed, &(mg_bytes){0});
  if (status == MG_OK) status = subject_put_region(it, first);
  mg_bytes_free(&first);
  return status;
}

static const call CALLS[] = {CALL(take_for_good, ALL_OR_NONE), CALL(take_two_and_put_one, RESUMABLE)};
const call_list REGION_CALLS = {CALLS, COUNT_OF(CALLS)};
