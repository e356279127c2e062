// What the constraints of extensions did between the colliders of a pair, which is reported along with its manifolds.
#ifndef MG_RIGID_CONTACT_EXTENSION_CONTACTS_H
#define MG_RIGID_CONTACT_EXTENSION_CONTACTS_H

#include "rigid/state/extension.h"
#include "rigid/state/pair.h"

typedef struct mg_pair_contacts {
  mg_body_contact items[2 * MG_MOST_EXTENSION_CONTACTS];
  int32_t count;
} mg_pair_contacts;

// As contacts of the body on one side of the pair, with their points in the world.
void mg_list_extension_contacts(const mg_world *world, const mg_pair *pair, int side, mg_pair_contacts *found);

#endif
