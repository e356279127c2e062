#include "geometry/solids/facets.h"

#include "base/trig.h"
#include "geometry/shapes/frustum.h"

// A polygon of MG_ROUND_SIDES has the area of a circle when its corners are this many radii out.
#define EQUAL_AREA 1.0129606
// A cone ends in a flat of this share of its base.
#define TIP_SHARE 0.01

typedef struct ring {
  double radius, height;
} ring;

// From the bottom up. The faces of a sphere touch it along its meridians.
static int32_t profile_of(const mg_shape *shape, ring rings[MG_ROUND_RINGS]) {
  if (shape_has_rim(shape)) {
    mg_frustum f = frustum_of(shape);
    rings[0] = (ring){f.radii[0], f.heights[0]};
    rings[1] = (ring){real_max(f.radii[1], TIP_SHARE * f.radii[0]), f.heights[1]};
    return 2;
  }
  const double step = MG_PI / (double)MG_ROUND_RINGS;
  double radius = shape->radius / mg_sincos_of(step / 2).cos;
  for (int32_t i = 0; i < MG_ROUND_RINGS; i++) {
    mg_sincos latitude = mg_sincos_of((i + 0.5) * step - MG_PI / 2);
    rings[i] = (ring){radius * latitude.cos, radius * latitude.sin + copysign(shape->half_height, latitude.sin)};
  }
  return MG_ROUND_RINGS;
}

// For a face whose loop has been written from `first`.
static void add_round_face(mg_facets *facets, int32_t first, int32_t count) {
  const uint8_t *loop = facets->round_loops + first;
  mg_vec3 start = facets->corners[loop[0]];
  mg_vec3 normal =
      vec_unit(vec_cross(vec_sub(facets->corners[loop[1]], start), vec_sub(facets->corners[loop[count - 1]], start)));
  facets->faces[facets->face_count++] = (mg_face){normal, vec_dot(normal, start), (uint16_t)first, (uint16_t)count};
}

static void make_round(mg_facets *facets, const mg_shape *shape) {
  ring rings[MG_ROUND_RINGS];
  int32_t count = profile_of(shape, rings) * MG_ROUND_SIDES, used = 0;
  uint8_t *loops = facets->round_loops;
  facets->loops = loops, facets->corner_count = count, facets->face_count = 0;
  for (int32_t side = 0; side < MG_ROUND_SIDES; side++) {
    mg_sincos around = mg_sincos_of((2 * side + 1) * MG_PI / (double)MG_ROUND_SIDES);
    for (int32_t i = side; i < count; i += MG_ROUND_SIDES) {
      ring r = rings[i / MG_ROUND_SIDES];
      facets->corners[i] = vec(EQUAL_AREA * r.radius * around.cos, EQUAL_AREA * r.radius * around.sin, r.height);
    }
  }
  for (int32_t i = 0; i < count - MG_ROUND_SIDES; i++, used += 4) {
    int32_t next = i - i % MG_ROUND_SIDES + (i + 1) % MG_ROUND_SIDES;
    loops[used] = (uint8_t)i, loops[used + 1] = (uint8_t)next;
    loops[used + 2] = (uint8_t)(next + MG_ROUND_SIDES), loops[used + 3] = (uint8_t)(i + MG_ROUND_SIDES);
    add_round_face(facets, used, 4);
  }
  for (int is_top = 0; is_top < 2; is_top++, used += MG_ROUND_SIDES) {
    for (int32_t i = 0; i < MG_ROUND_SIDES; i++)
      loops[used + i] = (uint8_t)(is_top ? count - MG_ROUND_SIDES + i : MG_ROUND_SIDES - 1 - i);
    add_round_face(facets, used, MG_ROUND_SIDES);
  }
}

static void copy_polytope(mg_facets *facets, const mg_shape *shape) {
  mg_box_storage storage;
  mg_polytope solid = mg_shape_polytope(shape, &storage);
  facets->loops = solid.loops, facets->corner_count = solid.corner_count, facets->face_count = solid.face_count;
  memcpy(facets->corners, solid.corners, (size_t)solid.corner_count * sizeof *solid.corners);
  memcpy(facets->faces, solid.faces, (size_t)solid.face_count * sizeof *solid.faces);
}

void mg_facets_of(mg_facets *facets, const mg_shape *shape, const mg_frame *frame, double scale) {
  assert(shape_traits(shape)->is_convex);
  (shape_is_round(shape) || shape_has_rim(shape) ? make_round : copy_polytope)(facets, shape);
  facets->bounds = AABB_EMPTY;
  for (mg_vec3 *corner = facets->corners; corner < facets->corners + facets->corner_count; corner++) {
    *corner = frame_apply(frame, vec_scale(*corner, scale));
    facets->bounds = aabb_union(facets->bounds, (mg_aabb){*corner, *corner});
  }
  for (mg_face *face = facets->faces; face < facets->faces + facets->face_count; face++) {
    face->normal = mat_apply(&frame->axes, face->normal);
    face->offset = face->offset * scale + vec_dot(face->normal, frame->origin);
  }
}

double mg_facets_support(const mg_facets *facets, mg_vec3 direction) {
  double farthest = -HUGE_VAL;
  for (int32_t i = 0; i < facets->corner_count; i++)
    farthest = real_max(farthest, vec_dot(direction, facets->corners[i]));
  return farthest;
}
