#include "base/trig.h"

#include "base/vec.h"
#include "support/test.h"

TEST(sine_and_cosine_match_libm) {
  uint64_t seed = 1;
  for (int i = 0; i < 20000; i++) {
    double angle = test_uniform(&seed, -1, 1) * (i % 2 ? 7 : 1e6);
    mg_sincos of = mg_sincos_of(angle);
    CHECK_NEAR(of.sin, sin(angle), 1e-15);
    CHECK_NEAR(of.cos, cos(angle), 1e-15);
  }
}

TEST(arctangent_matches_libm_in_every_quadrant) {
  uint64_t seed = 2;
  for (int i = 0; i < 20000; i++) {
    double y = test_uniform(&seed, -1, 1) * (i % 3 ? 1 : 1e-6), x = test_uniform(&seed, -1, 1);
    CHECK_NEAR(mg_atan2(y, x), atan2(y, x), 1e-15);
  }
  CHECK_EQ(mg_atan2(0, 0), 0);
  CHECK_EQ(mg_atan2(0, -1), MG_PI);
}

TEST(a_turn_rotates_by_its_length) {
  for (int i = 0; i < 100; i++) {
    double angle = 0.17 * i;
    mg_vec3 turned = quat_rotate(mg_quat_from_turn(vec(0, 0, angle)), vec(1, 0, 0));
    CHECK_NEAR(turned.x, cos(angle), 2e-15);
    CHECK_NEAR(turned.y, sin(angle), 2e-15);
  }
}

TEST(four_twists_match_libm_over_any_count_of_turns) {
  uint64_t seed = 1;
  for (int i = 0; i < 20000; i++) {
    double angle = test_uniform(&seed, -20, 20) * (i % 3 ? 1 : 1e-4), scale = i % 2 ? 1.01 : -0.7;
    f4 z = f4_splat((float)(scale * sin(angle / 2))), w = f4_splat((float)(scale * cos(angle / 2)));
    f4 found = mg_wide_twist_near(z, w, f4_splat((float)(angle + test_uniform(&seed, -3, 3))));
    CHECK_NEAR((double)f4_lane(found, i % MG_LANES), angle, 1e-6 * fabs(angle));
  }
}
