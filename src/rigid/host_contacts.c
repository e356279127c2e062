// What presses on a body.
#include "rigid/contact/narrow_phase.h"
#include "rigid/contact/pair.h"
#include "rigid/host.h"
#include "rigid/state/world.h"

static mg_contact_load load_of(const mg_world *world, const mg_manifold *manifold) {
  mg_contact_load load = {.body = &world->bodies.items[manifold->bodies[1]],
                          .normal = f4_to_vec(manifold->normal),
                          .friction_force = f4_to_vec(manifold->sliding_and_twist),
                          .count = manifold->count};
  for (int32_t i = 0; i < manifold->count; i++) {
    load.levers[i] = f4_to_vec(manifold->points[i]);
    load.normal_forces[i] = (double)f4_lane(manifold->normal_forces, i);
    load.separations[i] = (double)manifold->point[i].separation;
  }
  load.couple = vec_add_scaled(f4_to_vec(manifold->rolling_and_total), load.normal, (double)manifold->twist_torque);
  return load;
}

mg_status mg_rigid_visit_contacts(const mg_world *world, const mg_body *pressed, mg_contact_visitor *visit,
                                  void *context) {
  assert(pressed->type == MG_BODY_STATIC); // so it is A in all its pairs
  MG_EACH_COLLIDER(collider, world, pressed) {
    MG_EACH_LINK(link, world, collider) {
      MG_EACH_MANIFOLD(manifold, world, &world->pairs.items[link / 2]) {
        mg_contact_load load = load_of(world, manifold);
        load.own = collider, load.pressure = &manifold->normal_forces;
        MG_TRY(visit(context, &load));
      }
    }
  }
  return MG_OK;
}

static void take_side_of_a(const mg_world *world, const mg_manifold *manifold, mg_contact_load *load) {
  load->body = &world->bodies.items[manifold->bodies[0]];
  load->normal = vec_neg(load->normal);
  load->friction_force = vec_neg(load->friction_force);
  load->couple = vec_neg(load->couple);
  mg_vec3 a_to_b = vec_sub(world->bodies.items[manifold->bodies[1]].previous_center, load->body->previous_center);
  for (int32_t i = 0; i < load->count; i++) load->levers[i] = vec_add(load->levers[i], a_to_b);
}

// A save keeps no gaps of a stale pair, so none may be read. Its points all touch if any is loaded.
static void forget_gaps(mg_contact_load *load) {
  bool is_loaded = false;
  for (int32_t i = 0; i < load->count; i++) is_loaded |= load->normal_forces[i] > 0;
  for (int32_t i = 0; i < load->count; i++) load->separations[i] = is_loaded ? 0 : HUGE_VAL;
}

mg_status mg_rigid_visit_own_contacts(const mg_world *world, const mg_body *body, mg_contact_visitor *visit,
                                      void *context) {
  assert(body_is_dynamic(body));
  MG_EACH_COLLIDER(collider, world, body) {
    MG_EACH_LINK(link, world, collider) {
      MG_EACH_MANIFOLD(manifold, world, &world->pairs.items[link / 2]) {
        mg_contact_load load = load_of(world, manifold);
        load.own = collider;
        load.other = &world->colliders.items[world_partner_at(world, link)];
        if (mg_pair_is_stale(world, &world->pairs.items[link / 2])) forget_gaps(&load);
        if (load.body != body) take_side_of_a(world, manifold, &load);
        MG_TRY(visit(context, &load));
      }
    }
  }
  return MG_OK;
}

const mg_body *mg_rigid_bearer(const mg_world *world, const mg_body *body) {
  int32_t bearer = MG_NONE;
  float greatest = 0;
  MG_EACH_COLLIDER(collider, world, body) {
    MG_EACH_LINK(link, world, collider) {
      MG_EACH_MANIFOLD(manifold, world, &world->pairs.items[link / 2]) {
        if (manifold_load(manifold) > greatest)
          greatest = manifold_load(manifold), bearer = manifold->bodies[1 - link % 2];
      }
    }
  }
  return bearer == MG_NONE ? NULL : &world->bodies.items[bearer];
}

mg_status mg_rigid_visit_presses(const mg_world *world, const mg_body *pressed, mg_press_visitor *visit,
                                 void *context) {
  for (int32_t i = 0; i < world->extensions.count; i++)
    MG_TRY(world->extensions.items[i]->visit_presses(world, pressed->handle.id, visit, context));
  return MG_OK;
}
