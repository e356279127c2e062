#ifndef MG_RIGID_DYNAMICS_WATER_H
#define MG_RIGID_DYNAMICS_WATER_H

#include "mangonel/rigid.h"

// Before the narrow phase: wakes what sleeps in water that is moving.
void mg_water_wake_bodies(mg_world *world);
// Once the islands are found: adds buoyancy and drag to the awake bodies' forces. It may add to their inertia too.
void mg_water_apply(mg_world *world);
// Takes that inertia back, once the bodies have moved or the tick has failed.
void mg_water_release(mg_world *world);

#endif
