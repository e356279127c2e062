// The sweep builds the merge tree of distance with a union-find, as in Carr, Snoeyink and Axen, "Computing contour
// trees in all dimensions" (2003), so all arms together take near-linear time.
#include "structure/graph/arms.h"

#include "base/status.h"

mg_arm_sweep mg_arm_sweep_begin(mg_graph *graph, mg_arms *arms, int32_t count, bool level_only) {
  arms->count = 0;
  return (mg_arm_sweep){graph, arms, level_only, count, count};
}

static int32_t find_root(mg_arm *arms, int32_t arm) {
  while (arms[arm].parent != arm) {
    arms[arm].parent = arms[arms[arm].parent].parent;
    arm = arms[arm].parent;
  }
  return arm;
}

mg_arm *mg_arm_sweep_get(const mg_arm_sweep *sweep, int32_t block) {
  return &sweep->arms->items[find_root(sweep->arms->items, sweep->graph->spare[block])];
}

// Supports that were found at a greater distance are by now inside the arm.
static void add_support(mg_arm *arm, int32_t support, int32_t distance) {
  arm->support = arm->distance != distance || arm->support == support ? support : MG_SEVERAL_SUPPORTS;
  arm->distance = distance;
}

static int32_t unite(mg_arm *arms, int32_t one, int32_t other, int32_t distance) {
  assert(one != other && arms[one].parent == one && arms[other].parent == other);
  int32_t root = arms[one].blocks >= arms[other].blocks ? one : other;
  mg_arm *part = &arms[root == one ? other : one];
  part->parent = root;
  arms[root].mass = mg_exact_add(arms[root].mass, part->mass);
  arms[root].reach += part->reach;
  arms[root].blocks += part->blocks;
  if (part->distance == distance) add_support(&arms[root], part->support, distance);
  return root;
}

static mg_status take_in(mg_arm_sweep *sweep, int32_t block) {
  const mg_graph *graph = sweep->graph;
  int32_t *arm_of = graph->spare;
  int32_t distance = graph->distance[block];
  assert(distance > 0 && distance != MG_FLOATING && arm_of[block] == MG_NONE);
  int32_t root = MG_NONE;
  int32_t support = MG_SEVERAL_SUPPORTS;
  mg_edges edges = mg_edges_of(graph, block);
  for (int32_t i = 0; i < edges.count; i++) {
    int32_t next = edges.to[i];
    if (graph->distance[next] == distance - 1) support = next;
    if (graph->distance[next] < distance || arm_of[next] == MG_NONE || arm_of[next] == root) continue;
    if (sweep->level_only && !mg_edge_is_level(graph, block, i, next)) continue;
    int32_t theirs = find_root(sweep->arms->items, arm_of[next]);
    root = root == MG_NONE || root == theirs ? theirs : unite(sweep->arms->items, root, theirs, distance);
  }
  if (root == MG_NONE) {
    MG_TRY(mg_array_make_room(sweep->arms, 1));
    root = sweep->arms->count;
    mg_array_push(sweep->arms, (mg_arm){.parent = root});
  }
  mg_arm *arm = &sweep->arms->items[root];
  arm->mass = mg_exact_add(arm->mass, mg_exact_weight_of(graph, block));
  arm->reach += mg_makeup_of(graph, block)->bulk.reach;
  arm->blocks++;
  add_support(arm, graph->nodes[block].supporters == 1 ? support : MG_SEVERAL_SUPPORTS, distance);
  arm_of[block] = root;
  return MG_OK;
}

mg_status mg_arm_sweep_next(mg_arm_sweep *sweep) {
  const mg_graph *graph = sweep->graph;
  assert(sweep->begin > 0);
  sweep->end = sweep->begin;
  int32_t distance = graph->distance[graph->queue[sweep->end - 1]];
  while (sweep->begin > 0 && graph->distance[graph->queue[sweep->begin - 1]] == distance) {
    graph->spare[graph->queue[--sweep->begin]] = MG_NONE;
  }
  assert(sweep->begin == 0 || graph->distance[graph->queue[sweep->begin - 1]] < distance);
  for (int32_t i = sweep->begin; i < sweep->end; i++) MG_TRY(take_in(sweep, graph->queue[i]));
  return MG_OK;
}

mg_arm mg_explore_arm(mg_graph *graph, int32_t block, int32_t support) {
  mg_arm arm = {.blocks = 1, .support = support, .distance = graph->distance[block]};
  assert(graph->visited.count == 0 && graph->distance[support] == arm.distance - 1);
  graph->spare[0] = block;
  mg_set_add(&graph->visited, block);
  for (int32_t head = 0; head < arm.blocks && arm.support == support; head++) {
    arm.mass = mg_exact_add(arm.mass, mg_exact_weight_of(graph, graph->spare[head]));
    arm.reach += mg_makeup_of(graph, graph->spare[head])->bulk.reach;
    mg_edges edges = mg_edges_of(graph, graph->spare[head]);
    for (int32_t i = 0; i < edges.count; i++) {
      int32_t next = edges.to[i];
      if (graph->distance[next] >= arm.distance) {
        if (mg_set_add(&graph->visited, next)) graph->spare[arm.blocks++] = next;
      } else if (next != MG_NO_NODE && next != support) {
        arm.support = MG_SEVERAL_SUPPORTS;
      }
    }
  }
  mg_set_clear(&graph->visited);
  return arm;
}
