// A hall of stone with a timber roof and a strut is leant on, set alight, shot at and blown up, beside a chain of every
// joint and a robot at play. A structure or a world alone has its own half of that, and a world alone ends with
// terrain.
#include "base/status.h"
#include "robot/samples.h"
#include "structure/worlds.h"
#include "whole/scene_terrain.h"
#include "whole/scenes.h"

enum { SIDE = 3, HEIGHT = 5, BLOCKS = SIDE * SIDE * HEIGHT };

SCENE_CALL(build_hall) {
  mg_cell cells[BLOCKS];
  uint32_t kinds[BLOCKS];
  mg_material materials[] = {mg_make_material(3, 100), mg_make_material(1, 40)};
  materials[0].thermal_class = MG_THERMAL_MASONRY, materials[1].thermal_class = MG_THERMAL_WOOD;
  for (int32_t i = 0; i < BLOCKS; i++) {
    cells[i] = (mg_cell){i % SIDE, i / (SIDE * SIDE), i / SIDE % SIDE};
    kinds[i] = cells[i].y == HEIGHT - 1;
  }
  if (it->siege)
    return mg_siege_load_level(it->siege, cells, BLOCKS, materials, 2, kinds, kinds, 2, &(mg_level_report){0});
  return mg_structure_place_blocks(it->structure, MG_PLACE_OVER, cells, BLOCKS, materials, 2, kinds, kinds);
}

SCENE_CALL(add_post) {
  const mg_cell cells[] = {{-3, 0, 1}, {-3, 1, 1}, {-3, 2, 1}, {-4, 2, 1}};
  mg_material oak = mg_make_material(1, 60);
  return mg_structure_place_blocks(it->structure, MG_PLACE_ON_GRID, cells, COUNT_OF(cells), &oak, 1, NULL, NULL);
}

SCENE_CALL(add_rock) { return mg_structure_place_ground(it->structure, MG_PLACE_OVER, &(mg_cell){3, 0, 0}, 1, NULL); }
SCENE_CALL(add_strut) { return mg_structure_set_edge(it->structure, &(mg_cell){-3, 2, 1}, &(mg_cell){0, 3, 1}, true); }
SCENE_CALL(add_brace) { return mg_structure_set_edge(it->structure, &(mg_cell){-3, 1, 1}, &(mg_cell){-4, 2, 1}, true); }
SCENE_CALL(reinforce) { return mg_structure_reinforce(it->structure, 2, 0, 2, 2); }
SCENE_CALL(preview) { return mg_structure_preview(it->structure, &(mg_cell){-3, 0, 1}, 1, &(mg_outcome){0}); }
SCENE_CALL(find_weak_points) { return mg_structure_weak_points(it->structure, 3, &(mg_weak_point_list){0}); }
SCENE_CALL(assess) { return mg_structure_assess(it->structure, &(mg_assessment){0}); }
SCENE_CALL(break_post) { return mg_structure_break(it->structure, -3, 0, 1, true, &(mg_outcome){0}); }
SCENE_CALL(strike) {
  return mg_structure_impact(it->structure, &(mg_impact){{2, 2, 0}, {0, 0, 1}, 6}, true, &(mg_outcome){0});
}
SCENE_CALL(detonate) {
  return mg_structure_detonate(it->structure, &(mg_blast){{1, 1, 1}, .power = 3, .occlusion = MG_OCCLUSION_NONE}, true,
                               &(mg_outcome){0});
}

static mg_status add_body(mg_world *world, mg_shape_type shape, mg_vec3 position, double size, double mass) {
  const mg_vec3 corners[] = {{size, 0, 0}, {0, size, 0}, {0, 0, size}, {-size, -size, -size}};
  mg_body_def def;
  mg_collider_def collider;
  CHECK_OK(mg_body_default_def(&def));
  CHECK_OK(mg_collider_default_def(&collider));
  def.state.position = position, def.mass.mass = mass > 0 ? mass : 1;
  def.type = mass > 0 ? MG_BODY_DYNAMIC : MG_BODY_STATIC;
  collider.type = shape, collider.radius = collider.half_height = size,
  collider.half_extents = (mg_vec3){size, size, size};
  collider.normal = (mg_vec3){0, 1, 0}, collider.sensor = mass == 0 && shape != MG_SHAPE_PLANE;
  collider.point_count = shape == MG_SHAPE_HULL ? COUNT_OF(corners) : 0;
  return mg_world_add_body(world, &def, &collider, 1, corners, collider.point_count, &(mg_body_id){0});
}

static mg_status add_link(const subject *it, mg_shape_type shape, int32_t place) {
  return add_body(it->world, shape, (mg_vec3){8 + place * 0.7, -0.2, 0}, 0.3, 5);
}

static mg_status join(const subject *it, mg_joint_type type, int32_t age) {
  mg_joint_def def;
  mg_body_state state;
  CHECK_OK(mg_joint_default_def(&def));
  def.type = type, def.a = recent_body(it->world, age + 1), def.b = recent_body(it->world, age);
  CHECK_OK(mg_body_get_state(it->world, def.b, &state));
  def.anchor_a = def.anchor_b = state.position;
  if (type == MG_JOINT_ROPE) def.settings.upper = 1;
  if (type == MG_JOINT_HINGE) def.settings.motor_speed = 2, def.settings.motor_strength = 50;
  if (type == MG_JOINT_BALL && age == 0) def.settings.cone = 1, def.settings.friction = 1;
  if (type == MG_JOINT_SPRING || type == MG_JOINT_WHEEL) def.settings.stiffness = 100, def.second_axis.y = 1;
  return mg_world_add_joint(it->world, &def, &(mg_joint_id){0});
}

SCENE_CALL(add_floor) { return it->siege ? MG_OK : add_body(it->world, MG_SHAPE_PLANE, (mg_vec3){0, -0.5, 0}, 1, 0); }
SCENE_CALL(add_sensor) { return add_body(it->world, MG_SHAPE_BOX, (mg_vec3){8, 0, 0}, 1, 0); }
SCENE_CALL(add_box) { return add_link(it, MG_SHAPE_BOX, 0); }
SCENE_CALL(add_capsule) { return add_link(it, MG_SHAPE_CAPSULE, 1); }
SCENE_CALL(add_hull) { return add_link(it, MG_SHAPE_HULL, 2); }
SCENE_CALL(add_sphere) { return add_link(it, MG_SHAPE_SPHERE, 3); }
SCENE_CALL(add_hinge) { return join(it, MG_JOINT_HINGE, 0); }
SCENE_CALL(add_ball_joint) { return join(it, MG_JOINT_BALL, 1); }
SCENE_CALL(add_slider) { return join(it, MG_JOINT_SLIDER, 2); }
SCENE_CALL(add_rope) { return join(it, MG_JOINT_ROPE, 3); }
SCENE_CALL(add_weld) { return join(it, MG_JOINT_WELD, 2); }
SCENE_CALL(add_shoulder) { return join(it, MG_JOINT_BALL, 0); }
SCENE_CALL(add_spring) { return join(it, MG_JOINT_SPRING, 1); }
SCENE_CALL(add_wheel) { return join(it, MG_JOINT_WHEEL, 0); }
SCENE_CALL(name_body) { return mg_body_set_label(it->world, recent_body(it->world, 0), "bob", 3, 7); }
SCENE_CALL(add_drag) {
  mg_force_def drag = {.coefficients = {0.1, 0.1}, .type = MG_FORCE_DRAG, .body = recent_body(it->world, 0)};
  return mg_world_add_force(it->world, &drag, &(mg_force_id){0});
}
static mg_status configure(const subject *it, int32_t age, void (*change)(mg_body_settings *settings)) {
  mg_body_info info;
  CHECK_OK(mg_body_get_info(it->world, recent_body(it->world, age), &info));
  change(&info.settings);
  return mg_body_configure(it->world, recent_body(it->world, age), &info.settings);
}

static void fill(mg_body_settings *settings) { settings->water.density = 30; }
static void lock_and_watch(mg_body_settings *settings) {
  settings->locks = MG_LOCK_ALONG_Z, settings->contact_force_threshold = 1;
}
static void switch_over(mg_body_settings *settings) { settings->enabled = !settings->enabled; }

SCENE_CALL(flood_sensor) { return configure(it, 0, fill); }
SCENE_CALL(lock_link) { return configure(it, 1, lock_and_watch); }
SCENE_CALL(switch_link) { return configure(it, 2, switch_over); }
SCENE_CALL(freeze_link) { return mg_body_set_type(it->world, recent_body(it->world, 3), MG_BODY_STATIC); }
SCENE_CALL(thaw_link) { return mg_body_set_type(it->world, recent_body(it->world, 3), MG_BODY_DYNAMIC); }
SCENE_CALL(list_contacts) {
  return mg_body_get_contacts(it->world, recent_body(it->world, 0), &(mg_body_contact_list){0});
}
SCENE_CALL(add_load) { return add_body(it->world, MG_SHAPE_BOX, (mg_vec3){2, HEIGHT - 0.1, 2}, 0.4, 4000); }

static mg_robot_id robot_of(mg_world *world) {
  mg_id_list robots = {0};
  return mg_world_get_robots(world, &robots) == MG_OK && robots.count > 0 ? robots.items[0] : 0;
}

SCENE_CALL(add_robot) {
  mg_robot_def def = robot_with_every_part();
  return mg_world_add_robot(it->world, &def, &(mg_floor_spot){.pose = {0, -8, 0}}, &(mg_robot_id){0});
}
SCENE_CALL(add_goal) {
  const mg_goal_def bin = {.low = {-9, 0.1, 6}, .high = {-0.3, 9, 9}, .exit = {2, 0, 8}, .delay = 0.1};
  return mg_world_add_goal(it->world, &bin, &(int32_t){0});
}
SCENE_CALL(add_ball) { return add_body(it->world, MG_SHAPE_SPHERE, (mg_vec3){0.6, -0.42, 8}, 0.075, 0.2); }
SCENE_CALL(make_piece) { return mg_world_add_piece(it->world, recent_body(it->world, 0), -1); }
SCENE_CALL(follow_path) {
  const mg_sample path[] = {{.pose = {0, -8, 0}, .speeds = {1, 0, 0}}, {.time = 2, .pose = {2, -8, 0}}};
  mg_robot_id robot = robot_of(it->world);
  return robot ? mg_robot_follow(it->world, robot, path, COUNT_OF(path), 0) : MG_OUT_OF_MEMORY;
}
SCENE_CALL(play_routine) {
  const mg_vec3 route[] = {{0, -0.5, 8}, {2, -0.5, 8}};
  const mg_routine_def def = {{-3, 0.5, 8}, {-5, -1, 5}, {5, 1, 11}, 2, 0.1};
  mg_robot_id robot = robot_of(it->world);
  return robot ? mg_robot_play(it->world, robot, &def, route, COUNT_OF(route)) : MG_OUT_OF_MEMORY;
}
SCENE_CALL(draw) { return mg_world_debug_lines(it->world, 7, &(mg_line_list){0}); }

SCENE_CALL(ignite) { return mg_siege_ignite(it->siege, 0, HEIGHT - 1, 0, &(bool){0}); }
SCENE_CALL(douse) { return mg_siege_douse(it->siege, 0, HEIGHT - 1, 0, 0.5, &(int32_t){0}); }
SCENE_CALL(shoot_strut) {
  return mg_siege_launch(it->siege, &(mg_shot){{-1.5, 2.5, -2}, {0, 0, 60}, 0.4, 2000}, &(mg_body_id){0});
}
SCENE_CALL(shoot_hall) {
  return mg_siege_launch(it->siege, &(mg_shot){{5, 3, 1}, {-60, 0, 0}, 0.9, 2e4}, &(mg_body_id){0});
}

static const script_line SCRIPT[] = {
    EDIT(STRUCTURE, build_hall),
    EDIT(STRUCTURE, add_post),
    EDIT(STRUCTURE, add_rock),
    EDIT(STRUCTURE, add_strut),
    EDIT(STRUCTURE, add_brace),
    EDIT(STRUCTURE, reinforce),
    READ(STRUCTURE, preview),
    READ(STRUCTURE, find_weak_points),
    READ(STRUCTURE, assess),
    EDIT(WORLD, add_floor),
    EDIT(WORLD, add_sensor),
    EDIT(WORLD, flood_sensor),
    EDIT(WORLD, add_box),
    EDIT(WORLD, add_capsule),
    EDIT(WORLD, add_hull),
    EDIT(WORLD, add_sphere),
    EDIT(WORLD, add_hinge),
    EDIT(WORLD, add_ball_joint),
    EDIT(WORLD, add_slider),
    EDIT(WORLD, add_rope),
    EDIT(WORLD, add_weld),
    EDIT(WORLD, add_shoulder),
    EDIT(WORLD, add_spring),
    EDIT(WORLD, add_wheel),
    EDIT(WORLD, name_body),
    EDIT(WORLD, add_drag),
    EDIT(WORLD, lock_link),
    EDIT(WORLD, switch_link),
    EDIT(WORLD, freeze_link),
    EDIT(WORLD, switch_link),
    EDIT(WORLD, thaw_link),
    EDIT(WORLD, add_load),
    EDIT(WORLD, add_robot),
    EDIT(WORLD, add_goal),
    EDIT(WORLD, add_ball),
    EDIT(WORLD, make_piece),
    EDIT(WORLD, follow_path),
    EDIT(SIEGE, ignite),
    STEPS(22),
    READ(WORLD, draw),
    READ(WORLD, list_contacts),
    READ(0, become_save),
    EDIT(WORLD, play_routine),
    EDIT(SIEGE, shoot_strut),
    EDIT(SIEGE, shoot_hall),
    STEPS(5),
    EVENT(SIEGE, douse),
    READ(0, become_clone),
    EVENT(STRUCTURE, strike),
    EVENT(STRUCTURE, break_post),
    EVENT(STRUCTURE, detonate),
    STEPS(12),
    EDIT(STRUCTURE, build_hall),
    STEPS(1),
    EDIT(WORLD_ALONE, add_field),
    EDIT(WORLD_ALONE, add_twin_field),
    EDIT(WORLD_ALONE, add_deck),
    EDIT(WORLD_ALONE, add_mesh_collider),
    EDIT(WORLD_ALONE, add_crate),
    EDIT(WORLD_ALONE, add_crate),
    EDIT(WORLD_ALONE, add_crate),
    EDIT(WORLD_ALONE, widen_crate),
    EDIT(WORLD_ALONE, widen_crate),
    EDIT(WORLD_ALONE, reshape_crate),
    EDIT(WORLD_ALONE, filter_crate),
    EDIT(WORLD_ALONE, trim_crate),
    {WORLD_ALONE, 3, CALL(step_once, RESUMABLE)},
    READ(WORLD_ALONE, cast_rays),
    READ(WORLD_ALONE, cast_hull),
    READ(WORLD_ALONE, find_near),
    READ(WORLD_ALONE, become_save),
    EDIT(WORLD_ALONE, raise_field),
    {WORLD_ALONE, 3, CALL(step_once, RESUMABLE)},
    READ(WORLD_ALONE, become_clone),
};

scene hall_scene(mg_file_kind kind, mg_structure_model model) {
  return (scene){SCRIPT, COUNT_OF(SCRIPT), kind, model, 1};
}
