// The calls that change a world's bodies, forces and joints, as commands.js lists them.
import * as rigid from '../rigid/abi.js';
import { QUAT, VEC3 } from '../runtime/abi.js';
import { BYTE } from '../runtime/layout.js';
import { BITS, countOf, made, many, number, one, REAL } from './signatures.js';

/** @import { Commands } from './signatures.js' */

export const BODY = { body: number(rigid.BODY_ID) };
const FORCE = { force: number(rigid.FORCE_ID) };
const JOINT = { joint: number(rigid.JOINT_ID) };
const XYZ = { x: REAL, y: REAL, z: REAL };

/** @type {Commands} */
export const WORLD = {
  mg_world_set_gravity: { gravity: one(VEC3) },
  mg_world_add_body: {
    def: one(rigid.BODY_DEF),
    colliders: many(rigid.COLLIDER_DEF),
    colliderCount: countOf('colliders'),
    points: many(VEC3),
    pointCount: countOf('points'),
    body: made(rigid.BODY_ID),
  },
  mg_world_remove_body: BODY,
  mg_body_set_label: { ...BODY, name: many(BYTE, { mayBeNull: true }), length: countOf('name'), tag: BITS },
  mg_body_set_pose: { ...BODY, position: one(VEC3), rotation: one(QUAT) },
  mg_body_set_linear_velocity: { ...BODY, ...XYZ },
  mg_body_set_angular_velocity: { ...BODY, ...XYZ },
  mg_body_set_mass: { ...BODY, mass: one(rigid.MASS_DEF) },
  mg_body_set_surface: { ...BODY, surface: one(rigid.SURFACE) },
  mg_body_set_filter: { ...BODY, group: BITS, mask: BITS },
  mg_body_set_flags: { ...BODY, flags: BITS },
  mg_body_wake: BODY,
  mg_body_set_type: { ...BODY, type: number(rigid.BODY_TYPE) },
  mg_body_configure: { ...BODY, settings: one(rigid.BODY_SETTINGS) },
  mg_body_move_to: { ...BODY, position: one(VEC3), rotation: one(QUAT) },
  mg_body_apply_impulse: { ...BODY, impulse: one(rigid.PUSH) },
  mg_body_apply_force: { ...BODY, force: one(rigid.PUSH) },
  mg_world_add_force: { def: one(rigid.FORCE_DEF), force: made(rigid.FORCE_ID) },
  mg_world_remove_force: FORCE,
  mg_actuator_set: { ...FORCE, push: one(rigid.PUSH) },
  mg_actuator_set_torque: { ...FORCE, torque: one(VEC3) },
  mg_world_add_joint: { def: one(rigid.JOINT_DEF), joint: made(rigid.JOINT_ID) },
  mg_world_remove_joint: JOINT,
  mg_joint_configure: { ...JOINT, settings: one(rigid.JOINT_SETTINGS) },
};
