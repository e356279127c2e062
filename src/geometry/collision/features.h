// The face, edge or corner that a convex shape turns towards a direction, and the contact points between two of those.
#ifndef MG_GEOMETRY_COLLISION_FEATURES_H
#define MG_GEOMETRY_COLLISION_FEATURES_H

#include "geometry/collision/patch.h"
#include "geometry/query/proximity.h"

// Room for a face, and for the corners that clipping to another adds.
enum { MG_MAX_FEATURE_POINTS = 2 * MG_MAX_HULL_CORNERS };

// The corners of what a core turns towards a unit direction: a polygon, a segment or a point. The farthest point is
// always among them. `corner` is one that is near it. Returns how many there are.
int32_t mg_leading_feature(const mg_convex *convex, mg_vec3 direction, int32_t corner, mg_contact_point *points);
// The points of B that are over one of A's faces. The separation is the least of theirs, if there are any.
void mg_patch_on_face(const mg_convex_pair *pair, const mg_face *face, mg_tolerance tolerance, mg_contact_patch *patch);
// The points at which two shapes meet, or nearly do, along the normal that was found for them.
void mg_patch_of_proximity(const mg_convex_pair *pair, const mg_proximity *near, mg_tolerance tolerance,
                           mg_contact_patch *patch);

#endif
