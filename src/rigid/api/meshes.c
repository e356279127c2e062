// A world's meshes and height fields.
#include "base/status.h"
#include "geometry/meshes/catalog.h"
#include "mangonel/colliders.h"
#include "rigid/api/body_access.h"
#include "rigid/api/lift.h"
#include "rigid/api/roster.h"
#include "rigid/contact/broad_phase.h"
#include "rigid/contact/query.h"
#include "rigid/dynamics/mass.h"
#include "rigid/dynamics/wake.h"
#include "rigid/state/world.h"

mg_status mg_world_add_mesh(mg_world *world, const float *positions, int32_t position_count, const uint32_t *indices,
                            int32_t index_count, const mg_surface *materials, int32_t material_count,
                            const uint8_t *material_indices, int32_t material_index_count, mg_mesh_id *mesh) {
  MG_TRY(world_check_idle(world));
  mg_mesh_data data = {MG_SHAPE_MESH,  {0},
                       positions,      indices,
                       materials,      material_indices,
                       position_count, index_count,
                       material_count, material_index_count};
  return mg_catalog_hold(&world->geometry, &data, mesh);
}

mg_status mg_world_add_height_field(mg_world *world, const mg_height_field_def *def, const float *heights,
                                    int32_t height_count, const mg_surface *materials, int32_t material_count,
                                    const uint8_t *material_indices, int32_t material_index_count, mg_mesh_id *mesh) {
  MG_TRY(world_check_idle(world));
  mg_mesh_data data = {MG_SHAPE_HEIGHT_FIELD, *def,         heights, NULL,           materials,
                       material_indices,      height_count, 0,       material_count, material_index_count};
  return mg_catalog_hold(&world->geometry, &data, mesh);
}

mg_status mg_world_release_mesh(mg_world *world, mg_mesh_id mesh) {
  MG_TRY(world_check_idle(world));
  return mg_catalog_release(&world->geometry, mesh);
}

mg_status mg_world_withdraw_mesh(mg_world *world, mg_mesh_id mesh) {
  MG_TRY(mg_world_release_mesh(world, mesh));
  mg_geometry_store *store = &world->geometry;
  if (mg_pool_has(&store->meshes, mesh)) return MG_OK;
  mg_int_array *vacant = &store->meshes.vacant;
  int32_t index = mg_id_index(mesh);
  if (mesh >= 2U * MG_ID_SLOTS) {
    store->meshes.items[index].handle.id -= MG_ID_SLOTS;
    // A slot that had used up its ids was not listed as vacant.
    if (vacant->count == 0 || vacant->items[vacant->count - 1] != index) mg_pool_release(&store->meshes, index);
  } else if (index == store->meshes.count - 1) {
    store->meshes.count--, vacant->count--;
  }
  return MG_OK;
}

mg_status mg_mesh_get(const mg_world *world, mg_mesh_id mesh, mg_mesh_data *data) {
  const mg_mesh_slot *slot = mg_pool_find(&world->geometry.meshes, mesh);
  if (slot) *data = slot->mesh->source;
  return slot ? MG_OK : MG_STALE_HANDLE;
}

mg_status mg_mesh_get_fingerprint(const mg_world *world, mg_mesh_id mesh, uint64_t *fingerprint) {
  const mg_mesh_slot *slot = mg_pool_find(&world->geometry.meshes, mesh);
  if (slot) *fingerprint = slot->mesh->fingerprint;
  return slot ? MG_OK : MG_STALE_HANDLE;
}

// ---- Changing heights

static bool is_within(int32_t first, int32_t count, int32_t side) {
  return first >= 0 && count > 0 && count <= side - first;
}

static mg_status check_heights(const mg_shape *shape, mg_field_region region, const float *heights, int32_t count) {
  if (shape->type != MG_SHAPE_HEIGHT_FIELD) return MG_CONFLICT;
  const mg_height_field_def *field = &shape->mesh->source.field;
  bool fits =
      is_within(region.column, region.columns, field->columns) && is_within(region.row, region.rows, field->rows);
  return fits && count == region.columns * region.rows && mg_numbers_are_valid(heights, count) ? MG_OK
                                                                                               : MG_INVALID_ARGUMENT;
}

// In the world: the cells around a region, from the lowest height that the field has or will have to the highest.
static mg_aabb bounds_of_change(const mg_collider *ground, mg_field_region region, const float *heights) {
  const mg_mesh *mesh = ground->shape.mesh;
  const mg_height_field_def *field = &mesh->source.field;
  mg_vec3 spacing = {field->column_spacing, field->row_spacing, 1};
  mg_vec3 low = {region.column - 1, region.row - 1, field_swizzle(field, mesh->bounds.low).z};
  mg_vec3 high = {region.column + region.columns, region.row + region.rows, field_swizzle(field, mesh->bounds.high).z};
  for (int32_t i = 0; i < region.columns * region.rows; i++)
    low.z = real_min(low.z, (double)heights[i]), high.z = real_max(high.z, (double)heights[i]);
  mg_aabb local = {field_swizzle(field, vec_mul(low, spacing)), field_swizzle(field, vec_mul(high, spacing))};
  return aabb_grow(aabb_transform(local, &ground->frame), MG_CONTACT_MARGIN);
}

static double most_rise(const mg_mesh *mesh, mg_field_region region, const float *heights) {
  double most = 0;
  for (int32_t row = region.row; row < region.row + region.rows; row++) {
    const float *old = mesh->source.numbers + (ptrdiff_t)row * mesh->source.field.columns + region.column;
    for (int32_t i = 0; i < region.columns; i++) most = real_max(most, (double)*heights++ - (double)old[i]);
  }
  return most;
}

mg_status mg_body_set_heights(mg_world *world, mg_body_id body, int32_t index, const mg_field_region *region,
                              const float *heights, int32_t height_count) {
  mg_body *owner;
  const mg_collider *found;
  MG_TRY(mg_body_to_edit(world, body, &owner));
  MG_TRY(mg_find_collider(world, body, index, &found));
  MG_TRY(check_heights(&found->shape, *region, heights, height_count));
  mg_collider *ground = &world->colliders.items[found - world->colliders.items];
  const mg_id_array *near = &world->listed_ids;
  MG_TRY(mg_find_near(world, bounds_of_change(ground, *region, heights), &world->listed_ids));
  mg_lift lift;
  mg_status status = mg_lift_plan(world, ground, near, most_rise(ground->shape.mesh, *region, heights), &lift);
  if (status == MG_OK) status = mg_catalog_unshare(&world->geometry, &ground->shape);
  if (status != MG_OK) return mg_lift_free(&lift), status;

  mg_field_set_heights(ground->shape.mesh, *region, heights);
  mg_body_derive_mass(world, owner);
  world_note_revision(world, owner);
  if (!box_contains(ground->swept, mg_collider_sweep(world, ground))) mg_body_refit(world, owner);
  MG_EACH(const mg_body_id, id, near) mg_wake(world, &world->bodies.items[mg_id_index(*id)]);
  mg_lift_apply(world, &lift);
  mg_lift_free(&lift);
  return MG_OK;
}
