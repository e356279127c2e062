#include "siege/rubble/shards.h"

#include "siege/bodies/foundations.h"
#include "siege/bodies/fragments.h"
#include "siege/rubble/chunks.h"
#include "siege/rubble/fracture.h"

// m. A piece or a shard that is shorter than the first stays whole, and a break splits nothing shorter than the second.
#define LEAST_BREAKABLE 0.4
#define LEAST_SPLIT 0.2
// The work is bounded. A break has half the cuts once this many bodies are awake, and only one after a tick has made so
// many shards.
#define CROWD 300.0
enum { SHARDS_PER_TICK = 32 };

bool mg_piece_can_break(const mg_siege *siege, const mg_block *piece) {
  return piece->solid && solid_size(piece->solid).x * siege->def.block_size >= LEAST_BREAKABLE &&
         !mg_material_of(&siege->fragments.palette, piece)->exempt;
}

bool mg_piece_can_shatter(const mg_siege *siege, const mg_block *piece) {
  return mg_piece_can_break(siege, piece) &&
         mg_material_of(&siege->fragments.palette, piece)->thermal_class != MG_THERMAL_STEEL;
}

bool mg_has_time_for_shards(const mg_siege *siege) { return siege->fragments.shards_made < SHARDS_PER_TICK; }

// They share its mass by their volumes. Its damage was at the cracks, which are now their faces.
static mg_status make_bodies(mg_siege *siege, const mg_fragment *chunk, const mg_fracture *fracture,
                             mg_id_list *shards) {
  mg_fragments *fragments = &siege->fragments;
  mg_block piece = chunk->blocks[0];
  mg_condition condition = mg_condition_of(&piece);
  if (!piece.is_burning) condition.damage = 0;
  mg_block_set_condition(&piece, mg_material_of(&fragments->palette, &piece), &condition);
  mg_chunk_source source;
  MG_TRY(mg_chunk_source_of(siege, chunk, &source));
  MG_TRY(mg_chunks_make_room(fragments, fracture->count));
  MG_TRY(mg_array_renew(&fragments->falling, fracture->count));
  fragments->falling.count = fragments->falling_edges.count = 0;
  double volume = 0, mass = (double)piece.mass;
  for (int32_t i = 0; i < fracture->count; i++) volume += fracture->shards[i].solid->volume;
  for (int32_t i = 0; i < fracture->count; i++) {
    piece.solid = fracture->shards[i].solid, piece.cuts = fracture->shards[i].cuts;
    piece.mass = (float)real_max(mass * piece.solid->volume / volume, MG_MIN_MASS);
    fragments->parents.items[i] = i;
    mg_array_push(&fragments->falling, piece);
  }
  return mg_chunks_create(siege, &source, shards);
}

// What was sunk in the ground would fall through it for ever.
static void remove_buried(mg_siege *siege, mg_id_list *shards) {
  mg_id_array *made = &siege->fragments.new_chunks;
  made->count = 0;
  MG_EACH(const mg_body_id, id, shards) {
    if (mg_is_buried(siege, mg_rigid_body(siege->world, *id)->center)) {
      mg_fragment_destroy(siege, *id);
    } else {
      mg_array_push(made, *id);
    }
  }
  shards->count = made->count;
}

mg_status mg_break_piece(mg_siege *siege, mg_body_id body, mg_vec3 wound, int32_t cuts, double joules,
                         mg_id_list *shards) {
  mg_fragments *fragments = &siege->fragments;
  mg_fragment chunk = *mg_chunk_of(siege, body);
  assert(chunk.count == 1 && chunk.piece_count == 1);
  double afforded = mg_has_time_for_shards(siege) ? cuts / (1 + mg_rigid_awake_count(siege->world) / CROWD) + 0.5 : 1;
  mg_fracture fracture = {wound, (int32_t)real_clamp(afforded, 1, MG_MOST_CUTS),
                          .least_size = LEAST_SPLIT / siege->def.block_size};
  *shards = (mg_id_list){0};
  mg_status status = mg_fracture_piece(chunk.blocks, mg_material_of(&fragments->palette, chunk.blocks), &fracture);
  if (status == MG_OK && fracture.count > 1) status = make_bodies(siege, &chunk, &fracture, shards);
  for (int32_t i = 0; i < fracture.count; i++) mg_solid_release(fracture.shards[i].solid);
  if (shards->count == 0) return status;

  const mg_body *whole = mg_rigid_body(siege->world, body);
  mg_vec3 arm = vec_scale(fragment_offset_at(&chunk, wound), siege->def.block_size);
  fragments->shards_made += shards->count;
  remove_buried(siege, shards);
  if (fragment_tally(&chunk) > 0) mg_chunk_count_as_destroyed(siege, &chunk, chunk.blocks);
  mg_chunk_retire(siege, body, *shards, vec_add(whole->center, quat_rotate(whole->rotation, arm)), joules);
  return MG_OK;
}
