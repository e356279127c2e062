#ifndef MG_ELASTIC_CONCERNS_H
#define MG_ELASTIC_CONCERNS_H

#include "elastic/elastic.h"

// Puts the most urgent of `starts` first, and readies those that are new for windows. Returns whether that is overdue.
bool mg_triage(mg_structure *structure);
// Makes stale a block that may be overloaded.
void mg_suspect(mg_elastic *elastic, int32_t block);

#endif
