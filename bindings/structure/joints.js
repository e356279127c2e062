// What the elastic model finds at a block's joints.
/** @import { Vector } from '../runtime/checks.js' */
import { LIST } from '../runtime/abi.js';
import { readAll } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { JOINT_REPORT } from './abi.js';
import { cellName } from './cells.js';

/**
 * @typedef {object} BlockJoint Forces are in units of weight, and lengths in cells.
 * @property {Vector} other The cell at its far end.
 * @property {boolean} cracked
 * @property {number} openCorners How many of a cracked joint's four have lifted.
 * @property {Vector} force On the block.
 * @property {Vector} moment On the block, about the middle of the joint.
 * @property {number} normal The force along the joint; tension is positive.
 * @property {number} shear The size of the force across it.
 * @property {number} torsion The size of the moment about it.
 * @property {number} bending The sum of the sizes of the other two moments.
 * @property {{ compression: number, tension: number, shear: number }} stress Against the block's own strengths, where 1
 *   is capacity. With normal force N, shear V, torsion T and bending B, compression is (6B − N) / `maxLoad`, tension is
 *   (6B + N) / `tensile`, and shear is (V + 4.8T) / (`shear` + 0.6 × the compressive force). The greatest over all its
 *   joints is the block's stress.
 */

/** @type {(native: import('../runtime/native.js').Native, cell: Vector) => BlockJoint[]} */
export function jointsAt(native, cell) {
  const at = explained(() => native.query('mg_structure_joints', cell.x, cell.y, cell.z), {
    NOT_FOUND: () => `There is no block at ${cellName(cell)}.`,
    CONFLICT: "Only the elastic model has joint forces: set model to 'elastic'.",
    LIMIT_EXCEEDED: () => `The solve at ${cellName(cell)} did not converge in maxSolveIterations.`,
  });
  return readAll(JOINT_REPORT, LIST.read(at));
}
