#ifndef MG_ROBOT_CONTROL_FOLLOWER_H
#define MG_ROBOT_CONTROL_FOLLOWER_H

#include "robot/state/game.h"

bool mg_trajectory_is_valid(const mg_sample *samples, int32_t count, uint32_t flags);
mg_speeds mg_follower_steer(const mg_world *world, const mg_robot *robot);
void mg_follower_advance(const mg_world *world, mg_robot *robot);

#endif
