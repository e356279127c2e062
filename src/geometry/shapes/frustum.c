#include "geometry/shapes/frustum.h"

#include "geometry/shapes/arc.h"
#include "geometry/shapes/ray.h"

static bool accept(mg_collider_def *def) { return is_size(def->radius) && is_size(def->half_height); }

// A collider's position is halfway up, and a cone's centroid is below that.
static mg_vec3 centroid_of(const mg_shape *shape) {
  return vec(0, 0, shape->type == MG_SHAPE_CONE ? -shape->half_height / 2 : 0);
}

static mg_status build(const mg_shape_source *source, mg_shape *shape, mg_vec3 *shift) {
  const mg_collider_def *def = &source->def;
  if (!is_size(def->radius) || !is_size(def->half_height)) return MG_INVALID_ARGUMENT;
  *shape = (mg_shape){def->type, .half_height = def->half_height, .rim_radius = def->radius};
  mg_frustum f = frustum_of(shape);
  mg_vec3 outward = vec(1, 0, 0);
  shape->inner_radius =
      real_min(-f.heights[0], vec_dot(frustum_side_normal(&f, outward), frustum_rim_point(&f, 0, outward)));
  *shift = centroid_of(shape);
  return MG_OK;
}

static void describe(const mg_shape *shape, mg_collider_def *def) {
  def->radius = shape->rim_radius;
  def->half_height = shape->half_height;
  def->position = vec_sub(def->position, quat_rotate(def->rotation, centroid_of(shape)));
}

static mg_aabb bounds(const mg_shape *shape, const mg_frame *frame) {
  mg_frustum f = frustum_of(shape);
  mg_vec3 squares = vec_add(vec_mul(frame->axes.x, frame->axes.x), vec_mul(frame->axes.y, frame->axes.y));
  mg_vec3 unit_circle = vec(sqrt(squares.x), sqrt(squares.y), sqrt(squares.z));
  mg_aabb ends[2];
  for (int end = 0; end < 2; end++)
    ends[end] =
        aabb_around(vec_add_scaled(frame->origin, frame->axes.z, f.heights[end]), vec_scale(unit_circle, f.radii[end]));
  return aabb_union(ends[0], ends[1]);
}

// Cuts a span that lies between the ends down to its part within the side. Distances are measured from the ray's point
// nearest the origin, which keeps the digits that the plain quadratic loses far away.
static void cut_by_side(const mg_frustum *f, mg_vec3 origin, mg_vec3 direction, mg_ray_span *span) {
  double nearest = -vec_dot(origin, direction), slope = (f->radii[1] - f->radii[0]) / (f->heights[1] - f->heights[0]);
  mg_vec3 p = vec_add_scaled(origin, direction, nearest);
  double radius = f->radii[0] + slope * (p.z - f->heights[0]), growth = slope * direction.z;
  // The ray is inside where a t^2 + 2 b t + c is negative.
  double a = direction.x * direction.x + direction.y * direction.y - growth * growth;
  double b = p.x * direction.x + p.y * direction.y - radius * growth, c = p.x * p.x + p.y * p.y - radius * radius;
  double discriminant = b * b - a * c;
  if (a == 0 && b == 0) {
    if (c > 0) span->exit = -HUGE_VAL;
    return;
  }
  if (discriminant < 0 && a >= 0) {
    span->exit = -HUGE_VAL;
    return;
  }
  double q = -(b + copysign(sqrt(real_max(discriminant, 0)), b));
  double first = a == 0 ? copysign(HUGE_VAL, q) : q / a, second = q == 0 ? 0 : c / q;
  double entry = nearest + real_min(first, second), exit = nearest + real_max(first, second);
  // A ray that is steeper than a cone's side is inside its mirror image at one end, and inside it at the other.
  if (a < 0 && growth > 0) entry = exit, exit = HUGE_VAL;
  if (a < 0 && growth < 0) exit = entry, entry = -HUGE_VAL;
  span->exit = real_min(span->exit, exit);
  if (!(entry > span->entry)) return;
  span->entry = entry;
  span->normal = frustum_side_normal(f, frustum_outward(vec_add_scaled(origin, direction, entry)));
}

static bool raycast(const mg_shape *shape, mg_vec3 origin, mg_vec3 direction, mg_shape_hit *hit) {
  mg_frustum f = frustum_of(shape);
  mg_ray_span inside = MG_WHOLE_RAY;
  ray_span_cut(&inside, vec(0, 0, -1), -f.heights[0], origin, direction);
  ray_span_cut(&inside, vec(0, 0, 1), f.heights[1], origin, direction);
  cut_by_side(&f, origin, direction, &inside);
  return inside.entry <= inside.exit && ray_hit_record(hit, inside.entry, inside.normal);
}

static void outline(const mg_shape *shape, mg_line_sink sink) {
  mg_frustum f = frustum_of(shape);
  for (int sign = -1; sign <= 1; sign += 2) {
    for (int end = 0; end < 2 && f.radii[end] > 0; end++)
      draw_half_circle(sink, vec(0, 0, f.heights[end]), vec(f.radii[end], 0, 0), vec(0, sign * f.radii[end], 0));
    for (int axis = 0; axis < 2; axis++)
      sink.add(sink.context, frustum_rim_point(&f, 0, vec_axis(axis, sign)),
               frustum_rim_point(&f, 1, vec_axis(axis, sign)));
  }
}

static double core_reach(const mg_shape *shape) {
  mg_frustum f = frustum_of(shape);
  return real_max(vec_length(vec(f.radii[0], 0, f.heights[0])), f.heights[1]);
}

static mg_mass_properties cylinder_mass(const mg_shape *shape) {
  double rr = shape->rim_radius * shape->rim_radius, h = shape->half_height, volume = 2 * MG_PI * rr * h;
  double across = rr / 4 + h * h / 3;
  return (mg_mass_properties){volume, mat_diagonal(vec_scale(vec(across, across, rr / 2), volume))};
}

static mg_mass_properties cone_mass(const mg_shape *shape) {
  double rr = shape->rim_radius * shape->rim_radius, h = shape->half_height, volume = 2 * MG_PI * rr * h / 3;
  double across = 0.15 * (rr + h * h);
  return (mg_mass_properties){volume, mat_diagonal(vec_scale(vec(across, across, 0.3 * rr), volume))};
}

#define FRUSTUM_TRAITS(mass)                                                                                           \
  {                                                                                                                    \
    .is_convex = true, .is_bounded = true, .accept = accept, .build = build, .describe = describe, .bounds = bounds,   \
    .raycast = raycast, .outline = outline, .core_reach = core_reach, .mass_properties = mass                          \
  }

const mg_shape_traits MG_CYLINDER_TRAITS = FRUSTUM_TRAITS(cylinder_mass);
const mg_shape_traits MG_CONE_TRAITS = FRUSTUM_TRAITS(cone_mass);
