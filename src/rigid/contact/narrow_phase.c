// Collides the active pairs. Runs of them are surveyed, which only computes, and what was found is then committed in
// the order of the list. The result is the same however many are surveyed at once.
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
  // Most pairs are one of these, which are committed without a look at the pair or its bodies.
  IDLE,  // it has no manifolds, as before, and raises no event
  PLAIN, // its one manifold is current, and only links two awake dynamic bodies
} verdict;

typedef struct finding {
  verdict verdict;
  int32_t count; // of contacts, if it has changed
  union {
    const mg_contact *contacts;
    struct {
      int32_t manifold, bodies[2]; // if it is plain
    };
  };
} finding;

// A thread that works alone commits each run while it is still in the cache. Several survey a wave of them.
enum { RUN_PAIRS = 128, RUN_CONTACTS = 32, RUNS_PER_THREAD = 16 };

struct mg_pair_run {
  finding findings[RUN_PAIRS];
  mg_contact contacts[RUN_CONTACTS + MG_MAX_PATCHES];
};

typedef struct wave {
  const mg_world *world;
  mg_span places; // in the active list
  mg_pair_run *runs;
} wave;

static finding *finding_at(const wave *w, int32_t place) {
  uint32_t offset = (uint32_t)(place - w->places.first);
  return &w->runs[offset / RUN_PAIRS].findings[offset % RUN_PAIRS];
}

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
  return (finding){CHANGED, count, .contacts = contacts};
}

static bool is_watched(const mg_world *world, const mg_pair *pair) {
  if (pair->is_sensor || pair->is_reported) return true;
  if (pair->first_manifold == MG_NONE) return false;
  uint32_t flags = world_body_of(world, pair->colliders[0])->flags | world_body_of(world, pair->colliders[1])->flags;
  return world->def.contact_events || flags & MG_BODY_CONTACT_EVENTS;
}

// Does as much of the commit of an idle or a plain pair as needs no order.
static void simplify(const mg_world *world, mg_pair *pair, finding *found) {
  if ((found->verdict != APART && found->verdict != CURRENT) || is_watched(world, pair)) return;
  if (pair->first_manifold == MG_NONE) {
    if (found->verdict == APART) pair->drift = INFINITY;
    found->verdict = IDLE;
    return;
  }
  const mg_manifold *manifold = &world->manifolds.items[pair->first_manifold];
  mg_body *a = &world->bodies.items[manifold->bodies[0]], *b = &world->bodies.items[manifold->bodies[1]];
  if (found->verdict == APART || manifold->next != MG_NONE || !body_is_dynamic(a) ||
      may_deflect(a, b, world->def.timestep))
    return;
  mg_raise_flag(&a->meets_moving), mg_raise_flag(&b->meets_moving);
  *found = (finding){PLAIN, .manifold = pair->first_manifold, .bodies = {manifold->bodies[0], manifold->bodies[1]}};
}

// Once a run has no room for more contacts, the rest of its pairs are left for the commit.
static void survey_run(const mg_world *world, const int32_t *pairs, int32_t count, mg_pair_run *run) {
  for (int32_t i = 0; i < count; i++)
    run->findings[i] = (finding){.verdict = verdict_of_boxes(world, &world->pairs.items[pairs[i]])};
  for (int32_t i = 0, used = 0; i < count && used <= RUN_CONTACTS; i++) {
    mg_pair *pair = &world->pairs.items[pairs[i]];
    if (run->findings[i].verdict == UNSURVEYED)
      run->findings[i] = survey_pair(world, pair, false, run->contacts + used);
    used += run->findings[i].count;
    simplify(world, pair, &run->findings[i]);
  }
}

static void survey_runs(void *context, mg_share share) {
  const wave *w = context;
  for (int32_t i = share.first; i < share.end; i++) {
    int32_t first = w->places.first + i * RUN_PAIRS, left = w->places.end - first;
    survey_run(w->world, &w->world->active_pairs.items[first], left < RUN_PAIRS ? left : RUN_PAIRS, &w->runs[i]);
  }
}

// ---- The commit

static mg_status make_room_for_contacts(mg_world *world) {
  MG_TRY(world_check_crowding(world, world->contacts.count, MG_MAX_CONTACTS));
  return mg_array_make_room(&world->contacts, MG_MAX_PATCHES);
}

// Gives the solver a pair's manifolds, wakes what they touch, and links their islands.
static mg_status list_manifolds(mg_world *world, const mg_pair *pair) {
  MG_TRY(make_room_for_contacts(world));
  const int32_t *bodies = world->manifolds.items[pair->first_manifold].bodies;
  mg_body *a = &world->bodies.items[bodies[0]], *b = &world->bodies.items[bodies[1]];
  assert(body_is_dynamic(b));
  bool is_border = !body_is_awake(b) ? !mg_disturb(world, a, b)
                                     : !body_is_awake(a) && body_is_dynamic(a) && !mg_disturb(world, b, a);
  if (is_border) MG_TRY(mg_array_make_room(&world->borders, 1));
  if (is_border) mg_array_push(&world->borders, pair->first_manifold);
  if (a->type != MG_BODY_STATIC) a->meets_moving = b->meets_moving = true;
  if (body_is_dynamic(a) && !is_border) islands_link(world, bodies[0], bodies[1]);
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
static void end_pair(mg_world *world, wave *w, int32_t place) {
  mg_pair_destroy(world, world->active_pairs.items[place]);
  int32_t last = world->active_pairs.count;
  *finding_at(w, place) = last < w->places.end ? *finding_at(w, last) : (finding){.verdict = UNSURVEYED};
  if (last < w->places.end) w->places.end = last;
}

static mg_status commit_wave(mg_world *world, wave *w) {
  mg_contact late[MG_MAX_PATCHES];
  for (int32_t place = w->places.first; place < w->places.end; place++) {
    finding found = *finding_at(w, place);
    if (found.verdict == IDLE) continue;
    if (found.verdict == PLAIN) {
      MG_TRY(make_room_for_contacts(world));
      mg_array_push(&world->contacts, found.manifold);
      islands_link(world, found.bodies[0], found.bodies[1]);
      continue;
    }
    int32_t index = world->active_pairs.items[place];
    if (found.verdict == UNSURVEYED) found.verdict = verdict_of_boxes(world, &world->pairs.items[index]);
    if (found.verdict == UNSURVEYED) found = survey_pair(world, &world->pairs.items[index], true, late);
    if (found.verdict == ENDED) {
      end_pair(world, w, place--);
    } else {
      MG_TRY(commit_pair(world, index, found));
    }
  }
  return MG_OK;
}

// From a place in the active list to its end. Waking an island adds its pairs there, so they are met in the same tick.
static mg_status collide_pairs(mg_world *world, int32_t first) {
  mg_pair_run only;
  for (wave w = {world, {first, first}, &only}; w.places.end < world->active_pairs.count;) {
    int32_t left = world->active_pairs.count - w.places.end, runs = (left + RUN_PAIRS - 1) / RUN_PAIRS;
    int32_t most = mg_thread_count() > 1 ? mg_thread_count() * RUNS_PER_THREAD : 1;
    if (runs > most) runs = most, left = runs * RUN_PAIRS;
    if (runs > 1) MG_TRY(mg_array_renew(&world->runs, runs));
    w = (wave){world, {w.places.end, w.places.end + left}, runs > 1 ? world->runs.items : &only};
    mg_divide((mg_span){0, runs}, 1, survey_runs, &w);
    MG_TRY(commit_wave(world, &w));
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
static void warn_partners(const mg_world *world, const mg_body *kinematic) {
  MG_EACH_COLLIDER(collider, world, kinematic) {
    MG_EACH_LINK(link, world, collider) {
      const mg_collider *partner = &world->colliders.items[world_partner_at(world, link)];
      if (!world->pairs.items[link / 2].is_sensor && box_overlaps(collider->swept, partner->swept))
        mg_raise_flag(&world->bodies.items[partner->body].nears_kinematic);
    }
  }
}

static void review_contacts(void *world, mg_share share) {
  for (int32_t i = share.first; i < share.end; i++) {
    const mg_body *body = world_awake_body(world, i);
    if (body->meets_statics) mg_body_ignore_seams(world, body);
    if (body->type == MG_BODY_KINEMATIC) warn_partners(world, body);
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
  world_divide_awake(world, review_contacts);
  return MG_OK;
}
