// The calls that add meshes and change a body's colliders, as commands.js lists them.
import * as rigid from '../rigid/abi.js';
import { VEC3 } from '../runtime/abi.js';
import { BYTE, F32, U32 } from '../runtime/layout.js';
import { BITS, countOf, INTEGER, made, many, number, one, SWITCH } from './signatures.js';
import { BODY } from './world-commands.js';

const NEW_MESH = {
  materials: many(rigid.SURFACE),
  materialCount: countOf('materials'),
  materialIndices: many(BYTE),
  materialIndexCount: countOf('materialIndices'),
  mesh: made(rigid.MESH_ID),
};
const HEIGHTS = { heights: many(F32), heightCount: countOf('heights') };
const COLLIDER = { ...BODY, index: INTEGER };
const MASS = { mass: one(rigid.MASS_DEF) };
const SHAPE = { def: one(rigid.COLLIDER_DEF), points: many(VEC3), pointCount: countOf('points'), ...MASS };

/** @type {import('./signatures.js').Commands} */
export const COLLIDERS = {
  mg_world_add_mesh: {
    positions: many(F32),
    positionCount: countOf('positions'),
    indices: many(U32),
    indexCount: countOf('indices'),
    ...NEW_MESH,
  },
  mg_world_add_height_field: { def: one(rigid.HEIGHT_FIELD_DEF), ...HEIGHTS, ...NEW_MESH },
  mg_world_release_mesh: { mesh: number(rigid.MESH_ID) },
  mg_world_withdraw_mesh: { mesh: number(rigid.MESH_ID) },
  mg_body_add_collider: { ...BODY, ...SHAPE },
  mg_body_set_collider: { ...COLLIDER, ...SHAPE },
  mg_body_remove_collider: { ...COLLIDER, ...MASS },
  mg_body_set_collider_filter: { ...COLLIDER, hasFilter: SWITCH, group: BITS, mask: BITS },
  mg_body_set_heights: { ...COLLIDER, region: one(rigid.FIELD_REGION), ...HEIGHTS },
};
