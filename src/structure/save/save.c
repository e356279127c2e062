// A structure's tables in a save. They hold no loads, but for the elastic model's deciding solution.
#include "base/files/table.h"
#include "base/status.h"
#include "generated/structure.h"
#include "structure/edit/change.h"
#include "structure/edit/def.h"
#include "structure/graph/edges.h"
#include "structure/save/image.h"
#include "structure/save/pieces.h"
#include "structure/state/lists.h"
#include "structure/state/state.h"

typedef struct material_row {
  mg_material material;
  int32_t record;
} material_row;

#define MG_ROW material_row
static const mg_field MATERIAL_FIELDS[] = {MG_MATERIAL_FIELDS("", material)};
static const mg_table MATERIALS = MG_TABLE("materials", MG_MAX_NODES, MATERIAL_FIELDS);
#undef MG_ROW

typedef struct node_row {
  mg_cell cell;
  uint32_t tag;
  int32_t material; // a row of the materials, or MG_NONE for ground
  bool on_grid;
} node_row;

#define MG_ROW node_row
static const mg_field NODE_FIELDS[] = {
    MG_KEY("cell", cell, MG_CELL),
    MG_FIELD("material", material, MG_NONE, MG_MAX_NODES),
    MG_FIELD("tag", tag, MG_BITS),
    MG_FIELD("onGrid", on_grid, MG_FLAG),
};
static const mg_table NODES = MG_TABLE("nodes", MG_MAX_NODES, NODE_FIELDS);
#undef MG_ROW

// Of a block that is not as new.
typedef struct condition_row {
  mg_cell cell;
  mg_condition condition;
} condition_row;

#define MG_ROW condition_row
static const mg_field CONDITION_FIELDS[] = {MG_KEY("cell", cell, MG_CELL), MG_CONDITION_FIELDS("", condition)};
static const mg_table CONDITIONS = MG_TABLE("conditions", MG_MAX_NODES, CONDITION_FIELDS);
#undef MG_ROW

// One that the grid would not have made, or would have and is missing.
typedef struct edge_row {
  mg_cell from, to;
  bool joined;
} edge_row;

#define MG_ROW edge_row
static const mg_field EDGE_FIELDS[] = {
    MG_KEY("cell", from, MG_CELL),
    MG_KEY("other", to, MG_CELL),
    MG_FIELD("joined", joined, MG_FLAG),
};
static const mg_table EDGES = MG_TABLE("edges", 4 * MG_MAX_NODES, EDGE_FIELDS);
#undef MG_ROW

#define MG_ROW mg_strut
static const mg_field WEAK_PAIR_FIELDS[] = {MG_KEY("cell", from, MG_CELL), MG_KEY("other", to, MG_CELL)};
static const mg_table WEAK_PAIRS = MG_TABLE("weakPairs", MG_MAX_NODES, WEAK_PAIR_FIELDS);

// ---- Writing. The nodes are in `picked`, in canonical order, so that equal structures give equal bytes.

static mg_status pick_all(mg_structure *structure) {
  const mg_graph *graph = &structure->graph;
  MG_TRY(mg_array_ensure(&structure->picked, graph->node_count));
  structure->picked.count = 0;
  for (int32_t node = MG_FIRST_NODE; node < graph->end; node++)
    if (graph->distance[node] != MG_VACANT) mg_array_push(&structure->picked, node);
  return mg_sort_picked(structure);
}

// Numbers the materials in the order in which they are met. `row_of` is by record.
static void write_materials(mg_writer *writer, const mg_structure *structure, int32_t *row_of) {
  const mg_graph *graph = &structure->graph;
  material_row *rows = mg_writer_rows(writer, &MATERIALS, graph->makeups.records.count);
  if (!rows) return;
  int32_t count = 0;
  for (int32_t record = 0; record < graph->makeups.records.count; record++) row_of[record] = MG_NONE;
  MG_EACH(const int32_t, node, &structure->picked) {
    const mg_makeup *makeup = mg_makeup_of(graph, *node);
    if (makeup->shared == MG_GROUND_MAKEUP || row_of[makeup->shared] != MG_NONE) continue;
    row_of[makeup->shared] = count;
    rows[count++].material = makeup->material;
  }
  mg_write_table(writer, &MATERIALS, rows, count);
}

static void write_nodes(mg_writer *writer, const mg_structure *structure, const int32_t *material_rows) {
  const mg_graph *graph = &structure->graph;
  node_row *rows = mg_writer_rows(writer, &NODES, graph->node_count), *row = rows;
  if (!rows) return;
  MG_EACH(const int32_t, node, &structure->picked) {
    *row++ = (node_row){mg_cell_of(graph, *node), graph->tag[*node], material_rows[mg_makeup_of(graph, *node)->shared],
                        graph->nodes[*node].on_grid};
  }
  mg_write_table(writer, &NODES, rows, graph->node_count);
}

static void write_conditions(mg_writer *writer, const mg_structure *structure) {
  const mg_graph *graph = &structure->graph;
  condition_row *rows = mg_writer_rows(writer, &CONDITIONS, graph->makeups.records.count);
  if (!rows) return;
  int32_t count = 0;
  MG_EACH(const int32_t, node, &structure->picked) {
    const mg_makeup *makeup = mg_makeup_of(graph, *node);
    if (makeup->shared != graph->makeup[*node])
      rows[count++] = (condition_row){mg_cell_of(graph, *node), makeup->condition};
  }
  mg_write_table(writer, &CONDITIONS, rows, count);
}

typedef MG_ARRAY(edge_row) edge_array;

static mg_status list_edges(const mg_structure *structure, edge_array *edges) {
  const mg_graph *graph = &structure->graph;
  MG_EACH(const int32_t, node, &structure->picked) {
    mg_edge_override override;
    for (int32_t next = 0; mg_graph_next_override(graph, *node, &next, &override);) {
      edge_row edge = {mg_cell_of(graph, *node), mg_graph_far_cell(graph, *node, override.other), override.joined};
      if (mg_is_bond_between(graph, *node, override.other)) continue;
      if (mg_cell_precedes(edge.from, edge.to)) continue; // it will be met again from its other end
      MG_TRY(mg_array_ensure(edges, edges->count + 1));
      mg_array_push(edges, edge);
    }
  }
  return MG_OK;
}

void mg_write_structure(mg_writer *writer, mg_structure *structure) {
  mg_structure_def def = structure->def;
  mg_int_array *material_rows = &structure->regions;
  if (!def.has_ground_y) def.ground_y = 0;
  if (writer->status == MG_OK) writer->status = mg_structure_is_editing(structure) ? MG_CONFLICT : pick_all(structure);
  if (writer->status == MG_OK) writer->status = mg_array_ensure(material_rows, structure->graph.makeups.records.count);
  mg_write_table(writer, &MG_STRUCTURE_DEF_TABLE, &def, 1);
  mg_write_shapes(writer, structure);
  write_materials(writer, structure, material_rows->items);
  write_nodes(writer, structure, material_rows->items);
  write_conditions(writer, structure);
  edge_array edges = {0};
  if (writer->status == MG_OK) writer->status = list_edges(structure, &edges);
  mg_write_table(writer, &EDGES, edges.items, edges.count);
  mg_array_free(&edges);
  mg_write_bonds(writer, structure);
  mg_write_table(writer, &WEAK_PAIRS, structure->weak_pairs.items, structure->weak_pairs.count);
}

mg_status mg_structure_save(mg_structure *structure, mg_bytes *save) {
  mg_writer writer = {0};
  mg_write_structure(&writer, structure);
  if (structure->model->write) structure->model->write(&writer, structure, false);
  return mg_writer_finish(&writer, MG_FILE_STRUCTURE, save);
}

// ---- Reading

static mg_status read_materials(mg_reader *reader, mg_structure *structure, mg_rows *table) {
  MG_TRY(mg_read_table(reader, &MATERIALS, table));
  material_row *rows = table->items;
  for (int32_t i = 0; i < table->count; i++) {
    MG_TRY(mg_expect(reader, mg_material_is_in_range(&rows[i].material), &MATERIALS, NULL, i));
    MG_TRY(mg_makeups_share(&structure->graph.makeups, &rows[i].material, MG_BLOCK_BULK, &rows[i].record));
  }
  return MG_OK;
}

static mg_status read_nodes(mg_reader *reader, mg_structure *structure) {
  mg_rows materials, table;
  MG_TRY(read_materials(reader, structure, &materials));
  MG_TRY(mg_read_table(reader, &NODES, &table));
  MG_TRY(mg_graph_make_room(&structure->graph, table.count));
  const node_row *rows = table.items;
  mg_cursor cursor = {0};
  for (int32_t i = 0; i < table.count; i++) {
    const node_row *row = &rows[i];
    bool is_piece = mg_structure_solid(structure, row->cell, NULL) && row->material >= 0 && !row->on_grid;
    bool is_next = (i == 0 || mg_cell_precedes(row[-1].cell, row->cell)) &&
                   (is_piece || mg_cell_can_hold_node(structure, row->cell));
    MG_TRY(mg_expect(reader, is_next, &NODES, "cell", i));
    MG_TRY(mg_expect(reader, row->material < materials.count, &NODES, "material", i));
    const material_row *made_of = row->material < 0 ? NULL : (const material_row *)materials.items + row->material;
    if (is_piece && made_of) {
      MG_TRY(mg_add_node_as(structure, row->cell,
                            &(mg_node_state){MG_NODE_BLOCK, false, row->tag, made_of->material, MG_AS_NEW}));
      continue;
    }
    int32_t record = made_of ? made_of->record : MG_GROUND_MAKEUP;
    mg_place place;
    MG_TRY(mg_lattice_claim(&structure->graph.lattice, &cursor, row->cell, &place));
    mg_add_node(structure, place, record, row->tag, row->on_grid);
  }
  return MG_OK;
}

static mg_status read_conditions(mg_reader *reader, mg_structure *structure) {
  const mg_graph *graph = &structure->graph;
  mg_rows table;
  MG_TRY(mg_read_table(reader, &CONDITIONS, &table));
  for (int32_t i = 0; i < table.count; i++) {
    const condition_row *row = (const condition_row *)table.items + i;
    int32_t block = mg_lattice_get(&graph->lattice, row->cell);
    MG_TRY(mg_expect(reader, mg_is_block(graph, block), &CONDITIONS, "cell", i));
    bool is_spared = mg_makeup_of(graph, block)->material.exempt && row->condition.damage > 0;
    MG_TRY(mg_expect(reader, mg_condition_is_in_range(&row->condition) && !is_spared, &CONDITIONS, NULL, i));
    MG_TRY(mg_set_condition(structure, block, &row->condition));
  }
  return MG_OK;
}

static mg_status read_edges(mg_reader *reader, mg_structure *structure) {
  mg_rows table;
  MG_TRY(mg_read_table(reader, &EDGES, &table));
  for (int32_t i = 0; i < table.count; i++) {
    const edge_row *row = (const edge_row *)table.items + i;
    mg_status status = mg_change_edge(structure, row->from, row->to, row->joined, false);
    if (status == MG_OUT_OF_MEMORY) return status;
    MG_TRY(mg_expect(reader, status == MG_OK, &EDGES, NULL, i));
  }
  return MG_OK;
}

static mg_status read_weak_pairs(mg_reader *reader, mg_structure *structure) {
  mg_rows table;
  MG_TRY(mg_read_table(reader, &WEAK_PAIRS, &table));
  mg_status status = mg_structure_set_weak_joins(structure, table.items, table.count);
  return status == MG_OUT_OF_MEMORY ? status : mg_expect(reader, status == MG_OK, &WEAK_PAIRS, NULL, 0);
}

mg_status mg_read_structure(mg_reader *reader, mg_structure **structure) {
  mg_structure_def def;
  MG_TRY(mg_read_row(reader, &MG_STRUCTURE_DEF_TABLE, &def));
  MG_TRY(mg_expect(reader, mg_structure_def_is_in_range(&def), &MG_STRUCTURE_DEF_TABLE, NULL, 0));
  MG_TRY(mg_structure_create(&def, structure));
  MG_TRY(mg_read_shapes(reader, *structure));
  MG_TRY(read_nodes(reader, *structure));
  MG_TRY(read_conditions(reader, *structure));
  MG_TRY(read_edges(reader, *structure));
  MG_TRY(mg_read_bonds(reader, *structure));
  return read_weak_pairs(reader, *structure);
}

mg_status mg_read_lone_structure(mg_reader *reader, mg_status status, mg_structure **structure) {
  *structure = NULL;
  if (status == MG_OK) status = mg_read_structure(reader, structure);
  if (status == MG_OK && (*structure)->model->read) status = (*structure)->model->read(reader, *structure);
  status = mg_reader_finish(reader, status);
  if (status != MG_OK) mg_structure_destroy(*structure), *structure = NULL;
  return status;
}

mg_status mg_structure_load(const uint8_t *save, int32_t size, mg_fault *fault, mg_structure **structure) {
  mg_reader reader;
  return mg_read_lone_structure(&reader, mg_reader_open(&reader, save, size, MG_FILE_STRUCTURE, fault), structure);
}
