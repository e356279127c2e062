// The flywheel shooter.
#include "robot/game/shooter.h"

#include "robot/game/game_pieces.h"
#include "robot/game/intake.h"

// The share of its target by which a flywheel's speed may be out when it fires.
#define READY_SHARE 0.01

void mg_shooter_launch(const mg_robot *robot, const mg_body *chassis, double speed, mg_body *piece) {
  const mg_shooter_def *def = &robot->def.shooter;
  mg_sincos pitch = mg_sincos_of(shooter_pitch(robot));
  double yaw = shooter_yaw(robot);
  mg_vec3 barrel = quat_rotate(chassis->rotation, turned_about_z(vec(pitch.cos, 0, pitch.sin), yaw));
  mg_vec3 axle = quat_rotate(chassis->rotation, turned_about_z(vec(0, -1, 0), yaw));
  piece->center = body_point(chassis, def->position);
  piece->velocity = vec_add_scaled(body_velocity_at(chassis, vec_sub(piece->center, chassis->center)), barrel, speed);
  piece->spin = vec_add_scaled(chassis->spin, axle, def->backspin * speed / piece->extent);
}

static bool is_ready(const mg_shaft *flywheel) {
  return flywheel->speed > 0 && (flywheel->mode != MG_MOTOR_VELOCITY ||
                                 fabs(flywheel->speed - flywheel->target) <= READY_SHARE * flywheel->target);
}

static void fire(mg_world *world, mg_robot *robot, mg_game_piece *piece) {
  const mg_shooter_def *def = &robot->def.shooter;
  const mg_body *chassis = robot->work.chassis;
  mg_body shot = *mg_rigid_body(world, piece->body);
  double *speed = &robot->shafts[MG_MOTOR_SHOOTER].speed;
  mg_shooter_launch(robot, chassis, *speed, &shot);
  mg_piece_free(world, piece);
  mg_piece_put(world, piece, shot.center, shot.velocity, shot.spin);

  mg_vec3 lever = vec_sub(shot.center, chassis->center);
  mg_vec3 recoil = vec_scale(vec_sub(body_velocity_at(chassis, lever), shot.velocity), shot.mass);
  mg_vec3 velocity = vec_add_scaled(chassis->velocity, recoil, chassis->inverse_mass);
  mg_vec3 spin = vec_add(chassis->spin, mat_apply(&chassis->inverse_inertia, vec_cross(lever, recoil)));
  mg_rigid_set_velocity(world, chassis, speed_limited(velocity), speed_limited(spin));
  // The flywheel gives up the momentum of the piece's flight and of its spin, as a clutch would.
  double spin_per_speed = def->backspin / shot.extent, own = robot->work.drives[MG_MOTOR_SHOOTER].mass;
  *speed *= own / (own + shot.mass + mat_trace(&shot.local_inertia) / 3 * spin_per_speed * spin_per_speed);
}

void mg_shooter_run(mg_world *world, mg_robot *robot) {
  mg_hopper *hopper = &robot->hopper;
  hopper->shooter_wait = waited(hopper->shooter_wait, mg_rigid_def(world)->timestep);
  if (hopper->shots_pending == 0) return;
  mg_game_piece *piece = mg_robot_newest_piece(world, robot);
  if (!piece) hopper->shots_pending = 0;
  if (!piece || is_waiting(hopper->shooter_wait) || !is_ready(&robot->shafts[MG_MOTOR_SHOOTER])) return;
  fire(world, robot, piece);
  hopper->shooter_wait += robot->def.shooter.interval;
  hopper->shots_pending--;
  hopper->shots_fired += hopper->shots_fired < INT32_MAX;
}

mg_status mg_robot_shoot(mg_world *world, mg_robot_id robot, int32_t count) {
  mg_robot *r;
  MG_TRY(mg_robot_to_edit(world, robot, &r));
  if (count < 0) return MG_INVALID_ARGUMENT;
  if (!r->def.shooter.fitted) return MG_NOT_FOUND;
  r->hopper.shots_pending = count;
  return MG_OK;
}
