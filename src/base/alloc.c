#include "base/alloc.h"

#include <stdlib.h>

void *mg_realloc(void *block, size_t bytes) { return realloc(block, bytes); }

void mg_free(void *block) { free(block); }
