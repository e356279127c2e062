// The working memory of the search for parts that are out of balance.
#ifndef MG_STRUCTURE_STATE_SECTIONS_H
#define MG_STRUCTURE_STATE_SECTIONS_H

#include "base/array.h"
#include "base/vec.h"

// A mass, and its moments about the origin of the sweep.
typedef struct mg_weight {
  double mass, along_x, along_z;
} mg_weight;

typedef struct mg_part {
  mg_weight own;
  mg_weight burdens;     // its moments include those of level pulls, as if they acted down to the origin's height
  double pull_x, pull_z; // those pulls
  int32_t parent;
  int32_t tied_to; // the lowest level to which it is tied, other than by standing on it
  int32_t first_footing;
} mg_part;

// An edge by which a block of a part stands on ground, or on a block below the section.
typedef struct mg_footing {
  int32_t block, support;
  bool is_bond;
  int32_t next; // of the same part
} mg_footing;

// The variance of the points of a unit square, in any direction.
#define MG_SQUARE_VARIANCE (1.0 / 12)

// How joints lie along one axis, weighted by their strengths.
typedef struct mg_spread {
  double total, mean;
  double squares; // of their distances from that mean
} mg_spread;

// By West's method, which subtracts no large sums.
static inline void mg_spread_add(mg_spread *spread, double weight, double at, double variance) {
  if (weight == 0) return;
  double step = at - spread->mean;
  spread->total += weight;
  spread->mean += step * weight / spread->total;
  spread->squares += weight * (step * (at - spread->mean) + variance);
}

// The joined blocks that are behind an upright plane.
typedef struct mg_overhang {
  double mass, moment; // about the origin of the sweep
  mg_spread section;   // its joints in the plane, by height
  mg_cell top, foot;   // the highest and the lowest of its blocks that have such a joint
  int32_t count, joint_count;
  bool is_held;    // by something other than those joints
  bool is_culprit; // some of its weight reaches a block that is overloaded
} mg_overhang;

typedef struct mg_unbalanced_part {
  mg_vec3 pivot, direction; // in cells
  int32_t block, level;
} mg_unbalanced_part;

typedef struct mg_sections {
  mg_int_array members; // of the structures swept, by height
  mg_int_array order;   // those that have a path to ground, by level
  mg_int_array levels;  // by node
  double floor, rise;   // the height of level 0, and of each above the last
  MG_ARRAY(mg_part) parts;
  MG_ARRAY(mg_footing) footings, bearings; // the second has those of a part that may go over
  MG_ARRAY(mg_vec3) outline;               // points of the bonds on which something stands
  MG_ARRAY(mg_overhang) overhangs;
  MG_ARRAY(mg_unbalanced_part) unbalanced; // from the top down, so one may contain those before it
  double margin; // if not zero, parts are anchored so that they hold this many times their overturning moments
  int64_t work;  // about one for each block
} mg_sections;

#endif
