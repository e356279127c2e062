// How a layer above the rigid engine, such as the robots, takes part in a world's tick and lives as long as it does.
#ifndef MG_RIGID_STATE_EXTENSION_H
#define MG_RIGID_STATE_EXTENSION_H

#include "base/files/snapshot.h"
#include "mangonel/rigid.h"
#include "rigid/state/motion.h"

// Is told of a body that presses on another at a point, with the force that it got back in the last substep.
typedef mg_status mg_press_visitor(void *context, mg_body_id body, mg_vec3 point, mg_vec3 force);

// The solver's state in one substep. Islands that take as many are solved as a group, and the groups one after another.
// Both arrays go by body_slot.
typedef struct mg_substep {
  int32_t group, index;
  double length; // s
  mg_motion *velocities;
  const mg_motion *displacements; // since the tick began
} mg_substep;

// What a joint's motor works against in the next sweep, once the joint's other rows hold.
typedef struct mg_motor_load {
  double rate, mass; // of the joint's travel
  double impulse;    // that the motor gives already
} mg_motor_load;

enum { MG_MOST_EXTENSION_CONTACTS = 6 }; // of one body

// Every hook is required, unless it says otherwise.
struct mg_extension {
  // A world calls its extensions in order of their names, however they came to it.
  const char *name;

  // After the forces, and before the broad phase. It may wake bodies; but the tick may yet fail, so no time may pass.
  void (*prepare)(mg_world *world);
  // Constraints of its own, which work on the solver's velocities just ahead of the joints. After the first substep,
  // the bodies begin each by repeating all the impulses of the last. These may touch only the bodies of the group.
  void (*begin_substep)(mg_world *world, const mg_substep *substep);
  void (*sweep)(mg_world *world, const mg_substep *substep);
  void (*end_substep)(mg_world *world, const mg_substep *substep);
  // Once the bodies have moved. It may edit them, in any way that needs no memory.
  void (*finish)(mg_world *world);
  // Between ticks: where its constraints press on a body, as contacts do. It stops at a visit that fails.
  mg_status (*visit_presses)(const mg_world *world, mg_body_id pressed, mg_press_visitor *visit, void *context);
  // What its constraints did to a body of its own, in the last tick in which that was awake. Each point is from the
  // body's centre of mass. The world reports these with the body's contacts, and in their events. This may be null.
  mg_body_contact_list (*contacts_of)(const mg_world *world, mg_body_id body);
  // The share of its colliders' volume that a body fills, and so displaces in water. This may be null, if all are full.
  double (*solidity)(const mg_world *world, mg_body_id body);
  // Whether a body is soft, as a person is: it breaks nothing that it runs into. This may be null, if none is.
  bool (*is_soft)(const mg_world *world, mg_body_id body);

  uint64_t (*hash)(const mg_world *world, uint64_t hash);
  void (*write)(mg_writer *writer, mg_world *world);
  // Once all else of the world is read. It attaches itself only if the save has its tables.
  mg_status (*read)(mg_reader *reader, mg_world *world);
  void (*destroy)(void *state);
};

enum { MG_MAX_EXTENSIONS = 8 };

// Those that are attached to a world.
typedef struct mg_extensions {
  const mg_extension *items[MG_MAX_EXTENSIONS];
  void *states[MG_MAX_EXTENSIONS];
  int32_t count;
} mg_extensions;

// Those that must read a moment: a snapshot's own, or those that a host gave for a save.
static inline mg_extension_list mg_extensions_for(const mg_moment *moment, const mg_extension_list *given) {
  const mg_snapshot *snapshot = moment->snapshot;
  return snapshot ? (mg_extension_list){snapshot->extensions.items, snapshot->extensions.count} : *given;
}

// Calls a hook of each extension of a world.
#define MG_CALL_EXTENSIONS(world, hook, ...)                                                                           \
  for (int32_t each_ = 0; each_ < (world)->extensions.count; each_++)                                                  \
  (world)->extensions.items[each_]->hook(__VA_ARGS__)

#endif
