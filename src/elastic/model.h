#ifndef MG_ELASTIC_MODEL_H
#define MG_ELASTIC_MODEL_H

#include "elastic/elastic.h"

// Must go with any change to a block's deciding deflection, its load or its strength.
void mg_note_rewritten(mg_elastic *elastic, int32_t block);
// Takes in the graph's changes, and brings its distances up to date.
void mg_elastic_catch_up(mg_structure *structure);
// Fills `starts` with a solution's stale blocks, or those `within` a set that is not null, in canonical order.
mg_status mg_elastic_list_stale(mg_structure *structure, mg_solution *solution, const mg_node_set *within);
mg_status mg_elastic_allow_directions(mg_elastic *elastic);

#endif
