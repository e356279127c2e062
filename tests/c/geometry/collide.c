#include "geometry/collision/clip_rectangle.h"
#include "geometry/collision/collide_box.h"
#include "geometry/collision/collide_general.h"
#include "geometry/samples.h"
#include "geometry/shapes/grid.h"

static double least_separation(const mg_contact_patch *patch) {
  double least = HUGE_VAL;
  for (int32_t i = 0; i < patch->count; i++) least = real_min(least, patch->points[i].separation);
  return least;
}

static double distance_to(const mg_contact_patch *patch, mg_vec3 point) {
  double least = HUGE_VAL;
  for (int32_t i = 0; i < patch->count; i++)
    least = real_min(least, vec_length(vec_sub(patch->points[i].position, point)));
  return least;
}

static int32_t collide(const placed_shape *a, const placed_shape *b, mg_vec3 travel, mg_tolerance tolerance,
                       mg_contact *contacts) {
  return mg_collide(&(mg_collision_input){&a->shape, &b->shape, &a->frame, &b->frame, travel, tolerance}, contacts);
}

static void check_points_are_on_both(const placed_shape *a, const placed_shape *b, const mg_contact_patch *patch) {
  CHECK_NEAR(vec_length(patch->normal), 1, 1e-9);
  for (int32_t i = 0; i < patch->count; i++) {
    mg_vec3 on_b = vec_add(b->frame.origin, patch->points[i].position);
    double off_a = height_above(a, vec_add_scaled(on_b, patch->normal, -patch->points[i].separation));
    // A capsule's further points are on its end balls, which may be inside its barrel.
    bool is_deepest = patch->points[i].separation == least_separation(patch);
    CHECK(height_above(b, on_b) < 0.001 && off_a < 0.03);
    if (is_deepest) CHECK(height_above(b, on_b) > -0.002 && fabs(off_a) < 0.005);
  }
}

// Brings B to a chosen overlap along the direction of least penetration, and compares.
static void check_pair(uint64_t *seed, mg_shape_type type_a, mg_shape_type type_b) {
  placed_shape a = random_shape(seed, type_a), b = random_shape(seed, type_b);
  mg_contact contacts[MG_MAX_PATCHES];
  mg_vec3 way;
  double gap = widest_gap(&a, &b, &way);
  if (fabs(gap) > 0.005) CHECK_EQ(mg_overlap(&a.shape, &a.frame, &b.shape, &b.frame, contacts), gap < 0);

  b.frame.origin = vec_add_scaled(b.frame.origin, way, -gap - test_uniform(seed, 0.01, 0.04));
  gap = widest_gap(&a, &b, &way);
  if (gap < -0.005) {
    CHECK_EQ(collide(&a, &b, VEC_ZERO, (mg_tolerance){0.02, 0}, contacts), 1);
    CHECK_NEAR(least_separation(&contacts->patch), gap, 0.002 - 0.05 * gap);
    check_points_are_on_both(&a, &b, &contacts->patch);
  }
  b.frame.origin = vec_add_scaled(b.frame.origin, way, 0.03 - gap);
  CHECK_EQ(collide(&a, &b, VEC_ZERO, (mg_tolerance){0.02, 0}, contacts), 0);
  release_shape(&a);
  release_shape(&b);
}

TEST(every_convex_pair_agrees_with_a_search_over_directions) {
  uint64_t seed = 1;
  for (int i = 0; i < 30 * CONVEX_KINDS * CONVEX_KINDS; i++)
    check_pair(&seed, convex_type(i), convex_type(i / CONVEX_KINDS));
}

TEST(a_plane_meets_every_shape_at_its_lowest_point) {
  uint64_t seed = 2;
  for (int i = 0; i < 400; i++) {
    placed_shape plane = random_shape(&seed, MG_SHAPE_PLANE), b = random_shape(&seed, convex_type(i));
    mg_vec3 up = mat_apply(&plane.frame.axes, plane.shape.normal);
    double gap = -reach_along(&b, vec_neg(up)) - vec_dot(up, plane.frame.origin);
    mg_contact contacts[MG_MAX_PATCHES];
    CHECK_EQ(collide(&plane, &b, VEC_ZERO, (mg_tolerance){0.02, 0}, contacts), gap <= 0.02);
    if (gap <= 0.02) {
      CHECK_NEAR(least_separation(&contacts->patch), gap, 0.002);
      check_points_are_on_both(&plane, &b, &contacts->patch);
    }
    release_shape(&b);
  }
}

// The two have no code in common. The general one seeks the nearest way out of an overlap by small steps, and so may
// rarely end at one that is not the shortest.
TEST(the_box_routine_answers_as_the_general_one) {
  enum { PAIRS = 5000 };
  uint64_t seed = 3;
  int longer_ways = 0, on_faces = 0;
  for (int i = 0; i < PAIRS; i++) {
    placed_shape a = random_shape(&seed, MG_SHAPE_BOX), b = random_shape(&seed, MG_SHAPE_BOX);
    mg_frame frame = frame_between(&a.frame, &b.frame);
    mg_contact_patch special, general;
    mg_collide_boxes(&a.shape, &b.shape, &frame, (mg_tolerance){0, 0}, &special);
    double depth = test_uniform(&seed, 0.001, 0.05);
    frame.origin = vec_add_scaled(frame.origin, special.normal, -special.separation - depth);
    mg_collide_boxes(&a.shape, &b.shape, &frame, (mg_tolerance){0, 0}, &special);
    mg_collide_general(&a.shape, &b.shape, &frame, (mg_tolerance){0, 0}, NULL, &general);
    CHECK_EQ(special.count > 0, general.count > 0);
    if (special.count == 0) continue;
    longer_ways += general.separation < special.separation - 1e-9;
    // The box routine takes a face for an edge that is nearly one.
    if (vec_dot(special.normal, general.normal) < 1 - 1e-9 || general.separation > special.separation + 1e-9) continue;
    CHECK_NEAR(special.separation, general.separation, 1e-9);
    CHECK_NEAR(least_separation(&special), least_separation(&general), 0.002);
    mg_vec3 n = vec_abs(special.normal);
    // Of more than four corners, each routine may keep others.
    if (real_max(n.x, real_max(n.y, n.z)) < 1 || general.count == MG_PATCH_POINTS) continue;
    on_faces++;
    CHECK_EQ(special.count, general.count);
    for (int32_t k = 0; k < general.count; k++) CHECK(distance_to(&special, general.points[k].position) < 1e-4);
  }
  CHECK(longer_ways < PAIRS / 100 && on_faces > PAIRS / 10);
}

// A shape tumbles against another, with a cache that is kept all the way.
TEST(a_cached_simplex_gives_what_a_fresh_search_does) {
  uint64_t seed = 6;
  int overlaps = 0, other_ways = 0;
  for (int i = 0; i < 4 * CONVEX_KINDS * CONVEX_KINDS; i++) {
    placed_shape a = random_shape(&seed, convex_type(i)), b = random_shape(&seed, convex_type(i / CONVEX_KINDS));
    mg_quat rotation = random_rotation(&seed), turn = quat_unit(quat_of(random_vector(&seed, 0.03), 1));
    mg_simplex_cache cache = {{(uint32_t)seed, (uint32_t)(seed >> 32)}};
    mg_convex of_a, of_b;
    mg_convex_of_shape(&of_a, &a.shape);
    mg_convex_of_shape(&of_b, &b.shape);
    mg_convex_pair pair = {&of_a, &of_b, {.origin = vec_scale(random_direction(&seed), 2)}};
    for (int tick = 0; tick < 100; tick++) {
      mg_proximity fresh, cached;
      pair.frame.axes = quat_matrix(rotation = quat_unit(quat_mul(turn, rotation)));
      mg_find_proximity(&pair, HUGE_VAL, NULL, &fresh);
      mg_find_proximity(&pair, HUGE_VAL, &cache, &cached);
      if (fresh.separation > 0) CHECK_NEAR(cached.separation, fresh.separation, 1e-5);
      overlaps += fresh.separation < 0;
      // An overlap can have two ways out, and the cache keeps to the one that it knows.
      other_ways += fabs(cached.separation - fresh.separation) > 1e-4;
      // It is kept about in touch.
      pair.frame.origin = vec_add_scaled(pair.frame.origin, fresh.normal, 0.002 - fresh.separation);
    }
    release_shape(&a);
    release_shape(&b);
  }
  CHECK(overlaps > 1000 && other_ways < overlaps / 50);
}

// A square of side 2 that is turned by 45 degrees meets its like in a regular octagon.
TEST(a_clipped_rectangle_keeps_four_corners_that_are_far_apart) {
  mg_rectangle face = {{0, 0, -0.01}, {vec_unit(vec(1, 1, 0)), vec_unit(vec(-1, 1, 0))}, {1, 1}};
  mg_contact_patch patch;
  mg_clip_rectangle(&face, 1, 1, 0, &patch);
  CHECK_EQ(patch.count, 4);
  double side = sqrt(2) - 1;
  for (int32_t i = 0; i < patch.count; i++) {
    mg_vec3 p = patch.points[i].position;
    CHECK_NEAR(real_min(fabs(p.x), fabs(p.y)), side, 1e-6);
    CHECK(distance_to(&patch, vec(-p.y, p.x, -0.01)) < 1e-6);
  }
}

TEST(a_vast_rectangle_is_clipped_as_exactly_as_a_small_one) {
  for (int digits = 1; digits <= 6; digits++) {
    double half = pow(10, digits);
    // It slopes up along x, and its edge crosses the window at x = 0.03 and z = -0.002.
    mg_vec3 along = vec(0.8, 0, 0.6);
    mg_rectangle face = {vec_add_scaled(vec(0.03, half / 3, -0.002), along, half), {along, {0, 1, 0}}, {half, half}};
    mg_contact_patch patch;
    mg_clip_rectangle(&face, 0.1, 0.2, 1, &patch);
    CHECK_EQ(patch.count, 4);
    for (int side = -1; side <= 1; side += 2) {
      CHECK(distance_to(&patch, vec(0.03, 0.2 * side, -0.002)) < 1e-6);
      CHECK(distance_to(&patch, vec(0.1, 0.2 * side, 0.0505)) < 1e-6);
    }
  }
}

// The oracle walks the path in small steps.
TEST(a_fast_shape_is_stopped_if_and_only_if_its_path_hits) {
  uint64_t seed = 4;
  int hits = 0, misses = 0;
  for (int i = 0; i < 800; i++) {
    placed_shape a = random_shape(&seed, convex_type(i)), b = random_shape(&seed, convex_type(i / CONVEX_KINDS));
    mg_vec3 travel = vec_scale(random_direction(&seed), 8),
            start = vec_add_scaled(random_vector(&seed, 1), travel, -0.5);
    mg_contact contacts[MG_MAX_PATCHES];
    double deepest = HUGE_VAL, first = HUGE_VAL;
    for (int step = 0; step <= 400; step++) {
      b.frame.origin = vec_add_scaled(start, travel, step / 400.0);
      if (collide(&a, &b, VEC_ZERO, (mg_tolerance){0.05, 0}, contacts) == 0) continue;
      deepest = real_min(deepest, least_separation(&contacts->patch));
      if (deepest < 0) first = real_min(first, step / 400.0);
    }
    b.frame.origin = start;
    bool met = collide(&a, &b, travel, (mg_tolerance){0.02, 0.004}, contacts) > 0;
    double stop = met ? least_separation(&contacts->patch) / -vec_dot(travel, contacts->patch.normal) : HUGE_VAL;
    if (deepest < -0.03) {
      CHECK_NEAR(stop, first, 0.01);
      hits++;
    } else if (deepest > 0.01) {
      CHECK(stop < 0 || stop > 0.999);
      misses++;
    }
    release_shape(&a);
    release_shape(&b);
  }
  CHECK(hits > 100 && misses > 100);
}

enum { SIDE = SAMPLE_GRID_SIDE };

TEST(a_grid_answers_as_its_cubes_one_by_one) {
  uint64_t seed = 5;
  static uint8_t cells[SIDE * SIDE * SIDE];
  for (size_t i = 0; i < sizeof cells; i++) cells[i] = test_below(&seed, 40) == 0 || i / SIDE / SIDE == 0;
  mg_grid grid = sample_grid(cells, 0.5);
  placed_shape blocks = {shape_grid(&grid), {VEC_ZERO, mat_identity()}};
  int overlaps = 0;
  for (int i = 0; i < 120; i++) {
    placed_shape b = random_shape(&seed, convex_type(i));
    b.frame.origin = vec_add(vec_splat(4.75), random_vector(&seed, 5.5));
    mg_vec3 direction = random_direction(&seed);
    mg_contact contact;
    mg_shape_hit expected = {.distance = 100}, actual = expected;
    bool overlap = false, starts_inside = false;
    for (int cell = 0; cell < SIDE * SIDE * SIDE; cell++) {
      if (!cells[cell]) continue;
      int x = cell % SIDE, z = cell / SIDE % SIDE, y = cell / SIDE / SIDE;
      placed_shape cube = {shape_box(vec_splat(0.25)), {vec_scale(vec(x, y, z), 0.5), mat_identity()}};
      overlap |= mg_overlap(&cube.shape, &cube.frame, &b.shape, &b.frame, &contact);
      starts_inside |= height_above(&cube, b.frame.origin) < 0;
      mg_shape_raycast(&cube.shape, &cube.frame, b.frame.origin, direction, &expected);
    }
    CHECK_EQ(mg_overlap(&blocks.shape, &blocks.frame, &b.shape, &b.frame, &contact), overlap);
    mg_shape_raycast(&blocks.shape, &blocks.frame, b.frame.origin, direction, &actual);
    if (!starts_inside) CHECK_NEAR(actual.distance, expected.distance, 1e-9);
    if (!starts_inside) CHECK_NEAR(vec_length(vec_sub(actual.normal, expected.normal)), 0, 1e-9);
    overlaps += overlap;
    release_shape(&b);
  }
  CHECK(overlaps > 20 && overlaps < 100);
}
