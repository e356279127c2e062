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
} test;

static test tests[MOST_TESTS];
static int test_count;
static jmp_buf failure;

void test_register(const char *file, const char *name, void (*run)(void)) {
  if (test_count == MOST_TESTS) abort();
  tests[test_count++] = (test){file, name, run};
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

int main(int argc, char **argv) {
  const char *word = argc > 1 ? argv[1] : "";
  int passed = 0;
  int failed = 0;
  setvbuf(stdout, NULL, _IOLBF, 0);
  for (const test *each = tests; each < tests + test_count; each++) {
    if (!strstr(each->name, word) && !strstr(each->file, word)) continue;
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
