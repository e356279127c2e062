// Bedrock is the slabs whose every block stands on a column to the ground, as nearly all of a terrain's do. It passes
// any weight straight down. So if all else is in balance on it, with no help from what lies beside, nothing can tip.
#ifndef MG_STRUCTURE_BALANCE_BEDROCK_H
#define MG_STRUCTURE_BALANCE_BEDROCK_H

#include "structure/graph/graph.h"
#include "structure/state/sections.h"

// Lists in `swept` the slabs that are not bedrock, and the bedrock to which they are joined other than by standing on
// it. Gives all slabs the ground's level. Gives up, and returns false, if there are more than `most`.
bool mg_gather_above_bedrock(mg_sections *sections, int32_t most);

#endif
