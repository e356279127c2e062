// Blocks that fall become bodies.
#include "siege/siege.h"

// A fallen block's collider is this share of its side, so that it slides out of the hole that it filled.
#define RUBBLE_SIZE 0.98

const mg_piece *mg_piece_of(const mg_siege *siege, mg_body_id body) {
  bool is_piece = mg_id_index(body) < siege->pieces.count && siege->pieces.items[mg_id_index(body)].body == body &&
                  mg_pool_has(&siege->world->bodies, body);
  return is_piece ? &siege->pieces.items[mg_id_index(body)] : NULL;
}

mg_status mg_piece_create(mg_siege *siege, const mg_body_def *def, const mg_collider *collider, mg_piece *piece) {
  MG_TRY(mg_array_reserve(&siege->pieces, siege->world->bodies.count + 1));
  MG_TRY(mg_body_create(siege->world, def, collider, 1, &piece->body));
  while (siege->pieces.count <= mg_id_index(piece->body)) mg_array_push(&siege->pieces, (mg_piece){0});
  siege->pieces.items[mg_id_index(piece->body)] = *piece;
  return MG_OK;
}

void mg_pieces_clear(mg_siege *siege) {
  MG_EACH(const mg_body_id, id, &siege->world->roster) {
    if (mg_piece_of(siege, *id)) mg_body_destroy(siege->world, &siege->world->bodies.items[mg_id_index(*id)]);
  }
  siege->fallen = siege->destroyed = 0;
}

static bool is_rubble(const mg_siege *siege, mg_body_id body) {
  const mg_piece *piece = mg_piece_of(siege, body);
  return piece && piece->is_rubble;
}

static int32_t count_rubble(const mg_siege *siege) {
  int32_t count = 0;
  MG_EACH(const mg_body_id, id, &siege->world->roster) count += is_rubble(siege, *id);
  return count;
}

// The oldest go first, and those at rest before any that move.
static void remove_rubble(mg_siege *siege, int32_t count) {
  for (int pass = 0; pass < 2; pass++) {
    MG_EACH(const mg_body_id, id, &siege->world->roster) {
      if (count <= 0) return;
      if (!is_rubble(siege, *id)) continue;
      mg_body *body = &siege->world->bodies.items[mg_id_index(*id)];
      if (pass == 0 && vec_length(body->velocity) > siege->def.block_size) continue;
      mg_body_destroy(siege->world, body);
      count--;
    }
  }
}

static bool fell(const mg_journal_entry *entry) {
  return entry->kind == MG_ENTRY_REMOVED && !entry->ground &&
         (entry->cause == MG_CAUSE_FLOATING || entry->cause == MG_CAUSE_OVERLOADED ||
          entry->cause == MG_CAUSE_SHATTERED);
}

static bool was_destroyed(const mg_journal_entry *entry) {
  return entry->kind == MG_ENTRY_REMOVED &&
         (entry->cause == MG_CAUSE_BLAST || entry->cause == MG_CAUSE_IMPACT || entry->cause == MG_CAUSE_BREAK);
}

static mg_status add_rubble(mg_siege *siege, const mg_journal_entry *entry) {
  // A weightless block still needs a mass to move by.
  const double least_units = 0.01;
  double kilograms =
      real_max(entry->material.mass, least_units) * siege->def.kilograms_per_unit * siege_block_volume(siege);
  mg_body_def def;
  MG_TRY(mg_body_default_def(&def));
  def.state.position = siege_center_of(siege, entry->cell);
  def.mass.mass = real_clamp(kilograms, MG_MIN_MASS, MG_MAX_MASS);
  mg_collider cube = {.shape = shape_box(vec_splat(RUBBLE_SIZE * siege->def.block_size / 2)),
                      .surface = MG_STONE_SURFACE,
                      .local_rotation = QUAT_IDENTITY};
  return mg_piece_create(siege, &def, &cube,
                         &(mg_piece){.is_rubble = true, .block = {VEC_ZERO, entry->cell, entry->tag}});
}

// Of more falls than there is room for, an even share become bodies, so that the heap has the right shape.
static mg_status follow_entries(mg_siege *siege, mg_journal journal, int32_t *done) {
  int64_t falls = 0, seen = 0;
  for (int32_t i = 0; i < journal.count; i++) falls += fell(&journal.entries[i]);
  int64_t kept = falls < siege->def.max_rubble ? falls : siege->def.max_rubble;
  if (falls > 0) remove_rubble(siege, (int32_t)(count_rubble(siege) + kept - siege->def.max_rubble));
  for (; *done < journal.count; ++*done) {
    const mg_journal_entry *entry = &journal.entries[*done];
    if (entry->kind != MG_ENTRY_BLAST) MG_TRY(mg_terrain_wake_near(siege, entry->cell));
    siege->destroyed += was_destroyed(entry);
    if (!fell(entry)) continue;
    if ((seen + 1) * kept / falls > seen * kept / falls) MG_TRY(add_rubble(siege, entry));
    seen++;
    siege->fallen++;
  }
  return MG_OK;
}

mg_status mg_follow_structure(mg_siege *siege) {
  int32_t done = 0;
  mg_status status = follow_entries(siege, mg_structure_journal(siege->structure), &done);
  mg_structure_drop_journal(siege->structure, done);
  return status;
}

mg_status mg_siege_blocks_of(const mg_siege *siege, mg_body_id body, mg_rubble_list *blocks) {
  if (!mg_pool_has(&siege->world->bodies, body)) return MG_STALE_HANDLE;
  *blocks = is_rubble(siege, body) ? (mg_rubble_list){&mg_piece_of(siege, body)->block, 1} : (mg_rubble_list){0};
  return MG_OK;
}

// What the journal holds has left the structure, and counts as what the next tick will make of it.
mg_status mg_siege_get_stats(const mg_siege *siege, mg_siege_stats *stats) {
  int32_t standing, in_bodies = count_rubble(siege);
  MG_TRY(mg_structure_size(siege->structure, &standing));
  *stats = (mg_siege_stats){standing, in_bodies, (double)siege->destroyed, (double)(siege->fallen - in_bodies)};
  mg_journal journal = mg_structure_journal(siege->structure);
  for (int32_t i = 0; i < journal.count; i++) {
    stats->rubble += fell(&journal.entries[i]);
    stats->destroyed += was_destroyed(&journal.entries[i]);
  }
  return MG_OK;
}
