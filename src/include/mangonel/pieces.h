// Pieces, which are nodes with shapes of their own; the bonds that hold them; and ground that is not level.
//
// Lengths are in cells, and whole coordinates are the centres of cells. A piece is named by a cell that no block can be
// in, and every call of structure.h that takes a node's cell takes that name.
#ifndef MANGONEL_PIECES_H
#define MANGONEL_PIECES_H

#include "mangonel/geometry.h"
#include "mangonel/structure.h"

MG_BEGIN_DECLARATIONS

enum {
  // A piece's name has this y, a z of 0, and as its x a serial number from 0. So pieces come after all blocks in
  // canonical order. With an x of MG_GROUND_SERIAL, it names the ground at the far end of a bond.
  MG_PIECE_Y = 1 << 27,
  MG_GROUND_SERIAL = -1,
  MG_MAX_PIECES = 100000,
  MG_MAX_PIECE_COLLIDERS = 64,
  MG_MAX_PIECE_SIZE = 10000, // along each axis
};

typedef struct mg_structure_piece {
  mg_vec3 position;
  mg_quat rotation;
  mg_material material; // its mass is that of a unit of volume, and its strengths are those of a unit of area
  double reinforcement; // at least 1
  uint32_t tag;
  uint32_t mesh;          // the host's own number for how it is drawn
  int32_t collider_count; // how many of the call's colliders it takes, after those of earlier pieces
} mg_structure_piece;

// Adds pieces, all or none, with serial numbers that run on from that of `first`. Their colliders are convex, and only
// their shapes and poses count. Each piece is bonded to the pieces, the nodes on the grid and the ground that it
// overlaps or comes within bond_gap of, and a node that is put on the grid later is bonded to it in turn. A node has at
// most MG_MAX_STRUTS bonds. mg_structure_set_edge cuts a bond, and makes one across any gap.
MG_API mg_status mg_structure_add_pieces(mg_structure *structure, const mg_structure_piece *pieces, int32_t count,
                                         const mg_collider_def *colliders, int32_t collider_count,
                                         const mg_vec3 *points, int32_t point_count, mg_cell *first);

// A patch names a piece, and does not hold its shape. The structure remembers that of a piece which has gone until
// pieces are next added. So before a patch brings one back, give its shape, pose and mesh again. MG_CONFLICT if they
// are not those of a piece with that number which is there, or which an open edit has removed.
MG_API mg_status mg_structure_define_piece(mg_structure *structure, int32_t serial, const mg_structure_piece *piece,
                                           const mg_collider_def *colliders, int32_t collider_count,
                                           const mg_vec3 *points, int32_t point_count);

typedef struct mg_piece_report {
  mg_structure_piece piece; // its material, reinforcement and tag are zero if it has gone
  mg_vec3 center;           // of its volume
  double volume;
  const mg_collider_def *colliders;
  const mg_vec3 *points;
  int32_t point_count;
} mg_piece_report;

// MG_NOT_FOUND unless the piece is there, or is remembered.
MG_API mg_status mg_structure_get_piece(mg_structure *structure, int32_t serial, mg_piece_report *report);
// Every piece, in canonical order. Solves only for stress.
MG_API mg_status mg_structure_pieces(mg_structure *structure, bool with_stress, mg_node_list *list);
// A fingerprint of their names, shapes, poses and meshes, 0 for none, that costs nothing.
MG_API mg_status mg_structure_pieces_stamp(const mg_structure *structure, double *stamp);

typedef struct mg_bond_report {
  mg_cell other;
  bool cracked;
  double area;
  mg_vec3 center, normal; // which leads to the other
} mg_bond_report;

typedef struct mg_bond_report_list {
  const mg_bond_report *items;
  int32_t count;
} mg_bond_report_list;

// A node's edges to pieces and to uneven ground, and all those of a piece, in canonical order of their far ends.
MG_API mg_status mg_structure_bonds(mg_structure *structure, int32_t x, int32_t y, int32_t z,
                                    mg_bond_report_list *list);

typedef struct mg_explicit_edge_list {
  const mg_explicit_edge *items;
  int32_t count;
} mg_explicit_edge_list;

// The bonds from each piece to an earlier node that it does not touch, and with `joined` false, those that are missing
// from one that it does. The ground counts only while it is level.
MG_API mg_status mg_structure_explicit_bonds(mg_structure *structure, mg_explicit_edge_list *list);

// A height field with y up, whose first height is at `position`.
typedef struct mg_ground_def {
  mg_vec3 position;
  double column_spacing, row_spacing;
  int32_t columns, rows;
} mg_ground_def;

// Replaces the uneven ground, or with no heights removes it. It bears the pieces, and the blocks on the grid, that
// touch it or are sunk in it. MG_CONFLICT inside an edit, and in a siege, which has foundations.
MG_API mg_status mg_structure_set_ground(mg_structure *structure, const mg_ground_def *def, const float *heights,
                                         int32_t height_count);

MG_END_DECLARATIONS

#endif
