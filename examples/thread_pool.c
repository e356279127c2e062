// A pool of POSIX threads that the engines can borrow. A game would hand their tasks to its own job system instead.
#include "thread_pool.h"

static void *work(void *context) {
  thread_pool *pool = context;
  pthread_mutex_lock(&pool->mutex);
  while (pool->job_count > 0 || !pool->is_stopping) {
    if (pool->job_count == 0) {
      pthread_cond_wait(&pool->has_news, &pool->mutex);
      continue;
    }
    pool_job job = pool->jobs[--pool->job_count];
    pthread_mutex_unlock(&pool->mutex);
    job.task(job.argument);
    pthread_mutex_lock(&pool->mutex);
    pool->jobs_done++;
  }
  pthread_mutex_unlock(&pool->mutex);
  return NULL;
}

static void submit(void *context, void (*task)(void *argument), void *argument) {
  thread_pool *pool = context;
  pthread_mutex_lock(&pool->mutex);
  pool->jobs[pool->job_count++] = (pool_job){task, argument};
  pthread_cond_signal(&pool->has_news);
  pthread_mutex_unlock(&pool->mutex);
}

void thread_pool_start(thread_pool *pool, int thread_count) {
  *pool = (thread_pool){.mutex = PTHREAD_MUTEX_INITIALIZER, .has_news = PTHREAD_COND_INITIALIZER};
  while (pool->worker_count + 1 < thread_count && pool->worker_count + 1 < MG_MAX_THREADS &&
         pthread_create(&pool->workers[pool->worker_count], NULL, work, pool) == 0)
    pool->worker_count++;
  mg_set_task_runner(&(mg_task_runner){pool->worker_count + 1, submit, pool});
}

void thread_pool_stop(thread_pool *pool) {
  mg_set_task_runner(NULL);
  pthread_mutex_lock(&pool->mutex);
  pool->is_stopping = true;
  pthread_cond_broadcast(&pool->has_news);
  pthread_mutex_unlock(&pool->mutex);
  for (int i = 0; i < pool->worker_count; i++) pthread_join(pool->workers[i], NULL);
}
