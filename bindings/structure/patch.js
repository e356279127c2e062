// Edits that are all or nothing, and the plain data that they leave for undo and redo.
import { CELL, LIST } from '../runtime/abi.js';
import { checkBoolean, invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';
import { CHANGE, CHANGE_KIND } from './abi.js';
import { cellName, checkEnd, checkNode, namesPiece } from './cells.js';
import { nodeReader, nodeWriter } from './patch-nodes.js';
import { checkDefinitionOfPiece, readDefinition } from './pieces.js';

/** @typedef {import('../runtime/native.js').Native} Native */
/** @typedef {import('../runtime/checks.js').Vector} Vector */

/** @typedef {import('./patch-nodes.js').PatchBlock} PatchBlock */
/** @typedef {import('./patch-nodes.js').PatchNode} PatchNode */
/**
 * One that adds or removes a piece has its shape too.
 * @typedef {Vector & { before: PatchNode, after: PatchNode, piece?: import('./pieces.js').PieceDefinition }} NodeChange
 */
/** @typedef {{ from: Vector, to: Vector, joined: boolean, cracked?: boolean }} EdgeChange */
/** @typedef {{ changes: (NodeChange | EdgeChange)[] }} Patch An edit's changes, in order. It survives JSON. */

const { cell: CELL_AT, other: OTHER, before: BEFORE, after: AFTER, cracked: CRACKED } = CHANGE.fields;

/** @type {(native: Native, at: number, readNode: ReturnType<typeof nodeReader>) => NodeChange | EdgeChange} */
function readChange(native, at, readNode) {
  if (CHANGE_KIND.read(at) !== 'node') {
    const { kind, cell, other, cracked } = CHANGE.read(at);
    return { from: cell, to: other, joined: kind === 'join', ...(cracked && { cracked }) };
  }
  const { x, y, z } = CELL.read(at + CELL_AT.offset);
  const change = { x, y, z, before: readNode(at + BEFORE.offset), after: readNode(at + AFTER.offset) };
  return namesPiece(change) && !change.before !== !change.after
    ? { ...change, piece: readDefinition(native, x) }
    : change;
}

/** @type {(name: string, change: EdgeChange, data: DataView, at: number) => void} */
function writeEdgeChange(name, change, data, at) {
  CHANGE_KIND.write(data, at, checkBoolean(`${name}.joined`, change.joined) ? 'join' : 'part');
  const [cell, other] = [checkEnd(`${name}.from`, change.from), checkEnd(`${name}.to`, change.to)];
  if (cellName(cell) === cellName(other)) throw invalid(`${name}.to`, cellName(other), 'another cell than from');
  CELL.write(data, at + CELL_AT.offset, cell);
  CELL.write(data, at + OTHER.offset, other);
  CRACKED.layout.write(data, at + CRACKED.offset, checkBoolean(`${name}.cracked`, change.cracked ?? false));
}

/** @type {(name: string, change: NodeChange, data: DataView, at: number, writeNode: ReturnType<typeof nodeWriter>) => void} */
function writeNodeChange(name, change, data, at, writeNode) {
  const cell = checkNode(name, change);
  const { before, after } = change;
  CELL.write(data, at + CELL_AT.offset, cell);
  writeNode(`${name}.before`, before, at + BEFORE.offset);
  writeNode(`${name}.after`, after, at + AFTER.offset);
  if (before && after && before.onGrid !== after.onGrid)
    throw invalid(`${name}.after.onGrid`, after.onGrid, `${before.onGrid}, as it is before`);
  if (namesPiece(cell) && [before, after].some((node) => node?.ground || node?.onGrid))
    throw new MangonelError('INVALID_ARGUMENT', `${name} is to a piece, which can be neither ground nor on the grid.`);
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
  const [{ items, count }, readNode] = [LIST.read(heap.result), nodeReader()];
  return { changes: Array.from({ length: count }, (_, i) => readChange(native, items + i * CHANGE.size, readNode)) };
}

/**
 * Checks a patch, and encodes it as an array of mg_change.
 * @param {Patch} patch
 */
export function encodePatch(patch) {
  if (!Array.isArray(patch?.changes)) throw invalid('patch', patch, 'what edit() returned');
  const data = new DataView(new ArrayBuffer(CHANGE.size * patch.changes.length));
  const writeNode = nodeWriter(data);
  for (let i = 0; i < patch.changes.length; i++) {
    const [name, change] = [`patch.changes[${i}]`, patch.changes[i]];
    if (typeof change !== 'object' || change === null) throw invalid(name, change, 'a change to a node or an edge');
    if ('joined' in change) writeEdgeChange(name, change, data, i * CHANGE.size);
    else writeNodeChange(name, change, data, i * CHANGE.size, writeNode);
  }
  return data;
}

/**
 * @param {Native} native
 * @param {Patch} patch
 * @param {boolean} backwards
 */
export function applyPatch(native, patch, backwards) {
  const changes = encodePatch(patch);
  /** @type {ReturnType<typeof checkDefinitionOfPiece>[]} */
  const definitions = [];
  patch.changes.forEach((change, i) => {
    if ('piece' in change && change.piece && namesPiece(change))
      definitions.push(checkDefinitionOfPiece(`patch.changes[${i}].piece`, change.x, change.piece));
  });
  for (const define of definitions) define(native);
  const expected = backwards ? 'as the patch left them' : 'as they were before the patch';
  explained(() => native.command('mg_structure_apply', changes, patch.changes.length, Number(backwards)), {
    CONFLICT: () => `The nodes and edges that the patch changes are not ${expected}.`,
  });
}
