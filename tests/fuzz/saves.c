// A libFuzzer target for saves, and for the container of a replay. `make fuzz-saves` builds and runs it.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "whole/forgery.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned int seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

// The scenes' files have tests of their own, which do not run here.
void test_register(const char *file, const char *name, void (*run)(void), bool is_slow) {
  (void)file, (void)name, (void)run, (void)is_slow;
}

void test_check(bool passed, const char *claim, const char *file, int line) {
  if (passed) return;
  printf("%s:%d: not true: %s\n", file, line, claim);
  (void)fflush(stdout);
  abort();
}

void test_check_near(double actual, double expected, double tolerance, const char *claim, const char *file, int line) {
  test_check(actual == expected || fabs(actual - expected) <= tolerance, claim, file, line);
}

// Writes the scripted scenes' saves into the folder that SEEDS names.
int LLVMFuzzerInitialize(__attribute__((unused)) const int *argc, __attribute__((unused)) char ***argv) {
  const char *folder = getenv("SEEDS");
  for (int32_t i = 0; folder && i < FORGEABLE_SAVES; i++) {
    char path[4096];
    mg_bytes save = forgeable_save(i);
    CHECK(snprintf(path, sizeof path, "%s/scene-%d.save", folder, i) < (int)sizeof path);
    FILE *stream = fopen(path, "wb");
    CHECK(stream && fwrite(save.items, (size_t)save.count, 1, stream) == 1 && fclose(stream) == 0);
    mg_bytes_free(&save);
  }
  return 0;
}

// Packing hides a value from changes to bytes, so two times in three a value is changed in its column.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned int seed) {
  uint64_t state = seed;
  mg_bytes file = {data, (int32_t)size}, forged;
  forgery lie = {.column = test_below(&state, 600), .value = EXTREME_VALUES[test_below(&state, EXTREMES)]};
  lie.row = test_below(&state, 4) ? test_below(&state, 1 << 16) : EVERY_ROW;
  lie.part = test_below(&state, 36);
  if (test_below(&state, 2))
    lie.value = test_below(&state, 2) ? test_below(&state, 40) : lie.value * test_uniform(&state, -1, 1);
  seal(file);
  for (int tries = test_below(&state, 3) ? 4 : 0; tries > 0; tries--, lie.column /= 3) {
    if (!forge(file, lie, &forged)) continue;
    if ((size_t)forged.count <= most) memcpy(data, forged.items, size = (size_t)forged.count);
    mg_bytes_free(&forged);
    return size;
  }
  return LLVMFuzzerMutate(data, size, most);
}

// All that C does with a replay.
static void unpack_every_column(mg_bytes file) {
  mg_reader reader;
  mg_fault fault;
  mg_status status = mg_reader_open(&reader, file.items, file.count, MG_FILE_REPLAY, &fault);
  MG_EACH(const mg_stored_column, stored, &reader.columns) {
    const uint8_t *at = stored->start;
    for (int32_t part = 0; status == MG_OK && part < stored->column.width; part++)
      status = mg_reader_unpack(&reader, stored, part, &at);
  }
  CHECK(status == MG_OK || status == MG_BAD_FILE);
  mg_reader_close(&reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0) return 0;
  mg_bytes file = {memcpy(malloc(size), data, size), (int32_t)size};
  seal(file);
  if (!is_loaded_soundly(file)) unpack_every_column(file);
  free(file.items);
  CHECK_EQ(test_live_allocations(), 0);
  return 0;
}
