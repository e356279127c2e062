#ifndef MG_GEOMETRY_SHAPES_GRID_H
#define MG_GEOMETRY_SHAPES_GRID_H

#include "geometry/shapes/shape.h"
#include "geometry/sweep.h"

// Unit cubes on a lattice, of which the owner says which are solid. Cell (0, 0, 0) is centred on the shape's origin.
struct mg_grid {
  // Writes one byte for each cell from `low` to `high`, 1 if solid, with x varying fastest and then z.
  // Returns how many are solid.
  int32_t (*read)(const void *context, mg_cell low, mg_cell high, uint8_t *solid);
  const void *context;
  double cell_size;
  mg_cell low, high; // no solid cell lies outside
  // Brings those bounds up to date, for an owner whose cells may have changed since it set them. It may be null.
  void (*fit)(void *owner);
  void *owner;
};

static inline void grid_fit(const mg_grid *grid) {
  if (grid->fit) grid->fit(grid->owner);
}

static inline mg_shape shape_grid(const mg_grid *grid) {
  return (mg_shape){MG_SHAPE_GRID, .inner_radius = grid->cell_size / 2, .grid = grid};
}

static inline mg_vec3 vec_of_cell(mg_cell c) { return vec(c.x, c.y, c.z); }
static inline mg_cell cell_of_vec(mg_vec3 v) { return (mg_cell){(int32_t)v.x, (int32_t)v.y, (int32_t)v.z}; }

// In whole numbers, which may be beyond those of a cell.
static inline mg_vec3 grid_nearest_cell(const mg_grid *grid, mg_vec3 point) {
  mg_vec3 p = vec_add_scaled(vec_splat(0.5), point, 1 / grid->cell_size);
  return vec(floor(p.x), floor(p.y), floor(p.z));
}

// A box of solid cells.
typedef struct mg_grid_box {
  mg_vec3 center, half_extents;
  // The sweep's distance from which it stands for them. It may be cut short behind that, where there are more.
  double from;
} mg_grid_box;

typedef void mg_grid_visitor(void *context, const mg_grid_box *box, mg_sweep *sweep);

// Visits boxes that cover the solid cells that a sweep meets, roughly nearest first.
void mg_grid_visit(const mg_grid *grid, mg_sweep *sweep, mg_grid_visitor *visit, void *context);

#endif
