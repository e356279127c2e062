// Sorts the tick's manifolds into batches, by colouring them so that no two of one colour share a dynamic body.
// Those against static or kinematic bodies come last: the last word on a body's velocity is then that it stays out.
#include "rigid/solver/batch_plan.h"

#include "base/status.h"
#include "rigid/solver/batch.h"
#include "rigid/state/world.h"

// For each of the two kinds. The last takes what fits nowhere else, one manifold to a batch.
enum { COLORS = 32, SHARED_COLOR = COLORS - 1 };
// Within a colour, manifolds go by whether they bear load and by their count of points, so that a batch seldom waits on
// one lane.
enum { SORTS = 2 * MG_PATCH_POINTS, BINS = 2 * COLORS * SORTS };

static int32_t sort_of(const mg_manifold *manifold) {
  return f4_any(f4_less(f4_zero(), manifold->normal_forces)) ? manifold->count - 1 : SORTS - manifold->count;
}

static int32_t lowest_clear_bit(uint32_t bits) { return __builtin_ctz(~bits | 1U << SHARED_COLOR); }

static int32_t take_color(const mg_body *a, const mg_body *b, uint64_t *taken) {
  uint64_t *of_b = &taken[body_slot(b)], *of_a = &taken[body_slot(a)];
  if (!body_is_dynamic(a)) {
    int32_t color = COLORS + lowest_clear_bit((uint32_t)(*of_b >> COLORS));
    *of_b |= (uint64_t)1 << color;
    return color;
  }
  int32_t color = lowest_clear_bit((uint32_t)(*of_a | *of_b));
  *of_a |= (uint64_t)1 << color;
  *of_b |= (uint64_t)1 << color;
  taken[0] = 0; // any number of lanes may share a sleeper
  return color;
}

static int32_t lanes_for(int32_t bin) { return bin / SORTS % COLORS == SHARED_COLOR ? MG_LANES : 1; }

// Turns the count of each of a group's bins into the lane at which it starts, and returns the batch after its last.
static int32_t lay_out(int32_t starts[BINS], int32_t first_batch) {
  int32_t lane = first_batch * MG_LANES;
  for (int32_t bin = 0; bin < BINS; bin++) {
    int32_t count = starts[bin];
    starts[bin] = lane;
    lane += count * lanes_for(bin);
    if (bin % SORTS == SORTS - 1) lane = (lane + MG_LANES - 1) / MG_LANES * MG_LANES;
  }
  return lane / MG_LANES;
}

static mg_status share_out_points(mg_solver *solver) {
  int32_t count = 0;
  MG_EACH(const mg_batch, batch, &solver->batches) count += batch->point_count;
  MG_TRY(mg_array_renew(&solver->points, count));
  mg_batch_point *next = solver->points.items;
  MG_EACH(mg_batch, batch, &solver->batches) {
    batch->points = next;
    next += batch->point_count;
  }
  return MG_OK;
}

// Lanes are not taken in order, so the first lends its body to those that are still free.
static void take_lane(mg_batch *batch, int side, int lane, int32_t slot) {
  batch->slots[side][lane] = slot;
  for (int other = 1; lane == 0 && other < MG_LANES; other++)
    if (batch->manifolds[other] == MG_NONE) batch->slots[side][other] = slot;
}

mg_status mg_batches_plan(mg_world *world) {
  mg_solver *solver = &world->solver;
  MG_TRY(mg_array_renew(&solver->colors, world->awake.count + 1));
  MG_TRY(mg_array_renew(&solver->bins, world->contacts.count));
  memset(solver->colors.items, 0, (size_t)(world->awake.count + 1) * sizeof(uint64_t));
  const mg_body *bodies = world->bodies.items;
  int32_t next_lane[MG_MAX_GROUPS * BINS], count = 0;
  memset(next_lane, 0, (size_t)solver->groups.count * BINS * sizeof *next_lane);
  for (int32_t i = 0; i < world->contacts.count; i++) {
    const mg_manifold *manifold = &world->manifolds.items[world->contacts.items[i]];
    int32_t color = take_color(&bodies[manifold->bodies[0]], &bodies[manifold->bodies[1]], solver->colors.items);
    int32_t group = world->islands.items[world_island_of(world, manifold)].group;
    next_lane[solver->bins.items[i] = group * BINS + color * SORTS + sort_of(manifold)]++;
  }

  for (int32_t group = 0; group < solver->groups.count; group++) {
    solver->groups.items[group].batches = (mg_span){count, lay_out(&next_lane[(size_t)group * BINS], count)};
    count = solver->groups.items[group].batches.end;
  }
  if (count > solver->batches.capacity) mg_solver_release_batches(solver);
  MG_TRY(mg_array_renew(&solver->batches, count));
  solver->batches.count = count;
  MG_EACH(mg_batch, batch, &solver->batches) {
    batch->point_count = 0;
    for (int lane = 0; lane < MG_LANES; lane++) batch->manifolds[lane] = MG_NONE;
  }
  for (int32_t i = 0; i < world->contacts.count; i++) {
    const mg_manifold *manifold = &world->manifolds.items[world->contacts.items[i]];
    int32_t bin = solver->bins.items[i], lane = next_lane[bin] % MG_LANES;
    mg_batch *batch = &solver->batches.items[next_lane[bin] / MG_LANES];
    next_lane[bin] += lanes_for(bin);
    batch->manifolds[lane] = world->contacts.items[i];
    for (int side = 0; side < 2; side++) take_lane(batch, side, lane, body_slot(&bodies[manifold->bodies[side]]));
    if (manifold->count > batch->point_count) batch->point_count = manifold->count;
    batch->is_anchored = bin % BINS >= BINS / 2;
  }
  return share_out_points(solver);
}
