// A step is found by lowering a ball, from a step's height, at places along the way that the character is about to go.
#include "character/steps.h"

// A step is looked for in paces of at most this share of the radius, so that no stair is skipped.
#define PACE_SHARE 0.5
enum { MOST_PACES = 16 };
// As a share of the radius: how much further than it goes it looks for a step, so that it finds a firm one however
// slowly it walks.
#define OVERREACH_SHARE 0.01
// m: by how much it clears an edge. A contact that came nearer would stop it.
#define CLEARANCE (5 * MG_TOUCHING_GAP)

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
    mg_character_ground from = foothold.ground;
    double height = upward(w, vec_sub(from.point, walker_feet(w))) + reach;
    mg_vec3 above = out_of_walls(w, vec_add_scaled(vec_add(base, pace), w->up, height));
    if (!mg_find_foothold(w, above, 2 * reach + w->radius, &from, &foothold) || foothold.drop < 0) break;
    lift = real_max(lift, height - foothold.drop);
    base = vec_add_scaled(above, w->up, -height);
  }
  return lift;
}

double mg_lift_for_steps(const mg_walker *w, const mg_touches *touches, mg_vec3 velocity) {
  double lift = 0;
  MG_EACH_TOUCH(touch, touches) {
    if (!is_reached(touch) || touch->end_gap > touch->gap - MG_BRUSH) continue;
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
  return lift > MG_BRUSH ? lift + CLEARANCE : 0;
}
