// Where a shot would go. A copy of a piece's body is flown by its own forces and the world's own step, so that a
// prediction is what will happen.
#include "robot/game/flight.h"

#include "robot/game/intake.h"
#include "robot/game/shooter.h"
#include "robot/state/floor.h"

#define LONGEST_FLIGHT 10.0 // s
// m: a miss that is as good as a hit.
#define NEAR_ENOUGH 0.002
enum { MAX_ARC_POINTS = 10000, MAX_AIMS = 24 };

// The piece that it would shoot next, or else any.
static bool copy_piece(const mg_world *world, const mg_robot *robot, mg_body *copy) {
  const mg_game_piece *piece = mg_robot_newest_piece(world, robot);
  MG_EACH(const mg_game_piece, other, &game_of(world)->pieces) {
    if (piece) break;
    if (mg_rigid_body(world, other->body)) piece = other;
  }
  if (!piece) return false;
  *copy = *mg_rigid_body(world, piece->body);
  if (!piece_is_loose(piece)) copy->flags = piece->flags;
  return true;
}

static int32_t most_ticks(const mg_world *world) {
  return (int32_t)real_min(LONGEST_FLIGHT / mg_rigid_def(world)->timestep, MAX_ARC_POINTS);
}

static bool stops_piece(const mg_world *world, const mg_collider *collider, const void *piece) {
  const mg_body *body = mg_rigid_body_of(world, collider), *own = piece;
  return !collider->sensor && !(body->flags & MG_BODY_NO_COLLISION) && body->filter.group & own->filter.mask &&
         own->filter.group & body->filter.mask;
}

static mg_status find_with_shooter(const mg_world *world, mg_robot_id id, mg_robot **robot) {
  MG_TRY(mg_robot_find(world, id, robot));
  return (*robot)->def.shooter.fitted ? MG_OK : MG_NOT_FOUND;
}

mg_status mg_robot_predict_shot(mg_world *world, mg_robot_id robot, double speed, mg_point_list *arc) {
  mg_robot *r;
  mg_body piece;
  MG_TRY(find_with_shooter(world, robot, &r));
  if (!(fabs(speed) <= MG_MAX_SPEED)) return MG_INVALID_ARGUMENT;
  *arc = (mg_point_list){0};
  if (!copy_piece(world, r, &piece)) return MG_OK;
  mg_game *game = game_of(world);
  MG_TRY(mg_array_renew(&game->arc, most_ticks(world) + 1));
  mg_shooter_launch(r, mg_rigid_body(world, robot), speed, &piece);
  game->arc.count = 0;
  mg_array_push(&game->arc, piece.center);
  for (mg_ray_hit hit = {0}; !hit.found && game->arc.count <= most_ticks(world);) {
    mg_rigid_fly_copy(world, &piece);
    mg_vec3 move = vec_sub(piece.center, piece.previous_center);
    hit.distance = vec_length(move);
    if (hit.distance > 0)
      mg_rigid_cast_at_statics(world, &(mg_ray_query){piece.previous_center, vec_unit(move), stops_piece, &piece},
                               &hit);
    mg_array_push(&game->arc, hit.found ? hit.point : piece.center);
  }
  *arc = (mg_point_list){game->arc.items, game->arc.count};
  return MG_OK;
}

// Where it comes down through the target's height, or its apex if that is lower.
static mg_vec3 descent_of(const mg_world *world, mg_body piece, mg_vec3 up, double height) {
  for (int32_t tick = 0; tick < most_ticks(world); tick++) {
    mg_rigid_fly_copy(world, &piece);
    double was = vec_dot(piece.previous_center, up), now = vec_dot(piece.center, up);
    if (now < was && now <= height)
      return vec_lerp(piece.previous_center, piece.center, real_max((was - height) / (was - now), 0));
  }
  return piece.center;
}

// It aims as if in a vacuum and at rest, at a point that it moves against each miss.
mg_aim mg_shooter_aim(const mg_world *world, const mg_robot *robot, mg_vec3 target) {
  const mg_shooter_def *def = &robot->def.shooter;
  mg_body chassis = *mg_rigid_body(world, robot->id), piece;
  mg_drive flywheel = mg_robot_drive_of(robot, MG_MOTOR_SHOOTER);
  mg_vec3 up = quat_rotate(robot->floor, vec(0, 0, 1)), mark = target;
  mg_sincos pitch = mg_sincos_of(shooter_pitch(robot));
  mg_aim aim = {.heading = mg_floor_heading(robot, chassis.rotation)};
  if (!copy_piece(world, robot, &piece)) return aim;
  chassis.spin = VEC_ZERO;
  for (int round = 0; round < MAX_AIMS; round++) {
    mg_vec3 to_mark = quat_unrotate(robot->floor, vec_sub(mark, body_point(&chassis, def->position)));
    double range = length_of(to_mark.x, to_mark.y), drop = range * pitch.sin - to_mark.z * pitch.cos;
    if (drop * pitch.cos <= 0) break;
    double heading = wrapped(mg_atan2(to_mark.y, to_mark.x) - shooter_yaw(robot));
    chassis.rotation = quat_mul(mg_quat_from_turn(vec_scale(up, heading - aim.heading)), chassis.rotation);
    aim.heading = heading;
    aim.speed =
        real_min(range * sqrt(fabs(vec_dot(mg_rigid_def(world)->gravity, up)) / (2 * drop * pitch.cos)), MG_MAX_SPEED);
    mg_shooter_launch(robot, &chassis, aim.speed, &piece);
    mg_vec3 miss = vec_sub(descent_of(world, piece, up, vec_dot(target, up)), target);
    if (vec_length(miss) < NEAR_ENOUGH) {
      aim.found = aim.speed <= mg_drive_free_speed(&flywheel, robot->def.battery.voltage);
      break;
    }
    mark = vec_sub(mark, miss);
  }
  return aim;
}

mg_status mg_robot_aim(const mg_world *world, mg_robot_id robot, const mg_vec3 *target, mg_aim *aim) {
  mg_robot *r;
  MG_TRY(find_with_shooter(world, robot, &r));
  if (!vec_within(*target, MG_MAX_POSITION)) return MG_INVALID_ARGUMENT;
  *aim = mg_shooter_aim(world, r, *target);
  return MG_OK;
}
