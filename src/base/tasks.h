// Loops that are divided among threads. A turn of such a loop writes nothing that another reads or writes, but for the
// flags and counters below, and does not allocate. So its result does not depend on how it is divided.
#ifndef MG_BASE_TASKS_H
#define MG_BASE_TASKS_H

#include "base/array.h"

// The turns of a loop that fall to one call.
typedef struct mg_share {
  int32_t first, end;
  int32_t thread; // below mg_thread_count(), and unlike that of any call that runs meanwhile
} mg_share;

typedef void mg_loop(void *context, mg_share share);

#ifdef MG_NO_THREADS

static inline int32_t mg_thread_count(void) { return 1; }
static inline void mg_raise_flag(bool *flag) { *flag = true; }
static inline int32_t mg_take_ticket(int32_t *counter) { return (*counter)++; }

static inline __attribute__((always_inline)) void mg_divide(mg_span turns, int32_t grain, mg_loop *loop,
                                                            void *context) {
  (void)grain;
  loop(context, (mg_share){turns.first, turns.end, 0});
}

#else

int32_t mg_thread_count(void);

// NOLINTBEGIN(readability-non-const-parameter): the check does not know that these built-ins write

// Sets a flag that other threads may set too. Reading it first leaves its cache line shared.
static inline void mg_raise_flag(bool *flag) {
  if (!__atomic_load_n(flag, __ATOMIC_RELAXED)) __atomic_store_n(flag, true, __ATOMIC_RELAXED);
}

// Adds one to a counter, and returns what it was. Threads get their tickets in no fixed order.
static inline int32_t mg_take_ticket(int32_t *counter) { return __atomic_fetch_add(counter, 1, __ATOMIC_RELAXED); }

// NOLINTEND(readability-non-const-parameter)

// Returns when every turn is done. `grain` is the fewest that are worth handing to another thread: some microseconds.
void mg_divide(mg_span turns, int32_t grain, mg_loop *loop, void *context);

#endif

#endif
