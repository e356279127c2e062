// The part of host.h that is about joints.
#include "rigid/contact/events.h"
#include "rigid/host.h"
#include "rigid/joints/joint.h"
#include "rigid/state/world.h"

static mg_joint_end end_of(const mg_world *world, const mg_joint *joint, int side) {
  double sign = joint->is_dormant ? 0 : side == 1 ? 1 : -1;
  mg_joint_end end = {.joint = joint->handle.id,
                      .side = side,
                      .type = joint->type,
                      .body = world_id_at(world, joint->bodies[side]),
                      .other = world_id_at(world, joint->bodies[1 - side]),
                      .point = joint->anchors[side],
                      .force = vec_scale(joint->force, sign),
                      .torque = vec_scale(joint->torque, sign),
                      .cell = joint->cells[side],
                      .has_cell = joint->has_cell[side]};
  if (end.body == 0) return end;
  const mg_body *body = &world->bodies.items[joint->bodies[side]];
  end.point = vec_add(body_origin(body), quat_rotate(body->rotation, end.point));
  return end;
}

mg_joint_walk mg_rigid_walk_joints(const mg_body *body) {
  return (mg_joint_walk){body->first_joint, body->first_dormant_joint};
}

bool mg_rigid_next_joint(const mg_world *world, mg_joint_walk *walk, mg_joint_end *end) {
  if (walk->end == MG_NONE) *walk = (mg_joint_walk){walk->dormant_end, MG_NONE};
  if (walk->end == MG_NONE) return false;
  const mg_joint *joint = &world->joints.items[walk->end / 2];
  *end = end_of(world, joint, walk->end % 2);
  walk->end = joint->next[end->side];
  return true;
}

bool mg_rigid_joint_end(const mg_world *world, mg_joint_id joint, int side, mg_joint_end *end) {
  const mg_joint *found = mg_pool_find(&world->joints, joint);
  if (found) *end = end_of(world, found, side);
  return found;
}

void mg_rigid_watch_joints(mg_world *world, mg_joint_watcher *watcher, void *context) {
  world->joint_watcher = watcher;
  world->joint_watcher_context = context;
}

static mg_joint *joint_of(const mg_world *world, const mg_joint_end *end) {
  return &world->joints.items[mg_id_index(end->joint)];
}

void mg_rigid_set_joint_cell(mg_world *world, const mg_joint_end *end, mg_cell cell) {
  joint_of(world, end)->cells[end->side] = cell;
  joint_of(world, end)->has_cell[end->side] = true;
}

void mg_rigid_move_joint(mg_world *world, const mg_joint_end *end, const mg_body *to) {
  mg_joint_move_end(world, joint_of(world, end), end->side, to);
}

void mg_rigid_break_joint(mg_world *world, const mg_joint_end *end) {
  mg_joint *joint = joint_of(world, end);
  if (mg_events_make_room(world) == MG_OK)
    mg_array_push(&world->events, (mg_event){.point = end->point,
                                             .type = MG_EVENT_JOINT_BREAK,
                                             .a = world_id_at(world, joint->bodies[0]),
                                             .b = world_id_at(world, joint->bodies[1]),
                                             .joint = end->joint});
  mg_joint_destroy(world, joint);
}
