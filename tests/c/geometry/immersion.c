#include "geometry/shapes/immersion.h"

#include "generated/geometry.h"
#include "geometry/samples.h"

enum { RAYS_ACROSS = 160 };
#define FAR_OFF 4.0 // m: outside any sample

typedef struct survey {
  double volume, shadow, section, section_second; // the last is about the line of `up`
  mg_vec3 moment;
} survey;

// By a grid of rays along `up`, each of which finds where it enters the shape and, cast back, where it leaves.
static survey survey_of(const placed_shape *s, mg_vec3 up, double level) {
  const mg_frame own = {VEC_ZERO, mat_identity()};
  // The grid is askew, so that no straight side runs along a row of it.
  mg_vec3 u = vec_unit(vec_cross(up, vec(0.3, 0.5, 0.7))), v = vec_cross(up, u);
  double step = 2 * (mg_shape_core_reach(&s->shape) + s->shape.radius) / RAYS_ACROSS;
  survey found = {0};
  for (int i = 0; i < RAYS_ACROSS * RAYS_ACROSS; i++) {
    int column = i % RAYS_ACROSS - RAYS_ACROSS / 2, row = i / RAYS_ACROSS - RAYS_ACROSS / 2;
    mg_vec3 spot = vec_add_scaled(vec_scale(u, (column + 0.5) * step), v, (row + 0.5) * step);
    mg_shape_hit below = {.distance = 2 * FAR_OFF}, above = below;
    if (!mg_shape_raycast(&s->shape, &own, vec_add_scaled(spot, up, -FAR_OFF), up, &below) ||
        !mg_shape_raycast(&s->shape, &own, vec_add_scaled(spot, up, FAR_OFF), vec_neg(up), &above))
      continue;
    double bottom = below.distance - FAR_OFF, top = real_clamp(level, bottom, FAR_OFF - above.distance);
    if (top == level) found.section += step * step, found.section_second += step * step * vec_length_squared(spot);
    found.shadow += step * step;
    found.volume += step * step * (top - bottom);
    found.moment =
        vec_add_scaled(found.moment, vec_add_scaled(spot, up, (top + bottom) / 2), step * step * (top - bottom));
  }
  return found;
}

TEST(the_part_of_a_shape_under_water_is_what_rays_find) {
  uint64_t seed = 11;
  for (int round = 0; round < 20 * MG_SHAPE_TYPE_COUNT; round++) {
    mg_shape_type type = (mg_shape_type)(round % MG_SHAPE_TYPE_COUNT);
    if (!mg_traits_of(type)->is_convex) continue;
    placed_shape s = random_shape(&seed, type);
    bool is_square = type == MG_SHAPE_CAPSULE && round < 6 * MG_SHAPE_TYPE_COUNT;
    mg_vec3 up = is_square ? vec_axis(round / MG_SHAPE_TYPE_COUNT % 3, 1) : random_direction(&seed);
    double level = test_uniform(&seed, -0.7, 0.7), whole = mg_shape_mass_properties(&s.shape).volume;
    survey expected = survey_of(&s, up, level);
    mg_immersion part = mg_shape_immersion(&s.shape, up, level);
    CHECK_NEAR(part.volume / whole, expected.volume / whole, 0.002);
    CHECK_NEAR(vec_length(vec_add_scaled(expected.moment, part.center, -part.volume)) / whole, 0, 0.001);
    double off_line = vec_length_squared(vec_cross(part.section_center, up));
    CHECK_NEAR(part.section_area, expected.section, 0.02 * expected.shadow);
    CHECK_NEAR(mat_trace(&part.section_spread) + part.section_area * off_line, expected.section_second,
               0.02 * expected.shadow);
    CHECK_NEAR(mg_shape_silhouette(&s.shape, up) / expected.shadow, 1, 0.02);
    CHECK_NEAR(mg_shape_immersion(&s.shape, up, 1e9).volume / whole, 1, 1e-9);
    CHECK(mg_shape_immersion(&s.shape, up, -1e9).volume == 0);
    release_shape(&s);
  }
}
