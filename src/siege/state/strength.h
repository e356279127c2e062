// What a siege keeps to set the load on each chunk against its strength.
#ifndef MG_SIEGE_STATE_STRENGTH_H
#define MG_SIEGE_STATE_STRENGTH_H

#include "base/sort.h"
#include "rigid/host.h"
#include "structure/host.h"

// A chunk's wrenches are in the structure's units, in cells, and in its own axes, about its centre of mass.
static inline mg_wrench wrench_add(mg_wrench a, mg_wrench b) {
  return (mg_wrench){vec_add(a.force, b.force), vec_add(a.moment, b.moment)};
}
static inline mg_wrench wrench_at(mg_vec3 point, mg_vec3 force) { return (mg_wrench){force, vec_cross(point, force)}; }

typedef struct mg_loaded_block {
  mg_vec3 at;
  mg_wrench load; // all but what its neighbours put on it, its inertia included
  mg_strengths strengths;
  double share;           // of a load that is being spread
  int32_t next[MG_FACES]; // the block that is joined across each face, or MG_NONE
  uint8_t cracks;
} mg_loaded_block;

typedef struct mg_block_pair {
  int32_t a, b;
} mg_block_pair;

// The moments of a section's joints, weighted by one of their strengths.
typedef struct mg_section_moments {
  double total, u, v, uu, uv, vv;
} mg_section_moments;

// The joints in one plane by which a part hangs on the rest. Their places, u and v, are from the first of them.
typedef struct mg_section {
  mg_section_moments tension, compression;
  double shear;
  mg_vec3 origin;
  double low_u, high_u, low_v, high_v;
  int32_t part, last_joint;
} mg_section;

typedef struct mg_section_joint {
  double u, v;
  int32_t previous;
} mg_section_joint;

// A joined set of blocks, as a sweep has found it so far.
typedef struct mg_swept_part {
  mg_wrench load;
  double worst;    // the greatest stress of any section within it, or 1
  int32_t start;   // the level of its first block
  int32_t section; // by which it hangs at this level, or MG_NONE
} mg_swept_part;

typedef struct mg_weak_section {
  int32_t level; // of the part's blocks nearest to it, from the first block
  int32_t block; // of the part
} mg_weak_section;

typedef MG_ARRAY(mg_weak_section) mg_weak_sections;

// Sums over some joints, weighted by their areas. Moments are about the chunk's centre of mass.
typedef struct mg_joint_sum {
  double area;
  mg_vec3 moment;
  mg_mat3 squares;
  mg_strengths strengths;
} mg_joint_sum;

// Some of a chunk's blocks, as a free body.
typedef struct mg_free_body {
  mg_wrench load;
  mg_joint_sum joints; // by which it hangs on the rest
} mg_free_body;

// A face, a strut or a bond, in a chunk that has pieces.
typedef struct mg_loaded_joint {
  int32_t ends[2], next[2]; // the next joint of the block at each end, or MG_NONE
  mg_joint_sum sum;
} mg_loaded_joint;

// A zeroed one is ready.
typedef struct mg_strength {
  int64_t credit; // the work that may be spent on judging chunks
  int32_t turn;   // the slot of the next chunk to be considered
  bool is_idle;   // every chunk is sound. This only saves work

  // Working space, for one chunk.
  MG_ARRAY(mg_loaded_block) blocks;
  MG_ARRAY(mg_block_pair) struts; // and bonds
  MG_ARRAY(mg_contact_load) contacts;
  MG_ARRAY(mg_swept_part) parts;
  mg_weak_sections weak, weakest; // of the sweep at hand, and of that which found the worst
  mg_int_array levels, order, parents;
  MG_ARRAY(mg_section) sections;
  MG_ARRAY(mg_section_joint) joints;
  mg_sorter sorter;
  mg_int_array owners; // of the last of its colliders, which are its pieces'
  MG_ARRAY(mg_loaded_joint) network;
  MG_ARRAY(mg_free_body) bodies;
} mg_strength;

#endif
