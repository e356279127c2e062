import { BOOL, enumeration, F64, I32, sparseStruct, struct, U32 } from '../runtime/layout.js';
import { MATERIAL } from './material.js';

/** mg_node_kind. */
export const NODE_KIND = enumeration(/** @type {const} */ (['none', 'block', 'ground']));

/** @type {import('../runtime/layout.js').Layout<{ damage: number, reinforcement: number, heat: number, fitting: number, cracks?: number }>} */
const CONDITION = sparseStruct({ damage: F64, reinforcement: F64, heat: F64, fitting: F64, cracks: U32 }, ['cracks']);

/** By mg_stress_mode. */
export const STRESS_MODES = /** @type {const} */ (['compression', 'tension', 'shear']);

/** mg_node_state. */
export const NODE_STATE = struct({
  kind: NODE_KIND,
  onGrid: BOOL,
  tag: U32,
  material: MATERIAL,
  condition: CONDITION,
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
  unconverged: BOOL,
  governs: I32,
});
