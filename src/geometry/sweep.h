// A search through space, nearest first. A box moves in a direction, or with no direction it grows on all sides. A ray
// is a box of no size, and a search for overlaps one of no distance.
#ifndef MG_GEOMETRY_SWEEP_H
#define MG_GEOMETRY_SWEEP_H

#include "geometry/aabb.h"

typedef struct mg_sweep {
  mg_vec3 center, reach;
  mg_vec3 direction, inverse; // a unit long or zero; and one over each part, kept finite
  double distance;            // whoever is told of a find may shorten it
  bool grows;
  bool is_fixed; // it grows, and will not be shortened, so the nearest need not come first
} mg_sweep;

static inline double sweep_inverse(double part) { return fabs(part) > 1e-20 ? 1 / part : 1e20; }

static inline mg_sweep sweep_of(mg_aabb start, mg_vec3 direction, double distance) {
  mg_vec3 inverse = {sweep_inverse(direction.x), sweep_inverse(direction.y), sweep_inverse(direction.z)};
  return (mg_sweep){aabb_center(start), aabb_reach(start), direction, inverse, distance, vec_is_zero(direction), false};
}

// All that is within a distance of a box.
static inline mg_sweep sweep_around(mg_aabb box, double distance) {
  return (mg_sweep){
      .center = aabb_center(box), .reach = aabb_reach(box), .distance = distance, .grows = true, .is_fixed = true};
}

static inline mg_sweep sweep_through(mg_aabb start, mg_vec3 travel) {
  return sweep_of(start, vec_unit(travel), vec_length(travel));
}

// Where a moving box enters and leaves some bounds. It misses them if it would leave first.
static inline void sweep_span(const mg_sweep *s, mg_aabb bounds, double *entry, double *exit) {
  mg_vec3 low = vec_mul(vec_sub(vec_sub(bounds.low, s->reach), s->center), s->inverse);
  mg_vec3 high = vec_mul(vec_sub(vec_add(bounds.high, s->reach), s->center), s->inverse);
  mg_vec3 near = vec_min(low, high), far = vec_max(low, high);
  *entry = real_max(real_max(near.x, near.y), real_max(near.z, 0));
  *exit = real_min(real_min(far.x, far.y), far.z);
}

// The distance at which it meets some bounds, or infinity.
static inline double sweep_entry(const mg_sweep *s, mg_aabb bounds) {
  if (s->grows) {
    mg_vec3 gaps = vec_sub(vec_max(vec_sub(bounds.low, s->center), vec_sub(s->center, bounds.high)), s->reach);
    return vec_length(vec_max(gaps, VEC_ZERO));
  }
  double entry, exit;
  sweep_span(s, bounds, &entry, &exit);
  return entry <= exit ? entry : HUGE_VAL;
}

#endif
