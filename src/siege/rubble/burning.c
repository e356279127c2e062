#include "siege/rubble/burning.h"

#include "siege/bodies/fragments.h"
#include "siege/bodies/places.h"
#include "siege/loads/fire.h"
#include "siege/rubble/chunks.h"
#include "siege/state/events.h"

// In cells, between centres. It takes in a block that touches a face with its corner, and not one that is diagonal.
#define FLAME_REACH 1.4
#define IGNITION_REACH 0.5 // from a block's surface

// In the order of the roster, since adding exposures in another would round differently.
static mg_status list_hot_chunks(mg_siege *siege) {
  mg_fragments *fragments = &siege->fragments;
  mg_id_list roster = fragments->has_heat ? mg_rigid_roster(siege->world) : (mg_id_list){0};
  fragments->hot_chunks.count = 0;
  MG_EACH(const mg_body_id, id, &roster) {
    const mg_fragment *chunk = mg_chunk_of(siege, *id);
    if (!chunk || !chunk->is_hot) continue;
    MG_TRY(mg_array_make_room(&fragments->hot_chunks, 1));
    mg_array_push(&fragments->hot_chunks, *id);
  }
  fragments->has_heat = fragments->hot_chunks.count > 0;
  return MG_OK;
}

static mg_status list_flames(mg_siege *siege) {
  mg_fire *fire = &siege->fire;
  MG_TRY(list_hot_chunks(siege));
  MG_TRY(mg_array_reserve(&fire->flames, fire->blocks.count));
  fire->flames.count = 0;
  MG_EACH(const mg_hot_block, block, &fire->blocks) {
    if (mg_is_alight(siege, block))
      mg_array_push(&fire->flames, (mg_flame){siege_center_of(siege, block->cell), block->cell, 0});
  }
  MG_EACH(const mg_body_id, id, &siege->fragments.hot_chunks) {
    const mg_fragment *chunk = mg_chunk_of(siege, *id);
    for (const mg_block *block = chunk->blocks; block < chunk->blocks + chunk->count; block++) {
      if (!block->is_burning) continue;
      MG_TRY(mg_array_make_room(&fire->flames, 1));
      mg_array_push(&fire->flames, (mg_flame){mg_block_position(siege, chunk, block->cell), block->cell, *id});
    }
  }
  return MG_OK;
}

static mg_status find_chunks_near(mg_siege *siege, mg_vec3 point, double cells) {
  return mg_rigid_find_near(siege->world, aabb_around(point, vec_splat(cells * siege->def.block_size)), &siege->nearby);
}

// ---- A step

static mg_status expose_blocks_of(mg_siege *siege, mg_fragment *chunk, const mg_flame *flame) {
  mg_nearby_block around[MG_MOST_AROUND];
  int32_t count = mg_blocks_around(siege, chunk, flame->point, around);
  MG_TRY(mg_array_make_room(&siege->fire.from_rubble, count));
  for (const mg_nearby_block *each = around; each < around + count; each++) {
    bool is_itself = chunk && chunk->body == flame->body && mg_same_cell(each->cell, flame->cell);
    if (is_itself || each->distance > FLAME_REACH) continue;
    double exposure =
        mg_exposure_towards(vec_unit(vec_sub(mg_block_position(siege, chunk, each->cell), flame->point)).y);
    if (chunk) {
      mg_block_in(chunk, each->cell)->exposure += (float)exposure;
      chunk->is_hot = siege->fragments.has_heat = true;
    } else {
      mg_array_push(&siege->fire.from_rubble, (mg_hot_block){.cell = each->cell, .exposure = exposure});
    }
  }
  return MG_OK;
}

// A long piece's flame is at its centre, which may be far from what it is bonded to.
static void expose_across_bonds(mg_fragment *chunk) {
  for (int32_t i = 0; chunk->piece_count > 0 && i < chunk->edge_count; i++) {
    mg_block *a = mg_block_in(chunk, chunk->edges[i].from), *b = mg_block_in(chunk, chunk->edges[i].to);
    if (!edge_is_bond(&chunk->edges[i])) continue;
    if (a->is_burning) b->exposure += (float)mg_exposure_towards(0);
    if (b->is_burning) a->exposure += (float)mg_exposure_towards(0);
  }
}

// Standing flames reach standing blocks by the lattice, and not here.
static mg_status find_exposures(mg_siege *siege) {
  MG_TRY(list_flames(siege));
  siege->fire.from_rubble.count = 0;
  MG_EACH(const mg_body_id, id, &siege->fragments.hot_chunks) {
    mg_fragment *chunk = mg_chunk_of(siege, *id);
    for (int32_t i = 0; i < chunk->count; i++) chunk->blocks[i].exposure = 0;
    expose_across_bonds(chunk);
  }
  MG_EACH(const mg_flame, flame, &siege->fire.flames) {
    if (flame->body) MG_TRY(expose_blocks_of(siege, NULL, flame));
    MG_TRY(find_chunks_near(siege, flame->point, FLAME_REACH));
    MG_EACH(const mg_body_id, id, &siege->nearby) {
      if (mg_chunk_of(siege, *id)) MG_TRY(expose_blocks_of(siege, mg_chunk_of(siege, *id), flame));
    }
  }
  return MG_OK;
}

static void set_alight(mg_siege *siege, mg_fragment *chunk, mg_block *block) {
  block->is_burning = chunk->is_hot = siege->fragments.has_heat = true;
  block->celsius = (float)real_max((double)block->celsius, MG_AMBIENT);
  mg_siege_emit(siege, (mg_siege_event){.type = MG_SIEGE_IGNITE,
                                        .point = mg_block_position(siege, chunk, block->cell),
                                        .cell = block->cell,
                                        .cause = MG_CAUSE_BURNT,
                                        .tag = block->tag,
                                        .body = chunk->body});
}

static void weaken(mg_siege *siege, mg_fragment *chunk, mg_block *block, const mg_warming *warming) {
  mg_condition condition = mg_condition_of(block);
  condition.heat = real_clamp(warming->heat, MG_MIN_HEAT, 1);
  condition.damage = real_min(condition.damage + warming->damage, 1);
  mg_block_set_condition(block, mg_material_of(&siege->fragments.palette, block), &condition);
  chunk->solved_on = 0;
  chunk->is_sound = siege->strength.is_idle = false;
}

static mg_status warm(mg_siege *siege, mg_fragment *chunk, mg_block *block, bool *is_consumed) {
  const mg_material *material = mg_material_of(&siege->fragments.palette, block);
  *is_consumed = false;
  if (material->exempt || (block->celsius == 0 && block->exposure == 0)) return MG_OK;
  mg_hot_block hot = {block->cell, block->is_burning, real_max((double)block->celsius, MG_AMBIENT),
                      (double)block->kindling, (double)block->exposure};
  mg_warming warming;
  MG_TRY(mg_warm_block(siege, &hot, material, (double)block->damage, &warming));
  mg_block_take_heat(block, &hot);
  weaken(siege, chunk, block, &warming);
  if (warming.catches) set_alight(siege, chunk, block);
  *is_consumed = warming.is_consumed;
  return MG_OK;
}

// The blocks that are consumed have MG_LOST_LABEL. Dividing overwrites the labels, so it is by the fragments that they
// are known afterwards.
static mg_status crumble(mg_siege *siege, mg_body_id body) {
  mg_id_list fragments;
  MG_TRY(mg_chunk_divide(siege, body, &fragments));
  const mg_fragment *chunk = mg_chunk_of(siege, body);
  mg_vec3 point = VEC_ZERO;
  for (mg_block *block = chunk->blocks; block < chunk->blocks + chunk->count; block++) {
    if (mg_find_by_cell(&siege->fragments.falling, block->cell)) continue;
    block->cause = MG_CAUSE_BURNT;
    mg_chunk_count_as_destroyed(siege, chunk, block);
    point = mg_block_position(siege, chunk, block->cell);
  }
  mg_chunk_retire(siege, body, fragments, point, 0);
  return MG_OK;
}

static mg_status burn_chunk(mg_siege *siege, mg_fragment *chunk) {
  MG_TRY(mg_chunks_make_room(&siege->fragments, chunk->count));
  bool has_lost = false, is_hot = false;
  for (int32_t i = 0; i < chunk->count; i++) {
    bool is_consumed;
    MG_TRY(warm(siege, chunk, &chunk->blocks[i], &is_consumed));
    siege->fragments.labels.items[i] = is_consumed ? MG_LOST_LABEL : 0;
    has_lost |= is_consumed;
    is_hot |= chunk->blocks[i].celsius > 0;
  }
  chunk->is_hot = is_hot;
  return has_lost ? crumble(siege, chunk->body) : MG_OK;
}

mg_status mg_burn(mg_siege *siege) {
  mg_fire_follow(siege);
  if (mg_rigid_ticks(siege->world) % MG_TICKS_PER_FIRE_STEP != 0 || siege->fire.has_burnt) return MG_OK;
  if (siege->fire.blocks.count == 0 && !siege->fragments.has_heat) return MG_OK;
  MG_TRY(find_exposures(siege));
  siege->fire.has_burnt = true;
  MG_TRY(mg_burn_standing(siege));
  MG_TRY(list_hot_chunks(siege));
  MG_EACH(const mg_body_id, id, &siege->fragments.hot_chunks) MG_TRY(burn_chunk(siege, mg_chunk_of(siege, *id)));
  return MG_OK;
}

bool mg_rubble_is_burning(const mg_siege *siege) {
  mg_id_list roster = siege->fragments.has_heat ? mg_rigid_roster(siege->world) : (mg_id_list){0};
  MG_EACH(const mg_body_id, id, &roster) {
    const mg_fragment *chunk = mg_chunk_of(siege, *id);
    for (int32_t i = 0; chunk && chunk->is_hot && i < chunk->count; i++)
      if (chunk->blocks[i].is_burning) return true;
  }
  return false;
}

// ---- The host's calls

mg_status mg_siege_flames(mg_siege *siege, mg_flame_list *flames) {
  MG_TRY(list_flames(siege));
  *flames = (mg_flame_list){siege->fire.flames.items, siege->fire.flames.count};
  return MG_OK;
}

mg_status mg_siege_ignite_at(mg_siege *siege, const mg_vec3 *point, bool *is_burning) {
  if (!vec_within(*point, MG_MAX_POSITION)) return MG_INVALID_ARGUMENT;
  mg_cell cell = siege_cell_at(siege, *point);
  MG_TRY(mg_fire_begin_call(siege, cell));
  MG_TRY(find_chunks_near(siege, *point, 1));
  double reach = IGNITION_REACH;
  bool is_standing = mg_find_nearest_block(siege, NULL, *point, &reach, &cell);
  mg_fragment *nearest = NULL;
  MG_EACH(const mg_body_id, id, &siege->nearby) {
    mg_fragment *chunk = mg_chunk_of(siege, *id);
    if (chunk && mg_find_nearest_block(siege, chunk, *point, &reach, &cell)) nearest = chunk;
  }
  *is_burning = false;
  if (!nearest) return is_standing ? mg_siege_ignite(siege, cell.x, cell.y, cell.z, is_burning) : MG_OK;
  mg_block *block = mg_block_in(nearest, cell);
  *is_burning = mg_material_burns(mg_material_of(&siege->fragments.palette, block));
  if (*is_burning && !block->is_burning) set_alight(siege, nearest, block);
  return MG_OK;
}

static mg_status douse_chunk(mg_siege *siege, mg_fragment *chunk, mg_vec3 center, double metres, int32_t *put_out) {
  for (mg_block *block = chunk->blocks; block < chunk->blocks + chunk->count; block++) {
    if (block->celsius == 0 || vec_length(vec_sub(mg_block_position(siege, chunk, block->cell), center)) > metres)
      continue;
    mg_warming shock;
    MG_TRY(mg_quench_block(siege, mg_material_of(&siege->fragments.palette, block),
                           real_max((double)block->celsius, MG_AMBIENT), &shock));
    *put_out += block->is_burning;
    weaken(siege, chunk, block, &shock);
    mg_block_take_heat(block, &(mg_hot_block){0});
  }
  return MG_OK;
}

mg_status mg_siege_douse(mg_siege *siege, int32_t x, int32_t y, int32_t z, double radius, int32_t *put_out) {
  mg_cell center = {x, y, z};
  if (!real_within(radius, 0, MG_MAX_COORDINATE)) return MG_INVALID_ARGUMENT;
  MG_TRY(mg_fire_begin_call(siege, center));
  *put_out = 0;
  MG_TRY(list_hot_chunks(siege));
  if (mg_names_piece(center) && !mg_structure_is_solid(siege->structure, center)) return MG_OK;
  MG_TRY(mg_douse_standing(siege, center, radius, put_out));
  MG_EACH(const mg_body_id, id, &siege->fragments.hot_chunks)
    MG_TRY(douse_chunk(siege, mg_chunk_of(siege, *id), siege_center_of(siege, center), radius * siege->def.block_size,
                       put_out));
  return MG_OK;
}
