// The arm of a block is everything that can be reached from it through blocks no nearer to ground than it is. The
// arm's supports are its neighbours that are one step nearer. An arm with a sole support would fall without it.
#ifndef MG_STRUCTURE_GRAPH_ARMS_H
#define MG_STRUCTURE_GRAPH_ARMS_H

#include "structure/graph/graph.h"

enum { MG_SEVERAL_SUPPORTS = -1 };

typedef struct mg_arm {
  mg_exact_sum mass;
  int64_t reach; // the sum of its blocks'
  int32_t blocks;
  int32_t support;  // the sole one, or MG_SEVERAL_SUPPORTS
  int32_t distance; // of its blocks that are nearest to ground
  int32_t parent;   // the arm that it has become a part of, or itself
} mg_arm;

typedef MG_ARRAY(mg_arm) mg_arms;

// Finds the arms of all blocks of whole structures, a distance at a time, greatest first. The blocks are in the graph's
// queue, by ascending distance. Uses `spare`.
typedef struct mg_arm_sweep {
  mg_graph *graph;
  mg_arms *arms;
  bool level_only;    // whether arms follow only the edges between blocks at one height
  int32_t begin, end; // the part of the queue whose arms are known now
} mg_arm_sweep;

mg_arm_sweep mg_arm_sweep_begin(mg_graph *graph, mg_arms *arms, int32_t count, bool level_only);
// Moves on to the next distance, while `begin` is above 0.
mg_status mg_arm_sweep_next(mg_arm_sweep *sweep);
// The arm of a block between `begin` and `end`.
mg_arm *mg_arm_sweep_get(const mg_arm_sweep *sweep, int32_t block);

// Finds one block's arm, and leaves its blocks in `spare`, but stops short if it has any support but the one given.
mg_arm mg_explore_arm(mg_graph *graph, int32_t block, int32_t support);

#endif
