#include "base/trig.h"

#include "base/vec.h"

// Taylor series, each with enough terms to be exact in doubles for |x| <= pi/4, given x squared.
static double sine_over_angle(double xx) {
  double tail = 1.0 / 362880 + xx * (-1.0 / 39916800 + xx * (1.0 / 6227020800 - xx * (1.0 / 1307674368000)));
  return 1 + xx * (-1.0 / 6 + xx * (1.0 / 120 + xx * (-1.0 / 5040 + xx * tail)));
}

static double cosine(double xx) {
  double tail = -1.0 / 3628800 + xx * (1.0 / 479001600 + xx * (-1.0 / 87178291200 + xx * (1.0 / 20922789888000)));
  return 1 + xx * (-1.0 / 2 + xx * (1.0 / 24 + xx * (-1.0 / 720 + xx * (1.0 / 40320 + xx * tail))));
}

mg_sincos mg_sincos_of(double angle) {
  // Cody and Waite's reduction: the head of pi/2 has 33 bits, so its product with the count of quarters is exact.
  const double quarter_head = 0x1.921fb544p0, quarter_tail = 0x1.0b4611a626331p-34;
  double quarters = floor(angle * (2 / MG_PI) + 0.5);
  double x = real_clamp(angle - quarters * quarter_head - quarters * quarter_tail, -1, 1);
  double s = x * sine_over_angle(x * x), c = cosine(x * x);
  double quadrant = quarters - 4 * floor(quarters / 4);
  if (quadrant == 0) return (mg_sincos){s, c};
  if (quadrant == 1) return (mg_sincos){c, -s};
  return quadrant == 2 ? (mg_sincos){-s, -c} : (mg_sincos){-c, s};
}

// For 0 <= t <= 1. Halving the angle twice brings it to where eleven terms of the series are exact.
static double arctangent(double t) {
  static const double TERMS[] = {1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11,
                                 1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3,  1};
  for (int i = 0; i < 2; i++) t /= 1 + sqrt(1 + t * t);
  double sum = 0;
  for (size_t i = 0; i < sizeof TERMS / sizeof *TERMS; i++) sum = TERMS[i] - t * t * sum;
  return 4 * t * sum;
}

double mg_atan2(double y, double x) {
  double rise = fabs(y), run = fabs(x);
  if (rise == 0 && run == 0) return 0;
  double angle = rise <= run ? arctangent(rise / run) : MG_PI / 2 - arctangent(run / rise);
  if (x < 0) angle = MG_PI - angle;
  return y < 0 ? -angle : angle;
}

mg_quat mg_quat_from_turn(mg_vec3 turn) {
  mg_vec3 half = vec_scale(turn, 0.5);
  double squared = vec_length_squared(half);
  if (squared <= MG_PI * MG_PI / 16) return quat_of(vec_scale(half, sine_over_angle(squared)), cosine(squared));
  double angle = sqrt(squared);
  mg_sincos of = mg_sincos_of(angle);
  return quat_of(vec_scale(half, of.sin / angle), of.cos);
}

wide_quat mg_wide_quat_from_any_turn(const wide3 *turn) {
  f4 lanes[MG_LANES];
  for (int lane = 0; lane < MG_LANES; lane++) {
    mg_quat q = mg_quat_from_turn(wide_lane(turn, lane));
    lanes[lane] = f4_of_vec(quat_vector(q), q.w);
  }
  f4x4 parts = f4_transpose(lanes[0], lanes[1], lanes[2], lanes[3]);
  return (wide_quat){wide_xyz(parts), parts.w};
}

double mg_twist_near(mg_quat relative, double last) {
  double angle = 2 * mg_atan2(relative.z, relative.w);
  return angle + 2 * MG_PI * floor((last - angle) / (2 * MG_PI) + 0.5);
}

f4 mg_wide_twist_near(f4 z, f4 w, f4 last) {
  // The tangents of a quarter of the twist and of an eighth, which is small enough for a short series.
  f4 length = f4_sqrt(f4_add_mul(f4_mul(z, z), w, w)), one = f4_splat(1);
  f4 tangent = f4_mul(f4_select(f4_less(w, f4_zero()), f4_neg(z), z), f4_inverse_or_zero(f4_add(length, f4_abs(w))));
  tangent = f4_div(tangent, f4_add(one, f4_sqrt(f4_add_mul(one, tangent, tangent))));
  f4 squared = f4_mul(tangent, tangent), series = f4_zero();
  static const float TERMS[] = {8.0F / 15, 8.0F / 13, 8.0F / 11, 8.0F / 9, 8.0F / 7, 8.0F / 5, 8.0F / 3, 8};
  for (int i = 0; i < 8; i++) series = f4_sub_mul(f4_splat(TERMS[i]), squared, series);
  // Adding this and taking it away rounds a float to a whole number.
  const f4 rounder = f4_splat(0x1.8p23F), turn = f4_splat((float)(2 * MG_PI));
  f4 angle = f4_mul(tangent, series);
  return f4_add_mul(angle, turn, f4_sub(f4_add(f4_div(f4_sub(last, angle), turn), rounder), rounder));
}
