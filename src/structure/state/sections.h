// The working memory of the search for parts that are out of balance.
#ifndef MG_STRUCTURE_STATE_SECTIONS_H
#define MG_STRUCTURE_STATE_SECTIONS_H

#include "base/cell.h"
#include "base/pool.h"
#include "base/vec.h"

// A mass, and its moments about the origin of the sweep.
typedef struct mg_weight {
  double mass, along_x, along_z;
} mg_weight;

// The blocks that are joined within one tile of one layer; or a piece.
typedef struct mg_slab {
  mg_weight weight;      // about the cell that holds the centre of its first block
  int32_t first_block;   // in canonical order
  int32_t first_contact; // a link: 2 * contact + side
  int64_t visit;         // the serial number of the last search that met it
  int32_t found;         // by that search: its contact with the slab that is being made, or its rank in a sweep
  bool overhangs;        // one of its blocks has nothing under it. False if it is vacant
} mg_slab;

enum { MG_CONTACT_CORNERS = 4 };

// A strut or a bond between two slabs, or all the links between them. The ground may stand in for the second.
typedef struct mg_slab_contact {
  int32_t slabs[2], next[2];
  bool is_footing; // the first stands on the second
  bool is_bond;
  // Of a bond, its two ends. Of other footings, the upper blocks that lie farthest along each diagonal.
  int32_t blocks[MG_CONTACT_CORNERS];
  int32_t next_footing; // of the same part, in a sweep
} mg_slab_contact;

typedef struct mg_slab_member {
  int32_t slab, next; // either may be MG_NONE
} mg_slab_member;

// They are only kept to save work. Their numbers, and the order of their contacts, depend on history.
typedef struct mg_slabs {
  MG_ARRAY(mg_slab_member) members; // by node
  MG_POOL(mg_slab) pool;
  MG_POOL(mg_slab_contact) contacts;
  int64_t visits;
} mg_slabs;

static inline void mg_slabs_free(mg_slabs *slabs) {
  mg_array_free(&slabs->members);
  mg_pool_free(&slabs->pool);
  mg_pool_free(&slabs->contacts);
}

typedef struct mg_part {
  mg_weight own;
  mg_weight burdens;     // its moments include those of level pulls, as if they acted down to the origin's height
  double pull_x, pull_z; // those pulls
  int32_t tied_to;       // the lowest level to which it is tied, other than by standing on it
  int32_t judged_at;     // the last level
  int32_t first_footing; // among the contacts
} mg_part;

// An edge by which a block of a part stands on ground, or on a block below the section.
typedef struct mg_footing {
  mg_cell from, to; // its ends, to be sorted by
  int32_t block, support;
  bool is_bond;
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

#define MG_GROUND_LEVEL INT32_MIN

typedef struct mg_sections {
  mg_slabs slabs;
  mg_int_array swept;  // the slabs of the structures swept. A slab's place here is its rank
  mg_int_array levels; // by slab. MG_GROUND_LEVEL for bedrock that is left out
  bool leaves_out_bedrock;
  double floor, rise;            // the height of level 0, and of each above the last
  mg_int_array parents;          // a forest of ranks, or of the blocks that may overhang
  mg_word_array merged;          // the parts that the level at hand has joined to others
  MG_ARRAY(mg_part) parts;       // by rank
  MG_ARRAY(mg_footing) bearings; // of a part that may go over
  mg_int_array hanging, depths;  // the blocks that may overhang; and by node, how far along a sweep each lies
  MG_ARRAY(mg_vec3) outline;     // points of the bonds on which something stands
  MG_ARRAY(mg_overhang) overhangs;
  MG_ARRAY(mg_unbalanced_part) unbalanced; // from the top down, so one may contain those before it
  double margin; // if not zero, parts are anchored so that they hold this many times their overturning moments
  int64_t work;  // in units of about what a block takes
} mg_sections;

#endif
