// Reading out what was built, for a host that stores it as a level.
#include "base/status.h"
#include "structure/edit/weak_joins.h"
#include "structure/graph/edges.h"
#include "structure/state/lists.h"
#include "structure/state/state.h"

// Counts the explicit edges of the picked nodes, and writes them unless `edges` is null.
static int32_t find_explicit_edges(const mg_structure *structure, mg_explicit_edge *edges) {
  const mg_graph *graph = &structure->graph;
  int32_t count = 0;
  MG_EACH(const int32_t, node, &structure->picked) {
    mg_edge_override override;
    for (int32_t next = 0; mg_graph_next_override(graph, *node, &next, &override);) {
      if (mg_is_bond_between(graph, *node, override.other)) continue;
      mg_cell near = mg_cell_of(graph, *node), far = mg_graph_far_cell(graph, *node, override.other);
      bool is_first = mg_cell_precedes(near, far);
      // The first end tells of an edge, but the plane has no edges of its own.
      if (!is_first && override.other != MG_PLANE) continue;
      if (mg_is_weak_between(structure, near, far)) continue;
      if (edges) edges[count] = (mg_explicit_edge){is_first ? near : far, is_first ? far : near, override.joined};
      count++;
    }
  }
  return count;
}

mg_status mg_structure_design(mg_structure *structure, mg_design *design) {
  const mg_graph *graph = &structure->graph;
  const int32_t most = MG_MAX_COORDINATE;
  MG_TRY(mg_pick_box(structure, (mg_cell){-most, -most, -most}, (mg_cell){most, most, most}));
  MG_TRY(mg_sort_picked(structure));
  int32_t count = structure->picked.count, edge_count = find_explicit_edges(structure, NULL);
  // A node's columns take no more than this, and nor does an edge.
  const size_t item_size = 32;
  void *memory;
  MG_TRY(mg_lend(structure, count + edge_count, item_size, &memory));
  double *reinforcement = memory;
  mg_explicit_edge *edges = (void *)(reinforcement + count);
  mg_cell *cells = (void *)(edges + edge_count);
  uint32_t *tags = (void *)(cells + count);
  int32_t *materials = (void *)(tags + count);
  uint8_t *ground = (void *)(materials + count);
  uint8_t *off_grid = ground + count;
  for (int32_t i = 0; i < count; i++) {
    int32_t node = structure->picked.items[i];
    cells[i] = mg_cell_of(graph, node);
    tags[i] = graph->tag[node];
    ground[i] = mg_is_ground(graph, node);
    off_grid[i] = !graph->nodes[node].on_grid;
    materials[i] = mg_makeup_of(graph, node)->shared;
    reinforcement[i] = ground[i] ? 1 : mg_makeup_of(graph, node)->condition.reinforcement;
  }
  find_explicit_edges(structure, edges);
  *design = (mg_design){count, cells, tags, materials, reinforcement, ground, off_grid, edges, edge_count};
  return MG_OK;
}
