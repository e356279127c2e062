// Trigonometry from plain arithmetic. libm's differs in its last bits between platforms; this does not.
#ifndef MG_BASE_TRIG_H
#define MG_BASE_TRIG_H

#include "mangonel/base.h"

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

#endif
