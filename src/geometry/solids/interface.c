#include "geometry/solids/interface.h"

// Narrower than this, an interface is only the edge that two things share.
#define LEAST_WIDTH 0.002

static const int8_t OUTLINE_WAYS[MG_RIM_POINTS][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                                      {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

mg_vec3 mg_interface_point(const mg_interface *face, int index) {
  const float *point = &face->outline[2 * (size_t)index];
  return vec_add_scaled(vec_scale(face->u, (double)point[0]), interface_v(face), (double)point[1]);
}

mg_mat3 mg_interface_covariance(const mg_interface *face) {
  mg_vec3 v = interface_v(face);
  return mat_add(mat_outer(face->u, vec_scale(face->u, face->variance_u)),
                 mat_outer(v, vec_scale(v, face->variance_v)));
}

mg_interface mg_square_interface(mg_vec3 center, mg_vec3 normal, mg_vec3 u, double side) {
  mg_interface face = {side * side, center, normal, u, side * side / 12, side * side / 12, {0}};
  for (size_t i = 0; i < MG_RIM_POINTS; i++)
    for (size_t k = 0; k < 2; k++) face.outline[2 * i + k] = (float)(OUTLINE_WAYS[i][k] * side / 2);
  return face;
}

static void note_extremes(mg_interface_sum *sum, const mg_vec3 *points, int32_t count) {
  for (int i = 0; i < MG_EXTREME_WAYS; i++) {
    int x = i % 3 - 1, y = i / 3 % 3 - 1, z = i / 9 - 1;
    mg_vec3 way = vec(x, y, z), *ends = &sum->extremes[2 * (size_t)i];
    double most = sum->area > 0 ? vec_dot(way, ends[0]) : -HUGE_VAL;
    double least = sum->area > 0 ? vec_dot(way, ends[1]) : HUGE_VAL;
    for (const mg_vec3 *point = points; point < points + count; point++) {
      double reach = vec_dot(way, *point);
      if (reach > most) most = reach, ends[0] = *point;
      if (reach < least) least = reach, ends[1] = *point;
    }
  }
}

void mg_interface_add(mg_interface_sum *sum, const mg_vec3 *points, int32_t count, mg_vec3 normal) {
  double area = 0, squared_width = 0;
  mg_vec3 moment = VEC_ZERO;
  mg_mat3 squares = {0};
  for (int32_t i = 2; i < count; i++) {
    const mg_vec3 terms[] = {points[0], points[i - 1], points[i],
                             vec_add(points[0], vec_add(points[i - 1], points[i]))};
    mg_vec3 side = vec_sub(terms[1], terms[0]), other = vec_sub(terms[2], terms[0]);
    double part = vec_length(vec_cross(side, other)) / 2;
    area += part;
    squared_width = real_max(squared_width, real_max(vec_length_squared(side), vec_length_squared(other)));
    moment = vec_add_scaled(moment, terms[3], part / 3);
    for (int k = 0; k < 4; k++) squares = mat_add(squares, mat_outer(terms[k], vec_scale(terms[k], part / 12)));
  }
  // What is only a line would add no area, but would stretch the outline.
  if (area <= 1e-6 * squared_width || area < 1e-12) return;
  note_extremes(sum, points, count);
  sum->area += area;
  sum->normal = vec_add_scaled(sum->normal, normal, area);
  sum->moment = vec_add(sum->moment, moment);
  sum->squares = mat_add(sum->squares, squares);
  if (area > sum->largest_area) sum->largest_area = area, sum->largest_normal = normal;
}

typedef struct point_set {
  mg_vec3 items[2 * MG_EXTREME_WAYS];
  int32_t count;
} point_set;

static mg_vec3 farthest_of(const point_set *points, mg_vec3 way) {
  mg_vec3 farthest = points->items[0];
  for (int32_t i = 1; i < points->count; i++)
    if (vec_dot(way, points->items[i]) > vec_dot(way, farthest)) farthest = points->items[i];
  return farthest;
}

static double width_of(const point_set *points, mg_vec3 way) {
  double least = HUGE_VAL, most = -HUGE_VAL;
  for (int32_t i = 0; i < points->count; i++) {
    double reach = vec_dot(way, points->items[i]);
    least = real_min(least, reach), most = real_max(most, reach);
  }
  return most - least;
}

// Each once, in the plane, and from the centre.
static void flatten_extremes(const mg_interface_sum *sum, mg_vec3 center, mg_vec3 normal, point_set *points) {
  points->count = 0;
  for (int i = 0; i < 2 * MG_EXTREME_WAYS; i++) {
    mg_vec3 arm = vec_sub(sum->extremes[i], center);
    arm = vec_add_scaled(arm, normal, -vec_dot(arm, normal));
    int32_t at = 0;
    while (at < points->count && !vec_within(vec_sub(points->items[at], arm), 1e-7)) at++;
    if (at == points->count) points->items[points->count++] = arm;
  }
}

// One side of the least rectangle round a polygon lies along one of the polygon's.
static mg_vec3 find_side(const point_set *points, mg_vec3 normal) {
  mg_vec3 best = vec_perpendicular(normal);
  double least = HUGE_VAL;
  for (int32_t i = 1; i < points->count; i++) {
    for (int32_t j = 0; j < i; j++) {
      mg_vec3 u = vec_unit(vec_sub(points->items[i], points->items[j]));
      double area = width_of(points, u) * width_of(points, vec_cross(normal, u));
      if (area < 0.999 * least) least = area, best = u;
    }
  }
  return best;
}

bool mg_interface_of(const mg_interface_sum *sum, mg_interface *face) {
  if (sum->area == 0) return false;
  // The normals of a slot's two sides cancel.
  mg_vec3 normal = vec_length(sum->normal) > sum->area / 2 ? vec_unit(sum->normal) : sum->largest_normal;
  mg_vec3 center = vec_scale(sum->moment, 1 / sum->area);
  point_set points;
  flatten_extremes(sum, center, normal, &points);
  mg_vec3 u = find_side(&points, normal), v = vec_cross(normal, u);
  double width_u = width_of(&points, u), width_v = width_of(&points, v);
  if (real_min(width_u, width_v) < LEAST_WIDTH) return false;

  mg_mat3 covariance = mat_add(mat_scale(sum->squares, 1 / sum->area), mat_outer(center, vec_neg(center)));
  const double least_variance = LEAST_WIDTH * LEAST_WIDTH / 24;
  *face = (mg_interface){sum->area,
                         vec_add(sum->origin, center),
                         normal,
                         u,
                         real_max(vec_dot(u, mat_apply(&covariance, u)), least_variance),
                         real_max(vec_dot(v, mat_apply(&covariance, v)), least_variance),
                         {0}};
  for (size_t i = 0; i < MG_RIM_POINTS; i++) {
    mg_vec3 way = vec_add_scaled(vec_scale(u, OUTLINE_WAYS[i][0] / width_u), v, OUTLINE_WAYS[i][1] / width_v);
    mg_vec3 point = farthest_of(&points, way);
    face->outline[2 * i] = (float)vec_dot(point, u), face->outline[2 * i + 1] = (float)vec_dot(point, v);
  }
  return true;
}
