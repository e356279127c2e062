// One joint of a structure: what it carries for a given motion of its blocks, and how near that is to breaking it.
#ifndef MG_ELASTIC_JOINT_H
#define MG_ELASTIC_JOINT_H

#include <float.h>

#include "elastic/multigrid/hierarchy.h"
#include "structure/graph/graph.h"

// The share of its stiffness that an open corner of a cracked joint keeps.
#define MG_OPEN_SHARE 1e-4
enum { MG_CORNERS = 4 };

// What a solve knows of a node. All zeros is one that is unsolved, or ground.
typedef struct mg_deflection {
  mg_vec3 shift, turn;
  uint32_t open;       // a bit for each open corner, four to a face. Of two blocks, that on the lesser side keeps them
  float accuracy;      // the error in stress that the last solve allowed, or 0 if the block has changed since
  float stress;        // by the last solve that converged
  uint16_t iterations; // of a solve that has paused
  uint8_t repeats;     // of that solve, for corners that opened or closed
  uint8_t governs;     // an mg_stress_mode
} mg_deflection;

typedef struct mg_elastic_joint {
  int32_t block, other;
  int face;       // of the block, or MG_FACES for a rod or a bond
  mg_bond *bond;  // or null
  mg_vec3 span;   // from the block to the other
  mg_vec3 arm;    // from the block to the middle of the joint
  mg_vec3 normal; // of a face or a bond, away from the block
  double length;
  double stiffness; // for a rod, as if it were a unit long
  bool is_cracked;
  uint32_t open;
} mg_elastic_joint;

static inline bool mg_joint_is_rod(const mg_elastic_joint *joint) { return joint->face == MG_FACES && !joint->bond; }

// What a joint asks of the blocks at its ends, as forces on a unit of area, to set against their strengths.
typedef struct mg_joint_demand {
  double compression, tension, shear;
  double friction; // which adds to their strength in shear
  double opening;  // of a cracked joint, as a share of what parts it
} mg_joint_demand;

typedef struct mg_joint_load {
  mg_vec3 force, moment; // on the block, at the middle of the joint
  double normal, shear, torsion, bending;
  double closing; // the push at open corners, on the scale of `opening`. It is 0 once the corners are right
  mg_joint_demand demand;
} mg_joint_load;

// Kept within what floats can square.
static inline double mg_stiffness_of(const mg_material *material) {
  return real_clamp(material->stiffness > 0 ? material->stiffness : material->max_load, 1e-12, 1e15);
}

static inline double mg_joint_stiffness(const mg_graph *graph, int32_t block, int32_t other) {
  double own = mg_stiffness_of(&mg_makeup_of(graph, block)->material);
  if (graph->makeup[other] == MG_GROUND_MAKEUP) return 2 * own;
  double theirs = mg_stiffness_of(&mg_makeup_of(graph, other)->material);
  return own == theirs ? own : 2 * own * theirs / (own + theirs);
}

// For a square section of side 1.
static inline mg_joint_demand mg_intact_demand(double normal, double shear, double torsion, double bending) {
  return (mg_joint_demand){6 * bending - normal, 6 * bending + normal, shear + 4.8 * torsion,
                           MG_FRICTION / 2 * (fabs(normal) - normal), 0};
}

static inline double mg_ratio(double demand, double strength) {
  return demand > 0 ? demand / real_max(strength, DBL_MIN) : 0;
}

// The joint on a block's edge numbered `edge`, which must lead somewhere.
mg_elastic_joint mg_joint_at(const mg_graph *graph, const mg_deflection *deflections, int32_t block, int32_t edge);
// Adds the springs of a face or a bond, about the point from which its arm leads.
void mg_add_face_springs(mg_spring_sum *sum, const mg_elastic_joint *joint);
mg_joint_load mg_joint_load_of(const mg_graph *graph, const mg_deflection *deflections, const mg_elastic_joint *joint);
// Opens the corners of a cracked joint that pull, and closes those that push. Returns whether any changed.
bool mg_joint_update_corners(const mg_graph *graph, mg_deflection *deflections, const mg_elastic_joint *joint);
// A demand over the strengths of a block.
mg_strengths mg_ratios_of(const mg_joint_demand *demand, const mg_makeup *makeup);

#endif
