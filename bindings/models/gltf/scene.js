// Walks a file's nodes. glTF-Transform would split each matrix into parts, with functions that differ between runtimes.
/** @import { Accessor, GLTF } from '@gltf-transform/core' */
import { damaged } from '../../formats/faults.js';
import { sumOf } from '../collections.js';
import { checkLimit, LIMITS } from '../limits.js';
import { composed, IDENTITY, multiplied } from '../vectors.js';
import { floatsOf, triangleCountOf } from './surfaces.js';

/** @typedef {{ node: GLTF.INode, mesh: number, name: string, matrix: number[] }} Placing */

const UNMOVED = { TRANSLATION: [0, 0, 0], ROTATION: [0, 0, 0, 1], SCALE: [1, 1, 1] };

/** @type {(node: GLTF.INode, name: string) => any} */
const extensionOf = (node, name) => node.extensions?.[name];

/** @type {(node: GLTF.INode) => Record<string, number> | undefined} */
const instancingOf = (node) => extensionOf(node, 'EXT_mesh_gpu_instancing')?.attributes;

/** @param {GLTF.INode} node */
function matrixOf({ matrix, translation = UNMOVED.TRANSLATION, rotation = UNMOVED.ROTATION, scale = UNMOVED.SCALE }) {
  const local = matrix ?? composed(translation, rotation, scale);
  if (local.length === 16 && local.every(Number.isFinite)) return local;
  throw damaged('a position or a transform is not a finite number');
}

/**
 * The default scene's nodes, or those without parents in a file that has no scene.
 * @param {GLTF.IGLTF} json
 */
function rootsOf({ scenes = [], scene = 0, nodes = [] }) {
  if (scenes.length > 0) return new Set(scenes[scene].nodes);
  const children = new Set(nodes.flatMap((node) => node.children ?? []));
  return new Set([...nodes.keys()].filter((index) => !children.has(index)));
}

/**
 * Each node with a mesh, and where every node is.
 * @param {GLTF.IGLTF} json
 */
export function walkScene(json) {
  const { nodes = [], meshes = [] } = json;
  const roots = rootsOf(json);
  /** @type {Placing[]} */
  const placings = [];
  /** @type {Map<number, number[]>} */
  const matrices = new Map();
  let visits = 0;
  /** @type {(index: number, above: { matrix: number[], name: string, path: number[] }) => void} */
  function visit(index, above) {
    const node = nodes[index];
    if (!node) throw damaged('its scene has a node that it lacks');
    if (above.path.includes(index)) throw damaged(`node ${index} is inside itself`);
    checkLimit(LIMITS.nodes, ++visits);
    checkLimit(LIMITS.nesting, above.path.length);
    if (extensionOf(node, 'KHR_node_visibility')?.visible === false) return;
    const { mesh, children = [] } = node;
    const matrix = multiplied(above.matrix, matrixOf(node));
    const name = String(node.name || (mesh !== undefined && meshes[mesh]?.name) || above.name);
    matrices.set(index, matrix);
    if (mesh !== undefined) placings.push({ node, mesh, name, matrix });
    // Some exporters list a node in the scene although it has a parent.
    for (const child of children) if (!roots.has(child)) visit(child, { matrix, name, path: [...above.path, index] });
  }
  for (const root of roots) visit(root, { matrix: IDENTITY, name: '', path: [] });
  return { placings, matrices };
}

/**
 * Checks the sizes that a file states against the limits, before anything is unpacked.
 * @type {(json: GLTF.IGLTF, placings: Placing[]) => void}
 */
export function checkScene({ accessors = [], meshes = [] }, placings) {
  const countOf = (/** @type {number | undefined} */ index) => (index === undefined ? 0 : accessors[index].count);
  const trianglesOf = meshes.map(({ primitives = [] }) =>
    primitives.reduce(
      (sum, each) => sum + triangleCountOf(countOf(each.indices ?? each.attributes.POSITION), each.mode),
      0,
    ),
  );
  let [parts, triangles] = [0, 0];
  for (const { node, mesh } of placings) {
    if (!meshes[mesh]) throw damaged('a node has a mesh that the file lacks');
    const instances = Math.max(1, ...Object.values(instancingOf(node) ?? {}).map(countOf));
    parts += instances;
    triangles += instances * trianglesOf[mesh];
  }
  const primitives = [...new Set(placings.map(({ mesh }) => mesh))].flatMap((mesh) => meshes[mesh].primitives ?? []);
  const vertices = sumOf([...new Set(primitives.map(({ attributes }) => attributes.POSITION))], countOf);
  checkLimit(LIMITS.parts, parts);
  checkLimit(LIMITS.triangles, triangles);
  checkLimit(LIMITS.vertices, vertices);
}

/**
 * The matrix of each instance of a node's mesh.
 * @param {Placing} placing
 * @param {{ accessors: Accessor[], skins?: GLTF.ISkin[], matrices: Map<number, number[]> }} file
 * @returns {number[][]}
 */
export function instancesOf({ node, matrix }, { accessors, skins = [], matrices }) {
  if (node.skin !== undefined) {
    // A skinned mesh ignores its node. As it was bound, all its joints move it alike.
    const { joints, inverseBindMatrices: binding } = skins[node.skin];
    const unbind = binding === undefined ? IDENTITY : [...floatsOf(accessors[binding], 16, 1)];
    return [multiplied(matrices.get(joints[0]) ?? matrix, unbind)];
  }
  const attributes = instancingOf(node) ?? {};
  const [first] = Object.values(attributes);
  if (first === undefined) return [matrix];
  const count = accessors[first].getCount();
  const [translation, rotation, scale] = Object.entries(UNMOVED).map(([name, unmoved]) => {
    const { length } = unmoved;
    const all = name in attributes ? floatsOf(accessors[attributes[name]], length, count) : undefined;
    return (/** @type {number} */ i) => (all ? [...all.subarray(length * i, length * (i + 1))] : unmoved);
  });
  return Array.from({ length: count }, (_, i) => multiplied(matrix, composed(translation(i), rotation(i), scale(i))));
}
