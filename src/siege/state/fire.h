// Burning timber, and the blocks that it heats.
#ifndef MG_SIEGE_STATE_FIRE_H
#define MG_SIEGE_STATE_FIRE_H

#include "base/sort.h"
#include "mangonel/siege.h"

typedef struct mg_hot_block {
  mg_cell cell;
  bool is_burning;
  double celsius;
  double kindling; // ticks spent over a flame, or what comes to the same
  double exposure; // to the flames around it in this step, where one directly below counts as 1
} mg_hot_block;

typedef MG_ARRAY(mg_hot_block) mg_hot_array;

// A zeroed one is cold.
typedef struct mg_fire {
  mg_hot_array blocks; // in canonical order

  int32_t journal_seen; // entries
  bool has_burnt;       // in a tick that has not ended, so that trying that again does not burn twice

  mg_hot_array merged, from_rubble; // working space
  mg_int_array order;
  mg_sorter sorter;
  MG_ARRAY(mg_cell) lent;
  MG_ARRAY(mg_flame) flames;
} mg_fire;

#endif
