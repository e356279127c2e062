// Six numbers in two SIMD vectors, whose last lanes are zero: a shift and a small turn, or a force and a moment.
#ifndef MG_ELASTIC_MULTIGRID_SIX_H
#define MG_ELASTIC_MULTIGRID_SIX_H

#include "base/simd.h"
#include "base/vec.h"

typedef struct mg_six {
  f4 along, about;
} mg_six;

// A symmetric 3x3 matrix: xx, yy, zz, and xy, yz, zx.
typedef struct mg_symmetric {
  f4 diagonal, off;
} mg_symmetric;

static inline f4 lanes_of(mg_vec3 v) { return f4_of((float)v.x, (float)v.y, (float)v.z, 0); }

static inline mg_vec3 vec_of_lanes(f4 a) {
  return vec((double)f4_lane(a, 0), (double)f4_lane(a, 1), (double)f4_lane(a, 2));
}

static inline f4 lanes_yzx(f4 a) { return F4_SWIZZLE(a, 1, 2, 0, 3); }
static inline f4 lanes_zxy(f4 a) { return F4_SWIZZLE(a, 2, 0, 1, 3); }
static inline f4 lanes_cross(f4 a, f4 b) { return lanes_yzx(f4_sub_mul(f4_mul(a, lanes_yzx(b)), lanes_yzx(a), b)); }

static inline f4 symmetric_times(const mg_symmetric *matrix, f4 a) {
  return f4_add(f4_add_mul(f4_mul(matrix->diagonal, a), matrix->off, lanes_yzx(a)), lanes_zxy(f4_mul(matrix->off, a)));
}

static inline mg_six six_zero(void) { return (mg_six){f4_zero(), f4_zero()}; }
static inline mg_six six_add(mg_six a, mg_six b) {
  return (mg_six){f4_add(a.along, b.along), f4_add(a.about, b.about)};
}
static inline mg_six six_sub(mg_six a, mg_six b) {
  return (mg_six){f4_sub(a.along, b.along), f4_sub(a.about, b.about)};
}
static inline mg_six six_scale(mg_six a, f4 by) { return (mg_six){f4_mul(a.along, by), f4_mul(a.about, by)}; }

// A body's motion as it is at the end of an arm from its centre.
static inline mg_six six_motion_at(mg_six motion, f4 arm) {
  return (mg_six){f4_add(motion.along, lanes_cross(motion.about, arm)), motion.about};
}

// A load at the end of an arm, as it is at the centre.
static inline mg_six six_load_from(mg_six load, f4 arm) {
  return (mg_six){load.along, f4_add(load.about, lanes_cross(arm, load.along))};
}

#endif
