// The shapes into which a piece breaks.
#ifndef MG_SIEGE_RUBBLE_FRACTURE_H
#define MG_SIEGE_RUBBLE_FRACTURE_H

#include "mangonel/pieces.h"
#include "siege/state/blocks.h"

enum { MG_MOST_CUTS = 15, MG_MOST_SHARDS = MG_MAX_PIECE_COLLIDERS + MG_MOST_CUTS };

typedef struct mg_shard {
  mg_solid *solid;
  uint32_t cuts; // as in an mg_block
  bool is_spent; // it would not split
} mg_shard;

typedef struct mg_fracture {
  mg_vec3 wound;     // in cells, as the piece stood
  int32_t cut_count; // at most so many
  double least_size; // in cells: nothing shorter is split
  mg_shard shards[MG_MOST_SHARDS];
  int32_t count;
} mg_fracture;

// Fills in the shards, which are convex. The caller releases them, even if this fails.
mg_status mg_fracture_piece(const mg_block *piece, const mg_material *material, mg_fracture *fracture);

#endif
