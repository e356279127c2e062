// Trigonometry from plain arithmetic. libm's differs in its last bits between platforms; this does not.
#ifndef MG_BASE_TRIG_H
#define MG_BASE_TRIG_H

#include "base/wide.h"

#define MG_PI 3.14159265358979323846

typedef struct mg_sincos {
  double sin, cos;
} mg_sincos;

// Within 1e-15 for angles up to a million radians. The angle must be finite.
mg_sincos mg_sincos_of(double angle);
// Within 1e-15; zero at the origin.
double mg_atan2(double y, double x);
// The rotation about `turn` by its length in radians.
mg_quat mg_quat_from_turn(mg_vec3 turn);

// Of the angles that give a rotation's twist about z, the nearest to `last`.
double mg_twist_near(mg_quat relative, double last);
// The same in floats, from the z and w of four rotations.
f4 mg_wide_twist_near(f4 z, f4 w, f4 last);

wide_quat mg_wide_quat_from_any_turn(const wide3 *turn);

// The same for four turns, in floats.
static inline wide_quat mg_wide_quat_from_turn(wide3 turn) {
  f4 squared = wide_dot(turn, turn);
  if (f4_any(f4_less(f4_splat(1), squared))) return mg_wide_quat_from_any_turn(&(wide3){turn.x, turn.y, turn.z});
  // Taylor series of sin(a / 2) / a and cos(a / 2), which are exact in floats up to a radian.
  f4 sine = f4_add_mul(f4_splat(1.0F / 3840), squared, f4_splat(-1.0F / 645120));
  f4 cosine = f4_add_mul(f4_splat(1.0F / 384), squared, f4_splat(-1.0F / 46080));
  sine = f4_add_mul(f4_splat(0.5F), squared, f4_add_mul(f4_splat(-1.0F / 48), squared, sine));
  cosine = f4_add_mul(f4_splat(1), squared, f4_add_mul(f4_splat(-1.0F / 8), squared, cosine));
  return (wide_quat){wide_scale(turn, sine), cosine};
}

#endif
