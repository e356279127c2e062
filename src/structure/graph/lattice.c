#include "structure/graph/lattice.h"

#include "base/status.h"

// The most bricks for which a place still fits its type.
enum { MOST_BRICKS = 1 << 25 };

mg_status mg_lattice_init(mg_lattice *lattice) {
  MG_TRY(mg_array_make_room(&lattice->regions, 1));
  MG_TRY(mg_array_make_room(&lattice->bricks, 1));
  // No cell is in a region this far out, so a cursor never takes the empty region for a real one.
  mg_array_push(&lattice->regions, (mg_region){.at = {INT32_MAX, INT32_MAX, INT32_MAX}});
  mg_array_push(&lattice->bricks, (mg_brick){.origin = MG_GROUND_NAME});
  return MG_OK;
}

void mg_lattice_free(mg_lattice *lattice) {
  MG_EACH(const mg_region, region, &lattice->regions) mg_release_image(region->image);
  mg_map_free(&lattice->index);
  mg_array_free(&lattice->regions);
  mg_array_free(&lattice->bricks);
}

static int32_t first_alias(const mg_lattice *lattice, mg_cell at) {
  int32_t region = mg_map_get(&lattice->index, mg_region_key(at));
  return region == MG_NONE ? 0 : region;
}

int32_t mg_lattice_find_region(const mg_lattice *lattice, mg_cell at) {
  int32_t region = first_alias(lattice, at);
  while (region && !mg_same_cell(lattice->regions.items[region].at, at)) region = lattice->regions.items[region].alias;
  return region;
}

mg_status mg_lattice_claim_region(mg_lattice *lattice, mg_cell at, int32_t *region) {
  *region = mg_lattice_find_region(lattice, at);
  if (*region) return MG_OK;
  MG_TRY(mg_array_make_room(&lattice->regions, 1));
  MG_TRY(mg_map_make_room(&lattice->index, 1));
  *region = lattice->regions.count;
  mg_array_push(&lattice->regions, (mg_region){.at = at, .alias = first_alias(lattice, at)});
  mg_map_set(&lattice->index, mg_region_key(at), *region);
  return MG_OK;
}

// Has a brick's region and neighbours know it by a number, or by 0 when it goes.
static void point_to_brick(mg_lattice *lattice, const mg_brick *brick, int32_t number) {
  lattice->regions.items[brick->region].bricks[mg_brick_slot(brick->origin)] = number;
  for (int face = 0; face < MG_FACES; face++) {
    if (brick->beyond[face]) lattice->bricks.items[brick->beyond[face]].beyond[face ^ 1] = number;
  }
}

static mg_status make_brick(mg_lattice *lattice, mg_cell cell, int32_t *brick) {
  int32_t region;
  MG_TRY(mg_lattice_claim_region(lattice, mg_region_of(cell), &region));
  if (lattice->free_brick) {
    *brick = lattice->free_brick;
    assert(lattice->bricks.items[*brick].filled == 0);
    lattice->free_brick = lattice->bricks.items[*brick].region;
  } else {
    if (lattice->bricks.count == MOST_BRICKS) return MG_LIMIT_EXCEEDED;
    MG_TRY(mg_array_make_room(&lattice->bricks, 1));
    *brick = lattice->bricks.count++;
  }
  mg_brick *made = &lattice->bricks.items[*brick];
  *made = (mg_brick){.origin = {cell.x & ~3, cell.y & ~3, cell.z & ~3}, .region = region};
  for (int face = 0; face < MG_FACES; face++) {
    mg_cell outside = mg_cell_beyond(mg_brick_cell(made, face & 1 ? MG_SLOTS - 1 : 0), face);
    made->beyond[face] = mg_lattice_brick(lattice, &(mg_cursor){region}, outside);
  }
  point_to_brick(lattice, made, *brick);
  return MG_OK;
}

mg_status mg_lattice_claim(mg_lattice *lattice, mg_cursor *cursor, mg_cell cell, mg_place *place) {
  int32_t brick = mg_lattice_brick(lattice, cursor, cell);
  if (!brick) MG_TRY(make_brick(lattice, cell, &brick));
  *place = (mg_place)(brick * MG_SLOTS + mg_cell_slot(cell));
  return MG_OK;
}

void mg_lattice_vacate(mg_lattice *lattice, mg_place place) {
  mg_brick *brick = &lattice->bricks.items[place / MG_SLOTS];
  assert(place >= MG_SLOTS && (int32_t)(place / MG_SLOTS) != lattice->free_brick); // no brick is freed twice
  brick->nodes[place % MG_SLOTS] = 0;
  brick->filled &= ~((uint64_t)1 << place % MG_SLOTS);
  if (brick->filled) return;
  point_to_brick(lattice, brick, 0);
  brick->region = lattice->free_brick;
  lattice->free_brick = (int32_t)(place / MG_SLOTS);
}

// The slots from `low` to `high` along an axis, given those at 0 and the distance between slots along it.
static inline uint64_t slots_between(int32_t low, int32_t high, uint64_t first, int stride) {
  low = low < 0 ? 0 : low;
  high = high > 3 ? 3 : high;
  if (low > high) return 0;
  uint64_t steps = 1 + (1ULL << stride) + (1ULL << 2 * stride) + (1ULL << 3 * stride);
  return first * (steps >> (3 - high + low) * stride << low * stride);
}

uint64_t mg_brick_slots_in(const mg_brick *brick, mg_cell min, mg_cell max) {
  mg_cell origin = brick->origin;
  return slots_between(min.x - origin.x, max.x - origin.x, 0x000f000f000f000fU, 4) &
         slots_between(min.y - origin.y, max.y - origin.y, 0xffffU, 16) &
         slots_between(min.z - origin.z, max.z - origin.z, 0x1111111111111111U, 1);
}

static mg_cell region_position(const void *lattice, int32_t region) {
  return ((const mg_lattice *)lattice)->regions.items[region].at;
}

mg_status mg_lattice_sort_regions(const mg_lattice *lattice, mg_sorter *sorter, int32_t *regions, int32_t count) {
  return mg_sort_by_cell(sorter, regions, count, region_position, lattice);
}

mg_status mg_lattice_regions_in(const mg_lattice *lattice, mg_sorter *sorter, mg_cell min, mg_cell max,
                                mg_int_array *regions) {
  mg_cell low = mg_region_of(min);
  mg_cell high = mg_region_of(max);
  regions->count = 0;
  if (min.x > max.x || min.y > max.y || min.z > max.z) return MG_OK;
  MG_TRY(mg_array_reserve(regions, lattice->regions.count));

  // Whichever is fewer is tried: each position in the box, or each region that exists.
  double positions = (double)(high.x - low.x + 1) * (high.y - low.y + 1) * (high.z - low.z + 1);
  if (positions < lattice->regions.count) {
    for (int32_t y = low.y; y <= high.y; y++) {
      for (int32_t x = low.x; x <= high.x; x++) {
        for (int32_t z = low.z; z <= high.z; z++) {
          int32_t region = mg_lattice_find_region(lattice, (mg_cell){x, y, z});
          if (region) mg_array_push(regions, region);
        }
      }
    }
    return MG_OK;
  }
  for (int32_t region = 1; region < lattice->regions.count; region++) {
    mg_cell at = lattice->regions.items[region].at;
    if (at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y && at.z >= low.z && at.z <= high.z) {
      mg_array_push(regions, region);
    }
  }
  return mg_lattice_sort_regions(lattice, sorter, regions->items, regions->count);
}
