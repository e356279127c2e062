#include "geometry/shapes/grid.h"

#include "geometry/shapes/ray.h"

// Only the owner of the cells can make one.
static bool accept(mg_collider_def *def) { return (void)def, false; }

static mg_status build(const mg_shape_source *source, mg_shape *shape, mg_vec3 *shift) {
  (void)shift;
  if (!source->grid) return MG_INVALID_ARGUMENT;
  *shape = shape_grid(source->grid);
  return MG_OK;
}

// The cells are for their owner to describe, and to draw.
static void describe(const mg_shape *shape, mg_collider_def *def) { (void)shape, (void)def; }
static void outline(const mg_shape *shape, mg_line_sink sink) { (void)shape, (void)sink; }

// Cells may turn solid anywhere, at any time.
static mg_aabb bounds(const mg_shape *shape, const mg_frame *frame) {
  (void)shape, (void)frame;
  return aabb_around(VEC_ZERO, vec_splat(MG_EVERYWHERE));
}

// Amanatides and Woo's walk, through the part of the ray that is inside the grid's bounds. A ray that starts among
// solid cells sees none until it has left them.
static bool raycast(const mg_shape *shape, mg_vec3 origin, mg_vec3 direction, mg_shape_hit *hit) {
  const mg_grid *grid = shape->grid;
  grid_fit(grid);
  const int32_t low[3] = {grid->low.x, grid->low.y, grid->low.z}, high[3] = {grid->high.x, grid->high.y, grid->high.z};
  double size = grid->cell_size;
  mg_ray_span s = {-HUGE_VAL, hit->distance, VEC_ZERO};
  for (int axis = 0; axis < 3; axis++) {
    ray_span_cut(&s, vec_axis(axis, -1), (0.5 - low[axis]) * size, origin, direction);
    ray_span_cut(&s, vec_axis(axis, 1), (0.5 + high[axis]) * size, origin, direction);
  }
  if (s.entry > s.exit || s.exit < 0) return false;
  bool outside = s.entry >= 0;
  mg_vec3 start = vec_add_scaled(origin, direction, real_max(s.entry, 0));
  int32_t cell[3];
  for (int axis = 0; axis < 3; axis++)
    cell[axis] = (int32_t)real_clamp(floor(vec_at(start, axis) / size + 0.5), low[axis], high[axis]);
  for (;;) {
    uint8_t solid;
    grid->read(grid->context, (mg_cell){cell[0], cell[1], cell[2]}, (mg_cell){cell[0], cell[1], cell[2]}, &solid);
    if (solid && outside) return ray_hit_record(hit, real_max(s.entry, 0), s.normal);
    outside = !solid;
    int crossed = 0;
    s.entry = HUGE_VAL;
    for (int axis = 0; axis < 3; axis++) {
      double pace = vec_at(direction, axis), wall = (cell[axis] + (pace > 0 ? 0.5 : -0.5)) * size;
      double distance = pace == 0 ? HUGE_VAL : (wall - vec_at(origin, axis)) / pace;
      if (distance < s.entry) s.entry = distance, crossed = axis;
    }
    int step = vec_at(direction, crossed) > 0 ? 1 : -1;
    cell[crossed] += step;
    s.normal = vec_axis(crossed, -step);
    if (s.entry > s.exit || cell[crossed] < low[crossed] || cell[crossed] > high[crossed]) return false;
  }
}

const mg_shape_traits MG_GRID_TRAITS = {
    .accept = accept,
    .build = build,
    .describe = describe,
    .bounds = bounds,
    .raycast = raycast,
    .outline = outline,
};
