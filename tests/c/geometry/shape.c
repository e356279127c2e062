#include "base/trig.h"
#include "geometry/samples.h"
#include "geometry/shapes/hull_builder.h"

static void check_hull_of(const mg_vec3 *points, int32_t count, int32_t corners, int32_t faces) {
  mg_hull *made;
  CHECK_OK(mg_hull_create(points, count, 0, &made));
  const mg_polytope *hull = &made->polytope;
  if (corners > 0) CHECK_EQ(hull->corner_count, corners);
  if (faces > 0) CHECK_EQ(hull->face_count, faces);
  CHECK_EQ(hull->corner_count - hull->edge_count + hull->face_count, 2);
  for (const mg_face *face = hull->faces; face < hull->faces + hull->face_count; face++) {
    for (int32_t i = 0; i < count; i++)
      CHECK(vec_dot(face->normal, vec_sub(points[i], made->centroid)) < face->offset + 1e-4);
    for (int32_t i = 0; i < face->count; i++)
      CHECK_NEAR(vec_dot(face->normal, hull->corners[hull->loops[face->first + i]]), face->offset, 1e-4);
  }
  mg_free(made);
}

TEST(a_hull_holds_its_points_and_is_closed) {
  uint64_t seed = 1;
  mg_vec3 points[200];
  for (int round = 0; round < 60; round++) {
    int32_t count = 5 + test_below(&seed, 195);
    for (int32_t i = 0; i < count; i++) points[i] = random_vector(&seed, 1);
    check_hull_of(points, count, 0, 0);
  }
}

TEST(a_turned_lattice_has_the_hull_of_a_box) {
  uint64_t seed = 2;
  mg_vec3 points[250];
  for (int round = 0; round < 30; round++) {
    mg_quat turn = round == 0 ? QUAT_IDENTITY : random_rotation(&seed);
    for (int i = 0; i < 250; i++) {
      int x = i % 5, y = i / 5 % 5, z = i / 25 % 5;
      points[i] = quat_rotate(turn, vec(x, 0.5 * y, 0.25 * z));
    }
    check_hull_of(points, 250, 8, 6);
  }
}

TEST(a_prism_keeps_its_caps_whole) {
  mg_vec3 points[128];
  for (int i = 0; i < 128; i++) {
    mg_sincos at = mg_sincos_of(MG_PI * (i % 64) / 32);
    points[i] = vec((double)(float)at.cos, (double)(float)at.sin, i < 64 ? 0 : 0.3);
  }
  check_hull_of(points, 128, 128, 66);
}

TEST(flat_and_overfull_hulls_are_refused) {
  uint64_t seed = 3;
  mg_vec3 points[1000];
  mg_hull *hull;
  mg_quat turn = random_rotation(&seed);
  const mg_vec3 squashes[] = {{1, 1, 0}, {1, 0, 0}, {0, 0, 0}};
  for (int kind = 0; kind < 3; kind++) {
    for (int i = 0; i < 20; i++) points[i] = quat_rotate(turn, vec_mul(random_vector(&seed, 1), squashes[kind]));
    CHECK_EQ(mg_hull_create(points, 20, 0, &hull), MG_INVALID_ARGUMENT);
  }
  for (int i = 0; i < 1000; i++) points[i] = random_direction(&seed);
  CHECK_EQ(mg_hull_create(points, 1000, 0, &hull), MG_LIMIT_EXCEEDED);
  CHECK_EQ(mg_hull_create(points, MG_MAX_HULL_CORNERS + 1, 0, &hull), MG_LIMIT_EXCEEDED);
  check_hull_of(points, MG_MAX_HULL_CORNERS, MG_MAX_HULL_CORNERS, 0);
}

TEST(volume_and_inertia_match_a_sum_over_small_cells) {
  enum { CELLS = 100 };
  const double side = 2.4 / (int)CELLS;
  uint64_t seed = 4;
  for (int kind = 0; kind < CONVEX_KINDS; kind++) {
    placed_shape s = random_shape(&seed, convex_type(kind));
    s.frame.origin = VEC_ZERO;
    mg_mass_properties sum = {0}, bulk = mg_shape_mass_properties(&s.shape);
    for (int i = 0; i < CELLS * CELLS * CELLS; i++) {
      int x = i % CELLS, y = i / CELLS % CELLS, z = i / CELLS / CELLS;
      mg_vec3 p = vec_add_scaled(vec_splat(-1.2), vec(x + 0.5, y + 0.5, z + 0.5), side);
      if (height_above(&s, p) > 0) continue;
      mg_mat3 of_point = mat_add(mat_diagonal(vec_splat(vec_dot(p, p))), mat_scale(mat_outer(p, p), -1));
      sum = (mg_mass_properties){sum.volume + side * side * side,
                                 mat_add(sum.inertia, mat_scale(of_point, side * side * side))};
    }
    CHECK_NEAR(bulk.volume / sum.volume, 1, 0.02);
    mg_mat3 error = mat_add(mat_rotate_tensor(&s.frame.axes, &bulk.inertia), mat_scale(sum.inertia, -1));
    CHECK(vec_length(error.x) + vec_length(error.y) + vec_length(error.z) < 0.03 * mat_trace(&sum.inertia));
    release_shape(&s);
  }
}

TEST(rays_enter_shapes_where_a_slow_walk_does) {
  uint64_t seed = 5;
  int hits = 0;
  for (int i = 0; i < 1400; i++) {
    placed_shape s = random_shape(&seed, i % (CONVEX_KINDS + 1) ? convex_type(i) : MG_SHAPE_PLANE);
    mg_vec3 origin = random_vector(&seed, 1.5), direction = vec_unit(vec_sub(random_vector(&seed, 0.6), origin));
    int step = 0;
    while (step < 3000 && height_above(&s, vec_add_scaled(origin, direction, 0.002 * step)) > 0) step++;
    mg_shape_hit hit = {.distance = 6};
    bool found = mg_shape_raycast(&s.shape, &s.frame, origin, direction, &hit);
    CHECK_EQ(found, step > 0 && step < 3000);
    if (found) {
      mg_vec3 point = vec_add_scaled(origin, direction, hit.distance);
      CHECK_NEAR(hit.distance, 0.002 * step, 0.002);
      CHECK_NEAR(height_above(&s, vec_add_scaled(point, hit.normal, 0.001)), 0.001, 1e-5);
      hits++;
    }
    release_shape(&s);
  }
  CHECK(hits > 100);
}

TEST(hulls_of_the_same_points_share_one_polytope_until_the_last_is_gone) {
  uint64_t seed = 8;
  mg_vec3 points[300], origin;
  // With too many points to keep, a hull is known by its corners.
  for (int32_t count = 10; count <= 300; count += 290) {
    mg_geometry_store store = {0};
    mg_shape shapes[3];
    mg_collider_def def = {.type = MG_SHAPE_HULL, .rotation = QUAT_IDENTITY, .point_count = count};
    for (int32_t i = 0; i < count; i++) points[i] = random_vector(&seed, 1);
    for (int i = 0; i < 3; i++) {
      if (i == 2) points[0].x = 2;
      CHECK_OK(mg_shape_create(&store, &def, points, &shapes[i], &origin));
    }
    CHECK(shapes[0].hull == shapes[1].hull && shapes[1].hull != shapes[2].hull);
    double volume = mg_shape_mass_properties(&shapes[0]).volume;
    mg_shape_destroy(&store, &shapes[0]);
    CHECK_EQ(mg_shape_mass_properties(&shapes[1]).volume, volume);
    for (int i = 1; i < 3; i++) mg_shape_destroy(&store, &shapes[i]);
    mg_store_free(&store);
  }
}

TEST(every_shape_has_its_traits_and_meets_every_convex_one) {
  CHECK(!mg_traits_of((mg_shape_type)MG_SHAPE_TYPE_COUNT));
  for (int a = 0; a < MG_SHAPE_TYPE_COUNT; a++) {
    const mg_shape_traits *t = mg_traits_of((mg_shape_type)a);
    CHECK(t->accept && t->build && t->describe && t->bounds && t->raycast && t->outline);
    CHECK(!t->is_convex || (t->is_bounded && t->core_reach && t->mass_properties));
    for (int b = 0; b < MG_SHAPE_TYPE_COUNT; b++)
      CHECK(!mg_traits_of((mg_shape_type)b)->is_convex || mg_can_collide((mg_shape_type)a, (mg_shape_type)b));
  }
}
