#ifndef MG_RIGID_CONTACT_BROAD_PHASE_H
#define MG_RIGID_CONTACT_BROAD_PHASE_H

#include "rigid/state/body.h"

// The third stage of the tick.
mg_status mg_broad_phase(mg_world *world);
// Puts a collider where searches and queries find it, unless its body is disabled.
void mg_collider_enter(mg_world *world, int32_t index);
// The swept box that a refit would give a collider.
mg_box mg_collider_sweep(const mg_world *world, const mg_collider *collider);
void mg_collider_leave(mg_world *world, int32_t index);
// Makes sure that a body's fat boxes hold it through the coming tick.
void mg_body_refit(mg_world *world, const mg_body *body);
// Widens them for a path that is bent by a further travel.
void mg_body_widen_bounds(mg_world *world, const mg_body *body, mg_vec3 further);
// The two halves of a refit, for all that is awake. The first writes only the body's colliders, and returns what
// belongs in the world's `outgrown`. The second brings the trees up to date with those.
bool mg_body_update_bounds(const mg_world *world, const mg_body *body);
void mg_commit_bounds(mg_world *world);
// Ends those of a body's pairs that may no longer meet, and has it look for new ones.
void mg_body_refilter(mg_world *world, mg_body *body);

#endif
