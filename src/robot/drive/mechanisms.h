#ifndef MG_ROBOT_DRIVE_MECHANISMS_H
#define MG_ROBOT_DRIVE_MECHANISMS_H

#include "robot/state/game.h"

mg_status mg_mechanisms_create(mg_world *world, mg_robot *robot);
void mg_mechanisms_configure(mg_world *world, const mg_robot *robot);
void mg_mechanisms_sweep(mg_world *world, const mg_substep *substep, mg_robot *robot);
// Reads their shafts' travel from their joints.
void mg_mechanisms_measure(const mg_world *world, mg_robot *robot);
// The chassis for zero, and then each mechanism's body, which is the order of mg_mount; or null.
const mg_body *mg_mount_of(const mg_world *world, const mg_robot *robot, uint32_t mount);

#endif
