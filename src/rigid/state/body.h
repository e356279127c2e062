// Bodies and their colliders.
#ifndef MG_RIGID_STATE_BODY_H
#define MG_RIGID_STATE_BODY_H

#include "geometry/meshes/mesh.h"
#include "geometry/tree.h"
#include "mangonel/rigid.h"

// m. Shapes this near have contact points, so that a body that is struck in mid-tick already knows its neighbours.
#define MG_CONTACT_MARGIN 0.02

// What a collider is made from. Its shape is built already.
typedef struct mg_collider_spec {
  mg_shape shape;
  mg_surface surface;
  mg_vec3 local_origin;
  mg_quat local_rotation;
  bool sensor;
  bool has_filter; // in place of its body's
  mg_filter filter;
} mg_collider_spec;

typedef struct mg_collider {
  mg_box fat;       // holds it for several ticks
  mg_box swept;     // holds it, and its margin, for the coming one
  float max_motion; // m: at most how far it moves in a tick, if its body is at rest; otherwise infinite
  int32_t body, next;
  int32_t first_pair;
  int32_t leaf;
  int32_t place;          // among its body's colliders
  bool sensor, is_offset; // offset: not at its body's centre of mass, or turned from its axes
  bool has_moved;         // its fat box has changed since it last looked for pairs
  bool has_outgrown;      // its fat box has changed, and its tree has yet to be told
  bool has_filter;
  mg_shape shape;
  mg_frame frame; // in the world
  mg_surface surface;
  mg_vec3 local_origin;
  mg_quat local_rotation;
  mg_filter filter; // zero unless it has its own
} mg_collider;

static inline const mg_surface *collider_surface_at(const mg_collider *collider, int32_t triangle) {
  const mg_surface *own = shape_surface_at(&collider->shape, triangle);
  return own ? own : &collider->surface;
}

// How far a kinematic body has come with the pose that it was told to reach.
typedef enum mg_move_stage {
  MG_MOVE_NONE,
  MG_MOVE_AHEAD,
  MG_MOVE_REACHED, // it keeps the velocity that took it there until the next tick begins
} mg_move_stage;

typedef struct mg_move_target {
  mg_vec3 center; // this and the rotation are zero unless it is ahead
  mg_quat rotation;
  mg_move_stage stage;
} mg_move_target;

// What a layer above needs to stay as it is.
typedef enum mg_claim {
  MG_CLAIM_NONE,
  MG_CLAIM_COLLIDERS, // but for their filters
  MG_CLAIM_WHOLE,     // those, and that the body is dynamic, enabled and without locks
} mg_claim;

typedef struct mg_body {
  mg_handle handle;
  mg_body_type type;
  uint32_t flags;
  int32_t awake_index; // MG_NONE if asleep, static or disabled
  int32_t first_collider;
  int32_t island;     // in this tick, if it is awake
  float substep_rate; // 1/s: what its island last needed; zero until it has been in one
  mg_vec3 center;     // of mass
  mg_vec3 velocity, spin;
  double inverse_mass;
  double thickness;        // m: of its thickest collider
  double reach;            // from the centre to the farthest core: what turning can move
  double motion_margin;    // m: how far turning and forces may take its surface off a straight path in this tick
  double obstacle_overlap; // m: its deepest with a static or kinematic body, in this tick
  mg_quat rotation;
  mg_vec3 force, torque;
  mg_mat3 inverse_inertia; // in the world's axes
  int32_t deflection;      // its place in the world's list of those, in this tick; or MG_NONE
  bool meets_static;       // has a manifold with a static body, in this tick
  bool meets_statics;      // has several
  bool nears_kinematic;    // has one with a kinematic body, or is within the bounds of one that is awake
  bool keeps_overlaps;     // with what it is inside when they first meet: that is not pushed out, but only held
  bool meets_moving;       // has one with a body that is not static
  bool is_constrained;     // by an extension, in this tick
  bool wants_substeps;     // for such a constraint
  bool is_airborne;        // nothing bore on it when the last tick ended
  bool is_isotropic;       // its inertia is the same about every axis
  bool sleeps_in_heap;     // so it wakes only if it is disturbed
  bool is_near_motion;     // it has not rested, or touches a body that has not, in this tick
  bool has_rested;         // in this tick
  int32_t wake_reach;      // how many more sleepers in a row may wake, if a contact woke it in this tick; or MG_NONE
  mg_claim claim;
  mg_body_settings settings;

  mg_vec3 previous_center, previous_velocity; // before the last tick
  mg_quat previous_rotation;
  mg_vec3 queued_force, queued_torque;
  double rest_time;
  float sleep_tolerance;         // m by which it may stray, beyond the usual, and still be at rest
  mg_vec3 rest_shift, rest_turn; // how far it has moved in that time
  mg_vec3 acceleration;          // in the last tick of that time
  double extent;                 // from the centre to the farthest surface
  int32_t next_asleep;           // a ring of the bodies that sleep and wake with it
  int32_t first_joint, first_force;
  int32_t first_dormant_joint; // of those that have a disabled body, which are on no other list
  int32_t next_force;          // the first of its own generators that has not yet acted in this tick
  int64_t forces_until;        // every generator with a lower serial has

  mg_filter filter;
  int32_t collider_count, roster_index;
  uint32_t revision;
  double mass;
  mg_vec3 local_center;
  mg_mat3 local_inertia, local_inverse_inertia;
  mg_mass_def dynamic_mass; // what it takes if it becomes dynamic
  mg_move_target target;
  mg_surface surface; // for colliders that are added later, if it has one
  bool has_surface;
} mg_body;

static inline int32_t body_index(const mg_body *body) { return mg_id_index(body->handle.id); }
// In the solver's arrays, slot 0 stands for everything that is static or asleep; an awake body's slot is its awake
// index plus one.
static inline int32_t body_slot(const mg_body *body) { return body->awake_index + 1; }
static inline bool body_is_awake(const mg_body *body) { return body->awake_index != MG_NONE; }
static inline bool body_is_dynamic(const mg_body *body) { return body->type == MG_BODY_DYNAMIC; }
static inline bool body_is_enabled(const mg_body *body) { return body->settings.enabled; }
static inline bool body_feels_pushes(const mg_body *body) { return body_is_dynamic(body) && body_is_enabled(body); }
static inline bool body_holds_water(const mg_body *body) { return body->settings.water.density > 0; }
static inline double body_gravity_scale(const mg_body *body) {
  return body->flags & MG_BODY_NO_GRAVITY ? 0 : body->settings.gravity_scale;
}
static inline bool body_can_turn(const mg_body *body) { return !(body->flags & MG_BODY_FIXED_ROTATION); }
static inline bool body_is_hidden(const mg_body *body) { return body->roster_index == MG_NONE; }
static inline bool body_nears_obstacle(const mg_body *body) { return body->meets_static || body->nears_kinematic; }
static inline bool body_has_joints(const mg_body *body) { return body->first_joint != MG_NONE; }
static inline mg_vec3 body_origin(const mg_body *body) {
  return vec_sub(body->center, quat_rotate(body->rotation, body->local_center));
}
static inline mg_vec3 body_velocity_at(const mg_body *body, mg_vec3 lever) {
  return vec_add(body->velocity, vec_cross(body->spin, lever));
}
// Twice the kinetic energy that it would have with this motion.
static inline double body_doubled_energy(const mg_body *body, mg_vec3 velocity, mg_vec3 spin) {
  mg_vec3 local = quat_unrotate(body->rotation, spin);
  return body->mass * vec_length_squared(velocity) + vec_dot(local, mat_apply(&body->local_inertia, local));
}
static inline mg_vec3 speed_limited(mg_vec3 v) {
  return vec_max(vec_splat(-MG_MAX_SPEED), vec_min(v, vec_splat(MG_MAX_SPEED)));
}
// What its force and its torque add to its velocity and its spin in a time.
static inline mg_vec3 body_velocity_gain(const mg_body *body, double time) {
  return speed_limited(vec_scale(body->force, body->inverse_mass * time));
}
static inline mg_vec3 body_spin_gain(const mg_body *body, double time) {
  return speed_limited(vec_scale(mat_apply(&body->inverse_inertia, body->torque), time));
}

static inline mg_filter collider_filter(const mg_collider *collider, const mg_body *body) {
  return collider->has_filter ? collider->filter : body->filter;
}
static inline bool shape_allows(const mg_shape_traits *traits, mg_body_type type) {
  return type == MG_BODY_STATIC || (type == MG_BODY_KINEMATIC ? traits->is_bounded : traits->is_convex);
}
// Water fills sensors, and a surface of triangles has no inside to fill.
static inline bool water_allows(const mg_body_settings *settings, mg_shape_type type, bool sensor) {
  return !(settings->water.density > 0 && sensor && (type == MG_SHAPE_MESH || type == MG_SHAPE_HEIGHT_FIELD));
}

// ---- Locks

enum { MG_LINEAR_LOCKS = MG_LOCK_ALONG_X | MG_LOCK_ALONG_Y | MG_LOCK_ALONG_Z };

// Those that hold. Each of the last two has a bit for x, y and z, from the lowest.
static inline uint32_t body_locks(const mg_body *body) { return body_is_dynamic(body) ? body->settings.locks : 0; }
static inline uint32_t body_linear_locks(const mg_body *body) { return body_locks(body) & MG_LINEAR_LOCKS; }
static inline uint32_t body_angular_locks(const mg_body *body) { return body_locks(body) / MG_LOCK_ABOUT_X; }
// `held` on the axes that are locked, and `free` on the others.
static inline mg_vec3 where_locked(uint32_t locks, mg_vec3 held, mg_vec3 free) {
  return vec(locks & MG_LOCK_ALONG_X ? held.x : free.x, locks & MG_LOCK_ALONG_Y ? held.y : free.y,
             locks & MG_LOCK_ALONG_Z ? held.z : free.z);
}
// The part of a velocity, a force or an impulse that its locks let move it.
static inline mg_vec3 body_free_part(const mg_body *body, mg_vec3 linear) {
  return where_locked(body_linear_locks(body), VEC_ZERO, linear);
}

// ---- For the layers above

// Whether a body is dynamic, enabled and without locks.
static inline bool body_is_plain(const mg_body *body) { return body_feels_pushes(body) && body_locks(body) == 0; }

#endif
