// One round of failure in each structure that has changed. Joints go from intact to cracked to cut, and blocks are
// crushed. Only the worst go in a round, since each failure moves the load.
#include "elastic/failure.h"

#include "base/status.h"
#include "elastic/concerns.h"
#include "elastic/girder.h"
#include "elastic/model.h"
#include "elastic/solve.h"
#include "elastic/window.h"
#include "structure/edit/change.h"
#include "structure/graph/edges.h"

// Only something long and slender is stressed so far. A wide band would crack it into a chain of hundreds of hinges,
// on which no solve converges.
#define SLENDER_STRESS 1000

// A bond with less than this share of a piece's section is crushed by itself, and the piece is not.
#define LEAST_CRUSHING_SHARE 0.25

// A window costs more than a tick may spend, and the next ticks make up for that. But only so many, and none while a
// change is overdue, or what is overloaded would be late to fall.
#define MOST_TICKS_OWED 3
// For the same reason, a whole solve gets so many times the work, from this tick of a cascade until it is a long one.
enum { SPURT = 4, SPURT_START = 10 };

static mg_strengths ratios_for(const mg_graph *graph, const mg_joint_demand *demand, int32_t node) {
  const mg_makeup *makeup = mg_makeup_of(graph, node);
  return mg_is_block(graph, node) && !makeup->material.exempt ? mg_ratios_of(demand, makeup) : (mg_strengths){0};
}

// The joint holds if the ratio is at most 1.
static mg_failure judge_joint(const mg_graph *graph, const mg_deflection *deflections, int32_t block, int32_t edge) {
  mg_elastic_joint joint = mg_joint_at(graph, deflections, block, edge);
  mg_joint_demand demand = mg_joint_load_of(graph, deflections, &joint).demand;
  mg_strengths own = ratios_for(graph, &demand, block), theirs = ratios_for(graph, &demand, joint.other);
  double compression = real_max(own.compression, theirs.compression);
  double tension = real_max(own.tension, theirs.tension), shear = real_max(own.shear, theirs.shear);
  mg_failure failure = {.ratio = real_max(tension, shear),
                        .stress = real_max(real_max(compression, shear), joint.is_cracked ? 0 : tension),
                        .block = block,
                        .edge = edge,
                        .other = joint.other};
  // A rod has no face to bear on once it has cracked.
  failure.kind = joint.is_cracked ? MG_FAILURE_CUT : mg_joint_is_rod(&joint) ? MG_FAILURE_SNAP : MG_FAILURE_CRACK;
  if (failure.ratio > 1) return failure;
  failure.kind = MG_FAILURE_CRUSH;
  failure.ratio = compression;
  bool is_weaker = own.compression != theirs.compression
                       ? own.compression > theirs.compression
                       : mg_cell_precedes(mg_cell_of(graph, block), mg_graph_far_cell(graph, block, joint.other));
  failure.weaker = is_weaker ? block : joint.other;
  if (!joint.bond || !mg_is_block(graph, failure.weaker)) return failure;
  failure.at = joint.bond->face.center;
  double section = mg_is_piece(graph, failure.weaker) ? solid_section(mg_piece_of(graph, failure.weaker)->solid) : 1;
  if (joint.bond->face.area < LEAST_CRUSHING_SHARE * section) failure.kind = MG_FAILURE_SNAP;
  return failure;
}

// A joint between two overloaded blocks is listed from both. Failing twice does no more than once.
static mg_status list_failures(mg_structure *structure) {
  const mg_graph *graph = &structure->graph;
  mg_elastic *elastic = mg_elastic_of(structure);
  elastic->failures.count = 0;
  MG_EACH(const mg_member, member, &elastic->members) {
    if (elastic->deciding.deflections[member->node].stress < 1) continue;
    mg_edges edges = mg_edges_of(graph, member->node);
    MG_TRY(mg_array_make_room(&elastic->failures, edges.count + 1));
    mg_girder_stress within;
    if (!mg_makeup_of(graph, member->node)->material.exempt &&
        mg_judge_girder(structure, elastic->deciding.deflections, member->node, &within) && within.ratio > 1)
      mg_array_push(&elastic->failures,
                    (mg_failure){within.ratio, within.ratio, .kind = MG_FAILURE_CRUSH, .weaker = member->node,
                                 .at = vec_add(mg_center_of(graph, member->node), within.at)});
    for (int32_t edge = 0; edge < edges.count; edge++) {
      if (!edges.to[edge]) continue;
      mg_failure failure = judge_joint(graph, elastic->deciding.deflections, member->node, edge);
      if (failure.ratio > 1) mg_array_push(&elastic->failures, failure);
    }
  }
  return MG_OK;
}

// A cut puts off all other failures to the next round.
static void keep_carefully(mg_elastic *elastic) {
  double worst[2] = {0, 0}; // of the rest, and of the cuts
  MG_EACH(const mg_failure, failure, &elastic->failures) {
    bool is_cut = failure->kind == MG_FAILURE_CUT;
    worst[is_cut] = real_max(worst[is_cut], failure->ratio);
  }
  bool has_cuts = worst[1] > 0;
  int32_t count = 0;
  MG_EACH(const mg_failure, failure, &elastic->failures) {
    if ((failure->kind == MG_FAILURE_CUT) == has_cuts && failure->ratio >= MG_CAREFUL_BAND * worst[has_cuts])
      elastic->failures.items[count++] = *failure;
  }
  elastic->failures.count = count;
}

// Every cut goes at once: such a joint is giving way, and losing another would seldom save it. But where a crack gapes
// worse than anything is stressed, the solve was too rough to be sure of slight ones.
static void keep_hastily(mg_elastic *elastic) {
  double worst = 0, worst_stress = 0;
  MG_EACH(const mg_failure, failure, &elastic->failures) {
    worst_stress = real_max(worst_stress, failure->stress);
    worst = real_max(worst, real_max(failure->stress, failure->ratio));
  }
  double least_stress = (worst_stress > SLENDER_STRESS ? MG_CAREFUL_BAND : MG_HASTY_BAND) * worst;
  double least_cut = worst > worst_stress ? least_stress / 2 : 0;
  int32_t count = 0;
  MG_EACH(const mg_failure, failure, &elastic->failures) {
    if (failure->stress >= least_stress || (failure->kind == MG_FAILURE_CUT && failure->ratio >= least_cut))
      elastic->failures.items[count++] = *failure;
  }
  elastic->failures.count = count;
}

static mg_status crack_face(mg_structure *structure, int32_t node, int face) {
  if (!mg_is_block(&structure->graph, node)) return MG_OK;
  mg_condition condition = mg_makeup_of(&structure->graph, node)->condition;
  condition.cracks |= 1U << face;
  return mg_set_condition(structure, node, &condition);
}

static mg_status crack(mg_structure *structure, const mg_failure *failure) {
  const mg_graph *graph = &structure->graph;
  mg_deflection *deflections = mg_elastic_of(structure)->deciding.deflections;
  if (mg_joint_at(graph, deflections, failure->block, failure->edge).is_cracked) return MG_OK;
  if (failure->edge >= MG_FACES) {
    MG_TRY(mg_set_bond_cracked(structure, failure->block, failure->other, true));
  } else {
    MG_TRY(crack_face(structure, failure->block, failure->edge));
    MG_TRY(crack_face(structure, failure->other, failure->edge ^ 1));
  }
  // Opening the corners that pull now saves the solve that would find them.
  mg_elastic_joint joint = mg_joint_at(graph, deflections, failure->block, failure->edge);
  mg_joint_update_corners(graph, deflections, &joint);
  return mg_note_crack(structure, failure->block, MG_CAUSE_OVERLOADED);
}

// `at` is for a piece.
static mg_status pick(mg_structure *structure, int32_t block, mg_vec3 at) {
  mg_graph *graph = &structure->graph;
  MG_TRY(mg_array_make_room(&structure->picked, 1));
  if (!mg_set_add(&graph->marked, block)) return MG_OK;
  mg_array_push(&structure->picked, block);
  if (mg_is_piece(graph, block)) mg_piece_of(graph, block)->wound = vec_sub(at, mg_center_of(graph, block));
  return MG_OK;
}

static mg_status act_on(mg_structure *structure, const mg_failure *failure) {
  if (failure->kind == MG_FAILURE_CRUSH) return pick(structure, failure->weaker, failure->at);
  if (failure->kind == MG_FAILURE_CRACK) return crack(structure, failure);
  if (!mg_graph_are_joined(&structure->graph, failure->block, failure->other)) return MG_OK;
  return mg_part_edge(structure, failure->block, failure->other, MG_CAUSE_OVERLOADED);
}

static mg_status judge_structure(mg_structure *structure, bool *has_failed) {
  mg_graph *graph = &structure->graph;
  mg_elastic *elastic = mg_elastic_of(structure);
  int32_t picked_before = structure->picked.count;
  // A hold is rigid, and so shifts load all over the structure. It is judged again when its regions are back.
  for (int32_t i = 0; structure->seams.held.count > 0 && i < elastic->members.count; i++)
    if (mg_is_held(structure, elastic->members.items[i].node)) return MG_OK;
  MG_EACH(const mg_member, member, &elastic->members) {
    const mg_makeup *makeup = mg_makeup_of(graph, member->node);
    if (makeup->capacity == 0 && !makeup->material.exempt)
      MG_TRY(pick(structure, member->node, mg_center_of(graph, member->node)));
  }
  *has_failed = structure->picked.count > picked_before;
  if (*has_failed) return MG_OK;
  MG_TRY(list_failures(structure));
  if (mg_pace_of(structure) == MG_PACE_HASTY) {
    keep_hastily(elastic);
  } else {
    keep_carefully(elastic);
  }
  *has_failed = elastic->failures.count > 0;
  // Those that are spared in this round may lie outside the next window.
  for (int32_t i = 0; mg_is_window_open(elastic) && *has_failed && i < elastic->members.count; i++) {
    int32_t block = elastic->members.items[i].node;
    if (elastic->deciding.deflections[block].stress >= 1) mg_suspect(elastic, block);
  }
  // Parting a bond renumbers the edges after it, so cracks come first.
  for (int is_rest = 0; is_rest < 2; is_rest++) {
    MG_EACH(const mg_failure, failure, &elastic->failures) {
      bool cracks_bond = failure->kind == MG_FAILURE_CRACK && failure->edge >= MG_FACES;
      if (cracks_bond != is_rest) MG_TRY(act_on(structure, failure));
    }
  }
  return MG_OK;
}

static mg_status solve_and_judge(mg_structure *structure, int32_t start, bool *has_acted) {
  mg_elastic *elastic = mg_elastic_of(structure);
  mg_solution *deciding = &elastic->deciding;
  mg_solve_result result;
  bool needs_solve, was_pressing = elastic->concerns[start].is_pressing;
  MG_TRY(mg_open_window(structure, start, &needs_solve));
  if (!needs_solve) return MG_OK;
  bool is_late = structure->unsettled_ticks >= SPURT_START && structure->unsettled_ticks < MG_LONG_CASCADE;
  int64_t rate = is_late && !mg_is_window_open(elastic) ? SPURT : 1, work = rate * structure->event.work;
  MG_TRY(mg_solve_structure(structure, deciding, start, structure->def.solve_tolerance, mg_pace_of(structure), &work,
                            &result));
  structure->event.work = work / rate;
  if (result != MG_SOLVED) return MG_OK;
  if (!mg_is_window_open(elastic)) mg_set_add(&elastic->reading.stale, start);
  bool has_failed = false;
  mg_status status = judge_structure(structure, &has_failed);
  if (has_failed || status != MG_OK) mg_set_add(&deciding->stale, start);
  if (status == MG_OK && !has_failed && was_pressing && mg_is_window_open(elastic)) mg_doubt_window(elastic, start);
  *has_acted |= has_failed;
  return status;
}

static mg_status take_round(mg_structure *structure, bool *has_acted) {
  mg_elastic *elastic = mg_elastic_of(structure);
  mg_event_state *event = &structure->event;
  if (event->work <= 0) return MG_OK;
  MG_TRY(mg_elastic_list_stale(structure, &elastic->deciding, event->scoped ? &structure->graph.scope : NULL));
  bool is_overdue = mg_is_large_siege(structure) && mg_triage(structure);
  MG_EACH(const int32_t, start, &elastic->starts) {
    if (event->work <= 0) break;
    if (!mg_set_has(&elastic->deciding.stale, *start)) continue;
    mg_status status = solve_and_judge(structure, *start, has_acted);
    if (mg_is_window_open(elastic) && !is_overdue)
      structure->solve_debt = real_clamp((double)-event->work, 0, MOST_TICKS_OWED * structure->def.work_per_tick);
    mg_close_window(elastic);
    MG_TRY(status);
    // What has just failed must be taken in before lumps are used again.
    if (*has_acted && mg_is_large_siege(structure)) break;
  }
  return MG_OK;
}

mg_status mg_elastic_choose_failures(mg_structure *structure, bool *has_acted) {
  *has_acted = false;
  structure->picked.count = 0;
  mg_status status = take_round(structure, has_acted);
  mg_set_clear(&structure->graph.marked);
  return status;
}
