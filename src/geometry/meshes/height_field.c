#include "geometry/meshes/height_field.h"

#include "geometry/meshes/wide_walk.h"

typedef struct range {
  float low, high;
} range;

// A square of level n is 2^n cells to a side. Level 0 is not stored, and the top one is a single square.
enum { MOST_LEVELS = 13 };
_Static_assert(MG_MAX_FIELD_SIDE - 1 <= 1 << (MOST_LEVELS - 1), "the top level covers any field");

typedef struct pyramid {
  int32_t top;
  int32_t starts[MOST_LEVELS + 1]; // of each level's ranges
  range ranges[];
} pyramid;

// How many squares of a level there are along so many heights.
static int32_t squares_along(int32_t heights, int32_t level) { return ((heights - 2) >> level) + 1; }

static void lay_out(const mg_height_field_def *field, pyramid *p) {
  int32_t count = 0;
  for (p->top = 1, p->starts[1] = 0; count != 1; p->top += count != 1) {
    count = squares_along(field->columns, p->top) * squares_along(field->rows, p->top);
    p->starts[p->top + 1] = p->starts[p->top] + count;
  }
}

size_t mg_field_hierarchy_size(const mg_height_field_def *field) {
  pyramid p;
  lay_out(field, &p);
  return sizeof p + (size_t)p.starts[p.top + 1] * sizeof(range);
}

static int32_t lesser(int32_t a, int32_t b) { return a < b ? a : b; }

// One field of four ranges: those of the square at `level` that is at twice x and y, and of the next along each.
typedef struct quarters {
  f4 low, high;
} quarters;

// Past the field's edge, a quarter repeats the one before it.
static quarters quarters_of(const mg_mesh *mesh, int32_t level, int32_t x, int32_t y) {
  const mg_height_field_def *field = &mesh->source.field;
  int32_t width = squares_along(field->columns, level), x0 = 2 * x, x1 = lesser(x0 + 1, width - 1);
  int32_t y0 = 2 * y, y1 = lesser(y0 + 1, squares_along(field->rows, level) - 1);
  if (level > 0) {
    const pyramid *p = mesh->hierarchy;
    const range *a = p->ranges + p->starts[level] + (ptrdiff_t)y0 * width, *b = a + (ptrdiff_t)(y1 - y0) * width;
    return (quarters){f4_of(a[x0].low, a[x1].low, b[x0].low, b[x1].low),
                      f4_of(a[x0].high, a[x1].high, b[x0].high, b[x1].high)};
  }
  ptrdiff_t next = field->columns;
  const float *a = mesh->source.numbers + y0 * next, *b = mesh->source.numbers + y1 * next;
  quarters found = {f4_splat(MG_NOWHERE), f4_splat(-MG_NOWHERE)};
  for (int corner = 0; corner < 4; corner++) {
    ptrdiff_t at = corner % 2 + corner / 2 * next;
    f4 heights = f4_of(a[at + x0], a[at + x1], b[at + x0], b[at + x1]);
    found = (quarters){f4_min(found.low, heights), f4_max(found.high, heights)};
  }
  return found;
}

static range range_of(quarters q) {
  return (range){f4_lane(f4_least(q.low), 0), -f4_lane(f4_least(f4_neg(q.high)), 0)};
}

// Fits two squares of level 1 at a time, for as long as their five columns of heights are on the field. Returns the
// next.
static int32_t fit_pairs(const mg_mesh *mesh, int32_t x, int32_t last_x, int32_t y, range *row) {
  const mg_height_field_def *field = &mesh->source.field;
  ptrdiff_t next = field->columns;
  for (; x < last_x && 2 * x + 4 < field->columns && 2 * y + 2 < field->rows; x += 2) {
    const float *heights = mesh->source.numbers + 2 * (y * next + x);
    f4 low = f4_splat(MG_NOWHERE), high = f4_splat(-MG_NOWHERE);
    for (int i = 0; i < 6; i++) {
      f4 some = f4_load(heights + i / 2 * next + i % 2);
      low = f4_min(low, some), high = f4_max(high, some);
    }
    low = f4_min(low, F4_SWIZZLE(low, 1, 0, 3, 2)), high = f4_max(high, F4_SWIZZLE(high, 1, 0, 3, 2));
    for (int i = 0; i < 2; i++) row[x + i] = (range){f4_lane(low, 2 * i), f4_lane(high, 2 * i)};
  }
  return x;
}

void mg_field_refit(mg_mesh *mesh, mg_field_region changed) {
  const mg_height_field_def *field = &mesh->source.field;
  pyramid *p = mesh->hierarchy;
  lay_out(field, p);
  // A height is a corner of the cells on both sides of it.
  int32_t first_x = changed.column - (changed.column > 0), first_y = changed.row - (changed.row > 0);
  int32_t last_x = lesser(changed.column + changed.columns - 1, field->columns - 2);
  int32_t last_y = lesser(changed.row + changed.rows - 1, field->rows - 2);
  for (int32_t level = 1; level <= p->top; level++) {
    for (int32_t y = first_y >> level; y <= last_y >> level; y++) {
      range *row = p->ranges + p->starts[level] + (ptrdiff_t)y * squares_along(field->columns, level);
      int32_t x = level == 1 ? fit_pairs(mesh, first_x / 2, last_x / 2, y, row) : first_x >> level;
      for (; x <= last_x >> level; x++) row[x] = range_of(quarters_of(mesh, level - 1, x, y));
    }
  }
  range all = p->ranges[p->starts[p->top]];
  mg_vec3 far = {(field->columns - 1) * field->column_spacing, (field->rows - 1) * field->row_spacing,
                 (double)all.high};
  mesh->bounds = (mg_aabb){field_swizzle(field, vec(0, 0, (double)all.low)), field_swizzle(field, far)};
}

static mg_vec3 corner_at(const mg_mesh *mesh, int32_t x, int32_t y) {
  const mg_height_field_def *field = &mesh->source.field;
  double height = (double)mesh->source.numbers[y * field->columns + x];
  return field_swizzle(field, vec(x * field->column_spacing, y * field->row_spacing, height));
}

// Returns false at a hole.
static bool triangles_of(const mg_mesh *mesh, int32_t x, int32_t y, mg_triangle halves[2]) {
  int32_t cell = y * (mesh->source.field.columns - 1) + x;
  if (mesh_material_index(&mesh->source, cell) == MG_HOLE) return false;
  // Exchanging two axes makes a mirror image, whose triangles must run the other way to face up.
  int flip = mesh->source.field.is_y_up;
  mg_vec3 right = corner_at(mesh, x + 1 - flip, y + flip), left = corner_at(mesh, x + flip, y + 1 - flip);
  halves[0] = (mg_triangle){{corner_at(mesh, x, y), right, left}, 2 * cell};
  halves[1] = (mg_triangle){{corner_at(mesh, x + 1, y + 1), left, right}, 2 * cell + 1};
  return true;
}

bool mg_field_triangle_at(const mg_mesh *mesh, mg_vec3 point, mg_triangle *triangle) {
  const mg_height_field_def *field = &mesh->source.field;
  double x = point.x / field->column_spacing, y = field_swizzle(field, point).y / field->row_spacing;
  if (!real_within(x, 0, field->columns - 1) || !real_within(y, 0, field->rows - 1)) return false;
  int32_t column = lesser((int32_t)x, field->columns - 2), row = lesser((int32_t)y, field->rows - 2);
  mg_triangle halves[2];
  if (!triangles_of(mesh, column, row, halves)) return false;
  *triangle = halves[x - column + y - row > 1];
  return true;
}

// ---- Walking. A node is a square, as its level and its two coordinates.

enum { COORDINATE_BITS = MOST_LEVELS - 1, COORDINATE_MASK = (1 << COORDINATE_BITS) - 1 };

static int32_t node_of(int32_t level, int32_t x, int32_t y) {
  return (level << COORDINATE_BITS | y) << COORDINATE_BITS | x;
}

// The low and high edges of the two squares that start at `first`. A second that is off the field is nowhere.
static void edges_along(int32_t first, int32_t level, int32_t heights, double spacing, float low[2], float high[2]) {
  for (int32_t i = 0; i < 2; i++) {
    bool exists = first + i < squares_along(heights, level);
    low[i] = exists ? (float)(((first + i) << level) * spacing * (1 - MG_FLOAT_SLACK)) : MG_NOWHERE;
    high[i] = exists ? (float)(((first + i + 1) << level) * spacing * (1 + MG_FLOAT_SLACK)) : MG_NOWHERE;
  }
}

static void push_quarters(mg_wide_walk *walk, const mg_mesh *mesh, int32_t level, int32_t x, int32_t y) {
  const mg_height_field_def *field = &mesh->source.field;
  float low_x[2], high_x[2], low_y[2], high_y[2];
  edges_along(2 * x, level, field->columns, field->column_spacing, low_x, high_x);
  edges_along(2 * y, level, field->rows, field->row_spacing, low_y, high_y);
  quarters q = quarters_of(mesh, level, x, y);
  wide3 low = {f4_of(low_x[0], low_x[1], low_x[0], low_x[1]), f4_of(low_y[0], low_y[0], low_y[1], low_y[1]), q.low};
  wide3 high = {f4_of(high_x[0], high_x[1], high_x[0], high_x[1]), f4_of(high_y[0], high_y[0], high_y[1], high_y[1]),
                q.high};
  mg_wide_boxes boxes =
      field->is_y_up ? (mg_wide_boxes){{low.x, low.z, low.y}, {high.x, high.z, high.y}} : (mg_wide_boxes){low, high};
  int32_t children[MG_LANES];
  for (int i = 0; i < MG_LANES; i++) children[i] = node_of(level, 2 * x + i % 2, 2 * y + i / 2);
  wide_walk_push(walk, &boxes, children);
}

void mg_field_visit(const mg_mesh *mesh, mg_sweep *sweep, mg_triangle_visitor *visit, void *context) {
  mg_wide_walk walk;
  wide_walk_start(&walk, sweep, node_of(((const pyramid *)mesh->hierarchy)->top, 0, 0));
  for (int32_t node; wide_walk_next(&walk, &node);) {
    int32_t level = node >> 2 * COORDINATE_BITS, x = node & COORDINATE_MASK,
            y = node >> COORDINATE_BITS & COORDINATE_MASK;
    mg_triangle halves[2];
    if (level > 0) {
      push_quarters(&walk, mesh, level - 1, x, y);
    } else if (triangles_of(mesh, x, y, halves)) {
      for (int i = 0; i < 2; i++) visit(context, &halves[i], sweep);
    }
  }
}
