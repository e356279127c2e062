#include "siege/bodies/wear.h"

#include "siege/bodies/fragments.h"

// s. A fragment that has been loose for this long, by when a tower has gone over, is at rest unless it strays by this
// share of a block. That grows by as much again with each such time, up to a most.
#define RELAXED_SLEEP_AGE 4.0
#define RELAXED_SLEEP_TOLERANCE 0.08
#define MOST_RELAXATION 4.0
// Its corners crush as it rocks or tumbles. From this age it loses its motion on what it lies on at this rate, in 1/s,
// whenever that is lifting it. So this never holds up a fall.
#define WEAR_AGE 2.0
#define WEAR_RATE 10.0
// m/s. Slower motion is not worth a look at its contacts.
#define LEAST_SPEED 0.05

typedef struct bearer {
  const mg_collider *collider;
  double force;
} bearer;

static mg_status find_bearer(void *context, const mg_contact_load *contact) {
  bearer *strongest = context;
  double force = 0;
  for (int32_t i = 0; i < contact->count; i++) force += contact->normal_forces[i];
  if (force > strongest->force) *strongest = (bearer){contact->other, force};
  return MG_OK;
}

static mg_status damp(mg_world *world, const mg_body *body) {
  const mg_world_def *def = mg_rigid_def(world);
  bearer strongest = {0};
  if (body->is_airborne || body_has_joints(body) || vec_length(body->velocity) < LEAST_SPEED) return MG_OK;
  MG_TRY(mg_rigid_visit_own_contacts(world, body, find_bearer, &strongest));
  if (!strongest.collider) return MG_OK;
  const mg_body *under = mg_rigid_body_of(world, strongest.collider);
  mg_vec3 carried = body_velocity_at(under, vec_sub(body->center, under->center)),
          own = vec_sub(body->velocity, carried);
  if (vec_dot(own, def->gravity) >= 0) return MG_OK;
  double kept = 1 / (1 + WEAR_RATE * def->timestep);
  mg_rigid_set_velocity(world, body, vec_add_scaled(carried, own, kept), vec_lerp(under->spin, body->spin, kept));
  return MG_OK;
}

mg_status mg_wear_fragments(mg_siege *siege) {
  mg_world *world = siege->world;
  for (int32_t i = 0; i < mg_rigid_awake_count(world); i++) {
    const mg_body *body = mg_rigid_awake_body(world, i);
    const mg_fragment *fragment = mg_fragment_of(siege, body->handle.id);
    if (!fragment) continue;
    double age = (double)(mg_rigid_ticks(world) - fragment->born) * mg_rigid_def(world)->timestep;
    double relaxation = real_min(floor(age / RELAXED_SLEEP_AGE), MOST_RELAXATION);
    if (relaxation > 0)
      mg_rigid_set_sleep_tolerance(world, body, relaxation * RELAXED_SLEEP_TOLERANCE * siege->def.block_size);
    if (fragment->count > 0 && age >= WEAR_AGE) MG_TRY(damp(world, body));
  }
  return MG_OK;
}
