// Lets the JavaScript bindings borrow memory for the arguments and results of calls.
#include "base/alloc.h"
#include "mangonel/base.h"

MG_API void *mg_wasm_alloc(size_t bytes);
MG_API void mg_wasm_free(void *block);

void *mg_wasm_alloc(size_t bytes) { return mg_realloc(NULL, bytes > 0 ? bytes : 1); }

void mg_wasm_free(void *block) { mg_free(block); }
