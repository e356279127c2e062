// Edits that are all or nothing, and the plain data that they leave for undo and redo.
import { LIST } from '../runtime/abi.js';
import { checkBoolean, checkNumber, invalid } from '../runtime/checks.js';
import { checkDefinition } from '../runtime/definitions.js';
import { MangonelError } from '../runtime/errors.js';
import { encodeAll, readAll } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';
import { CHANGE, CONDITION, NODE_STATE } from './abi.js';
import { cellName, checkEnd, checkNode, namesPiece, TAG } from './cells.js';
import { checkMaterial, NO_MATERIAL } from './material.js';
import { checkDefinitionOfPiece, readDefinition } from './pieces.js';

/** @typedef {import('../runtime/native.js').Native} Native */
/** @typedef {import('../runtime/checks.js').Vector} Vector */

/**
 * @typedef {{ ground: false, onGrid: boolean, tag: number, material: import('./material.js').BlockMaterial }
 *   & import('./abi.js').Condition} PatchBlock
 */
/** @typedef {PatchBlock | { ground: true, onGrid: boolean, tag: number } | null} PatchNode Null for an empty cell. */
/**
 * One that adds or removes a piece has its shape too.
 * @typedef {Vector & { before: PatchNode, after: PatchNode, piece?: import('./pieces.js').PieceDefinition }} NodeChange
 */
/** @typedef {{ from: Vector, to: Vector, joined: boolean, cracked?: boolean }} EdgeChange */
/** @typedef {{ changes: (NodeChange | EdgeChange)[] }} Patch An edit's changes, in order. It survives JSON. */

/** @typedef {ReturnType<typeof NODE_STATE.read>} State */
/** @typedef {ReturnType<typeof CHANGE.read>} Change */

/** @type {State} */
const NO_NODE = {
  kind: 'none',
  onGrid: false,
  tag: 0,
  material: NO_MATERIAL,
  condition: { damage: 0, reinforcement: 1, heat: 1, fitting: 1 },
};

/** @type {(state: State) => PatchNode} */
function describeNode({ kind, onGrid, tag, material, condition }) {
  if (kind === 'none') return null;
  return kind === 'ground' ? { ground: true, onGrid, tag } : { ground: false, onGrid, tag, material, ...condition };
}

/** @type {(native: Native, change: Change) => NodeChange | EdgeChange} */
function describeChange(native, { kind, cell, other, before, after, cracked }) {
  if (kind !== 'node') return { from: cell, to: other, joined: kind === 'join', ...(cracked && { cracked }) };
  const change = { x: cell.x, y: cell.y, z: cell.z, before: describeNode(before), after: describeNode(after) };
  return namesPiece(cell) && before.kind !== after.kind ? { ...change, piece: readDefinition(native, cell.x) } : change;
}

/** @type {(name: string, node: PatchNode) => State} */
function checkState(name, node) {
  if (node === null) return NO_NODE;
  if (typeof node !== 'object') throw invalid(name, node, 'a node or null');
  const onGrid = checkBoolean(`${name}.onGrid`, node.onGrid);
  const tag = checkNumber(`${name}.tag`, node.tag, TAG);
  checkBoolean(`${name}.ground`, node.ground);
  if (node.ground) return { ...NO_NODE, kind: 'ground', onGrid, tag };
  const material = checkMaterial(`${name}.material`, node.material);
  const own = Object.fromEntries(CONDITION.names.map((key) => [key, node[key]]));
  const condition = checkDefinition(name, { ...own, cracks: own.cracks ?? 0 }, CONDITION, { prefix: `${name}.` });
  if (material.exempt) checkNumber(`${name}.damage`, condition.damage, { min: 0, max: 0 });
  return { kind: 'block', onGrid, tag, material, condition };
}

/** @type {(change: NodeChange | EdgeChange, index: number) => Change} */
function checkChange(change, index) {
  const name = `patch.changes[${index}]`;
  if (typeof change !== 'object' || change === null) throw invalid(name, change, 'a change to a node or an edge');
  if ('joined' in change) {
    const kind = checkBoolean(`${name}.joined`, change.joined) ? 'join' : 'part';
    const [cell, other] = [checkEnd(`${name}.from`, change.from), checkEnd(`${name}.to`, change.to)];
    if (cellName(cell) === cellName(other)) throw invalid(`${name}.to`, cellName(other), 'another cell than from');
    return {
      kind,
      cell,
      other,
      before: NO_NODE,
      after: NO_NODE,
      cracked: checkBoolean(`${name}.cracked`, change.cracked ?? false),
    };
  }
  const cell = checkNode(name, change);
  const [before, after] = [checkState(`${name}.before`, change.before), checkState(`${name}.after`, change.after)];
  if (change.before && change.after && before.onGrid !== after.onGrid) {
    throw invalid(`${name}.after.onGrid`, after.onGrid, `${before.onGrid}, as it is before`);
  }
  if (namesPiece(cell) && [before, after].some(({ kind, onGrid }) => kind === 'ground' || onGrid))
    throw new MangonelError('INVALID_ARGUMENT', `${name} is to a piece, which can be neither ground nor on the grid.`);
  return { kind: 'node', cell, other: cell, before, after, cracked: false };
}

/**
 * @template Engine
 * @param {Native} native
 * @param {Engine} engine
 * @param {(engine: Engine) => unknown} makeChanges
 * @returns {Patch}
 */
export function recordEdit(native, engine, makeChanges) {
  if (typeof makeChanges !== 'function') throw invalid('The argument of edit', makeChanges, 'a function');
  native.command('mg_structure_begin_edit');
  try {
    const returned = makeChanges(engine);
    if (returned instanceof Promise) throw invalid("The result of edit's function", returned, 'anything but a promise');
  } catch (error) {
    if (!native.disposed) native.command('mg_structure_cancel_edit');
    throw error;
  }
  native.command('mg_structure_commit_edit', heap.result);
  return { changes: readAll(CHANGE, LIST.read(heap.result)).map((change) => describeChange(native, change)) };
}

/**
 * Checks a patch, and encodes it as an array of mg_change.
 * @param {Patch} patch
 */
export function encodePatch(patch) {
  if (!Array.isArray(patch?.changes)) throw invalid('patch', patch, 'what edit() returned');
  return encodeAll(CHANGE, Array.from(patch.changes, checkChange));
}

/**
 * @param {Native} native
 * @param {Patch} patch
 * @param {boolean} backwards
 */
export function applyPatch(native, patch, backwards) {
  const changes = encodePatch(patch);
  const definitions = patch.changes.flatMap((change, i) =>
    'piece' in change && change.piece && namesPiece(change)
      ? checkDefinitionOfPiece(`patch.changes[${i}].piece`, change.x, change.piece)
      : [],
  );
  for (const define of definitions) define(native);
  const expected = backwards ? 'as the patch left them' : 'as they were before the patch';
  explained(() => native.command('mg_structure_apply', changes, patch.changes.length, Number(backwards)), {
    CONFLICT: () => new MangonelError('CONFLICT', `The nodes and edges that the patch changes are not ${expected}.`),
  });
}
