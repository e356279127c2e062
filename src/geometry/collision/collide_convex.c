// Chooses the routine for two shapes that meet in one patch.
#include "geometry/collision/collide_convex.h"
#include "geometry/collision/advance.h"
#include "geometry/collision/collide_box.h"
#include "geometry/collision/collide_general.h"
#include "geometry/collision/collide_plane.h"
#include "geometry/collision/collide_round.h"

// By A's type, and then B's. A pair is listed in one order, and is turned round if it comes in the other. Convex
// shapes that are not listed have no quicker way than the general routine.
static mg_pair_routine *const PAIRS[MG_SHAPE_TYPE_COUNT][MG_SHAPE_TYPE_COUNT] = {
    [MG_SHAPE_SPHERE][MG_SHAPE_SPHERE] = mg_collide_rounds,

    [MG_SHAPE_CAPSULE][MG_SHAPE_SPHERE] = mg_collide_rounds,
    [MG_SHAPE_CAPSULE][MG_SHAPE_CAPSULE] = mg_collide_rounds,

    [MG_SHAPE_BOX][MG_SHAPE_SPHERE] = mg_collide_box_sphere,
    [MG_SHAPE_BOX][MG_SHAPE_BOX] = mg_collide_boxes,

    [MG_SHAPE_PLANE][MG_SHAPE_SPHERE] = mg_collide_plane_round,
    [MG_SHAPE_PLANE][MG_SHAPE_CAPSULE] = mg_collide_plane_round,
    [MG_SHAPE_PLANE][MG_SHAPE_BOX] = mg_collide_plane_polytope,
    [MG_SHAPE_PLANE][MG_SHAPE_HULL] = mg_collide_plane_polytope,
    [MG_SHAPE_PLANE][MG_SHAPE_CYLINDER] = mg_collide_plane_frustum,
    [MG_SHAPE_PLANE][MG_SHAPE_CONE] = mg_collide_plane_frustum,
};

bool mg_has_pair_routine(mg_shape_type a, mg_shape_type b) {
  return PAIRS[a][b] || PAIRS[b][a] || (mg_traits_of(a)->is_convex && mg_traits_of(b)->is_convex);
}

// The general routine is quickest with faces first.
static bool is_in_order(const mg_shape *a, const mg_shape *b) {
  if (PAIRS[a->type][b->type] || PAIRS[b->type][a->type]) return PAIRS[a->type][b->type];
  return !shape_has_rim(a) || shape_has_rim(b);
}

static void collide_at(const mg_collision_input *e, void *cache, mg_vec3 advance, mg_contact_patch *patch) {
  mg_vec3 to_a = vec_sub(vec_sub(e->frame_a->origin, e->frame_b->origin), advance);
  // Two spheres need no axes.
  if (e->a->type == MG_SHAPE_SPHERE && e->b->type == MG_SHAPE_SPHERE) {
    double distance = vec_length(to_a);
    mg_vec3 normal = distance > 1e-12 ? vec_scale(to_a, -1 / distance) : vec(0, 0, 1);
    mg_contact_point touch = {vec_scale(normal, -e->b->radius), distance - e->a->radius - e->b->radius};
    patch_at_point(patch, normal, touch, e->tolerance.margin);
    return;
  }
  bool in_order = is_in_order(e->a, e->b);
  const mg_shape *first = in_order ? e->a : e->b, *other = in_order ? e->b : e->a;
  const mg_mat3 *axes = &(in_order ? e->frame_a : e->frame_b)->axes;
  mg_frame second = {mat_unapply(axes, in_order ? vec_neg(to_a) : to_a),
                     mat_between(axes, &(in_order ? e->frame_b : e->frame_a)->axes)};
  mg_pair_routine *routine = PAIRS[first->type][other->type];
  if (routine) {
    routine(first, other, &second, e->tolerance, patch);
  } else {
    mg_collide_general(first, other, &second, e->tolerance, cache, patch);
  }
  if (!in_order) mg_patch_flip(patch);
  patch_transform(patch, in_order ? to_a : VEC_ZERO, axes);
}

// Whether the balls around two hulls stay apart. Half of those whose boxes overlap do.
static bool pass_widely(const mg_collision_input *e) {
  if (e->a->type != MG_SHAPE_HULL || e->b->type != MG_SHAPE_HULL) return false;
  double reach = mg_shape_core_reach(e->a) + mg_shape_core_reach(e->b) + e->tolerance.margin + vec_length(e->travel);
  return vec_length_squared(vec_sub(e->frame_b->origin, e->frame_a->origin)) > reach * reach;
}

bool mg_collide_swept(const mg_collision_input *input, mg_simplex_cache *cache, mg_contact *contact) {
  assert(mg_has_pair_routine(input->a->type, input->b->type));
  contact->triangle = MG_NONE;
  return !pass_widely(input) && advance_to_contact(input, collide_at, cache, contact);
}
