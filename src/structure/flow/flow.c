// The flow model: each block hands its own weight, and all that it carries, in equal shares to its neighbours that are
// one step nearer to ground. Among bonds, the shares go by area.
#include "base/status.h"
#include "structure/flow/moments.h"
#include "structure/graph/support.h"
#include "structure/state/lists.h"
#include "structure/state/state.h"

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

static double area_between(const mg_graph *graph, int32_t node, int32_t other) {
  const mg_bond *bond = mg_bond_between(graph, node, other);
  return bond ? bond->face.area : 1;
}

static double bearing_of(const mg_graph *graph, int32_t block) {
  mg_edges edges = mg_edges_of(graph, block);
  double area = 0;
  for (int32_t i = 0; i < edges.count; i++)
    if (graph->distance[edges.to[i]] == graph->distance[block] - 1) area += area_between(graph, block, edges.to[i]);
  return area;
}

// A piece may have thousands of bonds, so it keeps their area for its supporters.
static double gather_load_by_area(const mg_graph *graph, int32_t block) {
  mg_edges edges = mg_edges_of(graph, block);
  double load = mg_weight_of(graph, block);
  for (int32_t i = 0; i < edges.count; i++) {
    int32_t next = edges.to[i];
    if (graph->distance[next] != graph->distance[block] + 1) continue;
    double bearing = mg_is_piece(graph, next) ? mg_piece_of(graph, next)->bearing : bearing_of(graph, next);
    load += graph->vertical[next] * area_between(graph, block, next) / bearing;
  }
  if (mg_is_piece(graph, block)) mg_piece_of(graph, block)->bearing = bearing_of(graph, block);
  return load;
}

static void carry_weight(mg_graph *graph, int32_t count) {
  for (int32_t at = count - 1; at >= 0; at--) {
    int32_t block = graph->queue[at];
    assert(at == 0 || graph->distance[graph->queue[at - 1]] <= graph->distance[block]);
    assert(graph->nodes[block].supporters > 0); // its load is divided by this
    mg_edges edges = mg_edges_of(graph, block);
    // The usual case has a call to itself so that the compiler unrolls it.
    graph->vertical[block] = graph->pieces.count > 0   ? gather_load_by_area(graph, block)
                             : edges.count == MG_FACES ? gather_load(graph, block, edges.to, MG_FACES)
                                                       : gather_load(graph, block, edges.to, edges.count);
    mg_graph_rate(graph, block);
  }
}

static mg_status solve_joined(mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  int32_t count;
  mg_support_rebuild(graph, &count);
  for (int32_t i = 0; i < count; i++) graph->moment[graph->queue[i]] = 0;
  mg_status status = mg_moments_sweep(structure, count);
  if (status != MG_OK) {
    // All of them, since those that were joined may be gone by the next solve.
    for (int32_t i = 0; i < count; i++) mg_set_add(&graph->joined, graph->queue[i]);
    return status;
  }
  carry_weight(graph, count);
  mg_set_clear(&graph->joined);
  return MG_OK;
}

// Works only on the blocks around and under the changes. False if their structures must be solved afresh after all.
static bool solve_near_changes(mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  int32_t count;
  if (!mg_moments_are_local(&structure->def)) return false;
  if (mg_support_repair(graph, &count) != MG_OK) return false;
  // Before the first round, a read may have done this already, and so it must not count.
  if (structure->event.flow_work > 0) structure->event.mended += count;
  if (!mg_moments_repair(structure, count)) return false;
  carry_weight(graph, count);
  mg_set_clear(&graph->loosened);
  return true;
}

static mg_status solve(mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  if (!mg_support_is_worth_repair(graph)) MG_TRY(solve_joined(structure));
  if (graph->joined.count + graph->loosened.count == 0 || solve_near_changes(structure)) return MG_OK;
  mg_support_give_up_repair(graph);
  return solve_joined(structure);
}

static mg_status pick_overloaded(mg_structure *structure) {
  MG_TRY(solve(structure));
  MG_TRY(
      mg_pick_set(structure, &structure->graph.overloaded, structure->event.scoped ? &structure->graph.scope : NULL));
  int32_t count = 0;
  MG_EACH(const int32_t, block, &structure->picked) {
    if (!mg_leans_on_hold(structure, *block)) structure->picked.items[count++] = *block;
  }
  structure->picked.count = count;
  return MG_OK;
}

// In a siege, whose ticks go on with whatever is left. A preview has no ticks.
static bool has_spent_its_ration(const mg_structure *structure) {
  const double mended_per_unit_of_work = 2;
  return structure->toppling.is_allowed && !structure->history.previewing &&
         (double)structure->event.mended > mended_per_unit_of_work * structure->def.work_per_tick;
}

// Those farthest from ground fail first.
static mg_status choose_failures(mg_structure *structure, bool *has_acted) {
  MG_TRY(pick_overloaded(structure));
  assert(structure->graph.joined.count == 0 && structure->graph.loosened.count == 0);
  int32_t farthest = 0;
  int32_t chosen = 0;
  MG_EACH(const int32_t, block, &structure->picked) {
    int32_t distance = structure->graph.distance[*block];
    if (distance == MG_FLOATING || distance < farthest) continue;
    if (distance > farthest) chosen = 0;
    farthest = distance;
    structure->picked.items[chosen++] = *block;
  }
  // A round costs about so much. What its solve really did would depend on what had been read before.
  if (structure->event.flow_work > MG_MAX_FLOW_WORK || has_spent_its_ration(structure)) chosen = 0;
  structure->event.flow_work += farthest + structure->picked.count;
  structure->picked.count = chosen;
  *has_acted = chosen > 0;
  return MG_OK;
}

static mg_status note_what_is_left(mg_structure *structure) {
  MG_TRY(pick_overloaded(structure));
  structure->event.truncated |= structure->picked.count > 0;
  return MG_OK;
}

static mg_status find_needs(mg_structure *structure, double margin, double *capacities) {
  const mg_graph *graph = &structure->graph;
  MG_TRY(solve(structure));
  for (int32_t node = MG_FIRST_NODE; node < graph->end; node++) {
    if (mg_is_block(graph, node)) capacities[node] = margin * (graph->vertical[node] + graph->moment[node]);
  }
  return MG_OK;
}

static double decided_stress(const mg_structure *structure, int32_t block) {
  return mg_stress_of(&structure->graph, block);
}

const mg_model mg_flow_model = {
    .solve = solve,
    .find_support = solve,
    .choose_failures = choose_failures,
    .note_what_is_left = note_what_is_left,
    .find_needs = find_needs,
    .decided_stress = decided_stress,
};
