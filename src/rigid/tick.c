// The tick, as its seven stages.
//
// Within a stage, the work on each body, collider or pair only computes: it takes a const world, and writes nothing but
// the thing at hand. Whatever is shared, such as trees, lists and pools, is then changed by a commit in a fixed order.
// So that work is divided among threads without changing a bit of the result.
#include "base/status.h"
#include "geometry/shapes/grid.h"
#include "rigid/batches/batch_prepare.h"
#include "rigid/contact/broad_phase.h"
#include "rigid/contact/events.h"
#include "rigid/contact/narrow_phase.h"
#include "rigid/dynamics/forces.h"
#include "rigid/dynamics/islands.h"
#include "rigid/dynamics/motion.h"
#include "rigid/dynamics/sleep.h"
#include "rigid/dynamics/water.h"
#include "rigid/joint_solver/joint_plan.h"
#include "rigid/solver/integrate.h"
#include "rigid/solver/solver.h"
#include "rigid/state/world.h"

static void derive_bodies(void *context, mg_share share) {
  const mg_world *world = context;
  for (int32_t i = share.first; i < share.end; i++) {
    mg_body *body = world_awake_body(world, i);
    mg_body_derive(world, body);
    world->outgrown.items[i] = mg_body_update_bounds(world, body);
  }
}

static void derive(mg_world *world) {
  world_divide_awake(world, derive_bodies);
  mg_commit_bounds(world);
  mg_events_report_pairs(world);
  mg_events_report_forces(world);
  mg_joints_finish(world);
  // Rest is only kept track of for the sake of sleep.
  if (!world->def.sleeping) return;
  if (!world->solver.has_overflowed) mg_batches_store_gaps(world);
  mg_put_islands_to_sleep(world);
}

// A grid brings its bounds up to date when it is first read, which several threads might do at once.
static void fit_grids(const mg_world *world) {
  MG_EACH(const int32_t, index, &world->unbounded) {
    const mg_shape *shape = &world->colliders.items[*index].shape;
    if (shape->type == MG_SHAPE_GRID) grid_fit(shape->grid);
  }
}

// Only these stages can fail, and until the solver's first sweep no body has moved.
static mg_status find_contacts(mg_world *world) {
  mg_islands_begin_tick(world);
  MG_CALL_EXTENSIONS(world, prepare, world);
  fit_grids(world);
  MG_TRY(mg_broad_phase(world));
  mg_water_wake_bodies(world);
  MG_TRY(mg_narrow_phase(world));
  return mg_islands_find(world);
}

// Water is the one force that waits for the pairs, since they say what is in it.
static mg_status move_bodies(mg_world *world) {
  mg_water_apply(world);
  mg_status status = mg_solve(world);
  if (status == MG_OK) mg_integrate(world);
  mg_water_release(world);
  return status;
}

mg_status mg_world_step(mg_world *world) {
  MG_TRY(world_check_idle(world));
  mg_events_begin_tick(world);

  mg_clear_forces(world);
  MG_TRY(mg_apply_forces(world));
  world->forces_are_applied = true;
  mg_status status = find_contacts(world);
  world->forces_are_applied = false;
  MG_TRY(status);
  MG_TRY(move_bodies(world));
  derive(world);
  MG_CALL_EXTENSIONS(world, finish, world);

  world->events_reported = world->events.count;
  world->ticks++;
  return MG_OK;
}
