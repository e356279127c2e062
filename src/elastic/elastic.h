// The elastic model as its own files see it.
//
// A solve starts from the last solution, so its result depends on history, within its tolerance. That is why there are
// two. Only events and ticks advance the one that decides what fails, and reads have the other to themselves.
#ifndef MG_ELASTIC_ELASTIC_H
#define MG_ELASTIC_ELASTIC_H

#include "elastic/lumps.h"
#include "structure/girder.h"
#include "structure/state/state.h"

enum { MG_MAX_REPEATS = 8 };
// Ticks. In a cascade that lasts longer something is falling already, and the rest can wait its turn.
enum { MG_LONG_CASCADE = 50 };

// How finely a cascade is followed. A siege has time for a few rounds a second, and a ruin that needed thousands would
// hang in the air.
typedef enum mg_pace { MG_PACE_CAREFUL, MG_PACE_HASTY } mg_pace;

// The shares of a round's worst ratio that a joint must reach to fail with it.
#define MG_CAREFUL_BAND 0.9
#define MG_HASTY_BAND 0.5

static inline mg_pace mg_pace_of(const mg_structure *structure) {
  return structure->toppling.is_allowed ? MG_PACE_HASTY : MG_PACE_CAREFUL;
}

typedef struct mg_solution {
  mg_deflection *deflections; // by node
  mg_node_set stale;          // a block, at least, of each structure that has changed since it was last dealt with
  mg_node_set unconverged;    // the blocks of those whose solves gave up
} mg_solution;

// A block of the structure that is being solved, with the most that its joints ask of it.
typedef struct mg_member {
  int32_t node;
  float shear_strength;
  union {
    struct {
      float compression, tension; // forces
      float shear, opening;       // ratios
    };
    float demands[4];
  };
} mg_member;

// A joint that is not an intact face between two blocks. Its ends are members, or for ground their count.
typedef struct mg_irregular_joint {
  int32_t from, to, edge;
} mg_irregular_joint;

typedef struct mg_direction {
  float parts[6];
} mg_direction;

typedef enum mg_failure_kind { MG_FAILURE_CUT, MG_FAILURE_SNAP, MG_FAILURE_CRACK, MG_FAILURE_CRUSH } mg_failure_kind;

// A joint that is overloaded, or a section within a piece.
typedef struct mg_failure {
  double ratio;  // in the way that it fails
  double stress; // in any way but by opening
  int32_t block, edge;
  mg_failure_kind kind;
  int32_t other, weaker;
  mg_vec3 at; // where a piece would be crushed
} mg_failure;

// What a siege with large structures has yet to do about a block.
typedef struct mg_concern {
  float urgency;
  bool is_pressing;  // its joints have changed, or it may be overloaded
  bool is_doubtful;  // a window found it near enough to failure for a whole solve to check, when nothing else waits
  bool has_new_load; // so that stress may have changed far from it
  bool is_guessed;   // its deflection, since no whole solve has had it
} mg_concern;

typedef struct mg_window_body {
  int32_t node;
  double peak;         // of the stresses that were last decided, in the blocks for which it stands
  mg_span links;       // to lumps outside, and from those to ground
  mg_vec3 shift, turn; // as the last whole solve left them
  mg_wrench load;      // on it there, but for what a block's own measure has

  // Of the stresses at its links: their sums before the solve and after it, and the worst, with its block.
  double before, after, worst;
  int32_t suspect;
} mg_window_body;

typedef struct mg_window_link {
  mg_link link;
  mg_lump_contact contact;
} mg_window_link;

typedef struct mg_window {
  mg_int_array order; // the lumps of the structure. The first so many are inside:
  int32_t lump_count, block_count;
  int32_t whole_count;             // of blocks in the structure
  MG_ARRAY(mg_window_body) bodies; // by member. Empty unless it is open
  MG_ARRAY(mg_window_link) links;
} mg_window;

typedef struct mg_elastic {
  mg_annex annex; // first, so that the graph's pointer to it is one to this
  int32_t capacity;
  mg_solution reading, deciding;
  mg_concern *concerns;  // by node
  mg_node_set rewritten; // blocks of which a save would hold something else than the last snapshot does
  mg_lumps lumps;
  MG_ARRAY(mg_direction) directions; // by node, those of deciding solves that have paused. With no room until one has

  // One structure at a time, made afresh from the graph. No result depends on what is left here.
  MG_ARRAY(mg_member) members;
  MG_ARRAY(mg_irregular_joint) irregulars;
  mg_window window;
  double unit;       // of force in the hierarchy: the greatest weight
  int32_t paused_at; // the block from which all that was made for a solve that then paused, if nothing has changed
  mg_int_array starts;
  MG_ARRAY(mg_failure) failures;
  mg_hierarchy hierarchy;
} mg_elastic;

static inline mg_elastic *mg_elastic_of(const mg_structure *structure) { return (mg_elastic *)structure->graph.annex; }

static inline void mg_unsettle(mg_deflection *deflection) {
  deflection->accuracy = 0;
  deflection->iterations = 0;
}

static inline bool mg_is_window_open(const mg_elastic *elastic) { return elastic->window.bodies.count > 0; }

// The members that stand for themselves, and not for lumps. They come first.
static inline int32_t mg_block_member_count(const mg_elastic *elastic) {
  return mg_is_window_open(elastic) ? elastic->window.block_count : elastic->members.count;
}

static inline void mg_note_reshaping(mg_concern *concern) { concern->is_pressing = concern->has_new_load = true; }

#endif
