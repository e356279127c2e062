#ifndef MG_RIGID_DYNAMICS_ISLANDS_H
#define MG_RIGID_DYNAMICS_ISLANDS_H

#include "base/forest.h"
#include "rigid/state/world.h"

// Leaves each awake body alone, to begin a tick. One that wakes later is alone too.
void mg_islands_begin_tick(mg_world *world);
// Takes the indices of two awake dynamic bodies.
static inline void islands_link(mg_world *world, int32_t a, int32_t b) {
  assert(body_is_dynamic(&world->bodies.items[a]) && body_is_awake(&world->bodies.items[a]));
  assert(body_is_dynamic(&world->bodies.items[b]) && body_is_awake(&world->bodies.items[b]));
  int32_t *parents = world->island_parents.items;
  int32_t root = mg_forest_root(parents, a);
  parents[mg_forest_root(parents, b)] = root;
}
// Links bodies by their joints, as the narrow phase has by their contacts, and gives each the number of its island.
mg_status mg_islands_find(mg_world *world);

#endif
