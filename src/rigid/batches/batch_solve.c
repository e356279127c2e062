// Sequential impulses on four manifolds at a time.
#include "rigid/batches/batch_solve.h"

#include "geometry/collision/patch.h"
#include "rigid/batches/batch.h"

// Further passes over the points when a blow is due, so that a face that lands flat does so on all of them at once.
enum { IMPACT_PASSES = 6 };

SPECIALIZED wide_motion change_of(const mg_batch *batch, int index, wide_motion impulse) {
  const mg_batch_side *side = &batch->sides[index];
  return (wide_motion){
      wide_scale(batch->has_locks ? free_part(batch, index, impulse.linear) : impulse.linear, side->inverse_mass),
      wide_apply(&side->inverse_inertia, wide_add(impulse.angular, wide_cross(side->lever, impulse.linear)))};
}

// Batches of one colour may share a sleeper, whose slot is that of all that stands still.
static __attribute__((noinline)) void scatter_awake(mg_motion *velocities, const int32_t slots[MG_LANES],
                                                    wide_motion motion) {
  static const int32_t IN_ORDER[MG_LANES] = {0, 1, 2, 3};
  mg_motion lanes[MG_LANES];
  scatter(lanes, IN_ORDER, motion);
  for (int lane = MG_LANES - 1; lane >= 0; lane--)
    if (slots[lane] != 0) velocities[slots[lane]] = lanes[lane];
}

SPECIALIZED void write_side(const mg_batch *batch, int side, mg_motion *velocities, wide_motion motion) {
  if (batch->has_sleeper[side]) {
    scatter_awake(velocities, batch->slots[side], motion);
  } else {
    scatter(velocities, batch->slots[side], motion);
  }
}

// Writes back the bodies' velocities, with an impulse at the centre given to B and taken from A.
SPECIALIZED void apply(const mg_batch *batch, mg_motion *velocities, wide_motion a, wide_motion b,
                       wide_motion impulse) {
  wide_motion of_b = change_of(batch, 1, impulse);
  write_side(batch, 1, velocities, (wide_motion){wide_add(b.linear, of_b.linear), wide_add(b.angular, of_b.angular)});
  if (batch->is_anchored) return;
  wide_motion of_a = change_of(batch, 0, impulse);
  write_side(batch, 0, velocities, (wide_motion){wide_sub(a.linear, of_a.linear), wide_sub(a.angular, of_a.angular)});
}

static void push(const mg_batch *batch, mg_motion *velocities, wide_motion impulse) {
  apply(batch, velocities, gather(velocities, batch->slots[0]), gather(velocities, batch->slots[1]), impulse);
}

SPECIALIZED wide_motion impulse_of(const mg_batch *batch, wide3 load, wide3 grip) {
  wide3 normal = batch->normal, first = batch->tangents[0], second = batch->tangents[1];
  return (wide_motion){wide_add_scaled(wide_add_scaled(wide_scale(normal, load.x), first, grip.x), second, grip.y),
                       wide_sub_scaled(wide_add_scaled(wide_scale(normal, grip.z), first, load.z), second, load.y)};
}

SPECIALIZED wide3 add_load(wide3 load, const mg_batch_point *point, f4 impulse) {
  return (wide3){f4_add(load.x, impulse), f4_add_mul(load.y, point->x, impulse), f4_add_mul(load.z, point->y, impulse)};
}

static wide_motion held_impulse(const mg_batch *batch) {
  wide3 load = wide_zero();
  for (int32_t i = 0; i < batch->point_count; i++) load = add_load(load, &batch->points[i], batch->points[i].impulse);
  wide_motion held = impulse_of(batch, load, batch->friction_impulse);
  return (wide_motion){held.linear, wide_add(held.angular, batch->rolling_impulse)};
}

// Returns the new `parting`. Across a gap, a point is rigid.
SPECIALIZED wide3 solve_point(mg_batch_point *point, wide3 parting, f4 softness, wide3 *load) {
  f4 keep = f4_sub(f4_splat(1), f4_where(f4_less(point->bias, f4_zero()), softness));
  f4 wanted = f4_sub_mul(f4_sub_mul(point->impulse, point->mass, point->bias), point->mass, at_point(point, parting));
  f4 impulse = f4_max(f4_mul(wanted, keep), f4_zero()), change = f4_sub(impulse, point->impulse);
  point->impulse = impulse;
  *load = add_load(*load, point, change);
  return wide_add_scaled(parting, point->response, change);
}

// The factor that brings a vector of this squared length within a limit.
SPECIALIZED f4 shrink_to(f4 limit, f4 squared_length) {
  return f4_min(f4_splat(1), f4_div(limit, f4_sqrt(f4_add(squared_length, f4_splat(1e-30F)))));
}

// Returns the change of the friction impulse.
SPECIALIZED wide3 solve_friction(mg_batch *batch, int32_t point_count, wide3 slip) {
  f4 weight = f4_zero(), twist_arm = f4_zero();
  for (int32_t i = 0; i < point_count; i++) {
    weight = f4_add(weight, batch->points[i].impulse);
    twist_arm = f4_add_mul(twist_arm, batch->points[i].impulse, batch->points[i].radius);
  }
  wide3 old = batch->friction_impulse;
  f4 most_twist = f4_mul(batch->friction, twist_arm);
  f4 twist = f4_max(f4_neg(most_twist), f4_min(f4_sub_mul(old.z, batch->twist_mass, slip.z), most_twist));
  f4 twisted = f4_sub(twist, old.z);
  f4 x = f4_sub_mul(old.x, batch->slide_mass, f4_add_mul(slip.x, batch->slide_from_twist[0], twisted));
  f4 y = f4_sub_mul(old.y, batch->slide_mass, f4_add_mul(slip.y, batch->slide_from_twist[1], twisted));
  f4 scale = shrink_to(f4_mul(batch->friction, weight), f4_add_mul(f4_mul(x, x), y, y));
  batch->friction_impulse = (wide3){f4_mul(x, scale), f4_mul(y, scale), twist};
  return wide_sub(batch->friction_impulse, old);
}

static void solve_rolling(mg_batch *batch, mg_motion *velocities) {
  wide_motion a = gather(velocities, batch->slots[0]), b = gather(velocities, batch->slots[1]);
  f4 weight = f4_zero();
  for (int32_t i = 0; i < batch->point_count; i++) weight = f4_add(weight, batch->points[i].impulse);
  wide3 old = batch->rolling_impulse,
        wanted = wide_sub_scaled(old, wide_sub(b.angular, a.angular), batch->rolling_mass);
  batch->rolling_impulse = wide_scale(wanted, shrink_to(f4_mul(batch->rolling_arm, weight), wide_dot(wanted, wanted)));
  apply(batch, velocities, a, b, (wide_motion){wide_zero(), wide_sub(batch->rolling_impulse, old)});
}

// The points are solved there and back, so that their order leans the manifold neither way.
SPECIALIZED void solve_with(mg_batch *batch, int32_t point_count, mg_motion *velocities, f4 softness) {
  wide_motion a = gather(velocities, batch->slots[0]), b = gather(velocities, batch->slots[1]);
  wide_motion relative = relative_motion(batch, a, b);
  wide3 parting = parting_of(batch, relative), load = wide_zero();
  for (int32_t i = 0; i < point_count; i++) parting = solve_point(&batch->points[i], parting, softness, &load);
  for (int32_t i = point_count - 2; i >= 0; i--) parting = solve_point(&batch->points[i], parting, softness, &load);
  for (int32_t pass = 0; batch->expects_impact && point_count > 1 && pass < IMPACT_PASSES; pass++)
    for (int32_t i = 0; i < point_count; i++) parting = solve_point(&batch->points[i], parting, softness, &load);

  wide3 slip = {f4_add(wide_dot(relative.linear, batch->tangents[0]), wide_dot(batch->slip_from_load[0], load)),
                f4_add(wide_dot(relative.linear, batch->tangents[1]), wide_dot(batch->slip_from_load[1], load)),
                f4_add(wide_dot(relative.angular, batch->normal), wide_dot(batch->slip_from_load[2], load))};
  apply(batch, velocities, a, b, impulse_of(batch, load, solve_friction(batch, point_count, slip)));
}

static bool closes_too_fast(const mg_batch *batch, const mg_motion *velocities) {
  wide3 parting = parting_in(batch, velocities);
  f4 spare = f4_zero();
  for (const mg_batch_point *point = batch->points; point < batch->points + batch->point_count; point++)
    spare = f4_min(spare, f4_add(point->bias, at_point(point, parting)));
  return f4_any(f4_less(spare, f4_zero()));
}

static void solve(mg_batch *batch, mg_motion *velocities, f4 softness) {
  // In a heap, up to half of the contacts are near misses that never come to bear.
  if (batch->is_unloaded && !closes_too_fast(batch, velocities)) return;
  batch->is_unloaded = false;
  if (batch->rolls) solve_rolling(batch, velocities);
  if (batch->point_count == MG_PATCH_POINTS) {
    solve_with(batch, MG_PATCH_POINTS, velocities, softness);
  } else if (batch->point_count == 1) {
    solve_with(batch, 1, velocities, softness);
  } else {
    solve_with(batch, batch->point_count, velocities, softness);
  }
}

// Semi-implicit Euler's velocity is that of half a substep before its position; allowing for that keeps a bounce's
// energy exact.
void mg_batch_expect_impacts(mg_batch *batch, const mg_tuning *tuning, const mg_motion *velocities, f4 least_gap) {
  wide3 parting = parting_in(batch, velocities);
  f4 half_pull = f4_mul(batch->pull, f4_splat(0.5F)), threshold = f4_splat((float)tuning->bounce_threshold);
  f4 twice_acceleration = f4_mul(batch->pull, f4_splat((float)(2 / tuning->substep)));
  f4 lead = f4_where(f4_less(f4_zero(), batch->restitution), half_pull);
  for (int32_t i = 0; i < batch->point_count; i++) {
    mg_batch_point *point = &batch->points[i];
    f4 is_open = f4_where(f4_less(point->rebound, f4_zero()), f4_where(f4_less(least_gap, point->gap), point->mass));
    f4 closing = f4_sub(half_pull, at_point(point, parting));
    f4 squared = f4_add_mul(f4_mul(closing, closing), twice_acceleration, f4_max(point->gap, f4_zero()));
    f4 arrival = f4_where(f4_less(f4_abs(half_pull), closing), f4_sqrt(f4_max(squared, f4_zero())));
    f4_mask is_impact = f4_less(threshold, f4_where(f4_less(f4_zero(), is_open), arrival));
    point->rebound =
        f4_select(is_impact, f4_max(f4_add_mul(lead, batch->restitution, arrival), f4_zero()), point->rebound);
    batch->expects_impact |= f4_any(is_impact);
  }
}

static void warm_start(void *context, mg_share share) {
  const mg_solver *solver = ((mg_stage *)context)->solver;
  MG_EACH_IN(const mg_batch, batch, &solver->batches, share) {
    if (!batch->is_unloaded) push(batch, solver->velocities.items, held_impulse(batch));
  }
}

void mg_batches_warm_start(mg_stage *stage) { stage_divide_by_color(stage, warm_start); }

static void sweep(void *context, mg_share share) {
  const mg_stage *stage = context;
  mg_motion *velocities = stage->solver->velocities.items;
  const double *softness = stage->group->tuning.softness;
  MG_EACH_IN(mg_batch, batch, &stage->solver->batches, share)
  solve(batch, velocities, f4_splat((float)softness[batch->is_anchored]));
}

void mg_batches_sweep(mg_stage *stage) { stage_divide_by_color(stage, sweep); }

// Gives the points that have just landed their rebound. The blow must not be warm started, so it is then counted as
// part of the bodies' own motion. Returns whether any landed.
static bool resolve_impacts(mg_batch *batch, mg_solver *solver) {
  wide3 pressed = wide_zero();
  for (int32_t i = 0; i < batch->point_count; i++)
    pressed =
        wide_add_scaled(pressed, batch->points[i].response, f4_add(batch->points[i].total, batch->points[i].impulse));
  f4 landed = f4_zero(), slack = f4_mul(f4_abs(batch->pull), f4_splat(2));
  for (int32_t i = 0; i < batch->point_count; i++) {
    mg_batch_point *point = &batch->points[i];
    f4 due = f4_where(f4_less(point->gap, f4_splat((float)MG_TOUCHING_GAP)), f4_add(point->rebound, f4_splat(0.5F)));
    f4_mask lands = f4_less(f4_zero(), f4_where(f4_less(f4_zero(), at_point(point, pressed)), due));
    // No more than the contact took, in case something else slowed the body on its way. It may yet be closing.
    f4 closing = f4_max(f4_neg(at_point(point, parting_in(batch, solver->velocities.items))), f4_zero());
    f4 most = f4_add_mul(slack, batch->restitution, f4_add(at_point(point, pressed), closing));
    point->bias = f4_select(lands, f4_neg(f4_min(point->rebound, most)), point->bias);
    point->rebound = f4_select(lands, f4_splat(-1), point->rebound);
    landed = f4_select(lands, f4_splat(1), landed);
  }
  if (!f4_any(f4_less(f4_zero(), landed))) return false;

  for (int32_t pass = 0; pass < (batch->point_count > 1 ? 2 : 1); pass++)
    solve(batch, solver->velocities.items, f4_zero());
  wide_motion blow = held_impulse(batch);
  push(batch, solver->unconstrained.items,
       (wide_motion){wide_scale(blow.linear, landed), wide_scale(blow.angular, landed)});
  f4 kept = f4_sub(f4_splat(1), landed);
  wide3 parting = parting_in(batch, solver->velocities.items);
  for (mg_batch_point *point = batch->points; point < batch->points + batch->point_count; point++) {
    // The blow may have slowed the points that are still on their way.
    f4 most = f4_add_mul(slack, batch->restitution, f4_max(f4_neg(at_point(point, parting)), f4_zero()));
    point->rebound = f4_select(f4_less(f4_zero(), landed), f4_min(point->rebound, most), point->rebound);
    point->total = f4_add_mul(point->total, point->impulse, landed);
    point->impulse = f4_mul(point->impulse, kept);
  }
  batch->friction_impulse = wide_scale(batch->friction_impulse, kept);
  batch->rolling_impulse = wide_scale(batch->rolling_impulse, kept);
  return true;
}

// A point that has arrived may close no further. One still on its way keeps its speed, to bounce with.
static void measure_gaps(mg_batch *batch, const mg_solver *solver, const mg_tuning *tuning) {
  wide3 parted = parting_in(batch, solver->displacements.items);
  f4 rate = f4_splat((float)(1 / tuning->substep));
  for (mg_batch_point *point = batch->points; point < batch->points + batch->point_count; point++) {
    point->gap = f4_add(point->start_gap, at_point(point, parted));
    f4 on_its_way = f4_where(f4_less(f4_splat((float)MG_TOUCHING_GAP), point->gap), point->bias);
    point->bias = f4_max(f4_mul(f4_max(point->gap, f4_zero()), rate), on_its_way);
  }
}

static void close_substep(mg_batch *batch, const mg_tuning *tuning) {
  for (mg_batch_point *point = batch->points; point < batch->points + batch->point_count; point++) {
    point->total = f4_add(point->total, point->impulse);
    point->bias = bias_of(batch, point->gap, tuning);
  }
}

static void measure_and_relax(void *context, mg_share share) {
  mg_stage *stage = context;
  const mg_solver *solver = stage->solver;
  const mg_tuning *tuning = &stage->group->tuning;
  bool is_relaxing = stage->is_relaxing, expects_impact = false;
  MG_EACH_IN(mg_batch, batch, &solver->batches, share) {
    measure_gaps(batch, solver, tuning);
    if (is_relaxing) solve(batch, solver->velocities.items, f4_zero());
    if (!batch->expects_impact) close_substep(batch, tuning);
    expects_impact |= batch->expects_impact;
  }
  if (expects_impact) mg_raise_flag(&stage->expects_impact);
}

static void land(void *context, mg_share share) {
  mg_stage *stage = context;
  MG_EACH_IN(mg_batch, batch, &stage->solver->batches, share) {
    if (!batch->expects_impact) continue;
    if (resolve_impacts(batch, stage->solver)) mg_raise_flag(&stage->has_landed);
    close_substep(batch, &stage->group->tuning);
  }
}

static void expect_further_impacts(void *context, mg_share share) {
  const mg_stage *stage = context;
  MG_EACH_IN(mg_batch, batch, &stage->solver->batches, share) {
    if (batch->may_bounce)
      mg_batch_expect_impacts(batch, &stage->group->tuning, stage->solver->velocities.items,
                              f4_splat((float)MG_TOUCHING_GAP));
  }
}

void mg_batches_end_substep(mg_stage *stage) {
  stage_divide_by_color(stage, measure_and_relax);
  if (stage->expects_impact) stage_divide_by_color(stage, land);
  // A body that was struck may now be on its way to strike another.
  if (stage->has_landed && stage->substep + 1 < stage->group->substeps)
    mg_divide(stage->group->batches, 4 * MG_BATCH_GRAIN, expect_further_impacts, stage);
}
