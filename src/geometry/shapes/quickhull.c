// Quickhull (Barber, Dobkin and Huhdanpaa, 1996). Which side of a triangle a point is on is decided on a lattice, in
// exact integers, so rounding cannot tear the mesh.
#include "geometry/shapes/quickhull.h"

#include <assert.h>

#include "base/alloc.h"
#include "base/vec.h"

// Across the points' longest side. Six products of three such numbers fit in 63 bits.
#define LATTICE_STEPS 1048576.0
// In steps: rounding moves a point and the face under it by less than this.
#define TOLERANCE 4.0

typedef struct lattice_point {
  int64_t x, y, z;
} lattice_point;

typedef struct outlier {
  int32_t point;
  double height; // above its triangle, in steps
} outlier;

typedef struct builder {
  mg_hull_mesh *mesh;
  outlier outliers[MG_HULL_TRIANGLES];
  int32_t count;
  lattice_point points[MG_MAX_HULL_POINTS];
} builder;

static lattice_point between(lattice_point from, lattice_point to) {
  return (lattice_point){to.x - from.x, to.y - from.y, to.z - from.z};
}

static double length_of(lattice_point p) { return vec_length(vec((double)p.x, (double)p.y, (double)p.z)); }

static lattice_point normal_of(const builder *b, mg_hull_triangle t) {
  lattice_point u = between(b->points[t.corners[0]], b->points[t.corners[1]]);
  lattice_point v = between(b->points[t.corners[0]], b->points[t.corners[2]]);
  return (lattice_point){u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
}

static int64_t along(lattice_point normal, lattice_point p) { return normal.x * p.x + normal.y * p.y + normal.z * p.z; }

static outlier highest_above(const builder *b, mg_hull_triangle t) {
  lattice_point normal = normal_of(b, t), base = b->points[t.corners[0]];
  int32_t highest = 0;
  int64_t most = 0;
  for (int32_t i = 0; i < b->count; i++) {
    int64_t height = along(normal, between(base, b->points[i]));
    if (height > most) most = height, highest = i;
  }
  return (outlier){highest, most > 0 ? (double)most / length_of(normal) : 0};
}

static void add_triangle(builder *b, int32_t first, int32_t second, int32_t third) {
  assert(b->mesh->count < MG_HULL_TRIANGLES);
  mg_hull_triangle triangle = {{first, second, third}};
  b->outliers[b->mesh->count] = highest_above(b, triangle);
  b->mesh->triangles[b->mesh->count++] = triangle;
}

// Replaces the triangles that a point sees with a cone from their rim to it.
static void add_point(builder *b, int32_t point) {
  mg_hull_mesh *mesh = b->mesh;
  mg_hull_triangle seen[MG_HULL_TRIANGLES];
  int32_t seen_count = 0;
  for (int32_t i = mesh->count - 1; i >= 0; i--) {
    mg_hull_triangle t = mesh->triangles[i];
    if (along(normal_of(b, t), between(b->points[t.corners[0]], b->points[point])) <= 0) continue;
    seen[seen_count++] = t;
    mesh->triangles[i] = mesh->triangles[--mesh->count];
    b->outliers[i] = b->outliers[mesh->count];
  }
  assert(seen_count > 0 && mesh->count > 0); // an outside point sees some of a closed mesh, and never all
  for (int32_t i = 0; i < seen_count; i++) {
    for (int side = 0; side < 3; side++) {
      int32_t from = seen[i].corners[side], to = seen[i].corners[(side + 1) % 3];
      if (mg_find_side(seen, seen_count, to, from) < 0) add_triangle(b, from, to, point);
    }
  }
}

// Returns the length of a step.
static double snap_to_lattice(builder *b, const mg_vec3 *points) {
  mg_vec3 low = points[0], high = points[0];
  for (int32_t i = 1; i < b->count; i++) low = vec_min(low, points[i]), high = vec_max(high, points[i]);
  mg_vec3 size = vec_sub(high, low);
  double step = real_max(real_max(size.x, size.y), real_max(size.z, MG_MIN_SIZE)) / LATTICE_STEPS;
  for (int32_t i = 0; i < b->count; i++) {
    mg_vec3 p = vec_add_scaled(vec_splat(0.5), vec_sub(points[i], low), 1 / step);
    assert(vec_within(p, LATTICE_STEPS + 1));
    b->points[i] = (lattice_point){(int64_t)p.x, (int64_t)p.y, (int64_t)p.z};
  }
  return step;
}

static int32_t farthest_from(const builder *b, int32_t from) {
  int32_t best = from;
  for (int32_t i = 0; i < b->count; i++) {
    lattice_point to_this = between(b->points[from], b->points[i]), to_best = between(b->points[from], b->points[best]);
    if (along(to_this, to_this) > along(to_best, to_best)) best = i;
  }
  return best;
}

// Starts with both sides of a large triangle.
static void seed(builder *b) {
  int32_t first = farthest_from(b, 0), second = farthest_from(b, first), third = first;
  double largest = 0;
  for (int32_t i = 0; i < b->count; i++) {
    double area = length_of(normal_of(b, (mg_hull_triangle){{first, second, i}}));
    if (area > largest) largest = area, third = i;
  }
  add_triangle(b, first, second, third);
  add_triangle(b, first, third, second);
}

static mg_status grow(builder *b, double step, int32_t max_corners) {
  double thickness = b->outliers[0].height + b->outliers[1].height;
  if (thickness < real_max(16 * TOLERANCE, MG_MIN_SIZE / step)) return MG_INVALID_ARGUMENT;
  for (;;) {
    outlier next = {0};
    for (int32_t i = 0; i < b->mesh->count; i++)
      if (b->outliers[i].height > next.height) next = b->outliers[i];
    // By Euler's formula, n corners make 2 n - 4 triangles.
    if (next.height <= TOLERANCE || b->mesh->count == 2 * max_corners - 4) return MG_OK;
    if (b->mesh->count + 2 > MG_HULL_TRIANGLES) return MG_LIMIT_EXCEEDED;
    add_point(b, next.point);
  }
}

mg_status mg_hull_mesh_build(mg_hull_mesh *mesh, const mg_vec3 *points, int32_t count, int32_t max_corners) {
  assert(count > 0 && count <= MG_MAX_HULL_POINTS);
  builder *b = mg_alloc(1, sizeof *b);
  if (!b) return MG_OUT_OF_MEMORY;
  b->mesh = mesh;
  b->count = count;
  double step = snap_to_lattice(b, points);
  mesh->count = 0;
  mesh->tolerance = TOLERANCE * step;
  seed(b);
  mg_status status = grow(b, step, max_corners);
  mg_free(b);
  return status;
}
