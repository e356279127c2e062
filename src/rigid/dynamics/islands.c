// Finds the islands, by union-find. A body that is not dynamic joins none, so a floor does not link all that is on it.
#include "rigid/dynamics/islands.h"

#include "base/status.h"

void mg_islands_begin_tick(mg_world *world) {
  MG_EACH(const int32_t, index, &world->awake) world->island_parents.items[*index] = *index;
}

static void link_joints(mg_world *world, const mg_body *body) {
  MG_EACH_JOINT_END(end, world, body) {
    int32_t a = world->joints.items[end / 2].bodies[0];
    if (end % 2 == 1 && a != MG_NONE && body_is_dynamic(&world->bodies.items[a]))
      islands_link(world, a, body_index(body));
  }
}

static mg_body *root_of(mg_world *world, int32_t body) {
  return &world->bodies.items[mg_forest_root(world->island_parents.items, body)];
}

mg_status mg_islands_find(mg_world *world) {
  mg_body *bodies = world->bodies.items;
  MG_TRY(mg_array_renew(&world->islands, world->awake.count));
  MG_EACH(const int32_t, index, &world->awake) {
    if (world->joint_count > 0 && body_is_dynamic(&bodies[*index])) link_joints(world, &bodies[*index]);
  }
  // A body that one contact left asleep may since have been woken by another.
  MG_EACH(const int32_t, index, &world->borders) {
    mg_body *a = &bodies[world->manifolds.items[*index].bodies[0]],
            *b = &bodies[world->manifolds.items[*index].bodies[1]];
    if (!body_is_awake(a) || !body_is_awake(b)) continue;
    islands_link(world, body_index(a), body_index(b));
    a->meets_moving = b->meets_moving = true;
  }

  MG_EACH(const int32_t, index, &world->awake) root_of(world, *index)->island = MG_NONE;
  world->islands.count = 0;
  MG_EACH(const int32_t, index, &world->awake) {
    mg_body *body = &bodies[*index], *root = root_of(world, *index);
    if (root->island == MG_NONE) {
      root->island = world->islands.count;
      mg_array_push(&world->islands, (mg_island){.group = MG_NONE, .first_sleeper = MG_NONE});
    }
    mg_island *island = &world->islands.items[body->island = root->island];
    island->body_count++;
    if (!body_is_dynamic(body)) continue;
    island->has_contacts_or_joints |=
        body->meets_static || body->meets_moving || body_has_joints(body) || body->wants_substeps;
    island->has_extensions |= body->is_constrained;
    island->is_rigged |= body->is_constrained || body_has_joints(body);
  }
  return MG_OK;
}
