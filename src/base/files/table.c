#include "base/files/table.h"

#include "base/hash.h"
#include "base/status.h"

static const int32_t SIZES[] = {
    [MG_BOOL] = 1, [MG_U8] = 1, [MG_I32] = 4, [MG_U32] = 4, [MG_I64] = 8, [MG_F32] = 4, [MG_F64] = 8};

static mg_column column_of(const mg_table *table, const mg_field *field, int32_t rows) {
  assert(field->size % SIZES[field->scalar] == 0 && field->offset + field->size <= table->row_size);
  mg_coding real = field->scalar == MG_F32 ? MG_CODING_FLOAT : MG_CODING_DOUBLE;
  mg_coding coding = field->scalar >= MG_F32 ? real : field->scalar == MG_U8 ? MG_CODING_BYTE : MG_CODING_INTEGER;
  return (mg_column){
      table->name, field->name, rows, field->size / SIZES[field->scalar], coding, field->flags & MG_STORED_FLAGS};
}

// ---- Writing

// Each kind of scalar has a loop of its own, which is what makes a save quick.
#define GATHER(type, word)                                                                                             \
  for (int32_t i = 0; i < count; i++, at += stride) {                                                                  \
    type value;                                                                                                        \
    memcpy(&value, at, sizeof value);                                                                                  \
    if (!((double)value >= least && (double)value <= most)) value = (type)brought_within(field, (double)value);        \
    words[i] = (uint64_t)(word);                                                                                       \
  }

static double brought_within(const mg_field *field, double value) {
  assert(field->least <= field->most);
  double held = real_clamp(isnan(value) ? 0 : value, field->least, field->most);
  // Rounding to a float must not take it out again.
  bool is_rounded_out = field->scalar == MG_F32 && !real_within((double)(float)held, field->least, field->most);
  return is_rounded_out ? held * (1 - (double)FLT_EPSILON) : held;
}

static uint32_t bits_of_float(float value) {
  uint32_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

static uint64_t bits_of_double(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

static void gather(const mg_field *field, const char *at, int32_t stride, int32_t count, uint64_t *words) {
  double least = field->least, most = field->most;
  if (field->scalar <= MG_U8) GATHER(uint8_t, value);
  if (field->scalar == MG_I32) GATHER(int32_t, (int64_t)value);
  if (field->scalar == MG_U32) GATHER(uint32_t, value);
  if (field->scalar == MG_I64) GATHER(int64_t, value);
  if (field->scalar == MG_F32) GATHER(float, bits_of_float(value));
  if (field->scalar == MG_F64) GATHER(double, bits_of_double(value));
}

// Copies the rows' fields, and leaves all else zero, as reading them from a file would.
static mg_status keep_rows(mg_writer *writer, const mg_table *table, const uint8_t *rows, int32_t count) {
  // The mask spans so many rows that it is whole words.
  size_t row_size = (size_t)table->row_size, size = row_size * (size_t)count, words = size / sizeof(uint64_t) + 1;
  MG_TRY(mg_array_ensure(&writer->kept, writer->kept.count + 1));
  uint64_t *copy = mg_realloc(NULL, words * sizeof *copy);
  if (!copy) return MG_OUT_OF_MEMORY;
  mg_array_push(&writer->kept, (mg_kept_table){table->name, memcpy(copy, rows, size), count, size});
  uint64_t *mask = mg_alloc(row_size, sizeof *mask);
  if (!mask) return MG_OUT_OF_MEMORY;
  for (size_t row = 0; row < sizeof *mask && row < (size_t)count; row++) {
    for (const mg_field *field = table->fields; field < table->fields + table->field_count; field++)
      memset((char *)mask + row * row_size + field->offset, UINT8_MAX, field->size);
  }
  for (size_t i = 0, place = 0; i < words; i++, place = place + 1 < row_size ? place + 1 : 0) copy[i] &= mask[place];
  mg_free(mask);
  return MG_OK;
}

void mg_write_table(mg_writer *writer, const mg_table *table, const void *rows, int32_t count) {
  if (writer->status == MG_OK && count > table->most_rows) writer->status = MG_LIMIT_EXCEEDED;
  if (writer->status != MG_OK || count == 0) return;
  if (writer->is_for_clone) {
    writer->status = keep_rows(writer, table, rows, count);
    return;
  }
  for (const mg_field *field = table->fields; field < table->fields + table->field_count; field++) {
    mg_column column = column_of(table, field, count);
    uint64_t *words = mg_writer_begin(writer, &column);
    for (ptrdiff_t part = 0; words && part < column.width; part++) {
      const char *first = (const char *)rows + field->offset + part * SIZES[field->scalar];
      gather(field, first, table->row_size, count, words);
      mg_writer_pack(writer, &column);
    }
  }
}

void *mg_writer_rows(mg_writer *writer, const mg_table *table, int32_t count) {
  if (writer->status == MG_OK) writer->status = mg_array_renew(&writer->rows, (int64_t)count * table->row_size + 1);
  return writer->status == MG_OK ? writer->rows.items : NULL;
}

// ---- Hashing

// Each word is mixed with a salt for its place, and not with the word before, so that the mixing can overlap.
#define MIX(type, word)                                                                                                \
  for (; at < end; at += sizeof(type)) {                                                                               \
    type value;                                                                                                        \
    memcpy(&value, at, sizeof value);                                                                                  \
    sum += mg_hash_mix((salt += MG_HASH_STEP) ^ (uint64_t)(word));                                                     \
  }

static uint64_t word_of(const mg_field *field, double value) {
  if (field->scalar == MG_F64) return bits_of_double(value);
  return field->scalar == MG_F32 ? bits_of_float((float)value) : (uint64_t)(int64_t)value;
}

// Zero for the value that older files take, so that adding a field changes no hash of what does not use it. Its name
// stands for its place, which the next addition may move.
static uint64_t hash_added(const mg_field *field, const char *at) {
  uint64_t hash = 0;
  bool is_used = false;
  for (const char *end = at + field->size; at < end; at += SIZES[field->scalar]) {
    uint64_t word = 0;
    gather(field, at, 0, 1, &word);
    if (word == word_of(field, -0.0)) word = 0;
    is_used |= word != word_of(field, field->if_missing);
    hash = mg_hash_word(hash, word);
  }
  if (!is_used) return 0;
  for (const char *letter = field->name; *letter; letter++) hash = mg_hash_word(hash, (uint8_t)*letter);
  return hash;
}

uint64_t mg_hash_row(uint64_t hash, const mg_table *table, const void *row) {
  uint64_t sum = 0, salt = 0;
  for (const mg_field *field = table->fields; field < table->fields + table->field_count; field++) {
    if (field->flags & (MG_COLUMN_KEY | MG_COLUMN_CACHE | MG_FIELD_UNHASHED)) continue;
    const char *at = (const char *)row + field->offset, *end = at + field->size;
    if (field->flags & MG_FIELD_ADDED) {
      sum += hash_added(field, at);
      continue;
    }
    switch ((mg_scalar)field->scalar) {
    case MG_BOOL:
    case MG_U8:
      MIX(uint8_t, value);
      break;
    case MG_I32:
    case MG_U32:
      MIX(uint32_t, value);
      break;
    case MG_I64:
      MIX(uint64_t, value);
      break;
    case MG_F32: // adding zero makes the two zeros alike
      MIX(float, bits_of_float(value + 0.0F));
      break;
    case MG_F64:
      MIX(double, bits_of_double(value + 0.0));
      break;
    }
  }
  return mg_hash_word(hash, sum);
}

// ---- Reading

#define SCATTER(read_as, type)                                                                                         \
  for (; i < count; i++, at += stride) {                                                                               \
    read_as value;                                                                                                     \
    memcpy(&value, &words[i], sizeof value);                                                                           \
    if (!((double)value >= least && (double)value <= most)) break;                                                     \
    memcpy(at, &(type){(type)value}, sizeof(type));                                                                    \
  }

// Returns how many values were in range before one that was not.
static int32_t scatter(const mg_field *field, const uint64_t *words, int32_t count, char *at, int32_t stride) {
  int32_t i = 0;
  double least = field->least, most = field->most;
  if (field->scalar <= MG_U8) SCATTER(int64_t, uint8_t);
  if (field->scalar == MG_I32 || field->scalar == MG_U32) SCATTER(int64_t, uint32_t);
  if (field->scalar == MG_I64) SCATTER(int64_t, int64_t);
  if (field->scalar == MG_F32) SCATTER(float, float);
  if (field->scalar == MG_F64) SCATTER(double, double);
  return i;
}

static bool is_wanted(const mg_reader *reader, uint32_t flags) {
  return !(flags & MG_COLUMN_CACHE) || mg_reader_has_caches(reader);
}

// Any column of the table, for a null name.
static mg_stored_column *find(const mg_reader *reader, const char *table, const char *name) {
  const char *matched = NULL; // columns share their table's name, so most need no comparing
  const char *missed = NULL;
  MG_EACH(mg_stored_column, stored, &reader->columns) {
    const mg_column *column = &stored->column;
    if (column->table != matched && column->table != missed)
      *(strcmp(column->table, table) == 0 ? &matched : &missed) = column->table;
    if (column->table == matched && (name ? strcmp(column->name, name) == 0 : is_wanted(reader, column->flags)))
      return stored;
  }
  return NULL;
}

// Gives null for an added field that the file lacks.
static mg_status find_field(const mg_reader *reader, const mg_table *table, const mg_field *field, int32_t rows,
                            mg_stored_column **stored) {
  mg_column wanted = column_of(table, field, rows);
  *stored = find(reader, table->name, field->name);
  if (!*stored && (field->flags & MG_FIELD_ADDED)) return MG_OK;
  const mg_column *found = *stored ? &(*stored)->column : NULL;
  if (!found || found->rows != rows || found->width != wanted.width || found->coding != wanted.coding)
    return mg_reader_refuse(reader, (mg_fault){MG_FAULT_MALFORMED, 0, table->name, field->name});
  (*stored)->is_known = true;
  return MG_OK;
}

static bool is_unknown(const mg_stored_column *stored) {
  return !stored->is_known && !(stored->column.flags & MG_COLUMN_CACHE);
}

// `name` is that of the column or of its table. A column that only repeats another is no sign of a newer version.
static mg_status refuse_unknown(const mg_reader *reader, const mg_stored_column *stored, const char *name) {
  if (find(reader, stored->column.table, stored->column.name) != stored)
    return mg_reader_refuse(reader, (mg_fault){.kind = MG_FAULT_MALFORMED});
  uint32_t place = (uint32_t)((const uint8_t *)name - reader->file);
  return mg_reader_refuse(reader, (mg_fault){.kind = MG_FAULT_UNKNOWN_NAME, .detail = place});
}

static mg_status fill_missing(mg_reader *reader, const mg_field *field, int32_t rows) {
  MG_TRY(mg_array_renew(&reader->words, rows));
  for (int32_t i = 0; i < rows; i++) reader->words.items[i] = word_of(field, field->if_missing);
  return MG_OK;
}

static mg_status read_field(mg_reader *reader, const mg_table *table, const mg_field *field, mg_rows rows) {
  mg_stored_column *stored;
  MG_TRY(find_field(reader, table, field, rows.count, &stored));
  const uint8_t *at = stored ? stored->start : NULL;
  for (int32_t part = 0; part < field->size / SIZES[field->scalar]; part++) {
    MG_TRY(stored ? mg_reader_unpack(reader, stored, part, &at) : fill_missing(reader, field, rows.count));
    char *first = (char *)rows.items + field->offset + (ptrdiff_t)part * SIZES[field->scalar];
    int32_t sound = scatter(field, reader->words.items, rows.count, first, table->row_size);
    MG_TRY(mg_expect(reader, sound == rows.count, table, field->name, sound));
  }
  return MG_OK;
}

static mg_kept_table *find_kept(const mg_reader *reader, const mg_table *table) {
  MG_EACH(mg_kept_table, kept, &reader->kept) {
    if (strcmp(kept->name, table->name) == 0) return kept;
  }
  return NULL;
}

mg_status mg_read_table(mg_reader *reader, const mg_table *table, mg_rows *rows) {
  const mg_kept_table *kept = find_kept(reader, table);
  const mg_field *end = table->fields + table->field_count;
  const mg_stored_column *first = find(reader, table->name, NULL);
  *rows = kept ? (mg_rows){kept->rows, kept->count} : (mg_rows){0};
  if (kept || !first) return MG_OK;
  int32_t count = first->column.rows;
  MG_TRY(mg_expect(reader, count <= table->most_rows, table, NULL, table->most_rows));
  // Each column bounds the rows by its size, so all are found before any memory is taken.
  for (const mg_field *field = table->fields; field < end; field++) {
    mg_stored_column *stored;
    if (is_wanted(reader, field->flags)) MG_TRY(find_field(reader, table, field, count, &stored));
  }
  // A newer file is refused as that, before any of its values can seem impossible.
  MG_EACH(const mg_stored_column, stored, &reader->columns) {
    if (stored->column.table == first->column.table && is_unknown(stored))
      return refuse_unknown(reader, stored, stored->column.name);
  }
  MG_TRY(mg_array_ensure(&reader->kept, reader->kept.count + 1));
  *rows = (mg_rows){mg_alloc((size_t)count, (size_t)table->row_size), count};
  if (!rows->items) return MG_OUT_OF_MEMORY;
  mg_array_push(&reader->kept, (mg_kept_table){table->name, rows->items, count, 0});
  for (const mg_field *field = table->fields; field < end; field++)
    if (is_wanted(reader, field->flags)) MG_TRY(read_field(reader, table, field, *rows));
  return MG_OK;
}

mg_status mg_read_row(mg_reader *reader, const mg_table *table, void *row) {
  mg_rows rows;
  MG_TRY(mg_read_table(reader, table, &rows));
  if (rows.count != 1) return mg_reader_refuse(reader, (mg_fault){.kind = MG_FAULT_MALFORMED, .table = table->name});
  memcpy(row, rows.items, (size_t)table->row_size);
  return MG_OK;
}

mg_status mg_read_into(mg_reader *reader, const mg_table *table, void *items, int32_t *count, int32_t *capacity) {
  assert(*capacity == 0); // the array takes over the rows' memory, and would leak its own
  mg_rows rows;
  MG_TRY(mg_read_table(reader, table, &rows));
  if (rows.count == 0) return MG_OK;
  *find_kept(reader, table) = (mg_kept_table){.name = table->name};
  memcpy(items, &rows.items, sizeof rows.items);
  *count = *capacity = rows.count;
  return MG_OK;
}

mg_status mg_reader_check_all_read(const mg_reader *reader) {
  MG_EACH(const mg_stored_column, stored, &reader->columns) {
    if (is_unknown(stored)) return refuse_unknown(reader, stored, stored->column.table);
  }
  return MG_OK;
}

mg_status mg_reader_finish(mg_reader *reader, mg_status status) {
  if (status == MG_OK) status = mg_reader_check_all_read(reader);
  mg_reader_close(reader);
  return status;
}
