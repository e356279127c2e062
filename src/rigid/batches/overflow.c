// What is done about a solve that overflows.
#include "rigid/batches/overflow.h"

#include "rigid/state/world.h"

static bool is_finite(const mg_world *world, const mg_body *body) {
  return !world_group_of(world, body) || solution_is_finite(&world->solver, body_slot(body));
}

void mg_forget_overflowed_contacts(mg_world *world) {
  MG_EACH(const int32_t, index, &world->contacts) {
    mg_manifold *manifold = &world->manifolds.items[*index];
    for (int side = 0; side < 2; side++)
      if (!is_finite(world, &world->bodies.items[manifold->bodies[side]]))
        manifold->normal_forces = manifold->sliding_and_twist = manifold->rolling_and_total = f4_zero();
  }
}

bool mg_joint_has_overflowed(const mg_world *world, const mg_joint *joint) {
  for (int side = 0; side < 2 && world->solver.has_overflowed; side++)
    if (joint->bodies[side] != MG_NONE && !is_finite(world, &world->bodies.items[joint->bodies[side]])) return true;
  return false;
}
