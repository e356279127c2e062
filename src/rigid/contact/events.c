// Contact and sensor events.
#include "rigid/contact/events.h"

#include "geometry/collision/collide.h"
#include "rigid/contact/collision_input.h"
#include "rigid/contact/extension_contacts.h"

// m: a contact that has begun lasts until it is this far open, so that a resting body does not chatter.
#define PARTING_GAP 0.002F

void mg_events_begin_tick(mg_world *world) {
  int32_t reported = world->events_reported;
  if (reported == 0) return;
  world->events.count -= reported;
  memmove(world->events.items, world->events.items + reported, (size_t)world->events.count * sizeof(mg_event));
  world->events_reported = 0;
}

// Whether an extension's constraints may act between its colliders in this tick.
static bool is_constrained(const mg_world *world, const mg_pair *pair) {
  const mg_body *a = world_body_of(world, pair->colliders[0]), *b = world_body_of(world, pair->colliders[1]);
  return !pair->is_sensor && ((a->is_constrained && body_is_awake(a)) || (b->is_constrained && body_is_awake(b)));
}

// N: the lower of its bodies'. Infinite for a pair in which nothing can press.
static double force_threshold_of(const mg_world *world, const mg_pair *pair) {
  if (pair->first_manifold == MG_NONE && !is_constrained(world, pair)) return HUGE_VAL;
  return real_min(world_body_of(world, pair->colliders[0])->settings.contact_force_threshold,
                  world_body_of(world, pair->colliders[1])->settings.contact_force_threshold);
}

mg_status mg_events_make_room(mg_world *world) {
  int64_t count = (int64_t)world->reported_pairs + world->joint_count + 2LL * world->watched_pairs.count;
  for (int32_t i = 0; world->has_force_thresholds && i < world->active_pairs.count; i++)
    count += force_threshold_of(world, &world->pairs.items[world->active_pairs.items[i]]) < HUGE_VAL;
  return mg_array_make_room(&world->events, count);
}

mg_status mg_world_get_events(const mg_world *world, mg_event_list *events) {
  *events = (mg_event_list){world->events.items, world->events_reported};
  return MG_OK;
}

// The event's point, normal and impulse are given in the pair's own order.
static void push_event(mg_world *world, const mg_pair *pair, mg_event event) {
  const mg_collider *colliders = world->colliders.items;
  int first = colliders[pair->colliders[1]].sensor;
  const mg_collider *a = &colliders[pair->colliders[first]], *b = &colliders[pair->colliders[1 - first]];
  if (first == 1) event.normal = vec_sub(VEC_ZERO, event.normal);
  event.a = world->bodies.items[a->body].handle.id, event.collider_a = a->place;
  event.b = world->bodies.items[b->body].handle.id, event.collider_b = b->place;
  mg_array_push(&world->events, event);
}

// Its beginning or its end, whichever is due.
static void report(mg_world *world, mg_pair *pair, mg_event event) {
  pair->is_reported = !pair->is_reported;
  world->reported_pairs += pair->is_reported ? 1 : -1;
  if (pair->is_sensor) {
    event.type = pair->is_reported ? MG_EVENT_SENSOR_BEGIN : MG_EVENT_SENSOR_END;
  } else {
    event.type = pair->is_reported ? MG_EVENT_CONTACT_BEGIN : MG_EVENT_CONTACT_END;
  }
  push_event(world, pair, event);
}

void mg_events_report_end(mg_world *world, mg_pair *pair) { report(world, pair, (mg_event){0}); }

static mg_vec3 last_move(const mg_body *body) { return vec_sub(body->center, body->previous_center); }

// Whether the shapes overlap now or, if they were apart before, at any time in the tick.
static bool senses(const mg_world *world, const mg_pair *pair, mg_event *event) {
  const mg_collider *a = &world->colliders.items[pair->colliders[0]], *b = &world->colliders.items[pair->colliders[1]];
  mg_contact contacts[MG_MAX_PATCHES];
  if (!mg_overlap(&a->shape, &a->frame, &b->shape, &b->frame, contacts)) {
    if (pair->is_reported) return false;
    mg_collision_input rewind = mg_collision_input_of(world, a, b);
    rewind.travel = vec_sub(last_move(&world->bodies.items[a->body]), last_move(&world->bodies.items[b->body]));
    rewind.tolerance.margin = 0;
    if (mg_collide(&rewind, contacts) == 0) return false;
  }
  event->point = vec_add(vec_add(b->frame.origin, contacts->advance), contacts->patch.points[0].position);
  event->normal = contacts->patch.normal;
  return true;
}

// The middle of the manifold's nearest points, on B as it stands after the tick.
static mg_vec3 nearest_spot(const mg_world *world, const mg_manifold *manifold, float least_gap) {
  mg_vec3 sum = VEC_ZERO;
  double count = 0;
  for (int32_t i = 0; i < manifold->count; i++)
    if (manifold->point[i].separation <= least_gap + PARTING_GAP)
      sum = vec_add(sum, f4_to_vec(manifold->points[i])), count++;
  const mg_body *a = &world->bodies.items[manifold->bodies[0]], *b = &world->bodies.items[manifold->bodies[1]];
  // They met when the gap had closed, at the pace of their approach.
  double closing = -vec_dot(f4_to_vec(manifold->normal), vec_sub(b->previous_velocity, a->previous_velocity));
  double time = closing > 0 ? real_clamp((double)least_gap / closing, 0, world->def.timestep) : 0;
  return vec_add_scaled(vec_add_scaled(b->previous_center, b->previous_velocity, time), sum, 1 / count);
}

static bool touches(const mg_world *world, const mg_pair *pair, mg_event *event) {
  double strongest = -1;
  MG_EACH_MANIFOLD(manifold, world, pair) {
    float impulse = manifold->total_normal_impulse, gap = MG_UNUSED_GAP;
    for (int32_t k = 0; k < manifold->count; k++)
      gap = (float)real_min((double)gap, (double)manifold->point[k].separation);
    if (impulse <= 0 && gap > (pair->is_reported ? PARTING_GAP : 0)) continue;
    event->impulse += (double)impulse;
    if ((double)impulse <= strongest) continue;
    strongest = (double)impulse;
    event->point = nearest_spot(world, manifold, gap);
    event->normal = f4_to_vec(manifold->normal);
  }
  if (!is_constrained(world, pair)) return strongest >= 0;
  mg_pair_contacts found;
  mg_list_extension_contacts(world, pair, 1, &found);
  for (const mg_body_contact *contact = found.items; contact < found.items + found.count; contact++) {
    double impulse = contact->normal_force * world->def.timestep;
    event->impulse += impulse;
    if (impulse > real_max(strongest, 0))
      strongest = impulse, event->point = contact->point, event->normal = contact->normal;
  }
  return strongest >= 0;
}

// Only reads.
static bool is_in_touch(const mg_world *world, const mg_pair *pair, mg_event *event) {
  *event = (mg_event){0};
  return pair->is_sensor ? senses(world, pair, event) : touches(world, pair, event);
}

void mg_events_report_pairs(mg_world *world) {
  enum { RUN = 64 };
  mg_event events[RUN];
  bool in_touch[RUN];
  for (int32_t first = 0; first < world->watched_pairs.count; first += RUN) {
    const int32_t *run = world->watched_pairs.items + first;
    int32_t count = world->watched_pairs.count - first < RUN ? world->watched_pairs.count - first : RUN;
    for (int32_t i = 0; i < count; i++) in_touch[i] = is_in_touch(world, &world->pairs.items[run[i]], &events[i]);
    for (int32_t i = 0; i < count; i++)
      if (in_touch[i] != world->pairs.items[run[i]].is_reported) report(world, &world->pairs.items[run[i]], events[i]);
  }
}

void mg_events_report_forces(mg_world *world) {
  if (!world->has_force_thresholds) return;
  MG_EACH(const int32_t, index, &world->active_pairs) {
    const mg_pair *pair = &world->pairs.items[*index];
    double threshold = force_threshold_of(world, pair);
    mg_event event = {.type = MG_EVENT_CONTACT_FORCE};
    if (threshold == HUGE_VAL || !touches(world, pair, &event)) continue;
    event.force = event.impulse / world->def.timestep;
    if (event.force > threshold) push_event(world, pair, event);
  }
}
