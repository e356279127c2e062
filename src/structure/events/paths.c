// The order in which the tree gives pieces follows from history, so no result may depend on it.
#include "structure/events/paths.h"

typedef struct path {
  const mg_graph *graph;
  mg_sweep sweep;
  mg_tree_walk walk;
  double entry, exit; // of the piece at hand, within the path
} path;

static void begin(path *p, const mg_graph *graph, mg_vec3 origin, mg_vec3 direction, double distance) {
  p->graph = graph;
  p->sweep = sweep_of((mg_aabb){origin, origin}, direction, distance);
  tree_walk_start(&p->walk, &graph->pieces.tree);
}

static int32_t next_crossed(path *p) {
  for (int32_t node; (node = mg_tree_next_in_sweep(&p->walk, &p->sweep)) != MG_NONE;) {
    if (!mg_solid_cross(mg_piece_of(p->graph, node)->solid, p->sweep.center, p->sweep.direction, &p->entry, &p->exit))
      continue;
    p->entry = real_max(p->entry, 0), p->exit = real_min(p->exit, p->sweep.distance);
    if (p->entry <= p->exit) return node;
  }
  return MG_NO_NODE;
}

int32_t mg_first_piece_along(const mg_graph *graph, mg_vec3 origin, mg_vec3 direction, double *distance) {
  path p;
  int32_t first = MG_NO_NODE;
  if (vec_is_zero(direction)) return first;
  begin(&p, graph, origin, direction, *distance);
  for (int32_t node; (node = next_crossed(&p));) {
    bool wins_tie = p.entry == *distance && (!first || mg_cell_of(graph, node).x < mg_cell_of(graph, first).x);
    if (!mg_set_has(&graph->marked, node) && (p.entry < *distance || wins_tie)) first = node, *distance = p.entry;
  }
  return first;
}

double mg_thickness_between(const mg_graph *graph, mg_vec3 from, mg_vec3 to, int32_t ignored) {
  path p;
  mg_exact_sum thickness = {0};
  mg_vec3 direction = vec_unit(vec_sub(to, from));
  if (graph->pieces.count == 0 || vec_is_zero(direction)) return 0;
  begin(&p, graph, from, direction, vec_length(vec_sub(to, from)));
  for (int32_t node; (node = next_crossed(&p));)
    if (node != ignored) thickness = mg_exact_add(thickness, mg_exact_from(p.exit - p.entry));
  return mg_exact_value(thickness);
}
