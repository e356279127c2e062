// Where blocks and pieces are in the world, and which are near a point. A null chunk stands for the standing blocks.
#ifndef MG_SIEGE_BODIES_PLACES_H
#define MG_SIEGE_BODIES_PLACES_H

#include "siege/state/siege.h"

typedef struct mg_nearby_block {
  mg_cell cell;
  double distance; // in cells, from its centre. A piece counts as a block whose face is where it is nearest
} mg_nearby_block;

enum { MG_MOST_AROUND = 48 };

bool mg_has_block(const mg_siege *siege, const mg_fragment *chunk, mg_cell cell);
mg_vec3 mg_block_position(const mg_siege *siege, const mg_fragment *chunk, mg_cell cell);
// Lists the blocks in the cell that holds a point and in those around it, and the nearest pieces within a cell
// of it, and counts them.
int32_t mg_blocks_around(const mg_siege *siege, const mg_fragment *chunk, mg_vec3 point,
                         mg_nearby_block found[MG_MOST_AROUND]);
// Finds the block whose surface is nearest to a point, if that is within `*reach`, which it then lowers. The reach is
// in cells, and the work goes with its cube.
bool mg_find_nearest_block(const mg_siege *siege, const mg_fragment *chunk, mg_vec3 point, double *reach,
                           mg_cell *cell);

#endif
