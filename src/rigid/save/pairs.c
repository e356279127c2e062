// Pairs and their manifolds, all of which is cache.
#include "rigid/save/pairs.h"

#include "base/status.h"
#include "geometry/collision/collide_convex.h"
#include "rigid/contact/narrow_phase.h"
#include "rigid/contact/pair.h"
#include "rigid/contact/pair_search.h"
#include "rigid/state/save_ranges.h"
#include "rigid/state/world.h"

typedef struct pair_row {
  int32_t a, b; // slots
  int32_t active_index, manifolds;
  float drift, kept_overlap;
  mg_simplex_cache simplex;
} pair_row;

#define MG_ROW pair_row
static const mg_field PAIR_FIELDS[] = {
    MG_CACHE("slotA", a, MG_COUNT),
    MG_CACHE("slotB", b, MG_COUNT),
    MG_CACHE("activeOrder", active_index, MG_NONE, INT32_MAX),
    MG_CACHE("manifolds", manifolds, 0, MG_MAX_PATCHES),
    MG_CACHE("drift", drift, 0, HUGE_VAL),
    MG_CACHE("keptOverlap", kept_overlap, 0, HUGE_VAL),
    MG_CACHE("cornersA", simplex.corners[0], MG_BITS),
    MG_CACHE("cornersB", simplex.corners[1], MG_BITS),
};
enum { MOST_PAIRS = 1 << 24 };
static const mg_table PAIRS = MG_TABLE("pairs", MOST_PAIRS, PAIR_FIELDS);
#undef MG_ROW

#define MG_ROW mg_manifold
static const mg_field MANIFOLD_FIELDS[] = {
    MG_CACHE("points", count, 1, MG_PATCH_POINTS),
    MG_CACHED_LANES("normal", normal, 3, MG_WITHIN(2)),
    MG_CACHED_LANES("aToB", a_to_b, 3, MG_WITHIN(MG_FAR)),
    MG_CACHED_LANES("surface", surface, 4, 0, MG_FAR),
    MG_CACHED_LANES("frictionForce", sliding_and_twist, 4, MG_ANY_REAL),
    MG_CACHED_LANES("rollingTorque", rolling_and_total, 4, MG_ANY_REAL),
};
static const mg_table MANIFOLDS = MG_TABLE("manifolds", MOST_PAIRS, MANIFOLD_FIELDS);
#undef MG_ROW

typedef struct point_row {
  f4 point;
  float force;
} point_row;

#define MG_ROW point_row
static const mg_field POINT_FIELDS[] = {
    MG_CACHED_LANES("pointAndGap", point, 4, MG_ANY_REAL),
    MG_CACHE("force", force, MG_ANY_REAL),
};
static const mg_table POINTS = MG_TABLE("manifoldPoints", MG_PATCH_POINTS *MOST_PAIRS, POINT_FIELDS);

// ---- Writing

// Lists a pair unless it still waits for something, and then those that waited only for it.
static void release(const mg_pair *pairs, uint8_t *waits_for, mg_word_array *listed, int32_t index) {
  assert(waits_for[index] > 0);
  int32_t head = listed->count;
  if (--waits_for[index] == 0) mg_array_push(listed, (uint64_t)index);
  for (; head < listed->count; head++) {
    for (int side = 0; side < 2; side++) {
      int32_t newer = pairs[listed->items[head]].previous[side];
      if (newer != MG_NONE && --waits_for[newer / 2] == 0) mg_array_push(listed, (uint64_t)(newer / 2));
    }
  }
}

// A collider has its newest pair first. This lists each pair after those that follow it on both of its lists, so making
// them in that order gives the same lists. Each also waits to be met from its B, so the order owes nothing to their
// slots.
static mg_status list_by_age(mg_world *world, mg_word_array *listed) {
  const mg_pair *pairs = world->pairs.items;
  MG_TRY(mg_array_ensure(listed, world->pairs.count));
  uint8_t *waits_for = mg_alloc((size_t)world->pairs.count, 1);
  if (!waits_for) return MG_OUT_OF_MEMORY;
  for (int32_t i = 0; i < world->pairs.count; i++)
    waits_for[i] = (uint8_t)(1 + (pairs[i].next[0] != MG_NONE) + (pairs[i].next[1] != MG_NONE));
  listed->count = 0;
  MG_EACH(const mg_collider, collider, &world->colliders) {
    MG_EACH_LINK(link, world, collider) {
      if (link % 2 == 1) release(pairs, waits_for, listed, link / 2);
    }
  }
  assert(listed->count == mg_pool_size(&world->pairs)); // all lists agree on the order of age
  mg_free(waits_for);
  return MG_OK;
}

// A stale pair hands on only its forces, and where they act. The rest would be a tenth of the save of a collapse. After
// a bounce no point has a force left, and it is their gaps that tell where it acted.
static mg_manifold without_geometry(mg_manifold manifold) {
  manifold.a_to_b = manifold.surface = f4_zero();
  bool is_loaded = f4_any(f4_less(f4_zero(), f4_abs(manifold.normal_forces)));
  if (!is_loaded && manifold.total_normal_impulse > 0) return manifold;
  for (int32_t i = 0; i < manifold.count; i++) manifold.point[i].separation = MG_UNUSED_GAP;
  if (!is_loaded) manifold.count = 1, manifold.points[0] = MG_UNUSED_POINT;
  return manifold;
}

static void write_manifolds(mg_writer *writer, const mg_world *world) {
  int32_t count = mg_pool_size(&world->manifolds), point_count = 0;
  mg_manifold *rows = mg_writer_rows(writer, &MANIFOLDS, count), *row = rows;
  point_row *points = mg_alloc((size_t)count, MG_PATCH_POINTS * sizeof *points);
  if (rows && !points) writer->status = MG_OUT_OF_MEMORY;
  for (int32_t place = 0; rows && points && place < world->keys.count; place++) {
    const mg_pair *pair = &world->pairs.items[world->keys.items[place]];
    MG_EACH_MANIFOLD(manifold, world, pair) {
      *row = mg_pair_is_stale(world, pair) ? without_geometry(*manifold) : *manifold;
      for (int32_t i = 0; i < row->count; i++)
        points[point_count++] = (point_row){row->points[i], f4_lane(row->normal_forces, i)};
      row++;
    }
  }
  assert(writer->status != MG_OK || row == rows + count); // every manifold belongs to one pair
  mg_write_table(writer, &MANIFOLDS, rows, count);
  mg_write_table(writer, &POINTS, points, point_count);
  mg_free(points);
}

void mg_write_pairs(mg_writer *writer, mg_world *world) {
  if (writer->status == MG_OK) writer->status = list_by_age(world, &world->keys);
  pair_row *rows = mg_writer_rows(writer, &PAIRS, world->keys.count);
  if (!rows) return;
  for (int32_t i = 0; i < world->keys.count; i++) {
    const mg_pair *pair = &world->pairs.items[world->keys.items[i]];
    rows[i] = (pair_row){pair->colliders[0], pair->colliders[1], pair->active_index, 0,
                         pair->drift,        pair->kept_overlap, pair->simplex};
    MG_EACH_MANIFOLD(manifold, world, pair) rows[i].manifolds++;
  }
  mg_write_table(writer, &PAIRS, rows, world->keys.count);
  write_manifolds(writer, world);
}

// ---- Reading. Pairs and manifolds take their slots in the order of their rows.

static bool is_collider(const mg_world *world, int32_t slot) {
  return slot < world->colliders.count && world->colliders.items[slot].body != MG_NONE;
}

static mg_status make_pair(const mg_reader *reader, mg_world *world, const pair_row *row, int32_t i) {
  const mg_collider *colliders = world->colliders.items;
  bool may_pair = is_collider(world, row->a) && is_collider(world, row->b) &&
                  mg_may_pair(world, &colliders[row->a], &colliders[row->b]);
  MG_TRY(mg_expect(reader, may_pair, &PAIRS, "slotB", i));
  // Not by size as well: a collider may have been resized since its pair was made.
  bool is_in_order = world_body_of(world, row->a)->type >= world_body_of(world, row->b)->type;
  MG_TRY(mg_expect(reader, is_in_order, &PAIRS, "slotA", i));
  MG_TRY(mg_pair_create_in_order(world, row->a, row->b));
  assert(world->pairs.count == i + 1);
  mg_pair *pair = &world->pairs.items[i];
  MG_TRY(mg_expect(reader, !pair->is_sensor || row->manifolds == 0, &PAIRS, "manifolds", i));
  pair->drift = row->drift;
  pair->kept_overlap = row->kept_overlap;
  pair->simplex = row->simplex;
  return MG_OK;
}

static mg_status refuse_repeats(const mg_reader *reader, mg_world *world) {
  // By slot: one more than the slot of the last collider that had it as a partner.
  MG_TRY(mg_array_ensure(&world->keys, world->colliders.count));
  uint64_t *seen_by = world->keys.items;
  for (int32_t slot = 0; slot < world->colliders.count; slot++) seen_by[slot] = 0;
  for (int32_t slot = 0; slot < world->colliders.count; slot++) {
    MG_EACH_LINK(link, world, &world->colliders.items[slot]) {
      uint64_t *seen = &seen_by[world_partner_at(world, link)];
      MG_TRY(mg_expect(reader, *seen != (uint64_t)slot + 1, &PAIRS, "slotA", link / 2));
      *seen = (uint64_t)slot + 1;
    }
  }
  return MG_OK;
}

static mg_status order_active(const mg_reader *reader, mg_world *world, const pair_row *rows) {
  mg_int_array *active = &world->active_pairs;
  MG_EACH(int32_t, index, active) *index = MG_NONE;
  for (int32_t i = 0; i < world->pairs.count; i++) {
    if (world->pairs.items[i].active_index == MG_NONE) continue;
    int32_t place = rows[i].active_index;
    bool is_free = place >= 0 && place < active->count && active->items[place] == MG_NONE;
    MG_TRY(mg_expect(reader, is_free, &PAIRS, "activeOrder", i));
    world->pairs.items[i].active_index = place;
    active->items[place] = i;
  }
  return MG_OK;
}

static mg_status hand_out_manifolds(const mg_reader *reader, mg_world *world, const pair_row *rows) {
  int32_t next = 0;
  for (int32_t i = 0; i < world->pairs.count; i++) {
    MG_TRY(mg_expect(reader, rows[i].manifolds <= world->manifolds.count - next, &PAIRS, "manifolds", i));
    int32_t *link = &world->pairs.items[i].first_manifold;
    for (int32_t end = next + rows[i].manifolds; next < end; next++) {
      mg_manifold *manifold = &world->manifolds.items[ *link = next];
      manifold->bodies[0] = world->colliders.items[rows[i].a].body;
      manifold->bodies[1] = world->colliders.items[rows[i].b].body;
      *(link = &manifold->next) = MG_NONE;
    }
  }
  return mg_expect(reader, next == world->manifolds.count, &MANIFOLDS, NULL, next);
}

static mg_status hand_out_points(mg_reader *reader, mg_world *world) {
  mg_rows table;
  MG_TRY(mg_read_table(reader, &POINTS, &table));
  const point_row *rows = table.items;
  int32_t next = 0;
  for (int32_t i = 0; i < world->manifolds.count; i++) {
    mg_manifold *manifold = &world->manifolds.items[i];
    MG_TRY(mg_expect(reader, manifold->count <= table.count - next, &MANIFOLDS, "points", i));
    float forces[MG_PATCH_POINTS] = {0};
    for (int32_t k = 0; k < MG_PATCH_POINTS; k++) manifold->points[k] = MG_UNUSED_POINT;
    for (int32_t k = 0; k < manifold->count; k++, next++) {
      MG_TRY(mg_expect(reader, vec_within(f4_to_vec(rows[next].point), MG_FAR), &POINTS, "pointAndGap", next));
      manifold->points[k] = rows[next].point;
      forces[k] = rows[next].force;
    }
    manifold->normal_forces = f4_load(forces);
  }
  return mg_expect(reader, next == table.count, &POINTS, NULL, next);
}

mg_status mg_read_pairs(mg_reader *reader, mg_world *world) {
  // A sleeper needs its pairs at once, to be woken when what it lies on goes.
  if (!mg_reader_has_caches(reader)) return mg_find_pairs(world);
  mg_rows table;
  MG_TRY(mg_read_table(reader, &PAIRS, &table));
  MG_TRY(mg_pairs_make_room(world, table.count));
  const pair_row *rows = table.items;
  for (int32_t i = 0; i < table.count; i++) MG_TRY(make_pair(reader, world, &rows[i], i));
  if (mg_reader_has_file(reader)) MG_TRY(refuse_repeats(reader, world));
  MG_TRY(order_active(reader, world, rows));
  MG_TRY(mg_read_array(reader, &MANIFOLDS, &world->manifolds));
  MG_TRY(mg_array_ensure(&world->manifolds.vacant, world->manifolds.capacity));
  MG_TRY(hand_out_manifolds(reader, world, rows));
  return hand_out_points(reader, world);
}
