// Divides a loop by work stealing. Each thread has a seat with a row of chunks, the same part of every loop, so that
// data stays in its cache. It takes its own from the front, and then those of the others from the back.
//
// A stage of the solver lasts microseconds, less than a thread takes to wake, so helpers spin between loops. The caller
// never sleeps, which a page's main thread may not do, and waits only for chunks that a helper has begun.
#include "base/tasks.h"

#ifndef MG_NO_THREADS

#include <stdalign.h>
#include <stdatomic.h>

enum {
  CACHE_LINE = 64,
  CHUNKS_PER_SEAT = 8,
  IDLE_SPINS = 1 << 20,     // after which a helper gives its thread back
  LEAST_WAKING_GRAINS = 12, // a shorter loop uses helpers that are awake, but is not worth waking one for
  END_SHIFT = 16,
};

typedef struct seat {
  alignas(CACHE_LINE) atomic_uint chunks; // the first that is left, and above END_SHIFT their end
  atomic_bool is_manned;                  // a task has been submitted for it, and has not returned
} seat;

static mg_task_runner lent = {.thread_count = 1};
static seat seats[MG_MAX_THREADS];
static atomic_bool is_dividing;

// A thread reads the loop only once it has claimed a chunk, and it cannot change until that is counted as done.
static struct {
  alignas(CACHE_LINE) mg_loop *loop;
  void *context;
  mg_span turns;
  int32_t chunk_count, seat_count;
  alignas(CACHE_LINE) atomic_int chunks_left;
} current;

void mg_set_task_runner(const mg_task_runner *runner) {
  lent = runner && runner->submit && runner->thread_count > 1 ? *runner : (mg_task_runner){.thread_count = 1};
  if (lent.thread_count > MG_MAX_THREADS) lent.thread_count = MG_MAX_THREADS;
}

int32_t mg_thread_count(void) { return lent.thread_count; }

// Returns whether there was a chunk to claim.
static bool claim(seat *from, bool is_own, int32_t *chunk) {
  unsigned row = atomic_load_explicit(&from->chunks, memory_order_relaxed);
  for (;;) {
    unsigned first = row % (1U << END_SHIFT), end = row >> END_SHIFT;
    if (first == end) return false;
    *chunk = (int32_t)(is_own ? first : end - 1);
    if (atomic_compare_exchange_weak(&from->chunks, &row, is_own ? row + 1 : row - (1U << END_SHIFT))) return true;
  }
}

static int32_t first_turn_of(int32_t chunk) {
  return current.turns.first +
         (int32_t)((int64_t)(current.turns.end - current.turns.first) * chunk / current.chunk_count);
}

// Returns how many it ran. It is not inlined, so that a profile tells the work that was divided from the rest.
static __attribute__((noinline)) int32_t run_chunks(int32_t from, int32_t thread) {
  int32_t done = 0;
  for (int32_t chunk; claim(&seats[from], from == thread, &chunk); done++)
    current.loop(current.context, (mg_share){first_turn_of(chunk), first_turn_of(chunk + 1), thread});
  return done;
}

static void finish_loop(int32_t thread, int32_t done) {
  for (int32_t i = 1; i < current.seat_count; i++) done += run_chunks((thread + i) % current.seat_count, thread);
  atomic_fetch_sub(&current.chunks_left, done);
}

static void help(void *own_seat) {
  int32_t thread = (int32_t)((seat *)own_seat - seats);
  for (int32_t spins = 0; spins < IDLE_SPINS; spins++) {
    int32_t done = run_chunks(thread, thread);
    if (done > 0) finish_loop(thread, done), spins = 0;
  }
  atomic_store(&seats[thread].is_manned, false);
}

void mg_divide(mg_span turns, int32_t grain, mg_loop *loop, void *context) {
  int32_t grains = (turns.end - turns.first) / grain;
  int32_t seat_count = grains < lent.thread_count ? grains : lent.thread_count;
  if (grains < LEAST_WAKING_GRAINS && seat_count > 1 && !atomic_load(&seats[1].is_manned)) seat_count = 1;
  // A loop within a loop, or that of another engine, finds the helpers busy.
  if (seat_count < 2 || atomic_exchange(&is_dividing, true)) {
    loop(context, (mg_share){turns.first, turns.end, 0});
    return;
  }
  int32_t per_seat = grains / seat_count < CHUNKS_PER_SEAT ? grains / seat_count : CHUNKS_PER_SEAT;
  current.loop = loop, current.context = context, current.turns = turns;
  current.seat_count = seat_count, current.chunk_count = seat_count * per_seat;
  atomic_store_explicit(&current.chunks_left, current.chunk_count, memory_order_relaxed);
  for (int32_t i = seat_count - 1; i >= 0; i--) {
    unsigned first = (unsigned)(i * per_seat), end = first + (unsigned)per_seat;
    bool is_manned = i == 0 || atomic_load(&seats[i].is_manned);
    atomic_store(&seats[i].chunks, end << END_SHIFT | first);
    if (is_manned) continue;
    atomic_store(&seats[i].is_manned, true);
    lent.submit(lent.context, help, &seats[i]);
  }
  finish_loop(0, run_chunks(0, 0));
  while (atomic_load(&current.chunks_left) > 0) continue;
  atomic_store(&is_dividing, false);
}

#endif
