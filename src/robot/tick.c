// The robots' part in a world's tick.

#include "robot/control/control.h"
#include "robot/control/follower.h"
#include "robot/control/sensors.h"
#include "robot/drive/ground.h"
#include "robot/drive/mechanisms.h"
#include "robot/drive/wheels.h"
#include "robot/game/goals.h"
#include "robot/game/intake.h"
#include "robot/game/shooter.h"
#include "robot/robot.h"
#include "robot/save/hash.h"
#include "robot/save/save.h"

static void forget_removed(mg_world *world) {
  mg_game *game = game_of(world);
  int32_t kept = 0;
  for (int32_t i = game->robots.count - 1; i >= 0; i--)
    if (!mg_rigid_body(world, game->robots.items[i].id)) mg_robot_destroy(world, &game->robots.items[i]);
  MG_EACH(const mg_game_piece, piece, &game->pieces) {
    if (mg_rigid_body(world, piece->body)) game->pieces.items[kept++] = *piece;
  }
  game->pieces.count = kept;
}

static void prepare(mg_world *world) {
  forget_removed(world);
  MG_EACH(mg_robot, robot, &game_of(world)->robots) {
    mg_robot_work *work = &robot->work;
    work->chassis = mg_rigid_body(world, robot->id);
    work->start_rotation = work->chassis->rotation;
    memcpy(work->start_shafts, robot->shafts, sizeof robot->shafts);
    work->start_sensors = robot->sensors, work->start_driver = robot->driver, work->start_voltage = robot->voltage;
    mg_rigid_wake(world, work->chassis);
    for (int32_t i = 0; i < MG_MOTOR_COUNT; i++) work->drives[i] = mg_robot_drive_of(robot, i);
    for (int32_t i = 0; i < MG_MOTOR_STEER; i++) work->rolls[i] = VEC_ZERO;
    mg_wheels_find_ground(world, robot);
  }
}

// The steers, the flywheel, the turret and the hood work against their own inertia alone.
static void solve_free_shafts(const mg_substep *substep, mg_robot *robot) {
  for (int32_t i = MG_MOTOR_STEER; i < MG_MOTOR_COUNT; i++) {
    const mg_drive *drive = &robot->work.drives[i];
    mg_shaft *shaft = &robot->shafts[i];
    if (!drive->def || (i >= MG_MOTOR_ARM && i <= MG_MOTOR_CLIMBER)) continue;
    shaft->speed = mg_drive_solve(drive, shaft->speed, robot->voltage, substep->length, NULL, NULL);
    if (i < MG_MOTOR_TURRET) continue;
    // A stop that was moved past the shaft only keeps it from going further.
    const mg_pivot_def *pivot = robot_pivot_def(robot, i);
    shaft->speed = real_clamp(shaft->speed, real_min(pivot->lower - shaft->position, 0) / substep->length,
                              real_max(pivot->upper - shaft->position, 0) / substep->length);
  }
}

static void begin_substep(mg_world *world, const mg_substep *substep) {
  MG_EACH(mg_robot, robot, &game_of(world)->robots) {
    if (!mg_rigid_takes_substep(world, robot->work.chassis, substep)) continue;
    if (substep->index == 0) mg_robot_control(world, robot);
    for (int32_t i = 0; i < MG_MOTOR_COUNT; i++) {
      mg_drive *drive = &robot->work.drives[i];
      if (drive->def) mg_drive_begin_substep(drive, &robot->shafts[i], substep->length, robot->is_browned_out);
    }
    solve_free_shafts(substep, robot);
    mg_wheels_begin_substep(substep, robot);
  }
}

static void sweep(mg_world *world, const mg_substep *substep) {
  MG_EACH(mg_robot, robot, &game_of(world)->robots) {
    if (!mg_rigid_takes_substep(world, robot->work.chassis, substep)) continue;
    bool has_joints = robot->def.arm.fitted || robot->def.elevator.fitted || robot->def.climber.fitted;
    if (!has_joints && mg_wheels_are_settled(substep, robot)) continue;
    solve_free_shafts(substep, robot);
    mg_wheels_sweep(substep, robot);
    mg_mechanisms_sweep(world, substep, robot);
    robot->voltage = mg_battery_solve(&robot->def.battery, robot->work.drives, robot->shafts, robot->voltage);
  }
}

static void end_substep(mg_world *world, const mg_substep *substep) {
  MG_EACH(mg_robot, robot, &game_of(world)->robots) {
    if (!mg_rigid_takes_substep(world, robot->work.chassis, substep)) continue;
    for (int32_t i = 0; i < MG_MOTOR_COUNT; i++) {
      if (!robot->work.drives[i].def) continue;
      mg_shaft *shaft = &robot->shafts[i];
      mg_draw draw = mg_drive_draw(&robot->work.drives[i], shaft->speed, robot->voltage);
      shaft->position += shaft->speed * substep->length;
      shaft->voltage = draw.voltage;
      shaft->current = draw.current;
      shaft->supply_current = draw.current * draw.voltage / robot->voltage;
    }
    mg_wheels_store(substep, robot);
    mg_sensors_end_substep(robot, substep->length);
  }
}

// A solve that overflowed has moved no body, and must not leave the robot with NaN for good.
static void undo_any_overflow(mg_robot *robot) {
  mg_robot_work *work = &robot->work;
  double sum = robot->voltage;
  for (int32_t i = 0; i < MG_MOTOR_COUNT; i++) sum += fabs(robot->shafts[i].position) + fabs(robot->shafts[i].speed);
  for (int32_t i = 0; i < MG_MAX_WHEELS; i++) sum += fabs(robot->wheels[i].load) + fabs(robot->wheels[i].slip);
  if (sum < MG_MAX_FORCE) return;
  memcpy(robot->shafts, work->start_shafts, sizeof robot->shafts);
  memset(robot->wheels, 0, sizeof robot->wheels);
  memset(work->rolls, 0, sizeof work->rolls);
  robot->sensors = work->start_sensors, robot->driver = work->start_driver, robot->voltage = work->start_voltage;
}

static void finish(mg_world *world) {
  MG_EACH(mg_robot, robot, &game_of(world)->robots) {
    undo_any_overflow(robot);
    robot->lowest_voltage = real_min(robot->lowest_voltage, robot->voltage);
    robot->is_browned_out = mg_battery_is_browned_out(&robot->def.battery, robot->voltage, robot->is_browned_out);
    mg_mechanisms_measure(world, robot);
    mg_sensors_update(world, robot);
    if (robot->control == MG_CONTROL_TRAJECTORY) mg_follower_advance(world, robot);
    if (robot->def.shooter.fitted) mg_shooter_run(world, robot);
    if (robot->def.intake.fitted) mg_intake_run(world, robot);
  }
  mg_goals_run(world);
}

static mg_status visit_presses(const mg_world *world, mg_body_id pressed, mg_press_visitor *visit, void *context) {
  MG_EACH(const mg_robot, robot, &game_of(world)->robots) {
    const mg_body *chassis = mg_rigid_body(world, robot->id);
    for (int32_t wheel = 0; chassis && wheel < robot_wheel_count(robot); wheel++) {
      mg_vec3 hub = body_point(chassis, mg_wheel_hub(&robot->def, wheel));
      const mg_grip *grips = robot->wheels[wheel].grips;
      for (const mg_grip *grip = grips; grip < grips + MG_WHEEL_TOUCHES; grip++)
        if (grip->ground == pressed)
          MG_TRY(visit(context, robot->id, vec_add_scaled(hub, grip->normal, -robot->def.wheel_radius),
                       vec_scale(grip->normal, grip->push)));
    }
  }
  return MG_OK;
}

static void destroy(void *state) {
  mg_game *game = state;
  MG_EACH(mg_robot, robot, &game->robots) mg_array_free(&robot->follower.samples);
  mg_array_free(&game->robots);
  mg_array_free(&game->pieces);
  mg_array_free(&game->goals);
  mg_array_free(&game->robot_ids);
  mg_array_free(&game->piece_states);
  mg_array_free(&game->arc);
  mg_free(game);
}

static const mg_extension ROBOTS = {.name = "robots",
                                    .prepare = prepare,
                                    .begin_substep = begin_substep,
                                    .sweep = sweep,
                                    .end_substep = end_substep,
                                    .finish = finish,
                                    .visit_presses = visit_presses,
                                    .hash = mg_game_hash,
                                    .write = mg_game_write,
                                    .read = mg_game_read,
                                    .destroy = destroy};

const mg_extension *mg_robot_extension(void) { return &ROBOTS; }
