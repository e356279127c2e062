// Contact patches, and what the routines that find them share.
#ifndef MG_GEOMETRY_COLLISION_PATCH_H
#define MG_GEOMETRY_COLLISION_PATCH_H

#include "geometry/shapes/shape.h"

enum { MG_PATCH_POINTS = 4 };
// m: points this near each other touch.
#define MG_TOUCHING_GAP 1e-4

typedef struct mg_contact_point {
  mg_vec3 position;  // on B's surface
  double separation; // along the normal; negative in an overlap
} mg_contact_point;

// Where shapes A and B meet, or nearly do. With no points, it still gives a direction in which they are that far apart.
typedef struct mg_contact_patch {
  mg_vec3 normal; // from A to B
  double separation;
  int32_t count;
  mg_contact_point points[MG_PATCH_POINTS];
} mg_contact_patch;

typedef struct mg_tolerance {
  double margin; // points farther apart than this are left out
  double graze;  // flat shapes whose edges overlap by less than this pass each other, as over the seams of a floor
} mg_tolerance;

static inline void patch_apart(mg_contact_patch *patch, mg_vec3 normal, double separation) {
  patch->normal = normal;
  patch->separation = separation;
  patch->count = 0;
}

static inline void patch_at_point(mg_contact_patch *patch, mg_vec3 normal, mg_contact_point touch, double margin) {
  patch_apart(patch, normal, touch.separation);
  if (touch.separation <= margin) patch->points[patch->count++] = touch;
}

// m. A point this much shallower than the deepest counts half, so that those that bear weight come first.
#define MG_HALF_WEIGHT_GAP 0.005
// Among points of nearly one depth, a slight slant makes the first choice a corner, and the same one on every tick.
#define MG_SLANT_X 0.0008
#define MG_SLANT_Y 0.0006

// A rim has no corners, and bears a load to the side only at the point that is truly lowest. It gets this share of
// that.
#define MG_RIM_SLANT_SHARE 1e-3

// Gives the patch the deepest of some points, and those that are most widely spread around it.
void mg_patch_spread(mg_contact_patch *patch, const mg_contact_point *points, int32_t count, bool has_rim);
// Adds to a patch of three points the one that lies farthest outside them, if that adds enough area.
void mg_patch_add_outlier(mg_contact_patch *patch, const mg_contact_point *points, int32_t count, double least_area);
// Gives it the candidates that are within the margin, or the spread of those if they are too many. Reorders them.
void mg_patch_choose(mg_contact_patch *patch, mg_contact_point *candidates, int32_t count, double margin, bool has_rim);
// Exchanges A and B.
void mg_patch_flip(mg_contact_patch *patch);

static inline void patch_transform(mg_contact_patch *patch, mg_vec3 origin, const mg_mat3 *axes) {
  patch->normal = mat_apply(axes, patch->normal);
  for (mg_contact_point *p = patch->points; p < patch->points + patch->count; p++)
    p->position = vec_add(origin, mat_apply(axes, p->position));
}

typedef struct mg_segment {
  mg_vec3 from, to;
} mg_segment;

// The shortest segment from `a` to `b`.
mg_segment mg_closest_points(mg_segment a, mg_segment b);

// Finds the patch between two shapes in A's frame, given B's as seen from there.
typedef void mg_pair_routine(const mg_shape *a, const mg_shape *b, const mg_frame *frame_b, mg_tolerance tolerance,
                             mg_contact_patch *patch);

// The segment about which a sphere or capsule is wrapped.
static inline mg_segment core_of(const mg_shape *round, const mg_frame *frame) {
  mg_vec3 half = vec_scale(frame->axes.z, round->half_height);
  return (mg_segment){vec_sub(frame->origin, half), vec_add(frame->origin, half)};
}

// Among axes, A's face is preferred to B's, and faces to edges, by a little, so that rounding does not switch between
// them from tick to tick.
static inline double axis_preference(mg_tolerance tolerance) { return tolerance.graze / 8; }
// An edge axis this close to a face's normal gives way to it: several points hold steadier than one.
#define MG_FACE_LIKE_COSINE 0.99
// Two faces that are nearly clear make a graze if they are at least 60 degrees apart.
#define MG_GRAZE_COSINE 0.5

#endif
