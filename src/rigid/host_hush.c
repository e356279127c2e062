// Changing a world without waking it.
#include "rigid/api/body.h"
#include "rigid/contact/pair_search.h"
#include "rigid/host.h"
#include "rigid/state/world.h"

mg_status mg_rigid_hush(mg_world *world, bool is_hushed) {
  mg_status status = mg_find_pairs(world);
  world->is_hushed = is_hushed;
  return status;
}

void mg_rigid_remove_sleeper(mg_world *world, const mg_body *body) {
  assert(world->is_hushed && !body_is_awake(body));
  mg_body *sleeper = world_writable(world, body), *before = sleeper;
  while (before->next_asleep != body_index(body)) before = &world->bodies.items[before->next_asleep];
  before->next_asleep = sleeper->next_asleep;
  mg_body_destroy(world, sleeper);
}
