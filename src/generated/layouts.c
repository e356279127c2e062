// Generated from the headers below by `make abi`. Do not edit.
// clang-format off
#include "mangonel/base.h"
#include "mangonel/save.h"
#include "mangonel/geometry.h"
#include "mangonel/rigid.h"
#include "mangonel/colliders.h"
#include "mangonel/queries.h"
#include "mangonel/structure.h"
#include "mangonel/pieces.h"
#include "mangonel/robot.h"
#include "mangonel/character.h"
#include "mangonel/siege.h"
#include "base/files/column.h"
#include "wasm/columns.h"

#ifdef __wasm32__
#define SIZE(type, size) _Static_assert(sizeof(type) == (size), #type)
#define MEMBER(type, member, offset, size) \
  _Static_assert(offsetof(type, member) == (offset) && sizeof(((type *)0)->member) == (size), #type "." #member)

SIZE(mg_vec3, 24);
MEMBER(mg_vec3, x, 0, 8);
MEMBER(mg_vec3, y, 8, 8);
MEMBER(mg_vec3, z, 16, 8);

SIZE(mg_quat, 32);
MEMBER(mg_quat, x, 0, 8);
MEMBER(mg_quat, y, 8, 8);
MEMBER(mg_quat, z, 16, 8);
MEMBER(mg_quat, w, 24, 8);

SIZE(mg_cell, 12);
MEMBER(mg_cell, x, 0, 4);
MEMBER(mg_cell, y, 4, 4);
MEMBER(mg_cell, z, 8, 4);

SIZE(mg_bytes, 8);
MEMBER(mg_bytes, items, 0, 4);
MEMBER(mg_bytes, count, 4, 4);

SIZE(mg_fault, 16);
MEMBER(mg_fault, kind, 0, 4);
MEMBER(mg_fault, detail, 4, 4);
MEMBER(mg_fault, table, 8, 4);
MEMBER(mg_fault, column, 12, 4);

SIZE(mg_moment, 12);
MEMBER(mg_moment, snapshot, 0, 4);
MEMBER(mg_moment, save, 4, 4);
MEMBER(mg_moment, size, 8, 4);

SIZE(mg_point_list, 8);
MEMBER(mg_point_list, items, 0, 4);
MEMBER(mg_point_list, count, 4, 4);

SIZE(mg_surface, 24);
MEMBER(mg_surface, friction, 0, 8);
MEMBER(mg_surface, restitution, 8, 8);
MEMBER(mg_surface, rolling_resistance, 16, 8);

SIZE(mg_collider_def, 184);
MEMBER(mg_collider_def, position, 0, 24);
MEMBER(mg_collider_def, rotation, 24, 32);
MEMBER(mg_collider_def, half_extents, 56, 24);
MEMBER(mg_collider_def, radius, 80, 8);
MEMBER(mg_collider_def, half_height, 88, 8);
MEMBER(mg_collider_def, normal, 96, 24);
MEMBER(mg_collider_def, offset, 120, 8);
MEMBER(mg_collider_def, surface, 128, 24);
MEMBER(mg_collider_def, type, 152, 4);
MEMBER(mg_collider_def, point_count, 156, 4);
MEMBER(mg_collider_def, sensor, 160, 1);
MEMBER(mg_collider_def, max_corners, 164, 4);
MEMBER(mg_collider_def, mesh, 168, 4);
MEMBER(mg_collider_def, group, 172, 4);
MEMBER(mg_collider_def, mask, 176, 4);
MEMBER(mg_collider_def, has_filter, 180, 1);

SIZE(mg_height_field_def, 32);
MEMBER(mg_height_field_def, columns, 0, 4);
MEMBER(mg_height_field_def, rows, 4, 4);
MEMBER(mg_height_field_def, column_spacing, 8, 8);
MEMBER(mg_height_field_def, row_spacing, 16, 8);
MEMBER(mg_height_field_def, is_y_up, 24, 1);

SIZE(mg_field_region, 16);
MEMBER(mg_field_region, column, 0, 4);
MEMBER(mg_field_region, row, 4, 4);
MEMBER(mg_field_region, columns, 8, 4);
MEMBER(mg_field_region, rows, 12, 4);

SIZE(mg_mesh_data, 72);
MEMBER(mg_mesh_data, type, 0, 4);
MEMBER(mg_mesh_data, field, 8, 32);
MEMBER(mg_mesh_data, numbers, 40, 4);
MEMBER(mg_mesh_data, indices, 44, 4);
MEMBER(mg_mesh_data, materials, 48, 4);
MEMBER(mg_mesh_data, material_indices, 52, 4);
MEMBER(mg_mesh_data, number_count, 56, 4);
MEMBER(mg_mesh_data, index_count, 60, 4);
MEMBER(mg_mesh_data, material_count, 64, 4);
MEMBER(mg_mesh_data, material_index_count, 68, 4);

SIZE(mg_world_def, 88);
MEMBER(mg_world_def, timestep, 0, 8);
MEMBER(mg_world_def, gravity, 8, 24);
MEMBER(mg_world_def, baumgarte, 32, 8);
MEMBER(mg_world_def, slop, 40, 8);
MEMBER(mg_world_def, bounce_threshold, 48, 8);
MEMBER(mg_world_def, max_catch_up, 56, 8);
MEMBER(mg_world_def, iterations, 64, 4);
MEMBER(mg_world_def, substeps, 68, 4);
MEMBER(mg_world_def, friction_rule, 72, 4);
MEMBER(mg_world_def, restitution_rule, 76, 4);
MEMBER(mg_world_def, sleeping, 80, 1);
MEMBER(mg_world_def, contact_events, 81, 1);
MEMBER(mg_world_def, adaptive, 82, 1);

SIZE(mg_world_info, 56);
MEMBER(mg_world_info, ticks, 0, 8);
MEMBER(mg_world_info, gravity, 8, 24);
MEMBER(mg_world_info, bodies, 32, 4);
MEMBER(mg_world_info, awake_bodies, 36, 4);
MEMBER(mg_world_info, joints, 40, 4);
MEMBER(mg_world_info, roster, 44, 4);
MEMBER(mg_world_info, revision, 48, 4);

SIZE(mg_extension_list, 8);
MEMBER(mg_extension_list, items, 0, 4);
MEMBER(mg_extension_list, count, 4, 4);

SIZE(mg_body_state, 104);
MEMBER(mg_body_state, position, 0, 24);
MEMBER(mg_body_state, rotation, 24, 32);
MEMBER(mg_body_state, linear_velocity, 56, 24);
MEMBER(mg_body_state, angular_velocity, 80, 24);

SIZE(mg_mass_def, 96);
MEMBER(mg_mass_def, mass, 0, 8);
MEMBER(mg_mass_def, density, 8, 8);
MEMBER(mg_mass_def, center, 16, 24);
MEMBER(mg_mass_def, moments, 40, 24);
MEMBER(mg_mass_def, products, 64, 24);
MEMBER(mg_mass_def, has_center, 88, 1);
MEMBER(mg_mass_def, has_inertia, 89, 1);

SIZE(mg_filter, 8);
MEMBER(mg_filter, group, 0, 4);
MEMBER(mg_filter, mask, 4, 4);

SIZE(mg_water, 48);
MEMBER(mg_water, density, 0, 8);
MEMBER(mg_water, drag, 8, 8);
MEMBER(mg_water, damping, 16, 8);
MEMBER(mg_water, current, 24, 24);

SIZE(mg_body_settings, 80);
MEMBER(mg_body_settings, gravity_scale, 0, 8);
MEMBER(mg_body_settings, locks, 8, 4);
MEMBER(mg_body_settings, enabled, 12, 1);
MEMBER(mg_body_settings, contact_force_threshold, 16, 8);
MEMBER(mg_body_settings, user_value, 24, 8);
MEMBER(mg_body_settings, water, 32, 48);

SIZE(mg_body_def, 336);
MEMBER(mg_body_def, state, 0, 104);
MEMBER(mg_body_def, mass, 104, 96);
MEMBER(mg_body_def, filter, 200, 8);
MEMBER(mg_body_def, type, 208, 4);
MEMBER(mg_body_def, flags, 212, 4);
MEMBER(mg_body_def, settings, 216, 80);
MEMBER(mg_body_def, has_settings, 296, 1);
MEMBER(mg_body_def, surface, 304, 24);
MEMBER(mg_body_def, has_surface, 328, 1);

SIZE(mg_body_info, 208);
MEMBER(mg_body_info, mass, 0, 96);
MEMBER(mg_body_info, filter, 96, 8);
MEMBER(mg_body_info, type, 104, 4);
MEMBER(mg_body_info, flags, 108, 4);
MEMBER(mg_body_info, collider_count, 112, 4);
MEMBER(mg_body_info, sleeping, 116, 1);
MEMBER(mg_body_info, settings, 120, 80);
MEMBER(mg_body_info, revision, 200, 4);

SIZE(mg_id_list, 8);
MEMBER(mg_id_list, items, 0, 4);
MEMBER(mg_id_list, count, 4, 4);

SIZE(mg_float_list, 8);
MEMBER(mg_float_list, items, 0, 4);
MEMBER(mg_float_list, count, 4, 4);

SIZE(mg_label, 12);
MEMBER(mg_label, name, 0, 4);
MEMBER(mg_label, length, 4, 4);
MEMBER(mg_label, tag, 8, 4);

SIZE(mg_body_contact, 96);
MEMBER(mg_body_contact, point, 0, 24);
MEMBER(mg_body_contact, normal, 24, 24);
MEMBER(mg_body_contact, normal_force, 48, 8);
MEMBER(mg_body_contact, force, 56, 24);
MEMBER(mg_body_contact, other, 80, 4);
MEMBER(mg_body_contact, collider, 84, 4);
MEMBER(mg_body_contact, other_collider, 88, 4);

SIZE(mg_body_contact_list, 8);
MEMBER(mg_body_contact_list, items, 0, 4);
MEMBER(mg_body_contact_list, count, 4, 4);

SIZE(mg_push, 80);
MEMBER(mg_push, linear, 0, 24);
MEMBER(mg_push, angular, 24, 24);
MEMBER(mg_push, point, 48, 24);
MEMBER(mg_push, at_point, 72, 1);

SIZE(mg_force_def, 104);
MEMBER(mg_force_def, linear, 0, 24);
MEMBER(mg_force_def, angular, 24, 24);
MEMBER(mg_force_def, point, 48, 24);
MEMBER(mg_force_def, coefficients, 72, 24);
MEMBER(mg_force_def, type, 96, 4);
MEMBER(mg_force_def, body, 100, 4);

SIZE(mg_joint_settings, 128);
MEMBER(mg_joint_settings, lower, 0, 8);
MEMBER(mg_joint_settings, upper, 8, 8);
MEMBER(mg_joint_settings, motor_speed, 16, 8);
MEMBER(mg_joint_settings, motor_strength, 24, 8);
MEMBER(mg_joint_settings, break_force, 32, 8);
MEMBER(mg_joint_settings, break_torque, 40, 8);
MEMBER(mg_joint_settings, motor_target, 48, 8);
MEMBER(mg_joint_settings, stiffness, 56, 8);
MEMBER(mg_joint_settings, damping, 64, 8);
MEMBER(mg_joint_settings, rest, 72, 8);
MEMBER(mg_joint_settings, friction, 80, 8);
MEMBER(mg_joint_settings, steering, 88, 8);
MEMBER(mg_joint_settings, cone, 96, 8);
MEMBER(mg_joint_settings, twist_lower, 104, 8);
MEMBER(mg_joint_settings, twist_upper, 112, 8);
MEMBER(mg_joint_settings, has_motor_target, 120, 1);
MEMBER(mg_joint_settings, has_twist_limits, 121, 1);

SIZE(mg_joint_def, 240);
MEMBER(mg_joint_def, anchor_a, 0, 24);
MEMBER(mg_joint_def, anchor_b, 24, 24);
MEMBER(mg_joint_def, axis, 48, 24);
MEMBER(mg_joint_def, settings, 72, 128);
MEMBER(mg_joint_def, type, 200, 4);
MEMBER(mg_joint_def, a, 204, 4);
MEMBER(mg_joint_def, b, 208, 4);
MEMBER(mg_joint_def, collide, 212, 1);
MEMBER(mg_joint_def, second_axis, 216, 24);

SIZE(mg_joint_info, 280);
MEMBER(mg_joint_info, settings, 0, 128);
MEMBER(mg_joint_info, travel, 128, 8);
MEMBER(mg_joint_info, speed, 136, 8);
MEMBER(mg_joint_info, force, 144, 24);
MEMBER(mg_joint_info, torque, 168, 24);
MEMBER(mg_joint_info, type, 192, 4);
MEMBER(mg_joint_info, a, 196, 4);
MEMBER(mg_joint_info, b, 200, 4);
MEMBER(mg_joint_info, swing, 208, 8);
MEMBER(mg_joint_info, twist, 216, 8);
MEMBER(mg_joint_info, compression, 224, 8);
MEMBER(mg_joint_info, anchor_a, 232, 24);
MEMBER(mg_joint_info, anchor_b, 256, 24);

SIZE(mg_event, 88);
MEMBER(mg_event, point, 0, 24);
MEMBER(mg_event, normal, 24, 24);
MEMBER(mg_event, impulse, 48, 8);
MEMBER(mg_event, type, 56, 4);
MEMBER(mg_event, a, 60, 4);
MEMBER(mg_event, b, 64, 4);
MEMBER(mg_event, collider_a, 68, 4);
MEMBER(mg_event, collider_b, 72, 4);
MEMBER(mg_event, joint, 76, 4);
MEMBER(mg_event, force, 80, 8);

SIZE(mg_event_list, 8);
MEMBER(mg_event_list, items, 0, 4);
MEMBER(mg_event_list, count, 4, 4);

SIZE(mg_ray, 64);
MEMBER(mg_ray, origin, 0, 24);
MEMBER(mg_ray, direction, 24, 24);
MEMBER(mg_ray, max_distance, 48, 8);
MEMBER(mg_ray, mask, 56, 4);
MEMBER(mg_ray, ignore, 60, 4);

SIZE(mg_ray_hit, 72);
MEMBER(mg_ray_hit, point, 0, 24);
MEMBER(mg_ray_hit, normal, 24, 24);
MEMBER(mg_ray_hit, distance, 48, 8);
MEMBER(mg_ray_hit, body, 56, 4);
MEMBER(mg_ray_hit, collider, 60, 4);
MEMBER(mg_ray_hit, found, 64, 1);
MEMBER(mg_ray_hit, triangle, 68, 4);

SIZE(mg_line_list, 8);
MEMBER(mg_line_list, items, 0, 4);
MEMBER(mg_line_list, count, 4, 4);

SIZE(mg_collider_ref, 8);
MEMBER(mg_collider_ref, body, 0, 4);
MEMBER(mg_collider_ref, collider, 4, 4);

SIZE(mg_query, 72);
MEMBER(mg_query, origin, 0, 24);
MEMBER(mg_query, direction, 24, 24);
MEMBER(mg_query, max_distance, 48, 8);
MEMBER(mg_query, mask, 56, 4);
MEMBER(mg_query, flags, 60, 4);
MEMBER(mg_query, ignored, 64, 4);
MEMBER(mg_query, ignored_count, 68, 4);

SIZE(mg_hit_list, 8);
MEMBER(mg_hit_list, items, 0, 4);
MEMBER(mg_hit_list, count, 4, 4);

SIZE(mg_structure_def, 264);
MEMBER(mg_structure_def, model, 0, 4);
MEMBER(mg_structure_def, has_ground_y, 4, 1);
MEMBER(mg_structure_def, ground_y, 8, 4);
MEMBER(mg_structure_def, moment_multiplier, 16, 8);
MEMBER(mg_structure_def, beam_moment_reduction, 24, 8);
MEMBER(mg_structure_def, bending_depth_enabled, 32, 1);
MEMBER(mg_structure_def, max_cascade_steps, 36, 4);
MEMBER(mg_structure_def, debris_impact_scale, 40, 8);
MEMBER(mg_structure_def, min_impact_drop, 48, 8);
MEMBER(mg_structure_def, blast_radius_per_power, 56, 8);
MEMBER(mg_structure_def, destruction_threshold, 64, 8);
MEMBER(mg_structure_def, damage_scale, 72, 8);
MEMBER(mg_structure_def, occlusion_attenuation, 80, 8);
MEMBER(mg_structure_def, impact_penetration_cost, 88, 8);
MEMBER(mg_structure_def, impact_damage_scale, 96, 8);
MEMBER(mg_structure_def, impact_max_penetration, 104, 4);
MEMBER(mg_structure_def, crack_hairline_threshold, 112, 8);
MEMBER(mg_structure_def, crack_cracked_threshold, 120, 8);
MEMBER(mg_structure_def, crack_crumbling_threshold, 128, 8);
MEMBER(mg_structure_def, fire_damage_per_tick, 136, 8);
MEMBER(mg_structure_def, fire_radiant_factor, 144, 8);
MEMBER(mg_structure_def, rubble_enabled, 152, 1);
MEMBER(mg_structure_def, rubble_base_chance, 160, 8);
MEMBER(mg_structure_def, rubble_min_chance, 168, 8);
MEMBER(mg_structure_def, rubble_fall_damage_factor, 176, 8);
MEMBER(mg_structure_def, thermal_shock_onset_c, 184, 8);
MEMBER(mg_structure_def, thermal_shock_span_c, 192, 8);
MEMBER(mg_structure_def, solve_tolerance, 200, 8);
MEMBER(mg_structure_def, max_solve_iterations, 208, 4);
MEMBER(mg_structure_def, work_per_event, 216, 8);
MEMBER(mg_structure_def, work_per_tick, 224, 8);
MEMBER(mg_structure_def, sideways_load_x, 232, 8);
MEMBER(mg_structure_def, sideways_load_z, 240, 8);
MEMBER(mg_structure_def, block_size, 248, 8);
MEMBER(mg_structure_def, bond_gap, 256, 8);

SIZE(mg_material, 72);
MEMBER(mg_material, mass, 0, 8);
MEMBER(mg_material, max_load, 8, 8);
MEMBER(mg_material, blast_resistance, 16, 8);
MEMBER(mg_material, fire_resistance, 24, 8);
MEMBER(mg_material, thermal_class, 32, 4);
MEMBER(mg_material, exempt, 36, 1);
MEMBER(mg_material, tensile, 40, 8);
MEMBER(mg_material, shear, 48, 8);
MEMBER(mg_material, stiffness, 56, 8);
MEMBER(mg_material, friction, 64, 8);

SIZE(mg_condition, 40);
MEMBER(mg_condition, damage, 0, 8);
MEMBER(mg_condition, reinforcement, 8, 8);
MEMBER(mg_condition, heat, 16, 8);
MEMBER(mg_condition, fitting, 24, 8);
MEMBER(mg_condition, cracks, 32, 4);

SIZE(mg_node_state, 128);
MEMBER(mg_node_state, kind, 0, 4);
MEMBER(mg_node_state, on_grid, 4, 1);
MEMBER(mg_node_state, tag, 8, 4);
MEMBER(mg_node_state, material, 16, 72);
MEMBER(mg_node_state, condition, 88, 40);

SIZE(mg_change, 296);
MEMBER(mg_change, kind, 0, 4);
MEMBER(mg_change, cell, 4, 12);
MEMBER(mg_change, other, 16, 12);
MEMBER(mg_change, before, 32, 128);
MEMBER(mg_change, after, 160, 128);
MEMBER(mg_change, cracked, 288, 1);

SIZE(mg_patch, 8);
MEMBER(mg_patch, changes, 0, 4);
MEMBER(mg_patch, count, 4, 4);

SIZE(mg_cell_list, 8);
MEMBER(mg_cell_list, items, 0, 4);
MEMBER(mg_cell_list, count, 4, 4);

SIZE(mg_node_list, 28);
MEMBER(mg_node_list, count, 0, 4);
MEMBER(mg_node_list, cells, 4, 4);
MEMBER(mg_node_list, tags, 8, 4);
MEMBER(mg_node_list, damage, 12, 4);
MEMBER(mg_node_list, stress, 16, 4);
MEMBER(mg_node_list, ground, 20, 4);
MEMBER(mg_node_list, governs, 24, 4);

SIZE(mg_node_report, 168);
MEMBER(mg_node_report, state, 0, 128);
MEMBER(mg_node_report, vertical, 128, 8);
MEMBER(mg_node_report, moment, 136, 8);
MEMBER(mg_node_report, capacity, 144, 8);
MEMBER(mg_node_report, stress, 152, 8);
MEMBER(mg_node_report, floating, 160, 1);
MEMBER(mg_node_report, overloaded, 161, 1);
MEMBER(mg_node_report, unconverged, 162, 1);
MEMBER(mg_node_report, governs, 164, 4);

SIZE(mg_bounds, 28);
MEMBER(mg_bounds, min, 0, 12);
MEMBER(mg_bounds, max, 12, 12);
MEMBER(mg_bounds, empty, 24, 1);

SIZE(mg_joint_report, 128);
MEMBER(mg_joint_report, other, 0, 12);
MEMBER(mg_joint_report, cracked, 12, 1);
MEMBER(mg_joint_report, open_corners, 16, 4);
MEMBER(mg_joint_report, force, 24, 24);
MEMBER(mg_joint_report, moment, 48, 24);
MEMBER(mg_joint_report, normal, 72, 8);
MEMBER(mg_joint_report, shear, 80, 8);
MEMBER(mg_joint_report, torsion, 88, 8);
MEMBER(mg_joint_report, bending, 96, 8);
MEMBER(mg_joint_report, compression_stress, 104, 8);
MEMBER(mg_joint_report, tension_stress, 112, 8);
MEMBER(mg_joint_report, shear_stress, 120, 8);

SIZE(mg_joint_report_list, 8);
MEMBER(mg_joint_report_list, items, 0, 4);
MEMBER(mg_joint_report_list, count, 4, 4);

SIZE(mg_region_digest, 24);
MEMBER(mg_region_digest, region, 0, 12);
MEMBER(mg_region_digest, digest, 16, 8);

SIZE(mg_region_digest_list, 8);
MEMBER(mg_region_digest_list, items, 0, 4);
MEMBER(mg_region_digest_list, count, 4, 4);

SIZE(mg_strut, 24);
MEMBER(mg_strut, from, 0, 12);
MEMBER(mg_strut, to, 12, 12);

SIZE(mg_strut_list, 8);
MEMBER(mg_strut_list, items, 0, 4);
MEMBER(mg_strut_list, count, 4, 4);

SIZE(mg_explicit_edge, 28);
MEMBER(mg_explicit_edge, from, 0, 12);
MEMBER(mg_explicit_edge, to, 12, 12);
MEMBER(mg_explicit_edge, joined, 24, 1);

SIZE(mg_design, 36);
MEMBER(mg_design, count, 0, 4);
MEMBER(mg_design, cells, 4, 4);
MEMBER(mg_design, tags, 8, 4);
MEMBER(mg_design, materials, 12, 4);
MEMBER(mg_design, reinforcement, 16, 4);
MEMBER(mg_design, ground, 20, 4);
MEMBER(mg_design, off_grid, 24, 4);
MEMBER(mg_design, edges, 28, 4);
MEMBER(mg_design, edge_count, 32, 4);

SIZE(mg_lost_block, 24);
MEMBER(mg_lost_block, cell, 0, 12);
MEMBER(mg_lost_block, tag, 12, 4);
MEMBER(mg_lost_block, material, 16, 4);
MEMBER(mg_lost_block, cause, 20, 4);

SIZE(mg_damaged_block, 24);
MEMBER(mg_damaged_block, cell, 0, 12);
MEMBER(mg_damaged_block, tag, 12, 4);
MEMBER(mg_damaged_block, damage, 16, 8);

SIZE(mg_outcome, 52);
MEMBER(mg_outcome, lost, 0, 4);
MEMBER(mg_outcome, destroyed_count, 4, 4);
MEMBER(mg_outcome, collapsed_count, 8, 4);
MEMBER(mg_outcome, damaged, 12, 4);
MEMBER(mg_outcome, damaged_count, 16, 4);
MEMBER(mg_outcome, truncated, 20, 1);
MEMBER(mg_outcome, unconverged, 21, 1);
MEMBER(mg_outcome, standing, 24, 28);

SIZE(mg_blast, 64);
MEMBER(mg_blast, center, 0, 12);
MEMBER(mg_blast, power, 16, 8);
MEMBER(mg_blast, falloff, 24, 4);
MEMBER(mg_blast, occlusion, 28, 4);
MEMBER(mg_blast, radius, 32, 8);
MEMBER(mg_blast, offset, 40, 24);

SIZE(mg_impact, 48);
MEMBER(mg_impact, origin, 0, 12);
MEMBER(mg_impact, direction, 16, 24);
MEMBER(mg_impact, energy, 40, 8);

SIZE(mg_assessment, 32);
MEMBER(mg_assessment, grade, 0, 4);
MEMBER(mg_assessment, peak_percent, 8, 8);
MEMBER(mg_assessment, avg_percent, 16, 8);
MEMBER(mg_assessment, overloaded_count, 24, 4);
MEMBER(mg_assessment, unconverged, 28, 1);

SIZE(mg_balance, 72);
MEMBER(mg_balance, mass, 0, 8);
MEMBER(mg_balance, center, 8, 24);
MEMBER(mg_balance, polygon, 32, 4);
MEMBER(mg_balance, corner_count, 36, 4);
MEMBER(mg_balance, tips, 40, 1);
MEMBER(mg_balance, has_pivot, 41, 1);
MEMBER(mg_balance, pivot, 44, 12);
MEMBER(mg_balance, dir_x, 56, 8);
MEMBER(mg_balance, dir_z, 64, 8);

SIZE(mg_weak_point, 16);
MEMBER(mg_weak_point, cell, 0, 12);
MEMBER(mg_weak_point, count, 12, 4);

SIZE(mg_weak_point_list, 8);
MEMBER(mg_weak_point_list, items, 0, 4);
MEMBER(mg_weak_point_list, count, 4, 4);

SIZE(mg_crack, 24);
MEMBER(mg_crack, level, 0, 4);
MEMBER(mg_crack, distress, 8, 8);
MEMBER(mg_crack, overlay, 16, 8);

SIZE(mg_structure_piece, 152);
MEMBER(mg_structure_piece, position, 0, 24);
MEMBER(mg_structure_piece, rotation, 24, 32);
MEMBER(mg_structure_piece, material, 56, 72);
MEMBER(mg_structure_piece, reinforcement, 128, 8);
MEMBER(mg_structure_piece, tag, 136, 4);
MEMBER(mg_structure_piece, mesh, 140, 4);
MEMBER(mg_structure_piece, collider_count, 144, 4);

SIZE(mg_piece_report, 200);
MEMBER(mg_piece_report, piece, 0, 152);
MEMBER(mg_piece_report, center, 152, 24);
MEMBER(mg_piece_report, volume, 176, 8);
MEMBER(mg_piece_report, colliders, 184, 4);
MEMBER(mg_piece_report, points, 188, 4);
MEMBER(mg_piece_report, point_count, 192, 4);

SIZE(mg_bond_report, 72);
MEMBER(mg_bond_report, other, 0, 12);
MEMBER(mg_bond_report, cracked, 12, 1);
MEMBER(mg_bond_report, area, 16, 8);
MEMBER(mg_bond_report, center, 24, 24);
MEMBER(mg_bond_report, normal, 48, 24);

SIZE(mg_bond_report_list, 8);
MEMBER(mg_bond_report_list, items, 0, 4);
MEMBER(mg_bond_report_list, count, 4, 4);

SIZE(mg_explicit_edge_list, 8);
MEMBER(mg_explicit_edge_list, items, 0, 4);
MEMBER(mg_explicit_edge_list, count, 4, 4);

SIZE(mg_ground_def, 48);
MEMBER(mg_ground_def, position, 0, 24);
MEMBER(mg_ground_def, column_spacing, 24, 8);
MEMBER(mg_ground_def, row_spacing, 32, 8);
MEMBER(mg_ground_def, columns, 40, 4);
MEMBER(mg_ground_def, rows, 44, 4);

SIZE(mg_pose2, 24);
MEMBER(mg_pose2, x, 0, 8);
MEMBER(mg_pose2, y, 8, 8);
MEMBER(mg_pose2, heading, 16, 8);

SIZE(mg_speeds, 24);
MEMBER(mg_speeds, vx, 0, 8);
MEMBER(mg_speeds, vy, 8, 8);
MEMBER(mg_speeds, omega, 16, 8);

SIZE(mg_motor_def, 32);
MEMBER(mg_motor_def, stall_torque, 0, 8);
MEMBER(mg_motor_def, stall_current, 8, 8);
MEMBER(mg_motor_def, free_current, 16, 8);
MEMBER(mg_motor_def, free_speed, 24, 8);

SIZE(mg_gearbox_def, 88);
MEMBER(mg_gearbox_def, motor, 0, 32);
MEMBER(mg_gearbox_def, gearing, 32, 8);
MEMBER(mg_gearbox_def, stator_limit, 40, 8);
MEMBER(mg_gearbox_def, supply_limit, 48, 8);
MEMBER(mg_gearbox_def, position_gain, 56, 8);
MEMBER(mg_gearbox_def, velocity_gain, 64, 8);
MEMBER(mg_gearbox_def, inertia, 72, 8);
MEMBER(mg_gearbox_def, motor_count, 80, 4);
MEMBER(mg_gearbox_def, neutral, 84, 4);

SIZE(mg_battery_def, 24);
MEMBER(mg_battery_def, voltage, 0, 8);
MEMBER(mg_battery_def, resistance, 8, 8);
MEMBER(mg_battery_def, brownout, 16, 8);

SIZE(mg_noise_def, 32);
MEMBER(mg_noise_def, encoder, 0, 8);
MEMBER(mg_noise_def, gyro, 8, 8);
MEMBER(mg_noise_def, gyro_drift, 16, 8);
MEMBER(mg_noise_def, seed, 24, 4);

SIZE(mg_intake_def, 72);
MEMBER(mg_intake_def, position, 0, 24);
MEMBER(mg_intake_def, half_extents, 24, 24);
MEMBER(mg_intake_def, interval, 48, 8);
MEMBER(mg_intake_def, capacity, 56, 4);
MEMBER(mg_intake_def, mount, 60, 4);
MEMBER(mg_intake_def, fitted, 64, 1);

SIZE(mg_shooter_def, 168);
MEMBER(mg_shooter_def, gearbox, 0, 88);
MEMBER(mg_shooter_def, position, 88, 24);
MEMBER(mg_shooter_def, pitch, 112, 8);
MEMBER(mg_shooter_def, yaw, 120, 8);
MEMBER(mg_shooter_def, wheel_radius, 128, 8);
MEMBER(mg_shooter_def, efficiency, 136, 8);
MEMBER(mg_shooter_def, backspin, 144, 8);
MEMBER(mg_shooter_def, interval, 152, 8);
MEMBER(mg_shooter_def, fitted, 160, 1);

SIZE(mg_mechanism_def, 160);
MEMBER(mg_mechanism_def, gearbox, 0, 88);
MEMBER(mg_mechanism_def, position, 88, 24);
MEMBER(mg_mechanism_def, mass, 112, 8);
MEMBER(mg_mechanism_def, size, 120, 8);
MEMBER(mg_mechanism_def, lower, 128, 8);
MEMBER(mg_mechanism_def, upper, 136, 8);
MEMBER(mg_mechanism_def, drum_radius, 144, 8);
MEMBER(mg_mechanism_def, fitted, 152, 1);

SIZE(mg_pivot_def, 112);
MEMBER(mg_pivot_def, gearbox, 0, 88);
MEMBER(mg_pivot_def, lower, 88, 8);
MEMBER(mg_pivot_def, upper, 96, 8);
MEMBER(mg_pivot_def, fitted, 104, 1);

SIZE(mg_robot_def, 1344);
MEMBER(mg_robot_def, drive, 0, 88);
MEMBER(mg_robot_def, steer, 88, 88);
MEMBER(mg_robot_def, mass, 176, 8);
MEMBER(mg_robot_def, yaw_inertia, 184, 8);
MEMBER(mg_robot_def, center_of_mass, 192, 24);
MEMBER(mg_robot_def, length, 216, 8);
MEMBER(mg_robot_def, width, 224, 8);
MEMBER(mg_robot_def, height, 232, 8);
MEMBER(mg_robot_def, clearance, 240, 8);
MEMBER(mg_robot_def, bumper_offset, 248, 8);
MEMBER(mg_robot_def, bumper_friction, 256, 8);
MEMBER(mg_robot_def, wheelbase, 264, 8);
MEMBER(mg_robot_def, track, 272, 8);
MEMBER(mg_robot_def, wheel_offset, 280, 8);
MEMBER(mg_robot_def, wheel_radius, 288, 8);
MEMBER(mg_robot_def, center_drop, 296, 8);
MEMBER(mg_robot_def, friction, 304, 8);
MEMBER(mg_robot_def, max_speed, 312, 8);
MEMBER(mg_robot_def, max_acceleration, 320, 8);
MEMBER(mg_robot_def, battery, 328, 24);
MEMBER(mg_robot_def, noise, 352, 32);
MEMBER(mg_robot_def, intake, 384, 72);
MEMBER(mg_robot_def, shooter, 456, 168);
MEMBER(mg_robot_def, arm, 624, 160);
MEMBER(mg_robot_def, elevator, 784, 160);
MEMBER(mg_robot_def, drivetrain, 944, 4);
MEMBER(mg_robot_def, wheels_per_side, 948, 4);
MEMBER(mg_robot_def, slip_angle, 952, 8);
MEMBER(mg_robot_def, climber, 960, 160);
MEMBER(mg_robot_def, turret, 1120, 112);
MEMBER(mg_robot_def, hood, 1232, 112);

SIZE(mg_floor_spot, 40);
MEMBER(mg_floor_spot, pose, 0, 24);
MEMBER(mg_floor_spot, elevation, 24, 8);
MEMBER(mg_floor_spot, has_elevation, 32, 1);

SIZE(mg_robot_state, 168);
MEMBER(mg_robot_state, pose, 0, 24);
MEMBER(mg_robot_state, odometry, 24, 24);
MEMBER(mg_robot_state, speeds, 48, 24);
MEMBER(mg_robot_state, pitch, 72, 8);
MEMBER(mg_robot_state, roll, 80, 8);
MEMBER(mg_robot_state, gyro, 88, 8);
MEMBER(mg_robot_state, gyro_rate, 96, 8);
MEMBER(mg_robot_state, voltage, 104, 8);
MEMBER(mg_robot_state, current, 112, 8);
MEMBER(mg_robot_state, lowest_voltage, 120, 8);
MEMBER(mg_robot_state, arm, 128, 4);
MEMBER(mg_robot_state, elevator, 132, 4);
MEMBER(mg_robot_state, wheel_count, 136, 4);
MEMBER(mg_robot_state, held, 140, 4);
MEMBER(mg_robot_state, shots_pending, 144, 4);
MEMBER(mg_robot_state, shots_fired, 148, 4);
MEMBER(mg_robot_state, control, 152, 4);
MEMBER(mg_robot_state, browned_out, 156, 1);
MEMBER(mg_robot_state, intake_running, 157, 1);
MEMBER(mg_robot_state, climber, 160, 4);

SIZE(mg_wheel_state, 64);
MEMBER(mg_wheel_state, position, 0, 24);
MEMBER(mg_wheel_state, steer, 24, 8);
MEMBER(mg_wheel_state, turn, 32, 8);
MEMBER(mg_wheel_state, load, 40, 8);
MEMBER(mg_wheel_state, slip, 48, 8);
MEMBER(mg_wheel_state, drive, 56, 4);
MEMBER(mg_wheel_state, touching, 60, 1);

SIZE(mg_motor_state, 72);
MEMBER(mg_motor_state, position, 0, 8);
MEMBER(mg_motor_state, velocity, 8, 8);
MEMBER(mg_motor_state, rotor_position, 16, 8);
MEMBER(mg_motor_state, rotor_velocity, 24, 8);
MEMBER(mg_motor_state, voltage, 32, 8);
MEMBER(mg_motor_state, stator_current, 40, 8);
MEMBER(mg_motor_state, supply_current, 48, 8);
MEMBER(mg_motor_state, target, 56, 8);
MEMBER(mg_motor_state, mode, 64, 4);

SIZE(mg_sample, 80);
MEMBER(mg_sample, time, 0, 8);
MEMBER(mg_sample, pose, 8, 24);
MEMBER(mg_sample, speeds, 32, 24);
MEMBER(mg_sample, acceleration, 56, 24);

SIZE(mg_tracking, 64);
MEMBER(mg_tracking, target, 0, 24);
MEMBER(mg_tracking, time, 24, 8);
MEMBER(mg_tracking, error, 32, 8);
MEMBER(mg_tracking, worst_error, 40, 8);
MEMBER(mg_tracking, heading_error, 48, 8);
MEMBER(mg_tracking, finished, 56, 1);

SIZE(mg_routine_def, 88);
MEMBER(mg_routine_def, target, 0, 24);
MEMBER(mg_routine_def, low, 24, 24);
MEMBER(mg_routine_def, high, 48, 24);
MEMBER(mg_routine_def, speed, 72, 8);
MEMBER(mg_routine_def, patience, 80, 8);

SIZE(mg_piece_state, 40);
MEMBER(mg_piece_state, position, 0, 24);
MEMBER(mg_piece_state, body, 24, 4);
MEMBER(mg_piece_state, robot, 28, 4);
MEMBER(mg_piece_state, goal, 32, 4);

SIZE(mg_piece_list, 8);
MEMBER(mg_piece_list, items, 0, 4);
MEMBER(mg_piece_list, count, 4, 4);

SIZE(mg_aim, 24);
MEMBER(mg_aim, heading, 0, 8);
MEMBER(mg_aim, speed, 8, 8);
MEMBER(mg_aim, found, 16, 1);

SIZE(mg_goal_def, 192);
MEMBER(mg_goal_def, low, 0, 24);
MEMBER(mg_goal_def, high, 24, 24);
MEMBER(mg_goal_def, store_low, 48, 24);
MEMBER(mg_goal_def, store_high, 72, 24);
MEMBER(mg_goal_def, exit, 96, 24);
MEMBER(mg_goal_def, exit_spread, 120, 24);
MEMBER(mg_goal_def, exit_velocity, 144, 24);
MEMBER(mg_goal_def, delay, 168, 8);
MEMBER(mg_goal_def, interval, 176, 8);
MEMBER(mg_goal_def, inverted, 184, 1);

SIZE(mg_goal_state, 200);
MEMBER(mg_goal_state, def, 0, 192);
MEMBER(mg_goal_state, score, 192, 4);
MEMBER(mg_goal_state, held, 196, 4);

SIZE(mg_character_def, 80);
MEMBER(mg_character_def, radius, 0, 8);
MEMBER(mg_character_def, height, 8, 8);
MEMBER(mg_character_def, crouch_height, 16, 8);
MEMBER(mg_character_def, mass, 24, 8);
MEMBER(mg_character_def, step_height, 32, 8);
MEMBER(mg_character_def, max_slope, 40, 8);
MEMBER(mg_character_def, acceleration, 48, 8);
MEMBER(mg_character_def, air_acceleration, 56, 8);
MEMBER(mg_character_def, strength, 64, 8);
MEMBER(mg_character_def, density, 72, 8);

SIZE(mg_character_ground, 80);
MEMBER(mg_character_ground, point, 0, 24);
MEMBER(mg_character_ground, normal, 24, 24);
MEMBER(mg_character_ground, velocity, 48, 24);
MEMBER(mg_character_ground, body, 72, 4);
MEMBER(mg_character_ground, collider, 76, 4);

SIZE(mg_character_state, 168);
MEMBER(mg_character_state, position, 0, 24);
MEMBER(mg_character_state, velocity, 24, 24);
MEMBER(mg_character_state, up, 48, 24);
MEMBER(mg_character_state, ground, 72, 80);
MEMBER(mg_character_state, height, 152, 8);
MEMBER(mg_character_state, crouching, 160, 1);

SIZE(mg_siege_def, 56);
MEMBER(mg_siege_def, block_size, 0, 8);
MEMBER(mg_siege_def, kilograms_per_unit, 8, 8);
MEMBER(mg_siege_def, joules_per_unit, 16, 8);
MEMBER(mg_siege_def, max_rubble, 24, 4);
MEMBER(mg_siege_def, origin, 28, 4);
MEMBER(mg_siege_def, strength_scaling, 32, 4);
MEMBER(mg_siege_def, ground_group, 36, 4);
MEMBER(mg_siege_def, blocks_group, 40, 4);
MEMBER(mg_siege_def, rubble_group, 44, 4);
MEMBER(mg_siege_def, ground, 48, 1);

SIZE(mg_level_report, 20);
MEMBER(mg_level_report, blocks, 0, 4);
MEMBER(mg_level_report, dropped, 4, 4);
MEMBER(mg_level_report, strengthened, 8, 4);
MEMBER(mg_level_report, unbalanced, 12, 4);
MEMBER(mg_level_report, first_piece, 16, 4);

SIZE(mg_level_site, 48);
MEMBER(mg_level_site, position, 0, 24);
MEMBER(mg_level_site, heading, 24, 8);
MEMBER(mg_level_site, margin, 32, 8);
MEMBER(mg_level_site, is_designed, 40, 1);
MEMBER(mg_level_site, has_position, 41, 1);
MEMBER(mg_level_site, is_seated, 42, 1);
MEMBER(mg_level_site, keeps_others, 43, 1);

SIZE(mg_shot, 64);
MEMBER(mg_shot, position, 0, 24);
MEMBER(mg_shot, velocity, 24, 24);
MEMBER(mg_shot, radius, 48, 8);
MEMBER(mg_shot, mass, 56, 8);

SIZE(mg_flame, 40);
MEMBER(mg_flame, point, 0, 24);
MEMBER(mg_flame, cell, 24, 12);
MEMBER(mg_flame, body, 36, 4);

SIZE(mg_flame_list, 8);
MEMBER(mg_flame_list, items, 0, 4);
MEMBER(mg_flame_list, count, 4, 4);

SIZE(mg_siege_event, 104);
MEMBER(mg_siege_event, point, 0, 24);
MEMBER(mg_siege_event, direction, 24, 24);
MEMBER(mg_siege_event, amount, 48, 8);
MEMBER(mg_siege_event, cell, 56, 12);
MEMBER(mg_siege_event, other, 68, 12);
MEMBER(mg_siege_event, type, 80, 4);
MEMBER(mg_siege_event, cause, 84, 4);
MEMBER(mg_siege_event, tag, 88, 4);
MEMBER(mg_siege_event, body, 92, 4);
MEMBER(mg_siege_event, count, 96, 4);

SIZE(mg_siege_event_list, 8);
MEMBER(mg_siege_event_list, items, 0, 4);
MEMBER(mg_siege_event_list, count, 4, 4);

SIZE(mg_siege_hit, 96);
MEMBER(mg_siege_hit, ray, 0, 72);
MEMBER(mg_siege_hit, cell, 72, 12);
MEMBER(mg_siege_hit, target, 84, 4);
MEMBER(mg_siege_hit, tag, 88, 4);
MEMBER(mg_siege_hit, is_rubble, 92, 1);

SIZE(mg_rubble_block, 40);
MEMBER(mg_rubble_block, offset, 0, 24);
MEMBER(mg_rubble_block, cell, 24, 12);
MEMBER(mg_rubble_block, tag, 36, 4);

SIZE(mg_rubble_list, 8);
MEMBER(mg_rubble_list, items, 0, 4);
MEMBER(mg_rubble_list, count, 4, 4);

SIZE(mg_fallen_piece, 80);
MEMBER(mg_fallen_piece, position, 0, 24);
MEMBER(mg_fallen_piece, rotation, 24, 32);
MEMBER(mg_fallen_piece, name, 56, 12);
MEMBER(mg_fallen_piece, tag, 68, 4);
MEMBER(mg_fallen_piece, mesh, 72, 4);
MEMBER(mg_fallen_piece, is_shard, 76, 1);

SIZE(mg_fallen_piece_list, 8);
MEMBER(mg_fallen_piece_list, items, 0, 4);
MEMBER(mg_fallen_piece_list, count, 4, 4);

SIZE(mg_cut, 32);
MEMBER(mg_cut, normal, 0, 24);
MEMBER(mg_cut, offset, 24, 8);

SIZE(mg_fallen_shape, 24);
MEMBER(mg_fallen_shape, colliders, 0, 4);
MEMBER(mg_fallen_shape, points, 4, 4);
MEMBER(mg_fallen_shape, cuts, 8, 4);
MEMBER(mg_fallen_shape, collider_count, 12, 4);
MEMBER(mg_fallen_shape, point_count, 16, 4);
MEMBER(mg_fallen_shape, cut_count, 20, 4);

SIZE(mg_siege_stats, 32);
MEMBER(mg_siege_stats, standing, 0, 8);
MEMBER(mg_siege_stats, rubble, 8, 8);
MEMBER(mg_siege_stats, destroyed, 16, 8);
MEMBER(mg_siege_stats, removed, 24, 8);

SIZE(mg_column, 24);
MEMBER(mg_column, table, 0, 4);
MEMBER(mg_column, name, 4, 4);
MEMBER(mg_column, rows, 8, 4);
MEMBER(mg_column, width, 12, 4);
MEMBER(mg_column, coding, 16, 4);
MEMBER(mg_column, flags, 20, 4);

SIZE(mg_wasm_file_info, 12);
MEMBER(mg_wasm_file_info, kind, 0, 4);
MEMBER(mg_wasm_file_info, columns, 4, 4);
MEMBER(mg_wasm_file_info, is_current, 8, 1);

SIZE(mg_wasm_column, 28);
MEMBER(mg_wasm_column, column, 0, 24);
MEMBER(mg_wasm_column, values, 24, 4);

#endif
