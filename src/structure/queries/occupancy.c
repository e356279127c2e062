// Which cells hold nodes, read from the bricks' bits alone.
#include "structure/state/state.h"

bool mg_structure_is_solid(const mg_structure *structure, mg_cell cell) {
  return mg_lattice_get(&structure->graph.lattice, cell) != MG_NO_NODE;
}

int32_t mg_structure_read_solid(const mg_structure *structure, mg_cell min, mg_cell max, uint8_t *solid) {
  if (min.x > max.x || min.y > max.y || min.z > max.z) return 0;
  const mg_lattice *lattice = &structure->graph.lattice;
  size_t size_x = (size_t)(max.x - min.x) + 1;
  size_t size_z = (size_t)(max.z - min.z) + 1;
  memset(solid, 0, size_x * ((size_t)(max.y - min.y) + 1) * size_z);
  mg_cursor cursor = {0};
  int32_t count = 0;
  for (int32_t y = min.y & ~3; y <= max.y; y += 4) {
    for (int32_t z = min.z & ~3; z <= max.z; z += 4) {
      for (int32_t x = min.x & ~3; x <= max.x; x += 4) {
        const mg_brick *brick = &lattice->bricks.items[mg_lattice_brick(lattice, &cursor, (mg_cell){x, y, z})];
        uint64_t bits = brick->filled ? brick->filled & mg_brick_slots_in(brick, min, max) : 0;
        for (; bits; bits &= bits - 1, count++) {
          mg_cell cell = mg_brick_cell(brick, __builtin_ctzll(bits));
          solid[((size_t)(cell.y - min.y) * size_z + (size_t)(cell.z - min.z)) * size_x + (size_t)(cell.x - min.x)] = 1;
        }
      }
    }
  }
  return count;
}

bool mg_structure_ground_y(const mg_structure *structure, int32_t *ground_y) {
  *ground_y = structure->graph.plane_y;
  return structure->def.has_ground_y;
}

mg_node_state mg_structure_state_at(const mg_structure *structure, mg_cell cell) {
  return mg_graph_state(&structure->graph, mg_lattice_get(&structure->graph.lattice, cell));
}

static void stretch(int32_t *low, int32_t *high, int32_t value) {
  if (value < *low) *low = value;
  if (value > *high) *high = value;
}

static void take_in(mg_bounds *bounds, mg_cell cell) {
  if (bounds->empty) *bounds = (mg_bounds){cell, cell, false};
  stretch(&bounds->min.x, &bounds->max.x, cell.x);
  stretch(&bounds->min.y, &bounds->max.y, cell.y);
  stretch(&bounds->min.z, &bounds->max.z, cell.z);
}

static mg_bounds bounds_of(const mg_lattice *lattice, const mg_region *region) {
  mg_bounds bounds = {.empty = true};
  for (int32_t slot = 0; slot < MG_SLOTS; slot++) {
    const mg_brick *brick = &lattice->bricks.items[region->bricks[slot]];
    uint64_t inside = bounds.empty || !brick->filled ? 0 : mg_brick_slots_in(brick, bounds.min, bounds.max);
    for (uint64_t bits = brick->filled & ~inside; bits; bits &= bits - 1)
      take_in(&bounds, mg_brick_cell(brick, __builtin_ctzll(bits)));
  }
  return bounds;
}

mg_bounds mg_structure_cell_bounds(const mg_structure *structure) {
  const mg_lattice *lattice = &structure->graph.lattice;
  mg_bounds bounds = {.empty = true};
  MG_EACH(mg_region, region, &lattice->regions) {
    if (region->revision == 0 || mg_region_has_names(region)) continue;
    if (region->bounded_at != region->revision) region->bounds = bounds_of(lattice, region);
    region->bounded_at = region->revision;
    if (!region->bounds.empty) take_in(&bounds, region->bounds.min), take_in(&bounds, region->bounds.max);
  }
  return bounds;
}

// A piece is not in a cell that it only touches.
mg_status mg_structure_bounds(const mg_structure *structure, mg_bounds *bounds) {
  *bounds = mg_structure_cell_bounds(structure);
  MG_EACH(const mg_piece, piece, &structure->graph.pieces.defined) {
    if (piece->leaf == MG_NONE) continue;
    mg_aabb inner = aabb_grow(piece->solid->bounds, -MG_MIN_SIZE);
    take_in(bounds, mg_cell_holding(inner.low));
    take_in(bounds, mg_cell_holding(inner.high));
  }
  return MG_OK;
}
