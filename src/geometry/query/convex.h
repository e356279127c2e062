// Convex shapes as the general routines see them: a core, which a radius surrounds.
#ifndef MG_GEOMETRY_QUERY_CONVEX_H
#define MG_GEOMETRY_QUERY_CONVEX_H

#include "geometry/meshes/mesh.h"
#include "geometry/shapes/frustum.h"
#include "geometry/shapes/polytope.h"

// It points into itself, and so cannot be copied.
typedef struct mg_convex {
  mg_polytope core; // that of a sphere or a capsule has no faces, and that of a cylinder or a cone not even corners
  mg_frustum frustum;
  double radius, inner_radius;
  mg_vec3 center;      // a point of the core
  double solid_radius; // of a ball about that point that fits inside. A triangle's inner radius is only nominal
  mg_box_storage storage;
} mg_convex;

void mg_convex_of_shape(mg_convex *convex, const mg_shape *shape);
// Around a segment along z.
void mg_convex_of_capsule(mg_convex *convex, double bottom, double top, double radius);
// Faces 0 and 1 are its front and back. The others stand on its edges, and have two corners each.
void mg_convex_of_triangle(mg_convex *convex, const mg_triangle *triangle, mg_vec3 front_normal);

static inline bool convex_has_rim(const mg_convex *convex) { return convex->core.corner_count == 0; }
static inline bool convex_has_faces(const mg_convex *convex) { return convex->core.face_count > 0; }

// Whether a normal with this part along the axis meets a rim or a cap. A cylinder's side is that of a capsule.
static inline bool convex_is_met_on_rim(const mg_convex *convex, double along_axis) {
  return convex_has_rim(convex) && (convex->frustum.radii[1] == 0 || fabs(along_axis) > 1e-3);
}

// The point of the core that lies farthest in a direction. `corner` is where the search starts, and where it ended.
static inline mg_vec3 convex_support(const mg_convex *convex, mg_vec3 direction, int32_t *corner) {
  if (convex_has_rim(convex)) return frustum_support(&convex->frustum, direction);
  *corner = polytope_support(&convex->core, direction, *corner);
  return convex->core.corners[*corner];
}

// Of the faces at a corner, the one that looks most nearly in a direction.
static inline const mg_face *polytope_leading_face(const mg_polytope *solid, int32_t corner, mg_vec3 direction) {
  const mg_face *best = solid->faces;
  double squarest = -HUGE_VAL;
  MG_EACH_SPOKE(spoke, solid, corner) {
    double alignment = vec_dot(solid->faces[spoke->face].normal, direction);
    if (alignment > squarest) squarest = alignment, best = &solid->faces[spoke->face];
  }
  return best;
}

// Two convex shapes, in A's frame.
typedef struct mg_convex_pair {
  const mg_convex *a, *b;
  mg_frame frame; // B's
} mg_convex_pair;

// m: the size that the pair's tolerances go by.
static inline double pair_scale(const mg_convex_pair *pair) {
  return real_min(pair->a->inner_radius, pair->b->inner_radius);
}

// The point of B's core that lies farthest against a direction.
static inline mg_vec3 pair_lowest_of_b(const mg_convex_pair *pair, mg_vec3 direction, int32_t *corner) {
  return frame_apply(&pair->frame, convex_support(pair->b, mat_unapply(&pair->frame.axes, vec_neg(direction)), corner));
}

#endif
