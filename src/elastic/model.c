// The elastic model behind the interface of structure/model.h: its columns, what changes do to them, and reading.
#include "elastic/model.h"

#include "base/status.h"
#include "elastic/failure.h"
#include "elastic/measure.h"
#include "elastic/queries.h"
#include "elastic/save.h"
#include "elastic/solve.h"
#include "structure/graph/column.h"
#include "structure/graph/support.h"

// ---- The annex

static mg_status grow_solution(mg_solution *solution, int32_t from, int32_t capacity) {
  MG_TRY(mg_column_resize(&solution->deflections, capacity));
  assert(from < capacity && capacity % MG_PAGE_NODES == 0);
  memset(solution->deflections + from, 0, (size_t)(capacity - from) * sizeof *solution->deflections);
  MG_TRY(mg_set_grow(&solution->stale, capacity / MG_PAGE_NODES));
  return mg_set_grow(&solution->unconverged, capacity / MG_PAGE_NODES);
}

static mg_status grow(mg_annex *annex, int32_t capacity) {
  mg_elastic *elastic = (mg_elastic *)annex;
  if (capacity <= elastic->capacity) return MG_OK;
  MG_TRY(grow_solution(&elastic->reading, elastic->capacity, capacity));
  MG_TRY(grow_solution(&elastic->deciding, elastic->capacity, capacity));
  MG_TRY(mg_column_resize(&elastic->concerns, capacity));
  memset(elastic->concerns + elastic->capacity, 0, (size_t)(capacity - elastic->capacity) * sizeof *elastic->concerns);
  MG_TRY(mg_set_grow(&elastic->lumps.reshaped, capacity / MG_PAGE_NODES));
  MG_TRY(mg_set_grow(&elastic->rewritten, capacity / MG_PAGE_NODES));
  if (elastic->directions.capacity > 0) MG_TRY(mg_array_ensure(&elastic->directions, capacity));
  elastic->capacity = capacity;
  return MG_OK;
}

mg_status mg_elastic_allow_directions(mg_elastic *elastic) {
  return mg_array_ensure(&elastic->directions, elastic->capacity);
}

static void forget_in(mg_solution *solution, int32_t node) {
  solution->deflections[node] = (mg_deflection){0};
  mg_set_remove(&solution->stale, node);
  mg_set_remove(&solution->unconverged, node);
}

static void forget(mg_annex *annex, int32_t node) {
  mg_elastic *elastic = (mg_elastic *)annex;
  forget_in(&elastic->reading, node);
  forget_in(&elastic->deciding, node);
  elastic->concerns[node] = (mg_concern){0};
  mg_set_add(&elastic->lumps.reshaped, node);
  elastic->paused_at = MG_NO_NODE;
}

void mg_note_rewritten(mg_elastic *elastic, int32_t block) {
  mg_set_add(&elastic->rewritten, block);
  mg_lumps_note_change(&elastic->lumps, block);
}

static void note_strength(mg_annex *annex, int32_t block) {
  mg_elastic *elastic = (mg_elastic *)annex;
  mg_set_add(&elastic->reading.stale, block);
  mg_set_add(&elastic->deciding.stale, block);
  mg_note_rewritten(elastic, block);
  elastic->paused_at = MG_NO_NODE;
}

static void note_load(mg_annex *annex, int32_t block) {
  mg_elastic *elastic = (mg_elastic *)annex;
  note_strength(annex, block);
  mg_unsettle(&elastic->reading.deflections[block]);
  mg_unsettle(&elastic->deciding.deflections[block]);
  elastic->concerns[block].has_new_load = true;
}

static void free_solution(mg_solution *solution) {
  mg_free(solution->deflections);
  mg_set_free(&solution->stale);
  mg_set_free(&solution->unconverged);
}

static void destroy(mg_annex *annex) {
  mg_elastic *elastic = (mg_elastic *)annex;
  free_solution(&elastic->reading);
  free_solution(&elastic->deciding);
  mg_free(elastic->concerns);
  mg_lumps_clear(&elastic->lumps);
  mg_set_free(&elastic->lumps.reshaped);
  mg_set_free(&elastic->rewritten);
  mg_free(elastic->window.order.items);
  mg_free(elastic->window.bodies.items);
  mg_free(elastic->window.links.items);
  mg_array_free(&elastic->directions);
  mg_array_free(&elastic->members);
  mg_array_free(&elastic->irregulars);
  mg_array_free(&elastic->starts);
  mg_array_free(&elastic->failures);
  mg_hierarchy_free(&elastic->hierarchy);
  mg_free(elastic);
}

static mg_status create_annex(int32_t capacity, mg_annex **annex) {
  mg_elastic *elastic = mg_alloc(1, sizeof *elastic);
  if (!elastic) return MG_OUT_OF_MEMORY;
  elastic->annex = (mg_annex){grow, forget, note_strength, note_load, destroy};
  mg_status status = grow(&elastic->annex, capacity);
  if (status != MG_OK) destroy(&elastic->annex);
  *annex = status == MG_OK ? &elastic->annex : NULL;
  return status;
}

// ---- Changes

static void take_in(mg_graph *graph, mg_elastic *elastic, mg_node_set *changed) {
  int32_t count = mg_set_list(changed, NULL, graph->queue);
  for (int32_t i = 0; i < count; i++) {
    int32_t block = graph->queue[i];
    note_load(&elastic->annex, block);
    mg_note_reshaping(&elastic->concerns[block]);
    mg_set_add(&elastic->lumps.reshaped, block);
    // A blast looks among the overloaded for those with no strength left, whether or not anything was read.
    if (mg_makeup_of(graph, block)->capacity == 0) mg_graph_rate(graph, block);
  }
}

void mg_elastic_catch_up(mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  take_in(graph, mg_elastic_of(structure), &graph->joined);
  take_in(graph, mg_elastic_of(structure), &graph->loosened);
  mg_support_update(graph);
}

static mg_status find_support(mg_structure *structure) {
  mg_elastic_catch_up(structure);
  return MG_OK;
}

// A floating block is dropped from the list. Whatever gives it support again will make it stale.
static mg_status list_stale_in_any_order(mg_structure *structure, mg_solution *solution, const mg_node_set *within) {
  mg_graph *graph = &structure->graph;
  mg_int_array *starts = &mg_elastic_of(structure)->starts;
  mg_elastic_catch_up(structure);
  starts->count = 0;
  if (solution->stale.count == 0) return MG_OK;
  MG_TRY(mg_array_reserve(starts, solution->stale.count));
  int32_t count = mg_set_list(&solution->stale, within, starts->items);
  for (int32_t i = 0; i < count; i++) {
    int32_t block = starts->items[i];
    if (graph->distance[block] != MG_FLOATING) {
      mg_array_push(starts, block);
    } else {
      mg_set_remove(&solution->stale, block);
      mg_note_rewritten(mg_elastic_of(structure), block);
    }
  }
  return MG_OK;
}

mg_status mg_elastic_list_stale(mg_structure *structure, mg_solution *solution, const mg_node_set *within) {
  mg_int_array *starts = &mg_elastic_of(structure)->starts;
  MG_TRY(list_stale_in_any_order(structure, solution, within));
  return mg_graph_sort(&structure->graph, starts->items, starts->count);
}

// ---- Reading

// A solve that gave up reads as infinite stress, which nobody can take for an answer.
static void publish(mg_graph *graph, const mg_elastic *elastic, mg_solve_result result) {
  MG_EACH(const mg_member, member, &elastic->members) {
    double area = mg_makeup_of(graph, member->node)->bulk.area;
    graph->vertical[member->node] = result == MG_SOLVED ? mg_rate_member(graph, member).load * area : HUGE_VAL;
    graph->moment[member->node] = 0;
    mg_graph_rate(graph, member->node);
  }
}

// Floating blocks carry only themselves, and need no solve.
static void excuse_floating(mg_graph *graph, mg_solution *solution) {
  int32_t count =
      solution->unconverged.count > 0 ? mg_set_list(&solution->unconverged, &graph->floating, graph->queue) : 0;
  for (int32_t i = 0; i < count; i++) {
    mg_set_remove(&solution->unconverged, graph->queue[i]);
    mg_note_rewritten((mg_elastic *)graph->annex, graph->queue[i]);
  }
}

static mg_status solve(mg_structure *structure) {
  mg_elastic *elastic = mg_elastic_of(structure);
  MG_TRY(mg_elastic_list_stale(structure, &elastic->reading, NULL));
  MG_EACH(const int32_t, start, &elastic->starts) {
    if (!mg_set_has(&elastic->reading.stale, *start)) continue;
    mg_solve_result result;
    MG_TRY(mg_solve_structure(structure, &elastic->reading, *start, structure->def.solve_tolerance,
                              mg_pace_of(structure), &(int64_t){INT64_MAX}, &result));
    publish(&structure->graph, elastic, result);
  }
  excuse_floating(&structure->graph, &elastic->reading);
  return MG_OK;
}

static mg_reading reading_of(const mg_structure *structure, int32_t block) {
  const mg_solution *reading = &mg_elastic_of(structure)->reading;
  if (block == MG_NO_NODE) return (mg_reading){.is_unconverged = reading->unconverged.count > 0};
  bool is_floating = structure->graph.distance[block] == MG_FLOATING;
  return (mg_reading){is_floating ? MG_STRESS_COMPRESSION : (mg_stress_mode)reading->deflections[block].governs,
                      mg_set_has(&reading->unconverged, block)};
}

// ---- Deciding

static mg_status note_what_is_left(mg_structure *structure) {
  mg_elastic *elastic = mg_elastic_of(structure);
  mg_graph *graph = &structure->graph;
  mg_event_state *event = &structure->event;
  const mg_node_set *scope = event->scoped ? &graph->scope : NULL;
  MG_TRY(list_stale_in_any_order(structure, &elastic->deciding, scope));
  event->truncated |= elastic->starts.count > 0;
  excuse_floating(graph, &elastic->deciding);
  event->unconverged = mg_set_list(&elastic->deciding.unconverged, scope, graph->queue) > 0;
  return MG_OK;
}

static double decided_stress(const mg_structure *structure, int32_t block) {
  return (double)mg_elastic_of(structure)->deciding.deflections[block].stress;
}

const mg_model mg_elastic_model = {
    .solve = solve,
    .find_support = find_support,
    .choose_failures = mg_elastic_choose_failures,
    .note_what_is_left = note_what_is_left,
    .find_needs = mg_elastic_find_needs,
    .decided_stress = decided_stress,
    .reading_of = reading_of,
    .note_fitted = mg_elastic_note_fitted,
    .create_annex = create_annex,
    .copy = mg_elastic_copy,
    .write = mg_elastic_write,
    .read = mg_elastic_read,
    .find_changed_rows = mg_elastic_find_changed_rows,
    .copy_rows = mg_elastic_copy_rows,
    .revert_rows = mg_elastic_revert_rows,
};
