// What a character can stand on, and where that is.
#ifndef MG_CHARACTER_FOOTHOLD_H
#define MG_CHARACTER_FOOTHOLD_H

#include "character/probe.h"

// m: how far it stands into the ground. That is enough for contacts and sensors to report it, and too little for a
// contact to take the weight from its legs.
#define MG_SINK 2e-6
// m: a path that goes no deeper than this into a surface only slides along it.
#define MG_BRUSH (4 * MG_SINK)

typedef struct mg_foothold {
  mg_character_ground ground; // without its velocity
  bool is_on_face;            // or else on an edge or in a cleft, where the normal does not say which way it will go
  double drop;                // m: how far down it is
} mg_foothold;

// Whether it can stand on a surface, coming from some ground. `from` is null for one that comes from the air.
bool mg_can_stand(const mg_walker *w, const mg_touch *touch, const mg_character_ground *from, mg_foothold *foothold);
// Lowers the end of its capsule from `base`, and returns whether it comes to stand within `range`.
bool mg_find_foothold(const mg_walker *w, mg_vec3 base, double range, const mg_character_ground *from,
                      mg_foothold *foothold);
// m: how much of the rise from one ground to another is a step, and is not the slope of either.
double mg_step_between(const mg_walker *w, const mg_character_ground *from, const mg_foothold *to);

// Makes a foothold its ground.
void mg_take_foothold(const mg_walker *w, const mg_foothold *foothold);
void mg_leave_ground(mg_character *character);

#endif
