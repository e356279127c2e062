// The joints that hold tension bend as one section, in which each takes load in proportion to its strength. If dry
// footings reach out beyond them, they also pull at that lever.
#include "structure/balance/footings.h"

#include <stdlib.h>

#include "base/status.h"

static double tension_of(const mg_makeup *makeup) { return makeup->material.tensile > 0 ? mg_tension_of(makeup) : 0; }

static const mg_bond *bond_of(const mg_graph *graph, const mg_footing *footing) {
  return footing->is_bond ? mg_bond_between(graph, footing->block, footing->support) : NULL;
}

// Nothing but an anchor holds a block down to the ground.
static double own_tension(const mg_structure *structure, const mg_footing *footing) {
  const mg_graph *graph = &structure->graph;
  if (mg_is_ground(graph, footing->support)) return 0;
  const mg_bond *bond = bond_of(graph, footing);
  if (bond ? bond->is_cracked : mg_is_cracked(graph, footing->block, MG_DOWN, footing->support)) return 0;
  return real_min(tension_of(mg_makeup_of(graph, footing->block)), tension_of(mg_makeup_of(graph, footing->support)));
}

static double anchored_tension(const mg_structure *structure, const mg_footing *footing) {
  const mg_graph *graph = &structure->graph;
  // Those that are being made are not yet in order.
  const mg_anchor *anchor = structure->sections.margin > 0
                                ? NULL
                                : mg_find_by_cell(&structure->toppling.anchors, mg_cell_of(graph, footing->block));
  bool is_anchored = anchor && mg_makeup_of(graph, footing->block)->condition.damage <= anchor->damage;
  return real_max(own_tension(structure, footing), is_anchored ? anchor->tension : 0);
}

static double unit_tension(const mg_structure *structure, const mg_footing *footing) {
  return (void)structure, (void)footing, 1;
}

// How a footing lies along the way that its part would go, measured back from the pivot.
typedef struct lie {
  double area, behind, variance;
  double near, far; // its edges, from its middle
} lie;

static lie lie_of(const mg_graph *graph, const mg_footing *footing, const mg_overturning *overturning) {
  mg_vec3 way = overturning->direction;
  const mg_bond *bond = bond_of(graph, footing);
  double behind =
      vec_dot(vec_sub(overturning->pivot, bond ? bond->face.center : mg_center_of(graph, footing->block)), way);
  double half_width = (fabs(way.x) + fabs(way.z)) / 2;
  if (!bond) return (lie){1, behind, MG_SQUARE_VARIANCE, half_width, half_width};
  mg_mat3 spread = mg_interface_covariance(&bond->face);
  lie found = {bond->face.area, behind, vec_dot(way, mat_apply(&spread, way)), MG_MIN_SIZE, MG_MIN_SIZE};
  for (int i = 0; i < MG_RIM_POINTS; i++) {
    double ahead = vec_dot(mg_interface_point(&bond->face, i), way);
    found.near = real_max(found.near, ahead), found.far = real_max(found.far, -ahead);
  }
  return found;
}

static double resisting_moment(const mg_structure *structure, const mg_overturning *overturning,
                               double (*tension_at)(const mg_structure *structure, const mg_footing *footing)) {
  mg_spread spread = {0};
  double nearest = HUGE_VAL, farthest = 0;
  MG_EACH(const mg_footing, footing, &structure->sections.bearings) {
    double tension = tension_at(structure, footing);
    if (tension == 0) continue;
    lie at = lie_of(&structure->graph, footing, overturning);
    mg_spread_add(&spread, tension * at.area, at.behind, at.variance);
    nearest = real_min(nearest, at.behind - at.near), farthest = real_max(farthest, at.behind + at.far);
  }
  if (spread.total == 0) return 0;
  return spread.squares / (farthest - spread.mean) + spread.total / 2 * real_max(nearest, 0);
}

bool mg_footings_hold(const mg_structure *structure, const mg_overturning *overturning) {
  return overturning->moment <= resisting_moment(structure, overturning, anchored_tension);
}

mg_status mg_anchor_footings(mg_structure *structure, const mg_overturning *overturning) {
  const mg_graph *graph = &structure->graph;
  // A little over, or rounding could leave them just short.
  double needed = (1 + 1e-9) * overturning->moment / resisting_moment(structure, overturning, unit_tension);
  MG_TRY(mg_array_make_room(&structure->toppling.anchors, structure->sections.bearings.count));
  MG_EACH(const mg_footing, footing, &structure->sections.bearings) {
    int32_t block = footing->block;
    mg_array_push(&structure->toppling.anchors, (mg_anchor){mg_cell_of(graph, block), real_min(needed, MG_UNBREAKABLE),
                                                            mg_makeup_of(graph, block)->condition.damage});
  }
  return MG_OK;
}

static int compare_anchors(const void *first, const void *second) {
  const mg_anchor *a = first, *b = second;
  int order = mg_compare_cells(a->cell, b->cell);
  return order != 0 ? order : (a->tension < b->tension) - (a->tension > b->tension);
}

void mg_order_anchors(mg_toppling *toppling) {
  mg_anchor *anchors = toppling->anchors.items;
  if (toppling->anchors.count == 0) return;
  qsort(anchors, (size_t)toppling->anchors.count, sizeof *anchors, compare_anchors);
  int32_t kept = 1;
  for (int32_t i = 1; i < toppling->anchors.count; i++)
    if (!mg_same_cell(anchors[i].cell, anchors[kept - 1].cell)) anchors[kept++] = anchors[i];
  toppling->anchors.count = kept;
}
