#ifndef MG_ELASTIC_ASSEMBLE_H
#define MG_ELASTIC_ASSEMBLE_H

#include "elastic/elastic.h"

// Makes the members of the structure that holds a block. Their order follows from that block's cell.
mg_status mg_gather_members(mg_structure *structure, int32_t start);
// Makes members of the blocks in the graph's queue. Those after the first `block_count` stay in their places.
mg_status mg_make_members(mg_structure *structure, int32_t count, int32_t block_count);
// Makes their joints: the irregular ones, and the finest level.
mg_status mg_assemble_joints(mg_structure *structure, const mg_deflection *deflections);

#endif
