// The rigid-body engine. Units are SI, and angles are in radians.
//
// Ids are checked: one that names something removed gives MG_STALE_HANDLE. Lists are lent by the world, and last until
// the next call on it. While a force callback runs, a world may be read and given forces; all else is MG_BUSY.
#ifndef MANGONEL_RIGID_H
#define MANGONEL_RIGID_H

#include "mangonel/geometry.h"
#include "mangonel/save.h"

MG_BEGIN_DECLARATIONS

// What inputs must keep within. Speeds that arise in the simulation are held to their limits too.
#define MG_MAX_SPEED 1e4 // m/s and rad/s, on each axis
#define MG_MIN_MASS 1e-6 // kg
#define MG_MAX_MASS 1e12
#define MG_MAX_FORCE 1e18 // also torques, impulses and coefficients
enum {
  MG_MAX_COLLIDERS = 1024, // on one body
  MG_MAX_SUBSTEPS = 64,
  MG_MAX_ITERATIONS = 1024,
  MG_MAX_NAME_BYTES = 4096,
  // A tick may find so many new pairs of colliders near each other, and have so many patches of contact. Each limit
  // grows by MG_CROWDING for every collider in the world.
  MG_MAX_NEW_PAIRS = 1 << 21,
  MG_MAX_CONTACTS = 1 << 17,
  MG_CROWDING = 32,
};

typedef struct mg_world mg_world;
// A layer that lives in a world, as the robots do.
typedef struct mg_extension mg_extension;
// A world holds up to 2^20 of each kind. No id is zero.
typedef uint32_t mg_body_id;
typedef uint32_t mg_force_id;
typedef uint32_t mg_joint_id;

// ---- The world

// How the materials of two colliders make one value.
typedef enum mg_combine {
  MG_COMBINE_GEOMETRIC_MEAN,
  MG_COMBINE_AVERAGE,
  MG_COMBINE_MIN,
  MG_COMBINE_MAX,
  MG_COMBINE_MULTIPLY,
} mg_combine;

typedef struct mg_world_def {
  double timestep MG_DEFAULT(0.02) MG_RANGE(1e-5, 1);                               // Seconds in a tick.
  mg_vec3 gravity MG_DEFAULT(0, 0, -9.80665) MG_RANGE(-MG_MAX_SPEED, MG_MAX_SPEED); // In m/s^2.
  double baumgarte MG_DEFAULT(0.2) MG_RANGE(0, 1); // The share of an overlap that is undone in a tick.
  // Metres of overlap that are left alone, in a world that is not adaptive and has one substep. Others need none.
  double slop MG_DEFAULT(0.001) MG_RANGE(0, 1);
  double bounce_threshold MG_DEFAULT(1) MG_RANGE(0, MG_MAX_SPEED); // In m/s. Slower impacts do not bounce.
  // The most seconds of one frame that a render loop should simulate, as `advance` does in JavaScript.
  double max_catch_up MG_DEFAULT(0.25) MG_ABOVE(0, 60) MG_UNHASHED;
  // Sweeps of the solver in a tick, which the substeps share. An adaptive world adds more where it adds substeps.
  int32_t iterations MG_NAME(solverIterations) MG_DEFAULT(10) MG_RANGE(1, MG_MAX_ITERATIONS);
  // How many a body in free flight takes in a tick, and the least that any other does.
  int32_t substeps MG_DEFAULT(1) MG_RANGE(1, MG_MAX_SUBSTEPS);
  // How the frictions of two surfaces make one.
  mg_combine friction_rule MG_NAME(frictionCombine) MG_DEFAULT(MG_COMBINE_GEOMETRIC_MEAN);
  // How their restitutions do.
  mg_combine restitution_rule MG_NAME(restitutionCombine) MG_DEFAULT(MG_COMBINE_MIN);
  bool sleeping MG_DEFAULT(true); // Whether bodies at rest stop being simulated.
  // Whether every body reports its contacts, and not only those that ask.
  bool contact_events MG_DEFAULT(false) MG_UNHASHED;
  // Whether each island of touching or joined bodies takes as many substeps as its sizes, masses and joints need. If
  // not, all take exactly the substeps and sweeps that are asked for.
  bool adaptive MG_DEFAULT(true) MG_ADDED(false);
} mg_world_def;

MG_API mg_status mg_world_default_def(mg_world_def *def);
MG_API mg_status mg_world_create(const mg_world_def *def, mg_world **world);
MG_API void mg_world_destroy(mg_world *world);
MG_API mg_status mg_world_get_def(const mg_world *world, mg_world_def *def);
// Wakes every body.
MG_API mg_status mg_world_set_gravity(mg_world *world, const mg_vec3 *gravity);

// Runs one tick. No time passes if memory runs out, if a force callback gives up (MG_CONFLICT), or if too many bodies
// are in one place (MG_LIMIT_EXCEEDED).
MG_API mg_status mg_world_step(mg_world *world);

typedef struct mg_world_info {
  double ticks;
  mg_vec3 gravity;
  int32_t bodies, awake_bodies, joints;
  uint32_t roster;   // changes whenever a body is added or removed
  uint32_t revision; // changes whenever that of a body does
} mg_world_info;

MG_API mg_status mg_world_get_info(const mg_world *world, mg_world_info *info);
// A fingerprint of bodies, forces, joints and settings. The count of ticks and the solver's caches are left out.
MG_API mg_status mg_world_hash(const mg_world *world, uint64_t *hash);

// A world that is loaded goes on bit for bit as the one that was saved, with the same ids. It has no force callback
// until it is given one. MG_CONFLICT for the world of a siege, which is saved with the siege.
MG_API mg_status mg_world_save(mg_world *world, mg_bytes *save);
// A save that has robots needs their `extension`; for any other, that may be null.
MG_API mg_status mg_world_load(const uint8_t *save, int32_t size, const mg_extension *extension, mg_fault *fault,
                               mg_world **world);

typedef struct mg_extension_list {
  const mg_extension *const *items;
  int32_t count;
} mg_extension_list;

// The same for a save that needs several.
MG_API mg_status mg_world_load_with(const uint8_t *save, int32_t size, const mg_extension_list *extensions,
                                    mg_fault *fault, mg_world **world);
// As saving and loading, but quicker.
MG_API mg_status mg_world_clone(mg_world *world, mg_world **copy);
MG_API mg_status mg_world_snapshot(mg_world *world, mg_snapshot **snapshot);
// Goes back in place, all or nothing, and keeps the force callback. Ids mean what they did then, and those that were
// given out since will be given out again. A body whose colliders are as they were keeps its revision. `extensions` is
// for a save, and may be null for a snapshot. MG_INVALID_ARGUMENT for the snapshot of another kind of engine.
mg_status mg_world_restore(mg_world *world, const mg_moment *moment, const mg_extension_list *extensions,
                           mg_fault *fault);

// ---- Bodies

typedef enum mg_body_type {
  MG_BODY_DYNAMIC,
  MG_BODY_KINEMATIC, // moves at its velocity, whatever it meets
  MG_BODY_STATIC,
} mg_body_type;

typedef enum mg_body_flag {
  MG_BODY_NO_GRAVITY = 1,
  MG_BODY_NO_COLLISION = 2,
  MG_BODY_FIXED_ROTATION = 4,
  MG_BODY_CONTACT_EVENTS = 8,
} mg_body_flag;

typedef struct mg_body_state {
  mg_vec3 position; // of the body's frame
  mg_quat rotation;
  mg_vec3 linear_velocity; // of its centre of mass
  mg_vec3 angular_velocity;
} mg_body_state;

// In the body's frame. What is not given follows from the solid colliders, filled evenly.
typedef struct mg_mass_def {
  double mass;      // kg; or zero, to use the density
  double density;   // kg/m^3
  mg_vec3 center;   // if has_center. Moving it leaves the inertia as it is about the colliders' own centre
  mg_vec3 moments;  // Ixx, Iyy, Izz about the centre of mass, if has_inertia; the tensor must be positive definite
  mg_vec3 products; // the tensor's xy, xz and yz entries
  bool has_center, has_inertia;
} mg_mass_def;

// Two bodies meet if the group of each shares a bit with the mask of the other.
typedef struct mg_filter {
  uint32_t group, mask;
} mg_filter;

// The world's axes, along which a body's centre of mass cannot move, and about which it cannot spin.
typedef enum mg_lock_flag {
  MG_LOCK_ALONG_X = 1,
  MG_LOCK_ALONG_Y = 2,
  MG_LOCK_ALONG_Z = 4,
  MG_LOCK_ABOUT_X = 8,
  MG_LOCK_ABOUT_Y = 16,
  MG_LOCK_ABOUT_Z = 32,
} mg_lock_flag;

// What fills a body's sensor colliders. Its surface is level with the top of each, or is the plane itself.
typedef struct mg_water {
  double density MG_DEFAULT(0) MG_RANGE(0, 1e6) MG_ADDED(0); // In kg/m^3. Zero is no water.
  // The coefficient of the drag that goes with speed squared, on the area that a body shows to the flow.
  double drag MG_DEFAULT(1) MG_RANGE(0, 1000) MG_ADDED(1);
  // In 1/s. The drag that goes with speed is this times the momentum of the water that a body displaces.
  double damping MG_DEFAULT(1) MG_RANGE(0, 1000) MG_ADDED(1);
  // In m/s, in the world's frame, on top of the velocity of the body that holds it.
  mg_vec3 current MG_DEFAULT(0, 0, 0) MG_RANGE(-MG_MAX_SPEED, MG_MAX_SPEED) MG_ADDED(0);
} mg_water;

// What else can change in a body's life.
typedef struct mg_body_settings {
  // Multiplies every gravity that it feels, and its buoyancy.
  double gravity_scale MG_DEFAULT(1) MG_RANGE(-1000, 1000) MG_ADDED(1);
  uint32_t locks MG_DEFAULT(0) MG_RANGE(0, 63) MG_ADDED(0); // Of mg_lock_flag. They hold while it is dynamic.
  // A body that is not keeps its state, but does not move, and no contact, joint, force or query acts on it.
  bool enabled MG_DEFAULT(true) MG_ADDED(true);
  // In newtons. A contact of its own that presses harder over a tick raises MG_EVENT_CONTACT_FORCE.
  double contact_force_threshold MG_NAME(forceThreshold) MG_DEFAULT(HUGE_VAL) MG_RANGE(0, HUGE_VAL) MG_ADDED(HUGE_VAL)
      MG_UNHASHED;
  double user_value MG_DEFAULT(0) MG_ADDED(0) MG_UNHASHED; // The host's own.
  mg_water water;
} mg_body_settings;

typedef struct mg_body_def {
  mg_body_state state;
  mg_mass_def mass;
  mg_filter filter;
  mg_body_type type;
  uint32_t flags;
  mg_body_settings settings MG_ADDED(0); // if has_settings, and otherwise the defaults
  bool has_settings MG_ADDED(false);
  mg_surface surface MG_NAME(material) MG_ADDED(0); // for mg_body_get_surface, if has_surface
  bool has_surface MG_ADDED(false);
} mg_body_def;

typedef struct mg_body_info {
  mg_mass_def mass; // with every part worked out; the mass is zero unless the body is dynamic
  mg_filter filter;
  mg_body_type type;
  uint32_t flags;
  int32_t collider_count;
  bool sleeping;
  mg_body_settings settings;
  // Changes with its colliders, and with whether it is enabled or holds water. It is zero at first, and in a copy.
  uint32_t revision;
} mg_body_info;

// A dynamic body of 1 kg, at rest at the origin, in group 1 and meeting all groups.
MG_API mg_status mg_body_default_def(mg_body_def *def);
// `points` holds the points of the hulls, in order, and may be null if there are none. A flat hull is
// MG_INVALID_ARGUMENT, and one with too many corners MG_LIMIT_EXCEEDED.
MG_API mg_status mg_world_add_body(mg_world *world, const mg_body_def *def, const mg_collider_def *colliders,
                                   int32_t collider_count, const mg_vec3 *points, int32_t point_count,
                                   mg_body_id *body);
// Its forces and joints go with it, and what it touched wakes.
MG_API mg_status mg_world_remove_body(mg_world *world, mg_body_id body);

typedef struct mg_id_list {
  const uint32_t *items;
  int32_t count;
} mg_id_list;

typedef struct mg_float_list {
  const float *items;
  int32_t count;
} mg_float_list;

// In the order in which they were added.
MG_API mg_status mg_world_get_bodies(mg_world *world, mg_id_list *bodies);
// Whether an id is one of those.
MG_API mg_status mg_world_has_body(const mg_world *world, mg_body_id body, bool *is_listed);
// x y z qx qy qz qw for each of those bodies, `alpha` of the way from the tick before the last (0) to the last (1).
MG_API mg_status mg_world_get_poses(mg_world *world, double alpha, mg_float_list *poses);

MG_API mg_status mg_body_get_state(const mg_world *world, mg_body_id body, mg_body_state *state);
MG_API mg_status mg_body_get_info(const mg_world *world, mg_body_id body, mg_body_info *info);
MG_API mg_status mg_body_get_collider(const mg_world *world, mg_body_id body, int32_t index, mg_collider_def *def);
// The surface for a collider that is added to it: the last that it was given, by its def or by mg_body_set_surface. If
// it has had none, that of its first collider, or else the default.
MG_API mg_status mg_body_get_surface(const mg_world *world, mg_body_id body, mg_surface *surface);
// The mass that it has, or that it would take if it became dynamic.
MG_API mg_status mg_body_get_dynamic_mass(const mg_world *world, mg_body_id body, mg_mass_def *mass);
// The corners of a hull collider.
MG_API mg_status mg_body_get_hull(const mg_world *world, mg_body_id body, int32_t index, mg_point_list *corners);

// What a host calls a body. It is saved with the body, and is no part of the hash.
typedef struct mg_label {
  const char *name; // UTF-8, with no terminator; null for none
  int32_t length;
  uint32_t tag;
} mg_label;

MG_API mg_status mg_body_set_label(mg_world *world, mg_body_id body, const char *name, int32_t length, uint32_t tag);
MG_API mg_status mg_body_get_label(const mg_world *world, mg_body_id body, mg_label *label);
// The first body with this name, or with this tag other than zero; zero if there is none. The cost does not depend on
// the number of bodies.
MG_API mg_status mg_world_find_named(const mg_world *world, const char *name, int32_t length, mg_body_id *body);
MG_API mg_status mg_world_find_tagged(const mg_world *world, uint32_t tag, mg_body_id *body);

// Each of these wakes the body. A static one takes no velocity (MG_CONFLICT); only a dynamic one feels forces.
MG_API mg_status mg_body_set_pose(mg_world *world, mg_body_id body, const mg_vec3 *position, const mg_quat *rotation);
MG_API mg_status mg_body_set_linear_velocity(mg_world *world, mg_body_id body, double x, double y, double z);
MG_API mg_status mg_body_set_angular_velocity(mg_world *world, mg_body_id body, double x, double y, double z);
MG_API mg_status mg_body_set_mass(mg_world *world, mg_body_id body, const mg_mass_def *mass);
MG_API mg_status mg_body_set_surface(mg_world *world, mg_body_id body, const mg_surface *surface);
MG_API mg_status mg_body_set_filter(mg_world *world, mg_body_id body, uint32_t group, uint32_t mask);
MG_API mg_status mg_body_set_flags(mg_world *world, mg_body_id body, uint32_t flags);
MG_API mg_status mg_body_wake(mg_world *world, mg_body_id body);

// The bodies of robots, game pieces and a siege's boulders and rubble stay dynamic, enabled and without locks. These
// two calls give MG_CONFLICT for any change to that.

// A body that becomes dynamic has the mass that it last had, or else that of its def. MG_CONFLICT too if one of its
// shapes does not allow the type.
MG_API mg_status mg_body_set_type(mg_world *world, mg_body_id body, mg_body_type type);
// Wakes it, unless only its user value or its force threshold changes. MG_CONFLICT too for water in a body that has a
// mesh or a height field as a sensor.
MG_API mg_status mg_body_configure(mg_world *world, mg_body_id body, const mg_body_settings *settings);
// Gives a kinematic body the velocity that takes it to a pose in the next tick, after which it stops. Setting its pose
// or a velocity calls that off. MG_CONFLICT for a body of another type.
MG_API mg_status mg_body_move_to(mg_world *world, mg_body_id body, const mg_vec3 *position, const mg_quat *rotation);

// A point at which another body pressed on this one, in the last tick that either was awake.
typedef struct mg_body_contact {
  mg_vec3 point, normal; // the normal leads from the other body to this one
  double normal_force;   // N: the mean over that tick
  mg_vec3 force;         // on this body: that, and the friction with which the tick ended
  mg_body_id other;
  int32_t collider, other_collider; // among those of each body
} mg_body_contact;

typedef struct mg_body_contact_list {
  const mg_body_contact *items;
  int32_t count;
} mg_body_contact_list;

MG_API mg_status mg_body_get_contacts(mg_world *world, mg_body_id body, mg_body_contact_list *contacts);

// A force and a torque, or an impulse of each, in the world's frame.
typedef struct mg_push {
  mg_vec3 linear, angular;
  mg_vec3 point; // where the linear part acts, if at_point; otherwise it acts at the centre of mass
  bool at_point;
} mg_push;

MG_API mg_status mg_body_apply_impulse(mg_world *world, mg_body_id body, const mg_push *impulse);
// Acts for one tick: this one from inside a force callback, and otherwise the next.
MG_API mg_status mg_body_apply_force(mg_world *world, mg_body_id body, const mg_push *force);

// ---- Force generators, which act once a tick in the order in which they were added, after the world's gravity

typedef enum mg_force_type {
  MG_FORCE_GRAVITY,     // `linear` is an acceleration, of every dynamic body without MG_BODY_NO_GRAVITY
  MG_FORCE_ACTUATOR,    // a force `linear` at `point`, and a torque `angular`; the body stays awake while either is not
                        // zero
  MG_FORCE_DRAG,        // F = -c0 v and T = -c1 w
  MG_FORCE_MAGNUS,      // F = c0 w x v
  MG_FORCE_AERODYNAMIC, // F = -c0 |v| v + min(c1 |w| / |v|, c2) |v|^2 along w x v
  MG_FORCE_CALLBACK,    // the host's function; with a body, it runs only while that is awake
} mg_force_type;

typedef struct mg_force_def {
  mg_vec3 linear, angular;
  mg_vec3 point;          // from the centre of mass, in the body's axes
  double coefficients[3]; // no drag does more in one tick than stop the body
  mg_force_type type;
  mg_body_id body; // zero for gravity, and for a callback that has none
} mg_force_def;

// Returns false to give up the tick.
typedef bool mg_force_callback(void *context, mg_world *world, mg_force_id force);

// The one function that serves all of a world's MG_FORCE_CALLBACK generators.
MG_API mg_status mg_world_set_force_callback(mg_world *world, mg_force_callback *callback, void *context);
MG_API mg_status mg_world_add_force(mg_world *world, const mg_force_def *def, mg_force_id *force);
MG_API mg_status mg_world_remove_force(mg_world *world, mg_force_id force);
// In the order in which they were added.
MG_API mg_status mg_world_get_forces(mg_world *world, mg_id_list *forces);
MG_API mg_status mg_force_get(const mg_world *world, mg_force_id force, mg_force_def *def);
// Sets all that an actuator holds. The point of the body at which it pushes then moves with the body.
MG_API mg_status mg_actuator_set(mg_world *world, mg_force_id actuator, const mg_push *push);
// Leaves its force as it is.
MG_API mg_status mg_actuator_set_torque(mg_world *world, mg_force_id actuator, const mg_vec3 *torque);

// ---- Joints

#define MG_MAX_JOINT_ANGLE 3.141592653589793 // of a cone, a twist or steering

typedef enum mg_joint_type {
  MG_JOINT_HINGE,  // turns about the axis
  MG_JOINT_SLIDER, // moves along the axis
  MG_JOINT_BALL,
  MG_JOINT_ROPE, // keeps its anchors within `upper` of each other
  MG_JOINT_WELD,
  MG_JOINT_SPRING, // its travel is the distance between its anchors, as a rope's is
  // B turns about the axis, which is its travel, and moves along the second axis, which is its compression. Its motor
  // and friction act on the first, and its limits and spring on the second.
  MG_JOINT_WHEEL,
} mg_joint_type;

// What can change in a joint's life. Travel is B's against A's, in radians or metres, from where the joint was made.
typedef struct mg_joint_settings {
  double lower MG_DEFAULT(-HUGE_VAL) MG_RANGE(-HUGE_VAL, MG_MAX_POSITION); // The least travel.
  double upper MG_DEFAULT(HUGE_VAL) MG_RANGE(-MG_MAX_POSITION, HUGE_VAL);  // The most.
  double motor_speed MG_DEFAULT(0) MG_RANGE(-MG_MAX_SPEED, MG_MAX_SPEED);  // What the motor seeks.
  double motor_strength MG_DEFAULT(0) MG_RANGE(0, MG_MAX_FORCE);           // The most force or torque that it uses.
  double break_force, break_torque MG_DEFAULT(HUGE_VAL) MG_ABOVE(0, HUGE_VAL);
  // If has_motor_target, the motor goes to this travel and holds it, and its speed is only the most that it uses.
  double motor_target MG_DEFAULT(0) MG_RANGE(-MG_MAX_POSITION, MG_MAX_POSITION) MG_ADDED(0);
  double stiffness MG_DEFAULT(0) MG_RANGE(0, MG_MAX_FORCE) MG_ADDED(0); // Of its spring, in N/m or N m/rad.
  double damping MG_DEFAULT(0) MG_RANGE(0, MG_MAX_FORCE) MG_ADDED(0);   // In N s/m or N m s/rad.
  double rest MG_DEFAULT(0) MG_RANGE(-MG_MAX_POSITION, MG_MAX_POSITION) MG_ADDED(0); // Where the spring is slack.
  double friction MG_DEFAULT(0) MG_RANGE(0, MG_MAX_FORCE) MG_ADDED(0); // A force, or for what turns a torque.
  double steering MG_DEFAULT(0) MG_RANGE(-MG_MAX_JOINT_ANGLE, MG_MAX_JOINT_ANGLE)
      MG_ADDED(0); // A wheel's, about its second axis.
  // The most by which a ball's axis may swing from the middle of its cone. Zero is no limit.
  double cone MG_DEFAULT(0) MG_RANGE(0, MG_MAX_JOINT_ANGLE) MG_ADDED(0);
  // If has_twist_limits, how far a ball may turn about its axis.
  double twist_lower, twist_upper MG_DEFAULT(0) MG_RANGE(-MG_MAX_JOINT_ANGLE, MG_MAX_JOINT_ANGLE) MG_ADDED(0);
  bool has_motor_target, has_twist_limits MG_DEFAULT(false) MG_ADDED(false);
} mg_joint_settings;

typedef struct mg_joint_def {
  mg_vec3 anchor_a, anchor_b; // in the world, as the bodies stand; only a rope's or a spring's may differ
  mg_vec3 axis;               // in the world
  mg_joint_settings settings;
  mg_joint_type type;
  mg_body_id a, b; // A may be zero, for the world itself
  bool collide;    // whether the two bodies still meet each other
  // In the world. A wheel's is up, and only its part across the axis counts. A ball's is the middle of its cone, or
  // zero for the axis itself.
  mg_vec3 second_axis MG_ADDED(0);
} mg_joint_def;

typedef struct mg_joint_info {
  mg_joint_settings settings;
  double travel, speed;  // a hinge counts whole turns; a rope's travel is the distance between its anchors
  mg_vec3 force, torque; // on B at its anchor, in the last tick that it was awake
  mg_joint_type type;
  mg_body_id a, b;
  double swing, twist;        // of a ball
  double compression;         // of a wheel
  mg_vec3 anchor_a, anchor_b; // in the world
} mg_joint_info;

// A ball joint along z at the origin, with no limits or motor, that never breaks.
MG_API mg_status mg_joint_default_def(mg_joint_def *def);
MG_API mg_status mg_world_add_joint(mg_world *world, const mg_joint_def *def, mg_joint_id *joint);
MG_API mg_status mg_world_remove_joint(mg_world *world, mg_joint_id joint);
// In the order in which they were added.
MG_API mg_status mg_world_get_joints(mg_world *world, mg_id_list *joints);
MG_API mg_status mg_joint_get_info(const mg_world *world, mg_joint_id joint, mg_joint_info *info);
MG_API mg_status mg_joint_configure(mg_world *world, mg_joint_id joint, const mg_joint_settings *settings);

// ---- Events

typedef enum mg_event_type {
  MG_EVENT_CONTACT_BEGIN,
  MG_EVENT_CONTACT_END,
  MG_EVENT_SENSOR_BEGIN, // A is the sensor
  MG_EVENT_SENSOR_END,
  MG_EVENT_JOINT_BREAK,   // the joint is gone
  MG_EVENT_CONTACT_FORCE, // in each tick whose impulse, divided by its length, is over either body's threshold
} mg_event_type;

// Contacts and sensors report for each pair of colliders. Every beginning has its end, even if a body is removed.
typedef struct mg_event {
  mg_vec3 point, normal; // of a beginning; the normal leads from A to B
  double impulse;        // N s along the normal, in the tick of a contact's beginning
  mg_event_type type;
  mg_body_id a, b;
  int32_t collider_a, collider_b; // among those of each body
  mg_joint_id joint;
  double force; // N, of MG_EVENT_CONTACT_FORCE, which has a point, a normal and an impulse too
} mg_event;

typedef struct mg_event_list {
  const mg_event *items;
  int32_t count;
} mg_event_list;

// What happened in the last tick, and in the edits just before it.
MG_API mg_status mg_world_get_events(const mg_world *world, mg_event_list *events);

// ---- Queries, which see the solid colliders of bodies whose group shares a bit with `mask`

typedef struct mg_ray {
  mg_vec3 origin, direction; // of any length but zero
  double max_distance;
  uint32_t mask;
  mg_body_id ignore; // or zero
} mg_ray;

typedef struct mg_ray_hit {
  mg_vec3 point, normal;
  double distance;
  mg_body_id body;
  int32_t collider;
  bool found;
  int32_t triangle; // of a mesh, or twice the cell of a height field and one more for its second; otherwise -1
} mg_ray_hit;

// The nearest hit. A ray does not see a collider inside which it starts.
MG_API mg_status mg_world_raycast(const mg_world *world, const mg_ray *ray, mg_ray_hit *hit);
// The bodies that overlap a shape, given in the world's frame and not a plane, in order of their ids.
MG_API mg_status mg_world_overlap(mg_world *world, const mg_collider_def *shape, const mg_vec3 *points, uint32_t mask,
                                  mg_id_list *bodies);

typedef enum mg_debug_flag { MG_DEBUG_COLLIDERS = 1, MG_DEBUG_CONTACTS = 2, MG_DEBUG_JOINTS = 4 } mg_debug_flag;

typedef struct mg_line {
  float from[3], to[3];
  uint32_t color; // 0xRRGGBB
} mg_line;

typedef struct mg_line_list {
  const mg_line *items;
  int32_t count;
} mg_line_list;

MG_API mg_status mg_world_debug_lines(mg_world *world, uint32_t flags, mg_line_list *lines);

MG_END_DECLARATIONS

#endif
