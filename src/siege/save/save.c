#include "siege/save/save.h"

#include "generated/siege.h"
#include "generated/structure.h"
#include "siege/bodies/fixings.h"
#include "siege/bodies/foundations.h"
#include "siege/bodies/terrain.h"
#include "siege/loads/live_loads.h"
#include "siege/save/fragments.h"
#include "siege/save/regions.h"

typedef struct siege_row {
  mg_siege_def def;
  mg_body_id ground_body, blocks_body, last_striker;
  mg_cell low, high;
  int64_t fallen, destroyed;
  int32_t journal_seen, samples_due;
  bool has_grown, has_burnt;
  int64_t strength_credit;
  int32_t strength_turn;
} siege_row;

#define MG_ROW siege_row
static const mg_field SIEGE_FIELDS[] = {
    MG_SIEGE_DEF_FIELDS("", def),
    MG_UNHASHED_FIELD("groundBody", ground_body, MG_ID),
    MG_UNHASHED_FIELD("blocksBody", blocks_body, MG_ID),
    MG_UNHASHED_FIELD("lowCell", low, MG_CELL),
    MG_UNHASHED_FIELD("highCell", high, MG_CELL),
    MG_FIELD("fallen", fallen, MG_TALLY),
    MG_FIELD("destroyed", destroyed, MG_TALLY),
    MG_UNHASHED_FIELD("entriesCooled", journal_seen, MG_COUNT),
    MG_CACHE("samplesDue", samples_due, 0, MG_SAMPLES_TO_AGREE),
    MG_CACHE("hasGrown", has_grown, MG_FLAG),
    MG_CACHE("hasBurnt", has_burnt, MG_FLAG),
    MG_CACHE("lastStriker", last_striker, MG_BITS),
    MG_CACHE("strengthCredit", strength_credit, MG_WITHIN(0x1p53)),
    MG_CACHE("strengthTurn", strength_turn, MG_COUNT),
};
static const mg_table SIEGE = MG_TABLE("siege", 1, SIEGE_FIELDS);
#undef MG_ROW

#define MG_ROW mg_standing_part
static const mg_field PART_FIELDS[] = {
    MG_FIELD("serial", serial, 0, MG_MAX_COORDINATE),
    MG_FIELD("fingerprint", fingerprint, MG_BITS),
};
static const mg_table PARTS = MG_TABLE("standingParts", MG_MAX_NODES, PART_FIELDS);
#undef MG_ROW

#define MG_ROW mg_foundation
static const mg_field FOUNDATION_FIELDS[] = {
    MG_KEY("body", body, MG_ID),
    MG_CACHE("fingerprint", fingerprint, MG_BITS),
    MG_FIELD("low", reach.low, MG_WITHIN(2 * MG_MAX_COORDINATE)),
    MG_FIELD("high", reach.high, MG_WITHIN(2 * MG_MAX_COORDINATE)),
};
static const mg_table FOUNDATIONS = MG_TABLE("foundations", MG_ID_SLOTS, FOUNDATION_FIELDS);
#undef MG_ROW

#define MG_ROW mg_hot_block
static const mg_field FIRE_FIELDS[] = {
    MG_KEY("cell", cell, MG_CELL),
    MG_FIELD("burning", is_burning, MG_FLAG),
    MG_FIELD("celsius", celsius, 0, 1e4),
    MG_FIELD("kindling", kindling, 0, MG_HEAVY),
};
static const mg_table FIRE = MG_TABLE("fire", MG_MAX_NODES, FIRE_FIELDS);
#undef MG_ROW

#define MG_ROW mg_burden
static const mg_field SAMPLE_FIELDS[] = {
    MG_CACHE("cell", cell, MG_CELL),
    MG_CACHE("load", load, 0, HUGE_VAL),
    MG_CACHE("force", force, MG_FINITE),
    MG_CACHE("moment", moment, MG_FINITE),
};
static const mg_table SAMPLE = MG_TABLE("loadSample", MG_MAX_NODES, SAMPLE_FIELDS);
#undef MG_ROW

#define MG_ROW mg_siege_event
static const mg_field EVENT_FIELDS[] = {
    MG_FIELD("type", type, 0, MG_SIEGE_EVENT_TYPE_COUNT - 1),
    MG_FIELD("point", point, MG_FINITE),
    MG_FIELD("direction", direction, MG_FINITE),
    MG_FIELD("amount", amount, MG_ANY_REAL),
    MG_FIELD("cell", cell, MG_CELL),
    MG_FIELD("other", other, MG_CELL),
    MG_FIELD("cause", cause, 0, MG_CAUSE_COUNT - 1),
    MG_FIELD("tag", tag, MG_BITS),
    MG_FIELD("body", body, MG_BITS),
    MG_FIELD("count", count, MG_COUNT),
};
static const mg_table EVENTS = MG_TABLE("untoldSiegeEvents", MG_MAX_NODES, EVENT_FIELDS);

void mg_write_siege(mg_writer *writer, mg_siege *siege, mg_snapshot *snapshot) {
  siege_row row = {.def = siege->def,
                   .ground_body = siege->ground_body,
                   .blocks_body = siege->blocks_body,
                   .last_striker = siege->last_striker,
                   .has_burnt = siege->fire.has_burnt,
                   .low = siege->low,
                   .high = siege->high,
                   .fallen = siege->fragments.fallen,
                   .destroyed = siege->fragments.destroyed,
                   .journal_seen = siege->fire.journal_seen,
                   .samples_due = mg_samples_due(siege),
                   .has_grown = siege->fragments.has_grown,
                   .strength_credit = siege->strength.credit,
                   .strength_turn = siege->strength.turn};
  mg_snapshot_structure(writer, siege->structure, snapshot);
  mg_write_table(writer, &FIRE, siege->fire.blocks.items, siege->fire.blocks.count);
  mg_rigid_write(writer, siege->world);
  mg_write_fragments(writer, siege, mg_rigid_roster(siege->world), true);
  mg_write_table(writer, &PARTS, siege->standing.parts.items, siege->standing.parts.count);
  mg_write_table(writer, &FOUNDATIONS, siege->foundations.items, siege->foundations.count);
  mg_write_hosting(writer, siege->structure, !snapshot || !snapshot->image);
  mg_write_table(writer, &SIEGE, &row, 1);
  mg_write_table(writer, &SAMPLE, siege->live_loads.last_sample.items, siege->live_loads.last_sample.count);
  mg_write_table(writer, &MG_RESTING_LOADS, siege->live_loads.resting.items, siege->live_loads.resting.count);
  int32_t pending = siege->events.count - siege->events_reported;
  if (pending > 0) mg_write_table(writer, &EVENTS, siege->events.items + siege->events_reported, pending);
}

mg_status mg_siege_hash(const mg_siege *siege, uint64_t *hash) {
  uint64_t of_structure, of_world;
  MG_TRY(mg_structure_hash(siege->structure, &of_structure));
  MG_TRY(mg_world_hash(siege->world, &of_world));
  siege_row row = {.def = siege->def, .fallen = siege->fragments.fallen, .destroyed = siege->fragments.destroyed};
  uint64_t result = mg_hash_row(mg_hash_word(of_structure, of_world), &SIEGE, &row);
  MG_EACH(const mg_hot_block, block, &siege->fire.blocks)
    result = mg_hash_row(mg_hash_cell(result, block->cell), &FIRE, block);
  MG_EACH(const mg_foundation, foundation, &siege->foundations) result = mg_hash_row(result, &FOUNDATIONS, foundation);
  *hash = mg_hash_fragments(mg_hash_hosting(result, siege->structure), siege);
  return MG_OK;
}

static mg_status read_fire(mg_reader *reader, mg_siege *siege) {
  mg_hot_array *blocks = &siege->fire.blocks;
  MG_TRY(mg_read_array(reader, &FIRE, blocks));
  for (int32_t i = 1; i < blocks->count; i++)
    MG_TRY(mg_expect(reader, mg_cell_precedes(blocks->items[i - 1].cell, blocks->items[i].cell), &FIRE, "cell", i));
  return MG_OK;
}

static mg_status read_foundations(mg_reader *reader, mg_siege *siege) {
  MG_TRY(mg_read_array(reader, &FOUNDATIONS, &siege->foundations));
  for (int32_t i = 0; i < siege->foundations.count; i++) {
    const mg_body *body = mg_rigid_body(siege->world, siege->foundations.items[i].body);
    MG_TRY(mg_expect(reader, !body || !body_is_hidden(body), &FOUNDATIONS, "body", i));
  }
  mg_structure_set_host(siege->structure, mg_siege_as_host(siege));
  return MG_OK;
}

static mg_status take_row(const mg_reader *reader, mg_siege *siege, const siege_row *row) {
  MG_TRY(mg_expect(reader, mg_is_fixture(siege, row->ground_body, MG_SHAPE_PLANE, 0), &SIEGE, "groundBody", 0));
  MG_TRY(mg_expect(reader, mg_is_fixture(siege, row->blocks_body, MG_SHAPE_GRID, siege->standing.parts.count), &SIEGE,
                   "blocksBody", 0));
  siege->ground_body = row->ground_body;
  siege->blocks_body = row->blocks_body;
  siege->last_striker = row->last_striker;
  siege->fire.has_burnt = row->has_burnt;
  siege->low = row->low, siege->high = row->high;
  siege->fragments.fallen = row->fallen, siege->fragments.destroyed = row->destroyed;
  siege->fragments.has_grown = row->has_grown;
  siege->strength.credit = row->strength_credit, siege->strength.turn = row->strength_turn;
  siege->fire.journal_seen = row->journal_seen;
  siege->live_loads.samples_due = row->samples_due;
  siege->live_loads.roster_changes = mg_rigid_roster_version(siege->world);
  return MG_OK;
}

mg_status mg_read_siege(mg_reader *reader, mg_extension_list extensions, mg_siege *siege) {
  siege_row row;
  MG_TRY(mg_read_row(reader, &SIEGE, &row));
  MG_TRY(mg_expect(reader, mg_siege_def_is_in_range(&row.def), &SIEGE, NULL, 0));
  siege->def = row.def;
  if (!siege->structure) {
    MG_TRY(mg_read_structure(reader, &siege->structure));
    MG_TRY(mg_read_hosting(reader, siege->structure, true));
    bool is_within = row.journal_seen <= mg_structure_journal(siege->structure).count;
    MG_TRY(mg_expect(reader, is_within, &SIEGE, "entriesCooled", 0));
  }
  mg_terrain_make_grid(siege);
  MG_TRY(mg_rigid_read(reader, &siege->grid, extensions, &siege->world));
  MG_TRY(mg_read_array(reader, &PARTS, &siege->standing.parts));
  siege->standing.is_stale = siege->standing.parts.count > 0;
  MG_TRY(take_row(reader, siege, &row));
  MG_TRY(read_foundations(reader, siege));
  MG_TRY(mg_read_fragments(reader, siege));
  mg_fixings_watch(siege);
  MG_TRY(read_fire(reader, siege));
  MG_TRY(mg_read_array(reader, &SAMPLE, &siege->live_loads.last_sample));
  MG_TRY(mg_read_array(reader, &MG_RESTING_LOADS, &siege->live_loads.resting));
  return mg_read_array(reader, &EVENTS, &siege->events);
}

// `status` is that of opening the reader.
static mg_status make_siege(mg_reader *reader, mg_status status, mg_extension_list extensions, mg_siege **siege) {
  *siege = mg_alloc(1, sizeof **siege);
  if (status == MG_OK) status = *siege ? mg_read_siege(reader, extensions, *siege) : MG_OUT_OF_MEMORY;
  status = mg_reader_finish(reader, status);
  if (status != MG_OK) mg_siege_destroy(*siege), *siege = NULL;
  return status;
}

mg_status mg_siege_save(mg_siege *siege, mg_bytes *save) {
  mg_writer writer = {0};
  mg_write_siege(&writer, siege, NULL);
  return mg_writer_finish(&writer, MG_FILE_SIEGE, save);
}

mg_status mg_siege_load_with(const uint8_t *save, int32_t size, const mg_extension_list *extensions, mg_fault *fault,
                             mg_siege **siege) {
  mg_reader reader;
  return make_siege(&reader, mg_reader_open(&reader, save, size, MG_FILE_SIEGE, fault), *extensions, siege);
}

mg_status mg_siege_load(const uint8_t *save, int32_t size, const mg_extension *extension, mg_fault *fault,
                        mg_siege **siege) {
  return mg_siege_load_with(save, size, &(mg_extension_list){&extension, extension != NULL}, fault, siege);
}

mg_status mg_siege_clone(mg_siege *siege, mg_siege **copy) {
  mg_writer writer = {.is_for_clone = true};
  mg_reader reader;
  mg_fault fault;
  mg_write_siege(&writer, siege, NULL);
  return make_siege(&reader, mg_reader_take_over(&reader, &writer, &fault), mg_rigid_extensions(siege->world), copy);
}
