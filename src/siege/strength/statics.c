#include "siege/strength/statics.h"

#include "siege/strength/loading.h"

// In the elastic model's units of work, for each block. If cracks are still spreading when it is spent, the
// chunk breaks where they are.
#define SOLVE_WORK 200.0
// What that is charged to the ration of the tick, for each block.
enum { COST_PER_BLOCK = 6 };
// A solve that is cut short before anything cracks has given no verdict, and gets that work again, this often at most.
enum { MOST_ROUNDS = 8 };

// The chunk's axis that is nearest to the vertical becomes the structure's y.
typedef struct upright {
  int axis;
  double sign;
} upright;

static mg_vec3 turned(upright turn, mg_vec3 v) {
  return vec(vec_at(v, (turn.axis + 1) % 3), turn.sign * vec_at(v, turn.axis), vec_at(v, (turn.axis + 2) % 3));
}

static mg_cell turned_cell(upright turn, mg_cell cell) {
  mg_vec3 at = turned(turn, vec(cell.x, cell.y, cell.z));
  return (mg_cell){(int32_t)at.x, (int32_t)at.y, (int32_t)at.z};
}

static mg_cell unturned_cell(upright turn, mg_cell cell) {
  mg_vec3 at = vec_add(vec_axis(turn.axis, turn.sign * cell.y),
                       vec_add(vec_axis((turn.axis + 1) % 3, cell.x), vec_axis((turn.axis + 2) % 3, cell.z)));
  return (mg_cell){(int32_t)at.x, (int32_t)at.y, (int32_t)at.z};
}

static upright upright_for(mg_vec3 up) {
  mg_vec3 size = vec_abs(up);
  int axis = size.y >= size.x && size.y >= size.z ? 1 : size.x >= size.z ? 0 : 2;
  return (upright){axis, vec_at(up, axis) < 0 ? -1 : 1};
}

static mg_status add_node(const mg_siege *siege, mg_structure *copy, const mg_block *block, mg_cell cell,
                          double gravity) {
  mg_change change = {.kind = MG_CHANGE_NODE, .cell = cell, .after = {.kind = MG_NODE_BLOCK, .on_grid = true}};
  change.after.material = *mg_material_of(&siege->fragments.palette, block);
  change.after.material.mass *= gravity;
  change.after.condition = mg_condition_of(block);
  change.after.condition.reinforcement = real_min(change.after.condition.reinforcement, MG_MAX_QUANTITY);
  change.after.condition.heat = real_max(change.after.condition.heat, MG_MIN_HEAT);
  change.after.condition.cracks = 0;
  return mg_structure_apply(copy, &change, 1, false);
}

static mg_status build(mg_siege *siege, const mg_fragment *chunk, upright turn, double gravity, mg_structure *copy) {
  const mg_loaded_block *blocks = siege->strength.blocks.items;
  for (int32_t i = 0; i < chunk->count; i++) {
    mg_cell cell = turned_cell(turn, chunk->blocks[i].cell);
    MG_TRY(mg_is_in_bed(&siege->strength, i) ? mg_structure_place_ground(copy, MG_PLACE_ON_GRID, &cell, 1, NULL)
                                             : add_node(siege, copy, &chunk->blocks[i], cell, gravity));
    // Those on these sides have come before it.
    for (int face = 0; face < MG_FACES; face += 2) {
      mg_cell other = turned_cell(turn, mg_cell_beyond(chunk->blocks[i].cell, face));
      if (blocks[i].next[face] == MG_NONE && mg_structure_is_solid(copy, other))
        MG_TRY(mg_structure_set_edge(copy, &cell, &other, false));
    }
  }
  for (int32_t i = 0; i < chunk->edge_count; i++) {
    mg_cell from = turned_cell(turn, chunk->edges[i].from), to = turned_cell(turn, chunk->edges[i].to);
    MG_TRY(mg_structure_set_edge(copy, &from, &to, true));
  }
  return MG_OK;
}

static mg_status make_structure(const mg_siege *siege, const mg_fragment *chunk, mg_vec3 up, mg_structure **copy) {
  mg_structure_def own, def;
  MG_TRY(mg_structure_get_def(siege->structure, &own));
  MG_TRY(mg_structure_default_def(&def));
  def.model = MG_MODEL_ELASTIC;
  def.block_size = own.block_size;
  def.sideways_load_x = -up.x / up.y, def.sideways_load_z = -up.z / up.y;
  def.max_cascade_steps = 1;
  def.work_per_event = SOLVE_WORK * chunk->count;
  return mg_structure_create(&def, copy);
}

static mg_status label_lost(mg_structure *copy, const mg_fragment *chunk, upright turn, uint64_t *labels,
                            int32_t *first_lost, bool *is_unfinished) {
  mg_outcome outcome;
  mg_node_list floating;
  MG_TRY(mg_structure_settle(copy, false, &outcome));
  *is_unfinished = outcome.truncated;
  for (int32_t i = 0; i < chunk->count; i++) {
    bool is_spreading = outcome.truncated && outcome.collapsed_count == 0;
    labels[i] = is_spreading && mg_structure_state_at(copy, turned_cell(turn, chunk->blocks[i].cell)).condition.cracks;
    if (labels[i]) *first_lost = i;
  }
  if (outcome.collapsed_count == 0) return MG_OK;
  for (int32_t i = 0; i < outcome.collapsed_count; i++)
    labels[ *first_lost = mg_blocks_find(chunk->blocks, chunk->count, unturned_cell(turn, outcome.lost[i].cell))] = 1;
  MG_TRY(mg_structure_unsupported(copy, &floating));
  for (int32_t i = 0; i < floating.count; i++)
    labels[mg_blocks_find(chunk->blocks, chunk->count, unturned_cell(turn, floating.cells[i]))] = 1;
  return MG_OK;
}

mg_status mg_settle_chunk(mg_siege *siege, const mg_fragment *chunk, mg_vec3 support, uint64_t *labels,
                          int32_t *first_lost) {
  upright turn = upright_for(support);
  mg_vec3 up = turned(turn, support);
  *first_lost = MG_NONE;
  if (!(up.y > 0 && up.y < HUGE_VAL)) return MG_OK;
  mg_structure *copy;
  MG_TRY(make_structure(siege, chunk, up, &copy));
  mg_status status = build(siege, chunk, turn, up.y, copy);
  bool is_unfinished = true;
  for (int rounds = 0; status == MG_OK && is_unfinished && *first_lost == MG_NONE && rounds < MOST_ROUNDS; rounds++) {
    status = label_lost(copy, chunk, turn, labels, first_lost, &is_unfinished);
    siege->strength.credit -= (int64_t)COST_PER_BLOCK * chunk->count;
  }
  mg_structure_destroy(copy);
  // A cell that has fallen twice into one chunk makes no structure.
  return status == MG_OUT_OF_MEMORY ? status : MG_OK;
}
