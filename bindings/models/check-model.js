// Checks a model that a caller passes, who may have made or changed it.
/** @import { MeshMaterial, MeshSurface, MeshTexture, ModelPart, PieceMesh } from './model.js' */
import { checkChoice, checkNumber, checkObject, invalid } from '../runtime/checks.js';
import { countTriangles } from './model.js';

/**
 * What `readModel` or `modelFrom` gives, or some of its parts.
 * @typedef {{ parts: readonly ModelPart[] }} ModelLike
 */

/** @type {<T>(name: string, list: readonly T[]) => [number, T][]} */
function entriesOf(name, list) {
  if (Array.isArray(list) && list.length > 0) return [...list.entries()];
  throw invalid(name, list, 'an array that is not empty');
}

/** @type {(name: string, numbers: number[], length: number) => void} */
function checkNumbers(name, numbers, length) {
  if (!Array.isArray(numbers) || numbers.length !== length)
    throw invalid(name, numbers, `an array of ${length} numbers`);
  for (const [i, number] of numbers.entries()) if (!Number.isFinite(number)) checkNumber(`${name}[${i}]`, number);
}

/** @type {(name: string, text: unknown) => void} */
function checkName(name, text) {
  if (typeof text !== 'string') throw invalid(`${name}.name`, text, 'a string');
}

/** @type {(name: string, array: any, type: string, length?: number) => void} */
function checkTyped(name, array, type, length) {
  // Not instanceof, which fails for an array from another frame.
  const isRight = length === undefined ? array?.length > 0 && array.length % 3 === 0 : array?.length === length;
  if (!isRight || array[Symbol.toStringTag] !== type) throw invalid(name, array, `a ${type} of ${length ?? 'triples'}`);
}

/** @type {(name: string, texture: MeshTexture) => void} */
function checkTexture(name, texture) {
  const { image, transform, wrap } = checkObject(name, texture);
  const { width, height, rgba } = checkObject(`${name}.image`, image);
  checkNumber(`${name}.image.width`, width, { integer: true, min: 1 });
  checkNumber(`${name}.image.height`, height, { integer: true, min: 1 });
  checkTyped(`${name}.image.rgba`, rgba, 'Uint8Array', 4 * width * height);
  checkNumbers(`${name}.transform`, transform, 6);
  for (const i of [0, 1]) checkChoice(`${name}.wrap[${i}]`, wrap?.[i], ['repeat', 'clamp', 'mirror']);
}

/** @type {(name: string, material: MeshMaterial) => void} */
function checkLook(name, material) {
  const { color, texture, opacity = 1, alphaCutoff = 0 } = checkObject(name, material);
  checkName(name, material.name);
  checkNumbers(`${name}.color`, color, 3);
  checkNumber(`${name}.opacity`, opacity);
  checkNumber(`${name}.alphaCutoff`, alphaCutoff);
  if (texture !== undefined) checkTexture(`${name}.texture`, texture);
}

/** @type {(name: string, surface: MeshSurface) => void} */
function checkSurface(name, surface) {
  const { positions, normals, uvs, colors, indices, material } = checkObject(name, surface);
  checkTyped(`${name}.positions`, positions, 'Float32Array');
  const count = positions.length / 3;
  if (normals !== undefined) checkTyped(`${name}.normals`, normals, 'Float32Array', 3 * count);
  if (uvs !== undefined) checkTyped(`${name}.uvs`, uvs, 'Float32Array', 2 * count);
  if (colors !== undefined) checkTyped(`${name}.colors`, colors, 'Float32Array', 3 * count);
  checkTyped(`${name}.indices`, indices, 'Uint32Array');
  for (let i = 0; i < indices.length; i++) {
    const at = 3 * indices[i];
    if (Number.isFinite(positions[at] + positions[at + 1] + positions[at + 2])) continue;
    checkNumber(`${name}.indices[${i}]`, indices[i], { integer: true, max: count - 1 });
    for (const each of [at, at + 1, at + 2]) checkNumber(`${name}.positions[${each}]`, positions[each]);
  }
  checkLook(`${name}.material`, material);
}

/**
 * @param {ModelLike} model
 * @returns {readonly ModelPart[]}
 */
export function checkModel(model) {
  if (model?.parts === undefined) throw invalid('model', model, 'a model, as `await readModel(bytes)` gives');
  /** @type {Set<PieceMesh>} */
  const checked = new Set();
  for (const [index, part] of entriesOf('model.parts', model.parts)) {
    const name = `model.parts[${index}]`;
    const { mesh, matrix } = checkObject(name, part);
    checkName(name, part.name);
    checkNumbers(`${name}.matrix`, matrix, 16);
    if (checked.has(mesh)) continue;
    checked.add(checkObject(`${name}.mesh`, mesh));
    for (const [i, surface] of entriesOf(`${name}.mesh.surfaces`, mesh.surfaces)) {
      checkSurface(`${name}.mesh.surfaces[${i}]`, surface);
    }
  }
  countTriangles(model.parts);
  return model.parts;
}
