// Keeps long lists near the order of a Morton curve, so that what one item fetches from memory is still at hand for the
// next. The solver's batches inherit the order of the pairs.
#include "rigid/contact/spatial_order.h"

#include "base/status.h"
#include "rigid/state/world.h"

// With fewer than these, all that a tick touches stays in the processor's cache.
enum { LEAST_PAIRS = 16384, LEAST_MOVED = 8192, TICKS_BETWEEN = 16 };
// The curve is so many cells wide, and repeats. So it needs no bounds, which one stray body would spoil.
enum { BITS_PER_AXIS = 5, BINS = 1 << 3 * BITS_PER_AXIS };

// A cell is a few times as wide as the collider. It is a power of two, so that those of like size share their cells.
static int32_t bin_of(const mg_collider *collider) {
  union {
    double width;
    uint64_t bits;
  } cell = {8 * real_max(collider->shape.inner_radius, MG_MIN_SIZE)};
  cell.bits &= (uint64_t)0xfff << 52;
  mg_vec3 place = vec_scale(collider->frame.origin, 1 / cell.width);
  uint32_t bin = 0;
  for (int axis = 0; axis < 3; axis++) {
    uint32_t along = (uint32_t)(int64_t)real_clamp(floor(vec_at(place, axis)), -1e18, 1e18);
    for (int bit = 0; bit < BITS_PER_AXIS; bit++) bin |= (along >> bit & 1) << (3 * bit + axis);
  }
  return (int32_t)bin;
}

// A counting sort. A pair goes by its collider B, which is never a floor whose pairs are all over the world.
static mg_status sort(mg_world *world, mg_int_array *list, bool of_pairs) {
  size_t count = (size_t)list->count, colliders = (size_t)world->colliders.count;
  int32_t *starts = mg_solver_lend(&world->solver, (BINS + 1 + 2 * count + colliders) * sizeof *starts);
  if (!starts) return MG_OUT_OF_MEMORY;
  int32_t *unsorted = starts + BINS + 1, *keys = unsorted + count, *bins = keys + count;
  memset(starts, 0, (BINS + 1) * sizeof *starts);
  memset(bins, MG_NONE, colliders * sizeof *bins);
  for (size_t i = 0; i < count; i++) {
    unsorted[i] = list->items[i];
    keys[i] = of_pairs ? world->pairs.items[unsorted[i]].colliders[1] : unsorted[i];
  }
  for (size_t i = 0; i < count; i++) {
    if (bins[keys[i]] == MG_NONE) bins[keys[i]] = bin_of(&world->colliders.items[keys[i]]);
    keys[i] = bins[keys[i]];
    starts[keys[i] + 1]++;
  }
  for (int32_t bin = 0; bin < BINS; bin++) starts[bin + 1] += starts[bin];
  for (size_t i = 0; i < count; i++) {
    int32_t place = starts[keys[i]]++;
    list->items[place] = unsorted[i];
    if (of_pairs) world->pairs.items[unsorted[i]].active_index = place;
  }
  return MG_OK;
}

// ---- Memory. No result depends on which slot a pair or a manifold has.

static int32_t moved_link(const int32_t *slots, int32_t link) {
  return link == MG_NONE ? MG_NONE : 2 * slots[link / 2] + link % 2;
}

// The active pairs come first, in their order, and no slot is left vacant.
static mg_status pack_pairs(mg_world *world) {
  size_t size = (size_t)world->pairs.count;
  mg_pair *packed = mg_solver_lend(&world->solver, size * (sizeof *packed + sizeof(int32_t)));
  if (!packed) return MG_OUT_OF_MEMORY;
  int32_t *slots = (int32_t *)(packed + size), count = world->active_pairs.count;
  memset(slots, 0, size * sizeof *slots);
  MG_EACH(const int32_t, index, &world->pairs.vacant) slots[*index] = MG_NONE;
  for (size_t i = 0; i < size; i++) {
    if (slots[i] == MG_NONE) continue;
    slots[i] = world->pairs.items[i].active_index == MG_NONE ? count++ : world->pairs.items[i].active_index;
    packed[slots[i]] = world->pairs.items[i];
  }
  for (int32_t i = 0; i < count; i++) {
    mg_pair *pair = &world->pairs.items[i];
    *pair = packed[i];
    if (i < world->active_pairs.count) world->active_pairs.items[i] = i;
    for (int side = 0; side < 2; side++) {
      if (pair->previous[side] == MG_NONE) world->colliders.items[pair->colliders[side]].first_pair = 2 * i + side;
      pair->previous[side] = moved_link(slots, pair->previous[side]);
      pair->next[side] = moved_link(slots, pair->next[side]);
    }
  }
  world->pairs.count = count, world->pairs.vacant.count = 0;
  return MG_OK;
}

// In the order of their pairs, which are packed.
static mg_status pack_manifolds(mg_world *world) {
  mg_manifold *packed = mg_solver_lend(&world->solver, (size_t)world->manifolds.count * sizeof *packed);
  if (!packed) return MG_OUT_OF_MEMORY;
  int32_t count = 0;
  MG_EACH(mg_pair, pair, &world->pairs) {
    for (int32_t *link = &pair->first_manifold; *link != MG_NONE; link = &packed[count++].next) {
      packed[count] = world->manifolds.items[*link];
      *link = count;
    }
  }
  if (count > 0) memcpy(world->manifolds.items, packed, (size_t)count * sizeof *packed);
  world->manifolds.count = count, world->manifolds.vacant.count = 0;
  return MG_OK;
}

mg_status mg_order_by_place(mg_world *world) {
  if (world->active_pairs.count < LEAST_PAIRS) return MG_OK;
  if (world->moved.count >= LEAST_MOVED) MG_TRY(sort(world, &world->moved, false));
  // Packing goes through the pairs of sleepers too.
  if (world->ticks % TICKS_BETWEEN != 0 || world->active_pairs.count < mg_pool_size(&world->pairs) / 2) return MG_OK;
  MG_TRY(sort(world, &world->active_pairs, true));
  MG_TRY(pack_pairs(world));
  return pack_manifolds(world);
}
