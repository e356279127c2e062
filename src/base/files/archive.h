// The file that holds a save or a replay: named columns of packed values, in an envelope with a checksum.
#ifndef MG_BASE_FILES_ARCHIVE_H
#define MG_BASE_FILES_ARCHIVE_H

#include "base/array.h"
#include "base/files/packing.h"
#include "mangonel/save.h"

// A clone needs no file: its tables go from the writer to the reader as rows.
typedef struct mg_kept_table {
  const char *name;
  void *rows;
  int32_t count;
  size_t size; // in bytes, if a writer kept it
} mg_kept_table;

typedef MG_ARRAY(mg_kept_table) mg_kept_tables;

// ---- Writing. After a failure all else does nothing, and mg_writer_finish tells of it.

// A zeroed one is ready.
typedef struct mg_writer {
  MG_ARRAY(uint8_t) bytes;
  mg_word_array words;
  MG_ARRAY(char) rows;
  int32_t table_at, size_at; // where the last column has its table's name, and its size
  mg_status status;
  bool is_for_clone;
  mg_kept_tables kept;
} mg_writer;

// Starts a column, and lends a word for each row; or returns null. A table's columns must follow one another.
uint64_t *mg_writer_begin(mg_writer *writer, const mg_column *column);
// Packs those words as the column's next part.
void mg_writer_pack(mg_writer *writer, const mg_column *column);
// Frees the writer, however it went.
mg_status mg_writer_finish(mg_writer *writer, mg_file_kind kind, mg_bytes *file);

// ---- Reading

typedef struct mg_stored_column {
  mg_column column;
  const uint8_t *start, *end;
  bool is_known; // a table that was read has a field for it
} mg_stored_column;

// It reads the file where it lies.
typedef struct mg_reader {
  const uint8_t *file;
  MG_ARRAY(mg_stored_column) columns;
  mg_word_array words;
  mg_kept_tables kept; // those read so far, or all of a clone's; they last until it is closed
  mg_file_kind kind;
  uint32_t physics_version;
  mg_fault *fault;
  const struct mg_geometry_store
      *at_hand; // of the world that is being restored, whose meshes need no building; or null
} mg_reader;

enum { MG_ANY_KIND = 0 };

// Checks the envelope, and lists the columns. Close the reader even if this fails.
mg_status mg_reader_open(mg_reader *reader, const uint8_t *bytes, int32_t count, uint32_t kind, mg_fault *fault);
// The same for what was written for a clone. It frees the writer, and passes on its status.
mg_status mg_reader_take_over(mg_reader *reader, mg_writer *writer, mg_fault *fault);
void mg_reader_close(mg_reader *reader);
// Unpacks a column's next part into the reader's words. `*at` starts at the column's start.
mg_status mg_reader_unpack(mg_reader *reader, const mg_stored_column *stored, int32_t part, const uint8_t **at);

static inline bool mg_reader_has_caches(const mg_reader *reader) {
  return reader->physics_version == MG_PHYSICS_VERSION;
}

// As against a clone's rows, which an engine has just made.
static inline bool mg_reader_has_file(const mg_reader *reader) { return reader->columns.count > 0; }

static inline mg_status mg_reader_refuse(const mg_reader *reader, mg_fault fault) {
  *reader->fault = fault;
  return MG_BAD_FILE;
}

#endif
