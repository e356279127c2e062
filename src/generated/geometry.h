// Generated from geometry.h by `make abi`. Do not edit.
// clang-format off
#ifndef MG_GENERATED_GEOMETRY_H
#define MG_GENERATED_GEOMETRY_H

#include <float.h>

#include "base/trig.h"
#include "base/vec.h"
#include "mangonel/geometry.h"

enum {
  MG_SHAPE_TYPE_COUNT = 10,
};

static inline mg_surface mg_surface_defaults(void) {
  return (mg_surface){
      .friction = 0.5,
      .restitution = 0.3,
      .rolling_resistance = 0,
  };
}

static inline bool mg_surface_is_in_range(const mg_surface *def) {
  return real_within(def->friction, 0, 100) &&
         real_within(def->restitution, 0, 1) &&
         real_within(def->rolling_resistance, 0, 1);
}

#define MG_SURFACE_FIELDS(prefix, holder) \
  MG_FLAGGED(0, prefix "friction", holder.friction, 0, 100), \
  MG_FLAGGED(0, prefix "restitution", holder.restitution, 0, 1), \
  MG_FLAGGED(0, prefix "rollingResistance", holder.rolling_resistance, 0, 1)

#endif
