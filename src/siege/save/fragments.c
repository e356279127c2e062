#include "siege/save/fragments.h"

#include "generated/structure.h"
#include "siege/bodies/fragments.h"
#include "siege/rubble/edges.h"

#define MG_ROW mg_fragment
static const mg_field FRAGMENT_FIELDS[] = {
    MG_KEY("body", body, MG_ID),
    MG_FIELD("blocks", count, 0, MG_MAX_NODES), // none in a boulder
    MG_FIELD("born", born, MG_TALLY),
    MG_FIELD("center", center, MG_WITHIN(2 * MG_MAX_COORDINATE)),
    MG_CACHE("judged", judged, MG_TALLY),
    MG_CACHE("isSound", is_sound, MG_FLAG),
    MG_CACHE("solvedOn", solved_on, MG_BITS),
    MG_CACHE("overloaded", overloaded, MG_TALLY),
};
static const mg_table FRAGMENTS = MG_TABLE("pieces", MG_ID_SLOTS, FRAGMENT_FIELDS);
#undef MG_ROW

typedef struct block_row {
  mg_body_id body;
  mg_block block;
  uint32_t cause;
} block_row;

#define MG_ROW block_row
static const mg_field BLOCK_FIELDS[] = {
    MG_KEY("body", body, MG_ID),
    MG_KEY("cell", block.cell, MG_CELL),
    MG_FIELD("tag", block.tag, MG_BITS),
    MG_FIELD("mass", block.mass, MG_MIN_MASS / 2, 2 * MG_MAX_MASS),
    MG_FIELD("toughness", block.toughness, 1e-7, 1e13),
    MG_FIELD("joins", block.joins, 0, 63),
    MG_UNHASHED_FIELD("cause", cause, 0, MG_CAUSE_COUNT - 1),
    MG_FLAGGED(MG_FIELD_ADDED | MG_FIELD_UNHASHED, "material", block.material, MG_NONE, MG_MAX_NODES, MG_NONE),
    MG_ADDED_FIELD("damage", block.damage, 0, 0, 1),
    MG_ADDED_FIELD("reinforcement", block.reinforcement, 1, 1, 2 * MG_MAX_QUANTITY),
    MG_ADDED_FIELD("heat", block.heat, 1, MG_MIN_HEAT / 2, 1),
    MG_ADDED_FIELD("fitting", block.fitting, 1, 1, 2 * MG_UNBREAKABLE),
    MG_ADDED_FIELD("cracks", block.cracks, 0, 0, 63),
    MG_ADDED_FIELD("ejected", block.is_ejected, 0, MG_FLAG),
    MG_ADDED_FIELD("burning", block.is_burning, 0, MG_FLAG),
    MG_ADDED_FIELD("celsius", block.celsius, 0, 0, 1e4),
    MG_ADDED_FIELD("kindling", block.kindling, 0, 0, 2 * MG_MAX_QUANTITY),
    MG_ADDED_FIELD("mesh", block.mesh, 0, MG_BITS),
    MG_ADDED_FIELD("cuts", block.cuts, 0, MG_BITS),
};
static const mg_table BLOCKS = MG_TABLE("rubble", 4 * MG_MAX_NODES, BLOCK_FIELDS);
#undef MG_ROW

typedef struct material_row {
  mg_material material;
} material_row;

#define MG_ROW material_row
static const mg_field MATERIAL_FIELDS[] = {MG_MATERIAL_FIELDS("", material)};
static const mg_table MATERIALS = MG_TABLE("rubbleMaterials", MG_MAX_NODES, MATERIAL_FIELDS);
#undef MG_ROW

#define MG_ROW mg_strut_body
static const mg_field STRUT_FIELDS[] = {
    MG_KEY("cell", from, MG_CELL),
    MG_KEY("other", to, MG_CELL),
    MG_FIELD("body", body, MG_ID),
};
static const mg_table STRUTS = MG_TABLE("struts", MG_ID_SLOTS, STRUT_FIELDS);
#undef MG_ROW

typedef struct edge_row {
  mg_chunk_edge edge;
  mg_body_id body;
} edge_row;

#define MG_ROW edge_row
static const mg_field EDGE_FIELDS[] = {
    MG_KEY("cell", edge.from, MG_CELL),
    MG_KEY("other", edge.to, MG_CELL),
    MG_FIELD("body", body, MG_ID),
    MG_BOND_SECTION_FIELDS(edge.section),
};
static const mg_table FALLEN_STRUTS = MG_TABLE("fallenStruts", 4 * MG_MAX_NODES, EDGE_FIELDS);
#undef MG_ROW

// One for each row of the rubble that is a piece, in the same order.
typedef struct shape_row {
  mg_solid_row solid;
} shape_row;

#define MG_ROW shape_row
static const mg_field SHAPE_FIELDS[] = {MG_SOLID_FIELDS(solid)};
static const mg_table SHAPES = MG_TABLE("fallenShapes", MG_MAX_NODES, SHAPE_FIELDS);
#define SOLID_TABLES mg_solid_tables_named("fallenColliders", "fallenPoints")

static void write_fallen_struts(mg_writer *writer, const mg_siege *siege, mg_id_list roster, int32_t count) {
  edge_row *rows = mg_writer_rows(writer, &FALLEN_STRUTS, count), *row = rows;
  if (!rows) return;
  MG_EACH(const mg_body_id, id, &roster) {
    const mg_fragment *fragment = mg_fragment_of(siege, *id);
    for (int32_t i = 0; fragment && i < fragment->edge_count; i++) *row++ = (edge_row){fragment->edges[i], *id};
  }
  mg_write_table(writer, &FALLEN_STRUTS, rows, count);
}

static void write_shapes(mg_writer *writer, const mg_siege *siege, mg_id_list roster, int32_t count) {
  shape_row *rows = count > 0 ? mg_writer_rows(writer, &SHAPES, count) : NULL, *row = rows;
  if (!rows) return;
  MG_EACH(const mg_body_id, id, &roster) {
    const mg_fragment *chunk = mg_chunk_of(siege, *id);
    for (int32_t i = chunk ? chunk->count - chunk->piece_count : 0; chunk && i < chunk->count; i++)
      row++->solid = mg_row_of_solid(chunk->blocks[i].solid);
  }
  mg_solid_tables tables = SOLID_TABLES;
  mg_write_with_solids(writer, &SHAPES, &tables, rows, count);
}

void mg_write_fragments(mg_writer *writer, const mg_siege *siege, mg_id_list roster, bool with_struts) {
  mg_fragment *fragments = mg_writer_rows(writer, &FRAGMENTS, roster.count);
  if (!fragments) return;
  int32_t count = 0, block_count = 0, edge_count = 0, piece_count = 0;
  MG_EACH(const mg_body_id, id, &roster) {
    const mg_fragment *fragment = mg_fragment_of(siege, *id);
    if (!fragment) continue;
    fragments[count++] = *fragment;
    block_count += fragment->count, edge_count += fragment->edge_count, piece_count += fragment->piece_count;
  }
  mg_write_table(writer, &FRAGMENTS, fragments, count);

  block_row *rows = mg_writer_rows(writer, &BLOCKS, block_count), *row = rows;
  if (!rows) return;
  MG_EACH(const mg_body_id, id, &roster) {
    const mg_fragment *fragment = mg_fragment_of(siege, *id);
    for (int32_t i = 0; fragment && i < fragment->count; i++)
      *row++ = (block_row){*id, fragment->blocks[i], fragment->blocks[i].cause};
  }
  assert(row == rows + block_count);
  mg_write_table(writer, &BLOCKS, rows, block_count);
  if (with_struts) mg_write_table(writer, &STRUTS, siege->fragments.struts.items, siege->fragments.struts.count);
  write_fallen_struts(writer, siege, roster, edge_count);
  write_shapes(writer, siege, roster, piece_count);
  mg_write_table(writer, &MATERIALS, siege->fragments.palette.materials.items,
                 siege->fragments.palette.materials.count);
}

static uint64_t hash_chunk(uint64_t hash, const mg_palette *palette, const mg_fragment *chunk) {
  for (const mg_block *block = chunk->blocks; block < chunk->blocks + chunk->count; block++) {
    hash = mg_hash_row(mg_hash_cell(hash, block->cell), &BLOCKS, &(block_row){.block = *block});
    bool is_as_last = block > chunk->blocks && block[-1].material == block->material;
    hash = mg_hash_word(hash, is_as_last ? 0 : mg_material_hash(mg_material_of(palette, block)));
    if (block->solid) hash = mg_hash_word(hash, block->solid->fingerprint);
  }
  for (int32_t i = 0; i < chunk->edge_count; i++)
    hash = mg_hash_cell(mg_hash_cell(hash, chunk->edges[i].from), chunk->edges[i].to);
  return hash;
}

uint64_t mg_hash_fragments(uint64_t hash, const mg_siege *siege) {
  mg_id_list roster = mg_rigid_roster(siege->world);
  MG_EACH(const mg_body_id, id, &roster) {
    if (*id == 0) continue;
    const mg_fragment *fragment = mg_fragment_of(siege, *id);
    hash = mg_hash_word(hash, fragment ? fragment->kind + 1U : 0);
    if (fragment && fragment->count > 0) hash = hash_chunk(hash, &siege->fragments.palette, fragment);
  }
  return hash;
}

bool mg_is_fixture(const mg_siege *siege, mg_body_id body, mg_shape_type shape, int32_t other_colliders) {
  const mg_body *found = mg_rigid_body(siege->world, body);
  return found && found->type == MG_BODY_STATIC && body_is_hidden(found) &&
         found->collider_count == 1 + other_colliders && siege_collider_of(siege, body)->shape.type == shape;
}

// What is left to be read of the fallen pieces' shapes.
typedef struct shape_reader {
  const shape_row *rows;
  int32_t count;
  mg_solid_reader solids;
} shape_reader;

static mg_status take_shape(const mg_reader *reader, shape_reader *shapes, mg_block *piece) {
  MG_TRY(mg_expect(reader, shapes->count > 0, &SHAPES, NULL, 0));
  shapes->count--;
  mg_status status = mg_take_solid(&shapes->solids, &shapes->rows++->solid, &piece->solid);
  return status == MG_OUT_OF_MEMORY ? status : mg_expect(reader, status == MG_OK, &SHAPES, NULL, 0);
}

static mg_status take_blocks(const mg_reader *reader, mg_fragments *fragments, mg_fragment *fragment,
                             const block_row *rows, int32_t first, shape_reader *shapes) {
  if (fragment->count == 0) return MG_OK;
  fragment->blocks = mg_alloc((size_t)fragment->count, sizeof *fragment->blocks);
  if (!fragment->blocks) return MG_OUT_OF_MEMORY;
  for (int32_t i = 0; i < fragment->count; i++) fragment->piece_count += mg_names_piece(rows[first + i].block.cell);
  for (int32_t i = 0; i < fragment->count; i++) {
    const block_row *row = &rows[first + i];
    bool is_next =
        row->body == fragment->body && (i == 0 || mg_compare_cells(row[-1].block.cell, row->block.cell) <= 0);
    bool is_piece = i >= fragment->count - fragment->piece_count;
    is_next &= is_piece ? mg_names_piece(row->block.cell) : mg_cell_is_valid(row->block.cell) && !row->block.cuts;
    MG_TRY(mg_expect(reader, is_next && !(is_piece && (row->block.joins || row->block.is_ejected)), &BLOCKS, "cell",
                     first + i));
    MG_TRY(mg_expect(reader, row->block.material < fragments->palette.materials.count, &BLOCKS, "material", first + i));
    MG_TRY(mg_expect(reader, !row->block.is_burning || row->block.celsius > 0, &BLOCKS, "burning", first + i));
    fragment->is_hot |= row->block.celsius > 0;
    fragments->has_heat |= fragment->is_hot;
    fragment->blocks[i] = row->block;
    fragment->blocks[i].cause = (uint8_t)row->cause;
    if (is_piece) MG_TRY(take_shape(reader, shapes, &fragment->blocks[i]));
  }
  return MG_OK;
}

// Finds a fragment's place: that of its body, or the next if there is no world.
static mg_status place_fragment(const mg_reader *reader, mg_siege *siege, const mg_fragment *row, int32_t *place) {
  mg_fragments *fragments = &siege->fragments;
  if (!siege->world) {
    MG_TRY(mg_array_make_room(&fragments->at, 1));
    mg_array_push(&fragments->at, (mg_fragment){0});
    return mg_expect(reader, row->count > 0, &FRAGMENTS, "blocks", *place);
  }
  const mg_body *body = mg_rigid_body(siege->world, row->body);
  bool is_loose = body && body_is_plain(body) && !body_is_hidden(body) && !mg_fragment_of(siege, row->body);
  MG_TRY(mg_expect(reader, is_loose, &FRAGMENTS, "body", *place));
  mg_rigid_claim(siege->world, row->body);
  *place = mg_id_index(row->body);
  return MG_OK;
}

static mg_status read_loose_fragments(mg_reader *reader, mg_siege *siege) {
  mg_rows table, blocks, shape_rows;
  mg_solid_tables tables = SOLID_TABLES;
  MG_TRY(mg_read_table(reader, &SHAPES, &shape_rows));
  shape_reader shapes = {shape_rows.items, .count = shape_rows.count};
  MG_TRY(mg_read_solid_tables(reader, &tables, &shapes.solids));
  MG_TRY(mg_read_table(reader, &FRAGMENTS, &table));
  MG_TRY(mg_read_table(reader, &BLOCKS, &blocks));
  int32_t used = 0;
  for (int32_t i = 0; i < table.count; i++) {
    mg_fragment row = ((const mg_fragment *)table.items)[i];
    int32_t place = i;
    MG_TRY(place_fragment(reader, siege, &row, &place));
    MG_TRY(mg_expect(reader, row.count <= blocks.count - used, &FRAGMENTS, "blocks", i));
    row.kind = row.count > 0 ? MG_FRAGMENT_RUBBLE : MG_FRAGMENT_BOULDER;
    row.first_blow = MG_NONE;
    mg_fragment *fragment = &siege->fragments.at.items[place];
    *fragment = row;
    MG_TRY(take_blocks(reader, &siege->fragments, fragment, blocks.items, used, &shapes));
    if (siege->world && fragment->piece_count > 0) mg_rigid_keep_overlaps(siege->world, row.body);
    used += row.count;
  }
  return mg_expect(reader, used == blocks.count, &BLOCKS, "body", used);
}

// The next tick matches them with the structure's, and so mends a list that is out of order.
static mg_status read_struts(mg_reader *reader, mg_siege *siege) {
  mg_fragments *fragments = &siege->fragments;
  MG_TRY(mg_read_array(reader, &STRUTS, &fragments->struts));
  for (int32_t i = 0; i < fragments->struts.count; i++) {
    mg_body_id body = fragments->struts.items[i].body;
    bool is_free = mg_is_fixture(siege, body, MG_SHAPE_CAPSULE, 0) && !mg_fragment_of(siege, body);
    MG_TRY(mg_expect(reader, is_free, &STRUTS, "body", i));
    fragments->at.items[mg_id_index(body)] =
        (mg_fragment){.body = body, .kind = MG_FRAGMENT_STRUT, .first_blow = MG_NONE};
  }
  fragments->struts_are_stale = true;
  return MG_OK;
}

// With no world, the chunks are met in their order, from `*next`.
static mg_fragment *find_chunk(const mg_siege *siege, mg_body_id body, int32_t *next) {
  if (siege->world) return mg_chunk_of(siege, body);
  for (; *next < siege->fragments.at.count; ++*next)
    if (siege->fragments.at.items[*next].body == body) return &siege->fragments.at.items[*next];
  return NULL;
}

// Each chunk's are together.
static mg_status read_fallen_struts(mg_reader *reader, mg_siege *siege) {
  mg_rows table;
  MG_TRY(mg_read_table(reader, &FALLEN_STRUTS, &table));
  const edge_row *rows = table.items;
  for (int32_t first = 0, end = 0, next = 0; first < table.count; first = end) {
    mg_fragment *chunk = find_chunk(siege, rows[first].body, &next);
    MG_TRY(mg_expect(reader, chunk && !chunk->edges, &FALLEN_STRUTS, "body", first));
    while (end < table.count && rows[end].body == chunk->body) end++;
    chunk->edges = mg_alloc((size_t)(end - first), sizeof *chunk->edges);
    if (!chunk->edges) return MG_OUT_OF_MEMORY;
    for (int32_t i = first; i < end; i++) {
      MG_TRY(mg_expect(reader, mg_chunk_holds(chunk, rows[i].edge.from, rows[i].edge.to), &FALLEN_STRUTS, "body", i));
      chunk->edges[chunk->edge_count++] = rows[i].edge;
    }
  }
  return MG_OK;
}

static mg_status read_palette(mg_reader *reader, mg_palette *palette) {
  mg_rows table;
  MG_TRY(mg_read_table(reader, &MATERIALS, &table));
  for (int32_t i = 0; i < table.count; i++) {
    const mg_material *material = &((const material_row *)table.items)[i].material;
    int32_t index;
    MG_TRY(mg_expect(reader, mg_material_is_in_range(material), &MATERIALS, NULL, i));
    MG_TRY(mg_palette_add(palette, material, &index));
    MG_TRY(mg_expect(reader, index == i, &MATERIALS, NULL, i));
  }
  return MG_OK;
}

mg_status mg_read_chunks(mg_reader *reader, mg_siege *siege) {
  MG_TRY(read_palette(reader, &siege->fragments.palette));
  MG_TRY(read_loose_fragments(reader, siege));
  return read_fallen_struts(reader, siege);
}

mg_status mg_read_fragments(mg_reader *reader, mg_siege *siege) {
  assert(siege->fragments.at.count == 0);
  MG_TRY(mg_array_ensure(&siege->fragments.at, mg_rigid_index_limit(siege->world)));
  while (siege->fragments.at.count < mg_rigid_index_limit(siege->world))
    mg_array_push(&siege->fragments.at, (mg_fragment){0});
  MG_TRY(mg_read_chunks(reader, siege));
  return read_struts(reader, siege);
}
