// Topples a block of 2,000 cubes on one thread and then on four, to the same hash.
#include <inttypes.h>
#include <stdio.h>

#include "mangonel/rigid.h"
#include "thread_pool.h"

enum { SIDE = 10, LAYERS = 20, TICKS = 100 };

static bool add_box(mg_world *world, mg_body_type type, mg_vec3 position, mg_vec3 half_extents) {
  mg_body_def body;
  mg_collider_def box;
  mg_body_id id;
  if (mg_body_default_def(&body) || mg_collider_default_def(&box)) return false;
  body.type = type, body.state.position = position;
  box.type = MG_SHAPE_BOX, box.half_extents = half_extents;
  return mg_world_add_body(world, &body, &box, 1, NULL, 0, &id) == MG_OK;
}

static bool topple(uint64_t *hash) {
  mg_world_def def;
  mg_world *world;
  if (mg_world_default_def(&def) || mg_world_create(&def, &world)) return false;
  bool went_well = add_box(world, MG_BODY_STATIC, (mg_vec3){0, 0, -1}, (mg_vec3){100, 100, 0.5});
  for (int i = 0; went_well && i < SIDE * SIDE * LAYERS; i++) {
    int x = i % SIDE, y = i / SIDE % SIDE, z = i / SIDE / SIDE;
    went_well = add_box(world, MG_BODY_DYNAMIC, (mg_vec3){x + 0.4 * z, y, z}, (mg_vec3){0.49, 0.49, 0.5});
  }
  for (int tick = 0; went_well && tick < TICKS; tick++) went_well = mg_world_step(world) == MG_OK;
  went_well = went_well && mg_world_hash(world, hash) == MG_OK;
  mg_world_destroy(world);
  return went_well;
}

int main(void) {
  uint64_t alone, helped;
  if (!topple(&alone)) return 1;
  printf("Alone: %016" PRIx64 "\n", alone);

  thread_pool pool;
  thread_pool_start(&pool, 4);
  bool went_well = topple(&helped);
  thread_pool_stop(&pool);
  if (!went_well) return 1;
  printf("With %d helpers, which ran %ld tasks: %016" PRIx64 "\n", pool.worker_count, pool.jobs_done, helped);
  return 0;
}
