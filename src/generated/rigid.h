// Generated from rigid.h by `make abi`. Do not edit.
// clang-format off
#ifndef MG_GENERATED_RIGID_H
#define MG_GENERATED_RIGID_H

#include <float.h>

#include "base/trig.h"
#include "base/vec.h"
#include "mangonel/rigid.h"

enum {
  MG_COMBINE_COUNT = 5,
  MG_BODY_TYPE_COUNT = 3,
  MG_BODY_FLAG_ALL = 15,
  MG_LOCK_FLAG_ALL = 63,
  MG_FORCE_TYPE_COUNT = 6,
  MG_JOINT_TYPE_COUNT = 7,
  MG_EVENT_TYPE_COUNT = 6,
  MG_DEBUG_FLAG_ALL = 7,
};

static inline mg_world_def mg_world_def_defaults(void) {
  return (mg_world_def){
      .timestep = 0.02,
      .gravity = {0, 0, -9.80665},
      .baumgarte = 0.2,
      .slop = 0.001,
      .bounce_threshold = 1,
      .max_catch_up = 0.25,
      .iterations = 10,
      .substeps = 1,
      .friction_rule = MG_COMBINE_GEOMETRIC_MEAN,
      .restitution_rule = MG_COMBINE_MIN,
      .sleeping = true,
      .contact_events = false,
      .adaptive = true,
  };
}

static inline bool mg_world_def_is_in_range(const mg_world_def *def) {
  return real_within(def->timestep, 1e-5, 1) &&
         vec_between(def->gravity, -MG_MAX_SPEED, MG_MAX_SPEED) &&
         real_within(def->baumgarte, 0, 1) &&
         real_within(def->slop, 0, 1) &&
         real_within(def->bounce_threshold, 0, MG_MAX_SPEED) &&
         (def->max_catch_up > 0 && def->max_catch_up <= 60) &&
         real_within(def->iterations, 1, MG_MAX_ITERATIONS) &&
         real_within(def->substeps, 1, MG_MAX_SUBSTEPS) &&
         (uint32_t)def->friction_rule < MG_COMBINE_COUNT &&
         (uint32_t)def->restitution_rule < MG_COMBINE_COUNT;
}

#define MG_WORLD_DEF_FIELDS(prefix, holder) \
  MG_FLAGGED(0, prefix "timestep", holder.timestep, 0, 1), \
  MG_FLAGGED(0, prefix "gravity", holder.gravity, -MG_MAX_SPEED, MG_MAX_SPEED), \
  MG_FLAGGED(0, prefix "baumgarte", holder.baumgarte, 0, 1), \
  MG_FLAGGED(0, prefix "slop", holder.slop, 0, 1), \
  MG_FLAGGED(0, prefix "bounceThreshold", holder.bounce_threshold, 0, MG_MAX_SPEED), \
  MG_FLAGGED(MG_FIELD_UNHASHED, prefix "maxCatchUp", holder.max_catch_up, 0, 60), \
  MG_FLAGGED(0, prefix "solverIterations", holder.iterations, 0, MG_MAX_ITERATIONS), \
  MG_FLAGGED(0, prefix "substeps", holder.substeps, 0, MG_MAX_SUBSTEPS), \
  MG_FLAGGED(0, prefix "frictionCombine", holder.friction_rule, 0, MG_COMBINE_COUNT - 1), \
  MG_FLAGGED(0, prefix "restitutionCombine", holder.restitution_rule, 0, MG_COMBINE_COUNT - 1), \
  MG_FLAGGED(0, prefix "sleeping", holder.sleeping, MG_FLAG), \
  MG_FLAGGED(MG_FIELD_UNHASHED, prefix "contactEvents", holder.contact_events, MG_FLAG), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "adaptive", holder.adaptive, MG_FLAG, false)

static inline mg_water mg_water_defaults(void) {
  return (mg_water){
      .density = 0,
      .drag = 1,
      .damping = 1,
      .current = {0, 0, 0},
  };
}

static inline bool mg_water_is_in_range(const mg_water *def) {
  return real_within(def->density, 0, 1e6) &&
         real_within(def->drag, 0, 1000) &&
         real_within(def->damping, 0, 1000) &&
         vec_between(def->current, -MG_MAX_SPEED, MG_MAX_SPEED);
}

static inline mg_body_settings mg_body_settings_defaults(void) {
  return (mg_body_settings){
      .gravity_scale = 1,
      .locks = 0,
      .enabled = true,
      .contact_force_threshold = HUGE_VAL,
      .user_value = 0,
      .water.density = 0,
      .water.drag = 1,
      .water.damping = 1,
      .water.current = {0, 0, 0},
  };
}

static inline bool mg_body_settings_is_in_range(const mg_body_settings *def) {
  return real_within(def->gravity_scale, -1000, 1000) &&
         real_within(def->locks, 0, 63) &&
         real_within(def->contact_force_threshold, 0, HUGE_VAL) &&
         real_within(def->user_value, -DBL_MAX, DBL_MAX) &&
         mg_water_is_in_range(&def->water);
}

#define MG_BODY_SETTINGS_FIELDS(prefix, holder) \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "gravityScale", holder.gravity_scale, -1000, 1000, 1), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "locks", holder.locks, 0, 63, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "enabled", holder.enabled, MG_FLAG, true), \
  MG_FLAGGED(MG_FIELD_UNHASHED | MG_FIELD_ADDED, prefix "forceThreshold", holder.contact_force_threshold, 0, HUGE_VAL, HUGE_VAL), \
  MG_FLAGGED(MG_FIELD_UNHASHED | MG_FIELD_ADDED, prefix "userValue", holder.user_value, -DBL_MAX, DBL_MAX, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "water.density", holder.water.density, 0, 1e6, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "water.drag", holder.water.drag, 0, 1000, 1), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "water.damping", holder.water.damping, 0, 1000, 1), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "water.current", holder.water.current, -MG_MAX_SPEED, MG_MAX_SPEED, 0)

static inline mg_joint_settings mg_joint_settings_defaults(void) {
  return (mg_joint_settings){
      .lower = -HUGE_VAL,
      .upper = HUGE_VAL,
      .motor_speed = 0,
      .motor_strength = 0,
      .break_force = HUGE_VAL,
      .break_torque = HUGE_VAL,
      .motor_target = 0,
      .stiffness = 0,
      .damping = 0,
      .rest = 0,
      .friction = 0,
      .steering = 0,
      .cone = 0,
      .twist_lower = 0,
      .twist_upper = 0,
      .has_motor_target = false,
      .has_twist_limits = false,
  };
}

static inline bool mg_joint_settings_is_in_range(const mg_joint_settings *def) {
  return real_within(def->lower, -HUGE_VAL, MG_MAX_POSITION) &&
         real_within(def->upper, -MG_MAX_POSITION, HUGE_VAL) &&
         real_within(def->motor_speed, -MG_MAX_SPEED, MG_MAX_SPEED) &&
         real_within(def->motor_strength, 0, MG_MAX_FORCE) &&
         (def->break_force > 0 && def->break_force <= HUGE_VAL) &&
         (def->break_torque > 0 && def->break_torque <= HUGE_VAL) &&
         real_within(def->motor_target, -MG_MAX_POSITION, MG_MAX_POSITION) &&
         real_within(def->stiffness, 0, MG_MAX_FORCE) &&
         real_within(def->damping, 0, MG_MAX_FORCE) &&
         real_within(def->rest, -MG_MAX_POSITION, MG_MAX_POSITION) &&
         real_within(def->friction, 0, MG_MAX_FORCE) &&
         real_within(def->steering, -MG_MAX_JOINT_ANGLE, MG_MAX_JOINT_ANGLE) &&
         real_within(def->cone, 0, MG_MAX_JOINT_ANGLE) &&
         real_within(def->twist_lower, -MG_MAX_JOINT_ANGLE, MG_MAX_JOINT_ANGLE) &&
         real_within(def->twist_upper, -MG_MAX_JOINT_ANGLE, MG_MAX_JOINT_ANGLE);
}

#define MG_JOINT_SETTINGS_FIELDS(prefix, holder) \
  MG_FLAGGED(0, prefix "lower", holder.lower, -HUGE_VAL, MG_MAX_POSITION), \
  MG_FLAGGED(0, prefix "upper", holder.upper, -MG_MAX_POSITION, HUGE_VAL), \
  MG_FLAGGED(0, prefix "motorSpeed", holder.motor_speed, -MG_MAX_SPEED, MG_MAX_SPEED), \
  MG_FLAGGED(0, prefix "motorStrength", holder.motor_strength, 0, MG_MAX_FORCE), \
  MG_FLAGGED(0, prefix "breakForce", holder.break_force, 0, HUGE_VAL), \
  MG_FLAGGED(0, prefix "breakTorque", holder.break_torque, 0, HUGE_VAL), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "motorTarget", holder.motor_target, -MG_MAX_POSITION, MG_MAX_POSITION, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "stiffness", holder.stiffness, 0, MG_MAX_FORCE, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "damping", holder.damping, 0, MG_MAX_FORCE, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "rest", holder.rest, -MG_MAX_POSITION, MG_MAX_POSITION, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "friction", holder.friction, 0, MG_MAX_FORCE, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "steering", holder.steering, -MG_MAX_JOINT_ANGLE, MG_MAX_JOINT_ANGLE, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "cone", holder.cone, 0, MG_MAX_JOINT_ANGLE, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "twistLower", holder.twist_lower, -MG_MAX_JOINT_ANGLE, MG_MAX_JOINT_ANGLE, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "twistUpper", holder.twist_upper, -MG_MAX_JOINT_ANGLE, MG_MAX_JOINT_ANGLE, 0), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hasMotorTarget", holder.has_motor_target, MG_FLAG, false), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "hasTwistLimits", holder.has_twist_limits, MG_FLAG, false)

#endif
