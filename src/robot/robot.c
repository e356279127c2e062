// Adding, changing, placing and removing robots.
#include "robot/robot.h"

#include "robot/drive/mechanisms.h"
#include "robot/game/game_pieces.h"
#include "robot/game/intake.h"
#include "robot/state/def.h"
#include "robot/state/floor.h"

#define BUMPER_RESTITUTION 0.1

static mg_collider_spec hull_of(const mg_robot_def *def) {
  return (mg_collider_spec){.shape =
                                shape_box(vec(def->length / 2, def->width / 2, (def->height - def->clearance) / 2)),
                            .surface = {def->bumper_friction, BUMPER_RESTITUTION, 0},
                            .local_origin = {def->bumper_offset, 0, (def->height + def->clearance) / 2},
                            .local_rotation = QUAT_IDENTITY};
}

// Its roll and pitch inertias are to that of yaw as those of its box are.
static mg_mass_def mass_of(const mg_robot_def *def) {
  mg_vec3 size = {def->length, def->width, def->height - def->clearance}, s = vec_mul(size, size);
  return (mg_mass_def){.mass = def->mass,
                       .center = def->center_of_mass,
                       .moments = vec_scale(vec(s.y + s.z, s.x + s.z, s.x + s.y), def->yaw_inertia / (s.x + s.y)),
                       .has_center = true,
                       .has_inertia = true};
}

// What is not fitted was not checked, and must reach no save or hash.
static void clear_unfitted(mg_robot_def *def) {
  if (def->drivetrain != MG_DRIVETRAIN_SWERVE) def->steer = (mg_gearbox_def){0};
  if (!def->intake.fitted) def->intake = (mg_intake_def){0};
  if (!def->shooter.fitted) def->shooter = (mg_shooter_def){0};
  if (!def->arm.fitted) def->arm = (mg_mechanism_def){0};
  if (!def->elevator.fitted) def->elevator = (mg_mechanism_def){0};
  if (!def->climber.fitted) def->climber = (mg_mechanism_def){0};
  if (!def->turret.fitted) def->turret = (mg_pivot_def){0};
  if (!def->hood.fitted) def->hood = (mg_pivot_def){0};
  def->arm.drum_radius = 0;
}

static void start_afresh(mg_robot *robot, mg_pose2 pose) {
  robot->voltage = robot->lowest_voltage = robot->def.battery.voltage;
  robot->is_browned_out = false;
  robot->sensors.odometry = (mg_pose2){pose.x, pose.y, wrapped(pose.heading)};
  robot->sensors.gyro = robot->sensors.odometry.heading;
  robot->sensors.gyro_rate = robot->driver.vx = robot->driver.vy = robot->driver.turn_trim = 0;
  memset(robot->wheels, 0, sizeof robot->wheels);
  for (int32_t i = 0; i < MG_MOTOR_SHOOTER; i++) robot->shafts[i].speed = 0;
}

mg_status mg_world_add_robot(mg_world *world, const mg_robot_def *def, const mg_floor_spot *placement,
                             mg_robot_id *robot) {
  MG_TRY(mg_rigid_check_idle(world));
  if (!mg_robot_def_is_valid(def)) return MG_INVALID_ARGUMENT;
  mg_game *game;
  mg_body_def chassis;
  mg_quat floor = mg_floor_of(world);
  MG_TRY(mg_body_default_def(&chassis));
  MG_TRY(mg_floor_stand(world, floor, placement, &chassis.state));
  MG_TRY(mg_game_open(world, &game));
  if (game->robots.count == MG_MAX_ROBOTS) return MG_LIMIT_EXCEEDED;
  MG_TRY(mg_array_make_room(&game->robots, 1));
  chassis.mass = mass_of(def);
  if (!mg_rigid_mass_is_valid(&chassis.mass)) return MG_INVALID_ARGUMENT;
  mg_collider_spec hull = hull_of(def);
  mg_robot_id id;
  MG_TRY(mg_rigid_add_body(world, &chassis, &hull, 1, &id));
  mg_rigid_claim(world, id);

  mg_robot *added = &game->robots.items[game->robots.count++];
  *added = (mg_robot){.id = id, .def = *def, .floor = floor, .hopper.is_running = def->intake.fitted};
  clear_unfitted(&added->def);
  start_afresh(added, placement->pose);
  for (int32_t motor = MG_MOTOR_TURRET; motor <= MG_MOTOR_HOOD; motor++) {
    const mg_pivot_def *pivot = robot_pivot_def(added, motor);
    if (pivot->fitted) added->shafts[motor] = shaft_held_at(real_clamp(0, pivot->lower, pivot->upper));
  }
  mg_status status = mg_mechanisms_create(world, added);
  if (status != MG_OK) mg_robot_destroy(world, added);
  *robot = status == MG_OK ? id : 0;
  return status;
}

void mg_robot_destroy(mg_world *world, mg_robot *robot) {
  mg_game *game = game_of(world);
  MG_EACH(mg_game_piece, piece, &game->pieces) {
    if (piece->robot == robot->id && mg_rigid_body(world, piece->body)) mg_piece_free(world, piece);
  }
  for (uint32_t mount = 0; mount <= MG_MECHANISMS; mount++) {
    const mg_body *body = mg_mount_of(world, robot, mount);
    if (body) mg_rigid_remove_body(world, body);
  }
  mg_array_free(&robot->follower.samples);
  game->robots.count--;
  memmove(robot, robot + 1, (size_t)(game->robots.items + game->robots.count - robot) * sizeof *robot);
}

mg_status mg_world_remove_robot(mg_world *world, mg_robot_id robot) {
  mg_robot *found;
  MG_TRY(mg_robot_to_edit(world, robot, &found));
  mg_robot_destroy(world, found);
  return MG_OK;
}

static bool is_built_alike(const mg_mechanism_def *a, const mg_mechanism_def *b) {
  return a->fitted == b->fitted &&
         (!a->fitted || (a->size == b->size && vec_is_zero(vec_sub(a->position, b->position))));
}

static bool can_become(const mg_robot_def *a, const mg_robot_def *b) {
  return a->drivetrain == b->drivetrain && a->wheels_per_side == b->wheels_per_side &&
         a->intake.fitted == b->intake.fitted && (!a->intake.fitted || a->intake.mount == b->intake.mount) &&
         a->shooter.fitted == b->shooter.fitted && is_built_alike(&a->arm, &b->arm) &&
         is_built_alike(&a->elevator, &b->elevator) && is_built_alike(&a->climber, &b->climber) &&
         a->turret.fitted == b->turret.fitted && a->hood.fitted == b->hood.fitted;
}

mg_status mg_robot_configure(mg_world *world, mg_robot_id robot, const mg_robot_def *def) {
  mg_robot *r;
  MG_TRY(mg_robot_to_edit(world, robot, &r));
  if (!mg_robot_def_is_valid(def)) return MG_INVALID_ARGUMENT;
  if (!can_become(&r->def, def)) return MG_CONFLICT;
  mg_mass_def mass = mass_of(def);
  if (!mg_rigid_mass_is_valid(&mass)) return MG_INVALID_ARGUMENT;
  r->def = *def;
  clear_unfitted(&r->def);

  mg_collider_spec hull = hull_of(def);
  MG_TRY(mg_rigid_reshape(world, mg_rigid_body(world, robot), &hull, &mass));
  mg_mechanisms_configure(world, r);
  r->hopper.mass = 0;
  mg_intake_carry(world, r);
  return MG_OK;
}

mg_status mg_robot_place(mg_world *world, mg_robot_id robot, const mg_floor_spot *placement) {
  mg_robot *r;
  mg_body_state stand;
  MG_TRY(mg_robot_to_edit(world, robot, &r));
  MG_TRY(mg_floor_stand(world, r->floor, placement, &stand));
  const mg_body *chassis = mg_rigid_body(world, robot);
  mg_vec3 origin = body_origin(chassis);
  mg_quat turn = quat_mul(stand.rotation, quat_inverse(chassis->rotation));
  mg_vec3 positions[MG_MECHANISMS + 1];
  for (uint32_t mount = 0; mount <= MG_MECHANISMS; mount++) {
    const mg_body *body = mg_mount_of(world, r, mount);
    positions[mount] = vec_add(stand.position, quat_rotate(turn, vec_sub(body_origin(body ? body : chassis), origin)));
    if (!vec_within(positions[mount], MG_MAX_POSITION)) return MG_INVALID_ARGUMENT;
  }
  for (uint32_t mount = 0; mount <= MG_MECHANISMS; mount++) {
    const mg_body *body = mg_mount_of(world, r, mount);
    if (!body) continue;
    mg_quat rotation = body == chassis ? stand.rotation : quat_mul(turn, body->rotation);
    mg_rigid_set_velocity(world, body, VEC_ZERO, VEC_ZERO);
    MG_TRY(mg_body_set_pose(world, body->handle.id, &positions[mount], &rotation));
  }
  start_afresh(r, placement->pose);
  mg_intake_carry(world, r);
  return MG_OK;
}
