// The deciding solution, in a save, a copy or a snapshot. It is a cache: without it every block is unsolved, and is
// solved again.
#include "elastic/save.h"

#include "base/status.h"
#include "elastic/model.h"
#include "structure/edit/burdens.h"
#include "structure/graph/images.h"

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
    MG_ADDED_CACHE("isPressing", concern.is_pressing, 0, MG_FLAG),
    MG_ADDED_CACHE("isDoubtful", concern.is_doubtful, 0, MG_FLAG),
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

static void put_in(mg_node_set *set, int32_t block, bool is_member) {
  if (is_member) {
    mg_set_add(set, block);
  } else {
    mg_set_remove(set, block);
  }
}

// For a structure that has caught up with its changes. It cannot fail if there is room for directions.
static mg_status restore(mg_structure *structure, int32_t block, const deflection_row *row) {
  mg_elastic *elastic = mg_elastic_of(structure);
  if (row->iterations > 0) {
    MG_TRY(mg_elastic_allow_directions(elastic));
    elastic->directions.items[block] = row->direction;
  }
  elastic->deciding.deflections[block] = row->deflection;
  elastic->deciding.deflections[block].iterations = (uint16_t)row->iterations;
  elastic->concerns[block] = row->concern;
  put_in(&elastic->deciding.stale, block, !row->is_settled);
  put_in(&elastic->deciding.unconverged, block, row->is_unconverged);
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

// ---- Snapshots. A region's image has a row for each of its blocks, in the order of their bricks and slots.

static void flag_regions(mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  mg_node_set *rewritten = &mg_elastic_of(structure)->rewritten;
  mg_elastic_catch_up(structure);
  for (int32_t i = mg_set_list(rewritten, NULL, graph->queue) - 1; i >= 0; i--) {
    int32_t node = graph->queue[i];
    if (mg_is_block(graph, node)) mg_region_at(&graph->lattice, graph->nodes[node].place)->has_changed_rows = true;
  }
  mg_set_clear(rewritten);
}

mg_status mg_elastic_find_changed_rows(mg_structure *structure) {
  flag_regions(structure);
  return mg_elastic_allow_directions(mg_elastic_of(structure));
}

// Lists them in the graph's queue, and returns how many.
static int32_t list_blocks_in(const mg_graph *graph, const mg_region *region) {
  int32_t count = 0;
  for (int32_t slot = 0; slot < MG_SLOTS; slot++) {
    const mg_brick *brick = &graph->lattice.bricks.items[region->bricks[slot]];
    for (uint64_t bits = brick->filled; bits; bits &= bits - 1) {
      int32_t node = brick->nodes[__builtin_ctzll(bits)];
      if (mg_is_block(graph, node)) graph->queue[count++] = node;
    }
  }
  return count;
}

mg_status mg_elastic_copy_rows(const mg_structure *structure, const mg_region *region) {
  int32_t count = list_blocks_in(&structure->graph, region);
  deflection_row *rows = region->image->rows = mg_alloc((size_t)count + 1, sizeof *rows);
  if (!rows) return MG_OUT_OF_MEMORY;
  for (int32_t i = 0; i < count; i++) rows[i] = row_of(structure, structure->graph.queue[i], true);
  return MG_OK;
}

static void revert_block(mg_structure *structure, int32_t block, const deflection_row *row) {
  mg_elastic *elastic = mg_elastic_of(structure);
  const mg_deflection *now = &elastic->deciding.deflections[block];
  // Its neighbours' lumps bear what its joints do.
  if (now->open != row->deflection.open || !vec_is_zero(vec_sub(now->shift, row->deflection.shift)) ||
      !vec_is_zero(vec_sub(now->turn, row->deflection.turn)))
    mg_set_add(&elastic->lumps.reshaped, block);
  elastic->annex.note_load(&elastic->annex, block);
  mg_status status = restore(structure, block, row);
  assert(status == MG_OK), (void)status;
}

void mg_elastic_revert_rows(mg_structure *structure) {
  mg_graph *graph = &structure->graph;
  flag_regions(structure);
  MG_EACH(mg_region, region, &graph->lattice.regions) {
    int32_t count = region->has_changed_rows ? list_blocks_in(graph, region) : 0;
    for (int32_t i = 0; i < count; i++)
      revert_block(structure, graph->queue[i], (const deflection_row *)region->image->rows + i);
    region->has_changed_rows = false;
  }
  mg_set_clear(&mg_elastic_of(structure)->rewritten);
}
