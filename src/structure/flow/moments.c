#include "structure/flow/moments.h"

#include "base/status.h"
#include "structure/graph/edges.h"
#include "structure/state/state.h"

// A repair may explore so many blocks for each that the structure has, which takes about as long as a fresh solve.
enum { EXPLORATION_ALLOWANCE = 4 };

static bool hangs_from(const mg_graph *graph, int32_t block, int32_t index, int32_t other) {
  return graph->distance[other] == graph->distance[block] + 1 && graph->nodes[other].supporters == 1 &&
         mg_edge_is_level(graph, block, index, other);
}

static int32_t first_supporter(const mg_graph *graph, int32_t block) {
  assert(graph->distance[block] != MG_FLOATING && graph->nodes[block].supporters > 0);
  const int32_t *next = mg_edges_of(graph, block).to;
  while (graph->distance[*next] != graph->distance[block] - 1) next++;
  return *next;
}

// How many layers deep the beam is that two level neighbours are the bottom of.
static double beam_depth(const mg_graph *graph, int32_t one, int32_t other) {
  for (int32_t depth = 1;; depth++) {
    one = mg_edges_of(graph, one).to[MG_UP];
    other = mg_edges_of(graph, other).to[MG_UP];
    if (!one || !other || !mg_graph_are_joined(graph, one, other)) return depth;
  }
}

static double term(const mg_structure *structure, const mg_arm *arm, int32_t block, int32_t hanger) {
  const mg_structure_def *def = &structure->def;
  double weight = mg_exact_value(arm->mass);
  if (arm->support == MG_SEVERAL_SUPPORTS) weight *= 1 - def->beam_moment_reduction;
  double moment = weight * ((double)arm->reach / (double)MG_REACH_PER_CELL) * def->moment_multiplier;
  if (moment == 0 || !def->bending_depth_enabled) return moment;
  double depth = beam_depth(&structure->graph, block, hanger);
  return moment / (depth * depth);
}

// ---- All at once

static double swept_moment(const mg_structure *structure, const mg_arm_sweep *sweep, int32_t block) {
  mg_edges edges = mg_edges_of(sweep->graph, block);
  double moment = 0;
  for (int32_t i = 0; i < edges.count; i++) {
    int32_t next = edges.to[i];
    if (hangs_from(sweep->graph, block, i, next)) moment += term(structure, mg_arm_sweep_get(sweep, next), block, next);
  }
  return moment;
}

// Whether a block has one supporter, and that is a block and is not directly under it.
static bool may_hang(const mg_graph *graph, int32_t block) {
  return graph->nodes[block].supporters == 1 && graph->distance[block] > 1 &&
         graph->distance[mg_edges_of(graph, block).to[MG_DOWN]] != graph->distance[block] - 1;
}

mg_status mg_moments_sweep(mg_structure *structure, int32_t count) {
  mg_graph *graph = &structure->graph;
  if (structure->def.moment_multiplier == 0) return MG_OK;
  int32_t first_hanger = 0;
  while (first_hanger < count && !may_hang(graph, graph->queue[first_hanger])) first_hanger++;

  bool beams_are_free = structure->def.beam_moment_reduction == 1;
  mg_arm_sweep sweep = mg_arm_sweep_begin(graph, &structure->arms, count, structure->def.bending_depth_enabled);
  while (sweep.begin > first_hanger) {
    MG_TRY(mg_arm_sweep_next(&sweep));
    for (int32_t i = sweep.begin; i < sweep.end; i++) {
      int32_t block = graph->queue[i];
      if (beams_are_free && mg_arm_sweep_get(&sweep, block)->support == MG_SEVERAL_SUPPORTS) continue;
      if (!may_hang(graph, block)) continue;
      int32_t support = first_supporter(graph, block);
      if (graph->moment[support] == 0) graph->moment[support] = swept_moment(structure, &sweep, support);
    }
  }
  return MG_OK;
}

// ---- Under a change
//
// When an arm with several supports costs nothing, a block has a moment only from arms that have no other way to
// ground. It then lies on every path from such an arm to ground, so one path from each changed block meets every
// moment that there is now. A moment that has been relieved by a new way to ground is on some path down from that.

bool mg_moments_are_local(const mg_structure_def *def) {
  return def->moment_multiplier == 0 || (def->beam_moment_reduction == 1 && !def->bending_depth_enabled);
}

typedef struct effort {
  int64_t explored; // blocks in all, counted each time
  int64_t known;    // how many blocks the structure is known to have
} effort;

static double explored_moment(mg_structure *structure, int32_t block, effort *spent) {
  mg_graph *graph = &structure->graph;
  mg_edges edges = mg_edges_of(graph, block);
  double moment = 0;
  for (int32_t i = 0; i < edges.count; i++) {
    if (!hangs_from(graph, block, i, edges.to[i])) continue;
    mg_arm arm = mg_explore_arm(graph, edges.to[i], block);
    moment += term(structure, &arm, block, edges.to[i]);
    spent->explored += arm.blocks;
  }
  return moment;
}

// The size of a block's structure, or some number not less than `enough` that it reaches.
static int32_t count_structure(mg_graph *graph, int32_t block, int64_t enough) {
  assert(graph->visited.count == 0);
  int32_t count = 1;
  graph->spare[0] = block;
  mg_set_add(&graph->visited, block);
  for (int32_t head = 0; head < count && count < enough; head++) {
    mg_edges edges = mg_edges_of(graph, graph->spare[head]);
    for (int32_t i = 0; i < edges.count; i++) {
      if (mg_is_block(graph, edges.to[i]) && mg_set_add(&graph->visited, edges.to[i]))
        graph->spare[count++] = edges.to[i];
    }
  }
  mg_set_clear(&graph->visited);
  return count;
}

// Counts only as much of the structure as would allow twice the effort so far, so that counting costs no more than
// exploring does.
static bool is_affordable(mg_graph *graph, int32_t block, effort *spent) {
  if (spent->explored <= EXPLORATION_ALLOWANCE * spent->known) return true;
  int64_t enough = 2 * spent->explored / EXPLORATION_ALLOWANCE;
  spent->known = count_structure(graph, block, enough);
  return spent->known >= enough;
}

bool mg_moments_repair(mg_structure *structure, int32_t count) {
  mg_graph *graph = &structure->graph;
  if (structure->def.moment_multiplier == 0) return true;
  assert(mg_moments_are_local(&structure->def) && graph->marked.count == 0);
  effort spent = {.known = count};
  bool affordable = true;
  for (int32_t i = count - 1; i >= 0 && affordable; i--) {
    int32_t block = graph->queue[i];
    bool is_on_path = mg_set_has(&graph->loosened, block) || mg_set_has(&graph->marked, block);
    if (!is_on_path && graph->moment[block] == 0) continue;
    if (is_on_path) mg_set_add(&graph->marked, first_supporter(graph, block));
    graph->moment[block] = explored_moment(structure, block, &spent);
    affordable = is_affordable(graph, block, &spent);
  }
  mg_set_clear(&graph->marked);
  return affordable;
}
