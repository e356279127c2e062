// A frictionless contact with a slope turns weight into a slide, and a run into a climb. These constraints are solved
// just ahead of the contacts and leave them nothing to do.
#include "character/legs.h"

// N for each kilogram, of a character whose def gives no strength.
#define USUAL_STRENGTH 6
// In times its weight. A greater load is a landing: the next tick does not begin with it, and on a light body it is
// left to the contact, which does not rebound.
#define MOST_STEADY_LOAD 2
// A wall that leans less than this from the ground is a part of it.
#define LEAST_COSINE 1e-3

// ---- Rows

static mg_push_row row_of(const mg_body *other, mg_vec3 point, mg_vec3 direction) {
  return (mg_push_row){.direction = direction, .arm = vec_cross(vec_sub(point, other->center), direction)};
}

// Finds its responses, and returns the speed that a unit impulse gives it.
static double weigh(const mg_legs *legs, const mg_body *other, mg_push_row *row) {
  row->own_response = vec_scale(body_free_part(legs->body, row->direction), legs->body->inverse_mass);
  if (body_is_dynamic(other))
    row->response = (mg_spatial){vec_scale(body_free_part(other, row->direction), other->inverse_mass),
                                 mat_apply(&other->inverse_inertia, row->arm)};
  return vec_dot(row->direction, vec_add(row->own_response, row->response.linear)) +
         vec_dot(row->arm, row->response.angular);
}

// Zero for a row along which locks let next to nothing move.
static double mass_of(const mg_legs *legs, double inverse) {
  return inverse > LEAST_COSINE * legs->body->inverse_mass ? 1 / inverse : 0;
}

// Of the character against the other, from the solver's velocities or from its displacements.
static double rate_of(const mg_motion *motions, const mg_legs *legs, const mg_body *other, const mg_push_row *row) {
  mg_spatial theirs = spatial_of(motions[body_slot(other)]);
  mg_vec3 own = f4_to_vec(motions[body_slot(legs->body)].linear);
  return vec_dot(row->direction, vec_sub(own, theirs.linear)) - vec_dot(row->arm, theirs.angular);
}

static void set_impulse(const mg_substep *substep, const mg_legs *legs, const mg_body *other, mg_push_row *row,
                        double impulse) {
  double change = impulse - row->impulse;
  row->impulse = impulse;
  mg_motion *own = &substep->velocities[body_slot(legs->body)], *theirs = &substep->velocities[body_slot(other)];
  own->linear = f4_add(own->linear, f4_of_vec(vec_scale(row->own_response, change), 0));
  if (!body_is_dynamic(other)) return;
  theirs->linear = f4_sub(theirs->linear, f4_of_vec(vec_scale(row->response.linear, change), 0));
  theirs->angular = f4_sub(theirs->angular, f4_of_vec(vec_scale(row->response.angular, change), 0));
}

// ---- Before the solve

void mg_legs_begin(const mg_walker *w, mg_legs *legs) {
  legs->character = w->character;
  legs->body = w->body, legs->ground = NULL;
  legs->timestep = w->timestep;
  legs->prop_count = 0;
}

// The row is along `outward`, whose length is the prop's cosine.
static void add_prop(const mg_walker *w, mg_legs *legs, const mg_touch *touch, mg_vec3 outward, mg_vec3 slope) {
  double cosine = vec_length(outward);
  if (legs->prop_count == MG_MOST_PROPS || cosine < LEAST_COSINE) return;
  mg_rigid_constrain(w->world, w->body, touch->body);
  mg_push_row row = row_of(touch->body, touch->point, vec_scale(outward, 1 / cosine));
  legs->props[legs->prop_count++] =
      (mg_prop){.body = touch->body,
                .contact = {.point = vec_sub(touch->point, w->body->center),
                            .normal = touch->normal,
                            .other = touch->body->handle.id,
                            .other_collider = touch->collider ? touch->collider->place : w->character->ground.collider},
                .is_floor = upward(w, row.direction) > 0.5,
                .row = row,
                .cosine = cosine,
                .most_force = is_light(w, touch->body) ? MOST_STEADY_LOAD * vec_length(w->body->force) : HUGE_VAL,
                .gap = real_max(touch->gap + MG_SINK, 0) / cosine,
                .slope = slope,
                .drift = vec_dot(slope, mg_carrying_velocity(w, touch->body, touch->point))};
}

void mg_legs_add_floor(const mg_walker *w, mg_legs *legs, const mg_touch *touch) {
  double cosine = upward(w, touch->normal);
  // It walks on to a floor a little early, since the contacts of a mesh may come sooner than those that were probed.
  // But an edge that is flush with its ground, as at a seam, would then toss it.
  const mg_character_ground *ground = &w->character->ground;
  mg_touch early = *touch;
  if (legs->ground && vec_dot(vec_sub(touch->point, ground->point), ground->normal) > MG_TOUCHING_GAP)
    early.gap -= w->slack / 2;
  add_prop(w, legs, &early, vec_scale(w->up, cosine), vec_scale(level_part(w, touch->normal), 1 / cosine));
}

// On the ground, how it rises follows from its level move. In the air it does not.
void mg_legs_add_wall(const mg_walker *w, mg_legs *legs, const mg_touch *touch) {
  mg_vec3 outward = level_part(w, touch->normal);
  double lean = upward(w, touch->normal);
  if (legs->ground) {
    add_prop(w, legs, touch, away_from(w, touch->normal, vec_add(w->up, legs->props[0].slope)), VEC_ZERO);
  } else {
    add_prop(w, legs, touch, outward, vec_scale(w->up, lean / real_max(vec_length(outward), LEAST_COSINE)));
  }
}

void mg_legs_stand(const mg_walker *w, mg_legs *legs, mg_vec3 normal, mg_vec3 velocity) {
  assert(legs->prop_count == 0);
  const mg_character *character = w->character;
  const mg_body *ground = mg_rigid_body(w->world, character->ground.body);
  mg_legs_add_floor(w, legs,
                    &(mg_touch){.body = ground, .point = character->ground.point, .normal = normal, .gap = -MG_SINK});
  legs->ground = ground;

  mg_traction *traction = &legs->traction;
  mg_vec3 point = mg_carrying_point(w, ground), forward = vec_perpendicular(w->up);
  mg_vec3 slip = vec_sub(velocity, body_velocity_at(ground, vec_sub(point, ground->center)));
  traction->rows[0] = row_of(ground, point, forward),
  traction->rows[1] = row_of(ground, point, vec_cross(w->up, forward));
  for (int i = 0; i < 2; i++) traction->speeds[i] = vec_dot(slip, traction->rows[i].direction);
  traction->most_force = character->def.strength > 0 ? character->def.strength : USUAL_STRENGTH * character->def.mass;
}

// ---- The solve

static double gap_after(const mg_legs *legs, const mg_prop *prop, const mg_substep *substep, int32_t substeps) {
  mg_vec3 moved = f4_to_vec(substep->displacements[body_slot(legs->body)].linear);
  return real_max(0, prop->gap + rate_of(substep->displacements, legs, prop->body, &prop->row) +
                         vec_dot(prop->slope, moved) - prop->drift * substep->length * substeps);
}

// Masses are found only now, since water may have changed them.
static void begin_tick(mg_legs *legs, const mg_substep *substep) {
  for (mg_prop *prop = legs->props; prop < legs->props + legs->prop_count; prop++)
    prop->mass = mass_of(legs, weigh(legs, prop->body, &prop->row));
  if (!legs->ground) return;
  // One mass for both, no more than that of the lightest direction, so that the force ends up straight against the
  // slip.
  mg_push_row *rows = legs->traction.rows;
  double lightest = real_max(weigh(legs, legs->ground, &rows[0]), weigh(legs, legs->ground, &rows[1]));
  legs->traction.mass = mass_of(legs, lightest + fabs(vec_dot(rows[0].arm, rows[1].response.angular)));
  double load = real_min(legs->character->load, MOST_STEADY_LOAD * vec_length(legs->body->force));
  set_impulse(substep, legs, legs->ground, &legs->props[0].row, load * substep->length);
}

void mg_legs_begin_substep(mg_legs *legs, const mg_substep *substep) {
  double h = substep->length;
  if (substep->index == 0) begin_tick(legs, substep);
  for (mg_prop *prop = legs->props; prop < legs->props + legs->prop_count; prop++)
    prop->allowed_speed = gap_after(legs, prop, substep, substep->index) / h;
}

static void sweep_traction(mg_legs *legs, const mg_substep *substep) {
  mg_traction *traction = &legs->traction;
  double wanted[2];
  for (int i = 0; i < 2; i++) {
    double error = traction->speeds[i] - rate_of(substep->velocities, legs, legs->ground, &traction->rows[i]);
    wanted[i] = traction->rows[i].impulse + traction->mass * error;
  }
  mg_vec3 given = vec_limit(vec(wanted[0], wanted[1], 0), traction->most_force * substep->length);
  for (int i = 0; i < 2; i++) set_impulse(substep, legs, legs->ground, &traction->rows[i], vec_at(given, i));
}

static void sweep_prop(const mg_legs *legs, mg_prop *prop, const mg_substep *substep) {
  mg_vec3 velocity = f4_to_vec(substep->velocities[body_slot(legs->body)].linear);
  double allowed = prop->allowed_speed + vec_dot(prop->slope, velocity) - prop->drift;
  // A fall on to a wall is for the contact to turn aside. A rise along one must leave that contact slack.
  if (!prop->is_floor) allowed = real_clamp(allowed, 0, prop->allowed_speed);
  double impulse =
      prop->row.impulse - prop->mass * (rate_of(substep->velocities, legs, prop->body, &prop->row) + allowed);
  set_impulse(substep, legs, prop->body, &prop->row, real_clamp(impulse, 0, prop->most_force * substep->length));
}

// The floors come last, since what they must do follows from its level velocity.
static void sweep_props(mg_legs *legs, const mg_substep *substep) {
  for (int floors = 0; floors < 2; floors++)
    for (mg_prop *prop = legs->props; prop < legs->props + legs->prop_count; prop++)
      if (prop->is_floor == floors) sweep_prop(legs, prop, substep);
}

void mg_legs_sweep(mg_legs *legs, const mg_substep *substep) {
  if (legs->ground) sweep_traction(legs, substep);
  sweep_props(legs, substep);
}

// A contact that has closed in this substep is about to stop the character along its normal, so its prop does first.
static void stop_arrivals(mg_legs *legs, const mg_substep *substep) {
  bool has_arrived = false;
  for (mg_prop *prop = legs->props; prop < legs->props + legs->prop_count; prop++) {
    if (prop->allowed_speed == 0) continue;
    double gap = gap_after(legs, prop, substep, substep->index + 1);
    if (gap * prop->cosine < 2 * MG_TOUCHING_GAP) prop->allowed_speed = gap / substep->length, has_arrived = true;
  }
  if (has_arrived) sweep_props(legs, substep);
}

static mg_vec3 total_of(const mg_push_row *row) { return vec_scale(row->direction, row->total); }

// The grip counts with the prop that bears its weight.
static void note_contacts(const mg_legs *legs) {
  mg_character *character = legs->character;
  character->contact_count = 0;
  for (const mg_prop *prop = legs->props; prop < legs->props + legs->prop_count; prop++) {
    mg_body_contact contact = prop->contact;
    mg_vec3 impulse = total_of(&prop->row);
    if (legs->ground && prop == legs->props)
      impulse = vec_add(impulse, vec_add(total_of(&legs->traction.rows[0]), total_of(&legs->traction.rows[1])));
    contact.force = vec_scale(impulse, 1 / legs->timestep);
    contact.normal_force = real_max(vec_dot(contact.force, contact.normal), 0);
    if (!vec_is_zero(contact.force) && vec_within(contact.force, MG_MAX_FORCE))
      character->contacts[character->contact_count++] = contact;
  }
}

static void add_up_impulses(mg_legs *legs) {
  for (int32_t i = 0; i < legs->prop_count; i++) legs->props[i].row.total += legs->props[i].row.impulse;
  for (int i = 0; i < 2 && legs->ground; i++) legs->traction.rows[i].total += legs->traction.rows[i].impulse;
}

void mg_legs_end_substep(mg_legs *legs, const mg_substep *substep) {
  stop_arrivals(legs, substep);
  add_up_impulses(legs);
  bool is_last = (substep->index + 1.5) * substep->length > legs->timestep;
  if (is_last) note_contacts(legs);
  double impulse = 0;
  for (const mg_prop *prop = legs->props; prop < legs->props + legs->prop_count; prop++)
    if (prop->is_floor && prop->body == legs->ground) impulse += prop->row.impulse;
  double load = impulse / substep->length;
  // A solve that overflowed moves no body, and must leave no NaN here.
  legs->character->load = real_within(load, 0, MG_MAX_FORCE) ? load : 0;
}
