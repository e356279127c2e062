// The samples of the weight that rests on standing blocks.
#ifndef MG_SIEGE_STATE_LIVE_LOADS_H
#define MG_SIEGE_STATE_LIVE_LOADS_H

#include "base/sort.h"
#include "structure/host.h"

enum { MG_SAMPLES_TO_AGREE = 2 };

typedef MG_ARRAY(mg_burden) mg_burden_array;

// A share of the weight of a body that slept in or by a region which was taken. It stands in for the
// body's contacts until that wakes.
typedef struct mg_resting_load {
  mg_burden share;
  uint32_t body;
} mg_resting_load;

// A zeroed one has no loads.
typedef struct mg_live_loads {
  mg_burden_array last_sample; // in canonical order
  MG_ARRAY(mg_resting_load) resting;
  int32_t samples_due;     // before the loads can be left alone
  uint32_t roster_changes; // of the world, when last seen

  mg_burden_array shares, sample, next; // working space
  mg_int_array order;
  mg_sorter sorter;
} mg_live_loads;

#endif
