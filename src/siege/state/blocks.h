// Lists of fallen blocks and pieces, in canonical order: which of them hang together, and the few boxes that cover
// them.
#ifndef MG_SIEGE_STATE_BLOCKS_H
#define MG_SIEGE_STATE_BLOCKS_H

#include "base/array.h"
#include "base/cell.h"
#include "base/map.h"
#include "geometry/solids/solid.h"

// A shard has this bit, and the bit of each face of its hull at which it broke.
#define MG_SHARD 0x80000000U
enum { MG_SHARD_FACES = 31 };

static inline bool mg_is_cut_face(uint32_t cuts, int32_t face) { return face < MG_SHARD_FACES && cuts >> face & 1; }

typedef struct mg_block {
  mg_cell cell; // where it stood
  uint32_t tag;
  int32_t material; // in the siege's palette, or MG_NONE if it fell in a release that kept none
  float mass;       // kg
  float toughness;  // 1 for sound stone
  float damage, reinforcement, heat, fitting;
  float celsius, kindling, exposure; // as in an mg_hot_block, but all zero while it is cold
  bool is_burning;
  bool is_ejected; // it was knocked or squeezed out, and is too broken to harm what it hits
  uint8_t joins;   // the faces across which it was joined. From bit 0: -x, +x, -z, +z, -y, +y
  uint8_t cracks;  // those of them that the elastic model had cracked
  uint8_t cause;   // the mg_cause of its fall
  mg_solid *solid; // of a piece, as it stood. A chunk is a user of those of its own blocks
  uint32_t mesh, cuts;
} mg_block;

// Where it stood, in cells.
static inline mg_vec3 block_center(const mg_block *block) {
  return block->solid ? block->solid->center : vec(block->cell.x, block->cell.y, block->cell.z);
}

typedef MG_ARRAY(mg_block) mg_block_array;

static inline int64_t floor_divide(int64_t value, int64_t by) { return (value >= 0 ? value : value - by + 1) / by; }

static inline bool mg_blocks_are_sorted(const mg_block *blocks, int32_t count) {
  for (int32_t i = 1; i < count; i++)
    if (mg_compare_cells(blocks[i - 1].cell, blocks[i].cell) > 0) return false;
  return true;
}
void mg_blocks_sort(mg_block *blocks, int32_t count);
// MG_NONE if no block came from the cell.
int32_t mg_blocks_find(const mg_block *blocks, int32_t count, mg_cell cell);

// Is told of two blocks, the second of which is across the first's `face`, which is one towards +x, +z or +y.
typedef void mg_join_visitor(void *context, int32_t block, int32_t other, int face);
void mg_blocks_visit_joins(const mg_block *blocks, int32_t count, mg_join_visitor *visit, void *context);

// Sets `parents` to a forest of the groups of blocks that are joined across faces and share a label.
void mg_blocks_group(const mg_block *blocks, int32_t count, const uint64_t *labels, int32_t *parents);
void mg_groups_join(int32_t *parents, int32_t block, int32_t other);
// Copies the blocks so that each group is together and still in order, and overwrites the start of `parents` with where
// each group ends. Returns the count of groups. `spare` is working space.
int32_t mg_groups_gather(const mg_block *blocks, int32_t count, int32_t *parents, int32_t *spare, mg_block *gathered);

typedef struct mg_cell_box {
  int32_t low[3], high[3];
} mg_cell_box;

typedef struct mg_cover {
  MG_ARRAY(mg_cell_box) boxes;
  mg_map open_faces; // working space
} mg_cover;

// Boxes that hold each block once. None may be a piece.
mg_status mg_blocks_cover(const mg_block *blocks, int32_t count, mg_cover *cover);

#endif
