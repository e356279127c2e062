#ifndef MG_RIGID_API_BODY_ACCESS_H
#define MG_RIGID_API_BODY_ACCESS_H

#include "rigid/state/body.h"

mg_status mg_find_collider(const mg_world *world, mg_body_id body, int32_t place, const mg_collider **found);
// Wakes it, for a change that may matter to whatever rests on it, floats in it or hangs from it.
void mg_body_disturb(mg_world *world, mg_body *body);
// What its contacts and joints remember was right for the body as it was, and would fling a much lighter one.
void mg_body_forget_loads(mg_world *world, const mg_body *body);
// Moves an awake body with no turn. Its contacts keep their loads.
void mg_body_shift(mg_world *world, mg_body *body, mg_vec3 shift);

#endif
