// An edge between cells that share a face is a link in each node. Any other edge is a strut or a bond, and a node
// with those moves all its edges out to a hub.
#include "structure/graph/edges.h"

#include "base/status.h"
#include "structure/graph/images.h"

static bool has_hub(const mg_graph *graph, int32_t node) { return graph->nodes[node].links[0] < 0; }

static mg_hub *hub_of(mg_graph *graph, int32_t node) {
  assert(has_hub(graph, node) && ~graph->nodes[node].links[0] < graph->hubs.count);
  return &graph->hubs.items[~graph->nodes[node].links[0]];
}

static int32_t *links_of(mg_graph *graph, int32_t node) {
  return has_hub(graph, node) ? hub_of(graph, node)->ends.items : graph->nodes[node].links;
}

static void set_link(mg_graph *graph, int32_t node, int face, int32_t other) {
  if (node != MG_PLANE) links_of(graph, node)[face] = other;
}

static void note_edge(mg_graph *graph, mg_node_set *set, int32_t node, int32_t other) {
  mg_graph_note_change(graph, set, node);
  mg_graph_note_change(graph, set, other);
  mg_mark_changed(graph, node);
  mg_mark_changed(graph, other);
}

mg_cell mg_graph_far_cell(const mg_graph *graph, int32_t node, int32_t other) {
  return other == MG_PLANE ? mg_cell_beyond(mg_cell_of(graph, node), MG_DOWN) : mg_cell_of(graph, other);
}

// The face of a node that the other lies across, or MG_FACES if they share none.
static int shared_face(const mg_graph *graph, int32_t node, int32_t other) {
  if (mg_is_bond_between(graph, node, other)) return MG_FACES;
  mg_cell from = mg_cell_of(graph, node);
  mg_cell to = mg_graph_far_cell(graph, node, other);
  int face = 0;
  while (face < MG_FACES && !mg_same_cell(mg_cell_beyond(from, face), to)) face++;
  return face;
}

// ---- The grid

static int32_t if_on_grid(const mg_graph *graph, int32_t node) {
  return graph->nodes[node].on_grid ? node : MG_NO_NODE;
}

static bool is_over_plane(const mg_graph *graph, int32_t node) {
  return mg_cell_of(graph, node).y - 1 == graph->plane_y;
}

int32_t mg_graph_grid_link(const mg_graph *graph, int32_t node, int face) {
  if (!graph->nodes[node].on_grid) return MG_NO_NODE;
  if (face == MG_DOWN && is_over_plane(graph, node)) return MG_PLANE;
  return if_on_grid(graph, mg_lattice_beyond(&graph->lattice, graph->nodes[node].place, face));
}

void mg_graph_join_to_grid(mg_graph *graph, int32_t node) {
  mg_place place = graph->nodes[node].place;
  int32_t *links = graph->nodes[node].links;
#pragma GCC unroll 6
  for (int face = 0; face < MG_FACES; face++) {
    int32_t other = mg_lattice_beyond(&graph->lattice, place, face);
    if (!if_on_grid(graph, other)) continue;
    assert(links_of(graph, other)[face ^ 1] == MG_NO_NODE);
    links[face] = other;
    links_of(graph, other)[face ^ 1] = node;
  }
  if (is_over_plane(graph, node)) links[MG_DOWN] = MG_PLANE;
}

bool mg_graph_next_override(const mg_graph *graph, int32_t node, int32_t *next, mg_edge_override *override) {
  mg_edges edges = mg_edges_of(graph, node);
  while (*next < edges.count) {
    int32_t index = (*next)++;
    int32_t usual = index < MG_FACES ? mg_graph_grid_link(graph, node, index) : MG_NO_NODE;
    if (edges.to[index] == usual) continue;
    *override = usual ? (mg_edge_override){usual, false} : (mg_edge_override){edges.to[index], true};
    return true;
  }
  return false;
}

// ---- Struts and bonds

// A strut has the same hash from either end.
static uint64_t strut_hash(const mg_graph *graph, int32_t node, int32_t other) {
  return mg_hash_word(1, mg_hash_cell(1, mg_cell_of(graph, node)) + mg_hash_cell(1, mg_cell_of(graph, other)));
}

static mg_status give_hub(mg_graph *graph, int32_t node) {
  if (graph->free_hub == MG_NONE) {
    mg_hub made = {.next_free = MG_NONE};
    MG_TRY(mg_array_make_room(&graph->hubs, 1));
    MG_TRY(mg_array_reserve(&made.ends, MG_FACES + 1));
    graph->free_hub = graph->hubs.count;
    mg_array_push(&graph->hubs, made);
  }
  mg_hub *hub = &graph->hubs.items[graph->free_hub];
  assert(hub->ends.count <= MG_FACES && hub->ends.capacity > MG_FACES); // a free hub has no struts, and room for one
  memcpy(hub->ends.items, graph->nodes[node].links, sizeof graph->nodes[node].links);
  hub->ends.count = MG_FACES;
  graph->nodes[node].links[0] = ~graph->free_hub;
  graph->free_hub = hub->next_free;
  return MG_OK;
}

static mg_status attach_strut(mg_graph *graph, int32_t node, int32_t other) {
  if (node == MG_FOUNDATION) return MG_OK;
  if (!has_hub(graph, node)) MG_TRY(give_hub(graph, node));
  mg_int_array *ends = &hub_of(graph, node)->ends;
  if (ends->count == MG_FACES + MG_MAX_STRUTS) return MG_LIMIT_EXCEEDED;
  MG_TRY(mg_array_make_room(ends, 1));
  int32_t at = ends->count++;
  for (; at > MG_FACES && mg_cell_precedes(mg_cell_of(graph, other), mg_cell_of(graph, ends->items[at - 1])); at--) {
    ends->items[at] = ends->items[at - 1];
  }
  ends->items[at] = other;
  return MG_OK;
}

static void detach_strut(mg_graph *graph, int32_t node, int32_t other) {
  if (node == MG_FOUNDATION) return;
  mg_hub *hub = hub_of(graph, node);
  int32_t kept = MG_FACES;
  for (int32_t i = MG_FACES; i < hub->ends.count; i++) {
    if (hub->ends.items[i] != other) hub->ends.items[kept++] = hub->ends.items[i];
  }
  assert(kept == hub->ends.count - 1);
  hub->ends.count = kept;
  if (kept > MG_FACES) return;
  hub->next_free = graph->free_hub;
  graph->free_hub = ~graph->nodes[node].links[0];
  memcpy(graph->nodes[node].links, hub->ends.items, sizeof graph->nodes[node].links);
}

static mg_status attach_both_ends(mg_graph *graph, int32_t node, int32_t other) {
  MG_TRY(attach_strut(graph, node, other));
  mg_status status = attach_strut(graph, other, node);
  if (status != MG_OK) detach_strut(graph, node, other);
  return status;
}

int32_t mg_first_end(const mg_graph *graph, int32_t node, int32_t other) {
  return other == MG_FOUNDATION || mg_cell_precedes(mg_cell_of(graph, node), mg_cell_of(graph, other)) ? node : other;
}

mg_status mg_graph_bond(mg_graph *graph, int32_t node, int32_t other, const mg_interface *face, bool is_cracked) {
  mg_bonds *bonds = &graph->bonds;
  assert(mg_is_node(graph, node) && mg_is_bond_between(graph, node, other) && !mg_bond_between(graph, node, other));
  MG_TRY(mg_pool_make_room(&bonds->pool, 1));
  MG_TRY(mg_map_make_room(&bonds->by_ends, 1));
  MG_TRY(attach_both_ends(graph, node, other));
  int32_t place = mg_pool_take(&bonds->pool);
  bonds->pool.items[place] = (mg_bond){*face, mg_first_end(graph, node, other), is_cracked, {0}};
  mg_map_set(&bonds->by_ends, mg_bond_key(node, other), place);
  note_edge(graph, &graph->joined, node, other);
  return MG_OK;
}

// ---- Any edge

bool mg_graph_are_joined(const mg_graph *graph, int32_t node, int32_t other) {
  mg_edges edges = mg_edges_of(graph, node);
  for (int32_t i = 0; i < edges.count; i++) {
    if (edges.to[i] == other) return true;
  }
  return false;
}

mg_status mg_graph_join(mg_graph *graph, int32_t node, int32_t other) {
  assert(mg_is_node(graph, node) && (other == MG_PLANE || mg_is_node(graph, other)) && node != other);
  int face = shared_face(graph, node, other);
  if (face < MG_FACES) {
    set_link(graph, node, face, other);
    set_link(graph, other, face ^ 1, node);
  } else {
    MG_TRY(attach_both_ends(graph, node, other));
    graph->struts_hash += strut_hash(graph, node, other);
  }
  note_edge(graph, &graph->joined, node, other);
  return MG_OK;
}

void mg_graph_part(mg_graph *graph, int32_t node, int32_t other) {
  assert(mg_graph_are_joined(graph, node, other));
  assert(other < MG_FIRST_NODE || mg_graph_are_joined(graph, other, node));
  int face = shared_face(graph, node, other);
  if (face < MG_FACES) {
    set_link(graph, node, face, MG_NO_NODE);
    set_link(graph, other, face ^ 1, MG_NO_NODE);
  } else {
    // The reverse of the order in which they are attached, so that each end gets its own hub back.
    detach_strut(graph, other, node);
    detach_strut(graph, node, other);
    const mg_bond *bond = mg_bond_between(graph, node, other);
    if (bond) {
      mg_pool_release(&graph->bonds.pool, (int32_t)(bond - graph->bonds.pool.items));
      mg_map_remove(&graph->bonds.by_ends, mg_bond_key(node, other));
    } else {
      graph->struts_hash -= strut_hash(graph, node, other);
    }
  }
  note_edge(graph, &graph->loosened, node, other);
}

void mg_graph_isolate(mg_graph *graph, int32_t node) {
  while (has_hub(graph, node)) mg_graph_part(graph, node, links_of(graph, node)[MG_FACES]);
  int32_t *links = graph->nodes[node].links;
  for (int face = 0; face < MG_FACES; face++) {
    if (!links[face]) continue;
    assert(links[face] == MG_PLANE ? face == MG_DOWN : links_of(graph, links[face])[face ^ 1] == node);
    set_link(graph, links[face], face ^ 1, MG_NO_NODE);
    mg_graph_note_change(graph, &graph->loosened, links[face]);
    links[face] = MG_NO_NODE;
  }
}
