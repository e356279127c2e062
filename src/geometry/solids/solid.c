#include "geometry/solids/solid.h"

#include "base/hash.h"
#include "base/status.h"
#include "geometry/query/proximity.h"
#include "geometry/shapes/hull_builder.h"
#include "geometry/shapes/ray.h"

// ---- Making

// Its hull belongs to no store.
static mg_status build_hull(const mg_collider_def *def, mg_point_list *points, mg_shape *shape, mg_vec3 *origin) {
  if (def->point_count > MG_MAX_HULL_POINTS) return MG_LIMIT_EXCEEDED;
  if (def->point_count < 4 || def->point_count > points->count) return MG_INVALID_ARGUMENT;
  for (int32_t i = 0; i < def->point_count; i++)
    if (!vec_within(points->items[i], MG_MAX_SIZE)) return MG_INVALID_ARGUMENT;
  mg_hull *hull;
  MG_TRY(mg_hull_create(points->items, def->point_count, def->max_corners, &hull));
  points->items += def->point_count, points->count -= def->point_count;
  *shape = (mg_shape){MG_SHAPE_HULL, &hull->shared, .inner_radius = hull->inner_radius, .hull = &hull->polytope};
  *origin = vec_add(def->position, quat_rotate(quat_unit(def->rotation), hull->centroid));
  return MG_OK;
}

static mg_status build_part(const mg_solid *solid, mg_collider_def def, mg_point_list *points, mg_solid_part *part) {
  const mg_shape_traits *traits = mg_traits_of(def.type);
  if (!traits || !traits->is_convex || !vec_within(def.position, MG_MAX_SIZE) || !quat_is_usable(def.rotation) ||
      !traits->accept(&def))
    return MG_INVALID_ARGUMENT;
  mg_vec3 origin;
  MG_TRY(traits->takes_points ? build_hull(&def, points, &part->shape, &origin)
                              : mg_shape_create(NULL, &def, NULL, &part->shape, &origin));
  part->def = mg_shape_describe(&part->shape, origin, def.rotation);
  part->def.position = def.position; // exactly as it was given
  part->def.point_count = mg_shape_points(&part->shape).count;
  mg_quat turn = quat_unit(solid->rotation);
  part->rotation = quat_unit(quat_mul(turn, quat_unit(def.rotation)));
  part->frame = (mg_frame){vec_add(solid->position, quat_rotate(turn, origin)), quat_matrix(part->rotation)};
  part->bounds = mg_shape_bounds(&part->shape, &part->frame);
  return MG_OK;
}

static uint64_t hash_pose(uint64_t hash, mg_vec3 position, mg_quat rotation) {
  return mg_hash_real(mg_hash_vec(mg_hash_vec(hash, position), quat_vector(rotation)), rotation.w);
}

static uint64_t hash_part(uint64_t hash, const mg_solid_part *part) {
  const mg_collider_def *def = &part->def;
  hash = mg_hash_vec(hash_pose(hash, def->position, def->rotation), def->half_extents);
  hash = mg_hash_vec(hash, vec(def->type, def->radius, def->half_height));
  mg_point_list points = mg_shape_points(&part->shape);
  MG_EACH(const mg_vec3, point, &points) hash = mg_hash_vec(hash, *point);
  return hash;
}

static void weigh(mg_solid *solid) {
  mg_vec3 first = solid->parts[0].frame.origin, moment = VEC_ZERO;
  mg_mat3 squares = {0};
  for (const mg_solid_part *part = solid->parts; part < solid->parts + solid->count; part++) {
    mg_mass_properties own = mg_shape_mass_properties(&part->shape);
    mg_mat3 spread = mat_add(mat_diagonal(vec_splat(mat_trace(&own.inertia) / 2)), mat_scale(own.inertia, -1));
    mg_vec3 arm = vec_sub(part->frame.origin, first);
    solid->volume += own.volume;
    moment = vec_add_scaled(moment, arm, own.volume);
    squares = mat_add(squares, mat_rotate_tensor(&part->frame.axes, &spread));
    squares = mat_add(squares, mat_outer(arm, vec_scale(arm, own.volume)));
  }
  mg_vec3 shift = vec_scale(moment, 1 / solid->volume);
  solid->center = vec_add(first, shift);
  solid->covariance = mat_add(mat_scale(squares, 1 / solid->volume), mat_outer(shift, vec_neg(shift)));
}

// One of Jacobi's rotations, which also puts the greater variance first. Axes that are principal already are only ever
// exchanged, so a cube keeps its own.
static void align(const mg_mat3 *covariance, mg_vec3 *a, mg_vec3 *b) {
  double aa = vec_dot(*a, mat_apply(covariance, *a)), bb = vec_dot(*b, mat_apply(covariance, *b));
  double ab = vec_dot(*a, mat_apply(covariance, *b)), slack = 1e-9 * (aa + bb);
  if (fabs(ab) <= slack && bb - aa <= slack) return;
  double half = (aa - bb) / 2, radius = sqrt(half * half + ab * ab);
  mg_vec3 turn = vec_unit(half >= 0 ? vec(radius + half, ab, 0) : vec(ab, radius - half, 0)), was = *a;
  *a = vec_add_scaled(vec_scale(was, turn.x), *b, turn.y);
  *b = vec_add_scaled(vec_scale(*b, turn.x), was, -turn.y);
}

static void measure(mg_solid *solid) {
  enum { SWEEPS = 4 };
  mg_mat3 *axes = &solid->axes;
  *axes = solid->parts[0].frame.axes;
  for (int sweep = 0; sweep < SWEEPS; sweep++) {
    align(&solid->covariance, &axes->x, &axes->y);
    align(&solid->covariance, &axes->x, &axes->z);
    align(&solid->covariance, &axes->y, &axes->z);
  }
  solid->extent = solid->bounds = AABB_EMPTY;
  solid->fingerprint = hash_pose(0, solid->position, solid->rotation);
  for (const mg_solid_part *part = solid->parts; part < solid->parts + solid->count; part++) {
    mg_frame seen = frame_between(&(mg_frame){solid->center, *axes}, &part->frame);
    solid->extent = aabb_union(solid->extent, mg_shape_bounds(&part->shape, &seen));
    solid->bounds = aabb_union(solid->bounds, part->bounds);
    solid->fingerprint = hash_part(solid->fingerprint, part);
  }
}

mg_status mg_solid_create(const mg_solid_source *source, mg_solid **solid) {
  if (source->count < 1 || !vec_within(source->position, MG_MAX_POSITION) || !quat_is_usable(source->rotation))
    return MG_INVALID_ARGUMENT;
  mg_solid *made = mg_alloc(1, sizeof *made + (size_t)source->count * sizeof *made->parts);
  if (!made) return MG_OUT_OF_MEMORY;
  *made = (mg_solid){.users = 1, .count = source->count, .position = source->position, .rotation = source->rotation};
  mg_status status = MG_OK;
  for (int32_t i = 0; i < made->count && status == MG_OK; i++)
    status = build_part(made, source->colliders[i], source->points, &made->parts[i]);
  if (status != MG_OK) return mg_solid_release(made), status;
  weigh(made);
  measure(made);
  *solid = made;
  return MG_OK;
}

void mg_solid_release(mg_solid *solid) {
  if (!solid || --solid->users > 0) return;
  for (int32_t i = 0; i < solid->count; i++) mg_free(solid->parts[i].shape.shared);
  mg_free(solid);
}

int32_t mg_solid_point_count(const mg_solid *solid) {
  int32_t count = 0;
  for (int32_t i = 0; i < solid->count; i++) count += solid->parts[i].def.point_count;
  return count;
}

void mg_solid_describe(const mg_solid *solid, mg_collider_def *colliders, mg_vec3 *points) {
  for (int32_t i = 0; i < solid->count; i++) {
    mg_point_list own = mg_shape_points(&solid->parts[i].shape);
    colliders[i] = solid->parts[i].def;
    MG_EACH(const mg_vec3, point, &own) *points++ = *point;
  }
}

mg_status mg_solid_copy(const mg_solid *solid, mg_solid **copy) {
  int32_t count = mg_solid_point_count(solid);
  mg_collider_def *colliders = mg_alloc(1, (size_t)solid->count * sizeof *colliders + (size_t)count * sizeof(mg_vec3));
  if (!colliders) return MG_OUT_OF_MEMORY;
  mg_vec3 *points = (mg_vec3 *)(colliders + solid->count);
  mg_solid_describe(solid, colliders, points);
  mg_status status = mg_solid_create(
      &(mg_solid_source){solid->position, solid->rotation, colliders, solid->count, &(mg_point_list){points, count}},
      copy);
  mg_free(colliders);
  return status;
}

// ---- Queries

void mg_part_facets(mg_facets *facets, const mg_solid_part *part, mg_vec3 origin) {
  mg_facets_of(facets, &part->shape, &(mg_frame){vec_sub(part->frame.origin, origin), part->frame.axes}, 1);
}

// In the shape's frame.
static mg_vec3 nearest_on(const mg_shape *shape, mg_vec3 point) {
  if (shape->type == MG_SHAPE_BOX) return vec_max(vec_neg(shape->half_extents), vec_min(point, shape->half_extents));
  mg_convex convex, probe;
  mg_proximity near;
  mg_convex_of_shape(&convex, shape);
  mg_convex_of_capsule(&probe, 0, 0, 0);
  mg_find_proximity(&(mg_convex_pair){&convex, &probe, {point, mat_identity()}}, HUGE_VAL, NULL, &near);
  return vec_add_scaled(point, near.normal, -real_max(near.separation, 0));
}

mg_vec3 mg_solid_nearest_point(const mg_solid *solid, mg_vec3 point) {
  mg_vec3 nearest = solid->center;
  double least = HUGE_VAL;
  for (const mg_solid_part *part = solid->parts; part < solid->parts + solid->count; part++) {
    mg_vec3 found = frame_apply(&part->frame, nearest_on(&part->shape, frame_unapply(&part->frame, point)));
    double squared = vec_length_squared(vec_sub(found, point));
    if (squared < least) least = squared, nearest = found;
  }
  return nearest;
}

bool mg_solid_cross(const mg_solid *solid, mg_vec3 origin, mg_vec3 direction, double *entry, double *exit) {
  mg_facets facets;
  *entry = HUGE_VAL, *exit = -HUGE_VAL;
  for (int32_t i = 0; i < solid->count; i++) {
    mg_ray_span inside = MG_WHOLE_RAY;
    mg_part_facets(&facets, &solid->parts[i], origin);
    for (int32_t face = 0; face < facets.face_count; face++)
      ray_span_cut(&inside, facets.faces[face].normal, facets.faces[face].offset, VEC_ZERO, direction);
    if (inside.entry <= inside.exit) *entry = real_min(*entry, inside.entry), *exit = real_max(*exit, inside.exit);
  }
  return *entry <= *exit;
}

mg_status mg_solid_cut(const mg_solid *solid, int32_t part, mg_vec3 normal, double offset, int32_t max_corners,
                       mg_solid **cut) {
  mg_facets facets;
  mg_vec3 points[4 * MG_MAX_HULL_CORNERS]; // for its corners and its edges
  mg_part_facets(&facets, &solid->parts[part], solid->center);
  int32_t count = 0;
  for (int32_t i = 0; i < facets.corner_count; i++)
    if (vec_dot(normal, facets.corners[i]) <= offset) points[count++] = facets.corners[i];
  for (const mg_face *face = facets.faces; face < facets.faces + facets.face_count; face++) {
    for (int32_t i = 0; i < face->count; i++) {
      mg_vec3 from = facets.corners[facets_corner(&facets, face, i)];
      mg_vec3 to = facets.corners[facets_corner(&facets, face, i + 1)];
      double below = offset - vec_dot(normal, from), above = vec_dot(normal, to) - offset;
      if (below > 0 && above > 0) points[count++] = vec_lerp(from, to, below / (below + above));
    }
  }
  mg_vec3 shift = vec_sub(solid->center, solid->position);
  for (int32_t i = 0; i < count; i++) points[i] = quat_unrotate(quat_unit(solid->rotation), vec_add(points[i], shift));
  mg_collider_def hull = {
      .rotation = QUAT_IDENTITY, .type = MG_SHAPE_HULL, .point_count = count, .max_corners = max_corners};
  return mg_solid_create(
      &(mg_solid_source){solid->position, solid->rotation, &hull, 1, &(mg_point_list){points, count}}, cut);
}
