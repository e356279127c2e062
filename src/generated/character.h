// Generated from character.h by `make abi`. Do not edit.
// clang-format off
#ifndef MG_GENERATED_CHARACTER_H
#define MG_GENERATED_CHARACTER_H

#include <float.h>

#include "base/trig.h"
#include "base/vec.h"
#include "mangonel/character.h"

static inline mg_character_def mg_character_def_defaults(void) {
  return (mg_character_def){
      .radius = 0.3,
      .height = 1.8,
      .mass = 80,
      .step_height = 0.4,
      .max_slope = MG_PI / 4,
      .acceleration = 50,
      .air_acceleration = 10,
      .density = 950,
  };
}

static inline bool mg_character_def_is_in_range(const mg_character_def *def) {
  return real_within(def->radius, 0.01, 100) &&
         real_within(def->height, 0.02, 200) &&
         (def->crouch_height == 0 || real_within(def->crouch_height, 0.02, 200)) &&
         real_within(def->mass, 1e-3, 1e7) &&
         real_within(def->step_height, 0, 200) &&
         real_within(def->max_slope, 0, 1.4) &&
         real_within(def->acceleration, 0, 1e6) &&
         real_within(def->air_acceleration, 0, 1e6) &&
         (def->strength == 0 || (def->strength > 0 && def->strength <= 1e12)) &&
         real_within(def->density, 1, 1e5);
}

#define MG_CHARACTER_DEF_FIELDS(prefix, holder) \
  MG_FLAGGED(0, prefix "radius", holder.radius, 0, 100), \
  MG_FLAGGED(0, prefix "height", holder.height, 0, 200), \
  MG_FLAGGED(0, prefix "crouchHeight", holder.crouch_height, 0, 200), \
  MG_FLAGGED(0, prefix "mass", holder.mass, 0, 1e7), \
  MG_FLAGGED(0, prefix "stepHeight", holder.step_height, 0, 200), \
  MG_FLAGGED(0, prefix "maxSlope", holder.max_slope, 0, 1.4), \
  MG_FLAGGED(0, prefix "acceleration", holder.acceleration, 0, 1e6), \
  MG_FLAGGED(0, prefix "airAcceleration", holder.air_acceleration, 0, 1e6), \
  MG_FLAGGED(0, prefix "strength", holder.strength, 0, 1e12), \
  MG_FLAGGED(0, prefix "density", holder.density, 0, 1e5)

#endif
