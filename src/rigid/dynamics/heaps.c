#include "rigid/dynamics/heaps.h"

#include "rigid/dynamics/forces.h"
#include "rigid/dynamics/wake.h"

// How many sleepers in a row a body wakes. The most stands for any number.
enum { ANY_REACH = 1 << 20 };
// In bodies, across a heap.
#define LEAST_WIDTH 8
// m/s. A body wakes enough of a heap that, if they shared its momentum, they would move no faster.
#define UNFELT_SPEED 0.1
// A sleeper is out of balance when the forces on it add up to this share of their sizes.
#define MOST_IMBALANCE 0.25
// With less friction on the ground, it would slide before that.
#define LEAST_GRIP MOST_IMBALANCE
// s: how long one that was out of balance stays awake, at least.
#define TIME_TO_SHIFT 0.15

bool mg_moves_freely(const mg_world *world, const mg_body *body, const mg_manifold *manifold) {
  mg_shape_type type = world->colliders.items[body->first_collider].shape.type;
  bool is_round = type == MG_SHAPE_SPHERE || type == MG_SHAPE_CAPSULE || type == MG_SHAPE_CYLINDER;
  return (double)manifold->friction < LEAST_GRIP || (is_round && body->collider_count == 1);
}

static int32_t reach_of(const mg_world *world, const mg_body *body, const mg_body *sleeper) {
  if (body->wake_reach != MG_NONE) return body->wake_reach;
  if (body->rest_time > 0 && body_is_dynamic(body)) return 0;
  double speed = vec_length(body->velocity) + vec_length(body->spin) * body->extent;
  // One that has no speed was woken by a call, and not by a blow.
  bool is_pushed = speed == 0 || !vec_is_zero(body->queued_force) || mg_body_is_driven(world, body);
  if (is_pushed || !body_is_dynamic(body) || body_has_joints(body)) return ANY_REACH;
  // So many lie within the root of that many steps if the heap is wide. But a heavy blow may run along a wall.
  double count = body->mass * speed / (sleeper->mass * UNFELT_SPEED);
  return 1 + (int32_t)real_min(real_max(sqrt(count), count / LEAST_WIDTH), ANY_REACH);
}

bool mg_disturb(mg_world *world, const mg_body *body, mg_body *sleeper) {
  int32_t reach = sleeper->sleeps_in_heap ? reach_of(world, body, sleeper) : ANY_REACH;
  if (reach == 0) return false;
  mg_wake(world, sleeper);
  sleeper->wake_reach = reach - 1;
  return true;
}

// Its contacts with other sleepers still have the forces with which it fell asleep.
static bool is_balanced(const mg_world *world, const mg_body *sleeper) {
  mg_vec3 net = vec_scale(world->def.gravity, sleeper->mass * body_gravity_scale(sleeper));
  double total = vec_length(net);
  MG_EACH_COLLIDER(collider, world, sleeper) {
    MG_EACH_LINK(link, world, collider) {
      MG_EACH_MANIFOLD(manifold, world, &world->pairs.items[link / 2]) {
        mg_vec3 force = vec_add_scaled(f4_to_vec(manifold->sliding_and_twist), f4_to_vec(manifold->normal),
                                       (double)manifold_load(manifold));
        net = vec_add_scaled(net, force, link % 2 ? 1 : -1);
        total += vec_length(force);
      }
    }
  }
  return vec_length(net) <= MOST_IMBALANCE * total;
}

// Beside a body that was disturbed just now, that is a blow that reaches further than was thought, and wakes all the
// heap. But a body may also jitter, and fall asleep out of balance. That one wakes alone, and soon sleeps if it stays
// put.
void mg_wake_unbalanced(mg_world *world) {
  MG_EACH(const int32_t, index, &world->borders) {
    const int32_t *ends = world->manifolds.items[*index].bodies;
    mg_body *a = &world->bodies.items[ends[0]], *b = &world->bodies.items[ends[1]], *sleeper = body_is_awake(a) ? b : a;
    if (body_is_awake(a) == body_is_awake(b) || is_balanced(world, sleeper)) continue;
    mg_wake(world, sleeper);
    if ((sleeper == a ? b : a)->rest_time < MG_TIME_TO_SLEEP - TIME_TO_SHIFT) continue;
    sleeper->rest_time = MG_TIME_TO_SLEEP - TIME_TO_SHIFT;
    sleeper->rest_shift = sleeper->rest_turn = VEC_ZERO;
  }
}
