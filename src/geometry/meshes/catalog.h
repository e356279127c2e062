// Making meshes and height fields, and changing heights. A store has one copy of each, however often it is given it.
#ifndef MG_GEOMETRY_MESHES_CATALOG_H
#define MG_GEOMETRY_MESHES_CATALOG_H

#include "geometry/meshes/height_field.h"

// Checks a source, and builds a mesh from a copy of it. The mesh has no id, and is freed by mg_free.
mg_status mg_mesh_create(const mg_mesh_data *source, mg_mesh **mesh);
// Finds or creates the mesh, and gives the host a hold on it.
mg_status mg_catalog_hold(mg_geometry_store *store, const mg_mesh_data *source, mg_mesh_id *id);
// Ends one hold. MG_CONFLICT if there is none.
mg_status mg_catalog_release(mg_geometry_store *store, mg_mesh_id id);

bool mg_numbers_are_valid(const float *numbers, int32_t count);
// Gives a shape a mesh that nothing else uses, so that it may be changed.
mg_status mg_catalog_unshare(mg_geometry_store *store, mg_shape *shape);
// For a field that is not shared, a region within it, and valid heights.
void mg_field_set_heights(mg_mesh *mesh, mg_field_region region, const float *heights);

// As mg_mesh_create, but shares the mesh of that id in a store, if that is built from the same. `at_hand` may be null.
mg_status mg_mesh_recreate(const mg_geometry_store *at_hand, mg_mesh_id id, const mg_mesh_data *source, mg_mesh **mesh);

#endif
