#include "wasm/heap.h"

#include <string.h>

#include "support/test.h"

enum { ARENA = 1 << 22, BLOCKS = 200 };

static _Alignas(16) unsigned char arena[ARENA];
static size_t used, limit;

static void *grow(size_t bytes) {
  if (bytes > limit - used) return NULL;
  used += bytes;
  return arena + used - bytes;
}

static mg_heap empty_heap(size_t most) {
  used = 0, limit = most;
  return (mg_heap){.grow = grow};
}

// Each block is filled with its number, so an overlap or a bad move shows.
TEST(a_heap_keeps_every_block_whole_and_joins_all_that_is_freed) {
  for (uint64_t seed = 1, round = 0; round < 6; round++) {
    mg_heap heap = empty_heap(round % 2 ? ARENA : ARENA / 32);
    unsigned char *blocks[BLOCKS] = {0};
    size_t sizes[BLOCKS] = {0};
    int refusals = 0;
    for (int step = 0; step < 4000; step++) {
      int32_t i = test_below(&seed, BLOCKS);
      size_t size = (size_t)test_below(&seed, 2 << test_below(&seed, 14));
      unsigned char *block = step % 4 == 0 ? blocks[i] : mg_heap_reallocate(&heap, blocks[i], size);
      if (!block || step % 4 == 0) refusals += step % 4 != 0, block = blocks[i], size = sizes[i];
      for (size_t at = 0; at < size && at < sizes[i]; at++) CHECK_EQ(block[at], i);
      CHECK_EQ((uintptr_t)block % 8, 0);
      if (step % 4 == 0) mg_heap_free(&heap, block), block = NULL, size = 0;
      if (block) memset(block, i, size);
      blocks[i] = block, sizes[i] = size;
    }
    CHECK((refusals == 0) == (limit == ARENA));
    for (int i = 0; i < BLOCKS; i++) mg_heap_free(&heap, blocks[i]);
    limit = used;
    CHECK(mg_heap_reallocate(&heap, NULL, used - 32) == arena + 2 * sizeof(size_t));
  }
}

TEST(two_arrays_that_grow_by_turns_leave_at_most_one_hole) {
  mg_heap heap = empty_heap(ARENA);
  void *arrays[2] = {0};
  for (size_t size = 1000; size < ARENA / 4; size += size / 5) {
    for (int i = 0; i < 2; i++) CHECK((arrays[i] = mg_heap_reallocate(&heap, arrays[i], size)) != NULL);
    CHECK(used <= 3 * size + 100);
  }
  CHECK(mg_heap_reallocate(&heap, arrays[0], SIZE_MAX) == NULL);
}
