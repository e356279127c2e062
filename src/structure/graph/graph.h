// The nodes and edges of a structure, what the last solve found for each node, and what has changed since.
// A piece is a block here, in the cell that names it.
//
// Nodes are numbers that index columns. Which number a node has depends on history, so no result may depend on it.
// Whatever a removal frees is kept, and reused last-in first-out, so undoing changes in reverse needs no memory.
#ifndef MG_STRUCTURE_GRAPH_GRAPH_H
#define MG_STRUCTURE_GRAPH_GRAPH_H

#include <math.h>

#include "structure/graph/lattice.h"
#include "structure/graph/makeup.h"
#include "structure/graph/node_set.h"
#include "structure/graph/pieces.h"

// Three numbers that are never a cell's node let the inner loops run without special cases.
enum {
  MG_NO_NODE = 0,
  MG_PLANE = 1,      // every cell at or below ground_y. Nodes have edges to it, but it has none back
  MG_FOUNDATION = 2, // the same for the ground at the far end of a bond. Its cell is MG_GROUND_NAME
  MG_FIRST_NODE = 3,
};

// A distance is the fewest edges to ground: 0 for ground, and above 0 for exactly the blocks.
enum { MG_VACANT = -2, MG_FLOATING = INT32_MAX - 1 };

typedef struct mg_node {
  // The node joined across each face. But the first is, for a node with struts, the complement of its hub's number,
  // and for a vacant node, the next vacant one.
  int32_t links[MG_FACES];
  mg_place place;
  uint16_t supporters; // how many neighbours are one step nearer to ground
  bool on_grid, is_piece;
} mg_node;

// The edges of a node that has struts or bonds: its six links, then the far ends of those in canonical order.
typedef struct mg_hub {
  mg_int_array ends;
  int32_t next_free;
} mg_hub;

// A node's neighbours, in an order that follows from their cells. Some of the first six may be MG_NO_NODE.
typedef struct mg_edges {
  const int32_t *to;
  int32_t count;
} mg_edges;

// The stress of the blocks in a page of nodes.
typedef struct mg_page_summary {
  double peak;
  mg_exact_sum total;
  bool is_digested; // none has been rated since the regions' digests were made
} mg_page_summary;

// Columns that a model keeps beside the graph's, and how they hear of changes.
typedef struct mg_annex {
  mg_status (*grow)(struct mg_annex *annex, int32_t capacity);
  void (*forget)(struct mg_annex *annex, int32_t node);         // it has gone, or changed its kind
  void (*note_strength)(struct mg_annex *annex, int32_t block); // its makeup has changed
  void (*note_load)(struct mg_annex *annex, int32_t block);     // its burden has
  void (*destroy)(struct mg_annex *annex);
} mg_annex;

#define MG_NEAR_FAILURE 0.9

enum { MG_SET_COUNT = 13 };

// What is read most comes first, since the module spends fewer bytes on a small offset.
typedef struct mg_graph {
  int32_t end, capacity; // of the numbers ever used, and of the columns
  int32_t node_count, block_count;
  int32_t free_node;

  mg_node *nodes;
  int32_t *makeup; // that of ground for a vacant node
  uint32_t *tag;
  int32_t *distance;
  double *vertical, *moment;
  MG_ARRAY(double) burdens; // empty until there is one, so a structure with none pays nothing
  int32_t *queue, *spare;   // working space, which any function may overwrite
  mg_page_summary *summaries;
  mg_annex *annex; // or null

  mg_lattice lattice;
  mg_makeups makeups;
  mg_pieces pieces;
  mg_bonds bonds;
  MG_ARRAY(mg_hub) hubs;
  int32_t free_hub;
  uint64_t struts_hash; // the sum of a hash of each
  uint64_t ratings;     // how many times a block's stress may have changed
  int32_t plane_y;      // INT32_MIN for no plane
  mg_sorter sorter;

  union {
    struct {
      mg_node_set joined;     // blocks that are new or have gained an edge since the last solve
      mg_node_set loosened;   // blocks that have lost an edge or changed in what bears on loads since then
      mg_node_set floating;   // as of the last solve
      mg_node_set overloaded; // by the loads of the last solve
      mg_node_set ungraded;   // nodes whose page's summary is out of date
      mg_node_set unreported; // blocks whose stress the host may not have seen
      mg_node_set scope;      // the blocks that the current event may fell
      mg_node_set suspects;   // nodes whose structures may have lost their balance
      mg_node_set reshaped; // nodes, even vacant ones, whose kind, mass or edges have changed since balance was judged
      mg_node_set strained; // blocks that were near failure when the host last asked
      mg_node_set crossed;  // nodes that may since have entered or left `strained`
      mg_node_set visited;  // working sets, empty between uses
      mg_node_set marked;
    };
    mg_node_set sets[MG_SET_COUNT];
  };
} mg_graph;

mg_status mg_graph_init(mg_graph *graph);
void mg_graph_free(mg_graph *graph);
mg_status mg_graph_make_room(mg_graph *graph, int32_t extra_nodes);
// Gives `burdens` a place for every node that the graph has or gets room for.
mg_status mg_graph_allow_burdens(mg_graph *graph);
// Adds a node at an empty place, in a graph with room for it. The node takes over the makeup's record. A piece
// must have been defined.
int32_t mg_graph_add(mg_graph *graph, mg_place place, int32_t makeup, uint32_t tag, bool on_grid);
void mg_graph_remove(mg_graph *graph, int32_t node);
// Gives a node a makeup, even of the other kind, once its old record has been dealt with.
void mg_graph_remake(mg_graph *graph, int32_t node, int32_t makeup, bool loads_changed);
// Moves the plane, which must bury no node.
void mg_graph_set_plane(mg_graph *graph, int32_t plane_y);
// Has the host's next question look again at all that it last found near failure.
void mg_graph_question_strained(mg_graph *graph);
// Makes the next solve start afresh.
void mg_graph_invalidate(mg_graph *graph);
mg_node_state mg_graph_state(const mg_graph *graph, int32_t node);
// Fills the queue with every block, and returns how many.
int32_t mg_graph_list_blocks(mg_graph *graph);
// Sorts nodes into canonical order.
mg_status mg_graph_sort(mg_graph *graph, int32_t *nodes, int32_t count);
// Adds to a set the blocks, and if `through_ground` the ground nodes, that can be reached from a node by way of others
// not yet in it. Lists them in the queue after that node, and returns the queue's length.
// It stops once it has more than `most`.
int32_t mg_graph_flood_up_to(mg_graph *graph, mg_node_set *reached, int32_t start, bool through_ground, int32_t most);
static inline int32_t mg_graph_flood(mg_graph *graph, mg_node_set *reached, int32_t start, bool through_ground) {
  return mg_graph_flood_up_to(graph, reached, start, through_ground, INT32_MAX);
}

// ---- Reading

// Whether a number stands for a cell's node, and so is neither vacant, nor the plane, nor MG_NO_NODE.
static inline bool mg_is_node(const mg_graph *graph, int32_t node) {
  return node >= MG_FIRST_NODE && node < graph->end && graph->distance[node] != MG_VACANT;
}
static inline bool mg_is_block(const mg_graph *graph, int32_t node) { return graph->distance[node] > 0; }
static inline bool mg_is_ground(const mg_graph *graph, int32_t node) { return graph->distance[node] == 0; }

static inline mg_cell mg_cell_of(const mg_graph *graph, int32_t node) {
  return mg_lattice_cell(&graph->lattice, graph->nodes[node].place);
}

static inline bool mg_is_piece(const mg_graph *graph, int32_t node) { return graph->nodes[node].is_piece; }
mg_piece *mg_piece_of(const mg_graph *graph, int32_t node);
// Of its volume.
mg_vec3 mg_center_of(const mg_graph *graph, int32_t node);

// Whether an edge between two nodes is a bond, or would be.
static inline bool mg_is_bond_between(const mg_graph *graph, int32_t node, int32_t other) {
  return other == MG_FOUNDATION || mg_is_piece(graph, node) || mg_is_piece(graph, other);
}
// Null if they have none.
mg_bond *mg_bond_between(const mg_graph *graph, int32_t node, int32_t other);

// The node in a cell, or the plane.
static inline int32_t mg_graph_seek(const mg_graph *graph, mg_cursor *cursor, mg_cell cell) {
  return cell.y <= graph->plane_y ? MG_PLANE : mg_lattice_seek(&graph->lattice, cursor, cell);
}

static inline const mg_makeup *mg_makeup_of(const mg_graph *graph, int32_t node) {
  return &graph->makeups.records.items[graph->makeup[node]];
}

// A block that is put in, or repaired, has no cracks of its own, and so mends those of its joints.
static inline bool mg_is_cracked(const mg_graph *graph, int32_t block, int face, int32_t other) {
  return mg_makeup_of(graph, block)->condition.cracks >> face & 1 &&
         (mg_is_ground(graph, other) || mg_makeup_of(graph, other)->condition.cracks >> (face ^ 1) & 1);
}

static inline bool mg_is_burdened(const mg_graph *graph, int32_t block) {
  return block < graph->burdens.count && graph->burdens.items[block] > 0;
}

// A block's mass, and what rests on it.
static inline double mg_weight_of(const mg_graph *graph, int32_t block) {
  double mass = mg_makeup_of(graph, block)->mass;
  return block < graph->burdens.count ? mass + graph->burdens.items[block] : mass;
}

static inline mg_exact_sum mg_exact_weight_of(const mg_graph *graph, int32_t block) {
  mg_exact_sum mass = mg_makeup_of(graph, block)->exact_mass;
  return mg_is_burdened(graph, block) ? mg_exact_add(mass, mg_exact_from(graph->burdens.items[block])) : mass;
}

static inline mg_edges mg_edges_of(const mg_graph *graph, int32_t node) {
  const int32_t *links = graph->nodes[node].links;
  if (links[0] >= 0) return (mg_edges){links, MG_FACES};
  const mg_int_array *ends = &graph->hubs.items[~links[0]].ends;
  return (mg_edges){ends->items, ends->count};
}

// A bit for each face that an edge crosses.
static inline uint8_t mg_joined_faces(const mg_graph *graph, int32_t node) {
  mg_edges edges = mg_edges_of(graph, node);
  uint8_t faces = 0;
  for (int face = 0; face < MG_FACES; face++) faces |= (uint8_t)((edges.to[face] != MG_NO_NODE) << face);
  return faces;
}

// Whether the edge numbered `index` from a node leads to another at the same height, or is a bond on its side.
static inline bool mg_edge_is_level(const mg_graph *graph, int32_t node, int32_t index, int32_t other) {
  if (index < MG_FACES) return index < MG_DOWN;
  const mg_bond *bond = mg_bond_between(graph, node, other);
  return bond ? fabs(bond->face.normal.y) <= MG_UPRIGHT_BOND : mg_cell_of(graph, node).y == mg_cell_of(graph, other).y;
}

static inline double mg_stress_of(const mg_graph *graph, int32_t node) {
  double capacity = mg_makeup_of(graph, node)->capacity;
  return capacity > 0 ? (graph->vertical[node] + graph->moment[node]) / capacity : HUGE_VAL;
}

static inline bool mg_is_strained(const mg_graph *graph, int32_t block) {
  const mg_makeup *makeup = mg_makeup_of(graph, block);
  return graph->vertical[block] + graph->moment[block] > MG_NEAR_FAILURE * makeup->capacity && !makeup->material.exempt;
}

// Puts a node in `joined` or `loosened`, if it is a block.
static inline void mg_graph_note_change(mg_graph *graph, mg_node_set *set, int32_t node) {
  if (!mg_is_block(graph, node)) return;
  mg_set_add(set, node);
  mg_set_add(&graph->reshaped, node);
}

// Must follow any change to a block's load or capacity.
static inline void mg_graph_rate(mg_graph *graph, int32_t block) {
  const mg_makeup *makeup = mg_makeup_of(graph, block);
  assert(mg_is_block(graph, block));
  bool fails = graph->vertical[block] + graph->moment[block] > makeup->capacity || makeup->capacity == 0;
  if (fails && !makeup->material.exempt) {
    mg_set_add(&graph->overloaded, block);
  } else {
    mg_set_remove(&graph->overloaded, block);
  }
  if (mg_is_strained(graph, block) != mg_set_has(&graph->strained, block)) mg_set_add(&graph->crossed, block);
  mg_set_add(&graph->ungraded, block);
  mg_set_add(&graph->unreported, block);
  graph->summaries[block / MG_PAGE_NODES].is_digested = false;
  graph->ratings++;
}

#endif
