// What a joint bore in a tick, and whether that broke it.
#include "rigid/joint_solver/joint_loads.h"

#include "rigid/batches/overflow.h"
#include "rigid/joints/joint.h"
#include "rigid/state/world.h"

static bool exceeds(mg_vec3 load, double strength) { return strength < HUGE_VAL && vec_length(load) > strength; }

void mg_joint_store_load(mg_world *world, mg_joint *joint, mg_vec3 impulse, mg_vec3 angular_impulse, mg_vec3 lever_b) {
  if (mg_joint_has_overflowed(world, joint)) {
    impulse = angular_impulse = VEC_ZERO;
    joint->loads = (mg_row_loads){0};
    joint->motor_lag = 0;
  }
  joint->force = vec_scale(impulse, 1 / world->def.timestep);
  joint->torque = vec_scale(angular_impulse, 1 / world->def.timestep);
  if (!(exceeds(joint->force, joint->settings.break_force) || exceeds(joint->torque, joint->settings.break_torque)))
    return;
  mg_array_push(&world->events, (mg_event){.point = vec_add(world->bodies.items[joint->bodies[1]].center, lever_b),
                                           .normal = vec_unit(joint->force),
                                           .impulse = vec_length(impulse),
                                           .type = MG_EVENT_JOINT_BREAK,
                                           .a = world_id_at(world, joint->bodies[0]),
                                           .b = world_id_at(world, joint->bodies[1]),
                                           .joint = joint->handle.id});
  mg_joint_destroy(world, joint);
}
