// The task runner of the module that has threads. Each worker instantiates it on the shared memory, and sleeps in
// mg_wasm_work until it is handed a task.
#include "mangonel/base.h"

#ifndef MG_NO_THREADS

#include <stdatomic.h>

// Takes the count of threads with the main one, once all the others have started.
MG_API void mg_wasm_use_workers(int32_t thread_count);
// Never returns.
MG_API void mg_wasm_work(void);

typedef struct job {
  void (*task)(void *argument);
  void *argument;
} job;

// Only the main thread submits. Fewer jobs than this wait at a time, so none is overwritten before it is read.
static _Atomic(void (*)(void *)) tasks[MG_MAX_THREADS];
static _Atomic(void *) arguments[MG_MAX_THREADS];
static atomic_uint submitted, taken;

static void wake_a_worker(void) {
#ifdef __wasm__
  __builtin_wasm_memory_atomic_notify((int *)&submitted, 1);
#endif
}

static void sleep_while_submitted_is(unsigned count) {
#ifdef __wasm__
  __builtin_wasm_memory_atomic_wait32((int *)&submitted, (int)count, -1);
#endif
  (void)count;
}

static void submit(void *context, void (*task)(void *), void *argument) {
  (void)context;
  tasks[submitted % MG_MAX_THREADS] = task, arguments[submitted % MG_MAX_THREADS] = argument;
  submitted++;
  wake_a_worker();
}

void mg_wasm_use_workers(int32_t thread_count) {
  mg_set_task_runner(&(mg_task_runner){thread_count, .submit = submit});
}

void mg_wasm_work(void) {
  for (;;) {
    unsigned next = taken;
    if (next == submitted) {
      sleep_while_submitted_is(next);
      continue;
    }
    job found = {tasks[next % MG_MAX_THREADS], arguments[next % MG_MAX_THREADS]};
    if (atomic_compare_exchange_strong(&taken, &next, next + 1)) found.task(found.argument);
  }
}

#endif
