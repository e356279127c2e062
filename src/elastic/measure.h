#ifndef MG_ELASTIC_MEASURE_H
#define MG_ELASTIC_MEASURE_H

#include "elastic/elastic.h"

typedef struct mg_measure {
  double peak;  // of stress
  double worst; // the same among blocks that can fail, and with the opening of their cracks
  // Over the blocks, the energy that an error of 1 in stress has, in the hierarchy's units.
  double least_energy, most_energy;
} mg_measure;

typedef struct mg_rating {
  double load; // on a unit of area: the push that would bring the block as near to failure
  mg_stress_mode governs;
} mg_rating;

// Works out every joint in doubles, for the members' demands and the finest level's residual.
mg_measure mg_measure_members(mg_structure *structure, const mg_deflection *deflections);
// Adds the demands within slender pieces, and counts those.
int32_t mg_measure_girders(mg_structure *structure, const mg_deflection *deflections);
mg_rating mg_rate_member(const mg_graph *graph, const mg_member *member);

#endif
