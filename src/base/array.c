#include "base/array.h"

// A large array grows by smaller steps, since WebAssembly never gives back what it leaves unused.
enum { LEAST_CAPACITY = 8, LARGE_BYTES = 1 << 18 };

mg_status mg_array_grow(void *items, int32_t *capacity, int64_t needed, size_t item_size) {
  assert(*capacity >= 0 && needed > *capacity);
  int64_t grown = (int64_t)*capacity + *capacity / ((size_t)*capacity * item_size < LARGE_BYTES ? 2 : 5);
  if (grown < needed) grown = needed;
  if (grown < LEAST_CAPACITY) grown = LEAST_CAPACITY;
  if (grown > INT32_MAX || (uint64_t)grown > SIZE_MAX / item_size) return MG_OUT_OF_MEMORY;

  // Copied as bytes, since the caller's pointer is not a void pointer.
  void *block;
  memcpy(&block, items, sizeof block);
  block = mg_realloc(block, (size_t)grown * item_size);
  if (!block) return MG_OUT_OF_MEMORY;
  memcpy(items, &block, sizeof block);
  *capacity = (int32_t)grown;
  return MG_OK;
}

typedef MG_ARRAY(void) any_array;

mg_status mg_any_array_ensure(void *array, int32_t total, size_t item_size) {
  int32_t *capacity = (int32_t *)((char *)array + offsetof(any_array, capacity));
  return total <= *capacity ? MG_OK : mg_array_grow(array, capacity, total, item_size);
}

mg_status mg_any_array_copy(void *array, const void *items, int32_t count, size_t item_size) {
  if (count == 0) return MG_OK;
  any_array copy = {mg_realloc(NULL, (size_t)count * item_size), count, count};
  if (!copy.items) return MG_OUT_OF_MEMORY;
  memcpy(copy.items, items, (size_t)count * item_size);
  memcpy(array, &copy, sizeof copy);
  return MG_OK;
}

// Shell's sort, with the gaps of Gonnet and Baeza-Yates. It needs no memory, and is several times as fast as qsort.
void mg_sort_words(uint64_t *words, int32_t count) {
  for (int32_t gap = count; gap > 1;) {
    gap = gap < 5 ? 1 : (int32_t)((5 * (int64_t)gap - 1) / 11);
    for (int32_t i = gap; i < count; i++) {
      uint64_t word = words[i];
      int32_t place = i;
      for (; place >= gap && words[place - gap] > word; place -= gap) words[place] = words[place - gap];
      words[place] = word;
    }
  }
}
