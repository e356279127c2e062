// A world's tables in a save. Nothing in them is an address or depends on how a struct is laid out, and a load builds
// every list and tree afresh, so no file can make one unsound.
#ifndef MG_RIGID_SAVE_SAVE_H
#define MG_RIGID_SAVE_SAVE_H

#include "base/files/archive.h"
#include "base/files/snapshot.h"
#include "geometry/shapes/shape.h"
#include "mangonel/rigid.h"

void mg_write_world(mg_writer *writer, mg_world *world);
// Sets `*world` even if it then fails. A collider may be a grid only if `grid` is not null.
mg_status mg_read_world(mg_reader *reader, const mg_grid *grid, mg_extension_list extensions, mg_world **world);
uint64_t mg_hash_world_def(const mg_world_def *def);

// Whether it is a siege's.
bool mg_world_is_hosted(const mg_world *world);
// For a world that must not be. Reading closes the reader, and `status` is that of opening it.
void mg_write_lone_world(mg_writer *writer, mg_world *world);
mg_status mg_read_lone_world(mg_reader *reader, mg_status status, mg_extension_list extensions, mg_world **world);

// Tells a snapshot which extensions must read its tables.
void mg_note_extensions(const mg_world *world, mg_snapshot *snapshot);
// Exchanges a world's state with that of one that was just read, such that its views redraw what differs.
void mg_world_take_over(mg_world *world, mg_world *fresh);

#endif
