#include <math.h>

#include "base/status.h"
#include "base/vec.h"
#include "whole/subject.h"

enum { MOST_PARTS = 3, HULL_POINTS = 8 };

static mg_quat random_rotation(uint64_t *seed) {
  return test_below(seed, 2) ? QUAT_IDENTITY : quat_unit(quat_of(random_vec(seed, -1, 1), 0.5));
}

static mg_collider_def random_collider(uint64_t *seed, mg_vec3 points[HULL_POINTS]) {
  mg_collider_def def;
  CHECK_OK(mg_collider_default_def(&def));
  def.type = (mg_shape_type)test_below(seed, MG_SHAPE_PLANE);
  def.half_extents = random_vec(seed, 0.1, 0.8);
  def.radius = def.half_extents.x, def.half_height = def.half_extents.y;
  def.surface.restitution = 0.5 * test_below(seed, 2);
  def.surface.rolling_resistance = 0.1;
  def.sensor = test_below(seed, 10) == 0;
  def.point_count = def.type == MG_SHAPE_HULL ? HULL_POINTS : 0;
  for (int32_t i = 0; i < def.point_count; i++) points[i] = random_vec(seed, -0.7, 0.7);
  return def;
}

static mg_body_settings random_body_settings(uint64_t *seed) {
  mg_body_settings settings = {.gravity_scale = 1, .contact_force_threshold = HUGE_VAL};
  settings.enabled = test_below(seed, 4) > 0;
  settings.user_value = test_uniform(seed, -9, 9);
  if (test_below(seed, 2)) settings.gravity_scale = test_uniform(seed, -1, 2);
  if (test_below(seed, 2)) settings.locks = (uint32_t)test_below(seed, 64);
  if (test_below(seed, 2)) settings.contact_force_threshold = 5;
  if (test_below(seed, 2)) settings.water = (mg_water){1000, 1, 1, random_vec(seed, -1, 1)};
  return settings;
}

static mg_status add_body(subject *it, uint64_t *seed) {
  mg_body_def def;
  mg_collider_def colliders[MOST_PARTS];
  mg_vec3 points[MOST_PARTS * HULL_POINTS];
  int32_t count = test_below(seed, 3) ? 1 : test_below(seed, MOST_PARTS + 1), point_count = 0;
  for (int32_t i = 0; i < count; point_count += colliders[i++].point_count) {
    colliders[i] = random_collider(seed, points + point_count);
    if (i > 0) colliders[i].position = random_vec(seed, -1, 1), colliders[i].rotation = random_rotation(seed);
  }
  CHECK_OK(mg_body_default_def(&def));
  def.type = test_below(seed, 3) ? MG_BODY_DYNAMIC : (mg_body_type)test_below(seed, 3);
  def.state.position = random_vec(seed, 0, 5);
  def.state.rotation = random_rotation(seed);
  def.mass.mass = test_below(seed, 2) ? 1 : 3000;
  def.settings = random_body_settings(seed);
  def.has_settings = test_below(seed, 3) == 0;
  return mg_world_add_body(it->world, &def, colliders, count, points, point_count, &(mg_body_id){0});
}

static mg_status remove_body(subject *it, uint64_t *seed) {
  return mg_world_remove_body(it->world, random_body(it->world, seed));
}

static mg_status move_body(subject *it, uint64_t *seed) {
  mg_body_id body = random_body(it->world, seed);
  mg_vec3 v = random_vec(seed, -20, 20), place = random_vec(seed, 0, 5);
  mg_quat rotation = random_rotation(seed);
  mg_push push = {v, place, place, test_below(seed, 2)};
  switch (test_below(seed, 7)) {
  case 0:
    return mg_body_set_pose(it->world, body, &place, &rotation);
  case 1:
    return mg_body_set_linear_velocity(it->world, body, v.x, v.y, v.z);
  case 2:
    return mg_body_set_angular_velocity(it->world, body, v.x, v.y, v.z);
  case 3:
    return mg_body_apply_impulse(it->world, body, &push);
  case 4:
    return mg_body_apply_force(it->world, body, &push);
  case 5:
    return mg_body_move_to(it->world, body, &place, &rotation);
  default:
    return mg_body_wake(it->world, body);
  }
}

static mg_status change_body(subject *it, uint64_t *seed) {
  mg_body_id body = random_body(it->world, seed);
  uint32_t bits = (uint32_t)test_below(seed, 16);
  mg_mass_def mass = {.mass = bits, .density = 500, .center = random_vec(seed, -0.2, 0.2), .has_center = bits & 1};
  switch (test_below(seed, 5)) {
  case 0:
    return mg_body_set_mass(it->world, body, &mass);
  case 1:
    return mg_body_set_surface(it->world, body, &(mg_surface){0.1 * bits, 0.1 * bits, 0});
  case 2:
    return mg_body_set_filter(it->world, body, bits & 3, bits >> 2);
  case 3:
    return mg_body_set_flags(it->world, body, bits);
  default:
    return mg_body_set_label(it->world, body, "a name of any size", (int32_t)bits, bits);
  }
}

static mg_status remake_body(subject *it, uint64_t *seed) {
  mg_body_id body = random_body(it->world, seed);
  if (test_below(seed, 2)) return mg_body_set_type(it->world, body, (mg_body_type)test_below(seed, 3));
  mg_body_settings settings = random_body_settings(seed);
  return mg_body_configure(it->world, body, &settings);
}

static mg_status add_force(subject *it, uint64_t *seed) {
  mg_force_def def = {.coefficients = {0.2, 0.1, 0.3}, .type = (mg_force_type)test_below(seed, MG_FORCE_CALLBACK)};
  def.linear = random_vec(seed, -1, 1);
  if (def.type != MG_FORCE_GRAVITY) def.body = random_body(it->world, seed);
  return mg_world_add_force(it->world, &def, &(mg_force_id){0});
}

static mg_status change_force(subject *it, uint64_t *seed) {
  mg_id_list forces;
  MG_TRY(mg_world_get_forces(it->world, &forces));
  mg_force_id force = random_id(forces, seed);
  mg_vec3 v = random_vec(seed, -5, 5);
  int32_t kind = test_below(seed, 3);
  if (kind == 0) return mg_actuator_set(it->world, force, &(mg_push){v, v, v, true});
  return kind == 1 ? mg_actuator_set_torque(it->world, force, &v) : mg_world_remove_force(it->world, force);
}

static mg_joint_settings random_settings(mg_joint_type type, uint64_t *seed) {
  mg_joint_settings settings = {.lower = -HUGE_VAL, .upper = HUGE_VAL, .break_torque = HUGE_VAL};
  settings.break_force = test_below(seed, 3) ? HUGE_VAL : 50;
  if (test_below(seed, 2)) settings.stiffness = 300, settings.damping = 5, settings.rest = test_uniform(seed, 0, 1);
  if (test_below(seed, 3) == 0) settings.friction = 2, settings.steering = test_uniform(seed, -1, 1);
  if (test_below(seed, 3) == 0) settings.cone = 0.5;
  if (test_below(seed, 3) == 0) settings.has_twist_limits = true, settings.twist_upper = 0.2;
  if (test_below(seed, 3) == 0) settings.has_motor_target = true, settings.motor_target = 0.3;
  if (type == MG_JOINT_ROPE) settings.upper = test_uniform(seed, 0.5, 4);
  if (type > MG_JOINT_SLIDER && type != MG_JOINT_WHEEL) return settings;
  if (test_below(seed, 2)) settings.lower = -0.5, settings.upper = 0.5;
  if (test_below(seed, 2)) settings.motor_speed = 1, settings.motor_strength = 20;
  return settings;
}

static mg_status add_joint(subject *it, uint64_t *seed) {
  mg_joint_def def = {.type = (mg_joint_type)test_below(seed, MG_JOINT_WHEEL + 1)};
  def.anchor_a = def.anchor_b = random_vec(seed, 0, 5);
  def.axis = random_vec(seed, -1, 1);
  def.second_axis = random_vec(seed, -1, 1);
  def.settings = random_settings(def.type, seed);
  def.a = test_below(seed, 4) ? random_body(it->world, seed) : 0;
  def.b = random_body(it->world, seed);
  def.collide = test_below(seed, 2);
  return mg_world_add_joint(it->world, &def, &(mg_joint_id){0});
}

static mg_status change_joint(subject *it, uint64_t *seed) {
  mg_id_list joints;
  mg_joint_info info;
  MG_TRY(mg_world_get_joints(it->world, &joints));
  mg_joint_id joint = random_id(joints, seed);
  if (test_below(seed, 2)) return mg_world_remove_joint(it->world, joint);
  MG_TRY(mg_joint_get_info(it->world, joint, &info));
  mg_joint_settings settings = random_settings(info.type, seed);
  return mg_joint_configure(it->world, joint, &settings);
}

static mg_status tilt_gravity(subject *it, uint64_t *seed) {
  return mg_world_set_gravity(it->world, &(mg_vec3){test_below(seed, 3) == 0, -9.8, 0});
}

static mg_status query(subject *it, uint64_t *seed) {
  mg_vec3 points[HULL_POINTS];
  mg_collider_def shape = random_collider(seed, points);
  shape.position = random_vec(seed, 0, 5);
  mg_ray ray = {shape.position, random_vec(seed, -1, 1), 50, UINT32_MAX, 0};
  switch (test_below(seed, 5)) {
  case 0:
    return mg_world_raycast(it->world, &ray, &(mg_ray_hit){0});
  case 1:
    return mg_world_overlap(it->world, &shape, points, UINT32_MAX, &(mg_id_list){0});
  case 2:
    return mg_world_get_poses(it->world, 0.5, &(mg_float_list){0});
  case 3:
    return mg_body_get_contacts(it->world, random_body(it->world, seed), &(mg_body_contact_list){0});
  default:
    return mg_world_debug_lines(it->world, MG_DEBUG_COLLIDERS | MG_DEBUG_CONTACTS | MG_DEBUG_JOINTS,
                                &(mg_line_list){0});
  }
}

static const call CALLS[] = {
    CALL(add_body, ALL_OR_NONE),     CALL(add_body, ALL_OR_NONE),     CALL(remove_body, ALL_OR_NONE),
    CALL(move_body, ALL_OR_NONE),    CALL(change_body, ALL_OR_NONE),  CALL(remake_body, ALL_OR_NONE),
    CALL(add_force, ALL_OR_NONE),    CALL(change_force, ALL_OR_NONE), CALL(add_joint, ALL_OR_NONE),
    CALL(change_joint, ALL_OR_NONE), CALL(tilt_gravity, ALL_OR_NONE), CALL(query, READS),
};
const call_list WORLD_CALLS = {CALLS, COUNT_OF(CALLS)};
