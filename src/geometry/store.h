// Heavy geometry, such as a hull, is built once and shared by all the shapes that are made from the same bytes.
#ifndef MG_GEOMETRY_STORE_H
#define MG_GEOMETRY_STORE_H

#include "base/pool.h"
#include "mangonel/geometry.h"

// Opens a block of geometry, which is one allocation and never changes.
typedef struct mg_shared_geometry {
  const void *source; // within the block: what it is built from, which gives the same bits again
  int32_t source_size;
  int32_t users;
  int32_t slot; // in its store, or MG_NONE if another with the same hash was there first
  uint64_t key;
} mg_shared_geometry;

// A triangle mesh or a height field. It is one allocation too, and opens with its id.
typedef struct mg_mesh mg_mesh;

// Both take null too. A mesh is freed with its last owner.
void mg_mesh_retain(mg_mesh *mesh);
void mg_mesh_release(mg_mesh *mesh);

// Hosts name meshes, so those have ids.
typedef struct mg_mesh_slot {
  mg_handle handle;
  int32_t users; // colliders, and the host's holds
  int32_t holds;
  mg_mesh *mesh;
} mg_mesh_slot;

// A zeroed one is empty.
typedef struct mg_geometry_store {
  MG_POOL(mg_shared_geometry *) blocks;
  mg_map slots; // by key
  MG_POOL(mg_mesh_slot) meshes;
} mg_geometry_store;

// The block of a kind that is built from these bytes, with one more user; or null.
mg_shared_geometry *mg_store_find(const mg_geometry_store *store, uint32_t kind, const void *source, int32_t size);
// Takes over a block whose source is set, for one user. If the store has its like, `*block` becomes that. On failure
// the block is freed.
mg_status mg_store_add(mg_geometry_store *store, uint32_t kind, mg_shared_geometry **block);
// Frees the block with its last user.
void mg_store_release(mg_geometry_store *store, mg_shared_geometry *block);
// The same for a mesh, whose id then ends.
void mg_store_release_mesh(mg_geometry_store *store, const mg_mesh *mesh);
// All its blocks must have been released. Meshes that the host still holds go with it.
void mg_store_free(mg_geometry_store *store);

#endif
