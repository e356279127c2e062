// Whether a structure's centre of mass is over its footprint. Lengths are measured from the queried cell until the
// end, so that a structure far from the origin loses no precision.
#include "structure/balance/balance.h"

#include <stdlib.h>

#include "base/status.h"
#include "structure/state/lists.h"
#include "structure/state/state.h"

// How far outside the footprint, in cells, a centre may be and still count as on its edge.
#define EDGE_SLACK 1e-9

mg_vec3 mg_offset_from(const mg_graph *graph, mg_cell origin, int32_t node) {
  return vec_sub(mg_center_of(graph, node), vec(origin.x, origin.y, origin.z));
}

mg_status mg_outline_bond(mg_structure *structure, mg_cell origin, const mg_bond *bond) {
  MG_TRY(mg_array_make_room(&structure->sections.outline, MG_RIM_POINTS));
  for (int i = 0; i < MG_RIM_POINTS; i++) {
    mg_vec3 point = vec_add(bond->face.center, mg_interface_point(&bond->face, i));
    mg_array_push(&structure->sections.outline, vec(point.x - origin.x, 0, point.z - origin.z));
  }
  return MG_OK;
}

// A block that neighbours ground goes in the queue, and a piece's bonds to ground in the outline.
static mg_status add_to_footprint(mg_structure *structure, mg_cell origin, int32_t block, int32_t *count) {
  mg_graph *graph = &structure->graph;
  mg_edges edges = mg_edges_of(graph, block);
  for (int32_t i = 0; i < edges.count; i++) {
    if (!mg_is_ground(graph, edges.to[i])) continue;
    if (!mg_is_piece(graph, block)) return graph->queue[(*count)++] = block, MG_OK;
    MG_TRY(mg_outline_bond(structure, origin, mg_bond_between(graph, block, edges.to[i])));
  }
  return MG_OK;
}

// Finds the mass, its centre and what it stands on.
static mg_status weigh(mg_structure *structure, int32_t start, mg_cell origin, mg_balance *balance,
                       int32_t *footing_count) {
  mg_graph *graph = &structure->graph;
  mg_set_add(&graph->visited, start);
  int32_t count = mg_graph_flood(graph, &graph->visited, start, true);
  mg_set_clear(&graph->visited);
  mg_vec3 sum = {0};
  *footing_count = structure->sections.outline.count = 0;
  for (int32_t i = 0; i < count; i++) {
    int32_t node = graph->queue[i];
    if (!mg_is_block(graph, node)) continue;
    double mass = mg_makeup_of(graph, node)->mass;
    balance->mass += mass;
    sum = vec_add_scaled(sum, mg_offset_from(graph, origin, node), mass);
    MG_TRY(add_to_footprint(structure, origin, node, footing_count));
  }
  if (balance->mass > 0)
    balance->center = (mg_vec3){sum.x / balance->mass, sum.y / balance->mass, sum.z / balance->mass};
  return MG_OK;
}

// Corners are a whole number of cells apart, so this is exact.
static bool turns_left(mg_vec3 a, mg_vec3 b, mg_vec3 c) {
  return (int64_t)(b.x - a.x) * (int64_t)(c.z - a.z) > (int64_t)(b.z - a.z) * (int64_t)(c.x - a.x);
}

// One half of Andrew's monotone chain, over the squares in the queue, which are sorted by x and then z. With `sense`
// 1 it is the half of least z, towards +x; with -1 the other half, back again. Returns the number of corners.
static int32_t trace_half_hull(const mg_graph *graph, mg_cell origin, int32_t count, int sense, mg_vec3 *corners) {
  int32_t length = 0;
  double last_x = HUGE_VAL;
  for (int32_t i = 0; i < count; i++) {
    mg_vec3 square = mg_offset_from(graph, origin, graph->queue[sense > 0 ? i : count - 1 - i]);
    if (square.x == last_x) continue;
    last_x = square.x;
    for (int side = -1; side <= 1; side += 2) {
      mg_vec3 corner = {square.x + 0.5 * sense * side, 0, square.z - 0.5 * sense};
      while (length >= 2 && !turns_left(corners[length - 2], corners[length - 1], corner)) length--;
      corners[length++] = corner;
    }
  }
  return length;
}

static int compare_points(const void *first, const void *second) {
  const mg_vec3 *a = first, *b = second;
  return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->z > b->z) - (a->z < b->z);
}

static mg_vec3 nearest_on_edge(mg_vec3 a, mg_vec3 b, mg_vec3 point) {
  mg_vec3 edge = {b.x - a.x, 0, b.z - a.z};
  double along = ((point.x - a.x) * edge.x + (point.z - a.z) * edge.z) / (edge.x * edge.x + edge.z * edge.z);
  if (!(along > 0)) return a;
  return along >= 1 ? b : (mg_vec3){a.x + along * edge.x, 0, a.z + along * edge.z};
}

// Leaves out the corners that stand out by no more than rounding. That cannot be done while the hull is traced, since
// rounding also scrambles the order of the points along an edge.
static int32_t drop_flat_corners(mg_vec3 *corners, int32_t count) {
  const double least_height = 1e-6;
  int32_t kept = 0;
  for (int32_t i = 0; i < count; i++) {
    mg_vec3 before = corners[(kept > 0 ? kept : count) - 1], after = corners[i + 1 < count ? i + 1 : 0];
    bool is_needed = kept + count - i <= 2;
    if (is_needed || vec_length(vec_sub(nearest_on_edge(before, after, corners[i]), corners[i])) > least_height)
      corners[kept++] = corners[i];
  }
  return kept;
}

// The same chain for points that lie anywhere.
static int32_t trace_hull(mg_vec3 *points, int32_t count, mg_vec3 *corners) {
  qsort(points, (size_t)count, sizeof *points, compare_points);
  int32_t length = 0;
  for (int is_back = 0; is_back < 2; is_back++, length--) {
    for (int32_t i = 0, least = length + 2; i < count; i++) {
      mg_vec3 point = points[is_back ? count - 1 - i : i];
      for (; length >= least; length--)
        if (vec_cross(vec_sub(point, corners[length - 2]), vec_sub(corners[length - 1], corners[length - 2])).y > 0)
          break;
      corners[length++] = point;
    }
  }
  return drop_flat_corners(corners, length);
}

static mg_cell flattened_cell(const void *graph, int32_t node) {
  mg_cell cell = mg_cell_of(graph, node);
  return (mg_cell){cell.x, 0, cell.z};
}

static mg_vec3 find_pivot(mg_balance *balance, mg_cell origin) {
  mg_vec3 center = balance->center;
  mg_vec3 pivot = {0};
  double least = HUGE_VAL;
  bool outside = balance->corner_count < 3; // of a line, unless it is on it
  for (int32_t i = 0; i < balance->corner_count; i++) {
    mg_vec3 a = balance->polygon[i];
    mg_vec3 b = balance->polygon[(i + 1) % balance->corner_count];
    outside |= (b.x - a.x) * (center.z - a.z) < (b.z - a.z) * (center.x - a.x);
    mg_vec3 near = nearest_on_edge(a, b, center);
    double distance = sqrt((center.x - near.x) * (center.x - near.x) + (center.z - near.z) * (center.z - near.z));
    if (distance >= least) continue;
    least = distance;
    pivot = near;
  }
  balance->tips = balance->has_pivot = outside && least > EDGE_SLACK;
  if (!balance->tips) return pivot;
  balance->pivot = (mg_cell){origin.x + (int32_t)floor(pivot.x + 0.5), 0, origin.z + (int32_t)floor(pivot.z + 0.5)};
  balance->dir_x = (center.x - pivot.x) / least;
  balance->dir_z = (center.z - pivot.z) / least;
  return pivot;
}

mg_status mg_balance_on_queue(mg_structure *structure, mg_cell origin, int32_t count, mg_balance *balance,
                              mg_vec3 *pivot) {
  mg_graph *graph = &structure->graph;
  void *memory;
  MG_TRY(mg_sort_by_cell(&graph->sorter, graph->queue, count, flattened_cell, graph));
  mg_sections *sections = &structure->sections;
  MG_TRY(mg_lend(structure, 2 * count + sections->outline.count, 4 * sizeof(mg_vec3), &memory));
  mg_vec3 *corners = memory;
  int32_t first_half = trace_half_hull(graph, origin, count, 1, corners);
  balance->corner_count = first_half + trace_half_hull(graph, origin, count, -1, corners + first_half);
  if (sections->outline.count > 0) {
    MG_TRY(mg_array_make_room(&sections->outline, balance->corner_count));
    for (int32_t i = 0; i < balance->corner_count; i++) mg_array_push(&sections->outline, corners[i]);
    balance->corner_count = trace_hull(sections->outline.items, sections->outline.count, corners);
  }
  balance->polygon = corners;
  balance->tips = balance->mass > 0;
  *pivot = balance->tips && balance->corner_count > 0 ? find_pivot(balance, origin) : (mg_vec3){0};
  return MG_OK;
}

mg_status mg_structure_balance(mg_structure *structure, int32_t x, int32_t y, int32_t z, mg_balance *balance) {
  mg_graph *graph = &structure->graph;
  int32_t start, footing_count;
  if (!mg_find_node(structure, (mg_cell){x, y, z}, &start)) return MG_INVALID_ARGUMENT;
  *balance = (mg_balance){0};
  if (!start) return MG_OK;

  mg_cell origin = mg_cell_holding(mg_center_of(graph, start));
  MG_TRY(weigh(structure, start, origin, balance, &footing_count));
  MG_TRY(mg_balance_on_queue(structure, origin, footing_count, balance, &(mg_vec3){0}));
  if (balance->mass > 0) balance->center = vec_add(balance->center, vec(origin.x, origin.y, origin.z));
  mg_vec3 *corners = (void *)structure->lent.items;
  for (int32_t i = 0; i < balance->corner_count; i++)
    corners[i] = vec(corners[i].x + origin.x, 0, corners[i].z + origin.z);
  return MG_OK;
}

// Picks the first block, in canonical order, of each connected whole.
static mg_status pick_wholes(mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  MG_TRY(mg_array_reserve(&structure->picked, graph->block_count));
  structure->picked.count = 0;
  for (int32_t node = MG_FIRST_NODE; node < graph->end; node++) {
    if (!mg_is_block(graph, node) || !mg_set_add(&graph->marked, node)) continue;
    int32_t first = node;
    for (int32_t i = mg_graph_flood(graph, &graph->marked, node, true) - 1; i > 0; i--) {
      int32_t other = graph->queue[i];
      if (mg_is_block(graph, other) && mg_cell_precedes(mg_cell_of(graph, other), mg_cell_of(graph, first)))
        first = other;
    }
    mg_array_push(&structure->picked, first);
  }
  mg_set_clear(&graph->marked);
  return mg_sort_picked(structure);
}

mg_status mg_structure_tipping(mg_structure *structure, mg_node_list *list) {
  mg_int_array *picked = &structure->picked;
  MG_TRY(pick_wholes(structure));
  int32_t count = 0;
  MG_EACH(const int32_t, block, picked) {
    mg_cell cell = mg_cell_of(&structure->graph, *block);
    mg_balance balance;
    MG_TRY(mg_structure_balance(structure, cell.x, cell.y, cell.z, &balance));
    if (balance.has_pivot) picked->items[count++] = *block;
  }
  return mg_lend_nodes(structure, picked->items, count, false, list);
}
