// Meshes and height fields, each once however many colliders have it. Their hierarchies are built again on reading.
#ifndef MG_RIGID_SAVE_MESHES_H
#define MG_RIGID_SAVE_MESHES_H

#include "base/files/archive.h"
#include "geometry/store.h"

void mg_write_meshes(mg_writer *writer, mg_geometry_store *store);
mg_status mg_read_meshes(mg_reader *reader, mg_geometry_store *store);
// Once the colliders are read too.
mg_status mg_check_read_meshes(const mg_reader *reader, const mg_geometry_store *store);

#endif
