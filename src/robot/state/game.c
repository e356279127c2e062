#include "robot/state/game.h"

#include "base/status.h"

mg_status mg_game_open(mg_world *world, mg_game **game) {
  *game = game_of(world);
  if (*game) return MG_OK;
  *game = mg_alloc(1, sizeof **game);
  if (!*game) return MG_OUT_OF_MEMORY;
  mg_rigid_attach(world, mg_robot_extension(), *game);
  return MG_OK;
}

mg_status mg_robot_find(const mg_world *world, mg_robot_id id, mg_robot **robot) {
  if (!game_of(world) || !mg_rigid_body(world, id)) return MG_STALE_HANDLE;
  MG_EACH(mg_robot, each, &game_of(world)->robots) {
    *robot = each;
    if (each->id == id) return MG_OK;
  }
  return MG_STALE_HANDLE;
}

mg_status mg_robot_to_edit(mg_world *world, mg_robot_id id, mg_robot **robot) {
  MG_TRY(mg_robot_find(world, id, robot));
  return mg_rigid_check_idle(world);
}

mg_drive mg_robot_drive_of(const mg_robot *robot, int32_t motor) {
  const mg_robot_def *def = &robot->def;
  if (motor >= 0 && motor < robot_drive_count(robot)) return mg_drive_of(&def->drive, def->wheel_radius);
  if (motor >= MG_MOTOR_STEER && motor < MG_MOTOR_SHOOTER && robot_is_swerve(robot)) return mg_drive_of(&def->steer, 1);
  if (motor == MG_MOTOR_SHOOTER && def->shooter.fitted)
    return mg_drive_of(&def->shooter.gearbox, def->shooter.wheel_radius * def->shooter.efficiency);
  if (motor == MG_MOTOR_ARM && def->arm.fitted) return mg_drive_of(&def->arm.gearbox, 1);
  if (motor == MG_MOTOR_ELEVATOR || motor == MG_MOTOR_CLIMBER) {
    const mg_mechanism_def *lift = robot_mechanism_def(robot, motor - MG_MOTOR_ARM);
    if (lift->fitted) return mg_drive_of(&lift->gearbox, lift->drum_radius);
  }
  if ((motor == MG_MOTOR_TURRET || motor == MG_MOTOR_HOOD) && robot_pivot_def(robot, motor)->fitted)
    return mg_drive_of(&robot_pivot_def(robot, motor)->gearbox, 1);
  return (mg_drive){0};
}
