#include "robot/samples.h"

#include <math.h>

const mg_gearbox_def KRAKEN = {{7.09, 366, 2, 628.3}, 6.75, 60, HUGE_VAL, 50, 20, 0, 1, MG_NEUTRAL_BRAKE};

mg_robot_def robot_with_every_part(void) {
  mg_gearbox_def heavy = KRAKEN;
  heavy.inertia = 0.004, heavy.gearing = 1;
  mg_mechanism_def mechanism = {KRAKEN, {0.1, 0, 0.7}, 2, 0.2, 0, 1, 0.02, true};
  return (mg_robot_def){.drive = KRAKEN,
                        .steer = KRAKEN,
                        .mass = 60,
                        .yaw_inertia = 6,
                        .center_of_mass = {0, 0, 0.2},
                        .length = 0.85,
                        .width = 0.85,
                        .height = 0.5,
                        .clearance = 0.06,
                        .wheelbase = 0.56,
                        .track = 0.56,
                        .wheel_radius = 0.05,
                        .friction = 1.2,
                        .max_speed = HUGE_VAL,
                        .max_acceleration = HUGE_VAL,
                        .battery = {12, 0.02, 6.75},
                        .intake = {{0.55, 0, 0.1}, {0.12, 0.4, 0.1}, 0, 5, MG_MOUNT_CHASSIS, true},
                        .shooter = {heavy, {-0.3, 0, 0.6}, 1, 3, 0.05, 0.5, 0.5, 0.1, true},
                        .arm = mechanism,
                        .elevator = mechanism,
                        .wheels_per_side = 2,
                        .slip_angle = 0.1,
                        .climber = {KRAKEN, {-0.5, 0, 0.3}, 2, 0.07, 0, 1, 0.02, true},
                        .turret = {heavy, -1, 1, true},
                        .hood = {heavy, -0.2, 0.2, true}};
}
