#ifndef MG_ROBOT_GAME_GAME_PIECES_H
#define MG_ROBOT_GAME_GAME_PIECES_H

#include "robot/state/game.h"

// The place of an item of a given size, in a box that is filled in layers. A full box starts again.
mg_vec3 mg_stack_place(mg_vec3 low, mg_vec3 high, double size, int32_t place);
// Takes a loose piece out of play. The caller names its holder.
void mg_piece_seize(mg_world *world, mg_game_piece *piece);
// Moves a piece, with no path between.
void mg_piece_put(mg_world *world, const mg_game_piece *piece, mg_vec3 center, mg_vec3 velocity, mg_vec3 spin);
void mg_piece_free(mg_world *world, mg_game_piece *piece);

#endif
