// What breaks, blasts and impacts share: an event's scope, the falling of blocks, and its outcome.
#ifndef MG_STRUCTURE_CASCADE_H
#define MG_STRUCTURE_CASCADE_H

#include "structure/state.h"

enum { MG_UNCAPPED = INT32_MAX };

typedef struct mg_cascade_rules {
  int32_t cap; // on the blocks that collapse in the whole event
  bool debris;
} mg_cascade_rules;

static inline mg_cascade_rules mg_usual_rules(const mg_structure *structure) {
  return (mg_cascade_rules){structure->def.max_cascade_steps, true};
}

// Starts an event in which any block may fall.
void mg_event_begin_everywhere(mg_structure *structure);
// Starts an event in which only the structures that it touches may lose blocks.
mg_status mg_event_begin(mg_structure *structure, bool map_stress);
// Brings a block's structure, or those that rest on a ground node, into the event. Call it before changing the node.
void mg_event_touch(mg_structure *structure, int32_t node);
// Removes a block, and lists it as lost.
mg_status mg_event_lose(mg_structure *structure, int32_t block, mg_cause cause);
// Lists a block as damaged.
mg_status mg_event_list_damage(mg_structure *structure, int32_t block, mg_cause cause);
// Ends an event, however it went, and passes on its status.
mg_status mg_event_end(mg_structure *structure, mg_status status, bool map_stress, mg_outcome *outcome);

mg_status mg_drop_floating(mg_structure *structure, mg_cascade_rules rules);
// Fells the blocks whose damage is 1.
mg_status mg_drop_shattered(mg_structure *structure, mg_cascade_rules rules);
// Removes the first `topple.count` blocks of the queue as toppled, all or none.
mg_status mg_topple_queued(mg_structure *structure, mg_topple topple);
// Drops what floats, topples what is out of balance if that is allowed, and fells what is overloaded.
mg_status mg_settle(mg_structure *structure, mg_cascade_rules rules);
// Starts an event that removes some nodes, and settles.
mg_status mg_break_cells(mg_structure *structure, const mg_cell *cells, int32_t count, bool map_stress,
                         mg_cascade_rules rules);

#endif
