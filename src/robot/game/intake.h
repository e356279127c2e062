#ifndef MG_ROBOT_GAME_INTAKE_H
#define MG_ROBOT_GAME_INTAKE_H

#include "robot/state/game.h"

int32_t mg_robot_held(const mg_world *world, const mg_robot *robot);
// The piece that it took last, or null.
mg_game_piece *mg_robot_newest_piece(const mg_world *world, const mg_robot *robot);
void mg_intake_run(mg_world *world, mg_robot *robot);
// Brings its pieces along, and their mass up to date.
void mg_intake_carry(mg_world *world, mg_robot *robot);

#endif
