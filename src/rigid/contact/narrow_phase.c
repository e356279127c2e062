// Collides the active pairs. A run of them is surveyed, which only computes, and what was found is then committed in
// the order of the list. The result is the same however long the runs are.
#include "rigid/contact/narrow_phase.h"

#include "base/status.h"
#include "geometry/collision/collide.h"
#include "rigid/contact/broad_phase.h"
#include "rigid/contact/collision_input.h"
#include "rigid/contact/knock_on.h"
#include "rigid/contact/manifolds.h"
#include "rigid/contact/pair.h"
#include "rigid/contact/pair_search.h"
#include "rigid/contact/seams.h"
#include "rigid/contact/tyres.h"
#include "rigid/dynamics/heaps.h"
#include "rigid/dynamics/islands.h"
#include "rigid/dynamics/wake.h"

// m: how far resting colliders may move before they are collided again. Small shapes get less.
#define MAX_DRIFT 0.003

static float max_drift(const mg_collider *b) { return (float)real_min(MAX_DRIFT, b->shape.inner_radius / 100); }

// What the next refit will give its colliders, at least.
static float min_motion_of(const mg_body *body) {
  if (!body_is_awake(body)) return 0;
  return body->rest_time == 0 ? INFINITY : (float)vec_length(vec_sub(body->center, body->previous_center));
}

bool mg_pair_is_stale(const mg_world *world, const mg_pair *pair) {
  float max_motion =
      min_motion_of(world_body_of(world, pair->colliders[0])) + min_motion_of(world_body_of(world, pair->colliders[1]));
  return pair->drift + max_motion > max_drift(&world->colliders.items[pair->colliders[1]]);
}

// ---- The survey

typedef enum verdict {
  UNSURVEYED,
  ENDED,   // the fat boxes have parted
  APART,   // the swept boxes have
  SENSOR,  // it has no manifolds
  CURRENT, // its manifolds are right as they are
  CHANGED, // its manifolds must be replaced, by the contacts that were found
} verdict;

typedef struct finding {
  verdict verdict;
  int32_t count;
  const mg_contact *contacts;
} finding;

// Few enough pairs that they are still in the cache when they are committed.
enum { RUN_PAIRS = 128, RUN_CONTACTS = 64 };

typedef struct run {
  int32_t first, end; // places in the active list
  finding findings[RUN_PAIRS];
  mg_contact contacts[RUN_CONTACTS + MG_MAX_PATCHES];
} run;

static bool is_asleep(const mg_body *body) { return body->type != MG_BODY_STATIC && !body_is_awake(body); }

// What forces will add to the travel of a body that nothing holds up.
static mg_vec3 fall_of(const mg_world *world, const mg_body *body) {
  if (!body->is_airborne || !body_is_awake(body)) return VEC_ZERO;
  double dt = world->def.timestep, share = (1 + 1.0 / world->def.substeps) / 2;
  return vec_scale(body_velocity_gain(body, dt), dt * share);
}

// UNSURVEYED if the boxes overlap. It has no branch, so that in a loop the reads of many pairs are in flight at once.
static verdict verdict_of_boxes(const mg_world *world, const mg_pair *pair) {
  static const verdict BY_OVERLAPS[2][2] = {{ENDED, ENDED}, {APART, UNSURVEYED}};
  const mg_collider *a = &world->colliders.items[pair->colliders[0]], *b = &world->colliders.items[pair->colliders[1]];
  return BY_OVERLAPS[box_overlaps(a->fat, b->fat)][box_overlaps(a->swept, b->swept)];
}

// Things that were made inside one another may have no way out, and pushing would load them like springs.
static void keep_overlap(mg_pair *pair, mg_contact *contacts, int32_t count) {
  double deepest = 0;
  for (mg_contact *contact = contacts; contact < contacts + count; contact++) {
    for (int32_t i = 0; i < contact->patch.count; i++) {
      double *separation = &contact->patch.points[i].separation;
      deepest = real_max(deepest, -*separation);
      if (*separation < 0) *separation = real_min(*separation + (double)pair->kept_overlap, 0);
    }
  }
  pair->kept_overlap = (float)real_min((double)pair->kept_overlap, deepest);
}

// For a pair whose boxes overlap. Writes only the pair, its manifold and `contacts`. A sleeper's margin changes when it
// wakes, so unless all before this pair `are_committed`, one that has a sleeper is left for later.
static finding survey_pair(const mg_world *world, mg_pair *pair, bool are_committed,
                           mg_contact contacts[MG_MAX_PATCHES]) {
  const mg_collider *a = &world->colliders.items[pair->colliders[0]], *b = &world->colliders.items[pair->colliders[1]];
  if (pair->is_sensor) return (finding){.verdict = SENSOR};
  if (!are_committed && (is_asleep(&world->bodies.items[a->body]) || is_asleep(&world->bodies.items[b->body])))
    return (finding){.verdict = UNSURVEYED};
  pair->drift += a->max_motion + b->max_motion;
  if (!(pair->drift > max_drift(b))) return (finding){.verdict = CURRENT};
  mg_collision_input input = mg_collision_input_of(world, a, b);
  input.travel = vec_add(input.travel, vec_sub(fall_of(world, &world->bodies.items[b->body]),
                                               fall_of(world, &world->bodies.items[a->body])));
  int32_t count = mg_collide_cached(&input, &pair->simplex, contacts);
  if (count == 0 && world->deflections.count > 0) count = mg_collide_deflected(world, a, b, contacts);
  if (b->shape.type == MG_SHAPE_CYLINDER) mg_crown_tyre(world, b, contacts, count);
  if (pair->kept_overlap > 0) keep_overlap(pair, contacts, count);
  if (mg_manifolds_renew_in_place(world, pair, contacts, count)) return (finding){.verdict = CURRENT};
  return (finding){CHANGED, count, contacts};
}

static void survey_run(const mg_world *world, int32_t first, run *r) {
  int32_t end = world->active_pairs.count - first < RUN_PAIRS ? world->active_pairs.count : first + RUN_PAIRS;
  for (int32_t place = first; place < end; place++)
    r->findings[place - first] =
        (finding){.verdict = verdict_of_boxes(world, &world->pairs.items[world->active_pairs.items[place]])};
  int32_t place = first;
  for (int32_t used = 0; place < end && used <= RUN_CONTACTS; place++) {
    if (r->findings[place - first].verdict != UNSURVEYED) continue;
    mg_pair *pair = &world->pairs.items[world->active_pairs.items[place]];
    r->findings[place - first] = survey_pair(world, pair, false, r->contacts + used);
    used += r->findings[place - first].count;
  }
  r->first = first, r->end = place;
}

// ---- The commit

// Gives the solver a pair's manifolds, wakes what they touch, and links their islands.
static mg_status list_manifolds(mg_world *world, const mg_pair *pair) {
  MG_TRY(world_check_crowding(world, world->contacts.count, MG_MAX_CONTACTS));
  MG_TRY(mg_array_make_room(&world->contacts, MG_MAX_PATCHES));
  const int32_t *bodies = world->manifolds.items[pair->first_manifold].bodies;
  mg_body *a = &world->bodies.items[bodies[0]], *b = &world->bodies.items[bodies[1]];
  assert(body_is_dynamic(b));
  bool is_border = !body_is_awake(b) ? !mg_disturb(world, a, b)
                                     : !body_is_awake(a) && body_is_dynamic(a) && !mg_disturb(world, b, a);
  if (is_border) MG_TRY(mg_array_make_room(&world->borders, 1));
  if (is_border) mg_array_push(&world->borders, pair->first_manifold);
  if (a->type != MG_BODY_STATIC) a->meets_moving = b->meets_moving = true;
  if (body_is_dynamic(a) && !is_border) islands_link(world, a, b);
  bool is_fast = !is_border && may_deflect(a, b, world->def.timestep);
  if (is_fast) MG_TRY(mg_array_make_room(&world->fast_contacts, MG_MAX_PATCHES));
  for (int32_t index = pair->first_manifold; index != MG_NONE; index = world->manifolds.items[index].next) {
    mg_array_push(&world->contacts, index);
    if (is_fast) mg_array_push(&world->fast_contacts, index);
    if (body_is_dynamic(a)) continue;
    const mg_manifold *manifold = &world->manifolds.items[index];
    if (a->type == MG_BODY_STATIC) b->meets_statics = b->meets_static, b->meets_static = true;
    if (a->type == MG_BODY_KINEMATIC) b->nears_kinematic = true;
    for (int32_t i = 0; i < manifold->count; i++)
      b->obstacle_overlap = real_max(b->obstacle_overlap, -(double)manifold->point[i].separation);
  }
  return MG_OK;
}

static bool is_watched(const mg_world *world, const mg_pair *pair) {
  if (pair->is_sensor || pair->is_reported) return true;
  if (pair->first_manifold == MG_NONE) return false;
  uint32_t flags = world_body_of(world, pair->colliders[0])->flags | world_body_of(world, pair->colliders[1])->flags;
  return world->def.contact_events || flags & MG_BODY_CONTACT_EVENTS;
}

static mg_status commit_pair(mg_world *world, int32_t index, finding found) {
  mg_pair *pair = &world->pairs.items[index];
  if (found.verdict == APART) mg_pair_drop_manifolds(world, pair);
  if (found.verdict == CHANGED) MG_TRY(mg_manifolds_replace(world, pair, found.contacts, found.count));
  if (pair->first_manifold != MG_NONE) MG_TRY(list_manifolds(world, pair));
  if (!is_watched(world, pair)) return MG_OK;
  MG_TRY(mg_array_make_room(&world->watched_pairs, 1));
  mg_array_push(&world->watched_pairs, index);
  return MG_OK;
}

// Ending a pair puts the last of the list in its place, and that brings along its finding if it has one.
static void end_pair(mg_world *world, run *r, int32_t place) {
  mg_pair_destroy(world, world->active_pairs.items[place]);
  int32_t last = world->active_pairs.count;
  r->findings[place - r->first] = last < r->end ? r->findings[last - r->first] : (finding){.verdict = UNSURVEYED};
  if (last < r->end) r->end = last;
}

static mg_status commit_run(mg_world *world, run *r) {
  mg_contact late[MG_MAX_PATCHES];
  for (int32_t place = r->first; place < r->end;) {
    int32_t index = world->active_pairs.items[place];
    finding found = r->findings[place - r->first];
    if (found.verdict == UNSURVEYED) found.verdict = verdict_of_boxes(world, &world->pairs.items[index]);
    if (found.verdict == UNSURVEYED) found = survey_pair(world, &world->pairs.items[index], true, late);
    if (found.verdict == ENDED) {
      end_pair(world, r, place);
    } else {
      MG_TRY(commit_pair(world, index, found));
      place++;
    }
  }
  return MG_OK;
}

// From a place in the active list to its end. Waking an island adds its pairs there, so they are met in the same tick.
static mg_status collide_pairs(mg_world *world, int32_t first) {
  run r;
  for (; first < world->active_pairs.count; first = r.end) {
    survey_run(world, first, &r);
    MG_TRY(commit_run(world, &r));
  }
  return MG_OK;
}

// ---- Bodies that will be struck

// How many bodies in a row a blow is followed through, in one tick.
enum { MOST_KNOCK_ONS = 8 };

// Takes off the active list those of a body's pairs that found no contact.
static void withdraw_idle_pairs(mg_world *world, const mg_body *body) {
  MG_EACH_COLLIDER(collider, world, body) {
    MG_EACH_LINK(link, world, collider) {
      mg_pair *pair = &world->pairs.items[link / 2];
      if (pair->is_sensor || pair->first_manifold != MG_NONE) continue;
      pair->drift = INFINITY;
      mg_pair_deactivate(world, pair);
    }
  }
}

// Collides again the idle pairs of the bodies of the deflections from `first` on, and any that their new paths add.
static mg_status collide_deflected(mg_world *world, int32_t first) {
  mg_span deflected = {first, world->deflections.count};
  MG_EACH_IN(const mg_knock, each, &world->deflections, deflected)
  withdraw_idle_pairs(world, &world->bodies.items[each->body]);
  int32_t first_pair = world->active_pairs.count;
  MG_EACH_IN(const mg_knock, each, &world->deflections, deflected) {
    mg_body_update_pairs(world, &world->bodies.items[each->body]);
    mg_body_widen_bounds(world, &world->bodies.items[each->body], each->travel);
  }
  MG_TRY(mg_find_pairs(world));
  return collide_pairs(world, first_pair);
}

// Contacts follow straight paths, and so can miss a body that a kinematic one is about to swing into.
static void warn_partners(mg_world *world, const mg_body *kinematic) {
  MG_EACH_COLLIDER(collider, world, kinematic) {
    MG_EACH_LINK(link, world, collider) {
      const mg_collider *partner = &world->colliders.items[world_partner_at(world, link)];
      if (!world->pairs.items[link / 2].is_sensor && box_overlaps(collider->swept, partner->swept))
        world->bodies.items[partner->body].nears_kinematic = true;
    }
  }
}

mg_status mg_narrow_phase(mg_world *world) {
  world->contacts.count = world->borders.count = world->fast_contacts.count = world->watched_pairs.count =
      world->deflections.count = 0;
  MG_TRY(collide_pairs(world, 0));
  MG_TRY(mg_find_deflections(world));
  for (int32_t round = 0, first = 0; round < MOST_KNOCK_ONS && first < world->deflections.count; round++) {
    int32_t end = world->deflections.count;
    MG_TRY(collide_deflected(world, first));
    MG_TRY(mg_pass_on_deflections(world, first));
    first = end;
  }
  for (int32_t i = 0; i < world->awake.count; i++) {
    mg_body *body = world_awake_body(world, i);
    if (body->meets_statics) mg_body_ignore_seams(world, body);
    if (body->type == MG_BODY_KINEMATIC) warn_partners(world, body);
  }
  return MG_OK;
}
