// Which node is in which cell. A hash map finds regions of 16x16x16 cells, a region holds bricks of 4x4x4, and only
// bricks with a node in them exist, so memory follows the nodes and not their bounding box.
//
// Region 0 and brick 0 are always empty, and stand for any that is missing. Node 0 is no node, and place 0 is the
// name of the ground.
#ifndef MG_STRUCTURE_GRAPH_LATTICE_H
#define MG_STRUCTURE_GRAPH_LATTICE_H

#include "base/array.h"
#include "base/hash.h"
#include "base/map.h"
#include "base/sort.h"
#include "structure/host.h"

enum { MG_SLOTS = 64 };

typedef struct mg_brick {
  uint64_t filled; // a bit for each slot
  mg_cell origin;
  int32_t region;           // of a free brick, the next free one
  int32_t beyond[MG_FACES]; // the brick across each face
  int32_t nodes[MG_SLOTS];
} mg_brick;

typedef struct mg_region_image mg_region_image;
// Frees it with its last user. Takes null too.
void mg_release_image(mg_region_image *image);

// A region outlives its nodes, so that it can say when the last of them went.
typedef struct mg_region {
  mg_cell at;    // its least cell, divided by MG_REGION_SIZE
  int32_t alias; // the next region with the same key in the map
  int64_t revision;
  int64_t bounded_at; // the revision for which `bounds` are those of its nodes
  mg_bounds bounds;
  int64_t digested_at; // the same for `digest`; or zero, if a stress has changed
  uint64_t digest;     // of the shades of its stresses
  int32_t bricks[MG_SLOTS];
  mg_region_image *image;  // for snapshots, or null
  mg_region_image *wanted; // working space
  uint64_t changed;        // a bit for each brick that may differ from the image
  bool has_changed_rows;   // what a model keeps of its blocks may
} mg_region;

typedef struct mg_lattice {
  mg_map index;
  MG_ARRAY(mg_region) regions;
  MG_ARRAY(mg_brick) bricks;
  int32_t free_brick;
  int32_t shades; // of the regions' digests
  int64_t revision;
  int64_t tidied_at, forgotten_until; // the revisions at the last forgetting of empty regions, and at the one before
  int32_t regions_kept;               // by the last
} mg_lattice;

// A cell whose brick exists: the brick times MG_SLOTS, plus the slot.
typedef uint32_t mg_place;

// Remembers the last region found, since look-ups come in runs. A zeroed cursor remembers none.
typedef struct mg_cursor {
  int32_t region;
} mg_cursor;

mg_status mg_lattice_init(mg_lattice *lattice);
void mg_lattice_free(mg_lattice *lattice);

int32_t mg_lattice_find_region(const mg_lattice *lattice, mg_cell at);
// Finds a region, or makes it.
mg_status mg_lattice_claim_region(mg_lattice *lattice, mg_cell at, int32_t *region);
// Finds a cell's place, making its brick if need be. A brick lasts until a node leaves it empty.
mg_status mg_lattice_claim(mg_lattice *lattice, mg_cursor *cursor, mg_cell cell, mg_place *place);
void mg_lattice_vacate(mg_lattice *lattice, mg_place place);

// The bits of the slots of a brick that lie in a box.
uint64_t mg_brick_slots_in(const mg_brick *brick, mg_cell min, mg_cell max);
// Sorts region numbers into canonical order.
mg_status mg_lattice_sort_regions(const mg_lattice *lattice, mg_sorter *sorter, int32_t *regions, int32_t count);
// Lists the regions that meet a box, in canonical order.
mg_status mg_lattice_regions_in(const mg_lattice *lattice, mg_sorter *sorter, mg_cell min, mg_cell max,
                                mg_int_array *regions);

static inline mg_cell mg_region_of(mg_cell cell) { return (mg_cell){cell.x >> 4, cell.y >> 4, cell.z >> 4}; }

// Three coordinates do not fit in a key, so regions 2^25 cells apart share one.
static inline uint64_t mg_region_key(mg_cell at) {
  const uint64_t mask = (1 << 21) - 1;
  return ((uint64_t)at.y & mask) << 42 | ((uint64_t)at.x & mask) << 21 | ((uint64_t)at.z & mask);
}

// The names of pieces lie in regions too, which hold nothing that has a place.
static inline bool mg_region_has_names(const mg_region *region) { return region->at.y == MG_PIECE_Y / MG_REGION_SIZE; }

// Slots run in canonical order, both of cells in a brick and of bricks in a region.
static inline int32_t mg_cell_slot(mg_cell cell) { return (cell.y & 3) << 4 | (cell.x & 3) << 2 | (cell.z & 3); }
static inline int32_t mg_brick_slot(mg_cell cell) { return (cell.y & 12) << 2 | (cell.x & 12) | (cell.z & 12) >> 2; }

static inline mg_cell mg_brick_cell(const mg_brick *brick, int32_t slot) {
  return (mg_cell){brick->origin.x + (slot >> 2 & 3), brick->origin.y + (slot >> 4), brick->origin.z + (slot & 3)};
}

static inline mg_cell mg_lattice_cell(const mg_lattice *lattice, mg_place place) {
  return mg_brick_cell(&lattice->bricks.items[place / MG_SLOTS], (int32_t)(place % MG_SLOTS));
}

static inline int32_t mg_lattice_brick(const mg_lattice *lattice, mg_cursor *cursor, mg_cell cell) {
  mg_cell at = mg_region_of(cell);
  if (!mg_same_cell(lattice->regions.items[cursor->region].at, at)) {
    cursor->region = mg_lattice_find_region(lattice, at);
  }
  return lattice->regions.items[cursor->region].bricks[mg_brick_slot(cell)];
}

static inline int32_t mg_lattice_seek(const mg_lattice *lattice, mg_cursor *cursor, mg_cell cell) {
  return lattice->bricks.items[mg_lattice_brick(lattice, cursor, cell)].nodes[mg_cell_slot(cell)];
}

static inline int32_t mg_lattice_get(const mg_lattice *lattice, mg_cell cell) {
  return mg_lattice_seek(lattice, &(mg_cursor){0}, cell);
}

static inline int32_t mg_lattice_node(const mg_lattice *lattice, mg_place place) {
  return lattice->bricks.items[place / MG_SLOTS].nodes[place % MG_SLOTS];
}

// The node across a face from a place.
static inline int32_t mg_lattice_beyond(const mg_lattice *lattice, mg_place place, int face) {
  const mg_brick *brick = &lattice->bricks.items[place / MG_SLOTS];
  int32_t slot = (int32_t)(place % MG_SLOTS);
  int32_t stride = face < MG_NORTH ? 4 : face < MG_DOWN ? 1 : 16;
  int32_t axis = 3 * stride;
  bool leaves = (slot & axis) == (face & 1 ? axis : 0);
  if (leaves) return lattice->bricks.items[brick->beyond[face]].nodes[slot ^ axis];
  return brick->nodes[face & 1 ? slot + stride : slot - stride];
}

static inline void mg_lattice_occupy(mg_lattice *lattice, mg_place place, int32_t node) {
  mg_brick *brick = &lattice->bricks.items[place / MG_SLOTS];
  assert(place >= MG_SLOTS && !(brick->filled >> place % MG_SLOTS & 1)); // brick 0 stays empty
  brick->nodes[place % MG_SLOTS] = node;
  brick->filled |= (uint64_t)1 << place % MG_SLOTS;
}

static inline mg_region *mg_region_at(const mg_lattice *lattice, mg_place place) {
  return &lattice->regions.items[lattice->bricks.items[place / MG_SLOTS].region];
}

// Notes that what a view would draw at a place has changed.
static inline void mg_lattice_revise(mg_lattice *lattice, mg_place place) {
  mg_region_at(lattice, place)->revision = ++lattice->revision;
}

#endif
