// The deciding solution, in a save or a copy. It is a cache: without it every block is unsolved, and is solved again.
#include "base/status.h"
#include "elastic/elastic.h"
#include "structure/edit/burdens.h"

typedef struct deflection_row {
  mg_deflection deflection;
  int32_t iterations;
  bool is_settled, is_unconverged;
  mg_direction direction;
  mg_concern concern;
} deflection_row;

#define MG_ROW deflection_row
static const mg_field DEFLECTION_FIELDS[] = {
    MG_CACHE("shift", deflection.shift, MG_FINITE),
    MG_CACHE("turn", deflection.turn, MG_FINITE),
    MG_CACHE("openCorners", deflection.open, 0, (1 << MG_CORNERS * MG_FACES) - 1),
    MG_CACHE("accuracy", deflection.accuracy, 0, (double)FLT_MAX),
    MG_CACHE("stress", deflection.stress, 0, (double)FLT_MAX),
    MG_CACHE("governs", deflection.governs, 0, MG_STRESS_SHEAR),
    MG_CACHE("repeats", deflection.repeats, 0, MG_MAX_REPEATS),
    MG_CACHE("iterations", iterations, 0, MG_MAX_SOLVE_ITERATIONS),
    MG_CACHE("isSettled", is_settled, MG_FLAG),
    MG_CACHE("isUnconverged", is_unconverged, MG_FLAG),
    MG_CACHED_LANES("direction", direction, 6, MG_WITHIN((double)FLT_MAX)),
    MG_ADDED_CACHE("urgency", concern.urgency, 0, 0, (double)FLT_MAX),
    MG_ADDED_CACHE("hasNewLoad", concern.has_new_load, 0, MG_FLAG),
    MG_ADDED_CACHE("isGuessed", concern.is_guessed, 0, MG_FLAG),
};
// A row for each block, in canonical order, or none.
static const mg_table DEFLECTIONS = MG_TABLE("stances", MG_MAX_NODES, DEFLECTION_FIELDS);

// As it will be once the graph's changes are taken in, since a read may or may not have done that. A block that leaves
// its burden behind has changed too.
static deflection_row row_of(const mg_structure *structure, int32_t block, bool keeps_burdens) {
  const mg_elastic *elastic = mg_elastic_of(structure);
  const mg_solution *deciding = &elastic->deciding;
  bool has_changed = mg_set_has(&structure->graph.joined, block) || mg_set_has(&structure->graph.loosened, block);
  has_changed |= !keeps_burdens && (mg_is_burdened(&structure->graph, block) || mg_pull_on(structure, block));
  deflection_row row = {.deflection = deciding->deflections[block],
                        .is_settled = !has_changed && !mg_set_has(&deciding->stale, block),
                        .is_unconverged = mg_set_has(&deciding->unconverged, block)};
  if (has_changed) mg_unsettle(&row.deflection);
  row.concern = elastic->concerns[block];
  if (has_changed) mg_note_reshaping(&row.concern);
  row.iterations = row.deflection.iterations;
  if (row.iterations > 0) row.direction = elastic->directions.items[block];
  return row;
}

// For a structure that has caught up with the adding of its blocks, so that all are stale.
static mg_status restore(mg_structure *structure, int32_t block, const deflection_row *row) {
  mg_elastic *elastic = mg_elastic_of(structure);
  if (row->iterations > 0) {
    MG_TRY(mg_elastic_allow_directions(elastic));
    elastic->directions.items[block] = row->direction;
  }
  elastic->deciding.deflections[block] = row->deflection;
  elastic->deciding.deflections[block].iterations = (uint16_t)row->iterations;
  elastic->concerns[block] = row->concern;
  if (row->is_settled) mg_set_remove(&elastic->deciding.stale, block);
  if (row->is_unconverged) mg_set_add(&elastic->deciding.unconverged, block);
  mg_set_add(&structure->graph.crossed, block);
  return MG_OK;
}

mg_status mg_elastic_copy(const mg_structure *structure, mg_structure *copy) {
  mg_elastic_catch_up(copy);
  for (int32_t node = MG_FIRST_NODE; node < copy->graph.end; node++) {
    if (!mg_is_block(&copy->graph, node)) continue;
    deflection_row row = row_of(structure, mg_lattice_get(&structure->graph.lattice, mg_cell_of(&copy->graph, node)),
                                copy->burdens.count > 0);
    MG_TRY(restore(copy, node, &row));
  }
  return MG_OK;
}

static bool is_blank(const deflection_row *row) {
  const mg_deflection *deflection = &row->deflection;
  return !row->is_settled && !row->is_unconverged && deflection->accuracy == 0 && deflection->stress == 0 &&
         !deflection->open && !deflection->repeats && !deflection->iterations &&
         vec_dot(deflection->shift, deflection->shift) == 0 && vec_dot(deflection->turn, deflection->turn) == 0;
}

void mg_elastic_write(mg_writer *writer, mg_structure *structure, bool keeps_burdens) {
  mg_graph *graph = &structure->graph;
  int32_t count = mg_graph_list_blocks(graph);
  if (writer->status == MG_OK) writer->status = mg_graph_sort(graph, graph->queue, count);
  deflection_row *rows = mg_writer_rows(writer, &DEFLECTIONS, count);
  if (!rows) return;
  bool has_any = false;
  for (int32_t i = 0; i < count; i++) {
    rows[i] = row_of(structure, graph->queue[i], keeps_burdens);
    has_any |= !is_blank(&rows[i]);
  }
  mg_write_table(writer, &DEFLECTIONS, rows, has_any ? count : 0);
}

// Nodes that were just read are numbered in canonical order.
mg_status mg_elastic_read(mg_reader *reader, mg_structure *structure) {
  mg_rows table;
  MG_TRY(mg_read_table(reader, &DEFLECTIONS, &table));
  MG_TRY(mg_expect(reader, table.count == 0 || table.count == structure->graph.block_count, &DEFLECTIONS, NULL, 0));
  mg_elastic_catch_up(structure);
  const deflection_row *row = table.items;
  for (int32_t node = MG_FIRST_NODE; table.count > 0 && node < structure->graph.end; node++) {
    if (mg_is_block(&structure->graph, node)) MG_TRY(restore(structure, node, row++));
  }
  return MG_OK;
}
