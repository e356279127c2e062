#include "structure/graph/graph.h"

#include "base/status.h"
#include "structure/graph/column.h"
#include "structure/graph/edges.h"
#include "structure/graph/images.h"

static mg_status extend_burdens(mg_graph *graph, int32_t capacity) {
  MG_TRY(mg_array_reserve(&graph->burdens, capacity));
  while (graph->burdens.count < capacity) mg_array_push(&graph->burdens, 0);
  return MG_OK;
}

mg_status mg_graph_allow_burdens(mg_graph *graph) { return extend_burdens(graph, graph->capacity); }

static mg_status grow(mg_graph *graph, int32_t least_capacity) {
  int32_t pages = (least_capacity + MG_PAGE_NODES - 1) / MG_PAGE_NODES;
  int32_t capacity = pages * MG_PAGE_NODES;
  assert(capacity > graph->capacity);
  MG_TRY(mg_column_resize(&graph->nodes, capacity));
  MG_TRY(mg_column_resize(&graph->makeup, capacity));
  MG_TRY(mg_column_resize(&graph->tag, capacity));
  MG_TRY(mg_column_resize(&graph->distance, capacity));
  MG_TRY(mg_column_resize(&graph->vertical, capacity));
  MG_TRY(mg_column_resize(&graph->moment, capacity));
  MG_TRY(mg_column_resize(&graph->queue, capacity));
  MG_TRY(mg_column_resize(&graph->spare, capacity));
  MG_TRY(mg_column_resize(&graph->summaries, pages));
  if (graph->burdens.count > 0) MG_TRY(extend_burdens(graph, capacity));
  if (graph->annex) MG_TRY(graph->annex->grow(graph->annex, capacity));
  for (int set = 0; set < MG_SET_COUNT; set++) MG_TRY(mg_set_grow(&graph->sets[set], pages));
  for (int32_t page = graph->capacity / MG_PAGE_NODES; page < pages; page++) {
    graph->summaries[page] = (mg_page_summary){0};
  }
  graph->capacity = capacity;
  return MG_OK;
}

mg_status mg_graph_init(mg_graph *graph) {
  *graph = (mg_graph){.free_hub = MG_NONE, .plane_y = INT32_MIN, .end = MG_FIRST_NODE};
  MG_TRY(mg_lattice_init(&graph->lattice));
  MG_TRY(mg_makeups_init(&graph->makeups));
  MG_TRY(grow(graph, MG_FIRST_NODE));
  for (int32_t node = 0; node < MG_FIRST_NODE; node++) {
    graph->nodes[node] = (mg_node){0};
    graph->makeup[node] = MG_GROUND_MAKEUP;
    graph->distance[node] = node == MG_NO_NODE ? MG_VACANT : 0;
  }
  return MG_OK;
}

void mg_graph_free(mg_graph *graph) {
  if (graph->annex) graph->annex->destroy(graph->annex);
  mg_lattice_free(&graph->lattice);
  mg_makeups_free(&graph->makeups);
  mg_pieces_free(&graph->pieces);
  mg_pool_free(&graph->bonds.pool);
  mg_map_free(&graph->bonds.by_ends);
  MG_EACH(mg_hub, hub, &graph->hubs) mg_array_free(&hub->ends);
  mg_array_free(&graph->hubs);
  mg_array_free(&graph->sorter);
  mg_array_free(&graph->burdens);
  mg_free(graph->nodes);
  mg_free(graph->makeup);
  mg_free(graph->tag);
  mg_free(graph->distance);
  mg_free(graph->vertical);
  mg_free(graph->moment);
  mg_free(graph->queue);
  mg_free(graph->spare);
  mg_free(graph->summaries);
  for (int set = 0; set < MG_SET_COUNT; set++) mg_set_free(&graph->sets[set]);
}

mg_status mg_graph_make_room(mg_graph *graph, int32_t extra_nodes) {
  if (extra_nodes > MG_MAX_NODES - graph->node_count) return MG_LIMIT_EXCEEDED;
  int32_t needed = MG_FIRST_NODE + graph->node_count + extra_nodes;
  if (needed <= graph->capacity) return MG_OK;
  // The columns are most of the engine's memory, so they grow by less than other arrays do.
  int32_t grown = graph->capacity + graph->capacity / 8;
  return grow(graph, needed > grown ? needed : grown);
}

static void note_neighbours(mg_graph *graph, int32_t node) {
  mg_edges edges = mg_edges_of(graph, node);
  for (int32_t i = 0; i < edges.count; i++) mg_graph_note_change(graph, &graph->joined, edges.to[i]);
}

// Sets a node up as a block that is yet to be solved, or as ground.
static void take_role(mg_graph *graph, int32_t node) {
  bool is_block = graph->makeup[node] != MG_GROUND_MAKEUP;
  graph->distance[node] = is_block ? MG_FLOATING : 0;
  graph->vertical[node] = 0;
  graph->moment[node] = 0;
  graph->block_count += is_block;
  mg_graph_note_change(graph, &graph->joined, node);
  if (!is_block) note_neighbours(graph, node);
}

static void leave_role(mg_graph *graph, int32_t node) {
  assert(graph->block_count >= mg_is_block(graph, node));
  graph->block_count -= mg_is_block(graph, node);
  mg_set_remove(&graph->joined, node);
  mg_set_remove(&graph->loosened, node);
  mg_set_remove(&graph->floating, node);
  mg_set_remove(&graph->overloaded, node);
  mg_set_remove(&graph->unreported, node);
  mg_set_remove(&graph->scope, node);
  mg_set_add(&graph->ungraded, node);
  mg_set_add(&graph->reshaped, node);
  if (graph->annex) graph->annex->forget(graph->annex, node);
}

int32_t mg_graph_add(mg_graph *graph, mg_place place, int32_t makeup, uint32_t tag, bool on_grid) {
  assert(mg_lattice_node(&graph->lattice, place) == MG_NO_NODE);
  assert(mg_lattice_cell(&graph->lattice, place).y > graph->plane_y);
  int32_t node = graph->free_node;
  if (node) {
    assert(graph->distance[node] == MG_VACANT);
    graph->free_node = graph->nodes[node].links[0];
  } else {
    assert(graph->end == MG_FIRST_NODE + graph->node_count && graph->end < graph->capacity);
    node = graph->end++;
  }
  graph->node_count++;
  bool is_piece = graph->pieces.defined.count > 0 && mg_lattice_cell(&graph->lattice, place).y == MG_PIECE_Y;
  graph->nodes[node] = (mg_node){.place = place, .on_grid = on_grid, .is_piece = is_piece};
  if (is_piece) mg_pieces_enter(&graph->pieces, mg_cell_of(graph, node).x, node);
  graph->makeup[node] = makeup;
  graph->tag[node] = tag;
  mg_lattice_occupy(&graph->lattice, place, node);
  mg_mark_changed(graph, node);
  if (on_grid) mg_graph_join_to_grid(graph, node);
  take_role(graph, node);
  return node;
}

void mg_graph_remove(mg_graph *graph, int32_t node) {
  assert(mg_is_node(graph, node) && mg_lattice_node(&graph->lattice, graph->nodes[node].place) == node);
  mg_mark_removed(graph, node);
  mg_graph_isolate(graph, node);
  leave_role(graph, node);
  if (mg_is_piece(graph, node)) mg_pieces_leave(&graph->pieces, mg_cell_of(graph, node).x);
  mg_makeups_release(&graph->makeups, graph->makeup[node]);
  graph->makeup[node] = MG_GROUND_MAKEUP;
  mg_lattice_vacate(&graph->lattice, graph->nodes[node].place);
  graph->distance[node] = MG_VACANT;
  graph->nodes[node].links[0] = graph->free_node;
  graph->free_node = node;
  graph->node_count--;
}

void mg_graph_remake(mg_graph *graph, int32_t node, int32_t makeup, bool loads_changed) {
  assert(mg_is_node(graph, node));
  graph->makeup[node] = makeup;
  mg_mark_changed(graph, node);
  if (mg_is_ground(graph, node) != (makeup == MG_GROUND_MAKEUP)) {
    leave_role(graph, node);
    take_role(graph, node);
    note_neighbours(graph, node);
  } else if (mg_is_block(graph, node)) {
    if (loads_changed) mg_graph_note_change(graph, &graph->loosened, node);
    if (graph->annex) graph->annex->note_strength(graph->annex, node);
    mg_graph_rate(graph, node);
  }
}

void mg_graph_set_plane(mg_graph *graph, int32_t plane_y) {
  for (int32_t node = MG_FIRST_NODE; node < graph->end; node++) {
    if (graph->distance[node] != MG_VACANT && mg_edges_of(graph, node).to[MG_DOWN] == MG_PLANE) {
      mg_graph_part(graph, node, MG_PLANE);
    }
  }
  graph->plane_y = plane_y;
  for (int32_t node = MG_FIRST_NODE; node < graph->end; node++) {
    if (graph->distance[node] != MG_VACANT && mg_graph_grid_link(graph, node, MG_DOWN) == MG_PLANE) {
      (void)mg_graph_join(graph, node, MG_PLANE); // only a strut can fail
    }
  }
}

void mg_graph_question_strained(mg_graph *graph) {
  int32_t count = mg_set_list(&graph->strained, NULL, graph->queue);
  for (int32_t i = 0; i < count; i++) mg_set_add(&graph->crossed, graph->queue[i]);
}

void mg_graph_invalidate(mg_graph *graph) {
  for (int32_t node = MG_FIRST_NODE; node < graph->end; node++) {
    if (mg_is_block(graph, node)) mg_set_add(&graph->joined, node);
  }
}

mg_node_state mg_graph_state(const mg_graph *graph, int32_t node) {
  if (node < MG_FIRST_NODE) return (mg_node_state){.kind = MG_NODE_NONE};
  const mg_makeup *makeup = mg_makeup_of(graph, node);
  return (mg_node_state){
      .kind = mg_is_block(graph, node) ? MG_NODE_BLOCK : MG_NODE_GROUND,
      .on_grid = graph->nodes[node].on_grid,
      .tag = graph->tag[node],
      .material = makeup->material,
      .condition = makeup->condition,
  };
}

mg_piece *mg_piece_of(const mg_graph *graph, int32_t node) {
  assert(mg_is_piece(graph, node));
  return mg_piece_numbered(&graph->pieces, mg_cell_of(graph, node).x);
}

mg_vec3 mg_center_of(const mg_graph *graph, int32_t node) {
  mg_cell cell = mg_cell_of(graph, node);
  return mg_is_piece(graph, node) ? mg_piece_of(graph, node)->solid->center : vec(cell.x, cell.y, cell.z);
}

mg_bond *mg_bond_between(const mg_graph *graph, int32_t node, int32_t other) {
  if (!mg_is_bond_between(graph, node, other)) return NULL;
  int32_t place = mg_map_get(&graph->bonds.by_ends, mg_bond_key(node, other));
  return place == MG_NONE ? NULL : &graph->bonds.pool.items[place];
}

int32_t mg_graph_list_blocks(mg_graph *graph) {
  int32_t count = 0;
  for (int32_t node = MG_FIRST_NODE; node < graph->end; node++) {
    if (mg_is_block(graph, node)) graph->queue[count++] = node;
  }
  assert(count == graph->block_count);
  return count;
}

static mg_cell node_cell(const void *graph, int32_t node) { return mg_cell_of(graph, node); }

mg_status mg_graph_sort(mg_graph *graph, int32_t *nodes, int32_t count) {
  return mg_sort_by_cell(&graph->sorter, nodes, count, node_cell, graph);
}

int32_t mg_graph_flood_up_to(mg_graph *graph, mg_node_set *reached, int32_t start, bool through_ground, int32_t most) {
  int32_t count = 1;
  graph->queue[0] = start;
  for (int32_t head = 0; head < count && count <= most; head++) {
    mg_edges edges = mg_edges_of(graph, graph->queue[head]);
    for (int32_t i = 0; i < edges.count; i++) {
      int32_t next = edges.to[i];
      bool passable = through_ground ? next >= MG_FIRST_NODE : mg_is_block(graph, next);
      if (passable && mg_set_add(reached, next)) graph->queue[count++] = next;
    }
  }
  return count;
}
