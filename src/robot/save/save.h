#ifndef MG_ROBOT_SAVE_SAVE_H
#define MG_ROBOT_SAVE_SAVE_H

#include "robot/state/game.h"

void mg_game_write(mg_writer *writer, mg_world *world);
mg_status mg_game_read(mg_reader *reader, mg_world *world);

#endif
