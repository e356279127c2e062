// Lists the points at which a body is pressed.
#include "base/status.h"
#include "rigid/contact/extension_contacts.h"
#include "rigid/state/world.h"

// m: the points of a face that bounces are taken to have met together, if their gaps differ by less.
#define SAME_GAP 0.002
// An extension's contact is the same as another if their normals are within about 8 degrees, and their points within
// this share of the inner radius of the pair's B.
#define SAME_COSINE 0.99
#define SAME_POINT_SHARE 0.5

// How the tick's load is shared among a manifold's points: as in its last substep, or evenly among the nearest if a
// bounce has left none loaded. Returns the sum.
static double weigh_points(const mg_manifold *manifold, double weights[MG_PATCH_POINTS]) {
  double sum = 0, least_gap = HUGE_VAL;
  for (int32_t i = 0; i < manifold->count; i++) {
    sum += weights[i] = (double)manifold->normal_force[i];
    least_gap = real_min(least_gap, (double)manifold->point[i].separation);
  }
  if (sum > 0) return sum;
  for (int32_t i = 0; i < manifold->count; i++)
    sum += weights[i] = (double)manifold->point[i].separation <= least_gap + SAME_GAP;
  return sum;
}

// `contact` names the colliders, and `side` is that of the body in the manifold.
static mg_status list_points(mg_world *world, const mg_manifold *manifold, int side, mg_body_contact contact) {
  if (!(manifold->total_normal_impulse > 0)) return MG_OK;
  MG_TRY(mg_array_make_room(&world->listed_contacts, manifold->count));
  double weights[MG_PATCH_POINTS], sum = weigh_points(manifold, weights), sign = side == 1 ? 1 : -1;
  contact.normal = vec_add_scaled(VEC_ZERO, f4_to_vec(manifold->normal), sign);
  for (int32_t i = 0; i < manifold->count; i++) {
    if (!(weights[i] > 0)) continue;
    double share = weights[i] / sum;
    contact.point = vec_add(world->bodies.items[manifold->bodies[1]].center, f4_to_vec(manifold->points[i]));
    contact.normal_force = share * (double)manifold->total_normal_impulse / world->def.timestep;
    contact.force = vec_add_scaled(vec_scale(contact.normal, contact.normal_force),
                                   f4_to_vec(manifold->sliding_and_twist), sign * share);
    mg_array_push(&world->listed_contacts, contact);
  }
  return MG_OK;
}

// Each adds to the same contact, if that is among the pair's own, which are those listed from `first` on.
static mg_status list_extension_points(mg_world *world, const mg_pair *pair, int side, int32_t first) {
  mg_pair_contacts found;
  mg_list_extension_contacts(world, pair, side, &found);
  MG_TRY(mg_array_make_room(&world->listed_contacts, found.count));
  double reach = SAME_POINT_SHARE * world->colliders.items[pair->colliders[1]].shape.inner_radius;
  for (const mg_body_contact *contact = found.items; contact < found.items + found.count; contact++) {
    mg_body_contact *same = NULL;
    for (int32_t i = first; i < world->listed_contacts.count && !same; i++) {
      mg_body_contact *listed = &world->listed_contacts.items[i];
      if (vec_dot(listed->normal, contact->normal) > SAME_COSINE &&
          vec_length(vec_sub(listed->point, contact->point)) < reach)
        same = listed;
    }
    if (same) {
      same->force = vec_add(same->force, contact->force);
      same->normal_force += real_max(vec_dot(contact->force, same->normal), 0);
    } else {
      mg_array_push(&world->listed_contacts, *contact);
    }
  }
  return MG_OK;
}

mg_status mg_body_get_contacts(mg_world *world, mg_body_id body, mg_body_contact_list *contacts) {
  const mg_body *b = mg_pool_find(&world->bodies, body);
  if (!b) return MG_STALE_HANDLE;
  world->listed_contacts.count = 0;
  MG_EACH_COLLIDER(collider, world, b) {
    MG_EACH_LINK(link, world, collider) {
      const mg_collider *other = &world->colliders.items[world_partner_at(world, link)];
      mg_body_contact contact = {
          .other = world_id_at(world, other->body), .collider = collider->place, .other_collider = other->place};
      const mg_pair *pair = &world->pairs.items[link / 2];
      int32_t first = world->listed_contacts.count;
      MG_EACH_MANIFOLD(manifold, world, pair) MG_TRY(list_points(world, manifold, link % 2, contact));
      MG_TRY(list_extension_points(world, pair, link % 2, first));
    }
  }
  *contacts = (mg_body_contact_list){world->listed_contacts.items, world->listed_contacts.count};
  return MG_OK;
}
