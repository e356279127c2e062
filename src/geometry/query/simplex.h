// A simplex of the differences between the points of two shapes, and its point that is nearest the origin.
#ifndef MG_GEOMETRY_QUERY_SIMPLEX_H
#define MG_GEOMETRY_QUERY_SIMPLEX_H

#include "base/vec.h"

typedef struct mg_simplex_vertex {
  mg_vec3 on_a, span; // the span leads from there to a point of B
  int32_t corners[2]; // of A and of B, if they have any
  double weight;      // in the nearest point
} mg_simplex_vertex;

typedef struct mg_simplex {
  mg_simplex_vertex vertices[4];
  int32_t count;
} mg_simplex;

// Returns the nearest point, with the simplex moved by `shift`, and drops the vertices that have no part in it. If four
// are left, the origin is inside.
mg_vec3 mg_simplex_reduce(mg_simplex *simplex, mg_vec3 shift);

#endif
