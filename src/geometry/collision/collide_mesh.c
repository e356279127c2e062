// A convex shape against each triangle near its path, in the mesh's frame. A triangle by itself would push the shape
// sideways off an edge that the mesh does not have, so at an inner edge a face takes over.
#include "geometry/collision/collide_mesh.h"

#include "geometry/collision/advance.h"
#include "geometry/collision/collide_general.h"
#include "geometry/collision/collide_round_end.h"
#include "geometry/collision/features.h"
#include "geometry/collision/gather.h"
#include "geometry/meshes/height_field.h"
#include "geometry/query/round_triangle.h"
#include "geometry/query/triangle.h"

// As a share of its inner radius: a shape whose centre is under a height field, and that stands out of it by this much,
// is sunk in the ground. With less, it touches the roof of a cave.
#define SUNK_SHARE 0.25

typedef struct search {
  mg_gathering gathering; // whose input is in the mesh's frame
  mg_convex b;
  const mg_triangle *triangle;
  mg_convex a;
  mg_simplex_cache cache;
  int32_t touched;         // the triangle to which the last patch belongs
  mg_triangle_list nearby; // all that B's path comes near; or empty, if those are not known
} search;

// The side is that on which B starts, and there is no patch if B's centre has passed it.
static bool touch_face(search *s, const mg_triangle *triangle, const mg_frame *frame, mg_contact_patch *patch) {
  const mg_collision_input *input = s->gathering.input;
  mg_convex a;
  mg_contact_patch found;
  mg_convex_of_triangle_towards(&a, triangle, input->frame_b->origin);
  if (vec_dot(a.core.faces->normal, frame->origin) < a.core.faces->offset) return false;
  mg_patch_on_face(&(mg_convex_pair){&a, &s->b, *frame}, a.core.faces, input->tolerance, &found);
  if (found.count == 0) return false;
  *patch = found;
  s->touched = triangle->index;
  return true;
}

static void find_patch(search *s, const mg_convex_pair *pair, mg_contact_patch *patch) {
  const mg_collision_input *input = s->gathering.input;
  mg_proximity near;
  mg_triangle cover;
  mg_find_triangle_proximity(pair, input->tolerance.margin, &s->cache, &near);
  bool is_clear = near.separation > input->tolerance.margin || mg_pair_grazes(pair, input->tolerance, &near);
  patch_apart(patch, near.normal, near.separation);
  s->touched = s->triangle->index;
  if (is_clear) return;
  // The shortest way off a triangle that runs through B's middle is often sideways, onto the next one.
  bool is_pierced = near.separation <= -s->b.inner_radius;
  if (!mg_is_inner_edge(input->a->mesh, is_pierced ? (mg_triangle_list){0} : s->nearby, s->triangle, pair, &near,
                        &cover)) {
    mg_patch_of_proximity(pair, &near, input->tolerance, patch);
    return;
  }
  bool is_nearly_flat = vec_dot(near.normal, s->a.core.faces->normal) > MG_FACE_LIKE_COSINE;
  if ((is_nearly_flat || is_pierced) && touch_face(s, s->triangle, &pair->frame, patch)) return;
  // While B is clear of the edge, the triangle that covers it is nearer, and has a contact of its own.
  if (near.separation >= 0) return;
  // A plank that leans over a ridge has its centre behind the plane of the far side, which must not pull it down.
  bool is_behind = vec_dot(triangle_normal_towards(&cover, input->frame_b->origin), near.normal) < -MG_GRAZE_COSINE;
  if (is_pierced || !is_behind) touch_face(s, &cover, &pair->frame, patch);
}

static void collide_at(const mg_collision_input *input, void *context, mg_vec3 advance, mg_contact_patch *patch) {
  search *s = context;
  mg_convex_pair pair = {&s->a, &s->b, {vec_add(input->frame_b->origin, advance), input->frame_b->axes}};
  find_patch(s, &pair, patch);
  for (mg_contact_point *p = patch->points; p < patch->points + patch->count; p++)
    p->position = vec_sub(p->position, pair.frame.origin);
}

static void collide_triangle(search *s, const mg_triangle *triangle) {
  const mg_collision_input *input = s->gathering.input;
  s->triangle = triangle;
  s->cache = (mg_simplex_cache){0};
  mg_convex_of_triangle_towards(&s->a, triangle, input->frame_b->origin);
  mg_contact contact;
  if (!advance_to_contact(input, collide_at, s, &contact)) return;
  contact.triangle = s->touched;
  mg_gather(&s->gathering, &contact);
}

static bool stays_off_plane(const search *s, const mg_triangle *triangle, double margin) {
  const mg_collision_input *input = s->gathering.input;
  mg_vec3 normal = triangle_normal_towards(triangle, input->frame_b->origin);
  return triangle_clearance(triangle, normal, &s->b, input->frame_b) + real_min(vec_dot(normal, input->travel), 0) >
         margin;
}

static void collide_if_near(void *context, const mg_triangle *triangle, mg_sweep *sweep) {
  search *s = context;
  if (sweep_entry(sweep, triangle_bounds(triangle)) <= sweep->distance &&
      !stays_off_plane(s, triangle, s->gathering.input->tolerance.margin))
    collide_triangle(s, triangle);
}

static mg_sweep sweep_of_b(const mg_collision_input *input, double margin) {
  return sweep_through(aabb_grow(mg_shape_bounds(input->b, input->frame_b), margin), input->travel);
}

// ---- Spheres and capsules. Few triangles pass their exact test, so those are listed, and inner edges judged among
// them.

enum { MOST_LISTED = 24, MOST_TRUSTED = 6 };

typedef struct listing {
  search *search;
  mg_round_path path;
  mg_triangle items[MOST_LISTED];
  int32_t count, trusted_count; // so many are listed without the test
  bool is_whole;
} listing;

static void collide_listed(listing *l) {
  search *s = l->search;
  uint32_t undecided = s->nearby.count > 0 ? mg_collide_round_ends(&s->gathering, &s->b, s->nearby) : UINT32_MAX;
  for (int32_t i = 0; i < l->count; i++)
    if (undecided >> i & 1) collide_triangle(s, &l->items[i]);
  l->count = 0;
}

static void list_if_near(void *context, const mg_triangle *triangle, mg_sweep *sweep) {
  listing *l = context;
  if (!sweep->grows && sweep_entry(sweep, triangle_bounds(triangle)) > sweep->distance) return;
  if (l->count >= l->trusted_count && mg_round_path_misses(&l->path, triangle)) return;
  if (l->count == MOST_LISTED) collide_listed(l), l->is_whole = false;
  l->items[l->count++] = *triangle;
}

static void collide_round(search *s) {
  const mg_collision_input *input = s->gathering.input;
  double farthest = vec_length(input->frame_b->origin) + vec_length(input->travel) + input->b->half_height +
                    input->b->radius + input->tolerance.margin;
  listing l;
  l.search = s, l.count = 0, l.is_whole = true;
  l.path = round_path_of(&s->b, input->frame_b, input->travel, input->tolerance.margin + mg_weld_reach(farthest));
  mg_sweep sweep = mg_round_path_sweep(&l.path);
  // A mesh tests its triangles against a sweep that grows, and the few that it passes are seldom far.
  l.trusted_count = sweep.grows && input->a->type == MG_SHAPE_MESH ? MOST_TRUSTED : 0;
  mg_mesh_visit(input->a->mesh, &sweep, list_if_near, &l);
  if (l.is_whole) s->nearby = (mg_triangle_list){l.items, l.count};
  collide_listed(&l);
  s->nearby = (mg_triangle_list){0};
}

// ---- Any shape

static void collide_triangles(search *s) {
  const mg_collision_input *input = s->gathering.input;
  if (convex_is_round(&s->b)) {
    collide_round(s);
  } else {
    mg_sweep sweep = sweep_of_b(input, input->tolerance.margin);
    mg_mesh_visit(input->a->mesh, &sweep, collide_if_near, s);
  }
}

// The triangles would push a shape that is sunk in a height field on down, so it gets one contact that lifts it.
static bool lift_out(search *s) {
  const mg_collision_input *input = s->gathering.input;
  mg_triangle above;
  if (input->a->type != MG_SHAPE_HEIGHT_FIELD || !mg_field_triangle_at(input->a->mesh, input->frame_b->origin, &above))
    return false;
  mg_vec3 up = vec_unit(triangle_cross(&above));
  if (vec_dot(up, vec_sub(input->frame_b->origin, above.corners[0])) > 0 ||
      triangle_clearance(&above, vec_neg(up), &s->b, input->frame_b) > -SUNK_SHARE * s->b.inner_radius)
    return false;
  mg_contact *contact = &s->gathering.contacts[s->gathering.count++];
  contact->advance = VEC_ZERO, contact->triangle = above.index;
  patch_at_point(&contact->patch, up,
                 (mg_contact_point){VEC_ZERO, triangle_clearance(&above, up, &s->b, input->frame_b)}, HUGE_VAL);
  return true;
}

int32_t mg_collide_mesh(const mg_collision_input *input, mg_contact contacts[MG_MAX_PATCHES]) {
  const mg_mat3 *axes = &input->frame_a->axes;
  mg_frame frame = frame_between(input->frame_a, input->frame_b);
  mg_collision_input local = {input->a, input->b, NULL, &frame, mat_unapply(axes, input->travel), input->tolerance};
  search s;
  gathering_begin(&s.gathering, &local, contacts);
  s.nearby = (mg_triangle_list){0};
  mg_convex_of_shape(&s.b, input->b);
  if (!lift_out(&s)) collide_triangles(&s);
  int32_t count = mg_gathering_end(&s.gathering);
  for (mg_contact *contact = contacts; contact < contacts + count; contact++) {
    patch_transform(&contact->patch, VEC_ZERO, axes);
    contact->advance = mat_apply(axes, contact->advance);
  }
  return count;
}
