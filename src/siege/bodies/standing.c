#include "siege/bodies/standing.h"

#include "siege/bodies/piece_colliders.h"
#include "siege/bodies/terrain.h"

void mg_standing_free(mg_standing *standing) {
  mg_array_free(&standing->parts);
  mg_array_free(&standing->missing);
  mg_map_free(&standing->shown);
}

static bool has_gone(const void *context, int32_t place) {
  const mg_siege *siege = context;
  if (place == 0) return false;
  mg_cell name = mg_standing_piece_at(siege, place);
  return !mg_structure_is_solid(siege->structure, name) ||
         (uint32_t)mg_structure_solid(siege->structure, name, NULL)->fingerprint !=
             siege->standing.parts.items[place - 1].fingerprint;
}

// Returns how many pieces are left.
static int32_t remove_gone(mg_siege *siege) {
  mg_standing_part *parts = siege->standing.parts.items;
  int32_t kept = 0, piece_count = 0;
  mg_rigid_remove_colliders(siege->world, mg_rigid_body(siege->world, siege->blocks_body), has_gone, siege);
  for (int32_t i = 0; i < siege->standing.parts.count; i++) {
    if (has_gone(siege, i + 1)) continue;
    piece_count += kept == 0 || parts[kept - 1].serial != parts[i].serial;
    parts[kept++] = parts[i];
  }
  siege->standing.parts.count = kept;
  return piece_count;
}

static void note_if_missing(void *context, mg_cell name, const mg_solid *solid) {
  mg_standing *standing = context;
  (void)solid;
  if (mg_map_get(&standing->shown, (uint64_t)name.x) == MG_NONE) mg_array_push(&standing->missing, (uint64_t)name.x);
}

static mg_status list_missing(mg_siege *siege) {
  mg_standing *standing = &siege->standing;
  MG_TRY(mg_array_renew(&standing->missing, mg_structure_piece_count(siege->structure)));
  MG_TRY(mg_map_make_room(&standing->shown, standing->parts.count));
  standing->missing.count = 0;
  MG_EACH(const mg_standing_part, part, &standing->parts) mg_map_set(&standing->shown, (uint64_t)part->serial, 0);
  mg_structure_visit_pieces(siege->structure, MG_ALL_SPACE, note_if_missing, standing);
  mg_map_free(&standing->shown);
  mg_sort_words(standing->missing.items, standing->missing.count);
  return MG_OK;
}

// Their parts go after those that there are. `bounds` takes in theirs.
static mg_status gather_missing(mg_siege *siege, mg_aabb *bounds) {
  mg_standing *standing = &siege->standing;
  MG_EACH(const uint64_t, serial, &standing->missing) {
    mg_cell name = mg_piece_name((int32_t)*serial);
    const mg_solid *solid = mg_structure_solid(siege->structure, name, NULL);
    mg_node_state state = mg_structure_state_at(siege->structure, name);
    MG_TRY(mg_array_make_room(&standing->parts, solid->count));
    MG_TRY(mg_gather_colliders(siege, solid, &state.material, VEC_ZERO, 0));
    for (int32_t i = 0; i < solid->count; i++)
      mg_array_push(&standing->parts, (mg_standing_part){name.x, (uint32_t)solid->fingerprint});
    *bounds = aabb_union(*bounds, solid->bounds);
  }
  return MG_OK;
}

static mg_status add_missing(mg_siege *siege) {
  mg_fragments *fragments = &siege->fragments;
  int32_t part_count = siege->standing.parts.count;
  mg_aabb bounds = AABB_EMPTY;
  MG_TRY(list_missing(siege));
  fragments->colliders.count = 0;
  mg_status status = gather_missing(siege, &bounds);
  if (status == MG_OK && fragments->colliders.count == 0) return MG_OK;
  if (status == MG_OK)
    status =
        mg_terrain_wake_near(siege, (mg_aabb){siege_point_at(siege, bounds.low), siege_point_at(siege, bounds.high)});
  if (status == MG_OK)
    status = mg_rigid_add_colliders(siege->world, mg_rigid_body(siege->world, siege->blocks_body),
                                    fragments->colliders.items, fragments->colliders.count);
  if (status != MG_OK) {
    mg_drop_gathered_colliders(siege);
    siege->standing.parts.count = part_count;
    return status;
  }
  if (part_count == 0) siege->low = mg_cell_holding(bounds.low), siege->high = mg_cell_holding(bounds.high);
  return MG_OK;
}

mg_status mg_standing_follow(mg_siege *siege) {
  mg_standing *standing = &siege->standing;
  uint64_t hash = mg_structure_pieces_hash(siege->structure);
  if (hash == standing->hash && !standing->is_stale) return MG_OK;
  standing->is_stale = true;
  if (remove_gone(siege) != mg_structure_piece_count(siege->structure)) MG_TRY(add_missing(siege));
  standing->hash = hash;
  standing->is_stale = false;
  return MG_OK;
}
