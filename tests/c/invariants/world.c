#include "rigid/state/world.h"

#include <float.h>

#include "invariants/invariants.h"
#include "rigid/api/labels.h"
#include "rigid/contact/pair.h"

static void check_tree(const mg_world *world, const mg_tree *tree, int32_t leaves) {
  const mg_tree_node *nodes = tree->nodes.items;
  CHECK_EQ(mg_pool_size(&tree->nodes), leaves > 0 ? 2 * leaves - 1 : 0);
  int32_t pending[MG_TREE_DEPTH] = {tree->root};
  for (int32_t count = leaves > 0; count > 0;) {
    int32_t index = pending[--count];
    const mg_tree_node *node = &nodes[index];
    if (node->height == 0) {
      const mg_collider *collider = &world->colliders.items[node->children[0]];
      CHECK(collider->leaf == index && box_contains(node->box, collider->fat));
      leaves--;
      continue;
    }
    for (int side = 0; side < 2; side++) {
      const mg_tree_node *child = &nodes[pending[count++] = node->children[side]];
      CHECK(child->parent == index && child->height < node->height && box_contains(node->box, child->box));
    }
  }
  CHECK_EQ(leaves, 0);
}

// Returns how many ends of pairs it has.
static int32_t check_links(const mg_world *world, int32_t index) {
  int32_t count = 0, previous = MG_NONE;
  MG_EACH_LINK(link, world, &world->colliders.items[index]) {
    const mg_pair *pair = &world->pairs.items[link / 2];
    CHECK(pair->colliders[link % 2] == index && pair->previous[link % 2] == previous);
    CHECK(world->colliders.items[world_partner_at(world, link)].body != MG_NONE);
    previous = link, count++;
  }
  return count;
}

typedef struct tally {
  int32_t ends, active, reported, manifolds;
  int32_t leaves[2], unbounded; // moving, then static
  int32_t colliders, awake, listed, joint_ends;
} tally;

static void check_pair(const mg_world *world, int32_t index, tally *seen) {
  const mg_pair *pair = &world->pairs.items[index];
  const mg_collider *a = &world->colliders.items[pair->colliders[0]], *b = &world->colliders.items[pair->colliders[1]];
  bool is_active = body_is_awake(&world->bodies.items[a->body]) || body_is_awake(&world->bodies.items[b->body]);
  CHECK(mg_may_pair(world, a, b) && world->bodies.items[a->body].type >= world->bodies.items[b->body].type);
  CHECK(is_active ? world->active_pairs.items[pair->active_index] == index : pair->active_index == MG_NONE);
  seen->active += is_active, seen->reported += pair->is_reported;
  for (int32_t at = pair->first_manifold; at != MG_NONE; at = world->manifolds.items[at].next) {
    const mg_manifold *manifold = &world->manifolds.items[at];
    CHECK(manifold->bodies[0] == a->body && manifold->bodies[1] == b->body);
    CHECK(manifold->count >= 1 && manifold->count <= MG_PATCH_POINTS);
    CHECK(++seen->manifolds <= world->manifolds.count);
  }
}

static void check_colliders(const mg_world *world, const mg_body *body, tally *seen) {
  int32_t place = 0;
  MG_EACH_COLLIDER(collider, world, body) {
    CHECK(collider->body == body_index(body) && collider->place == place++ && !collider->has_outgrown);
    CHECK(body_is_enabled(body) || (collider->leaf == MG_NONE && collider->first_pair == MG_NONE));
    if (body_is_enabled(body))
      ++*(collider->leaf == MG_NONE ? &seen->unbounded : &seen->leaves[body->type == MG_BODY_STATIC]);
    seen->ends += check_links(world, (int32_t)(collider - world->colliders.items));
    MG_EACH_LINK(link, world, collider) {
      if (link % 2 == 0) check_pair(world, link / 2, seen);
    }
  }
  CHECK_EQ(place, body->collider_count);
  seen->colliders += place;
}

static void check_sleeper(const mg_world *world, const mg_body *body) {
  CHECK(vec_is_zero(body->velocity) && vec_is_zero(body->spin));
  if (body->type == MG_BODY_STATIC) return;
  const mg_body *next = body;
  for (int32_t steps = 0; (next = &world->bodies.items[next->next_asleep]) != body; steps++)
    CHECK(steps < world->bodies.count && next->handle.alive && !body_is_awake(next) && body_is_enabled(next) &&
          next->type != MG_BODY_STATIC);
}

// The index of labels must find what a search of the whole roster does.
static void check_label(const mg_world *world, mg_label label) {
  mg_body_id named = 0, tagged = 0, found;
  for (int32_t i = world->roster.count - 1; i >= 0; i--) {
    mg_label other;
    if (mg_body_get_label(world, world->roster.items[i], &other) != MG_OK) continue;
    if (label.name && other.name && label.length == other.length &&
        !memcmp(label.name, other.name, (size_t)label.length))
      named = world->roster.items[i];
    if (label.tag && label.tag == other.tag) tagged = world->roster.items[i];
  }
  CHECK(!label.name || (mg_world_find_named(world, label.name, label.length, &found) == MG_OK && found == named));
  CHECK(mg_world_find_tagged(world, label.tag, &found) == MG_OK && found == tagged);
}

// Returns how many there are on one of a body's two lists.
static int32_t check_joint_ends(const mg_world *world, const mg_body *body, bool are_dormant) {
  int32_t count = 0;
  int64_t last_serial = INT64_MAX;
  for (int32_t end = are_dormant ? body->first_dormant_joint : body->first_joint; end != MG_NONE; count++) {
    const mg_joint *joint = &world->joints.items[end / 2];
    CHECK(joint->handle.alive && joint->bodies[end % 2] == body_index(body));
    CHECK(joint->is_dormant == are_dormant && joint->serial < last_serial);
    last_serial = joint->serial, end = joint->next[end % 2];
  }
  return count;
}

static void check_body(const mg_world *world, const mg_body *body, tally *seen) {
  CHECK(vec_within(body->center, DBL_MAX) && vec_within(body->velocity, DBL_MAX) && vec_within(body->spin, DBL_MAX));
  CHECK_NEAR(quat_dot(body->rotation, body->rotation), 1, 1e-4);
  CHECK(body_is_dynamic(body) == (body->inverse_mass > 0));
  if (body_is_awake(body)) {
    CHECK(body->type != MG_BODY_STATIC && body_is_enabled(body) &&
          world->awake.items[body->awake_index] == body_index(body));
    seen->awake++;
  } else if (body_is_enabled(body)) {
    check_sleeper(world, body);
  }
  CHECK(body->roster_index == MG_NONE || world->roster.items[body->roster_index] == body->handle.id);
  seen->listed += body->roster_index != MG_NONE;
  CHECK(body->claim != MG_CLAIM_WHOLE || body_is_plain(body));
  CHECK(body_is_enabled(body) || !body_has_joints(body));
  seen->joint_ends += check_joint_ends(world, body, false) + check_joint_ends(world, body, true);
  for (int32_t at = body->first_force; at != MG_NONE; at = world->forces.items[at].next)
    CHECK(world->forces.items[at].handle.alive && world->forces.items[at].def.body == body->handle.id);
  mg_label label = mg_body_label(world, body_index(body));
  if (label.name || label.tag) check_label(world, label);
  check_colliders(world, body, seen);
}

// The room that lets waking and removing never fail.
static void check_room(const mg_world *world) {
  CHECK(world->awake.capacity >= world->bodies.count && world->bodies.vacant.capacity >= world->bodies.count);
  CHECK(world->moved.capacity >= world->colliders.count && world->colliders.vacant.capacity >= world->colliders.count);
  CHECK(world->active_pairs.capacity >= world->pairs.count && world->pairs.vacant.capacity >= world->pairs.count);
  CHECK(world->manifolds.vacant.capacity >= world->manifolds.count);
  CHECK(world->events.capacity >= world->events.count + world->reported_pairs);
}

void check_world(const mg_world *world) {
  tally seen = {0};
  int32_t joints = 0;
  MG_EACH(const mg_body, body, &world->bodies) {
    if (body->handle.alive) check_body(world, body, &seen);
  }
  MG_EACH(const mg_joint, joint, &world->joints) {
    if (joint->handle.alive) joints++, seen.joint_ends -= 1 + (joint->bodies[0] != MG_NONE);
  }
  MG_EACH(const mg_force, force, &world->forces) {
    CHECK(!force->handle.alive || force->def.body == 0 || mg_pool_has(&world->bodies, force->def.body));
  }
  MG_EACH(const int32_t, index, &world->moved) CHECK(world->colliders.items[*index].has_moved);
  CHECK(joints == world->joint_count && seen.joint_ends == 0);
  CHECK(seen.awake == world->awake.count && seen.listed == world->body_count);
  CHECK(seen.colliders == mg_pool_size(&world->colliders) && seen.unbounded == world->unbounded.count);
  CHECK(seen.ends == 2 * mg_pool_size(&world->pairs) && seen.active == world->active_pairs.count);
  CHECK(seen.reported == world->reported_pairs && seen.manifolds == mg_pool_size(&world->manifolds));
  check_tree(world, &world->moving_tree, seen.leaves[0]);
  check_tree(world, &world->static_tree, seen.leaves[1]);
  check_room(world);
  CHECK(world->calling == 0);
}
