// Fills batches from their manifolds before the solve, and hands the impulses back after it.
#include "rigid/batches/batch_prepare.h"

#include "rigid/batches/batch.h"
#include "rigid/batches/batch_plan.h"
#include "rigid/batches/batch_solve.h"
#include "rigid/state/world.h"

// A point that locks leave less than this share of its bodies' freedom, as a wall within 2 degrees of the plane of a
// flat game does, is left alone. To undo an overlap there would take a speed without bound.
#define LEAST_FREEDOM 1e-3F

// Friction acts here: at the centre of pressure as last solved, drawn a little to the points that are nearest now.
static wide3 center_of(const f4x4 *points, const f4 *impulses, int32_t count) {
  if (count == 1) return wide_xyz(points[0]);
  const f4 nearness_scale = f4_splat(0.001F), nearness_share = f4_splat(0.1F);
  f4 least_gap = points[0].w, load = f4_splat(1e-20F), total = f4_zero();
  for (int32_t i = 0; i < count; i++) least_gap = f4_min(least_gap, points[i].w), load = f4_add(load, impulses[i]);
  f4 per_load = f4_div(f4_splat(1), load);
  wide3 sum = wide_zero();
  for (int32_t i = 0; i < count; i++) {
    f4 nearness = f4_div(nearness_scale, f4_add(nearness_scale, f4_sub(points[i].w, least_gap)));
    f4 weight = f4_add_mul(f4_mul(impulses[i], per_load), nearness_share, f4_mul(nearness, nearness));
    sum = wide_add_scaled(sum, wide_xyz(points[i]), weight);
    total = f4_add(total, weight);
  }
  return wide_scale(sum, f4_div(f4_splat(1), total));
}

// How the two bodies answer a unit impulse along one direction, at the centre.
typedef struct response {
  wide3 arms[2], spins[2];
  wide3 spin; // of B against A
} response;

static response respond(const mg_batch *batch, wide3 direction) {
  response r;
  for (int side = 0; side < 2; side++) {
    r.arms[side] = wide_cross(batch->sides[side].lever, direction);
    r.spins[side] = wide_apply(&batch->sides[side].inverse_inertia, r.arms[side]);
  }
  r.spin = wide_add(r.spins[0], r.spins[1]);
  return r;
}

// The speed along one direction that turning gives, from a unit impulse along another.
static f4 coupling(const response *a, const response *b) {
  return f4_add(wide_dot(a->arms[0], b->spins[0]), wide_dot(a->arms[1], b->spins[1]));
}

static wide3 relative_spin(const mg_batch *batch, wide3 torque) {
  return wide_add(wide_apply(&batch->sides[0].inverse_inertia, torque),
                  wide_apply(&batch->sides[1].inverse_inertia, torque));
}

static wide3 parting_from(const mg_batch *batch, f4 speed, wide3 spin) {
  return (wide3){speed, f4_neg(wide_dot(spin, batch->tangents[1])), wide_dot(spin, batch->tangents[0])};
}

// The velocity of B against A that a unit impulse gives without turning them, if there are locks.
static wide3 locked_response(const mg_batch *batch, wide3 direction) {
  return wide_add_scaled(wide_scale(free_part(batch, 0, direction), batch->sides[0].inverse_mass),
                         free_part(batch, 1, direction), batch->sides[1].inverse_mass);
}

// Fills in the masses of friction, and returns how the load changes `parting`.
static wide_symmetric prepare_masses(mg_batch *batch) {
  f4 along_normal = f4_add(batch->sides[0].inverse_mass, batch->sides[1].inverse_mass), along_tangents = along_normal;
  response push = respond(batch, batch->normal);
  response slides[2] = {respond(batch, batch->tangents[0]), respond(batch, batch->tangents[1])};
  wide3 twist = relative_spin(batch, batch->normal);
  for (int i = 0; i < 2; i++) {
    batch->slip_from_load[i] = parting_from(batch, coupling(&push, &slides[i]), slides[i].spin);
    batch->slide_from_twist[i] = wide_dot(slides[i].spin, batch->normal);
  }
  batch->slip_from_load[2] = parting_from(batch, wide_dot(push.spin, batch->normal), twist);
  f4 about_normal = wide_dot(twist, batch->normal);
  batch->twist_mass = f4_inverse_or_zero(about_normal);

  // One mass for both tangents, that of the lightest direction, so that friction ends up straight against the slip.
  const f4 half = f4_splat(0.5F);
  f4 first = coupling(&slides[0], &slides[0]), second = coupling(&slides[1], &slides[1]);
  f4 across = coupling(&slides[0], &slides[1]);
  if (batch->has_locks) {
    wide3 from_normal = locked_response(batch, batch->normal), from_first = locked_response(batch, batch->tangents[0]);
    for (int i = 0; i < 2; i++)
      batch->slip_from_load[i].x = f4_add(batch->slip_from_load[i].x, wide_dot(from_normal, batch->tangents[i]));
    first = f4_add(first, wide_dot(from_first, batch->tangents[0]));
    second = f4_add(second, wide_dot(locked_response(batch, batch->tangents[1]), batch->tangents[1]));
    across = f4_add(across, wide_dot(from_first, batch->tangents[1]));
    along_normal = wide_dot(from_normal, batch->normal), along_tangents = f4_zero();
  }
  f4 difference = f4_mul(half, f4_sub(first, second));
  f4 spread = f4_sqrt(f4_add_mul(f4_mul(difference, difference), across, across));
  batch->slide_mass = f4_inverse_or_zero(f4_add(f4_add_mul(along_tangents, half, f4_add(first, second)), spread));

  wide3 from_push = parting_from(batch, f4_add(along_normal, coupling(&push, &push)), push.spin);
  wide3 about_first = relative_spin(batch, batch->tangents[0]);
  f4 xx = wide_dot(relative_spin(batch, batch->tangents[1]), batch->tangents[1]);
  f4 yy = wide_dot(about_first, batch->tangents[0]), xy = f4_neg(wide_dot(about_first, batch->tangents[1]));
  // The lightest axis has about this share of the sum of the three, unless locks leave it the only one.
  f4 lightest_share = f4_splat(batch->has_locks ? 1 : 0.6F);
  if (batch->rolls)
    batch->rolling_mass = f4_inverse_or_zero(f4_mul(lightest_share, f4_add(f4_add(xx, yy), about_normal)));
  return (wide_symmetric){from_push.x, xx, yy, from_push.y, from_push.z, xy};
}

static void prepare_point(mg_batch *batch, mg_batch_point *point, wide3 offset,
                          const wide_symmetric *response_to_load) {
  point->x = wide_dot(offset, batch->tangents[0]);
  point->y = wide_dot(offset, batch->tangents[1]);
  point->radius = f4_sqrt(f4_add_mul(f4_mul(point->x, point->x), point->y, point->y));
  point->response = wide_apply(response_to_load, (wide3){f4_splat(1), point->x, point->y});
  point->mass =
      f4_where(f4_less(point->gap, f4_splat(MG_UNUSED_GAP / 2)), f4_inverse_or_zero(at_point(point, point->response)));
  if (batch->has_locks) {
    f4 least = f4_mul(f4_splat(LEAST_FREEDOM), f4_add(batch->sides[0].inverse_mass, batch->sides[1].inverse_mass));
    f4_mask can_move = f4_less(least, at_point(point, point->response));
    point->mass = f4_where(can_move, point->mass), point->impulse = f4_where(can_move, point->impulse);
  }
  point->total = f4_zero();
  point->rebound = f4_splat(-1);
}

static void load_locks(mg_batch *batch, const mg_solver_body *bodies[2][MG_LANES]) {
  unsigned any = 0;
  for (int side = 0; side < 2; side++) {
    for (int lane = 0; lane < MG_LANES; lane++) {
      any |= bodies[side][lane]->locks;
      batch->linear_locks[side][lane] = bodies[side][lane]->locks & MG_LINEAR_LOCKS;
    }
  }
  batch->has_locks = any != 0;
}

static void prepare(mg_batch *batch, const mg_solver *solver, const mg_tuning *tuning,
                    const mg_manifold *const manifolds[MG_LANES]) {
  f4x4 points[MG_PATCH_POINTS], held = ACROSS(manifolds, normal_forces), surface = ACROSS(manifolds, surface);
  f4 h = f4_splat((float)tuning->substep);
  const f4 impulses[MG_PATCH_POINTS] = {f4_mul(held.x, h), f4_mul(held.y, h), f4_mul(held.z, h), f4_mul(held.w, h)};
  for (int32_t i = 0; i < batch->point_count; i++) points[i] = ACROSS(manifolds, points[i]);
  wide3 center = center_of(points, impulses, batch->point_count);

  const mg_solver_body *bodies[2][MG_LANES];
  for (int side = 0; side < 2; side++)
    for (int lane = 0; lane < MG_LANES; lane++) bodies[side][lane] = &solver->bodies.items[batch->slots[side][lane]];
  load_locks(batch, bodies);
  load_side(&batch->sides[0], bodies[0], wide_add(center, wide_xyz(ACROSS(manifolds, a_to_b))));
  load_side(&batch->sides[1], bodies[1], center);
  batch->normal = wide_xyz(ACROSS(manifolds, normal));
  batch->tangents[0] = wide_perpendicular(batch->normal);
  batch->tangents[1] = wide_cross(batch->normal, batch->tangents[0]);
  batch->friction = surface.x, batch->restitution = surface.y, batch->rolling_arm = surface.z;
  f4 corner_radius = surface.w;
  batch->rolls = f4_any(f4_less(f4_zero(), batch->rolling_arm));
  f4_mask is_loaded = f4_less(f4_zero(), f4_add(f4_add(held.x, held.y), f4_add(held.z, held.w)));
  batch->is_unloaded = !batch->rolls && !f4_any(is_loaded);
  batch->may_bounce = f4_any(f4_less(f4_zero(), f4_select(is_loaded, f4_zero(), batch->restitution)));

  wide_symmetric response_to_load = prepare_masses(batch);
  for (int32_t i = 0; i < batch->point_count; i++) {
    mg_batch_point *point = &batch->points[i];
    point->start_gap = point->gap = points[i].w;
    point->impulse = impulses[i];
    point->bias = bias_of(batch, point->gap, tuning);
    prepare_point(batch, point, wide_sub(wide_xyz(points[i]), center), &response_to_load);
    point->radius = f4_max(point->radius, corner_radius);
  }
  f4x4 friction = ACROSS(manifolds, sliding_and_twist);
  batch->friction_impulse = wide_scale((wide3){wide_dot(wide_xyz(friction), batch->tangents[0]),
                                               wide_dot(wide_xyz(friction), batch->tangents[1]), friction.w},
                                       h);
  batch->rolling_impulse = batch->rolls ? wide_scale(wide_xyz(ACROSS(manifolds, rolling_and_total)), h) : wide_zero();
  wide3 gain = wide_sub(wide_xyz(ACROSS(bodies[1], gain.linear)), wide_xyz(ACROSS(bodies[0], gain.linear)));
  batch->pull = f4_neg(wide_dot(gain, batch->normal));
  batch->expects_impact = false;
  mg_batch_expect_impacts(batch, tuning, solver->velocities.items, f4_splat(-INFINITY));
}

// A contact is as stiff as the mass that it moves. One with a sleeper moves only the other body, and would draw load
// from its neighbours if it were not softened to what it was.
static void soften_borders(const mg_world *world, mg_batch *batch) {
  float shares[MG_LANES] = {1, 1, 1, 1};
  for (int lane = 0; lane < MG_LANES && batch->manifolds[lane] != MG_NONE; lane++) {
    const int32_t *ends = world->manifolds.items[batch->manifolds[lane]].bodies;
    const mg_body *a = &world->bodies.items[ends[0]], *b = &world->bodies.items[ends[1]];
    if (a->sleeps_in_heap || b->sleeps_in_heap)
      shares[lane] = (float)((a->sleeps_in_heap ? a : b)->mass / (a->mass + b->mass));
  }
  for (int32_t i = 0; i < batch->point_count; i++)
    batch->points[i].mass = f4_mul(batch->points[i].mass, f4_load(shares));
}

static void prepare_batches(void *context, mg_share share) {
  const mg_stage *stage = context;
  const mg_world *world = stage->world;
  f4 unused = f4_of(0, 0, 0, MG_UNUSED_GAP);
  const mg_manifold idle = {.normal = f4_of(0, 0, 1, 0), .points = {unused, unused, unused, unused}};
  for (int32_t i = share.first; i < share.end; i++) {
    mg_batch *batch = mg_batch_follow_plan(world, i);
    const mg_manifold *manifolds[MG_LANES];
    for (int lane = 0; lane < MG_LANES; lane++)
      manifolds[lane] = batch->manifolds[lane] == MG_NONE ? &idle : &world->manifolds.items[batch->manifolds[lane]];
    prepare(batch, &world->solver, &stage->group->tuning, manifolds);
    if (world->borders.count > 0 && !batch->is_anchored) soften_borders(world, batch);
  }
}

void mg_batches_prepare(mg_stage *stage) { mg_divide(stage->group->batches, MG_BATCH_GRAIN, prepare_batches, stage); }

// Writes one field of the four manifolds.
#define SPREAD(manifolds, field, columns)                                                                              \
  ((manifolds)[0]->field = (columns).x, (manifolds)[1]->field = (columns).y, (manifolds)[2]->field = (columns).z,      \
   (manifolds)[3]->field = (columns).w)

// `total` is the normal impulse of the whole tick, and `load` the force of its last substep.
static void mark_bodies(mg_solver *solver, const mg_batch *batch, f4 total, f4 load) {
  unsigned pushed = f4_bits(f4_less(f4_zero(), total)), borne = f4_bits(f4_less(f4_zero(), load));
  for (int lane = 0; lane < MG_LANES; lane++) {
    for (int side = batch->is_anchored; side < 2 && (pushed | borne) >> lane & 1; side++) {
      mg_solver_body *body = &solver->bodies.items[batch->slots[side][lane]];
      mg_raise_flag(&body->is_pushed);
      if (borne >> lane & 1) mg_raise_flag(&body->is_borne);
    }
  }
}

static void store_forces(void *context, mg_share share) {
  const mg_stage *stage = context;
  mg_world *world = stage->world;
  mg_manifold idle;
  f4 rate = f4_splat((float)(1 / stage->group->tuning.substep));
  MG_EACH_IN(const mg_batch, batch, &world->solver.batches, share) {
    mg_manifold *manifolds[MG_LANES];
    for (int lane = 0; lane < MG_LANES; lane++)
      manifolds[lane] = batch->manifolds[lane] == MG_NONE ? &idle : &world->manifolds.items[batch->manifolds[lane]];
    f4 forces[MG_PATCH_POINTS] = {f4_zero(), f4_zero(), f4_zero(), f4_zero()}, total = f4_zero();
    for (int32_t i = 0; i < batch->point_count; i++) {
      forces[i] = f4_mul(batch->points[i].impulse, rate);
      total = f4_add(total, batch->points[i].total);
    }
    mark_bodies(&world->solver, batch, total, f4_add(f4_add(forces[0], forces[1]), f4_add(forces[2], forces[3])));
    wide3 grip = wide_scale(batch->friction_impulse, rate), roll = wide_scale(batch->rolling_impulse, rate);
    wide3 slide = wide_add_scaled(wide_scale(batch->tangents[0], grip.x), batch->tangents[1], grip.y);
    f4x4 normal = f4_transpose(forces[0], forces[1], forces[2], forces[3]);
    f4x4 friction = f4_transpose(slide.x, slide.y, slide.z, grip.z),
         rolling = f4_transpose(roll.x, roll.y, roll.z, total);
    SPREAD(manifolds, normal_forces, normal);
    SPREAD(manifolds, sliding_and_twist, friction);
    SPREAD(manifolds, rolling_and_total, rolling);
  }
}

void mg_batches_store(mg_stage *stage) { mg_divide(stage->group->batches, 2 * MG_BATCH_GRAIN, store_forces, stage); }

static void store_gaps(void *context, mg_share share) {
  const mg_world *world = context;
  MG_EACH_IN(const mg_batch, batch, &world->solver.batches, share) {
    for (int lane = 0; lane < MG_LANES && batch->manifolds[lane] != MG_NONE; lane++) {
      mg_manifold *manifold = &world->manifolds.items[batch->manifolds[lane]];
      for (int32_t i = 0; i < manifold->count; i++) manifold->point[i].separation = f4_lane(batch->points[i].gap, lane);
    }
  }
}

void mg_batches_store_gaps(mg_world *world) {
  mg_divide((mg_span){0, world->solver.batches.count}, 2 * MG_BATCH_GRAIN, store_gaps, world);
}
