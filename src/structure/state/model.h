// What sets one model of load apart from another. The graph, damage, cascades and queries are the same for all.
#ifndef MG_STRUCTURE_STATE_MODEL_H
#define MG_STRUCTURE_STATE_MODEL_H

#include "base/files/table.h"
#include "structure/graph/graph.h"

typedef struct mg_reading {
  mg_stress_mode governs;
  bool is_unconverged;
} mg_reading;

typedef struct mg_model {
  // Brings distances and loads up to date with the graph's `joined` and `loosened` blocks, rates each block whose load
  // it sets, and empties those two sets. If memory runs out, they are left such that solving again will do.
  mg_status (*solve)(mg_structure *structure);
  // The same, but it need only bring distances up to date.
  mg_status (*find_support)(mg_structure *structure);
  // Takes the next round of an event's cascade, and leaves in `picked` the blocks that fail in it. It may break joints
  // itself. The cascade ends, for now, when it has not acted.
  mg_status (*choose_failures)(mg_structure *structure, bool *has_acted);
  // Sets the event's `truncated` if more may fail, and its `unconverged`.
  mg_status (*note_what_is_left)(mg_structure *structure);
  // Writes, by node, the capacity that each supported block needs to bear `margin` times its load.
  mg_status (*find_needs)(mg_structure *structure, double margin, double *capacities);
  // A block's stress as the last cascade saw it, whatever has been read since.
  double (*decided_stress)(const mg_structure *structure, int32_t block);

  // The rest are null in a model that keeps no state of its own.

  // Of a block that is solved, or with MG_NO_NODE whether any is unconverged.
  mg_reading (*reading_of)(const mg_structure *structure, int32_t block);
  // Blocks have been given the capacities that they needed.
  mg_status (*note_fitted)(mg_structure *structure);
  mg_status (*create_annex)(int32_t capacity, mg_annex **annex);
  // For a new structure, that holds some of this one's structures whole.
  mg_status (*copy)(const mg_structure *structure, mg_structure *copy);
  // `keeps_burdens` says whether the file holds those too. If so, they must be read first.
  void (*write)(mg_writer *writer, mg_structure *structure, bool keeps_burdens);
  mg_status (*read)(mg_reader *reader, mg_structure *structure);
  // Sets `has_changed_rows` in the regions where that is so, and makes room for taking any back.
  mg_status (*find_changed_rows)(mg_structure *structure);
  // Gives a region's image its rows.
  mg_status (*copy_rows)(const mg_structure *structure, const mg_region *region);
  // Takes back the rows of the regions' images, once the graph and its burdens are as those have them.
  void (*revert_rows)(mg_structure *structure);
} mg_model;

extern const mg_model mg_flow_model, mg_elastic_model;

#endif
