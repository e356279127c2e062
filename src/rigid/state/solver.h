// The solver's working memory, which is kept between ticks only so that a steady tick allocates nothing.
#ifndef MG_RIGID_STATE_SOLVER_H
#define MG_RIGID_STATE_SOLVER_H

#include "rigid/state/body.h"
#include "rigid/state/motion.h"
#include "rigid/state/tuning.h"

typedef struct mg_solver_body {
  union {
    f4 inverse_moments_and_mass;
    struct {
      float inverse_moments[3]; // xx, yy, zz
      float inverse_mass;
    };
  };
  f4 inverse_products; // xy, xz, yz
  mg_motion gain;      // what forces add to its velocity in a substep
  bool is_pushed;      // by a contact, a joint or an extension, in this tick
  uint8_t locks;
  bool is_borne; // by a contact, in its last substep
} mg_solver_body;

// How a body that has joints has turned since the tick began. Each is a quaternion.
typedef struct mg_turn {
  f4 whole;
  f4 frame; // from the axes in which the solver keeps its spin, to the world's
  f4 ahead; // what the whole will be after this substep, at its present spin
} mg_turn;

// How constraints answer an error in position.
typedef struct mg_tuning {
  double substep;   // s
  double bias_rate; // 1/s
  // The share of its impulse that a constraint gives up in each biased sweep, which makes it a spring; and the metres
  // of overlap that a contact leaves alone. The second of each is for constraints with what cannot be moved.
  double softness[2], slop[2];
  double bounce_threshold;
  bool relaxes; // the last sweep of each substep takes back the speed with which errors were undone
} mg_tuning;

enum { MG_MAX_GROUPS = 13 };

// The islands that take one count of substeps. They are solved together, so that small ones fill the lanes of a batch.
typedef struct mg_group {
  int32_t substeps, sweeps; // in a tick
  mg_tuning tuning;
  bool sweeps_back; // each sweep of its joints is followed by one in reverse
  mg_span members, batches, joints, balls, turners;
  mg_span colors, joint_strands, ball_strands; // by which those are divided, if there are threads
} mg_group;

// Batches that follow one another. Unless they are shared, no two have a dynamic body in common.
typedef struct mg_color {
  mg_span batches;
  bool is_shared;
} mg_color;

// All that colouring needs to know of a contact, so that it need not wait on memory.
typedef struct mg_contact_key {
  int32_t slots[2];
  int32_t bin; // its place in the order of solving
} mg_contact_key;

// What a batch will be filled with.
typedef struct mg_batch_plan {
  int32_t contacts[MG_LANES]; // places in the world's list; MG_NONE in a lane that is not used
  int32_t first_point, point_count;
} mg_batch_plan;

typedef struct mg_demand_sums mg_demand_sums;
typedef struct mg_body_demand mg_body_demand;
typedef struct mg_contact_demand mg_contact_demand;
typedef struct mg_batch mg_batch;
typedef struct mg_batch_point mg_batch_point;
typedef struct mg_joint_work mg_joint_work;
typedef struct mg_ball_batch mg_ball_batch;
typedef struct mg_hinge_batch mg_hinge_batch;
typedef struct mg_turn_batch mg_turn_batch;

typedef struct mg_solver {
  struct {
    mg_group items[MG_MAX_GROUPS];
    int32_t count;
  } groups;
  // For each island, awake body and contact. These lie in the scratch, until the batches are planned.
  mg_demand_sums *demands;
  mg_body_demand *body_demands;
  mg_contact_demand *contact_demands;
  mg_int_array members; // slots: those of each group, and then the kinematic ones
  mg_span kinematics;   // which move with every group
  MG_ARRAY(mg_solver_body) bodies;
  MG_ARRAY(mg_motion) velocities;
  MG_ARRAY(mg_motion) unconstrained; // this substep's velocities without its impulses
  MG_ARRAY(mg_motion) displacements; // since the tick began
  MG_ARRAY(f4) scratch;
  struct {
    mg_batch *items; // in the scratch
    int32_t count;
  } batches;
  MG_ARRAY(mg_batch_point) points;
  MG_ARRAY(mg_joint_work) joints;
  MG_ARRAY(mg_ball_batch) balls;
  MG_ARRAY(mg_hinge_batch) hinges;
  MG_ARRAY(mg_turn_batch) turners;
  MG_ARRAY(mg_turn) turns;         // by slot, in a world that has joints
  mg_int_array next_ball;          // for each slot, the first of those batches that may take another of its joints
  MG_ARRAY(uint64_t) taken_colors; // for each slot, by its contacts
  MG_ARRAY(mg_contact_key) keys;
  MG_ARRAY(mg_batch_plan) plans;
  MG_ARRAY(mg_color) colors;
  MG_ARRAY(mg_span) strands;  // runs of joints, or of batches of balls, that share no dynamic body with one another
  mg_int_array first_holders; // for each slot, the first of those that has it
  bool has_overflowed;        // in this tick, for some body
} mg_solver;

void mg_solver_free(mg_solver *solver);
// One block that each stage of a tick has in turn, the batches last. It is void once it is lent again, or a pair or a
// manifold is added. Null if memory has run out.
void *mg_solver_lend(mg_solver *solver, size_t bytes);
// Frees that block, the largest of the solver's, so that an array that is about to grow can move into its place.
// WebAssembly never gives back the hole that it would otherwise leave below it.
void mg_solver_release_batches(mg_solver *solver);

#endif
