// An interface is the surface over which two things touch, summed from the polygons in which they do.
#ifndef MG_GEOMETRY_SOLIDS_INTERFACE_H
#define MG_GEOMETRY_SOLIDS_INTERFACE_H

#include "base/vec.h"

enum { MG_RIM_POINTS = 8 };

// It is taken as flat, with the axes u and v in its plane.
typedef struct mg_interface {
  double area;
  mg_vec3 center;
  mg_vec3 normal;                   // from the first thing to the second
  mg_vec3 u;                        // along a side of the least rectangle round it
  double variance_u, variance_v;    // of its points
  float outline[2 * MG_RIM_POINTS]; // u and v of its farthest points: towards +u, then +u+v, and so on round
} mg_interface;

static inline mg_vec3 interface_v(const mg_interface *face) { return vec_cross(face->normal, face->u); }
// From its centre.
mg_vec3 mg_interface_point(const mg_interface *face, int index);
mg_mat3 mg_interface_covariance(const mg_interface *face);
mg_interface mg_square_interface(mg_vec3 center, mg_vec3 normal, mg_vec3 u, double side);

enum { MG_EXTREME_WAYS = 13 };

// Its points are measured from `origin`. With only that and `gap` set, it is empty.
typedef struct mg_interface_sum {
  mg_vec3 origin;
  double gap; // across which things count as touching
  double area, largest_area;
  mg_vec3 normal, largest_normal, moment;
  mg_mat3 squares;
  mg_vec3 extremes[2 * MG_EXTREME_WAYS]; // the farthest points towards the neighbours of a cell
} mg_interface_sum;

// Adds a flat, convex polygon.
void mg_interface_add(mg_interface_sum *sum, const mg_vec3 *points, int32_t count, mg_vec3 normal);
// False if there is no more of it than a line.
bool mg_interface_of(const mg_interface_sum *sum, mg_interface *face);

#endif
