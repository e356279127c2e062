// A sweep's walk down a tree whose nodes have four children, which are tested at once.
#ifndef MG_GEOMETRY_MESHES_WIDE_WALK_H
#define MG_GEOMETRY_MESHES_WIDE_WALK_H

#include <assert.h>
#include <float.h>

#include "base/wide.h"
#include "geometry/sweep.h"

// Four boxes. One that is not used is a point at MG_NOWHERE.
typedef struct mg_wide_boxes {
  wide3 low, high;
} mg_wide_boxes;

#define MG_NOWHERE 1e30F
enum { MG_WIDE_TREE_DEPTH = 32 };

typedef struct mg_wide_walk {
  wide3 start_low, start_high, inverse;
  const mg_sweep *sweep;
  int32_t count;
  struct {
    int32_t node;
    float entry;
  } pending[(MG_LANES - 1) * MG_WIDE_TREE_DEPTH + 1];
} mg_wide_walk;

// What floats can lose of a length, as a share of it.
#define MG_FLOAT_SLACK 1e-6

static inline void wide_walk_start(mg_wide_walk *walk, const mg_sweep *sweep, int32_t root) {
  mg_vec3 size = vec_add(vec_add(vec_abs(sweep->center), sweep->reach), vec_splat(1));
  mg_vec3 reach = vec_add_scaled(sweep->reach, size, MG_FLOAT_SLACK);
  walk->start_low = wide_splat(f4_of_vec(vec_sub(sweep->center, reach), 0));
  walk->start_high = wide_splat(f4_of_vec(vec_add(sweep->center, reach), 0));
  walk->inverse = wide_splat(f4_of_vec(sweep->inverse, 0));
  walk->sweep = sweep;
  walk->count = 1;
  walk->pending[0].node = root, walk->pending[0].entry = 0;
}

static inline float wide_walk_limit(const mg_wide_walk *walk) {
  return (float)(real_min(walk->sweep->distance, 1e15) * (1 + MG_FLOAT_SLACK));
}

// Returns false at the end.
static inline bool wide_walk_next(mg_wide_walk *walk, int32_t *node) {
  for (float limit = wide_walk_limit(walk); walk->count > 0;) {
    *node = walk->pending[--walk->count].node;
    if (walk->pending[walk->count].entry <= limit) return true;
  }
  return false;
}

static inline f4 wide_walk_squared_gaps(const mg_wide_walk *walk, const mg_wide_boxes *boxes) {
  wide3 gaps =
      wide_max(wide_max(wide_sub(boxes->low, walk->start_high), wide_sub(walk->start_low, boxes->high)), wide_zero());
  return wide_dot(gaps, gaps);
}

// As sweep_entry.
static inline f4 wide_walk_entries(const mg_wide_walk *walk, const mg_wide_boxes *boxes) {
  if (walk->sweep->grows) return f4_sqrt(wide_walk_squared_gaps(walk, boxes));
  wide3 low = wide_sub(boxes->low, walk->start_high), high = wide_sub(boxes->high, walk->start_low);
  low = wide_mul(low, walk->inverse), high = wide_mul(high, walk->inverse);
  wide3 near = wide_min(low, high), far = wide_max(low, high);
  f4 entry = f4_max(f4_max(near.x, near.y), f4_max(near.z, f4_zero()));
  f4 exit = f4_mul(f4_min(f4_min(far.x, far.y), far.z), f4_splat((float)(1 + MG_FLOAT_SLACK)));
  return f4_max(entry, f4_where(f4_less(exit, entry), f4_splat(INFINITY)));
}

// From the point of a segment that is nearest the origin, to the origin.
static inline wide3 wide_from_segment(wide3 from, wide3 to) {
  wide3 along = wide_sub(from, to);
  f4 share = f4_div(wide_dot(from, along), f4_add(wide_dot(along, along), f4_splat(FLT_MIN)));
  return wide_sub(wide_scale(along, f4_min(f4_max(share, f4_zero()), f4_splat(1))), from);
}

static inline wide3 wide_shorter(wide3 a, wide3 b) {
  f4_mask is_a = f4_less(wide_dot(a, a), wide_dot(b, b));
  return (wide3){f4_select(is_a, a.x, b.x), f4_select(is_a, a.y, b.y), f4_select(is_a, a.z, b.z)};
}

// For a sweep that grows: a bit for each of four triangles that it cannot reach. The direction to the box from a
// triangle's nearest side is tried as a separating axis.
static inline unsigned wide_walk_misses(const mg_wide_walk *walk, const wide3 corners[3]) {
  wide3 point = wide_min(wide_max(corners[0], walk->start_low), walk->start_high);
  wide3 a = wide_sub(corners[0], point), b = wide_sub(corners[1], point), c = wide_sub(corners[2], point);
  wide3 axis = wide_shorter(wide_shorter(wide_from_segment(a, b), wide_from_segment(b, c)), wide_from_segment(c, a));
  wide3 of_box =
      wide_min(wide_mul(axis, wide_sub(walk->start_low, point)), wide_mul(axis, wide_sub(walk->start_high, point)));
  f4 gap = f4_sub(f4_add(f4_add(of_box.x, of_box.y), of_box.z),
                  f4_max(f4_max(wide_dot(axis, a), wide_dot(axis, b)), wide_dot(axis, c)));
  f4 size = f4_sqrt(f4_max(f4_max(wide_dot(a, a), wide_dot(b, b)), wide_dot(c, c)));
  f4 limit = f4_add_mul(f4_splat(wide_walk_limit(walk)), size, f4_splat((float)MG_FLOAT_SLACK));
  return f4_bits(f4_less(f4_add_mul(f4_splat(FLT_MIN), limit, f4_sqrt(wide_dot(axis, axis))), gap));
}

// Stacks the children that the sweep meets, with the nearest on top.
static inline void wide_walk_push(mg_wide_walk *walk, const mg_wide_boxes *boxes, const int32_t children[MG_LANES]) {
  float entries[MG_LANES];
  f4 wide_entries = wide_walk_entries(walk, boxes);
  f4_store(entries, wide_entries);
  int32_t first = walk->count;
  assert(first + MG_LANES <= (int32_t)(sizeof walk->pending / sizeof *walk->pending));
  for (unsigned met = ~f4_bits(f4_less(f4_splat(wide_walk_limit(walk)), wide_entries)) & 15U; met; met &= met - 1) {
    int lane = __builtin_ctz(met);
    int32_t place = walk->count++;
    for (; place > first && walk->pending[place - 1].entry < entries[lane]; place--)
      walk->pending[place] = walk->pending[place - 1];
    walk->pending[place].node = children[lane], walk->pending[place].entry = entries[lane];
  }
}

#endif
