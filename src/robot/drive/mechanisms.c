// The arm, the elevator and the climber: each a body on a joint, whose motor gives just the impulse that its gearbox
// would.
#include "robot/drive/mechanisms.h"

enum { ARM, ELEVATOR, CLIMBER };
enum { HOOK_PARTS = 3 };
// An arm's thickness, over its length.
#define SLENDERNESS 0.08

const mg_body *mg_mount_of(const mg_world *world, const mg_robot *robot, uint32_t mount) {
  return mg_rigid_body(world, mount == MG_MOUNT_CHASSIS ? robot->id : robot->mechanisms[mount - MG_MOUNT_ARM].body);
}

static mg_collider_spec collider_of(const mg_mechanism_def *def, int32_t index) {
  double half = def->size / 2, thickness = index == ARM ? SLENDERNESS * half : half;
  return (mg_collider_spec){.shape = shape_box(vec(half, thickness, thickness)),
                            .surface = {.friction = 0.5, .restitution = 0.1},
                            .local_origin = {index == ARM ? half : 0, 0, 0},
                            .local_rotation = QUAT_IDENTITY};
}

// A bar over the body's origin, and a prong that hangs from each end of it. Each is half as thick as the hook is open.
static void shape_hook(double opening, mg_collider_spec parts[HOOK_PARTS]) {
  double half = opening / 4;
  for (int32_t i = 0; i < HOOK_PARTS; i++) {
    parts[i] = parts[0];
    parts[i].shape = shape_box(vec(i == 1 ? 2 * half : half, half, i == 1 ? half : 2 * half));
    parts[i].local_origin = vec((i - 1) * 3 * half, 0, i == 1 ? half : 0);
  }
}

// An arm has a bar's inertia about every axis: a real one is wide, and a thin one would shake on its hinge.
static mg_mass_def mass_of(const mg_mechanism_def *def, int32_t index) {
  double moment = def->mass * def->size * def->size / (index == ARM ? 12 : 6);
  return (mg_mass_def){.mass = def->mass, .moments = vec_splat(moment), .has_inertia = true};
}

static mg_status create(mg_world *world, mg_robot *robot, int32_t index, mg_body_id carrier_id) {
  const mg_mechanism_def *def = robot_mechanism_def(robot, index);
  const mg_body *carrier = mg_rigid_body(world, carrier_id);
  mg_mechanism *mechanism = &robot->mechanisms[index];
  double start = real_clamp(0, def->lower, def->upper);
  mg_vec3 axis = index == ARM ? vec(0, -1, 0) : vec(0, 0, 1), travel = vec_scale(axis, start);
  mg_body_def body;
  mg_joint_def joint;
  MG_TRY(mg_body_default_def(&body));
  MG_TRY(mg_joint_default_def(&joint));
  body.mass = mass_of(def, index);
  body.state.position = body_point(carrier, index == ARM ? def->position : vec_add(def->position, travel));
  body.state.rotation = quat_mul(carrier->rotation, mg_quat_from_turn(index == ARM ? travel : VEC_ZERO));
  joint.type = index == ARM ? MG_JOINT_HINGE : MG_JOINT_SLIDER;
  joint.anchor_a = joint.anchor_b = body.state.position;
  joint.axis = quat_rotate(carrier->rotation, axis);
  joint.settings.lower = def->lower - start, joint.settings.upper = def->upper - start;
  mg_collider_spec colliders[HOOK_PARTS] = {collider_of(def, index)};
  if (index == CLIMBER) shape_hook(def->size, colliders);
  MG_TRY(mg_rigid_add_body(world, &body, colliders, index == CLIMBER ? HOOK_PARTS : 1, &mechanism->body));
  mg_rigid_claim(world, mechanism->body);
  joint.a = carrier_id, joint.b = mechanism->body;
  robot->shafts[MG_MOTOR_ARM + index] = shaft_held_at(start);
  mechanism->start = start;
  return mg_world_add_joint(world, &joint, &mechanism->joint);
}

mg_status mg_mechanisms_create(mg_world *world, mg_robot *robot) {
  const mg_robot_def *def = &robot->def;
  if (def->elevator.fitted) MG_TRY(create(world, robot, ELEVATOR, robot->id));
  if (def->climber.fitted) MG_TRY(create(world, robot, CLIMBER, robot->id));
  if (!def->arm.fitted) return MG_OK;
  return create(world, robot, ARM, def->elevator.fitted ? robot->mechanisms[ELEVATOR].body : robot->id);
}

void mg_mechanisms_configure(mg_world *world, const mg_robot *robot) {
  for (int32_t index = 0; index < MG_MECHANISMS; index++) {
    const mg_mechanism_def *def = robot_mechanism_def(robot, index);
    const mg_mechanism *mechanism = &robot->mechanisms[index];
    mg_mass_def mass = mass_of(def, index);
    mg_joint_info joint;
    if (mg_body_set_mass(world, mechanism->body, &mass) != MG_OK ||
        mg_joint_get_info(world, mechanism->joint, &joint) != MG_OK)
      continue;
    joint.settings.lower = def->lower - mechanism->start, joint.settings.upper = def->upper - mechanism->start;
    mg_joint_configure(world, mechanism->joint, &joint.settings);
  }
}

static mg_shaft_load joint_load_at(const void *context, double speed) {
  const mg_motor_load *load = context;
  return (mg_shaft_load){load->impulse + load->mass * (speed - load->rate), load->mass};
}

void mg_mechanisms_sweep(mg_world *world, const mg_substep *substep, mg_robot *robot) {
  for (int32_t index = 0; index < MG_MECHANISMS; index++) {
    mg_joint_id joint = robot->mechanisms[index].joint;
    const mg_drive *drive = &robot->work.drives[MG_MOTOR_ARM + index];
    if (!drive->def) continue;
    mg_motor_load load = mg_rigid_motor_load(world, joint);
    double *speed = &robot->shafts[MG_MOTOR_ARM + index].speed;
    *speed = mg_drive_solve(drive, *speed, robot->voltage, substep->length, joint_load_at, &load);
    double strength = fabs(joint_load_at(&load, *speed).impulse) / substep->length;
    if (!isnan(strength)) mg_rigid_set_motor(world, joint, *speed, strength);
  }
}

void mg_mechanisms_measure(const mg_world *world, mg_robot *robot) {
  for (int32_t index = 0; index < MG_MECHANISMS; index++) {
    mg_joint_info info;
    if (mg_joint_get_info(world, robot->mechanisms[index].joint, &info) == MG_OK)
      robot->shafts[MG_MOTOR_ARM + index].position = robot->mechanisms[index].start + info.travel;
  }
}
