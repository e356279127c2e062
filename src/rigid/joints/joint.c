// Making, changing and ending joints.
#include "rigid/joints/joint.h"

#include "base/status.h"
#include "base/trig.h"
#include "generated/rigid.h"
#include "rigid/contact/broad_phase.h"
#include "rigid/dynamics/wake.h"
#include "rigid/joints/rows.h"
#include "rigid/state/world.h"

mg_status mg_joint_default_def(mg_joint_def *def) {
  *def = (mg_joint_def){.axis = {0, 0, 1}, .settings = mg_joint_settings_defaults(), .type = MG_JOINT_BALL};
  return MG_OK;
}

bool mg_joint_settings_are_valid(mg_joint_type type, const mg_joint_settings *settings) {
  return mg_joint_settings_is_in_range(settings) && settings->lower <= settings->upper &&
         settings->twist_lower <= settings->twist_upper && (type != MG_JOINT_ROPE || is_size(settings->upper));
}

// Of a wheel. It is not a unit long.
static mg_vec3 up_of(const mg_joint_def *def) {
  mg_vec3 axle = vec_unit(def->axis), up = vec_unit(def->second_axis);
  return vec_add_scaled(up, axle, -vec_dot(up, axle));
}

static bool def_is_valid(const mg_joint_def *def) {
  return (uint32_t)def->type < MG_JOINT_TYPE_COUNT && def->a != def->b && vec_within(def->anchor_a, MG_MAX_POSITION) &&
         vec_within(def->anchor_b, MG_MAX_POSITION) && real_within(vec_length(def->axis), 1e-12, 1e12) &&
         vec_within(def->second_axis, 1e12) && (def->type != MG_JOINT_WHEEL || vec_length(up_of(def)) > 1e-6) &&
         (def->type == MG_JOINT_ROPE || def->type == MG_JOINT_SPRING ||
          vec_is_zero(vec_sub(def->anchor_a, def->anchor_b))) &&
         mg_joint_settings_are_valid(def->type, &def->settings);
}

// A rotation that takes z to a unit axis.
static mg_quat rotation_to(mg_vec3 axis) {
  if (axis.z >= 0) return quat_unit((mg_quat){-axis.y, axis.x, 0, 1 + axis.z});
  return quat_mul(quat_unit((mg_quat){axis.y, -axis.x, 0, 1 - axis.z}), (mg_quat){1, 0, 0, 0});
}

// The axes of one end, in the world. Those of a ball's A lean to the middle of its cone, and a wheel's have x up.
static mg_quat axes_of(const mg_joint_def *def, int side) {
  mg_quat axes = rotation_to(vec_unit(def->axis));
  if (def->type == MG_JOINT_WHEEL) {
    mg_vec3 up = quat_unrotate(axes, up_of(def));
    return quat_mul(axes, mg_quat_from_turn(vec(0, 0, mg_atan2(up.y, up.x))));
  }
  if (def->type != MG_JOINT_BALL || side == 1 || vec_is_zero(vec_unit(def->second_axis))) return axes;
  mg_vec3 middle = quat_unrotate(axes, vec_unit(def->second_axis));
  mg_vec3 across = vec_unit_or(vec(-middle.y, middle.x, 0), vec(1, 0, 0));
  return quat_mul(axes,
                  mg_quat_from_turn(vec_scale(across, mg_atan2(vec_length(vec(middle.x, middle.y, 0)), middle.z))));
}

static void wake_ends(mg_world *world, const mg_joint *joint) {
  for (int side = 0; side < 2; side++)
    if (joint->bodies[side] != MG_NONE) mg_wake(world, &world->bodies.items[joint->bodies[side]]);
}

static void wake_and_refilter(mg_world *world, const mg_joint *joint) {
  wake_ends(world, joint);
  if (!joint->collide && joint->bodies[0] != MG_NONE) mg_body_refilter(world, &world->bodies.items[joint->bodies[1]]);
}

static bool has_disabled_body(const mg_world *world, const mg_joint *joint) {
  for (int side = 0; side < 2; side++)
    if (joint->bodies[side] != MG_NONE && !body_is_enabled(&world->bodies.items[joint->bodies[side]])) return true;
  return false;
}

// Where one end of a joint is, or belongs, on its body's list. The newest joint is first, as it is after a load.
static int32_t *place_of(mg_world *world, const mg_joint *joint, int side) {
  mg_body *body = &world->bodies.items[joint->bodies[side]];
  int32_t *link = joint->is_dormant ? &body->first_dormant_joint : &body->first_joint;
  while (*link != MG_NONE && world->joints.items[*link / 2].serial > joint->serial)
    link = &world->joints.items[*link / 2].next[*link % 2];
  return link;
}

static void list_ends(mg_world *world, mg_joint *joint) {
  joint->is_dormant = has_disabled_body(world, joint);
  for (int side = 0; side < 2; side++) {
    if (joint->bodies[side] == MG_NONE) continue;
    int32_t *link = place_of(world, joint, side);
    joint->next[side] = *link;
    *link = 2 * mg_id_index(joint->handle.id) + side;
  }
}

static void unlist_ends(mg_world *world, const mg_joint *joint) {
  for (int side = 0; side < 2; side++)
    if (joint->bodies[side] != MG_NONE) *place_of(world, joint, side) = joint->next[side];
}

void mg_joint_link(mg_world *world, mg_joint *joint) {
  joint->serial = world->next_serial++;
  list_ends(world, joint);
  world->joint_count++;
}

void mg_body_sort_joints(mg_world *world, const mg_body *body) {
  int32_t end = body_is_enabled(body) ? body->first_dormant_joint : body->first_joint;
  while (end != MG_NONE) {
    mg_joint *joint = &world->joints.items[end / 2];
    end = joint->next[end % 2];
    unlist_ends(world, joint);
    list_ends(world, joint);
    joint->force = joint->torque = VEC_ZERO;
  }
}

mg_status mg_world_add_joint(mg_world *world, const mg_joint_def *def, mg_joint_id *joint) {
  MG_TRY(world_check_idle(world));
  if (!def_is_valid(def)) return MG_INVALID_ARGUMENT;
  mg_body *bodies[2] = {mg_pool_find(&world->bodies, def->a), mg_pool_find(&world->bodies, def->b)};
  if (!bodies[1] || (def->a != 0 && !bodies[0])) return MG_STALE_HANDLE;
  MG_TRY(mg_pool_make_room_for_id(&world->joints));

  int32_t index = mg_pool_take(&world->joints);
  mg_joint *added = &world->joints.items[index];
  *added = (mg_joint){.handle = mg_handle_next(added->handle, index),
                      .type = def->type,
                      .collide = def->collide,
                      .bodies = {MG_NONE, MG_NONE},
                      .anchors = {def->anchor_a, def->anchor_b},
                      .settings = def->settings};
  for (int side = 0; side < 2; side++) {
    mg_body *body = bodies[side];
    added->axes[side] = axes_of(def, side);
    if (!body) continue;
    added->anchors[side] = quat_unrotate(body->rotation, vec_sub(added->anchors[side], body_origin(body)));
    added->axes[side] = quat_mul(quat_inverse(body->rotation), added->axes[side]);
    added->bodies[side] = body_index(body);
  }
  mg_joint_link(world, added);
  wake_and_refilter(world, added);
  *joint = added->handle.id;
  if (world->joint_watcher) world->joint_watcher(world->joint_watcher_context, *joint);
  return MG_OK;
}

void mg_joint_move_end(mg_world *world, mg_joint *joint, int side, const mg_body *to) {
  const mg_body *from = &world->bodies.items[joint->bodies[side]];
  assert(body_index(to) != joint->bodies[1 - side]);
  mg_vec3 anchor = vec_add(body_origin(from), quat_rotate(from->rotation, joint->anchors[side]));
  unlist_ends(world, joint);
  joint->anchors[side] = quat_unrotate(to->rotation, vec_sub(anchor, body_origin(to)));
  joint->axes[side] = quat_unit(quat_mul(quat_mul(quat_inverse(to->rotation), from->rotation), joint->axes[side]));
  joint->bodies[side] = body_index(to);
  // What it bore on the old body may be far too much for the new one.
  joint->loads = (mg_row_loads){0};
  list_ends(world, joint);
  wake_ends(world, joint);
  if (!joint->collide && joint->bodies[1 - side] != MG_NONE)
    mg_body_refilter(world, &world->bodies.items[joint->bodies[1 - side]]);
}

void mg_joint_destroy(mg_world *world, mg_joint *joint) {
  unlist_ends(world, joint);
  world->joint_count--;
  wake_and_refilter(world, joint);
  mg_pool_retire(&world->joints, joint);
}

void mg_body_remove_joints(mg_world *world, const mg_body *body) {
  while (body->first_joint != MG_NONE) mg_joint_destroy(world, &world->joints.items[body->first_joint / 2]);
  while (body->first_dormant_joint != MG_NONE)
    mg_joint_destroy(world, &world->joints.items[body->first_dormant_joint / 2]);
}

mg_status mg_world_remove_joint(mg_world *world, mg_joint_id joint) {
  MG_TRY(world_check_idle(world));
  mg_joint *found = mg_pool_find(&world->joints, joint);
  if (!found) return MG_STALE_HANDLE;
  mg_joint_destroy(world, found);
  return MG_OK;
}

mg_status mg_joint_configure(mg_world *world, mg_joint_id joint, const mg_joint_settings *settings) {
  MG_TRY(world_check_idle(world));
  mg_joint *found = mg_pool_find(&world->joints, joint);
  if (!found) return MG_STALE_HANDLE;
  if (!mg_joint_settings_are_valid(found->type, settings)) return MG_INVALID_ARGUMENT;
  found->settings = *settings;
  // A free ball is solved with no thought of these, and they must not come back with its next limit.
  mg_row_loads *loads = &found->loads;
  if (joint_is_free_ball(found))
    *loads = (mg_row_loads){.locked = {loads->locked[0], loads->locked[1], loads->locked[2]}};
  wake_ends(world, found);
  return MG_OK;
}

mg_status mg_joint_get_info(const mg_world *world, mg_joint_id joint, mg_joint_info *info) {
  const mg_joint *found = mg_pool_find(&world->joints, joint);
  if (!found) return MG_STALE_HANDLE;
  mg_joint_rows rows;
  mg_joint_measure(world, found, (mg_shift[2]){{.turn = QUAT_IDENTITY}, {.turn = QUAT_IDENTITY}}, &rows);
  *info = (mg_joint_info){found->settings,
                          rows.free[0].error,
                          0,
                          found->force,
                          found->torque,
                          found->type,
                          world_id_at(world, found->bodies[0]),
                          world_id_at(world, found->bodies[1]),
                          .swing = rows.swing.value,
                          .twist = found->type == MG_JOINT_BALL ? rows.limited.value : 0,
                          .compression = found->type == MG_JOINT_WHEEL ? rows.limited.value : 0};
  for (int side = 0; side < 2; side++) {
    mg_vec3 *anchor = side == 0 ? &info->anchor_a : &info->anchor_b;
    *anchor = found->anchors[side];
    if (found->bodies[side] == MG_NONE) continue;
    const mg_body *body = &world->bodies.items[found->bodies[side]];
    *anchor = vec_add(body_origin(body), quat_rotate(body->rotation, *anchor));
    if (!joint_has_travel(found)) continue;
    double speed = vec_dot(rows.free[0].linear, body->velocity) + vec_dot(rows.free[0].angular[side], body->spin);
    info->speed += side == 0 ? -speed : speed;
  }
  return MG_OK;
}

void mg_body_wake_joined(mg_world *world, const mg_body *body) {
  MG_EACH_JOINT_END(link, world, body) wake_ends(world, &world->joints.items[link / 2]);
}
