// Putting the shards of a piece in its place.
#ifndef MG_SIEGE_RUBBLE_SHARDS_H
#define MG_SIEGE_RUBBLE_SHARDS_H

#include "siege/state/siege.h"

// Whether it is large enough to break, and not exempt.
bool mg_piece_can_break(const mg_siege *siege, const mg_block *piece);
// Steel bends, and does not shatter.
bool mg_piece_can_shatter(const mg_siege *siege, const mg_block *piece);
// Whether this tick may yet break a piece that need not be.
bool mg_has_time_for_shards(const mg_siege *siege);
// Breaks a chunk that is one piece, with up to so many cuts about a point that is given as the piece stood. There are
// fewer when the tick is busy. The list, which is empty if it stays whole, lasts until more chunks are made.
mg_status mg_break_piece(mg_siege *siege, mg_body_id body, mg_vec3 wound, int32_t cuts, double joules,
                         mg_id_list *shards);

#endif
