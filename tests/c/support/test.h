// The C tests' harness. `build/native/tests WORD` runs the tests whose name or file contains WORD.
#ifndef MG_TEST_H
#define MG_TEST_H

#include <stdbool.h>
#include <stdint.h>

void test_register(const char *file, const char *name, void (*run)(void), bool is_slow);
void test_check(bool passed, const char *claim, const char *file, int line);
void test_check_near(double actual, double expected, double tolerance, const char *claim, const char *file, int line);

#define TEST_OF_TIER(name, is_slow)                                                                                    \
  static void name(void);                                                                                              \
  __attribute__((constructor)) static void register_##name(void) { test_register(__FILE__, #name, name, is_slow); }    \
  static void name(void)

#define TEST(name) TEST_OF_TIER(name, false)
// Only --slow runs these, and it runs no others.
#define SLOW_TEST(name) TEST_OF_TIER(name, true)

// A failed check ends its test.
#define CHECK(claim) test_check((claim), #claim, __FILE__, __LINE__)
#define CHECK_NEAR(actual, expected, tolerance)                                                                        \
  test_check_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)
#define CHECK_EQ(actual, expected) CHECK_NEAR((double)(actual), (double)(expected), 0)
#define CHECK_OK(call) CHECK_EQ(call, 0)

// Seeded random numbers: uniform in [low, high), and among 0 to count - 1.
double test_uniform(uint64_t *seed, double low, double high);
int32_t test_below(uint64_t *seed, int32_t count);

// Lets `count` more allocations succeed and fails all that follow; a negative count lifts the limit.
void test_fail_allocations_after(int64_t count);
// The same, but those after the one that fails succeed again.
void test_fail_one_allocation(int64_t count);

// Makes a call until it has the memory. It must not change `hash`, which is evaluated anew, before then.
#define WITH_LITTLE_MEMORY(hash, call)                                                                                 \
  do {                                                                                                                 \
    uint64_t before = (hash);                                                                                          \
    mg_status status = MG_OUT_OF_MEMORY;                                                                               \
    for (int64_t allowed = 0; status == MG_OUT_OF_MEMORY; allowed++) {                                                 \
      CHECK((hash) == before);                                                                                         \
      test_fail_allocations_after(allowed);                                                                            \
      status = (call);                                                                                                 \
      test_fail_allocations_after(-1);                                                                                 \
    }                                                                                                                  \
    CHECK_OK(status);                                                                                                  \
  } while (0)
int64_t test_refused_allocations(void);
int64_t test_allocation_count(void);
// Blocks not yet freed. A test that leaves any fails.
int64_t test_live_allocations(void);

#endif
