#ifndef MG_ROBOT_CONTROL_SENSORS_H
#define MG_ROBOT_CONTROL_SENSORS_H

#include "robot/state/game.h"

void mg_sensors_end_substep(mg_robot *robot, double substep);
void mg_sensors_update(const mg_world *world, mg_robot *robot);

#endif
