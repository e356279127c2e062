// The tables of what a structure keeps for a siege.
#include "base/files/table.h"
#include "base/status.h"
#include "generated/structure.h"
#include "structure/state/lists.h"
#include "structure/state/state.h"

typedef struct hosting_row {
  mg_toppling toppling;
  int32_t entries_reviewed;
  double solve_debt;
  int32_t unsettled_ticks;
} hosting_row;

#define MG_ROW hosting_row
static const mg_field HOSTING_FIELDS[] = {
    MG_FIELD("entriesReviewed", entries_reviewed, MG_COUNT),
    MG_FIELD("holdsNothing", toppling.holds_nothing, MG_FLAG),
    MG_ADDED_FIELD("hasCounterweights", toppling.has_counterweights, 0, MG_FLAG),
    MG_CACHE("isUrgent", toppling.is_urgent, MG_FLAG),
    MG_CACHE("credit", toppling.credit, MG_WITHIN(0x1p53)),
    MG_ADDED_CACHE("solveDebt", solve_debt, 0, 0, 0x1p53),
    MG_ADDED_CACHE("unsettledTicks", unsettled_ticks, 0, MG_COUNT),
};
static const mg_table HOSTING = MG_TABLE("balance", 1, HOSTING_FIELDS);
#undef MG_ROW

#define MG_ROW mg_journal_entry
static const mg_field ENTRY_FIELDS[] = {
    MG_FIELD("kind", kind, 0, MG_ENTRY_BOND),
    MG_FIELD("cell", cell, MG_CELL),
    MG_FIELD("cause", cause, 0, MG_CAUSE_COUNT - 1),
    MG_FIELD("tag", tag, MG_BITS),
    MG_FIELD("ground", ground, MG_FLAG),
    MG_FIELD("faces", faces, 0, (1 << MG_FACES) - 1),
    MG_FIELD("other", other, MG_CELL),
    MG_MATERIAL_FIELDS("", material),
    MG_CONDITION_FIELDS("", condition),
    MG_FIELD("power", power, 0, DBL_MAX),
    MG_FIELD("radius", radius, 0, MG_MAX_BLAST_RADIUS),
    MG_BOND_SECTION_FIELDS(bond),
    MG_ADDED_FIELD("wound", wound, 0, MG_WITHIN(2 * MG_MAX_PIECE_SIZE)),
};
static const mg_table JOURNAL = MG_TABLE("journal", 4 * MG_MAX_NODES, ENTRY_FIELDS);
#undef MG_ROW

#define MG_ROW mg_topple
static const mg_field TOPPLE_FIELDS[] = {
    MG_FIELD("pivot", pivot, MG_WITHIN(2 * MG_MAX_COORDINATE)),
    MG_FIELD("direction", direction, MG_WITHIN(2)),
    MG_FIELD("count", count, 0, MG_MAX_NODES),
};
static const mg_table TOPPLES = MG_TABLE("untoldTopples", MG_MAX_NODES, TOPPLE_FIELDS);
#undef MG_ROW

#define MG_ROW mg_burden
static const mg_field BURDEN_FIELDS[] = {
    MG_KEY("cell", cell, MG_CELL),
    MG_FIELD("liveLoad", load, 0, MG_MAX_QUANTITY),
    MG_ADDED_FIELD("force", force, 0, MG_WITHIN(MG_MAX_QUANTITY)),
    MG_ADDED_FIELD("moment", moment, 0, MG_WITHIN(MG_MAX_QUANTITY)),
};
static const mg_table BURDENS = MG_TABLE("liveLoads", MG_MAX_NODES, BURDEN_FIELDS);
#undef MG_ROW

#define MG_ROW mg_anchor
static const mg_field ANCHOR_FIELDS[] = {
    MG_KEY("cell", cell, MG_CELL),
    MG_FIELD("tension", tension, 0, MG_UNBREAKABLE),
    MG_FIELD("damage", damage, 0, 1),
};
static const mg_table ANCHORS = MG_TABLE("anchors", MG_MAX_NODES, ANCHOR_FIELDS);
#undef MG_ROW

typedef struct member_row {
  mg_cell cell;
} member_row;

#define MG_ROW member_row
static const mg_field MEMBER_FIELDS[] = {MG_KEY("cell", cell, MG_CELL)};
static const mg_table SUSPECTS = MG_TABLE("suspects", MG_MAX_NODES, MEMBER_FIELDS);
static const mg_table STRAINED = MG_TABLE("strained", MG_MAX_NODES, MEMBER_FIELDS);

static void write_set(mg_writer *writer, const mg_table *table, mg_structure *structure, mg_node_set *set) {
  if (writer->status == MG_OK) writer->status = mg_pick_set(structure, set, NULL);
  mg_int_array *picked = &structure->picked;
  int32_t count = 0;
  MG_EACH(const int32_t, node, picked) {
    if (writer->status == MG_OK && mg_is_block(&structure->graph, *node)) picked->items[count++] = *node;
  }
  picked->count = count;
  if (writer->status == MG_OK) writer->status = mg_sort_picked(structure);
  member_row *rows = mg_writer_rows(writer, table, count);
  for (int32_t i = 0; rows && i < count; i++) rows[i].cell = mg_cell_of(&structure->graph, picked->items[i]);
  mg_write_table(writer, table, rows, count);
}

void mg_write_hosting(mg_writer *writer, mg_structure *structure, bool with_model) {
  const mg_history *history = &structure->history;
  const mg_toppling *toppling = &structure->toppling;
  mg_write_table(writer, &BURDENS, structure->burdens.items, structure->burdens.count);
  if (with_model && structure->model->write) structure->model->write(writer, structure, true);
  mg_write_table(writer, &JOURNAL, history->journal.items, history->journal.count);
  mg_write_table(
      writer, &HOSTING,
      &(hosting_row){*toppling, history->entries_reviewed, structure->solve_debt, structure->unsettled_ticks}, 1);
  mg_write_table(writer, &TOPPLES, toppling->topples.items, toppling->topples.count);
  mg_write_table(writer, &ANCHORS, toppling->anchors.items, toppling->anchors.count);
  write_set(writer, &SUSPECTS, structure, &structure->graph.suspects);
  write_set(writer, &STRAINED, structure, &structure->graph.strained);
}

static mg_status read_set(mg_reader *reader, const mg_table *table, const mg_graph *graph, mg_node_set *set) {
  mg_rows rows;
  MG_TRY(mg_read_table(reader, table, &rows));
  for (int32_t i = 0; i < rows.count; i++) {
    int32_t block = mg_lattice_get(&graph->lattice, ((const member_row *)rows.items)[i].cell);
    MG_TRY(mg_expect(reader, mg_is_block(graph, block), table, "cell", i));
    mg_set_add(set, block);
  }
  return MG_OK;
}

static mg_status read_burdens(mg_reader *reader, mg_structure *structure) {
  mg_rows table;
  MG_TRY(mg_read_table(reader, &BURDENS, &table));
  const mg_burden *rows = table.items;
  for (int32_t i = 1; i < table.count; i++)
    MG_TRY(mg_expect(reader, mg_cell_precedes(rows[i - 1].cell, rows[i].cell), &BURDENS, "cell", i));
  return mg_structure_set_burdens(structure, (mg_burden_list){rows, table.count});
}

static mg_status read_anchors(mg_reader *reader, mg_toppling *toppling) {
  MG_TRY(mg_read_array(reader, &ANCHORS, &toppling->anchors));
  const mg_anchor *rows = toppling->anchors.items;
  for (int32_t i = 1; i < toppling->anchors.count; i++)
    MG_TRY(mg_expect(reader, mg_cell_precedes(rows[i - 1].cell, rows[i].cell), &ANCHORS, "cell", i));
  return MG_OK;
}

static mg_status check_journal(const mg_reader *reader, const mg_structure *structure) {
  for (int32_t i = 0; i < structure->history.journal.count; i++) {
    const mg_journal_entry *entry = &structure->history.journal.items[i];
    bool is_piece = entry->kind != MG_ENTRY_BLAST && mg_structure_solid(structure, entry->cell, NULL);
    MG_TRY(mg_expect(reader, is_piece || mg_cell_is_valid(entry->cell), &JOURNAL, "cell", i));
    bool may_fall = entry->kind == MG_ENTRY_REMOVED && entry->cause != MG_CAUSE_EDIT && !entry->ground;
    MG_TRY(mg_expect(reader, !may_fall || mg_material_is_in_range(&entry->material), &JOURNAL, NULL, i));
  }
  return MG_OK;
}

mg_status mg_read_hosting(mg_reader *reader, mg_structure *structure, bool with_model) {
  mg_history *history = &structure->history;
  hosting_row row;
  MG_TRY(read_burdens(reader, structure));
  if (with_model && structure->model->read) MG_TRY(structure->model->read(reader, structure));
  MG_TRY(mg_read_array(reader, &JOURNAL, &history->journal));
  MG_TRY(check_journal(reader, structure));
  MG_TRY(mg_read_row(reader, &HOSTING, &row));
  MG_TRY(mg_expect(reader, row.entries_reviewed <= history->journal.count, &HOSTING, "entriesReviewed", 0));
  history->entries_reviewed = row.entries_reviewed;
  structure->toppling = row.toppling;
  structure->solve_debt = row.solve_debt;
  structure->unsettled_ticks = row.unsettled_ticks;
  structure->toppling.is_allowed = history->keeps_journal = true;
  MG_TRY(mg_read_array(reader, &TOPPLES, &structure->toppling.topples));
  MG_TRY(read_anchors(reader, &structure->toppling));
  MG_TRY(read_set(reader, &SUSPECTS, &structure->graph, &structure->graph.suspects));
  return read_set(reader, &STRAINED, &structure->graph, &structure->graph.strained);
}

uint64_t mg_hash_hosting(uint64_t hash, const mg_structure *structure) {
  MG_EACH(const mg_burden, burden, &structure->burdens)
    hash = mg_hash_row(mg_hash_cell(hash, burden->cell), &BURDENS, burden);
  MG_EACH(const mg_anchor, anchor, &structure->toppling.anchors)
    hash = mg_hash_row(mg_hash_cell(hash, anchor->cell), &ANCHORS, anchor);
  return hash;
}
