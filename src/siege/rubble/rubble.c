// Follows the structure's journal: blocks that fall become bodies, joined as they were when they stood.
#include "siege/rubble/rubble.h"

#include "base/hash.h"
#include "siege/bodies/fixings.h"
#include "siege/bodies/fragments.h"
#include "siege/bodies/standing.h"
#include "siege/bodies/terrain.h"
#include "siege/loads/fire.h"
#include "siege/rubble/blast.h"
#include "siege/rubble/chunks.h"
#include "siege/rubble/edges.h"
#include "siege/rubble/ejecta.h"
#include "siege/rubble/shards.h"
#include "siege/state/events.h"
#include "structure/girder.h"

// A weightless block still needs a mass to move by.
#define LEAST_UNITS 0.01
// Blocks that are knocked out have failed round their lump, which still holds together.
#define MOST_EJECTED_DAMAGE 0.5
// One in this many of the blocks that a blast destroys is left whole enough to be thrown.
enum { THROWN_SHARE = 3 };
// The cuts with which a standing piece breaks when it is struck, and when it is crushed. One that is slender snaps.
enum { STRUCK_CUTS = 9, CRUSHED_CUTS = 3 };

// A block that is loosened is left where it stood, by itself. One that is ejected is thrown clear. A piece that is
// loosened breaks there.
typedef enum fate { FATE_NONE, FATE_FALLS, FATE_LOOSENED, FATE_EJECTED, FATE_DESTROYED } fate;

static fate fate_of_piece(mg_cause cause) {
  if (cause == MG_CAUSE_FLOATING || cause == MG_CAUSE_TOPPLED) return FATE_FALLS;
  return cause == MG_CAUSE_BREAK || cause == MG_CAUSE_BURNT ? FATE_DESTROYED : FATE_LOOSENED;
}

// `hit` is the blow that removed the block, if a body's did.
static fate fate_of(const mg_journal_entry *entry, const mg_hit *hit) {
  if (entry->kind != MG_ENTRY_REMOVED || entry->cause == MG_CAUSE_EDIT) return FATE_NONE;
  if (entry->ground) return FATE_DESTROYED;
  mg_cell c = entry->cell;
  if (mg_names_piece(c)) return fate_of_piece(entry->cause);
  switch (entry->cause) {
  case MG_CAUSE_FLOATING:
  case MG_CAUSE_TOPPLED:
    return FATE_FALLS;
  case MG_CAUSE_OVERLOADED:
  case MG_CAUSE_SHATTERED:
    // With a block under it, it has nowhere to fall: it is squeezed out.
    return entry->faces >> MG_DOWN & 1 ? FATE_EJECTED : FATE_FALLS;
  case MG_CAUSE_IMPACT:
    if (hit && hit->is_by_rubble) return FATE_LOOSENED;
    return hit ? FATE_EJECTED : FATE_DESTROYED;
  case MG_CAUSE_BLAST:
    return mg_hash_word(mg_hash_word((uint32_t)c.x, (uint32_t)c.y), (uint32_t)c.z) % THROWN_SHARE == 0 ? FATE_LOOSENED
                                                                                                       : FATE_DESTROYED;
  default:
    return FATE_DESTROYED;
  }
}

static mg_status find_fates(mg_siege *siege, mg_journal journal) {
  MG_TRY(mg_array_renew(&siege->fragments.fates, journal.count));
  const mg_hit *hits = siege->hits.items;
  for (int32_t i = 0, hit = 0, pulverizer = MG_NONE; i < journal.count; i++) {
    while (hit < siege->hits.count && hits[hit].end_entry <= i) hit++;
    bool is_hit = hit < siege->hits.count && hits[hit].first_entry <= i;
    fate f = fate_of(&journal.entries[i], is_hit ? &hits[hit] : NULL);
    // The block on which a boulder first lands takes the brunt of it, and is ground to dust.
    if (f == FATE_EJECTED && is_hit && hits[hit].is_first && pulverizer != hit) f = FATE_DESTROYED, pulverizer = hit;
    siege->fragments.fates.items[i] = (uint8_t)f;
  }
  return MG_OK;
}

static mg_status add_falling(mg_siege *siege, const mg_journal_entry *entry, fate f) {
  uint32_t mesh = 0;
  mg_solid *solid = mg_structure_solid(siege->structure, entry->cell, &mesh);
  double kilograms =
      real_max(entry->material.mass, LEAST_UNITS) * siege_kilograms_per_unit(siege) * (solid ? solid->volume : 1);
  if (solid && f == FATE_LOOSENED) {
    MG_TRY(mg_array_make_room(&siege->fragments.wounds, 1));
    mg_array_push(&siege->fragments.wounds, (mg_wound){entry->cell, 0, vec_of_floats(entry->wound)});
  }
  mg_block block = {.cell = entry->cell,
                    .tag = entry->tag,
                    .mass = (float)real_clamp(kilograms, MG_MIN_MASS, MG_MAX_MASS),
                    .is_ejected = f == FATE_EJECTED,
                    .joins = f == FATE_LOOSENED ? 0 : entry->faces,
                    .cause = (uint8_t)entry->cause,
                    .solid = solid,
                    .mesh = mesh};
  mg_condition condition = entry->condition;
  if (f == FATE_EJECTED || (solid && f == FATE_LOOSENED))
    condition.damage = real_min(condition.damage, MOST_EJECTED_DAMAGE);
  mg_block_set_condition(&block, &entry->material, &condition);
  mg_fire_hand_over(siege, &block);
  MG_TRY(mg_palette_add(&siege->fragments.palette, &entry->material, &block.material));
  MG_TRY(mg_array_make_room(&siege->fragments.falling, 1));
  mg_array_push(&siege->fragments.falling, block);
  return MG_OK;
}

// Many changes are met with one search, of the box round them all.
static mg_status wake_near_changes(mg_siege *siege, mg_journal journal) {
  enum { FEW = 256 };
  mg_aabb all = AABB_EMPTY;
  for (int32_t i = 0; i < journal.count; i++) {
    if (journal.entries[i].kind != MG_ENTRY_ADDED && journal.entries[i].kind != MG_ENTRY_REMOVED) continue;
    if (mg_names_piece(journal.entries[i].cell)) continue; // its colliders wake what is near them
    mg_vec3 center = siege_center_of(siege, journal.entries[i].cell);
    all = (mg_aabb){vec_min(all.low, center), vec_max(all.high, center)};
    if (journal.count <= FEW) MG_TRY(mg_terrain_wake_near(siege, (mg_aabb){center, center}));
  }
  return journal.count <= FEW || all.low.x > all.high.x ? MG_OK : mg_terrain_wake_near(siege, all);
}

static bool becomes_rubble(fate f) { return f != FATE_NONE && f != FATE_DESTROYED; }

static bool tells_of_edge(const mg_journal_entry *entry) {
  return entry->kind == MG_ENTRY_STRUT || entry->kind == MG_ENTRY_BOND;
}

// A strut stays with a block that is loosened, and a bond does not.
static bool keeps_edge(int32_t f, const mg_journal_entry *edge) {
  return f == FATE_FALLS || (f == FATE_LOOSENED && edge->kind == MG_ENTRY_STRUT);
}

// A cell can be emptied, filled and fall between two ticks. An edge's ends are the blocks that next left its cells, so
// the journal is read backwards.
static mg_status join_by_edges(mg_fragments *fragments, mg_journal journal) {
  const mg_block_array *falling = &fragments->falling;
  int32_t *next_fate = memset(fragments->spare.items, 0, (size_t)falling->count * sizeof *next_fate), first = 0;
  while (first < journal.count && !tells_of_edge(&journal.entries[first])) first++;
  fragments->falling_edges.count = 0;
  for (int32_t i = journal.count - 1; i >= first; i--) {
    const mg_journal_entry *entry = &journal.entries[i];
    int32_t a = mg_blocks_find(falling->items, falling->count, entry->cell);
    if (a == MG_NONE) continue;
    if (entry->kind == MG_ENTRY_REMOVED) next_fate[a] = fragments->fates.items[i];
    if (!tells_of_edge(entry) || !keeps_edge(next_fate[a], entry)) continue;
    int32_t b = mg_blocks_find(falling->items, falling->count, entry->other);
    if (b != MG_NONE && keeps_edge(next_fate[b], entry)) MG_TRY(mg_join_by_edge(fragments, a, b, entry->bond));
  }
  return MG_OK;
}

static void emit_collapse(mg_siege *siege, mg_body_id body) {
  const mg_fragment *fragment = mg_fragment_of(siege, body);
  assert(fragment && fragment->kind == MG_FRAGMENT_RUBBLE);
  // What merely lost its support was brought down by whichever block gave way.
  const mg_block *culprit = fragment->blocks;
  for (int32_t i = 1; i < fragment->count && culprit->cause == MG_CAUSE_FLOATING; i++) culprit = &fragment->blocks[i];
  mg_siege_emit(siege, (mg_siege_event){.type = MG_SIEGE_COLLAPSE,
                                        .point = mg_rigid_body(siege->world, body)->center,
                                        .cause = (mg_cause)culprit->cause,
                                        .body = body,
                                        .count = fragment->count});
}

static mg_status group_falling(mg_siege *siege, mg_journal journal) {
  mg_fragments *fragments = &siege->fragments;
  mg_block_array *falling = &fragments->falling;
  mg_blocks_sort(falling->items, falling->count);
  MG_TRY(mg_chunks_make_room(fragments, falling->count));
  for (int32_t i = 0; i < falling->count; i++)
    fragments->labels.items[i] = falling->items[i].is_ejected ? mg_lump_label(siege, falling->items[i].cell) : 0;
  mg_blocks_group(falling->items, falling->count, fragments->labels.items, fragments->parents.items);
  return join_by_edges(fragments, journal);
}

static void destroy_lump(mg_siege *siege, const mg_fragment *lump) {
  for (const mg_block *block = lump->blocks; block < lump->blocks + lump->count; block++)
    mg_siege_emit(siege, (mg_siege_event){.type = MG_SIEGE_BREAK,
                                          .point = siege_center_of(siege, block->cell),
                                          .cell = block->cell,
                                          .cause = (mg_cause)block->cause,
                                          .tag = block->tag});
  siege->fragments.fallen -= lump->count;
  siege->fragments.destroyed += lump->count;
  mg_fragment_destroy(siege, lump->body);
}

// False unless the chunk is a piece that is to break.
static bool claim_wound(mg_siege *siege, const mg_fragment *chunk) {
  const mg_block *piece = chunk->blocks;
  if (chunk->count > 1 || !piece->solid || fate_of_piece(piece->cause) != FATE_LOOSENED) return false;
  if (!(piece->cause == MG_CAUSE_OVERLOADED ? mg_piece_can_break : mg_piece_can_shatter)(siege, piece)) return false;
  MG_EACH(mg_wound, wound, &siege->fragments.wounds) {
    if (!wound->body && mg_same_cell(wound->name, piece->cell)) return wound->body = chunk->body, true;
  }
  return false;
}

static mg_status break_wounded(mg_siege *siege) {
  MG_EACH(const mg_wound, wound, &siege->fragments.wounds) {
    if (!wound->body) continue;
    const mg_block *piece = mg_chunk_of(siege, wound->body)->blocks;
    int32_t cuts = piece->cause != MG_CAUSE_OVERLOADED      ? STRUCK_CUTS
                   : mg_girder_span_count(piece->solid) > 0 ? 1
                                                            : CRUSHED_CUTS;
    mg_id_list shards;
    MG_TRY(mg_break_piece(siege, wound->body, vec_add(piece->solid->center, wound->point), cuts, 0, &shards));
    if (shards.count == 0 && mg_chunk_of(siege, wound->body)) emit_collapse(siege, wound->body);
  }
  return MG_OK;
}

static mg_status release_fallen(mg_siege *siege, mg_journal journal) {
  mg_fragments *fragments = &siege->fragments;
  fragments->falling.count = fragments->wounds.count = 0;
  for (int32_t i = 0; i < journal.count; i++)
    if (becomes_rubble(fragments->fates.items[i]))
      MG_TRY(add_falling(siege, &journal.entries[i], fragments->fates.items[i]));
  if (fragments->falling.count == 0) return MG_OK;
  MG_TRY(group_falling(siege, journal));
  mg_chunk_source at_rest = {.origin = block_center(fragments->falling.items)};
  MG_TRY(mg_body_default_def(&at_rest.def));
  at_rest.def.state.position = siege_point_at(siege, at_rest.origin);
  at_rest.def.filter.group = siege->def.rubble_group;
  mg_id_list chunks;
  MG_TRY(mg_chunks_create(siege, &at_rest, &chunks));
  fragments->fallen += fragments->falling.count;
  mg_fixings_hand_over(siege, siege->blocks_body, chunks);
  MG_EACH(const mg_body_id, body, &chunks) {
    const mg_fragment *chunk = mg_chunk_of(siege, *body);
    if (chunk->blocks[0].is_ejected && !mg_eject(siege, chunk)) {
      destroy_lump(siege, chunk);
    } else if (!claim_wound(siege, chunk)) {
      emit_collapse(siege, *body);
    }
  }
  return MG_OK;
}

static void emit_block_event(mg_siege *siege, mg_siege_event_type type, const mg_journal_entry *entry, double amount) {
  mg_siege_emit(siege, (mg_siege_event){.type = type,
                                        .point = siege_center_of(siege, entry->cell),
                                        .amount = amount,
                                        .cell = entry->cell,
                                        .cause = entry->cause,
                                        .tag = entry->tag});
}

mg_status mg_follow_structure(mg_siege *siege) {
  mg_journal journal = mg_structure_journal(siege->structure);
  if (journal.count == 0) return MG_OK;
  MG_TRY(wake_near_changes(siege, journal));
  MG_TRY(find_fates(siege, journal));
  mg_fire_follow(siege);
  MG_TRY(release_fallen(siege, journal));
  mg_fixings_let_go(siege, false);

  // The falls are now bodies, so the entries must go even if what follows runs out of memory.
  mg_status status = mg_standing_follow(siege);
  if (status == MG_OK) status = break_wounded(siege);
  for (int32_t i = 0; i < journal.count; i++) {
    const mg_journal_entry *entry = &journal.entries[i];
    if (entry->kind == MG_ENTRY_BLAST && status == MG_OK) status = mg_blast_bodies(siege, entry);
    if (entry->kind == MG_ENTRY_CRACKED) emit_block_event(siege, MG_SIEGE_CRACK, entry, entry->condition.damage);
    if (entry->kind == MG_ENTRY_REMOVED) mg_fire_forget(siege, entry->cell);
    if (siege->fragments.fates.items[i] != FATE_DESTROYED) continue;
    siege->fragments.destroyed++;
    emit_block_event(siege, MG_SIEGE_BREAK, entry, 0);
  }
  siege->fire.journal_seen = 0;
  mg_structure_drop_journal(siege->structure, journal.count);
  return status;
}

// What the journal holds has left the structure, and counts as what the next tick will make of it.
mg_status mg_siege_get_stats(const mg_siege *siege, mg_siege_stats *stats) {
  int32_t standing;
  int64_t in_bodies = 0;
  MG_TRY(mg_structure_size(siege->structure, &standing));
  mg_id_list roster = mg_rigid_roster(siege->world);
  MG_EACH(const mg_body_id, id, &roster) {
    const mg_fragment *fragment = mg_fragment_of(siege, *id);
    in_bodies += fragment ? fragment_tally(fragment) : 0;
  }
  *stats = (mg_siege_stats){standing, (double)in_bodies, (double)siege->fragments.destroyed,
                            (double)(siege->fragments.fallen - in_bodies)};
  mg_journal journal = mg_structure_journal(siege->structure);
  for (int32_t i = 0; i < journal.count; i++) {
    fate f = fate_of(&journal.entries[i], NULL);
    stats->rubble += becomes_rubble(f);
    stats->destroyed += f == FATE_DESTROYED;
  }
  return MG_OK;
}
