#ifndef MG_ROBOT_CONTROL_CONTROL_H
#define MG_ROBOT_CONTROL_CONTROL_H

#include "robot/state/game.h"

// Control runs once a tick. Its speeds, and those of a follower or a routine, are in the robot's frame, as it will
// stand halfway through the tick.
void mg_robot_take_control(mg_robot *robot, mg_control control);
void mg_robot_control(const mg_world *world, mg_robot *robot);
mg_speeds mg_robot_speeds_from_floor(const mg_robot *robot, mg_speeds speeds, double heading, double dt);

#endif
