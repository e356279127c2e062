#include "geometry/collision/patch.h"

#include <stddef.h>

static double weight_of(const mg_contact_point *touch, const mg_contact_point *deepest) {
  return MG_HALF_WEIGHT_GAP / (MG_HALF_WEIGHT_GAP + real_max(touch->separation - deepest->separation, 0));
}

static const mg_contact_point *deepest_corner(const mg_contact_point *points, int32_t count, mg_vec3 normal,
                                              bool has_rim) {
  mg_vec3 across = vec_perpendicular(normal);
  mg_vec3 slant = vec_add_scaled(vec_scale(across, MG_SLANT_X), vec_cross(normal, across), MG_SLANT_Y);
  if (has_rim) slant = vec_scale(slant, MG_RIM_SLANT_SHARE);
  const mg_contact_point *best = points;
  for (const mg_contact_point *p = points + 1; p < points + count; p++)
    if (p->separation + vec_dot(slant, vec_sub(p->position, best->position)) < best->separation) best = p;
  return best;
}

void mg_patch_add_outlier(mg_contact_patch *patch, const mg_contact_point *points, int32_t count, double least_area) {
  const mg_contact_point *corners = patch->points;
  mg_vec3 turn =
      vec_cross(vec_sub(corners[1].position, corners[0].position), vec_sub(corners[2].position, corners[0].position));
  mg_vec3 up = vec_scale(patch->normal, copysign(1, vec_dot(turn, patch->normal)));
  for (int32_t i = 1; i < 3; i++) {
    mg_vec3 outward = vec_cross(vec_sub(corners[(i + 1) % 3].position, corners[i].position), up);
    for (const mg_contact_point *p = points; p < points + count; p++) {
      double area = weight_of(p, corners) * vec_dot(outward, vec_sub(p->position, corners[i].position));
      if (area > least_area) least_area = area, patch->points[3] = *p, patch->count = 4;
    }
  }
}

void mg_patch_spread(mg_contact_patch *patch, const mg_contact_point *points, int32_t count, bool has_rim) {
  // A point is in line with two others if it is off by less than this share of their distance.
  const double in_line_share = 1e-3;
  const mg_contact_point *first = deepest_corner(points, count, patch->normal, has_rim), *far = first;
  const mg_contact_point *left = NULL, *right = NULL, *back = NULL;
  double farthest = 0;
  for (const mg_contact_point *p = points; p < points + count; p++) {
    double distance = weight_of(p, first) * vec_length_squared(vec_sub(p->position, first->position));
    if (distance > farthest) farthest = distance, far = p;
  }
  mg_vec3 onward = vec_sub(far->position, first->position), leftward = vec_cross(patch->normal, onward);
  double leftmost = in_line_share * farthest, rightmost = -leftmost, hindmost = -leftmost;
  for (const mg_contact_point *p = points; p < points + count; p++) {
    mg_vec3 offset = vec_scale(vec_sub(p->position, first->position), weight_of(p, first));
    double area = vec_dot(leftward, offset), along = vec_dot(onward, offset);
    if (area > leftmost) leftmost = area, left = p;
    if (area < rightmost) rightmost = area, right = p;
    if (along < hindmost) hindmost = along, back = p;
  }
  patch->count = 0;
  patch->points[patch->count++] = *first;
  if (far != first) patch->points[patch->count++] = *far;
  if (left) patch->points[patch->count++] = *left;
  if (right) patch->points[patch->count++] = *right;
  if (back && back != left && back != right && patch->count < MG_PATCH_POINTS) patch->points[patch->count++] = *back;
  // On a tilted face the first two can be the ends of its lowest edge, with all the rest to one side.
  if (patch->count == 3) mg_patch_add_outlier(patch, points, count, in_line_share * farthest);
}

void mg_patch_choose(mg_contact_patch *patch, mg_contact_point *candidates, int32_t count, double margin,
                     bool has_rim) {
  int32_t near = 0;
  for (int32_t i = 0; i < count; i++)
    if (candidates[i].separation <= margin) candidates[near++] = candidates[i];
  if (near > MG_PATCH_POINTS) {
    mg_patch_spread(patch, candidates, near, has_rim);
    return;
  }
  for (patch->count = 0; patch->count < near; patch->count++) patch->points[patch->count] = candidates[patch->count];
}

void mg_patch_flip(mg_contact_patch *patch) {
  patch->normal = vec_neg(patch->normal);
  for (mg_contact_point *p = patch->points; p < patch->points + patch->count; p++)
    p->position = vec_add_scaled(p->position, patch->normal, p->separation);
}

mg_segment mg_closest_points(mg_segment a, mg_segment b) {
  mg_vec3 u = vec_sub(a.to, a.from), v = vec_sub(b.to, b.from), gap = vec_sub(b.from, a.from);
  double uu = vec_dot(u, u), vv = vec_dot(v, v), uv = vec_dot(u, v), ug = vec_dot(u, gap), vg = vec_dot(v, gap);
  double skew = uu * vv - uv * uv;
  double s = skew > 1e-12 * uu * vv ? real_clamp((ug * vv - vg * uv) / skew, 0, 1) : 0;
  double t = vv > 0 ? real_clamp((s * uv - vg) / vv, 0, 1) : 0;
  s = uu > 0 ? real_clamp((t * uv + ug) / uu, 0, 1) : 0;
  return (mg_segment){vec_add_scaled(a.from, u, s), vec_add_scaled(b.from, v, t)};
}
