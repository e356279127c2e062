// Collects the contacts of a convex shape with the parts of another, into a few patches.
#ifndef MG_GEOMETRY_COLLISION_GATHER_H
#define MG_GEOMETRY_COLLISION_GATHER_H

#include "geometry/collision/collide_convex.h"

enum { MG_OUTLINE_POINTS = 8 };

// Of all the points that went into a patch, those that lie farthest in each of eight directions across it. A patch is
// cut to four points as each part joins it, which can drop a corner of the whole before that is known to be one.
typedef struct mg_outline {
  mg_vec3 across, along;
  double reaches[MG_OUTLINE_POINTS];
  mg_contact_point points[MG_OUTLINE_POINTS];
} mg_outline;

typedef struct mg_gathering {
  const mg_collision_input *input;
  mg_contact *contacts; // with room for MG_MAX_PATCHES
  int32_t count;
  uint32_t merged; // a bit for each contact that is made of several. Only those have outlines
  mg_outline outlines[MG_MAX_PATCHES];
} mg_gathering;

static inline void gathering_begin(mg_gathering *gathering, const mg_collision_input *input, mg_contact *contacts) {
  gathering->input = input, gathering->contacts = contacts;
  gathering->count = 0, gathering->merged = 0;
}

// Contacts in one plane, on one material, become one. When there are too many, the farthest gives way.
void mg_gather(mg_gathering *gathering, const mg_contact *contact);
// Gives each contact its final points, and returns the count of contacts.
int32_t mg_gathering_end(mg_gathering *gathering);

#endif
