#include "geometry/collision/collide.h"

#include "geometry/collision/collide_grid.h"
#include "geometry/collision/collide_mesh.h"

typedef int32_t composite_routine(const mg_collision_input *input, mg_contact contacts[MG_MAX_PATCHES]);

// A shape that is made of many convex parts meets any convex shape by one routine, which tries the parts that are near.
static composite_routine *const COMPOSITES[MG_SHAPE_TYPE_COUNT] = {
    [MG_SHAPE_GRID] = mg_collide_grid,
    [MG_SHAPE_MESH] = mg_collide_mesh,
    [MG_SHAPE_HEIGHT_FIELD] = mg_collide_mesh,
};

bool mg_can_collide(mg_shape_type a, mg_shape_type b) { return COMPOSITES[a] || mg_has_pair_routine(a, b); }

// A mesh comes second only when it moves through a static sensor.
static int32_t collide_reversed(const mg_collision_input *e, mg_contact contacts[MG_MAX_PATCHES]) {
  mg_collision_input reversed = {e->b, e->a, e->frame_b, e->frame_a, vec_neg(e->travel), e->tolerance};
  int32_t count = COMPOSITES[e->b->type](&reversed, contacts);
  mg_mat3 same_axes = mat_identity();
  for (mg_contact *contact = contacts; contact < contacts + count; contact++) {
    mg_patch_flip(&contact->patch);
    patch_transform(&contact->patch, vec_add(vec_sub(e->frame_a->origin, e->frame_b->origin), contact->advance),
                    &same_axes);
    contact->advance = vec_neg(contact->advance);
  }
  return count;
}

int32_t mg_collide_cached(const mg_collision_input *input, mg_simplex_cache *cache,
                          mg_contact contacts[MG_MAX_PATCHES]) {
  assert(shape_traits(input->a)->is_convex || shape_traits(input->b)->is_convex);
  if (COMPOSITES[input->a->type]) return COMPOSITES[input->a->type](input, contacts);
  return COMPOSITES[input->b->type] ? collide_reversed(input, contacts) : mg_collide_swept(input, cache, contacts);
}

bool mg_overlap(const mg_shape *a, const mg_frame *frame_a, const mg_shape *b, const mg_frame *frame_b,
                mg_contact *contact) {
  mg_contact contacts[MG_MAX_PATCHES];
  if (mg_collide(&(mg_collision_input){a, b, frame_a, frame_b, VEC_ZERO, {0, 0}}, contacts) == 0) return false;
  *contact = contacts[0];
  return true;
}
