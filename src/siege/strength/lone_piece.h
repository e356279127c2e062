// The stress within a slender piece or shard that is a chunk by itself.
#ifndef MG_SIEGE_STRENGTH_LONE_PIECE_H
#define MG_SIEGE_STRENGTH_LONE_PIECE_H

#include "siege/state/siege.h"
#include "structure/girder.h"

// For one that has been laid out, with its contacts listed.
mg_girder_stress mg_judge_lone_piece(mg_siege *siege, const mg_fragment *chunk);

#endif
