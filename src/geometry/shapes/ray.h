// What the shapes share in casting rays.
#ifndef MG_GEOMETRY_SHAPES_RAY_H
#define MG_GEOMETRY_SHAPES_RAY_H

#include "geometry/shapes/shape.h"

// Keeps an entry that is ahead of the origin and no farther than the last.
static inline bool ray_hit_record(mg_shape_hit *hit, double distance, mg_vec3 normal) {
  if (!(distance >= 0 && distance <= hit->distance)) return false;
  *hit = (mg_shape_hit){distance, normal, MG_NONE};
  return true;
}

// The stretch of a ray that is behind all the planes so far.
typedef struct mg_ray_span {
  double entry, exit;
  mg_vec3 normal; // at the entry
} mg_ray_span;

static inline void ray_span_cut(mg_ray_span *s, mg_vec3 normal, double offset, mg_vec3 origin, mg_vec3 direction) {
  double height = vec_dot(normal, origin) - offset, descent = -vec_dot(normal, direction);
  if (descent > 0 && height / descent > s->entry) s->entry = height / descent, s->normal = normal;
  if (descent < 0) s->exit = real_min(s->exit, height / descent);
  if (descent == 0 && height > 0) s->exit = -HUGE_VAL;
}

#define MG_WHOLE_RAY ((mg_ray_span){-HUGE_VAL, HUGE_VAL, VEC_ZERO})

#endif
