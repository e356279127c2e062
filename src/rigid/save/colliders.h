#ifndef MG_RIGID_SAVE_COLLIDERS_H
#define MG_RIGID_SAVE_COLLIDERS_H

#include "base/files/archive.h"
#include "rigid/state/world.h"

// For the bodies at these indices, each of which knows how many it has.
void mg_write_colliders(mg_writer *writer, mg_world *world, const mg_word_array *bodies);
mg_status mg_read_colliders(mg_reader *reader, const mg_grid *grid, mg_world *world, const mg_word_array *bodies);
// Puts the colliders that were read into the broad phase, once their bodies are derived.
mg_status mg_enter_read_colliders(const mg_reader *reader, mg_world *world);
uint64_t mg_hash_collider(uint64_t hash, const mg_collider *collider);

#endif
