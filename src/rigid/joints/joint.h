#ifndef MG_RIGID_JOINTS_JOINT_H
#define MG_RIGID_JOINTS_JOINT_H

#include "rigid/state/body.h"
#include "rigid/state/joint.h"

bool mg_joint_settings_are_valid(mg_joint_type type, const mg_joint_settings *settings);
// Puts a joint that knows its bodies on their lists, and wakes nothing.
void mg_joint_link(mg_world *world, mg_joint *joint);
// Gives one end to another body, and leaves it where it is in the world.
void mg_joint_move_end(mg_world *world, mg_joint *joint, int side, const mg_body *to);
void mg_joint_destroy(mg_world *world, mg_joint *joint);
void mg_body_remove_joints(mg_world *world, const mg_body *body);
// Moves a body's joints between its two lists, once it has been enabled or disabled.
void mg_body_sort_joints(mg_world *world, const mg_body *body);
// Wakes what a body is joined to.
void mg_body_wake_joined(mg_world *world, const mg_body *body);

#endif
