// The traits that meshes and height fields share.
#include "geometry/meshes/mesh.h"

#include "geometry/meshes/bvh.h"
#include "geometry/meshes/height_field.h"
#include "geometry/shapes/ray.h"

// As a share of a triangle. A ray that is this near hits it, so that none slips between two.
#define EDGE_SLACK 1e-9

void mg_mesh_visit(const mg_mesh *mesh, mg_sweep *sweep, mg_triangle_visitor *visit, void *context) {
  (mesh->source.type == MG_SHAPE_MESH ? mg_bvh_visit : mg_field_visit)(mesh, sweep, visit, context);
}

static bool accept(mg_collider_def *def) { return def->mesh != 0; }

static mg_status build(const mg_shape_source *source, mg_shape *shape, mg_vec3 *shift) {
  (void)shift;
  mg_mesh_slot *slot = mg_pool_find(&source->store->meshes, source->def.mesh);
  if (!slot) return MG_STALE_HANDLE;
  if (slot->mesh->source.type != source->def.type) return MG_INVALID_ARGUMENT;
  slot->users++;
  *shape = (mg_shape){source->def.type, .inner_radius = MG_SURFACE_RADIUS, .mesh = slot->mesh};
  return MG_OK;
}

static void describe(const mg_shape *shape, mg_collider_def *def) { def->mesh = shape->mesh->id; }

static mg_aabb bounds(const mg_shape *shape, const mg_frame *frame) {
  return aabb_transform(shape->mesh->bounds, frame);
}

static double core_reach(const mg_shape *shape) {
  return vec_length(vec_max(vec_abs(shape->mesh->bounds.low), vec_abs(shape->mesh->bounds.high)));
}

typedef struct ray_search {
  mg_shape_hit *hit;
  bool sees_backs, has_hit;
} ray_search;

// Moller and Trumbore, "Fast, Minimum Storage Ray-Triangle Intersection" (1997).
static void cast_at_triangle(void *context, const mg_triangle *triangle, mg_sweep *ray) {
  ray_search *search = context;
  const mg_vec3 *c = triangle->corners;
  mg_vec3 first = vec_sub(c[1], c[0]), second = vec_sub(c[2], c[0]), from = vec_sub(ray->center, c[0]);
  mg_vec3 normal = vec_cross(first, second), moment = vec_cross(from, ray->direction);
  double descent = -vec_dot(normal, ray->direction);
  if (descent == 0 || (descent < 0 && !search->sees_backs)) return;
  double inverse = 1 / descent, u = vec_dot(second, moment) * inverse, v = -vec_dot(first, moment) * inverse;
  if (u < -EDGE_SLACK || v < -EDGE_SLACK || u + v > 1 + EDGE_SLACK) return;
  if (!ray_hit_record(search->hit, vec_dot(from, normal) * inverse, vec_scale(vec_unit(normal), copysign(1, descent))))
    return;
  search->hit->triangle = triangle->index;
  search->has_hit = true;
  ray->distance = search->hit->distance;
}

// What is under a height field counts as inside it, so a ray sees it only from above.
static bool raycast(const mg_shape *shape, mg_vec3 origin, mg_vec3 direction, mg_shape_hit *hit) {
  ray_search search = {hit, .sees_backs = shape->type == MG_SHAPE_MESH};
  mg_sweep ray = sweep_of((mg_aabb){origin, origin}, direction, hit->distance);
  mg_mesh_visit(shape->mesh, &ray, cast_at_triangle, &search);
  return search.has_hit;
}

static void draw_triangle(void *context, const mg_triangle *triangle, mg_sweep *sweep) {
  const mg_line_sink *sink = context;
  (void)sweep;
  for (int i = 0; i < 3; i++) sink->add(sink->context, triangle->corners[i], triangle->corners[(i + 1) % 3]);
}

static void outline(const mg_shape *shape, mg_line_sink sink) {
  mg_sweep all = sweep_of(shape->mesh->bounds, VEC_ZERO, 0);
  mg_mesh_visit(shape->mesh, &all, draw_triangle, &sink);
}

#define MESH_TRAITS                                                                                                    \
  {                                                                                                                    \
    .is_bounded = true, .accept = accept, .build = build, .describe = describe, .bounds = bounds, .raycast = raycast,  \
    .outline = outline, .core_reach = core_reach                                                                       \
  }

const mg_shape_traits MG_MESH_TRAITS = MESH_TRAITS;
const mg_shape_traits MG_HEIGHT_FIELD_TRAITS = MESH_TRAITS;
