// What is asked of single joints: their forces, and the strength that they need of their blocks.
#include "elastic/queries.h"

#include "base/status.h"
#include "elastic/girder.h"
#include "elastic/model.h"
#include "elastic/solve.h"
#include "structure/graph/edges.h"
#include "structure/state/lists.h"

static mg_joint_report report_on(const mg_graph *graph, const mg_deflection *deflections, int32_t block, int32_t edge) {
  mg_elastic_joint joint = mg_joint_at(graph, deflections, block, edge);
  mg_joint_report report = {.other = mg_graph_far_cell(graph, block, joint.other), .cracked = joint.is_cracked};
  if (graph->distance[block] == MG_FLOATING) return report;
  mg_joint_load load = mg_joint_load_of(graph, deflections, &joint);
  mg_strengths ratios = mg_ratios_of(&load.demand, mg_makeup_of(graph, block));
  return (mg_joint_report){report.other,       joint.is_cracked, __builtin_popcount(joint.open),
                           load.force,         load.moment,      load.normal,
                           load.shear,         load.torsion,     load.bending,
                           ratios.compression, ratios.tension,   ratios.shear};
}

mg_status mg_structure_joints(mg_structure *structure, int32_t x, int32_t y, int32_t z, mg_joint_report_list *list) {
  const mg_graph *graph = &structure->graph;
  int32_t block;
  MG_TRY(mg_require_node(structure, (mg_cell){x, y, z}, &block));
  if (!mg_is_block(graph, block)) return MG_NOT_FOUND;
  if (structure->model != &mg_elastic_model) return MG_CONFLICT;
  MG_TRY(mg_structure_solve(structure));
  const mg_solution *reading = &mg_elastic_of(structure)->reading;
  if (mg_set_has(&reading->unconverged, block)) return MG_LIMIT_EXCEEDED;
  mg_edges edges = mg_edges_of(graph, block);
  void *memory;
  MG_TRY(mg_lend(structure, edges.count, sizeof(mg_joint_report), &memory));
  mg_joint_report *reports = memory;
  *list = (mg_joint_report_list){reports, 0};
  for (int32_t edge = 0; edge < edges.count; edge++) {
    if (!edges.to[edge]) continue;
    mg_joint_report report = report_on(graph, reading->deflections, block, edge);
    // Only the six links can be out of order.
    int32_t at = list->count++;
    for (; at > 0 && mg_cell_precedes(report.other, reports[at - 1].other); at--) reports[at] = reports[at - 1];
    reports[at] = report;
  }
  return MG_OK;
}

// Friction does not grow with a block's strength, so that must make up all the rest.
static double capacity_needed(const mg_structure *structure, const mg_deflection *deflections, int32_t block,
                              double margin) {
  const mg_graph *graph = &structure->graph;
  mg_strengths shares = mg_strengths_at(&mg_makeup_of(graph, block)->material, 1);
  mg_edges edges = mg_edges_of(graph, block);
  double needed = 0;
  for (int32_t edge = 0; edge < edges.count; edge++) {
    if (!edges.to[edge]) continue;
    mg_elastic_joint joint = mg_joint_at(graph, deflections, block, edge);
    mg_joint_demand demand = mg_joint_load_of(graph, deflections, &joint).demand;
    needed = real_max(needed, margin * real_max(demand.compression, mg_ratio(demand.tension, shares.tension)));
    needed = real_max(needed, mg_ratio(margin * demand.shear - demand.friction, shares.shear));
  }
  mg_girder_stress within;
  if (mg_judge_girder(structure, deflections, block, &within)) {
    mg_strengths most = within.most;
    needed = real_max(needed, margin * real_max(most.compression,
                                                real_max(most.tension / shares.tension, most.shear / shares.shear)));
  }
  return needed * mg_makeup_of(graph, block)->bulk.area;
}

// A level that needs fitting may have a peak in the hundreds, and 1% of that would hide whole overloads. So it is
// solved again, to a share of capacity and not of the peak.
static mg_status solve_closely(mg_structure *structure, int32_t start, mg_solve_result *result) {
  mg_elastic *elastic = mg_elastic_of(structure);
  double tolerance = structure->def.solve_tolerance;
  int64_t work = INT64_MAX;
  MG_TRY(mg_solve_structure(structure, &elastic->deciding, start, tolerance, MG_PACE_CAREFUL, &work, result));
  double accuracy = (double)elastic->deciding.deflections[start].accuracy;
  if (*result != MG_SOLVED || accuracy <= tolerance) return MG_OK;
  double closer = real_max(tolerance * tolerance / accuracy, MG_MIN_TOLERANCE);
  // With a budget that is no longer INT64_MAX, even a huge structure gets all of `max_solve_iterations`. That is
  // wanted: to give up here would leave it unfitted, though it has been solved.
  return mg_solve_structure(structure, &elastic->deciding, start, closer, MG_PACE_CAREFUL, &work, result);
}

mg_status mg_elastic_find_needs(mg_structure *structure, double margin, double *capacities) {
  mg_elastic *elastic = mg_elastic_of(structure);
  mg_solution *deciding = &elastic->deciding;
  int32_t count = mg_graph_list_blocks(&structure->graph);
  for (int32_t i = 0; i < count; i++) mg_set_add(&deciding->stale, structure->graph.queue[i]);
  // Later solves may differ from this one by their tolerance.
  margin *= 1 + structure->def.solve_tolerance;
  MG_TRY(mg_elastic_list_stale(structure, deciding, NULL));
  MG_EACH(const int32_t, start, &elastic->starts) {
    if (!mg_set_has(&deciding->stale, *start)) continue;
    mg_solve_result result;
    MG_TRY(solve_closely(structure, *start, &result));
    if (result != MG_SOLVED) continue;
    for (int32_t i = 0; capacities && i < elastic->members.count; i++) {
      int32_t block = elastic->members.items[i].node;
      capacities[block] = capacity_needed(structure, deciding->deflections, block, margin);
    }
    mg_set_add(&deciding->stale, *start); // it has yet to be judged
  }
  return MG_OK;
}

// Rates every block by its new strength. A small structure's first tick does that, but a large one's would take long.
mg_status mg_elastic_note_fitted(mg_structure *structure) {
  return structure->graph.block_count > MG_LARGE_STRUCTURE ? mg_elastic_find_needs(structure, 1, NULL) : MG_OK;
}
