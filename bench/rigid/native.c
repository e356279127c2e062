// Usage: native SAVE STEPS. Steps a saved world, and prints the mean milliseconds of a step and the world's hash.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "mangonel/rigid.h"

enum { MOST_SAVE_BYTES = 1 << 24 };

static mg_world *load(const char *path) {
  static uint8_t save[MOST_SAVE_BYTES];
  FILE *file = fopen(path, "rb");
  if (!file) return NULL;
  size_t size = fread(save, 1, sizeof save, file);
  mg_world *world = NULL;
  mg_fault fault;
  return fclose(file) == 0 && mg_world_load(save, (int32_t)size, NULL, &fault, &world) == MG_OK ? world : NULL;
}

int main(int count, char **arguments) {
  mg_world *world = count == 3 ? load(arguments[1]) : NULL;
  if (!world) return EXIT_FAILURE;
  long steps = strtol(arguments[2], NULL, 10);
  clock_t start = clock();
  for (long step = 0; step < steps; step++)
    if (mg_world_step(world) != MG_OK) return EXIT_FAILURE;
  double ms = 1000 * (double)(clock() - start) / CLOCKS_PER_SEC;
  uint64_t hash = 0;
  if (mg_world_hash(world, &hash) != MG_OK) return EXIT_FAILURE;
  printf("%g %016" PRIx64, ms / (double)steps, hash);
  mg_world_destroy(world);
  return EXIT_SUCCESS;
}
