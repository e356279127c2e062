#include "invariants/invariants.h"
#include "rigid/state/world.h"

enum { SIDE = 12, TICKS = 34 };

static mg_world *crowd(double size) {
  mg_world *world;
  mg_world_def def;
  mg_body_def body;
  mg_collider_def box;
  mg_body_id id;
  CHECK_OK(mg_world_default_def(&def));
  def.gravity = VEC_ZERO;
  CHECK_OK(mg_world_create(&def, &world));
  CHECK_OK(mg_body_default_def(&body));
  CHECK_OK(mg_collider_default_def(&box));
  box.type = MG_SHAPE_BOX, box.half_extents = vec_splat(0.48 * size);
  uint64_t seed = 1;
  for (int i = 0; i < SIDE * SIDE * SIDE; i++) {
    int x = i % SIDE, y = i / SIDE % SIDE, z = i / SIDE / SIDE;
    body.state.position = vec_scale(vec(x - 5, y - 5, z - 5), size);
    body.state.linear_velocity = vec(size * test_uniform(&seed, -0.3, 0.3), 0, 0);
    CHECK_OK(mg_world_add_body(world, &body, &box, 1, NULL, 0, &id));
  }
  return world;
}

TEST(packing_pairs_keeps_every_list_whole_though_memory_runs_out) {
  mg_world *world = crowd(2);
  for (int tick = 0; tick < TICKS; tick++) {
    mg_status status = MG_OUT_OF_MEMORY;
    // Without the batches, the sort has nothing to borrow, and must allocate.
    if (tick == 16) mg_solver_release_batches(&world->solver);
    for (int64_t allowed = tick == 16 ? 0 : -1; status == MG_OUT_OF_MEMORY; allowed++) {
      test_fail_allocations_after(allowed);
      status = mg_world_step(world);
      test_fail_allocations_after(-1);
      if (tick % 16 == 0) check_world(world);
    }
    CHECK_OK(status);
  }
  // Unsorted, a pair's place in the list would follow its collider A.
  int32_t in_place = 0, by_a = 0, count = world->active_pairs.count;
  for (int32_t i = 1; i < count; i++) {
    in_place += world->active_pairs.items[i] == i;
    by_a += world->pairs.items[i].colliders[0] >= world->pairs.items[i - 1].colliders[0];
  }
  CHECK(in_place > 0.95 * count);
  CHECK(by_a < count - 10);
  mg_world_destroy(world);
}
