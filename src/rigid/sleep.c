// Islands and sleep. Bodies that touch or are joined form an island, which sleeps and wakes as one. A sleeping island
// is on none of the lists that a tick reads.
#include "rigid/world.h"

#define REST_SPEED 0.02 // m/s, of a body's fastest point
#define TIME_TO_SLEEP 0.5

static void update_pairs(mg_world *world, const mg_body *body) {
  for (int32_t link = body->first_pair; link != MG_NONE; link = world->pairs.items[link / 2].next[link % 2])
    mg_pair_update_activity(world, link / 2);
}

void mg_wake(mg_world *world, mg_body *body) {
  body->rest_time = 0;
  if (body->type == MG_BODY_STATIC) return;
  for (; !body_is_awake(body); body = &world->bodies.items[body->next_asleep]) {
    body->awake_index = world->awake.count;
    mg_array_push(&world->awake, body_index(body));
    body->rest_time = 0;
    mg_body_clear_forces(body);
    update_pairs(world, body);
  }
}

void mg_wake_in_tick(mg_world *world, mg_body *body) {
  int32_t first = world->awake.count;
  mg_wake(world, body);
  for (int32_t i = first; i < world->awake.count; i++) mg_body_finish_forces(world, world_awake_body(world, i));
}

void mg_body_leave_awake(mg_world *world, mg_body *body) {
  world_awake_body(world, world->awake.count - 1)->awake_index = body->awake_index;
  mg_array_swap_remove(&world->awake, body->awake_index);
  body->awake_index = MG_NONE;
}

static bool is_still(const mg_body *body) { return vec_is_zero(body->velocity) && vec_is_zero(body->spin); }

// Returns whether the body has rested long enough.
static bool count_rest(const mg_world *world, mg_body *body) {
  if (!body_is_dynamic(body)) return is_still(body);
  // The solver undoes overlaps without leaving a velocity, so its move counts too.
  double dt = world->def.timestep, moved = vec_length(vec_sub(body->center, body->previous_center));
  double speed = real_max(vec_length(body->velocity), moved / dt) + vec_length(body->spin) * body->extent;
  body->rest_time = speed < REST_SPEED && !mg_body_is_driven(world, body) ? body->rest_time + dt : 0;
  return body->rest_time >= TIME_TO_SLEEP;
}

static int32_t root_of(mg_island_node *nodes, int32_t node) {
  while (nodes[node].parent != node) node = nodes[node].parent = nodes[nodes[node].parent].parent;
  return node;
}

// A is null for the world itself. What is not dynamic holds an island, but joins none.
static void link_bodies(mg_island_node *nodes, const mg_body *a, const mg_body *b) {
  if (a && body_is_dynamic(a) && !body_is_dynamic(b)) {
    const mg_body *dynamic = a;
    a = b, b = dynamic;
  }
  mg_island_node *island = &nodes[root_of(nodes, b->awake_index)];
  if (!a || !body_is_dynamic(a)) {
    island->is_held = true;
    island->is_restless |= a && !is_still(a);
    return;
  }
  mg_island_node *other = &nodes[root_of(nodes, a->awake_index)];
  island->is_restless |= other->is_restless;
  island->is_drifting |= other->is_drifting;
  island->is_held |= other->is_held;
  other->parent = island->parent;
}

static void link_joints(mg_world *world, const mg_body *body) {
  for (int32_t link = body->first_joint; link != MG_NONE; link = world->joints.items[link / 2].next[link % 2]) {
    const mg_joint *joint = &world->joints.items[link / 2];
    int32_t other = joint->bodies[1 - link % 2];
    link_bodies(world->islands.items, other == MG_NONE ? NULL : &world->bodies.items[other], body);
    world->islands.items[root_of(world->islands.items, body->awake_index)].is_restless |= joint_is_driven(joint);
  }
}

static void find_islands(mg_world *world) {
  const mg_body *bodies = world->bodies.items;
  MG_EACH(const int32_t, index, &world->contacts) {
    const mg_manifold *manifold = &world->manifolds.items[*index];
    link_bodies(world->islands.items, &bodies[manifold->bodies[0]], &bodies[manifold->bodies[1]]);
  }
  for (int32_t i = 0; world->joint_count > 0 && i < world->awake.count; i++)
    if (body_is_dynamic(world_awake_body(world, i))) link_joints(world, world_awake_body(world, i));
}

static void fall_asleep(mg_world *world, mg_body *body, mg_island_node *island) {
  if (island->first_sleeper == MG_NONE) island->first_sleeper = body->next_asleep = body_index(body);
  mg_body *first = &world->bodies.items[island->first_sleeper];
  body->next_asleep = first->next_asleep;
  first->next_asleep = body_index(body);
  body->previous_velocity = body->velocity = body->spin = VEC_ZERO;
  body->previous_center = body->center;
  body->previous_rotation = body->rotation;
  body->awake_index = MG_NONE;
  update_pairs(world, body);
}

void mg_put_islands_to_sleep(mg_world *world) {
  mg_island_node *nodes = world->islands.items;
  bool any_rested = false;
  for (int32_t i = 0; i < world->awake.count; i++) {
    mg_body *body = world_awake_body(world, i);
    bool has_rested = count_rest(world, body);
    nodes[i] = (mg_island_node){i, MG_NONE, .is_restless = !has_rested, .is_drifting = !is_still(body)};
    any_rested |= has_rested;
  }
  if (!any_rested) return;
  find_islands(world);

  int32_t kept = 0;
  for (int32_t i = 0; i < world->awake.count; i++) {
    mg_body *body = world_awake_body(world, i);
    mg_island_node *island = &nodes[root_of(nodes, i)];
    // With nothing to hold it, an island keeps even the slowest motion.
    if (island->is_restless || (island->is_drifting && !island->is_held)) {
      body->awake_index = kept;
      world->awake.items[kept++] = body_index(body);
    } else {
      fall_asleep(world, body, island);
    }
  }
  world->awake.count = kept;
}
