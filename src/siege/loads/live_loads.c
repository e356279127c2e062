// Every few ticks, the forces in the contacts with standing blocks are sampled. A block's load follows them only once
// two samples in a row agree that it is wrong, so a landing's jolt and a heap's jitter cause no solve.
#include "siege/loads/live_loads.h"

#include "base/hash.h"
#include "siege/bodies/fragments.h"
#include "siege/bodies/places.h"
#include "siege/bodies/standing.h"
#include "siege/bodies/terrain.h"

enum { TICKS_PER_SAMPLE = 5 };
// Loads are whole numbers of steps. A step is this many kilograms, or this many of the structure's units if less.
// Units here are for blocks of 1 m, and go with a block's strength.
#define STEP_KILOGRAMS 25.0
#define STEP_UNITS (1.0 / 32)
// How far a load may be out: a number of steps, and while the samples still differ, a share of itself too.
#define SLACK_STEPS 0.75
#define RESTLESS_SLACK 0.1
// m/s. A body that rises or sinks faster is not at rest.
#define MOST_VERTICAL_SPEED 0.5
// The most that one contact with rubble puts on a block of a wall, in the structure's units. Real rubble crumbles at a
// point and spreads its weight; a rigid chunk on one corner would grind its way down through a wall, block by block.
#define MOST_RUBBLE_UNITS 12.0
// m. Among small blocks, a contact bears on those within this distance, or within the body's own thickness.
#define BEARING_RADIUS 0.5

void mg_live_loads_free(mg_live_loads *loads) {
  mg_array_free(&loads->last_sample);
  mg_array_free(&loads->resting);
  mg_array_free(&loads->shares);
  mg_array_free(&loads->sample);
  mg_array_free(&loads->next);
  mg_array_free(&loads->order);
  mg_array_free(&loads->sorter);
  *loads = (mg_live_loads){0};
}

// ---- Sampling

// Shares a load evenly among the solid cells of a box in the world, if it has any.
static mg_status share_out(mg_siege *siege, mg_aabb box, double load) {
  mg_burden_array *shares = &siege->live_loads.shares;
  mg_cell low, high, cell;
  mg_terrain_cells_in(siege, box, &low, &high);
  int32_t first = shares->count;
  for (cell.y = low.y; cell.y <= high.y; cell.y++) {
    for (cell.x = low.x; cell.x <= high.x; cell.x++) {
      for (cell.z = low.z; cell.z <= high.z; cell.z++) {
        if (!mg_structure_is_solid(siege->structure, cell)) continue;
        MG_TRY(mg_array_make_room(shares, 1));
        mg_array_push(shares, (mg_burden){.cell = cell});
      }
    }
  }
  for (int32_t i = first; i < shares->count; i++) shares->items[i].load = load / (shares->count - first);
  return MG_OK;
}

// A patch has only its corners as points. Each stands for the cells between it and the patch's middle, or else a slab
// would put all its weight on four blocks.
static mg_status press(mg_siege *siege, const mg_body *body, mg_vec3 corner, mg_vec3 middle, double load) {
  const double inset = 0.02, outset = 0.3; // shares of the way to the middle, and of a block
  int32_t before = siege->live_loads.shares.count;
  mg_vec3 inner = vec_add_scaled(corner, vec_sub(middle, corner), inset);
  middle = vec_add_scaled(middle, vec_sub(corner, middle), inset);
  double radius = siege_fineness(siege) > 1 ? real_min(BEARING_RADIUS, body->thickness) - siege->def.block_size / 2 : 0;
  mg_vec3 half = vec_max(vec_scale(vec_abs(vec_sub(inner, middle)), 0.5), vec(radius, 0, radius));
  MG_TRY(share_out(siege, aabb_around(vec_lerp(inner, middle, 0.5), half), load));
  if (siege->live_loads.shares.count > before) return MG_OK;
  return share_out(siege, aabb_around(corner, vec_splat(outset * siege->def.block_size)), load);
}

static bool tops_a_wall(const mg_siege *siege, mg_cell cell) {
  const double wall_height = 4; // m
  int32_t ground_y = INT32_MIN, courses = (int32_t)ceil(wall_height * siege_fineness(siege));
  mg_structure_ground_y(siege->structure, &ground_y);
  for (int32_t top = cell.y; cell.y > top - courses && cell.y > ground_y; cell.y--)
    if (!mg_structure_is_solid(siege->structure, cell)) return false;
  return true;
}

// In the structure's units, from the upward force on a body.
static double load_of(const mg_siege *siege, const mg_body *body, double lifting) {
  const mg_world_def *def = mg_rigid_def(siege->world);
  if (fabs(body->velocity.y) > MOST_VERTICAL_SPEED) return 0;
  return lifting / -def->gravity.y / siege_kilograms_per_unit(siege);
}

// A piece is large, so it matters where on it a load is.
static mg_status load_piece(mg_siege *siege, mg_cell name, mg_vec3 point, double load) {
  if (!mg_structure_is_solid(siege->structure, name)) return MG_OK;
  mg_vec3 arm = vec_sub(siege_cells_at(siege, point), mg_structure_center(siege->structure, name));
  MG_TRY(mg_array_make_room(&siege->live_loads.shares, 1));
  mg_array_push(&siege->live_loads.shares, (mg_burden){name, load, .moment = vec_cross(arm, vec(0, -load, 0))});
  return MG_OK;
}

static mg_status sample_press(void *context, mg_body_id body, mg_vec3 point, mg_vec3 force) {
  mg_siege *siege = context;
  double load = load_of(siege, mg_rigid_body(siege->world, body), force.y);
  if (!(load > 0)) return MG_OK;
  mg_cell nearest;
  if (siege->standing.parts.count > 0 && mg_find_nearest_block(siege, NULL, point, &(double){0.25}, &nearest) &&
      mg_names_piece(nearest))
    return load_piece(siege, nearest, point, load);
  mg_vec3 sunk = vec_add_scaled(point, vec_unit(force), -siege->def.block_size / 4);
  return press(siege, mg_rigid_body(siege->world, body), sunk, sunk, load);
}

static mg_status sample_contact(void *context, const mg_contact_load *contact) {
  mg_siege *siege = context;
  const mg_body *body = contact->body;
  mg_vec3 normal = contact->normal, middle = VEC_ZERO;
  double pressing = 0;
  for (int32_t i = 0; i < contact->count; i++) {
    pressing += contact->normal_forces[i];
    middle = vec_add_scaled(middle, contact->levers[i], 1.0 / contact->count);
  }
  double load = load_of(siege, body, pressing * normal.y + contact->friction_force.y);
  if (!(pressing > 0 && load > 0)) return MG_OK;
  if (contact->own->place > 0) {
    mg_vec3 point = body->center;
    for (int32_t i = 0; i < contact->count; i++)
      point = vec_add_scaled(point, contact->levers[i], contact->normal_forces[i] / pressing);
    return load_piece(siege, mg_standing_piece_at(siege, contact->own->place), point, load);
  }

  const mg_fragment *fragment = mg_fragment_of(siege, body->handle.id);
  int32_t first_share = siege->live_loads.shares.count;
  mg_vec3 sunk = vec_add_scaled(body->center, normal, -siege->def.block_size / 4);
  for (int32_t i = 0; i < contact->count; i++) {
    double share = contact->normal_forces[i] / pressing;
    if (share > 0) MG_TRY(press(siege, body, vec_add(sunk, contact->levers[i]), vec_add(sunk, middle), share * load));
  }
  for (int32_t i = first_share; fragment && fragment->count > 0 && i < siege->live_loads.shares.count; i++) {
    mg_burden *share = &siege->live_loads.shares.items[i];
    double most = MOST_RUBBLE_UNITS * siege_fineness(siege);
    if (share->load > most && tops_a_wall(siege, share->cell)) share->load = most;
  }
  return MG_OK;
}

static mg_status sample_joints(mg_siege *siege, const mg_body *blocks) {
  double per_newton = 1 / siege_newtons_per_unit(siege);
  mg_joint_end end;
  MG_EACH_JOINT_OF(end, siege->world, blocks) {
    if (!end.has_cell || !mg_structure_is_solid(siege->structure, end.cell)) continue;
    mg_vec3 arm = vec_sub(end.point, siege_center_of(siege, end.cell)), force = vec_scale(end.force, per_newton);
    mg_vec3 moment = vec_scale(vec_add(end.torque, vec_cross(arm, end.force)), per_newton / siege->def.block_size);
    MG_TRY(mg_array_make_room(&siege->live_loads.shares, 1));
    mg_array_push(&siege->live_loads.shares,
                  (mg_burden){end.cell, real_max(-force.y, 0), {force.x, real_max(force.y, 0), force.z}, moment});
  }
  return MG_OK;
}

mg_status mg_note_resting_load(mg_siege *siege, const mg_contact_load *contact) {
  mg_live_loads *loads = &siege->live_loads;
  loads->shares.count = 0;
  MG_TRY(sample_contact(siege, contact));
  MG_TRY(mg_array_make_room(&loads->resting, loads->shares.count));
  MG_EACH(const mg_burden, share, &loads->shares)
    mg_array_push(&loads->resting, (mg_resting_load){*share, contact->body->handle.id});
  mg_rigid_forget_pressure(contact);
  return MG_OK;
}

// Forgets those of bodies that have woken or gone.
static mg_status sample_resting_loads(mg_siege *siege) {
  mg_live_loads *loads = &siege->live_loads;
  MG_TRY(mg_array_make_room(&loads->shares, loads->resting.count));
  int32_t count = 0;
  MG_EACH(const mg_resting_load, load, &loads->resting) {
    const mg_body *body = mg_rigid_body(siege->world, load->body);
    if (!body || body_is_awake(body)) continue;
    mg_array_push(&loads->shares, load->share);
    loads->resting.items[count++] = *load;
  }
  loads->resting.count = count;
  return MG_OK;
}

static mg_cell cell_of_share(const void *shares, int32_t index) { return ((const mg_burden *)shares)[index].cell; }

static mg_status add_up_shares(mg_live_loads *loads) {
  MG_TRY(mg_array_reserve(&loads->order, loads->shares.count));
  MG_TRY(mg_array_reserve(&loads->sample, loads->shares.count));
  loads->order.count = loads->sample.count = 0;
  for (int32_t i = 0; i < loads->shares.count; i++) mg_array_push(&loads->order, i);
  MG_TRY(mg_sort_by_cell(&loads->sorter, loads->order.items, loads->order.count, cell_of_share, loads->shares.items));
  MG_EACH(const int32_t, index, &loads->order) {
    mg_burden share = loads->shares.items[*index];
    int32_t last = loads->sample.count - 1;
    if (last >= 0 && mg_same_cell(loads->sample.items[last].cell, share.cell)) {
      mg_burden *sum = &loads->sample.items[last];
      *sum = (mg_burden){sum->cell, sum->load + share.load, vec_add(sum->force, share.force),
                         vec_add(sum->moment, share.moment)};
    } else {
      mg_array_push(&loads->sample, share);
    }
  }
  return MG_OK;
}

static mg_status take_sample(mg_siege *siege) {
  const mg_world *world = siege->world;
  siege->live_loads.shares.count = 0;
  const mg_body *blocks = mg_rigid_body(world, siege->blocks_body);
  MG_TRY(sample_joints(siege, blocks));
  MG_TRY(sample_resting_loads(siege));
  if (mg_rigid_def(world)->gravity.y < 0) {
    MG_TRY(mg_rigid_visit_contacts(world, blocks, sample_contact, siege));
    MG_TRY(mg_rigid_visit_presses(world, blocks, sample_press, siege));
  }
  return add_up_shares(&siege->live_loads);
}

// ---- Smoothing

// Moves a list in canonical order on past a cell, and gives the burden that it had there.
static mg_burden take_burden(mg_burden_list *list, mg_cell cell) {
  for (; list->count > 0 && !mg_cell_precedes(cell, list->items->cell); list->items++, list->count--) {
    if (!mg_same_cell(list->items->cell, cell)) continue;
    list->count--;
    return *list->items++;
  }
  return (mg_burden){.cell = cell};
}

static double smoothed(double laid, double before, double now, double step) {
  double median = real_clamp(laid, real_min(before, now), real_max(before, now));
  double slack = SLACK_STEPS * step + (fabs(now - before) > step / 4 ? RESTLESS_SLACK * fabs(laid) : 0);
  if (fabs(median - laid) <= slack) return laid;
  return real_clamp(floor(median / step + 0.5) * step, -MG_MAX_QUANTITY, MG_MAX_QUANTITY);
}

static mg_vec3 smoothed_vector(mg_vec3 laid, mg_vec3 before, mg_vec3 now, double step) {
  return vec(smoothed(laid.x, before.x, now.x, step), smoothed(laid.y, before.y, now.y, step),
             smoothed(laid.z, before.z, now.z, step));
}

static mg_burden smoothed_burden(mg_burden laid, mg_burden before, mg_burden now, double step) {
  return (mg_burden){laid.cell, smoothed(laid.load, before.load, now.load, step),
                     smoothed_vector(laid.force, before.force, now.force, step),
                     smoothed_vector(laid.moment, before.moment, now.moment, step)};
}

static mg_status lay_loads(mg_siege *siege) {
  mg_live_loads *loads = &siege->live_loads;
  double step = real_min(STEP_KILOGRAMS / siege_kilograms_per_unit(siege), STEP_UNITS * siege_fineness(siege));
  mg_burden_list laid = mg_structure_burdens(siege->structure);
  mg_burden_list before = {loads->last_sample.items, loads->last_sample.count};
  mg_burden_list now = {loads->sample.items, loads->sample.count};
  MG_TRY(mg_array_reserve(&loads->next, (int64_t)laid.count + now.count));
  loads->next.count = 0;
  while (laid.count > 0 || now.count > 0) {
    bool laid_is_next = now.count == 0 || (laid.count > 0 && mg_cell_precedes(laid.items->cell, now.items->cell));
    mg_cell cell = laid_is_next ? laid.items->cell : now.items->cell;
    mg_burden next =
        smoothed_burden(take_burden(&laid, cell), take_burden(&before, cell), take_burden(&now, cell), step);
    if (next.load > 0 || mg_burden_pulls(&next)) mg_array_push(&loads->next, next);
  }
  MG_TRY(mg_structure_set_burdens(siege->structure, (mg_burden_list){loads->next.items, loads->next.count}));
  mg_burden_array spare = loads->last_sample;
  loads->last_sample = loads->sample;
  loads->sample = spare;
  return MG_OK;
}

int32_t mg_samples_due(const mg_siege *siege) {
  bool has_changed = mg_rigid_roster_version(siege->world) != siege->live_loads.roster_changes;
  return has_changed ? MG_SAMPLES_TO_AGREE : siege->live_loads.samples_due;
}

mg_status mg_weigh_bodies(mg_siege *siege) {
  mg_live_loads *loads = &siege->live_loads;
  const mg_world *world = siege->world;
  loads->samples_due = mg_rigid_awake_count(world) > 0 ? MG_SAMPLES_TO_AGREE : mg_samples_due(siege);
  loads->roster_changes = mg_rigid_roster_version(world);
  if (loads->samples_due == 0 || mg_rigid_ticks(world) % TICKS_PER_SAMPLE != 0) return MG_OK;
  MG_TRY(take_sample(siege));
  MG_TRY(lay_loads(siege));
  loads->samples_due--;
  return MG_OK;
}
