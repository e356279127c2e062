// What the Mangonel engines share: statuses and plain geometry.
//
// Every call that can fail returns an mg_status, and a refused call changes nothing. Engines share nothing but
// the allocator and the task runner, so any number live side by side; drive each from one thread at a time. Pointer
// arguments must not be null unless a call says that they may be.
#ifndef MANGONEL_BASE_H
#define MANGONEL_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __EMSCRIPTEN__
#define MG_API __attribute__((used, visibility("default")))
#else
#define MG_API
#endif

#ifdef __cplusplus
#define MG_BEGIN_DECLARATIONS extern "C" {
#define MG_END_DECLARATIONS }
#else
#define MG_BEGIN_DECLARATIONS
#define MG_END_DECLARATIONS
#endif

// These annotate the members of structs, and mean nothing to a compiler. Defaults, checks, saved columns and the
// JavaScript bindings are all generated from them.
#define MG_DEFAULT(...)       // what the struct's default has
#define MG_RANGE(least, most) // of a number, or of each part of a vector. It may be infinite only if a limit is
#define MG_ABOVE(least, most) // the same, without `least` itself
#define MG_OPTIONAL           // zero stands for none, whatever the range
#define MG_PRESENCE           // a flag without which the rest of its struct, or of its MG_NAME's group, does not count
#define MG_ADDED(value)       // newer than the format: a file without it gets this value, which behaves as before
#define MG_NAME(...)          // in JavaScript and in files, unless that is its own in camel case. "a.b" is in group a
#define MG_INLINE             // in JavaScript and in files, its members stand among those of the struct that has it
#define MG_COLUMN(name)       // in saves, where that differs again; empty for inline
#define MG_UNHASHED           // does not affect the simulation, and so is no part of a hash

MG_BEGIN_DECLARATIONS

typedef enum mg_status {
  MG_OK = 0,
  MG_INVALID_ARGUMENT = 1, // not finite, or outside the range that the call states
  MG_OUT_OF_MEMORY = 2,    // an edit changed nothing; a tick or a cascade left a state that can go on
  MG_STALE_HANDLE = 3,     // the id names something that was removed, or never existed
  MG_NOT_FOUND = 4,        // the cell holds no node
  MG_LIMIT_EXCEEDED = 5,   // the engine would pass one of its stated limits
  MG_BUSY = 6,             // an edit from inside a force generator
  MG_CONFLICT = 7,         // the engine's state does not allow it, as with a patch made for another state
  MG_BAD_FILE = 8,         // bytes that are no sound save; the call's mg_fault says why
} mg_status;

// Where the library gets its memory. Blocks must be aligned to 16 bytes.
typedef struct mg_allocator {
  void *(*reallocate)(void *context, void *block, size_t bytes); // as realloc, for a size above zero
  void (*release)(void *context, void *block);                   // as free, for a block that is not null
  void *context;
} mg_allocator;

// Replaces realloc and free, for every engine; null brings them back. Call it while no engine or mg_bytes exists.
void mg_set_allocator(const mg_allocator *allocator);

enum { MG_MAX_THREADS = 32 };

// The threads that help with large ticks and solves. Results are the same, bit for bit, however many there are.
typedef struct mg_task_runner {
  int32_t thread_count; // with the one that calls the engine. Any beyond MG_MAX_THREADS are not used
  // Has another thread call task(argument), and returns at once. Fewer than thread_count tasks wait or run at a time.
  // One returns when the engines have had no work for it for a millisecond or two. It needs 256 kB of stack, and
  // neither allocates nor calls back. Nothing waits for a task to start: its work is done by the threads that did.
  void (*submit)(void *context, void (*task)(void *argument), void *argument);
  void *context;
} mg_task_runner;

// Lends threads to every engine, one at a time; null takes them back. Call it while no other call is running, and
// keep the old threads until they have run all the tasks that they were given.
void mg_set_task_runner(const mg_task_runner *runner);

typedef struct mg_vec3 {
  double x, y, z;
} mg_vec3;

// A rotation, as a unit quaternion.
typedef struct mg_quat {
  double x, y, z, w;
} mg_quat;

// A cell of the block lattice.
typedef struct mg_cell {
  int32_t x, y, z;
} mg_cell;

MG_END_DECLARATIONS

#endif
