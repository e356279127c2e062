// Turns a pair's contacts into manifolds, handing each the forces of the one that it succeeds.
#include "rigid/contact/manifolds.h"

#include "base/status.h"
#include "rigid/contact/caps.h"
#include "rigid/contact/pair.h"
#include "rigid/state/world.h"

// A real corner is blunt, by this share of its shape's inner radius, and a real ball touches in a patch, of this share
// of its radius. So neither can spin on the spot for ever.
#define CORNER_RADIUS_SHARE 0.02
#define PATCH_RADIUS_SHARE 0.05
// A manifold succeeds one whose normal is within about 25 degrees.
#define SUCCESSOR_COSINE 0.9
// It inherits its forces if that is within about 2.5 degrees.
#define STEADY_COSINE 0.999

static double combine(mg_combine rule, double a, double b) {
  if (rule == MG_COMBINE_GEOMETRIC_MEAN) return a == b ? a : sqrt(a * b);
  if (rule == MG_COMBINE_AVERAGE) return (a + b) / 2;
  if (rule == MG_COMBINE_MULTIPLY) return a * b;
  return rule == MG_COMBINE_MIN ? real_min(a, b) : real_max(a, b);
}

static f4 combine_surfaces(const mg_world_def *def, const mg_collider *a, const mg_collider *b, int32_t triangle) {
  const mg_surface *of_a = collider_surface_at(a, triangle), *of_b = &b->surface;
  double radius = b->shape.radius > 0 ? b->shape.radius : a->shape.radius;
  double rolling_radius = shape_rolling_radius(shape_rolling_radius(&b->shape) > 0 ? &b->shape : &a->shape);
  return f4_of_vec(vec(combine(def->friction_rule, of_a->friction, of_b->friction),
                       combine(def->restitution_rule, of_a->restitution, of_b->restitution),
                       rolling_radius * real_max(of_a->rolling_resistance, of_b->rolling_resistance)),
                   radius > 0 ? PATCH_RADIUS_SHARE * radius
                              : CORNER_RADIUS_SHARE * real_min(a->shape.inner_radius, b->shape.inner_radius));
}

static f4 point_of(const mg_contact_patch *patch, int32_t index, mg_vec3 arm) {
  if (index >= patch->count) return MG_UNUSED_POINT;
  return f4_of_vec(vec_add(arm, patch->points[index].position), patch->points[index].separation);
}

// Each old point's force goes to the nearest new point, so the load carries over whole however the points changed.
static f4 inherited_forces(f4x4 points, const mg_manifold *old) {
  static const float ONLY[MG_LANES][MG_LANES] = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};
  f4 unused = f4_where(f4_less(f4_splat(MG_UNUSED_GAP / 2), points.w), f4_splat(INFINITY));
  f4 forces = f4_zero(), left = old->normal_forces;
  for (int32_t i = 0; i < old->count; i++, left = F4_SWIZZLE(left, 1, 2, 3, 3)) {
    wide3 apart = wide_sub(wide_xyz(points), wide_splat(old->points[i]));
    f4 distances = f4_add(wide_dot(apart, apart), unused);
    int nearest = __builtin_ctz(~f4_bits(f4_less(f4_least(distances), distances))) % MG_LANES;
    forces = f4_add_mul(forces, f4_load(ONLY[nearest]), F4_SWIZZLE(left, 0, 0, 0, 0));
  }
  return forces;
}

// A contact that has turned is a tumbling body's. Its last force was a blow, and to start from that again adds energy.
static void forget_blow(mg_manifold *manifold, mg_vec3 normal) {
  if (manifold->count > 0 && vec_dot(f4_to_vec(manifold->normal), normal) < STEADY_COSINE)
    manifold->normal_forces = manifold->sliding_and_twist = f4_zero();
}

// Moves a manifold on to a new contact, with its forces.
static void renew_manifold(const mg_world *world, const mg_pair *pair, const mg_contact *contact,
                           mg_manifold *manifold) {
  const mg_collider *of_a = &world->colliders.items[pair->colliders[0]],
                    *of_b = &world->colliders.items[pair->colliders[1]];
  const mg_body *a = &world->bodies.items[of_a->body], *b = &world->bodies.items[of_b->body];
  const mg_contact_patch *patch = &contact->patch;
  forget_blow(manifold, patch->normal);
  mg_contact_patch turned;
  if ((shape_has_rim(&of_a->shape) || shape_has_rim(&of_b->shape)) &&
      mg_turn_cap_to_load(world, pair, contact, manifold, &turned))
    patch = &turned;
  mg_vec3 arm = vec_sub(of_b->frame.origin, b->center);
  f4x4 points = {point_of(patch, 0, arm), point_of(patch, 1, arm), point_of(patch, 2, arm), point_of(patch, 3, arm)};
  if (manifold->count > 1 || patch->count > 1)
    manifold->normal_forces = inherited_forces(f4_transpose(points.x, points.y, points.z, points.w), manifold);
  manifold->points[0] = points.x, manifold->points[1] = points.y;
  manifold->points[2] = points.z, manifold->points[3] = points.w;
  manifold->count = patch->count;
  manifold->surface = combine_surfaces(&world->def, of_a, of_b, contact->triangle);
  manifold->normal = f4_of_vec(patch->normal, 0);
  mg_vec3 apart = a->type == MG_BODY_STATIC ? VEC_ZERO : vec_sub(b->center, a->center);
  manifold->a_to_b = f4_of_vec(vec_add(apart, contact->advance), 0);
}

static bool faces_like(const mg_manifold *manifold, mg_vec3 normal) {
  return !(vec_dot(f4_to_vec(manifold->normal), normal) < SUCCESSOR_COSINE);
}

// Unlinks from a list the manifold that faces most nearly the same way, and returns it; or MG_NONE.
static int32_t take_predecessor(mg_manifold *manifolds, int32_t *link, mg_vec3 normal) {
  int32_t *best = NULL;
  for (double least = SUCCESSOR_COSINE; *link != MG_NONE; link = &manifolds[*link].next) {
    double cosine = vec_dot(f4_to_vec(manifolds[*link].normal), normal);
    if (cosine >= least) least = cosine, best = link;
  }
  int32_t index = best ? *best : MG_NONE;
  if (best) *best = manifolds[index].next;
  return index;
}

// One with no points, from a pool that has room.
static int32_t begin_manifold(mg_world *world, const mg_pair *pair) {
  int32_t index = mg_pool_take(&world->manifolds);
  mg_manifold *manifold = &world->manifolds.items[index];
  manifold->normal_forces = manifold->sliding_and_twist = manifold->rolling_and_total = f4_zero();
  for (int side = 0; side < 2; side++) manifold->bodies[side] = world->colliders.items[pair->colliders[side]].body;
  manifold->count = 0;
  return index;
}

bool mg_manifolds_renew_in_place(const mg_world *world, mg_pair *pair, const mg_contact *contacts, int32_t count) {
  mg_manifold *only = pair->first_manifold == MG_NONE ? NULL : &world->manifolds.items[pair->first_manifold];
  if (only ? count != 1 || only->next != MG_NONE || !faces_like(only, contacts->patch.normal) : count > 0) return false;
  if (only) renew_manifold(world, pair, contacts, only);
  pair->drift = 0;
  return true;
}

mg_status mg_manifolds_replace(mg_world *world, mg_pair *pair, const mg_contact *contacts, int32_t count) {
  int32_t first = MG_NONE;
  if (!mg_pool_has_room(&world->manifolds, count)) mg_solver_release_batches(&world->solver);
  MG_TRY(mg_pool_make_room(&world->manifolds, count));
  for (const mg_contact *contact = contacts; contact < contacts + count; contact++) {
    int32_t index = take_predecessor(world->manifolds.items, &pair->first_manifold, contact->patch.normal);
    if (index == MG_NONE) index = begin_manifold(world, pair);
    renew_manifold(world, pair, contact, &world->manifolds.items[index]);
    world->manifolds.items[index].next = first;
    first = index;
  }
  mg_pair_drop_manifolds(world, pair);
  pair->first_manifold = first;
  pair->drift = 0;
  return MG_OK;
}
