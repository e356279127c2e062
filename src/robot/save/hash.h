#ifndef MG_ROBOT_SAVE_HASH_H
#define MG_ROBOT_SAVE_HASH_H

#include "robot/state/game.h"

uint64_t mg_game_hash(const mg_world *world, uint64_t hash);

#endif
