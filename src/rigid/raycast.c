// Rays against shapes. Each routine works in the shape's frame, and changes `hit` only for a nearer entry.
#include "rigid/shape.h"

static bool record(mg_shape_hit *hit, double distance, mg_vec3 normal) {
  if (!(distance >= 0 && distance <= hit->distance)) return false;
  *hit = (mg_shape_hit){distance, normal};
  return true;
}

// Where a line first comes within `radius` of the origin, or -1. Measured from its nearest point, which keeps the
// digits that the plain quadratic loses far away.
static double entry_into_ball(mg_vec3 origin, mg_vec3 direction, double radius) {
  double speed_squared = vec_length_squared(direction);
  if (speed_squared < 1e-30) return -1;
  double nearest = -vec_dot(origin, direction) / speed_squared;
  double spare = radius * radius - vec_length_squared(vec_add_scaled(origin, direction, nearest));
  return spare < 0 ? -1 : nearest - sqrt(spare / speed_squared);
}

static bool cast_at_round(const mg_shape *shape, mg_vec3 origin, mg_vec3 direction, mg_shape_hit *hit) {
  double half = shape->half_height, radius = shape->radius;
  if (vec_length(vec(origin.x, origin.y, origin.z - real_clamp(origin.z, -half, half))) < radius) return false;
  bool found = false;
  for (int end = half > 0 ? -1 : 1; end <= 1; end += 2) {
    mg_vec3 from = vec(origin.x, origin.y, origin.z - end * half);
    double distance = entry_into_ball(from, direction, radius);
    found |= record(hit, distance, vec_unit(vec_add_scaled(from, direction, distance)));
  }
  double distance = entry_into_ball(vec(origin.x, origin.y, 0), vec(direction.x, direction.y, 0), radius);
  mg_vec3 point = vec_add_scaled(origin, direction, distance);
  return (fabs(point.z) < half && record(hit, distance, vec_unit(vec(point.x, point.y, 0)))) || found;
}

// The stretch of a ray that is behind all the planes so far.
typedef struct span {
  double entry, exit;
  mg_vec3 normal; // at the entry
} span;

static void cut_span(span *s, mg_vec3 normal, double offset, mg_vec3 origin, mg_vec3 direction) {
  double height = vec_dot(normal, origin) - offset, descent = -vec_dot(normal, direction);
  if (descent > 0 && height / descent > s->entry) s->entry = height / descent, s->normal = normal;
  if (descent < 0) s->exit = real_min(s->exit, height / descent);
  if (descent == 0 && height > 0) s->exit = -HUGE_VAL;
}

static span span_of(const mg_shape *shape, mg_vec3 origin, mg_vec3 direction) {
  span s = {-HUGE_VAL, HUGE_VAL, VEC_ZERO};
  if (shape->type == MG_SHAPE_PLANE) {
    cut_span(&s, shape->normal, 0, origin, direction);
    return s;
  }
  mg_box_storage storage;
  mg_polytope solid = mg_shape_polytope(shape, &storage);
  for (int32_t i = 0; i < solid.face_count; i++)
    cut_span(&s, solid.faces[i].normal, solid.faces[i].offset, origin, direction);
  return s;
}

// Amanatides and Woo's walk, through the part of the ray that is inside the grid's bounds. A ray that starts among
// solid cells sees none until it has left them.
static bool cast_at_grid(const mg_grid *grid, mg_vec3 origin, mg_vec3 direction, mg_shape_hit *hit) {
  const int32_t low[3] = {grid->low.x, grid->low.y, grid->low.z}, high[3] = {grid->high.x, grid->high.y, grid->high.z};
  double size = grid->cell_size;
  span s = {-HUGE_VAL, hit->distance, VEC_ZERO};
  for (int axis = 0; axis < 3; axis++) {
    cut_span(&s, vec_axis(axis, -1), (0.5 - low[axis]) * size, origin, direction);
    cut_span(&s, vec_axis(axis, 1), (0.5 + high[axis]) * size, origin, direction);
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
    if (solid && outside) return record(hit, real_max(s.entry, 0), s.normal);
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

static bool cast_locally(const mg_shape *shape, mg_vec3 origin, mg_vec3 direction, mg_shape_hit *hit) {
  if (shape_is_round(shape)) return cast_at_round(shape, origin, direction, hit);
  if (shape->type == MG_SHAPE_GRID) return cast_at_grid(shape->grid, origin, direction, hit);
  span s = span_of(shape, origin, direction);
  return s.entry <= s.exit && record(hit, s.entry, s.normal);
}

bool mg_shape_raycast(const mg_shape *shape, const mg_frame *frame, mg_vec3 origin, mg_vec3 direction,
                      mg_shape_hit *hit) {
  if (!cast_locally(shape, frame_unapply(frame, origin), mat_unapply(&frame->axes, direction), hit)) return false;
  hit->normal = mat_apply(&frame->axes, hit->normal);
  return true;
}
