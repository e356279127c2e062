// Lends the bindings the engines' trigonometry, since JavaScript's differs between runtimes.
#include "base/trig.h"

MG_API double mg_wasm_sin(double angle);
MG_API double mg_wasm_cos(double angle);
MG_API double mg_wasm_atan2(double y, double x);

double mg_wasm_sin(double angle) { return mg_sincos_of(angle).sin; }
double mg_wasm_cos(double angle) { return mg_sincos_of(angle).cos; }
double mg_wasm_atan2(double y, double x) { return mg_atan2(y, x); }
