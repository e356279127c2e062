// Sorts the tick's manifolds into batches, by colouring them so that no two of one colour share a dynamic body.
// Those against static or kinematic bodies come last: the last word on a body's velocity is then that it stays out.
#include "rigid/batches/batch_plan.h"

#include "base/status.h"
#include "rigid/batches/batch.h"
#include "rigid/state/world.h"

// For each of the two kinds. The last takes what fits nowhere else, one manifold to a batch.
enum { COLORS = 32, SHARED_COLOR = COLORS - 1 };
// Within a colour, manifolds go by whether they bear load and by their count of points, so that a batch seldom waits on
// one lane.
enum { SORTS = 2 * MG_PATCH_POINTS, BINS = 2 * COLORS * SORTS };

static int32_t sort_of(const mg_manifold *manifold) {
  return f4_any(f4_less(f4_zero(), manifold->normal_forces)) ? manifold->count - 1 : SORTS - manifold->count;
}

static int32_t points_in(int32_t bin) { return bin % SORTS < MG_PATCH_POINTS ? bin % SORTS + 1 : SORTS - bin % SORTS; }
static bool is_anchored(int32_t bin) { return bin % BINS >= BINS / 2; }
static bool is_shared(int32_t bin) { return bin / SORTS % COLORS == SHARED_COLOR; }
static int32_t lanes_for(int32_t bin) { return is_shared(bin) ? MG_LANES : 1; }

// Each is left in the first colour of its kind.
static void make_keys(void *context, mg_share share) {
  const mg_world *world = context;
  for (int32_t i = share.first; i < share.end; i++) {
    const mg_manifold *manifold = &world->manifolds.items[world->contacts.items[i]];
    const mg_body *a = &world->bodies.items[manifold->bodies[0]], *b = &world->bodies.items[manifold->bodies[1]];
    int32_t group = world->islands.items[world_island_of(world, manifold)].group;
    world->solver.keys.items[i] = (mg_contact_key){
        {body_slot(a), body_slot(b)}, group * BINS + (body_is_dynamic(a) ? 0 : BINS / 2) + sort_of(manifold)};
  }
}

static int32_t lowest_clear_bit(uint32_t bits) { return __builtin_ctz(~bits | 1U << SHARED_COLOR); }

// Counted from the first of its kind.
static int32_t take_color(const mg_contact_key *key, uint64_t *taken) {
  uint64_t *of_a = &taken[key->slots[0]], *of_b = &taken[key->slots[1]];
  if (is_anchored(key->bin)) {
    int32_t color = lowest_clear_bit((uint32_t)(*of_b >> COLORS));
    *of_b |= (uint64_t)1 << (COLORS + color);
    return color;
  }
  int32_t color = lowest_clear_bit((uint32_t)(*of_a | *of_b));
  *of_a |= (uint64_t)1 << color;
  *of_b |= (uint64_t)1 << color;
  taken[0] = 0; // any number of lanes may share a sleeper
  return color;
}

// Turns the count of each of a group's bins into the lane at which it starts, and lists the group's colours.
static void lay_out(mg_solver *solver, mg_group *group, int32_t starts[BINS], int32_t first_batch) {
  group->batches = (mg_span){first_batch, first_batch};
  group->colors.first = solver->colors.count;
  for (int32_t first_bin = 0; first_bin < BINS; first_bin += SORTS) {
    int32_t lane = group->batches.end * MG_LANES;
    for (int32_t bin = first_bin; bin < first_bin + SORTS; bin++) {
      int32_t count = starts[bin];
      starts[bin] = lane;
      lane += count * lanes_for(first_bin);
    }
    mg_span batches = {group->batches.end, (lane + MG_LANES - 1) / MG_LANES};
    if (batches.end > batches.first) mg_array_push(&solver->colors, (mg_color){batches, is_shared(first_bin)});
    group->batches.end = batches.end;
  }
  group->colors.end = solver->colors.count;
}

// Returns how many points the batches have in all.
static int32_t fill_plans(mg_solver *solver, int32_t *next_lane) {
  MG_EACH(mg_batch_plan, plan, &solver->plans)
    *plan = (mg_batch_plan){.contacts = {MG_NONE, MG_NONE, MG_NONE, MG_NONE}};
  for (int32_t i = 0; i < solver->keys.count; i++) {
    int32_t bin = solver->keys.items[i].bin;
    mg_batch_plan *plan = &solver->plans.items[(uint32_t)next_lane[bin] / MG_LANES];
    plan->contacts[(uint32_t)next_lane[bin] % MG_LANES] = i;
    plan->point_count = points_in(bin) > plan->point_count ? points_in(bin) : plan->point_count;
    next_lane[bin] += lanes_for(bin);
  }
  int32_t count = 0;
  MG_EACH(mg_batch_plan, plan, &solver->plans) plan->first_point = count, count += plan->point_count;
  return count;
}

mg_status mg_batches_plan(mg_world *world) {
  mg_solver *solver = &world->solver;
  MG_TRY(mg_array_renew(&solver->taken_colors, world->awake.count + 1));
  MG_TRY(mg_array_renew(&solver->keys, world->contacts.count));
  MG_TRY(mg_array_renew(&solver->colors, solver->groups.count * 2 * COLORS));
  memset(solver->taken_colors.items, 0, (size_t)(world->awake.count + 1) * sizeof(uint64_t));
  solver->keys.count = world->contacts.count;
  mg_divide((mg_span){0, world->contacts.count}, MG_CONTACT_GRAIN, make_keys, world);

  int32_t next_lane[MG_MAX_GROUPS * BINS], count = 0;
  memset(next_lane, 0, (size_t)solver->groups.count * BINS * sizeof *next_lane);
  MG_EACH(mg_contact_key, key, &solver->keys) {
    key->bin += SORTS * take_color(key, solver->taken_colors.items);
    next_lane[key->bin]++;
  }
  solver->colors.count = 0;
  for (int32_t group = 0; group < solver->groups.count; group++) {
    lay_out(solver, &solver->groups.items[group], &next_lane[(size_t)group * BINS], count);
    count = solver->groups.items[group].batches.end;
  }

  MG_TRY(mg_array_renew(&solver->plans, count));
  solver->batches.items = mg_solver_lend(solver, (size_t)count * sizeof(mg_batch));
  if (!solver->batches.items) return MG_OUT_OF_MEMORY;
  solver->batches.count = solver->plans.count = count;
  int32_t point_count = fill_plans(solver, next_lane);
  return mg_array_renew(&solver->points, point_count);
}

mg_batch *mg_batch_follow_plan(const mg_world *world, int32_t index) {
  const mg_solver *solver = &world->solver;
  const mg_batch_plan *plan = &solver->plans.items[index];
  mg_batch *batch = &solver->batches.items[index];
  batch->points = &solver->points.items[plan->first_point];
  batch->point_count = plan->point_count;
  batch->is_anchored = is_anchored(solver->keys.items[plan->contacts[0]].bin);
  batch->has_sleeper[0] = batch->has_sleeper[1] = false;
  for (int lane = 0; lane < MG_LANES; lane++) {
    int32_t contact = plan->contacts[lane];
    batch->manifolds[lane] = contact == MG_NONE ? MG_NONE : world->contacts.items[contact];
    const mg_contact_key *key = &solver->keys.items[contact == MG_NONE ? plan->contacts[0] : contact];
    for (int side = 0; side < 2; side++) {
      batch->slots[side][lane] = key->slots[side];
      batch->has_sleeper[side] |= key->slots[side] == 0;
    }
  }
  return batch;
}
