// Covers the solid cells near a sweep with boxes, each as large as it can be. They overlap, so a flat wall is one box
// with no seams, however it was built.
#include "geometry/shapes/grid.h"

enum { TILE = 16 }; // cells along each side of what is read at once

// Bit x of rows[y][z] stands for that cell, counted from `low`.
typedef struct tile {
  mg_cell low, size;
  uint32_t solid[TILE][TILE], uncovered[TILE][TILE];
} tile;

typedef struct cell_box {
  mg_cell low, high;
} cell_box;

typedef struct search {
  const mg_grid *grid;
  mg_sweep *sweep;
  mg_grid_visitor *visit;
  void *context;
  double from; // where the present leg of the sweep starts
} search;

// Returns whether any cell is solid.
static bool read_tile(const mg_grid *grid, cell_box box, tile *t) {
  uint8_t cells[TILE * TILE * TILE];
  t->low = box.low;
  t->size = (mg_cell){box.high.x - box.low.x + 1, box.high.y - box.low.y + 1, box.high.z - box.low.z + 1};
  if (grid->read(grid->context, box.low, box.high, cells) == 0) return false;
  const uint8_t *cell = cells;
  for (int32_t y = 0; y < t->size.y; y++) {
    for (int32_t z = 0; z < t->size.z; z++) {
      uint32_t row = 0;
      for (int32_t x = 0; x < t->size.x; x++) row |= (uint32_t)*cell++ << x;
      t->solid[y][z] = t->uncovered[y][z] = row;
    }
  }
  return true;
}

static bool layer_is_solid(const tile *t, uint32_t row, int32_t y, int32_t low_z, int32_t high_z) {
  if (y < 0 || y >= t->size.y || low_z < 0 || high_z >= t->size.z) return false;
  for (int32_t z = low_z; z <= high_z; z++)
    if ((t->solid[y][z] & row) != row) return false;
  return true;
}

// Grows a box from a cell along x, then z, then y, and marks what it covers.
static cell_box cover(tile *t, mg_cell seed) {
  cell_box box = {seed, seed};
  uint32_t line = t->solid[seed.y][seed.z];
  while (box.low.x > 0 && line >> (box.low.x - 1) & 1) box.low.x--;
  while (line >> (box.high.x + 1) & 1) box.high.x++;
  uint32_t row = (2U << box.high.x) - (1U << box.low.x);
  while (layer_is_solid(t, row, seed.y, box.low.z - 1, box.low.z - 1)) box.low.z--;
  while (layer_is_solid(t, row, seed.y, box.high.z + 1, box.high.z + 1)) box.high.z++;
  while (layer_is_solid(t, row, box.low.y - 1, box.low.z, box.high.z)) box.low.y--;
  while (layer_is_solid(t, row, box.high.y + 1, box.low.z, box.high.z)) box.high.y++;
  for (int32_t y = box.low.y; y <= box.high.y; y++)
    for (int32_t z = box.low.z; z <= box.high.z; z++) t->uncovered[y][z] &= ~row;
  return box;
}

static void visit_tile(const search *s, cell_box cells) {
  tile t;
  if (!read_tile(s->grid, cells, &t)) return;
  double half_cell = s->grid->cell_size / 2;
  for (int32_t y = 0; y < t.size.y; y++) {
    for (int32_t z = 0; z < t.size.z; z++) {
      for (int32_t x = 0; t.uncovered[y][z] != 0; x++) {
        if (!(t.uncovered[y][z] >> x & 1)) continue;
        cell_box box = cover(&t, (mg_cell){x, y, z});
        mg_vec3 low = vec_add(vec_of_cell(t.low), vec_of_cell(box.low));
        mg_vec3 high = vec_add(vec_of_cell(t.low), vec_of_cell(box.high));
        mg_vec3 half_extents = vec_scale(vec_add(vec_sub(high, low), vec_splat(1)), half_cell);
        s->visit(s->context, &(mg_grid_box){vec_scale(vec_add(low, high), half_cell), half_extents, s->from}, s->sweep);
      }
    }
  }
}

static int32_t tile_end(int32_t start, int32_t last) { return last - start < TILE ? last : start + TILE - 1; }

static void visit_window(const search *s, mg_aabb window) {
  mg_vec3 from = vec_max(grid_nearest_cell(s->grid, window.low), vec_of_cell(s->grid->low));
  mg_vec3 to = vec_min(grid_nearest_cell(s->grid, window.high), vec_of_cell(s->grid->high));
  if (from.x > to.x || from.y > to.y || from.z > to.z) return;
  mg_cell low = cell_of_vec(from), high = cell_of_vec(to);
  for (int32_t z = low.z; z <= high.z; z += TILE)
    for (int32_t y = low.y; y <= high.y; y += TILE)
      for (int32_t x = low.x; x <= high.x; x += TILE)
        visit_tile(s, (cell_box){{x, y, z}, {tile_end(x, high.x), tile_end(y, high.y), tile_end(z, high.z)}});
}

// Each window reaches twice as far into the grid as the last, until one holds all that could still be of interest.
static void visit_outwards(const search *s, mg_aabb start, mg_aabb bounds) {
  double entry = sweep_entry(s->sweep, bounds), across = 2 * vec_length(aabb_reach(bounds)), depth = s->grid->cell_size;
  for (bool is_done = entry > s->sweep->distance; !is_done;) {
    visit_window(s, aabb_grow(start, real_min(entry + depth, s->sweep->distance)));
    is_done = entry + depth >= s->sweep->distance || depth > across;
    depth *= 2;
  }
}

// A long path goes in legs, so that the cells read follow its length and not the volume of its bounds.
static void visit_along(search *s, mg_aabb start, mg_aabb bounds) {
  const mg_sweep *sweep = s->sweep;
  double entry, exit;
  sweep_span(sweep, bounds, &entry, &exit);
  double length = real_min(exit, sweep->distance) - entry;
  if (length < 0) return;
  int32_t legs = 1 + (int32_t)real_min(length / (s->grid->cell_size * (int)TILE / 2), 1e6);
  for (int32_t i = 0; i < legs && (s->from = entry + i * length / legs) <= sweep->distance; i++) {
    mg_vec3 shift = vec_scale(sweep->direction, s->from);
    mg_aabb at = {vec_add(start.low, shift), vec_add(start.high, shift)};
    visit_window(s, aabb_sweep(at, vec_scale(sweep->direction, length / legs)));
  }
}

void mg_grid_visit(const mg_grid *grid, mg_sweep *sweep, mg_grid_visitor *visit, void *context) {
  grid_fit(grid);
  if (grid->low.x > grid->high.x) return;
  search s = {grid, sweep, visit, context, 0};
  mg_aabb start = aabb_around(sweep->center, sweep->reach);
  mg_aabb centers = {vec_scale(vec_of_cell(grid->low), grid->cell_size),
                     vec_scale(vec_of_cell(grid->high), grid->cell_size)};
  if (sweep->grows) {
    visit_outwards(&s, start, aabb_grow(centers, grid->cell_size));
  } else {
    visit_along(&s, start, aabb_grow(centers, grid->cell_size));
  }
}
