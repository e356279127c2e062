// What hard blows do to the bonds and the pieces of a chunk.
#ifndef MG_SIEGE_RUBBLE_JOLT_H
#define MG_SIEGE_RUBBLE_JOLT_H

#include "siege/state/siege.h"

// The piece that a blow shatters, and with how many cuts.
typedef struct mg_shattering {
  mg_cell name;
  mg_vec3 wound; // as it stood
  int32_t cuts;  // zero if there is none
} mg_shattering;

// In the structure's units: the least blow that shatters a loose piece in this tick. Infinite if none does.
double mg_shattering_energy(const mg_siege *siege, const mg_block *piece);
// Parts the bonds that give way to the blows from `first_blow`, the hardest of which is given, and all those of a piece
// that shatters. Returns whether it parted any.
bool mg_jolt_chunk(mg_siege *siege, mg_fragment *chunk, int32_t first_blow, const mg_blow *hardest,
                   mg_shattering *shattering);

#endif
