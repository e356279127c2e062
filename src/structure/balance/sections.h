// Finding the parts of structures that are out of balance on a horizontal section.
//
// A block's level is the least height to which one must climb to reach it from ground. The parts above the section at
// the foot of a level are the joined sets of blocks of that level or higher, so a part includes what hangs from it.
// Levels are a cell apart, or closer where there are pieces.
#ifndef MG_STRUCTURE_BALANCE_SECTIONS_H
#define MG_STRUCTURE_BALANCE_SECTIONS_H

#include "mangonel/structure.h"
#include "structure/graph/node_set.h"
#include "structure/state/sections.h"

// Sweeps the structures of the blocks in a set, and lists the parts that their footings cannot hold. With a margin that
// is not zero, it lists all whose centres are outside their footings, and anchors them.
mg_status mg_sections_sweep(mg_structure *structure, mg_node_set *blocks, double margin);
// Sweeps what is not bedrock, in all structures, unless that is more than so many slabs. If it proves nothing, a part
// may still be in balance by the weight of bedrock.
mg_status mg_sections_prove_balance(mg_structure *structure, int32_t most_slabs, bool *is_proved);
// Whether the last sweep or proof met a block, which must have been there then.
bool mg_sections_have_swept(const mg_sections *sections, int32_t block);
// Lists in the queue the blocks of a part, adds them to the marked set, and returns how many. None if it was marked.
int32_t mg_sections_mark_part(mg_structure *structure, const mg_unbalanced_part *part);

#endif
