#include "invariants/invariants.h"
#include "structure/edit/def.h"
#include "structure/edit/touching.h"
#include "structure/state/state.h"

static bool is_living(const mg_graph *graph, int32_t node) {
  return node >= MG_FIRST_NODE && node < graph->end && graph->distance[node] != MG_VACANT;
}

static int32_t edges_between(const mg_graph *graph, int32_t from, int32_t to) {
  mg_edges edges = mg_edges_of(graph, from);
  int32_t count = 0;
  for (int32_t i = 0; i < edges.count; i++) count += edges.to[i] == to;
  return count;
}

static void check_edges(const mg_graph *graph, int32_t node) {
  mg_edges edges = mg_edges_of(graph, node);
  mg_cell cell = mg_cell_of(graph, node);
  for (int32_t i = 0; i < edges.count; i++) {
    int32_t other = edges.to[i];
    if (other == MG_NO_NODE && i < MG_FACES) continue;
    const mg_bond *bond = mg_bond_between(graph, node, other);
    CHECK(!mg_is_bond_between(graph, node, other) || (bond && bond->face.area > 0));
    if (other == MG_PLANE) {
      CHECK(i == MG_DOWN && cell.y - 1 == graph->plane_y);
      continue;
    }
    if (other == MG_FOUNDATION) {
      CHECK(i >= MG_FACES && edges_between(graph, node, other) == 1);
      continue;
    }
    CHECK(is_living(graph, other) && other != node && edges_between(graph, other, node) == 1);
    mg_cell far = mg_cell_of(graph, other);
    double apart = fabs((double)far.x - cell.x) + fabs((double)far.y - cell.y) + fabs((double)far.z - cell.z);
    CHECK((apart == 1 && cell.y != MG_PIECE_Y) == (i < MG_FACES));
    CHECK(i <= MG_FACES || mg_cell_precedes(mg_cell_of(graph, edges.to[i - 1]), far));
  }
}

// Distances that all keep this rule can only be those of a search from the ground.
static void check_distance(const mg_graph *graph, int32_t block) {
  mg_edges edges = mg_edges_of(graph, block);
  int32_t least = MG_FLOATING;
  for (int32_t i = 0; i < edges.count; i++)
    if (edges.to[i] != MG_NO_NODE && graph->distance[edges.to[i]] < least) least = graph->distance[edges.to[i]];
  CHECK_EQ(graph->distance[block], least == MG_FLOATING ? least : least + 1);
  CHECK(mg_set_has(&graph->floating, block) == (least == MG_FLOATING));
}

static void check_makeup(const mg_graph *graph, int32_t block) {
  CHECK(graph->makeup[block] > MG_GROUND_MAKEUP && graph->makeup[block] < graph->makeups.records.count);
  const mg_makeup *makeup = mg_makeup_of(graph, block);
  CHECK(mg_material_is_in_range(&makeup->material) && mg_condition_is_in_range(&makeup->condition));
  CHECK(mg_same_material(&makeup->material, &graph->makeups.records.items[makeup->shared].material));
  CHECK_EQ(makeup->strength, mg_capacity(&makeup->material, &makeup->condition, graph->makeups.block_size));
  CHECK_EQ(makeup->capacity, makeup->strength * makeup->bulk.area);
  CHECK(mg_is_piece(graph, block) || (makeup->bulk.area == 1 && makeup->bulk.volume == 1));
}

static void check_set(const mg_graph *graph, const mg_node_set *set) {
  int32_t members = 0;
  for (int32_t node = 0; node < graph->end && set->page_capacity > 0; node++) {
    if (!mg_set_has(set, node)) continue;
    members++;
    CHECK(set->listed[node / MG_PAGE_NODES]);
  }
  CHECK_EQ(members, set->count);
}

void check_structure(const mg_structure *structure) {
  const mg_graph *graph = &structure->graph;
  bool is_solved = graph->joined.count + graph->loosened.count == 0;
  int32_t nodes = 0, blocks = 0;
  for (int32_t node = MG_FIRST_NODE; node < graph->end; node++) {
    if (!is_living(graph, node)) {
      CHECK(!mg_set_has(&graph->floating, node) && !mg_set_has(&graph->overloaded, node));
      continue;
    }
    nodes++;
    CHECK(mg_is_piece(graph, node) ? mg_is_block(graph, node)
                                   : mg_cell_can_hold_node(structure, mg_cell_of(graph, node)));
    CHECK_EQ(mg_lattice_get(&graph->lattice, mg_cell_of(graph, node)), node);
    check_edges(graph, node);
    if (!mg_is_block(graph, node)) continue;
    blocks++;
    check_makeup(graph, node);
    if (is_solved) check_distance(graph, node);
  }
  CHECK(nodes == graph->node_count && blocks == graph->block_count);
  for (int set = 0; set < MG_SET_COUNT; set++) check_set(graph, &graph->sets[set]);
  CHECK(graph->visited.count == 0 && graph->marked.count == 0);
  CHECK(mg_structure_def_is_in_range(&structure->def));
  const mg_anchor *anchors = structure->toppling.anchors.items;
  for (int32_t i = 1; i < structure->toppling.anchors.count; i++)
    CHECK(mg_cell_precedes(anchors[i - 1].cell, anchors[i].cell));
  CHECK(!structure->toppling.is_foreseen);
  CHECK(!structure->history.undoing && !structure->history.previewing);
}

static bool same_face(const mg_interface *a, const mg_interface *b) {
  bool is_same = a->area == b->area && a->variance_u == b->variance_u && a->variance_v == b->variance_v &&
                 vec_is_zero(vec_sub(a->center, b->center)) && vec_is_zero(vec_sub(a->normal, b->normal)) &&
                 vec_is_zero(vec_sub(a->u, b->u));
  for (int32_t i = 0; i < 2 * MG_RIM_POINTS; i++) is_same &= a->outline[i] == b->outline[i];
  return is_same;
}

bool has_measured_faces(const mg_structure *structure) {
  const mg_graph *graph = &structure->graph;
  for (int32_t node = MG_FIRST_NODE; node < graph->end; node++) {
    if (!is_living(graph, node)) continue;
    mg_edges edges = mg_edges_of(graph, node);
    for (int32_t i = MG_FACES; i < edges.count; i++) {
      const mg_bond *bond = mg_bond_between(graph, node, edges.to[i]);
      if (!bond || bond->first != node) continue;
      mg_interface measured = mg_interface_between(structure, node, edges.to[i]);
      if (!same_face(&measured, &bond->face)) return false;
    }
  }
  return true;
}
