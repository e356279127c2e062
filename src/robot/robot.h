// The robots, pieces and goals of a world, which keeps them as its extension.
#ifndef MG_ROBOT_ROBOT_H
#define MG_ROBOT_ROBOT_H

#include "base/hash.h"
#include "base/trig.h"
#include "generated/robot.h"
#include "rigid/host.h"
#include "robot/motor.h"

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
uint64_t mg_game_hash(const mg_world *world, uint64_t hash);
void mg_game_write(mg_writer *writer, mg_world *world);
mg_status mg_game_read(mg_reader *reader, mg_world *world);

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

// Definitions.
bool mg_robot_def_is_valid(const mg_robot_def *def);
bool mg_goal_def_is_valid(const mg_goal_def *def);
bool mg_routine_is_valid(const mg_routine_def *def, const mg_vec3 *route, int32_t count);
bool mg_trajectory_is_valid(const mg_sample *samples, int32_t count, uint32_t flags);
bool mg_pose_is_valid(const mg_pose2 *pose);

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

// Robots.
mg_status mg_robot_find(const mg_world *world, mg_robot_id id, mg_robot **robot);
mg_status mg_robot_to_edit(mg_world *world, mg_robot_id id, mg_robot **robot);
// Removes whichever of its bodies are left, and takes it off the list.
void mg_robot_destroy(mg_world *world, mg_robot *robot);
// Its `def` is null if the robot lacks that motor.
mg_drive mg_robot_drive_of(const mg_robot *robot, int32_t motor);

// The floor.
mg_quat mg_floor_of(const mg_world *world);
mg_status mg_floor_stand(mg_world *world, mg_quat floor, const mg_floor_spot *placement, mg_body_state *state);
double mg_floor_heading(const mg_robot *robot, mg_quat rotation);
mg_pose2 mg_robot_pose(const mg_robot *robot, const mg_body *chassis);

// Wheels.
mg_vec3 mg_wheel_hub(const mg_robot_def *def, int32_t wheel);
// m by which a tread gives under an even share of the robot's weight.
static inline double wheel_sag(const mg_robot_def *def) { return def->wheel_radius / 200; }
void mg_wheels_find_ground(mg_world *world, mg_robot *robot);
// Turns a touch that has an obstacle to where its wheel now meets that, and returns their gap.
double mg_wheel_follow_obstacle(const mg_substep *substep, const mg_robot *robot, int32_t wheel, mg_wheel_touch *touch);
void mg_wheels_begin_substep(const mg_substep *substep, mg_robot *robot);
bool mg_wheels_are_settled(const mg_substep *substep, const mg_robot *robot);
void mg_wheels_sweep(const mg_substep *substep, mg_robot *robot);
void mg_wheels_store(const mg_substep *substep, mg_robot *robot);

// The arm, the elevator and the climber.
mg_status mg_mechanisms_create(mg_world *world, mg_robot *robot);
void mg_mechanisms_configure(mg_world *world, const mg_robot *robot);
void mg_mechanisms_sweep(mg_world *world, const mg_substep *substep, mg_robot *robot);
// Reads their shafts' travel from their joints.
void mg_mechanisms_measure(const mg_world *world, mg_robot *robot);
// The chassis for zero, and then each mechanism's body, which is the order of mg_mount; or null.
const mg_body *mg_mount_of(const mg_world *world, const mg_robot *robot, uint32_t mount);

// Control, once a tick. Speeds are in the robot's frame, as it will stand halfway through the tick.
void mg_robot_take_control(mg_robot *robot, mg_control control);
void mg_robot_control(const mg_world *world, mg_robot *robot);
mg_speeds mg_robot_speeds_from_floor(const mg_robot *robot, mg_speeds speeds, double heading, double dt);
mg_speeds mg_follower_steer(const mg_world *world, const mg_robot *robot);
void mg_follower_advance(const mg_world *world, mg_robot *robot);
mg_speeds mg_routine_steer(const mg_world *world, mg_robot *robot);
void mg_sensors_end_substep(mg_robot *robot, double substep);
void mg_sensors_update(const mg_world *world, mg_robot *robot);

// Pieces.
static inline bool piece_is_loose(const mg_game_piece *piece) { return piece->robot == 0 && piece->goal == MG_NONE; }
// The place of an item of a given size, in a box that is filled in layers. A full box starts again.
mg_vec3 mg_stack_place(mg_vec3 low, mg_vec3 high, double size, int32_t place);
// Takes a loose piece out of play. The caller names its holder.
void mg_piece_seize(mg_world *world, mg_game_piece *piece);
// Moves a piece, with no path between.
void mg_piece_put(mg_world *world, const mg_game_piece *piece, mg_vec3 center, mg_vec3 velocity, mg_vec3 spin);
void mg_piece_free(mg_world *world, mg_game_piece *piece);
int32_t mg_robot_held(const mg_world *world, const mg_robot *robot);
// The piece that it took last, or null.
mg_game_piece *mg_robot_newest_piece(const mg_world *world, const mg_robot *robot);
void mg_intake_run(mg_world *world, mg_robot *robot);
// Brings its pieces along, and their mass up to date.
void mg_intake_carry(mg_world *world, mg_robot *robot);
void mg_shooter_run(mg_world *world, mg_robot *robot);
// Gives a copy of a piece the centre and the motion with which it would leave the muzzle.
void mg_shooter_launch(const mg_robot *robot, const mg_body *chassis, double speed, mg_body *piece);
mg_aim mg_shooter_aim(const mg_world *world, const mg_robot *robot, mg_vec3 target);
void mg_goals_run(mg_world *world);
void mg_goal_keep(mg_world *world, int32_t goal, mg_game_piece *piece);

#endif
