#ifndef MG_WASM_HEAP_H
#define MG_WASM_HEAP_H

#include <stddef.h>

typedef struct mg_block mg_block;

enum { MG_HEAP_CLASSES = 64 };

// With `grow` and nothing else set, it is an empty one. It is for one thread, and at most 2 GB.
typedef struct mg_heap {
  // Returns the start of so many more bytes, which follow the last that it gave; or null.
  void *(*grow)(size_t bytes);
  mg_block *end; // a header with no size, which is in use
  mg_block *lists[MG_HEAP_CLASSES];
} mg_heap;

// As realloc and free.
void *mg_heap_reallocate(mg_heap *heap, void *old, size_t bytes);
void mg_heap_free(mg_heap *heap, void *block);

#endif
