#ifndef MG_ELASTIC_SOLVE_H
#define MG_ELASTIC_SOLVE_H

#include "elastic/elastic.h"

typedef enum mg_solve_result { MG_SOLVED, MG_PAUSED, MG_UNCONVERGED } mg_solve_result;

// Solves the structure that holds a supported block, leaves it in `members`, and unless it pauses takes it out of
// `stale`. It pauses once `*work` is spent, but always gets somewhere first. If a window is open, it solves that.
mg_status mg_solve_structure(mg_structure *structure, mg_solution *solution, int32_t start, double tolerance,
                             mg_pace pace, int64_t *work, mg_solve_result *result);

#endif
