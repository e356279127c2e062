// A capsule meets a stair at its edge, where the normal of the contact leans as that of a steep slope does. Two rays
// tell them apart: one finds the surface just behind the edge, and the other whether there is room for a foot on it.
#include "character/foothold.h"

// As shares of the radius: how far behind an edge its surface is sampled, and the least depth of a tread.
#define INSET_SHARE 0.003
#define TREAD_SHARE (1.0 / 3)
// A contact's normal is that of its surface if they are within about half a degree.
#define SAME_COSINE 0.99996
// As a share of the radius: a step of exactly the limit is taken, whatever the rounding.
#define STEP_TOLERANCE 0.003
// As a share of the radius: the height from which a light body is kicked, and not trodden on.
#define KICK_SHARE 0.3
// s: for how long a light body must hold a character back before it is stepped on.
#define PATIENCE 0.2

// Up, where the ray finds nothing: the edge is a sharp ridge.
static mg_vec3 surface_behind(const mg_walker *w, const mg_touch *touch, mg_vec3 inward) {
  // The ray starts above the plane of any contact that is not sheer.
  double inset = INSET_SHARE * w->radius, height = 2 * inset / MG_SHEER;
  mg_vec3 origin = vec_add_scaled(vec_add_scaled(touch->point, inward, inset), w->up, height);
  mg_shape_hit hit = {.distance = 2 * height, .normal = w->up};
  mg_shape_raycast(&touch->collider->shape, &touch->collider->frame, origin, vec_neg(w->up), &hit);
  return hit.normal;
}

// The ray passes just over the steepest ground that it could walk on.
static bool has_tread(const mg_walker *w, const mg_touch *touch, mg_vec3 inward) {
  double depth = TREAD_SHARE * w->radius;
  mg_vec3 origin = vec_add_scaled(touch->point, w->up, depth * real_min(w->steepest_grade, 1) + w->slack);
  return !mg_ray_is_blocked(w, origin, inward, depth);
}

static bool would_kick(const mg_walker *w, const mg_touch *touch, const mg_character_ground *from) {
  return from && from->body != touch->body->handle.id && is_light(w, touch->body) &&
         upward(w, vec_sub(touch->point, from->point)) > KICK_SHARE * w->radius &&
         w->character->hindered_time < PATIENCE;
}

double mg_step_between(const mg_walker *w, const mg_character_ground *from, const mg_foothold *to) {
  mg_vec3 move = vec_sub(to->ground.point, from->point);
  double rise = upward(w, move), before = rise_along(w, from->normal, move);
  double after = to->is_on_face ? rise_along(w, to->ground.normal, move) : 0;
  return rise - real_clamp(rise, real_min(0, real_min(before, after)), real_max(0, real_max(before, after)));
}

bool mg_can_stand(const mg_walker *w, const mg_touch *touch, const mg_character_ground *from, mg_foothold *foothold) {
  double cosine = upward(w, touch->normal);
  bool is_steep = !is_walkable(w, touch->normal);
  if (cosine < MG_SHEER || would_kick(w, touch, from)) return false;
  mg_vec3 inward = vec_unit(vec_neg(level_part(w, touch->normal)));
  mg_vec3 surface = touch->is_on_face || cosine > SAME_COSINE ? touch->normal : surface_behind(w, touch, inward);
  bool is_on_face = vec_dot(surface, touch->normal) > SAME_COSINE;
  if (is_on_face) surface = touch->normal;
  if (!is_walkable(w, surface)) {
    if (is_steep && vec_dot(surface, inward) < 0) return false;
    surface = w->up;
  }
  *foothold = (mg_foothold){
      {.point = touch->point, .normal = surface, .body = touch->body->handle.id, .collider = touch->collider->place},
      is_on_face,
      (touch->gap + MG_SINK) / cosine};
  if (from && mg_step_between(w, from, foothold) > w->character->def.step_height + STEP_TOLERANCE * w->radius)
    return false;
  return !is_steep || has_tread(w, touch, inward);
}

// Surfaces that are each too steep may hold it between them. They do if it could slide only down a walkable slope.
// `touches` are those of its lower end, but a ledge at its side or over its head can be the other jaw.
static bool find_cleft(const mg_walker *w, mg_vec3 base, const mg_touches *touches, const mg_touch *first,
                       mg_foothold *foothold) {
  if (is_walkable(w, first->normal)) return false;
  double drop = (first->gap + MG_SINK) / upward(w, first->normal);
  mg_vec3 normals[2 * MG_MOST_TOUCHES];
  int32_t count = 0;
  MG_EACH_TOUCH(touch, touches) {
    if (!is_walkable(w, touch->normal) && touch->gap - drop * upward(w, touch->normal) < w->slack)
      normals[count++] = touch->normal;
  }
  mg_touches above;
  mg_probe_capsule(w, vec_add_scaled(base, w->up, -drop), &above);
  MG_EACH_TOUCH(touch, &above) {
    if (upward(w, touch->normal) < MG_SHEER && touch->gap < w->slack) normals[count++] = touch->normal;
  }
  if (!is_walkable(w, vec_unit(vec_add(w->up, mg_slide(vec_neg(w->up), normals, count))))) return false;
  *foothold = (mg_foothold){
      {.point = first->point, .normal = w->up, .body = first->body->handle.id, .collider = first->collider->place},
      false,
      drop};
  return true;
}

// Weighs up all that is in its way, for when the first thing is not simply ground.
static bool search(const mg_walker *w, mg_vec3 base, double range, const mg_character_ground *from,
                   mg_foothold *foothold) {
  mg_touches touches;
  mg_probe_ball(w, base, range > w->slack ? vec_scale(w->up, -range) : VEC_ZERO, &touches);
  // What it cannot stand on stops it only from some way in, so that a slope that it leans on does not hide the floor.
  const mg_touch *obstacle = NULL;
  double blocked_drop = HUGE_VAL;
  foothold->drop = HUGE_VAL;
  MG_EACH_TOUCH(touch, &touches) {
    double cosine = upward(w, touch->normal);
    if (cosine < MG_SHEER || touch->gap / cosine > real_min(range, foothold->drop)) continue;
    mg_foothold candidate;
    if (mg_can_stand(w, touch, from, &candidate)) {
      if (!is_nearly_sheer(w, touch->normal) && candidate.drop < foothold->drop) *foothold = candidate;
      continue;
    }
    blocked_drop = real_min(blocked_drop, (touch->gap + leeway_at(w, touch->normal)) / cosine);
    if (!obstacle || touch->gap / cosine < obstacle->gap / upward(w, obstacle->normal)) obstacle = touch;
  }
  if (foothold->drop < HUGE_VAL && foothold->drop <= blocked_drop) return true;
  return obstacle && find_cleft(w, base, &touches, obstacle, foothold) &&
         (!from || mg_step_between(w, from, foothold) <= w->character->def.step_height);
}

// The cast starts a little higher, since it cannot measure an overlap. The ground is mostly right there, and a short
// cast passes far fewer triangles than a long one.
bool mg_find_foothold(const mg_walker *w, mg_vec3 base, double range, const mg_character_ground *from,
                      mg_foothold *foothold) {
  mg_touch first;
  mg_vec3 start = vec_add_scaled(base, w->up, w->slack), down = vec_neg(w->up);
  if (!mg_cast_ball(w, start, down, real_min(range, w->slack) + w->slack, &first) &&
      (range <= w->slack || !mg_cast_ball(w, start, down, range + w->slack, &first)))
    return false;
  bool is_plain = first.gap > MG_SINK && !is_nearly_sheer(w, first.normal);
  first.gap -= w->slack * upward(w, first.normal);
  return (is_plain && mg_can_stand(w, &first, from, foothold)) || search(w, base, range, from, foothold);
}

void mg_take_foothold(const mg_walker *w, const mg_foothold *foothold) {
  mg_character_ground *ground = &w->character->ground, was = *ground;
  const mg_body *body = mg_rigid_body(w->world, foothold->ground.body);
  *ground = foothold->ground;
  w->character->is_on_face = foothold->is_on_face;
  ground->velocity =
      was.body == ground->body ? was.velocity : mg_carrying_velocity(w, body, mg_carrying_point(w, body));
}

void mg_leave_ground(mg_character *character) {
  character->ground = (mg_character_ground){.velocity = character->ground.velocity};
  character->is_on_face = false;
  character->load = character->hindered_time = 0;
}
