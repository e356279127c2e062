// The method of sections, on loaded blocks. Beyond any plane of the lattice, each joined set of blocks is a free body,
// and the joints and struts by which it crosses that plane must bear all its load.
#ifndef MG_SIEGE_STRENGTH_SECTIONS_H
#define MG_SIEGE_STRENGTH_SECTIONS_H

#include "siege/state/strength.h"

typedef struct mg_failure_site {
  double stress; // over the strength, so that it fails above 1
  mg_vec3 point;
  int face; // of the part, across which the section lies
} mg_failure_site;

// Finds the most stressed section of the blocks, if any fails. Otherwise the stress is 1.
mg_status mg_find_weak_sections(mg_strength *strength, mg_failure_site *worst);
// Labels the parts that then break off, and the rest with 0. They are that section's part, and the others that hang
// the same way by a section that fails and is the worst in its own.
void mg_label_parts(mg_strength *strength, int face, uint64_t *labels);

#endif
