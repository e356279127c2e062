// What a graph keeps of pieces and bonds, beside their nodes and edges.
#ifndef MG_STRUCTURE_GRAPH_PIECES_H
#define MG_STRUCTURE_GRAPH_PIECES_H

#include "geometry/tree.h"
#include "structure/graph/makeup.h"
#include "structure/host.h"

// A piece's definition. It outlasts its node, so that undoing a removal needs no memory.
typedef struct mg_piece {
  mg_solid *solid;
  int32_t serial;
  uint32_t mesh;
  int32_t leaf;   // in the tree, or MG_NONE while it has no node
  double bearing; // in the flow model, the area of its bonds to its supporters
  mg_vec3 wound;  // where it is about to fail, from its centre
} mg_piece;

// A zeroed one is empty.
typedef struct mg_pieces {
  MG_ARRAY(mg_piece) defined;
  mg_map by_serial;
  mg_tree tree; // of the nodes
  int32_t count, next_serial;
  uint64_t hash; // the sum of a hash of each that has a node
} mg_pieces;

void mg_pieces_free(mg_pieces *pieces);
// Null if it is not defined.
mg_piece *mg_piece_numbered(const mg_pieces *pieces, int32_t serial);
// Becomes a user of the solid. A piece of that number must have no node.
mg_status mg_pieces_define(mg_pieces *pieces, int32_t serial, mg_solid *solid, uint32_t mesh);
// Now and then, forgets those that have no node.
void mg_pieces_tidy(mg_pieces *pieces);
void mg_pieces_enter(mg_pieces *pieces, int32_t serial, int32_t node);
void mg_pieces_leave(mg_pieces *pieces, int32_t serial);
mg_bulk mg_bulk_of_solid(const mg_solid *solid);

// The elastic model keeps one solution for reads, and another that decides what fails.
enum { MG_READING, MG_DECIDING };

// An edge that has a piece or the foundation at an end.
typedef struct mg_bond {
  mg_interface face;
  int32_t first; // the node from which its normal leads: the earlier in canonical order, but never the foundation
  bool is_cracked;
  uint8_t open[2]; // for each of those, a bit for each corner that gapes
} mg_bond;

// A zeroed one is empty.
typedef struct mg_bonds {
  MG_POOL(mg_bond) pool;
  mg_map by_ends;
} mg_bonds;

static inline uint64_t mg_bond_key(int32_t node, int32_t other) {
  return (uint64_t)(node < other ? node : other) << 32 | (uint64_t)(node < other ? other : node);
}

static inline mg_vec3 mg_bond_normal_from(const mg_bond *bond, int32_t node) {
  return vec_scale(bond->face.normal, bond->first == node ? 1 : -1);
}

// A bond whose normal is nearer to the vertical than this bears from below, or hangs from above.
#define MG_UPRIGHT_BOND 0.5

#endif
