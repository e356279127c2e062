#ifndef MG_RIGID_SOLVER_DEMAND_H
#define MG_RIGID_SOLVER_DEMAND_H

#include "rigid/state/solver.h"

// A remembered rate counts as the rung that is nearest by ratio. To need the first of these shares of it is to need
// that rung, and to need the second is to need the next.
#define MG_ROUNDING_SHARE 0.85
#define MG_NEXT_RUNG_SHARE 1.15

// Gives each island that has contacts or joints its rates of substeps.
mg_status mg_find_substep_rates(mg_world *world);

#endif
