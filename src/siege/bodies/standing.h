// The standing pieces are colliders of the body that has the standing blocks, after its grid.
#ifndef MG_SIEGE_BODIES_STANDING_H
#define MG_SIEGE_BODIES_STANDING_H

#include "siege/state/siege.h"

// Makes the colliders match the structure's pieces.
mg_status mg_standing_follow(mg_siege *siege);
void mg_standing_free(mg_standing *standing);

// The piece of which that body's collider is a part, if it is not the grid.
static inline mg_cell mg_standing_piece_at(const mg_siege *siege, int32_t place) {
  assert(place > 0 && place <= siege->standing.parts.count);
  return mg_piece_name(siege->standing.parts.items[place - 1].serial);
}

#endif
