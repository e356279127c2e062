#ifndef THREAD_POOL_H
#define THREAD_POOL_H

#include <pthread.h>

#include "mangonel/base.h"

typedef struct pool_job {
  void (*task)(void *argument);
  void *argument;
} pool_job;

typedef struct thread_pool {
  pthread_mutex_t mutex;
  pthread_cond_t has_news;
  pthread_t workers[MG_MAX_THREADS];
  pool_job jobs[MG_MAX_THREADS]; // the engines never have more waiting
  int worker_count, job_count;
  long jobs_done;
  bool is_stopping;
} thread_pool;

// Starts all but one of so many threads, and lends them to the engines.
void thread_pool_start(thread_pool *pool, int thread_count);
// Takes them back, and waits for them to end.
void thread_pool_stop(thread_pool *pool);

#endif
