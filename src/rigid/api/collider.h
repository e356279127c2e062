// The life of one collider.
#ifndef MG_RIGID_API_COLLIDER_H
#define MG_RIGID_API_COLLIDER_H

#include "rigid/state/body.h"

// Checks a caller's definition and builds its shape. A hull takes its points from the front of the list.
mg_status mg_collider_build(mg_world *world, const mg_collider_def *def, mg_point_list *points, mg_collider_spec *spec);
mg_status mg_colliders_make_room(mg_world *world, mg_body_type type, int32_t count);
// Makes one from a spec, whose shape it takes over, and puts it in a body's list at `link`. It has yet to be entered.
mg_collider *mg_collider_link(mg_world *world, const mg_body *body, const mg_collider_spec *spec, int32_t place,
                              int32_t *link);
// Ends it and its pairs, and leaves its body's list as it is.
void mg_collider_destroy(mg_world *world, mg_collider *collider);
// With the pose of its shape's own origin.
mg_collider_def mg_collider_describe(const mg_collider *collider);

#endif
