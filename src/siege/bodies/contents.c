// Telling a host what a body of rubble is made of.
#include "siege/bodies/fragments.h"

// Finds a body's chunk, or one of nothing, and lends room for so many bytes for each of its blocks and edges.
static mg_status begin_list(mg_siege *siege, mg_body_id body, size_t item_size, const mg_fragment **chunk,
                            void **items) {
  static const mg_fragment NOTHING = {0};
  if (!mg_rigid_body(siege->world, body)) return MG_STALE_HANDLE;
  *chunk = mg_chunk_of(siege, body) ? mg_chunk_of(siege, body) : &NOTHING;
  int64_t bytes = ((int64_t)(*chunk)->count + (*chunk)->edge_count) * (int64_t)item_size;
  MG_TRY(mg_array_renew(&siege->fragments.lent, bytes / (int64_t)sizeof(double) + 1));
  *items = siege->fragments.lent.items;
  return MG_OK;
}

mg_status mg_siege_blocks_of(mg_siege *siege, mg_body_id body, mg_rubble_list *blocks) {
  const mg_fragment *chunk;
  void *memory;
  MG_TRY(begin_list(siege, body, sizeof(mg_rubble_block), &chunk, &memory));
  mg_rubble_block *rows = memory;
  *blocks = (mg_rubble_list){rows, chunk->count - chunk->piece_count};
  for (int32_t i = 0; chunk->blocks && i < blocks->count; i++) {
    const mg_block *block = &chunk->blocks[i];
    mg_vec3 offset = fragment_offset_of(chunk, block->cell);
    rows[i] = (mg_rubble_block){vec_scale(offset, siege->def.block_size), block->cell, block->tag};
  }
  return MG_OK;
}

mg_status mg_siege_pieces_of(mg_siege *siege, mg_body_id body, mg_fallen_piece_list *pieces) {
  const mg_fragment *chunk;
  void *memory;
  MG_TRY(begin_list(siege, body, sizeof(mg_fallen_piece), &chunk, &memory));
  mg_fallen_piece *rows = memory;
  *pieces = (mg_fallen_piece_list){rows, chunk->piece_count};
  for (int32_t i = 0; chunk->blocks && i < pieces->count; i++) {
    const mg_block *piece = &chunk->blocks[chunk->count - chunk->piece_count + i];
    rows[i] = (mg_fallen_piece){vec_scale(fragment_offset_at(chunk, piece->solid->position), siege->def.block_size),
                                quat_unit(piece->solid->rotation),
                                piece->cell,
                                piece->tag,
                                piece->mesh,
                                piece->cuts != 0};
  }
  return MG_OK;
}

mg_status mg_siege_struts_of(mg_siege *siege, mg_body_id body, mg_strut_list *struts) {
  const mg_fragment *chunk;
  void *memory;
  MG_TRY(begin_list(siege, body, sizeof(mg_strut), &chunk, &memory));
  mg_strut *rows = memory;
  *struts = (mg_strut_list){rows, 0};
  for (int32_t i = 0; i < chunk->edge_count; i++)
    if (!edge_is_bond(&chunk->edges[i])) rows[struts->count++] = (mg_strut){chunk->edges[i].from, chunk->edges[i].to};
  return MG_OK;
}

static mg_status find_block(const mg_siege *siege, mg_body_id body, mg_cell cell, const mg_block **block) {
  if (!mg_rigid_body(siege->world, body)) return MG_STALE_HANDLE;
  const mg_fragment *chunk = mg_chunk_of(siege, body);
  *block = chunk ? mg_block_in(chunk, cell) : NULL;
  return *block ? MG_OK : MG_NOT_FOUND;
}

mg_status mg_siege_block_of(const mg_siege *siege, mg_body_id body, int32_t x, int32_t y, int32_t z,
                            mg_node_state *state) {
  const mg_block *block;
  MG_TRY(find_block(siege, body, (mg_cell){x, y, z}, &block));
  *state = (mg_node_state){.kind = MG_NODE_BLOCK,
                           .tag = block->tag,
                           .material = *mg_material_of(&siege->fragments.palette, block),
                           .condition = mg_condition_of(block)};
  return MG_OK;
}

static int32_t list_cuts(const mg_block *shard, mg_cut *cuts) {
  const mg_solid *solid = shard->solid;
  mg_facets facets;
  mg_part_facets(&facets, solid->parts, solid->position);
  int32_t count = 0;
  for (int32_t i = 0; i < facets.face_count; i++) {
    if (!mg_is_cut_face(shard->cuts, i)) continue;
    cuts[count++] = (mg_cut){quat_unrotate(quat_unit(solid->rotation), facets.faces[i].normal), facets.faces[i].offset};
  }
  return count;
}

mg_status mg_siege_shape_of(mg_siege *siege, mg_body_id body, int32_t serial, mg_fallen_shape *shape) {
  const mg_block *piece;
  MG_TRY(find_block(siege, body, mg_piece_name(serial), &piece));
  if (!piece->solid) return MG_NOT_FOUND;
  int32_t count = piece->solid->count, point_count = mg_solid_point_count(piece->solid);
  size_t bytes =
      (size_t)count * sizeof(mg_collider_def) + (size_t)point_count * sizeof(mg_vec3) + MG_SHARD_FACES * sizeof(mg_cut);
  MG_TRY(mg_array_renew(&siege->fragments.lent, (int32_t)(bytes / sizeof(double))));
  mg_collider_def *colliders = (mg_collider_def *)siege->fragments.lent.items;
  mg_vec3 *points = (mg_vec3 *)(colliders + count);
  mg_cut *cuts = (mg_cut *)(points + point_count);
  mg_solid_describe(piece->solid, colliders, points);
  *shape = (mg_fallen_shape){colliders, points, cuts, count, point_count, list_cuts(piece, cuts)};
  return MG_OK;
}
