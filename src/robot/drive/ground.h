#ifndef MG_ROBOT_DRIVE_GROUND_H
#define MG_ROBOT_DRIVE_GROUND_H

#include "robot/state/game.h"

mg_vec3 mg_wheel_hub(const mg_robot_def *def, int32_t wheel);
void mg_wheels_find_ground(mg_world *world, mg_robot *robot);
// Turns a touch that has an obstacle to where its wheel now meets that, and returns their gap.
double mg_wheel_follow_obstacle(const mg_substep *substep, const mg_robot *robot, int32_t wheel, mg_wheel_touch *touch);

#endif
