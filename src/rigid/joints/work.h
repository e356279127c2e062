#ifndef MG_RIGID_JOINTS_WORK_H
#define MG_RIGID_JOINTS_WORK_H

#include "rigid/joints/rows.h"
#include "rigid/state/solver.h"

// One joint while it is solved.
struct mg_joint_work {
  mg_joint *joint;
  const mg_tuning *tuning;
  mg_row_loads held;
  double start_angle, keep;
  double longest_lever; // m
  bool holds_position;
  double motor_speed; // in this substep, in which it may reach a limit
  int32_t slots[2];
  bool is_dynamic[2];
  mg_vec3 inverse_masses[2]; // along each axis of the world
  // Of a body that has locks, and otherwise zero: the inverse mass and inertia that it would have without them.
  double unlocked_moving[2], unlocked_turning[2];
  const mg_mat3 *inverse_inertias[2];

  mg_joint_rows rows; // with their angular parts in the frames of the bodies' spins
  mg_quat frame_b;
  // An anchor moves along an arc, and a row along its tangent. This is the speed that makes up the difference; without
  // it a pendulum loses energy on every substep.
  double curvature[MG_LOCKED_ROWS], free_curvature[MG_FREE_ROWS];
  // The locked rows' mass matrix, inverted as L D L^T: L below the diagonal, and 1 / D on it.
  double factors[MG_LOCKED_ROWS][MG_LOCKED_ROWS];
  // For a unit impulse along each free row: the rate that it gives each locked one, and the impulse that cancels that.
  double couplings[MG_FREE_ROWS][MG_LOCKED_ROWS], reactions[MG_FREE_ROWS][MG_LOCKED_ROWS];
  // With the locked rows held: the free rows' rates from impulses along them, and the mass of each coordinate.
  mg_mat3 mobility;
  mg_vec3 driven; // the impulse along each free row, of all that acts on it
  double travel_mass, limited_mass, swing_mass;
  mg_vec3 impulse, angular_impulse; // on B over the tick, about its anchor
};

// How a sweep answers errors.
typedef struct mg_correction {
  double rate, keep, substep;
} mg_correction;

// The limit on pushing speed is taken to hold a metre from the anchor. Otherwise the turning of a long lever could open
// a joint faster than it may be closed.
static inline double joint_bias(const mg_joint_work *work, const mg_row *row, double error, mg_correction c) {
  double most = MG_MAX_PUSH_SPEED * (vec_is_zero(row->linear) ? 1 : real_max(work->longest_lever, 1));
  return real_clamp(error * c.rate, -most, most);
}

#endif
