// The bounding volume hierarchy of a triangle mesh.
#ifndef MG_GEOMETRY_MESHES_BVH_H
#define MG_GEOMETRY_MESHES_BVH_H

#include "geometry/meshes/mesh.h"

// A hierarchy holds no pointer, so it can be copied to any address that is a multiple of 16.
typedef struct mg_bvh {
  void *bytes; // for the caller to free
  size_t size;
  mg_aabb bounds;
} mg_bvh;

// The source must be valid. MG_INVALID_ARGUMENT if no triangle has any area.
mg_status mg_bvh_build(const mg_mesh_data *source, mg_bvh *bvh);
void mg_bvh_visit(const mg_mesh *mesh, mg_sweep *sweep, mg_triangle_visitor *visit, void *context);

#endif
