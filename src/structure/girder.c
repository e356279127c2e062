#include "structure/girder.h"

// Beam theory is for a span of at least this many times its depth.
#define LEAST_SLENDERNESS 2.5

int mg_girder_span_count(const mg_solid *solid) {
  mg_vec3 size = solid_size(solid);
  return (size.x >= LEAST_SLENDERNESS * size.z) + (real_min(size.x, size.y) >= LEAST_SLENDERNESS * size.z);
}

void mg_girder_begin(mg_girder *girder, const mg_solid *solid) {
  girder->solid = solid;
  girder->span_count = mg_girder_span_count(solid);
  for (int i = 0; i < girder->span_count; i++)
    girder->spans[i] = (mg_girder_span){.axis = mat_column(&solid->axes, i),
                                        .start = vec_at(solid->extent.low, i),
                                        .step = vec_at(solid_size(solid), i) / (double)MG_GIRDER_SLICES};
}

static int slice_at(const mg_girder_span *span, double along) {
  return (int)real_clamp(floor((along - span->start) / span->step), 0, MG_GIRDER_SLICES - 1);
}

// Along a line from `at - reach` to `at + reach`, which runs the way of the axis. The load varies linearly along it.
static void load_line(mg_girder_span *span, mg_vec3 at, mg_vec3 reach, mg_vec3 force, mg_vec3 moment) {
  double middle = vec_dot(at, span->axis), half = vec_dot(reach, span->axis);
  int first = slice_at(span, middle - half), last = slice_at(span, middle + half);
  mg_vec3 slope = first < last ? vec_scale(vec_cross(moment, reach), 1 / vec_length_squared(reach)) : VEC_ZERO;
  mg_vec3 of_slope = vec_cross(reach, slope), of_force = vec_cross(reach, force), even = vec_sub(moment, of_slope);
  double from = -1;
  for (int slice = first; slice <= last; slice++) {
    double to = slice == last ? 1 : (span->start + (slice + 1) * span->step - middle) / half;
    double share = (to - from) / 2, mean = share * (to + from) / 2, cubes = (to * to * to - from * from * from) / 2;
    mg_vec3 part = vec_add_scaled(vec_scale(force, share), slope, 3 * mean);
    mg_vec3 turn = vec_add_scaled(vec_add_scaled(vec_scale(even, share), of_force, mean), of_slope, cubes);
    span->forces[slice] = vec_add(span->forces[slice], part);
    span->moments[slice] = vec_add(span->moments[slice], vec_add(turn, vec_cross(at, part)));
    from = to;
  }
}

void mg_girder_load(mg_girder *girder, mg_vec3 at, const mg_mat3 *spread, mg_vec3 force, mg_vec3 moment) {
  for (mg_girder_span *span = girder->spans; span < girder->spans + girder->span_count; span++) {
    mg_vec3 trend = mat_apply(spread, span->axis);
    double variance = vec_dot(trend, span->axis);
    load_line(span, at, variance > 1e-12 ? vec_scale(trend, sqrt(3 / variance)) : VEC_ZERO, force, moment);
  }
}

static void balance(mg_girder_span *span) {
  mg_vec3 force = VEC_ZERO, moment = VEC_ZERO;
  for (int i = 0; i < MG_GIRDER_SLICES; i++)
    force = vec_sub(force, span->forces[i]), moment = vec_sub(moment, span->moments[i]);
  mg_vec3 reach = vec_scale(span->axis, span->step * (double)MG_GIRDER_SLICES / 2);
  mg_vec3 middle = vec_add_scaled(reach, span->axis, span->start);
  load_line(span, middle, reach, force, vec_sub(moment, vec_cross(middle, force)));
}

static void judge_span(const mg_solid *solid, const mg_girder_span *span, int index, mg_strengths strengths,
                       mg_girder_stress *worst) {
  mg_vec3 u = mat_column(&solid->axes, 1 - index), v = solid->axes.z;
  mg_vec3 reach = vec_max(solid->extent.high, vec_neg(solid->extent.low)), force = VEC_ZERO, moment = VEC_ZERO;
  double area = solid->volume / vec_at(solid_size(solid), index);
  double variance_u = vec_dot(u, mat_apply(&solid->covariance, u));
  double variance_v = vec_dot(v, mat_apply(&solid->covariance, v));
  double per_moment_u = reach.z / (area * variance_v), per_moment_v = vec_at(reach, 1 - index) / (area * variance_u);
  double per_torque = mg_torsion_stress(1, area, variance_u, variance_v);
  for (int i = 1; i < MG_GIRDER_SLICES; i++) {
    mg_vec3 at = vec_scale(span->axis, span->start + i * span->step);
    force = vec_add(force, span->forces[i - 1]), moment = vec_add(moment, span->moments[i - 1]);
    mg_vec3 there = vec_sub(moment, vec_cross(at, force));
    double push = vec_dot(force, span->axis);
    double bending = fabs(vec_dot(there, u)) * per_moment_u + fabs(vec_dot(there, v)) * per_moment_v;
    mg_strengths stress = {bending + push / area, bending - push / area,
                           vec_length(vec_add_scaled(force, span->axis, -push)) / area +
                               fabs(vec_dot(there, span->axis)) * per_torque};
    worst->most =
        (mg_strengths){real_max(worst->most.compression, stress.compression),
                       real_max(worst->most.tension, stress.tension), real_max(worst->most.shear, stress.shear)};
    double ratio = real_max(real_max(stress.compression / strengths.compression, stress.tension / strengths.tension),
                            stress.shear / strengths.shear);
    if (ratio > worst->ratio) worst->ratio = ratio, worst->at = at, worst->axis = span->axis;
  }
}

mg_girder_stress mg_girder_judge(mg_girder *girder, mg_strengths strengths) {
  mg_girder_stress worst = {.axis = girder->solid->axes.x};
  for (int i = 0; i < girder->span_count; i++) {
    balance(&girder->spans[i]);
    judge_span(girder->solid, &girder->spans[i], i, strengths, &worst);
  }
  return worst;
}
