// Convex hulls. Those that are made from the same points share one polytope.
#include <float.h>

#include "base/status.h"
#include "geometry/shapes/hull_builder.h"

static bool accept(mg_collider_def *def) {
  return def->point_count >= 0 &&
         (def->max_corners == 0 || (def->max_corners >= 4 && def->max_corners <= MG_MAX_HULL_CORNERS));
}

static mg_status find_or_create(const mg_shape_source *source, mg_shared_geometry **shared) {
  int32_t count = source->def.point_count, max_corners = source->def.max_corners;
  bool is_whole = max_corners == 0 || max_corners >= count;
  *shared =
      is_whole ? mg_store_find(source->store, MG_SHAPE_HULL, source->points, count * (int32_t)sizeof(mg_vec3)) : NULL;
  if (*shared) return MG_OK;
  mg_hull *hull;
  MG_TRY(mg_hull_create(source->points, count, max_corners, &hull));
  *shared = &hull->shared;
  return mg_store_add(source->store, MG_SHAPE_HULL, shared);
}

static mg_status build(const mg_shape_source *source, mg_shape *shape, mg_vec3 *shift) {
  int32_t count = source->def.point_count;
  if (count > MG_MAX_HULL_POINTS) return MG_LIMIT_EXCEEDED;
  if (count < 4 || !source->points) return MG_INVALID_ARGUMENT;
  for (int32_t i = 0; i < count; i++)
    if (!vec_within(source->points[i], MG_MAX_SIZE)) return MG_INVALID_ARGUMENT;
  mg_shared_geometry *shared;
  MG_TRY(find_or_create(source, &shared));
  const mg_hull *hull = (const mg_hull *)shared;
  *shape = (mg_shape){MG_SHAPE_HULL, shared, .inner_radius = hull->inner_radius, .hull = &hull->polytope};
  *shift = hull->centroid;
  return MG_OK;
}

static void describe(const mg_shape *shape, mg_collider_def *def) { def->point_count = shape->hull->corner_count; }

static mg_vec3 least_of_lanes(wide3 v) {
  f4x4 lanes = f4_transpose(v.x, v.y, v.z, v.z);
  return f4_to_vec(f4_min(f4_min(lanes.x, lanes.y), f4_min(lanes.z, lanes.w)));
}

// In floats, and so a little wide.
static mg_aabb bounds(const mg_shape *shape, const mg_frame *frame) {
  const mg_hull *hull = (const mg_hull *)shape->shared;
  mg_mat3 rows = mat_transpose(&frame->axes);
  wide3 x = wide_splat(f4_of_vec(rows.x, 0)), y = wide_splat(f4_of_vec(rows.y, 0)),
        z = wide_splat(f4_of_vec(rows.z, 0));
  wide3 low = wide_zero(), high = wide_zero();
  for (int32_t i = 0; MG_LANES * i < hull->polytope.corner_count; i++) {
    wide3 corners = hull->wide_corners[i], turned = {wide_dot(x, corners), wide_dot(y, corners), wide_dot(z, corners)};
    low = wide_min(low, turned), high = wide_max(high, turned);
  }
  mg_aabb box = {vec_add(frame->origin, least_of_lanes(low)),
                 vec_sub(frame->origin, least_of_lanes(wide_sub(wide_zero(), high)))};
  return aabb_grow(box, 4 * (double)FLT_EPSILON * hull->reach);
}

static double core_reach(const mg_shape *shape) { return ((const mg_hull *)shape->shared)->reach; }

// Adds up the second moments of the tetrahedra between the origin and a fan of each face.
static mg_mass_properties mass_properties(const mg_shape *shape) {
  const mg_polytope *hull = shape->hull;
  double volume = 0;
  mg_mat3 covariance = {0};
  for (int32_t f = 0; f < hull->face_count; f++) {
    const uint8_t *loop = hull->loops + hull->faces[f].first;
    for (int32_t i = 2; i < hull->faces[f].count; i++) {
      mg_vec3 a = hull->corners[loop[0]], b = hull->corners[loop[i - 1]], c = hull->corners[loop[i]];
      mg_vec3 sum = vec_add(a, vec_add(b, c));
      double part = vec_dot(a, vec_cross(b, c)) / 6;
      mg_mat3 squares =
          mat_add(mat_add(mat_outer(a, a), mat_outer(b, b)), mat_add(mat_outer(c, c), mat_outer(sum, sum)));
      volume += part;
      covariance = mat_add(covariance, mat_scale(squares, part / 20));
    }
  }
  return (mg_mass_properties){volume,
                              mat_add(mat_diagonal(vec_splat(mat_trace(&covariance))), mat_scale(covariance, -1))};
}

const mg_shape_traits MG_HULL_TRAITS = {
    .is_convex = true,
    .is_bounded = true,
    .takes_points = true,
    .accept = accept,
    .build = build,
    .describe = describe,
    .bounds = bounds,
    .raycast = mg_polytope_raycast,
    .outline = mg_polytope_outline,
    .core_reach = core_reach,
    .mass_properties = mass_properties,
};
