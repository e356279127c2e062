// The nodes of a patch, to and from mg_node_state. Most nodes of a large patch differ from an earlier one only in their
// tags, so each direction remembers the last node of each strength, and copies that.
import { checkBoolean, checkNumber, invalid } from '../runtime/checks.js';
import { checkDefinition } from '../runtime/definitions.js';
import { F64, U32 } from '../runtime/layout.js';
import { heap } from '../runtime/wasm.js';
import { CONDITION, MATERIAL, NODE_KIND, NODE_STATE } from './abi.js';
import { TAG } from './cells.js';
import { checkMaterial, NO_MATERIAL } from './material.js';

/**
 * @typedef {{ ground: false, onGrid: boolean, tag: number, material: import('./material.js').BlockMaterial }
 *   & import('./abi.js').Condition} PatchBlock
 */
/** @typedef {PatchBlock | { ground: true, onGrid: boolean, tag: number } | null} PatchNode Null for an empty cell. */
/** @typedef {ReturnType<typeof NODE_STATE.read>} State */

const TAG_AT = NODE_STATE.fields.tag.offset;
const MAX_LOAD_AT = NODE_STATE.fields.material.offset + MATERIAL.fields.maxLoad.offset;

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
  return kind === 'ground' ? { ground: true, onGrid, tag } : { ground: false, onGrid, tag, material, ...condition };
}

/** @type {(name: string, node: NonNullable<PatchNode>) => State} */
function checkState(name, node) {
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

/** @type {(first: number, second: number) => boolean} Of two states in the module's memory, but for their tags. */
function haveSameBytes(first, second) {
  const [{ data }, { size }] = [heap, NODE_STATE];
  for (let at = 0; at < size; at += 4)
    if (at !== TAG_AT && data.getInt32(first + at, true) !== data.getInt32(second + at, true)) return false;
  return true;
}

/** @returns {(at: number) => PatchNode} Reads a state. No two nodes share an object. */
export function nodeReader() {
  /** @type {Map<number, { at: number, node: PatchNode }>} */
  const known = new Map();
  return (at) => {
    if (NODE_KIND.read(at) === 'none') return null;
    const key = F64.read(at + MAX_LOAD_AT);
    let last = known.get(key);
    if (!last || !haveSameBytes(last.at, at)) {
      last = { at, node: describeNode(NODE_STATE.read(at)) };
      known.set(key, last);
    }
    const node = /** @type {PatchBlock} */ ({ ...last.node });
    node.tag = U32.read(at + TAG_AT);
    if (node.material) node.material = { ...node.material };
    return node;
  };
}

/**
 * @param {any} model A node or a material.
 * @returns {(other: any) => boolean} Whether another is like it, but for a node's tag.
 */
function likenessTo(model) {
  const [keys, values] = [Object.keys(model), Object.values(model)];
  const isMaterialAlike = model.material && likenessTo(model.material);
  return (other) => {
    if (typeof other !== 'object' || other === null) return false;
    let i = 0;
    for (const key in other) {
      if (key !== keys[i]) return false;
      if (key === 'material' ? !isMaterialAlike?.(other[key]) : key !== 'tag' && other[key] !== values[i]) return false;
      i++;
    }
    return i === keys.length;
  };
}

/**
 * @param {DataView} data Of zeros, which are also the state of an empty cell.
 * @returns {(name: string, node: PatchNode, at: number) => void} Checks a node, and writes its state.
 */
export function nodeWriter(data) {
  const bytes = new Uint8Array(data.buffer);
  /** @type {Map<unknown, { at: number, isAlike: (node: PatchNode) => boolean }>} */
  const known = new Map();
  return (name, node, at) => {
    if (node === null) return;
    const key = /** @type {PatchBlock} */ (node)?.material?.maxLoad;
    const last = known.get(key);
    if (last?.isAlike(node) && typeof node.tag === 'number' && node.tag >>> 0 === node.tag) {
      bytes.copyWithin(at, last.at, last.at + NODE_STATE.size);
      U32.write(data, at + TAG_AT, node.tag);
    } else {
      NODE_STATE.write(data, at, checkState(name, node));
      known.set(key, { at, isAlike: likenessTo(node) });
    }
  };
}
