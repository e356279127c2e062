// The flow model: each block hands its own weight, and all that it carries, in equal shares to its neighbours that are
// one step nearer to ground.
#include "base/status.h"
#include "structure/moments.h"
#include "structure/support.h"

// A block gathers its shares in the order of its edges, so the sum does not depend on the order of the queue.
static inline double gather_load(const mg_graph *graph, int32_t block, const int32_t *neighbours, int32_t count) {
  int32_t dependants_distance = graph->distance[block] + 1;
  double load = mg_weight_of(graph, block);
  for (int32_t i = 0; i < count; i++) {
    int32_t next = neighbours[i];
    if (graph->distance[next] == dependants_distance) load += graph->vertical[next] / graph->nodes[next].supporters;
  }
  return load;
}

static void carry_weight(mg_graph *graph, int32_t count) {
  for (int32_t at = count - 1; at >= 0; at--) {
    int32_t block = graph->queue[at];
    mg_edges edges = mg_edges_of(graph, block);
    // The usual case has a call to itself so that the compiler unrolls it.
    graph->vertical[block] = edges.count == MG_FACES ? gather_load(graph, block, edges.to, MG_FACES)
                                                     : gather_load(graph, block, edges.to, edges.count);
    mg_graph_rate(graph, block);
  }
}

static void rebuild_next_time(mg_graph *graph, int32_t count) {
  for (int32_t i = 0; i < count; i++) mg_set_add(&graph->joined, graph->queue[i]);
}

static mg_status solve_joined(mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  int32_t count;
  mg_support_rebuild(graph, &count);
  for (int32_t i = 0; i < count; i++) graph->moment[graph->queue[i]] = 0;
  mg_status status = mg_moments_sweep(structure, count);
  if (status != MG_OK) {
    rebuild_next_time(graph, count); // all of them, since those that were joined may be gone by then
    return status;
  }
  carry_weight(graph, count);
  mg_set_clear(&graph->joined);
  return MG_OK;
}

// Works only on the blocks around and under the changes. False if their structures must be solved afresh after all.
static bool solve_loosened(mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  int32_t count;
  if (!mg_moments_are_local(&structure->config)) return false;
  if (mg_support_repair(graph, &count) != MG_OK || !mg_moments_repair(structure, count)) return false;
  carry_weight(graph, count);
  mg_set_clear(&graph->loosened);
  return true;
}

static mg_status solve(mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  if (graph->joined.count > 0) MG_TRY(solve_joined(structure));
  if (graph->loosened.count == 0 || solve_loosened(structure)) return MG_OK;
  rebuild_next_time(graph, mg_set_list(&graph->loosened, NULL, graph->queue));
  mg_set_clear(&graph->loosened);
  return solve_joined(structure);
}

// Those farthest from ground fail first.
static int32_t choose_failures(const mg_structure *structure, int32_t *blocks, int32_t count) {
  int32_t farthest = 0;
  int32_t chosen = 0;
  for (int32_t i = 0; i < count; i++) {
    int32_t distance = structure->graph.distance[blocks[i]];
    if (distance == MG_FLOATING || distance < farthest) continue;
    if (distance > farthest) chosen = 0;
    farthest = distance;
    blocks[chosen++] = blocks[i];
  }
  return chosen;
}

const mg_model mg_flow_model = {solve, choose_failures};
