// Ray casts and overlap queries.
#include "rigid/contact/query.h"

#include <stdlib.h>

#include "base/status.h"
#include "geometry/collision/collide.h"
#include "rigid/state/world.h"

static void cast_at(const mg_world *world, const mg_ray_query *query, int32_t index, mg_ray_hit *hit) {
  const mg_collider *collider = &world->colliders.items[index];
  mg_shape_hit entry = {.distance = hit->distance};
  if (!query->accepts(world, collider, query->context) ||
      !mg_shape_raycast(&collider->shape, &collider->frame, query->origin, query->direction, &entry))
    return;
  mg_body_id body = world->bodies.items[collider->body].handle.id;
  // A tie goes to the lower id, and not to the shape of the tree.
  if (hit->found && entry.distance == hit->distance &&
      (body != hit->body ? body > hit->body : collider->place > hit->collider))
    return;
  *hit = (mg_ray_hit){vec_add_scaled(query->origin, query->direction, entry.distance),
                      entry.normal,
                      entry.distance,
                      body,
                      collider->place,
                      true};
}

void mg_cast_ray(const mg_world *world, const mg_ray_query *query, bool at_statics, mg_ray_hit *hit) {
  for (int32_t i = 0; at_statics && i < world->unbounded.count; i++)
    cast_at(world, query, world->unbounded.items[i], hit);
  mg_tree_walk walk;
  tree_walk_start(&walk, at_statics ? &world->static_tree : &world->moving_tree);
  mg_sweep ray = sweep_of((mg_aabb){query->origin, query->origin}, query->direction, hit->distance);
  for (int32_t index; (index = mg_tree_next_in_sweep(&walk, &ray)) != MG_NONE; ray.distance = hit->distance)
    cast_at(world, query, index, hit);
}

static bool is_visible(const mg_world *world, const mg_collider *collider, uint32_t mask) {
  const mg_body *body = &world->bodies.items[collider->body];
  return !collider->sensor && body->filter.group & mask && !(body->flags & MG_BODY_NO_COLLISION);
}

static bool ray_sees(const mg_world *world, const mg_collider *collider, const void *context) {
  const mg_ray *ray = context;
  return is_visible(world, collider, ray->mask) && world->bodies.items[collider->body].handle.id != ray->ignore;
}

mg_status mg_world_raycast(const mg_world *world, const mg_ray *ray, mg_ray_hit *hit) {
  if (!vec_within(ray->origin, MG_MAX_POSITION) || !real_within(vec_length(ray->direction), 1e-100, 1e100) ||
      !(ray->max_distance >= 0))
    return MG_INVALID_ARGUMENT;
  mg_ray_query query = {ray->origin, vec_unit(ray->direction), ray_sees, ray};
  *hit = (mg_ray_hit){.distance = real_min(ray->max_distance, 10 * MG_MAX_POSITION)};
  mg_cast_ray(world, &query, true, hit);
  mg_cast_ray(world, &query, false, hit);
  return MG_OK;
}

static bool visit_tree(const mg_world *world, const mg_tree *tree, mg_box box, mg_collider_visitor *visit,
                       void *context) {
  mg_tree_walk walk;
  tree_walk_start(&walk, tree);
  for (int32_t index; (index = tree_next_in_box(&walk, box)) != MG_NONE;)
    if (!visit(context, &world->colliders.items[index])) return false;
  return true;
}

bool mg_visit_colliders(const mg_world *world, mg_aabb bounds, bool with_statics, mg_collider_visitor *visit,
                        void *context) {
  mg_box box = box_around(bounds);
  for (int32_t i = 0; with_statics && i < world->unbounded.count; i++)
    if (!visit(context, &world->colliders.items[world->unbounded.items[i]])) return false;
  if (with_statics && !visit_tree(world, &world->static_tree, box, visit, context)) return false;
  return visit_tree(world, &world->moving_tree, box, visit, context);
}

// A search for the bodies that overlap a shape, or with none, that may be within some bounds.
typedef struct body_search {
  const mg_world *world;
  const mg_shape *shape;
  mg_frame frame;
  uint32_t mask;
  mg_id_array *found;
} body_search;

static bool collect_body(void *context, const mg_collider *collider) {
  const body_search *search = context;
  mg_contact contact;
  if (search->shape && !(is_visible(search->world, collider, search->mask) &&
                         mg_overlap(&collider->shape, &collider->frame, search->shape, &search->frame, &contact)))
    return true;
  if (mg_array_make_room(search->found, 1) != MG_OK) return false;
  mg_array_push(search->found, world_id_at(search->world, collider->body));
  return true;
}

static int compare_ids(const void *a, const void *b) {
  mg_body_id first = *(const mg_body_id *)a, second = *(const mg_body_id *)b;
  return (first > second) - (first < second);
}

static mg_status find_bodies(body_search *search, mg_aabb bounds, bool with_statics) {
  mg_id_array *found = search->found;
  found->count = 0;
  if (!mg_visit_colliders(search->world, bounds, with_statics, collect_body, search)) return MG_OUT_OF_MEMORY;
  if (found->count < 2) return MG_OK;
  qsort(found->items, (size_t)found->count, sizeof *found->items, compare_ids);
  int32_t kept = 1;
  for (int32_t i = 1; i < found->count; i++)
    if (found->items[i] != found->items[kept - 1]) found->items[kept++] = found->items[i];
  found->count = kept;
  return MG_OK;
}

mg_status mg_find_near(const mg_world *world, mg_aabb bounds, mg_id_array *found) {
  return find_bodies(&(body_search){.world = world, .found = found}, bounds, false);
}

mg_status mg_world_overlap(mg_world *world, const mg_collider_def *shape, const mg_vec3 *points, uint32_t mask,
                           mg_id_list *bodies) {
  const mg_shape_traits *traits = mg_traits_of(shape->type);
  if (!traits || !traits->is_convex || !vec_within(shape->position, MG_MAX_POSITION)) return MG_INVALID_ARGUMENT;
  mg_collider_def at_origin = *shape;
  at_origin.position = VEC_ZERO;
  mg_shape probe;
  mg_vec3 origin;
  MG_TRY(mg_shape_create(&world->geometry, &at_origin, points, &probe, &origin));
  mg_frame frame = {vec_add(origin, shape->position), quat_matrix(quat_unit(shape->rotation))};
  body_search search = {world, &probe, frame, mask, &world->listed_ids};
  mg_status status = find_bodies(&search, mg_shape_bounds(&probe, &frame), true);
  mg_shape_destroy(&world->geometry, &probe);
  *bodies = (mg_id_list){world->listed_ids.items, world->listed_ids.count};
  return status;
}
