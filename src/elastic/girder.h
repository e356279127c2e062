#ifndef MG_ELASTIC_GIRDER_H
#define MG_ELASTIC_GIRDER_H

#include "elastic/elastic.h"

// False unless the node is a slender piece.
bool mg_judge_girder(const mg_structure *structure, const mg_deflection *deflections, int32_t node,
                     mg_girder_stress *stress);

#endif
