// A character's capsule: how tall it is, and which way it points.
#ifndef MG_CHARACTER_POSTURE_H
#define MG_CHARACTER_POSTURE_H

#include "character/walker.h"

double mg_height_of(const mg_character_def *def, bool is_crouching);
// On a body whose origin is at its feet. `rotation` takes z to up, in the body's frame.
mg_collider_spec mg_capsule_of(const mg_character_def *def, bool is_crouching, mg_quat rotation);
// The least rotation that takes a unit vector to the world's up.
mg_quat mg_turn_upright(const mg_world *world, mg_vec3 axis);
// Gives the body the capsule of its def and its posture, and a mass.
mg_status mg_fit_capsule(mg_walker *w, double mass);
// Turns it upright about its middle, and has it crouch or stand as it was asked to, if it can.
void mg_keep_posture(mg_walker *w);

#endif
