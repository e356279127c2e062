#include "siege/save/fragments.h"

#include "generated/structure.h"
#include "siege/bodies/fragments.h"
#include "siege/rubble/fallen_struts.h"

#define MG_ROW mg_fragment
static const mg_field FRAGMENT_FIELDS[] = {
    MG_KEY("body", body, MG_ID),
    MG_FIELD("blocks", count, 0, MG_MAX_NODES), // none in a boulder
    MG_FIELD("born", born, MG_TALLY),
    MG_FIELD("center", center, MG_WITHIN(2 * MG_MAX_COORDINATE)),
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
};
static const mg_table BLOCKS = MG_TABLE("rubble", 4 * MG_MAX_NODES, BLOCK_FIELDS);
#undef MG_ROW

#define MG_ROW mg_strut_body
static const mg_field STRUT_FIELDS[] = {
    MG_KEY("cell", from, MG_CELL),
    MG_KEY("other", to, MG_CELL),
    MG_FIELD("body", body, MG_ID),
};
static const mg_table STRUTS = MG_TABLE("struts", MG_ID_SLOTS, STRUT_FIELDS);
static const mg_table FALLEN_STRUTS = MG_TABLE("fallenStruts", 4 * MG_MAX_NODES, STRUT_FIELDS);

void mg_write_fragments(mg_writer *writer, const mg_siege *siege) {
  mg_id_list roster = mg_rigid_roster(siege->world);
  mg_fragment *fragments = mg_writer_rows(writer, &FRAGMENTS, roster.count);
  if (!fragments) return;
  int32_t count = 0, block_count = 0;
  MG_EACH(const mg_body_id, id, &roster) {
    const mg_fragment *fragment = mg_fragment_of(siege, *id);
    if (fragment) fragments[count++] = *fragment, block_count += fragment->count;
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
  mg_write_table(writer, &STRUTS, siege->fragments.struts.items, siege->fragments.struts.count);

  mg_strut_body *fallen = mg_writer_rows(writer, &FALLEN_STRUTS, siege->fragments.fallen_struts.count);
  if (fallen) mg_write_table(writer, &FALLEN_STRUTS, fallen, mg_living_fallen_struts(siege, fallen));
}

uint64_t mg_hash_fragments(uint64_t hash, const mg_siege *siege) {
  mg_id_list roster = mg_rigid_roster(siege->world);
  MG_EACH(const mg_body_id, id, &roster) {
    if (*id == 0) continue;
    const mg_fragment *fragment = mg_fragment_of(siege, *id);
    hash = mg_hash_word(hash, fragment ? fragment->kind + 1U : 0);
    for (int32_t i = 0; fragment && i < fragment->count; i++)
      hash = mg_hash_row(mg_hash_cell(hash, fragment->blocks[i].cell), &BLOCKS,
                         &(block_row){.block = fragment->blocks[i]});
  }
  MG_EACH(const mg_strut_body, strut, &siege->fragments.fallen_struts) {
    if (mg_fragment_of(siege, strut->body))
      hash = mg_hash_row(mg_hash_cell(mg_hash_cell(hash, strut->from), strut->to), &FALLEN_STRUTS, strut);
  }
  return hash;
}

bool mg_is_fixture(const mg_siege *siege, mg_body_id body, mg_shape_type shape) {
  const mg_body *found = mg_rigid_body(siege->world, body);
  return found && found->type == MG_BODY_STATIC && body_is_hidden(found) && found->collider_count == 1 &&
         siege_collider_of(siege, body)->shape.type == shape;
}

static mg_status take_blocks(const mg_reader *reader, mg_fragment *fragment, const block_row *rows, int32_t first) {
  if (fragment->count == 0) return MG_OK;
  fragment->blocks = mg_alloc((size_t)fragment->count, sizeof *fragment->blocks);
  if (!fragment->blocks) return MG_OUT_OF_MEMORY;
  for (int32_t i = 0; i < fragment->count; i++) {
    const block_row *row = &rows[first + i];
    bool is_next =
        row->body == fragment->body && (i == 0 || mg_compare_cells(row[-1].block.cell, row->block.cell) <= 0);
    MG_TRY(mg_expect(reader, is_next, &BLOCKS, "cell", first + i));
    fragment->blocks[i] = row->block;
    fragment->blocks[i].cause = (uint8_t)row->cause;
  }
  return MG_OK;
}

static mg_status read_loose_fragments(mg_reader *reader, mg_siege *siege) {
  mg_rows table, blocks;
  MG_TRY(mg_read_table(reader, &FRAGMENTS, &table));
  MG_TRY(mg_read_table(reader, &BLOCKS, &blocks));
  int32_t used = 0;
  for (int32_t i = 0; i < table.count; i++) {
    mg_fragment row = ((const mg_fragment *)table.items)[i];
    const mg_body *body = mg_rigid_body(siege->world, row.body);
    bool is_loose = body && body_is_plain(body) && !body_is_hidden(body) && !mg_fragment_of(siege, row.body);
    MG_TRY(mg_expect(reader, is_loose, &FRAGMENTS, "body", i));
    mg_rigid_claim(siege->world, row.body);
    MG_TRY(mg_expect(reader, row.count <= blocks.count - used, &FRAGMENTS, "blocks", i));
    row.kind = row.count > 0 ? MG_FRAGMENT_RUBBLE : MG_FRAGMENT_BOULDER;
    row.first_blow = MG_NONE;
    mg_fragment *fragment = &siege->fragments.at.items[mg_id_index(row.body)];
    *fragment = row;
    MG_TRY(take_blocks(reader, fragment, blocks.items, used));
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
    bool is_free = mg_is_fixture(siege, body, MG_SHAPE_CAPSULE) && !mg_fragment_of(siege, body);
    MG_TRY(mg_expect(reader, is_free, &STRUTS, "body", i));
    fragments->at.items[mg_id_index(body)] =
        (mg_fragment){.body = body, .kind = MG_FRAGMENT_STRUT, .first_blow = MG_NONE};
  }
  fragments->struts_are_stale = true;
  return MG_OK;
}

static mg_status read_fallen_struts(mg_reader *reader, mg_siege *siege) {
  mg_strut_bodies *fallen = &siege->fragments.fallen_struts;
  MG_TRY(mg_read_array(reader, &FALLEN_STRUTS, fallen));
  for (int32_t i = 0; i < fallen->count; i++) {
    const mg_strut_body *strut = &fallen->items[i];
    const mg_fragment *chunk = mg_fragment_of(siege, strut->body);
    bool is_next = i == 0 || mg_compare_fallen_struts(strut - 1, strut) <= 0;
    MG_TRY(mg_expect(reader, is_next && chunk && mg_chunk_holds(chunk, strut->from, strut->to), &FALLEN_STRUTS, "body",
                     i));
  }
  return MG_OK;
}

mg_status mg_read_fragments(mg_reader *reader, mg_siege *siege) {
  assert(siege->fragments.at.count == 0);
  MG_TRY(mg_array_reserve(&siege->fragments.at, mg_rigid_index_limit(siege->world)));
  while (siege->fragments.at.count < mg_rigid_index_limit(siege->world))
    mg_array_push(&siege->fragments.at, (mg_fragment){0});
  MG_TRY(read_loose_fragments(reader, siege));
  MG_TRY(read_struts(reader, siege));
  return read_fallen_struts(reader, siege);
}
