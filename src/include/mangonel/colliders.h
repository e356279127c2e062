// Triangle meshes and height fields, and changing the colliders of a living body.
#ifndef MANGONEL_COLLIDERS_H
#define MANGONEL_COLLIDERS_H

#include "mangonel/rigid.h"

MG_BEGIN_DECLARATIONS

// ---- Meshes and height fields
//
// Adding one copies its arrays, and gives the host a hold on it. It lasts while it is held or some collider has its id,
// so a host that needs it for one body can release it as soon as that is added. A world has one copy of each, and
// adding the same data again gives the same id and another hold.
//
// `material_indices` has one entry for each triangle or cell, or none, which makes them all zero. An entry is a place
// in `materials`, or MG_HOLE. With no materials, zero stands for the surface of the collider.

// `positions` has x, y and z for each vertex, and `indices` three vertices for each triangle. The mesh may be open, and
// wound either way. At least one triangle must have an area.
MG_API mg_status mg_world_add_mesh(mg_world *world, const float *positions, int32_t position_count,
                                   const uint32_t *indices, int32_t index_count, const mg_surface *materials,
                                   int32_t material_count, const uint8_t *material_indices,
                                   int32_t material_index_count, mg_mesh_id *mesh);
MG_API mg_status mg_world_add_height_field(mg_world *world, const mg_height_field_def *def, const float *heights,
                                           int32_t height_count, const mg_surface *materials, int32_t material_count,
                                           const uint8_t *material_indices, int32_t material_index_count,
                                           mg_mesh_id *mesh);
// Ends one hold. MG_CONFLICT if there is none.
MG_API mg_status mg_world_release_mesh(mg_world *world, mg_mesh_id mesh);
// The same, for a hold that turned out to be of no use. If that ends the mesh, its id may be given out again. So
// withdrawing the latest holds, last first, leaves the world and its save as they were before them.
MG_API mg_status mg_world_withdraw_mesh(mg_world *world, mg_mesh_id mesh);

// Its arrays are lent until the world is next changed.
MG_API mg_status mg_mesh_get(const mg_world *world, mg_mesh_id mesh, mg_mesh_data *data);
// Two meshes with the same data have the same fingerprint.
MG_API mg_status mg_mesh_get_fingerprint(const mg_world *world, mg_mesh_id mesh, uint64_t *fingerprint);

// ---- A body's colliders, each of which is known by its index among them
//
// The bodies of robots, characters, game pieces and a siege's boulders and rubble refuse these calls with MG_CONFLICT,
// and so does a body whose type or water does not allow the shape. `mass` is as for mg_body_set_mass, and is kept for
// later if the body is not dynamic. If it has neither a mass nor a density, the body keeps the mass that it has.

// It becomes the last.
MG_API mg_status mg_body_add_collider(mg_world *world, mg_body_id body, const mg_collider_def *def,
                                      const mg_vec3 *points, int32_t point_count, const mg_mass_def *mass);
// Its contacts go on, unless it becomes a sensor or stops being one.
MG_API mg_status mg_body_set_collider(mg_world *world, mg_body_id body, int32_t index, const mg_collider_def *def,
                                      const mg_vec3 *points, int32_t point_count, const mg_mass_def *mass);
// Those after it move down by one.
MG_API mg_status mg_body_remove_collider(mg_world *world, mg_body_id body, int32_t index, const mg_mass_def *mass);
// Any body takes this. Without `has_filter`, the collider goes by its body's.
MG_API mg_status mg_body_set_collider_filter(mg_world *world, mg_body_id body, int32_t index, bool has_filter,
                                             uint32_t group, uint32_t mask);
// Changes a rectangle of a height field's heights, for this collider alone, which may get a new mesh id. What is near
// wakes, and a dynamic body that the ground would bury is lifted with it, along with what it bears, as far as there is
// room above. MG_CONFLICT for another shape.
MG_API mg_status mg_body_set_heights(mg_world *world, mg_body_id body, int32_t index, const mg_field_region *region,
                                     const float *heights, int32_t height_count);

MG_END_DECLARATIONS

#endif
