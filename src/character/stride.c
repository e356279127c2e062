// A game asks for starts and stops that no foot could give, and that would kick a plank from under it. So the change of
// velocity is given to the character alone. But none of it may lead into what it touches, which feels only the
// character's strength, whose reaction is on the ground.
#include "character/stride.h"

// A step is looked for in paces of at most this share of the radius, so that no stair is skipped.
#define PACE_SHARE 0.5
enum { MOST_PACES = 16 };
// m: a path that goes no deeper than this into a surface only slides along it.
#define BRUSH (4 * MG_SINK)
// As a share of the radius: how much further than it goes it looks for a step, so that it finds a firm one however
// slowly it walks.
#define OVERREACH_SHARE 0.01
// m: by how much it clears an edge. A contact that came nearer would stop it.
#define CLEARANCE (5 * MG_TOUCHING_GAP)
// m/s: the least blow from below that takes it off the ground.
#define LEAST_TOSS 0.1
// The upward part of the normal of a floor that is level.
#define LEVEL_COSINE 0.9999

static bool is_reached(const mg_touch *touch) { return touch->end_gap < 2 * MG_TOUCHING_GAP; }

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
  return rise < BRUSH || rise + climb <= 0 || mg_has_headroom(w, rise + climb);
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
  const mg_ground *ground = &w->character->ground;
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

// Moves a ball out of the sheer walls that it is in, as the character will slide along them.
static mg_vec3 out_of_walls(const mg_walker *w, mg_vec3 center) {
  mg_touches touches;
  mg_probe_ball(w, center, VEC_ZERO, &touches);
  mg_vec3 shift = VEC_ZERO;
  MG_EACH_TOUCH(touch, &touches) {
    double gap = touch->gap + vec_dot(touch->normal, shift);
    if (gap < 0 && is_nearly_sheer(w, touch->normal)) shift = vec_add_scaled(shift, touch->normal, -gap);
  }
  return vec_add(center, level_part(w, shift));
}

// How high it must be to make a level move over whatever it can step on. The move ends at the first thing that it
// cannot.
static double height_to_clear(const mg_walker *w, mg_vec3 move) {
  int32_t paces = 1 + (int32_t)real_min(vec_length(move) / (PACE_SHARE * w->radius), MOST_PACES - 1);
  mg_vec3 pace = vec_limit(vec_scale(move, 1.0 / paces), PACE_SHARE * w->radius), base = walker_base(w);
  double reach = w->character->def.step_height + vec_length(pace) * w->steepest_grade + w->slack, lift = 0;
  mg_foothold foothold = {.ground = w->character->ground};
  for (int32_t i = 0; i < paces; i++) {
    mg_ground from = foothold.ground;
    double height = upward(w, vec_sub(from.point, walker_feet(w))) + reach;
    mg_vec3 above = out_of_walls(w, vec_add_scaled(vec_add(base, pace), w->up, height));
    if (!mg_find_foothold(w, above, 2 * reach + w->radius, &from, &foothold) || foothold.drop < 0) break;
    lift = real_max(lift, height - foothold.drop);
    base = vec_add_scaled(above, w->up, -height);
  }
  return lift;
}

// How far it must be lifted to keep a velocity through this tick. It is zero if no step is in its way, or none that it
// can take.
static double lift_needed(const mg_walker *w, const mg_touches *touches, mg_vec3 velocity) {
  double lift = 0;
  MG_EACH_TOUCH(touch, touches) {
    if (!is_reached(touch) || touch->end_gap > touch->gap - BRUSH) continue;
    mg_foothold foothold;
    bool is_underfoot = is_walkable(w, touch->normal) && mg_can_stand(w, touch, &w->character->ground, &foothold);
    if (is_underfoot && foothold.is_on_face) continue;
    mg_vec3 approach = vec_sub(velocity, mg_carrying_velocity(w, touch->body, touch->point));
    mg_vec3 move = vec_scale(level_part(w, approach), w->timestep), to_edge = vec_sub(touch->point, walker_feet(w));
    // It may pass right over an edge between one pace and the next.
    if (is_underfoot && vec_dot(vec_sub(move, to_edge), level_part(w, to_edge)) > 0)
      lift = real_max(lift, upward(w, to_edge));
    double overreach = real_max(OVERREACH_SHARE * w->radius, CLEARANCE);
    lift = real_max(lift, height_to_clear(w, vec_add_scaled(move, level_part(w, touch->normal), -overreach)));
  }
  return lift > BRUSH ? lift + CLEARANCE : 0;
}

// Ground that nothing can push takes the character with it at once, however sharply it starts or stops.
static mg_vec3 follow_ground(const mg_walker *w) {
  mg_ground *ground = &w->character->ground;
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
  const mg_ground *ground = &w->character->ground;
  MG_EACH_TOUCH(touch, touches) {
    mg_foothold foothold;
    bool is_own_ground =
        touch->body->handle.id == ground->body && vec_dot(touch->normal, normal) > LEVEL_COSINE && touch->gap > -BRUSH;
    if (is_own_ground) continue;
    if (has_room && is_walkable(w, touch->normal) && mg_can_stand(w, touch, ground, &foothold)) {
      mg_legs_add_floor(w, legs, touch);
    } else if (fabs(upward(w, touch->normal)) >= MG_SHEER && !is_light(w, touch->body)) {
      mg_legs_add_wall(w, legs, touch);
    }
  }
}

static void walk(const mg_walker *w, mg_legs *legs, mg_vec3 slope) {
  mg_vec3 velocity = follow_ground(w), wanted = shortfall(w, velocity), normal = slope;
  double most = w->character->def.acceleration * w->timestep;
  mg_vec3 unhindered = along(w, velocity, vec_limit(wanted, most), slope, normal);
  mg_touches touches;
  mg_probe_ahead(w, unhindered, &touches);

  double lift = lift_needed(w, &touches, unhindered);
  double climb = upward(w, vec_sub(unhindered, w->character->ground.velocity)) * w->timestep;
  bool has_room = lift > 0 ? mg_has_headroom(w, lift) : has_room_to_climb(w, &touches, climb);
  if (lift > 0 && has_room) {
    mg_walker_lift(w, lift);
    w->character->lift = lift, normal = w->up;
    mg_probe_ahead(w, along(w, velocity, vec_limit(wanted, most), slope, normal), &touches);
  }

  mg_vec3 unopposed = without_shoving(w, &touches, normal, wanted);
  velocity = along(w, velocity, vec_limit(unopposed, most), slope, normal);
  mg_walker_set_velocity(w, velocity);
  mg_legs_stand(w, legs, normal, vec_add(velocity, vec_limit(vec_sub(wanted, unopposed), most)));
  add_props(w, legs, &touches, normal, has_room);
}

// Since the last tick, its ground may have been moved or removed, and the character struck or pulled upwards.
static bool keeps_foothold(const mg_walker *w, mg_foothold *foothold) {
  const mg_character *character = w->character;
  return character->ground.body && upward(w, w->body->velocity) < character->rise + LEAST_TOSS &&
         upward(w, w->body->force) <= 0 && mg_find_foothold(w, walker_base(w), w->slack, &character->ground, foothold);
}

void mg_walker_stride(const mg_walker *w, mg_legs *legs) {
  mg_character *character = w->character;
  mg_foothold foothold;
  mg_legs_begin(w, legs);
  if (!keeps_foothold(w, &foothold)) {
    mg_leave_ground(character);
    fly(w, legs);
    return;
  }
  mg_take_foothold(w, &foothold);
  if (character->jump_speed > 0) {
    jump(w, character->jump_speed);
    fly(w, legs);
  } else {
    walk(w, legs, foothold.is_on_face ? foothold.ground.normal : w->up);
  }
}
