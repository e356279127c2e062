#ifndef MG_ROBOT_CONTROL_ROUTINE_H
#define MG_ROBOT_CONTROL_ROUTINE_H

#include "robot/state/game.h"

bool mg_routine_is_valid(const mg_routine_def *def, const mg_vec3 *route, int32_t count);
mg_speeds mg_routine_steer(const mg_world *world, mg_robot *robot);

#endif
