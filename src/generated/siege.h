// Generated from siege.h by `make abi`. Do not edit.
// clang-format off
#ifndef MG_GENERATED_SIEGE_H
#define MG_GENERATED_SIEGE_H

#include <float.h>

#include "base/trig.h"
#include "base/vec.h"
#include "mangonel/siege.h"

enum {
  MG_BLOCK_ORIGIN_COUNT = 2,
  MG_STRENGTH_SCALING_COUNT = 2,
  MG_SIEGE_EVENT_TYPE_COUNT = 11,
  MG_SIEGE_TARGET_COUNT = 5,
};

static inline mg_siege_def mg_siege_def_defaults(void) {
  return (mg_siege_def){
      .block_size = 1,
      .kilograms_per_unit = 800,
      .joules_per_unit = 25000,
      .max_rubble = 2000,
      .origin = MG_ORIGIN_CENTER,
      .strength_scaling = MG_SCALING_AREA,
      .ground_group = 0xffffffff,
      .blocks_group = 0xffffffff,
      .rubble_group = 1,
      .ground = true,
  };
}

static inline bool mg_siege_def_is_in_range(const mg_siege_def *def) {
  return real_within(def->block_size, 0.01, 100) &&
         real_within(def->kilograms_per_unit, 1e-6, 1e9) &&
         real_within(def->joules_per_unit, 1e-6, 1e12) &&
         real_within(def->max_rubble, 0, 100000) &&
         (uint32_t)def->origin < MG_BLOCK_ORIGIN_COUNT &&
         (uint32_t)def->strength_scaling < MG_STRENGTH_SCALING_COUNT &&
         real_within(def->ground_group, 1, 0xffffffff) &&
         real_within(def->blocks_group, 0, 0xffffffff) &&
         real_within(def->rubble_group, 0, 0xffffffff);
}

#define MG_SIEGE_DEF_FIELDS(prefix, holder) \
  MG_FLAGGED(0, prefix "blockSize", holder.block_size, 0, 100), \
  MG_FLAGGED(0, prefix "kilogramsPerUnit", holder.kilograms_per_unit, 0, 1e9), \
  MG_FLAGGED(0, prefix "joulesPerUnit", holder.joules_per_unit, 0, 1e12), \
  MG_FLAGGED(0, prefix "maxRubble", holder.max_rubble, 0, 100000), \
  MG_FLAGGED(0, prefix "origin", holder.origin, 0, MG_BLOCK_ORIGIN_COUNT - 1), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "strengthScaling", holder.strength_scaling, 0, MG_STRENGTH_SCALING_COUNT - 1, MG_SCALING_VOLUME), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "groundGroup", holder.ground_group, 0, 0xffffffff, 0xffffffff), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "blocksGroup", holder.blocks_group, 0, 0xffffffff, 0xffffffff), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "rubbleGroup", holder.rubble_group, 0, 0xffffffff, 1), \
  MG_FLAGGED(MG_FIELD_ADDED, prefix "ground", holder.ground, MG_FLAG, true)

#endif
