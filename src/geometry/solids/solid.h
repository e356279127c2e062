// A solid is a few convex shapes, where they stand, with what follows from them. It never changes.
#ifndef MG_GEOMETRY_SOLIDS_SOLID_H
#define MG_GEOMETRY_SOLIDS_SOLID_H

#include "geometry/solids/facets.h"

typedef struct mg_solid_part {
  mg_collider_def def; // builds it again, bit for bit, with the points of its shape
  mg_shape shape;
  mg_frame frame; // this and the rest are not in the solid's frame, but in that in which the solid stands
  mg_quat rotation;
  mg_aabb bounds;
} mg_solid_part;

typedef struct mg_solid {
  int32_t users, count;
  uint64_t fingerprint;
  mg_vec3 position; // this and the rotation are of its frame, as they were given
  mg_quat rotation;
  double volume;      // in which overlaps count twice
  mg_vec3 center;     // of that
  mg_mat3 covariance; // of its points
  mg_mat3 axes;       // its principal ones, the longest first
  mg_aabb extent;     // along those, from its centre
  mg_aabb bounds;
  mg_solid_part parts[];
} mg_solid;

// A solid as it is given. Each hull takes its points from the front of the list.
typedef struct mg_solid_source {
  mg_vec3 position;
  mg_quat rotation;
  const mg_collider_def *colliders;
  int32_t count;
  mg_point_list *points;
} mg_solid_source;

// Checks a source, and makes a solid with one user.
mg_status mg_solid_create(const mg_solid_source *source, mg_solid **solid);
// One that shares nothing with it.
mg_status mg_solid_copy(const mg_solid *solid, mg_solid **copy);
static inline mg_solid *mg_solid_retain(mg_solid *solid) { return solid->users++, solid; }
// Takes null too.
void mg_solid_release(mg_solid *solid);

int32_t mg_solid_point_count(const mg_solid *solid);
// Writes the colliders and the points of its source.
void mg_solid_describe(const mg_solid *solid, mg_collider_def *colliders, mg_vec3 *points);

// Along its principal axes.
static inline mg_vec3 solid_size(const mg_solid *solid) { return vec_sub(solid->extent.high, solid->extent.low); }
// The mean area across its longest axis.
static inline double solid_section(const mg_solid *solid) { return solid->volume / solid_size(solid).x; }

// A part's facets, as measured from a point.
void mg_part_facets(mg_facets *facets, const mg_solid_part *part, mg_vec3 origin);
// A point that is inside is its own nearest.
mg_vec3 mg_solid_nearest_point(const mg_solid *solid, mg_vec3 point);
// Where a line with a unit direction enters and leaves it, from a point. False if it misses.
bool mg_solid_cross(const mg_solid *solid, mg_vec3 origin, mg_vec3 direction, double *entry, double *exit);

// What lies behind a plane of one part of a solid, as a hull of at most `max_corners` in the solid's frame. The plane's
// offset is from the solid's centre. MG_INVALID_ARGUMENT if that is too little to have a volume.
mg_status mg_solid_cut(const mg_solid *solid, int32_t part, mg_vec3 normal, double offset, int32_t max_corners,
                       mg_solid **cut);

#endif
