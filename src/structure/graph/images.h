// Copies of bricks and regions that never change. The lattice and any number of snapshots share them, and the lattice
// notes which bricks have changed since theirs were made. So equal pointers mean equal contents.
#ifndef MG_STRUCTURE_GRAPH_IMAGES_H
#define MG_STRUCTURE_GRAPH_IMAGES_H

#include "structure/graph/graph.h"

typedef struct mg_node_image {
  uint32_t tag;
  uint8_t makeup; // among its brick's
  bool on_grid;
} mg_node_image;

// An edge override. Both of its ends have it.
typedef struct mg_edge_image {
  mg_cell from, to;
  mg_bond bond; // if it is one
  bool joined;
} mg_edge_image;

typedef struct mg_brick_image {
  int32_t users, makeup_count;
  MG_ARRAY(mg_edge_image) edges;
  uint64_t filled;
  mg_cell origin;
  mg_node_image nodes[MG_SLOTS];
  mg_makeup makeups[];
} mg_brick_image;

struct mg_region_image {
  int32_t users;
  mg_cell at;
  mg_brick_image *bricks[MG_SLOTS]; // null where there is no node
  void *rows;                       // what a model keeps of its blocks, or null
};

// Must follow any change to what a save holds of a node: its state, or its edge overrides.
void mg_mark_changed(mg_graph *graph, int32_t node);
// The same, before a node is removed.
void mg_mark_removed(mg_graph *graph, int32_t node);
// Brings a region's image up to date. If memory runs out, the region is as it was.
mg_status mg_refresh_image(const mg_graph *graph, mg_region *region);

#endif
