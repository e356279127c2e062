// One sweep from the top down merges slabs into parts with a union-find, so all sections together take near-linear
// time. Slabs are ranked by their levels and their first blocks, and sums are taken by rank, so that none depends on
// history.
#include "structure/balance/sections.h"

#include <stdlib.h>

#include "base/forest.h"
#include "base/status.h"
#include "structure/balance/balance.h"
#include "structure/balance/bedrock.h"
#include "structure/balance/footings.h"
#include "structure/balance/slabs.h"

enum { SLAB_WORK = 2, FOOTINGS_PER_UNIT_OF_WORK = 2 };

// ---- Levels

static int32_t level_of_slab(const mg_sections *sections, int32_t slab) {
  return slab == MG_NONE ? MG_GROUND_LEVEL : sections->levels.items[slab];
}

static int32_t level_of(const mg_sections *sections, int32_t node) {
  return level_of_slab(sections, slab_of(&sections->slabs, node));
}

// Whether a link leads to bedrock that is left out, and that does not bear its slab.
static bool is_ignored(const mg_sections *sections, int32_t link) {
  int32_t next = slab_beyond(&sections->slabs, link);
  return next != MG_NONE && level_of_slab(sections, next) == MG_GROUND_LEVEL && !slab_stands_by(&sections->slabs, link);
}

static double bottom_of(const mg_graph *graph, int32_t node) {
  return mg_is_piece(graph, node) ? mg_piece_of(graph, node)->solid->bounds.low.y : mg_cell_of(graph, node).y - 0.5;
}

// Lists in `swept` the slabs in the structures of some blocks.
static void gather(mg_graph *graph, mg_sections *sections, mg_node_set *blocks) {
  mg_slabs *slabs = &sections->slabs;
  mg_int_array *swept = &sections->swept;
  swept->count = 0;
  slabs->visits++;
  for (int32_t i = mg_set_list(blocks, NULL, graph->spare) - 1; i >= 0; i--)
    if (slab_visit(slabs, slab_of(slabs, graph->spare[i]))) mg_array_push(swept, slab_of(slabs, graph->spare[i]));
  for (int32_t head = 0; head < swept->count; head++) {
    MG_EACH_SLAB_LINK(link, slabs, swept->items[head]) {
      if (slab_visit(slabs, slab_beyond(slabs, link))) mg_array_push(swept, slab_beyond(slabs, link));
    }
  }
}

// Lists in the queue the first block of each slab that is swept, in canonical order.
static mg_status list_first_blocks(mg_graph *graph, mg_sections *sections) {
  int64_t links = 0;
  for (int32_t i = 0; i < sections->swept.count; i++) {
    graph->queue[i] = sections->slabs.pool.items[sections->swept.items[i]].first_block;
    MG_EACH_SLAB_LINK(link, &sections->slabs, sections->swept.items[i])
    links += slab_beyond(&sections->slabs, link) != MG_NONE;
  }
  sections->work += (int64_t)SLAB_WORK * sections->swept.count + links / 2;
  return mg_graph_sort(graph, graph->queue, sections->swept.count);
}

// Gives each slab its height as its level, and sorts them by that.
static mg_status find_heights(mg_graph *graph, mg_sections *sections) {
  const double fine_rise = 1.0 / 16;
  mg_int_array *swept = &sections->swept;
  bool has_pieces = false;
  for (int32_t i = 0; i < swept->count; i++) has_pieces |= mg_is_piece(graph, graph->queue[i]);
  sections->floor = has_pieces ? bottom_of(graph, graph->queue[0]) : -0.5;
  sections->rise = has_pieces ? fine_rise : 1;
  for (int32_t i = 0; i < swept->count; i++) {
    double level = floor((bottom_of(graph, graph->queue[i]) - sections->floor) / sections->rise + 0.5);
    swept->items[i] = slab_of(&sections->slabs, graph->queue[i]);
    sections->levels.items[swept->items[i]] = (int32_t)real_clamp(level, -1e9, 1e9);
  }
  return mg_sort_by_key(&graph->sorter, swept->items, swept->count, sections->levels.items);
}

static bool is_reached(const mg_slabs *slabs, int32_t slab) {
  return slab == MG_NONE || slabs->pool.items[slab].visit == slabs->visits;
}

static bool neighbours_reached(const mg_sections *sections, int32_t slab) {
  MG_EACH_SLAB_LINK(link, &sections->slabs, slab) {
    int32_t next = slab_beyond(&sections->slabs, link);
    bool is_ground = level_of_slab(sections, next) == MG_GROUND_LEVEL;
    if (is_ground ? !is_ignored(sections, link) : is_reached(&sections->slabs, next)) return true;
  }
  return false;
}

// Floods from ground like rising water, and keeps the slabs that it reaches.
static void find_levels(mg_graph *graph, mg_sections *sections) {
  mg_slabs *slabs = &sections->slabs;
  int32_t *levels = sections->levels.items, *queue = graph->queue, kept = 0;
  slabs->visits++;
  MG_EACH(const int32_t, slab, &sections->swept) {
    if (!neighbours_reached(sections, *slab) || !slab_visit(slabs, *slab)) continue;
    queue[0] = *slab;
    for (int32_t head = 0, count = 1; head < count; head++) {
      MG_EACH_SLAB_LINK(link, slabs, queue[head]) {
        int32_t next = slab_beyond(slabs, link), level = level_of_slab(sections, next);
        if (level != MG_GROUND_LEVEL && level <= levels[*slab] && slab_visit(slabs, next))
          levels[next] = levels[*slab], queue[count++] = next;
      }
    }
  }
  MG_EACH(const int32_t, slab, &sections->swept) {
    if (is_reached(slabs, *slab)) sections->swept.items[kept++] = *slab;
  }
  sections->swept.count = kept;
}

// ---- Parts. Each is known by the highest rank of its slabs.

static int32_t lower(int32_t a, int32_t b) { return a < b ? a : b; }

static void add_burden(const mg_graph *graph, mg_sections *sections, mg_cell origin, const mg_burden *burden) {
  int32_t block = mg_lattice_get(&graph->lattice, burden->cell), slab = slab_of(&sections->slabs, block);
  if (slab == MG_NONE || !is_reached(&sections->slabs, slab)) return;
  mg_part *part = &sections->parts.items[sections->slabs.pool.items[slab].found];
  mg_vec3 at = mg_offset_from(graph, origin, block), moment = vec_add(burden->moment, vec_cross(at, burden->force));
  part->burdens = weight_sum(part->burdens, weight_at(burden->load, at));
  part->burdens = weight_sum(part->burdens, (mg_weight){-burden->force.y, -moment.z, moment.x});
  part->pull_x += burden->force.x;
  part->pull_z += burden->force.z;
}

// Ranks the slabs, and makes each a part.
static void begin_parts(mg_structure *structure, mg_cell origin) {
  mg_sections *sections = &structure->sections;
  for (int32_t rank = 0; rank < sections->swept.count; rank++) {
    mg_slab *slab = &sections->slabs.pool.items[sections->swept.items[rank]];
    mg_cell own = slab_origin(&structure->graph, slab);
    double mass = slab->weight.mass;
    mg_weight weight = weight_sum(slab->weight, (mg_weight){0, mass * (own.x - origin.x), mass * (own.z - origin.z)});
    sections->parts.items[rank] =
        (mg_part){weight, .tied_to = INT32_MAX, .judged_at = INT32_MAX, .first_footing = MG_NONE};
    sections->parents.items[rank] = slab->found = rank;
  }
  MG_EACH(const mg_burden, burden, &structure->burdens) add_burden(&structure->graph, sections, origin, burden);
}

static int32_t root_of(mg_sections *sections, int32_t rank) { return mg_forest_root(sections->parents.items, rank); }

static void add_footing(mg_sections *sections, mg_part *part, int32_t contact) {
  sections->slabs.contacts.items[contact].next_footing = part->first_footing;
  part->first_footing = contact;
}

static void take_in(mg_sections *sections, int32_t rank, int32_t level) {
  const mg_slabs *slabs = &sections->slabs;
  mg_part *part = &sections->parts.items[rank];
  MG_EACH_SLAB_LINK(link, slabs, sections->swept.items[rank]) {
    int32_t next = slab_beyond(slabs, link);
    if (level_of_slab(sections, next) >= level) {
      int32_t own = root_of(sections, rank), theirs = root_of(sections, slabs->pool.items[next].found);
      if (own == theirs) continue;
      sections->parents.items[lower(own, theirs)] = own + theirs - lower(own, theirs);
      mg_array_push(&sections->merged, (uint64_t)lower(own, theirs));
    } else if (slab_stands_by(slabs, link)) {
      add_footing(sections, part, link / 2);
    } else if (!is_ignored(sections, link)) {
      part->tied_to = lower(part->tied_to, level_of_slab(sections, next));
    }
  }
}

// A footing holds its part at every section down to the level of what it stands on.
static void hand_on_footings(mg_sections *sections, mg_part *from, mg_part *to, int32_t level) {
  int32_t next = from->first_footing;
  from->first_footing = MG_NONE;
  for (int32_t at = next; at != MG_NONE; at = next) {
    const mg_slab_contact *contact = &sections->slabs.contacts.items[at];
    next = contact->next_footing;
    if (level_of_slab(sections, contact->slabs[1]) < level) add_footing(sections, to, at);
  }
}

static void merge(mg_sections *sections, int32_t rank, int32_t level) {
  mg_part *part = &sections->parts.items[rank], *root = &sections->parts.items[root_of(sections, rank)];
  root->own = weight_sum(root->own, part->own);
  root->burdens = weight_sum(root->burdens, part->burdens);
  root->pull_x += part->pull_x;
  root->pull_z += part->pull_z;
  root->tied_to = lower(root->tied_to, part->tied_to);
  hand_on_footings(sections, part, root, level);
}

// ---- Balance

static bool is_corner(const mg_slab_contact *contact, int32_t block, int count) {
  for (int corner = 0; corner < count; corner++)
    if (contact->blocks[corner] == block) return true;
  return false;
}

static void add_bearing(mg_sections *sections, int32_t block, int32_t support, bool is_bond) {
  mg_array_push(&sections->bearings, (mg_footing){.block = block, .support = support, .is_bond = is_bond});
}

static mg_status add_bearings(mg_structure *structure, const mg_slab_contact *contact, bool are_all_wanted) {
  mg_sections *sections = &structure->sections;
  MG_TRY(mg_array_make_room(&sections->bearings, MG_MAX_SLAB_BLOCKS));
  if (contact->is_bond) {
    add_bearing(sections, contact->blocks[0], contact->blocks[1], true);
  } else if (are_all_wanted) {
    MG_EACH_SLAB_BLOCK(block, &sections->slabs, contact->slabs[0]) {
      int32_t under = mg_edges_of(&structure->graph, block).to[MG_DOWN];
      if (under && slab_of(&sections->slabs, under) == contact->slabs[1]) add_bearing(sections, block, under, false);
    }
  } else {
    for (int corner = 0; corner < MG_CONTACT_CORNERS; corner++)
      if (!is_corner(contact, contact->blocks[corner], corner))
        add_bearing(sections, contact->blocks[corner], MG_NO_NODE, false);
  }
  return MG_OK;
}

// The quadrants around a point, as four bits, into which a square reaches. A bare point has a `half` of zero.
static unsigned quadrants_of(mg_vec3 middle, double half, mg_vec3 point) {
  double x = middle.x - point.x, z = middle.z - point.z;
  unsigned along_x = (x <= half ? 1U : 0U) | (x >= -half ? 2U : 0U);
  return (z <= half ? along_x : 0U) | (z >= -half ? along_x << 2U : 0U);
}

// A centre with a bearing in each quadrant around it, as nearly all have, needs no hull.
static mg_status balance_on_bearings(mg_structure *structure, mg_cell origin, mg_balance *balance, mg_vec3 *pivot) {
  enum { ALL_QUADRANTS = 15 };
  mg_graph *graph = &structure->graph;
  mg_sections *sections = &structure->sections;
  int32_t count = sections->outline.count = 0;
  unsigned quadrants = 0;
  balance->tips = false;
  MG_EACH(const mg_footing, bearing, &sections->bearings) {
    int32_t point = sections->outline.count;
    if (bearing->is_bond) {
      MG_TRY(mg_outline_bond(structure, origin, mg_bond_between(graph, bearing->block, bearing->support)));
      for (; point < sections->outline.count; point++)
        quadrants |= quadrants_of(sections->outline.items[point], 0, balance->center);
    } else {
      graph->queue[count++] = bearing->block;
      quadrants |= quadrants_of(mg_offset_from(graph, origin, bearing->block), 0.5, balance->center);
    }
    if (quadrants == ALL_QUADRANTS) return MG_OK;
  }
  return mg_balance_on_queue(structure, origin, count, balance, pivot);
}

static int compare_footings(const void *first, const void *second) {
  const mg_footing *a = first, *b = second;
  int order = mg_compare_cells(a->from, b->from);
  return order != 0 ? order : mg_compare_cells(a->to, b->to);
}

// Whether a weight would tip a part that was only stacked. If so, that lists its bearings, in canonical order. The
// corners of its footings are tried first, since they are few and nearly always enough.
static mg_status find_overturning(mg_structure *structure, const mg_part *part, mg_weight weight, mg_cell origin,
                                  mg_overturning *overturning) {
  mg_sections *sections = &structure->sections;
  const mg_slab_contact *contacts = sections->slabs.contacts.items;
  *overturning = (mg_overturning){0};
  if (weight.mass <= 0) return MG_OK;
  mg_balance balance = {.mass = weight.mass, .center = {weight.along_x / weight.mass, 0, weight.along_z / weight.mass}};
  mg_vec3 pivot;
  for (int are_all_wanted = 0; are_all_wanted < 2; are_all_wanted++) {
    sections->bearings.count = 0;
    for (int32_t at = part->first_footing; at != MG_NONE; at = contacts[at].next_footing) {
      if (contacts[at].is_bond && mg_is_held(structure, contacts[at].blocks[0])) return MG_OK;
      MG_TRY(add_bearings(structure, &contacts[at], are_all_wanted));
    }
    sections->work += sections->bearings.count / FOOTINGS_PER_UNIT_OF_WORK;
    MG_TRY(balance_on_bearings(structure, origin, &balance, &pivot));
    if (!balance.tips) return MG_OK;
  }
  *overturning = (mg_overturning){{origin.x + pivot.x, 0, origin.z + pivot.z},
                                  {balance.dir_x, 0, balance.dir_z},
                                  weight.mass * vec_length(vec_sub(balance.center, pivot))};
  MG_EACH(mg_footing, bearing, &sections->bearings) {
    bearing->from = mg_cell_of(&structure->graph, bearing->block);
    bearing->to = mg_cell_of(&structure->graph, bearing->support);
  }
  qsort(sections->bearings.items, (size_t)sections->bearings.count, sizeof(mg_footing), compare_footings);
  return MG_OK;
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
  if (part->tied_to < level || part->first_footing == MG_NONE) return MG_OK;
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
  } else if (!sections->leaves_out_bedrock && mg_footings_hold(structure, &overturning)) {
    return MG_OK;
  }
  MG_TRY(mg_array_make_room(&sections->unbalanced, 1));
  mg_vec3 pivot = {overturning.pivot.x, bottom, overturning.pivot.z};
  mg_array_push(&sections->unbalanced,
                (mg_unbalanced_part){pivot, overturning.direction, sections->bearings.items[0].block, level});
  return MG_OK;
}

// Takes in the slabs of one level, and judges the parts that they are in.
static mg_status judge_section(mg_structure *structure, mg_cell origin, int32_t begin, int32_t end) {
  mg_sections *sections = &structure->sections;
  int32_t level = sections->levels.items[sections->swept.items[begin]];
  sections->merged.count = 0;
  for (int32_t rank = begin; rank < end; rank++) take_in(sections, rank, level);
  mg_sort_words(sections->merged.items, sections->merged.count);
  MG_EACH(const uint64_t, rank, &sections->merged) merge(sections, (int32_t)*rank, level);
  for (int32_t rank = begin; rank < end; rank++) {
    mg_part *part = &sections->parts.items[root_of(sections, rank)];
    if (part->judged_at == level) continue;
    part->judged_at = level;
    hand_on_footings(sections, part, part, level);
    MG_TRY(judge(structure, part, origin, level));
  }
  return MG_OK;
}

static mg_status begin_sweep(mg_structure *structure, double margin, bool leaves_out_bedrock) {
  mg_sections *sections = &structure->sections;
  sections->margin = margin;
  sections->leaves_out_bedrock = leaves_out_bedrock;
  sections->work = sections->unbalanced.count = 0;
  MG_TRY(mg_slabs_update(&structure->graph, &sections->slabs));
  int32_t most = sections->slabs.pool.count;
  MG_TRY(mg_array_reserve(&sections->swept, most));
  MG_TRY(mg_array_reserve(&sections->levels, most));
  MG_TRY(mg_array_reserve(&sections->parents, most));
  MG_TRY(mg_array_reserve(&sections->merged, most));
  return mg_array_reserve(&sections->parts, most);
}

static mg_status rank_slabs(mg_graph *graph, mg_sections *sections) {
  MG_TRY(list_first_blocks(graph, sections));
  MG_TRY(find_heights(graph, sections));
  find_levels(graph, sections);
  return mg_sort_by_key(&graph->sorter, sections->swept.items, sections->swept.count, sections->levels.items);
}

static mg_status sweep_gathered(mg_structure *structure) {
  mg_sections *sections = &structure->sections;
  MG_TRY(rank_slabs(&structure->graph, sections));
  if (sections->swept.count == 0) return MG_OK;
  const int32_t *swept = sections->swept.items, *levels = sections->levels.items;
  mg_cell origin = slab_origin(&structure->graph, &sections->slabs.pool.items[swept[0]]);
  begin_parts(structure, origin);
  for (int32_t end = sections->swept.count, begin = end; end > 0; end = begin) {
    while (begin > 0 && levels[swept[begin - 1]] == levels[swept[end - 1]]) begin--;
    MG_TRY(judge_section(structure, origin, begin, end));
  }
  return MG_OK;
}

mg_status mg_sections_sweep(mg_structure *structure, mg_node_set *blocks, double margin) {
  MG_TRY(begin_sweep(structure, margin, false));
  gather(&structure->graph, &structure->sections, blocks);
  return sweep_gathered(structure);
}

mg_status mg_sections_prove_balance(mg_structure *structure, int32_t most_slabs, bool *is_proved) {
  *is_proved = false;
  MG_TRY(begin_sweep(structure, 0, true));
  if (structure->pulls.count > 0 || !mg_gather_above_bedrock(&structure->sections, most_slabs)) return MG_OK;
  MG_TRY(sweep_gathered(structure));
  *is_proved = structure->sections.unbalanced.count == 0;
  return MG_OK;
}

bool mg_sections_have_swept(const mg_sections *sections, int32_t block) {
  return sections->leaves_out_bedrock || is_reached(&sections->slabs, slab_of(&sections->slabs, block));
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
      bool is_above = mg_is_block(graph, next) && level_of(&structure->sections, next) >= part->level;
      if (is_above && mg_set_add(&graph->marked, next)) graph->queue[count++] = next;
    }
  }
  return count;
}
