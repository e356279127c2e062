// Any of the three engines behind one face, and the calls that tests of whole scenes make on it.
#ifndef MG_TEST_SUBJECT_H
#define MG_TEST_SUBJECT_H

#include <stddef.h>

#include "invariants/invariants.h"
#include "mangonel/character.h"
#include "mangonel/robot.h"
#include "mangonel/siege.h"

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof *(array)))

// A siege has all three. A zeroed one has none.
typedef struct subject {
  mg_structure *structure;
  mg_world *world;
  mg_siege *siege;
  bool has_forged_faces; // which an undone edit measures afresh, so that the hash need not come back
} subject;

// A siege or a world has y up. `model` and `block_size` are of no account for a world.
mg_status subject_create(mg_file_kind kind, mg_structure_model model, double block_size, subject *created);
// Of whichever kind the file says. `fault` may be null.
mg_status subject_load(mg_bytes save, mg_fault *fault, subject *loaded);
mg_status subject_clone(const subject *original, subject *copy);
mg_status subject_save(const subject *it, mg_bytes *save);
mg_status subject_snapshot(const subject *it, mg_snapshot **snapshot);
mg_status subject_restore(const subject *it, mg_moment moment);
// A tick, or for a structure alone a settling.
mg_status subject_step(const subject *it);
uint64_t subject_hash(const subject *it);
void subject_check(const subject *it);
// Checks that its save loads, and is saved again as the same bytes.
void subject_check_save(const subject *it);
void subject_destroy(subject *it);

// The bytes are lent, as the engine's own call lends them.
mg_status subject_take_region(const subject *it, mg_cell min, mg_cell max, mg_bytes *region);
mg_status subject_put_region(const subject *it, mg_bytes region);

// What a call may have done to the hash when it runs out of memory. One that is refused has never changed it.
typedef enum promise {
  READS,       // nothing, even if it succeeds
  UNDONE,      // the same, though what comes after may go otherwise
  ALL_OR_NONE, // nothing
  RESUMABLE,   // a part of its work
} promise;

// Its arguments follow from the seed and the engine's state, so it can be made again, or on a twin.
typedef struct call {
  const char *name;
  mg_status (*make)(subject *it, uint64_t *seed);
  promise promise;
} call;

#define CALL(function, promise)                                                                                        \
  { #function, function, promise }

typedef struct call_list {
  const call *items;
  int32_t count;
} call_list;

// Makes a call, lifts any limit on allocations, and checks the call's promise and the engine's invariants.
mg_status make_checked_call(subject *it, const call *chosen, uint64_t seed);

// ---- Calls with random arguments, most of them good, within a few cells or metres of the origin

extern const call_list STRUCTURE_CALLS, PIECE_CALLS, WORLD_CALLS, COLLIDER_CALLS, CHARACTER_CALLS, ROBOT_CALLS,
    SIEGE_CALLS, REGION_CALLS;
// From among those that suit the subject.
const call *random_call(const subject *it, uint64_t *seed);
mg_vec3 random_vec(uint64_t *seed, double low, double high);
// Now and then, and from an empty list, an id that names nothing.
uint32_t random_id(mg_id_list ids, uint64_t *seed);
mg_body_id random_body(mg_world *world, uint64_t *seed);

#endif
