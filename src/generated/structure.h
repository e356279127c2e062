// Generated from structure.h by `make abi`. Do not edit.
// clang-format off
#ifndef MG_GENERATED_STRUCTURE_H
#define MG_GENERATED_STRUCTURE_H

#include <float.h>

#include "base/trig.h"
#include "base/vec.h"
#include "mangonel/structure.h"

enum {
  MG_STRUCTURE_MODEL_COUNT = 2,
  MG_THERMAL_CLASS_COUNT = 4,
  MG_NODE_KIND_COUNT = 3,
  MG_PLACEMENT_COUNT = 3,
  MG_CHANGE_KIND_COUNT = 3,
  MG_STRESS_MODE_COUNT = 3,
  MG_CAUSE_COUNT = 9,
  MG_FALLOFF_COUNT = 3,
  MG_OCCLUSION_COUNT = 2,
  MG_GRADE_COUNT = 5,
  MG_CRACK_LEVEL_COUNT = 4,
};

static inline mg_structure_def mg_structure_def_defaults(void) {
  return (mg_structure_def){
      .model = MG_MODEL_FLOW,
      .has_ground_y = false,
      .moment_multiplier = 1,
      .beam_moment_reduction = 1,
      .bending_depth_enabled = false,
      .max_cascade_steps = 50,
      .debris_impact_scale = 0,
      .min_impact_drop = 2,
      .blast_radius_per_power = 1.5,
      .destruction_threshold = 2,
      .damage_scale = 0.5,
      .occlusion_attenuation = 0.25,
      .impact_penetration_cost = 4,
      .impact_damage_scale = 1,
      .impact_max_penetration = 6,
      .crack_hairline_threshold = 0.6,
      .crack_cracked_threshold = 0.78,
      .crack_crumbling_threshold = 0.9,
      .fire_damage_per_tick = 0.0006,
      .fire_radiant_factor = 0.25,
      .rubble_enabled = false,
      .rubble_base_chance = 1,
      .rubble_min_chance = 0.1,
      .rubble_fall_damage_factor = 0.5,
      .thermal_shock_onset_c = 150,
      .thermal_shock_span_c = 500,
      .solve_tolerance = 0.01,
      .max_solve_iterations = 500,
      .work_per_event = 2e7,
      .work_per_tick = 2e4,
      .sideways_load_x = 0,
      .sideways_load_z = 0,
      .block_size = 1,
      .bond_gap = 0.02,
  };
}

static inline bool mg_structure_def_is_in_range(const mg_structure_def *def) {
  return (uint32_t)def->model < MG_STRUCTURE_MODEL_COUNT &&
         (!def->has_ground_y || real_within(def->ground_y, -MG_MAX_COORDINATE, MG_MAX_COORDINATE)) &&
         real_within(def->moment_multiplier, 0, MG_MAX_QUANTITY) &&
         real_within(def->beam_moment_reduction, 0, 1) &&
         real_within(def->max_cascade_steps, 1, INT32_MAX) &&
         real_within(def->debris_impact_scale, 0, MG_MAX_QUANTITY) &&
         real_within(def->min_impact_drop, 0, MG_MAX_QUANTITY) &&
         real_within(def->blast_radius_per_power, 0, MG_MAX_QUANTITY) &&
         (def->destruction_threshold > 0 && def->destruction_threshold <= MG_MAX_QUANTITY) &&
         real_within(def->damage_scale, 0, MG_MAX_QUANTITY) &&
         real_within(def->occlusion_attenuation, 0, MG_MAX_QUANTITY) &&
         (def->impact_penetration_cost > 0 && def->impact_penetration_cost <= MG_MAX_QUANTITY) &&
         real_within(def->impact_damage_scale, 0, MG_MAX_QUANTITY) &&
         real_within(def->impact_max_penetration, 1, MG_MAX_PENETRATION) &&
         real_within(def->crack_hairline_threshold, 0, MG_MAX_QUANTITY) &&
         real_within(def->crack_cracked_threshold, 0, MG_MAX_QUANTITY) &&
         real_within(def->crack_crumbling_threshold, 0, MG_MAX_QUANTITY) &&
         real_within(def->fire_damage_per_tick, 0, MG_MAX_QUANTITY) &&
         real_within(def->fire_radiant_factor, 0, MG_MAX_QUANTITY) &&
         real_within(def->rubble_base_chance, 0, 1) &&
         real_within(def->rubble_min_chance, 0, 1) &&
         real_within(def->rubble_fall_damage_factor, 0, MG_MAX_QUANTITY) &&
         real_within(def->thermal_shock_onset_c, 0, MG_MAX_QUANTITY) &&
         real_within(def->thermal_shock_span_c, 0, MG_MAX_QUANTITY) &&
         real_within(def->solve_tolerance, MG_MIN_TOLERANCE, 0.1) &&
         real_within(def->max_solve_iterations, 1, MG_MAX_SOLVE_ITERATIONS) &&
         real_within(def->work_per_event, 1, MG_MAX_QUANTITY) &&
         real_within(def->work_per_tick, 1, MG_MAX_QUANTITY) &&
         real_within(def->sideways_load_x, -MG_MAX_SIDEWAYS_LOAD, MG_MAX_SIDEWAYS_LOAD) &&
         real_within(def->sideways_load_z, -MG_MAX_SIDEWAYS_LOAD, MG_MAX_SIDEWAYS_LOAD) &&
         real_within(def->block_size, 0.01, 100) &&
         real_within(def->bond_gap, 1e-6, 0.5);
}

#define MG_STRUCTURE_DEF_FIELDS(prefix, holder) \
  MG_FLAGGED(0, prefix "model", holder.model, 0, MG_STRUCTURE_MODEL_COUNT - 1), \
  MG_FLAGGED(0, prefix "hasGroundY", holder.has_ground_y, MG_FLAG), \
  MG_FLAGGED(0, prefix "groundY", holder.ground_y, INT32_MIN, INT32_MAX), \
  MG_FLAGGED(0, prefix "momentMultiplier", holder.moment_multiplier, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "beamMomentReduction", holder.beam_moment_reduction, 0, 1), \
  MG_FLAGGED(0, prefix "bendingDepthEnabled", holder.bending_depth_enabled, MG_FLAG), \
  MG_FLAGGED(0, prefix "maxCascadeSteps", holder.max_cascade_steps, 0, INT32_MAX), \
  MG_FLAGGED(0, prefix "debrisImpactScale", holder.debris_impact_scale, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "minImpactDrop", holder.min_impact_drop, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "blastRadiusPerPower", holder.blast_radius_per_power, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "destructionThreshold", holder.destruction_threshold, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "damageScale", holder.damage_scale, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "occlusionAttenuation", holder.occlusion_attenuation, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "impactPenetrationCost", holder.impact_penetration_cost, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "impactDamageScale", holder.impact_damage_scale, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "impactMaxPenetration", holder.impact_max_penetration, 0, MG_MAX_PENETRATION), \
  MG_FLAGGED(0, prefix "crackHairlineThreshold", holder.crack_hairline_threshold, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "crackCrackedThreshold", holder.crack_cracked_threshold, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "crackCrumblingThreshold", holder.crack_crumbling_threshold, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "fireDamagePerTick", holder.fire_damage_per_tick, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "fireRadiantFactor", holder.fire_radiant_factor, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "rubbleEnabled", holder.rubble_enabled, MG_FLAG), \
  MG_FLAGGED(0, prefix "rubbleBaseChance", holder.rubble_base_chance, 0, 1), \
  MG_FLAGGED(0, prefix "rubbleMinChance", holder.rubble_min_chance, 0, 1), \
  MG_FLAGGED(0, prefix "rubbleFallDamageFactor", holder.rubble_fall_damage_factor, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "thermalShockOnsetC", holder.thermal_shock_onset_c, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "thermalShockSpanC", holder.thermal_shock_span_c, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "solveTolerance", holder.solve_tolerance, 0, 0.1), \
  MG_FLAGGED(0, prefix "maxSolveIterations", holder.max_solve_iterations, 0, MG_MAX_SOLVE_ITERATIONS), \
  MG_FLAGGED(0, prefix "workPerEvent", holder.work_per_event, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "workPerTick", holder.work_per_tick, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "sidewaysLoadX", holder.sideways_load_x, -MG_MAX_SIDEWAYS_LOAD, MG_MAX_SIDEWAYS_LOAD), \
  MG_FLAGGED(0, prefix "sidewaysLoadZ", holder.sideways_load_z, -MG_MAX_SIDEWAYS_LOAD, MG_MAX_SIDEWAYS_LOAD), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "blockSize", holder.block_size, 0, 100, 1), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "bondGap", holder.bond_gap, 0, 0.5, 0.02)

static inline mg_material mg_material_defaults(void) {
  return (mg_material){
      .blast_resistance = 1,
      .fire_resistance = 1,
      .thermal_class = MG_THERMAL_INERT,
      .exempt = false,
  };
}

static inline bool mg_material_is_in_range(const mg_material *def) {
  return real_within(def->mass, 0, MG_MAX_QUANTITY) &&
         (def->max_load > 0 && def->max_load <= DBL_MAX) &&
         (def->blast_resistance > 0 && def->blast_resistance <= DBL_MAX) &&
         (def->fire_resistance > 0 && def->fire_resistance <= DBL_MAX) &&
         (uint32_t)def->thermal_class < MG_THERMAL_CLASS_COUNT &&
         (def->tensile == 0 || (def->tensile > 0 && def->tensile <= DBL_MAX)) &&
         (def->shear == 0 || (def->shear > 0 && def->shear <= DBL_MAX)) &&
         (def->stiffness == 0 || (def->stiffness > 0 && def->stiffness <= DBL_MAX)) &&
         (def->friction == 0 || (def->friction > 0 && def->friction <= 100));
}

#define MG_MATERIAL_FIELDS(prefix, holder) \
  MG_FLAGGED(0, prefix "mass", holder.mass, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "maxLoad", holder.max_load, 0, DBL_MAX), \
  MG_FLAGGED(0, prefix "blastResistance", holder.blast_resistance, 0, DBL_MAX), \
  MG_FLAGGED(0, prefix "fireResistance", holder.fire_resistance, 0, DBL_MAX), \
  MG_FLAGGED(0, prefix "thermalClass", holder.thermal_class, 0, MG_THERMAL_CLASS_COUNT - 1), \
  MG_FLAGGED(0, prefix "exempt", holder.exempt, MG_FLAG), \
  MG_FLAGGED(0, prefix "tensile", holder.tensile, 0, DBL_MAX), \
  MG_FLAGGED(0, prefix "shear", holder.shear, 0, DBL_MAX), \
  MG_FLAGGED(0, prefix "stiffness", holder.stiffness, 0, DBL_MAX), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "friction", holder.friction, 0, 100, 0)

static inline bool mg_condition_is_in_range(const mg_condition *def) {
  return real_within(def->damage, 0, 1) &&
         real_within(def->reinforcement, 1, MG_MAX_QUANTITY) &&
         real_within(def->heat, MG_MIN_HEAT, 1) &&
         real_within(def->fitting, 1, DBL_MAX) &&
         (def->cracks == 0 || real_within(def->cracks, 0, 63));
}

#define MG_CONDITION_FIELDS(prefix, holder) \
  MG_FLAGGED(0, prefix "damage", holder.damage, 0, 1), \
  MG_FLAGGED(0, prefix "reinforcement", holder.reinforcement, 0, MG_MAX_QUANTITY), \
  MG_FLAGGED(0, prefix "heat", holder.heat, 0, 1), \
  MG_FLAGGED(0, prefix "fitting", holder.fitting, 0, DBL_MAX), \
  MG_FLAGGED(0, prefix "cracks", holder.cracks, 0, 63)

#endif
