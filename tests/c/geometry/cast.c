#include "geometry/query/cast.h"
#include "geometry/meshes/catalog.h"
#include "geometry/samples.h"
#include "geometry/shapes/grid.h"

static bool cast(const placed_shape *a, const placed_shape *b, mg_vec3 direction, mg_cast_hit *hit) {
  *hit = (mg_cast_hit){.distance = 20};
  return mg_shape_cast(&a->shape, &a->frame, &b->shape, &b->frame, direction, hit);
}

static mg_cast_hit nearest(const placed_shape *a, const placed_shape *b) {
  mg_cast_hit hit = {.distance = 1000};
  CHECK(mg_shape_nearest(&a->shape, &a->frame, &b->shape, &b->frame, &hit));
  return hit;
}

// No direction shows a wider gap than the distance, and its two ends are on the shapes, so it is the least.
TEST(the_nearest_points_of_convex_shapes_prove_themselves) {
  uint64_t seed = 1;
  for (int i = 0; i < 50 * CONVEX_KINDS * CONVEX_KINDS; i++) {
    placed_shape a = random_shape(&seed, convex_type(i)), b = random_shape(&seed, convex_type(i / CONVEX_KINDS));
    b.frame.origin = vec_add_scaled(a.frame.origin, random_direction(&seed), test_uniform(&seed, 1, 4));
    mg_cast_hit hit = nearest(&a, &b);
    CHECK_NEAR(-reach_along(&a, hit.normal) - reach_along(&b, vec_neg(hit.normal)), hit.distance, 1e-6);
    CHECK_NEAR(height_above(&a, hit.point), 0, 1e-3);
    CHECK_NEAR(height_above(&b, vec_add_scaled(hit.point, hit.normal, hit.distance)), 0, 1e-3);
    release_shape(&a);
    release_shape(&b);
  }
}

// The oracle walks the path in small steps.
TEST(a_cast_ends_where_the_shapes_first_touch) {
  uint64_t seed = 2;
  int hits = 0, misses = 0;
  for (int i = 0; i < 12 * CONVEX_KINDS * CONVEX_KINDS; i++) {
    placed_shape a = random_shape(&seed, convex_type(i)), b = random_shape(&seed, convex_type(i / CONVEX_KINDS));
    mg_vec3 direction = random_direction(&seed), start = vec_add_scaled(random_vector(&seed, 0.9), direction, -5);
    mg_cast_hit hit;
    b.frame.origin = start;
    if (cast(&a, &b, direction, &hit)) {
      b.frame.origin = vec_add_scaled(start, direction, hit.distance);
      CHECK_NEAR(-reach_along(&a, hit.normal) - reach_along(&b, vec_neg(hit.normal)), 0, 1e-5);
      CHECK(fabs(height_above(&a, hit.point)) < 1e-3 && fabs(height_above(&b, hit.point)) < 1e-3);
      CHECK(vec_dot(hit.normal, direction) < 0);
      hits++;
    } else {
      for (int step = 100; step < 400; step++) {
        b.frame.origin = vec_add_scaled(start, direction, step / 50.0);
        CHECK(!mg_overlap(&a.shape, &a.frame, &b.shape, &b.frame, &(mg_contact){0}));
      }
      misses++;
    }
    release_shape(&a);
    release_shape(&b);
  }
  CHECK(hits > 100 && misses > 100);
}

// ---- Shapes of many parts, against their parts one by one

// Of a ray from B's origin, a cast of B and the nearest point to B.
typedef struct distances {
  double ray, cast, nearest;
} distances;

static void meet(const placed_shape *a, const placed_shape *b, mg_vec3 direction, distances *least) {
  mg_shape_hit ray = {.distance = least->ray};
  mg_cast_hit hit;
  if (mg_shape_raycast(&a->shape, &a->frame, b->frame.origin, direction, &ray)) least->ray = ray.distance;
  if (cast(a, b, direction, &hit)) least->cast = real_min(least->cast, hit.distance);
  least->nearest = real_min(least->nearest, nearest(a, b).distance);
}

static void check_against_parts(uint64_t *seed, const placed_shape *whole, const placed_shape *parts, int32_t count) {
  int hits = 0;
  for (int i = 0; i < 60; i++) {
    placed_shape b = random_shape(seed, convex_type(i));
    b.frame.origin = frame_apply(&whole->frame, vec_add(vec_splat(3), random_vector(seed, i % 5 ? 5 : 15)));
    mg_vec3 direction =
        vec_unit(vec_sub(frame_apply(&whole->frame, vec_add(vec_splat(2), random_vector(seed, 3))), b.frame.origin));
    distances expected = {20, 20, 1000}, actual = expected;
    for (int32_t k = 0; k < count; k++) meet(&parts[k], &b, direction, &expected);
    meet(whole, &b, direction, &actual);
    release_shape(&b);
    CHECK_EQ(actual.nearest > 0, expected.nearest > 0);
    if (expected.nearest <= 0) continue;
    CHECK_NEAR(actual.nearest, expected.nearest, 1e-5);
    CHECK_NEAR(actual.cast, expected.cast, 1e-3);
    // A ray does not see a height field from below.
    if (whole->shape.type != MG_SHAPE_HEIGHT_FIELD || actual.ray < expected.ray + 1e-5)
      CHECK_NEAR(actual.ray, expected.ray, 1e-5);
    hits += actual.ray < 20;
  }
  CHECK(hits > 5);
}

static placed_shape placed_mesh(const mg_mesh_data *data, mg_frame frame) {
  placed_shape made = {{data->type, .inner_radius = MG_SURFACE_RADIUS}, frame};
  CHECK_OK(mg_mesh_create(data, &made.shape.mesh));
  return made;
}

static void check_against_triangles(uint64_t *seed, const mg_mesh_data *data, const float *corners, int32_t count) {
  enum { MOST = 200 };
  mg_frame frame = {random_vector(seed, 50), quat_matrix(random_rotation(seed))};
  placed_shape whole = placed_mesh(data, frame), parts[MOST];
  CHECK(count <= MOST);
  for (ptrdiff_t i = 0; i < count; i++)
    parts[i] = placed_mesh(&(mg_mesh_data){MG_SHAPE_MESH, .numbers = corners + 9 * i, .indices = (uint32_t[]){0, 1, 2},
                                           .number_count = 9, .index_count = 3},
                           frame);
  check_against_parts(seed, &whole, parts, count);
  for (int32_t i = 0; i < count; i++) mg_free(parts[i].shape.mesh);
  mg_free(whole.shape.mesh);
}

TEST(a_mesh_answers_as_its_triangles_one_by_one) {
  enum { TRIANGLES = 150 };
  uint64_t seed = 3;
  float corners[9 * TRIANGLES];
  uint32_t indices[3 * TRIANGLES];
  for (int round = 0; round < 3; round++) {
    mg_vec3 center = VEC_ZERO;
    for (int i = 0; i < 3 * TRIANGLES; i++) {
      // In the last round all have one centre, which leaves the hierarchy nothing to sort them by.
      if (i % 3 == 0) center = vec_add(vec_splat(2), random_vector(&seed, round < 2 ? 3 : 0));
      mg_vec3 corner = vec_add(center, random_vector(&seed, 0.7 + round));
      for (int axis = 0; axis < 3; axis++) corners[3 * i + axis] = (float)vec_at(corner, axis);
      indices[i] = (uint32_t)i;
    }
    mg_mesh_data data = {MG_SHAPE_MESH, .numbers = corners, .indices = indices, .number_count = 9 * TRIANGLES,
                         .index_count = 3 * TRIANGLES};
    check_against_triangles(&seed, &data, corners, TRIANGLES);
  }
}

TEST(a_height_field_answers_as_its_triangles_one_by_one) {
  enum { COLUMNS = 12, ROWS = 8, CELLS = (COLUMNS - 1) * (ROWS - 1) };
  const int offsets[6][2] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 1}, {1, 0}};
  uint64_t seed = 4;
  float heights[COLUMNS * ROWS], corners[18 * CELLS];
  uint8_t holes[CELLS];
  for (int y_up = 0; y_up < 2; y_up++) {
    for (int i = 0; i < COLUMNS * ROWS; i++) heights[i] = (float)test_uniform(&seed, 0, 2);
    float *next = corners;
    for (int cell = 0; cell < CELLS; cell++) {
      holes[cell] = test_below(&seed, 6) ? 0 : MG_HOLE;
      for (int i = 0; i < 6 && !holes[cell]; i++, next += 3) {
        int column = cell % (COLUMNS - 1) + offsets[i][0], row = cell / (COLUMNS - 1) + offsets[i][1];
        next[0] = 0.5F * (float)column, next[1 + y_up] = 0.75F * (float)row,
        next[2 - y_up] = heights[row * COLUMNS + column];
      }
    }
    mg_mesh_data data = {MG_SHAPE_HEIGHT_FIELD,     {COLUMNS, ROWS, 0.5, 0.75, y_up}, heights,
                         .material_indices = holes, .number_count = COLUMNS * ROWS,   .material_index_count = CELLS};
    check_against_triangles(&seed, &data, corners, (int32_t)(next - corners) / 9);
  }
}

TEST(a_grid_is_cast_at_as_its_cubes_one_by_one) {
  enum { CUBES = 200 };
  uint64_t seed = 5;
  uint8_t cells[SAMPLE_GRID_CELLS] = {0};
  static placed_shape cubes[CUBES];
  mg_grid grid = sample_grid(cells, 0.3);
  for (int i = 0; i < CUBES; i++) {
    mg_cell cell = {test_below(&seed, SAMPLE_GRID_SIDE), test_below(&seed, SAMPLE_GRID_SIDE),
                    test_below(&seed, SAMPLE_GRID_SIDE)};
    cells[(cell.y * SAMPLE_GRID_SIDE + cell.z) * SAMPLE_GRID_SIDE + cell.x] = 1;
    cubes[i] = (placed_shape){shape_box(vec_splat(0.15)), {vec_scale(vec_of_cell(cell), 0.3), mat_identity()}};
  }
  for (int round = 0; round < 2; round++)
    check_against_parts(&seed, &(placed_shape){shape_grid(&grid), {VEC_ZERO, mat_identity()}}, cubes, CUBES);
}
