#include "robot/save/tables.h"

#include "generated/rigid.h"

// A number that a simulation comes to.
#define STATE(name, member) MG_FIELD(name, member, MG_WITHIN(MG_FAR))
#define POSE(name, p) STATE(name ".x", p.x), STATE(name ".y", p.y), STATE(name ".heading", p.heading)
#define SPEEDS(name, s) STATE(name ".vx", s.vx), STATE(name ".vy", s.vy), STATE(name ".omega", s.omega)

#define MG_ROW mg_robot
static const mg_field ROBOT_FIELDS[] = {
    MG_KEY("body", id, MG_ID),
    MG_ROBOT_DEF_FIELDS("", def),
    MG_FIELD("floor", floor, MG_WITHIN(2)),
    STATE("armStart", mechanisms[0].start),
    STATE("elevatorStart", mechanisms[1].start),
    MG_ADDED_FIELD("climberStart", mechanisms[2].start, 0, MG_WITHIN(MG_FAR)),
    MG_FIELD("voltage", voltage, 1e-3, 1e4),
    STATE("lowestVoltage", lowest_voltage),
    MG_FIELD("brownedOut", is_browned_out, MG_FLAG),
    MG_FIELD("noiseDraws", sensors.draws, MG_TALLY),
    STATE("encoderErrors", sensors.encoder_errors),
    STATE("gyro", sensors.gyro),
    STATE("gyroRate", sensors.gyro_rate),
    POSE("odometry", sensors.odometry),
    MG_FIELD("heldMass", hopper.mass, 0, MG_HEAVY),
    STATE("intakeWait", hopper.intake_wait),
    STATE("shooterWait", hopper.shooter_wait),
    MG_FIELD("shotsPending", hopper.shots_pending, MG_COUNT),
    MG_FIELD("shotsFired", hopper.shots_fired, MG_COUNT),
    MG_FIELD("intakeRunning", hopper.is_running, MG_FLAG),
    MG_FIELD("control", control, 0, MG_CONTROL_COUNT - 1),
    SPEEDS("asked", driver.asked),
    MG_FIELD("fieldRelative", driver.field_relative, MG_FLAG),
    STATE("lastVx", driver.vx),
    STATE("lastVy", driver.vy),
    STATE("turnTrim", driver.turn_trim),
    MG_FIELD("follower.samples", follower.samples.count, 0, MG_MAX_SAMPLES),
    STATE("follower.time", follower.time),
    STATE("follower.worstError", follower.worst_error),
    MG_FIELD("follower.flags", follower.flags, MG_BITS),
    MG_ROUTINE_DEF_FIELDS("routine.", routine.def),
    MG_FIELD("routine.waypoints", routine.route_count, 0, MG_MAX_WAYPOINTS),
    MG_FIELD("routine.waypoint", routine.waypoint, MG_COUNT),
    MG_FIELD("routine.phase", routine.phase, 0, MG_PHASE_SHOOT),
    MG_FIELD("routine.draws", routine.draws, MG_TALLY),
    STATE("routine.phaseTime", routine.phase_time),
    STATE("routine.anchor", routine.anchor),
    STATE("routine.stuckTime", routine.stuck_time),
    STATE("routine.escapeTime", routine.escape_time),
    STATE("routine.escapeHeading", routine.escape_heading),

    MG_UNHASHED_FIELD("armBody", mechanisms[0].body, MG_BITS),
    MG_UNHASHED_FIELD("armJoint", mechanisms[0].joint, MG_BITS),
    MG_UNHASHED_FIELD("elevatorBody", mechanisms[1].body, MG_BITS),
    MG_UNHASHED_FIELD("elevatorJoint", mechanisms[1].joint, MG_BITS),
    MG_FLAGGED(MG_FIELD_UNHASHED | MG_FIELD_ADDED, "climberBody", mechanisms[2].body, MG_BITS),
    MG_FLAGGED(MG_FIELD_UNHASHED | MG_FIELD_ADDED, "climberJoint", mechanisms[2].joint, MG_BITS),
};
const mg_table MG_ROBOT_TABLE = MG_TABLE("robots", MG_MAX_ROBOTS, ROBOT_FIELDS);
#undef MG_ROW

#define MG_ROW mg_item_row
#define KEYS(name) MG_KEY("body", robot, MG_ID), MG_KEY(name, index, MG_COUNT)
#define GRIP(name, g)                                                                                                  \
  MG_CACHE(name ".normal", g.normal, MG_WITHIN(2)), MG_CACHE(name ".push", g.push, 0, MG_HEAVY),                       \
      MG_CACHE(name ".along", g.along, MG_WITHIN(MG_HEAVY)), MG_CACHE(name ".across", g.across, MG_WITHIN(MG_HEAVY)),  \
      MG_CACHE(name ".ground", g.ground, MG_BITS)
static const mg_field MOTOR_FIELDS[] = {
    KEYS("motor"),
    MG_FIELD("mode", item.shaft.mode, 0, MG_MOTOR_MODE_COUNT - 1),
    STATE("target", item.shaft.target),
    STATE("position", item.shaft.position),
    STATE("speed", item.shaft.speed),
    STATE("voltage", item.shaft.voltage),
    MG_FIELD("current", item.shaft.current, MG_FINITE),
    MG_FIELD("supplyCurrent", item.shaft.supply_current, MG_FINITE),
};
static const mg_field WHEEL_FIELDS[] = {
    KEYS("wheel"),
    MG_FIELD("load", item.wheel.load, MG_FINITE),
    MG_FIELD("slip", item.wheel.slip, MG_FINITE),
    GRIP("first", item.wheel.grips[0]),
    GRIP("second", item.wheel.grips[1]),
};
static const mg_field SAMPLE_FIELDS[] = {
    KEYS("sample"),
    STATE("time", item.sample.time),
    POSE("pose", item.sample.pose),
    SPEEDS("speeds", item.sample.speeds),
    SPEEDS("acceleration", item.sample.acceleration),
};
static const mg_field ROUTE_FIELDS[] = {KEYS("waypoint"), STATE("point", item.waypoint)};
const mg_table MG_LIST_TABLES[MG_LISTS] = {
    MG_TABLE("motors", INT32_MAX, MOTOR_FIELDS),
    MG_TABLE("wheels", INT32_MAX, WHEEL_FIELDS),
    MG_TABLE("samples", INT32_MAX, SAMPLE_FIELDS),
    MG_TABLE("waypoints", INT32_MAX, ROUTE_FIELDS),
};
#undef MG_ROW

#define MG_ROW mg_game_piece
static const mg_field PIECE_FIELDS[] = {
    MG_KEY("body", body, MG_ID),         MG_FIELD("goal", goal, MG_NONE, MG_MAX_GOALS),
    MG_FIELD("place", place, MG_COUNT),  MG_FIELD("ownFlags", flags, 0, MG_BODY_FLAG_ALL),
    MG_FIELD("wait", wait, MG_ANY_REAL), MG_UNHASHED_FIELD("robot", robot, MG_BITS),
};
const mg_table MG_PIECE_TABLE = MG_TABLE("gamePieces", INT32_MAX, PIECE_FIELDS);
#undef MG_ROW

#define MG_ROW mg_goal
static const mg_field GOAL_FIELDS[] = {
    MG_GOAL_DEF_FIELDS("", def),
    MG_FIELD("score", score, MG_COUNT),
    STATE("wait", wait),
    MG_FIELD("draws", draws, MG_TALLY),
};
const mg_table MG_GOAL_TABLE = MG_TABLE("goals", MG_MAX_GOALS, GOAL_FIELDS);

#define ITEMS(first, count) ((mg_items){(char *)(first), sizeof *(first), count})

mg_items mg_items_of(mg_robot *robot, mg_robot_list list) {
  // Older saves have no rows for the last motors, so only a robot that has one of those lists them.
  bool lists_all = robot->def.climber.fitted || robot->def.turret.fitted || robot->def.hood.fitted;
  if (list == MG_LIST_MOTORS) return ITEMS(robot->shafts, lists_all ? MG_MOTOR_COUNT : MG_MOTOR_CLIMBER);
  if (list == MG_LIST_WHEELS) return ITEMS(robot->wheels, robot_wheel_count(robot));
  if (list == MG_LIST_SAMPLES) return ITEMS(robot->follower.samples.items, robot->follower.samples.count);
  return ITEMS(robot->routine.route, robot->routine.route_count);
}

void mg_fill_item_row(mg_robot *robot, mg_robot_list list, int32_t index, mg_item_row *row) {
  mg_items items = mg_items_of(robot, list);
  *row = (mg_item_row){.robot = robot->id, .index = index};
  memcpy(&row->item, items.first + (size_t)index * items.size, items.size);
}
