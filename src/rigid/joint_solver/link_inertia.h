#ifndef MG_RIGID_JOINT_SOLVER_LINK_INERTIA_H
#define MG_RIGID_JOINT_SOLVER_LINK_INERTIA_H

#include "rigid/state/body.h"

// Gives a body that has two joints or more, until its inertia is next derived, as much more as its tension calls for.
void mg_link_add_inertia(const mg_world *world, mg_body *body, double substep);

#endif
