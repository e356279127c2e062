#include "rigid/host.h"

#include "rigid/api/body.h"
#include "rigid/api/body_access.h"
#include "rigid/api/roster.h"
#include "rigid/contact/broad_phase.h"
#include "rigid/contact/collision_input.h"
#include "rigid/contact/narrow_phase.h"
#include "rigid/contact/pair.h"
#include "rigid/contact/pair_search.h"
#include "rigid/contact/query.h"
#include "rigid/dynamics/forces.h"
#include "rigid/dynamics/locks.h"
#include "rigid/dynamics/mass.h"
#include "rigid/dynamics/motion.h"
#include "rigid/dynamics/wake.h"
#include "rigid/save/save.h"

// ---- The world

const mg_world_def *mg_rigid_def(const mg_world *world) { return &world->def; }
int64_t mg_rigid_ticks(const mg_world *world) { return world->ticks; }

bool mg_rigid_has_water(const mg_world *world) {
  if (!world->has_water) return false;
  MG_EACH(const mg_body, body, &world->bodies) {
    if (body->handle.alive && body_holds_water(body)) return true;
  }
  return false;
}
mg_status mg_rigid_check_idle(const mg_world *world) { return world_check_idle(world); }

// ---- Extensions

void mg_rigid_attach(mg_world *world, const mg_extension *extension, void *state) {
  mg_extensions *all = &world->extensions;
  assert(state && all->count < MG_MAX_EXTENSIONS && !mg_rigid_extension_state(world, extension));
  int32_t place = all->count++;
  for (; place > 0 && strcmp(all->items[place - 1]->name, extension->name) > 0; place--)
    all->items[place] = all->items[place - 1], all->states[place] = all->states[place - 1];
  all->items[place] = extension, all->states[place] = state;
}

void mg_rigid_detach(mg_world *world, const mg_extension *extension) {
  mg_extensions *all = &world->extensions;
  extension->destroy(mg_rigid_extension_state(world, extension));
  int32_t kept = 0;
  for (int32_t i = 0; i < all->count; i++)
    if (all->items[i] != extension) all->items[kept] = all->items[i], all->states[kept++] = all->states[i];
  all->count = kept;
}

void *mg_rigid_extension_state(const mg_world *world, const mg_extension *extension) {
  for (int32_t i = 0; i < world->extensions.count; i++)
    if (world->extensions.items[i] == extension) return world->extensions.states[i];
  return NULL;
}

mg_extension_list mg_rigid_extensions(const mg_world *world) { return world_extensions(world); }

bool mg_rigid_is_soft(const mg_world *world, const mg_body *body) {
  for (int32_t i = 0; i < world->extensions.count; i++) {
    const mg_extension *extension = world->extensions.items[i];
    if (extension->is_soft && extension->is_soft(world, body->handle.id)) return true;
  }
  return false;
}

// ---- Finding bodies

const mg_body *mg_rigid_body(const mg_world *world, mg_body_id id) { return mg_pool_find(&world->bodies, id); }

bool mg_rigid_was_issued(const mg_world *world, mg_body_id id) {
  return mg_id_index(id) < world->bodies.count && id <= world->bodies.items[mg_id_index(id)].handle.id;
}

int32_t mg_rigid_index_limit(const mg_world *world) { return world->bodies.count; }
mg_id_list mg_rigid_roster(const mg_world *world) { return (mg_id_list){world->roster.items, world->roster.count}; }
uint32_t mg_rigid_roster_version(const mg_world *world) { return world->roster_changes; }
int32_t mg_rigid_awake_count(const mg_world *world) { return world->awake.count; }
const mg_body *mg_rigid_awake_body(const mg_world *world, int32_t index) { return world_awake_body(world, index); }

// ---- Changing bodies

mg_status mg_rigid_add_body(mg_world *world, const mg_body_def *def, const mg_collider_spec *colliders, int32_t count,
                            mg_body_id *id) {
  return mg_body_create(world, def, colliders, count, id);
}

void mg_rigid_remove_body(mg_world *world, const mg_body *body) { mg_body_destroy(world, world_writable(world, body)); }
void mg_rigid_hide(mg_world *world, const mg_body *body) { mg_body_hide(world, world_writable(world, body)); }

void mg_rigid_claim(mg_world *world, mg_body_id body) {
  mg_body *found = mg_pool_find(&world->bodies, body);
  assert(found && body_is_plain(found));
  found->claim = MG_CLAIM_WHOLE;
}

void mg_rigid_claim_colliders(mg_world *world, mg_body_id body) {
  mg_body *found = mg_pool_find(&world->bodies, body);
  assert(found);
  if (found->claim == MG_CLAIM_NONE) found->claim = MG_CLAIM_COLLIDERS;
}

bool mg_rigid_mass_is_valid(const mg_mass_def *mass) { return mg_mass_is_valid(mass); }
void mg_rigid_wake(mg_world *world, const mg_body *body) { mg_wake(world, world_writable(world, body)); }
void mg_rigid_wake_neighbours(mg_world *world, const mg_body *body) { mg_body_wake_neighbours(world, body); }

void mg_rigid_set_sleep_tolerance(mg_world *world, const mg_body *body, double metres) {
  world_writable(world, body)->sleep_tolerance = (float)metres;
}

void mg_rigid_keep_overlaps(mg_world *world, mg_body_id body) {
  world_writable(world, mg_rigid_body(world, body))->keeps_overlaps = true;
}

void mg_rigid_set_velocity(mg_world *world, const mg_body *body, mg_vec3 velocity, mg_vec3 spin) {
  mg_body *b = world_writable(world, body);
  if (!body_is_awake(b) && !(vec_is_zero(velocity) && vec_is_zero(spin))) mg_wake(world, b);
  b->velocity = velocity;
  b->spin = spin;
  mg_body_obey_locks(b);
}

void mg_rigid_set_total_mass(mg_world *world, const mg_body *body, double mass) {
  assert(body_is_dynamic(body) && real_within(mass, MG_MIN_MASS, MG_MAX_MASS));
  mg_body *b = world_writable(world, body);
  b->mass = mass;
  b->inverse_mass = 1 / mass;
}

mg_status mg_rigid_reshape(mg_world *world, const mg_body *body, const mg_collider_spec *collider,
                           const mg_mass_def *mass) {
  mg_collider *first = &world->colliders.items[body->first_collider];
  assert(body->collider_count > 0 && first->shape.type == collider->shape.type && first->sensor == collider->sensor);
  mg_shape_destroy(&world->geometry, &first->shape);
  first->shape = collider->shape;
  first->surface = collider->surface;
  first->local_origin = collider->local_origin;
  first->local_rotation = collider->local_rotation;
  MG_TRY(mg_body_set_mass(world, body->handle.id, mass));
  mg_body_refit(world, body);
  world_note_revision(world, world_writable(world, body));
  return MG_OK;
}

void mg_rigid_shift(mg_world *world, const mg_body *body, mg_vec3 shift) {
  mg_body_shift(world, world_writable(world, body), shift);
}

void mg_rigid_shift_previous(mg_world *world, const mg_body *body, mg_vec3 shift) {
  world_writable(world, body)->previous_center = vec_add(body->previous_center, shift);
}

void mg_rigid_teleport(mg_world *world, const mg_body *body, const mg_teleport *to) {
  mg_body *b = world_writable(world, body);
  mg_wake(world, b);
  b->center = to->center, b->previous_center = to->previous_center;
  b->rotation = to->rotation, b->previous_rotation = to->previous_rotation;
  b->previous_velocity = b->velocity = speed_limited(to->velocity);
  b->spin = body_can_turn(b) ? speed_limited(to->spin) : VEC_ZERO;
  mg_body_derive(world, b);
  mg_body_refit(world, b);
}

void mg_rigid_fly_copy(const mg_world *world, mg_body *copy) {
  copy->previous_center = copy->center;
  copy->queued_force = copy->queued_torque = VEC_ZERO;
  mg_body_clear_forces(copy);
  mg_body_finish_forces(world, copy);
  mg_body_fly_freely(copy, world->def.timestep, world->def.substeps);
}

// ---- Colliders

static const mg_collider *collider_at(const mg_world *world, int32_t index) {
  return index == MG_NONE ? NULL : &world->colliders.items[index];
}

const mg_collider *mg_rigid_first_collider(const mg_world *world, const mg_body *body) {
  return collider_at(world, body->first_collider);
}

const mg_collider *mg_rigid_next_collider(const mg_world *world, const mg_collider *collider) {
  return collider_at(world, collider->next);
}

const mg_body *mg_rigid_body_of(const mg_world *world, const mg_collider *collider) {
  return &world->bodies.items[collider->body];
}

bool mg_rigid_may_pair(const mg_world *world, const mg_collider *a, const mg_collider *b) {
  return mg_may_pair(world, a, b);
}

mg_collision_input mg_rigid_collision_input(const mg_world *world, const mg_collider *a, const mg_collider *b) {
  return mg_collision_input_of(world, a, b);
}

// ---- Queries

void mg_rigid_cast_at_statics(const mg_world *world, const mg_ray_query *query, mg_ray_hit *hit) {
  mg_cast_ray(world, query, true, hit);
}

bool mg_rigid_visit_colliders(const mg_world *world, mg_aabb bounds, bool with_statics, mg_collider_visitor *visit,
                              void *context) {
  return mg_visit_colliders(world, bounds, with_statics, visit, context);
}

mg_status mg_rigid_find_near(const mg_world *world, mg_aabb bounds, mg_id_array *found) {
  return mg_find_near(world, bounds, found);
}

// ---- Looking ahead

mg_status mg_rigid_find_partners(mg_world *world, bool (*picks)(const mg_body *body)) {
  for (int32_t i = 0; i < world->awake.count; i++)
    if (picks(world_awake_body(world, i))) mg_body_refit(world, world_awake_body(world, i));
  return mg_find_pairs(world);
}

mg_partner_walk mg_rigid_walk_partners(const mg_collider *collider) {
  return (mg_partner_walk){.collider = collider, .link = collider->first_pair};
}

const mg_collider *mg_rigid_next_partner(const mg_world *world, mg_partner_walk *walk) {
  while (walk->link != MG_NONE) {
    const mg_pair *pair = &world->pairs.items[walk->link / 2];
    int32_t side = walk->link % 2;
    const mg_collider *partner = &world->colliders.items[pair->colliders[1 - side]];
    walk->link = pair->next[side];
    if (!box_overlaps(partner->swept, walk->collider->swept)) continue;
    walk->simplex = (mg_simplex_cache){{pair->simplex.corners[1 - side], pair->simplex.corners[side]}};
    return partner;
  }
  return NULL;
}

// ---- Saves

void mg_rigid_write(mg_writer *writer, mg_world *world) { mg_write_world(writer, world); }

mg_status mg_rigid_read(mg_reader *reader, const mg_grid *grid, mg_extension_list extensions, mg_world **world) {
  return mg_read_world(reader, grid, extensions, world);
}

void mg_rigid_note_extensions(const mg_world *world, mg_snapshot *snapshot) { mg_note_extensions(world, snapshot); }

const mg_geometry_store *mg_rigid_geometry(const mg_world *world) { return &world->geometry; }

void mg_rigid_take_over(mg_world *world, mg_world *fresh) { mg_world_take_over(world, fresh); }

mg_status mg_rigid_all_bodies(mg_world *world, mg_id_list *bodies) {
  MG_TRY(mg_array_ensure(&world->listed_ids, world->bodies.count));
  *bodies = (mg_id_list){world->listed_ids.items, 0};
  MG_EACH(const mg_body, body, &world->bodies) {
    if (body->handle.alive) world->listed_ids.items[bodies->count++] = body->handle.id;
  }
  return MG_OK;
}
