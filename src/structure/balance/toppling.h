#ifndef MG_STRUCTURE_BALANCE_TOPPLING_H
#define MG_STRUCTURE_BALANCE_TOPPLING_H

#include "structure/state/state.h"

void mg_toppling_begin_tick(mg_toppling *toppling);
// Fells the parts that are out of balance, within an event. With `may_wait`, even an urgent look waits until it can be
// afforded, and `is_waiting` says so: a cascade must then wait too, or it would eat the support first.
mg_status mg_topple_unbalanced(mg_structure *structure, bool may_wait, bool *is_waiting);
// In a preview: fells the parts that are out of balance in the structures that it has touched.
mg_status mg_foresee_topples(mg_structure *structure);
// Removes the first `topple.count` blocks of the queue as toppled, all or none.
mg_status mg_topple_queued(mg_structure *structure, mg_topple topple);

#endif
