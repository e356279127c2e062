// Wheeled robots in a rigid world, with the game pieces that they carry and the goals that count those. All of it
// steps inside mg_world_step, and ends with its world.
//
// A robot's frame has x forward, y left and z up, from the floor under its middle. Poses on the floor are in the
// floor's frame, whose z is the world's axis most against gravity when the robot is added. Where that is y, the floor's
// x and y are the world's x and -z. No def holds a pointer, and a limit may be infinite.
#ifndef MANGONEL_ROBOT_H
#define MANGONEL_ROBOT_H

#include "mangonel/rigid.h"

MG_BEGIN_DECLARATIONS

enum {
  MG_MAX_ROBOTS = 256,
  MG_MAX_WHEELS = 8,
  MG_MAX_GOALS = 256,
  MG_MAX_CAPACITY = 1000,  // pieces in one robot
  MG_MAX_SAMPLES = 100000, // in a trajectory
  MG_MAX_WAYPOINTS = 8,    // on a routine's route
};

// A robot goes by its chassis, and is removed with it.
typedef mg_body_id mg_robot_id;

// For loading a world or a siege that may have robots, pieces or goals.
MG_API const mg_extension *mg_robot_extension(void);

typedef struct mg_pose2 {
  double x, y, heading;
} mg_pose2;

typedef struct mg_speeds {
  double vx, vy, omega;
} mg_speeds;

// ---- What a robot is made of

// A DC motor's published curve, at 12 V.
typedef struct mg_motor_def {
  double stall_torque MG_RANGE(1e-4, 1e6);  // In N m.
  double stall_current MG_RANGE(1e-2, 1e6); // In A.
  double free_current MG_RANGE(0, 1e6);     // In A, and no more than half of `stall_current`.
  double free_speed MG_RANGE(0.1, 1e5);     // In rad/s.
} mg_motor_def;

typedef enum mg_neutral { MG_NEUTRAL_BRAKE, MG_NEUTRAL_COAST } mg_neutral;

// Like motors on one shaft, and their controller. Gains are in the travel of what they drive: metres or radians.
typedef struct mg_gearbox_def {
  mg_motor_def motor MG_COLUMN();
  double gearing MG_RANGE(1e-2, 1e4);           // The motors' turns for one of the shaft.
  double stator_limit MG_RANGE(1e-3, HUGE_VAL); // Amperes for each motor.
  double supply_limit MG_RANGE(1e-3, HUGE_VAL); // Amperes from the battery for each motor.
  double position_gain MG_RANGE(0, 1e6);        // Volts for a unit of error.
  double velocity_gain MG_RANGE(0, 1e6);        // Volts for a unit a second. It also damps the position loop.
  double inertia MG_RANGE(0, 1e6); // In kg m^2, of what turns with the shaft, beyond any body that it moves.
  int32_t motor_count MG_RANGE(1, 16);
  mg_neutral neutral; // At zero volts, and in a brownout.
} mg_gearbox_def;

typedef struct mg_battery_def {
  double voltage MG_RANGE(1, 1000);   // With no load.
  double resistance MG_RANGE(0, 100); // In ohms.
  double brownout MG_RANGE(0, 1000);  // Below this voltage the motors are cut, until it is 0.75 V higher.
} mg_battery_def;

// Standard deviations, but for the drift.
typedef struct mg_noise_def {
  double encoder MG_RANGE(0, 1); // Metres, over a metre of a wheel's travel. It grows with the root of the distance.
  double gyro MG_RANGE(0, 1);    // Radians, over a second. It grows with the root of the time.
  double gyro_drift MG_RANGE(-1, 1); // In rad/s.
  uint32_t seed;
} mg_noise_def;

typedef enum mg_mount { MG_MOUNT_CHASSIS, MG_MOUNT_ARM, MG_MOUNT_ELEVATOR } mg_mount;

// It takes any loose piece whose centre is in its box.
typedef struct mg_intake_def {
  mg_vec3 position MG_RANGE(-100, 100); // In the frame of its mount.
  mg_vec3 half_extents MG_RANGE(1e-3, 100);
  double interval MG_RANGE(0, 3600); // The least seconds between pieces.
  int32_t capacity MG_RANGE(1, MG_MAX_CAPACITY);
  mg_mount mount;
  bool fitted MG_PRESENCE;
} mg_intake_def;

// A flywheel, whose `inertia` is at least 1e-6. Its travel is that of a piece leaving the muzzle.
typedef struct mg_shooter_def {
  mg_gearbox_def gearbox MG_INLINE;
  mg_vec3 position MG_RANGE(-100, 100);         // Of the muzzle, on the chassis.
  double pitch MG_RANGE(-MG_PI / 2, MG_PI / 2); // Up from level.
  double yaw MG_RANGE(-2 * MG_PI, 2 * MG_PI);   // Left from forward.
  double wheel_radius MG_RANGE(1e-3, 100);
  double efficiency MG_RANGE(0.01, 1); // A piece's speed, over that of the flywheel's rim.
  double backspin MG_RANGE(-2, 2);     // The speed of a piece's surface about its centre, over that of the centre.
  double interval MG_RANGE(0, 3600);   // The least seconds between shots.
  bool fitted MG_PRESENCE;
} mg_shooter_def;

// An arm is a bar along its own x, which rises from forward about a hinge. An elevator is a cube that slides up.
// With both, the arm rides on the elevator. A climber is a hook that slides up, shaped as an upturned U, for a rung
// that runs from left to right. Each starts at zero, or at the nearer of its limits.
typedef struct mg_mechanism_def {
  mg_gearbox_def gearbox MG_INLINE;
  mg_vec3 position MG_RANGE(-100, 100); // Of its frame at zero travel, in the frame of what carries it.
  double mass MG_RANGE(1e-3, 1e6);
  double size MG_RANGE(0.01, 100);                    // The arm's length, the cube's side, or the hook's opening.
  double lower, upper MG_RANGE(-100, 100);            // A limit of its travel.
  double drum_radius MG_OPTIONAL MG_RANGE(1e-3, 100); // An elevator's or a climber's.
  bool fitted MG_PRESENCE;
} mg_mechanism_def;

// A turret, which adds its angle to the shooter's `yaw`, or a hood, which adds to its `pitch`. It has no body, and
// works against its own `inertia`, between hard stops. It starts at zero, or at the nearer of them.
typedef struct mg_pivot_def {
  mg_gearbox_def gearbox MG_INLINE;
  double lower, upper MG_RANGE(-100, 100); // A limit of its travel.
  bool fitted MG_PRESENCE;
} mg_pivot_def;

typedef enum mg_drivetrain {
  MG_DRIVETRAIN_SWERVE, // four wheels, each driven and steered
  MG_DRIVETRAIN_TANK,   // each side is chained to one gearbox
} mg_drivetrain;

typedef struct mg_robot_def {
  mg_gearbox_def drive MG_INLINE MG_COLUMN(drive);
  mg_gearbox_def steer MG_OPTIONAL; // A swerve's.
  double mass MG_RANGE(1e-3, 1e6);  // Without its arm, elevator, climber and pieces.
  double yaw_inertia MG_RANGE(1e-6, 1e9);
  mg_vec3 center_of_mass MG_RANGE(-100, 100);
  double length, width MG_RANGE(1e-3, 100); // Over the bumpers.
  double height MG_RANGE(1e-3, 100);        // The chassis is a box, from its clearance up to this.
  double clearance MG_RANGE(1e-3, 100);     // Under the bumpers.
  double bumper_offset MG_RANGE(-100, 100); // Forward.
  double bumper_friction MG_RANGE(0, 100);
  double wheelbase, track MG_RANGE(1e-3, 100);
  double wheel_offset MG_RANGE(-100, 100); // Forward.
  double wheel_radius MG_RANGE(1e-3, 100);
  double center_drop MG_RANGE(0, 100); // By which a tank's inner wheels are lower than its end ones.
  // The tread's, on any surface whose own is 0.5 or more. Below that, it is in proportion.
  double friction MG_RANGE(0, 100);
  double max_speed MG_RANGE(1e-3, HUGE_VAL);        // That driving, following and playing ask of a wheel.
  double max_acceleration MG_RANGE(1e-3, HUGE_VAL); // That they ask of the chassis.
  mg_battery_def battery;
  mg_noise_def noise;
  mg_intake_def intake;
  mg_shooter_def shooter;
  mg_mechanism_def arm, elevator;
  mg_drivetrain drivetrain;
  int32_t wheels_per_side MG_RANGE(2, 4); // A swerve has 2.
  // The angle by which a rolling tread creeps sideways, under a side force as great as its load.
  double slip_angle MG_OPTIONAL MG_RANGE(0, 1) MG_ADDED(0);
  mg_mechanism_def climber MG_ADDED(0);
  mg_pivot_def turret, hood MG_ADDED(0);
} mg_robot_def;

// ---- Robots

typedef struct mg_floor_spot {
  mg_pose2 pose;
  double elevation; // of the floor there, if has_elevation; otherwise that of the lowest open static surface
  bool has_elevation;
} mg_floor_spot;

MG_API mg_status mg_world_add_robot(mg_world *world, const mg_robot_def *def, const mg_floor_spot *placement,
                                    mg_robot_id *robot);
// Its bodies go too, and it drops what it holds.
MG_API mg_status mg_world_remove_robot(mg_world *world, mg_robot_id robot);
// In the order in which they were added.
MG_API mg_status mg_world_get_robots(mg_world *world, mg_id_list *robots);

MG_API mg_status mg_robot_get_def(const mg_world *world, mg_robot_id robot, mg_robot_def *def);
// MG_CONFLICT for another drivetrain, count of wheels, set of parts, mount of the intake, or place or size of a
// mechanism.
MG_API mg_status mg_robot_configure(mg_world *world, mg_robot_id robot, const mg_robot_def *def);
// Sets it down upright and at rest, and tells its odometry.
MG_API mg_status mg_robot_place(mg_world *world, mg_robot_id robot, const mg_floor_spot *placement);
MG_API mg_status mg_robot_reset_odometry(mg_world *world, mg_robot_id robot, const mg_pose2 *pose);

typedef enum mg_control { MG_CONTROL_MOTORS, MG_CONTROL_SPEEDS, MG_CONTROL_TRAJECTORY, MG_CONTROL_ROUTINE } mg_control;

typedef struct mg_robot_state {
  mg_pose2 pose, odometry;
  mg_speeds speeds;                                        // true, in its own frame
  double pitch, roll MG_NAME(tilt.pitch, tilt.roll);       // true; a positive pitch lowers the nose
  double gyro, gyro_rate MG_NAME(gyro.heading, gyro.rate); // as measured, with whole turns
  double voltage, current;                                 // the battery's
  double lowest_voltage;                                   // since it was last placed
  mg_body_id arm, elevator;                                // or zero
  int32_t wheel_count, held;                               // pieces
  int32_t shots_pending, shots_fired;
  mg_control control;
  bool browned_out, intake_running;
  mg_body_id climber; // or zero
} mg_robot_state;

MG_API mg_status mg_robot_get_state(const mg_world *world, mg_robot_id robot, mg_robot_state *state);

typedef struct mg_wheel_state {
  mg_vec3 position; // of its hub, in the robot's frame
  double steer, turn;
  double load;   // N
  double slip;   // m/s of its tread over the ground
  int32_t drive; // which motor turns it
  bool touching;
} mg_wheel_state;

// Wheels go from front to back, left before right.
MG_API mg_status mg_robot_get_wheel(const mg_world *world, mg_robot_id robot, int32_t index, mg_wheel_state *state);

// ---- Motors. A swerve has a drive and a steer for each wheel, and a tank a left drive and a right one.

enum {
  MG_MOTOR_DRIVE = 0,
  MG_MOTOR_STEER = 4,
  MG_MOTOR_SHOOTER = 8,
  MG_MOTOR_ARM,
  MG_MOTOR_ELEVATOR,
  MG_MOTOR_CLIMBER,
  MG_MOTOR_TURRET,
  MG_MOTOR_HOOD,
  MG_MOTOR_COUNT,
};

typedef enum mg_motor_mode { MG_MOTOR_VOLTAGE, MG_MOTOR_VELOCITY, MG_MOTOR_POSITION } mg_motor_mode;

typedef struct mg_motor_state {
  double position, velocity;             // as its encoder has them, in the travel of what it drives
  double rotor_position, rotor_velocity; // the same in radians of the motor itself
  double voltage;
  double stator_current, supply_current; // of each motor
  double target;
  mg_motor_mode mode;
} mg_motor_state;

// A command to a drive or a steer ends any other control of the drivetrain, and puts its other motors in neutral.
// MG_NOT_FOUND for a motor that the robot lacks, here and for every other part.
MG_API mg_status mg_robot_command_motor(mg_world *world, mg_robot_id robot, int32_t motor, mg_motor_mode mode,
                                        double target);
MG_API mg_status mg_robot_get_motor(const mg_world *world, mg_robot_id robot, int32_t motor, mg_motor_state *state);

// ---- Driving

// In its own frame, or in the floor's as its odometry has that. Scaled down to what the wheels can do.
MG_API mg_status mg_robot_drive(mg_world *world, mg_robot_id robot, const mg_speeds *speeds, bool field_relative);

// Acceleration holds until the next sample.
typedef struct mg_sample {
  double time;
  mg_pose2 pose MG_INLINE;
  mg_speeds speeds MG_INLINE;
  mg_speeds acceleration MG_INLINE MG_NAME(ax, ay, alpha);
} mg_sample;

typedef enum mg_follow_flag {
  MG_FOLLOW_DIFFERENTIAL = 1, // vx and its rate are along the heading, and vy is not read; a tank can follow no other
  MG_FOLLOW_TRUE_POSE = 2,    // feedback is from the truth, as with perfect vision, and not from odometry
} mg_follow_flag;

// Copies the samples, whose times must not fall. After the last, it holds that pose.
MG_API mg_status mg_robot_follow(mg_world *world, mg_robot_id robot, const mg_sample *samples, int32_t count,
                                 uint32_t flags);

typedef struct mg_tracking {
  mg_pose2 target;
  double time;               // on the trajectory's clock
  double error, worst_error; // m from the true pose to the target
  double heading_error;
  bool finished;
} mg_tracking;

// MG_NOT_FOUND unless it is following.
MG_API mg_status mg_robot_get_tracking(const mg_world *world, mg_robot_id robot, mg_tracking *tracking);

// A robot that plays by itself goes out along a route, gathers pieces, comes back, and shoots from the route's start.
typedef struct mg_routine_def {
  mg_vec3 target MG_RANGE(-MG_MAX_SIZE, MG_MAX_SIZE);    // Of its shots, in the world.
  mg_vec3 low, high MG_RANGE(-MG_MAX_SIZE, MG_MAX_SIZE); // A corner of the box in which it gathers, in the world.
  double speed MG_DEFAULT(3) MG_RANGE(1e-3, 100);        // In m/s.
  double patience MG_DEFAULT(6) MG_RANGE(0, 3600);       // Seconds for which it gathers, unless it is full sooner.
} mg_routine_def;

// The route's points are in the world. The robot needs an intake and a shooter.
MG_API mg_status mg_robot_play(mg_world *world, mg_robot_id robot, const mg_routine_def *def, const mg_vec3 *route,
                               int32_t count);

// ---- Pieces. A held one stays a body, without collision or gravity, and its mass is added to what carries it.

// Lets intakes and goals take a dynamic body. It starts loose if `goal` is -1, and otherwise in that goal's store.
MG_API mg_status mg_world_add_piece(mg_world *world, mg_body_id body, int32_t goal);

typedef struct mg_piece_state {
  mg_vec3 position;
  mg_body_id body;
  mg_robot_id robot; // that holds it, or zero
  int32_t goal;      // that holds it, or -1
} mg_piece_state;

typedef struct mg_piece_list {
  const mg_piece_state *items;
  int32_t count;
} mg_piece_list;

// In the order in which they were added.
MG_API mg_status mg_world_get_pieces(mg_world *world, mg_piece_list *pieces);

// An intake starts out running.
MG_API mg_status mg_robot_run_intake(mg_world *world, mg_robot_id robot, bool running);
// Takes the loose pieces that were added last, wherever they are. MG_LIMIT_EXCEEDED past its capacity, and MG_CONFLICT
// if there are too few.
MG_API mg_status mg_robot_preload(mg_world *world, mg_robot_id robot, int32_t count);
// Stops the intake, and lets the newest piece go from it, moving as it does. MG_CONFLICT if it holds none.
MG_API mg_status mg_robot_release(mg_world *world, mg_robot_id robot);
// Sets how many shots are pending. Each waits for the flywheel to reach any speed that was asked of it, and all lapse
// once the robot is empty.
MG_API mg_status mg_robot_shoot(mg_world *world, mg_robot_id robot, int32_t count);

// Where a piece's centre would be after each tick if it were shot now at `speed`, until it meets static geometry or ten
// seconds have passed. The list is empty in a world without pieces.
MG_API mg_status mg_robot_predict_shot(mg_world *world, mg_robot_id robot, double speed, mg_point_list *arc);

typedef struct mg_aim {
  double heading, speed;
  bool found; // false if the flywheel cannot drop a piece there
} mg_aim;

// What would bring a piece down on a point, allowing for the air and for the robot's own velocity, with any turret
// and hood as they stand.
MG_API mg_status mg_robot_aim(const mg_world *world, mg_robot_id robot, const mg_vec3 *target, mg_aim *aim);

// ---- Goals, which count the pieces that enter a box, keep them for a time, and give them back

typedef struct mg_goal_def {
  mg_vec3 low, high MG_RANGE(-MG_MAX_SIZE, MG_MAX_SIZE);             // A corner of the box, in the world's axes.
  mg_vec3 store_low, store_high MG_RANGE(-MG_MAX_SIZE, MG_MAX_SIZE); // A corner of where it stacks what it keeps.
  mg_vec3 exit MG_RANGE(-MG_MAX_SIZE, MG_MAX_SIZE);                  // Where pieces come back.
  mg_vec3 exit_spread MG_RANGE(0, MG_MAX_SIZE); // They may come anywhere clear within this of the exit.
  mg_vec3 exit_velocity MG_RANGE(-MG_MAX_SPEED, MG_MAX_SPEED);
  double delay MG_RANGE(0, HUGE_VAL); // Seconds for which it keeps a piece; if infinite, until it is asked.
  double interval MG_RANGE(0, 3600);  // The least seconds between pieces coming back.
  bool inverted;                      // It takes what is outside its box, as those who tend a field do.
} mg_goal_def;

typedef struct mg_goal_state {
  mg_goal_def def;
  int32_t score, held;
} mg_goal_state;

// Goals are numbered from zero, and last as long as the world.
MG_API mg_status mg_world_add_goal(mg_world *world, const mg_goal_def *def, int32_t *goal);
MG_API mg_status mg_goal_get_state(const mg_world *world, int32_t goal, mg_goal_state *state);
// Ends the wait of up to `count` of the pieces that it keeps.
MG_API mg_status mg_goal_feed(mg_world *world, int32_t goal, int32_t count);

MG_END_DECLARATIONS

#endif
