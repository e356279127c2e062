// The sweep over slabs, against a search that floods every part of every section, block by block.
#include <math.h>

#include "structure/balance/sections.h"
#include "structure/state/state.h"
#include "structure/worlds.h"

// The scenes lie across the corner of four tiles.
enum { SIDE = 12, HEIGHT = 10, MOST_NODES = MG_FIRST_NODE + SIDE * SIDE * HEIGHT, UNREACHED = INT32_MAX };

static mg_cell cell_in_scene(uint64_t *seed) {
  return (mg_cell){test_below(seed, SIDE) - SIDE / 2, test_below(seed, HEIGHT), test_below(seed, SIDE) - SIDE / 2};
}

// A row of blocks along one axis, or a gap.
static void change_at_random(mg_structure *structure, uint64_t *seed) {
  mg_cell cell = cell_in_scene(seed), far = cell_in_scene(seed);
  int32_t kind = test_below(seed, 20), face = 2 * test_below(seed, 3);
  mg_material material = mg_make_material(test_uniform(seed, 1, 9), 1e9);
  if (kind == 0) CHECK_OK(put_ground(structure, cell));
  if (kind == 1 && mg_structure_is_solid(structure, cell) && mg_structure_is_solid(structure, far) &&
      !same_cell(cell, far))
    CHECK_OK(mg_structure_set_edge(structure, &cell, &far, true));
  for (; kind > 1 && cell.y >= 0 && cell.x >= -SIDE / 2 && cell.z >= -SIDE / 2; cell = mg_cell_beyond(cell, face))
    CHECK_OK(kind < 8 ? put_block(structure, cell, material, 0) : mg_structure_remove(structure, &cell, 1));
}

static void find_levels(const mg_graph *graph, int32_t *levels) {
  for (int32_t node = 0; node < graph->end; node++) levels[node] = mg_is_ground(graph, node) ? -1 : UNREACHED;
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (int32_t node = MG_FIRST_NODE; node < graph->end; node++) {
      for (int32_t i = 0; mg_is_block(graph, node) && i < mg_edges_of(graph, node).count; i++) {
        int32_t theirs = levels[mg_edges_of(graph, node).to[i]], y = mg_cell_of(graph, node).y;
        int32_t offered = theirs > y ? theirs : y;
        if (offered < levels[node]) levels[node] = offered, has_changed = true;
      }
    }
  }
}

// From a point to a corner of some squares, which have four each.
static mg_vec3 way_to_corner(mg_vec3 point, const mg_cell *squares, int32_t corner) {
  mg_cell square = squares[corner / 4];
  return vec(square.x + (corner & 1 ? 0.5 : -0.5) - point.x, 0, square.z + (corner & 2 ? 0.5 : -0.5) - point.z);
}

// Whether all those corners are on one side of a line through the point.
static bool is_outside(mg_vec3 point, const mg_cell *squares, int32_t count) {
  for (int32_t i = 0; i < 4 * count; i++) {
    bool is_first = vec_length(way_to_corner(point, squares, i)) > 1e-9;
    for (int32_t k = 0; is_first && k < 4 * count; k++) {
      mg_vec3 one = way_to_corner(point, squares, i), other = way_to_corner(point, squares, k);
      double turn = atan2(vec_cross(one, other).y, vec_dot(one, other));
      is_first = turn > -1e-9 && turn < 3.14159265;
    }
    if (is_first) return true;
  }
  return false;
}

// Floods the part of a block above its own level, and says whether it tips.
static bool tips(const mg_graph *graph, const int32_t *levels, int32_t start, bool *is_in_part) {
  static int32_t part[MOST_NODES];
  static mg_cell squares[MOST_NODES];
  int32_t count = 1, square_count = 0;
  bool is_tied = false;
  double mass = 0;
  mg_vec3 moment = VEC_ZERO;
  part[0] = start, is_in_part[start] = true;
  for (int32_t head = 0; head < count; head++) {
    mg_edges edges = mg_edges_of(graph, part[head]);
    mass += mg_weight_of(graph, part[head]);
    moment = vec_add_scaled(moment, mg_center_of(graph, part[head]), mg_weight_of(graph, part[head]));
    for (int32_t i = 0; i < edges.count; i++) {
      int32_t next = edges.to[i];
      if (!next || is_in_part[next]) continue;
      if (levels[next] >= levels[start]) {
        is_in_part[part[count++] = next] = true;
      } else if (i == MG_DOWN) {
        squares[square_count++] = mg_cell_of(graph, part[head]);
      } else {
        is_tied = true;
      }
    }
  }
  return !is_tied && is_outside(vec_scale(moment, 1 / mass), squares, square_count);
}

static void sweep_all(mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  for (int32_t i = mg_graph_list_blocks(graph) - 1; i >= 0; i--) mg_set_add(&graph->suspects, graph->queue[i]);
  CHECK_OK(mg_sections_sweep(structure, &graph->suspects, 0));
}

// Returns how many parts tip.
static int32_t check_against_floods(const mg_structure *structure) {
  const mg_graph *graph = &structure->graph;
  int32_t levels[MOST_NODES], count = 0;
  find_levels(graph, levels);
  for (int32_t level = 0; level < HEIGHT; level++) {
    bool is_done[MOST_NODES] = {0};
    for (int32_t node = MG_FIRST_NODE; node < graph->end; node++) {
      if (levels[node] != level || is_done[node]) continue;
      bool is_in_part[MOST_NODES] = {0}, is_listed = false, is_unbalanced = tips(graph, levels, node, is_in_part);
      for (int32_t i = 0; i < graph->end; i++) is_done[i] |= is_in_part[i];
      MG_EACH(const mg_unbalanced_part, part, &structure->sections.unbalanced)
        is_listed |= part->level == level && is_in_part[part->block];
      CHECK_EQ(is_listed, is_unbalanced);
      count += is_unbalanced;
    }
  }
  return count;
}

static void check_against_a_copy(const mg_structure *structure) {
  mg_structure *copy;
  CHECK_OK(mg_structure_clone(structure, &copy));
  sweep_all(copy);
  CHECK_EQ(copy->sections.work, structure->sections.work);
  CHECK_EQ(copy->sections.unbalanced.count, structure->sections.unbalanced.count);
  for (int32_t i = 0; i < copy->sections.unbalanced.count; i++) {
    const mg_unbalanced_part *own = &structure->sections.unbalanced.items[i],
                             *theirs = &copy->sections.unbalanced.items[i];
    CHECK(vec_is_zero(vec_sub(own->pivot, theirs->pivot)) && vec_is_zero(vec_sub(own->direction, theirs->direction)));
  }
  mg_structure_destroy(copy);
}

TEST(slabs_that_are_mended_find_the_parts_that_floods_do_with_the_bits_of_new_ones) {
  int32_t found = 0;
  for (uint64_t trial = 0; trial < 8; trial++) {
    uint64_t seed = trial;
    mg_structure *structure = make_structure(grounded_def());
    for (int step = 0; step < 120; step++) {
      for (int32_t changes = test_below(&seed, 8); changes >= 0; changes--) change_at_random(structure, &seed);
      sweep_all(structure);
      int32_t count = check_against_floods(structure);
      CHECK_EQ(structure->sections.unbalanced.count, count);
      check_against_a_copy(structure);
      found += count;
    }
    mg_structure_destroy(structure);
  }
  CHECK(found > 200);
}

// Columns from the ground, with a few changes, so that much is bedrock.
TEST(what_is_proved_in_balance_on_bedrock_has_no_part_that_floods_find_to_tip) {
  int32_t proved = 0, tipping = 0;
  for (uint64_t trial = 0; trial < 300; trial++) {
    uint64_t seed = trial;
    mg_structure *structure = make_structure(grounded_def());
    for (int32_t columns = 1 + test_below(&seed, 12); columns > 0; columns--) {
      for (mg_cell cell = cell_in_scene(&seed); cell.y >= 0; cell.y--)
        CHECK_OK(put_block(structure, (mg_cell){cell.x / 2, cell.y, cell.z / 2}, mg_make_material(1, 1e9), 0));
    }
    for (int step = 0; step < 20; step++) {
      bool is_proved, is_copy_proved;
      mg_structure *copy;
      change_at_random(structure, &seed);
      CHECK_OK(mg_structure_clone(structure, &copy));
      CHECK_OK(mg_sections_prove_balance(structure, INT32_MAX, &is_proved));
      CHECK_OK(mg_sections_prove_balance(copy, INT32_MAX, &is_copy_proved));
      CHECK(is_proved == is_copy_proved && structure->sections.work == copy->sections.work);
      mg_structure_destroy(copy);
      sweep_all(structure);
      int32_t count = check_against_floods(structure);
      CHECK(!is_proved || count == 0);
      proved += is_proved, tipping += count > 0;
    }
    mg_structure_destroy(structure);
  }
  CHECK(proved > 1000 && tipping > 1000);
}
