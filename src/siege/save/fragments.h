// Saving rubble, boulders and struts, for a siege that has its world.
#ifndef MG_SIEGE_SAVE_FRAGMENTS_H
#define MG_SIEGE_SAVE_FRAGMENTS_H

#include "siege/state/siege.h"

void mg_write_fragments(mg_writer *writer, const mg_siege *siege, mg_id_list roster, bool with_struts);
mg_status mg_read_fragments(mg_reader *reader, mg_siege *siege);
// The same without the standing struts. A siege that has no world gets them in their order, with no bodies.
mg_status mg_read_chunks(mg_reader *reader, mg_siege *siege);
uint64_t mg_hash_fragments(uint64_t hash, const mg_siege *siege);

// Whether a body is one such as a siege keeps for itself: static, hidden, and of one collider with this shape.
bool mg_is_fixture(const mg_siege *siege, mg_body_id body, mg_shape_type shape, int32_t other_colliders);

#endif
