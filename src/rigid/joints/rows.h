#ifndef MG_RIGID_JOINTS_ROWS_H
#define MG_RIGID_JOINTS_ROWS_H

#include "rigid/state/joint.h"
#include "rigid/state/motion.h"

// An angle or a distance. Its rate is the dot product of `mix` with the rates of the free rows.
typedef struct mg_coordinate {
  mg_vec3 mix;
  double value;
} mg_coordinate;

typedef struct mg_joint_rows {
  mg_row locked[MG_LOCKED_ROWS];
  // The first is its travel, and a wheel's second its compression. A ball's are the world's axes, and have no errors.
  mg_row free[MG_FREE_ROWS];
  mg_coordinate limited; // a wheel's compression, a ball's twist, or else the travel
  mg_coordinate swing;   // of a ball
  mg_vec3 lever_b;       // from B's centre of mass to its anchor
  int32_t locked_count, free_count;
} mg_joint_rows;

// Works out the rows with each body moved by its shift.
void mg_joint_measure(const mg_world *world, const mg_joint *joint, const mg_shift shifts[2], mg_joint_rows *rows);

#endif
