// Any two convex shapes: their proximity gives the normal, and their features the points.
#include "geometry/collision/collide_general.h"

#include "geometry/collision/features.h"

typedef struct side_search {
  const mg_convex_pair *pair;
  mg_vec3 best;
  double separation;
} side_search;

// A face of B is given in B's frame.
static void try_side(side_search *search, int side, mg_vec3 face_normal) {
  mg_vec3 axis = side == 0 ? face_normal : vec_neg(mat_apply(&search->pair->frame.axes, face_normal));
  double separation = mg_separation_along(search->pair, axis);
  if (separation > search->separation) search->separation = separation, search->best = axis;
}

// Only a face that ends where the shapes meet can be nearly clear, so a hull tries just those.
static void try_sides(side_search *search, int side, const mg_proximity *near) {
  enum { FEW_FACES = 6 };
  const mg_convex *shape = side == 0 ? search->pair->a : search->pair->b;
  const mg_polytope *core = &shape->core;
  mg_vec3 normal = side == 0 ? near->normal : mat_unapply(&search->pair->frame.axes, near->normal);
  for (int end = -1; end <= 1 && convex_has_rim(shape) && fabs(normal.z) < MG_GRAZE_COSINE; end += 2)
    try_side(search, side, vec(0, 0, end));
  for (int32_t i = 0; core->face_count <= FEW_FACES && i < core->face_count; i++)
    if (fabs(vec_dot(core->faces[i].normal, normal)) < MG_GRAZE_COSINE) try_side(search, side, core->faces[i].normal);
  for (int32_t i = 0; core->face_count > FEW_FACES && i < near->simplex.count; i++) {
    int32_t corner = near->simplex.vertices[i].corners[side];
    if (i > 0 && corner == near->simplex.vertices[i - 1].corners[side]) continue;
    MG_EACH_SPOKE(spoke, core, corner) {
      mg_vec3 face_normal = core->faces[spoke->face].normal;
      if (fabs(vec_dot(face_normal, normal)) < MG_GRAZE_COSINE) try_side(search, side, face_normal);
    }
  }
}

bool mg_pair_grazes(const mg_convex_pair *pair, mg_tolerance tolerance, mg_proximity *near) {
  if (pair->a->radius > 0 || pair->b->radius > 0) return false;
  for (bool may_switch = true;; may_switch = false) {
    side_search search = {pair, VEC_ZERO, -HUGE_VAL};
    for (int side = 0; side < 2; side++) try_sides(&search, side, near);
    if (!may_switch || search.separation <= near->separation + axis_preference(tolerance))
      return search.separation > -tolerance.graze;
    mg_refine_proximity(pair, search.best, near);
  }
}

void mg_collide_general(const mg_shape *a, const mg_shape *b, const mg_frame *frame_b, mg_tolerance tolerance,
                        mg_simplex_cache *cache, mg_contact_patch *patch) {
  mg_convex of_a, of_b;
  mg_convex_of_shape(&of_a, a);
  mg_convex_of_shape(&of_b, b);
  mg_convex_pair pair = {&of_a, &of_b, *frame_b};
  mg_proximity near;
  mg_find_proximity(&pair, tolerance.margin, cache, &near);
  if (near.separation > tolerance.margin || mg_pair_grazes(&pair, tolerance, &near)) {
    patch_apart(patch, near.normal, near.separation);
  } else {
    mg_patch_of_proximity(&pair, &near, tolerance, patch);
  }
}
