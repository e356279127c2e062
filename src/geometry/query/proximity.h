// How near two convex shapes are, or how deep they overlap.
#ifndef MG_GEOMETRY_QUERY_PROXIMITY_H
#define MG_GEOMETRY_QUERY_PROXIMITY_H

#include "geometry/query/convex.h"
#include "geometry/query/simplex.h"

// The corners of A and of B at which the last search ended, a byte each and counted from one. Any value is safe, and a
// zeroed one is empty.
typedef struct mg_simplex_cache {
  uint32_t corners[2];
} mg_simplex_cache;

// In A's frame.
typedef struct mg_proximity {
  mg_vec3 normal;    // from A to B
  double separation; // along it; negative in an overlap
  mg_simplex simplex;
} mg_proximity;

// The nearest or deepest point of A's surface.
static inline mg_vec3 proximity_point(const mg_convex_pair *pair, const mg_proximity *near) {
  mg_vec3 point = vec_scale(near->normal, pair->a->radius);
  for (int32_t i = 0; i < near->simplex.count; i++)
    point = vec_add_scaled(point, near->simplex.vertices[i].on_a, near->simplex.vertices[i].weight);
  return point;
}

// `cache` may be null. If the shapes are over `limit` apart, the result may be just some direction that shows it.
void mg_find_proximity(const mg_convex_pair *pair, double limit, mg_simplex_cache *cache, mg_proximity *near);
// The best that can be reached by small steps from a direction.
void mg_refine_proximity(const mg_convex_pair *pair, mg_vec3 direction, mg_proximity *near);
// Corrects an overlap that was found far too deep, at the cost of two more searches.
void mg_seek_shallower_overlap(const mg_convex_pair *pair, mg_proximity *near);
// The quick answer where B's lowest point is straight over a face of A, or has gone in through it. Returns false if
// not.
bool mg_find_proximity_to_face(const mg_convex_pair *pair, const mg_face *face, mg_proximity *near);
// The separation along a unit direction.
double mg_separation_along(const mg_convex_pair *pair, mg_vec3 direction);

#endif
