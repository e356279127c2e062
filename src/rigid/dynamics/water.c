// Buoyancy and drag in water, which fills the sensor colliders of a body.
//
// Forces hold through a tick, so those on a body far lighter than the water that it displaces would overshoot. Such a
// body is given, for the tick, just the inertia with which they do not. Unlike a limit on the forces, that leaves every
// balance true: the draught under a load, the pull on a mooring, and the speed of rising.
#include "rigid/dynamics/water.h"

#include "geometry/collision/collide.h"
#include "geometry/shapes/immersion.h"
#include "rigid/dynamics/forces.h"
#include "rigid/dynamics/motion.h"
#include "rigid/dynamics/wake.h"
#include "rigid/state/world.h"

// How many times the inertia that damping alone would need a body gets. A push off centre both moves it and turns it.
#define INERTIA_MARGIN 1.5

void mg_water_wake_bodies(mg_world *world) {
  for (int32_t i = 0; world->has_water && i < world->awake.count; i++) {
    const mg_body *holder = world_awake_body(world, i);
    if (!body_holds_water(holder)) continue;
    MG_EACH_COLLIDER(collider, world, holder) {
      MG_EACH_LINK(link, world, collider) {
        mg_body *body = world_body_of(world, world_partner_at(world, link));
        if (collider->sensor && body_is_dynamic(body) && !body_is_awake(body)) mg_wake(world, body);
      }
    }
  }
}

// ---- What is under water

// The part of a collider that is in one body's water.
typedef struct wetting {
  const mg_body *holder;
  mg_vec3 up; // from the surface; zero if there is none, for want of gravity
  mg_immersion part;
  double width_share; // of the collider, that the body fills
} wetting;

// The height of a shape's top above its origin.
static double top_of(const mg_collider *collider, mg_vec3 up) {
  mg_vec3 across = vec_perpendicular(up);
  mg_mat3 level = {across, vec_cross(up, across), up};
  return mg_shape_bounds(&collider->shape, &(mg_frame){VEC_ZERO, mat_between(&level, &collider->frame.axes)}).high.z;
}

static wetting wetting_by(const mg_world *world, const mg_collider *water, const mg_collider *collider, mg_vec3 up) {
  wetting wet = {&world->bodies.items[water->body], .up = up};
  bool is_sea = water->shape.type == MG_SHAPE_PLANE;
  mg_contact contacts[MG_MAX_PATCHES];
  if (!is_sea && !mg_overlap(&water->shape, &water->frame, &collider->shape, &collider->frame, contacts)) return wet;
  if (is_sea) wet.up = mat_apply(&water->frame.axes, water->shape.normal);
  if (vec_is_zero(wet.up)) {
    wet.part.volume = mg_shape_mass_properties(&collider->shape).volume;
    return wet;
  }
  double level =
      vec_dot(vec_sub(water->frame.origin, collider->frame.origin), wet.up) + (is_sea ? 0 : top_of(water, up));
  wet.part = mg_shape_immersion(&collider->shape, mat_unapply(&collider->frame.axes, wet.up), level);
  return wet;
}

static double displaced_mass(const wetting *wet) {
  return wet->holder ? wet->holder->settings.water.density * wet->part.volume : 0;
}

// A body that does not fill its collider is taken to be as tall, but thinner.
static void thin_out(const mg_world *world, const mg_body *body, wetting *wet) {
  double solidity = 1;
  for (int32_t i = 0; i < world->extensions.count; i++)
    if (world->extensions.items[i]->solidity) solidity *= world->extensions.items[i]->solidity(world, body->handle.id);
  wet->part.volume *= solidity, wet->part.section_area *= solidity;
  wet->part.section_spread = mat_scale(wet->part.section_spread, solidity * solidity);
  wet->width_share = sqrt(solidity);
}

// Where waters meet or overlap, only the one of which it displaces most counts. So a moat may be made of several.
static wetting find_wetting(const mg_world *world, const mg_collider *collider, mg_vec3 up) {
  wetting most = {0};
  if (collider->sensor) return most;
  MG_EACH_LINK(link, world, collider) {
    const mg_collider *water = &world->colliders.items[world_partner_at(world, link)];
    if (!water->sensor || !body_holds_water(&world->bodies.items[water->body]) ||
        !box_overlaps(water->swept, collider->swept))
      continue;
    wetting wet = wetting_by(world, water, collider, up);
    if (displaced_mass(&wet) > displaced_mass(&most)) most = wet;
  }
  if (most.holder) thin_out(world, &world->bodies.items[collider->body], &most);
  return most;
}

// ---- Forces

// How strongly water resists a body's motion, at most: in kg/s, and as a tensor in kg m^2/s about its centre of mass.
typedef struct resistance {
  double linear;
  mg_mat3 angular;
} resistance;

// Takes a vector to its part across a direction, times the square of that direction's length.
static mg_mat3 across(mg_vec3 v) {
  return mat_add(mat_diagonal(vec_splat(vec_dot(v, v))), mat_scale(mat_outer(v, v), -1));
}

static double silhouette_of(const mg_collider *collider, mg_vec3 direction) {
  return mg_shape_silhouette(&collider->shape, mat_unapply(&collider->frame.axes, vec_unit(direction)));
}

// From a body's centre of mass to a point in the frame of one of its colliders.
static mg_vec3 lever_to(const mg_body *body, const mg_collider *collider, mg_vec3 point) {
  return vec_sub(frame_apply(&collider->frame, point), body->center);
}

static mg_vec3 velocity_against(const mg_body *body, const mg_body *holder, mg_vec3 lever) {
  mg_vec3 from_holder = vec_add(vec_sub(body->center, holder->center), lever);
  return vec_sub(body_velocity_at(body, lever), body_velocity_at(holder, from_holder));
}

static void push(mg_body *body, mg_vec3 lever, mg_vec3 force) {
  body->force = vec_add(body->force, body_free_part(body, force));
  body->torque = vec_add(body->torque, vec_cross(lever, force));
}

// Gives the torque of a resistance that is stated about the end of a lever, and adds it to the total.
static void resist(mg_body *body, const mg_body *holder, mg_vec3 lever, resistance part, resistance *total) {
  body->torque = vec_sub(body->torque, mat_apply(&part.angular, vec_sub(body->spin, holder->spin)));
  total->linear += part.linear;
  total->angular = mat_add(total->angular, mat_add(part.angular, mat_scale(across(lever), part.linear)));
}

// It acts at the centre of buoyancy, in proportion to the share of the collider that is under water. A body that barely
// dips is damped as if by a draught of `least_draught`, or the inertia that it is given would let it skate on and on.
static void add_drag(mg_body *body, const mg_collider *collider, const wetting *wet, double least_draught,
                     resistance *total) {
  const mg_water *water = &wet->holder->settings.water;
  mg_mass_properties whole = mg_shape_mass_properties(&collider->shape);
  mg_mat3 gyration = mat_scale(mat_rotate_tensor(&collider->frame.axes, &whole.inertia), 1 / whole.volume);
  mg_vec3 lever = lever_to(body, collider, wet->part.center), spin = vec_sub(body->spin, wet->holder->spin);
  mg_vec3 flow = vec_sub(water->current, velocity_against(body, wet->holder, lever));
  double steady = water->damping * water->density * real_max(wet->part.volume, least_draught * wet->part.section_area);
  double per_area = water->drag * displaced_mass(wet) / (whole.volume * wet->width_share) / 2;
  double linear = steady + per_area * silhouette_of(collider, flow) * vec_length(flow);
  // As it turns, its parts move at this speed on the whole, and it is taken to sweep the area that it shows on its
  // axis.
  double swirl = sqrt(real_max(vec_dot(spin, mat_apply(&gyration, spin)), 0));
  double angular = steady + per_area * swirl * silhouette_of(collider, spin);
  push(body, lever, vec_scale(flow, linear));
  resist(body, wet->holder, lever, (resistance){linear, mat_scale(gyration, angular)}, total);
}

// Buoyancy is a spring, which is taken as it will be at the end of the tick: that is, with a damper of its stiffness
// times the tick. The stiffness comes from the section at the surface, and from the height of the centre of buoyancy.
static void add_buoyancy(mg_body *body, const mg_collider *collider, const wetting *wet, mg_vec3 gravity, double dt,
                         resistance *total) {
  mg_vec3 buoyancy = vec_scale(gravity, -displaced_mass(wet)), lever = lever_to(body, collider, wet->part.center);
  push(body, lever, buoyancy);

  double per_area = dt * wet->holder->settings.water.density * vec_length(gravity);
  double heave = per_area * wet->part.section_area, swing = dt * fabs(vec_dot(buoyancy, lever));
  mg_mat3 spread = mat_scale(mat_rotate_tensor(&collider->frame.axes, &wet->part.section_spread), per_area);
  mg_mat3 tilt = mat_add(mat_scale(across(wet->up), mat_trace(&spread) + swing), mat_scale(spread, -1));
  mg_vec3 to_section = lever_to(body, collider, wet->part.section_center);
  push(body, to_section,
       vec_scale(wet->up, -heave * vec_dot(velocity_against(body, wet->holder, to_section), wet->up)));
  resist(body, wet->holder, to_section, (resistance){heave, tilt}, total);
}

static void add_inertia(mg_body *body, const resistance *total, double dt) {
  mg_mat3 rates = mat_mul(&body->inverse_inertia, &total->angular);
  body->inverse_mass /= real_max(INERTIA_MARGIN * dt * total->linear * body->inverse_mass, 1);
  body->inverse_inertia = mat_scale(body->inverse_inertia, 1 / real_max(INERTIA_MARGIN * dt * mat_trace(&rates), 1));
}

// Writes only the body. Returns whether it is in water.
static bool float_body(const mg_world *world, mg_body *body, mg_vec3 gravity) {
  double dt = world->def.timestep;
  resistance total = {0};
  bool is_wet = false;
  MG_EACH_COLLIDER(collider, world, body) {
    wetting wet = find_wetting(world, collider, vec_unit(vec_neg(gravity)));
    if (!wet.holder) continue;
    add_buoyancy(body, collider, &wet, vec_scale(gravity, real_max(body_gravity_scale(body), 0)), dt, &total);
    add_drag(body, collider, &wet, INERTIA_MARGIN * vec_length(gravity) * dt * dt, &total);
    is_wet = true;
  }
  if (is_wet) add_inertia(body, &total, dt);
  return is_wet;
}

void mg_water_apply(mg_world *world) {
  if (!world->has_water) return;
  mg_vec3 gravity = mg_total_gravity(world);
  for (int32_t i = 0; i < world->awake.count; i++) {
    mg_body *body = world_awake_body(world, i);
    if (body_is_dynamic(body) && float_body(world, body, gravity))
      world->islands.items[body->island].is_supported = true;
  }
}

void mg_water_release(mg_world *world) {
  for (int32_t i = 0; world->has_water && i < world->awake.count; i++) {
    mg_body *body = world_awake_body(world, i);
    if (!body_is_dynamic(body)) continue;
    body->inverse_mass = 1 / body->mass;
    mg_body_derive(world, body);
  }
}
