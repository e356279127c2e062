// Outlines of colliders, contacts and joints, for a host to draw.
#include "base/trig.h"
#include "rigid/state/world.h"

enum {
  AWAKE_COLOR = 0x3ddc84,
  ASLEEP_COLOR = 0x5b8def,
  STATIC_COLOR = 0x9aa0a6,
  SENSOR_COLOR = 0xffd23f,
  WATER_COLOR = 0x2ec4e6,
  CONTACT_COLOR = 0xff4d4d,
  JOINT_COLOR = 0xd96bff,
};
#define MARK_LENGTH 0.2 // m, of a normal or an axis

// Goes on after running out of memory, and remembers that it did.
typedef struct pen {
  mg_world *world;
  mg_frame frame;
  uint32_t color;
  mg_status status;
} pen;

static void draw(pen *p, mg_vec3 from, mg_vec3 to) {
  if (p->status == MG_OK) p->status = mg_array_make_room(&p->world->lines, 1);
  if (p->status != MG_OK) return;
  mg_vec3 a = frame_apply(&p->frame, from), b = frame_apply(&p->frame, to);
  mg_array_push(&p->world->lines,
                (mg_line){{(float)a.x, (float)a.y, (float)a.z}, {(float)b.x, (float)b.y, (float)b.z}, p->color});
}

static void draw_for_shape(void *p, mg_vec3 from, mg_vec3 to) { draw(p, from, to); }

static void draw_collider(pen p, const mg_collider *collider, mg_status *status) {
  const mg_body *body = &p.world->bodies.items[collider->body];
  if (!body_is_enabled(body)) return;
  const mg_shape *shape = &collider->shape;
  p.frame = collider->frame;
  p.color = body->type == MG_BODY_STATIC ? STATIC_COLOR : body_is_awake(body) ? AWAKE_COLOR : ASLEEP_COLOR;
  if (collider->sensor) p.color = body_holds_water(body) ? WATER_COLOR : SENSOR_COLOR;
  shape_traits(shape)->outline(shape, (mg_line_sink){draw_for_shape, &p});
  *status = p.status;
}

// The normal at each point that touches or bears a load.
static void draw_manifold(pen *p, const mg_manifold *manifold) {
  for (int32_t i = 0; i < manifold->count; i++) {
    mg_vec3 point = vec_add(p->world->bodies.items[manifold->bodies[1]].center, f4_to_vec(manifold->points[i]));
    if (f4_lane(manifold->normal_forces, i) > 0 || manifold->point[i].separation <= 0)
      draw(p, point, vec_add_scaled(point, f4_to_vec(manifold->normal), MARK_LENGTH));
  }
}

// Its rim, and four of its sides.
static void draw_cone(pen *p, mg_vec3 apex, mg_quat axes, double angle) {
  const int sides = 16;
  mg_sincos opening = mg_sincos_of(angle);
  mg_vec3 last = apex;
  for (int i = 0; i <= sides; i++) {
    mg_sincos round = mg_sincos_of(2 * MG_PI * i / sides);
    mg_vec3 side = vec(opening.sin * round.cos, opening.sin * round.sin, opening.cos);
    mg_vec3 rim = vec_add_scaled(apex, quat_rotate(axes, side), MARK_LENGTH);
    if (i > 0) draw(p, last, rim);
    if (i > 0 && i % (sides / 4) == 0) draw(p, apex, rim);
    last = rim;
  }
}

// From each body's centre to its anchor, between the anchors, along the axis, and round a cone.
static void draw_joint(pen *p, const mg_joint *joint) {
  mg_vec3 anchors[2] = {joint->anchors[0], joint->anchors[1]};
  mg_quat axes[2] = {joint->axes[0], joint->axes[1]};
  p->color = JOINT_COLOR;
  for (int side = 0; side < 2; side++) {
    if (joint->bodies[side] == MG_NONE) continue;
    const mg_body *body = &p->world->bodies.items[joint->bodies[side]];
    anchors[side] = vec_add(body_origin(body), quat_rotate(body->rotation, anchors[side]));
    axes[side] = quat_mul(body->rotation, axes[side]);
    draw(p, body->center, anchors[side]);
  }
  bool has_cone = joint->type == MG_JOINT_BALL && joint->settings.cone > 0;
  mg_vec3 axis = quat_rotate(axes[1], vec(0, 0, MARK_LENGTH));
  if (has_cone) draw_cone(p, anchors[0], axes[0], joint->settings.cone);
  if (has_cone || joint_travel_is_angle(joint) || joint->type == MG_JOINT_SLIDER)
    draw(p, has_cone ? anchors[1] : vec_sub(anchors[1], axis), vec_add(anchors[1], axis));
  draw(p, anchors[0], anchors[1]);
}

mg_status mg_world_debug_lines(mg_world *world, uint32_t flags, mg_line_list *lines) {
  pen p = {.world = world, .frame = {VEC_ZERO, mat_identity()}};
  world->lines.count = 0;
  MG_EACH(const mg_collider, collider, &world->colliders) {
    if (flags & MG_DEBUG_COLLIDERS && collider->body != MG_NONE) draw_collider(p, collider, &p.status);
  }
  p.color = CONTACT_COLOR;
  MG_EACH(const mg_pair, pair, &world->pairs) {
    for (int32_t i = pair->first_manifold; flags & MG_DEBUG_CONTACTS && i != MG_NONE;
         i = world->manifolds.items[i].next)
      draw_manifold(&p, &world->manifolds.items[i]);
  }
  MG_EACH(const mg_joint, joint, &world->joints) {
    if (flags & MG_DEBUG_JOINTS && joint->handle.alive && !joint->is_dormant) draw_joint(&p, joint);
  }
  *lines = (mg_line_list){world->lines.items, world->lines.count};
  return p.status;
}
