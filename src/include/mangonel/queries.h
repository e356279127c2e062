// Rays, casts of shapes, nearest points and overlaps, with filters. A query changes nothing that can be seen.
#ifndef MANGONEL_QUERIES_H
#define MANGONEL_QUERIES_H

#include "mangonel/rigid.h"

MG_BEGIN_DECLARATIONS

// A query sees the solid colliders of enabled bodies that collide, unless these say otherwise.
typedef enum mg_query_flag {
  MG_QUERY_NO_DYNAMIC = 1,
  MG_QUERY_NO_KINEMATIC = 2,
  MG_QUERY_NO_STATIC = 4,
  MG_QUERY_SENSORS = 8,
} mg_query_flag;

enum { MG_ALL_COLLIDERS = -1 };

typedef struct mg_collider_ref {
  mg_body_id body;
  int32_t collider; // among those of the body; in a list to ignore, it may be MG_ALL_COLLIDERS
} mg_collider_ref;

typedef struct mg_query {
  mg_vec3 origin;    // of a ray, or of the frame in which a shape is given
  mg_vec3 direction; // of a ray or a cast, and of any length but zero
  double max_distance;
  uint32_t mask; // it sees the colliders whose group shares a bit with this
  uint32_t flags;
  const mg_collider_ref *ignored;
  int32_t ignored_count;
} mg_query;

typedef struct mg_hit_list {
  const mg_ray_hit *items;
  int32_t count;
} mg_hit_list;

// The nearest hit. A ray does not see a collider inside which it starts, or a height field from below.
MG_API mg_status mg_world_raycast_with(const mg_world *world, const mg_query *query, mg_ray_hit *hit);
// Every place at which the ray enters a collider or crosses a mesh, nearest first.
MG_API mg_status mg_world_raycast_all(mg_world *world, const mg_query *query, mg_hit_list *hits);

// A shape here is convex. `points` is for a hull, and may otherwise be null.

// Moves a shape, without turning it, until it touches something. One that touches or overlaps a collider at the start
// hits it at a distance of zero, unless the move takes it no deeper.
MG_API mg_status mg_world_cast_shape(mg_world *world, const mg_query *query, const mg_collider_def *shape,
                                     const mg_vec3 *points, mg_ray_hit *hit);
// The point of any collider that is nearest to a shape or, if that is null, to the origin. In an overlap the distance
// is negative: it is the depth in that collider, or in one triangle or box of blocks.
MG_API mg_status mg_world_nearest(mg_world *world, const mg_query *query, const mg_collider_def *shape,
                                  const mg_vec3 *points, mg_ray_hit *hit);
// The same for each collider that is within `max_distance`, nearest first. With a distance of zero, these are the
// overlaps.
MG_API mg_status mg_world_nearest_all(mg_world *world, const mg_query *query, const mg_collider_def *shape,
                                      const mg_vec3 *points, mg_hit_list *hits);

MG_END_DECLARATIONS

#endif
