// The one seam through which the engines get memory. mg_set_allocator says where it comes from.
#ifndef MG_BASE_ALLOC_H
#define MG_BASE_ALLOC_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

// As realloc, for a positive size: null when memory has run out, and `block` is then still valid.
void *mg_realloc(void *block, size_t bytes);
void mg_free(void *block);

// Zeroed memory for `count` items, or null.
static inline void *mg_alloc(size_t count, size_t item_size) {
  if (count > SIZE_MAX / item_size) return NULL;
  size_t bytes = count > 0 ? count * item_size : 1;
  void *block = mg_realloc(NULL, bytes);
  return block ? memset(block, 0, bytes) : NULL;
}

// Exchanges the contents of two blocks.
void mg_swap_bytes(void *one, void *other, size_t size);

#endif
