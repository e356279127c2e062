// The bodies that a siege makes, and how they come and go.
#ifndef MG_SIEGE_BODIES_FRAGMENTS_H
#define MG_SIEGE_BODIES_FRAGMENTS_H

#include "siege/state/siege.h"

// Null unless the body is a living fragment.
mg_fragment *mg_fragment_of(const mg_siege *siege, mg_body_id body);
// Null unless it is rubble.
static inline mg_fragment *mg_chunk_of(const mg_siege *siege, mg_body_id body) {
  mg_fragment *fragment = mg_fragment_of(siege, body);
  return fragment && fragment->count > 0 ? fragment : NULL;
}
// Null unless one of its blocks stood in the cell.
static inline mg_block *mg_block_in(const mg_fragment *fragment, mg_cell cell) {
  return mg_item_in_cell(fragment->blocks, fragment->count, sizeof(mg_block), cell);
}
// Frees what a fragment owns.
void mg_fragment_free(mg_fragment *fragment);
// Takes over the fragment's blocks and edges if it succeeds, and sets its body.
mg_status mg_fragment_create(mg_siege *siege, const mg_body_def *def, const mg_collider_spec *colliders, int32_t count,
                             mg_fragment *fragment);
// Removes any body but the ground and the blocks. Its joints break.
void mg_fragment_destroy(mg_siege *siege, mg_body_id body);
// Removes the rubble and the boulders.
void mg_fragments_clear(mg_siege *siege);
void mg_fragments_free(mg_fragments *fragments);
// Removes the bodies that have left the world, and the rubble that is over the cap.
void mg_fragments_cull(mg_siege *siege);

#endif
