// A siege in blocks of half a metre, in which things are fixed to buildings and rubble has a life of its own. A bell's
// gallows is anchored, set alight and felled. A loose beam with a strut and a lantern snaps over its post. A ring is
// torn out of a stake, and a boulder knocks lumps, and a sign, out of a wall. A loose tray cracks as it rests.
#include "base/status.h"
#include "base/vec.h"
#include "whole/scenes.h"

#define BLOCK_SIZE 0.5

enum { STONE, TIMBER, GLASS, MATERIALS, MOST_BLOCKS = 96 };

typedef struct part {
  mg_cell low, high;
  uint32_t material;
} part;

static const part BUILDINGS[] = {{{8, 0, -8}, {8, 0, -8}, STONE},                                  // the tray's stand
                                 {{0, 0, 0}, {0, 5, 0}, TIMBER},  {{1, 5, 0}, {3, 5, 0}, TIMBER},  // the gallows
                                 {{0, 0, 4}, {3, 3, 5}, STONE},                                    // the wall
                                 {{8, 0, 0}, {8, 1, 0}, STONE},                                    // the stake
                                 {{8, 0, 4}, {8, 2, 4}, TIMBER},  {{5, 3, 4}, {11, 3, 4}, TIMBER}, // the scales
                                 {{0, 0, -4}, {0, 1, -4}, STONE}};                                 // the post
static const part BEAM = {{-8, 2, -4}, {8, 2, -4}, TIMBER};
// Its timber could bear it all, but its glass is stiffer and so takes the load. Only the elastic model sees that.
static const part TRAY[] = {
    {{5, 1, -9}, {11, 1, -9}, GLASS}, {{5, 1, -8}, {11, 1, -8}, TIMBER}, {{5, 1, -7}, {11, 1, -7}, GLASS}};
static const mg_cell BELL_HOOK = {3, 5, 0}, LANTERN_HOOK = {7, 2, -4};

static mg_vec3 center_of(mg_cell cell) { return vec_scale(vec(cell.x, cell.y, cell.z), BLOCK_SIZE); }

typedef struct plan {
  mg_cell cells[MOST_BLOCKS];
  uint32_t kinds[MOST_BLOCKS];
  mg_material materials[MATERIALS];
  int32_t count;
} plan;

static plan plan_of(const part *parts, int32_t count) {
  plan made = {.materials = {mg_make_material(3, 100), mg_make_material(1, 60), mg_make_material(1, 60)}};
  made.materials[STONE].tensile = 10;
  made.materials[GLASS].tensile = 2, made.materials[GLASS].stiffness = 1e4;
  made.materials[TIMBER].thermal_class = MG_THERMAL_WOOD, made.materials[TIMBER].friction = 0.4;
  for (const part *p = parts; p < parts + count; p++)
    for (int32_t y = p->low.y; y <= p->high.y; y++)
      for (int32_t z = p->low.z; z <= p->high.z; z++)
        for (int32_t x = p->low.x; x <= p->high.x; x++) {
          CHECK(made.count < MOST_BLOCKS);
          made.cells[made.count] = (mg_cell){x, y, z};
          made.kinds[made.count++] = p->material;
        }
  return made;
}

SCENE_CALL(build_yard) {
  plan p = plan_of(BUILDINGS, COUNT_OF(BUILDINGS));
  return mg_siege_load_design(it->siege, p.cells, p.count, p.materials, MATERIALS, p.kinds, p.kinds, NULL, 0, 3,
                              &(mg_level_report){0});
}

SCENE_CALL(lay_beam) {
  plan p = plan_of(&BEAM, 1);
  p.materials[TIMBER].tensile = 20;
  return mg_structure_place_blocks(it->structure, MG_PLACE_OVER, p.cells, p.count, p.materials, MATERIALS, p.kinds,
                                   p.kinds);
}

SCENE_CALL(lay_tray) {
  plan p = plan_of(TRAY, COUNT_OF(TRAY));
  p.materials[TIMBER].tensile = p.materials[TIMBER].max_load = 600, p.materials[TIMBER].stiffness = 60;
  return mg_structure_place_blocks(it->structure, MG_PLACE_OVER, p.cells, p.count, p.materials, MATERIALS, p.kinds,
                                   p.kinds);
}

SCENE_CALL(loosen_tray) {
  return mg_structure_set_edge(it->structure, &(mg_cell){8, 0, -8}, &(mg_cell){8, 1, -8}, false);
}
SCENE_CALL(brace_beam) {
  return mg_structure_set_edge(it->structure, &(mg_cell){-8, 2, -4}, &(mg_cell){-6, 2, -4}, true);
}
SCENE_CALL(loosen_beam) {
  return mg_structure_set_edge(it->structure, &(mg_cell){0, 1, -4}, &(mg_cell){0, 2, -4}, false);
}
SCENE_CALL(paint_wall) { return mg_structure_set_tag(it->structure, 0, 3, 4, 0xff0000); }
SCENE_CALL(rot_hook) { return mg_structure_add_damage(it->structure, BELL_HOOK.x, BELL_HOOK.y, BELL_HOOK.z, 0.65); }

// Once one arm of the scales is gone, the other takes its post over, so all nine that are left fall.
SCENE_CALL(foresee_toppling) {
  mg_outcome outcome;
  MG_TRY(mg_structure_preview(it->structure, &(mg_cell){7, 3, 4}, 1, &outcome));
  CHECK_EQ(outcome.collapsed_count, 9);
  return MG_OK;
}

static mg_status add_ball(const subject *it, mg_cell cell, mg_vec3 velocity, double mass) {
  mg_body_def def;
  mg_collider_def collider;
  CHECK_OK(mg_body_default_def(&def));
  CHECK_OK(mg_collider_default_def(&collider));
  def.state.position = center_of(cell), def.state.linear_velocity = velocity, def.mass.mass = mass;
  collider.type = MG_SHAPE_SPHERE, collider.radius = 0.2;
  return mg_world_add_body(it->world, &def, &collider, 1, NULL, 0, &(mg_body_id){0});
}

// Fixes the newest body to a standing block.
static mg_status fix(const subject *it, mg_joint_type type, mg_cell cell) {
  mg_joint_def def;
  mg_body_state state;
  CHECK_OK(mg_joint_default_def(&def));
  MG_TRY(mg_siege_body_at(it->siege, cell.x, cell.y, cell.z, &def.a));
  def.type = type, def.b = recent_body(it->world, 0), def.anchor_a = def.anchor_b = center_of(cell);
  CHECK_OK(mg_body_get_state(it->world, def.b, &state));
  if (type == MG_JOINT_ROPE)
    def.anchor_b = state.position, def.settings.upper = vec_length(vec_sub(def.anchor_a, def.anchor_b));
  return mg_world_add_joint(it->world, &def, &(mg_joint_id){0});
}

SCENE_CALL(add_bell) { return add_ball(it, (mg_cell){3, 3, 0}, VEC_ZERO, 10); }
SCENE_CALL(hang_bell) { return fix(it, MG_JOINT_ROPE, BELL_HOOK); }
SCENE_CALL(add_lantern) { return add_ball(it, (mg_cell){7, 1, -4}, VEC_ZERO, 5); }
SCENE_CALL(hang_lantern) { return fix(it, MG_JOINT_BALL, LANTERN_HOOK); }
SCENE_CALL(add_ring) { return add_ball(it, (mg_cell){8, 3, 0}, vec(0, 10, 0), 2000); }
SCENE_CALL(tie_ring) { return fix(it, MG_JOINT_ROPE, (mg_cell){8, 1, 0}); }
SCENE_CALL(add_sign) { return add_ball(it, (mg_cell){-1, 2, 4}, VEC_ZERO, 5); }
SCENE_CALL(nail_sign) { return fix(it, MG_JOINT_WELD, (mg_cell){0, 2, 4}); }
SCENE_CALL(move_nail) {
  mg_id_list joints;
  MG_TRY(mg_world_get_joints(it->world, &joints));
  return mg_siege_fix_joint(it->siege, joints.items[joints.count - 1], 1, 2, 4);
}

static mg_status light(const subject *it, mg_cell cell) {
  bool is_burning;
  mg_vec3 point = center_of(cell);
  MG_TRY(mg_siege_ignite_at(it->siege, &point, &is_burning));
  CHECK(is_burning);
  return MG_OK;
}

SCENE_CALL(light_hook) { return light(it, BELL_HOOK); }
SCENE_CALL(light_beam) { return light(it, (mg_cell){-1, 2, -4}); }
SCENE_CALL(douse_beam) { return mg_siege_douse(it->siege, -1, 2, -4, 3, &(int32_t){0}); }
SCENE_CALL(list_flames) { return mg_siege_flames(it->siege, &(mg_flame_list){0}); }
SCENE_CALL(fell_gallows) { return mg_structure_break(it->structure, 0, 0, 0, false, &(mg_outcome){0}); }
SCENE_CALL(shoot_wall) {
  return mg_siege_launch(it->siege, &(mg_shot){{0.75, 1, 4.5}, {0, 0, -40}, 0.5, 1500}, &(mg_body_id){0});
}
SCENE_CALL(blast_beam) {
  mg_blast blast = {0};
  MG_TRY(mg_siege_aim_blast(it->siege, &(mg_vec3){2, 1.5, -2}, 2, &blast));
  return mg_structure_detonate(it->structure, &blast, false, &(mg_outcome){0});
}
SCENE_CALL(banish_body) {
  return mg_body_set_pose(it->world, recent_body(it->world, 0), &(mg_vec3){2e4, 9, 0}, &QUAT_IDENTITY);
}

static const script_line SCRIPT[] = {
    EDIT(0, build_yard),
    EDIT(0, lay_beam),
    EDIT(0, brace_beam),
    EDIT(0, paint_wall),
    EDIT(0, rot_hook),
    EDIT(0, add_bell),
    EDIT(0, hang_bell),
    EDIT(0, add_lantern),
    EDIT(0, hang_lantern),
    EDIT(0, add_ring),
    EDIT(0, tie_ring),
    EDIT(0, add_sign),
    EDIT(0, nail_sign),
    EDIT(0, move_nail),
    EDIT(0, loosen_beam),
    EDIT(0, lay_tray),
    EDIT(0, loosen_tray),
    EDIT(0, light_hook),
    STEPS(1),
    EDIT(0, light_beam),
    READ(0, list_flames),
    READ(0, foresee_toppling),
    STEPS(12),
    READ(0, become_save),
    EVENT(0, fell_gallows),
    EDIT(0, shoot_wall),
    STEPS(8),
    EVENT(0, douse_beam),
    READ(0, become_clone),
    EVENT(0, blast_beam),
    STEPS(10),
    EDIT(0, banish_body),
    STEPS(2),
    EDIT(0, build_yard),
    STEPS(1),
};

scene yard_scene(mg_structure_model model) {
  return (scene){SCRIPT, COUNT_OF(SCRIPT), MG_FILE_SIEGE, model, BLOCK_SIZE};
}
