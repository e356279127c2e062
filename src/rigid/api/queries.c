// The public queries.
#include "mangonel/queries.h"

#include <stdlib.h>

#include "base/status.h"
#include "geometry/collision/collide.h"
#include "geometry/query/cast.h"
#include "rigid/contact/query.h"
#include "rigid/state/world.h"

enum { ALL_FLAGS = 2 * MG_QUERY_SENSORS - 1 };
// m, and as a share of the distance: a ray goes on from this far past a hit, so that two triangles in one place are
// one.
#define RESUME_GAP 1e-6
#define RESUME_SHARE 1e-12

static bool sees(const mg_world *world, const mg_collider *collider, const void *context) {
  _Static_assert(MG_QUERY_NO_DYNAMIC << MG_BODY_STATIC == MG_QUERY_NO_STATIC,
                 "the flags are in the order of the types");
  const mg_query *query = context;
  const mg_body *body = &world->bodies.items[collider->body];
  if ((collider->sensor && !(query->flags & MG_QUERY_SENSORS)) ||
      query->flags & (uint32_t)MG_QUERY_NO_DYNAMIC << body->type ||
      !(collider_filter(collider, body).group & query->mask) || body->flags & MG_BODY_NO_COLLISION)
    return false;
  for (int32_t i = 0; i < query->ignored_count; i++) {
    mg_collider_ref ignored = query->ignored[i];
    if (ignored.body == body->handle.id &&
        (ignored.collider == MG_ALL_COLLIDERS || ignored.collider == collider->place))
      return false;
  }
  return true;
}

static bool is_valid(const mg_query *query, bool has_direction) {
  return vec_within(query->origin, MG_MAX_POSITION) && query->max_distance >= 0 && query->flags <= ALL_FLAGS &&
         query->ignored_count >= 0 && (!has_direction || real_within(vec_length(query->direction), 1e-100, 1e100));
}

static mg_ray_hit no_hit(const mg_query *query) {
  return (mg_ray_hit){.distance = real_min(query->max_distance, 10 * MG_MAX_POSITION), .triangle = MG_NONE};
}

// ---- One hit, or all of them

typedef struct search {
  mg_world *world;
  const mg_query *query;
  mg_vec3 direction; // a unit long, or zero for the nearest
  mg_shape probe;
  mg_frame frame;
  mg_ray_hit *best; // null if all are wanted, in the world's list
  mg_status status;
} search;

static void record(search *s, const mg_collider *collider, mg_cast_hit found, mg_sweep *sweep) {
  mg_ray_hit hit = {found.point,     found.normal, found.distance, world_id_at(s->world, collider->body),
                    collider->place, true,         found.triangle};
  if (s->best) {
    if (!s->best->found || mg_hit_is_before(&hit, s->best)) *s->best = hit;
    sweep->distance = real_max(s->best->distance, 0);
    return;
  }
  if (s->status == MG_OK) s->status = mg_array_make_room(&s->world->hits, 1);
  if (s->status == MG_OK) mg_array_push(&s->world->hits, hit);
}

static void sweep_world(search *s, mg_aabb start, mg_sweep_visitor *visit) {
  mg_sweep sweep = sweep_of(start, s->direction, no_hit(s->query).distance);
  s->world->hits.count = 0;
  mg_sweep_colliders(s->world, &sweep, true, visit, s);
  mg_sweep_colliders(s->world, &sweep, false, visit, s);
}

static int compare_hits(const void *a, const void *b) { return mg_hit_is_before(b, a) - mg_hit_is_before(a, b); }

// One collider's hits are all at different distances, so the sort has no ties.
static mg_status lend_hits(mg_world *world, mg_status status, mg_hit_list *hits) {
  MG_TRY(status);
  if (world->hits.count > 1) qsort(world->hits.items, (size_t)world->hits.count, sizeof(mg_ray_hit), compare_hits);
  *hits = (mg_hit_list){world->hits.items, world->hits.count};
  return MG_OK;
}

// ---- Rays

mg_status mg_world_raycast_with(const mg_world *world, const mg_query *query, mg_ray_hit *hit) {
  if (!is_valid(query, true)) return MG_INVALID_ARGUMENT;
  mg_ray_query ray = {query->origin, vec_unit(query->direction), sees, query};
  *hit = no_hit(query);
  mg_cast_ray(world, &ray, true, hit);
  mg_cast_ray(world, &ray, false, hit);
  return MG_OK;
}

mg_status mg_world_raycast(const mg_world *world, const mg_ray *ray, mg_ray_hit *hit) {
  mg_collider_ref ignored = {ray->ignore, MG_ALL_COLLIDERS};
  return mg_world_raycast_with(
      world, &(mg_query){ray->origin, ray->direction, ray->max_distance, ray->mask, 0, &ignored, 1}, hit);
}

static void pass_through(void *context, const mg_collider *collider, mg_sweep *ray) {
  search *s = context;
  if (!sees(s->world, collider, s->query)) return;
  for (double from = 0; from <= ray->distance && s->status == MG_OK;) {
    mg_shape_hit entry = {.distance = ray->distance - from};
    mg_vec3 origin = vec_add_scaled(s->query->origin, s->direction, from);
    if (!mg_shape_raycast(&collider->shape, &collider->frame, origin, s->direction, &entry)) return;
    mg_vec3 point = vec_add_scaled(origin, s->direction, entry.distance);
    record(s, collider, (mg_cast_hit){from + entry.distance, point, entry.normal, entry.triangle, false}, ray);
    if (shape_traits(&collider->shape)->is_convex || collider->shape.type == MG_SHAPE_PLANE) return;
    from += entry.distance + RESUME_GAP + RESUME_SHARE * (from + entry.distance + vec_length(point));
  }
}

mg_status mg_world_raycast_all(mg_world *world, const mg_query *query, mg_hit_list *hits) {
  if (!is_valid(query, true)) return MG_INVALID_ARGUMENT;
  search s = {world, query, .direction = vec_unit(query->direction)};
  sweep_world(&s, (mg_aabb){query->origin, query->origin}, pass_through);
  return lend_hits(world, s.status, hits);
}

// ---- Shapes

static mg_status build_probe(search *s, const mg_collider_def *shape, const mg_vec3 *points) {
  s->probe = shape_sphere(0);
  s->frame = (mg_frame){s->query->origin, mat_identity()};
  if (!shape) return MG_OK;
  const mg_shape_traits *traits = mg_traits_of(shape->type);
  if (!traits || !traits->is_convex || !vec_within(shape->position, MG_MAX_POSITION)) return MG_INVALID_ARGUMENT;
  mg_collider_def at_origin = *shape;
  at_origin.position = VEC_ZERO;
  mg_vec3 origin;
  MG_TRY(mg_shape_create(&s->world->geometry, &at_origin, points, &s->probe, &origin));
  s->frame =
      (mg_frame){vec_add(vec_add(origin, shape->position), s->query->origin), quat_matrix(quat_unit(shape->rotation))};
  return MG_OK;
}

static void meet_probe(void *context, const mg_collider *collider, mg_sweep *sweep) {
  search *s = context;
  mg_cast_hit hit = {.distance = sweep->distance};
  if (!sees(s->world, collider, s->query)) return;
  if (sweep->grows ? mg_shape_nearest(&collider->shape, &collider->frame, &s->probe, &s->frame, &hit)
                   : mg_shape_cast(&collider->shape, &collider->frame, &s->probe, &s->frame, s->direction, &hit))
    record(s, collider, hit, sweep);
}

static mg_status probe_world(search *s, bool is_cast, const mg_collider_def *shape, const mg_vec3 *points) {
  if (!is_valid(s->query, is_cast)) return MG_INVALID_ARGUMENT;
  MG_TRY(build_probe(s, shape, points));
  if (is_cast) s->direction = vec_unit(s->query->direction);
  if (s->best) *s->best = no_hit(s->query);
  sweep_world(s, mg_shape_bounds(&s->probe, &s->frame), meet_probe);
  mg_shape_destroy(&s->world->geometry, &s->probe);
  return s->status;
}

mg_status mg_world_cast_shape(mg_world *world, const mg_query *query, const mg_collider_def *shape,
                              const mg_vec3 *points, mg_ray_hit *hit) {
  return probe_world(&(search){world, query, .best = hit}, true, shape, points);
}

mg_status mg_world_nearest(mg_world *world, const mg_query *query, const mg_collider_def *shape, const mg_vec3 *points,
                           mg_ray_hit *hit) {
  return probe_world(&(search){world, query, .best = hit}, false, shape, points);
}

mg_status mg_world_nearest_all(mg_world *world, const mg_query *query, const mg_collider_def *shape,
                               const mg_vec3 *points, mg_hit_list *hits) {
  return lend_hits(world, probe_world(&(search){.world = world, .query = query}, false, shape, points), hits);
}

static bool overlaps_probe(const mg_world *world, const mg_collider *collider, const void *context) {
  const search *s = context;
  mg_contact contact;
  return sees(world, collider, s->query) &&
         mg_overlap(&collider->shape, &collider->frame, &s->probe, &s->frame, &contact);
}

mg_status mg_world_overlap(mg_world *world, const mg_collider_def *shape, const mg_vec3 *points, uint32_t mask,
                           mg_id_list *bodies) {
  search s = {.world = world, .query = &(mg_query){.mask = mask}};
  MG_TRY(build_probe(&s, shape, points));
  mg_status status = mg_find_bodies(world, mg_shape_bounds(&s.probe, &s.frame), overlaps_probe, &s, &world->listed_ids);
  mg_shape_destroy(&world->geometry, &s.probe);
  *bodies = (mg_id_list){world->listed_ids.items, world->listed_ids.count};
  return status;
}
