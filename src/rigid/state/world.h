// A world's state.
#ifndef MG_RIGID_STATE_WORLD_H
#define MG_RIGID_STATE_WORLD_H

#include "base/tasks.h"
#include "rigid/state/extension.h"
#include "rigid/state/force.h"
#include "rigid/state/joint.h"
#include "rigid/state/labels.h"
#include "rigid/state/pair.h"
#include "rigid/state/query.h"
#include "rigid/state/solver.h"

// Awake dynamic bodies that touch or are joined, in this tick. They take their substeps together, and sleep as one.
typedef struct mg_island {
  int32_t body_count;
  int32_t group; // of the solver; MG_NONE for a body that nothing constrains
  // Substeps a second: what its loads need, what a blow needs in this tick alone, the most that it can afford, and what
  // its bodies remember.
  double needed_rate, blow_rate, most_rate, last_rate;
  double blow_sweeps; // in each substep of this tick, if a body is being pinned; or zero
  int32_t constraint_count;
  double memory;             // s: the time constant with which it gives up substeps
  bool is_short_of_substeps; // or may be, since it cannot have more
  int32_t first_sleeper;
  bool has_contacts_or_joints, has_extensions;
  bool is_restless, has_resters, is_moving; // each, of some body
  bool is_supported;                        // by something that is not dynamic, or is asleep
  bool is_rigged;    // it has joints or extensions, or something that moves carries it, so it is no heap
  bool lies_in_heap; // it touches a sleeper of one
  int32_t grip;      // its contacts with static bodies that friction holds, less those that slide or roll freely
} mg_island;

// How a blow that is due in this tick will bend a body's path.
typedef struct mg_knock {
  int32_t body;
  double time;         // as a share of the tick
  mg_vec3 travel;      // that it adds by the tick's end
  double inverse_mass; // its own, or that of a heavier body that drives it on
} mg_knock;

typedef struct mg_pair_run mg_pair_run;

// The lists that go by awake bodies, active pairs and moved colliders always have room for every body, pair and
// collider, and `events` for the end of every reported pair. So waking and removing cannot fail.
struct mg_world {
  MG_POOL(mg_body) bodies;
  MG_POOL(mg_collider) colliders;
  MG_POOL(mg_pair) pairs;
  MG_POOL(mg_manifold) manifolds;
  mg_int_array awake;
  mg_world_def def;
  int64_t ticks;

  mg_geometry_store geometry;
  MG_ARRAY(mg_body_id) roster; // in order of adding; a removed body leaves a zero until the next tidying
  uint32_t roster_changes;
  uint32_t revision; // the latest of any body
  int32_t body_count;
  mg_labels labels;
  mg_int_array island_parents; // by body index: a forest, in which the tick links the awake bodies
  MG_ARRAY(mg_island) islands;

  MG_POOL(mg_force) forces;
  mg_int_array gravities, callbacks; // each in order of registration
  int64_t next_serial;               // for joints too
  bool is_hushed;                    // nothing wakes. Never so in a tick
  bool forces_are_applied;           // from the end of the forces stage until the solve
  int64_t calling;                   // the serial of the callback that is running, or zero
  mg_force_callback *callback;
  void *callback_context;

  MG_POOL(mg_joint) joints;
  int32_t joint_count;
  mg_joint_watcher *joint_watcher; // or null
  void *joint_watcher_context;

  mg_tree static_tree, moving_tree;
  mg_int_array unbounded;  // planes and grids, which no tree can hold
  MG_ARRAY(bool) outgrown; // by awake index: whether a collider of that body has outgrown its fat box
  mg_int_array moved;
  mg_word_array keys;           // working space, for sorting
  MG_ARRAY(bool) partner_marks; // for the search for pairs: a row of colliders for each thread
  MG_ARRAY(mg_pair_run) runs;   // and for the narrow phase, if there are threads
  mg_int_array active_pairs;
  mg_int_array contacts;      // the manifolds of this tick
  mg_int_array borders;       // those of them in which a body of a heap was left asleep
  mg_int_array fast_contacts; // those of them that may deflect a body
  MG_ARRAY(mg_knock) deflections;
  mg_int_array watched_pairs; // those that may raise an event in this tick

  // Whether any body has ever had these. They only save work, and are no part of its state.
  bool has_water, has_force_thresholds, has_kinematics;

  mg_solver solver;

  mg_extensions extensions;

  MG_ARRAY(mg_event) events;
  int32_t events_reported; // how many belong to the last tick; the others are from edits since
  int32_t reported_pairs;

  // Lent to the host.
  MG_ARRAY(float) poses;
  mg_id_array listed_ids;
  MG_ARRAY(mg_ray_hit) hits;
  MG_ARRAY(mg_line) lines;
  MG_ARRAY(mg_body_contact) listed_contacts;
};

// The layers above hold bodies as const.
static inline mg_body *world_writable(mg_world *world, const mg_body *body) {
  assert(mg_pool_find(&world->bodies, body->handle.id) == body);
  return &world->bodies.items[body_index(body)];
}

static inline mg_status world_check_idle(const mg_world *world) { return world->calling ? MG_BUSY : MG_OK; }
// Tells hosts that a body looks different.
static inline void world_note_revision(mg_world *world, mg_body *body) { body->revision = ++world->revision; }
static inline mg_body *world_awake_body(const mg_world *world, int32_t awake_index) {
  return &world->bodies.items[world->awake.items[awake_index]];
}
static inline mg_body *world_body_of(const mg_world *world, int32_t collider) {
  return &world->bodies.items[world->colliders.items[collider].body];
}
static inline mg_body_id world_id_at(const mg_world *world, int32_t body) {
  return body == MG_NONE ? 0 : world->bodies.items[body].handle.id;
}
// The group in which a body was solved in this tick; or null.
static inline const mg_group *world_group_of(const mg_world *world, const mg_body *body) {
  int32_t group = body_is_awake(body) && body->island != MG_NONE ? world->islands.items[body->island].group : MG_NONE;
  return group == MG_NONE ? NULL : &world->solver.groups.items[group];
}
// That of a manifold in this tick.
static inline int32_t world_island_of(const mg_world *world, const mg_manifold *manifold) {
  const mg_body *b = &world->bodies.items[manifold->bodies[1]];
  return body_is_awake(b) ? b->island : world->bodies.items[manifold->bodies[0]].island;
}
// The collider at the other end of a pair's link.
static inline int32_t world_partner_at(const mg_world *world, int32_t link) {
  return world->pairs.items[link / 2].colliders[1 - link % 2];
}
static inline mg_tree *world_tree_of(mg_world *world, const mg_body *body) {
  return body->type == MG_BODY_STATIC ? &world->static_tree : &world->moving_tree;
}

static inline void world_note_settings(mg_world *world, const mg_body *body) {
  world->has_water |= body_holds_water(body);
  world->has_kinematics |= body->type == MG_BODY_KINEMATIC;
  world->has_force_thresholds |= body->settings.contact_force_threshold < HUGE_VAL;
}

static inline mg_extension_list world_extensions(const mg_world *world) {
  return (mg_extension_list){world->extensions.items, world->extensions.count};
}

// Divides a loop whose turns are the places in the awake list, and whose context is the world.
static inline __attribute__((always_inline)) void world_divide_awake(mg_world *world, mg_loop *loop) {
  mg_divide((mg_span){0, world->awake.count}, MG_BODY_GRAIN, loop, world);
}

// Loops over a body's colliders.
#define MG_EACH_COLLIDER(collider, world, body)                                                                        \
  for (mg_collider *collider = (body)->collider_count ? &(world)->colliders.items[(body)->first_collider] : NULL;      \
       collider; collider = collider->next == MG_NONE ? NULL : &(world)->colliders.items[collider->next])

// Loops over the links of a collider's pairs. The pair at hand may be destroyed.
#define MG_EACH_LINK(link, world, collider)                                                                            \
  for (int32_t link = (collider)->first_pair, link##_next;                                                             \
       link != MG_NONE && (link##_next = (world)->pairs.items[link / 2].next[link % 2], true); link = link##_next)

static inline mg_manifold *world_manifold_at(const mg_world *world, int32_t index) {
  return index == MG_NONE ? NULL : &world->manifolds.items[index];
}

#define MG_EACH_MANIFOLD(manifold, world, pair)                                                                        \
  for (mg_manifold *manifold = world_manifold_at(world, (pair)->first_manifold); manifold;                             \
       manifold = world_manifold_at(world, manifold->next))

// Loops over a body's ends of its joints, each as 2 * joint + side.
#define MG_EACH_JOINT_END(end, world, body)                                                                            \
  for (int32_t end = (body)->first_joint; end != MG_NONE; end = (world)->joints.items[end / 2].next[end % 2])

// Bodies on one spot meet in pairs, whose number is the square of theirs.
static inline mg_status world_check_crowding(const mg_world *world, int32_t count, int32_t most) {
  return count < most || count - most < (int64_t)MG_CROWDING * mg_pool_size(&world->colliders) ? MG_OK
                                                                                               : MG_LIMIT_EXCEEDED;
}

#endif
