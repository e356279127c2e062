// What a collision does to the standing pieces.
#ifndef MG_SIEGE_IMPACT_PIECE_HITS_H
#define MG_SIEGE_IMPACT_PIECE_HITS_H

#include "siege/impact/collision.h"

// Spends a collider's energy on those that it will meet in this tick, in turn, until one holds.
mg_status mg_strike_pieces(mg_siege *siege, const mg_body *body, const mg_collider *collider);

#endif
