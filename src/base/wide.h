// Four vectors, or four symmetric matrices, at a time: one in each lane.
#ifndef MG_BASE_WIDE_H
#define MG_BASE_WIDE_H

#include "base/simd.h"
#include "mangonel/base.h"

// One vector in the first three lanes.
static inline f4 f4_of_vec(mg_vec3 v, double last) { return f4_of((float)v.x, (float)v.y, (float)v.z, (float)last); }
static inline mg_vec3 f4_to_vec(f4 a) {
  return (mg_vec3){(double)f4_lane(a, 0), (double)f4_lane(a, 1), (double)f4_lane(a, 2)};
}

typedef struct wide3 {
  f4 x, y, z;
} wide3;

static inline wide3 wide_zero(void) { return (wide3){f4_zero(), f4_zero(), f4_zero()}; }
// The vector in the first three lanes, four times over.
static inline wide3 wide_splat(f4 v) {
  return (wide3){F4_SWIZZLE(v, 0, 0, 0, 0), F4_SWIZZLE(v, 1, 1, 1, 1), F4_SWIZZLE(v, 2, 2, 2, 2)};
}
static inline wide3 wide_xyz(f4x4 m) { return (wide3){m.x, m.y, m.z}; }
static inline wide3 wide_add(wide3 a, wide3 b) { return (wide3){f4_add(a.x, b.x), f4_add(a.y, b.y), f4_add(a.z, b.z)}; }
static inline wide3 wide_sub(wide3 a, wide3 b) { return (wide3){f4_sub(a.x, b.x), f4_sub(a.y, b.y), f4_sub(a.z, b.z)}; }
static inline wide3 wide_mul(wide3 a, wide3 b) { return (wide3){f4_mul(a.x, b.x), f4_mul(a.y, b.y), f4_mul(a.z, b.z)}; }
static inline wide3 wide_min(wide3 a, wide3 b) { return (wide3){f4_min(a.x, b.x), f4_min(a.y, b.y), f4_min(a.z, b.z)}; }
static inline wide3 wide_max(wide3 a, wide3 b) { return (wide3){f4_max(a.x, b.x), f4_max(a.y, b.y), f4_max(a.z, b.z)}; }
static inline wide3 wide_scale(wide3 a, f4 s) { return (wide3){f4_mul(a.x, s), f4_mul(a.y, s), f4_mul(a.z, s)}; }
static inline wide3 wide_add_scaled(wide3 a, wide3 b, f4 s) { return wide_add(a, wide_scale(b, s)); }
static inline wide3 wide_sub_scaled(wide3 a, wide3 b, f4 s) { return wide_sub(a, wide_scale(b, s)); }
static inline f4 wide_dot(wide3 a, wide3 b) { return f4_add_mul(f4_add_mul(f4_mul(a.x, b.x), a.y, b.y), a.z, b.z); }
static inline wide3 wide_cross(wide3 a, wide3 b) {
  return (wide3){f4_sub_mul(f4_mul(a.y, b.z), a.z, b.y), f4_sub_mul(f4_mul(a.z, b.x), a.x, b.z),
                 f4_sub_mul(f4_mul(a.x, b.y), a.y, b.x)};
}

static inline mg_vec3 wide_lane(const wide3 *a, int lane) {
  return (mg_vec3){(double)f4_lane(a->x, lane), (double)f4_lane(a->y, lane), (double)f4_lane(a->z, lane)};
}

// Some unit vectors at right angles to unit vectors.
static inline wide3 wide_perpendicular(wide3 unit) {
  f4_mask along_x = f4_less(f4_splat(0.6F), f4_abs(unit.x));
  wide3 across = {f4_where(along_x, unit.y), f4_select(along_x, f4_neg(unit.x), unit.z),
                  f4_select(along_x, f4_zero(), f4_neg(unit.y))};
  return wide_scale(across, f4_div(f4_splat(1), f4_sqrt(wide_dot(across, across))));
}

typedef struct wide_symmetric {
  f4 xx, yy, zz, xy, xz, yz;
} wide_symmetric;

static inline wide3 wide_apply(const wide_symmetric *m, wide3 v) {
  return (wide3){wide_dot((wide3){m->xx, m->xy, m->xz}, v), wide_dot((wide3){m->xy, m->yy, m->yz}, v),
                 wide_dot((wide3){m->xz, m->yz, m->zz}, v)};
}

typedef struct wide_quat {
  wide3 vector;
  f4 w;
} wide_quat;

// How far a rotation moves the tip of `v`, which is more exact than where it puts it.
static inline wide3 wide_swing(wide_quat q, wide3 v) {
  wide3 twice = wide_cross(wide_add(q.vector, q.vector), v);
  return wide_add_scaled(wide_cross(q.vector, twice), twice, q.w);
}

static inline wide_quat wide_quat_inverse(wide_quat q) { return (wide_quat){q.vector, f4_neg(q.w)}; }

static inline wide_quat wide_quat_mul(wide_quat a, wide_quat b) {
  return (wide_quat){wide_add_scaled(wide_add_scaled(wide_cross(a.vector, b.vector), a.vector, b.w), b.vector, a.w),
                     f4_sub(f4_mul(a.w, b.w), wide_dot(a.vector, b.vector))};
}

// The rows of a rotation's matrix.
static inline void wide_quat_rows(wide_quat q, wide3 rows[3]) {
  wide3 v = q.vector, twice = wide_add(v, v), w = wide_scale(twice, q.w);
  f4 xx = f4_mul(twice.x, v.x), yy = f4_mul(twice.y, v.y), zz = f4_mul(twice.z, v.z), one = f4_splat(1);
  f4 xy = f4_mul(twice.x, v.y), xz = f4_mul(twice.x, v.z), yz = f4_mul(twice.y, v.z);
  rows[0] = (wide3){f4_sub(one, f4_add(yy, zz)), f4_sub(xy, w.z), f4_add(xz, w.y)};
  rows[1] = (wide3){f4_add(xy, w.z), f4_sub(one, f4_add(xx, zz)), f4_sub(yz, w.x)};
  rows[2] = (wide3){f4_sub(xz, w.y), f4_add(yz, w.x), f4_sub(one, f4_add(xx, yy))};
}

#endif
