#include "structure/save/pieces.h"

#include "base/status.h"
#include "geometry/meshes/mesh.h"
#include "structure/edit/change.h"
#include "structure/graph/edges.h"
#include "structure/state/state.h"

#define SOLID_TABLES mg_solid_tables_named("pieceColliders", "piecePoints")

typedef struct piece_row {
  mg_solid_row solid;
  int32_t serial;
  uint32_t mesh;
} piece_row;

#define MG_ROW piece_row
static const mg_field PIECE_FIELDS[] = {
    MG_KEY("serial", serial, 0, MG_MAX_COORDINATE),
    MG_FIELD("mesh", mesh, MG_BITS),
    MG_SOLID_FIELDS(solid),
};
static const mg_table PIECES = MG_TABLE("structurePieces", MG_MAX_NODES, PIECE_FIELDS);
#undef MG_ROW

typedef struct numbering_row {
  int32_t next;
} numbering_row;

#define MG_ROW numbering_row
static const mg_field NUMBERING_FIELDS[] = {MG_FIELD("next", next, 0, MG_MAX_COORDINATE + 1)};
static const mg_table NUMBERING = MG_TABLE("pieceSerials", 1, NUMBERING_FIELDS);
#undef MG_ROW

#define MG_ROW mg_ground_def
static const mg_field GROUND_FIELDS[] = {
    MG_FIELD("position", position, MG_WITHIN(MG_MAX_COORDINATE)),
    MG_FIELD("columnSpacing", column_spacing, 0, MG_MAX_SIZE),
    MG_FIELD("rowSpacing", row_spacing, 0, MG_MAX_SIZE),
    MG_FIELD("columns", columns, 2, MG_MAX_FIELD_SIDE),
    MG_FIELD("rows", rows, 2, MG_MAX_FIELD_SIDE),
};
static const mg_table GROUND = MG_TABLE("ground", 1, GROUND_FIELDS);
#undef MG_ROW

typedef struct height_row {
  float height;
} height_row;

#define MG_ROW height_row
static const mg_field HEIGHT_FIELDS[] = {MG_FIELD("height", height, MG_WITHIN(MG_MAX_SIZE))};
static const mg_table HEIGHTS = MG_TABLE("groundHeights", (MG_MAX_FIELD_SIDE) * (MG_MAX_FIELD_SIDE), HEIGHT_FIELDS);
#undef MG_ROW

// A bond has the first of these columns.
#define MG_ROW mg_half_edge
static const mg_field HALF_EDGE_FIELDS[] = {
    MG_KEY("cell", from, MG_CELL),
    MG_KEY("other", to, MG_CELL),
    MG_FIELD("cracked", bond.is_cracked, MG_FLAG),
    MG_FIELD("area", bond.face.area, 1e-12, MG_MAX_QUANTITY),
    MG_FIELD("center", bond.face.center, MG_WITHIN(2 * MG_MAX_COORDINATE)),
    MG_FIELD("normal", bond.face.normal, MG_WITHIN(2)),
    MG_FIELD("u", bond.face.u, MG_WITHIN(2)),
    MG_FIELD("varianceU", bond.face.variance_u, 1e-12, MG_MAX_QUANTITY),
    MG_FIELD("varianceV", bond.face.variance_v, 1e-12, MG_MAX_QUANTITY),
    MG_FIELD("outline", bond.face.outline, MG_WITHIN(4 * MG_MAX_PIECE_SIZE)),
    MG_CACHE("openCorners", bond.open[MG_DECIDING], 0, 15),
    MG_FIELD("joined", is_joined, MG_FLAG),
    MG_FIELD("grounded", was_grounded, MG_FLAG),
};
enum { BOND_FIELD_COUNT = sizeof HALF_EDGE_FIELDS / sizeof *HALF_EDGE_FIELDS - 2 };
static const mg_table BONDS = {"bonds", HALF_EDGE_FIELDS, BOND_FIELD_COUNT, sizeof(MG_ROW), 4 * MG_MAX_NODES};
static const mg_table SEAMS = MG_TABLE("seams", 4 * MG_MAX_NODES, HALF_EDGE_FIELDS);

// ---- Writing

// In order and each once: those that are there, and those of which the journal tells.
static mg_status list_serials(const mg_structure *structure, mg_word_array *serials) {
  const mg_pieces *pieces = &structure->graph.pieces;
  if (pieces->defined.count == 0) return MG_OK;
  MG_TRY(mg_array_ensure(serials, pieces->count + structure->history.journal.count));
  MG_EACH(const mg_piece, piece, &pieces->defined) {
    if (piece->leaf != MG_NONE) mg_array_push(serials, (uint64_t)piece->serial);
  }
  MG_EACH(const mg_journal_entry, entry, &structure->history.journal) {
    if (mg_names_piece(entry->cell)) mg_array_push(serials, (uint64_t)entry->cell.x);
  }
  mg_sort_words(serials->items, serials->count);
  return MG_OK;
}

static void write_pieces(mg_writer *writer, const mg_structure *structure) {
  const mg_pieces *pieces = &structure->graph.pieces;
  mg_word_array serials = {0};
  if (writer->status == MG_OK) writer->status = list_serials(structure, &serials);
  piece_row *rows = mg_writer_rows(writer, &PIECES, serials.count);
  int32_t count = 0;
  for (int32_t i = 0; rows && i < serials.count; i++) {
    const mg_piece *piece = mg_piece_numbered(pieces, (int32_t)serials.items[i]);
    if (count == 0 || rows[count - 1].serial != piece->serial)
      rows[count++] = (piece_row){mg_row_of_solid(piece->solid), piece->serial, piece->mesh};
  }
  mg_array_free(&serials);
  mg_solid_tables tables = SOLID_TABLES;
  mg_write_with_solids(writer, &PIECES, &tables, rows, count);
  mg_write_table(writer, &NUMBERING, &pieces->next_serial, pieces->next_serial > 0);
}

void mg_write_shapes(mg_writer *writer, mg_structure *structure) {
  write_pieces(writer, structure);
  if (!structure->ground.heights) return;
  const mg_mesh_data *source = &structure->ground.heights->source;
  mg_height_field_def field = source->field;
  mg_write_table(
      writer, &GROUND,
      &(mg_ground_def){structure->ground.position, field.column_spacing, field.row_spacing, field.columns, field.rows},
      1);
  mg_write_table(writer, &HEIGHTS, source->numbers, source->number_count);
}

void mg_write_bonds(mg_writer *writer, const mg_structure *structure) {
  const mg_graph *graph = &structure->graph;
  mg_write_table(writer, &SEAMS, structure->seams.halves.items, structure->seams.halves.count);
  int32_t count = mg_pool_size(&graph->bonds.pool);
  mg_half_edge *rows = count > 0 ? mg_writer_rows(writer, &BONDS, count) : NULL, *row = rows;
  if (!rows) return;
  MG_EACH(const int32_t, node, &structure->picked) {
    mg_edges edges = mg_edges_of(graph, *node);
    for (int32_t i = MG_FACES; i < edges.count; i++) {
      const mg_bond *bond = mg_bond_between(graph, *node, edges.to[i]);
      if (bond && bond->first == *node)
        *row++ = (mg_half_edge){mg_cell_of(graph, *node), mg_cell_of(graph, edges.to[i]), .bond = *bond};
    }
  }
  assert(row == rows + count);
  mg_write_table(writer, &BONDS, rows, count);
}

// ---- Reading

// Any refusal but for want of memory is the file's fault.
static mg_status blame(const mg_reader *reader, mg_status status, const mg_table *table, int32_t row) {
  return status == MG_OUT_OF_MEMORY ? status : mg_expect(reader, status == MG_OK, table, NULL, row);
}

static mg_status read_pieces(mg_reader *reader, mg_pieces *pieces) {
  mg_rows table, numbering;
  mg_solid_reader solids;
  mg_solid_tables tables = SOLID_TABLES;
  MG_TRY(mg_read_table(reader, &PIECES, &table));
  MG_TRY(mg_read_solid_tables(reader, &tables, &solids));
  MG_TRY(mg_read_table(reader, &NUMBERING, &numbering));
  if (numbering.count > 0) pieces->next_serial = ((const numbering_row *)numbering.items)->next;
  const piece_row *rows = table.items;
  for (int32_t i = 0; i < table.count; i++) {
    mg_solid *solid;
    MG_TRY(blame(reader, mg_take_solid(&solids, &rows[i].solid, &solid), &PIECES, i));
    mg_status status = mg_pieces_define(pieces, rows[i].serial, solid, rows[i].mesh);
    mg_solid_release(solid);
    MG_TRY(status);
  }
  return MG_OK;
}

mg_status mg_read_shapes(mg_reader *reader, mg_structure *structure) {
  mg_rows ground, heights;
  MG_TRY(read_pieces(reader, &structure->graph.pieces));
  MG_TRY(mg_read_table(reader, &GROUND, &ground));
  MG_TRY(mg_read_table(reader, &HEIGHTS, &heights));
  if (ground.count == 0) return MG_OK;
  return blame(reader, mg_structure_set_ground(structure, ground.items, heights.items, heights.count), &GROUND, 0);
}

static bool has_axes(const mg_interface *face) {
  return is_about_one(vec_length_squared(face->normal)) && is_about_one(vec_length_squared(face->u)) &&
         fabs(vec_dot(face->normal, face->u)) < 1e-3;
}

static mg_status read_seams(mg_reader *reader, mg_seams *seams) {
  mg_rows table;
  MG_TRY(mg_read_table(reader, &SEAMS, &table));
  for (int32_t i = 0; i < table.count; i++) {
    const mg_half_edge *half = (const mg_half_edge *)table.items + i;
    bool is_sound = (mg_cell_is_valid(half->from) && mg_cell_is_valid(half->to)) || has_axes(&half->bond.face);
    MG_TRY(mg_expect(reader, is_sound && mg_may_name_node(half->from) && mg_may_name_node(half->to), &SEAMS, NULL, i));
    MG_TRY(mg_seams_add(seams, half));
  }
  return MG_OK;
}

mg_status mg_read_bonds(mg_reader *reader, mg_structure *structure) {
  const mg_graph *graph = &structure->graph;
  mg_rows table;
  MG_TRY(mg_read_table(reader, &BONDS, &table));
  for (int32_t i = 0; i < table.count; i++) {
    const mg_half_edge *row = (const mg_half_edge *)table.items + i;
    const mg_interface *face = &row->bond.face;
    int32_t node, other;
    MG_TRY(blame(reader, mg_find_ends(structure, row->from, row->to, &node, &other), &BONDS, i));
    bool is_new = mg_is_bond_between(graph, node, other) && !mg_bond_between(graph, node, other);
    MG_TRY(mg_expect(reader, is_new && has_axes(face), &BONDS, NULL, i));
    MG_TRY(blame(reader, mg_make_bond(structure, node, other, face, row->bond.is_cracked), &BONDS, i));
    mg_bond_between(graph, node, other)->open[MG_DECIDING] = row->bond.open[MG_DECIDING];
  }
  return read_seams(reader, &structure->seams);
}
