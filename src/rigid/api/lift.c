// Contacts push a body out of the ground only slowly, and not at all once it is under the surface. So it is moved up by
// what its underside needs, with all that it would meet on the way, as far as there is room above them.
#include "rigid/api/lift.h"

#include <stdlib.h>

#include "base/status.h"
#include "geometry/meshes/height_field.h"
#include "geometry/query/cast.h"
#include "rigid/api/body_access.h"
#include "rigid/contact/collision_input.h"
#include "rigid/contact/pair.h"
#include "rigid/contact/query.h"
#include "rigid/dynamics/wake.h"
#include "rigid/state/world.h"

// The sine of the least overhang that stops a rising body. It slides up anything steeper, as up a wall.
#define LEAST_OVERHANG 0.1
// As a share of its inner radius: how far a collider stands off from such a wall, to look past it.
#define STAND_OFF 0.25
enum { MOST_WALLS = 4 };

static bool can_touch(const mg_world *world, const mg_collider *a, const mg_collider *b) {
  return !a->sensor && !b->sensor && mg_may_pair(world, a, b);
}

// ---- The ground

// Along the field's vertical, and from its origin.
typedef struct height_range {
  double low, high;
} height_range;

static height_range heights_of(const mg_collider *ground, const mg_collider *collider) {
  const mg_height_field_def *field = &ground->shape.mesh->source.field;
  mg_frame local = frame_between(&ground->frame, &collider->frame);
  mg_aabb bounds = mg_shape_bounds(&collider->shape, &local);
  return (height_range){field_swizzle(field, bounds.low).z, field_swizzle(field, bounds.high).z};
}

// How far a collider must rise to be clear of the ground, found by lowering it from above all of that. It is negative
// for one that is clear, and minus infinity for one that is over `farthest` above the ground.
static double depth_of(const mg_lift *lift, const mg_collider *collider, double farthest) {
  const mg_collider *ground = lift->ground;
  double rise = real_max(heights_of(ground, ground).high - heights_of(ground, collider).low, 0) + MG_CONTACT_MARGIN;
  mg_frame start = {vec_add_scaled(collider->frame.origin, lift->up, rise), collider->frame.axes};
  mg_cast_hit hit = {.distance = rise + farthest};
  bool lands = mg_shape_cast(&ground->shape, &ground->frame, &collider->shape, &start, vec_neg(lift->up), &hit);
  return lands ? rise - hit.distance : -HUGE_VAL;
}

// ---- The plan

static mg_status find_rider(mg_lift *lift, const mg_body *body, int32_t *rider) {
  *rider = mg_map_get(&lift->rider_of_body, body->handle.id);
  if (*rider != MG_NONE) return MG_OK;
  MG_TRY(mg_array_make_room(&lift->riders, 1));
  MG_TRY(mg_map_make_room(&lift->rider_of_body, 1));
  *rider = lift->riders.count;
  mg_map_set(&lift->rider_of_body, body->handle.id, *rider);
  bool is_free = vec_length(vec_sub(body_free_part(body, lift->up), lift->up)) < LEAST_OVERHANG;
  mg_array_push(&lift->riders, (mg_rider){body->handle.id, is_free ? lift->most_rise : 0, 0});
  return MG_OK;
}

// A collider that is more than half under the ground is in a cave or a hole, and stays there.
static mg_status add_undersides(const mg_world *world, mg_lift *lift, const mg_body *body) {
  MG_EACH_COLLIDER(collider, world, body) {
    if (!can_touch(world, lift->ground, collider)) continue;
    height_range own = heights_of(lift->ground, collider);
    double depth = depth_of(lift, collider, lift->most_rise);
    if (depth == -HUGE_VAL || depth > (own.high - own.low) / 2) continue;
    int32_t rider;
    MG_TRY(find_rider(lift, body, &rider));
    MG_TRY(mg_array_make_room(&lift->undersides, 1));
    mg_array_push(&lift->undersides, (mg_underside){collider, rider, real_max(depth, 0)});
  }
  return MG_OK;
}

// Notes that a rider meets a body once it has risen by a gap. A null body is the world.
static mg_status meet(mg_lift *lift, int32_t rider, const mg_body *other, double gap) {
  if (!other || !body_is_dynamic(other)) {
    lift->riders.items[rider].headroom = real_min(lift->riders.items[rider].headroom, gap);
    return MG_OK;
  }
  int32_t upper;
  MG_TRY(find_rider(lift, other, &upper));
  MG_TRY(mg_array_make_room(&lift->carries, 1));
  mg_array_push(&lift->carries, (mg_carry){rider, upper, gap});
  return MG_OK;
}

// How far a collider can rise before another is over it; or infinity.
static double gap_under(const mg_lift *lift, const mg_collider *other, const mg_collider *collider) {
  mg_frame start = collider->frame;
  for (int wall = 0; wall <= MOST_WALLS; wall++) {
    mg_cast_hit hit = {.distance = lift->most_rise};
    if (!mg_shape_cast(&other->shape, &other->frame, &collider->shape, &start, lift->up, &hit)) break;
    if (-vec_dot(hit.normal, lift->up) >= LEAST_OVERHANG || wall == MOST_WALLS) return hit.distance;
    // A shape of one piece has nothing beyond its wall.
    if (shape_traits(&other->shape)->is_convex) break;
    start.origin = vec_add_scaled(start.origin, hit.normal, STAND_OFF * collider->shape.inner_radius);
  }
  return HUGE_VAL;
}

typedef struct overhead_search {
  const mg_world *world;
  mg_lift *lift;
  const mg_collider *collider;
  int32_t rider;
  mg_aabb path;
} overhead_search;

// Stops only for want of memory.
static bool meet_overhead(void *context, const mg_collider *other) {
  const overhead_search *s = context;
  if (other == s->lift->ground || !can_touch(s->world, other, s->collider)) return true;
  if (!box_overlaps(box_around(s->path), box_around(mg_shape_bounds(&other->shape, &other->frame)))) return true;
  double gap = gap_under(s->lift, other, s->collider);
  return gap == HUGE_VAL || meet(s->lift, s->rider, &s->world->bodies.items[other->body], gap) == MG_OK;
}

static mg_status look_up(const mg_world *world, mg_lift *lift, int32_t rider) {
  const mg_body *body = &world->bodies.items[mg_id_index(lift->riders.items[rider].body)];
  MG_EACH_COLLIDER(collider, world, body) {
    // It is narrowed by a graze, which spares a cast at most of what stands beside it or under it.
    double graze = real_min(MG_GRAZE, collider->shape.inner_radius / 4);
    mg_aabb path = aabb_sweep(aabb_grow(mg_shape_bounds(&collider->shape, &collider->frame), -graze),
                              vec_scale(lift->up, lift->most_rise + 2 * graze));
    if (!mg_visit_colliders(world, path, true, meet_overhead, &(overhead_search){world, lift, collider, rider, path}))
      return MG_OUT_OF_MEMORY;
  }
  MG_EACH_JOINT_END(end, world, body) {
    const mg_joint *joint = &world->joints.items[end / 2];
    int32_t other = joint->bodies[1 - end % 2];
    if (joint->type != MG_JOINT_ROPE && joint->type != MG_JOINT_SPRING)
      MG_TRY(meet(lift, rider, other == MG_NONE ? NULL : &world->bodies.items[other], 0));
  }
  return MG_OK;
}

mg_status mg_lift_plan(const mg_world *world, const mg_collider *ground, const mg_id_array *near, double most_rise,
                       mg_lift *lift) {
  mg_vec3 up = mat_apply(&ground->frame.axes, field_swizzle(&ground->shape.mesh->source.field, vec(0, 0, 1)));
  *lift = (mg_lift){.ground = ground, .up = vec_unit(up), .most_rise = most_rise};
  for (int32_t i = 0; most_rise > 0 && i < near->count; i++) {
    const mg_body *body = &world->bodies.items[mg_id_index(near->items[i])];
    if (body_is_dynamic(body)) MG_TRY(add_undersides(world, lift, body));
  }
  for (int32_t rider = 0; rider < lift->riders.count; rider++) MG_TRY(look_up(world, lift, rider));
  return MG_OK;
}

// ---- The lift. No gap is negative, so each relaxation ends, and at the same values in any order of the carries

static void share_headroom(mg_lift *lift) {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (int32_t i = lift->carries.count - 1; i >= 0; i--) {
      const mg_carry *carry = &lift->carries.items[i];
      mg_rider *lower = &lift->riders.items[carry->lower];
      double headroom = lift->riders.items[carry->upper].headroom + carry->gap;
      if (headroom < lower->headroom) lower->headroom = headroom, has_changed = true;
    }
  }
}

// Returns whether it now rises further.
static bool raise_to(mg_rider *rider, double height) {
  if (!(real_min(height, rider->headroom) > rider->lift)) return false;
  rider->lift = real_min(height, rider->headroom);
  return true;
}

static void share_lift(mg_lift *lift) {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    MG_EACH(const mg_carry, carry, &lift->carries) {
      has_changed |= raise_to(&lift->riders.items[carry->upper], lift->riders.items[carry->lower].lift - carry->gap);
    }
  }
}

static int compare_riders(const void *a, const void *b) {
  mg_body_id first = ((const mg_rider *)a)->body, second = ((const mg_rider *)b)->body;
  return (first > second) - (first < second);
}

void mg_lift_apply(mg_world *world, mg_lift *lift) {
  if (lift->riders.count == 0) return;
  share_headroom(lift);
  MG_EACH(const mg_underside, underside, &lift->undersides) {
    raise_to(&lift->riders.items[underside->rider], depth_of(lift, underside->collider, 0) - underside->depth);
  }
  share_lift(lift);
  // They were found in the order of a tree, on which that of waking may not depend.
  qsort(lift->riders.items, (size_t)lift->riders.count, sizeof *lift->riders.items, compare_riders);
  MG_EACH(const mg_rider, rider, &lift->riders) {
    if (rider->lift == 0) continue;
    mg_body *body = &world->bodies.items[mg_id_index(rider->body)];
    mg_vec3 shift = body_free_part(body, vec_scale(lift->up, rider->lift));
    mg_wake(world, body);
    mg_body_shift(world, body, shift);
    body->previous_center = vec_add(body->previous_center, shift);
  }
}

void mg_lift_free(mg_lift *lift) {
  mg_array_free(&lift->riders);
  mg_array_free(&lift->undersides);
  mg_array_free(&lift->carries);
  mg_map_free(&lift->rider_of_body);
}
