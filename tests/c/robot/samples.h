// Robots to test on.
#ifndef MG_TEST_ROBOT_SAMPLES_H
#define MG_TEST_ROBOT_SAMPLES_H

#include "mangonel/robot.h"

extern const mg_gearbox_def KRAKEN;
mg_robot_def robot_with_every_part(void);

#endif
