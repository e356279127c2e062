// Static bodies that bear what stands on them.
#ifndef MG_SIEGE_BODIES_FOUNDATIONS_H
#define MG_SIEGE_BODIES_FOUNDATIONS_H

#include "siege/state/siege.h"

// What a structure in this siege asks of it.
mg_structure_host mg_siege_as_host(mg_siege *siege);
// Makes a foundation of the uneven ground that the structure came with.
mg_status mg_foundations_adopt(mg_siege *siege);
// Bonds the structure again to those that have changed or gone.
mg_status mg_foundations_follow(mg_siege *siege);
// The highest ground at a place, or -HUGE_VAL. All are in cells.
double mg_ground_height(const mg_siege *siege, double x, double z);
// Whether a point in the world is under a foundation that is a height field.
bool mg_is_buried(const mg_siege *siege, mg_vec3 point);

#endif
