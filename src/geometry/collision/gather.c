#include "geometry/collision/gather.h"

#include <stddef.h>

#include "geometry/meshes/mesh.h"

// Normals within 0.8 degrees are one, and within 8 when there is no room to keep them apart.
#define SAME_COSINE 0.9999
#define SIMILAR_COSINE 0.99
// As a share of the inner radius: points that are nearer together than this are one.
#define SAME_POINT_SHARE 0.02

// Chooses a patch's points again, from its own and some more. Twins go only after that, or a corner could give way to
// one.
static void spread_over(mg_contact_patch *patch, const mg_contact_point *more, int32_t more_count, const mg_shape *b) {
  mg_contact_point candidates[MG_PATCH_POINTS + MG_OUTLINE_POINTS];
  memcpy(candidates, patch->points, (size_t)patch->count * sizeof *candidates);
  memcpy(candidates + patch->count, more, (size_t)more_count * sizeof *candidates);
  mg_patch_spread(patch, candidates, patch->count + more_count, shape_has_rim(b));
  double same_distance = SAME_POINT_SHARE * b->inner_radius;
  int32_t kept = 0;
  for (const mg_contact_point *point = patch->points; point < patch->points + patch->count; point++) {
    bool is_new = true;
    for (int32_t i = 0; i < kept; i++)
      is_new &= vec_length_squared(vec_sub(point->position, patch->points[i].position)) > same_distance * same_distance;
    if (is_new) patch->points[kept++] = *point;
  }
  patch->count = kept;
}

static void widen(mg_outline *outline, const mg_contact_patch *patch) {
  for (const mg_contact_point *point = patch->points; point < patch->points + patch->count; point++) {
    double x = vec_dot(point->position, outline->across), y = vec_dot(point->position, outline->along);
    const double reaches[MG_OUTLINE_POINTS] = {x, x + y, y, y - x, -x, -x - y, -y, x - y};
    for (int i = 0; i < MG_OUTLINE_POINTS; i++)
      if (!(reaches[i] <= outline->reaches[i])) outline->reaches[i] = reaches[i], outline->points[i] = *point;
  }
}

static void merge(mg_gathering *g, mg_contact *into, const mg_contact *from) {
  ptrdiff_t place = into - g->contacts;
  mg_outline *outline = &g->outlines[place];
  if (!(g->merged >> place & 1)) {
    g->merged |= 1U << place;
    outline->across = vec_perpendicular(into->patch.normal);
    outline->along = vec_cross(into->patch.normal, outline->across);
    for (int i = 0; i < MG_OUTLINE_POINTS; i++) outline->reaches[i] = -HUGE_VAL;
    widen(outline, &into->patch);
  }
  widen(outline, &from->patch);
  mg_contact_patch other = from->patch;
  if (other.separation < into->patch.separation) other = into->patch, *into = *from;
  spread_over(&into->patch, other.points, other.count, g->input->b);
}

static double plane_offset(const mg_contact_patch *patch) {
  return vec_dot(patch->normal, patch->points->position) - patch->points->separation;
}

void mg_gather(mg_gathering *g, const mg_contact *contact) {
  const mg_surface *surface = shape_surface_at(g->input->a, contact->triangle);
  mg_contact *farthest = g->contacts, *likest = NULL;
  bool has_room = g->count < MG_MAX_PATCHES;
  double best = has_room ? SAME_COSINE : SIMILAR_COSINE;
  for (mg_contact *kept = g->contacts; kept < g->contacts + g->count; kept++) {
    if (kept->patch.separation > farthest->patch.separation) farthest = kept;
    double cosine = vec_dot(kept->patch.normal, contact->patch.normal);
    if (!(cosine > best) || shape_surface_at(g->input->a, kept->triangle) != surface) continue;
    // A fast path meets faces that are one behind another. Only apart can each be told from the side of a seam.
    if (!has_room || fabs(plane_offset(&kept->patch) - plane_offset(&contact->patch)) <= g->input->tolerance.margin)
      best = cosine, likest = kept;
  }
  if (likest) {
    merge(g, likest, contact);
  } else if (has_room) {
    g->contacts[g->count++] = *contact;
  } else if (contact->patch.separation < farthest->patch.separation) {
    *farthest = *contact;
    g->merged &= ~(1U << (farthest - g->contacts));
  }
}

// A twin may have taken the place of a corner. It adds at most its distance times a side, and none exceeds two sides.
static void restore_corner(mg_contact_patch *patch, const mg_outline *outline, const mg_shape *b) {
  double two_sides = 0;
  for (int i = 1; i < 3; i++) two_sides += vec_length(vec_sub(patch->points[i].position, patch->points->position));
  mg_patch_add_outlier(patch, outline->points, MG_OUTLINE_POINTS, SAME_POINT_SHARE * b->inner_radius * two_sides);
}

int32_t mg_gathering_end(mg_gathering *g) {
  for (int32_t i = 0; i < g->count; i++) {
    if (!(g->merged >> i & 1)) continue;
    mg_contact_patch *patch = &g->contacts[i].patch;
    spread_over(patch, g->outlines[i].points, MG_OUTLINE_POINTS, g->input->b);
    if (patch->count == 3) restore_corner(patch, &g->outlines[i], g->input->b);
  }
  return g->count;
}
