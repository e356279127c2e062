#ifndef MG_ROBOT_STATE_DEF_H
#define MG_ROBOT_STATE_DEF_H

#include "robot/state/game.h"

bool mg_robot_def_is_valid(const mg_robot_def *def);
bool mg_pose_is_valid(const mg_pose2 *pose);

#endif
