// C knows a piece's mesh only by a number: its place in its engine's list, from 1. The list is no part of a save.
/** @import { Native } from '../runtime/native.js' */
import { invalid } from '../runtime/checks.js';

/** @typedef {(object | undefined)[]} Meshes */
/** @typedef {{ meshes?: Readonly<Meshes> }} MeshOptions */

/**
 * A list is replaced, and never changed.
 * @type {WeakMap<Native, Readonly<Meshes>>}
 */
const lists = new WeakMap();

/** @type {Readonly<Meshes>} */
const NONE = [];

/** @type {(structure: Native) => Readonly<Meshes>} */
export const meshesOf = (structure) => lists.get(structure) ?? NONE;

/** @type {(structure: Native, meshes: Readonly<Meshes>) => void} */
export function setMeshes(structure, meshes) {
  lists.set(structure, meshes);
}

/** @type {(name: string, mesh: unknown) => object | undefined} */
export function checkMesh(name, mesh) {
  if (mesh === undefined || (typeof mesh === 'object' && mesh !== null)) return mesh;
  throw invalid(name, mesh, 'an object, such as a THREE.Mesh');
}

/** @param {unknown} meshes */
export function checkMeshes(meshes = []) {
  if (!Array.isArray(meshes)) throw invalid('meshes', meshes, 'the `meshes` of the engine that was saved');
  return Array.from(meshes, (mesh, i) => checkMesh(`meshes[${i}]`, mesh));
}

/**
 * The number of each of some pieces' meshes, and the list that has them all.
 * @param {readonly { mesh?: object }[]} pieces
 * @param {Readonly<Meshes>} known
 */
export function numberMeshes(pieces, known) {
  const meshes = [...known];
  const numbered = new Map(meshes.map((mesh, place) => [mesh, place + 1]));
  const numbers = pieces.map(({ mesh }) => {
    if (mesh && !numbered.has(mesh)) numbered.set(mesh, meshes.push(mesh));
    return (mesh && numbered.get(mesh)) ?? 0;
  });
  return { numbers, meshes };
}

/**
 * Where another list starts within the known one, which is lengthened as little as that needs.
 * @type {(others: Readonly<Meshes>, known: Readonly<Meshes>) => { offset: number, meshes: Readonly<Meshes> }}
 */
export function joinMeshes(others, known) {
  let offset = 0;
  while (others.some((mesh, i) => offset + i < known.length && known[offset + i] !== mesh)) offset++;
  return { offset, meshes: known.concat(others.slice(known.length - offset)) };
}
