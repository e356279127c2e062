// Axis-aligned bounding boxes.
#ifndef MG_GEOMETRY_AABB_H
#define MG_GEOMETRY_AABB_H

#include "base/vec.h"

typedef struct mg_aabb {
  mg_vec3 low, high;
} mg_aabb;

// Its union with any other is that other.
#define AABB_EMPTY ((mg_aabb){{HUGE_VAL, HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL}})

static inline bool aabb_overlaps(mg_aabb a, mg_aabb b) {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y &&
         a.low.z <= b.high.z && b.low.z <= a.high.z;
}
static inline mg_aabb aabb_around(mg_vec3 center, mg_vec3 reach) {
  return (mg_aabb){vec_sub(center, reach), vec_add(center, reach)};
}
static inline mg_aabb aabb_grow(mg_aabb b, double margin) {
  return (mg_aabb){vec_sub(b.low, vec_splat(margin)), vec_add(b.high, vec_splat(margin))};
}
static inline mg_aabb aabb_union(mg_aabb a, mg_aabb b) {
  return (mg_aabb){vec_min(a.low, b.low), vec_max(a.high, b.high)};
}
static inline mg_vec3 aabb_center(mg_aabb b) { return vec_scale(vec_add(b.low, b.high), 0.5); }
static inline mg_vec3 aabb_reach(mg_aabb b) { return vec_scale(vec_sub(b.high, b.low), 0.5); }
// The bounds of a box that is given in a frame.
static inline mg_aabb aabb_transform(mg_aabb b, const mg_frame *frame) {
  mg_mat3 spread = mat_abs(&frame->axes);
  return aabb_around(frame_apply(frame, aabb_center(b)), mat_apply(&spread, aabb_reach(b)));
}
static inline mg_aabb aabb_sweep(mg_aabb b, mg_vec3 travel) {
  return (mg_aabb){vec_add(b.low, vec_min(travel, VEC_ZERO)), vec_add(b.high, vec_max(travel, VEC_ZERO))};
}

#endif
