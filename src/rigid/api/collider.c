#include "rigid/api/collider.h"

#include "base/status.h"
#include "mangonel/colliders.h"
#include "rigid/api/body_access.h"
#include "rigid/api/force_registry.h"
#include "rigid/api/roster.h"
#include "rigid/contact/broad_phase.h"
#include "rigid/contact/pair.h"
#include "rigid/dynamics/mass.h"
#include "rigid/dynamics/motion.h"
#include "rigid/state/world.h"

mg_status mg_collider_build(mg_world *world, const mg_collider_def *def, mg_point_list *points,
                            mg_collider_spec *spec) {
  const mg_shape_traits *traits = mg_traits_of(def->type);
  if (!traits || !mg_surface_is_in_range(&def->surface) || (traits->takes_points && def->point_count > points->count))
    return MG_INVALID_ARGUMENT;
  MG_TRY(mg_shape_create(&world->geometry, def, points->items, &spec->shape, &spec->local_origin));
  if (traits->takes_points) points->items += def->point_count, points->count -= def->point_count;
  spec->local_rotation = quat_unit(def->rotation);
  spec->surface = def->surface;
  spec->sensor = def->sensor;
  spec->has_filter = def->has_filter;
  spec->filter = def->has_filter ? (mg_filter){def->group, def->mask} : (mg_filter){0};
  return MG_OK;
}

mg_status mg_colliders_make_room(mg_world *world, mg_body_type type, int32_t count) {
  MG_TRY(mg_pool_make_room(&world->colliders, count));
  MG_TRY(mg_array_reserve(&world->moved, world->colliders.capacity));
  MG_TRY(mg_array_make_room(&world->unbounded, count));
  return mg_tree_make_room(type == MG_BODY_STATIC ? &world->static_tree : &world->moving_tree, count);
}

static void take_spec(mg_collider *collider, const mg_collider_spec *spec) {
  collider->shape = spec->shape;
  collider->surface = spec->surface;
  collider->local_origin = spec->local_origin, collider->local_rotation = spec->local_rotation;
  collider->sensor = spec->sensor;
  collider->has_filter = spec->has_filter, collider->filter = spec->filter;
}

mg_collider *mg_collider_link(mg_world *world, const mg_body *body, const mg_collider_spec *spec, int32_t place,
                              int32_t *link) {
  int32_t slot = mg_pool_take(&world->colliders);
  mg_collider *collider = &world->colliders.items[slot];
  // The slot's last collider may have left it on the list of those that have moved.
  *collider = (mg_collider){
      .body = body_index(body), .next = *link, .first_pair = MG_NONE, .place = place, .has_moved = collider->has_moved};
  take_spec(collider, spec);
  *link = slot;
  return collider;
}

static int32_t slot_of(const mg_world *world, const mg_collider *collider) {
  return (int32_t)(collider - world->colliders.items);
}

void mg_collider_destroy(mg_world *world, mg_collider *collider) {
  MG_EACH_LINK(link, world, collider) mg_pair_destroy(world, link / 2);
  assert(collider->first_pair == MG_NONE);
  mg_collider_leave(world, slot_of(world, collider));
  mg_shape_destroy(&world->geometry, &collider->shape);
  collider->body = MG_NONE;
  mg_pool_release(&world->colliders, slot_of(world, collider));
}

mg_collider_def mg_collider_describe(const mg_collider *collider) {
  mg_collider_def def = mg_shape_describe(&collider->shape, collider->local_origin, collider->local_rotation);
  def.surface = collider->surface;
  def.sensor = collider->sensor;
  def.has_filter = collider->has_filter, def.group = collider->filter.group, def.mask = collider->filter.mask;
  return def;
}

// ---- Edits of a living body

// Fills in `mass`, which is what the body will have.
static mg_status find_to_reshape(mg_world *world, mg_body_id id, mg_mass_def *mass, mg_body **body) {
  MG_TRY(mg_body_to_edit(world, id, body));
  mg_mass_def present = mg_body_dynamic_mass(*body);
  if (mass->mass == 0 && mass->density == 0) mass->mass = present.mass, mass->density = present.density;
  if (!mg_mass_is_valid(mass)) return MG_INVALID_ARGUMENT;
  return (*body)->claim == MG_CLAIM_NONE ? MG_OK : MG_CONFLICT;
}

// The link that leads to a body's collider, or past its last.
static int32_t *link_to(mg_world *world, mg_body *body, int32_t index) {
  int32_t *link = &body->first_collider;
  for (int32_t place = 0; place < index; place++) link = &world->colliders.items[*link].next;
  return link;
}

static mg_status build_for(mg_world *world, const mg_body *body, const mg_collider_def *def, mg_point_list points,
                           mg_collider_spec *spec) {
  const mg_shape_traits *traits = mg_traits_of(def->type);
  if (traits && !shape_allows(traits, body->type)) return MG_CONFLICT;
  if (!water_allows(&body->settings, def->type, def->sensor)) return MG_CONFLICT;
  MG_TRY(mg_colliders_make_room(world, body->type, 1));
  return mg_collider_build(world, def, &points, spec);
}

// Brings all that follows from a body's colliders up to date. `entering` may be null.
static void finish_edit(mg_world *world, mg_body *body, const mg_mass_def *mass, const mg_collider *entering) {
  mg_vec3 old_center = body->local_center;
  mg_body_update_mass(world, body, mass);
  mg_body_shift_actuators(world, body, vec_sub(old_center, body->local_center));
  mg_body_forget_loads(world, body);
  world_note_revision(world, body);
  mg_body_derive(world, body);
  if (entering) mg_collider_enter(world, slot_of(world, entering));
  mg_body_refilter(world, body);
}

mg_status mg_body_add_collider(mg_world *world, mg_body_id body, const mg_collider_def *def, const mg_vec3 *points,
                               int32_t point_count, const mg_mass_def *mass) {
  mg_body *b;
  mg_collider_spec spec;
  mg_mass_def new_mass = *mass;
  MG_TRY(find_to_reshape(world, body, &new_mass, &b));
  if (b->collider_count >= MG_MAX_COLLIDERS) return MG_LIMIT_EXCEEDED;
  MG_TRY(build_for(world, b, def, (mg_point_list){points, point_count}, &spec));
  mg_body_disturb(world, b);
  int32_t place = b->collider_count++;
  finish_edit(world, b, &new_mass, mg_collider_link(world, b, &spec, place, link_to(world, b, place)));
  return MG_OK;
}

mg_status mg_body_set_collider(mg_world *world, mg_body_id body, int32_t index, const mg_collider_def *def,
                               const mg_vec3 *points, int32_t point_count, const mg_mass_def *mass) {
  mg_body *b;
  mg_collider_spec spec;
  mg_mass_def new_mass = *mass;
  MG_TRY(find_to_reshape(world, body, &new_mass, &b));
  if (index < 0 || index >= b->collider_count) return MG_INVALID_ARGUMENT;
  MG_TRY(build_for(world, b, def, (mg_point_list){points, point_count}, &spec));
  mg_body_disturb(world, b);
  mg_collider *collider = &world->colliders.items[*link_to(world, b, index)];
  MG_EACH_LINK(link, world, collider) {
    if (spec.sensor != collider->sensor) mg_pair_destroy(world, link / 2);
  }
  mg_collider_leave(world, slot_of(world, collider));
  mg_shape_destroy(&world->geometry, &collider->shape);
  take_spec(collider, &spec);
  finish_edit(world, b, &new_mass, collider);
  return MG_OK;
}

mg_status mg_body_remove_collider(mg_world *world, mg_body_id body, int32_t index, const mg_mass_def *mass) {
  mg_body *b;
  mg_mass_def new_mass = *mass;
  MG_TRY(find_to_reshape(world, body, &new_mass, &b));
  if (index < 0 || index >= b->collider_count) return MG_INVALID_ARGUMENT;
  mg_body_disturb(world, b);
  int32_t *link = link_to(world, b, index);
  mg_collider *removed = &world->colliders.items[*link];
  *link = removed->next;
  b->collider_count--;
  mg_collider_destroy(world, removed);
  MG_EACH_COLLIDER(collider, world, b) collider->place -= collider->place > index;
  finish_edit(world, b, &new_mass, NULL);
  return MG_OK;
}

mg_status mg_body_set_collider_filter(mg_world *world, mg_body_id body, int32_t index, bool has_filter, uint32_t group,
                                      uint32_t mask) {
  mg_body *b;
  MG_TRY(mg_body_to_edit(world, body, &b));
  if (index < 0 || index >= b->collider_count) return MG_INVALID_ARGUMENT;
  mg_body_disturb(world, b);
  mg_collider *collider = &world->colliders.items[*link_to(world, b, index)];
  collider->has_filter = has_filter;
  collider->filter = has_filter ? (mg_filter){group, mask} : (mg_filter){0};
  mg_body_refilter(world, b);
  return MG_OK;
}
