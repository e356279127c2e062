// Convex solids with flat faces, which is how hulls and boxes look to the routines that serve both.
#ifndef MG_GEOMETRY_SHAPES_POLYTOPE_H
#define MG_GEOMETRY_SHAPES_POLYTOPE_H

#include "geometry/shapes/shape.h"

typedef struct mg_face {
  mg_vec3 normal;
  double offset;
  uint16_t first, count; // its corners in `loops`, anticlockwise from outside
} mg_face;

// Face `left` runs along it from `from` to `to`, and face `right` back.
typedef struct mg_edge {
  uint8_t from, to, left, right;
} mg_edge;

// An edge as seen from one of its ends: the corner that it leads to, and the face on its left.
typedef struct mg_spoke {
  uint8_t corner, face;
} mg_spoke;

struct mg_polytope {
  const mg_vec3 *corners;
  const mg_face *faces;
  const mg_edge *edges;
  const uint8_t *loops;
  int32_t corner_count, face_count, edge_count;
  const mg_spoke *spokes;
  const uint16_t *first_spokes; // of each corner, and then their count
};

#define MG_EACH_SPOKE(spoke, solid, corner)                                                                            \
  for (const mg_spoke *spoke = (solid)->spokes + (solid)->first_spokes[corner],                                        \
                      *spoke##_end = (solid)->spokes + (solid)->first_spokes[(corner) + 1];                            \
       spoke != spoke##_end; spoke++)

static inline int32_t polytope_scan(const mg_polytope *solid, mg_vec3 direction) {
  int32_t best = 0;
  double farthest = -HUGE_VAL;
  for (int32_t i = 0; i < solid->corner_count; i++) {
    double reach = vec_dot(direction, solid->corners[i]);
    if (reach > farthest) farthest = reach, best = i;
  }
  return best;
}

// The corner that lies farthest in a direction, found by climbing along edges from `best`.
static inline int32_t polytope_support(const mg_polytope *solid, mg_vec3 direction, int32_t best) {
  enum { FEW_CORNERS = 8 };
  if (solid->corner_count <= FEW_CORNERS) return polytope_scan(solid, direction);
  double farthest = vec_dot(direction, solid->corners[best]);
  for (int32_t from = MG_NONE; from != best;) {
    from = best;
    MG_EACH_SPOKE(spoke, solid, from) {
      double reach = vec_dot(direction, solid->corners[spoke->corner]);
      if (reach > farthest) farthest = reach, best = spoke->corner;
    }
  }
  // Rounding can leave a dent in a nearly flat part, and from the far side that looks like a summit.
  return farthest > 0 ? best : polytope_scan(solid, direction);
}

typedef struct mg_box_storage {
  mg_vec3 corners[8];
  mg_face faces[6];
} mg_box_storage;

// A box or hull as a polytope. A box's lasts as long as `storage`; its face 2 * axis is the low one on that axis.
mg_polytope mg_shape_polytope(const mg_shape *shape, mg_box_storage *storage);

// The traits that boxes and hulls share.
bool mg_polytope_raycast(const mg_shape *shape, mg_vec3 origin, mg_vec3 direction, mg_shape_hit *hit);
void mg_polytope_outline(const mg_shape *shape, mg_line_sink sink);

#endif
