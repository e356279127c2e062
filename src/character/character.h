// The state of a world's characters.
//
// A character is a frictionless capsule that the solver moves like any body, so it pushes, is pushed and is kept out of
// walls by ordinary contacts. Around that, each tick has three parts:
// - stride.c gives it the velocity that it seeks, and lifts it over a step that is in its way;
// - legs.c adds constraints, which bear its weight straight down, grip the ground, and make steep slopes into walls;
// - settle.c sets it down on the ground where it has come to.
// Steps change its position and never its velocity, which is why the top of a stair does not throw it.
#ifndef MG_CHARACTER_CHARACTER_H
#define MG_CHARACTER_CHARACTER_H

#include "mangonel/character.h"
#include "rigid/host.h"

enum { MG_MOST_PROPS = MG_MOST_EXTENSION_CONTACTS };

typedef struct mg_character {
  mg_character_id id;
  mg_character_def def;

  mg_vec3 wish;      // the velocity that it was asked for
  double jump_speed; // for the next tick, or zero
  bool wants_to_crouch, is_crouching;

  mg_character_ground ground; // off the ground, only `velocity` is kept: that of the ground which it left
  bool is_on_face;            // of that ground, and not on an edge or in a cleft
  double load;                // N: what its legs put on that ground
  double rise;                // m/s: its speed upwards when the last tick ended. Any more since then is a blow
  double hindered_time;       // s: for how long something has held it to under half of the speed that it seeks
  double lift;                // m: by which it was raised over a step, within a tick

  // What its legs did in the last tick in which it was awake, with points from its centre. Only reports read these.
  mg_body_contact contacts[MG_MOST_PROPS];
  int32_t contact_count;
} mg_character;

typedef struct mg_legs mg_legs;

typedef struct mg_crowd {
  MG_ARRAY(mg_character) characters; // one whose body was removed stays until the next tidying
  mg_int_array places;               // by the index of a body: where among those its character may be
  MG_ARRAY(mg_legs) legs;            // of those that have constraints in this tick. It has room for all
  mg_id_array listed_ids;            // lent to the host
} mg_crowd;

static inline mg_crowd *crowd_of(const mg_world *world) {
  return mg_rigid_extension_state(world, mg_character_extension());
}

// Attaches the extension, if the world does not have it yet.
mg_status mg_crowd_open(mg_world *world, mg_crowd **crowd);
// Makes room for so many more characters, whose bodies may have yet to be added.
mg_status mg_crowd_make_room(const mg_world *world, mg_crowd *crowd, int32_t extra);
// To a crowd that has room.
mg_character *mg_crowd_add(mg_crowd *crowd, const mg_character *character);
// Drops the characters whose bodies are gone.
void mg_crowd_tidy(const mg_world *world, mg_crowd *crowd);
// Null if there is none with this body.
mg_character *mg_character_of(const mg_world *world, mg_body_id id);

bool mg_character_def_is_valid(const mg_character_def *def);

#endif
