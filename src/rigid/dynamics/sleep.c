// Sleep. An island sleeps and wakes as one, unless it is a heap. A sleeper is on none of the lists that a tick reads.
#include "rigid/dynamics/sleep.h"

#include "rigid/dynamics/forces.h"
#include "rigid/dynamics/heaps.h"
#include "rigid/dynamics/wake.h"
#include "rigid/state/world.h"

static bool is_still(const mg_body *body) { return vec_is_zero(body->velocity) && vec_is_zero(body->spin); }

// Measures its distance from where it was when the count began, afresh each time that it has rested long enough, so
// that a slow creep never adds up.
static bool has_strayed(mg_body *body, double dt) {
  if (body->rest_time >= 2 * MG_TIME_TO_SLEEP) body->rest_time = MG_TIME_TO_SLEEP;
  if (body->rest_time == 0 || body->rest_time == MG_TIME_TO_SLEEP) body->rest_shift = body->rest_turn = VEC_ZERO;
  mg_quat turn = quat_mul(body->rotation, quat_inverse(body->previous_rotation));
  body->rest_shift = vec_add(body->rest_shift, vec_sub(body->center, body->previous_center));
  body->rest_turn = vec_add_scaled(body->rest_turn, quat_vector(turn), 2);
  // Its spin counts too, since a whole turn in a tick looks like none.
  double turned = real_max(vec_length(body->rest_turn), vec_length(body->spin) * dt);
  return vec_length(body->rest_shift) + turned * body->extent >
         real_min(MG_REST_DISTANCE, MG_REST_SHARE * body->extent) + (double)body->sleep_tolerance;
}

// As a ball is at the top of its roll. The jitter of a pile differs from one tick to the next, and this does not.
static bool is_accelerating(mg_body *body, double dt) {
  const double most_change = 0.01;
  mg_vec3 last = body->acceleration;
  body->acceleration = vec_scale(vec_sub(body->velocity, body->previous_velocity), 1 / dt);
  double rate = vec_length(body->acceleration);
  return rate > MG_REST_ACCELERATION && vec_length(vec_sub(body->acceleration, last)) < most_change * rate;
}

static bool has_rested(const mg_world *world, mg_body *body) {
  if (!body_is_dynamic(body)) return is_still(body);
  double dt = world->def.timestep;
  if (body->rest_time == 0) body->acceleration = VEC_ZERO;
  body->rest_time = has_strayed(body, dt) || mg_body_is_driven(world, body) ? 0 : body->rest_time + dt;
  return body->rest_time > 0 && !is_accelerating(body, dt) && body->rest_time >= MG_TIME_TO_SLEEP;
}

// A limb is a body with a ball joint to a dynamic one, and a further joint. If that has no friction, the bent arm of
// a ragdoll would rock for ever and keep its whole heap awake. It is damped once the body that it hangs from has
// rested.
static void damp_limb(const mg_world *world, mg_body *body) {
  int32_t joint_count = 0;
  bool hangs_from_rest = false;
  MG_EACH_JOINT_END(end, world, body) {
    const mg_joint *joint = &world->joints.items[end / 2];
    int32_t index = joint->bodies[1 - end % 2];
    bool is_loose = joint->type == MG_JOINT_BALL && joint->settings.friction == 0;
    const mg_body *other = is_loose && index != MG_NONE ? &world->bodies.items[index] : NULL;
    hangs_from_rest |=
        other && body_is_dynamic(other) && other->mass > body->mass && other->rest_time >= MG_TIME_TO_SLEEP;
    joint_count++;
  }
  if (!hangs_from_rest || joint_count < 2 || body->rest_time >= MG_TIME_TO_SLEEP) return;
  double share_kept = 1 / (1 + MG_LIMB_DAMPING * world->def.timestep);
  body->velocity = vec_scale(body->velocity, share_kept);
  body->spin = vec_scale(body->spin, share_kept);
}

// `holder` is null for the world itself.
static void note_holder(mg_island *island, const mg_body *holder, bool bears) {
  if (holder && body_is_dynamic(holder) && body_is_awake(holder)) return;
  island->is_supported |= bears;
  island->lies_in_heap |= holder && holder->sleeps_in_heap;
  if (holder && !is_still(holder)) island->is_restless = island->is_rigged = true;
}

static void find_holders(mg_world *world) {
  mg_body *bodies = world->bodies.items;
  mg_island *islands = world->islands.items;
  MG_EACH(const int32_t, index, &world->contacts) {
    const mg_manifold *manifold = &world->manifolds.items[*index];
    mg_body *a = &bodies[manifold->bodies[0]], *b = &bodies[manifold->bodies[1]];
    note_holder(&islands[world_island_of(world, manifold)], body_is_awake(b) ? a : b,
                manifold->total_normal_impulse > 0);
    if (!body_is_dynamic(a) || !body_is_dynamic(b))
      islands[world_island_of(world, manifold)].grip +=
          mg_moves_freely(world, body_is_dynamic(a) ? a : b, manifold) ? -1 : 1;
    if (body_is_awake(a) && body_is_awake(b) && !(a->has_rested && b->has_rested))
      a->is_near_motion = b->is_near_motion = true;
  }
  for (int32_t i = 0; world->joint_count > 0 && i < world->awake.count; i++) {
    const mg_body *body = world_awake_body(world, i);
    if (!body_is_dynamic(body) || body->island == MG_NONE) continue;
    MG_EACH_JOINT_END(end, world, body) {
      const mg_joint *joint = &world->joints.items[end / 2];
      int32_t other = joint->bodies[1 - end % 2];
      note_holder(&islands[body->island], other == MG_NONE ? NULL : &bodies[other], true);
      islands[body->island].is_restless |=
          joint_is_driven(joint) && !(joint->settings.has_motor_target && joint->is_at_target);
    }
  }
}

static bool is_heap(const mg_island *island) {
  return island->body_count >= MG_LEAST_HEAP && !island->is_rigged && island->grip >= 0;
}

static void fall_asleep(mg_world *world, mg_body *body, mg_island *island) {
  body->sleeps_in_heap = (is_heap(island) || (island->lies_in_heap && !island->is_rigged)) && island->is_supported;
  if (island->first_sleeper == MG_NONE || body->sleeps_in_heap)
    island->first_sleeper = body->next_asleep = body_index(body);
  mg_body *first = &world->bodies.items[island->first_sleeper];
  body->next_asleep = first->next_asleep;
  first->next_asleep = body_index(body);
  body->previous_velocity = body->velocity = body->spin = VEC_ZERO;
  body->previous_center = body->center;
  body->previous_rotation = body->rotation;
  body->awake_index = MG_NONE;
  mg_body_update_pairs(world, body);
}

// With nothing to hold it, an island keeps even the slowest motion.
static bool may_sleep(const mg_island *island, const mg_body *body) {
  if (is_heap(island) && island->is_supported) return !body->is_near_motion;
  return !island->is_restless && (island->is_supported || !island->is_moving);
}

static void measure_rest(void *context, mg_share share) {
  const mg_world *world = context;
  for (int32_t i = share.first; i < share.end; i++) {
    mg_body *body = world_awake_body(world, i);
    if (body->island == MG_NONE) continue; // it has woken since they were found
    mg_island *island = &world->islands.items[body->island];
    body->has_rested = has_rested(world, body);
    body->is_near_motion = !body->has_rested;
    mg_raise_flag(body->has_rested ? &island->has_resters : &island->is_restless);
    if (!is_still(body)) mg_raise_flag(&island->is_moving);
  }
}

static void put_to_sleep(mg_world *world) {
  bool has_any_rested = false;
  world_divide_awake(world, measure_rest);
  for (int32_t i = 0; world->joint_count > 0 && i < world->awake.count; i++)
    if (body_is_dynamic(world_awake_body(world, i))) damp_limb(world, world_awake_body(world, i));
  MG_EACH(const mg_island, island, &world->islands)
    has_any_rested |= !island->is_restless || (island->has_resters && is_heap(island));
  if (!has_any_rested) return;
  find_holders(world);

  int32_t kept = 0;
  for (int32_t i = 0; i < world->awake.count; i++) {
    mg_body *body = world_awake_body(world, i);
    if (body->island != MG_NONE && may_sleep(&world->islands.items[body->island], body)) {
      fall_asleep(world, body, &world->islands.items[body->island]);
    } else {
      body->awake_index = kept;
      world->awake.items[kept++] = body_index(body);
    }
  }
  world->awake.count = kept;
}

void mg_put_islands_to_sleep(mg_world *world) {
  put_to_sleep(world);
  mg_wake_unbalanced(world);
}
