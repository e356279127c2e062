#ifndef MG_RIGID_DYNAMICS_MASS_H
#define MG_RIGID_DYNAMICS_MASS_H

#include "rigid/state/body.h"

bool mg_mass_is_valid(const mg_mass_def *def);
// Works out the body's mass, centre and inertia. Its frame stays where it is, and moves as it did.
void mg_body_update_mass(const mg_world *world, mg_body *body, const mg_mass_def *def);
// What it has while it is dynamic, whether or not it is now.
mg_mass_def mg_body_dynamic_mass(const mg_body *body);
// Works out what follows from the mass, centre and inertia that it has. False if no matter could have those.
bool mg_body_derive_mass(const mg_world *world, mg_body *body);

#endif
