// Every case clips a polygon by planes, as in Sutherland and Hodgman, "Reentrant polygon clipping" (1974).
#include "geometry/solids/touch.h"

#include "geometry/meshes/mesh.h"

// A face whose normal is this near to that of the contact looks across the gap, and is moved out to close it.
#define FACING_COSINE 0.5
// A face whose normal points down by less than this is a side, on which nothing stands.
#define UNDERSIDE_COSINE 0.1

typedef struct polygon {
  int32_t count;
  mg_vec3 points[MG_MAX_HULL_CORNERS + 8];
} polygon;

// Keeps what is behind the plane.
static void clip(polygon *shape, mg_vec3 normal, double offset) {
  enum { CAPACITY = sizeof shape->points / sizeof *shape->points };
  double heights[CAPACITY], highest = 0;
  for (int32_t i = 0; i < shape->count; i++)
    highest = real_max(highest, heights[i] = vec_dot(normal, shape->points[i]) - offset);
  if (highest == 0) return;
  mg_vec3 kept[CAPACITY];
  int32_t count = 0;
  for (int32_t i = 0, last = shape->count - 1; i < shape->count && count + 2 <= CAPACITY; last = i++) {
    if ((heights[i] > 0) != (heights[last] > 0))
      kept[count++] = vec_lerp(shape->points[last], shape->points[i], heights[last] / (heights[last] - heights[i]));
    if (heights[i] <= 0) kept[count++] = shape->points[i];
  }
  shape->count = count;
  memcpy(shape->points, kept, (size_t)count * sizeof *kept);
}

static void clip_to_facets(polygon *shape, const mg_facets *facets, mg_vec3 normal, double gap) {
  for (const mg_face *face = facets->faces; face < facets->faces + facets->face_count && shape->count > 0; face++)
    clip(shape, face->normal, face->offset + (fabs(vec_dot(face->normal, normal)) > FACING_COSINE ? gap : 0));
}

// ---- Two convex shapes

typedef struct axis {
  mg_vec3 normal; // from A to B
  double separation;
} axis;

static void try_faces(axis *best, const mg_facets *own, const mg_facets *other, double sign, double gap) {
  for (const mg_face *face = own->faces; face < own->faces + own->face_count && best->separation <= gap; face++) {
    double separation = -mg_facets_support(other, vec_neg(face->normal)) - face->offset;
    if (separation > best->separation + 1e-9) *best = (axis){vec_scale(face->normal, sign), separation};
  }
}

// Each edge once.
static int32_t list_edges(const mg_facets *facets, mg_vec3 edges[3 * MG_MAX_HULL_CORNERS]) {
  int32_t count = 0;
  for (const mg_face *face = facets->faces; face < facets->faces + facets->face_count; face++) {
    for (int32_t i = 0; i < face->count; i++) {
      int32_t from = facets_corner(facets, face, i), to = facets_corner(facets, face, i + 1);
      if (from < to) edges[count++] = vec_unit(vec_sub(facets->corners[to], facets->corners[from]));
    }
  }
  return count;
}

static void try_edges(axis *best, const mg_facets *a, const mg_facets *b, double gap) {
  mg_vec3 of_a[3 * MG_MAX_HULL_CORNERS], of_b[3 * MG_MAX_HULL_CORNERS];
  mg_vec3 apart = vec_sub(aabb_center(b->bounds), aabb_center(a->bounds));
  for (int32_t i = list_edges(a, of_a) - 1, count = list_edges(b, of_b); i >= 0 && best->separation <= gap; i--) {
    for (int32_t j = 0; j < count; j++) {
      mg_vec3 across = vec_cross(of_a[i], of_b[j]);
      if (vec_length_squared(across) < 1e-4) continue;
      mg_vec3 normal = vec_unit(vec_dot(across, apart) < 0 ? vec_neg(across) : across);
      double separation = -mg_facets_support(b, vec_neg(normal)) - mg_facets_support(a, normal);
      if (separation > best->separation) *best = (axis){normal, separation};
    }
  }
}

// Returns whether there is any.
static bool add_section(mg_interface_sum *sum, const mg_facets *a, const mg_facets *b, mg_vec3 normal) {
  mg_vec3 back = vec_neg(normal), middle = aabb_center(a->bounds);
  double low = -real_min(mg_facets_support(a, back), mg_facets_support(b, back));
  double high = real_min(mg_facets_support(a, normal), mg_facets_support(b, normal));
  middle = vec_add_scaled(middle, normal, (low + high) / 2 - vec_dot(normal, middle));
  mg_vec3 u = vec_scale(vec_perpendicular(normal), vec_length(aabb_reach(a->bounds)) + 1), v = vec_cross(normal, u);
  polygon section;
  section.count = 4;
  for (int i = 0; i < 4; i++)
    section.points[i] = vec_add_scaled(vec_add_scaled(middle, u, i < 2 ? 1 : -1), v, i % 3 ? 1 : -1);
  clip_to_facets(&section, a, normal, sum->gap / 2);
  clip_to_facets(&section, b, normal, sum->gap / 2);
  mg_interface_add(sum, section.points, section.count, normal);
  return section.count > 0;
}

// Faces come first, since between two that only share an edge, the axis through the edges would find a strip.
void mg_touch_facets(mg_interface_sum *sum, const mg_facets *a, const mg_facets *b) {
  axis best = {.separation = -HUGE_VAL};
  if (!aabb_overlaps(aabb_grow(a->bounds, sum->gap), b->bounds)) return;
  try_faces(&best, a, b, 1, sum->gap);
  try_faces(&best, b, a, -1, sum->gap);
  if (best.separation > sum->gap || add_section(sum, a, b, best.normal) || best.separation >= -sum->gap) return;
  double of_faces = best.separation += sum->gap / 2;
  try_edges(&best, a, b, sum->gap);
  if (best.separation > of_faces && best.separation <= sum->gap) add_section(sum, a, b, best.normal);
}

// ---- Ground

// `sides` bound the ground, and the first of them is its surface.
static void add_underside(mg_interface_sum *sum, const mg_facets *a, mg_vec3 up, const mg_face *sides, int32_t count) {
  polygon sunk;
  for (const mg_face *face = a->faces; face < a->faces + a->face_count; face++) {
    if (vec_dot(face->normal, up) > -UNDERSIDE_COSINE) continue;
    sunk.count = face->count;
    for (int32_t i = 0; i < face->count; i++) sunk.points[i] = a->corners[facets_corner(a, face, i)];
    for (int32_t i = 0; i < count; i++) clip(&sunk, sides[i].normal, sides[i].offset + (i == 0 ? sum->gap : 0));
    mg_interface_add(sum, sunk.points, sunk.count, face->normal);
  }
}

typedef struct survey {
  mg_interface_sum *sum;
  const mg_facets *a;
  const mg_frame *frame;
  double scale;
  mg_vec3 up; // of a height field; zero for a mesh
} survey;

// A mesh has two sides. Whatever rises through it stands on it, and only what stays below hangs from it.
static void add_mesh_triangle(const survey *s, polygon *triangle, mg_vec3 normal) {
  if (normal.y < 0) normal = vec_neg(normal);
  double offset = vec_dot(normal, triangle->points[0]);
  bool is_in_front = normal.y > FACING_COSINE ? mg_facets_support(s->a, normal) > offset + s->sum->gap
                                              : vec_dot(normal, aabb_center(s->a->bounds)) > offset;
  clip_to_facets(triangle, s->a, normal, s->sum->gap);
  mg_interface_add(s->sum, triangle->points, triangle->count, is_in_front ? vec_neg(normal) : normal);
}

static void visit_triangle(void *context, const mg_triangle *triangle, mg_sweep *sweep) {
  const survey *s = context;
  polygon placed;
  (void)sweep;
  placed.count = 3;
  for (int i = 0; i < 3; i++) placed.points[i] = frame_apply(s->frame, vec_scale(triangle->corners[i], s->scale));
  mg_vec3 normal = mat_apply(&s->frame->axes, vec_unit(triangle_cross(triangle)));
  if (vec_is_zero(s->up)) {
    add_mesh_triangle(s, &placed, normal);
    return;
  }
  mg_face prism[4] = {{.normal = normal, .offset = vec_dot(normal, placed.points[0])}};
  for (int i = 0; i < 3; i++) {
    mg_vec3 outward = vec_cross(vec_sub(placed.points[(i + 1) % 3], placed.points[i]), s->up);
    prism[i + 1] = (mg_face){.normal = outward, .offset = vec_dot(outward, placed.points[i])};
  }
  add_underside(s->sum, s->a, s->up, prism, 4);
}

static void touch_triangles(survey s, const mg_mesh *mesh) {
  mg_frame back = frame_inverse(s.frame);
  mg_aabb near = aabb_transform(aabb_grow(s.a->bounds, s.sum->gap), &back);
  near = (mg_aabb){vec_scale(near.low, 1 / s.scale), vec_scale(near.high, 1 / s.scale)};
  if (mesh->source.type == MG_SHAPE_HEIGHT_FIELD) {
    mg_vec3 up = mesh->source.field.is_y_up ? vec(0, 1, 0) : vec(0, 0, 1);
    near = aabb_sweep(near, vec_scale(up, real_max(vec_dot(up, vec_sub(mesh->bounds.high, near.high)), 0)));
    s.up = mat_apply(&s.frame->axes, up);
  }
  mg_sweep sweep = sweep_around(near, 0);
  mg_mesh_visit(mesh, &sweep, visit_triangle, &s);
}

void mg_touch_shape(mg_interface_sum *sum, const mg_facets *a, const mg_shape *shape, const mg_frame *frame,
                    double scale) {
  if (shape_has_triangles(shape)) {
    touch_triangles((survey){sum, a, frame, scale, VEC_ZERO}, shape->mesh);
  } else if (shape->type == MG_SHAPE_PLANE) {
    mg_vec3 up = mat_apply(&frame->axes, shape->normal);
    add_underside(sum, a, up, &(mg_face){.normal = up, .offset = vec_dot(up, frame->origin)}, 1);
  } else {
    mg_facets b;
    mg_facets_of(&b, shape, frame, scale);
    mg_touch_facets(sum, a, &b);
  }
}
