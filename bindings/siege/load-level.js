/** @import { Native } from '../runtime/native.js' */
/** @import { CheckedLevel, LevelLike } from '../structure/level.js' */
import { MangonelError } from '../runtime/errors.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';
import { checkLevel, inconsistentLevel, isDesigned, splitLevel } from '../structure/level.js';
import { encodeMaterials } from '../structure/material.js';
import { encodePatch } from '../structure/patch.js';
import { BlockMaterials } from './block-materials.js';

const GROUND_Y = -1;

/**
 * Leaves an mg_level_report at `heap.result`.
 * @type {(native: Native, level: LevelLike, margin: number) => void}
 */
export function loadLevel(native, level, margin) {
  const checked = checkLevel(level, BlockMaterials.STONE);
  const [name, args] = isDesigned(checked)
    ? ['mg_siege_load_design', designArguments(checked)]
    : ['mg_siege_load_level', blockArguments(checked)];
  explained(() => native.command(name, ...args, margin, heap.result), {
    INVALID_ARGUMENT: inconsistentLevel,
    LIMIT_EXCEEDED: () =>
      new MangonelError('LIMIT_EXCEEDED', 'A level may have 16,000,000 blocks, and span 1,048,576 cells each way.'),
  });
}

/** @param {Pick<CheckedLevel, 'xyz' | 'materials' | 'materialIndices' | 'tags'>} blocks */
const blockArguments = ({ xyz, materials, materialIndices, tags }) => [
  xyz,
  tags.length,
  encodeMaterials('materials', materials),
  materials.length,
  materialIndices,
  tags,
];

/** @param {CheckedLevel} level */
function designArguments(level) {
  const { patch, ...blocks } = splitLevel(level, { x: 0, y: GROUND_Y - (level.groundY ?? GROUND_Y), z: 0 });
  return [...blockArguments({ ...blocks, materials: level.materials }), encodePatch(patch), patch.changes.length];
}
