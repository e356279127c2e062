// A sweep towards each level face merges the blocks behind it with a union-find. A part that has not met the ground
// hangs by its joints in that plane, which bend as one section. A block on a column meets the ground in any plane that
// it is behind, so only the others are swept.
#include "structure/balance/overhangs.h"

#include "base/forest.h"
#include "base/status.h"
#include "structure/balance/sections.h"

// A smaller overhang crumbles soon enough. So does one with fewer blocks that have nothing under them.
enum { LEAST_BLOCKS = 200, LEAST_SOFFIT = 12 };
enum { CULPRITS_PER_UNIT_OF_WORK = 4 };

// Marks and queues the blocks whose weight reaches one that is overloaded. Returns how many, or zero if they could not
// make a great overhang.
static int32_t mark_culprits(mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  int32_t count = 0, soffit = 0;
  for (int32_t i = mg_set_list(&graph->overloaded, NULL, graph->spare) - 1; i >= 0; i--) {
    int32_t block = graph->spare[i];
    if (mg_sections_have_swept(&structure->sections, block) && !mg_leans_on_hold(structure, block) &&
        mg_set_add(&graph->marked, block))
      graph->queue[count++] = block;
  }
  for (int32_t head = 0; head < count; head++) {
    mg_edges edges = mg_edges_of(graph, graph->queue[head]);
    soffit += edges.to[MG_DOWN] == MG_NO_NODE;
    for (int32_t i = 0; i < edges.count; i++) {
      int32_t next = edges.to[i];
      if (graph->distance[next] == graph->distance[graph->queue[head]] + 1 && mg_set_add(&graph->marked, next))
        graph->queue[count++] = next;
    }
  }
  structure->sections.work += count / CULPRITS_PER_UNIT_OF_WORK;
  return count >= LEAST_BLOCKS && soffit >= LEAST_SOFFIT ? count : 0;
}

// Adds a block to those that hang, and to the visited set, unless it stands on a column. Each culprit under it must
// have been tried already.
static void try_hanging(mg_graph *graph, mg_int_array *hanging, int32_t block) {
  if (!mg_is_block(graph, block) || mg_set_has(&graph->visited, block)) return;
  int32_t under = block;
  do under = mg_edges_of(graph, under).to[MG_DOWN];
  while (mg_is_block(graph, under) && !mg_set_has(&graph->visited, under) && !mg_set_has(&graph->marked, under));
  if (under && !mg_set_has(&graph->visited, under)) return;
  mg_set_add(&graph->visited, block);
  mg_array_push(hanging, block);
}

// The culprits that hang, and all the hanging blocks that are joined to them, in an order that follows from their
// cells.
static mg_status gather_hanging(mg_graph *graph, mg_sections *sections, int32_t culprit_count) {
  mg_int_array *hanging = &sections->hanging;
  MG_TRY(mg_array_reserve(hanging, graph->block_count));
  MG_TRY(mg_graph_sort(graph, graph->queue, culprit_count));
  for (int32_t i = 0; i < culprit_count; i++) try_hanging(graph, hanging, graph->queue[i]);
  for (int32_t head = 0; head < hanging->count; head++) {
    mg_edges edges = mg_edges_of(graph, hanging->items[head]);
    for (int32_t i = 0; i < edges.count; i++) try_hanging(graph, hanging, edges.to[i]);
  }
  sections->work += hanging->count;
  MG_TRY(mg_array_reserve(&sections->depths, graph->end));
  MG_TRY(mg_array_reserve(&sections->parents, hanging->count));
  return mg_array_reserve(&sections->overhangs, hanging->count);
}

static int32_t level_of(const mg_graph *graph, int32_t block, int face) {
  mg_cell cell = mg_cell_of(graph, block);
  return (face < MG_NORTH ? cell.x : cell.z) * (face & 1 ? 1 : -1);
}

// The graph's spare column holds each block's place among those that hang.
static mg_overhang *part_of(mg_structure *structure, int32_t block) {
  mg_sections *sections = &structure->sections;
  return &sections->overhangs.items[mg_forest_root(sections->parents.items, structure->graph.spare[block])];
}

static void unite(mg_structure *structure, int32_t block, int32_t other) {
  mg_overhang *from = part_of(structure, block), *to = part_of(structure, other),
              *parts = structure->sections.overhangs.items;
  if (from == to) return;
  structure->sections.parents.items[from - parts] = (int32_t)(to - parts);
  to->mass += from->mass;
  to->moment += from->moment;
  to->count += from->count;
  to->is_held |= from->is_held;
  to->is_culprit |= from->is_culprit;
}

// A column, a bond, or a strut that leads on past the level, holds the part as the ground does.
static void take_in(mg_structure *structure, int32_t place, int face, int32_t origin) {
  mg_graph *graph = &structure->graph;
  mg_sections *sections = &structure->sections;
  int32_t block = sections->hanging.items[place], level = sections->depths.items[block];
  double mass = mg_weight_of(graph, block);
  sections->parents.items[place] = place;
  sections->overhangs.items[place] = (mg_overhang){
      .mass = mass, .moment = mass * (level - origin), .count = 1, .is_culprit = mg_set_has(&graph->marked, block)};
  mg_edges edges = mg_edges_of(graph, block);
  for (int32_t i = 0; i < edges.count; i++) {
    int32_t next = edges.to[i];
    if (!next || (i == face && mg_is_block(graph, next))) continue;
    if (!mg_set_has(&graph->visited, next) || mg_is_bond_between(graph, block, next) ||
        sections->depths.items[next] > level) {
      part_of(structure, block)->is_held = true;
    } else if (graph->spare[next] < place) {
      unite(structure, block, next);
    }
  }
}

static void add_joint(mg_structure *structure, int32_t block, int face) {
  const mg_graph *graph = &structure->graph;
  int32_t next = mg_edges_of(graph, block).to[face];
  mg_overhang *part = part_of(structure, block);
  if (part->is_held || !mg_is_block(graph, next)) return;
  mg_cell cell = mg_cell_of(graph, block);
  if (part->joint_count++ == 0) part->top = part->foot = cell;
  if (cell.y > part->top.y) part->top = cell;
  if (cell.y < part->foot.y) part->foot = cell;
  mg_spread_add(&part->section,
                real_min(mg_tension_of(mg_makeup_of(graph, block)), mg_tension_of(mg_makeup_of(graph, next))), cell.y,
                MG_SQUARE_VARIANCE);
}

// Leaves the part ready for the next level.
static bool fails(mg_overhang *part, double plane) {
  bool is_great = part->joint_count > 0 && part->is_culprit && part->count >= LEAST_BLOCKS;
  double strength = part->section.squares / (part->top.y + 0.5 - part->section.mean);
  part->joint_count = 0;
  part->section = (mg_spread){0};
  return is_great && part->mass * plane - part->moment > strength;
}

typedef struct root {
  mg_cell foot; // the lowest block of the part that has a joint in the section
  int face;
  int32_t count;
} root;

static mg_status sweep(mg_structure *structure, int face, root *largest) {
  mg_graph *graph = &structure->graph;
  mg_sections *sections = &structure->sections;
  int32_t *members = sections->hanging.items, *levels = sections->depths.items, count = sections->hanging.count;
  for (int32_t i = 0; i < count; i++) levels[members[i]] = level_of(graph, members[i], face);
  MG_TRY(mg_sort_by_key(&graph->sorter, members, count, levels));
  for (int32_t i = 0; i < count; i++) graph->spare[members[i]] = i;
  for (int32_t begin = 0, end = 0, origin = levels[members[0]]; begin < count; begin = end) {
    int32_t level = levels[members[begin]];
    while (end < count && levels[members[end]] == level) take_in(structure, end++, face, origin);
    for (int32_t i = begin; i < end; i++) add_joint(structure, members[i], face);
    for (int32_t i = begin; i < end; i++) {
      mg_overhang *part = part_of(structure, members[i]);
      if (fails(part, level - origin + 0.5) && part->count > largest->count)
        *largest = (root){part->foot, face, part->count};
    }
    // Beyond the next plane, what it hangs from will be behind it.
    for (int32_t i = begin; i < end; i++) {
      int32_t next = mg_edges_of(graph, members[i]).to[face];
      if (next && !mg_set_has(&graph->visited, next)) part_of(structure, members[i])->is_held = true;
    }
  }
  return MG_OK;
}

static mg_topple queue_part(mg_graph *graph, root r) {
  int32_t count = 1, start = mg_lattice_get(&graph->lattice, r.foot), level = level_of(graph, start, r.face);
  graph->queue[0] = start;
  mg_set_add(&graph->visited, start);
  for (int32_t head = 0; head < count; head++) {
    mg_edges edges = mg_edges_of(graph, graph->queue[head]);
    for (int32_t i = 0; i < edges.count; i++) {
      int32_t next = edges.to[i];
      if (mg_is_block(graph, next) && level_of(graph, next, r.face) <= level && mg_set_add(&graph->visited, next))
        graph->queue[count++] = next;
    }
  }
  mg_set_clear(&graph->visited);
  assert(count == r.count);
  mg_cell out = mg_cell_beyond((mg_cell){0, 0, 0}, r.face ^ 1);
  mg_vec3 direction = vec(out.x, 0, out.z);
  return (mg_topple){vec_add_scaled(vec(r.foot.x, r.foot.y - 0.5, r.foot.z), direction, -0.5), direction, count};
}

mg_status mg_find_overhang(mg_structure *structure, mg_topple *overhang) {
  mg_graph *graph = &structure->graph;
  mg_sections *sections = &structure->sections;
  root largest = {0};
  *overhang = (mg_topple){0};
  if (structure->def.model != MG_MODEL_FLOW || graph->block_count < LEAST_BLOCKS) return MG_OK;
  MG_TRY(structure->model->solve(structure));
  int32_t culprit_count = mark_culprits(structure);
  sections->hanging.count = 0;
  mg_status status = culprit_count > 0 ? gather_hanging(graph, sections, culprit_count) : MG_OK;
  for (int face = 0; sections->hanging.count >= LEAST_BLOCKS && status == MG_OK && face < MG_DOWN; face++)
    status = sweep(structure, face, &largest);
  mg_set_clear(&graph->marked);
  mg_set_clear(&graph->visited);
  MG_TRY(status);
  if (largest.count > 0) *overhang = queue_part(graph, largest);
  return MG_OK;
}
