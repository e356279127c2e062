// Keeps the bounds of colliders. Each has a fat box, and only one that outgrows it looks for new pairs.
#include "rigid/contact/broad_phase.h"

#include "base/status.h"
#include "rigid/contact/pair.h"
#include "rigid/contact/pair_search.h"
#include "rigid/contact/spatial_order.h"
#include "rigid/state/world.h"

// A new fat box has this share of its shape's inner radius to spare, and lasts this many ticks of steady motion.
#define SPARE_SHARE 0.2
#define TICKS_AHEAD 3.0
// A tree is built afresh once searching it costs this many times what it did. That is checked after so many moves for
// each leaf.
#define MOST_WEAR 1.25F
enum { MOVES_BETWEEN_CHECKS = 3, LEAST_LEAVES_TO_REBUILD = 64 };

static int32_t index_of(const mg_world *world, const mg_collider *collider) {
  return (int32_t)(collider - world->colliders.items);
}

static void mark_moved(mg_world *world, mg_collider *collider) {
  if (!collider->has_moved) mg_array_push(&world->moved, index_of(world, collider));
  collider->has_moved = true;
}

static mg_aabb near_bounds(const mg_body *body, const mg_collider *collider) {
  return aabb_grow(mg_shape_bounds(&collider->shape, &collider->frame), MG_CONTACT_MARGIN / 2 + body->motion_margin);
}

static mg_box fatten(const mg_world *world, const mg_body *body, const mg_collider *collider, mg_aabb near) {
  if (body->type == MG_BODY_STATIC) return box_around(near);
  mg_aabb spare = aabb_grow(near, SPARE_SHARE * collider->shape.inner_radius);
  return box_around(aabb_sweep(spare, vec_scale(body->velocity, TICKS_AHEAD * world->def.timestep)));
}

void mg_collider_enter(mg_world *world, int32_t index) {
  mg_collider *collider = &world->colliders.items[index];
  const mg_body *body = &world->bodies.items[collider->body];
  collider->swept = collider->fat = fatten(world, body, collider, near_bounds(body, collider));
  if (!body_is_enabled(body)) {
    collider->leaf = MG_NONE;
  } else if (!shape_traits(&collider->shape)->is_bounded) {
    collider->leaf = MG_NONE;
    mg_array_push(&world->unbounded, index);
  } else {
    collider->leaf = mg_tree_insert(world_tree_of(world, body), collider->fat, index);
  }
  mark_moved(world, collider);
}

void mg_collider_leave(mg_world *world, int32_t index) {
  const mg_collider *collider = &world->colliders.items[index];
  if (!body_is_enabled(&world->bodies.items[collider->body])) return;
  if (collider->leaf != MG_NONE) {
    mg_tree_remove(world_tree_of(world, &world->bodies.items[collider->body]), collider->leaf);
    return;
  }
  int32_t place = 0;
  while (world->unbounded.items[place] != index) place++;
  mg_array_swap_remove(&world->unbounded, place);
}

// Every edit of a body, or of static geometry near it, ends its rest.
static float max_motion_of(const mg_body *body, double dt) {
  if (body->type == MG_BODY_STATIC) return 0;
  if (body->rest_time == 0) return INFINITY;
  double moved = vec_length(vec_sub(body->center, body->previous_center));
  return (float)(real_max(moved, vec_length(body->velocity) * dt) + vec_length(body->spin) * body->extent * dt);
}

static mg_box sweep(const mg_world *world, const mg_body *body, mg_aabb near) {
  return box_around(aabb_sweep(near, vec_scale(body->velocity, world->def.timestep)));
}

mg_box mg_collider_sweep(const mg_world *world, const mg_collider *collider) {
  const mg_body *body = &world->bodies.items[collider->body];
  return sweep(world, body, near_bounds(body, collider));
}

bool mg_body_update_bounds(const mg_world *world, const mg_body *body) {
  float max_motion = max_motion_of(body, world->def.timestep);
  bool has_outgrown = false;
  MG_EACH_COLLIDER(collider, world, body) {
    mg_aabb near = near_bounds(body, collider);
    collider->max_motion = max_motion;
    collider->swept = sweep(world, body, near);
    if (body->type != MG_BODY_STATIC && box_contains(collider->fat, collider->swept)) continue;
    collider->fat = fatten(world, body, collider, near);
    has_outgrown = collider->has_outgrown = true;
  }
  return has_outgrown;
}

static void move_leaves(mg_world *world, const mg_body *body) {
  MG_EACH_COLLIDER(collider, world, body) {
    if (!collider->has_outgrown) continue;
    collider->has_outgrown = false;
    if (collider->leaf != MG_NONE) mg_tree_move(world_tree_of(world, body), collider->leaf, collider->fat);
    mark_moved(world, collider);
  }
}

void mg_commit_bounds(mg_world *world) {
  for (int32_t i = 0; i < world->awake.count; i++)
    if (world->outgrown.items[i]) move_leaves(world, world_awake_body(world, i));
}

void mg_body_refit(mg_world *world, const mg_body *body) {
  if (mg_body_update_bounds(world, body)) move_leaves(world, body);
}

void mg_body_widen_bounds(mg_world *world, const mg_body *body, mg_vec3 further) {
  mg_vec3 travel = vec_scale(body->velocity, world->def.timestep);
  MG_EACH_COLLIDER(collider, world, body) {
    mg_aabb near = near_bounds(body, collider);
    collider->swept = box_union(collider->swept, box_around(aabb_sweep(near, vec_add(travel, further))));
    collider->has_outgrown = !box_contains(collider->fat, collider->swept);
    collider->fat = box_union(collider->fat, collider->swept);
  }
  move_leaves(world, body);
}

static void update_bounds(void *context, mg_share share) {
  const mg_world *world = context;
  for (int32_t i = share.first; i < share.end; i++)
    world->outgrown.items[i] = mg_body_update_bounds(world, world_awake_body(world, i));
}

// Moving one leaf at a time never mends the top of a tree. In a falling pile, searches come to take four times as long.
static mg_status refresh_tree(mg_world *world, mg_tree *tree) {
  int32_t leaves = (mg_pool_size(&tree->nodes) + 1) / 2;
  if (leaves < LEAST_LEAVES_TO_REBUILD || tree->moves < (int64_t)MOVES_BETWEEN_CHECKS * leaves) return MG_OK;
  tree->moves = 0;
  float cost = mg_tree_cost(tree);
  if (tree->fresh_cost == 0) tree->fresh_cost = cost;
  if (!(cost > MOST_WEAR * tree->fresh_cost)) return MG_OK;
  mg_tree_entry *scratch = mg_solver_lend(&world->solver, (size_t)leaves * sizeof *scratch);
  if (!scratch) return MG_OUT_OF_MEMORY;
  mg_tree_rebuild(tree, scratch);
  return MG_OK;
}

mg_status mg_broad_phase(mg_world *world) {
  world_divide_awake(world, update_bounds);
  mg_commit_bounds(world);
  MG_TRY(refresh_tree(world, &world->moving_tree));
  MG_TRY(mg_order_by_place(world));
  return mg_find_pairs(world);
}

void mg_body_refilter(mg_world *world, mg_body *body) {
  MG_EACH_COLLIDER(collider, world, body) {
    MG_EACH_LINK(link, world, collider) {
      if (!mg_may_pair(world, collider, &world->colliders.items[world_partner_at(world, link)]))
        mg_pair_destroy(world, link / 2);
    }
    mark_moved(world, collider);
  }
}
