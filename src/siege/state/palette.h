// The materials of the blocks that have fallen, and what a fallen block is by its material.
#ifndef MG_SIEGE_STATE_PALETTE_H
#define MG_SIEGE_STATE_PALETTE_H

#include "siege/state/blocks.h"
#include "structure/host.h"

// A zeroed one is empty.
typedef struct mg_palette {
  MG_ARRAY(mg_material) materials;
  mg_map by_hash;
} mg_palette;

mg_status mg_palette_add(mg_palette *palette, const mg_material *material, int32_t *index);
void mg_palette_free(mg_palette *palette);
// A block that has no material is unbreakable stone, as it was when it fell.
const mg_material *mg_material_of(const mg_palette *palette, const mg_block *block);

mg_condition mg_condition_of(const mg_block *block);
// Sets its toughness too.
void mg_block_set_condition(mg_block *block, const mg_material *material, const mg_condition *condition);
// Each is above zero and finite.
mg_strengths mg_block_strengths(const mg_material *material, const mg_condition *condition, double block_size);

#endif
