#include "whole/forgery.h"

#include <float.h>
#include <math.h>

#include "base/files/crc32.h"
#include "whole/scenes.h"

enum { SIZE_AT = 4, CHECKSUM_AT = 8, CHECKED_FROM = 12 };

const double EXTREME_VALUES[EXTREMES] = {0,     1,      -1,   2,    DBL_TRUE_MIN, 1e-7,       1e4,
                                         1e8,   -1e8,   1e9,  1e12, INT32_MAX,    UINT32_MAX, 1e13,
                                         -1e13, 0x1p53, 1e18, 1e40, DBL_MAX,      HUGE_VAL};

void seal(mg_bytes file) {
  if (file.count < CHECKED_FROM) return;
  uint32_t checksum = mg_crc32(file.items + CHECKED_FROM, (size_t)file.count - CHECKED_FROM);
  memcpy(file.items + SIZE_AT, &file.count, sizeof file.count);
  memcpy(file.items + CHECKSUM_AT, &checksum, sizeof checksum);
}

static uint64_t word_of(mg_coding coding, double value) {
  uint64_t word = 0;
  float narrow = fabs(value) > (double)FLT_MAX && isfinite(value) ? FLT_MAX : (float)value;
  if (coding == MG_CODING_DOUBLE) memcpy(&word, &value, sizeof value);
  if (coding == MG_CODING_FLOAT) memcpy(&word, &narrow, sizeof narrow);
  if (coding == MG_CODING_INTEGER || coding == MG_CODING_BYTE)
    word = (uint64_t)(int64_t)fmax(-0x1p60, fmin(value, 0x1p60));
  return word;
}

static bool copy_column(mg_reader *reader, const mg_stored_column *stored, const forgery *lie, mg_writer *writer) {
  const mg_column *column = &stored->column;
  const uint8_t *at = stored->start;
  uint64_t *words = mg_writer_begin(writer, column);
  for (int32_t part = 0; part < column->width; part++) {
    if (!words || mg_reader_unpack(reader, stored, part, &at) != MG_OK) return false;
    for (int32_t row = 0; row < column->rows; row++) {
      bool is_lie =
          lie && part == lie->part % column->width && (lie->row == EVERY_ROW || row == lie->row % column->rows);
      words[row] = is_lie ? word_of(column->coding, lie->value) : reader->words.items[row];
    }
    mg_writer_pack(writer, column);
  }
  return true;
}

bool forge(mg_bytes file, forgery lie, mg_bytes *forged) {
  mg_reader reader;
  mg_writer writer = {0};
  mg_fault fault;
  bool is_whole = mg_reader_open(&reader, file.items, file.count, MG_ANY_KIND, &fault) == MG_OK &&
                  lie.column < reader.columns.count;
  for (int32_t i = 0; is_whole && i < reader.columns.count; i++)
    is_whole = copy_column(&reader, &reader.columns.items[i], i == lie.column ? &lie : NULL, &writer);
  CHECK_OK(mg_writer_finish(&writer, reader.kind, forged));
  mg_reader_close(&reader);
  if (!is_whole) mg_bytes_free(forged);
  return is_whole;
}

static subject play_until_saved(int32_t index) {
  if (index == FORGEABLE_SAVES - 2) return play_scene(hamlet_scene(MG_FILE_STRUCTURE, MG_MODEL_ELASTIC), 9);
  if (index == FORGEABLE_SAVES - 1) return play_scene(hamlet_scene(MG_FILE_SIEGE, MG_MODEL_FLOW), 19);
  // Each stops after so many calls: while the robot follows its path, with a blast still to be acted on, or on
  // its terrain.
  static const struct {
    mg_file_kind kind;
    mg_structure_model model;
    int32_t calls;
  } SAVES[] = {{MG_FILE_SIEGE, MG_MODEL_ELASTIC, 65},     {MG_FILE_SIEGE, MG_MODEL_FLOW, 51},
               {MG_FILE_SIEGE, MG_MODEL_FLOW, 65},        {MG_FILE_SIEGE, MG_MODEL_FLOW, 72},
               {MG_FILE_WORLD, MG_MODEL_FLOW, 30},        {MG_FILE_WORLD, MG_MODEL_FLOW, 55},
               {MG_FILE_STRUCTURE, MG_MODEL_ELASTIC, 38}, {MG_FILE_STRUCTURE, MG_MODEL_FLOW, 38},
               {MG_FILE_WORLD, MG_MODEL_FLOW, INT32_MAX}};
  if (index < COUNT_OF(SAVES)) return play_scene(hall_scene(SAVES[index].kind, SAVES[index].model), SAVES[index].calls);
  // The yard, as its beam is about to snap, and once all its rubble is down.
  return index == COUNT_OF(SAVES) ? play_scene(yard_scene(MG_MODEL_ELASTIC), 24)
                                  : play_scene(yard_scene(MG_MODEL_FLOW), 48);
}

mg_bytes forgeable_save(int32_t index) {
  mg_bytes save;
  subject it = play_until_saved(index);
  CHECK_OK(subject_save(&it, &save));
  subject_destroy(&it);
  return save;
}

bool is_loaded_soundly(mg_bytes file) {
  subject it;
  mg_status status = subject_load(file, NULL, &it);
  CHECK(status == MG_OK || status == MG_BAD_FILE || status == MG_LIMIT_EXCEEDED);
  if (status != MG_OK) return false;
  subject_check(&it);
  it.has_forged_faces = it.structure && !has_measured_faces(it.structure);
  for (int tick = 0; tick < 3; tick++) {
    status = subject_step(&it);
    CHECK(status == MG_OK || status == MG_LIMIT_EXCEEDED);
  }
  subject_check(&it);
  uint64_t seed = mg_crc32(file.items, (size_t)file.count);
  for (int calls = 0; calls < 4; calls++) {
    const call *next = random_call(&it, &seed);
    make_checked_call(&it, next, seed);
  }
  subject_check_save(&it);
  subject_destroy(&it);
  return true;
}
