// A siege's state, and how its cells lie in the world.
#ifndef MG_SIEGE_STATE_SIEGE_H
#define MG_SIEGE_STATE_SIEGE_H

#include "geometry/shapes/grid.h"
#include "mangonel/siege.h"
#include "rigid/host.h"
#include "siege/state/fire.h"
#include "siege/state/fragments.h"
#include "siege/state/live_loads.h"
#include "siege/state/strength.h"
#include "structure/host.h"

// The surface of standing blocks, of boulders and of the ground; and of rubble, but for its friction.
#define MG_STONE_SURFACE ((mg_surface){.friction = 0.7, .restitution = 0.1})

// A cell that a hit is about to strike.
typedef struct mg_struck_cell {
  mg_cell cell;
  double depth; // m, to which the body would sink into it
} mg_struck_cell;

// A body's blow on the standing blocks, in this tick.
typedef struct mg_hit {
  int32_t first_entry, end_entry; // what it wrote in the journal
  mg_vec3 point, velocity;        // of the body's collider
  double radius;                  // m: of that
  bool is_by_rubble;
  bool is_first; // the last body to break a block, other than rubble, was another
} mg_hit;

// What one collider of the standing blocks' body is a part of.
typedef struct mg_standing_part {
  int32_t serial;
  uint32_t fingerprint; // of the piece's solid
} mg_standing_part;

// The standing pieces, as colliders.
typedef struct mg_standing {
  MG_ARRAY(mg_standing_part) parts; // by place, after the grid
  uint64_t hash;                    // of the structure's pieces, when these were last made to match them
  bool is_stale;                    // they may not match, whatever that says
  mg_map shown;                     // working space
  mg_word_array missing;
} mg_standing;

typedef struct mg_foundation {
  mg_body_id body;
  uint32_t fingerprint; // of its shapes and its pose, when bonds were last made to it; or zero
  mg_aabb reach;        // in cells: of what it could bear then
} mg_foundation;

struct mg_siege {
  mg_structure *structure;
  mg_world *world;
  mg_siege_def def;
  mg_live_loads live_loads;
  mg_fire fire;

  mg_grid grid; // the standing blocks, as a shape
  mg_body_id blocks_body, ground_body;
  double revision;   // of the structure, when the grid's bounds were last right
  mg_cell low, high; // those bounds at the last tick that had blocks; unlike them, no read moves these
  mg_standing standing;
  MG_ARRAY(mg_foundation) foundations;
  mg_fragments fragments;
  mg_body_id last_striker;         // to break a block, other than rubble
  MG_ARRAY(mg_struck_cell) struck; // working space
  MG_ARRAY(mg_hit) hits;
  mg_id_array nearby, jointed;
  mg_strength strength;

  MG_ARRAY(mg_siege_event) events;
  bool is_in_tick;
  bool has_settled;        // the last tick left no cascade unfinished. No tick reads this, so it is not saved
  int32_t events_reported; // how many belong to the last tick; the others are from edits since
};

static inline double siege_block_volume(const mg_siege *siege) {
  return siege->def.block_size * siege->def.block_size * siege->def.block_size;
}
static inline double siege_joules_per_unit(const mg_siege *siege) {
  return siege->def.joules_per_unit * siege_block_volume(siege);
}
static inline double siege_kilograms_per_unit(const mg_siege *siege) {
  return siege->def.kilograms_per_unit * siege_block_volume(siege);
}
// The rules that are given for blocks of 1 m apply to a cube of this many blocks to a side.
static inline double siege_fineness(const mg_siege *siege) {
  return siege->def.strength_scaling == MG_SCALING_AREA ? 1 / siege->def.block_size : 1;
}
// Strengths are masses that can be borne, under the world's gravity or, with next to none, under the Earth's.
static inline double siege_newtons_per_unit(const mg_siege *siege) {
  double gravity = vec_length(mg_rigid_def(siege->world)->gravity);
  return siege_kilograms_per_unit(siege) * (gravity < 0.5 ? 9.80665 : gravity);
}
static inline const mg_collider *siege_collider_of(const mg_siege *siege, mg_body_id body) {
  return mg_rigid_first_collider(siege->world, mg_rigid_body(siege->world, body));
}

// From the structure's coordinates to the world's, and back.
static inline mg_vec3 siege_point_at(const mg_siege *siege, mg_vec3 cells) {
  double shift = siege->def.origin == MG_ORIGIN_CORNER ? 0.5 : 0;
  return vec_scale(vec_add(cells, vec_splat(shift)), siege->def.block_size);
}
static inline mg_vec3 siege_cells_at(const mg_siege *siege, mg_vec3 point) {
  double shift = siege->def.origin == MG_ORIGIN_CORNER ? 0.5 : 0;
  return vec_add_scaled(vec_splat(-shift), point, 1 / siege->def.block_size);
}

// Of a cell, or of a piece that stands or has just been lost.
static inline mg_vec3 siege_center_of(const mg_siege *siege, mg_cell cell) {
  return siege_point_at(siege, cell.y == MG_PIECE_Y ? mg_structure_center(siege->structure, cell)
                                                    : vec(cell.x, cell.y, cell.z));
}

// The cell that holds a point, or the nearest that a structure can name.
static inline mg_cell siege_cell_at(const mg_siege *siege, mg_vec3 point) {
  const mg_vec3 most = vec_splat(MG_MAX_COORDINATE);
  double shift = siege->def.origin == MG_ORIGIN_CORNER ? 0 : 0.5;
  mg_vec3 p = vec_max(vec_neg(most), vec_min(most, vec_add_scaled(vec_splat(shift), point, 1 / siege->def.block_size)));
  return (mg_cell){(int32_t)floor(p.x), (int32_t)floor(p.y), (int32_t)floor(p.z)};
}

#endif
