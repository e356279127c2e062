#ifndef MG_ROBOT_ROBOT_H
#define MG_ROBOT_ROBOT_H

#include "robot/state/game.h"

// Removes whichever of its bodies are left, and takes it off the list.
void mg_robot_destroy(mg_world *world, mg_robot *robot);

#endif
