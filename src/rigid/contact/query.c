// Finds the colliders that are on a path, or within some bounds.
#include "rigid/contact/query.h"

#include <stdlib.h>

#include "rigid/state/world.h"

static void sweep_tree(const mg_world *world, const mg_tree *tree, mg_sweep *sweep, mg_sweep_visitor *visit,
                       void *context) {
  mg_tree_walk walk;
  tree_walk_start(&walk, tree);
  for (int32_t index; (index = mg_tree_next_in_sweep(&walk, sweep)) != MG_NONE;)
    visit(context, &world->colliders.items[index], sweep);
}

void mg_sweep_colliders(const mg_world *world, mg_sweep *sweep, bool at_statics, mg_sweep_visitor *visit,
                        void *context) {
  for (int32_t i = 0; at_statics && i < world->unbounded.count; i++)
    visit(context, &world->colliders.items[world->unbounded.items[i]], sweep);
  sweep_tree(world, at_statics ? &world->static_tree : &world->moving_tree, sweep, visit, context);
}

bool mg_hit_is_before(const mg_ray_hit *a, const mg_ray_hit *b) {
  if (a->distance != b->distance) return a->distance < b->distance;
  return a->body != b->body ? a->body < b->body : a->collider < b->collider;
}

typedef struct ray_search {
  const mg_world *world;
  const mg_ray_query *query;
  mg_ray_hit *hit;
} ray_search;

static void cast_at(void *context, const mg_collider *collider, mg_sweep *ray) {
  const ray_search *s = context;
  mg_shape_hit entry = {.distance = ray->distance};
  if (!s->query->accepts(s->world, collider, s->query->context) ||
      !mg_shape_raycast(&collider->shape, &collider->frame, s->query->origin, s->query->direction, &entry))
    return;
  mg_ray_hit hit = {vec_add_scaled(s->query->origin, s->query->direction, entry.distance),
                    entry.normal,
                    entry.distance,
                    world_id_at(s->world, collider->body),
                    collider->place,
                    true,
                    entry.triangle};
  if (!s->hit->found || mg_hit_is_before(&hit, s->hit)) *s->hit = hit;
  ray->distance = entry.distance;
}

void mg_cast_ray(const mg_world *world, const mg_ray_query *query, bool at_statics, mg_ray_hit *hit) {
  mg_sweep ray = sweep_of((mg_aabb){query->origin, query->origin}, query->direction, hit->distance);
  mg_sweep_colliders(world, &ray, at_statics, cast_at, &(ray_search){world, query, hit});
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

typedef struct body_search {
  const mg_world *world;
  mg_collider_test *accepts;
  const void *context;
  mg_id_array *found;
} body_search;

static bool collect_body(void *context, const mg_collider *collider) {
  const body_search *search = context;
  if (search->accepts && !search->accepts(search->world, collider, search->context)) return true;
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

mg_status mg_find_bodies(const mg_world *world, mg_aabb bounds, mg_collider_test *accepts, const void *context,
                         mg_id_array *found) {
  return find_bodies(&(body_search){world, accepts, context, found}, bounds, true);
}
