#ifndef MG_ROBOT_GAME_FLIGHT_H
#define MG_ROBOT_GAME_FLIGHT_H

#include "robot/state/game.h"

mg_aim mg_shooter_aim(const mg_world *world, const mg_robot *robot, mg_vec3 target);

#endif
