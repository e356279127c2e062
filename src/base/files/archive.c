#include "base/files/archive.h"

#include "base/files/crc32.h"
#include "base/status.h"

// Every version of the format begins with these, so that any release can tell a damaged file from a newer one.
typedef struct envelope {
  char magic[4];
  uint32_t size;     // of the whole file
  uint32_t checksum; // of all that follows it
  uint16_t format_version, kind;
  uint32_t physics_version;
} envelope;

static const char MAGIC[4] = {'M', 'N', 'G', 'L'};
enum { CHECKED_FROM = offsetof(envelope, format_version), LONGEST_NAME = 127, MOST_COLUMNS = 4096, WIDEST = 255 };

void mg_bytes_free(mg_bytes *bytes) {
  mg_free(bytes->items);
  *bytes = (mg_bytes){0};
}

// ---- Writing

// Returns where to write up to `count` more bytes, or null.
static uint8_t *room_for(mg_writer *writer, int64_t count) {
  if (writer->bytes.count == 0) writer->bytes.count = sizeof(envelope);
  if (writer->status == MG_OK && writer->bytes.count > MG_MAX_FILE_BYTES) writer->status = MG_LIMIT_EXCEEDED;
  if (writer->status == MG_OK) writer->status = mg_array_make_room(&writer->bytes, count);
  return writer->status == MG_OK ? writer->bytes.items + writer->bytes.count : NULL;
}

static int32_t offset_of(const mg_writer *writer, const uint8_t *at) { return (int32_t)(at - writer->bytes.items); }

static uint8_t *put_name(uint8_t *out, const char *name) {
  size_t size = strlen(name) + 1;
  return (uint8_t *)memcpy(out, name, size) + size;
}

uint64_t *mg_writer_begin(mg_writer *writer, const mg_column *column) {
  assert(strlen(column->table) <= LONGEST_NAME && strlen(column->name) <= LONGEST_NAME && column->width <= WIDEST);
  if (writer->status == MG_OK) writer->status = mg_array_renew(&writer->words, column->rows);
  uint8_t *out = room_for(writer, 3LL * LONGEST_NAME);
  if (!out) return NULL;
  if (writer->table_at > 0 && strcmp(column->table, (const char *)writer->bytes.items + writer->table_at) == 0) {
    *out++ = 0;
  } else {
    writer->table_at = offset_of(writer, out);
    out = mg_put_varint(put_name(out, column->table), (uint64_t)column->rows);
  }
  out = put_name(out, column->name);
  *out++ = (uint8_t)(column->flags << 2 | column->coding);
  *out++ = (uint8_t)column->width;
  writer->size_at = offset_of(writer, out);
  writer->bytes.count = writer->size_at + (int32_t)sizeof(uint32_t);
  return writer->words.items;
}

void mg_writer_pack(mg_writer *writer, const mg_column *column) {
  uint8_t *out = room_for(writer, (int64_t)column->rows * MG_MAX_BYTES_PER_VALUE);
  if (!out) return;
  writer->bytes.count = offset_of(writer, mg_pack(out, column->coding, writer->words.items, column->rows));
  assert(writer->bytes.count <= writer->bytes.capacity); // MG_MAX_BYTES_PER_VALUE was enough
  uint32_t size = (uint32_t)(writer->bytes.count - writer->size_at) - (uint32_t)sizeof size;
  memcpy(writer->bytes.items + writer->size_at, &size, sizeof size);
}

mg_status mg_writer_finish(mg_writer *writer, mg_file_kind kind, mg_bytes *file) {
  assert(!writer->is_for_clone);
  mg_array_free(&writer->words);
  mg_array_free(&writer->rows);
  if (!room_for(writer, 0)) {
    mg_array_free(&writer->bytes);
    return writer->status;
  }
  *file = (mg_bytes){writer->bytes.items, writer->bytes.count};
  envelope head = {{0}, (uint32_t)file->count, 0, MG_FORMAT_VERSION, (uint16_t)kind, MG_PHYSICS_VERSION};
  memcpy(head.magic, MAGIC, sizeof MAGIC);
  memcpy(file->items, &head, sizeof head);
  head.checksum = mg_crc32(file->items + CHECKED_FROM, (size_t)file->count - CHECKED_FROM);
  memcpy(file->items, &head, sizeof head);
  return MG_OK;
}

// ---- Reading

static mg_fault check_envelope(const uint8_t *bytes, size_t count, uint32_t kind, envelope *head) {
  if (count > 0 && memcmp(bytes, MAGIC, count < sizeof MAGIC ? count : sizeof MAGIC) != 0)
    return (mg_fault){.kind = MG_FAULT_FOREIGN};
  if (count < sizeof *head) return (mg_fault){.kind = MG_FAULT_CUT_SHORT};
  memcpy(head, bytes, sizeof *head);
  bool sum_is_right = head->checksum == mg_crc32(bytes + CHECKED_FROM, count - CHECKED_FROM);
  if (!sum_is_right && head->size > count) return (mg_fault){.kind = MG_FAULT_CUT_SHORT, .detail = head->size};
  if (!sum_is_right || head->size != count) return (mg_fault){.kind = MG_FAULT_ALTERED};
  if (head->format_version > MG_FORMAT_VERSION)
    return (mg_fault){.kind = MG_FAULT_NEWER, .detail = head->format_version};
  if (head->format_version == 0 || head->kind < MG_FILE_STRUCTURE || head->kind > MG_FILE_SIEGE_REGION)
    return (mg_fault){.kind = MG_FAULT_MALFORMED};
  if (kind == MG_FILE_SIEGE_REGION && head->kind == MG_FILE_REGION) kind = MG_ANY_KIND; // it lacks only rubble
  if (kind != MG_ANY_KIND && head->kind != kind) return (mg_fault){.kind = MG_FAULT_WRONG_KIND, .detail = head->kind};
  return (mg_fault){.kind = MG_FAULT_NONE};
}

// Names are printable ASCII, so that a tool can show them as they are.
static const uint8_t *take_name(const uint8_t *at, const uint8_t *end, const char **name) {
  *name = (const char *)at;
  for (int length = 0; at && at < end && length <= LONGEST_NAME; length++, at++) {
    if (*at == 0) return at + 1;
    if (*at <= ' ' || *at > '~') break;
  }
  return NULL;
}

// `stored` comes in as the column before.
static bool take_column(const uint8_t *end, mg_stored_column *stored) {
  mg_column *column = &stored->column;
  const uint8_t *at = stored->end;
  uint64_t rows = (uint64_t)column->rows;
  at = *at == 0 ? at + 1 : mg_take_varint(take_name(at, end, &column->table), end, &rows);
  at = take_name(at, end, &column->name);
  uint32_t size;
  if (!at || !column->table || (size_t)(end - at) < 2 + sizeof size) return false;
  column->coding = (mg_coding)(at[0] & 3);
  column->flags = at[0] >> 2;
  column->width = at[1];
  memcpy(&size, at + 2, sizeof size);
  stored->start = at + 2 + sizeof size;
  if (size > (size_t)(end - stored->start) || column->width == 0 || rows == 0 || rows > INT32_MAX) return false;
  stored->end = stored->start + size;
  column->rows = (int32_t)rows;
  return rows * (uint64_t)column->width <= (uint64_t)size * MG_MAX_VALUES_PER_BYTE;
}

mg_status mg_reader_open(mg_reader *reader, const uint8_t *bytes, int32_t count, uint32_t kind, mg_fault *fault) {
  *reader = (mg_reader){.file = bytes, .fault = fault};
  *fault = (mg_fault){0};
  if (count < 0) return MG_INVALID_ARGUMENT;
  if (count > MG_MAX_FILE_BYTES) return MG_LIMIT_EXCEEDED;
  envelope head = {0};
  *fault = check_envelope(bytes, (size_t)count, kind, &head);
  if (fault->kind != MG_FAULT_NONE) return MG_BAD_FILE;
  reader->kind = (mg_file_kind)head.kind;
  reader->physics_version = head.physics_version;
  for (mg_stored_column stored = {.end = bytes + sizeof head}; stored.end < bytes + count;) {
    if (reader->columns.count == MOST_COLUMNS || !take_column(bytes + count, &stored))
      return mg_reader_refuse(reader, (mg_fault){.kind = MG_FAULT_MALFORMED});
    MG_TRY(mg_array_ensure(&reader->columns, reader->columns.count + 1));
    mg_array_push(&reader->columns, stored);
  }
  return MG_OK;
}

mg_status mg_reader_take_over(mg_reader *reader, mg_writer *writer, mg_fault *fault) {
  assert(writer->is_for_clone && writer->bytes.count == 0);
  *reader = (mg_reader){.kept = writer->kept, .physics_version = MG_PHYSICS_VERSION, .fault = fault};
  mg_array_free(&writer->rows);
  return writer->status;
}

void mg_reader_close(mg_reader *reader) {
  MG_EACH(const mg_kept_table, table, &reader->kept) mg_free(table->rows);
  mg_array_free(&reader->kept);
  mg_array_free(&reader->columns);
  mg_array_free(&reader->words);
}

mg_status mg_reader_unpack(mg_reader *reader, const mg_stored_column *stored, int32_t part, const uint8_t **at) {
  const mg_column *column = &stored->column;
  assert(part >= 0 && part < column->width);
  MG_TRY(mg_array_renew(&reader->words, column->rows));
  *at = mg_unpack(*at, stored->end, column->coding, reader->words.items, column->rows);
  bool is_whole = *at && (part + 1 < column->width || *at == stored->end);
  return is_whole ? MG_OK : mg_reader_refuse(reader, (mg_fault){.kind = MG_FAULT_MALFORMED});
}
