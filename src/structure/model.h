// What sets one model of load apart from another. The graph, damage, cascades and queries are the same for all.
#ifndef MG_STRUCTURE_MODEL_H
#define MG_STRUCTURE_MODEL_H

#include "mangonel/structure.h"

typedef struct mg_model {
  // Brings distances and loads up to date with the graph's `joined` and `loosened` blocks, rates each block whose load
  // it sets, and empties those two sets. If memory runs out, they are left such that solving again will do.
  mg_status (*solve)(mg_structure *structure);
  // Of some overloaded blocks in a solved graph, moves those that fail next to the front, and returns how many.
  int32_t (*choose_failures)(const mg_structure *structure, int32_t *blocks, int32_t count);
} mg_model;

extern const mg_model mg_flow_model;

#endif
