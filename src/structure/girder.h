// The stress within a slender piece, from the loads on it, by the statics of its cross-sections. It is taken as a prism
// with its mean section. Points are measured from its centre.
#ifndef MG_STRUCTURE_GIRDER_H
#define MG_STRUCTURE_GIRDER_H

#include "geometry/solids/solid.h"
#include "structure/strength.h"

enum { MG_GIRDER_SLICES = 32 };

// Along one principal axis of a solid.
typedef struct mg_girder_span {
  mg_vec3 axis;
  double start, step;
  mg_vec3 forces[MG_GIRDER_SLICES], moments[MG_GIRDER_SLICES];
} mg_girder_span;

typedef struct mg_girder {
  const mg_solid *solid;
  int span_count; // one for a beam, and two for a slab
  mg_girder_span spans[2];
} mg_girder;

// 0 for one that is too stocky to break in bending.
int mg_girder_span_count(const mg_solid *solid);
void mg_girder_begin(mg_girder *girder, const mg_solid *solid);
// A load that is spread about a point with a covariance, evenly but for what its moment needs.
void mg_girder_load(mg_girder *girder, mg_vec3 at, const mg_mat3 *spread, mg_vec3 force, mg_vec3 moment);

typedef struct mg_girder_stress {
  mg_strengths most; // of each kind, anywhere
  double ratio;      // the greatest of stress to strength
  mg_vec3 at, axis;  // the middle and the normal of the section that has it
} mg_girder_stress;

// Whatever the loads leave out of balance is its own weight and inertia.
mg_girder_stress mg_girder_judge(mg_girder *girder, mg_strengths strengths);

#endif
