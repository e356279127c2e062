import { BOOL, enumeration, F64, struct, U32 } from '../runtime/layout.js';
import { MATERIAL } from './material.js';

/** mg_node_kind. */
export const NODE_KIND = enumeration(/** @type {const} */ (['none', 'block', 'ground']));

/** mg_node_state. */
export const NODE_STATE = struct({
  kind: NODE_KIND,
  onGrid: BOOL,
  tag: U32,
  material: MATERIAL,
  condition: struct({ damage: F64, reinforcement: F64, heat: F64, fitting: F64 }),
});

/** mg_node_report. */
export const NODE_REPORT = struct({
  state: NODE_STATE,
  vertical: F64,
  moment: F64,
  capacity: F64,
  stress: F64,
  floating: BOOL,
  overloaded: BOOL,
});
