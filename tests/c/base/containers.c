#include "base/array.h"
#include "base/map.h"
#include "support/test.h"

TEST(a_map_agrees_with_a_plain_table) {
  enum { KEYS = 300 };
  int32_t table[KEYS];
  for (int i = 0; i < KEYS; i++) table[i] = MG_NONE;
  mg_map map = {0};
  uint64_t seed = 1;
  for (int32_t step = 0; step < 5000; step++) {
    int32_t key = test_below(&seed, KEYS);
    table[key] = test_below(&seed, 2) ? step : MG_NONE;
    CHECK_OK(mg_map_make_room(&map, 1));
    if (table[key] == MG_NONE) {
      mg_map_remove(&map, (uint64_t)key << 40);
    } else {
      mg_map_set(&map, (uint64_t)key << 40, step);
    }
    if (step % 50 != 0) continue;
    for (int i = 0; i < KEYS; i++) CHECK_EQ(mg_map_get(&map, (uint64_t)i << 40), table[i]);
  }
  mg_map_free(&map);
}

TEST(an_array_that_cannot_grow_keeps_its_items) {
  mg_int_array numbers = {0};
  CHECK_OK(mg_array_make_room(&numbers, 1));
  mg_array_push(&numbers, 7);
  test_fail_allocations_after(0);
  CHECK_EQ(mg_array_make_room(&numbers, 1000), MG_OUT_OF_MEMORY);
  test_fail_allocations_after(-1);
  CHECK_EQ(mg_array_make_room(&numbers, INT32_MAX), MG_OUT_OF_MEMORY);
  CHECK_EQ(numbers.count, 1);
  CHECK_EQ(numbers.items[0], 7);
  mg_array_free(&numbers);
}
