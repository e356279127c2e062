#ifndef MG_ROBOT_GAME_SHOOTER_H
#define MG_ROBOT_GAME_SHOOTER_H

#include "robot/state/game.h"

void mg_shooter_run(mg_world *world, mg_robot *robot);
// Gives a copy of a piece the centre and the motion with which it would leave the muzzle.
void mg_shooter_launch(const mg_robot *robot, const mg_body *chassis, double speed, mg_body *piece);

#endif
