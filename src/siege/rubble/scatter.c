// Broken stone bursts outwards, which smooth boxes that land square never would. So when a chunk breaks on something
// fixed, that gives it part of the coming impulse at once, and the energy which this takes from its fall throws its
// fragments apart. The throw adds no momentum.
#include "siege/rubble/scatter.h"

#include "base/hash.h"
#include "siege/bodies/fragments.h"

// The share of the impulse that is given early, and the share of the energy so freed that goes into the throw.
#define EARLY_SHARE 0.25
#define THROWN_SHARE 0.8
// If there is energy enough, a fragment near the blow leaves at about this share of its speed.
#define THROW_SPEED 0.45
// A small fragment rebounds at this share of its closing speed.
#define SKIP_SHARE 0.15
// Blocks. The throw is halved this far from the blow.
#define THROW_REACH 4.0

// A fragment's jitter follows from its first cell, or its shape. Each component is within a half of zero.
static mg_vec3 jitter_of(const mg_fragment *fragment) {
  assert(fragment && fragment->count > 0);
  mg_cell cell = fragment->blocks[0].cell;
  uint64_t bits = mg_hash_word(mg_hash_word((uint32_t)cell.x, (uint32_t)cell.y), (uint32_t)cell.z);
  if (fragment->blocks[0].solid) bits = fragment->blocks[0].solid->fingerprint;
  return vec_add_scaled(vec_splat(-0.5), vec((uint16_t)bits, (uint16_t)(bits >> 16), (uint16_t)(bits >> 32)), 0x1p-16);
}

// A throw is across the blow, away from the line through the chunk's centre. Large fragments lean, and small ones fly.
static mg_vec3 throw_of(const mg_siege *siege, const mg_landing *landing, const mg_body *body) {
  const mg_fragment *fragment = mg_fragment_of(siege, body->handle.id);
  double size = siege->def.block_size;
  mg_vec3 normal = vec_unit(landing->delta_velocity), out = vec_sub(body->center, landing->center);
  mg_vec3 way = vec_add_scaled(vec_unit(vec_add_scaled(out, normal, -vec_dot(out, normal))), jitter_of(fragment), 1.5);
  double distance = (vec_length(vec_sub(body->center, landing->point)) + body->extent) / size;
  return vec_scale(vec_add_scaled(way, normal, -vec_dot(way, normal)),
                   THROW_SPEED * landing->speed / (1 + distance / THROW_REACH));
}

// A small fragment on the face that lands takes its own blow now, or the friction of landing would undo its throw.
static mg_vec3 after_skip(const mg_siege *siege, const mg_landing *landing, const mg_body *body, mg_vec3 velocity) {
  mg_vec3 normal = vec_unit(landing->delta_velocity);
  double size = siege->def.block_size, closing = -vec_dot(velocity, normal);
  bool skips = closing > 0 && body->extent < 2 * size && vec_dot(vec_sub(body->center, landing->point), normal) < size;
  return skips ? vec_add_scaled(velocity, normal, (1 + SKIP_SHARE) * closing) : velocity;
}

void mg_scatter(mg_siege *siege, const mg_landing *landing, mg_id_list chunks) {
  double budget = 0, mass = 0;
  mg_vec3 mean = VEC_ZERO;
  MG_EACH(const mg_body_id, id, &chunks) {
    const mg_body *body = mg_rigid_body(siege->world, *id);
    mg_vec3 change =
        vec_add(landing->delta_velocity, vec_cross(landing->delta_spin, vec_sub(body->center, landing->center)));
    budget += body_doubled_energy(body, body->velocity, body->spin);
    mg_vec3 velocity = after_skip(siege, landing, body, vec_add_scaled(body->velocity, change, EARLY_SHARE));
    mg_rigid_set_velocity(siege->world, body, velocity, vec_add_scaled(body->spin, landing->delta_spin, EARLY_SHARE));
    budget -= body_doubled_energy(body, body->velocity, body->spin);
    mass += body->mass;
    mean = vec_lerp(mean, throw_of(siege, landing, body), body->mass / mass);
  }
  if (budget <= 0) return;

  // Throwing at a scale s adds a s^2 + 2 b s to twice the energy.
  double a = 1e-300, b = 0;
  MG_EACH(const mg_body_id, id, &chunks) {
    const mg_body *body = mg_rigid_body(siege->world, *id);
    mg_vec3 change = vec_sub(throw_of(siege, landing, body), mean);
    a += body->mass * vec_length_squared(change);
    b += body->mass * vec_dot(change, body->velocity);
  }
  double scale = real_clamp((sqrt(b * b + a * THROWN_SHARE * budget) - b) / a, 0, 1);
  MG_EACH(const mg_body_id, id, &chunks) {
    const mg_body *body = mg_rigid_body(siege->world, *id);
    mg_vec3 velocity = vec_add_scaled(body->velocity, vec_sub(throw_of(siege, landing, body), mean), scale);
    mg_rigid_set_velocity(siege->world, body, velocity, body->spin);
  }
}
