// Force generators. Each body is brought up to a point in their order only when that point matters, which gives the
// sums of running every generator in turn, and never visits a sleeping body.
#include "rigid/dynamics/forces.h"

#include "rigid/dynamics/locks.h"
#include "rigid/dynamics/target.h"
#include "rigid/state/world.h"

void mg_body_clear_forces(mg_body *body) {
  body->force = body->queued_force;
  body->torque = body->queued_torque;
  body->next_force = body->first_force;
  body->forces_until = 0;
  body->wake_reach = MG_NONE;
}

static void clear_forces(void *world, mg_share share) {
  for (int32_t i = share.first; i < share.end; i++) mg_body_clear_forces(world_awake_body(world, i));
}

void mg_clear_forces(mg_world *world) { world_divide_awake(world, clear_forces); }

static void add_gravity(mg_body *body, mg_vec3 acceleration) {
  body->force = vec_add_scaled(body->force, acceleration, body->mass * body_gravity_scale(body));
}

// A stronger drag would overshoot rest, and grow without bound.
static void add_drag(mg_body *body, double linear, double angular, double dt) {
  body->force = vec_add_scaled(body->force, body->velocity, -real_min(linear, body->mass / dt));
  if (angular == 0) return;
  mg_vec3 torque = vec_scale(body->spin, -angular), change = vec_scale(mat_apply(&body->inverse_inertia, torque), dt);
  // The share of this torque that leaves the body with least energy.
  double most = -vec_dot(torque, body->spin) / real_max(vec_dot(torque, change), 1e-300);
  body->torque = vec_add_scaled(body->torque, torque, real_min(1, most));
}

static void add_aerodynamics(mg_body *body, const double c[3], double dt) {
  double speed = vec_length(body->velocity);
  add_drag(body, c[0] * speed, 0, dt);
  double lift = real_min(c[1] * vec_length(body->spin), c[2] * speed) * speed;
  body->force = vec_add_scaled(body->force, vec_unit(vec_cross(body->spin, body->velocity)), lift);
}

static void add_generator(mg_body *body, const mg_force_def *def, double dt) {
  const double *c = def->coefficients;
  switch (def->type) {
  case MG_FORCE_GRAVITY:
    add_gravity(body, def->linear);
    break;
  case MG_FORCE_ACTUATOR:
    body->force = vec_add(body->force, def->linear);
    body->torque =
        vec_add(vec_add(body->torque, def->angular), vec_cross(quat_rotate(body->rotation, def->point), def->linear));
    break;
  case MG_FORCE_DRAG:
    add_drag(body, c[0], c[1], dt);
    break;
  case MG_FORCE_MAGNUS:
    body->force = vec_add_scaled(body->force, vec_cross(body->spin, body->velocity), c[0]);
    break;
  case MG_FORCE_AERODYNAMIC:
    add_aerodynamics(body, c, dt);
    break;
  case MG_FORCE_CALLBACK:
    break;
  }
}

static void add_own_generators(const mg_world *world, mg_body *body, int64_t before) {
  while (body->next_force != MG_NONE && world->forces.items[body->next_force].serial < before) {
    const mg_force *force = &world->forces.items[body->next_force];
    add_generator(body, &force->def, world->def.timestep);
    body->next_force = force->next;
  }
}

// The world's own gravity has serial zero.
void mg_body_catch_up_forces(const mg_world *world, mg_body *body, int64_t before) {
  if (body->forces_until == 0) add_gravity(body, world->def.gravity);
  MG_EACH(const int32_t, index, &world->gravities) {
    const mg_force *gravity = &world->forces.items[*index];
    if (gravity->serial < body->forces_until || gravity->serial >= before) continue;
    add_own_generators(world, body, gravity->serial);
    add_generator(body, &gravity->def, world->def.timestep);
  }
  add_own_generators(world, body, before);
  body->forces_until = before;
}

// How far a spin can move its surface in a tick. A rod that spins about its length moves far less than its reach says.
static double turning_margin(const mg_world *world, const mg_body *body, mg_vec3 spin) {
  const double slender = 3, worth_a_look = 5 * MG_CONTACT_MARGIN;
  double angle = real_min(vec_length(spin) * world->def.timestep, 2), margin = body->reach * angle;
  if (margin < worth_a_look || body->collider_count != 1 || body->reach < slender * body->thickness) return margin;
  const mg_collider *collider = &world->colliders.items[body->first_collider];
  mg_vec3 axis = vec_unit(spin), across = vec_perpendicular(axis);
  mg_frame about_axis = {body->center, {across, vec_cross(axis, across), axis}};
  mg_frame frame = frame_between(&about_axis, &collider->frame);
  mg_aabb bounds = mg_shape_bounds(&collider->shape, &frame);
  mg_vec3 far = vec_max(bounds.high, vec_neg(bounds.low));
  return real_min(margin, sqrt(far.x * far.x + far.y * far.y) * angle);
}

void mg_body_finish_forces(const mg_world *world, mg_body *body) {
  double dt = world->def.timestep;
  if (body_is_dynamic(body)) mg_body_catch_up_forces(world, body, INT64_MAX);
  if (body->type == MG_BODY_KINEMATIC && body->target.stage == MG_MOVE_REACHED) mg_body_drop_target(body);
  if (body_locks(body)) {
    body->force = body_free_part(body, body->force);
    mg_body_obey_locks(body);
  }
  mg_vec3 spin = vec_add_scaled(body->spin, mat_apply(&body->inverse_inertia, body->torque), dt);
  double pull = real_min(vec_length(body->force) * body->inverse_mass * dt, MG_MAX_SPEED);
  body->motion_margin = pull * dt + turning_margin(world, body, spin);
  body->obstacle_overlap = 0;
  body->deflection = MG_NONE;
  body->meets_static = body->meets_statics = body->nears_kinematic = body->meets_moving = false;
  body->is_constrained = body->wants_substeps = false;
}

mg_vec3 mg_total_gravity(const mg_world *world) {
  mg_vec3 sum = world->def.gravity;
  MG_EACH(const int32_t, index, &world->gravities) sum = vec_add(sum, world->forces.items[*index].def.linear);
  return sum;
}

static void finish_forces(void *world, mg_share share) {
  for (int32_t i = share.first; i < share.end; i++) mg_body_finish_forces(world, world_awake_body(world, i));
}

mg_status mg_apply_forces(mg_world *world) {
  MG_EACH(const int32_t, index, &world->callbacks) {
    const mg_force *force = &world->forces.items[*index];
    const mg_body *body = mg_pool_find(&world->bodies, force->def.body);
    if (!world->callback || (body && !body_is_awake(body))) continue;
    world->calling = force->serial;
    bool went_well = world->callback(world->callback_context, world, force->handle.id);
    world->calling = 0;
    if (!went_well) return MG_CONFLICT;
  }
  world_divide_awake(world, finish_forces);
  return MG_OK;
}

bool mg_body_is_driven(const mg_world *world, const mg_body *body) {
  for (int32_t i = body->first_force; i != MG_NONE; i = world->forces.items[i].next) {
    const mg_force_def *def = &world->forces.items[i].def;
    if (def->type == MG_FORCE_ACTUATOR && !(vec_is_zero(def->linear) && vec_is_zero(def->angular))) return true;
  }
  return false;
}

bool mg_push_is_valid(const mg_push *push) {
  return vec_within(push->linear, MG_MAX_FORCE) && vec_within(push->angular, MG_MAX_FORCE) &&
         (!push->at_point || vec_within(push->point, MG_MAX_POSITION));
}

mg_vec3 mg_push_torque(const mg_push *push, const mg_body *body) {
  return push->at_point ? vec_add(push->angular, vec_cross(vec_sub(push->point, body->center), push->linear))
                        : push->angular;
}
