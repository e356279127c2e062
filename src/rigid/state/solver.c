#include "rigid/state/solver.h"

void mg_solver_free(mg_solver *solver) {
  mg_array_free(&solver->members);
  mg_array_free(&solver->bodies);
  mg_array_free(&solver->velocities);
  mg_array_free(&solver->unconstrained);
  mg_array_free(&solver->displacements);
  mg_solver_release_batches(solver);
  mg_array_free(&solver->joints);
  mg_array_free(&solver->balls);
  mg_array_free(&solver->hinges);
  mg_array_free(&solver->turners);
  mg_array_free(&solver->turns);
  mg_array_free(&solver->next_ball);
  mg_array_free(&solver->taken_colors);
  mg_array_free(&solver->keys);
  mg_array_free(&solver->plans);
  mg_array_free(&solver->colors);
  mg_array_free(&solver->strands);
  mg_array_free(&solver->first_holders);
}

void mg_solver_release_batches(mg_solver *solver) {
  solver->batches.items = NULL, solver->batches.count = 0;
  mg_array_free(&solver->scratch);
  mg_array_free(&solver->points);
}

void *mg_solver_lend(mg_solver *solver, size_t bytes) {
  int64_t count = (int64_t)(bytes / sizeof(f4)) + 1;
  if (count > solver->scratch.capacity) mg_solver_release_batches(solver);
  solver->batches.count = 0;
  return mg_array_renew(&solver->scratch, count) == MG_OK ? solver->scratch.items : NULL;
}
