// A scene of pieces. A hut with a chimney of blocks is seated on a mound, and a second is put beside it on the level.
// They are edited, shot into shards and blasted, and then the mound is taken away.
#include "base/status.h"
#include "base/vec.h"
#include "whole/scenes.h"

enum { HUT_PIECES = 3, ROOF = 2 };

static const mg_vec3 GABLE[] = {{-1.5, 0, -1}, {1.5, 0, -1}, {-1.5, 0, 1}, {1.5, 0, 1}, {0, 0.8, -1}, {0, 0.8, 1}};
static const mg_cell CHIMNEY[] = {{2, 0, 0}, {2, 1, 0}, {2, 2, 0}};

typedef struct hut {
  mg_structure_piece pieces[HUT_PIECES];
  mg_collider_def colliders[HUT_PIECES];
  mg_material stone;
} hut;

// A wall, a round post, and a roof across them.
static hut hut_at(double x) {
  hut made = {.stone = mg_make_material(3, 100)};
  const mg_vec3 positions[HUT_PIECES] = {{x + 1.3, 0.5, 0}, {x - 1.2, 0.5, 0}, {x, 1.5, 0}};
  made.stone.tensile = made.stone.shear = 40;
  for (int32_t i = 0; i < HUT_PIECES; i++) {
    made.pieces[i] = (mg_structure_piece){positions[i], QUAT_IDENTITY, made.stone, 1, .collider_count = 1};
    CHECK_OK(mg_collider_default_def(&made.colliders[i]));
  }
  made.colliders[0].type = MG_SHAPE_BOX, made.colliders[0].half_extents = vec(0.2, 1, 1);
  made.colliders[1].type = MG_SHAPE_CYLINDER, made.colliders[1].radius = 0.3, made.colliders[1].half_height = 1;
  made.colliders[1].rotation = (mg_quat){.x = sqrt(0.5), .w = sqrt(0.5)};
  made.colliders[ROOF].type = MG_SHAPE_HULL, made.colliders[ROOF].point_count = COUNT_OF(GABLE);
  made.pieces[ROOF].material.thermal_class = MG_THERMAL_WOOD;
  return made;
}

SCENE_CALL(add_mound) {
  mg_body_def def;
  mg_collider_def collider;
  CHECK_OK(mg_body_default_def(&def));
  CHECK_OK(mg_collider_default_def(&collider));
  def.type = MG_BODY_STATIC;
  collider.type = MG_SHAPE_BOX, collider.half_extents = vec(4, 0.7, 4);
  return mg_world_add_body(it->world, &def, &collider, 1, NULL, 0, &(mg_body_id){0});
}

SCENE_CALL(found_on_mound) { return mg_siege_add_foundation(it->siege, recent_body(it->world, 0)); }

SCENE_CALL(remove_mound) {
  mg_id_list foundations;
  MG_TRY(mg_siege_foundations(it->siege, &foundations));
  CHECK_EQ(foundations.count, 1);
  return mg_world_remove_body(it->world, foundations.items[0]);
}

SCENE_CALL(seat_hut) {
  hut h = hut_at(0);
  const mg_level_site site = {.margin = 2, .is_designed = true, .has_position = true, .is_seated = true};
  return mg_siege_place_level(it->siege, CHIMNEY, COUNT_OF(CHIMNEY), &h.stone, 1, NULL, NULL, NULL, 0, NULL, 0,
                              h.pieces, HUT_PIECES, h.colliders, HUT_PIECES, GABLE, COUNT_OF(GABLE), &site,
                              &(mg_level_report){0});
}

SCENE_CALL(add_hut) {
  hut h = hut_at(8);
  return mg_structure_add_pieces(it->structure, h.pieces, HUT_PIECES, h.colliders, HUT_PIECES, GABLE, COUNT_OF(GABLE),
                                 &(mg_cell){0});
}

SCENE_CALL(lay_slope) {
  const mg_ground_def def = {{4, -0.5, -4}, 8, 8, 2, 2};
  return it->siege ? MG_OK : mg_structure_set_ground(it->structure, &def, (float[]){0, 0.5F, 0, 0.5F}, 4);
}

SCENE_CALL(lean_block) {
  const mg_material stone = mg_make_material(3, 100);
  return mg_structure_place_blocks(it->structure, MG_PLACE_OVER, &(mg_cell){10, 0, 0}, 1, &stone, 1, NULL, NULL);
}

SCENE_CALL(tie_walls) {
  return mg_structure_set_edge(it->structure, &(mg_cell){0, MG_PIECE_Y, 0}, &(mg_cell){1, MG_PIECE_Y, 0}, true);
}
SCENE_CALL(list_pieces) { return mg_structure_pieces(it->structure, true, &(mg_node_list){0}); }
SCENE_CALL(list_bonds) { return mg_structure_bonds(it->structure, 0, MG_PIECE_Y, 0, &(mg_bond_report_list){0}); }
SCENE_CALL(list_ties) { return mg_structure_explicit_bonds(it->structure, &(mg_explicit_edge_list){0}); }
SCENE_CALL(read_roof) { return mg_structure_get_piece(it->structure, ROOF, &(mg_piece_report){0}); }

// As a patch does that brings a piece back.
SCENE_CALL(define_roof) {
  hut h = hut_at(16);
  return mg_structure_define_piece(it->structure, 3 * HUT_PIECES, &h.pieces[ROOF], &h.colliders[ROOF], 1, GABLE,
                                   COUNT_OF(GABLE));
}

SCENE_CALL(weaken_joins) { return mg_structure_set_weak_joins(it->structure, &(mg_strut){{10, 0, 0}, {11, 1, 0}}, 1); }

SCENE_CALL(shoot_wall) {
  return mg_siege_launch(it->siege, &(mg_shot){{11.5, 1.2, 0.3}, {-60, 0, 0}, 0.4, 3000}, &(mg_body_id){0});
}

SCENE_CALL(blast_hut) {
  const mg_blast blast = {.center = {it->siege ? 0 : 8, 1, 0}, .power = 4};
  return mg_structure_detonate(it->structure, &blast, false, &(mg_outcome){0});
}

SCENE_CALL(read_fallen) {
  mg_fallen_piece_list pieces;
  mg_body_id body = recent_body(it->world, 0);
  MG_TRY(mg_siege_pieces_of(it->siege, body, &pieces));
  return pieces.count ? mg_siege_shape_of(it->siege, body, pieces.items[0].name.x, &(mg_fallen_shape){0}) : MG_OK;
}

static const script_line SCRIPT[] = {
    EDIT(SIEGE, add_mound),
    EDIT(SIEGE, found_on_mound),
    EDIT(SIEGE, seat_hut),
    EDIT(0, add_hut),
    EDIT(0, lay_slope),
    EDIT(0, lean_block),
    EDIT(0, tie_walls),
    READ(0, list_pieces),
    READ(0, list_bonds),
    READ(0, list_ties),
    READ(0, read_roof),
    STEPS(1),
    READ(0, become_save),
    EDIT(SIEGE, shoot_wall),
    STEPS(5),
    READ(SIEGE, read_fallen),
    READ(0, become_clone),
    EVENT(0, blast_hut),
    STEPS(2),
    READ(0, become_save),
    EDIT(SIEGE, remove_mound),
    STEPS(2),
    EDIT(0, define_roof),
    EDIT(0, weaken_joins),
};

scene hamlet_scene(mg_file_kind kind, mg_structure_model model) {
  return (scene){SCRIPT, COUNT_OF(SCRIPT), kind, model, 1};
}

// Playing all of that again for each allocation would take many minutes, so these are its two ways of falling, apart.
scene hamlet_shot_scene(mg_structure_model model) {
  scene played = hamlet_scene(MG_FILE_SIEGE, model);
  while (SCRIPT[played.line_count - 1].call.make != become_clone) played.line_count--;
  return played;
}

scene hamlet_undermined_scene(mg_structure_model model) {
  static const script_line UNDERMINED[] = {
      EDIT(SIEGE, add_mound),
      EDIT(SIEGE, found_on_mound),
      EDIT(SIEGE, seat_hut),
      EDIT(0, add_hut),
      STEPS(1),
      EDIT(SIEGE, remove_mound),
      STEPS(3),
      READ(0, become_save),
  };
  return (scene){UNDERMINED, COUNT_OF(UNDERMINED), MG_FILE_SIEGE, model, 1};
}
