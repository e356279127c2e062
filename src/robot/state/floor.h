#ifndef MG_ROBOT_STATE_FLOOR_H
#define MG_ROBOT_STATE_FLOOR_H

#include "robot/state/game.h"

mg_quat mg_floor_of(const mg_world *world);
mg_status mg_floor_stand(mg_world *world, mg_quat floor, const mg_floor_spot *placement, mg_body_state *state);
double mg_floor_heading(const mg_robot *robot, mg_quat rotation);
mg_pose2 mg_robot_pose(const mg_robot *robot, const mg_body *chassis);

#endif
