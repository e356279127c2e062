// One sweep from the top down merges parts with a union-find, so all sections together take near-linear time.
#include "structure/balance/sections.h"

#include "base/status.h"
#include "structure/balance/balance.h"
#include "structure/balance/footings.h"
#include "structure/edit/burdens.h"

// A bond costs a sweep about as much as this many blocks.
enum { BOND_WORK = 2 };

// ---- Levels

static double bottom_of(const mg_graph *graph, int32_t node) {
  return mg_is_piece(graph, node) ? mg_piece_of(graph, node)->solid->bounds.low.y : mg_cell_of(graph, node).y - 0.5;
}

static void find_heights(const mg_graph *graph, mg_sections *sections) {
  const double fine_rise = 1.0 / 16;
  bool has_pieces = false;
  MG_EACH(const int32_t, block, &sections->members) {
    has_pieces |= mg_is_piece(graph, *block);
    sections->levels.items[*block] = mg_cell_of(graph, *block).y;
  }
  sections->floor = -0.5, sections->rise = 1;
  if (!has_pieces) return;
  sections->floor = bottom_of(graph, sections->members.items[0]), sections->rise = fine_rise;
  MG_EACH(const int32_t, block, &sections->members) {
    double level = floor((bottom_of(graph, *block) - sections->floor) / fine_rise + 0.5);
    sections->levels.items[*block] = (int32_t)real_clamp(level, -1e9, 1e9);
  }
}

// Leaves the members in the visited set, each with its height as its level. They are found from seeds in canonical
// order, so their own order follows from their cells.
static mg_status gather(mg_graph *graph, mg_sections *sections, mg_node_set *blocks) {
  assert(graph->visited.count == 0);
  int32_t seeds = 0;
  for (int32_t i = 0, count = mg_set_list(blocks, NULL, graph->spare); i < count; i++) {
    if (mg_is_block(graph, graph->spare[i])) graph->spare[seeds++] = graph->spare[i];
  }
  MG_TRY(mg_graph_sort(graph, graph->spare, seeds));
  sections->members.count = 0;
  for (int32_t i = 0; i < seeds; i++) {
    if (!mg_set_add(&graph->visited, graph->spare[i])) continue;
    int32_t count = mg_graph_flood(graph, &graph->visited, graph->spare[i], false);
    MG_TRY(mg_array_make_room(&sections->members, count));
    memcpy(sections->members.items + sections->members.count, graph->queue, (size_t)count * sizeof *graph->queue);
    sections->members.count += count;
  }
  MG_TRY(mg_array_reserve(&sections->order, sections->members.count));
  MG_TRY(mg_array_reserve(&sections->levels, graph->end));
  find_heights(graph, sections);
  return mg_sort_by_key(&graph->sorter, sections->members.items, sections->members.count, sections->levels.items);
}

static bool neighbours_reached(const mg_graph *graph, int32_t block) {
  mg_edges edges = mg_edges_of(graph, block);
  for (int32_t i = edges.count - 1; i >= 0; i--) {
    if (edges.to[i] && !mg_set_has(&graph->visited, edges.to[i])) return true;
  }
  return false;
}

// Floods from ground like rising water. A block leaves the visited set when it is reached.
static void find_levels(mg_graph *graph, mg_sections *sections) {
  int32_t *levels = sections->levels.items;
  int32_t *order = sections->order.items;
  int32_t count = 0;
  MG_EACH(const int32_t, block, &sections->members) {
    if (!mg_set_has(&graph->visited, *block) || !neighbours_reached(graph, *block)) continue;
    mg_set_remove(&graph->visited, *block);
    order[count++] = *block;
    for (int32_t head = count - 1; head < count; head++) {
      mg_edges edges = mg_edges_of(graph, order[head]);
      for (int32_t i = 0; i < edges.count; i++) {
        int32_t next = edges.to[i];
        if (!mg_set_has(&graph->visited, next) || levels[next] > levels[*block]) continue;
        mg_set_remove(&graph->visited, next);
        levels[next] = levels[*block];
        order[count++] = next;
      }
    }
  }
  sections->order.count = count;
}

// ---- Parts. The graph's spare column holds each block's part.

static int32_t find_root(mg_part *parts, int32_t part) {
  while (parts[part].parent != part) {
    parts[part].parent = parts[parts[part].parent].parent;
    part = parts[part].parent;
  }
  return part;
}

static int32_t lower(int32_t a, int32_t b) { return a < b ? a : b; }

static mg_weight weight_sum(mg_weight a, mg_weight b) {
  return (mg_weight){a.mass + b.mass, a.along_x + b.along_x, a.along_z + b.along_z};
}

static mg_weight weight_at(double mass, mg_vec3 at) { return (mg_weight){mass, mass * at.x, mass * at.z}; }

static void add_weight(const mg_structure *structure, mg_part *part, mg_cell origin, int32_t block) {
  const mg_graph *graph = &structure->graph;
  mg_vec3 at = mg_offset_from(graph, origin, block);
  part->own = weight_sum(part->own, weight_at(mg_makeup_of(graph, block)->mass, at));
  if (mg_is_burdened(graph, block))
    part->burdens = weight_sum(part->burdens, weight_at(graph->burdens.items[block], at));
  const mg_burden *pull = mg_pull_on(structure, block);
  if (!pull) return;
  mg_vec3 moment = vec_add(pull->moment, vec_cross(at, pull->force));
  part->burdens = weight_sum(part->burdens, (mg_weight){-pull->force.y, -moment.z, moment.x});
  part->pull_x += pull->force.x;
  part->pull_z += pull->force.z;
}

static int32_t unite(mg_part *parts, int32_t one, int32_t other) {
  assert(one != other && parts[one].parent == one && parts[other].parent == other);
  mg_part *root = &parts[lower(one, other)];
  mg_part *part = &parts[one < other ? other : one];
  part->parent = root->parent;
  root->own = weight_sum(root->own, part->own);
  root->burdens = weight_sum(root->burdens, part->burdens);
  root->pull_x += part->pull_x;
  root->pull_z += part->pull_z;
  root->tied_to = lower(root->tied_to, part->tied_to);
  return root->parent;
}

static bool bears_from_below(const mg_graph *graph, int32_t block, int32_t edge, int32_t other) {
  const mg_bond *bond = edge < MG_FACES ? NULL : mg_bond_between(graph, block, other);
  return bond ? mg_bond_normal_from(bond, block).y < -MG_UPRIGHT_BOND : edge == MG_DOWN;
}

// Needs room for a part, and for a footing on each edge.
static void take_in(mg_structure *structure, mg_cell origin, int32_t block) {
  mg_graph *graph = &structure->graph;
  mg_sections *sections = &structure->sections;
  const int32_t *levels = sections->levels.items;
  int32_t *part_of = graph->spare;
  int32_t root = MG_NONE;
  assert(part_of[block] == MG_NONE);
  int32_t tied_to = INT32_MAX;
  mg_edges edges = mg_edges_of(graph, block);
  for (int32_t i = 0; i < edges.count; i++) {
    int32_t next = edges.to[i];
    if (!next) continue;
    int32_t level = mg_is_ground(graph, next) ? INT32_MIN : levels[next];
    if (level < levels[block] && bears_from_below(graph, block, i, next)) {
      mg_array_push(&sections->footings, (mg_footing){block, next, i != MG_DOWN, MG_NONE});
    } else if (level < levels[block]) {
      tied_to = lower(tied_to, level);
    } else if (part_of[next] != MG_NONE && part_of[next] != root) {
      int32_t theirs = find_root(sections->parts.items, part_of[next]);
      root = root == MG_NONE || root == theirs ? theirs : unite(sections->parts.items, root, theirs);
    }
  }
  if (root == MG_NONE) {
    root = sections->parts.count;
    mg_array_push(&sections->parts, (mg_part){.parent = root, .tied_to = INT32_MAX, .first_footing = MG_NONE});
  }
  mg_part *part = &sections->parts.items[root];
  add_weight(structure, part, origin, block);
  part->tied_to = lower(part->tied_to, tied_to);
  part_of[block] = root;
}

// ---- Balance

// The quadrants around a point, as four bits, into which a square reaches. A bare point has a `half` of zero.
static unsigned quadrants_of(mg_vec3 middle, double half, mg_vec3 point) {
  double x = middle.x - point.x, z = middle.z - point.z;
  unsigned along_x = (x <= half ? 1U : 0U) | (x >= -half ? 2U : 0U);
  return (z <= half ? along_x : 0U) | (z >= -half ? along_x << 2U : 0U);
}

// Its squares come in the order in which the hull has left them in the queue.
static mg_status list_bearings(mg_structure *structure, const mg_part *part, int32_t square_count) {
  const mg_graph *graph = &structure->graph;
  mg_sections *sections = &structure->sections;
  const mg_footing *footings = sections->footings.items;
  sections->bearings.count = 0;
  MG_TRY(mg_array_reserve(&sections->bearings, sections->footings.count));
  for (const int32_t *block = graph->queue; block < graph->queue + square_count; block++)
    mg_array_push(&sections->bearings, (mg_footing){*block, mg_edges_of(graph, *block).to[MG_DOWN], false, MG_NONE});
  for (int32_t at = part->first_footing; at != MG_NONE; at = footings[at].next)
    if (footings[at].is_bond) mg_array_push(&sections->bearings, footings[at]);
  return MG_OK;
}

// Whether a weight would tip a part that was only stacked. If so, that lists its bearings. A part with a footing in
// each quadrant around its centre, as nearly all have, needs no hull.
static mg_status find_overturning(mg_structure *structure, const mg_part *part, mg_weight weight, mg_cell origin,
                                  mg_overturning *overturning) {
  enum { ALL_QUADRANTS = 15 };
  mg_graph *graph = &structure->graph;
  mg_sections *sections = &structure->sections;
  const mg_footing *footings = sections->footings.items;
  *overturning = (mg_overturning){0};
  if (weight.mass <= 0) return MG_OK;
  mg_balance balance = {.mass = weight.mass, .center = {weight.along_x / weight.mass, 0, weight.along_z / weight.mass}};
  int32_t count = sections->outline.count = 0;
  unsigned quadrants = 0;
  for (int32_t at = part->first_footing; at != MG_NONE; at = footings[at].next) {
    int32_t block = footings[at].block, point = sections->outline.count;
    if (footings[at].is_bond) {
      MG_TRY(mg_outline_bond(structure, origin, mg_bond_between(graph, block, footings[at].support)));
      for (; point < sections->outline.count; point++)
        quadrants |= quadrants_of(sections->outline.items[point], 0, balance.center);
    } else {
      graph->queue[count++] = block;
      quadrants |= quadrants_of(mg_offset_from(graph, origin, block), 0.5, balance.center);
    }
    if (quadrants == ALL_QUADRANTS) return MG_OK;
  }
  mg_vec3 pivot;
  MG_TRY(mg_balance_on_queue(structure, origin, count, &balance, &pivot));
  if (!balance.tips) return MG_OK;
  *overturning = (mg_overturning){{origin.x + pivot.x, 0, origin.z + pivot.z},
                                  {balance.dir_x, 0, balance.dir_z},
                                  weight.mass * vec_length(vec_sub(balance.center, pivot))};
  return list_bearings(structure, part, count);
}

static mg_status note_counterweights(mg_structure *structure, const mg_part *part, mg_cell origin) {
  if (part->burdens.mass == 0 || structure->toppling.has_counterweights || structure->toppling.is_foreseen)
    return MG_OK;
  mg_overturning unburdened;
  MG_TRY(find_overturning(structure, part, part->own, origin, &unburdened));
  structure->toppling.has_counterweights = unburdened.moment > 0;
  return MG_OK;
}

static mg_status judge(mg_structure *structure, const mg_part *part, mg_cell origin, int32_t level) {
  mg_sections *sections = &structure->sections;
  if (part->tied_to < level) return MG_OK;
  MG_TRY(note_counterweights(structure, part, origin));
  double bottom = sections->floor + level * sections->rise, height = bottom - origin.y;
  mg_weight weight =
      weight_sum(weight_sum(part->own, part->burdens), (mg_weight){0, -height * part->pull_x, -height * part->pull_z});
  mg_overturning overturning;
  MG_TRY(find_overturning(structure, part, weight, origin, &overturning));
  if (overturning.moment == 0) return MG_OK;
  if (sections->margin > 0) {
    overturning.moment *= sections->margin;
    if (!mg_footings_hold(structure, &overturning)) MG_TRY(mg_anchor_footings(structure, &overturning));
  } else if (mg_footings_hold(structure, &overturning)) {
    return MG_OK;
  }
  MG_TRY(mg_array_make_room(&sections->unbalanced, 1));
  mg_vec3 pivot = {overturning.pivot.x, bottom, overturning.pivot.z};
  mg_array_push(&sections->unbalanced,
                (mg_unbalanced_part){pivot, overturning.direction, sections->bearings.items[0].block, level});
  return MG_OK;
}

static mg_part *part_on(const mg_structure *structure, const mg_footing *footing) {
  mg_part *parts = structure->sections.parts.items;
  return &parts[find_root(parts, structure->graph.spare[footing->block])];
}

// A footing holds its part at every section down to the level of what it stands on.
static mg_status judge_section(mg_structure *structure, mg_cell origin, int32_t level) {
  enum { FOOTINGS_PER_UNIT_OF_WORK = 8 };
  mg_sections *sections = &structure->sections;
  int32_t kept = 0;
  MG_EACH(const mg_footing, footing, &sections->footings) {
    if (!mg_is_ground(&structure->graph, footing->support) && sections->levels.items[footing->support] >= level)
      continue;
    mg_part *part = part_on(structure, footing);
    sections->footings.items[kept] = *footing;
    sections->footings.items[kept].next = part->first_footing;
    part->first_footing = kept++;
  }
  sections->footings.count = kept;
  sections->work += kept / FOOTINGS_PER_UNIT_OF_WORK;
  MG_EACH(const mg_footing, footing, &sections->footings) {
    mg_part *part = part_on(structure, footing);
    if (part->first_footing != MG_NONE) MG_TRY(judge(structure, part, origin, level));
    part->first_footing = MG_NONE;
  }
  return MG_OK;
}

mg_status mg_sections_sweep(mg_structure *structure, mg_node_set *blocks, double margin) {
  mg_graph *graph = &structure->graph;
  mg_sections *sections = &structure->sections;
  sections->margin = margin;
  mg_status status = gather(graph, sections, blocks);
  if (status == MG_OK) find_levels(graph, sections);
  mg_set_clear(&graph->visited);
  MG_TRY(status);

  const int32_t *order = sections->order.items;
  sections->parts.count = sections->footings.count = sections->unbalanced.count = 0;
  sections->work = sections->members.count + (sections->rise < 1 ? BOND_WORK * mg_pool_size(&graph->bonds.pool) : 0);
  for (int32_t end = sections->order.count, begin = end; end > 0; end = begin) {
    mg_cell origin = mg_cell_holding(mg_center_of(graph, order[0]));
    int32_t level = sections->levels.items[order[end - 1]];
    while (begin > 0 && sections->levels.items[order[begin - 1]] == level) graph->spare[order[--begin]] = MG_NONE;
    assert(begin == 0 || sections->levels.items[order[begin - 1]] < level);
    MG_TRY(mg_array_make_room(&sections->parts, end - begin));
    for (int32_t i = begin; i < end; i++) {
      MG_TRY(mg_array_make_room(&sections->footings, mg_edges_of(graph, order[i]).count));
      take_in(structure, origin, order[i]);
    }
    MG_TRY(judge_section(structure, origin, level));
  }
  return MG_OK;
}

int32_t mg_sections_mark_part(mg_structure *structure, const mg_unbalanced_part *part) {
  mg_graph *graph = &structure->graph;
  if (!mg_set_add(&graph->marked, part->block)) return 0;
  int32_t count = 1;
  graph->queue[0] = part->block;
  for (int32_t head = 0; head < count; head++) {
    mg_edges edges = mg_edges_of(graph, graph->queue[head]);
    for (int32_t i = 0; i < edges.count; i++) {
      int32_t next = edges.to[i];
      bool is_above = mg_is_block(graph, next) && structure->sections.levels.items[next] >= part->level;
      if (is_above && mg_set_add(&graph->marked, next)) graph->queue[count++] = next;
    }
  }
  return count;
}
