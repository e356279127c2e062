// Finds what each wheel stands on. A wheel meets the world as a ball of its radius, so it climbs a step as a rim does.
#include "robot/drive/ground.h"

// A surface that leans further than this from the robot's own floor is for its bumpers to meet.
#define LEAST_UPRIGHTNESS 0.3
// A surface's own friction, from which up a tread has all of its grip.
#define FULL_GRIP 0.5
// Two normals within about 2 degrees are one surface, and a grip is handed on to one within about 25.
#define SAME_COSINE 0.9995
#define SUCCESSOR_COSINE 0.9

mg_vec3 mg_wheel_hub(const mg_robot_def *def, int32_t wheel) {
  int32_t row = wheel / 2, last = def->wheels_per_side - 1;
  // The drop is shared out so that the robot's frame still rests on the floor.
  double inner_share = (last - 1.0) / def->wheels_per_side, is_inner = row > 0 && row < last;
  return vec(def->wheel_offset + def->wheelbase * (0.5 - (double)row / last),
             (wheel % 2 ? -def->track : def->track) / 2,
             def->wheel_radius - wheel_sag(def) + def->center_drop * (inner_share - is_inner));
}

typedef struct search {
  const mg_world *world;
  const mg_robot *robot;
  mg_shape ball;
  mg_frame frame;
  mg_vec3 velocity, up;
  double margin;
  mg_wheel_touch *touches;
  int32_t count;
} search;

// Of two that are as near, the older body's goes first, and not the one that a tree happens to give first.
static bool is_nearer(const mg_wheel_touch *a, const mg_wheel_touch *b) {
  if (a->start_gap != b->start_gap) return a->start_gap < b->start_gap;
  if (a->ground != b->ground) return a->ground < b->ground;
  mg_vec3 apart = vec_sub(a->grip.normal, b->grip.normal);
  return apart.x != 0 ? apart.x < 0 : apart.y != 0 ? apart.y < 0 : a->friction < b->friction;
}

// Keeps the nearest surfaces, in order, with one touch for each.
static void keep(search *s, const mg_wheel_touch *touch) {
  int32_t place = 0;
  while (place < s->count && vec_dot(s->touches[place].grip.normal, touch->grip.normal) < SAME_COSINE) place++;
  if (place == MG_WHEEL_TOUCHES) place--;
  if (place < s->count && !is_nearer(touch, &s->touches[place])) return;
  if (place == s->count) s->count++;
  for (; place > 0 && is_nearer(touch, &s->touches[place - 1]); place--) s->touches[place] = s->touches[place - 1];
  s->touches[place] = *touch;
}

static bool meet(void *context, const mg_collider *collider) {
  search *s = context;
  const mg_world *world = s->world;
  const mg_robot_def *def = &s->robot->def;
  const mg_body *chassis = s->robot->work.chassis, *ground = mg_rigid_body_of(world, collider);
  if (collider->sensor || !mg_rigid_may_pair(world, collider, mg_rigid_first_collider(world, chassis)) ||
      ground->handle.id == s->robot->mechanisms[0].body)
    return true;
  mg_contact contacts[MG_MAX_PATCHES];
  mg_vec3 travel = vec_scale(vec_sub(s->velocity, ground->velocity), mg_rigid_def(world)->timestep);
  mg_collision_input input = {&collider->shape, &s->ball, &collider->frame, &s->frame, travel, {s->margin, 0}};
  int32_t count = mg_collide(&input, contacts);
  for (const mg_contact *contact = contacts; contact < contacts + count; contact++) {
    mg_vec3 normal = contact->patch.normal;
    if (vec_dot(normal, s->up) < LEAST_UPRIGHTNESS) continue;
    mg_vec3 tread = vec_add_scaled(s->frame.origin, normal, wheel_sag(def) - def->wheel_radius);
    keep(s, &(mg_wheel_touch){.ground = ground,
                              .obstacle = vec_dot(normal, s->up) < SAME_COSINE ? collider : NULL,
                              .lever = vec_sub(tread, chassis->center),
                              .start_gap = contact->patch.points[0].separation,
                              .friction =
                                  def->friction *
                                  real_min(collider_surface_at(collider, contact->triangle)->friction / FULL_GRIP, 1),
                              .grip = {.normal = normal, .ground = ground->handle.id}});
  }
  return true;
}

static void meet_all(search *s) {
  const mg_world *world = s->world;
  mg_aabb near = aabb_around(s->frame.origin, vec_splat(s->ball.radius + s->margin));
  mg_rigid_visit_colliders(world, aabb_sweep(near, vec_scale(s->velocity, mg_rigid_def(world)->timestep)), true, meet,
                           s);
}

static void inherit(mg_wheel_touch *touches, int32_t count, const mg_wheel *wheel) {
  for (const mg_grip *old = wheel->grips; old < wheel->grips + MG_WHEEL_TOUCHES; old++) {
    mg_grip *heir = NULL;
    double best = SUCCESSOR_COSINE;
    for (mg_wheel_touch *touch = touches; touch < touches + count; touch++) {
      double cosine = vec_dot(touch->grip.normal, old->normal);
      if (cosine > best) best = cosine, heir = &touch->grip;
    }
    if (heir) heir->push += old->push, heir->along += old->along, heir->across += old->across;
  }
}

void mg_wheels_find_ground(mg_world *world, mg_robot *robot) {
  const mg_body *chassis = robot->work.chassis;
  double radius = robot->def.wheel_radius;
  mg_rigid_constrain(world, chassis, NULL);
  for (int32_t wheel = 0; wheel < robot_wheel_count(robot); wheel++) {
    mg_vec3 hub = body_point(chassis, mg_wheel_hub(&robot->def, wheel));
    search s = {.world = world,
                .robot = robot,
                .ball = shape_sphere(radius),
                .frame = {hub, mat_identity()},
                .velocity = body_velocity_at(chassis, vec_sub(hub, chassis->center)),
                .up = quat_rotate(chassis->rotation, vec(0, 0, 1)),
                .margin = MG_CONTACT_MARGIN,
                .touches = robot->work.touches[wheel]};
    meet_all(&s);
    robot->work.touch_counts[wheel] = s.count;
    inherit(s.touches, s.count, &robot->wheels[wheel]);
    for (int32_t i = 0; i < s.count; i++) {
      mg_rigid_constrain(world, chassis, s.touches[i].ground);
      if (s.touches[i].obstacle) mg_rigid_ask_for_substeps(world, chassis);
    }
  }
}

// Of the chassis against the ground, at the hub.
static mg_vec3 hub_motion(const mg_motion *motions, const mg_body *chassis, const mg_body *ground, mg_vec3 hub) {
  mg_spatial own = spatial_of(motions[body_slot(chassis)]), other = spatial_of(motions[body_slot(ground)]);
  return vec_sub(vec_add(own.linear, vec_cross(own.angular, vec_sub(hub, chassis->center))),
                 vec_add(other.linear, vec_cross(other.angular, vec_sub(hub, ground->center))));
}

// Whether another touch of the wheel stands for a surface. One collider may be both a floor and the lip on it.
static bool is_taken(const mg_robot *robot, int32_t wheel, const mg_wheel_touch *own, mg_vec3 normal) {
  const mg_wheel_touch *touches = robot->work.touches[wheel];
  for (const mg_wheel_touch *touch = touches; touch < touches + robot->work.touch_counts[wheel]; touch++)
    if (touch != own && vec_dot(touch->grip.normal, normal) >= SAME_COSINE) return true;
  return false;
}

// A fast wheel is over a lip in a fraction of a tick, while its tread is still giving. If the steep normal of the first
// touch held all through the tick, it would strike a wall where it should roll over an edge.
double mg_wheel_follow_obstacle(const mg_substep *substep, const mg_robot *robot, int32_t wheel,
                                mg_wheel_touch *touch) {
  const mg_body *chassis = robot->work.chassis;
  const mg_robot_def *def = &robot->def;
  mg_vec3 hub = body_point(chassis, mg_wheel_hub(def, wheel));
  mg_shape ball = shape_sphere(def->wheel_radius);
  mg_frame frame = {vec_add(hub, hub_motion(substep->displacements, chassis, touch->ground, hub)), mat_identity()};
  double reach =
      MG_CONTACT_MARGIN + substep->length * vec_length(hub_motion(substep->velocities, chassis, touch->ground, hub));
  mg_collision_input input = {&touch->obstacle->shape, &ball, &touch->obstacle->frame, &frame, VEC_ZERO, {reach, 0}};
  mg_contact contacts[MG_MAX_PATCHES];
  // A solution that has overflowed is thrown away only when the tick ends.
  int32_t count = isfinite(reach + vec_length(frame.origin)) ? mg_collide(&input, contacts) : 0;
  mg_vec3 last = touch->grip.normal;
  double gap = reach, best = 0;
  for (const mg_contact *contact = contacts; contact < contacts + count; contact++) {
    if (vec_dot(contact->patch.normal, last) <= best || is_taken(robot, wheel, touch, contact->patch.normal)) continue;
    best = vec_dot(contact->patch.normal, last);
    touch->grip.normal = contact->patch.normal;
    gap = contact->patch.points[0].separation;
  }
  touch->lever = vec_add_scaled(vec_sub(hub, chassis->center), touch->grip.normal, wheel_sag(def) - def->wheel_radius);
  return gap;
}
