// The robots, pieces and goals of a world, which keeps them as its extension.
#ifndef MG_ROBOT_STATE_GAME_H
#define MG_ROBOT_STATE_GAME_H

#include "base/hash.h"
#include "base/trig.h"
#include "generated/robot.h"
#include "rigid/host.h"
#include "robot/state/motor.h"

// A wheel may stand on this many surfaces, as at the foot of a ramp.
enum { MG_WHEEL_TOUCHES = 2, MG_MECHANISMS = 3 };

// What a wheel remembers of a surface: its forces in the last substep. The solver works on a copy that has impulses.
typedef struct mg_grip {
  mg_vec3 normal;
  double push, along, across;
  mg_body_id ground;
} mg_grip;

typedef struct mg_wheel {
  mg_grip grips[MG_WHEEL_TOUCHES];
  double load, slip;
} mg_wheel;

// In the order of their motors: the arm, the elevator and the climber. The host may remove any of their bodies.
typedef struct mg_mechanism {
  mg_body_id body;
  mg_joint_id joint;
  double start; // the travel at which its joint was made
} mg_mechanism;

typedef struct mg_sensors {
  int64_t draws;                         // of random numbers
  double encoder_errors[MG_MOTOR_STEER]; // m, of each drive
  double gyro, gyro_rate;
  mg_pose2 odometry;
} mg_sensors;

typedef struct mg_driver {
  mg_speeds asked;
  double vx, vy;    // what it last asked of the wheels, in the frame of its odometry
  double turn_trim; // rad/s that a tank adds, to make up for its wheels' scrub
  bool field_relative;
} mg_driver;

typedef struct mg_follower {
  MG_ARRAY(mg_sample) samples;
  double time, worst_error;
  uint32_t flags;
} mg_follower;

typedef enum mg_phase { MG_PHASE_OUT, MG_PHASE_GATHER, MG_PHASE_BACK, MG_PHASE_SHOOT } mg_phase;

typedef struct mg_routine {
  mg_routine_def def;
  mg_vec3 route[MG_MAX_WAYPOINTS];
  int32_t route_count, waypoint;
  mg_phase phase;
  int64_t draws; // of random numbers
  double phase_time;
  mg_vec3 anchor;     // where it was when it last made headway
  double stuck_time;  // since then
  double escape_time; // left of a dash to get free
  double escape_heading;
} mg_routine;

typedef struct mg_hopper {
  double mass;                      // of its pieces, which the intake's mount has been given
  double intake_wait, shooter_wait; // s
  int32_t shots_pending, shots_fired;
  bool is_running;
} mg_hopper;

// A wheel on a surface. Its rows are those of a joint, from the ground to the chassis.
typedef struct mg_wheel_touch {
  const mg_collider *obstacle; // what it meets, if that is not level with the robot; otherwise null
  const mg_body *ground;
  mg_vec3 lever; // from the chassis's centre of mass
  double start_gap, friction;
  mg_row rows[3];             // push, along, across
  mg_spatial responses[3][2]; // what a unit impulse in each does to the ground and to the chassis
  double slide_mass, bias;
  mg_grip grip;
} mg_wheel_touch;

// Worked out afresh in each tick.
typedef struct mg_robot_work {
  const mg_body *chassis;
  mg_quat start_rotation;
  mg_drive drives[MG_MOTOR_COUNT];
  mg_wheel_touch touches[MG_MAX_WHEELS][MG_WHEEL_TOUCHES];
  int32_t touch_counts[MG_MAX_WHEELS];
  double compliance;             // of a tread: the speed that a unit impulse lets it sink at
  mg_vec3 rolls[MG_MOTOR_STEER]; // of the drives so far, in the robot's frame: a module may steer as it rolls
  // As the wheels' last sweep ended, and how much the second half of that changed.
  mg_motion swept_velocity;
  double swept_voltage, residual;
  // As the tick began.
  mg_shaft start_shafts[MG_MOTOR_COUNT];
  mg_sensors start_sensors;
  mg_driver start_driver;
  double start_voltage;
} mg_robot_work;

typedef struct mg_robot {
  mg_robot_id id;
  mg_robot_def def;
  mg_quat floor; // from the floor's frame to the world's
  mg_mechanism mechanisms[MG_MECHANISMS];

  mg_shaft shafts[MG_MOTOR_COUNT];
  mg_wheel wheels[MG_MAX_WHEELS];
  double voltage, lowest_voltage;
  bool is_browned_out;
  mg_sensors sensors;
  mg_hopper hopper;
  mg_control control;
  mg_driver driver;
  mg_follower follower;
  mg_routine routine;

  mg_robot_work work;
} mg_robot;

typedef struct mg_game_piece {
  mg_body_id body;
  mg_robot_id robot; // that holds it, or zero
  int32_t goal;      // that holds it, or MG_NONE
  int32_t place;     // in its holder's stack
  uint32_t flags;    // its body's own, while it is held
  double wait;       // s until its goal gives it back
} mg_game_piece;

typedef struct mg_goal {
  mg_goal_def def;
  int64_t draws; // of random numbers
  double wait;   // s until it may give a piece back
  int32_t score;
} mg_goal;

// A robot or piece whose body the host has removed stays on its list until the next tick.
typedef struct mg_game {
  MG_ARRAY(mg_robot) robots;
  MG_ARRAY(mg_game_piece) pieces;
  MG_ARRAY(mg_goal) goals;

  // Lent to the host.
  mg_id_array robot_ids;
  MG_ARRAY(mg_piece_state) piece_states;
  MG_ARRAY(mg_vec3) arc;
} mg_game;

// Null until the world is given a robot, a piece or a goal.
static inline mg_game *game_of(const mg_world *world) { return mg_rigid_extension_state(world, mg_robot_extension()); }
mg_status mg_game_open(mg_world *world, mg_game **game);
mg_status mg_robot_find(const mg_world *world, mg_robot_id id, mg_robot **robot);
mg_status mg_robot_to_edit(mg_world *world, mg_robot_id id, mg_robot **robot);
// Its `def` is null if the robot lacks that motor.
mg_drive mg_robot_drive_of(const mg_robot *robot, int32_t motor);

static inline mg_vec3 body_point(const mg_body *body, mg_vec3 local) {
  return vec_add(body->center, quat_rotate(body->rotation, vec_sub(local, body->local_center)));
}
static inline bool box_holds(mg_vec3 low, mg_vec3 high, mg_vec3 p) {
  return real_within(p.x, low.x, high.x) && real_within(p.y, low.y, high.y) && real_within(p.z, low.z, high.z);
}
static inline double length_of(double x, double y) { return sqrt(x * x + y * y); }
// The same direction, from -pi to pi.
static inline double wrapped(double angle) { return angle - 2 * MG_PI * floor(angle / (2 * MG_PI) + 0.5); }
static inline mg_vec3 turned_about_z(mg_vec3 v, double angle) {
  mg_sincos of = mg_sincos_of(angle);
  return vec(of.cos * v.x - of.sin * v.y, of.sin * v.x + of.cos * v.y, v.z);
}
// The next number of a seed's sequence: from -1 to 1, evenly.
static inline double random_signed(uint64_t seed, int64_t *draws) {
  return (double)(mg_hash_word(mg_hash_word(0, seed), (uint64_t)(*draws)++) >> 11) * 0x1p-52 - 1;
}
// Counts a wait down. What it runs over by is kept for one tick, so a steady rate need not be a whole count of ticks.
static inline double waited(double wait, double dt) { return wait > 0 ? wait - dt : 0; }
// False for a wait that only rounding has left.
static inline bool is_waiting(double wait) { return wait > 1e-9; }

static inline bool robot_is_swerve(const mg_robot *robot) { return robot->def.drivetrain == MG_DRIVETRAIN_SWERVE; }
static inline int32_t robot_wheel_count(const mg_robot *robot) { return 2 * robot->def.wheels_per_side; }
static inline int32_t robot_drive_count(const mg_robot *robot) { return robot_is_swerve(robot) ? 4 : 2; }
static inline const mg_mechanism_def *robot_mechanism_def(const mg_robot *robot, int32_t index) {
  return index == 0 ? &robot->def.arm : index == 1 ? &robot->def.elevator : &robot->def.climber;
}
static inline const mg_pivot_def *robot_pivot_def(const mg_robot *robot, int32_t motor) {
  return motor == MG_MOTOR_TURRET ? &robot->def.turret : &robot->def.hood;
}
static inline double shooter_yaw(const mg_robot *robot) {
  return robot->def.shooter.yaw + robot->shafts[MG_MOTOR_TURRET].position;
}
static inline double shooter_pitch(const mg_robot *robot) {
  return robot->def.shooter.pitch + robot->shafts[MG_MOTOR_HOOD].position;
}

// m by which a tread gives under an even share of the robot's weight.
static inline double wheel_sag(const mg_robot_def *def) { return def->wheel_radius / 200; }

static inline bool piece_is_loose(const mg_game_piece *piece) { return piece->robot == 0 && piece->goal == MG_NONE; }

#endif
