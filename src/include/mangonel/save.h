// What the saves of all the engines share. docs/save-format.md has the format.
#ifndef MANGONEL_SAVE_H
#define MANGONEL_SAVE_H

#include "mangonel/base.h"

MG_BEGIN_DECLARATIONS

enum {
  MG_FORMAT_VERSION = 1,
  // Grows whenever the same inputs come to give other bits. A save from another is opened without its caches.
  MG_PHYSICS_VERSION = 23,
  MG_MAX_FILE_BYTES = 1 << 29,
};

// Bytes that belong to the caller.
typedef struct mg_bytes {
  uint8_t *items;
  int32_t count;
} mg_bytes;

MG_API void mg_bytes_free(mg_bytes *bytes);

typedef enum mg_file_kind {
  MG_FILE_STRUCTURE = 1,
  MG_FILE_WORLD,
  MG_FILE_SIEGE,
  MG_FILE_REPLAY,
  MG_FILE_REGION,
  MG_FILE_SIEGE_REGION,
} mg_file_kind;

typedef enum mg_fault_kind {
  MG_FAULT_NONE,
  MG_FAULT_FOREIGN,      // no file of Mangonel's
  MG_FAULT_CUT_SHORT,    // `detail` is the size that it should have, or 0 if even that is lost
  MG_FAULT_ALTERED,      // its checksum is wrong
  MG_FAULT_NEWER,        // `detail` is its format's version
  MG_FAULT_WRONG_KIND,   // `detail` is its mg_file_kind
  MG_FAULT_MALFORMED,    // its checksum is right, but its columns cannot be read
  MG_FAULT_IMPOSSIBLE,   // no engine could hold what it says; `detail` is the row
  MG_FAULT_UNKNOWN_NAME, // it has a table or column of a newer version; `detail` is where that name is in the file
} mg_fault_kind;

// Why a load gave MG_BAD_FILE. The names are constants, or null where the fault has no such place.
typedef struct mg_fault {
  mg_fault_kind kind;
  uint32_t detail;
  const char *table, *column;
} mg_fault;

// An engine's state, kept in memory so that it can go back to it. It never changes, and may outlast its engine. It
// shares memory with that engine and with any that is restored to it, so drive all those from one thread at a time.
typedef struct mg_snapshot mg_snapshot;

// Takes null too.
MG_API void mg_snapshot_destroy(mg_snapshot *snapshot);

// What an engine goes back to: a snapshot or, if that is null, a save.
typedef struct mg_moment {
  const mg_snapshot *snapshot;
  const uint8_t *save;
  int32_t size;
} mg_moment;

MG_END_DECLARATIONS

#endif
