// Structures to test on, and checks that several tests share.
#ifndef MG_TEST_WORLDS_H
#define MG_TEST_WORLDS_H

#include "structure/host.h"
#include "support/test.h"

// The default configuration, with ground at and below y = -1.
mg_structure_def default_structure_def(void);
mg_structure_def grounded_def(void);
mg_structure *make_structure(mg_structure_def def);
mg_status put_block(mg_structure *structure, mg_cell cell, mg_material material, uint32_t tag);
mg_status put_ground(mg_structure *structure, mg_cell cell);
void fill_box(mg_structure *structure, mg_cell min, mg_cell max, mg_material material);
// Walls and floors from the origin up, `side` cells each way, of mixed masses, with holes and a few struts.
void build_ruin(mg_structure *structure, uint64_t *seed, int32_t side, double max_load);
mg_cell random_cell(uint64_t *seed, int32_t side);

uint64_t hash_of(const mg_structure *structure);
mg_node_report node_at(mg_structure *structure, mg_cell cell);
mg_node_list all_nodes(mg_structure *structure);
bool same_cell(mg_cell a, mg_cell b);
// Checks that every load has the same bits as in a copy that is solved from nothing.
void check_solved_as_afresh(mg_structure *structure);

#endif
