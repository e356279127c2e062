#ifndef MG_ROBOT_GAME_GOALS_H
#define MG_ROBOT_GAME_GOALS_H

#include "robot/state/game.h"

bool mg_goal_def_is_valid(const mg_goal_def *def);
void mg_goals_run(mg_world *world);
void mg_goal_keep(mg_world *world, int32_t goal, mg_game_piece *piece);

#endif
