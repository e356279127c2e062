#include "geometry/samples.h"

mg_vec3 random_vector(uint64_t *seed, double most) {
  double x = test_uniform(seed, -most, most), y = test_uniform(seed, -most, most);
  return vec(x, y, test_uniform(seed, -most, most));
}

mg_vec3 random_direction(uint64_t *seed) { return vec_unit(random_vector(seed, 1)); }

mg_quat random_rotation(uint64_t *seed) {
  mg_vec3 v = random_vector(seed, 1);
  return quat_unit(quat_of(v, test_uniform(seed, -1, 1)));
}

mg_collider_def random_collider(uint64_t *seed, mg_shape_type type, mg_vec3 points[SAMPLE_POINTS]) {
  mg_collider_def def;
  CHECK_OK(mg_collider_default_def(&def));
  def.type = type;
  def.radius = test_uniform(seed, 0.15, 0.5);
  def.half_height = test_uniform(seed, 0.1, 0.6);
  def.half_extents = vec_add(vec_splat(0.4), random_vector(seed, 0.25));
  def.point_count = SAMPLE_POINTS;
  for (int i = 0; i < SAMPLE_POINTS; i++) points[i] = random_vector(seed, 0.6);
  return def;
}

static mg_geometry_store store;

mg_shape_type convex_type(int kind) {
  const mg_shape_type types[CONVEX_KINDS] = {MG_SHAPE_SPHERE, MG_SHAPE_CAPSULE,  MG_SHAPE_BOX,
                                             MG_SHAPE_HULL,   MG_SHAPE_CYLINDER, MG_SHAPE_CONE};
  return types[kind % CONVEX_KINDS];
}

void release_shape(placed_shape *s) {
  mg_shape_destroy(&store, &s->shape);
  if (mg_pool_size(&store.blocks) == 0) mg_store_free(&store);
}

placed_shape random_shape(uint64_t *seed, mg_shape_type type) {
  mg_vec3 points[SAMPLE_POINTS];
  mg_collider_def def = random_collider(seed, type, points);
  placed_shape s;
  CHECK_OK(mg_shape_create(&store, &def, points, &s.shape, &s.frame.origin));
  s.frame.origin = random_vector(seed, 0.5);
  s.frame.axes = quat_matrix(random_rotation(seed));
  return s;
}

double reach_along(const placed_shape *s, mg_vec3 direction) {
  mg_vec3 local = mat_unapply(&s->frame.axes, direction);
  double reach = -HUGE_VAL;
  if (shape_is_round(&s->shape)) reach = s->shape.radius + fabs(local.z) * s->shape.half_height;
  if (s->shape.type == MG_SHAPE_BOX) reach = vec_dot(vec_abs(local), s->shape.half_extents);
  double h = s->shape.half_height, across = hypot(local.x, local.y);
  if (s->shape.type == MG_SHAPE_CYLINDER) reach = s->shape.rim_radius * across + h * fabs(local.z);
  if (s->shape.type == MG_SHAPE_CONE)
    reach = real_max(s->shape.rim_radius * across - h / 2 * local.z, 1.5 * h * local.z);
  for (int32_t i = 0; s->shape.type == MG_SHAPE_HULL && i < s->shape.hull->corner_count; i++)
    reach = real_max(reach, vec_dot(local, s->shape.hull->corners[i]));
  return reach + vec_dot(direction, s->frame.origin);
}

static double gap_along(const placed_shape *a, const placed_shape *b, mg_vec3 direction) {
  return -reach_along(a, direction) - reach_along(b, vec_neg(direction));
}

double widest_gap(const placed_shape *a, const placed_shape *b, mg_vec3 *direction) {
  uint64_t seed = 99;
  double widest = -HUGE_VAL;
  for (int start = 0; start < 12; start++) {
    mg_vec3 best = random_direction(&seed);
    double gap = gap_along(a, b, best), stride = 1;
    for (int i = 0; i < 500; i++) {
      stride *= 0.983;
      mg_vec3 next = vec_unit(vec_add(best, random_vector(&seed, stride)));
      double wider = gap_along(a, b, next);
      if (wider > gap) gap = wider, best = next;
    }
    if (gap > widest) widest = gap, *direction = best;
  }
  return widest;
}

double height_above(const placed_shape *s, mg_vec3 point) {
  const mg_shape *shape = &s->shape;
  mg_vec3 p = frame_unapply(&s->frame, point);
  if (shape->type == MG_SHAPE_PLANE) return vec_dot(p, shape->normal);
  if (shape_is_round(shape))
    return vec_length(vec(p.x, p.y, real_max(fabs(p.z) - shape->half_height, 0))) - shape->radius;
  if (shape->type == MG_SHAPE_BOX) {
    mg_vec3 over = vec_sub(vec_abs(p), shape->half_extents);
    return real_max(over.x, real_max(over.y, over.z));
  }
  double h = shape->half_height, r = shape->rim_radius, across = hypot(p.x, p.y), height = -HUGE_VAL;
  if (shape->type == MG_SHAPE_CYLINDER) return real_max(across - r, fabs(p.z) - h);
  if (shape->type == MG_SHAPE_CONE)
    return real_max(-h / 2 - p.z, (2 * h * across + r * (p.z - 1.5 * h)) / hypot(2 * h, r));
  for (int32_t i = 0; i < shape->hull->face_count; i++)
    height = real_max(height, vec_dot(shape->hull->faces[i].normal, p) - shape->hull->faces[i].offset);
  return height;
}

enum { SIDE = SAMPLE_GRID_SIDE };

static int32_t read_cells(const void *cells, mg_cell low, mg_cell high, uint8_t *solid) {
  int32_t count = 0;
  for (int32_t y = low.y; y <= high.y; y++)
    for (int32_t z = low.z; z <= high.z; z++)
      for (int32_t x = low.x; x <= high.x; x++) count += *solid++ = ((const uint8_t *)cells)[(y * SIDE + z) * SIDE + x];
  return count;
}

mg_grid sample_grid(const uint8_t cells[SAMPLE_GRID_CELLS], double cell_size) {
  return (mg_grid){read_cells, cells, cell_size, {0, 0, 0}, .high = {SIDE - 1, SIDE - 1, SIDE - 1}};
}
