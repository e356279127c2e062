// Vectors, rotations and 3x3 matrices, in doubles.
#ifndef MG_BASE_VEC_H
#define MG_BASE_VEC_H

#include <math.h>

#include "mangonel/base.h"

typedef struct mg_wrench {
  mg_vec3 force, moment;
} mg_wrench;

// Unlike fmin and fmax, these compile to one instruction and order the two zeros alike everywhere.
static inline double real_min(double a, double b) { return b < a ? b : a; }
static inline double real_max(double a, double b) { return a < b ? b : a; }
static inline double real_clamp(double x, double low, double high) { return real_min(real_max(x, low), high); }
// False for NaN.
static inline bool real_within(double x, double low, double high) { return x >= low && x <= high; }

#define VEC_ZERO ((mg_vec3){0, 0, 0})

static inline mg_vec3 vec(double x, double y, double z) { return (mg_vec3){x, y, z}; }
static inline mg_vec3 vec_splat(double s) { return vec(s, s, s); }
static inline mg_vec3 vec_axis(int axis, double length) {
  return vec(axis == 0 ? length : 0, axis == 1 ? length : 0, axis == 2 ? length : 0);
}
static inline double vec_at(mg_vec3 v, int axis) { return axis == 0 ? v.x : axis == 1 ? v.y : v.z; }
static inline mg_vec3 vec_add(mg_vec3 a, mg_vec3 b) { return vec(a.x + b.x, a.y + b.y, a.z + b.z); }
static inline mg_vec3 vec_sub(mg_vec3 a, mg_vec3 b) { return vec(a.x - b.x, a.y - b.y, a.z - b.z); }
static inline mg_vec3 vec_mul(mg_vec3 a, mg_vec3 b) { return vec(a.x * b.x, a.y * b.y, a.z * b.z); }
static inline mg_vec3 vec_neg(mg_vec3 v) { return vec(-v.x, -v.y, -v.z); }
static inline mg_vec3 vec_abs(mg_vec3 v) { return vec(fabs(v.x), fabs(v.y), fabs(v.z)); }
static inline mg_vec3 vec_scale(mg_vec3 v, double s) { return vec(v.x * s, v.y * s, v.z * s); }
static inline mg_vec3 vec_add_scaled(mg_vec3 a, mg_vec3 b, double s) { return vec_add(a, vec_scale(b, s)); }
static inline mg_vec3 vec_lerp(mg_vec3 a, mg_vec3 b, double t) { return vec_add_scaled(a, vec_sub(b, a), t); }
static inline mg_vec3 vec_min(mg_vec3 a, mg_vec3 b) {
  return vec(real_min(a.x, b.x), real_min(a.y, b.y), real_min(a.z, b.z));
}
static inline mg_vec3 vec_max(mg_vec3 a, mg_vec3 b) {
  return vec(real_max(a.x, b.x), real_max(a.y, b.y), real_max(a.z, b.z));
}
static inline double vec_dot(mg_vec3 a, mg_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline mg_vec3 vec_cross(mg_vec3 a, mg_vec3 b) {
  return vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
static inline double vec_length_squared(mg_vec3 v) { return vec_dot(v, v); }
static inline double vec_length(mg_vec3 v) { return sqrt(vec_dot(v, v)); }
static inline bool vec_is_zero(mg_vec3 v) { return v.x == 0 && v.y == 0 && v.z == 0; }
// Whether every component lies within plus or minus `limit`. False for NaN.
static inline bool vec_between(mg_vec3 v, double low, double high) {
  return real_within(v.x, low, high) && real_within(v.y, low, high) && real_within(v.z, low, high);
}
static inline bool vec_within(mg_vec3 v, double limit) {
  return fabs(v.x) <= limit && fabs(v.y) <= limit && fabs(v.z) <= limit;
}

// The unit vector along `v`, or `fallback` if `v` is too short to have a direction.
static inline mg_vec3 vec_unit_or(mg_vec3 v, mg_vec3 fallback) {
  double squared = vec_length_squared(v);
  return squared > 1e-200 ? vec_scale(v, 1 / sqrt(squared)) : fallback;
}
static inline mg_vec3 vec_unit(mg_vec3 v) { return vec_unit_or(v, VEC_ZERO); }

static inline mg_vec3 vec_limit(mg_vec3 v, double length) {
  double squared = vec_length_squared(v);
  return squared > length * length ? vec_scale(v, length / sqrt(squared)) : v;
}

// Some unit vector at right angles to a unit vector.
static inline mg_vec3 vec_perpendicular(mg_vec3 unit) {
  return vec_unit(fabs(unit.x) > 0.6 ? vec(unit.y, -unit.x, 0) : vec(0, unit.z, -unit.y));
}

// A matrix, as its columns.
typedef struct mg_mat3 {
  mg_vec3 x, y, z;
} mg_mat3;

static inline mg_mat3 mat_diagonal(mg_vec3 d) { return (mg_mat3){{d.x, 0, 0}, {0, d.y, 0}, {0, 0, d.z}}; }
static inline mg_mat3 mat_identity(void) { return mat_diagonal(vec_splat(1)); }
static inline mg_vec3 mat_column(const mg_mat3 *m, int axis) { return axis == 0 ? m->x : axis == 1 ? m->y : m->z; }
static inline mg_vec3 mat_apply(const mg_mat3 *m, mg_vec3 v) {
  return vec_add_scaled(vec_add_scaled(vec_scale(m->x, v.x), m->y, v.y), m->z, v.z);
}
// Applies the transpose, which undoes a rotation.
static inline mg_vec3 mat_unapply(const mg_mat3 *m, mg_vec3 v) {
  return vec(vec_dot(m->x, v), vec_dot(m->y, v), vec_dot(m->z, v));
}
static inline mg_mat3 mat_transpose(const mg_mat3 *m) {
  return (mg_mat3){{m->x.x, m->y.x, m->z.x}, {m->x.y, m->y.y, m->z.y}, {m->x.z, m->y.z, m->z.z}};
}
static inline mg_mat3 mat_abs(const mg_mat3 *m) { return (mg_mat3){vec_abs(m->x), vec_abs(m->y), vec_abs(m->z)}; }
static inline mg_mat3 mat_mul(const mg_mat3 *a, const mg_mat3 *b) {
  return (mg_mat3){mat_apply(a, b->x), mat_apply(a, b->y), mat_apply(a, b->z)};
}
// `b` as seen from the rotation `a`.
static inline mg_mat3 mat_between(const mg_mat3 *a, const mg_mat3 *b) {
  return (mg_mat3){mat_unapply(a, b->x), mat_unapply(a, b->y), mat_unapply(a, b->z)};
}
static inline mg_mat3 mat_add(mg_mat3 a, mg_mat3 b) {
  return (mg_mat3){vec_add(a.x, b.x), vec_add(a.y, b.y), vec_add(a.z, b.z)};
}
static inline mg_mat3 mat_scale(mg_mat3 m, double s) {
  return (mg_mat3){vec_scale(m.x, s), vec_scale(m.y, s), vec_scale(m.z, s)};
}
static inline mg_mat3 mat_outer(mg_vec3 a, mg_vec3 b) {
  return (mg_mat3){vec_scale(a, b.x), vec_scale(a, b.y), vec_scale(a, b.z)};
}
static inline double mat_trace(const mg_mat3 *m) { return m->x.x + m->y.y + m->z.z; }

// The matrix must not be singular.
static inline mg_mat3 mat_inverse(const mg_mat3 *m) {
  mg_mat3 rows = {vec_cross(m->y, m->z), vec_cross(m->z, m->x), vec_cross(m->x, m->y)};
  return mat_scale(mat_transpose(&rows), 1 / vec_dot(m->x, rows.x));
}

// A tensor as seen from the frame into which `rotation` leads.
static inline mg_mat3 mat_rotate_tensor(const mg_mat3 *rotation, const mg_mat3 *tensor) {
  mg_mat3 turned = mat_mul(rotation, tensor), back = mat_transpose(rotation);
  return mat_mul(&turned, &back);
}

#define QUAT_IDENTITY ((mg_quat){0, 0, 0, 1})

static inline mg_quat quat_of(mg_vec3 v, double w) { return (mg_quat){v.x, v.y, v.z, w}; }
static inline mg_vec3 quat_vector(mg_quat q) { return vec(q.x, q.y, q.z); }
static inline mg_quat quat_inverse(mg_quat q) { return (mg_quat){-q.x, -q.y, -q.z, q.w}; }
static inline double quat_dot(mg_quat a, mg_quat b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
// First `b`, then `a`.
static inline mg_quat quat_mul(mg_quat a, mg_quat b) {
  mg_vec3 u = quat_vector(a), v = quat_vector(b);
  return quat_of(vec_add_scaled(vec_add_scaled(vec_cross(u, v), v, a.w), u, b.w), a.w * b.w - vec_dot(u, v));
}
static inline mg_quat quat_unit(mg_quat q) {
  double scale = 1 / sqrt(quat_dot(q, q));
  return quat_of(vec_scale(quat_vector(q), scale), q.w * scale);
}
// Whether quat_unit can make a rotation of it.
static inline bool quat_is_usable(mg_quat q) { return real_within(quat_dot(q, q), 1e-24, 1e24); }
static inline mg_vec3 quat_rotate(mg_quat q, mg_vec3 v) {
  mg_vec3 u = quat_vector(q), twice = vec_scale(vec_cross(u, v), 2);
  return vec_add(vec_add_scaled(v, twice, q.w), vec_cross(u, twice));
}
static inline mg_vec3 quat_unrotate(mg_quat q, mg_vec3 v) { return quat_rotate(quat_inverse(q), v); }
// A share of the shorter way from `a` to `b`, at a pace that is only roughly even.
static inline mg_quat quat_blend(mg_quat a, mg_quat b, double share) {
  double of_a = quat_dot(a, b) < 0 ? share - 1 : 1 - share;
  return quat_unit(
      quat_of(vec_add_scaled(vec_scale(quat_vector(b), share), quat_vector(a), of_a), b.w * share + a.w * of_a));
}
static inline mg_mat3 quat_matrix(mg_quat q) {
  double xx = q.x * q.x, yy = q.y * q.y, zz = q.z * q.z, xy = q.x * q.y, xz = q.x * q.z, yz = q.y * q.z;
  double xw = q.x * q.w, yw = q.y * q.w, zw = q.z * q.w;
  return (mg_mat3){{1 - 2 * (yy + zz), 2 * (xy + zw), 2 * (xz - yw)},
                   {2 * (xy - zw), 1 - 2 * (xx + zz), 2 * (yz + xw)},
                   {2 * (xz + yw), 2 * (yz - xw), 1 - 2 * (xx + yy)}};
}

// Where a shape is and how it is turned.
typedef struct mg_frame {
  mg_vec3 origin;
  mg_mat3 axes;
} mg_frame;

static inline mg_vec3 frame_apply(const mg_frame *frame, mg_vec3 point) {
  return vec_add(frame->origin, mat_apply(&frame->axes, point));
}
static inline mg_vec3 frame_unapply(const mg_frame *frame, mg_vec3 point) {
  return mat_unapply(&frame->axes, vec_sub(point, frame->origin));
}
// `b` as seen from `a`.
static inline mg_frame frame_between(const mg_frame *a, const mg_frame *b) {
  return (mg_frame){frame_unapply(a, b->origin), mat_between(&a->axes, &b->axes)};
}
static inline mg_frame frame_inverse(const mg_frame *frame) {
  return (mg_frame){frame_unapply(frame, VEC_ZERO), mat_transpose(&frame->axes)};
}

// As near to a unit long as rounding leaves what was made so.
static inline bool is_about_one(double squared_length) { return fabs(squared_length - 1) < 1e-5; }
static inline bool quat_is_unit(mg_quat q) { return is_about_one(quat_dot(q, q)); }

#endif
