#include "geometry/shapes/shape.h"

#include "base/status.h"

mg_status mg_collider_default_def(mg_collider_def *def) {
  *def = (mg_collider_def){
      .rotation = QUAT_IDENTITY, .radius = 0.5, .normal = {0, 0, 1}, .surface = mg_surface_defaults()};
  return MG_OK;
}

mg_status mg_shape_create(mg_geometry_store *store, const mg_collider_def *def, const mg_vec3 *points, mg_shape *shape,
                          mg_vec3 *origin) {
  const mg_shape_traits *traits = mg_traits_of(def->type);
  mg_shape_source source = {.def = *def, .points = points, .store = store};
  if (!traits || !vec_within(def->position, MG_MAX_SIZE) || !quat_is_usable(def->rotation) ||
      !traits->accept(&source.def))
    return MG_INVALID_ARGUMENT;
  mg_vec3 shift = VEC_ZERO;
  MG_TRY(traits->build(&source, shape, &shift));
  *origin = vec_add(def->position, quat_rotate(quat_unit(def->rotation), shift));
  return MG_OK;
}

mg_status mg_shape_restore(const mg_shape_source *source, mg_shape *shape) {
  const mg_shape_traits *traits = mg_traits_of(source->def.type);
  mg_vec3 shift = VEC_ZERO;
  return traits ? traits->build(source, shape, &shift) : MG_INVALID_ARGUMENT;
}

void mg_shape_destroy(mg_geometry_store *store, mg_shape *shape) {
  if (shape->shared) mg_store_release(store, shape->shared);
  if (shape_has_triangles(shape)) mg_store_release_mesh(store, shape->mesh);
  *shape = (mg_shape){0};
}

mg_collider_def mg_shape_describe(const mg_shape *shape, mg_vec3 origin, mg_quat rotation) {
  mg_collider_def def = {.position = origin, .rotation = rotation, .type = shape->type};
  shape_traits(shape)->describe(shape, &def);
  return def;
}

mg_point_list mg_shape_points(const mg_shape *shape) {
  if (!shape_traits(shape)->takes_points) return (mg_point_list){0};
  return (mg_point_list){shape->shared->source, shape->shared->source_size / (int32_t)sizeof(mg_vec3)};
}

double mg_shape_core_reach(const mg_shape *shape) {
  return shape_traits(shape)->is_bounded ? shape_traits(shape)->core_reach(shape) : 0;
}

mg_mass_properties mg_shape_mass_properties(const mg_shape *shape) {
  return shape_traits(shape)->is_convex ? shape_traits(shape)->mass_properties(shape) : (mg_mass_properties){0};
}

bool mg_shape_raycast(const mg_shape *shape, const mg_frame *frame, mg_vec3 origin, mg_vec3 direction,
                      mg_shape_hit *hit) {
  if (!shape_traits(shape)->raycast(shape, frame_unapply(frame, origin), mat_unapply(&frame->axes, direction), hit))
    return false;
  hit->normal = mat_apply(&frame->axes, hit->normal);
  return true;
}
