// Convex shapes against meshes, where closed forms and short cuts take the place of the general search.
#include "base/trig.h"
#include "geometry/meshes/catalog.h"
#include "geometry/query/cast.h"
#include "geometry/query/simplex.h"
#include "geometry/samples.h"

static placed_shape mesh_of(const float *numbers, int32_t vertices, const uint32_t *indices, int32_t triangles) {
  placed_shape made = {{MG_SHAPE_MESH, .inner_radius = MG_SURFACE_RADIUS}, {VEC_ZERO, mat_identity()}};
  CHECK_OK(mg_mesh_create(&(mg_mesh_data){MG_SHAPE_MESH, .numbers = numbers, .indices = indices,
                                          .number_count = 3 * vertices, .index_count = 3 * triangles},
                          &made.shape.mesh));
  return made;
}

static double distance_from(const mg_mesh_data *mesh, int32_t triangle, mg_vec3 point) {
  mg_simplex corners = {.count = 3};
  for (int i = 0; i < 3; i++) {
    const float *p = mesh->numbers + 3 * (size_t)mesh->indices[3 * triangle + i];
    corners.vertices[i].span = vec((double)p[0], (double)p[1], (double)p[2]);
  }
  return vec_length(mg_simplex_reduce(&corners, vec_neg(point)));
}

// The oracle for a round shape that has moved. The distance from a triangle is convex along its core.
static double gap_of(const placed_shape *mesh, const placed_shape *round, mg_vec3 move) {
  const mg_mesh_data *data = &mesh->shape.mesh->source;
  mg_vec3 center = vec_add(round->frame.origin, move), axis = round->frame.axes.z;
  double least = HUGE_VAL;
  for (int32_t i = 0; i < data->index_count / 3; i++) {
    double high = round->shape.half_height, low = -high;
    if (distance_from(data, i, center) - high > least) continue;
    while (high - low > 1e-7 * round->shape.radius) {
      double first = low + (high - low) / 3, second = high - (high - low) / 3;
      bool rises = distance_from(data, i, vec_add_scaled(center, axis, first)) <
                   distance_from(data, i, vec_add_scaled(center, axis, second));
      *(rises ? &high : &low) = rises ? second : first;
    }
    least = real_min(least, distance_from(data, i, vec_add_scaled(center, axis, low)));
  }
  return least - round->shape.radius;
}

static placed_shape random_round(uint64_t *seed, double size) {
  double radius = size * test_uniform(seed, 0.1, 0.5);
  mg_shape shape =
      test_below(seed, 2) ? shape_sphere(radius) : shape_capsule(radius, size * test_uniform(seed, 0.1, 1));
  return (placed_shape){shape, {VEC_ZERO, quat_matrix(random_rotation(seed))}};
}

TEST(a_round_shape_is_as_near_a_triangle_as_a_slow_search_says_at_any_size_and_on_slivers) {
  uint64_t seed = 1;
  int hits = 0;
  for (int i = 0; i < 3000; i++) {
    double size = (double[]){0.02, 1, 40}[i % 3], width = (double[]){1, 1, 1e-2, 1e-5}[i % 4];
    mg_vec3 middle = random_vector(&seed, 30 * size), along = random_vector(&seed, size * (i % 5 ? 1 : 100));
    mg_vec3 corners[] = {vec_sub(middle, along), vec_add(middle, along),
                         vec_add(middle, random_vector(&seed, size * width))};
    float numbers[9];
    for (int k = 0; k < 9; k++) numbers[k] = (float)vec_at(corners[k / 3], k % 3);
    placed_shape mesh = mesh_of(numbers, 3, (uint32_t[]){0, 1, 2}, 1), round = random_round(&seed, size);
    round.frame.origin = vec_add(middle, random_vector(&seed, size));
    double gap = gap_of(&mesh, &round, VEC_ZERO), tolerance = 1e-4 * size;
    // A limit just beyond the answer leaves no room for a test that turns too much down.
    mg_cast_hit hit = {.distance = gap + tolerance};
    if (gap > -round.shape.radius / 2) {
      CHECK(mg_shape_nearest(&mesh.shape, &mesh.frame, &round.shape, &round.frame, &hit));
      CHECK_NEAR(hit.distance, gap, tolerance);
    }
    mg_vec3 direction = vec_unit(vec_sub(vec_add(middle, random_vector(&seed, size / 2)), round.frame.origin));
    hit.distance = size * test_uniform(&seed, 0, 1);
    if (gap > 0 && mg_shape_cast(&mesh.shape, &mesh.frame, &round.shape, &round.frame, direction, &hit))
      CHECK_NEAR(gap_of(&mesh, &round, vec_scale(direction, hit.distance)), 0, tolerance), hits++;
    for (int step = 1; gap > 0 && step <= 4; step++)
      CHECK(gap_of(&mesh, &round, vec_scale(direction, hit.distance * step / 4)) > -tolerance);
    mg_free(mesh.shape.mesh);
  }
  CHECK(hits > 300);
}

// Of cells half a metre wide, about the origin.
static placed_shape random_ground(uint64_t *seed, double roughness) {
  enum { SIDE = 8, VERTICES = SIDE * SIDE };
  float numbers[3 * VERTICES];
  uint32_t indices[6 * VERTICES], *next = indices;
  for (uint32_t i = 0; i < VERTICES; i++) {
    uint32_t column = i % SIDE, row = i / SIDE;
    mg_vec3 vertex = vec(column / 2.0 - 1.75, row / 2.0 - 1.75, test_uniform(seed, -roughness, roughness));
    for (int axis = 0; axis < 3; axis++) numbers[3 * (int)i + axis] = (float)vec_at(vertex, axis);
    if (column == SIDE - 1 || row == SIDE - 1) continue;
    memcpy(next, (uint32_t[]){i, i + 1, i + SIDE, i + 1, i + SIDE + 1, i + SIDE}, 6 * sizeof *next);
    next += 6;
  }
  return mesh_of(numbers, VERTICES, indices, (int32_t)(next - indices) / 3);
}

// The share of its travel that the planes of its contacts leave a shape.
static double allowed_share(const mg_collision_input *input) {
  mg_contact contacts[MG_MAX_PATCHES];
  double share = 1;
  for (int32_t i = mg_collide(input, contacts) - 1; i >= 0; i--) {
    double closing = -vec_dot(input->travel, contacts[i].patch.normal);
    for (int32_t k = 0; k < contacts[i].patch.count && closing > 0; k++)
      share = real_min(share, real_max(contacts[i].patch.points[k].separation, 0) / closing);
  }
  return share;
}

TEST(the_contacts_of_a_round_shape_keep_it_out_of_rough_ground) {
  const mg_tolerance tolerance = {0.02, 0.001};
  uint64_t seed = 2;
  int stopped = 0, passed = 0;
  for (int i = 0; i < 1000; i++) {
    placed_shape ground = random_ground(&seed, (double[]){0, 0.01, 0.1, 0.3}[i % 4]), round = random_round(&seed, 1);
    if (i % 3) round.frame.axes = mat_identity();
    round.frame.origin = vec_add(vec(0, 0, 3), random_vector(&seed, 0.5));
    mg_cast_hit hit = {.distance = 10};
    CHECK(mg_shape_cast(&ground.shape, &ground.frame, &round.shape, &round.frame, vec(0, 0, -1), &hit));
    double height = test_uniform(&seed, 0, i % 5 ? 0.001 : 0.05);
    round.frame.origin.z -= hit.distance - height;
    // A short cast takes another way than a long one.
    hit.distance = 0.06;
    CHECK(mg_shape_cast(&ground.shape, &ground.frame, &round.shape, &round.frame, vec(0, 0, -1), &hit));
    CHECK_NEAR(hit.distance, height, 1e-4);
    CHECK_NEAR(gap_of(&ground, &round, vec(0, 0, -hit.distance)), 0, 1e-5);
    mg_vec3 travel = random_vector(&seed, i % 7 ? 0.1 : 0.6);
    travel.z *= 0.3;
    double share = allowed_share(
        &(mg_collision_input){&ground.shape, &round.shape, &ground.frame, &round.frame, travel, tolerance});
    for (int step = 1; step <= 3; step++)
      CHECK(gap_of(&ground, &round, vec_scale(travel, share * step / 3)) > -2 * tolerance.graze);
    // On level ground, nothing but the ground itself may stop it.
    if (i % 4 == 0 && share < 1) CHECK_NEAR(gap_of(&ground, &round, vec_scale(travel, share)), 0, 1e-6);
    stopped += share < 1, passed += share == 1;
    mg_free(ground.shape.mesh);
  }
  CHECK(stopped > 200 && passed > 200);
}

TEST(a_shape_that_just_touches_the_edge_of_a_closed_mesh_or_a_box_has_no_depth_in_it) {
  const uint32_t indices[] = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                              2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
  uint64_t seed = 3;
  for (int i = 0; i < 2500 * CONVEX_KINDS; i++) {
    float half = (float[]){0.25F, 1, 8}[test_below(&seed, 3)], numbers[24];
    for (int k = 0; k < 24; k++) numbers[k] = k / 3 >> k % 3 & 1 ? half : -half;
    placed_shape mesh = mesh_of(numbers, 8, indices, 12), b = random_shape(&seed, convex_type(i));
    // Half of them stand upright, or nearly.
    if (test_below(&seed, 2))
      b.frame.axes = quat_matrix(quat_unit(quat_of(
          vec_add(vec(0, 0, test_uniform(&seed, -2, 2)), random_vector(&seed, 0.01 * test_below(&seed, 2))), 1)));
    mg_shape box = shape_box(vec_splat((double)half));
    mg_vec3 edge = vec_scale(vec(1, test_uniform(&seed, -1, 1), 1), (double)half);
    mg_vec3 outward = vec_unit(vec_add(vec(1, 0, 1), random_vector(&seed, 0.8)));
    b.frame.origin = vec_add_scaled(edge, outward, 4);
    mg_cast_hit touch = {.distance = 10}, hit = {.distance = 1};
    CHECK(mg_shape_cast(&box, &mesh.frame, &b.shape, &b.frame, vec_neg(outward), &touch));
    double gap = (double[]){0, 1e-6, -1e-6, -1e-4}[test_below(&seed, 4)];
    b.frame.origin = vec_add_scaled(vec_add_scaled(b.frame.origin, outward, -touch.distance), touch.normal, gap);
    CHECK(mg_shape_nearest(&mesh.shape, &mesh.frame, &b.shape, &b.frame, &hit));
    CHECK_NEAR(hit.distance, gap, 2e-5 + fabs(gap));
    hit.distance = 1;
    CHECK(mg_shape_nearest(&box, &mesh.frame, &b.shape, &b.frame, &hit));
    CHECK_NEAR(hit.distance, gap, 2e-5 + fabs(gap));
    release_shape(&b);
    mg_free(mesh.shape.mesh);
  }
}

static bool has_point_near(const mg_contact_patch *patch, mg_vec3 spot, double reach) {
  for (int32_t i = 0; i < patch->count; i++)
    if (vec_length(vec_sub(patch->points[i].position, spot)) < reach) return true;
  return false;
}

// A corner can still go where one triangle cuts the face to five sides or more, since each gives only four points.
TEST(a_box_on_flat_triangles_has_four_points_and_nearly_always_its_corners) {
  enum { TRIALS = 10000 };
  uint64_t seed = 4;
  placed_shape ground = random_ground(&seed, 0);
  int lost = 0;
  for (int i = 0; i < TRIALS; i++) {
    double width = test_uniform(&seed, 0.5, 1);
    mg_vec3 half = vec_scale(vec(1, width, 0.7), test_uniform(&seed, 0.15, 0.8));
    bool is_level = i % 5 < 3;
    mg_vec3 turn = random_vector(&seed, is_level ? 0.001 : 0.006);
    turn.z = i % 3 ? test_uniform(&seed, 0, 3) : 0;
    mg_shape box = shape_box(half);
    mg_frame frame = {random_vector(&seed, 0.5), quat_matrix(mg_quat_from_turn(turn))};
    frame.origin.z = half.z - (double[]){0, 0.002, 0.005, 0.01}[i % 4];
    mg_collision_input input = {&ground.shape, &box, &ground.frame, &frame, VEC_ZERO, {0.02, 0.004}};
    mg_contact contacts[MG_MAX_PATCHES];
    CHECK(mg_collide(&input, contacts) == 1 && contacts->patch.count == 4);
    for (int k = 0; k < 4 && is_level; k++) {
      mg_vec3 corner = vec(k & 1 ? half.x : -half.x, k & 2 ? half.y : -half.y, -half.z);
      lost += !has_point_near(&contacts->patch, mat_apply(&frame.axes, corner), 0.03);
    }
  }
  CHECK(lost < TRIALS / 100);
  mg_free(ground.shape.mesh);
}
