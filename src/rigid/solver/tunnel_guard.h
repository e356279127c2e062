#ifndef MG_RIGID_SOLVER_TUNNEL_GUARD_H
#define MG_RIGID_SOLVER_TUNNEL_GUARD_H

#include "rigid/state/body.h"

// Changes as much of a tick's move as would have taken a collider's centre into a static or kinematic body. Kinematic
// bodies must not have moved yet.
void mg_body_guard_against_tunnelling(const mg_world *world, mg_body *body);

#endif
