// Random calls on pieces, their bonds and uneven ground.
#include "base/status.h"
#include "base/vec.h"
#include "structure/graph/makeup.h"
#include "structure/worlds.h"
#include "whole/subject.h"

enum { SIDE = 5, HULL_POINTS = 8, MOST_SERIALS = 12 };

// That of a piece that stands, if any does.
static mg_status choose_name(const subject *it, uint64_t *seed, mg_cell *name) {
  mg_node_list pieces;
  MG_TRY(mg_structure_pieces(it->structure, false, &pieces));
  *name = pieces.count ? pieces.cells[test_below(seed, pieces.count)] : (mg_cell){0, MG_PIECE_Y, 0};
  return MG_OK;
}

typedef struct shaped_piece {
  mg_structure_piece piece;
  mg_collider_def collider;
  mg_vec3 points[HULL_POINTS];
} shaped_piece;

static shaped_piece random_piece(uint64_t *seed) {
  const mg_shape_type types[] = {MG_SHAPE_BOX, MG_SHAPE_HULL, MG_SHAPE_CYLINDER, MG_SHAPE_SPHERE};
  shaped_piece made = {
      .piece = {random_vec(seed, 0, 3), QUAT_IDENTITY, mg_make_material(1, 20), 1, .collider_count = 1}};
  mg_collider_def *collider = &made.collider;
  CHECK_OK(mg_collider_default_def(collider));
  for (int32_t i = 0; i < HULL_POINTS; i++) made.points[i] = random_vec(seed, -1, 1);
  collider->type = types[test_below(seed, COUNT_OF(types))];
  collider->half_extents = random_vec(seed, 0.1, 1.2);
  collider->radius = collider->half_extents.x, collider->half_height = collider->half_extents.y;
  collider->point_count = collider->type == MG_SHAPE_HULL ? HULL_POINTS : 0;
  if (test_below(seed, 2)) made.piece.material.thermal_class = MG_THERMAL_WOOD;
  if (test_below(seed, 16) == 0) made.piece.position.x = 2.0 * MG_MAX_COORDINATE;
  return made;
}

static mg_status add_piece(subject *it, uint64_t *seed) {
  shaped_piece made = random_piece(seed);
  return mg_structure_add_pieces(it->structure, &made.piece, 1, &made.collider, 1, made.points,
                                 made.collider.point_count, &(mg_cell){0});
}

// As a patch does. The number may be that of a piece that stands, that has fallen, or that there has never been.
static mg_status bring_back_piece(subject *it, uint64_t *seed) {
  shaped_piece made = random_piece(seed);
  mg_change change = {.kind = MG_CHANGE_NODE, .cell = {test_below(seed, MOST_SERIALS), MG_PIECE_Y, 0}};
  change.after = (mg_node_state){MG_NODE_BLOCK, .material = made.piece.material, .condition = MG_AS_NEW};
  MG_TRY(mg_structure_define_piece(it->structure, change.cell.x, &made.piece, &made.collider, 1, made.points,
                                   made.collider.point_count));
  return mg_structure_apply(it->structure, &change, 1, false);
}

// A post with a weakly joined block, and a piece, in place of what is there or beside it.
static mg_status place_level(subject *it, uint64_t *seed) {
  if (!it->siege) return add_piece(it, seed);
  const mg_cell cells[] = {{0, 0, 0}, {0, 1, 0}, {1, 2, 0}};
  shaped_piece made = random_piece(seed);
  mg_level_site site = {random_vec(seed, 0, 9), .margin = 1.5};
  site.heading = test_below(seed, 4) * acos(0);
  site.is_designed = test_below(seed, 2), site.has_position = test_below(seed, 4);
  site.is_seated = test_below(seed, 2), site.keeps_others = test_below(seed, 4);
  const mg_change join = {.kind = MG_CHANGE_JOIN, .cell = cells[1], .other = cells[2]};
  return mg_siege_place_level(it->siege, cells, COUNT_OF(cells), &made.piece.material, 1, NULL, NULL, &join, 1,
                              &(mg_strut){cells[1], cells[2]}, 1, &made.piece, 1, &made.collider, 1, made.points,
                              made.collider.point_count, &site, &(mg_level_report){0});
}

static mg_status set_bond(subject *it, uint64_t *seed) {
  mg_cell piece, other = random_cell(seed, SIDE);
  MG_TRY(choose_name(it, seed, &piece));
  if (test_below(seed, 2)) MG_TRY(choose_name(it, seed, &other));
  return mg_structure_set_edge(it->structure, &piece, &other, test_below(seed, 2));
}

static mg_status break_piece(subject *it, uint64_t *seed) {
  mg_cell piece;
  MG_TRY(choose_name(it, seed, &piece));
  return mg_structure_break(it->structure, piece.x, piece.y, piece.z, false, &(mg_outcome){0});
}

// A siege has foundations in place of heights.
static mg_status change_ground(subject *it, uint64_t *seed) {
  if (it->siege) return mg_siege_add_foundation(it->siege, random_body(it->world, seed));
  const mg_ground_def def = {{-1, -1, -1}, 3, 3, 3, 3};
  float heights[9];
  for (int32_t i = 0; i < COUNT_OF(heights); i++) heights[i] = (float)test_uniform(seed, 0, 2);
  return mg_structure_set_ground(it->structure, &def, heights, test_below(seed, 4) ? COUNT_OF(heights) : 0);
}

static mg_status read_piece(subject *it, uint64_t *seed) {
  mg_cell piece;
  MG_TRY(choose_name(it, seed, &piece));
  MG_TRY(mg_structure_explicit_bonds(it->structure, &(mg_explicit_edge_list){0}));
  MG_TRY(mg_structure_get_piece(it->structure, piece.x, &(mg_piece_report){0}));
  return mg_structure_bonds(it->structure, piece.x, piece.y, piece.z, &(mg_bond_report_list){0});
}

static mg_status read_fallen_pieces(subject *it, uint64_t *seed) {
  if (!it->siege) return read_piece(it, seed);
  mg_fallen_piece_list pieces;
  mg_body_id body = random_body(it->world, seed);
  MG_TRY(mg_siege_foundations(it->siege, &(mg_id_list){0}));
  MG_TRY(mg_siege_pieces_of(it->siege, body, &pieces));
  return pieces.count ? mg_siege_shape_of(it->siege, body, pieces.items[0].name.x, &(mg_fallen_shape){0}) : MG_OK;
}

static const call CALLS[] = {
    CALL(add_piece, ALL_OR_NONE),      CALL(add_piece, ALL_OR_NONE),     CALL(set_bond, ALL_OR_NONE),
    CALL(break_piece, RESUMABLE),      CALL(change_ground, ALL_OR_NONE), CALL(read_piece, READS),
    CALL(bring_back_piece, RESUMABLE), CALL(place_level, ALL_OR_NONE),   CALL(read_fallen_pieces, READS),
};
const call_list PIECE_CALLS = {CALLS, COUNT_OF(CALLS)};
