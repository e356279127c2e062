#include "rigid/contact/pair.h"

#include "base/status.h"
#include "rigid/contact/events.h"
#include "rigid/dynamics/wake.h"
#include "rigid/state/world.h"

// Whether a joint between the two keeps them from colliding.
static bool joints_exclude(const mg_world *world, const mg_body *a, const mg_body *b) {
  if (a->first_joint == MG_NONE || b->first_joint == MG_NONE) return false;
  // The ground may hold very many, so the search is on the other's list.
  const mg_body *own = body_is_dynamic(a) ? a : b, *other = own == a ? b : a;
  MG_EACH_JOINT_END(link, world, own) {
    const mg_joint *joint = &world->joints.items[link / 2];
    if (!joint->collide && joint->bodies[1 - link % 2] == body_index(other)) return true;
  }
  return false;
}

bool mg_may_pair(const mg_world *world, const mg_collider *a, const mg_collider *b) {
  const mg_body *first = &world->bodies.items[a->body], *second = &world->bodies.items[b->body];
  if (first == second || (first->flags | second->flags) & MG_BODY_NO_COLLISION) return false;
  if (!body_is_enabled(first) || !body_is_enabled(second)) return false;
  mg_filter of_a = collider_filter(a, first), of_b = collider_filter(b, second);
  if (!(of_a.group & of_b.mask) || !(of_b.group & of_a.mask)) return false;
  if (a->sensor || b->sensor)
    return a->sensor != b->sensor && (shape_traits(&a->shape)->is_convex || shape_traits(&b->shape)->is_convex) &&
           (first->type != MG_BODY_STATIC || second->type != MG_BODY_STATIC);
  return (body_is_dynamic(first) || body_is_dynamic(second)) && !joints_exclude(world, first, second);
}

// Points are kept on B's surface and from B's centre, which is most exact if B is the small, moving one.
static bool belongs_first(const mg_world *world, const mg_collider *a, const mg_collider *b) {
  mg_body_type of_a = world->bodies.items[a->body].type, of_b = world->bodies.items[b->body].type;
  return of_a != of_b ? of_a > of_b : a->shape.inner_radius >= b->shape.inner_radius;
}

mg_status mg_pairs_make_room(mg_world *world, int32_t extra) {
  if (!mg_pool_has_room(&world->pairs, extra)) mg_solver_release_batches(&world->solver);
  MG_TRY(mg_pool_make_room(&world->pairs, extra));
  return mg_array_reserve(&world->active_pairs, world->pairs.capacity);
}

// From a pool that has room.
static mg_pair *link_pair(mg_world *world, int32_t a, int32_t b) {
  mg_collider *colliders = world->colliders.items;
  int32_t index = mg_pool_take(&world->pairs);
  mg_pair *pair = &world->pairs.items[index];
  *pair = (mg_pair){.colliders = {a, b},
                    .active_index = MG_NONE,
                    .first_manifold = MG_NONE,
                    .drift = INFINITY,
                    .is_sensor = colliders[a].sensor || colliders[b].sensor};
  if (world_body_of(world, a)->keeps_overlaps || world_body_of(world, b)->keeps_overlaps) pair->kept_overlap = INFINITY;
  for (int side = 0; side < 2; side++) {
    int32_t *first = &colliders[pair->colliders[side]].first_pair;
    pair->previous[side] = MG_NONE;
    pair->next[side] = *first;
    if (*first != MG_NONE) world->pairs.items[*first / 2].previous[*first % 2] = 2 * index + side;
    *first = 2 * index + side;
  }
  mg_pair_update_activity(world, index);
  return pair;
}

mg_status mg_pair_create_in_order(mg_world *world, int32_t a, int32_t b) {
  MG_TRY(mg_pairs_make_room(world, 1));
  link_pair(world, a, b);
  return MG_OK;
}

mg_status mg_pair_create(mg_world *world, int32_t collider, int32_t other) {
  bool is_first = belongs_first(world, &world->colliders.items[collider], &world->colliders.items[other]);
  return mg_pair_create_in_order(world, is_first ? collider : other, is_first ? other : collider);
}

void mg_pair_drop_manifolds(mg_world *world, mg_pair *pair) {
  pair->drift = INFINITY;
  for (; pair->first_manifold != MG_NONE; pair->first_manifold = world->manifolds.items[pair->first_manifold].next)
    mg_pool_release(&world->manifolds, pair->first_manifold);
}

void mg_pair_destroy(mg_world *world, int32_t index) {
  mg_pair *pairs = world->pairs.items, *pair = &pairs[index];
  if (pair->is_reported) mg_events_report_end(world, pair);
  mg_pair_drop_manifolds(world, pair);
  mg_pair_deactivate(world, pair);
  for (int side = 0; side < 2; side++) {
    int32_t previous = pair->previous[side], next = pair->next[side];
    int32_t *first = &world->colliders.items[pair->colliders[side]].first_pair;
    *(previous == MG_NONE ? first : &pairs[previous / 2].next[previous % 2]) = next;
    if (next != MG_NONE) pairs[next / 2].previous[next % 2] = previous;
  }
  mg_pool_release(&world->pairs, index);
}

void mg_body_reorder_pairs(mg_world *world, const mg_body *body) {
  MG_EACH_COLLIDER(collider, world, body) {
    MG_EACH_LINK(link, world, collider) {
      mg_pair was = world->pairs.items[link / 2];
      if (world_body_of(world, was.colliders[0])->type >= world_body_of(world, was.colliders[1])->type) continue;
      // A contact that has begun goes on, in a new pair that takes the slot of the old.
      world->pairs.items[link / 2].is_reported = false;
      mg_pair_destroy(world, link / 2);
      link_pair(world, was.colliders[1], was.colliders[0])->is_reported = was.is_reported;
    }
  }
}

// A floor may have very many pairs, so both lists are walked at once, for as long as the shorter lasts.
mg_pair *mg_pair_between(const mg_world *world, int32_t a, int32_t b) {
  const int32_t ends[2] = {a, b};
  int32_t links[2] = {world->colliders.items[a].first_pair, world->colliders.items[b].first_pair};
  for (int side = 0; links[side] != MG_NONE; side = 1 - side) {
    mg_pair *pair = &world->pairs.items[links[side] / 2];
    if (world_partner_at(world, links[side]) == ends[1 - side]) return pair;
    links[side] = pair->next[links[side] % 2];
  }
  return NULL;
}
