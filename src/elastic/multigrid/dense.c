// Cholesky's factorisation in doubles, for the last level and for bodies with ties. It skips the zeros that begin each
// row (Jennings, "A compact storage scheme for the solution of symmetric linear simultaneous equations", 1966).
#include "elastic/multigrid/hierarchy.h"

static double *row_of(double *matrix, int32_t size, int32_t row) { return matrix + (size_t)row * (size_t)size; }

// How far the spring stretches, or turns, along one direction for each way in which the two bodies can move.
typedef struct gauge {
  double of[2][6];
} gauge;

static gauge gauge_of(const mg_link *link, mg_vec3 along, mg_vec3 about) {
  mg_vec3 own = vec_add(about, vec_cross(vec_of_lanes(link->own), along));
  mg_vec3 other = vec_add(about, vec_cross(vec_of_lanes(link->other), along));
  return (gauge){
      {{-along.x, -along.y, -along.z, -own.x, -own.y, -own.z}, {along.x, along.y, along.z, other.x, other.y, other.z}}};
}

static void add_product(double *matrix, int32_t size, const int32_t ends[2], const gauge *a, const gauge *b,
                        double stiffness) {
  for (int row = 0; row < 12; row++) {
    double factor = stiffness * a->of[row / 6][row % 6];
    if (ends[row / 6] < 0 || factor == 0) continue;
    double *entries = row_of(matrix, size, 6 * ends[row / 6] + row % 6);
    for (int end = 0; end < 2; end++) {
      if (ends[end] < 0 || ends[end] > ends[row / 6]) continue;
      for (int i = 0; i < 6; i++) entries[6 * ends[end] + i] += factor * b->of[end][i];
    }
  }
}

void mg_dense_add(double *matrix, int32_t size, const mg_link *link, int32_t from, int32_t to) {
  assert(from != to && 6 * from < size && 6 * to < size);
  const int32_t ends[2] = {from, to};
  const mg_vec3 axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  if (link->is_tie) {
    gauge line = gauge_of(link, vec_of_lanes(link->twist.diagonal), VEC_ZERO);
    add_product(matrix, size, ends, &line, &line, (double)link->stiffness);
    return;
  }
  for (int axis = 0; axis < 3; axis++) {
    gauge shift = gauge_of(link, axes[axis], VEC_ZERO), turn = gauge_of(link, VEC_ZERO, axes[axis]);
    gauge moment = gauge_of(link, VEC_ZERO, vec_of_lanes(symmetric_times(&link->twist, lanes_of(axes[axis]))));
    add_product(matrix, size, ends, &shift, &shift, (double)link->stiffness);
    add_product(matrix, size, ends, &turn, &moment, 1);
  }
}

static int32_t start_of(const double *row, int32_t index) {
  int32_t start = 0;
  while (start < index && row[start] == 0) start++;
  return start;
}

// The diagonal is left inverted. Each row's start is kept above it, in its last entry.
void mg_dense_factor(double *matrix, int32_t size) {
  const double least_pivot = 1e-14; // as a share of the diagonal; below that it is rounding
  for (int32_t i = 0; i < size; i++) {
    double *row = row_of(matrix, size, i);
    int32_t start = start_of(row, i);
    double pivot = row[i];
    for (int32_t j = start; j < i; j++) {
      const double *above = row_of(matrix, size, j);
      double entry = row[j];
      for (int32_t k = start; k < j; k++) entry -= row[k] * above[k];
      row[j] = entry * above[j];
      pivot -= row[j] * row[j];
    }
    pivot = real_max(pivot, least_pivot * row[i]);
    row[i] = pivot > 0 ? 1 / sqrt(pivot) : 0;
    if (i < size - 1) row[size - 1] = start;
  }
}

void mg_dense_solve(const double *factor, int32_t count, const mg_six *loads, mg_six *motions) {
  assert(count <= MG_MAX_DENSE_BODIES);
  double values[MG_MAX_DENSE_BODIES * 6] = {0};
  int32_t size = 6 * count;
  for (int32_t i = 0; i < size; i++) {
    const double *row = factor + (size_t)i * (size_t)size;
    double value = (double)f4_lane(i % 6 < 3 ? loads[i / 6].along : loads[i / 6].about, i % 3);
    for (int32_t j = i < size - 1 ? (int32_t)row[size - 1] : 0; j < i; j++) value -= row[j] * values[j];
    values[i] = value * row[i];
  }
  for (int32_t i = size - 1; i >= 0; i--) {
    const double *row = factor + (size_t)i * (size_t)size;
    double value = values[i] *= row[i];
    for (int32_t j = i < size - 1 ? (int32_t)row[size - 1] : 0; j < i; j++) values[j] -= row[j] * value;
  }
  const double *v = values;
  for (int32_t i = 0; i < count; i++, v += 6)
    motions[i] = (mg_six){lanes_of(vec(v[0], v[1], v[2])), lanes_of(vec(v[3], v[4], v[5]))};
}
