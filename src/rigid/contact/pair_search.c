// Finds the pairs of colliders whose fat boxes have come to overlap. Each search only reads the world, and the pairs
// are then made in sorted order, so nothing depends on the order of the searches or on the shape of the trees.
#include "rigid/contact/pair_search.h"

#include "base/status.h"
#include "rigid/contact/pair.h"
#include "rigid/dynamics/wake.h"
#include "rigid/state/world.h"

// Searches that are worth handing to another thread, and the pairs for which each is given room at first.
enum { SEARCH_GRAIN = 16, EXPECTED_PAIRS = 4 };

typedef struct search {
  mg_world *world;
  int32_t collider;
  bool *is_partner; // by collider. Most of what a search meets are partners already
} search;

// A key has the searching collider in its high half, and the other in its low. One with no room is only counted.
static mg_status consider(const search *s, int32_t other) {
  const mg_collider *colliders = s->world->colliders.items;
  // If both have moved, the pair is left to the first.
  if (s->is_partner[other] || (colliders[other].has_moved && other <= s->collider) ||
      !mg_may_pair(s->world, &colliders[s->collider], &colliders[other]))
    return MG_OK;
  mg_word_array *keys = &s->world->keys;
  int32_t place = mg_take_ticket(&keys->count);
  if (place < keys->capacity) keys->items[place] = (uint64_t)s->collider << 32 | (uint64_t)other;
  return world_check_crowding(s->world, place, MG_MAX_NEW_PAIRS);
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

// No collider is marked as a partner before a search, or after it. Crowding ends them early.
static void search_from_moved(void *context, mg_share share) {
  mg_world *world = context;
  MG_EACH_IN(const int32_t, index, &world->moved, share) {
    const mg_collider *collider = &world->colliders.items[*index];
    if (collider->body == MG_NONE) continue;
    search s = {world, *index, world->partner_marks.items + (size_t)share.thread * (size_t)world->colliders.capacity};
    mark_partners(&s, collider, true);
    mg_status status = search_around(&s, collider);
    mark_partners(&s, collider, false);
    if (status != MG_OK) return;
  }
}

static mg_status make_room_for_marks(mg_world *world) {
  int64_t needed = (int64_t)world->colliders.capacity * mg_thread_count();
  if (world->partner_marks.count == needed) return MG_OK;
  MG_TRY(mg_array_reserve(&world->partner_marks, needed));
  memset(world->partner_marks.items, 0, (size_t)needed);
  world->partner_marks.count = (int32_t)needed;
  return MG_OK;
}

// Searches cannot allocate, so if they find more than there is room for, they are run again.
static mg_status find_keys(mg_world *world) {
  MG_TRY(make_room_for_marks(world));
  for (int64_t needed = (int64_t)EXPECTED_PAIRS * world->moved.count;;) {
    world->keys.count = 0;
    MG_TRY(mg_array_renew(&world->keys, needed));
    mg_divide((mg_span){0, world->moved.count}, SEARCH_GRAIN, search_from_moved, world);
    needed = world->keys.count;
    mg_status status = world_check_crowding(world, world->keys.count - 1, MG_MAX_NEW_PAIRS);
    if (status != MG_OK) world->keys.count = 0;
    if (world->keys.count <= world->keys.capacity) return status;
  }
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
  MG_TRY(find_keys(world));
  // The keys are all different, so the sort has no ties.
  mg_sort_words(world->keys.items, world->keys.count);
  MG_EACH(const uint64_t, key, &world->keys) MG_TRY(commit_pair(world, *key));
  MG_EACH(const int32_t, index, &world->moved) world->colliders.items[*index].has_moved = false;
  world->moved.count = 0;
  return MG_OK;
}
