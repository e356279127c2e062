// A snapshot is a clone's tables, kept so that they can be read any number of times.
#ifndef MG_BASE_FILES_SNAPSHOT_H
#define MG_BASE_FILES_SNAPSHOT_H

#include "base/files/archive.h"

// What an engine keeps in a form of its own, and in no table. It opens with this.
typedef struct mg_image {
  void (*destroy)(struct mg_image *image);
} mg_image;

struct mg_snapshot {
  mg_file_kind kind;
  mg_image *image; // or null
  mg_writer writer;
  MG_ARRAY(const struct mg_extension *) extensions; // that wrote some of its tables
};

// Writes an engine into a snapshot, whose writer tells of any failure.
typedef void mg_snapshot_filler(void *engine, mg_snapshot *snapshot);

mg_status mg_snapshot_take(void *engine, mg_file_kind kind, mg_snapshot_filler *fill, mg_snapshot **taken);
// Opens a save, or a copy of a snapshot's tables. Close the reader even if this fails.
mg_status mg_reader_open_moment(mg_reader *reader, const mg_moment *moment, mg_file_kind kind, mg_fault *fault);

static inline const mg_image *mg_image_of(const mg_moment *moment) {
  return moment->snapshot ? moment->snapshot->image : NULL;
}

#endif
