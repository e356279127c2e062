// A structure as lumps, which are far fewer than its blocks. They follow from the graph and the deciding solution
// alone, and a change remakes only those that it touches.
#ifndef MG_ELASTIC_LUMPS_H
#define MG_ELASTIC_LUMPS_H

#include "base/pool.h"
#include "elastic/joint.h"
#include "structure/state/state.h"

// A tile is 2 to this power of cells along each side.
enum { MG_LUMP_BITS = 3 };

// All the joints from a lump to another, or to ground.
typedef struct mg_lump_contact {
  int32_t other;         // MG_NONE for ground
  int32_t ends[2];       // of the most compressed of them
  mg_spring_sum springs; // about the lump's origin, as soft as all that lies between the two centroids
  mg_vec3 normal;
  double area;
  mg_joint_demand most; // by the deciding solution
  bool is_cracked;      // any of them
} mg_lump_contact;

// The blocks of one tile that intact faces join, or one piece.
typedef struct mg_lump {
  int32_t first_block; // in canonical order. Its centre is the lump's origin
  int32_t count;
  int32_t place; // working space
  uint32_t visit;
  mg_vec3 origin, centroid;

  bool is_measured; // so that the rest is up to date
  bool is_held;
  int32_t guessed_count;
  mg_strengths least; // of its blocks' strengths
  mg_vec3 necks;      // across each axis, the area of its least section that lies between joints to other lumps
  double peak;        // of the stresses that were last decided
  mg_wrench load;     // by which it is out of balance, about its origin
  MG_ARRAY(mg_lump_contact) contacts;
} mg_lump;

typedef struct mg_lump_member {
  int32_t lump, next; // MG_NONE for a node that is in none, and for the last
} mg_lump_member;

typedef struct mg_lumps {
  MG_POOL(mg_lump) pool;
  MG_ARRAY(mg_lump_member) members; // by node. Empty until they are first needed
  mg_node_set reshaped;             // nodes, even vacant ones, whose lumps must be remade
  uint32_t visits;
} mg_lumps;

// Makes those that are missing. If memory runs out, all are forgotten.
mg_status mg_lumps_update(mg_graph *graph, mg_lumps *lumps);
// Forgets them all, and keeps `reshaped`.
void mg_lumps_clear(mg_lumps *lumps);
// Brings the second half of a lump up to date.
mg_status mg_lump_measure(mg_structure *structure, mg_lump *lump);
// Notes that a block's load, strength or deflection has changed.
void mg_lumps_note_change(mg_lumps *lumps, int32_t block);

// A contact that has yet to be given the joint with which it begins.
mg_lump_contact mg_contact_at(const mg_lumps *lumps, const mg_elastic_joint *joint);
// Adds a joint to a contact of a body, and to that body's load. Of the body, only the origin and the centroid count.
void mg_contact_add(const mg_structure *structure, mg_elastic_joint joint, const mg_lump *body,
                    mg_lump_contact *contact, mg_wrench *load);

// Null for a node that is in none.
static inline mg_lump *mg_lump_of(const mg_lumps *lumps, int32_t node) {
  int32_t lump = lumps->members.items[node].lump;
  return lump == MG_NONE ? NULL : &lumps->pool.items[lump];
}

#define MG_EACH_LUMP_BLOCK(block, lumps, lump)                                                                         \
  for (int32_t block = (lump)->first_block; block != MG_NONE; block = (lumps)->members.items[block].next)

#endif
