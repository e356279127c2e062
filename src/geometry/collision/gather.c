#include "geometry/collision/gather.h"

#include "geometry/meshes/mesh.h"

// Normals within 0.8 degrees are one, and within 8 when there is no room to keep them apart.
#define SAME_COSINE 0.9999
#define SIMILAR_COSINE 0.99
// As a share of the inner radius: points that are nearer together than this are one.
#define SAME_POINT_SHARE 0.02

static void merge(mg_contact *into, const mg_contact *from, const mg_shape *b) {
  double same_distance = SAME_POINT_SHARE * b->inner_radius;
  mg_contact_point candidates[2 * MG_PATCH_POINTS];
  const mg_contact *nearer = from->patch.separation < into->patch.separation ? from : into;
  const mg_contact_patch *other = nearer == from ? &into->patch : &from->patch;
  int32_t count = nearer->patch.count;
  memcpy(candidates, nearer->patch.points, (size_t)count * sizeof *candidates);
  for (const mg_contact_point *point = other->points; point < other->points + other->count; point++) {
    bool is_new = true;
    for (int32_t i = 0; i < count; i++)
      is_new &= vec_length_squared(vec_sub(point->position, candidates[i].position)) > same_distance * same_distance;
    if (is_new) candidates[count++] = *point;
  }
  if (nearer == from) *into = *from;
  mg_patch_spread(&into->patch, candidates, count, shape_has_rim(b));
}

void mg_gather(mg_gathering *g, const mg_contact *contact) {
  const mg_surface *surface = shape_surface_at(g->input->a, contact->triangle);
  mg_contact *farthest = g->contacts, *likest = NULL;
  double best = g->count < MG_MAX_PATCHES ? SAME_COSINE : SIMILAR_COSINE;
  for (mg_contact *kept = g->contacts; kept < g->contacts + g->count; kept++) {
    double cosine = vec_dot(kept->patch.normal, contact->patch.normal);
    if (cosine > best && shape_surface_at(g->input->a, kept->triangle) == surface) best = cosine, likest = kept;
    if (kept->patch.separation > farthest->patch.separation) farthest = kept;
  }
  if (likest) {
    merge(likest, contact, g->input->b);
  } else if (g->count < MG_MAX_PATCHES) {
    g->contacts[g->count++] = *contact;
  } else if (contact->patch.separation < farthest->patch.separation) {
    *farthest = *contact;
  }
}
