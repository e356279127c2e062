// A simple player: out along a route, gather, back, shoot, and again. It sees the true field, as a driver does.
#include "robot/control/routine.h"

#include "robot/control/control.h"
#include "robot/game/flight.h"
#include "robot/game/intake.h"
#include "robot/state/floor.h"

// m: how near to a waypoint is there, and how far a robot must get in STUCK_TIME not to be stuck.
#define ARRIVAL 0.3
#define HEADWAY 0.2
#define STUCK_TIME 1.0 // s
#define ESCAPE_TIME 0.6
#define LONGEST_VOLLEY 12.0
// 1/s, and rad/s.
#define APPROACH_GAIN 4.0
#define TURN_GAIN 6.0
#define MOST_TURN 5.0
// rad: how well it faces its target before it fires.
#define AIM_TOLERANCE 0.03

bool mg_routine_is_valid(const mg_routine_def *def, const mg_vec3 *route, int32_t count) {
  if (!real_within(count, 1, MG_MAX_WAYPOINTS)) return false;
  for (int32_t i = 0; i < count; i++)
    if (!vec_within(route[i], MG_MAX_SIZE)) return false;
  return mg_routine_def_is_in_range(def) && box_holds(def->low, def->high, def->low);
}

static mg_vec3 offset_to(const mg_robot *robot, const mg_body *chassis, mg_vec3 point) {
  mg_vec3 offset = quat_unrotate(robot->floor, vec_sub(point, body_origin(chassis)));
  return vec(offset.x, offset.y, 0);
}

static int32_t nearest_waypoint(const mg_robot *robot, const mg_body *chassis) {
  const mg_routine *routine = &robot->routine;
  int32_t nearest = 0;
  for (int32_t i = 1; i < routine->route_count; i++)
    if (vec_length(offset_to(robot, chassis, routine->route[i])) <
        vec_length(offset_to(robot, chassis, routine->route[nearest])))
      nearest = i;
  return nearest;
}

mg_status mg_robot_play(mg_world *world, mg_robot_id robot, const mg_routine_def *def, const mg_vec3 *route,
                        int32_t count) {
  mg_robot *r;
  MG_TRY(mg_robot_to_edit(world, robot, &r));
  if (!mg_routine_is_valid(def, route, count)) return MG_INVALID_ARGUMENT;
  if (!r->def.shooter.fitted) return MG_NOT_FOUND;
  const mg_body *chassis = mg_rigid_body(world, robot);
  mg_robot_take_control(r, MG_CONTROL_ROUTINE);
  r->routine = (mg_routine){.def = *def,
                            .route_count = count,
                            .phase = mg_robot_held(world, r) > 0 ? MG_PHASE_BACK : MG_PHASE_OUT,
                            .anchor = chassis->center};
  memcpy(r->routine.route, route, (size_t)count * sizeof *route);
  r->routine.waypoint = nearest_waypoint(r, chassis);
  r->hopper.is_running = true;
  return MG_OK;
}

static void enter(mg_routine *routine, mg_phase phase) {
  routine->phase = phase;
  routine->phase_time = 0;
}

static double turn_rate(double error) { return real_clamp(TURN_GAIN * wrapped(error), -MOST_TURN, MOST_TURN); }

// Nose first, so that the intake leads. A tank turns before it goes.
static mg_speeds head_for(const mg_robot *robot, mg_vec3 offset, double speed) {
  mg_vec3 way = turned_about_z(vec_unit(offset), -mg_floor_heading(robot, robot->work.chassis->rotation));
  double omega = turn_rate(mg_atan2(way.y, way.x)), ahead = real_max(way.x, 0);
  if (robot_is_swerve(robot)) return (mg_speeds){speed * way.x, speed * way.y, omega};
  return (mg_speeds){speed * ahead * ahead * ahead, 0, omega};
}

static mg_speeds travel(mg_robot *robot) {
  mg_routine *routine = &robot->routine;
  mg_vec3 offset = offset_to(robot, robot->work.chassis, routine->route[routine->waypoint]);
  bool is_out = routine->phase == MG_PHASE_OUT;
  if (vec_length(offset) < ARRIVAL) {
    if (routine->waypoint == (is_out ? routine->route_count - 1 : 0)) {
      enter(routine, is_out ? MG_PHASE_GATHER : MG_PHASE_SHOOT);
    } else {
      routine->waypoint += is_out ? 1 : -1;
    }
  }
  return head_for(robot, offset, real_min(routine->def.speed, APPROACH_GAIN * vec_length(offset)));
}

static mg_speeds gather(const mg_world *world, mg_robot *robot) {
  mg_routine *routine = &robot->routine;
  const mg_body *chassis = robot->work.chassis, *nearest = NULL;
  // Measured from ahead of the robot, so that it does not turn round for what it has just passed.
  mg_vec3 ahead = body_point(chassis, vec(robot->def.length, 0, 0));
  double least = HUGE_VAL;
  MG_EACH(const mg_game_piece, piece, &game_of(world)->pieces) {
    const mg_body *body = mg_rigid_body(world, piece->body);
    double squared = vec_length_squared(vec_sub(body->center, ahead));
    if (piece_is_loose(piece) && squared < least && box_holds(routine->def.low, routine->def.high, body->center))
      least = squared, nearest = body;
  }
  if (routine->phase_time > routine->def.patience || mg_robot_held(world, robot) >= robot->def.intake.capacity)
    enter(routine, MG_PHASE_BACK);
  return nearest ? head_for(robot, offset_to(robot, chassis, nearest->center), routine->def.speed / 2) : (mg_speeds){0};
}

static mg_speeds shoot(const mg_world *world, mg_robot *robot) {
  mg_shaft *flywheel = &robot->shafts[MG_MOTOR_SHOOTER];
  mg_aim aim = mg_shooter_aim(world, robot, robot->routine.def.target);
  double error = wrapped(aim.heading - mg_floor_heading(robot, robot->work.chassis->rotation));
  bool is_done = mg_robot_held(world, robot) == 0 || robot->routine.phase_time > LONGEST_VOLLEY;
  bool spins = aim.found && !is_done;
  flywheel->mode = spins ? MG_MOTOR_VELOCITY : MG_MOTOR_VOLTAGE;
  flywheel->target = spins ? aim.speed : 0;
  robot->hopper.shots_pending = spins && fabs(error) < AIM_TOLERANCE;
  if (is_done) enter(&robot->routine, MG_PHASE_OUT);
  return (mg_speeds){0, 0, turn_rate(error)};
}

static void watch_headway(mg_routine *routine, mg_vec3 position, double dt) {
  routine->stuck_time += dt;
  if (routine->stuck_time > STUCK_TIME) {
    // Seeded by where it is, so that two who block each other go different ways.
    uint64_t seed = mg_hash_real(mg_hash_real(0, position.x), position.y);
    routine->escape_time = ESCAPE_TIME;
    routine->escape_heading = MG_PI * (1 + random_signed(seed, &routine->draws) * 2 / 3);
  } else if (routine->phase != MG_PHASE_SHOOT && vec_length(vec_sub(position, routine->anchor)) < HEADWAY) {
    return;
  }
  routine->anchor = position;
  routine->stuck_time = 0;
}

mg_speeds mg_routine_steer(const mg_world *world, mg_robot *robot) {
  mg_routine *routine = &robot->routine;
  double dt = mg_rigid_def(world)->timestep;
  routine->phase_time += dt;
  watch_headway(routine, robot->work.chassis->center, dt);
  if (routine->escape_time > 0) {
    routine->escape_time -= dt;
    mg_vec3 way = turned_about_z(vec(routine->def.speed, 0, 0), routine->escape_heading);
    return (mg_speeds){way.x, way.y, robot_is_swerve(robot) ? 0 : way.y};
  }
  if (routine->phase == MG_PHASE_GATHER) return gather(world, robot);
  return routine->phase == MG_PHASE_SHOOT ? shoot(world, robot) : travel(robot);
}
