#include "support/test.h"

#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TESTS = 1024 };

typedef struct test {
  const char *file, *name;
  void (*run)(void);
  bool is_slow;
} test;

static test tests[MOST_TESTS];
static int test_count;
static jmp_buf failure;

void test_register(const char *file, const char *name, void (*run)(void), bool is_slow) {
  if (test_count == MOST_TESTS) abort();
  tests[test_count++] = (test){file, name, run, is_slow};
}

void test_check(bool passed, const char *claim, const char *file, int line) {
  if (passed) return;
  printf("%s:%d: not true: %s\n", file, line, claim);
  longjmp(failure, 1);
}

void test_check_near(double actual, double expected, double tolerance, const char *claim, const char *file, int line) {
  if (actual == expected || fabs(actual - expected) <= tolerance) return;
  printf("%s:%d: %s is %.17g, not within %g of %.17g\n", file, line, claim, actual, tolerance, expected);
  longjmp(failure, 1);
}

static bool passes(const test *candidate) {
  int64_t live_before = test_live_allocations();
  test_fail_allocations_after(-1);
  if (setjmp(failure)) return false;
  candidate->run();
  CHECK_EQ(test_live_allocations(), live_before);
  return true;
}

// tests [--slow] [WORD]
int main(int argc, char **argv) {
  bool is_slow = argc > 1 && strcmp(argv[1], "--slow") == 0;
  const char *word = argc > 1 + is_slow ? argv[1 + is_slow] : "";
  int passed = 0;
  int failed = 0;
  setvbuf(stdout, NULL, _IOLBF, 0);
  for (const test *each = tests; each < tests + test_count; each++) {
    if (each->is_slow != is_slow || (!strstr(each->name, word) && !strstr(each->file, word))) continue;
    if (passes(each)) {
      passed++;
    } else {
      printf("FAILED %s\n", each->name);
      failed++;
    }
  }
  printf("C tests: %d passed, %d failed\n", passed, failed);
  return failed > 0 || passed == 0;
}
