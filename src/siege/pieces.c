#include "base/hash.h"
#include "siege/siege.h"

// m: a body this far outside the bounds of the blocks has left the world.
#define WORLD_REACH 10000.0
// s. A piece that has only just come loose is still too, but not for this long.
#define SETTLING_TIME 0.1
// Rough stone grinds to a stop where smooth boxes would creep and teeter for a minute. So a piece that has been loose
// for this many seconds, by when a tower has gone over, is at rest unless it strays by this share of a block.
#define BEDDING_AGE 4.0
#define BEDDING_SLACK 0.08

mg_piece *mg_piece_of(const mg_siege *siege, mg_body_id body) {
  const mg_pieces *pieces = &siege->pieces;
  int32_t index = mg_id_index(body);
  bool is_piece =
      index < pieces->at.count && pieces->at.items[index].body == body && mg_pool_has(&siege->world->bodies, body);
  return is_piece ? &pieces->at.items[index] : NULL;
}

mg_status mg_piece_create(mg_siege *siege, const mg_body_def *def, const mg_collider *colliders, int32_t count,
                          mg_piece *piece) {
  mg_pieces *pieces = &siege->pieces;
  MG_TRY(mg_array_reserve(&pieces->at, siege->world->bodies.count + 1));
  MG_TRY(mg_body_create(siege->world, def, colliders, count, &piece->body));
  int32_t index = mg_id_index(piece->body);
  while (pieces->at.count <= index) mg_array_push(&pieces->at, (mg_piece){0});
  // The host may have removed the slot's last piece.
  mg_free(pieces->at.items[index].blocks);
  piece->first_blow = MG_NONE;
  piece->born = siege->world->ticks;
  pieces->at.items[index] = *piece;
  pieces->has_grown = true;
  return MG_OK;
}

void mg_piece_destroy(mg_siege *siege, mg_body_id body) {
  mg_piece *piece = mg_piece_of(siege, body);
  if (piece) mg_free(piece->blocks), *piece = (mg_piece){0};
  mg_body_destroy(siege->world, &siege->world->bodies.items[mg_id_index(body)]);
}

void mg_pieces_clear(mg_siege *siege) {
  MG_EACH(const mg_body_id, id, &siege->world->roster) {
    if (mg_piece_of(siege, *id)) mg_piece_destroy(siege, *id);
  }
  siege->pieces.fallen = siege->pieces.destroyed = 0;
}

void mg_pieces_free(mg_pieces *pieces) {
  MG_EACH(mg_piece, piece, &pieces->at) mg_free(piece->blocks);
  mg_array_free(&pieces->at);
  mg_array_free(&pieces->struts);
  mg_array_free(&pieces->new_struts);
  mg_array_free(&pieces->fallen_struts);
  mg_array_free(&pieces->blows);
  mg_array_free(&pieces->battered);
  mg_array_free(&pieces->falling);
  mg_array_free(&pieces->gathered);
  mg_array_free(&pieces->parents);
  mg_array_free(&pieces->spare);
  mg_array_free(&pieces->labels);
  mg_array_free(&pieces->cover.boxes);
  mg_map_free(&pieces->cover.open_faces);
  mg_array_free(&pieces->colliders);
  mg_array_free(&pieces->listed);
  mg_array_free(&pieces->falling_struts);
  mg_array_free(&pieces->listed_struts);
}

static int32_t blocks_in(const mg_siege *siege, mg_body_id body) {
  const mg_piece *piece = mg_piece_of(siege, body);
  return piece ? piece->count : 0;
}

// Removes up to `excess` pieces of at most `size` blocks, oldest first, and returns how many are still too many.
static int32_t remove_rubble(mg_siege *siege, int32_t excess, int64_t size, bool moving_too) {
  MG_EACH(const mg_body_id, id, &siege->world->roster) {
    int32_t blocks = excess > 0 ? blocks_in(siege, *id) : 0;
    if (blocks == 0 || blocks > size) continue;
    const mg_body *body = &siege->world->bodies.items[mg_id_index(*id)];
    bool has_settled = !body_is_awake(body) || body->rest_time >= SETTLING_TIME;
    if (!moving_too && !has_settled) continue;
    mg_piece_destroy(siege, *id);
    excess--;
  }
  return excess;
}

static void enforce_cap(mg_siege *siege) {
  int32_t excess = -siege->def.max_rubble;
  MG_EACH(const mg_body_id, id, &siege->world->roster) excess += blocks_in(siege, *id) > 0;
  for (int moving_too = 0; moving_too < 2; moving_too++)
    for (int64_t size = 1; excess > 0 && size < 2LL * MG_MAX_NODES; size *= 2)
      excess = remove_rubble(siege, excess, size, moving_too);
}

void mg_pieces_cull(mg_siege *siege) {
  mg_aabb world =
      aabb_grow((mg_aabb){siege_center_of(siege, siege->low), siege_center_of(siege, siege->high)}, WORLD_REACH);
  for (int32_t i = siege->world->awake.count - 1; i >= 0; i--) {
    const mg_body *body = world_awake_body(siege->world, i);
    bool is_inside = vec_is_zero(vec_sub(body->center, vec_max(world.low, vec_min(body->center, world.high))));
    if (!is_inside && body_is_dynamic(body)) mg_piece_destroy(siege, body->handle.id);
  }
  if (siege->pieces.has_grown) enforce_cap(siege);
  siege->pieces.has_grown = false;
}

void mg_pieces_bed_in(mg_siege *siege) {
  mg_world *world = siege->world;
  for (int32_t i = 0; i < world->awake.count; i++) {
    mg_body *body = world_awake_body(world, i);
    const mg_piece *piece = mg_piece_of(siege, body->handle.id);
    if (piece && (double)(world->ticks - piece->born) * world->def.timestep >= BEDDING_AGE)
      body->rest_slack = (float)(BEDDING_SLACK * siege->def.block_size);
  }
}

// `extra` fills the half word that the cell leaves.
static uint64_t hash_cell(uint64_t hash, mg_cell cell, uint32_t extra) {
  hash = mg_hash_word(hash, (uint64_t)(uint32_t)cell.x << 32 | (uint32_t)cell.y);
  return mg_hash_word(hash, (uint64_t)(uint32_t)cell.z << 32 | extra);
}

uint64_t mg_pieces_hash(const mg_siege *siege, uint64_t hash) {
  MG_EACH(const mg_body_id, id, &siege->world->roster) {
    if (*id == 0) continue;
    const mg_piece *piece = mg_piece_of(siege, *id);
    hash = mg_hash_word(hash, piece ? piece->kind + 1U : 0);
    for (int32_t i = 0; piece && i < piece->count; i++) {
      const mg_block *b = &piece->blocks[i];
      hash = hash_cell(hash, b->cell, b->tag);
      hash = mg_hash_real(mg_hash_real(mg_hash_word(hash, b->joins), (double)b->mass), (double)b->toughness);
    }
  }
  MG_EACH(const mg_strut_body, strut, &siege->pieces.fallen_struts) {
    if (mg_piece_of(siege, strut->body)) hash = hash_cell(hash_cell(hash, strut->from, strut->body), strut->to, 0);
  }
  return hash;
}

mg_status mg_siege_blocks_of(mg_siege *siege, mg_body_id body, mg_rubble_list *blocks) {
  if (!mg_pool_has(&siege->world->bodies, body)) return MG_STALE_HANDLE;
  const mg_piece *piece = mg_piece_of(siege, body);
  int32_t count = piece ? piece->count : 0;
  MG_TRY(mg_array_renew(&siege->pieces.listed, count));
  for (int32_t i = 0; i < count; i++) {
    const mg_block *block = &piece->blocks[i];
    mg_vec3 offset = vec_sub(cells_between(piece->blocks[0].cell, block->cell), piece->center);
    siege->pieces.listed.items[i] =
        (mg_rubble_block){vec_scale(offset, siege->def.block_size), block->cell, block->tag};
  }
  *blocks = (mg_rubble_list){siege->pieces.listed.items, count};
  return MG_OK;
}
