// Spheres and capsules. A sphere is a capsule of no height.
#include "base/trig.h"
#include "geometry/shapes/arc.h"
#include "geometry/shapes/ray.h"

static bool accept_sphere(mg_collider_def *def) {
  def->half_height = 0;
  return is_size(def->radius);
}

static bool accept_capsule(mg_collider_def *def) {
  return is_size(def->radius) && real_within(def->half_height, 0, MG_MAX_SIZE);
}

static mg_status build(const mg_shape_source *source, mg_shape *shape, mg_vec3 *shift) {
  const mg_collider_def *def = &source->def;
  (void)shift;
  *shape = def->type == MG_SHAPE_SPHERE ? shape_sphere(def->radius) : shape_capsule(def->radius, def->half_height);
  return def->radius >= MG_MIN_SIZE && shape->half_height == def->half_height ? MG_OK : MG_INVALID_ARGUMENT;
}

static void describe(const mg_shape *shape, mg_collider_def *def) {
  def->radius = shape->radius;
  def->half_height = shape->half_height;
}

static mg_aabb bounds(const mg_shape *shape, const mg_frame *frame) {
  return aabb_around(frame->origin,
                     vec_add_scaled(vec_splat(shape->radius), vec_abs(frame->axes.z), shape->half_height));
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

static bool raycast(const mg_shape *shape, mg_vec3 origin, mg_vec3 direction, mg_shape_hit *hit) {
  double half = shape->half_height, radius = shape->radius;
  if (vec_length(vec(origin.x, origin.y, origin.z - real_clamp(origin.z, -half, half))) < radius) return false;
  bool found = false;
  for (int end = half > 0 ? -1 : 1; end <= 1; end += 2) {
    mg_vec3 from = vec(origin.x, origin.y, origin.z - end * half);
    double distance = entry_into_ball(from, direction, radius);
    found |= ray_hit_record(hit, distance, vec_unit(vec_add_scaled(from, direction, distance)));
  }
  double distance = entry_into_ball(vec(origin.x, origin.y, 0), vec(direction.x, direction.y, 0), radius);
  mg_vec3 point = vec_add_scaled(origin, direction, distance);
  return (fabs(point.z) < half && ray_hit_record(hit, distance, vec_unit(vec(point.x, point.y, 0)))) || found;
}

static void outline(const mg_shape *shape, mg_line_sink sink) {
  double radius = shape->radius, half_height = shape->half_height;
  mg_vec3 x = vec(radius, 0, 0), y = vec(0, radius, 0);
  for (int sign = -1; sign <= 1; sign += 2) {
    mg_vec3 end = vec(0, 0, sign * half_height), pole = vec(0, 0, sign * radius);
    draw_half_circle(sink, end, x, pole);
    draw_half_circle(sink, end, y, pole);
    draw_half_circle(sink, end, x, vec_scale(y, sign));
    if (half_height == 0) continue;
    draw_half_circle(sink, end, x, vec_scale(y, -sign));
    sink.add(sink.context, vec(sign * radius, 0, -half_height), vec(sign * radius, 0, half_height));
    sink.add(sink.context, vec(0, sign * radius, -half_height), vec(0, sign * radius, half_height));
  }
}

static double core_reach(const mg_shape *shape) { return shape->half_height; }

// A cylinder and two half balls.
static mg_mass_properties mass_properties(const mg_shape *shape) {
  double r = shape->radius, half_height = shape->half_height;
  double length = 2 * half_height, barrel = MG_PI * r * r * length, ball = 4 * MG_PI * r * r * r / 3;
  double along = r * r * (barrel / 2 + 0.4 * ball);
  double across = barrel * (r * r / 4 + length * length / 12) +
                  ball * (0.4 * r * r + half_height * half_height + 0.75 * half_height * r);
  return (mg_mass_properties){barrel + ball,
                              mat_diagonal(half_height > 0 ? vec(across, across, along) : vec_splat(along))};
}

#define ROUND_TRAITS(accept_def)                                                                                       \
  {                                                                                                                    \
    .is_convex = true, .is_bounded = true, .accept = accept_def, .build = build, .describe = describe,                 \
    .bounds = bounds, .raycast = raycast, .outline = outline, .core_reach = core_reach,                                \
    .mass_properties = mass_properties                                                                                 \
  }

const mg_shape_traits MG_SPHERE_TRAITS = ROUND_TRAITS(accept_sphere);
const mg_shape_traits MG_CAPSULE_TRAITS = ROUND_TRAITS(accept_capsule);
