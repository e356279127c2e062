// Whether a blow from the side knocks a standing part over. The flow model has no sideways loads, so this asks what
// Housner did of rocking blocks (1963): does the blow leave the part enough energy to lift its centre over its far
// edge?
#include "base/status.h"
#include "structure/balance/toppling.h"
#include "structure/edit/event.h"

// The blow need bring only this share of it. What strikes so heavily goes on to lean, and its weight does the rest.
#define ENERGY_SHARE 0.3
// A part that is not this many times as tall as it is wide slides or breaks instead.
#define LEAST_SLENDERNESS 1.5
enum { MOST_BLOCKS = 6000 };

// The blocks joined to the struck one at or above a level, which are in the queue, and their feet, the nodes below
// them, in the spare. Positions are from the struck cell, as a distance along the shove and a height.
typedef struct part {
  mg_graph *graph;
  const mg_shove *shove;
  int32_t level;
  int32_t count, measured, feet;
  double far_ground;               // the farthest reach of its blocks that stand on the ground
  double mass, along, up, squares; // and its moments
} part;

static double distance_along(const part *p, mg_cell cell) {
  const mg_shove *shove = p->shove;
  return ((double)cell.x - shove->cell.x) * shove->direction.x + ((double)cell.z - shove->cell.z) * shove->direction.z;
}

// Returns false if the part is tied to ground at or above its level, is too large, or has pieces.
static bool grow(part *p) {
  mg_graph *graph = p->graph;
  for (; p->measured < p->count; p->measured++) {
    int32_t block = graph->queue[p->measured];
    if (!mg_is_block(graph, block) || p->count > MOST_BLOCKS) return false;
    mg_cell cell = mg_cell_of(graph, block);
    double mass = mg_makeup_of(graph, block)->material.mass, along = distance_along(p, cell),
           up = (double)cell.y - p->shove->cell.y;
    p->mass += mass, p->along += mass * along, p->up += mass * up;
    p->squares += mass * (along * along + up * up + 1.0 / 6);
    mg_edges edges = mg_edges_of(graph, block);
    for (int32_t i = 0; i < edges.count; i++) {
      int32_t other = edges.to[i];
      if (mg_is_piece(graph, other)) return false;
      if (other == MG_PLANE || other == MG_FOUNDATION) p->far_ground = real_max(p->far_ground, along);
      if (other < MG_FIRST_NODE || !mg_set_add(&graph->visited, other)) continue;
      *(mg_cell_of(graph, other).y >= p->level ? &graph->queue[p->count++] : &graph->spare[p->feet++]) = other;
    }
  }
  return true;
}

// Returns false if there is no lower level.
static bool descend(part *p) {
  int32_t kept = 0, before = p->count;
  p->level--;
  for (int32_t i = 0; i < p->feet; i++) {
    int32_t foot = p->graph->spare[i];
    *(mg_cell_of(p->graph, foot).y >= p->level ? &p->graph->queue[p->count++] : &p->graph->spare[kept++]) = foot;
  }
  p->feet = kept;
  return p->count > before;
}

// Sets `pivot` to its far edge, along the shove.
static bool goes_over(const part *p, double *pivot) {
  const mg_shove *shove = p->shove;
  *pivot = p->far_ground;
  for (int32_t i = 0; i < p->feet; i++)
    *pivot = real_max(*pivot, distance_along(p, mg_cell_of(p->graph, p->graph->spare[i])));
  if (*pivot == -HUGE_VAL || p->mass == 0) return false;
  *pivot += (fabs(shove->direction.x) + fabs(shove->direction.z)) / 2;
  double lever = (double)shove->cell.y - p->level + 0.5;
  double behind = *pivot - p->along / p->mass, above = p->up / p->mass + lever;
  if (behind <= 0 || above < LEAST_SLENDERNESS * behind) return false;
  double inertia = p->squares - 2 * (*pivot * p->along - lever * p->up) + p->mass * (*pivot * *pivot + lever * lever);
  // The striker goes on with the part.
  inertia += shove->mass * lever * lever;
  double spin = shove->mass * shove->speed * lever / inertia;
  double lift = sqrt(behind * behind + above * above) - above;
  return inertia * spin * spin / 2 > ENERGY_SHARE * p->mass * shove->gravity * lift;
}

// The largest part that goes over is the start of the queue.
static mg_topple find_part(mg_graph *graph, const mg_shove *shove, int32_t struck) {
  part p = {graph, shove, .level = shove->cell.y, .count = 1, .far_ground = -HUGE_VAL};
  mg_topple found = {.direction = shove->direction};
  graph->queue[0] = struck;
  mg_set_add(&graph->visited, struck);
  for (bool has_level = true; has_level && grow(&p); has_level = descend(&p)) {
    double pivot;
    if (!goes_over(&p, &pivot)) continue;
    found.pivot = vec_add_scaled(vec(shove->cell.x, p.level - 0.5, shove->cell.z), shove->direction, pivot);
    found.count = p.count;
  }
  mg_set_clear(&graph->visited);
  return found;
}

mg_status mg_structure_shove(mg_structure *structure, const mg_shove *shove, bool *has_toppled) {
  mg_graph *graph = &structure->graph;
  int32_t struck = mg_lattice_get(&graph->lattice, shove->cell);
  *has_toppled = false;
  if (!mg_is_block(graph, struck)) return MG_OK;
  mg_topple found = find_part(graph, shove, struck);
  if (found.count == 0) return MG_OK;
  mg_event_begin_everywhere(structure);
  MG_TRY(mg_topple_queued(structure, found));
  *has_toppled = true;
  return MG_OK;
}
