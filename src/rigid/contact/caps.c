// The cap of a cylinder or a cone rests on four points of its rim. Between two of them it could bear a load only out to
// 0.71 of its radius, so the four are turned until one is on the side of the load.
#include "rigid/contact/caps.h"

#include "geometry/shapes/frustum.h"
#include "rigid/state/world.h"

// A cap lies flat if it is tilted by under about half a degree. Beyond that, it rolls on the lowest point of its rim.
#define FLAT_COSINE 0.99995
// As a share of the radius: a load that is nearer the middle is borne however the points are turned.
#define CENTRAL_SHARE 0.5
// As a share of the radius: how far from the plane of the patch the other shape may be, and still be a part of it.
#define LEVEL_SHARE 0.02

typedef struct cap {
  const mg_collider *other;
  mg_vec3 center, outward; // in the world; the second is its axis
  double radius;
  int side;         // of its collider in the pair
  int32_t triangle; // of the other, if it has any. A patch keeps to the material of that
} cap;

static bool find_flat_cap(const mg_world *world, const mg_pair *pair, int side, const mg_contact *contact, cap *found) {
  const mg_collider *own = &world->colliders.items[pair->colliders[side]];
  if (!shape_has_rim(&own->shape)) return false;
  double along = (side == 0 ? 1 : -1) * vec_dot(contact->patch.normal, own->frame.axes.z);
  mg_frustum frustum = frustum_of(&own->shape);
  *found = (cap){&world->colliders.items[pair->colliders[1 - side]],
                 vec_add_scaled(own->frame.origin, own->frame.axes.z, frustum.heights[along > 0]),
                 vec_scale(own->frame.axes.z, copysign(1, along)),
                 frustum.radii[along > 0],
                 side,
                 contact->triangle};
  return fabs(along) > FLAT_COSINE && found->radius > 0;
}

// The last centre of pressure. A new contact has none, and takes where the force on the body that it bears points.
static mg_vec3 load_point(const mg_world *world, const mg_manifold *last, const cap *c) {
  const mg_body *a = &world->bodies.items[last->bodies[0]], *b = &world->bodies.items[last->bodies[1]];
  mg_vec3 moment = VEC_ZERO;
  double load = 0;
  for (int32_t i = 0; i < last->count; i++) {
    load += (double)last->normal_force[i];
    moment = vec_add_scaled(moment, f4_to_vec(last->points[i]), (double)last->normal_force[i]);
  }
  if (load > 0) return vec_add_scaled(b->center, moment, 1 / load);
  for (int side = 1; side >= 0; side--) {
    const mg_body *body = side == 1 ? b : a;
    double height = vec_dot(vec_sub(c->center, body->center), c->outward), rate = vec_dot(body->force, c->outward);
    if (body_is_dynamic(body) && body_is_awake(body) && height * rate > 0)
      return vec_add_scaled(body->center, body->force, height / rate);
  }
  return c->center;
}

// The contact at a point of the cap, from B's origin. Returns false where the cap overhangs the other shape.
static bool touch_at(const cap *c, const mg_contact_patch *patch, mg_vec3 origin, mg_vec3 spot,
                     mg_contact_point *point) {
  mg_vec3 toward = vec_scale(patch->normal, c->side == 0 ? 1 : -1);
  double slack = LEVEL_SHARE * c->radius, setback = slack - patch->separation;
  mg_shape_hit hit = {.distance = 3 * slack};
  if (!mg_shape_raycast(&c->other->shape, &c->other->frame, vec_add_scaled(spot, toward, -setback), toward, &hit) ||
      -vec_dot(hit.normal, toward) < FLAT_COSINE ||
      collider_surface_at(c->other, hit.triangle) != collider_surface_at(c->other, c->triangle))
    return false;
  double separation = hit.distance - setback;
  *point = (mg_contact_point){vec_add_scaled(vec_sub(spot, origin), toward, c->side == 0 ? separation : 0), separation};
  return true;
}

// The point of the patch that lies farthest in a direction.
static mg_contact_point outermost(const mg_contact_patch *patch, mg_vec3 direction) {
  const mg_contact_point *best = patch->points;
  for (const mg_contact_point *p = best + 1; p < patch->points + patch->count; p++)
    if (vec_dot(direction, vec_sub(p->position, best->position)) > 0) best = p;
  return *best;
}

// Follows a line from a point of the cap to its rim, which overhangs, and finds by halving where the other shape ends.
static bool touch_brink(const cap *c, const mg_contact_patch *patch, mg_vec3 origin, mg_vec3 inner, mg_vec3 outer,
                        mg_contact_point *point) {
  enum { HALVINGS = 7 };
  bool has_touched = false;
  for (int i = 0; i < HALVINGS; i++) {
    mg_vec3 middle = vec_lerp(inner, outer, 0.5);
    bool touches = touch_at(c, patch, origin, middle, point);
    *(touches ? &inner : &outer) = middle;
    has_touched |= touches;
  }
  return has_touched;
}

// Whether a patch reaches the rim. One that does not is a smaller face, whose corners are the right points already.
static bool reaches_rim(const cap *c, const mg_contact_patch *patch, mg_vec3 origin) {
  const double least_share = 0.95;
  for (const mg_contact_point *p = patch->points; p < patch->points + patch->count; p++)
    if (vec_length(vec_sub(vec_add(origin, p->position), c->center)) > least_share * c->radius) return true;
  return false;
}

static bool turn(const cap *c, const mg_contact_patch *patch, mg_vec3 origin, mg_vec3 load, mg_contact_patch *turned) {
  mg_vec3 offset = vec_sub(load, c->center);
  offset = vec_add_scaled(offset, c->outward, -vec_dot(offset, c->outward));
  if (!(vec_length(offset) > CENTRAL_SHARE * c->radius) || !reaches_rim(c, patch, origin)) return false;
  *turned = *patch;
  mg_vec3 radial = vec_unit(offset);
  for (int32_t i = 0; i < MG_PATCH_POINTS; i++, radial = vec_cross(c->outward, radial)) {
    mg_vec3 rim = vec_add_scaled(c->center, radial, c->radius);
    if (touch_at(c, patch, origin, rim, &turned->points[i])) continue;
    if (i > 0) {
      turned->points[i] = outermost(patch, radial);
    } else if (!touch_brink(c, patch, origin, vec_add_scaled(c->center, offset, 0.9), rim, turned->points)) {
      return false;
    }
  }
  return true;
}

bool mg_turn_cap_to_load(const mg_world *world, const mg_pair *pair, const mg_contact *contact, const mg_manifold *last,
                         mg_contact_patch *turned) {
  if (contact->patch.count < MG_PATCH_POINTS || !vec_is_zero(contact->advance)) return false;
  mg_vec3 origin = world->colliders.items[pair->colliders[1]].frame.origin;
  cap c;
  for (int side = 1; side >= 0; side--)
    if (find_flat_cap(world, pair, side, contact, &c) &&
        turn(&c, &contact->patch, origin, load_point(world, last, &c), turned))
      return true;
  return false;
}
