// Saves, loads and hashes arrays of structs. One list of a struct's fields, with names and ranges, serves all three.
#ifndef MG_BASE_FILES_TABLE_H
#define MG_BASE_FILES_TABLE_H

#include <float.h>
#include <math.h>

#include "base/files/archive.h"
#include "base/vec.h"

typedef enum mg_scalar { MG_BOOL, MG_U8, MG_I32, MG_U32, MG_I64, MG_F32, MG_F64 } mg_scalar;

// A field has the flags of its column, and these, which are not stored.
enum {
  MG_STORED_FLAGS = MG_COLUMN_KEY | MG_COLUMN_CACHE,
  MG_FIELD_ADDED = 4,    // older files lack it
  MG_FIELD_UNHASHED = 8, // an id, or something else that does not bear on the simulation
};

typedef struct mg_field {
  const char *name;
  uint16_t offset, size;
  uint8_t scalar, flags;
  double least, most; // of each part
  double if_missing;  // of an added field: the value of each part that behaves as before it was added
} mg_field;

// What a member is made of. An enum is a uint32_t.
#define MG_SCALAR_OF(member)                                                                                           \
  _Generic((member), bool                                                                                              \
           : MG_BOOL, uint8_t                                                                                          \
           : MG_U8, int32_t                                                                                            \
           : MG_I32, mg_cell                                                                                           \
           : MG_I32, uint32_t                                                                                          \
           : MG_U32, int64_t                                                                                           \
           : MG_I64, float                                                                                             \
           : MG_F32, float *                                                                                           \
           : MG_F32, double                                                                                            \
           : MG_F64, double *                                                                                          \
           : MG_F64, mg_vec3                                                                                           \
           : MG_F64, mg_quat                                                                                           \
           : MG_F64, mg_mat3                                                                                           \
           : MG_F64)

// Fields of the struct MG_ROW, which is defined as a macro before each list. Each ends with its range.
#define MG_FLAGGED(flags, name, member, ...)                                                                           \
  {                                                                                                                    \
    name, offsetof(MG_ROW, member), sizeof((MG_ROW *)0)->member, MG_SCALAR_OF(((MG_ROW *)0)->member), flags,           \
        .least = __VA_ARGS__                                                                                           \
  }
#define MG_FIELD(...) MG_FLAGGED(0, __VA_ARGS__)
#define MG_KEY(...) MG_FLAGGED(MG_COLUMN_KEY, __VA_ARGS__)
#define MG_CACHE(...) MG_FLAGGED(MG_COLUMN_CACHE, __VA_ARGS__)
#define MG_UNHASHED_FIELD(...) MG_FLAGGED(MG_FIELD_UNHASHED, __VA_ARGS__)
#define MG_ADDED_CACHE(name, member, if_missing, ...)                                                                  \
  MG_FLAGGED(MG_COLUMN_CACHE | MG_FIELD_ADDED, name, member, __VA_ARGS__, if_missing)
#define MG_ADDED_FIELD(name, member, if_missing, ...) MG_FLAGGED(MG_FIELD_ADDED, name, member, __VA_ARGS__, if_missing)
// The first floats of a SIMD vector.
#define MG_CACHED_LANES(name, member, count, ...)                                                                      \
  { name, offsetof(MG_ROW, member), (count) * sizeof(float), MG_F32, MG_COLUMN_CACHE, .least = __VA_ARGS__ }

#define MG_WITHIN(most) -(most), (most)
#define MG_FLAG 0, 1
#define MG_BITS 0, UINT32_MAX
#define MG_COUNT 0, INT32_MAX
#define MG_TALLY 0, 0x1p53
#define MG_FINITE MG_WITHIN(DBL_MAX)
#define MG_ANY_REAL MG_WITHIN(HUGE_VAL)

typedef struct mg_table {
  const char *name;
  const mg_field *fields;
  int32_t field_count, row_size, most_rows;
} mg_table;

#define MG_TABLE(name, most_rows, fields)                                                                              \
  { name, fields, sizeof(fields) / sizeof *(fields), sizeof(MG_ROW), most_rows }

// A table with no rows is left out of the file. A forged save can start an engine at the edge of a range, and that may
// then drift out of it. So a value is written as the nearest within its range, and NaN as the nearest to zero.
void mg_write_table(mg_writer *writer, const mg_table *table, const void *rows, int32_t count);
// Lends room for rows, until it is next called; or returns null.
void *mg_writer_rows(mg_writer *writer, const mg_table *table, int32_t count);

typedef struct mg_rows {
  void *items;
  int32_t count;
} mg_rows;

// Reads a table, and checks the ranges. Members of a row that are no fields are zero, and so are the caches of another
// version of the physics; a table that has nothing else is then empty.
mg_status mg_read_table(mg_reader *reader, const mg_table *table, mg_rows *rows);
// For a table that must have one row, which is copied out.
mg_status mg_read_row(mg_reader *reader, const mg_table *table, void *row);

// Reads a table into an empty array.
#define mg_read_array(reader, table, array)                                                                            \
  mg_read_into(reader, table, &(array)->items, &(array)->count, &(array)->capacity)
mg_status mg_read_into(mg_reader *reader, const mg_table *table, void *items, int32_t *count, int32_t *capacity);

// Refuses the file, for what a row says in a column, unless a claim about that holds.
static inline mg_status mg_expect(const mg_reader *reader, bool claim, const mg_table *table, const char *column,
                                  int32_t row) {
  return claim ? MG_OK : mg_reader_refuse(reader, (mg_fault){MG_FAULT_IMPOSSIBLE, (uint32_t)row, table->name, column});
}

// Folds a row into a running hash, without its keys, its caches and its unhashed fields. An added field counts only if
// it differs from what older files take.
uint64_t mg_hash_row(uint64_t hash, const mg_table *table, const void *row);

// Closes the reader, and passes on how reading went. A file with a table that was left unread is refused as too new,
// unless it is all caches: to open the file would be to lose something.
mg_status mg_reader_finish(mg_reader *reader, mg_status status);
// That check by itself, for a caller that still needs the rows.
mg_status mg_reader_check_all_read(const mg_reader *reader);

#endif
