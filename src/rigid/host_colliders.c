// The calls of host.h that make shapes, and change many colliders of a static body at once.
#include "rigid/api/collider.h"
#include "rigid/contact/broad_phase.h"
#include "rigid/contact/pair.h"
#include "rigid/dynamics/mass.h"
#include "rigid/dynamics/motion.h"
#include "rigid/dynamics/wake.h"
#include "rigid/host.h"
#include "rigid/state/world.h"

mg_status mg_rigid_make_shape(mg_world *world, const mg_collider_def *def, const mg_vec3 *points, mg_shape *shape,
                              mg_vec3 *origin) {
  return mg_shape_create(&world->geometry, def, points, shape, origin);
}

void mg_rigid_drop_shape(mg_world *world, mg_shape *shape) { mg_shape_destroy(&world->geometry, shape); }

mg_status mg_rigid_add_colliders(mg_world *world, const mg_body *body, const mg_collider_spec *colliders,
                                 int32_t count) {
  mg_body *owner = &world->bodies.items[body_index(body)];
  assert(owner->type == MG_BODY_STATIC);
  MG_TRY(mg_colliders_make_room(world, owner->type, count));
  int32_t *end = &owner->first_collider;
  while (*end != MG_NONE) end = &world->colliders.items[*end].next;
  for (int32_t i = count - 1; i >= 0; i--)
    mg_collider_link(world, owner, &colliders[i], owner->collider_count + i, end);
  owner->collider_count += count;
  mg_body_derive_mass(world, owner);
  mg_body_derive(world, owner);
  for (int32_t slot = *end; slot != MG_NONE; slot = world->colliders.items[slot].next) mg_collider_enter(world, slot);
  world_note_revision(world, owner);
  return MG_OK;
}

void mg_rigid_remove_colliders(mg_world *world, const mg_body *body, bool (*goes)(const void *context, int32_t place),
                               const void *context) {
  mg_body *owner = &world->bodies.items[body_index(body)];
  assert(owner->type == MG_BODY_STATIC);
  owner->collider_count = 0;
  for (int32_t *next = &owner->first_collider; *next != MG_NONE;) {
    mg_collider *collider = &world->colliders.items[*next];
    if (!goes(context, collider->place)) {
      collider->place = owner->collider_count++;
      next = &collider->next;
      continue;
    }
    MG_EACH_LINK(link, world, collider) mg_wake(world, world_body_of(world, world_partner_at(world, link)));
    *next = collider->next;
    mg_collider_destroy(world, collider);
  }
  mg_body_derive_mass(world, owner);
  world_note_revision(world, owner);
}
