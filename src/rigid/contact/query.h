#ifndef MG_RIGID_CONTACT_QUERY_H
#define MG_RIGID_CONTACT_QUERY_H

#include "rigid/state/query.h"

typedef void mg_sweep_visitor(void *context, const mg_collider *collider, mg_sweep *sweep);

// Visits the colliders of the static bodies, or of the others, that a sweep may meet, in an order on which nothing may
// depend.
void mg_sweep_colliders(const mg_world *world, mg_sweep *sweep, bool at_statics, mg_sweep_visitor *visit,
                        void *context);
// The nearer comes first. A tie goes to the lower id, and not to the shape of a tree.
bool mg_hit_is_before(const mg_ray_hit *a, const mg_ray_hit *b);
// Casts at the colliders of the static bodies, or of the others. `hit` starts with the greatest distance of interest,
// and changes only for a nearer hit.
void mg_cast_ray(const mg_world *world, const mg_ray_query *query, bool at_statics, mg_ray_hit *hit);
// Visits the colliders that may be within the bounds, in an order on which nothing may depend. Returns false if a visit
// stopped it.
bool mg_visit_colliders(const mg_world *world, mg_aabb bounds, bool with_statics, mg_collider_visitor *visit,
                        void *context);
// Lists by id the bodies, other than static ones, that may be within the bounds.
mg_status mg_find_near(const mg_world *world, mg_aabb bounds, mg_id_array *found);
// The same for bodies of any type that have a collider which a test accepts.
mg_status mg_find_bodies(const mg_world *world, mg_aabb bounds, mg_collider_test *accepts, const void *context,
                         mg_id_array *found);

#endif
