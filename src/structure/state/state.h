// The engine as its own files see it.
#ifndef MG_STRUCTURE_STATE_STATE_H
#define MG_STRUCTURE_STATE_STATE_H

#include "structure/graph/arms.h"
#include "structure/state/model.h"
#include "structure/state/seams.h"
#include "structure/state/sections.h"

// How long the log and the journal were when an edit was opened, and the serial number that a piece would have got.
typedef struct mg_edit_mark {
  int32_t changes, entries, next_serial;
} mg_edit_mark;

typedef struct mg_history {
  MG_ARRAY(mg_edit_mark) open_edits;
  MG_ARRAY(mg_change) log;
  MG_ARRAY(mg_journal_entry) journal;
  int32_t entries_reviewed;
  bool keeps_journal;
  bool undoing;    // so changes are neither logged nor journalled
  bool previewing; // so changes are logged, and otherwise leave no trace
} mg_history;

typedef struct mg_event_state {
  MG_ARRAY(mg_lost_block) lost;
  MG_ARRAY(mg_damaged_block) damaged;
  MG_ARRAY(double) intensities;
  int32_t collapsed_count; // the last so many of those lost
  bool scoped;             // whether only the blocks in the graph's `scope` may fall
  bool may_defer; // if it touches a large structure, it does not find all of that, and leaves the solves to the ticks
  bool truncated, unconverged;
  int64_t work;      // that the elastic model's solves may still spend
  int64_t flow_work; // that the flow model's rounds have spent
  int64_t mended;    // the blocks whose loads it has worked out again after those rounds
  int32_t next_look; // a preview looks at balance again once so many blocks are lost
} mg_event_state;

// The tension that the joint under a block was given, so that its level stands.
typedef struct mg_anchor {
  mg_cell cell;
  double tension;
  double damage; // that the block had then. With any more, the anchor is void
} mg_anchor;

typedef struct mg_toppling {
  MG_ARRAY(mg_topple) topples; // that the host has yet to take
  MG_ARRAY(mg_anchor) anchors; // in canonical order. One outlasts its block, so that undoing brings it back
  int64_t credit;              // the work that may be spent on looking for more
  bool is_allowed;
  bool is_foreseen;        // by the preview that is running
  bool is_urgent;          // something other than a cascade has changed the suspects
  bool holds_nothing;      // its level had no part that was out of balance
  bool has_counterweights; // a part has been found that only its burdens kept in balance
} mg_toppling;

typedef MG_ARRAY(mg_burden) mg_burdens;

// The ground that is not level.
typedef struct mg_uneven_ground {
  mg_mesh *heights; // or null
  mg_vec3 position;
} mg_uneven_ground;

struct mg_structure {
  mg_graph graph;
  mg_structure_def def;
  const mg_model *model;
  mg_uneven_ground ground;
  mg_structure_host host;
  mg_history history;
  mg_event_state event;
  mg_arms arms;
  mg_toppling toppling;
  double solve_debt;       // the work that a siege's elastic solves have spent ahead of its ticks
  int32_t unsettled_ticks; // in a row, that have left a cascade unfinished
  mg_sections sections;
  mg_burdens burdens, pulls;     // the second has those of the first that pull
  MG_ARRAY(mg_strut) weak_pairs; // in canonical order
  uint64_t weak_pairs_hash;
  MG_ARRAY(double) reported; // by node, the stress last given as a change, or NaN
  mg_int_array picked;       // a working list that outlasts the graph's own working space
  mg_int_array regions;      // another
  MG_ARRAY(double) lent;     // the memory of the list last returned, whatever its type
  mg_seams seams;
  mg_bytes taken; // the region last taken, which is lent
};

// A siege solves an elastic structure of more blocks through windows, and so never visits all of it for one change.
enum { MG_LARGE_STRUCTURE = 8000 };

static inline bool mg_is_large_siege(const mg_structure *structure) {
  return structure->toppling.is_allowed && structure->graph.block_count > MG_LARGE_STRUCTURE;
}

// The node in a cell, or MG_NO_NODE. False if no node could be there.
static inline bool mg_find_node(const mg_structure *structure, mg_cell cell, int32_t *node) {
  *node = mg_lattice_get(&structure->graph.lattice, cell);
  return mg_may_name_node(cell);
}

static inline mg_status mg_require_node(const mg_structure *structure, mg_cell cell, int32_t *node) {
  if (!mg_find_node(structure, cell, node)) return MG_INVALID_ARGUMENT;
  return *node ? MG_OK : MG_NOT_FOUND;
}

static inline bool mg_cell_can_hold_node(const mg_structure *structure, mg_cell cell) {
  return mg_cell_is_valid(cell) && cell.y > structure->graph.plane_y;
}

static inline void mg_tell_host(const mg_structure *structure) {
  const mg_history *history = &structure->history;
  if (structure->host.follow_pieces && history->open_edits.count == 0)
    structure->host.follow_pieces(structure->host.context);
}

#endif
