#include "base/alloc.h"

#include <assert.h>
#include <stdlib.h>

#include "mangonel/base.h"

// Zeroed, it stands for the C library's own functions.
static mg_allocator hooks;

void mg_set_allocator(const mg_allocator *allocator) { hooks = allocator ? *allocator : (mg_allocator){0}; }

void *mg_realloc(void *block, size_t bytes) {
  assert(bytes > 0);
  return hooks.reallocate ? hooks.reallocate(hooks.context, block, bytes) : realloc(block, bytes);
}

void mg_free(void *block) {
  if (!hooks.release) {
    free(block);
  } else if (block) {
    hooks.release(hooks.context, block);
  }
}

void mg_swap_bytes(void *one, void *other, size_t size) {
  for (unsigned char *a = one, *b = other; size > 0; size--, a++, b++) {
    unsigned char held = *a;
    *a = *b;
    *b = held;
  }
}
