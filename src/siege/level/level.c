// Loading a level. It is built apart, and joins the siege only once nothing more can fail.
#include "siege/level/level.h"

#include "siege/bodies/fixings.h"
#include "siege/bodies/foundations.h"
#include "siege/bodies/fragments.h"
#include "siege/bodies/standing.h"
#include "siege/bodies/terrain.h"
#include "siege/level/seating.h"
#include "siege/level/siting.h"
#include "siege/loads/fire.h"
#include "siege/loads/live_loads.h"

void *mg_level_room(mg_level_source *level, const void *items, int32_t count, size_t item_size) {
  assert(level->copy_count < (int32_t)(sizeof level->copies / sizeof *level->copies));
  void *room = level->copies[level->copy_count++] = mg_alloc((size_t)count, item_size);
  return room && items && count > 0 ? memcpy(room, items, (size_t)count * item_size) : room;
}

// Leaves a level that nobody designed with the blocks that stand on its best layer, starting at cell (0, 0, 0).
static mg_status lay_out(mg_level_source *level) {
  bool *kept = mg_level_room(level, NULL, level->count, sizeof *kept);
  if (!kept) return MG_OUT_OF_MEMORY;
  mg_cell corner;
  MG_TRY(mg_seat_level(level->cells, level->count, kept, &corner));
  mg_cell *cells = mg_level_room(level, NULL, level->count, sizeof *cells);
  uint32_t *material_indices = mg_level_room(level, level->material_indices, level->count, sizeof(uint32_t));
  uint32_t *tags = mg_level_room(level, level->tags, level->count, sizeof(uint32_t));
  if (!cells || !material_indices || !tags) return MG_OUT_OF_MEMORY;
  int32_t count = 0;
  for (int32_t i = 0; i < level->count; i++) {
    if (!kept[i]) continue;
    mg_cell cell = level->cells[i];
    material_indices[count] = material_indices[i], tags[count] = tags[i];
    cells[count++] = (mg_cell){cell.x - corner.x, cell.y - corner.y, cell.z - corner.z};
  }
  level->cells = cells, level->material_indices = material_indices, level->tags = tags, level->count = count;
  return MG_OK;
}

// ---- Building

static bool is_about_bond(const mg_change *change) {
  return change->kind != MG_CHANGE_NODE && (change->cell.y == MG_PIECE_Y || change->other.y == MG_PIECE_Y);
}

static mg_cell renumbered(mg_cell cell, int32_t first_piece) {
  return mg_names_piece(cell) ? mg_piece_name(first_piece + cell.x) : cell;
}

static mg_status make_change(mg_structure *structure, const mg_change *change, int32_t first_piece) {
  if (!is_about_bond(change)) return mg_structure_apply(structure, change, 1, false);
  mg_cell from = renumbered(change->cell, first_piece), to = renumbered(change->other, first_piece);
  return mg_structure_set_edge(structure, &from, &to, change->kind == MG_CHANGE_JOIN);
}

static mg_status make_changes(mg_structure *structure, const mg_level_source *level, bool to_bonds,
                              int32_t first_piece) {
  for (int32_t i = 0; i < level->change_count; i++) {
    mg_status status =
        is_about_bond(&level->changes[i]) == to_bonds ? make_change(structure, &level->changes[i], first_piece) : MG_OK;
    MG_TRY(status == MG_CONFLICT || status == MG_NOT_FOUND ? MG_INVALID_ARGUMENT : status);
  }
  return MG_OK;
}

// The blocks are placed before there is any foundation, and so in bulk.
static mg_status place(mg_siege *siege, const mg_level_source *level, mg_structure *structure, int32_t *first_piece) {
  mg_structure_host host = mg_siege_as_host(siege);
  mg_cell first;
  MG_TRY(mg_structure_place_blocks(structure, MG_PLACE_OVER, level->cells, level->count, level->materials,
                                   level->material_count, level->material_indices, level->tags));
  MG_TRY(make_changes(structure, level, false, 0));
  host.follow_pieces = NULL;
  mg_structure_set_host(structure, host);
  if (host.touch_ground) MG_TRY(mg_structure_reground(structure, MG_ALL_SPACE));
  MG_TRY(mg_structure_add_pieces(structure, level->pieces, level->piece_count, level->shapes.colliders,
                                 level->shapes.collider_count, level->shapes.points.items, level->shapes.points.count,
                                 &first));
  *first_piece = first.x;
  MG_TRY(make_changes(structure, level, true, first.x));
  return mg_structure_set_weak_joins(structure, level->weak_joins, level->weak_join_count);
}

static mg_status build(mg_siege *siege, mg_level_source *level, const mg_level_site *site, mg_structure **structure,
                       mg_level_report *report) {
  int32_t given_count = level->count, first_piece;
  mg_structure_def def;
  mg_fit fit;
  if (!site->is_designed) MG_TRY(lay_out(level));
  MG_TRY(mg_move_to_site(siege, site, level));
  MG_TRY(mg_structure_get_def(siege->structure, &def));
  if (!site->keeps_others) def.has_ground_y = siege->def.ground, def.ground_y = -1;
  MG_TRY(mg_structure_create(&def, structure));
  if (site->keeps_others) mg_structure_number_after(*structure, siege->structure);
  MG_TRY(place(siege, level, *structure, &first_piece));
  MG_TRY(mg_structure_fit(*structure, site->margin, &fit));
  *report = (mg_level_report){.dropped = given_count - level->count + fit.dropped,
                              .strengthened = fit.strengthened,
                              .first_piece = first_piece};
  MG_TRY(mg_structure_hold_unbalanced(*structure, site->margin, &report->unbalanced));
  return mg_structure_size(*structure, &report->blocks);
}

// ---- Joining the siege

// If there is no memory for the pieces' colliders, the next tick tries again.
static void replace(mg_siege *siege, mg_structure *replacement) {
  mg_structure_replace(siege->structure, replacement);
  mg_live_loads_free(&siege->live_loads);
  mg_fire_free(&siege->fire);
  mg_fragments_clear(siege);
  mg_fixings_let_go(siege, true);
  siege->events.count = siege->events_reported = 0;
  mg_rigid_wake_neighbours(siege->world, mg_rigid_body(siege->world, siege->blocks_body));
  mg_terrain_follow(siege);
  (void)mg_standing_follow(siege);
}

static mg_status load(mg_siege *siege, mg_level_source level, const mg_level_site *site, mg_level_report *report) {
  MG_TRY(mg_rigid_check_idle(siege->world));
  if ((level.count | level.change_count | level.weak_join_count | level.piece_count) < 0 ||
      !real_within(site->margin, 1, MG_MAX_QUANTITY))
    return MG_INVALID_ARGUMENT;
  if (level.count > MG_MAX_NODES || level.piece_count > MG_MAX_PIECES) return MG_LIMIT_EXCEEDED;
  mg_structure *structure = NULL;
  mg_status status = build(siege, &level, site, &structure, report);
  while (level.copy_count > 0) mg_free(level.copies[--level.copy_count]);
  if (status == MG_OK)
    status = site->keeps_others ? mg_structure_merge(siege->structure, structure)
                                : mg_structure_prepare_replacement(siege->structure, structure);
  if (status == MG_OK && !site->keeps_others) {
    replace(siege, structure);
  } else {
    mg_structure_destroy(structure);
  }
  return status;
}

mg_status mg_siege_place_level(mg_siege *siege, const mg_cell *cells, int32_t count, const mg_material *materials,
                               int32_t material_count, const uint32_t *material_indices, const uint32_t *tags,
                               const mg_change *changes, int32_t change_count, const mg_strut *weak_joins,
                               int32_t weak_join_count, const mg_structure_piece *pieces, int32_t piece_count,
                               const mg_collider_def *colliders, int32_t collider_count, const mg_vec3 *points,
                               int32_t point_count, const mg_level_site *site, mg_level_report *report) {
  mg_level_source level = {cells,
                           materials,
                           material_indices,
                           tags,
                           changes,
                           weak_joins,
                           pieces,
                           count,
                           material_count,
                           change_count,
                           weak_join_count,
                           piece_count,
                           .shapes = {colliders, collider_count, {points, point_count}}};
  return load(siege, level, site, report);
}

mg_status mg_siege_load_level(mg_siege *siege, const mg_cell *cells, int32_t count, const mg_material *materials,
                              int32_t material_count, const uint32_t *material_indices, const uint32_t *tags,
                              double margin, mg_level_report *report) {
  mg_level_source level = {cells, materials, material_indices, tags, .count = count, .material_count = material_count};
  return load(siege, level, &(mg_level_site){.margin = margin, .is_seated = true}, report);
}

mg_status mg_siege_load_design(mg_siege *siege, const mg_cell *cells, int32_t count, const mg_material *materials,
                               int32_t material_count, const uint32_t *material_indices, const uint32_t *tags,
                               const mg_change *changes, int32_t change_count, double margin, mg_level_report *report) {
  mg_level_source level = {cells,
                           materials,
                           material_indices,
                           tags,
                           changes,
                           .count = count,
                           .material_count = material_count,
                           .change_count = change_count};
  return load(siege, level, &(mg_level_site){.margin = margin, .is_designed = true, .is_seated = true}, report);
}
