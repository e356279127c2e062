// Finds the pairs of colliders whose fat boxes have come to overlap. Each search only reads the world, and the pairs
// are then made in sorted order, so nothing depends on the order of the searches or on the shape of the trees.
#include "rigid/contact/pair_search.h"

#include "base/status.h"
#include "rigid/contact/pair.h"
#include "rigid/dynamics/wake.h"
#include "rigid/state/world.h"

typedef struct search {
  const mg_world *world;
  int32_t collider;
  bool *is_partner;     // by collider. Most of what a search meets are partners already
  mg_word_array *found; // each is the searching collider in the high half, and the other in the low
} search;

static mg_status consider(const search *s, int32_t other) {
  const mg_collider *colliders = s->world->colliders.items;
  // If both have moved, the pair is left to the first.
  if (s->is_partner[other] || (colliders[other].has_moved && other <= s->collider) ||
      !mg_may_pair(s->world, &colliders[s->collider], &colliders[other]))
    return MG_OK;
  MG_TRY(world_check_crowding(s->world, s->found->count, MG_MAX_NEW_PAIRS));
  MG_TRY(mg_array_make_room(s->found, 1));
  mg_array_push(s->found, (uint64_t)s->collider << 32 | (uint64_t)other);
  return MG_OK;
}

static mg_status search_tree(const search *s, const mg_tree *tree, mg_box box) {
  mg_tree_walk walk;
  tree_walk_start(&walk, tree);
  for (int32_t other; (other = tree_next_in_box(&walk, box)) != MG_NONE;) MG_TRY(consider(s, other));
  return MG_OK;
}

static mg_status search_around(const search *s, const mg_collider *collider) {
  const mg_world *world = s->world;
  MG_TRY(search_tree(s, &world->moving_tree, collider->fat));
  if (world->bodies.items[collider->body].type == MG_BODY_STATIC) return MG_OK;
  MG_EACH(const int32_t, other, &world->unbounded) {
    if (box_overlaps(collider->fat, world->colliders.items[*other].fat)) MG_TRY(consider(s, *other));
  }
  return search_tree(s, &world->static_tree, collider->fat);
}

static void mark_partners(const search *s, const mg_collider *collider, bool mark) {
  MG_EACH_LINK(link, s->world, collider) s->is_partner[world_partner_at(s->world, link)] = mark;
}

// No collider is marked as a partner before a search, or after it.
static mg_status search_from(const search *s) {
  const mg_collider *collider = &s->world->colliders.items[s->collider];
  if (collider->body == MG_NONE) return MG_OK;
  mark_partners(s, collider, true);
  mg_status status = search_around(s, collider);
  mark_partners(s, collider, false);
  return status;
}

static mg_status make_room_for_marks(mg_world *world) {
  int32_t needed = world->colliders.capacity;
  if (world->partner_marks.count == needed) return MG_OK;
  MG_TRY(mg_array_reserve(&world->partner_marks, needed));
  memset(world->partner_marks.items, 0, (size_t)needed);
  world->partner_marks.count = needed;
  return MG_OK;
}

static mg_status commit_pair(mg_world *world, uint64_t key) {
  const int32_t ends[] = {(int32_t)(key >> 32), (int32_t)(uint32_t)key};
  MG_TRY(mg_pair_create(world, ends[0], ends[1]));
  // A static body that is put beside a sleeping one must be met.
  for (int side = 0; side < 2; side++)
    if (world->colliders.items[ends[side]].has_moved && world_body_of(world, ends[side])->type == MG_BODY_STATIC)
      mg_wake(world, world_body_of(world, ends[1 - side]));
  return MG_OK;
}

mg_status mg_find_pairs(mg_world *world) {
  world->keys.count = 0;
  MG_TRY(make_room_for_marks(world));
  MG_EACH(const int32_t, index, &world->moved)
    MG_TRY(search_from(&(search){world, *index, world->partner_marks.items, &world->keys}));
  // The keys are all different, so the sort has no ties.
  mg_sort_words(world->keys.items, world->keys.count);
  MG_EACH(const uint64_t, key, &world->keys) MG_TRY(commit_pair(world, *key));
  MG_EACH(const int32_t, index, &world->moved) world->colliders.items[*index].has_moved = false;
  world->moved.count = 0;
  return MG_OK;
}
