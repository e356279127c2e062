#include "rigid/state/solver.h"

void mg_solver_free(mg_solver *solver) {
  mg_array_free(&solver->demands);
  mg_array_free(&solver->members);
  mg_array_free(&solver->bodies);
  mg_array_free(&solver->velocities);
  mg_array_free(&solver->unconstrained);
  mg_array_free(&solver->displacements);
  mg_solver_release_batches(solver);
  mg_array_free(&solver->joints);
  mg_array_free(&solver->balls);
  mg_array_free(&solver->turners);
  mg_array_free(&solver->turns);
  mg_array_free(&solver->next_ball);
  mg_array_free(&solver->body_demands);
  mg_array_free(&solver->contact_demands);
  mg_array_free(&solver->taken_colors);
  mg_array_free(&solver->keys);
  mg_array_free(&solver->plans);
  mg_array_free(&solver->colors);
  mg_array_free(&solver->strands);
  mg_array_free(&solver->first_holders);
}

void mg_solver_release_batches(mg_solver *solver) {
  mg_array_free(&solver->batches);
  mg_array_free(&solver->points);
}
