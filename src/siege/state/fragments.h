// What a siege keeps of the bodies that it makes: rubble, boulders and struts.
#ifndef MG_SIEGE_STATE_FRAGMENTS_H
#define MG_SIEGE_STATE_FRAGMENTS_H

#include "mangonel/siege.h"
#include "rigid/host.h"
#include "siege/state/palette.h"

typedef enum mg_fragment_kind { MG_FRAGMENT_RUBBLE, MG_FRAGMENT_BOULDER, MG_FRAGMENT_STRUT } mg_fragment_kind;

// A strut or a bond that holds a chunk together. Its ends are in canonical order, and a strut's section has no area.
typedef struct mg_chunk_edge {
  mg_cell from, to;
  mg_bond_section section;
} mg_chunk_edge;

static inline bool edge_is_bond(const mg_chunk_edge *edge) { return edge->section.area > 0; }

// A piece that has just been lost, and must break.
typedef struct mg_wound {
  mg_cell name;
  mg_body_id body;
  mg_vec3 point; // from its centre
} mg_wound;

// A fragment is stale once its body is gone. Rubble keeps the lattice's axes, and its origin is its centre of mass.
typedef struct mg_fragment {
  mg_body_id body;
  mg_fragment_kind kind;
  mg_block *blocks;     // owned
  mg_chunk_edge *edges; // owned, and in canonical order. Both ends of each are among the blocks
  int32_t count, edge_count;
  int32_t piece_count; // the last so many of its blocks
  int64_t born;        // the tick
  int32_t first_blow;  // of this tick
  mg_vec3 center;      // of mass, in cells from that of its first block
  int64_t judged;      // the tick in which its load was last set against its strength
  int64_t overloaded;  // the tick since which it has failed whenever it was judged; or zero
  uint32_t solved_on;  // a fingerprint of how it was held when the elastic model judged it; or zero
  bool is_sound;       // it bore its load then, asleep, and has neither woken nor weakened since
  bool is_hot;         // some of its blocks may be. This only saves work
} mg_fragment;

// A blow that a chunk of rubble is about to take.
typedef struct mg_blow {
  mg_vec3 point; // in cells from that of the chunk's first block
  double speed, energy;
  mg_vec3 delta_velocity,
      delta_spin;  // what it does to the velocity and the spin, in the chunk's axes and in m/s at a cell's distance
  bool is_landing; // on something fixed that stops it
  int32_t next;
} mg_blow;

typedef struct mg_strut_body {
  mg_cell from, to;
  mg_body_id body;
} mg_strut_body;

typedef MG_ARRAY(mg_strut_body) mg_strut_bodies;

typedef struct mg_fragments {
  MG_ARRAY(mg_fragment) at;  // the index of each one's body
  int64_t fallen, destroyed; // blocks
  bool has_grown;            // since the cap on rubble was last enforced
  bool has_heat;             // some may be hot. This only saves work
  mg_palette palette;

  mg_strut_bodies struts, new_struts; // in canonical order
  uint64_t struts_hash;               // of the structure's, when these were last made to match them
  bool struts_are_stale;              // memory ran out in doing so

  // Working space.
  MG_ARRAY(mg_blow) blows;
  MG_ARRAY(mg_body_id) struck_chunks; // the chunks that have blows
  MG_ARRAY(uint8_t) fates;
  mg_block_array falling, gathered;
  mg_int_array parents, spare;
  MG_ARRAY(uint64_t) labels;
  mg_cover cover;
  MG_ARRAY(mg_collider_spec) colliders;
  mg_id_array new_chunks, hot_chunks;
  MG_ARRAY(mg_chunk_edge) falling_edges, held_edges;
  MG_ARRAY(mg_wound) wounds;
  MG_ARRAY(double) lent;
  int32_t shards_made; // in this tick
} mg_fragments;

static inline mg_vec3 cells_between(mg_cell from, mg_cell to) {
  return vec((double)to.x - from.x, (double)to.y - from.y, (double)to.z - from.z);
}

static inline mg_vec3 face_normal(int face) {
  return cells_between((mg_cell){0, 0, 0}, mg_cell_beyond((mg_cell){0, 0, 0}, face));
}

// From a chunk's centre of mass to a point of it, which is given as it stood; in cells and in its own axes.
static inline mg_vec3 fragment_offset_at(const mg_fragment *chunk, mg_vec3 point) {
  return vec_sub(vec_sub(point, block_center(chunk->blocks)), chunk->center);
}

// The same for the centre of one of its blocks.
static inline mg_vec3 fragment_offset_of(const mg_fragment *chunk, mg_cell cell) {
  const mg_block *piece =
      mg_names_piece(cell) ? mg_item_in_cell(chunk->blocks, chunk->count, sizeof *piece, cell) : NULL;
  return fragment_offset_at(chunk, piece ? block_center(piece) : vec(cell.x, cell.y, cell.z));
}

// Shards are not counted.
static inline int32_t fragment_tally(const mg_fragment *fragment) {
  return fragment->count == 1 && fragment->blocks[0].cuts ? 0 : fragment->count;
}

#endif
