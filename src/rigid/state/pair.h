// Pairs of colliders whose fat boxes overlap, and the contacts between them that last from tick to tick.
#ifndef MG_RIGID_STATE_PAIR_H
#define MG_RIGID_STATE_PAIR_H

#include "base/simd.h"
#include "geometry/collision/patch.h"
#include "geometry/query/proximity.h"

// The separation of a point that a manifold does not use.
#define MG_UNUSED_GAP 1e9F
#define MG_UNUSED_POINT f4_of(0, 0, 0, MG_UNUSED_GAP)

// A contact patch as the solver takes it. Forces act on B, and are those of the last substep, whatever its length. A
// union gives the lanes of one SIMD vector their names.
typedef struct mg_manifold {
  f4 normal;
  union {
    f4 points[MG_PATCH_POINTS];
    struct {
      float lever[3]; // from B's centre of mass
      float separation;
    } point[MG_PATCH_POINTS];
  };
  f4 a_to_b; // between the centres of mass, when the bodies meet. A static A's is taken to be where B's starts
  union {
    f4 surface;
    struct {
      float friction, restitution;
      float rolling_arm;   // m: the rolling resistance times the radius
      float corner_radius; // m: the least arm at which a point resists twisting
    };
  };
  union {
    f4 normal_forces;
    float normal_force[MG_PATCH_POINTS];
  };
  union {
    f4 sliding_and_twist;
    struct {
      float sliding_force[3];
      float twist_torque; // about the normal
    };
  };
  union {
    f4 rolling_and_total;
    struct {
      float rolling_torque[3];
      float total_normal_impulse; // over the whole tick
    };
  };
  int32_t bodies[2];
  int32_t count;
  int32_t next; // of the same pair
} mg_manifold;

// N: along its normal, at all its points.
static inline float manifold_load(const mg_manifold *manifold) {
  const float *forces = manifold->normal_force;
  return forces[0] + forces[1] + forces[2] + forces[3];
}

// A pair is on a list at each of its colliders. A link names one of its two ends, as 2 * pair + side.
typedef struct mg_pair {
  int32_t colliders[2]; // A is the static one, or else the larger
  int32_t previous[2], next[2];
  int32_t active_index; // MG_NONE while neither body is awake
  int32_t first_manifold;
  float drift;        // m: at most how far its colliders have moved since they were last collided
  float kept_overlap; // m: the least that they have overlapped, if a body keeps its overlaps; otherwise zero
  mg_simplex_cache simplex;
  bool is_sensor;
  bool is_reported; // its beginning has been reported, and its end has not
} mg_pair;

#endif
