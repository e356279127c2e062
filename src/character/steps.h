#ifndef MG_CHARACTER_STEPS_H
#define MG_CHARACTER_STEPS_H

#include "character/foothold.h"

// How far a character must be lifted to keep a velocity through this tick. It is zero if no step is in its way, or none
// that it can take.
double mg_lift_for_steps(const mg_walker *w, const mg_touches *touches, mg_vec3 velocity);

#endif
