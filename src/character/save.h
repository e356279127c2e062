// The characters' part of a world's save and of its fingerprint.
#ifndef MG_CHARACTER_SAVE_H
#define MG_CHARACTER_SAVE_H

#include "character/character.h"

uint64_t mg_crowd_hash(const mg_world *world, uint64_t hash);
void mg_crowd_write(mg_writer *writer, mg_world *world);
mg_status mg_crowd_read(mg_reader *reader, mg_world *world);

#endif
