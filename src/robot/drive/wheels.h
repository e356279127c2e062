#ifndef MG_ROBOT_DRIVE_WHEELS_H
#define MG_ROBOT_DRIVE_WHEELS_H

#include "robot/state/game.h"

void mg_wheels_begin_substep(const mg_substep *substep, mg_robot *robot);
bool mg_wheels_are_settled(const mg_substep *substep, const mg_robot *robot);
void mg_wheels_sweep(const mg_substep *substep, mg_robot *robot);
void mg_wheels_store(const mg_substep *substep, mg_robot *robot);

#endif
