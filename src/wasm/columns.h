// Lets the bindings read and write the columns of any file as doubles, for replays and for comparing saves.
#ifndef MG_WASM_COLUMNS_H
#define MG_WASM_COLUMNS_H

#include "base/files/column.h"
#include "mangonel/save.h"

typedef struct mg_wasm_file mg_wasm_file;

typedef struct mg_wasm_file_info {
  mg_file_kind kind;
  int32_t columns;
  bool is_current; // whether this version of the physics made it
} mg_wasm_file_info;

// The values are given row by row.
typedef struct mg_wasm_column {
  mg_column column MG_INLINE;
  const double *values;
} mg_wasm_column;

MG_API mg_status mg_wasm_file_create(mg_wasm_file **file);
// The bindings reach it through mg_wasm_read.
mg_status mg_wasm_file_load(const uint8_t *bytes, int32_t count, mg_fault *fault, mg_wasm_file **file);
MG_API void mg_wasm_file_destroy(mg_wasm_file *file);
MG_API mg_status mg_wasm_file_info_of(const mg_wasm_file *file, mg_wasm_file_info *info);
// Null values unless `with_values`.
MG_API mg_status mg_wasm_file_read(mg_wasm_file *file, int32_t index, bool with_values, mg_wasm_column *column);
MG_API mg_status mg_wasm_file_write(mg_wasm_file *file, const char *table, const char *name, int32_t rows,
                                    int32_t width, mg_coding coding, uint32_t flags, const double *values);
MG_API mg_status mg_wasm_file_finish(mg_wasm_file *file, mg_file_kind kind, mg_bytes *bytes);

#endif
