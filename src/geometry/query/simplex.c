// The signs of barycentric coordinates say which sides can hold the nearest point, as in Montanari, Petrinic and
// Barbieri, "Improving the GJK Algorithm for Faster and More Reliable Distance Queries" (2017).
#include "geometry/query/simplex.h"

// A triangle or a tetrahedron whose squared sines are below this is flat, and is judged by its sides.
#define FLAT 1e-24

typedef struct nearest {
  mg_vec3 point;
  double weights[4];
} nearest;

static void keep_nearer(nearest *best, nearest other) {
  if (vec_length_squared(other.point) < vec_length_squared(best->point)) *best = other;
}

static nearest on_segment(const mg_vec3 *p, int i, int j) {
  mg_vec3 along = vec_sub(p[j], p[i]);
  double reach = -vec_dot(p[i], along), squared = vec_length_squared(along);
  double share = reach <= 0 ? 0 : reach >= squared ? 1 : reach / squared;
  nearest found = {.point = share == 1 ? p[j] : vec_add_scaled(p[i], along, share)};
  // What rounding leaves along a long segment would tilt the direction to a near one.
  if (share > 0 && share < 1) found.point = vec_add_scaled(found.point, along, -vec_dot(found.point, along) / squared);
  found.weights[i] = 1 - share, found.weights[j] = share;
  return found;
}

static nearest on_triangle(const mg_vec3 *p, int i, int j, int k) {
  mg_vec3 first = vec_sub(p[j], p[i]), second = vec_sub(p[k], p[i]), normal = vec_cross(first, second);
  double squared = vec_length_squared(normal);
  bool is_flat = !(squared > FLAT * vec_length_squared(first) * vec_length_squared(second));
  mg_vec3 moment = vec_cross(normal, p[i]);
  double of_j = -vec_dot(moment, second), of_k = vec_dot(moment, first), of_i = squared - of_j - of_k;
  nearest best = {.point = vec_splat(HUGE_VAL)};
  if (!is_flat && of_i >= 0 && of_j >= 0 && of_k >= 0) {
    double inverse = 1 / squared;
    best.point = vec_scale(normal, vec_dot(normal, p[i]) * inverse);
    best.weights[i] = of_i * inverse, best.weights[j] = of_j * inverse, best.weights[k] = of_k * inverse;
    return best;
  }
  if (is_flat || of_i < 0) keep_nearer(&best, on_segment(p, j, k));
  if (is_flat || of_j < 0) keep_nearer(&best, on_segment(p, i, k));
  if (is_flat || of_k < 0) keep_nearer(&best, on_segment(p, i, j));
  return best;
}

// The last vertex is the newest, and the nearest point is on a side that has it.
static nearest on_tetrahedron(const mg_vec3 *p) {
  nearest best = {.point = vec_splat(HUGE_VAL)};
  bool is_inside = true;
  for (int i = 0; i < 3; i++) {
    int j = (i + 1) % 3, opposite = (i + 2) % 3;
    mg_vec3 normal = vec_cross(vec_sub(p[i], p[3]), vec_sub(p[j], p[3])), inward = vec_sub(p[opposite], p[3]);
    double height = vec_dot(normal, inward);
    bool is_flat = !(height * height > FLAT * vec_length_squared(normal) * vec_length_squared(inward));
    if (!is_flat && vec_dot(normal, p[3]) * height <= 0) continue;
    is_inside = false;
    keep_nearer(&best, on_triangle(p, i, j, 3));
  }
  return is_inside ? (nearest){VEC_ZERO, {0.25, 0.25, 0.25, 0.25}} : best;
}

mg_vec3 mg_simplex_reduce(mg_simplex *simplex, mg_vec3 shift) {
  mg_vec3 p[4] = {vec_add(simplex->vertices[0].span, shift)};
  int32_t count = simplex->count;
  for (int32_t i = 1; i < count; i++) p[i] = vec_add(simplex->vertices[i].span, shift);
  nearest found = count == 1   ? (nearest){p[0], {1}}
                  : count == 2 ? on_segment(p, 0, 1)
                  : count == 3 ? on_triangle(p, 0, 1, 2)
                               : on_tetrahedron(p);
  simplex->count = 0;
  for (int32_t i = 0; i < count; i++) {
    simplex->vertices[i].weight = found.weights[i];
    if (!(found.weights[i] > 0)) continue;
    if (simplex->count < i) simplex->vertices[simplex->count] = simplex->vertices[i];
    simplex->count++;
  }
  // Only numbers that have overflowed leave none.
  if (simplex->count == 0) simplex->count = 1, simplex->vertices[0].weight = 1;
  return found.point;
}
