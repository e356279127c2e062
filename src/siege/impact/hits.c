// A body spends its energy on the standing blocks that it is about to strike.
#include "siege/impact/hits.h"

#include "siege/bodies/fragments.h"
#include "siege/bodies/terrain.h"
#include "siege/impact/collision.h"
#include "siege/state/events.h"

// In the structure's units for a block of 1 m. A blow with less energy leaves no mark.
#define LEAST_ENERGY 0.2
// A blow with less energy than this is not tried against a structure's balance.
#define LEAST_SHOVE 8.0
// As shares of a block: the deepest that one blow reaches, and the least overlap that counts.
#define DEEPEST_BITE 0.9
#define LEAST_BITE 0.03
enum { JAM_STEPS = 4 };

// Keeps the list deepest first; cells come in canonical order, which breaks ties.
static mg_status add_struck(mg_siege *siege, mg_struck_cell struck) {
  assert(struck.depth > 0); // energy is shared by depth
  MG_TRY(mg_array_make_room(&siege->struck, 1));
  int32_t place = siege->struck.count++;
  for (; place > 0 && siege->struck.items[place - 1].depth < struck.depth; place--)
    siege->struck.items[place] = siege->struck.items[place - 1];
  siege->struck.items[place] = struck;
  return MG_OK;
}

// The cells that the collider would sink into, if it went on into the face that it meets.
static mg_status find_struck_cells(mg_siege *siege, const mg_collider *collider, const mg_collision *c,
                                   mg_vec3 advance) {
  double size = siege->def.block_size, bite = real_min(DEEPEST_BITE * size, collider->shape.inner_radius);
  mg_frame sunk = {vec_add_scaled(vec_add(collider->frame.origin, advance), c->normal, -bite), collider->frame.axes};
  mg_cell low, high, cell;
  mg_terrain_cells_in(siege, mg_shape_bounds(&collider->shape, &sunk), &low, &high);
  mg_shape cube = shape_box(vec_splat(size / 2));
  siege->struck.count = 0;
  for (cell.y = low.y; cell.y <= high.y; cell.y++) {
    for (cell.x = low.x; cell.x <= high.x; cell.x++) {
      for (cell.z = low.z; cell.z <= high.z; cell.z++) {
        mg_frame frame = {siege_center_of(siege, cell), mat_identity()};
        mg_contact contact;
        if (mg_structure_is_solid(siege->structure, cell) &&
            mg_overlap(&cube, &frame, &collider->shape, &sunk, &contact) &&
            -contact.patch.separation > (c->is_jam ? 0 : LEAST_BITE * real_min(size, bite)))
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
    total->hit += strike.hit;
    total->penetrated += strike.penetrated;
  }
  return MG_OK;
}

// Only a chunk that comes from the side has the weight and the breadth to push a tower over, and not through it.
static mg_status shove(mg_siege *siege, const mg_body *body, const mg_collision *c, double energy, bool *has_toppled) {
  const mg_fragment *fragment = mg_fragment_of(siege, body->handle.id);
  mg_vec3 level = vec(-c->normal.x, 0, -c->normal.z);
  double size = siege->def.block_size, gravity = -mg_rigid_def(siege->world)->gravity.y;
  if (!fragment || fragment->count < 2 || energy < LEAST_SHOVE || vec_length(level) < 0.5 || gravity <= 0 ||
      siege->struck.count == 0)
    return MG_OK;
  mg_shove blow = {siege->struck.items[0].cell, vec_unit(level), c->mass / siege_kilograms_per_unit(siege),
                   c->speed * vec_length(level) / size, gravity / size};
  return mg_structure_shove(siege->structure, &blow, has_toppled);
}

// Whether a blow is hard enough goes by all the striker's motion. Or else a boulder would be stopped in its own hole
// by the small blocks that it only grazes.
static bool is_harmless(const mg_siege *siege, const mg_body *body, const mg_collision *c) {
  double fineness = siege_fineness(siege), coarseness = real_max(1, 1 / (fineness * fineness * fineness));
  if (collision_energy(c) * coarseness < LEAST_ENERGY * siege_joules_per_unit(siege)) return true;
  if (fineness <= 1) return false;
  double energy = real_max(collision_energy(c), c->mass * vec_length_squared(body->velocity) / 2);
  return energy < LEAST_ENERGY * siege->def.joules_per_unit * real_min(c->section / MG_BROAD_SECTION, 1);
}

static mg_hit hit_by(const mg_siege *siege, const mg_body *body, const mg_collider *collider, const mg_collision *c) {
  return (mg_hit){.first_entry = mg_structure_journal(siege->structure).count,
                  .point = vec_add(collider->frame.origin, c->advance),
                  .velocity = body->velocity,
                  .radius = collider->shape.inner_radius,
                  .is_by_rubble = mg_chunk_of(siege, body->handle.id) != NULL,
                  .is_first = body->handle.id != siege->last_striker};
}

mg_status mg_strike_blocks(mg_siege *siege, const mg_body *body, const mg_collider *collider,
                           const mg_collision *collision, bool *gave_way) {
  double energy = collision_energy(collision) / siege_joules_per_unit(siege);
  *gave_way = false;
  if (is_harmless(siege, body, collision)) return MG_OK;
  mg_strike total = {0};
  MG_TRY(find_struck_cells(siege, collider, collision, collision->advance));
  // The blocks that jam it may be anywhere along its way.
  for (int step = 0; collision->is_jam && siege->struck.count == 0 && step < JAM_STEPS; step++)
    MG_TRY(
        find_struck_cells(siege, collider, collision, vec_scale(collision->advance, (double)step / (double)JAM_STEPS)));
  MG_TRY(shove(siege, body, collision, energy, gave_way));
  if (*gave_way) return MG_OK;
  MG_TRY(mg_array_make_room(&siege->hits, 1));
  mg_hit hit = hit_by(siege, body, collider, collision);
  mg_status status = spend(siege, MG_SPENT_SHARE * energy, &total);
  hit.end_entry = mg_structure_journal(siege->structure).count;
  if (total.penetrated > 0) mg_array_push(&siege->hits, hit);
  if (total.penetrated > 0 && !hit.is_by_rubble) siege->last_striker = body->handle.id;
  double joules = total.absorbed * siege_joules_per_unit(siege);
  mg_slow_by(siege, body, collision, joules);
  if (siege->struck.count > 0)
    mg_siege_emit(siege, (mg_siege_event){.type = MG_SIEGE_HIT,
                                          .point = vec_add(collision->point, collision->advance),
                                          .direction = collision->normal,
                                          .amount = joules,
                                          .cell = siege->struck.items[0].cell,
                                          .body = body->handle.id,
                                          .count = total.hit});
  *gave_way = total.penetrated > 0;
  return status;
}
