// A character's constraints in the solver.
#ifndef MG_CHARACTER_LEGS_H
#define MG_CHARACTER_LEGS_H

#include "character/foothold.h"

// A direction in which the character and another body push each other. The character does not turn.
typedef struct mg_push_row {
  mg_vec3 direction, arm; // the arm is the other's lever, crossed with the direction
  mg_vec3 own_response;   // what a unit impulse adds to the character's velocity
  mg_spatial response;    // and what it takes from the other's
  double impulse;         // on the character, in this substep
  double total;           // of those of the substeps that have ended
} mg_push_row;

// Keeps a surface away, by pushing either straight up or level, and not along its normal.
typedef struct mg_prop {
  const mg_body *body;
  mg_body_contact contact; // without its force
  bool is_floor;
  mg_push_row row;
  double mass, most_force;
  double cosine;        // how far the surface parts for each metre along the row
  double gap;           // m along the row, as the tick begins
  mg_vec3 slope;        // what a move of the character across the row adds to the gap
  double drift;         // m/s: what the surface's own motion across the row takes from it
  double allowed_speed; // m/s at which the gap may close in this substep
} mg_prop;

// Seeks a level velocity against the ground, with the character's strength.
typedef struct mg_traction {
  mg_push_row rows[2];
  double speeds[2], mass, most_force;
} mg_traction;

struct mg_legs {
  mg_character *character;
  const mg_body *body, *ground; // the ground is null if it is off it
  double timestep;
  mg_traction traction;
  mg_prop props[MG_MOST_PROPS]; // on the ground, the first bears its weight
  int32_t prop_count;
};

void mg_legs_begin(const mg_walker *w, mg_legs *legs);
// Has it stand on its ground, which slopes as `normal` says, and seek a velocity. This comes before any other prop.
void mg_legs_stand(const mg_walker *w, mg_legs *legs, mg_vec3 normal, mg_vec3 velocity);
// A floor lifts it without sending it downhill.
void mg_legs_add_floor(const mg_walker *w, mg_legs *legs, const mg_touch *touch);
// A wall stops it without lifting it, or pressing it into its ground.
void mg_legs_add_wall(const mg_walker *w, mg_legs *legs, const mg_touch *touch);

void mg_legs_begin_substep(mg_legs *legs, const mg_substep *substep);
void mg_legs_sweep(mg_legs *legs, const mg_substep *substep);
// Gives the character its load, and after the last substep its contacts.
void mg_legs_end_substep(mg_legs *legs, const mg_substep *substep);

#endif
