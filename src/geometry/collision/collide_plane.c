// A plane against a convex shape, by the heights of the shape's lowest points.
#include "geometry/collision/collide_plane.h"

#include "geometry/collision/features.h"

static void choose_lowest(mg_vec3 normal, mg_contact_point *candidates, int32_t count, double margin, bool has_rim,
                          mg_contact_patch *patch) {
  assert(count > 0 && is_about_one(vec_length_squared(normal)));
  patch_apart(patch, normal, HUGE_VAL);
  for (mg_contact_point *point = candidates; point < candidates + count; point++) {
    point->separation = vec_dot(normal, point->position);
    patch->separation = real_min(patch->separation, point->separation);
  }
  mg_patch_choose(patch, candidates, count, margin, has_rim);
}

void mg_collide_plane_round(const mg_shape *a, const mg_shape *b, const mg_frame *frame_b, mg_tolerance tolerance,
                            mg_contact_patch *patch) {
  mg_segment core = core_of(b, frame_b);
  mg_contact_point ends[] = {{.position = vec_add_scaled(core.from, a->normal, -b->radius)},
                             {.position = vec_add_scaled(core.to, a->normal, -b->radius)}};
  choose_lowest(a->normal, ends, b->half_height > 0 ? 2 : 1, tolerance.margin, false, patch);
}

void mg_collide_plane_polytope(const mg_shape *a, const mg_shape *b, const mg_frame *frame_b, mg_tolerance tolerance,
                               mg_contact_patch *patch) {
  mg_contact_point corners[MG_MAX_HULL_CORNERS];
  mg_box_storage storage;
  mg_polytope solid = mg_shape_polytope(b, &storage);
  assert(solid.corner_count <= MG_MAX_HULL_CORNERS);
  for (int32_t i = 0; i < solid.corner_count; i++) corners[i].position = frame_apply(frame_b, solid.corners[i]);
  choose_lowest(a->normal, corners, solid.corner_count, tolerance.margin, false, patch);
}

void mg_collide_plane_frustum(const mg_shape *a, const mg_shape *b, const mg_frame *frame_b, mg_tolerance tolerance,
                              mg_contact_patch *patch) {
  mg_contact_point points[MG_MAX_FEATURE_POINTS];
  mg_convex solid;
  mg_convex_of_shape(&solid, b);
  int32_t count = mg_leading_feature(&solid, mat_unapply(&frame_b->axes, vec_neg(a->normal)), 0, points);
  for (int32_t i = 0; i < count; i++) points[i].position = frame_apply(frame_b, points[i].position);
  choose_lowest(a->normal, points, count, tolerance.margin, true, patch);
}
