// Characters that walk, jump and crouch in a rigid world. They step inside mg_world_step, and end with their world.
//
// A character is a dynamic body with one upright capsule, whose origin is at its feet. Up is against the world's
// gravity; with none, it stays as it was.
#ifndef MANGONEL_CHARACTER_H
#define MANGONEL_CHARACTER_H

#include "mangonel/rigid.h"

MG_BEGIN_DECLARATIONS

enum { MG_MAX_CHARACTERS = 16384 };

// A character goes by its body, and is removed with it.
typedef mg_body_id mg_character_id;

// For loading a world or a siege that may have characters.
MG_API const mg_extension *mg_character_extension(void);

typedef struct mg_character_def {
  double radius MG_DEFAULT(0.3) MG_RANGE(0.01, 100); // Of its capsule, in metres.
  double height MG_DEFAULT(1.8) MG_RANGE(0.02, 200); // From its feet to the top of its head; at least twice `radius`.
  // From twice `radius` up to `height`. Without one, it crouches to 60% of `height`, or as near as its radius allows.
  double crouch_height MG_OPTIONAL MG_RANGE(0.02, 200);
  double mass MG_DEFAULT(80) MG_RANGE(1e-3, 1e7);          // In kg.
  double step_height MG_DEFAULT(0.4) MG_RANGE(0, 200);     // The highest step that it takes; at most `height`.
  double max_slope MG_DEFAULT(MG_PI / 4) MG_RANGE(0, 1.4); // The steepest ground that it stands on, in radians.
  double acceleration MG_DEFAULT(50) MG_RANGE(0, 1e6);     // With which it starts, stops and turns, in m/s^2.
  double air_acceleration MG_DEFAULT(10) MG_RANGE(0, 1e6); // With which it steers off the ground.
  // The most newtons with which it pushes a body, or resists one. Without one, it has 6 for each kilogram of `mass`.
  double strength MG_OPTIONAL MG_ABOVE(0, 1e12);
  // In kg/m^3. Under water it displaces `mass` over this, whatever the volume of its capsule.
  double density MG_DEFAULT(950) MG_RANGE(1, 1e5);
} mg_character_def;

MG_API mg_status mg_character_default_def(mg_character_def *def);
// `position` is that of its feet.
MG_API mg_status mg_world_add_character(mg_world *world, const mg_character_def *def, const mg_vec3 *position,
                                        mg_character_id *character);
MG_API mg_status mg_world_remove_character(mg_world *world, mg_character_id character);
// In the order in which they were added.
MG_API mg_status mg_world_get_characters(mg_world *world, mg_id_list *characters);

MG_API mg_status mg_character_get_def(const mg_world *world, mg_character_id character, mg_character_def *def);
// Its feet stay where they are. MG_CONFLICT unless its body is dynamic and enabled, and still has its capsule.
MG_API mg_status mg_character_configure(mg_world *world, mg_character_id character, const mg_character_def *def);

// The velocity that it seeks against the ground, until this is next called. The part along up is ignored.
MG_API mg_status mg_character_walk(mg_world *world, mg_character_id character, double x, double y, double z);
// It leaves the ground at this speed in the next tick, unless it is off the ground by then.
MG_API mg_status mg_character_jump(mg_world *world, mg_character_id character, double speed);
// It crouches in the next tick, and stands up in the first in which there is room.
MG_API mg_status mg_character_crouch(mg_world *world, mg_character_id character, bool crouches);
// Puts its feet at a position, with no path between, and at rest.
MG_API mg_status mg_character_teleport(mg_world *world, mg_character_id character, const mg_vec3 *position);

// What a character stands on.
typedef struct mg_character_ground {
  mg_vec3 point, normal; // the normal is the surface's, also where it stands on an edge
  mg_vec3 velocity;      // with which the ground carries it
  mg_body_id body;       // zero if it is off the ground
  int32_t collider;      // among those of that body
} mg_character_ground;

typedef struct mg_character_state {
  mg_vec3 position; // of its feet
  mg_vec3 velocity, up;
  mg_character_ground ground;
  double height; // as it stands or crouches
  bool crouching;
} mg_character_state;

MG_API mg_status mg_character_get_state(const mg_world *world, mg_character_id character, mg_character_state *state);

MG_END_DECLARATIONS

#endif
