// How a layer above the rigid engine, such as the robots, takes part in a world's tick and lives as long as it does.
#ifndef MG_RIGID_EXTENSION_H
#define MG_RIGID_EXTENSION_H

#include "base/archive.h"
#include "mangonel/rigid.h"

// Is told of a body that presses on another at a point, with the impulse that it got back in the last substep.
typedef mg_status mg_press_visitor(void *context, mg_body_id body, mg_vec3 point, mg_vec3 impulse);

struct mg_extension {
  // After the forces, and before the broad phase. It may wake bodies; but the tick may yet fail, so no time may pass.
  void (*prepare)(mg_world *world);
  // Constraints of its own, which work on the solver's velocities just ahead of the joints. After the first substep,
  // the bodies begin each by repeating all the impulses of the last.
  void (*begin_substep)(mg_world *world, int32_t substep);
  void (*sweep)(mg_world *world);
  void (*end_substep)(mg_world *world);
  // Once the bodies have moved. It may edit them, in any way that needs no memory.
  void (*finish)(mg_world *world);
  // Between ticks: where its constraints press on a body, as contacts do. It stops at a visit that fails.
  mg_status (*visit_presses)(const mg_world *world, mg_body_id pressed, mg_press_visitor *visit, void *context);

  uint64_t (*hash)(const mg_world *world, uint64_t hash);
  void (*write)(mg_writer *writer, mg_world *world);
  // Once all else of the world is read. It attaches itself only if the save has its tables.
  mg_status (*read)(mg_reader *reader, mg_world *world);
  void (*destroy)(void *state);
};

#endif
