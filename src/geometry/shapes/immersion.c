// How much of a convex shape is under water, and how much of it faces a flow.
#include "geometry/shapes/immersion.h"

#include "base/trig.h"
#include "geometry/shapes/frustum.h"
#include "geometry/shapes/polytope.h"

// Integrals over the part under water and over its section, about the shape's origin. They add up piece by piece.
typedef struct moments {
  double volume, area;
  mg_vec3 of_volume, of_area;
  mg_mat3 second_of_area;
} moments;

static void add_volume(moments *sum, double volume, mg_vec3 center) {
  sum->volume += volume;
  sum->of_volume = vec_add_scaled(sum->of_volume, center, volume);
}

// As if it all lay at one point.
static void add_area(moments *sum, double area, mg_vec3 point) {
  sum->area += area;
  sum->of_area = vec_add_scaled(sum->of_area, point, area);
  sum->second_of_area = mat_add(sum->second_of_area, mat_scale(mat_outer(point, point), area));
}

// Two points, with half of the area each, have the moments of a strip from `middle` - `half` to `middle` + `half`.
static void add_strip(moments *sum, double area, mg_vec3 middle, mg_vec3 half) {
  for (int side = -1; side <= 1; side += 2) add_area(sum, area / 2, vec_add_scaled(middle, half, side / sqrt(3)));
}

// ---- Spheres and capsules

static moments ball_below(double radius, mg_vec3 up, double level) {
  double depth = real_clamp(level + radius, 0, 2 * radius), rim_squared = depth * (2 * radius - depth);
  moments sum = {.volume = MG_PI * depth * depth * (radius - depth / 3),
                 .of_volume = vec_scale(up, -MG_PI * rim_squared * rim_squared / 4)};
  // A cross of two strips has the moments of a disc.
  mg_vec3 arm = vec_scale(vec_perpendicular(up), sqrt(1.5 * rim_squared)), middle = vec_scale(up, depth - radius);
  add_strip(&sum, MG_PI * rim_squared / 2, middle, arm);
  add_strip(&sum, MG_PI * rim_squared / 2, middle, vec_cross(up, arm));
  return sum;
}

// A thin disc across the z axis, of which a circular segment is under water. `up` must not lie along that axis.
static void add_disc(moments *sum, double z, double radius, double thickness, mg_vec3 up, double level) {
  double slope = vec_length(vec(up.x, up.y, 0));
  mg_vec3 across = vec(up.x / slope, up.y / slope, 0);
  double x = real_clamp((level - up.z * z) / slope, -radius, radius), half_chord = sqrt(radius * radius - x * x);
  add_volume(sum, thickness * (radius * radius * mg_atan2(half_chord, -x) + x * half_chord), vec(0, 0, z));
  sum->of_volume = vec_add_scaled(sum->of_volume, across, -2 * thickness * half_chord * half_chord * half_chord / 3);
  add_strip(sum, 2 * half_chord * thickness / slope, vec_add_scaled(vec(0, 0, z), across, x),
            vec(-across.y * half_chord, across.x * half_chord, 0));
}

// Sums a capsule's discs from z = `from` to `to`, by Gauss's rule with five points. Each disc's area under water must
// change smoothly between those.
static void add_discs(moments *sum, const mg_shape *capsule, mg_vec3 up, double level, double from, double to) {
  static const double NODES[] = {-0.906179845938664, -0.5384693101056831, 0, 0.5384693101056831, 0.906179845938664};
  static const double WEIGHTS[] = {0.2369268850561891, 0.4786286704993665, 0.5688888888888889, 0.4786286704993665,
                                   0.2369268850561891};
  double half = (to - from) / 2;
  for (int i = 0; i < 5 && half > 0; i++) {
    double z = from + half * (1 + NODES[i]), beyond = real_max(fabs(z) - capsule->half_height, 0);
    add_disc(sum, z, sqrt(real_max(capsule->radius * capsule->radius - beyond * beyond, 0)), half * WEIGHTS[i], up,
             level);
  }
}

// The z at which the waterline ends, on the side of its lower or its higher discs: where the surface leaves the
// capsule's side, or else one of its caps.
static double waterline_end(const mg_shape *capsule, mg_vec3 up, double level, double side) {
  double r = capsule->radius, slope = sqrt(up.x * up.x + up.y * up.y), furthest = -HUGE_VAL;
  for (int cap = -1; cap <= 1; cap += 2) {
    double height = level - up.z * cap * capsule->half_height;
    if (fabs(height) <= r)
      furthest = real_max(furthest,
                          side * (cap * capsule->half_height + up.z * height) + slope * sqrt(r * r - height * height));
  }
  for (int flank = -1; flank <= 1 && up.z != 0; flank += 2) {
    double z = (level + flank * r * slope) / up.z;
    if (fabs(z) <= capsule->half_height) furthest = real_max(furthest, side * z);
  }
  return side * furthest;
}

static moments capsule_below(const mg_shape *capsule, mg_vec3 up, double level) {
  // An upright one is leant a little, so that the surface cuts across its discs.
  const double least_slope = 1e-6;
  if (vec_within(vec(up.x, up.y, 0), least_slope)) up.x = least_slope;
  double half = capsule->half_height, tip = half + capsule->radius;
  double reach = fabs(up.z) * half + capsule->radius;
  moments sum = {0};
  if (level <= -reach) return sum;
  if (level >= reach) return (moments){.volume = mg_shape_mass_properties(capsule).volume};
  double low = real_clamp(waterline_end(capsule, up, level, -1), -tip, tip);
  double high = real_clamp(waterline_end(capsule, up, level, 1), low, tip);
  // The stretches before, along and beyond the waterline are each split where a cap begins.
  const double ends[] = {-tip, low, high, tip}, parts[] = {-tip, -half, half, tip};
  for (int i = 0; i < 3; i++)
    for (int k = 0; k < 3; k++)
      add_discs(&sum, capsule, up, level, real_max(ends[i], parts[k]), real_min(ends[i + 1], parts[k + 1]));
  return sum;
}

// ---- Polytopes

static mg_vec3 corner_of(const mg_polytope *solid, const mg_face *face, int32_t index) {
  return solid->corners[solid->loops[face->first + index % face->count]];
}

// A fan of tetrahedra, from an apex to the corners of a polygon as they come.
typedef struct fan {
  moments *sum;
  mg_vec3 apex, first, last; // the last two are from the apex
  int32_t count;
} fan;

static void add_corner(fan *f, mg_vec3 point) {
  mg_vec3 next = vec_sub(point, f->apex);
  if (f->count++ == 0) f->first = next;
  if (f->count > 2)
    add_volume(f->sum, vec_dot(f->first, vec_cross(f->last, next)) / 6,
               vec_add_scaled(f->apex, vec_add(vec_add(f->first, f->last), next), 0.25));
  f->last = next;
}

// The midpoints of a triangle's sides, with a third of its area each, have its moments.
static void add_triangle(moments *sum, mg_vec3 a, mg_vec3 b, mg_vec3 c, mg_vec3 up) {
  double third = vec_dot(up, vec_cross(vec_sub(b, a), vec_sub(c, a))) / 6;
  add_area(sum, third, vec_lerp(a, b, 0.5));
  add_area(sum, third, vec_lerp(b, c, 0.5));
  add_area(sum, third, vec_lerp(c, a, 0.5));
}

// Each face is clipped, and joined to an apex in the surface. The section there then adds no volume.
static moments polytope_below(const mg_polytope *solid, mg_vec3 up, double level) {
  double top = -HUGE_VAL;
  for (int32_t i = 0; i < solid->corner_count; i++) top = real_max(top, vec_dot(solid->corners[i], up));
  moments sum = {0};
  for (const mg_face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
    fan f = {&sum, .apex = vec_scale(up, real_min(level, top))};
    mg_vec3 going_down = f.apex, coming_up = f.apex;
    for (int32_t i = 0; i < face->count; i++) {
      mg_vec3 from = corner_of(solid, face, i), to = corner_of(solid, face, i + 1);
      double depth = level - vec_dot(from, up), next_depth = level - vec_dot(to, up);
      if (depth > 0) add_corner(&f, from);
      if ((depth > 0) == (next_depth > 0)) continue;
      mg_vec3 crossing = vec_lerp(from, to, depth / (depth - next_depth));
      add_corner(&f, crossing);
      *(depth > 0 ? &coming_up : &going_down) = crossing;
    }
    add_triangle(&sum, f.apex, going_down, coming_up, up);
  }
  return sum;
}

static double polytope_silhouette(const mg_polytope *solid, mg_vec3 direction) {
  double doubled = 0;
  for (const mg_face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
    for (int32_t i = 0; i < face->count && vec_dot(face->normal, direction) > 0; i++)
      doubled += vec_dot(direction, vec_cross(corner_of(solid, face, i), corner_of(solid, face, i + 1)));
  }
  return real_max(doubled / 2, 0);
}

// ---- Cylinders and cones

enum { PRISM_SIDES = 32 };

typedef struct prism_storage {
  mg_vec3 corners[2 * PRISM_SIDES];
  mg_face faces[PRISM_SIDES + 2];
  uint8_t loops[6 * PRISM_SIDES];
} prism_storage;

// A polytope of the same volume, with only corners and faces. It is symmetrical about a direction, so that its flats
// give no torque that the round shape would not have.
static mg_polytope prism_like(const mg_shape *shape, mg_vec3 direction, prism_storage *s) {
  const double step = 2 * MG_PI / (int)PRISM_SIDES;
  mg_frustum f = frustum_of(shape);
  mg_sincos turn = mg_sincos_of(step);
  mg_vec3 outward = vec_scale(frustum_outward(direction), sqrt(step / turn.sin));
  for (int i = 0; i < PRISM_SIDES; i++) {
    int next = (i + 1) % PRISM_SIDES;
    mg_vec3 ahead = vec_add_scaled(vec_scale(outward, turn.cos), vec(-outward.y, outward.x, 0), turn.sin);
    for (int end = 0; end < 2; end++) s->corners[end * PRISM_SIDES + i] = frustum_rim_point(&f, end, outward);
    s->faces[i] = (mg_face){frustum_side_normal(&f, vec_unit(vec_add(outward, ahead))), 0, (uint16_t)(4 * i), 4};
    const int side[] = {i, next, PRISM_SIDES + next, PRISM_SIDES + i};
    for (int k = 0; k < 4; k++) s->loops[4 * i + k] = (uint8_t)side[k];
    s->loops[4 * PRISM_SIDES + i] = (uint8_t)(PRISM_SIDES - 1 - i);
    s->loops[5 * PRISM_SIDES + i] = (uint8_t)(PRISM_SIDES + i);
    outward = ahead;
  }
  for (int end = 0; end < 2; end++)
    s->faces[PRISM_SIDES + end] = (mg_face){{0, 0, 2 * end - 1}, 0, (uint16_t)((4 + end) * PRISM_SIDES), PRISM_SIDES};
  return (mg_polytope){s->corners, s->faces, .loops = s->loops, .corner_count = 2 * PRISM_SIDES,
                       .face_count = PRISM_SIDES + 2};
}

// ---- By type

static moments shape_below(const mg_shape *shape, mg_vec3 up, double level) {
  mg_box_storage storage;
  prism_storage prism;
  if (shape->type == MG_SHAPE_SPHERE) return ball_below(shape->radius, up, level);
  if (shape->type == MG_SHAPE_CAPSULE) return capsule_below(shape, up, level);
  mg_polytope solid = shape_has_rim(shape) ? prism_like(shape, up, &prism) : mg_shape_polytope(shape, &storage);
  return polytope_below(&solid, up, level);
}

mg_immersion mg_shape_immersion(const mg_shape *shape, mg_vec3 up, double level) {
  moments sum = shape_below(shape, up, level);
  if (!(sum.volume > 1e-100)) return (mg_immersion){0};
  mg_immersion part = {.volume = sum.volume, .center = vec_scale(sum.of_volume, 1 / sum.volume)};
  if (!(sum.area > 1e-100)) return part;
  part.section_area = sum.area;
  part.section_center = vec_scale(sum.of_area, 1 / sum.area);
  part.section_spread = mat_add(sum.second_of_area, mat_scale(mat_outer(sum.of_area, part.section_center), -1));
  return part;
}

double mg_shape_silhouette(const mg_shape *shape, mg_vec3 direction) {
  mg_box_storage storage;
  prism_storage prism;
  double r = shape->radius;
  if (shape->type == MG_SHAPE_SPHERE) return MG_PI * r * r;
  if (shape->type == MG_SHAPE_CAPSULE)
    return MG_PI * r * r + 4 * r * shape->half_height * vec_length(vec(direction.x, direction.y, 0));
  mg_polytope solid = shape_has_rim(shape) ? prism_like(shape, direction, &prism) : mg_shape_polytope(shape, &storage);
  return polytope_silhouette(&solid, direction);
}
