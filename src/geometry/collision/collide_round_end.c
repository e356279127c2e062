// A sphere, or a capsule that stands on one end, meets a triangle at a single point, and needs no clipping.
//
// The contact with the face that it is over keeps it in front of that plane for the whole tick. So the plane shields
// all that lies on it or behind it, and that is most of the neighbouring triangles and their inner edges.
#include "geometry/collision/collide_round_end.h"

#include "geometry/collision/advance.h"
#include "geometry/query/round_triangle.h"

// A capsule stands on an end if its axis is within about 45 degrees of the normal.
#define STANDING_COSINE 0.7
// As a share of the radius: a point that is this little in front of a shield is on it.
#define SHIELD_TOLERANCE 1e-7

typedef struct search {
  const mg_convex *round;
  mg_triangle_list nearby;
  mg_vec3 shield_normal;
  double shield_offset; // minus infinity while there is no shield
  const mg_triangle *triangle;
  bool is_undecided, is_on_face; // of that triangle's last patch
} search;

static bool is_shielded(const search *s, mg_vec3 point) { return vec_dot(s->shield_normal, point) <= s->shield_offset; }

static bool touches_by_end_alone(const mg_collision_input *input, const mg_end_proximity *near) {
  if (input->b->half_height == 0) return true;
  double cosine = fabs(vec_dot(near->normal, input->frame_b->axes.z));
  return cosine > STANDING_COSINE &&
         near->distance + 2 * input->b->half_height * cosine - input->b->radius > input->tolerance.margin;
}

// A patch that is infinitely far apart ends the advance.
static void collide_at(const mg_collision_input *input, void *context, mg_vec3 advance, mg_contact_patch *patch) {
  search *s = context;
  mg_frame frame = {vec_add(input->frame_b->origin, advance), input->frame_b->axes};
  mg_end_proximity near;
  double radius = input->b->radius;
  s->is_undecided = !mg_find_nearest_end(s->triangle->corners, s->round, &frame, &near) || near.distance < radius / 2;
  if (s->is_undecided) {
    patch_apart(patch, VEC_ZERO, HUGE_VAL);
    return;
  }
  double separation = near.distance - radius;
  patch_apart(patch, near.normal, separation);
  if (separation > input->tolerance.margin) return;
  s->is_undecided = !touches_by_end_alone(input, &near);
  if (s->is_undecided) {
    patch->separation = HUGE_VAL;
    return;
  }
  mg_vec3 point = vec_add_scaled(near.end, near.normal, -near.distance);
  s->is_on_face = near.is_over_face && !mg_is_sliver_at(s->triangle, point);
  if (s->is_on_face) {
    patch->normal = triangle_normal_towards(s->triangle, near.end);
  } else if (is_shielded(s, point) || mg_is_covered(s->nearby, s->triangle, point, near.normal)) {
    if (separation >= -input->tolerance.graze) return;
    // A path that goes into a shield ends there. Without one, the triangle that covers the edge may find no contact
    // either, if the shape comes down just where they meet.
    patch->separation = HUGE_VAL, s->is_undecided = !is_shielded(s, point);
    return;
  }
  patch->points[patch->count++] =
      (mg_contact_point){vec_add_scaled(vec_sub(near.end, frame.origin), patch->normal, -radius), separation};
}

// The triangle that is likeliest to give a shield.
static int32_t find_first(const mg_collision_input *input, mg_triangle_list nearby) {
  mg_segment core = core_of(input->b, input->frame_b);
  bool is_at_top = vec_dot(vec_sub(nearby.items->corners[0], input->frame_b->origin), input->frame_b->axes.z) > 0;
  for (int32_t i = 1; i < nearby.count; i++)
    if (triangle_is_under(&nearby.items[i], is_at_top ? core.to : core.from)) return i;
  return 0;
}

uint32_t mg_collide_round_ends(mg_gathering *gathering, const mg_convex *round, mg_triangle_list nearby) {
  assert(nearby.count > 0 && nearby.count <= 32);
  search s = {round, nearby, .shield_offset = -HUGE_VAL};
  uint32_t undecided = 0;
  int32_t first = find_first(gathering->input, nearby);
  for (int32_t turn = 0; turn < nearby.count; turn++) {
    int32_t i = turn == 0 ? first : turn - (turn <= first);
    const mg_vec3 *c = nearby.items[i].corners;
    if (is_shielded(&s, c[0]) && is_shielded(&s, c[1]) && is_shielded(&s, c[2])) continue;
    mg_contact contact;
    s.triangle = &nearby.items[i], contact.triangle = s.triangle->index;
    bool meets = advance_to_contact(gathering->input, collide_at, &s, &contact);
    undecided |= (uint32_t)s.is_undecided << i;
    if (!meets) continue;
    mg_gather(gathering, &contact);
    bool starts_in_front = vec_dot(contact.advance, contact.patch.normal) <= 0;
    if (turn > 0 || !s.is_on_face || !starts_in_front) continue;
    s.shield_normal = contact.patch.normal;
    s.shield_offset = vec_dot(s.shield_normal, c[0]) + SHIELD_TOLERANCE * round->radius;
  }
  return undecided;
}
