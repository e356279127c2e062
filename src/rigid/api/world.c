// Making, reading and destroying a world.
#include "rigid/state/world.h"
#include "generated/rigid.h"
#include "rigid/api/labels.h"

mg_status mg_world_default_def(mg_world_def *def) {
  *def = mg_world_def_defaults();
  return MG_OK;
}

mg_status mg_world_create(const mg_world_def *def, mg_world **world) {
  if (!mg_world_def_is_in_range(def)) return MG_INVALID_ARGUMENT;
  *world = mg_alloc(1, sizeof **world);
  if (!*world) return MG_OUT_OF_MEMORY;
  (*world)->def = *def;
  (*world)->next_serial = 1;
  return MG_OK;
}

void mg_world_destroy(mg_world *world) {
  if (!world) return;
  for (int32_t i = 0; i < world->extensions.count; i++)
    world->extensions.items[i]->destroy(world->extensions.states[i]);
  MG_EACH(mg_collider, collider, &world->colliders) mg_shape_destroy(&world->geometry, &collider->shape);
  mg_store_free(&world->geometry);
  mg_pool_free(&world->bodies);
  mg_pool_free(&world->colliders);
  mg_array_free(&world->roster);
  mg_labels_free(&world->labels);
  mg_array_free(&world->awake);
  mg_array_free(&world->island_parents);
  mg_array_free(&world->islands);
  mg_pool_free(&world->forces);
  mg_array_free(&world->gravities);
  mg_array_free(&world->callbacks);
  mg_pool_free(&world->joints);
  mg_pool_free(&world->static_tree.nodes);
  mg_pool_free(&world->moving_tree.nodes);
  mg_array_free(&world->unbounded);
  mg_array_free(&world->outgrown);
  mg_array_free(&world->moved);
  mg_array_free(&world->partner_marks);
  mg_array_free(&world->runs);
  mg_array_free(&world->keys);
  mg_pool_free(&world->pairs);
  mg_array_free(&world->active_pairs);
  mg_pool_free(&world->manifolds);
  mg_array_free(&world->contacts);
  mg_array_free(&world->borders);
  mg_array_free(&world->fast_contacts);
  mg_array_free(&world->deflections);
  mg_array_free(&world->watched_pairs);
  mg_solver_free(&world->solver);
  mg_array_free(&world->events);
  mg_array_free(&world->poses);
  mg_array_free(&world->listed_ids);
  mg_array_free(&world->hits);
  mg_array_free(&world->lines);
  mg_array_free(&world->listed_contacts);
  mg_free(world);
}

mg_status mg_world_get_def(const mg_world *world, mg_world_def *def) {
  *def = world->def;
  return MG_OK;
}

mg_status mg_world_get_info(const mg_world *world, mg_world_info *info) {
  *info = (mg_world_info){.ticks = (double)world->ticks,
                          .gravity = world->def.gravity,
                          .bodies = world->body_count,
                          .awake_bodies = world->awake.count,
                          .joints = world->joint_count,
                          .roster = world->roster_changes,
                          .revision = world->revision};
  return MG_OK;
}
