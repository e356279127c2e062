#include "siege/bodies/piece_colliders.h"

// A clearance takes no more than this share of a thin shape.
#define MOST_CLEARED_SHARE 0.1

mg_surface mg_surface_of_material(const mg_material *material) {
  mg_surface surface = MG_STONE_SURFACE;
  if (material->friction > 0) surface.friction = material->friction;
  return surface;
}

// In metres.
static double shortened(double half, double clearance, double block_size) {
  return real_max((half - real_min(clearance, MOST_CLEARED_SHARE * half)) * block_size, MG_MIN_SIZE);
}

static mg_status make_shape(mg_siege *siege, const mg_shape *shape, double clearance, mg_collider_spec *spec) {
  double size = siege->def.block_size;
  mg_aabb own = mg_shape_bounds(shape, &(mg_frame){.axes = mat_identity()});
  mg_vec3 half = vec_max(own.high, vec_neg(own.low)), points[MG_MAX_HULL_CORNERS];
  mg_collider_def def = mg_shape_describe(shape, VEC_ZERO, QUAT_IDENTITY);
  def.half_extents =
      vec(shortened(half.x, clearance, size), shortened(half.y, clearance, size), shortened(half.z, clearance, size));
  def.radius = shortened(def.radius, clearance, size);
  def.half_height = shape_is_round(shape) ? def.half_height * size : shortened(def.half_height, clearance, size);
  mg_vec3 scale = vec(def.half_extents.x / half.x, def.half_extents.y / half.y, def.half_extents.z / half.z);
  for (int32_t i = 0; i < def.point_count; i++) points[i] = vec_mul(shape->hull->corners[i], scale);
  mg_status status = mg_rigid_make_shape(siege->world, &def, points, &spec->shape, &spec->local_origin);
  // Scaled, a sliver may be too flat to be a hull, and a tick must go on.
  if (status != MG_OK && status != MG_OUT_OF_MEMORY) spec->shape = shape_box(def.half_extents);
  return status == MG_OUT_OF_MEMORY ? status : MG_OK;
}

mg_status mg_gather_colliders(mg_siege *siege, const mg_solid *solid, const mg_material *material, mg_vec3 origin,
                              double clearance) {
  MG_TRY(mg_array_make_room(&siege->fragments.colliders, solid->count));
  for (const mg_solid_part *part = solid->parts; part < solid->parts + solid->count; part++) {
    mg_collider_spec spec = {.surface = mg_surface_of_material(material), .local_rotation = part->rotation};
    MG_TRY(make_shape(siege, &part->shape, clearance, &spec));
    spec.local_origin = vec_add_scaled(quat_rotate(part->rotation, spec.local_origin),
                                       vec_sub(part->frame.origin, origin), siege->def.block_size);
    mg_array_push(&siege->fragments.colliders, spec);
  }
  return MG_OK;
}

void mg_drop_gathered_colliders(mg_siege *siege) {
  MG_EACH(mg_collider_spec, spec, &siege->fragments.colliders) mg_rigid_drop_shape(siege->world, &spec->shape);
  siege->fragments.colliders.count = 0;
}
