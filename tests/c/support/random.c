#include "base/hash.h"
#include "support/test.h"

double test_uniform(uint64_t *seed, double low, double high) {
  *seed = mg_hash_word(*seed, 1);
  return low + (high - low) * ((double)(*seed >> 11) * 0x1p-53);
}

int32_t test_below(uint64_t *seed, int32_t count) { return (int32_t)test_uniform(seed, 0, count); }
