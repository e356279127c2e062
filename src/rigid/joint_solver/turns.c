// Follows the rotation of bodies that have joints through each substep, four at a time.
//
// The solver keeps such a body's spin in a frame that turns with its inertia, so that the tensor there never changes.
// Every impulse, of a contact or of a joint, is then a projection in one and the same measure of energy, and can add
// none. The frame leaves out any turning that the inertia does not notice: all of a ball's, and that of a wheel or a
// capsule about its axis. Otherwise a rolling wheel would carry its contacts round with it.
#include "rigid/joint_solver/turns.h"

#include "base/status.h"
#include "base/trig.h"
#include "rigid/batches/batch.h"
#include "rigid/dynamics/motion.h"
#include "rigid/state/world.h"

struct mg_turn_batch {
  int32_t slots[MG_LANES]; // a lane that is not used has the slot of the first
  int count;
  const mg_body *asymmetric[MG_LANES]; // null for a body with an axis of symmetry
  wide_symmetric unnoticed;            // takes a spin to its part that the frame leaves out
  f4 precession;                       // the moment about the axis of symmetry, over that across it
  wide_quat frame, twist;              // the whole turn is the twist and then the frame
};

typedef struct symmetry {
  f4 diagonal_and_precession, products;
} symmetry;

// A tensor with an axis of symmetry a is t 1 + k a a^T. Its deviator gives k, and what is left must be a projection.
static bool find_symmetry(const mg_body *body, symmetry *found) {
  *found = (symmetry){f4_of(1, 1, 1, 0), f4_zero()};
  if (body->is_isotropic || !body_can_turn(body) || body_angular_locks(body)) return true;
  double mean = mat_trace(&body->inverse_inertia) / 3;
  mg_mat3 d = mat_add(body->inverse_inertia, mat_diagonal(vec_splat(-mean)));
  double squared = vec_length_squared(d.x) + vec_length_squared(d.y) + vec_length_squared(d.z);
  double k = 9 * vec_dot(d.x, vec_cross(d.y, d.z)) / squared;
  bool has_axis = k * k > 1.5 * squared * (1 - 1e-12);
  mg_mat3 p = mat_add(mat_scale(d, 1 / k), mat_diagonal(vec_splat(1.0 / 3)));
  double precession = (mean - k / 3) / (mean + 2 * k / 3);
  *found = has_axis
               ? (symmetry){f4_of_vec(vec(p.x.x, p.y.y, p.z.z), precession), f4_of_vec(vec(p.x.y, p.x.z, p.y.z), 0)}
               : (symmetry){f4_zero(), f4_zero()};
  return has_axis;
}

static mg_status add_batch(mg_world *world, const int32_t *slots, int count) {
  MG_TRY(mg_array_make_room(&world->solver.turners, 1));
  mg_turn_batch *batch = &world->solver.turners.items[world->solver.turners.count++];
  batch->count = count;
  for (int lane = 0; lane < MG_LANES; lane++) batch->slots[lane] = slots[lane < count ? lane : 0];
  return MG_OK;
}

static mg_status add_batches(mg_world *world, mg_span members) {
  int32_t slots[MG_LANES];
  int count = 0;
  MG_EACH_IN(const int32_t, slot, &world->solver.members, members) {
    if (body_has_joints(world_awake_body(world, *slot - 1))) slots[count++] = *slot;
    if (count < MG_LANES) continue;
    MG_TRY(add_batch(world, slots, count));
    count = 0;
  }
  return count > 0 ? add_batch(world, slots, count) : MG_OK;
}

static mg_turn no_turn(void) { return (mg_turn){f4_of(0, 0, 0, 1), f4_of(0, 0, 0, 1), f4_of(0, 0, 0, 1)}; }

mg_status mg_turns_plan(mg_world *world, mg_group *group) {
  world->solver.turns.items[0] = no_turn();
  group->turners.first = world->solver.turners.count;
  MG_TRY(add_batches(world, group->members));
  MG_TRY(add_batches(world, world->solver.kinematics));
  group->turners.end = world->solver.turners.count;
  return MG_OK;
}

static void prepare(void *context, mg_share share) {
  const mg_world *world = ((mg_stage *)context)->world;
  mg_turn *turns = world->solver.turns.items;
  MG_EACH_IN(mg_turn_batch, batch, &world->solver.turners, share) {
    symmetry each[MG_LANES];
    const symmetry *lanes[MG_LANES] = {&each[0], &each[1], &each[2], &each[3]};
    for (int lane = 0; lane < MG_LANES; lane++) {
      const mg_body *body = world_awake_body(world, batch->slots[lane] - 1);
      batch->asymmetric[lane] = find_symmetry(body, &each[lane]) ? NULL : body;
      turns[batch->slots[lane]] = no_turn();
    }
    f4x4 diagonal = ACROSS(lanes, diagonal_and_precession), products = ACROSS(lanes, products);
    batch->unnoticed = (wide_symmetric){diagonal.x, diagonal.y, diagonal.z, products.x, products.y, products.z};
    batch->precession = diagonal.w;
    batch->frame = batch->twist = (wide_quat){wide_zero(), f4_splat(1)};
  }
}

void mg_turns_prepare(mg_stage *stage) { mg_divide(stage->group->turners, MG_BATCH_GRAIN, prepare, stage); }

static f4 asymmetric_change(const mg_body *body, f4 spin, double time) {
  mg_vec3 local = quat_unrotate(body->rotation, f4_to_vec(spin));
  return f4_of_vec(quat_rotate(body->rotation, vec_sub(mg_tumble(body, local, time, NULL), local)), 0);
}

// In its frame, a symmetric body's spin circles its axis at a steady rate.
SPECIALIZED void precess(mg_solver *solver, const mg_turn_batch *batch, wide3 spins, wide3 unnoticed, double time) {
  wide3 change = wide_swing(mg_wide_quat_from_turn(wide_scale(unnoticed, batch->precession)), spins);
  f4x4 parts = f4_transpose(change.x, change.y, change.z, f4_zero());
  const f4 changes[MG_LANES] = {parts.x, parts.y, parts.z, parts.w};
  for (int lane = 0; lane < batch->count; lane++) {
    f4 *spin = &solver->velocities.items[batch->slots[lane]].angular;
    f4 *free = &solver->unconstrained.items[batch->slots[lane]].angular;
    f4 own = batch->asymmetric[lane] ? asymmetric_change(batch->asymmetric[lane], *spin, time) : changes[lane];
    *spin = f4_add(*spin, own), *free = f4_add(*free, own);
  }
}

// Returns the part of the turn that the frame leaves out.
SPECIALIZED wide3 turn_on(const mg_turn_batch *batch, wide3 spins, double time, wide_quat *frame, wide_quat *twist) {
  wide3 turn = wide_scale(spins, f4_splat((float)time)), unnoticed = wide_apply(&batch->unnoticed, turn);
  *frame = wide_quat_mul(batch->frame, mg_wide_quat_from_turn(wide_sub(turn, unnoticed)));
  *twist = wide_quat_mul(mg_wide_quat_from_turn(unnoticed), batch->twist);
  return unnoticed;
}

#define SCATTER_TURNS(solver, batch, field, quaternion)                                                                \
  do {                                                                                                                 \
    wide_quat q_ = (quaternion);                                                                                       \
    f4x4 lanes_ = f4_transpose(q_.vector.x, q_.vector.y, q_.vector.z, q_.w);                                           \
    mg_turn *turns_ = (solver)->turns.items;                                                                           \
    turns_[(batch)->slots[0]].field = lanes_.x, turns_[(batch)->slots[1]].field = lanes_.y;                            \
    turns_[(batch)->slots[2]].field = lanes_.z, turns_[(batch)->slots[3]].field = lanes_.w;                            \
  } while (0)

static void look_ahead(void *context, mg_share share) {
  const mg_stage *stage = context;
  mg_solver *solver = stage->solver;
  MG_EACH_IN(const mg_turn_batch, batch, &solver->turners, share) {
    wide_quat frame, twist;
    turn_on(batch, gather(solver->velocities.items, batch->slots).angular, stage->group->tuning.substep, &frame,
            &twist);
    SCATTER_TURNS(solver, batch, ahead, wide_quat_mul(frame, twist));
  }
}

void mg_turns_look_ahead(mg_stage *stage) { mg_divide(stage->group->turners, 4 * MG_BATCH_GRAIN, look_ahead, stage); }

static void advance(void *context, mg_share share) {
  const mg_stage *stage = context;
  mg_solver *solver = stage->solver;
  MG_EACH_IN(mg_turn_batch, batch, &solver->turners, share) {
    wide3 spins = gather(solver->velocities.items, batch->slots).angular;
    wide3 unnoticed = turn_on(batch, spins, stage->group->tuning.substep, &batch->frame, &batch->twist);
    precess(solver, batch, spins, unnoticed, stage->group->tuning.substep);
    SCATTER_TURNS(solver, batch, frame, batch->frame);
    SCATTER_TURNS(solver, batch, whole, wide_quat_mul(batch->frame, batch->twist));
  }
}

void mg_turns_advance(mg_stage *stage) { mg_divide(stage->group->turners, 2 * MG_BATCH_GRAIN, advance, stage); }
