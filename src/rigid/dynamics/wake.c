// The lists of awake bodies and of their pairs, which are all that a tick reads.
#include "rigid/dynamics/wake.h"

#include "rigid/dynamics/forces.h"
#include "rigid/state/world.h"

void mg_pair_deactivate(mg_world *world, mg_pair *pair) {
  if (pair->active_index == MG_NONE) return;
  world->pairs.items[world->active_pairs.items[world->active_pairs.count - 1]].active_index = pair->active_index;
  mg_array_swap_remove(&world->active_pairs, pair->active_index);
  pair->active_index = MG_NONE;
}

void mg_pair_update_activity(mg_world *world, int32_t index) {
  mg_pair *pair = &world->pairs.items[index];
  if (!body_is_awake(world_body_of(world, pair->colliders[0])) &&
      !body_is_awake(world_body_of(world, pair->colliders[1]))) {
    mg_pair_deactivate(world, pair);
  } else if (pair->active_index == MG_NONE) {
    pair->active_index = world->active_pairs.count;
    mg_array_push(&world->active_pairs, index);
  }
}

void mg_body_update_pairs(mg_world *world, const mg_body *body) {
  MG_EACH_COLLIDER(collider, world, body) {
    MG_EACH_LINK(link, world, collider) mg_pair_update_activity(world, link / 2);
  }
}

void mg_wake(mg_world *world, mg_body *body) {
  if (world->is_hushed) return;
  body->rest_time = 0;
  if (body->type == MG_BODY_STATIC || !body_is_enabled(body)) return;
  for (; !body_is_awake(body); body = &world->bodies.items[body->next_asleep]) {
    body->awake_index = world->awake.count;
    mg_array_push(&world->awake, body_index(body));
    world->island_parents.items[body_index(body)] = body_index(body);
    body->island = MG_NONE;
    body->sleeps_in_heap = false;
    body->rest_time = 0;
    mg_body_clear_forces(body);
    if (world->forces_are_applied) mg_body_finish_forces(world, body);
    mg_body_update_pairs(world, body);
  }
}

// A sleeper that was put in place has no manifolds until it wakes.
static bool has_unknown_contacts(const mg_world *world, const mg_body *body) {
  if (!body_is_dynamic(body) || body_is_awake(body)) return false;
  MG_EACH_COLLIDER(collider, world, body) {
    MG_EACH_LINK(link, world, collider) {
      if (world->pairs.items[link / 2].first_manifold != MG_NONE) return false;
    }
  }
  return true;
}

// A static body never makes its pairs active, so all its neighbours wake, touching or not: it may be about to.
// So do those of water, which bears them with no manifold.
static void wake_neighbours(mg_world *world, const mg_body *body, bool wakes_all) {
  wakes_all |= body->type == MG_BODY_STATIC || body_holds_water(body);
  MG_EACH_COLLIDER(collider, world, body) {
    MG_EACH_LINK(link, world, collider) {
      mg_body *other = world_body_of(world, world_partner_at(world, link));
      bool touches = world->pairs.items[link / 2].first_manifold != MG_NONE;
      if (touches || wakes_all || has_unknown_contacts(world, other)) mg_wake(world, other);
    }
  }
}

void mg_body_wake_neighbours(mg_world *world, const mg_body *body) { wake_neighbours(world, body, false); }

void mg_wake_with_neighbours(mg_world *world, mg_body *body) {
  bool wakes_all = has_unknown_contacts(world, body);
  mg_wake(world, body);
  wake_neighbours(world, body, wakes_all);
}

void mg_body_leave_awake(mg_world *world, mg_body *body) {
  world_awake_body(world, world->awake.count - 1)->awake_index = body->awake_index;
  mg_array_swap_remove(&world->awake, body->awake_index);
  body->awake_index = MG_NONE;
}
