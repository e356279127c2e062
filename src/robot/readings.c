// What a host can read of a robot.
#include "robot/drive/ground.h"
#include "robot/game/intake.h"
#include "robot/state/floor.h"

mg_status mg_world_get_robots(mg_world *world, mg_id_list *robots) {
  *robots = (mg_id_list){0};
  mg_game *game = game_of(world);
  if (!game) return MG_OK;
  MG_TRY(mg_array_reserve(&game->robot_ids, game->robots.count));
  game->robot_ids.count = 0;
  MG_EACH(const mg_robot, robot, &game->robots) {
    if (mg_rigid_body(world, robot->id)) mg_array_push(&game->robot_ids, robot->id);
  }
  *robots = (mg_id_list){game->robot_ids.items, game->robot_ids.count};
  return MG_OK;
}

mg_status mg_robot_get_def(const mg_world *world, mg_robot_id robot, mg_robot_def *def) {
  mg_robot *r;
  MG_TRY(mg_robot_find(world, robot, &r));
  *def = r->def;
  return MG_OK;
}

static mg_body_id id_if_living(const mg_world *world, mg_body_id id) { return mg_rigid_body(world, id) ? id : 0; }

mg_status mg_robot_get_state(const mg_world *world, mg_robot_id robot, mg_robot_state *state) {
  mg_robot *r;
  MG_TRY(mg_robot_find(world, robot, &r));
  const mg_body *chassis = mg_rigid_body(world, robot);
  mg_pose2 pose = mg_robot_pose(r, chassis);
  mg_vec3 velocity = body_velocity_at(chassis, vec_sub(body_origin(chassis), chassis->center));
  mg_vec3 own = turned_about_z(quat_unrotate(r->floor, velocity), -pose.heading);
  mg_vec3 up = quat_unrotate(chassis->rotation, quat_rotate(r->floor, vec(0, 0, 1)));
  *state = (mg_robot_state){.pose = pose,
                            .odometry = r->sensors.odometry,
                            .speeds = {own.x, own.y, quat_unrotate(r->floor, chassis->spin).z},
                            .pitch = mg_atan2(-up.x, length_of(up.y, up.z)),
                            .roll = mg_atan2(up.y, up.z),
                            .gyro = r->sensors.gyro,
                            .gyro_rate = r->sensors.gyro_rate,
                            .voltage = r->voltage,
                            .lowest_voltage = r->lowest_voltage,
                            .arm = id_if_living(world, r->mechanisms[0].body),
                            .elevator = id_if_living(world, r->mechanisms[1].body),
                            .wheel_count = robot_wheel_count(r),
                            .held = mg_robot_held(world, r),
                            .shots_pending = r->hopper.shots_pending,
                            .shots_fired = r->hopper.shots_fired,
                            .control = r->control,
                            .browned_out = r->is_browned_out,
                            .intake_running = r->hopper.is_running,
                            .climber = id_if_living(world, r->mechanisms[2].body)};
  for (int32_t i = 0; i < MG_MOTOR_COUNT; i++) {
    const mg_gearbox_def *gearbox = mg_robot_drive_of(r, i).def;
    if (gearbox) state->current += gearbox->motor_count * r->shafts[i].supply_current;
  }
  return MG_OK;
}

mg_status mg_robot_get_wheel(const mg_world *world, mg_robot_id robot, int32_t index, mg_wheel_state *state) {
  mg_robot *r;
  MG_TRY(mg_robot_find(world, robot, &r));
  if (index < 0 || index >= robot_wheel_count(r)) return MG_NOT_FOUND;
  int32_t drive = index % robot_drive_count(r);
  *state = (mg_wheel_state){.position = mg_wheel_hub(&r->def, index),
                            .steer = robot_is_swerve(r) ? r->shafts[MG_MOTOR_STEER + index].position : 0,
                            .turn = r->shafts[drive].position / r->def.wheel_radius,
                            .load = r->wheels[index].load,
                            .slip = r->wheels[index].slip,
                            .drive = drive,
                            .touching = r->wheels[index].load > 0};
  return MG_OK;
}

mg_status mg_robot_get_motor(const mg_world *world, mg_robot_id robot, int32_t motor, mg_motor_state *state) {
  mg_robot *r;
  MG_TRY(mg_robot_find(world, robot, &r));
  mg_drive drive = mg_robot_drive_of(r, motor);
  if (!drive.def) return MG_NOT_FOUND;
  const mg_shaft *shaft = &r->shafts[motor];
  double position = shaft->position + (motor < MG_MOTOR_STEER ? r->sensors.encoder_errors[motor] : 0);
  *state = (mg_motor_state){.position = position,
                            .velocity = shaft->speed,
                            .rotor_position = position * drive.ratio,
                            .rotor_velocity = shaft->speed * drive.ratio,
                            .voltage = shaft->voltage,
                            .stator_current = shaft->current,
                            .supply_current = shaft->supply_current,
                            .target = shaft->target,
                            .mode = shaft->mode};
  return MG_OK;
}
