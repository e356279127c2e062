#include "rigid/contact/extension_contacts.h"

#include "rigid/state/world.h"

static mg_body_contact_list contacts_of(const mg_world *world, const mg_body *body) {
  mg_body_contact_list list = {0};
  for (int32_t i = 0; i < world->extensions.count && list.count == 0; i++) {
    const mg_extension *extension = world->extensions.items[i];
    if (extension->contacts_of) list = extension->contacts_of(world, body->handle.id);
  }
  assert(list.count <= MG_MOST_EXTENSION_CONTACTS);
  return list;
}

static mg_body_contact seen_by_other(mg_body_contact contact, mg_body_id owner) {
  return (mg_body_contact){.point = contact.point,
                           .normal = vec_sub(VEC_ZERO, contact.normal),
                           .normal_force = contact.normal_force,
                           .force = vec_sub(VEC_ZERO, contact.force),
                           .other = owner,
                           .collider = contact.other_collider,
                           .other_collider = contact.collider};
}

void mg_list_extension_contacts(const mg_world *world, const mg_pair *pair, int side, mg_pair_contacts *found) {
  found->count = 0;
  for (int owner = 0; owner < 2; owner++) {
    const mg_collider *own = &world->colliders.items[pair->colliders[owner]],
                      *other = &world->colliders.items[pair->colliders[1 - owner]];
    const mg_body *body = &world->bodies.items[own->body];
    mg_body_contact_list list = contacts_of(world, body);
    for (int32_t i = 0; i < list.count; i++) {
      mg_body_contact contact = list.items[i];
      if (contact.other != world_id_at(world, other->body) || contact.collider != own->place ||
          contact.other_collider != other->place)
        continue;
      contact.point = vec_add(body->center, contact.point);
      found->items[found->count++] = owner == side ? contact : seen_by_other(contact, body->handle.id);
    }
  }
}
