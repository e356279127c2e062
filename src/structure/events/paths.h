// The pieces that lie on a straight path. Directions are a unit long.
#ifndef MG_STRUCTURE_EVENTS_PATHS_H
#define MG_STRUCTURE_EVENTS_PATHS_H

#include "structure/graph/graph.h"

// The first that is not marked and is met within `*distance`, which is then lowered to where; or MG_NO_NODE.
int32_t mg_first_piece_along(const mg_graph *graph, mg_vec3 origin, mg_vec3 direction, double *distance);
// How much of the way between two points is within pieces, other than one node.
double mg_thickness_between(const mg_graph *graph, mg_vec3 from, mg_vec3 to, int32_t ignored);

#endif
