// A body that is about to strike standing blocks spends its energy on them first, and is slowed by what they take. If
// they give way it goes on to the next; if not, the contact solver stops it in the ordinary way.
#include "siege/siege.h"

// Gentler blows leave no mark: the least closing speed, in m/s, and the least energy, in the structure's units.
#define LEAST_SPEED 3.0
#define LEAST_ENERGY 0.2
// The share of a blow's energy that blocks may take. The rest carries the body on to the contact, and its rebound.
#define SPENT_SHARE 0.9
// As shares of a block: the deepest that one blow reaches, and the least overlap that counts.
#define DEEPEST_BITE 0.9
#define LEAST_BITE 0.03
enum { MAX_BLOWS = 256 }; // by one collider in one tick

typedef struct blow {
  mg_vec3 normal;  // out of the blocks
  mg_vec3 lever;   // from the body's centre
  mg_vec3 advance; // how far the body will have moved
  double speed, time;
} blow;

// The blow on the middle of a contact's nearest points.
static blow blow_of(const mg_contact *contact, const mg_body *body, const mg_collider *collider) {
  const mg_contact_patch *patch = &contact->patch;
  double gap = HUGE_VAL, count = 0;
  for (int32_t i = 0; i < patch->count; i++) gap = real_min(gap, patch->points[i].separation);
  mg_vec3 sum = VEC_ZERO;
  for (int32_t i = 0; i < patch->count; i++)
    if (patch->points[i].separation <= gap + MG_CONTACT_MARGIN) sum = vec_add(sum, patch->points[i].position), count++;
  blow b = {.normal = patch->normal,
            .lever = vec_add_scaled(vec_sub(collider->frame.origin, body->center), sum, 1 / count)};
  b.speed = -vec_dot(body_velocity_at(body, b.lever), b.normal);
  b.time = b.speed >= LEAST_SPEED ? real_max(gap, 0) / b.speed : HUGE_VAL;
  b.advance = contact->advance;
  return b;
}

static bool find_first_blow(const mg_siege *siege, const mg_body *body, const mg_collider *collider, blow *first) {
  mg_contact contacts[MG_MAX_PATCHES];
  mg_encounter encounter = mg_encounter_of(siege->world, siege_collider_of(siege, siege->blocks_body), collider);
  int32_t count = mg_collide(&encounter, contacts);
  *first = (blow){.time = HUGE_VAL};
  for (int32_t i = 0; i < count; i++) {
    blow next = blow_of(&contacts[i], body, collider);
    if (next.time < first->time) *first = next;
  }
  return first->time <= siege->world->def.timestep;
}

// Keeps the list deepest first; cells come in canonical order, which breaks ties.
static mg_status add_struck(mg_siege *siege, mg_struck_cell struck) {
  MG_TRY(mg_array_make_room(&siege->struck, 1));
  int32_t place = siege->struck.count++;
  for (; place > 0 && siege->struck.items[place - 1].depth < struck.depth; place--)
    siege->struck.items[place] = siege->struck.items[place - 1];
  siege->struck.items[place] = struck;
  return MG_OK;
}

static int32_t at_least(int32_t value, int32_t least) { return value > least ? value : least; }
static int32_t at_most(int32_t value, int32_t most) { return value < most ? value : most; }

// The cells that the collider would sink into, if it went on into the face that it meets.
static mg_status find_struck_cells(mg_siege *siege, const mg_collider *collider, const blow *b) {
  double size = siege->def.block_size, bite = real_min(DEEPEST_BITE * size, collider->shape.inner_radius);
  mg_frame sunk = {vec_add_scaled(vec_add(collider->frame.origin, b->advance), b->normal, -bite), collider->frame.axes};
  mg_aabb bounds = mg_shape_bounds(&collider->shape, &sunk);
  mg_cell low = siege_cell_at(siege, bounds.low), high = siege_cell_at(siege, bounds.high), cell;
  mg_cell first = siege->grid.low, last = siege->grid.high;
  mg_shape cube = shape_box(vec_splat(size / 2));
  siege->struck.count = 0;
  for (cell.y = at_least(low.y, first.y); cell.y <= at_most(high.y, last.y); cell.y++) {
    for (cell.x = at_least(low.x, first.x); cell.x <= at_most(high.x, last.x); cell.x++) {
      for (cell.z = at_least(low.z, first.z); cell.z <= at_most(high.z, last.z); cell.z++) {
        mg_frame frame = {siege_center_of(siege, cell), mat_identity()};
        mg_contact contact;
        if (mg_structure_is_solid(siege->structure, cell) &&
            mg_overlap(&cube, &frame, &collider->shape, &sunk, &contact) &&
            -contact.patch.separation > LEAST_BITE * real_min(size, bite))
          MG_TRY(add_struck(siege, (mg_struck_cell){cell, -contact.patch.separation}));
      }
    }
  }
  return MG_OK;
}

// Shares energy among the struck cells by depth. What one has no need of passes on to the others.
static mg_status spend(mg_siege *siege, double energy, mg_strike *total) {
  double depths = 0;
  MG_EACH(const mg_struck_cell, struck, &siege->struck) depths += struck->depth;
  MG_EACH(const mg_struck_cell, struck, &siege->struck) {
    mg_strike strike;
    double share = real_max(energy - total->absorbed, 0) * real_min(struck->depth / depths, 1);
    MG_TRY(mg_structure_strike(siege->structure, &(mg_impact){.origin = struck->cell, .energy = share}, &strike));
    depths = real_max(depths - struck->depth, 1e-300);
    total->absorbed += strike.absorbed;
    total->penetrated += strike.penetrated;
  }
  return MG_OK;
}

// Sets `gave_way` if any block broke.
static mg_status strike(mg_siege *siege, mg_body *body, const mg_collider *collider, const blow *b, bool *gave_way) {
  double joules_per_unit = siege->def.joules_per_unit * siege_block_volume(siege);
  mg_vec3 arm = vec_cross(b->lever, b->normal), spin_per_impulse = mat_apply(&body->inverse_inertia, arm);
  double mass = 1 / (body->inverse_mass + vec_dot(arm, spin_per_impulse));
  double energy = mass * b->speed * b->speed / 2 / joules_per_unit;
  *gave_way = false;
  if (energy < LEAST_ENERGY) return MG_OK;

  mg_strike total = {0};
  MG_TRY(find_struck_cells(siege, collider, b));
  mg_status status = spend(siege, SPENT_SHARE * energy, &total);
  double impulse = mass * b->speed * (1 - sqrt(1 - total.absorbed / energy));
  body->velocity = vec_add_scaled(body->velocity, b->normal, impulse * body->inverse_mass);
  body->spin = vec_add_scaled(body->spin, spin_per_impulse, impulse);
  *gave_way = total.penetrated > 0;
  return status;
}

static bool could_leave_a_mark(const mg_siege *siege, const mg_body *body) {
  double speed = vec_length(body->velocity) + vec_length(body->spin) * body->reach;
  return body_is_dynamic(body) && speed >= LEAST_SPEED &&
         body->mass * speed * speed / 2 >= LEAST_ENERGY * siege->def.joules_per_unit * siege_block_volume(siege);
}

mg_status mg_resolve_hits(mg_siege *siege) {
  mg_world *world = siege->world;
  const mg_collider *blocks = siege_collider_of(siege, siege->blocks_body);
  for (int32_t i = 0; i < world->awake.count; i++) {
    mg_body *body = world_awake_body(world, i);
    if (!could_leave_a_mark(siege, body)) continue;
    MG_EACH_COLLIDER(collider, world, body) {
      bool goes_on = !collider->sensor && mg_may_pair(world, blocks, collider);
      blow b;
      for (int blows = 0; goes_on && blows < MAX_BLOWS && find_first_blow(siege, body, collider, &b); blows++)
        MG_TRY(strike(siege, body, collider, &b, &goes_on));
    }
  }
  return MG_OK;
}
