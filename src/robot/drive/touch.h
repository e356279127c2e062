// The rows of a wheel's touch, against the solver's bodies.
#ifndef MG_ROBOT_DRIVE_TOUCH_H
#define MG_ROBOT_DRIVE_TOUCH_H

#include "robot/state/game.h"

enum { PUSH, ALONG, ACROSS };

// Along a row, from the solver's velocities or from its displacements.
static inline double touch_rate(const mg_motion *motions, const mg_robot *robot, const mg_wheel_touch *touch, int row) {
  mg_spatial both[] = {spatial_of(motions[body_slot(touch->ground)]),
                       spatial_of(motions[body_slot(robot->work.chassis)])};
  return row_rate(&touch->rows[row], both);
}

static inline void touch_apply(const mg_substep *substep, mg_robot *robot, const mg_wheel_touch *touch, int row,
                               double impulse) {
  const mg_body *bodies[] = {touch->ground, robot->work.chassis};
  // Ground that can move may be moved by anything, so wheels on it never count as settled.
  robot->work.residual += body_is_dynamic(touch->ground) ? HUGE_VAL : fabs(impulse) * robot->work.chassis->inverse_mass;
  for (int side = !body_is_dynamic(touch->ground); side < 2; side++) {
    mg_motion *velocity = &substep->velocities[body_slot(bodies[side])];
    const mg_spatial *kick = &touch->responses[row][side];
    velocity->linear = f4_add(velocity->linear, f4_of_vec(vec_scale(kick->linear, impulse), 0));
    velocity->angular = f4_add(velocity->angular, f4_of_vec(vec_scale(kick->angular, impulse), 0));
  }
}

// Solves the pushes of all its touches.
void mg_wheels_bear_weight(const mg_substep *substep, mg_robot *robot);

#endif
