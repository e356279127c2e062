// A body's mass, centre and inertia, from its colliders or from what it was told.
#include "rigid/dynamics/mass.h"

#include "rigid/state/world.h"

// m. A body with no solid collider turns like a ball of this radius.
#define BARE_RADIUS 0.5
// The least share of their sum that a principal moment may be.
#define LEAST_SHARE 1e-9

static mg_mat3 given_inertia(const mg_mass_def *def) {
  mg_vec3 m = def->moments, p = def->products;
  return (mg_mat3){{m.x, p.x, p.y}, {p.x, m.y, p.z}, {p.y, p.z, m.z}};
}

// Sylvester's criterion.
static bool is_positive_definite(mg_mat3 m) {
  return m.x.x > 0 && m.x.x * m.y.y > m.x.y * m.x.y && vec_dot(m.x, vec_cross(m.y, m.z)) > 0;
}

static bool is_usable(mg_mat3 inertia) {
  double trace = mat_trace(&inertia);
  return real_within(trace, 1e-15, 1e25) &&
         is_positive_definite(mat_add(mat_scale(inertia, 1 / trace), mat_diagonal(vec_splat(-LEAST_SHARE))));
}

// A hair-thin rod's own inertia must be one that it could be given.
static mg_mat3 made_usable(mg_mat3 inertia) {
  return is_usable(inertia) ? inertia
                            : mat_add(inertia, mat_diagonal(vec_splat(4 * LEAST_SHARE * mat_trace(&inertia))));
}

bool mg_mass_is_valid(const mg_mass_def *def) {
  bool has_amount = def->mass == 0 ? real_within(def->density, MG_MIN_MASS, MG_MAX_MASS)
                                   : real_within(def->mass, MG_MIN_MASS, MG_MAX_MASS);
  return has_amount && (!def->has_center || vec_within(def->center, MG_MAX_SIZE)) &&
         (!def->has_inertia || is_usable(given_inertia(def)));
}

// Of the solid colliders together, about their common centre.
static mg_mass_properties total_mass_properties(const mg_world *world, const mg_body *body, mg_vec3 *center) {
  mg_mass_properties total = {0};
  *center = VEC_ZERO;
  MG_EACH_COLLIDER(collider, world, body) {
    if (collider->sensor) continue;
    mg_mass_properties part = mg_shape_mass_properties(&collider->shape);
    mg_mat3 axes = quat_matrix(collider->local_rotation);
    mg_vec3 arm = vec_sub(collider->local_origin, *center);
    double share = part.volume / (total.volume + part.volume);
    // Two masses this far apart turn about their common centre as their reduced mass would about either.
    mg_mat3 apart = mat_add(mat_diagonal(vec_splat(vec_dot(arm, arm))), mat_scale(mat_outer(arm, arm), -1));
    total.inertia = mat_add(mat_add(total.inertia, mat_rotate_tensor(&axes, &part.inertia)),
                            mat_scale(apart, total.volume * share));
    total.volume += part.volume;
    *center = vec_add_scaled(*center, arm, share);
  }
  if (total.volume > 0) return total;
  mg_shape ball = shape_sphere(BARE_RADIUS);
  return mg_shape_mass_properties(&ball);
}

static bool is_isotropic(const mg_mat3 *m) {
  mg_mat3 rest = mat_add(*m, mat_diagonal(vec_splat(-m->x.x)));
  double tolerance = 1e-13 * m->x.x;
  return vec_within(rest.x, tolerance) && vec_within(rest.y, tolerance) && vec_within(rest.z, tolerance);
}

static void measure_colliders(const mg_world *world, mg_body *body) {
  body->reach = body->extent = body->thickness = 0;
  MG_EACH_COLLIDER(collider, world, body) {
    mg_vec3 arm = vec_sub(collider->local_origin, body->local_center);
    double reach = vec_length(arm) + mg_shape_core_reach(&collider->shape);
    collider->is_offset = !vec_is_zero(arm) || !vec_is_zero(quat_vector(collider->local_rotation));
    body->reach = real_max(body->reach, reach);
    body->extent = real_max(body->extent, reach + collider->shape.radius);
    if (!collider->sensor) body->thickness = real_max(body->thickness, 2 * collider->shape.inner_radius);
  }
  if (body->collider_count == 0) body->extent = BARE_RADIUS;
  if (body->thickness == 0) body->thickness = 2 * body->extent;
}

bool mg_body_derive_mass(const mg_world *world, mg_body *body) {
  measure_colliders(world, body);
  body->is_isotropic = true;
  if (!body_is_dynamic(body))
    return body->mass == 0 && vec_is_zero(body->local_center) && mg_mass_is_valid(&body->dynamic_mass);
  body->inverse_mass = 1 / body->mass;
  body->local_inverse_inertia = mat_inverse(&body->local_inertia);
  body->is_isotropic = is_isotropic(&body->local_inertia);
  return body->mass >= MG_MIN_MASS && is_positive_definite(body->local_inertia) &&
         isfinite(mat_trace(&body->local_inverse_inertia));
}

mg_mass_def mg_body_dynamic_mass(const mg_body *body) {
  if (!body_is_dynamic(body)) return body->dynamic_mass;
  const mg_mat3 *m = &body->local_inertia;
  mg_mass_def def = {real_min(body->mass, MG_MAX_MASS),
                     0,
                     body->local_center,
                     {m->x.x, m->y.y, m->z.z},
                     {m->x.y, m->x.z, m->y.z},
                     true,
                     true};
  // Huge colliders can give what a def may not state, and will give it again.
  return mg_mass_is_valid(&def) ? def : (mg_mass_def){.mass = def.mass};
}

// Without the members that do not count, which may hold anything.
static mg_mass_def tidied(const mg_mass_def *def) {
  mg_mass_def kept = {def->mass, def->mass > 0 ? 0 : def->density, .has_center = def->has_center,
                      .has_inertia = def->has_inertia};
  if (def->has_center) kept.center = def->center;
  if (def->has_inertia) kept.moments = def->moments, kept.products = def->products;
  return kept;
}

void mg_body_update_mass(const mg_world *world, mg_body *body, const mg_mass_def *def) {
  mg_vec3 center = VEC_ZERO;
  if (body_is_dynamic(body)) {
    mg_mass_properties properties = total_mass_properties(world, body, &center);
    if (def->has_center) center = def->center;
    body->mass = def->mass > 0 ? def->mass : real_clamp(def->density * properties.volume, MG_MIN_MASS, MG_MAX_MASS);
    body->local_inertia = def->has_inertia ? given_inertia(def)
                                           : made_usable(mat_scale(properties.inertia, body->mass / properties.volume));
  } else {
    body->mass = body->inverse_mass = 0;
    body->local_inertia = body->local_inverse_inertia = (mg_mat3){0};
  }
  body->dynamic_mass = body_is_dynamic(body) ? (mg_mass_def){.mass = 1} : tidied(def);
  mg_vec3 shift = quat_rotate(body->rotation, vec_sub(center, body->local_center));
  body->velocity = body_free_part(body, body_velocity_at(body, shift));
  body->previous_center = body->center = vec_add(body->center, shift);
  body->previous_rotation = body->rotation;
  body->local_center = center;
  mg_body_derive_mass(world, body);
}
