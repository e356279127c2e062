// Collects the contacts of a convex shape with the parts of another, into a few patches.
#ifndef MG_GEOMETRY_COLLISION_GATHER_H
#define MG_GEOMETRY_COLLISION_GATHER_H

#include "geometry/collision/collide_convex.h"

typedef struct mg_gathering {
  const mg_collision_input *input;
  mg_contact *contacts; // with room for MG_MAX_PATCHES
  int32_t count;
} mg_gathering;

// Contacts that face one way, on one material, become one. When there are too many, the farthest gives way.
void mg_gather(mg_gathering *gathering, const mg_contact *contact);

#endif
