// A short, seeded part of what `make fuzz-saves` does, and what that has found.
#include "base/files/table.h"
#include "whole/forgery.h"
#include "whole/subject.h"

enum { ELASTIC_SIEGE, FLOW_SIEGE = 2 };

// Frees the save.
static mg_bytes forged_with(mg_bytes save, const char *table, const char *name, int32_t part, double value) {
  mg_bytes forged = {0};
  mg_reader reader;
  forgery lie = {-1, EVERY_ROW, part, value};
  CHECK_OK(mg_reader_open(&reader, save.items, save.count, MG_ANY_KIND, &(mg_fault){0}));
  for (int32_t i = 0; i < reader.columns.count; i++) {
    const mg_column *column = &reader.columns.items[i].column;
    if (strcmp(column->table, table) == 0 && strcmp(column->name, name) == 0) lie.column = i;
  }
  mg_reader_close(&reader);
  CHECK(lie.column >= 0 && forge(save, lie, &forged));
  mg_bytes_free(&save);
  return forged;
}

// Frees the save.
static bool loads_with(mg_bytes save, const char *table, const char *name, int32_t part, double value) {
  mg_bytes forged = forged_with(save, table, name, part, value);
  bool has_loaded = is_loaded_soundly(forged);
  mg_bytes_free(&forged);
  return has_loaded;
}

TEST(a_save_that_lists_a_pair_twice_is_refused) {
  CHECK(!loads_with(forgeable_save(ELASTIC_SIEGE), "pairs", "slotA", 0, 0));
}

static mg_bytes save_before_a_fall(void) {
  subject it;
  mg_bytes save;
  mg_material stone = mg_make_material(3, 100);
  const mg_cell post[] = {{0, 0, 0}, {0, 1, 0}};
  CHECK_OK(subject_create(MG_FILE_SIEGE, MG_MODEL_FLOW, 1, &it));
  CHECK_OK(mg_siege_load_level(it.siege, post, 2, &stone, 1, NULL, NULL, 2, &(mg_level_report){0}));
  CHECK_OK(mg_structure_break(it.structure, 0, 0, 0, false, &(mg_outcome){0}));
  CHECK_OK(subject_save(&it, &save));
  subject_destroy(&it);
  return save;
}

TEST(a_save_in_which_a_block_is_about_to_fall_without_a_material_is_refused) {
  CHECK(loads_with(save_before_a_fall(), "journal", "maxLoad", 0, 1));
  CHECK(!loads_with(save_before_a_fall(), "journal", "maxLoad", 0, 0));
}

TEST(a_robot_whose_arm_is_flung_past_the_limit_of_speed_can_be_saved) {
  CHECK(loads_with(forgeable_save(ELASTIC_SIEGE), "bodies", "queuedTorque", 1, UINT32_MAX));
  CHECK(loads_with(forgeable_save(ELASTIC_SIEGE), "joints", "anchorA", 0, 1e4));
}

TEST(a_wheel_does_not_look_for_blocks_once_the_solver_has_overflowed) {
  for (int64_t angle = -1000000; angle > -1000000000000000; angle *= 100) {
    mg_bytes save = forged_with(forgeable_save(FLOW_SIEGE), "robots", "wheelRadius", 0, 16);
    save = forged_with(save, "joints", "springLoad", 0, 1e40);
    CHECK(loads_with(forged_with(save, "joints", "stiffness", 0, 23), "joints", "angle", 0, (double)angle));
  }
}

TEST(an_honest_save_has_the_faces_that_its_shapes_give) {
  for (int32_t index = 0; index < FORGEABLE_SAVES; index++) {
    mg_bytes save = forgeable_save(index);
    subject it;
    CHECK_OK(subject_load(save, NULL, &it));
    CHECK(!it.structure || has_measured_faces(it.structure));
    subject_destroy(&it);
    mg_bytes_free(&save);
  }
}

typedef struct drifter {
  double real;
  float narrow;
  int64_t tally;
} drifter;

#define MG_ROW drifter
static const mg_field FIELDS[] = {MG_FIELD("real", real, 1, 2), MG_FIELD("narrow", narrow, MG_WITHIN(0.1)),
                                  MG_FIELD("tally", tally, MG_TALLY)};
static const mg_table DRIFTERS = MG_TABLE("drifters", 3, FIELDS);

TEST(a_value_that_has_left_its_range_is_saved_as_the_nearest_within_it) {
  const drifter written[] = {{(double)NAN, NAN, -1}, {HUGE_VAL, 5, INT64_MAX}, {1.5, -5, 7}};
  mg_writer writer = {0};
  mg_reader reader;
  mg_bytes file;
  mg_rows rows;
  mg_write_table(&writer, &DRIFTERS, written, COUNT_OF(written));
  CHECK_OK(mg_writer_finish(&writer, MG_FILE_WORLD, &file));
  CHECK_OK(mg_reader_open(&reader, file.items, file.count, MG_FILE_WORLD, &(mg_fault){0}));
  CHECK_OK(mg_read_table(&reader, &DRIFTERS, &rows));
  const drifter *read = rows.items, expected[] = {{1, 0, 0}, {2, 0.1F, 1LL << 53}, {1.5, -0.1F, 7}};
  for (int32_t i = 0; i < COUNT_OF(expected); i++) {
    CHECK(read[i].real == expected[i].real && read[i].tally == expected[i].tally);
    CHECK_NEAR((double)read[i].narrow, (double)expected[i].narrow, 1e-7);
  }
  mg_reader_close(&reader);
  mg_bytes_free(&file);
}

SLOW_TEST(a_save_with_extreme_values_is_refused_or_runs_and_saves_soundly) {
  for (int32_t index = 0; index < FORGEABLE_SAVES; index++) {
    mg_bytes save = forgeable_save(index), forged;
    uint64_t seed = (uint64_t)index;
    int32_t loaded = 0, column = 0;
    for (;; column++) {
      forgery lie = {column, EVERY_ROW, .value = EXTREME_VALUES[test_below(&seed, EXTREMES)]};
      lie.part = test_below(&seed, 36);
      if (!forge(save, lie, &forged)) break;
      loaded += is_loaded_soundly(forged);
      mg_bytes_free(&forged);
    }
    CHECK(loaded > column / 10 && loaded < column);
    mg_bytes_free(&save);
  }
}

// One value a column is too few to meet a limit that lies between a column's range and what can be built.
SLOW_TEST(a_save_of_pieces_with_each_extreme_value_in_each_column_is_refused_or_sound) {
  for (int32_t index = FORGEABLE_SAVES - 2; index < FORGEABLE_SAVES; index++) {
    mg_bytes save = forgeable_save(index), forged;
    int32_t loaded = 0, tried = 0;
    for (; forge(save, (forgery){tried / EXTREMES, 0, 0, EXTREME_VALUES[tried % EXTREMES]}, &forged); tried++) {
      loaded += is_loaded_soundly(forged);
      mg_bytes_free(&forged);
    }
    CHECK(loaded > tried / 10 && loaded < tried);
    mg_bytes_free(&save);
  }
}
