// Any two convex shapes: their proximity gives the normal, and their features the points.
#include "geometry/collision/collide_general.h"

#include "geometry/collision/features.h"

// A search for the face across the normal along which the shapes are farthest apart.
typedef struct side_search {
  const mg_convex_pair *pair;
  const mg_proximity *near;
  mg_vec3 best;
  double separation; // starts as the least that is of interest
} side_search;

// The shapes are no farther apart along an axis than any two of their points, which rules out most at once.
static void try_axis(side_search *search, mg_vec3 axis) {
  const mg_simplex *simplex = &search->near->simplex;
  for (int32_t i = 0; i < simplex->count; i++)
    if (vec_dot(axis, simplex->vertices[i].span) <= search->separation) return;
  double separation = mg_separation_along(search->pair, axis);
  if (separation > search->separation) search->separation = separation, search->best = axis;
}

// One of the shapes, in its own frame.
typedef struct side {
  const mg_convex *own, *other;
  mg_vec3 normal, other_center;
  const mg_mat3 *axes; // null for A
} side;

static inline void try_face(side_search *search, const side *s, const mg_face *face) {
  double most = vec_dot(face->normal, s->other_center) - face->offset - s->other->solid_radius;
  if (most <= search->separation || fabs(vec_dot(face->normal, s->normal)) >= MG_GRAZE_COSINE) return;
  try_axis(search, s->axes ? vec_neg(mat_apply(s->axes, face->normal)) : face->normal);
}

// Only a face that ends where the shapes meet can be nearly clear, so a hull tries just those at one corner there.
static void try_faces(side_search *search, const side *s, int32_t corner) {
  enum { FEW_FACES = 6 };
  const mg_polytope *core = &s->own->core;
  for (int end = 0; end < 2 && convex_has_rim(s->own); end++)
    try_face(search, s, &(mg_face){.normal = {0, 0, 2 * end - 1}, .offset = fabs(s->own->frustum.heights[end])});
  if (core->face_count <= FEW_FACES) {
    for (int32_t i = 0; i < core->face_count; i++) try_face(search, s, &core->faces[i]);
    return;
  }
  MG_EACH_SPOKE(spoke, core, corner) try_face(search, s, &core->faces[spoke->face]);
}

static void search_sides(side_search *search) {
  const mg_convex_pair *pair = search->pair;
  const mg_simplex *simplex = &search->near->simplex;
  const mg_simplex_vertex *nearest = simplex->vertices;
  for (int32_t i = 1; i < simplex->count; i++)
    if (simplex->vertices[i].weight > nearest->weight) nearest = &simplex->vertices[i];
  mg_vec3 normal = search->near->normal;
  try_faces(search, &(side){pair->a, pair->b, normal, pair->frame.origin, NULL}, nearest->corners[0]);
  try_faces(search,
            &(side){pair->b, pair->a, mat_unapply(&pair->frame.axes, normal),
                    frame_unapply(&pair->frame, pair->a->center), &pair->frame.axes},
            nearest->corners[1]);
}

// Whether even the balls inside the shapes overlap by more than a graze along every axis that is across the normal.
static bool meet_squarely(const mg_convex_pair *pair, mg_vec3 normal, double least) {
  const double sine = 0.8660254037844387; // of the angle whose cosine is MG_GRAZE_COSINE
  mg_vec3 between = vec_sub(pair->frame.origin, pair->a->center);
  double along = vec_dot(between, normal), aside = vec_length(vec_add_scaled(between, normal, -along));
  double most = MG_GRAZE_COSINE * along + sine * aside;
  return sine * along > MG_GRAZE_COSINE * aside && most - pair->a->solid_radius - pair->b->solid_radius <= least;
}

bool mg_pair_grazes(const mg_convex_pair *pair, mg_tolerance tolerance, mg_proximity *near) {
  if (pair->a->radius > 0 || pair->b->radius > 0) return false;
  for (bool may_switch = true;; may_switch = false) {
    double to_beat = near->separation + axis_preference(tolerance);
    side_search search = {pair, near, VEC_ZERO, real_min(-tolerance.graze, to_beat)};
    if (!meet_squarely(pair, near->normal, search.separation)) search_sides(&search);
    if (!may_switch || search.separation <= to_beat) return search.separation > -tolerance.graze;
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
