// Motors on a shaft, their control loop, and the battery that they share.
//
// A loop is a falling line from the shaft's speed at the end of a substep to a voltage. The shaft is solved on that
// line, together with its load, so no gain and no gearing is too stiff for the tick.
#ifndef MG_ROBOT_STATE_MOTOR_H
#define MG_ROBOT_STATE_MOTOR_H

#include "base/vec.h"
#include "mangonel/robot.h"

// V at which motors' curves are published.
#define MG_RATED_VOLTAGE 12.0

// Travel is that of what the shaft drives, in metres or radians.
typedef struct mg_shaft {
  double target;
  double position, speed;
  double voltage, current, supply_current; // of each motor
  mg_motor_mode mode;
} mg_shaft;

static inline mg_shaft shaft_held_at(double position) {
  return (mg_shaft){.mode = MG_MOTOR_POSITION, .target = position, .position = position};
}

// A gearbox as its load sees it, for one tick.
typedef struct mg_drive {
  const mg_gearbox_def *def; // null for a motor that the robot lacks
  double ratio;              // radians of the motor for a unit of travel
  double resistance, volts_per_speed;
  double force_per_amp, friction; // of all its motors
  double mass;                    // its inertia, in units of travel
  double start_speed;             // of this substep
  double offset, gain;            // its loop asks for offset - gain * speed volts
  bool is_open;                   // it coasts
} mg_drive;

// `reach` is the travel for a radian of the shaft.
mg_drive mg_drive_of(const mg_gearbox_def *def, double reach);
// The speed that a voltage holds with no load.
double mg_drive_free_speed(const mg_drive *drive, double voltage);
void mg_drive_begin_substep(mg_drive *drive, const mg_shaft *shaft, double substep, bool is_cut);

typedef struct mg_draw {
  double voltage, current;
  double slope;      // of the current against the speed
  bool is_saturated; // it has all that the bus can give
} mg_draw;

mg_draw mg_drive_draw(const mg_drive *drive, double speed, double bus);

// The impulse that a load takes from a shaft that ends the substep at a speed. It must not fall as the speed rises.
typedef struct mg_shaft_load {
  double impulse, slope;
} mg_shaft_load;
typedef mg_shaft_load mg_shaft_load_at(const void *context, double speed);

// The speed at which the motors, their friction, their inertia and the load, which may be null, balance.
double mg_drive_solve(const mg_drive *drive, double guess, double bus, double substep, mg_shaft_load_at *load,
                      const void *context);

// Brings the bus voltage nearer to what the motors leave of it at their present speeds.
double mg_battery_solve(const mg_battery_def *def, const mg_drive drives[MG_MOTOR_COUNT],
                        const mg_shaft shafts[MG_MOTOR_COUNT], double bus);
bool mg_battery_is_browned_out(const mg_battery_def *def, double bus, bool was_browned_out);

#endif
