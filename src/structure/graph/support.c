// A repair is the shortest-path update of Ramalingam and Reps, "An incremental algorithm for a generalization of the
// shortest-path problem" (1996), for edges of equal length.
#include "structure/graph/support.h"

#include "base/status.h"

// The distance, during a rebuild, of a block that the search from ground has yet to reach.
enum { UNREACHED = INT32_MAX };

static void set_floating(mg_graph *graph, int32_t block) {
  graph->distance[block] = MG_FLOATING;
  graph->nodes[block].supporters = 0;
  graph->vertical[block] = mg_weight_of(graph, block);
  graph->moment[block] = 0;
  mg_set_add(&graph->floating, block);
  mg_graph_rate(graph, block);
}

// ---- Rebuilding

// Lists in `spare` all blocks of the structures to rebuild, and in the queue those of them that neighbour ground.
static int32_t gather(mg_graph *graph, int32_t *footing_count) {
  int32_t *distance = graph->distance;
  int32_t *members = graph->spare;
  int32_t count = mg_set_list(&graph->joined, NULL, members);
  for (int32_t i = 0; i < count; i++) {
    assert(mg_is_block(graph, members[i]));
    distance[members[i]] = UNREACHED;
  }
  int32_t footings = 0;
  for (int32_t head = 0; head < count; head++) {
    mg_edges edges = mg_edges_of(graph, members[head]);
    bool grounded = false;
    for (int32_t i = 0; i < edges.count; i++) {
      int32_t next = edges.to[i];
      grounded |= distance[next] == 0;
      if (distance[next] <= 0 || distance[next] == UNREACHED) continue;
      distance[next] = UNREACHED;
      members[count++] = next;
    }
    if (grounded) graph->queue[footings++] = members[head];
  }
  assert(count <= graph->block_count);
  *footing_count = footings;
  return count;
}

static int32_t search_from_ground(mg_graph *graph, int32_t count) {
  int32_t *distance = graph->distance;
  int32_t *queue = graph->queue;
  for (int32_t i = 0; i < count; i++) distance[queue[i]] = 1;
  for (int32_t head = 0; head < count; head++) {
    int32_t block = queue[head];
    int32_t own = distance[block];
    mg_edges edges = mg_edges_of(graph, block);
    int32_t supporters = 0;
    for (int32_t i = 0; i < edges.count; i++) {
      int32_t next = edges.to[i];
      supporters += distance[next] == own - 1;
      if (distance[next] != UNREACHED) continue;
      distance[next] = own + 1;
      queue[count++] = next;
    }
    assert(supporters > 0 && supporters <= UINT16_MAX);
    graph->nodes[block].supporters = (uint16_t)supporters;
  }
  return count;
}

void mg_support_rebuild(mg_graph *graph, int32_t *count) {
  int32_t footing_count;
  int32_t member_count = gather(graph, &footing_count);
  *count = search_from_ground(graph, footing_count);
  assert(*count <= member_count);
  if (*count == member_count && graph->loosened.count == 0 && graph->floating.count == 0) return;
  for (int32_t i = 0; i < member_count; i++) {
    int32_t block = graph->spare[i];
    mg_set_remove(&graph->loosened, block);
    if (graph->distance[block] == UNREACHED) {
      set_floating(graph, block);
    } else {
      mg_set_remove(&graph->floating, block);
    }
  }
}

// ---- Repairing

static bool is_supported(const mg_graph *graph, int32_t node) {
  return mg_is_block(graph, node) && graph->distance[node] != MG_FLOATING;
}

static void count_supporters(mg_graph *graph, int32_t block) {
  mg_edges edges = mg_edges_of(graph, block);
  int32_t supporters = 0;
  for (int32_t i = 0; i < edges.count; i++) supporters += graph->distance[edges.to[i]] == graph->distance[block] - 1;
  graph->nodes[block].supporters = (uint16_t)supporters;
}

// A joined block may have been ground, which supported its neighbours, or may support them now.
static void loosen_around_joined(mg_graph *graph) {
  for (int32_t at = mg_set_list(&graph->joined, NULL, graph->spare) - 1; at >= 0; at--) {
    mg_edges edges = mg_edges_of(graph, graph->spare[at]);
    mg_set_add(&graph->loosened, graph->spare[at]);
    for (int32_t i = 0; i < edges.count; i++)
      if (mg_is_block(graph, edges.to[i])) mg_set_add(&graph->loosened, edges.to[i]);
  }
}

// Adds to the queue those of the blocks in `spare` that it lacks, and returns its length.
static int32_t enqueue_spare(mg_graph *graph, int32_t count, int32_t spare_count) {
  if (spare_count == 0) return count;
  for (int32_t i = 0; i < count; i++) mg_set_add(&graph->visited, graph->queue[i]);
  for (int32_t i = 0; i < spare_count; i++)
    if (mg_set_add(&graph->visited, graph->spare[i])) graph->queue[count++] = graph->spare[i];
  mg_set_clear(&graph->visited);
  return count;
}

// Lists in the queue the blocks whose every shortest path to ground is gone, and forgets their distances.
static int32_t find_orphans(mg_graph *graph) {
  int32_t count = 0;
  int32_t loosened_count = mg_set_list(&graph->loosened, NULL, graph->spare);
  for (int32_t i = 0; i < loosened_count; i++) {
    int32_t block = graph->spare[i];
    if (!is_supported(graph, block)) continue;
    count_supporters(graph, block);
    if (graph->nodes[block].supporters == 0) graph->queue[count++] = block;
  }
  for (int32_t head = 0; head < count; head++) {
    int32_t orphan = graph->queue[head];
    assert(is_supported(graph, orphan)); // no block is orphaned twice
    mg_edges edges = mg_edges_of(graph, orphan);
    for (int32_t i = 0; i < edges.count; i++) {
      int32_t next = edges.to[i];
      if (graph->distance[next] == graph->distance[orphan] + 1 && --graph->nodes[next].supporters == 0) {
        graph->queue[count++] = next;
      }
    }
    graph->distance[orphan] = MG_FLOATING;
  }
  return count;
}

// Gives each block in the queue the length of some path to ground that a neighbour offers, and moves those that got one
// to the front.
static int32_t offer_paths(mg_graph *graph, int32_t count) {
  int32_t offered = 0;
  for (int32_t at = 0; at < count; at++) {
    int32_t block = graph->queue[at];
    mg_edges edges = mg_edges_of(graph, block);
    int32_t best = MG_FLOATING;
    for (int32_t i = 0; i < edges.count; i++) {
      int32_t theirs = graph->distance[edges.to[i]];
      if (theirs >= 0 && theirs + 1 < best) best = theirs + 1;
    }
    if (best == MG_FLOATING) continue;
    graph->distance[block] = best;
    graph->queue[at] = graph->queue[offered];
    graph->queue[offered++] = block;
  }
  return offered;
}

// A breadth-first search that takes in the sorted offers as it reaches their distances. Lists in `spare` the
// blocks whose paths it shortens.
static int32_t shorten_paths(mg_graph *graph, int32_t offer_count) {
  int32_t *distance = graph->distance;
  const int32_t *offers = graph->queue;
  int32_t *shortened = graph->spare;
  int32_t offer = 0;
  int32_t head = 0;
  int32_t tail = 0;
  while (offer < offer_count || head < tail) {
    bool offer_is_next = head == tail || (offer < offer_count && distance[offers[offer]] <= distance[shortened[head]]);
    int32_t block = offer_is_next ? offers[offer++] : shortened[head++];
    mg_edges edges = mg_edges_of(graph, block);
    for (int32_t i = 0; i < edges.count; i++) {
      if (distance[edges.to[i]] <= distance[block] + 1) continue;
      distance[edges.to[i]] = distance[block] + 1;
      assert(tail < graph->block_count); // in breadth-first order, a path is shortened only once
      shortened[tail++] = edges.to[i];
    }
  }
  return tail;
}

static int32_t visit(mg_graph *graph, int32_t node, int32_t count) {
  if (is_supported(graph, node) && mg_set_add(&graph->visited, node)) graph->spare[count++] = node;
  return count;
}

// Lists in `spare` the supported blocks whose supporters or dependants may be other than they were, given in the queue
// those whose distances may be. One that floated has no loads to mend, and so is loosened.
static int32_t list_disturbed(mg_graph *graph, int32_t moved_count) {
  int32_t count = 0;
  for (int32_t at = 0; at < moved_count; at++) {
    int32_t block = graph->queue[at];
    if (graph->distance[block] == MG_FLOATING) {
      set_floating(graph, block);
      continue;
    }
    if (mg_set_has(&graph->floating, block)) mg_set_add(&graph->loosened, block);
    mg_set_remove(&graph->floating, block);
    count = visit(graph, block, count);
    mg_edges edges = mg_edges_of(graph, block);
    for (int32_t i = 0; i < edges.count; i++) count = visit(graph, edges.to[i], count);
  }
  int32_t loosened_count = mg_set_list(&graph->loosened, NULL, graph->queue);
  for (int32_t i = 0; i < loosened_count; i++) {
    if (graph->distance[graph->queue[i]] == MG_FLOATING) set_floating(graph, graph->queue[i]);
    count = visit(graph, graph->queue[i], count);
  }
  return count;
}

// Adds to the list in `spare` all the blocks to which those in it pass load, and counts the supporters of each.
static int32_t follow_load_down(mg_graph *graph, int32_t count) {
  for (int32_t head = 0; head < count; head++) {
    int32_t block = graph->spare[head];
    mg_edges edges = mg_edges_of(graph, block);
    int32_t supporters = 0;
    for (int32_t i = 0; i < edges.count; i++) {
      if (graph->distance[edges.to[i]] != graph->distance[block] - 1) continue;
      supporters++;
      count = visit(graph, edges.to[i], count);
    }
    assert(supporters > 0);
    graph->nodes[block].supporters = (uint16_t)supporters;
  }
  return count;
}

bool mg_support_is_worth_repair(const mg_graph *graph) {
  enum { BLOCKS_PER_JOINED = 16 };
  return graph->joined.count <= graph->block_count / BLOCKS_PER_JOINED;
}

mg_status mg_support_repair(mg_graph *graph, int32_t *count) {
  assert(graph->visited.count == 0);
  loosen_around_joined(graph);
  int32_t moved = find_orphans(graph);
  moved = enqueue_spare(graph, moved, mg_set_list(&graph->joined, NULL, graph->spare));
  int32_t offer_count = offer_paths(graph, moved);
  MG_TRY(mg_sort_by_key(&graph->sorter, graph->queue, offer_count, graph->distance));
  moved = enqueue_spare(graph, moved, shorten_paths(graph, offer_count));
  *count = follow_load_down(graph, list_disturbed(graph, moved));
  mg_set_clear(&graph->joined);
  mg_set_clear(&graph->visited);
  memcpy(graph->queue, graph->spare, (size_t)*count * sizeof *graph->queue);
  return mg_sort_by_key(&graph->sorter, graph->queue, *count, graph->distance);
}

void mg_support_give_up_repair(mg_graph *graph) {
  for (int32_t i = mg_set_list(&graph->loosened, NULL, graph->queue) - 1; i >= 0; i--)
    mg_set_add(&graph->joined, graph->queue[i]);
  mg_set_clear(&graph->loosened);
}

static void rebuild_joined(mg_graph *graph) {
  mg_support_rebuild(graph, &(int32_t){0});
  mg_set_clear(&graph->joined);
}

void mg_support_update(mg_graph *graph) {
  if (!mg_support_is_worth_repair(graph)) rebuild_joined(graph);
  if (graph->joined.count + graph->loosened.count > 0 && mg_support_repair(graph, &(int32_t){0}) != MG_OK) {
    mg_support_give_up_repair(graph);
    rebuild_joined(graph);
  }
  mg_set_clear(&graph->loosened);
}
