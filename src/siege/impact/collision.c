// Looks ahead at what the fast bodies will meet in this tick. Blocks and struts take their share of the energy first
// and slow the body; if they give way it goes on to the next, and if not, the solver stops it in the ordinary way.
#include "siege/impact/collision.h"

#include "siege/bodies/fragments.h"
#include "siege/bodies/struts.h"
#include "siege/impact/hits.h"
#include "siege/impact/jointed.h"
#include "siege/impact/piece_hits.h"
#include "siege/rubble/shatter.h"

enum { MAX_STRIKES = 256 }; // by one collider in one tick
// A strut gives way to this share of the energy that a block of stone takes.
#define STRUT_STRENGTH 0.25
// m/s. A ball that is faster than the first jams between two faces if it closes on either faster than the second.
#define JAMMING_SPEED 10.0
#define GRAZING_SPEED 0.1
#define OPPOSITE_COSINE (-0.5)

static double inverse_mass_at(const mg_body *body, mg_vec3 point, mg_vec3 normal) {
  mg_vec3 arm = vec_cross(vec_sub(point, body->center), normal);
  return body->inverse_mass + vec_dot(arm, mat_apply(&body->inverse_inertia, arm));
}

bool mg_predict_collision(const mg_world *world, const mg_collider *other, mg_partner_walk *walk, mg_collision *first) {
  const mg_collider *collider = walk->collider;
  const mg_body *a = mg_rigid_body_of(world, other), *b = mg_rigid_body_of(world, collider);
  mg_contact contacts[MG_MAX_PATCHES];
  mg_collision_input input = mg_rigid_collision_input(world, other, collider);
  int32_t count = mg_collide_cached(&input, &walk->simplex, contacts);
  double soonest = HUGE_VAL;
  *first = (mg_collision){0};
  for (const mg_contact *contact = contacts; contact < contacts + count; contact++) {
    // It lands on the middle of the points that close fast enough to meet, or so nearly that the solver may stop them.
    mg_collision c = {.normal = contact->patch.normal, .advance = contact->advance};
    double time = HUGE_VAL, meeting = 0;
    for (const mg_contact_point *touch = contact->patch.points; touch < contact->patch.points + contact->patch.count;
         touch++) {
      mg_vec3 point = vec_add(collider->frame.origin, touch->position);
      double speed = vec_dot(c.normal, vec_sub(body_velocity_at(a, vec_sub(vec_add(point, c.advance), a->center)),
                                               body_velocity_at(b, vec_sub(point, b->center))));
      if (speed < MG_MIN_BLOW_SPEED || touch->separation > speed * mg_rigid_def(world)->timestep + MG_CONTACT_MARGIN)
        continue;
      time = real_min(time, touch->separation / speed);
      c.point = vec_lerp(c.point, point, 1 / ++meeting);
      c.speed += (speed - c.speed) / meeting;
    }
    if (time >= soonest) continue;
    c.time = soonest = time;
    c.mass = 1 / (inverse_mass_at(a, vec_add(c.point, c.advance), c.normal) + inverse_mass_at(b, c.point, c.normal));
    *first = c;
  }
  return soonest < HUGE_VAL;
}

void mg_slow_by(mg_siege *siege, const mg_body *body, const mg_collision *c, double joules) {
  mg_world *world = siege->world;
  double lost = 1 - sqrt(real_max(1 - joules / collision_energy(c), 0));
  if (c->jointed > 0) mg_slow_jointed(siege, c, lost);
  mg_vec3 impulse = vec_scale(c->normal, (c->mass - c->jointed) * c->speed * lost);
  mg_vec3 turn = mat_apply(&body->inverse_inertia, vec_cross(vec_sub(c->point, body->center), impulse));
  mg_rigid_set_velocity(world, body, vec_add_scaled(body->velocity, impulse, body->inverse_mass),
                        vec_add(body->spin, turn));
}

static mg_vec3 stopping_impulse(const mg_collision *c) {
  return vec_scale(c->normal, (c->mass - c->jointed) * c->speed);
}

// What they took has slowed it already, and unless they gave way only the rest is still to come.
mg_status mg_note_recoil(mg_siege *siege, const mg_body *body, const mg_collision *c, mg_vec3 before, bool gave_way) {
  mg_vec3 taken = vec_scale(vec_sub(body->velocity, before), body->mass);
  mg_vec3 impulse = gave_way ? taken : vec_sub(stopping_impulse(c), taken);
  return mg_note_blow(siege, body->handle.id,
                      (mg_predicted_blow){c->point, impulse, c->speed, collision_energy(c) / 2, !gave_way});
}

// A ball that only just overfills its hole grazes opposite sides of it. Neither is a blow, yet together they would stop
// it dead. So it strikes them head on.
static bool predict_jam(const mg_world *world, const mg_collider *blocks, const mg_collider *ball, mg_collision *c) {
  const mg_body *body = mg_rigid_body_of(world, ball);
  double speed = vec_length(body->velocity);
  if (ball->shape.type != MG_SHAPE_SPHERE || speed < JAMMING_SPEED) return false;
  mg_contact contacts[MG_MAX_PATCHES];
  mg_collision_input input = mg_rigid_collision_input(world, blocks, ball);
  int32_t count = mg_collide(&input, contacts);
  for (const mg_contact *grazed = contacts; grazed < contacts + count; grazed++) {
    double closing = -vec_dot(grazed->patch.normal, body->velocity);
    if (closing < GRAZING_SPEED || grazed->patch.separation > closing * mg_rigid_def(world)->timestep) continue;
    *c = (mg_collision){.point = ball->frame.origin,
                        .normal = vec_scale(body->velocity, -1 / speed),
                        .advance = grazed->advance,
                        .speed = speed,
                        .mass = body->mass,
                        .is_jam = true};
    for (int32_t i = 0; i < count; i++)
      if (vec_dot(contacts[i].patch.normal, grazed->patch.normal) < OPPOSITE_COSINE) return true;
  }
  return false;
}

// A body that is already among blocks meets no face of them, so it strikes those that it is in, head on.
static bool predict_blocks(const mg_siege *siege, const mg_body *body, const mg_collider *blocks, mg_partner_walk *walk,
                           mg_collision *c) {
  const mg_collider *collider = walk->collider;
  double speed = vec_length(body->velocity);
  if (body->collider_count > 1 ||
      !mg_structure_is_solid(siege->structure, siege_cell_at(siege, collider->frame.origin)))
    return mg_predict_collision(siege->world, blocks, walk, c) || predict_jam(siege->world, blocks, collider, c);
  *c = (mg_collision){
      .point = body->center, .normal = vec_neg(vec_unit(body->velocity)), .speed = speed, .mass = body->mass};
  // Being pushed out is no blow.
  return speed > MG_MAX_PUSH_SPEED + MG_MIN_BLOW_SPEED;
}

static mg_status meet_blocks(mg_siege *siege, const mg_body *body, const mg_collider *blocks, mg_partner_walk *walk) {
  mg_collision c;
  bool goes_on = true;
  for (int strikes = 0; goes_on && strikes < MAX_STRIKES && predict_blocks(siege, body, blocks, walk, &c); strikes++) {
    mg_vec3 before = body->velocity;
    MG_TRY(mg_add_jointed_mass(siege, body, &c));
    MG_TRY(mg_strike_blocks(siege, body, walk->collider, &c, &goes_on));
    MG_TRY(mg_note_recoil(siege, body, &c, before, goes_on));
  }
  return MG_OK;
}

static mg_status meet_strut(mg_siege *siege, const mg_body *body, const mg_collider *strut, mg_partner_walk *walk) {
  mg_collision c;
  mg_structure_def def;
  MG_TRY(mg_structure_get_def(siege->structure, &def));
  double cost = STRUT_STRENGTH * def.impact_penetration_cost * siege_joules_per_unit(siege);
  bool is_new = false;
  if (!mg_predict_collision(siege->world, strut, walk, &c)) return MG_OK;
  MG_TRY(mg_add_jointed_mass(siege, body, &c));
  if (collision_energy(&c) > cost)
    MG_TRY(mg_strut_cut(siege, mg_rigid_body_of(siege->world, strut)->handle.id, body->handle.id,
                        vec_add(c.point, c.advance), &is_new));
  if (is_new) mg_slow_by(siege, body, &c, cost);
  return MG_OK;
}

// An upper bound, which spares most pairs in a falling heap the exact test. They can only meet on the smaller collider.
static double closing_speed(const mg_body *a, const mg_body *b, const mg_collider *one, const mg_collider *other) {
  const mg_collider *smaller = shape_traits(&other->shape)->is_bounded && a->reach < b->reach ? other : one;
  mg_vec3 at = smaller->frame.origin;
  mg_vec3 relative = vec_sub(body_velocity_at(b, vec_sub(at, b->center)), body_velocity_at(a, vec_sub(at, a->center)));
  return vec_length(relative) + vec_length(vec_sub(b->spin, a->spin)) * mg_shape_core_reach(&smaller->shape);
}

// Two bodies at half the least speed may still close at it.
static bool is_fast(const mg_body *body) {
  return body_is_dynamic(body) &&
         vec_length(body->velocity) + vec_length(body->spin) * body->reach >= MG_MIN_BLOW_SPEED / 2;
}

// A fast body, as it looks ahead.
typedef struct striker {
  const mg_body *body;
  double least_blow; // J, that could break it
} striker;

// What lies still under a chunk passes the blow on to the ground.
static bool is_firm(const mg_body *body) {
  return body->type == MG_BODY_STATIC || (body->meets_static && vec_length(body->velocity) < MG_MIN_BLOW_SPEED / 2);
}

static mg_status meet(mg_siege *siege, const striker *s, const mg_collider *other, mg_partner_walk *walk) {
  const mg_body *body = s->body, *met = mg_rigid_body_of(siege->world, other);
  double speed = closing_speed(met, body, walk->collider, other);
  if (other->sensor || speed < MG_MIN_BLOW_SPEED || mg_rigid_is_soft(siege->world, met)) return MG_OK;
  if (met->handle.id == siege->blocks_body) return other->place == 0 ? meet_blocks(siege, body, other, walk) : MG_OK;
  const mg_fragment *fragment = mg_fragment_of(siege, met->handle.id);
  if (fragment && fragment->kind == MG_FRAGMENT_STRUT) return meet_strut(siege, body, other, walk);
  // Each body that can break takes half.
  double share = fragment && fragment->count > 0 ? 0.5 : 1;
  double most_energy = share * speed * speed / (2 * (body->inverse_mass + met->inverse_mass));
  mg_collision c;
  if ((most_energy < s->least_blow && most_energy < mg_least_blow(siege, fragment)) ||
      !mg_predict_collision(siege->world, other, walk, &c))
    return MG_OK;
  double energy = share * collision_energy(&c);
  mg_vec3 impulse = stopping_impulse(&c);
  MG_TRY(mg_note_blow(siege, body->handle.id, (mg_predicted_blow){c.point, impulse, c.speed, energy, is_firm(met)}));
  return mg_note_blow(siege, met->handle.id,
                      (mg_predicted_blow){vec_add(c.point, c.advance), vec_neg(impulse), c.speed, energy, false});
}

static mg_status look_ahead(mg_siege *siege, bool of_rubble) {
  mg_world *world = siege->world;
  for (int32_t i = 0; i < mg_rigid_awake_count(world); i++) {
    const mg_body *body = mg_rigid_awake_body(world, i);
    const mg_fragment *fragment = mg_fragment_of(siege, body->handle.id);
    bool is_rubble = fragment && fragment->count > 0;
    if (of_rubble != is_rubble || !is_fast(body) || (is_rubble && fragment->blocks[0].is_ejected)) continue;
    if (mg_rigid_is_soft(world, body)) continue;
    striker s = {body, mg_least_blow(siege, fragment)};
    MG_EACH_COLLIDER_OF(collider, world, body) {
      if (collider->sensor) continue;
      if (siege->standing.parts.count > 0) MG_TRY(mg_strike_pieces(siege, body, collider));
      mg_partner_walk partners = mg_rigid_walk_partners(collider);
      for (const mg_collider *other; (other = mg_rigid_next_partner(world, &partners));)
        MG_TRY(meet(siege, &s, other, &partners));
    }
  }
  return MG_OK;
}

mg_status mg_resolve_collisions(mg_siege *siege) {
  siege->hits.count = 0;
  MG_TRY(mg_rigid_find_partners(siege->world, is_fast));
  mg_status status = look_ahead(siege, false);
  if (status == MG_OK) status = look_ahead(siege, true);
  mg_status of_shattering = mg_shatter_struck_chunks(siege);
  return status != MG_OK ? status : of_shattering;
}
