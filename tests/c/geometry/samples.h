// Seeded shapes and poses, and slow but obvious geometry to check the engine's against.
#ifndef MG_TEST_GEOMETRY_SAMPLES_H
#define MG_TEST_GEOMETRY_SAMPLES_H

#include "geometry/collision/collide.h"
#include "geometry/shapes/grid.h"
#include "geometry/shapes/polytope.h"
#include "support/test.h"

mg_vec3 random_vector(uint64_t *seed, double most);
mg_vec3 random_direction(uint64_t *seed);
mg_quat random_rotation(uint64_t *seed);
enum { CONVEX_KINDS = 6 };
// Goes round all the convex types.
mg_shape_type convex_type(int kind);
// A convex shape about a metre across. A hull's points are written to `points`.
enum { SAMPLE_POINTS = 14 };
mg_collider_def random_collider(uint64_t *seed, mg_shape_type type, mg_vec3 points[SAMPLE_POINTS]);

typedef struct placed_shape {
  mg_shape shape;
  mg_frame frame;
} placed_shape;

placed_shape random_shape(uint64_t *seed, mg_shape_type type);
void release_shape(placed_shape *s);
// How far a convex shape reaches in a unit direction.
double reach_along(const placed_shape *s, mg_vec3 direction);
// The widest gap between two convex shapes over all directions, found by search; negative if they overlap.
double widest_gap(const placed_shape *a, const placed_shape *b, mg_vec3 *direction);
// Negative inside a convex shape or behind a plane, zero on its surface, and never more than the distance outside.
double height_above(const placed_shape *s, mg_vec3 point);

// The cells are listed with x varying fastest, and then z.
enum { SAMPLE_GRID_SIDE = 20, SAMPLE_GRID_CELLS = SAMPLE_GRID_SIDE * SAMPLE_GRID_SIDE * SAMPLE_GRID_SIDE };
mg_grid sample_grid(const uint8_t cells[SAMPLE_GRID_CELLS], double cell_size);

#endif
