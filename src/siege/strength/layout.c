#include "siege/strength/layout.h"

static void link_blocks(void *context, int32_t block, int32_t other, int face) {
  mg_loaded_block *blocks = context;
  blocks[block].next[face] = other;
  blocks[other].next[face ^ 1] = block;
}

mg_status mg_lay_out_chunk(mg_siege *siege, const mg_fragment *chunk) {
  mg_strength *strength = &siege->strength;
  mg_structure_def def;
  MG_TRY(mg_structure_get_def(siege->structure, &def));
  MG_TRY(mg_array_renew(&strength->blocks, chunk->count));
  MG_TRY(mg_array_renew(&strength->struts, chunk->edge_count));
  strength->blocks.count = strength->struts.count = 0;
  for (const mg_block *block = chunk->blocks; block < chunk->blocks + chunk->count; block++) {
    mg_condition condition = mg_condition_of(block);
    const mg_material *material = mg_material_of(&siege->fragments.palette, block);
    mg_array_push(&strength->blocks,
                  (mg_loaded_block){.at = fragment_offset_at(chunk, block_center(block)),
                                    .strengths = mg_block_strengths(material, &condition, def.block_size),
                                    .next = {MG_NONE, MG_NONE, MG_NONE, MG_NONE, MG_NONE, MG_NONE},
                                    .cracks = block->cracks});
  }
  mg_blocks_visit_joins(chunk->blocks, chunk->count, link_blocks, strength->blocks.items);
  for (int32_t i = 0; i < chunk->edge_count; i++)
    mg_array_push(&strength->struts, (mg_block_pair){mg_blocks_find(chunk->blocks, chunk->count, chunk->edges[i].from),
                                                     mg_blocks_find(chunk->blocks, chunk->count, chunk->edges[i].to)});
  strength->owners.count = 0;
  for (int32_t i = chunk->count - chunk->piece_count; i < chunk->count; i++) {
    MG_TRY(mg_array_make_room(&strength->owners, chunk->blocks[i].solid->count));
    for (int32_t part = 0; part < chunk->blocks[i].solid->count; part++) mg_array_push(&strength->owners, i);
  }
  return MG_OK;
}
