#include "base/files/snapshot.h"

#include "base/status.h"

mg_status mg_snapshot_take(void *engine, mg_file_kind kind, mg_snapshot_filler *fill, mg_snapshot **taken) {
  mg_snapshot *snapshot = mg_alloc(1, sizeof *snapshot);
  if (!snapshot) return MG_OUT_OF_MEMORY;
  snapshot->kind = kind;
  snapshot->writer.is_for_clone = true;
  fill(engine, snapshot);
  mg_free(snapshot->writer.rows.items);
  mg_status status = snapshot->writer.status;
  if (status == MG_OK) {
    *taken = snapshot;
  } else {
    mg_snapshot_destroy(snapshot);
  }
  return status;
}

void mg_snapshot_destroy(mg_snapshot *snapshot) {
  if (!snapshot) return;
  MG_EACH(const mg_kept_table, table, &snapshot->writer.kept) mg_free(table->rows);
  mg_free(snapshot->writer.kept.items);
  mg_free(snapshot->extensions.items);
  if (snapshot->image) snapshot->image->destroy(snapshot->image);
  mg_free(snapshot);
}

mg_status mg_reader_open_moment(mg_reader *reader, const mg_moment *moment, mg_file_kind kind, mg_fault *fault) {
  const mg_snapshot *snapshot = moment->snapshot;
  if (!snapshot) return mg_reader_open(reader, moment->save, moment->size, kind, fault);
  *reader = (mg_reader){.physics_version = MG_PHYSICS_VERSION, .fault = fault};
  if (snapshot->kind != kind) return MG_INVALID_ARGUMENT;
  MG_TRY(mg_array_copy(&reader->kept, &snapshot->writer.kept));
  mg_status status = MG_OK;
  MG_EACH(mg_kept_table, table, &reader->kept) {
    void *copy = mg_realloc(NULL, table->size);
    if (!copy) status = MG_OUT_OF_MEMORY;
    table->rows = copy ? memcpy(copy, table->rows, table->size) : NULL;
  }
  return status;
}
