// Gives the module its realloc and free, and lets the JavaScript bindings borrow memory for the arguments and results
// of calls.
#include "base/alloc.h"
#include "mangonel/base.h"

MG_API void *mg_wasm_alloc(size_t bytes);
MG_API void mg_wasm_free(void *block);

void *mg_wasm_alloc(size_t bytes) { return mg_realloc(NULL, bytes > 0 ? bytes : 1); }

void mg_wasm_free(void *block) { mg_free(block); }

#ifdef __wasm__
#include <emscripten/heap.h>
#include <stdlib.h>

#include "wasm/heap.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's name
extern char __heap_base[];

// The memory is at most 2 GB, and so is a request, so their sum cannot wrap round.
static void *grow(size_t bytes) {
  static char *end = __heap_base;
  size_t needed = (size_t)end + bytes;
  if (needed > emscripten_get_heap_size() && !emscripten_resize_heap(needed)) return NULL;
  end += bytes;
  return end - bytes;
}

static mg_heap heap = {.grow = grow};

void *realloc(void *block, size_t bytes) { return mg_heap_reallocate(&heap, block, bytes); }
void free(void *block) { mg_heap_free(&heap, block); }
#endif
