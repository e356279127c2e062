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

static void damp(mg_world *world, const mg_body *body) {
  const mg_world_def *def = mg_rigid_def(world);
  if (body->is_airborne || body_has_joints(body) || vec_length(body->velocity) < LEAST_SPEED) return;
  const mg_body *under = mg_rigid_bearer(world, body);
  if (!under) return;
  mg_vec3 carried = body_velocity_at(under, vec_sub(body->center, under->center)),
          own = vec_sub(body->velocity, carried);
  if (vec_dot(own, def->gravity) >= 0) return;
  double kept = 1 / (1 + WEAR_RATE * def->timestep);
  mg_vec3 velocity = vec_add_scaled(carried, own, kept), spin = vec_lerp(under->spin, body->spin, kept);
  // The bearer feels nothing of this, so a loose one, such as a spinning splinter, would give energy that it has not.
  if (body_is_dynamic(under) &&
      body_doubled_energy(body, velocity, spin) > body_doubled_energy(body, body->velocity, body->spin))
    return;
  mg_rigid_set_velocity(world, body, velocity, spin);
}

void mg_wear_fragments(mg_siege *siege) {
  mg_world *world = siege->world;
  for (int32_t i = 0; i < mg_rigid_awake_count(world); i++) {
    const mg_body *body = mg_rigid_awake_body(world, i);
    const mg_fragment *fragment = mg_fragment_of(siege, body->handle.id);
    if (!fragment) continue;
    double age = (double)(mg_rigid_ticks(world) - fragment->born) * mg_rigid_def(world)->timestep;
    double relaxation = real_min(floor(age / RELAXED_SLEEP_AGE), MOST_RELAXATION);
    if (relaxation > 0)
      mg_rigid_set_sleep_tolerance(world, body, relaxation * RELAXED_SLEEP_TOLERANCE * siege->def.block_size);
    if (fragment->count > 0 && age >= WEAR_AGE) damp(world, body);
  }
}
