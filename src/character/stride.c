// A game asks for starts and stops that no foot could give, and that would kick a plank from under it. So the change of
// velocity is given to the character alone. But none of it may lead into what it touches, which feels only the
// character's strength, whose reaction is on the ground.
#include "character/stride.h"

#include "character/steps.h"

// m/s: the least blow from below that takes it off the ground.
#define LEAST_TOSS 0.1
// The upward part of the normal of a floor that is level.
#define LEVEL_COSINE 0.9999

// The level change of velocity that would give it its wish.
static mg_vec3 shortfall(const mg_walker *w, mg_vec3 velocity) {
  return level_part(w, vec_sub(vec_add(w->character->wish, w->character->ground.velocity), velocity));
}

// Takes out of a change of velocity what leads into the things that it leans on. In the air, that also keeps it from
// clinging to a steep slope.
static mg_vec3 without_shoving(const mg_walker *w, const mg_touches *touches, mg_vec3 ground, mg_vec3 change) {
  mg_vec3 normals[MG_MOST_TOUCHES];
  int32_t count = 0;
  MG_EACH_TOUCH(touch, touches) {
    mg_vec3 outward = away_from(w, touch->normal, ground);
    if (touch->gap < w->slack && touch->end_gap < 0 && !is_walkable(w, touch->normal) && vec_length(outward) > MG_SHEER)
      normals[count++] = vec_unit(outward);
  }
  return mg_slide(change, normals, count);
}

// Whether the floors that it comes to may lift it. Nothing resists a floor's prop, so one would jack it into a ceiling.
static bool has_room_to_climb(const mg_walker *w, const mg_touches *touches, double climb) {
  double rise = 0;
  MG_EACH_TOUCH(touch, touches) {
    if (is_walkable(w, touch->normal)) rise = real_max(rise, -touch->end_gap / upward(w, touch->normal));
  }
  return rise < MG_BRUSH || rise + climb <= 0 || mg_has_headroom(w, rise + climb);
}

// ---- Off the ground

static void fly(const mg_walker *w, mg_legs *legs) {
  const mg_body *body = w->body;
  const mg_character *character = w->character;
  mg_vec3 wanted = vec_is_zero(level_part(w, character->wish)) ? VEC_ZERO : shortfall(w, body->velocity);
  double most = character->def.air_acceleration * w->timestep;
  mg_vec3 fall = vec_scale(body->force, body->inverse_mass * w->timestep);
  mg_touches touches;
  mg_vec3 unhindered = vec_add(vec_add(body->velocity, vec_limit(wanted, most)), fall);
  mg_probe_ahead(w, unhindered, &touches);
  bool has_room = has_room_to_climb(w, &touches, upward(w, unhindered) * w->timestep);
  mg_vec3 change = vec_limit(without_shoving(w, &touches, w->up, wanted), most);
  mg_walker_set_velocity(w, vec_add(body->velocity, change));
  MG_EACH_TOUCH(touch, &touches) {
    // A level landing is left to the contact, which reports its impulse.
    double cosine = upward(w, touch->normal);
    if (!is_reached(touch) || cosine > LEVEL_COSINE || cosine < MG_SHEER) continue;
    if (has_room && is_walkable(w, touch->normal)) {
      mg_legs_add_floor(w, legs, touch);
    } else if (!is_light(w, touch->body)) {
      mg_legs_add_wall(w, legs, touch);
    }
  }
}

// The ground gets the impulse that would part the two at the speed of the jump, so a light body is not shot away.
static void push_off(const mg_walker *w, double speed) {
  const mg_character_ground *ground = &w->character->ground;
  const mg_body *body = mg_rigid_body(w->world, ground->body);
  if (!body_is_dynamic(body)) return;
  mg_vec3 arm = vec_cross(vec_sub(ground->point, body->center), w->up);
  mg_vec3 turning = mat_apply(&body->inverse_inertia, arm);
  double impulse = speed / (w->body->inverse_mass + body->inverse_mass + vec_dot(arm, turning));
  mg_rigid_wake(w->world, body);
  mg_rigid_set_velocity(
      w->world, body,
      speed_limited(vec_add_scaled(body->velocity, body_free_part(body, w->up), -impulse * body->inverse_mass)),
      speed_limited(vec_add_scaled(body->spin, turning, -impulse)));
}

// A jump keeps the speed at which it climbs a slope, but not that at which it goes down one.
static void jump(const mg_walker *w, double speed) {
  const mg_body *body = w->body;
  double sinking = real_max(upward(w, vec_sub(w->character->ground.velocity, body->velocity)), 0);
  push_off(w, speed);
  mg_rigid_launch(w->world, body, body_free_part(body, vec_add_scaled(body->velocity, w->up, speed + sinking)));
  mg_leave_ground(w->character);
}

// ---- On the ground

// Ground that nothing can push takes the character with it at once, however sharply it starts or stops.
static mg_vec3 follow_ground(const mg_walker *w) {
  mg_character_ground *ground = &w->character->ground;
  const mg_body *body = mg_rigid_body(w->world, ground->body);
  mg_vec3 before = ground->velocity;
  ground->velocity = mg_carrying_velocity(w, body, mg_carrying_point(w, body));
  return body_is_dynamic(body) ? w->body->velocity : vec_add(w->body->velocity, vec_sub(ground->velocity, before));
}

// The same level velocity, in the plane of a slope where it was in that of another.
static mg_vec3 along(const mg_walker *w, mg_vec3 velocity, mg_vec3 change, mg_vec3 old_normal, mg_vec3 normal) {
  mg_vec3 pace = vec_sub(velocity, w->character->ground.velocity);
  double climb = rise_along(w, normal, vec_add(pace, change)) - rise_along(w, old_normal, pace);
  return speed_limited(vec_add_scaled(vec_add(velocity, change), w->up, climb));
}

// A sheer wall and a light body are left to their contacts, which do not lift it. With no room above it, any
// other floor than its own is a wall.
static void add_props(const mg_walker *w, mg_legs *legs, const mg_touches *touches, mg_vec3 normal, bool has_room) {
  const mg_character_ground *ground = &w->character->ground;
  MG_EACH_TOUCH(touch, touches) {
    mg_foothold foothold;
    bool is_own_ground = touch->body->handle.id == ground->body && vec_dot(touch->normal, normal) > LEVEL_COSINE &&
                         touch->gap > -MG_BRUSH;
    if (is_own_ground) continue;
    if (has_room && is_walkable(w, touch->normal) && mg_can_stand(w, touch, ground, &foothold)) {
      mg_legs_add_floor(w, legs, touch);
    } else if (fabs(upward(w, touch->normal)) >= MG_SHEER && !is_light(w, touch->body)) {
      mg_legs_add_wall(w, legs, touch);
    }
  }
}

// What it would do in this tick on the ground that it has, if nothing were in its way.
typedef struct plan {
  mg_vec3 slope; // the normal of the plane in which it moves
  mg_vec3 velocity, wanted, unhindered;
  double most_change;
  mg_touches touches;
} plan;

static void make_plan(const mg_walker *w, plan *p) {
  p->slope = w->character->is_on_face ? w->character->ground.normal : w->up;
  p->velocity = follow_ground(w);
  p->wanted = shortfall(w, p->velocity);
  p->most_change = w->character->def.acceleration * w->timestep;
  p->unhindered = along(w, p->velocity, vec_limit(p->wanted, p->most_change), p->slope, p->slope);
  mg_probe_ahead(w, p->unhindered, &p->touches);
}

static void walk(const mg_walker *w, mg_legs *legs, plan *p) {
  mg_vec3 normal = p->slope;
  double lift = mg_lift_for_steps(w, &p->touches, p->unhindered);
  double climb = upward(w, vec_sub(p->unhindered, w->character->ground.velocity)) * w->timestep;
  bool has_room = lift > 0 ? mg_has_headroom(w, lift) : has_room_to_climb(w, &p->touches, climb);
  if (lift > 0 && has_room) {
    mg_walker_lift(w, lift);
    w->character->lift = lift, normal = w->up;
    mg_probe_ahead(w, along(w, p->unhindered, VEC_ZERO, p->slope, normal), &p->touches);
  }

  mg_vec3 unopposed = without_shoving(w, &p->touches, normal, p->wanted);
  mg_vec3 velocity = along(w, p->velocity, vec_limit(unopposed, p->most_change), p->slope, normal);
  mg_walker_set_velocity(w, velocity);
  mg_legs_stand(w, legs, normal, vec_add(velocity, vec_limit(vec_sub(p->wanted, unopposed), p->most_change)));
  add_props(w, legs, &p->touches, normal, has_room);
}

// ---- Which of those it is

// Since the last tick it may have been struck or pulled upwards.
static bool stays_down(const mg_walker *w) {
  const mg_character *character = w->character;
  return character->ground.body && upward(w, w->body->velocity) < character->rise + LEAST_TOSS &&
         upward(w, w->body->force) <= 0;
}

// Its ground may have been moved or removed, too. Static ground seldom has, and a plan made on it shows whether it was,
// which saves a search.
static bool plans_on_old_ground(const mg_walker *w, plan *p) {
  const mg_character *character = w->character;
  const mg_character_ground *ground = &character->ground;
  const mg_body *body = mg_rigid_body(w->world, ground->body);
  if (!body || body->type != MG_BODY_STATIC || !vec_is_zero(ground->velocity) || !is_walkable(w, ground->normal))
    return false;
  make_plan(w, p);
  MG_EACH_TOUCH(touch, &p->touches) {
    if (touch->body == body && touch->collider->place == ground->collider && touch->gap < w->slack &&
        vec_length(vec_sub(touch->point, ground->point)) < w->slack &&
        (!character->is_on_face || vec_dot(touch->normal, ground->normal) > LEVEL_COSINE))
      return true;
  }
  return false;
}

void mg_walker_stride(const mg_walker *w, mg_legs *legs) {
  mg_character *character = w->character;
  mg_foothold foothold;
  plan p;
  mg_legs_begin(w, legs);
  if (stays_down(w) && character->jump_speed == 0 && plans_on_old_ground(w, &p)) {
    walk(w, legs, &p);
  } else if (!stays_down(w) || !mg_find_foothold(w, walker_base(w), w->slack, &character->ground, &foothold)) {
    mg_leave_ground(character);
    fly(w, legs);
  } else if (character->jump_speed > 0) {
    mg_take_foothold(w, &foothold);
    jump(w, character->jump_speed);
    fly(w, legs);
  } else {
    mg_take_foothold(w, &foothold);
    make_plan(w, &p);
    walk(w, legs, &p);
  }
}
