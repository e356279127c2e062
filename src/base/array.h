// Growable arrays. Growing and pushing are separate steps, so that an edit can reserve all that it needs first and
// then run to its end with nothing left to fail. A zeroed array is an empty one.
#ifndef MG_BASE_ARRAY_H
#define MG_BASE_ARRAY_H

#include <assert.h>

#include "base/alloc.h"
#include "mangonel/base.h"

#define MG_ARRAY(type)                                                                                                 \
  struct {                                                                                                             \
    type *items;                                                                                                       \
    int32_t count, capacity;                                                                                           \
  }

typedef MG_ARRAY(int32_t) mg_int_array;
typedef MG_ARRAY(uint64_t) mg_word_array;

// `items` is the address of the array's pointer, whatever its type.
mg_status mg_array_grow(void *items, int32_t *capacity, int64_t needed, size_t item_size);

// `array` is the address of an array of any type.
mg_status mg_any_array_ensure(void *array, int32_t total, size_t item_size);
mg_status mg_any_array_copy(void *array, const void *items, int32_t count, size_t item_size);

// As mg_array_reserve, in less code and more time.
#define mg_array_ensure(array, total) mg_any_array_ensure(array, total, sizeof *(array)->items)
// Gives an empty array the items of another of its kind.
#define mg_array_copy(array, from) mg_any_array_copy(array, (from)->items, (from)->count, sizeof *(from)->items)

void mg_sort_words(uint64_t *words, int32_t count);

// Makes room for `total` items in all. Pointers into the array die when it grows.
#define mg_array_reserve(array, total)                                                                                 \
  ((int64_t)(total) <= (array)->capacity                                                                               \
       ? MG_OK                                                                                                         \
       : mg_array_grow(&(array)->items, &(array)->capacity, (int64_t)(total), sizeof *(array)->items))

// The same for an array whose contents are of no more use. Its old block is freed first, so the two never coexist.
#define mg_array_renew(array, total)                                                                                   \
  ((int64_t)(total) <= (array)->capacity                                                                               \
       ? MG_OK                                                                                                         \
       : (mg_array_free(array), mg_array_reserve(array, (int64_t)(total) + (total) / 8)))

// Makes room for `extra` more items.
#define mg_array_make_room(array, extra) mg_array_reserve(array, (int64_t)(array)->count + (extra))

// Appends to an array that has room.
#define mg_array_push(array, ...)                                                                                      \
  (assert((array)->count < (array)->capacity), (void)((array)->items[(array)->count++] = (__VA_ARGS__)))

// Removes an item by moving the last into its place.
#define mg_array_swap_remove(array, index)                                                                             \
  (assert((index) >= 0 && (index) < (array)->count), (void)((array)->items[index] = (array)->items[--(array)->count]))

#define mg_array_free(array) (mg_free((array)->items), (void)memset((array), 0, sizeof *(array)))

// Loops with `item` pointing at each item in turn. The array must not grow meanwhile.
#define MG_EACH(type, item, array)                                                                                     \
  for (type *item = (array)->items, *item##_end = item ? item + (array)->count : NULL; item != item##_end; item++)

// Part of an array.
typedef struct mg_span {
  int32_t first, end;
} mg_span;

#define MG_EACH_IN(type, item, array, span)                                                                            \
  for (type *item = (span).end > (span).first ? (array)->items + (span).first : NULL,                                  \
            *item##_end = item ? (array)->items + (span).end : NULL;                                                   \
       item != item##_end; item++)

#endif
