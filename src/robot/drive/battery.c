// A battery is a voltage behind a resistance, and each motor takes its duty times its own current from it.
#include "robot/state/motor.h"

// As shares of its own voltage. Motors that are plugged hard would pull the bus below zero, where no controller works.
#define LEAST_BUS 0.05
#define MOST_BUS 2.0
// V above the brownout at which the motors come back, as on a roboRIO.
#define RECOVERY 0.75

// One step of Newton's method. Only a saturated motor's current rises with the bus; the others take a constant power.
double mg_battery_solve(const mg_battery_def *def, const mg_drive drives[MG_MOTOR_COUNT],
                        const mg_shaft shafts[MG_MOTOR_COUNT], double bus) {
  if (def->resistance == 0) return def->voltage;
  double current = 0, conductance = 0;
  for (int32_t i = 0; i < MG_MOTOR_COUNT; i++) {
    const mg_drive *drive = &drives[i];
    if (!drive->def) continue;
    mg_draw draw = mg_drive_draw(drive, shafts[i].speed, bus);
    current += drive->def->motor_count * draw.current * draw.voltage / bus;
    if (draw.is_saturated) conductance += drive->def->motor_count / drive->resistance;
  }
  double error = bus - def->voltage + def->resistance * current;
  return real_clamp(bus - error / (1 + def->resistance * conductance), LEAST_BUS * def->voltage,
                    MOST_BUS * def->voltage);
}

bool mg_battery_is_browned_out(const mg_battery_def *def, double bus, bool was_browned_out) {
  return bus <
         (was_browned_out ? real_min(def->brownout + RECOVERY, (def->brownout + def->voltage) / 2) : def->brownout);
}
