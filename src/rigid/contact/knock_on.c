// Contacts are found along the paths that bodies have when the tick begins. One that is struck hard in mid-tick takes
// another, so its blow is estimated from the contact, and it looks along the bent path too.
#include "rigid/contact/knock_on.h"

#include "base/status.h"
#include "geometry/collision/collide.h"
#include "rigid/contact/collision_input.h"

static const mg_knock NO_DEFLECTION = {0};

static const mg_knock *deflection_of(const mg_world *world, const mg_body *body) {
  return body_is_awake(body) && body->deflection != MG_NONE ? &world->deflections.items[body->deflection]
                                                            : &NO_DEFLECTION;
}

// By a share of the tick.
static mg_vec3 travel_of(const mg_world *world, const mg_body *body, double time) {
  const mg_knock *bend = deflection_of(world, body);
  return vec_add_scaled(vec_scale(body->velocity, world->def.timestep * time), bend->travel,
                        real_max(time - bend->time, 0) / (1 - bend->time));
}

// A body that goes less than half its thickness astray cannot pass anything, and meets it in the next tick. Each keeps
// the greatest blow among those that are found with its first, which are the deflections from `first` on.
static mg_status deflect(mg_world *world, int32_t first, mg_knock deflection) {
  mg_body *body = &world->bodies.items[deflection.body];
  double distance = vec_length(deflection.travel);
  if (!(distance > body->thickness / 2)) return MG_OK;
  if (body->deflection == MG_NONE) {
    MG_TRY(mg_array_make_room(&world->deflections, 1));
    body->deflection = world->deflections.count++;
  } else if (body->deflection < first || distance <= vec_length(deflection_of(world, body)->travel)) {
    return MG_OK;
  }
  world->deflections.items[body->deflection] = deflection;
  return MG_OK;
}

static double inverse_mass_behind(const mg_world *world, const mg_body *body, int32_t first) {
  bool is_driven = deflection_of(world, body) != &NO_DEFLECTION && body->deflection < first;
  return is_driven ? deflection_of(world, body)->inverse_mass : body->inverse_mass;
}

// Treats the two as points, which overstates the blow if anything.
static mg_status estimate_blow(mg_world *world, const mg_manifold *manifold, int32_t first) {
  mg_body *a = &world->bodies.items[manifold->bodies[0]], *b = &world->bodies.items[manifold->bodies[1]];
  mg_vec3 normal = f4_to_vec(manifold->normal),
          travel = vec_scale(vec_sub(b->velocity, a->velocity), world->def.timestep);
  if (first > 0) travel = vec_sub(travel_of(world, b, 1), travel_of(world, a, 1));
  double closing = -vec_dot(travel, normal), gap = HUGE_VAL;
  if (!(closing > 0) || a->sleeps_in_heap || b->sleeps_in_heap) return MG_OK;
  for (int32_t i = 0; i < manifold->count; i++) gap = real_clamp((double)manifold->point[i].separation, 0, gap);
  double since = first > 0 ? real_max(deflection_of(world, a)->time, deflection_of(world, b)->time) : 0;
  double time = since + (1 - since) * gap / closing;
  if (!(time < 1)) return MG_OK;
  double of_a = inverse_mass_behind(world, a, first), of_b = inverse_mass_behind(world, b, first);
  double blow = (1 + (double)manifold->restitution) * (closing - gap) / (of_a + of_b), least = real_min(of_a, of_b);
  if (!(of_a + of_b > 0)) return MG_OK;
  if (body_is_dynamic(a))
    MG_TRY(deflect(world, first, (mg_knock){body_index(a), time, vec_scale(normal, -blow * of_a), least}));
  return deflect(
      world, first,
      (mg_knock){body_index(b), time, vec_scale(normal, blow * of_b), a->type == MG_BODY_STATIC ? of_b : least});
}

mg_status mg_find_deflections(mg_world *world) {
  MG_EACH(const int32_t, index, &world->fast_contacts) MG_TRY(estimate_blow(world, &world->manifolds.items[*index], 0));
  return MG_OK;
}

mg_status mg_pass_on_deflections(mg_world *world, int32_t first) {
  for (int32_t i = first, end = world->deflections.count; i < end; i++) {
    MG_EACH_COLLIDER(collider, world, &world->bodies.items[world->deflections.items[i].body]) {
      MG_EACH_LINK(link, world, collider) {
        MG_EACH_MANIFOLD(manifold, world, &world->pairs.items[link / 2]) MG_TRY(estimate_blow(world, manifold, end));
      }
    }
  }
  return MG_OK;
}

// Moves a contact that was found with B moved by `offset` back to the start of the tick. Returns false if B then lies
// beyond its plane, which would push B before it has been deflected.
static bool take_back(mg_contact *contact, mg_vec3 offset) {
  mg_contact_patch *patch = &contact->patch;
  double opened = vec_dot(offset, patch->normal);
  contact->advance = vec_add(contact->advance, offset);
  patch->separation -= opened;
  for (int32_t i = 0; i < patch->count; i++) patch->points[i].separation -= opened;
  return patch->separation >= 0;
}

// Along one straight leg of the path, between two shares of the tick.
static int32_t collide_leg(const mg_world *world, const mg_collider *a, const mg_collider *b, double from, double to,
                           mg_contact contacts[MG_MAX_PATCHES]) {
  const mg_body *body_a = &world->bodies.items[a->body], *body_b = &world->bodies.items[b->body];
  mg_vec3 offset = vec_sub(travel_of(world, body_b, from), travel_of(world, body_a, from));
  mg_frame moved = {vec_add(b->frame.origin, offset), b->frame.axes};
  mg_collision_input input = mg_collision_input_of(world, a, b);
  input.frame_b = &moved;
  input.travel = vec_sub(vec_sub(travel_of(world, body_b, to), travel_of(world, body_a, to)), offset);
  int32_t found = mg_collide(&input, contacts), kept = 0;
  for (int32_t i = 0; i < found; i++)
    if (take_back(&contacts[i], offset)) contacts[kept++] = contacts[i];
  return kept;
}

int32_t mg_collide_deflected(const mg_world *world, const mg_collider *a, const mg_collider *b,
                             mg_contact contacts[MG_MAX_PATCHES]) {
  const mg_knock *of_a = deflection_of(world, &world->bodies.items[a->body]);
  const mg_knock *of_b = deflection_of(world, &world->bodies.items[b->body]);
  if (of_a == of_b) return 0;
  double first = real_min(of_a->time, of_b->time), second = real_max(of_a->time, of_b->time);
  int32_t count =
      of_a != &NO_DEFLECTION && of_b != &NO_DEFLECTION ? collide_leg(world, a, b, first, second, contacts) : 0;
  return count > 0 ? count : collide_leg(world, a, b, second, 1, contacts);
}
