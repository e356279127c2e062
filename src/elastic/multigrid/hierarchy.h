// Rigid bodies joined by springs, and ever coarser copies of them, for solving by multigrid. This knows nothing of
// blocks or materials.
//
// A joint belongs to the first of its two bodies. Ground is the body after the last, and never moves.
#ifndef MG_ELASTIC_MULTIGRID_HIERARCHY_H
#define MG_ELASTIC_MULTIGRID_HIERARCHY_H

#include "base/tasks.h"
#include "elastic/multigrid/six.h"

enum { MG_SIDES = 6, MG_MAX_LEVELS = 32 };

// The springs at the centres of a unit cube's faces: -x, +x, -z, +z, -y, +y. A side with none leads to ground.
typedef struct mg_cube {
  int32_t to[MG_SIDES];
  float stiffness[MG_SIDES];
} mg_cube;

// Any other joint: a spring as stiff in every direction, or a tie, which resists only along a line.
typedef struct mg_link {
  f4 own, other;      // the arms from each body's centre to the spring
  mg_symmetric twist; // its stiffness in turning. For a tie, the diagonal is the unit vector of its line
  float stiffness;
  float grip; // how firmly it holds, over all its parts. Bodies are merged only where they grip well
  int32_t to;
  bool is_tie;
} mg_link;

// The inverse of a body's stiffness with all its neighbours held still.
typedef struct mg_pivot {
  f4 center; // of stiffness. The last lane is the compliance there, or for a body with ties minus its place in `tied`
  mg_symmetric twist;
} mg_pivot;

typedef struct mg_tied_pivot {
  double factor[6 * 6];
} mg_tied_pivot;

// A run of a level's bodies, which one thread sweeps. Its result does not depend on which, or on how many there are.
typedef struct mg_band {
  mg_span bodies;
  int32_t phase; // bands of one phase touch no body in common, and none that an earlier band of a later phase does
  double sum;    // its part of a dot product
} mg_band;

enum { MG_MAX_BANDS = 64 };

typedef struct mg_level {
  int32_t count;
  MG_ARRAY(mg_cell) centers; // times the hierarchy's spacing, and plus their nudges if there are any
  MG_ARRAY(f4) nudges;
  MG_ARRAY(mg_cube) cubes; // of the first bodies of the finest level. They lead only to bodies that have none
  MG_ARRAY(mg_link) links;
  mg_int_array first_link; // by body, and one more
  MG_ARRAY(mg_pivot) pivots;
  MG_ARRAY(mg_tied_pivot) tied;
  mg_int_array parents;    // in the next level
  MG_ARRAY(f4) offsets;    // from the parent's centre
  MG_ARRAY(mg_band) bands; // in order, and with all its bodies

  MG_ARRAY(mg_six) vectors; // the memory of these, each with a place for ground:
  mg_six *residual, *guess, *spare, *direction, *response, *answer;
  double curvature; // direction times response, or 0 for no direction
} mg_level;

// A sum of springs: their stiffness, and its first and second moments about some point.
typedef struct mg_spring_sum {
  double stiffness;
  mg_vec3 first, diagonal, off;
} mg_spring_sum;

// A link of the level that is being made.
typedef struct mg_draft {
  mg_spring_sum sum;
  float grip;
  int32_t to, next;
} mg_draft;

typedef struct mg_hierarchy {
  mg_level levels[MG_MAX_LEVELS];
  int32_t depth;
  double spacing;
  MG_ARRAY(double) factor; // of the last level
  MG_ARRAY(mg_draft) drafts;
  mg_int_array heads;
  MG_ARRAY(float) grips;
} mg_hierarchy;

static inline mg_vec3 mg_side_direction(int side) {
  double sign = side & 1 ? 1 : -1;
  return vec(side / 2 == 0 ? sign : 0, side / 2 == 2 ? sign : 0, side / 2 == 1 ? sign : 0);
}

static inline mg_vec3 mg_span_between(mg_cell from, mg_cell to) {
  return vec(to.x - from.x, to.y - from.y, to.z - from.z);
}

// Adds a point spring at the end of an arm. A negative stiffness takes one away.
static inline void mg_sum_add_point(mg_spring_sum *sum, double stiffness, mg_vec3 arm) {
  mg_vec3 first = vec_scale(arm, stiffness), squares = vec_mul(first, arm);
  sum->stiffness += stiffness;
  sum->first = vec_add(sum->first, first);
  sum->diagonal = vec_add(sum->diagonal, vec(squares.y + squares.z, squares.z + squares.x, squares.x + squares.y));
  sum->off = vec_sub(sum->off, vec(first.x * arm.y, first.y * arm.z, first.z * arm.x));
}

static inline void mg_sum_add_face(mg_spring_sum *sum, double stiffness, mg_vec3 arm) {
  mg_sum_add_point(sum, stiffness, arm);
  sum->diagonal = vec_add(sum->diagonal, vec_splat(stiffness * (1.0 / 12)));
}

static inline void mg_sum_add_link(mg_spring_sum *sum, const mg_link *link, mg_vec3 arm) {
  mg_sum_add_point(sum, (double)link->stiffness, arm);
  sum->diagonal = vec_add(sum->diagonal, vec_of_lanes(link->twist.diagonal));
  sum->off = vec_add(sum->off, vec_of_lanes(link->twist.off));
}

// Takes the second moments about the centre of stiffness instead, and returns that.
static inline mg_vec3 mg_sum_center(mg_spring_sum *sum) {
  double stiffness = sum->stiffness;
  mg_vec3 center = stiffness > 0 ? vec_scale(sum->first, 1 / stiffness) : VEC_ZERO;
  mg_sum_add_point(sum, -stiffness, center);
  sum->stiffness = stiffness;
  return center;
}

// The one spring that acts as a sum about the first body's centre does. `span` leads to the other's.
static inline mg_link mg_link_of_sum(mg_spring_sum sum, mg_vec3 span, int32_t to, float grip) {
  mg_vec3 center = mg_sum_center(&sum);
  return (mg_link){.own = lanes_of(center),
                   .other = lanes_of(vec_sub(center, span)),
                   .twist = {lanes_of(sum.diagonal), lanes_of(sum.off)},
                   .stiffness = (float)sum.stiffness,
                   .grip = grip,
                   .to = to};
}

// ---- hierarchy.c

// Gives a level room for so many bodies, in one band, and no joints.
mg_status mg_level_resize(mg_level *level, int32_t count, bool is_finest);
// Makes all the rest from the finest level's centres and joints. It overwrites that level's vectors.
mg_status mg_hierarchy_build(mg_hierarchy *hierarchy);
void mg_hierarchy_free(mg_hierarchy *hierarchy);

// ---- bands.c

// Gives the last level the bands that follow from those of the one before, and that one its phases.
mg_status mg_bands_inherit(mg_hierarchy *hierarchy);

typedef void mg_band_loop(void *context, mg_band *band);
typedef enum mg_band_order {
  MG_ANY_ORDER, // for a loop that writes only its own bodies
  MG_FORWARDS,  // for one that also reads and writes the bodies that their joints lead to, or their parents
  MG_BACKWARDS,
} mg_band_order;

void mg_bands_divide(const mg_level *level, mg_band_order order, mg_band_loop *loop, void *context);

// ---- coarsen.c

// Makes the next level from the last. Bodies merge within cubes of 2^`*shift` cells, which grow as they must.
mg_status mg_coarsen(mg_hierarchy *hierarchy, int32_t most_left, int32_t *shift);

// ---- dense.c. Matrices are square, by rows, with six rows to a body.

// Adds a link's stiffness. An end that is negative is held still.
void mg_dense_add(double *matrix, int32_t size, const mg_link *link, int32_t from, int32_t to);
void mg_dense_factor(double *matrix, int32_t size);
// Turns the loads on at most MG_MAX_DENSE_BODIES into their motions.
enum { MG_MAX_DENSE_BODIES = 20 };
void mg_dense_solve(const double *factor, int32_t count, const mg_six *loads, mg_six *motions);

// ---- cycle.c

typedef struct mg_step {
  double length; // by which to add `direction` to the solution
  double energy; // that this takes off the error. Infinite if the step broke down, and then the length is 0
} mg_step;

// One step of conjugate gradients on the finest level, which updates its residual.
mg_step mg_hierarchy_step(mg_hierarchy *hierarchy);
// The bodies that a step sweeps: up to twice the finest level's in solids and walls, but far more in a thin line.
int64_t mg_hierarchy_visits(const mg_hierarchy *hierarchy);
// Goes on from a `direction` that was put back.
void mg_level_resume(mg_level *level);
// The energy that each body could shed by moving alone. It is small in any good solution.
double mg_level_residual_energy(const mg_level *level);

#endif
