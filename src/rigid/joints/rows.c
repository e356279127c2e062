// The geometry of each type of joint: its errors, and how the bodies' motion changes them.
#include "rigid/joints/rows.h"

#include "base/trig.h"
#include "rigid/state/world.h"

// One end of a joint, in the world.
typedef struct end {
  mg_vec3 anchor, lever;
  mg_quat rotation;
} end;

static end end_of(const mg_world *world, const mg_joint *joint, int side, mg_shift shift) {
  if (joint->bodies[side] == MG_NONE) return (end){joint->anchors[side], VEC_ZERO, joint->axes[side]};
  const mg_body *body = &world->bodies.items[joint->bodies[side]];
  mg_quat rotation = quat_mul(shift.turn, body->rotation);
  mg_vec3 lever = quat_rotate(rotation, vec_sub(joint->anchors[side], body->local_center));
  return (end){vec_add(vec_add(body->center, shift.linear), lever), lever, quat_mul(rotation, joint->axes[side])};
}

static mg_row linear_row(mg_vec3 direction, mg_vec3 lever_a, mg_vec3 lever_b, mg_vec3 apart) {
  return (mg_row){direction, {vec_cross(lever_a, direction), vec_cross(lever_b, direction)}, vec_dot(direction, apart)};
}

static mg_row angular_row(mg_vec3 axis, double error) { return (mg_row){VEC_ZERO, {axis, axis}, error}; }

static void lock(mg_joint_rows *rows, mg_row row) { rows->locked[rows->locked_count++] = row; }

static void lock_anchors(mg_joint_rows *rows, end a, end b) {
  for (int axis = 0; axis < 3; axis++)
    lock(rows, linear_row(vec_axis(axis, 1), a.lever, b.lever, vec_sub(b.anchor, a.anchor)));
}

static void lock_rotation(mg_joint_rows *rows, end a, end b) {
  mg_mat3 axes = quat_matrix(a.rotation);
  mg_quat relative = quat_mul(quat_inverse(a.rotation), b.rotation);
  mg_vec3 errors = vec_scale(quat_vector(relative), relative.w < 0 ? -2 : 2);
  for (int axis = 0; axis < 3; axis++) lock(rows, angular_row(mat_column(&axes, axis), vec_at(errors, axis)));
}

static void set_travel(mg_joint_rows *rows, mg_row row) {
  rows->free[0] = row;
  rows->free_count = 1;
  rows->limited = (mg_coordinate){{1, 0, 0}, row.error};
}

// Leaves B free to turn only about the z axis of a frame.
static inline void turn_about(mg_joint_rows *rows, mg_quat frame, end b, double last_angle) {
  mg_mat3 axes = quat_matrix(frame);
  mg_vec3 axis_b = quat_rotate(b.rotation, vec(0, 0, 1));
  lock(rows, angular_row(vec_cross(axis_b, axes.x), vec_dot(axis_b, axes.x)));
  lock(rows, angular_row(vec_cross(axis_b, axes.y), vec_dot(axis_b, axes.y)));
  set_travel(rows, angular_row(axes.z, mg_twist_near(quat_mul(quat_inverse(frame), b.rotation), last_angle)));
}

// Along a direction that turns with A. So A's lever reaches to where B is.
static mg_row rail_row(mg_vec3 direction, end a, end b) {
  mg_vec3 apart = vec_sub(b.anchor, a.anchor);
  return linear_row(direction, vec_add(a.lever, apart), b.lever, apart);
}

// In A's frame, z is the axle when it is not steered, and x is up.
static void measure_wheel(mg_joint_rows *rows, const mg_joint *joint, end a, end b) {
  mg_mat3 axes = quat_matrix(a.rotation);
  lock(rows, rail_row(axes.y, a, b));
  lock(rows, rail_row(axes.z, a, b));
  turn_about(rows, quat_mul(a.rotation, mg_quat_from_turn(vec(joint->settings.steering, 0, 0))), b, joint->angle);
  rows->free[rows->free_count++] = rail_row(axes.x, a, b);
  rows->limited = (mg_coordinate){{0, 1, 0}, rows->free[1].error};
}

// B's rotation is a twist about its axis, and then the shortest swing. With the axes opposed, a twist has no meaning.
static void measure_swing_and_twist(mg_joint_rows *rows, end a, end b) {
  const double least_alignment = 0.01;
  mg_vec3 from = quat_rotate(a.rotation, vec(0, 0, 1)), to = quat_rotate(b.rotation, vec(0, 0, 1));
  mg_vec3 across = vec_cross(from, to);
  double cosine = vec_dot(from, to);
  for (int axis = 0; axis < 3; axis++) rows->free[rows->free_count++] = angular_row(vec_axis(axis, 1), 0);
  rows->swing = (mg_coordinate){vec_unit(across), mg_atan2(vec_length(across), cosine)};
  rows->limited =
      (mg_coordinate){1 + cosine > least_alignment ? vec_scale(vec_add(from, to), 1 / (1 + cosine)) : VEC_ZERO,
                      mg_twist_near(quat_mul(quat_inverse(a.rotation), b.rotation), 0)};
}

void mg_joint_measure(const mg_world *world, const mg_joint *joint, const mg_shift shifts[2], mg_joint_rows *rows) {
  end a = end_of(world, joint, 0, shifts[0]), b = end_of(world, joint, 1, shifts[1]);
  mg_vec3 apart = vec_sub(b.anchor, a.anchor);
  rows->locked_count = rows->free_count = 0;
  rows->free[0] = (mg_row){0};
  rows->limited = rows->swing = (mg_coordinate){0};
  rows->lever_b = b.lever;
  switch (joint->type) {
  case MG_JOINT_HINGE:
    lock_anchors(rows, a, b);
    turn_about(rows, a.rotation, b, joint->angle);
    break;
  case MG_JOINT_SLIDER: {
    mg_mat3 axes = quat_matrix(a.rotation);
    lock(rows, rail_row(axes.x, a, b));
    lock(rows, rail_row(axes.y, a, b));
    lock_rotation(rows, a, b);
    set_travel(rows, rail_row(axes.z, a, b));
    break;
  }
  case MG_JOINT_BALL:
    lock_anchors(rows, a, b);
    measure_swing_and_twist(rows, a, b);
    if (joint_is_free_ball(joint)) rows->free_count = 0;
    break;
  case MG_JOINT_ROPE:
  case MG_JOINT_SPRING:
    set_travel(rows, linear_row(vec_unit(apart), a.lever, b.lever, apart));
    break;
  case MG_JOINT_WELD:
    lock_anchors(rows, a, b);
    lock_rotation(rows, a, b);
    break;
  case MG_JOINT_WHEEL:
    measure_wheel(rows, joint, a, b);
    break;
  }
}
