// Finds a file's buffers, and checks that what it says of them is true and within the limits. glTF-Transform allocates
// whatever a file asks for, and reads beyond the end of a view.
/** @import { GLTF } from '@gltf-transform/core' */
/** @import { Content } from './container.js' */
/** @import { FindFile } from './files.js' */
import { Accessor, BufferUtils } from '@gltf-transform/core';
import { damaged } from '../../formats/faults.js';
import { MangonelError } from '../../runtime/errors.js';
import { checkLimit, LIMITS } from '../limits.js';

/** @typedef {{ buffer: number, byteOffset?: number, byteLength: number }} Span */

export const MESHOPT = 'EXT_meshopt_compression';
const LONGEST_NAME = 200;

/** @param {string} uri */
const isEmbedded = (uri) => uri.startsWith('data:');

/** @param {string} uri */
function pathOf(uri) {
  try {
    return decodeURIComponent(uri);
  } catch {
    // An exporter wrote a name with a per cent sign, unescaped.
    return uri;
  }
}

/**
 * What to call a buffer or an image in a message.
 * @type {(resource: { uri?: string, name?: string }, otherwise: string) => string}
 */
export const nameOf = ({ uri, name }, otherwise) =>
  (uri && !isEmbedded(uri) ? pathOf(uri) : String(name || otherwise)).slice(0, LONGEST_NAME);

/** @type {(uri: string, findFile: FindFile) => Promise<Uint8Array | undefined>} */
export const resolve = async (uri, findFile) =>
  isEmbedded(uri) ? BufferUtils.createBufferFromDataURI(uri) : findFile(pathOf(uri));

/** @type {(view: GLTF.IBufferView) => Span & { count: number, byteStride: number } | undefined} */
const packingOf = (view) => /** @type {any} */ (view.extensions?.[MESHOPT]);

/** @type {(what: string, value?: number) => number} */
function size(what, value = 0) {
  if (Number.isInteger(value) && value >= 0) return value;
  throw damaged(`${what} has a size or an offset that is not a whole number`);
}

/**
 * The bytes of each buffer. One that no view reads, such as meshopt's fallback, is empty.
 * @type {(content: Content, findFile: FindFile) => Promise<Uint8Array[]>}
 */
export async function loadBuffers({ json, binary }, findFile) {
  const { buffers = [], bufferViews = [] } = json;
  const spans = bufferViews.map((view) => packingOf(view) ?? view);
  const used = new Set(spans.map(({ buffer }) => buffer));
  const loaded = [];
  for (const [index, buffer] of buffers.entries()) {
    const name = JSON.stringify(nameOf(buffer, `buffer ${index}`));
    const bytes = !used.has(index) ? new Uint8Array(0) : buffer.uri ? await resolve(buffer.uri, findFile) : binary;
    if (!bytes && !buffer.uri) throw damaged('it has no binary chunk');
    if (!bytes) throw new MangonelError('NOT_FOUND', `The model needs the file ${name}, which was not given with it.`);
    loaded.push({ name, bytes, byteLength: buffer.byteLength });
  }
  for (const [index, span] of spans.entries()) {
    const what = `buffer view ${index}`;
    if (!loaded[size(what, span.buffer)]) throw damaged(`${what} is in no buffer`);
    const { name, bytes, byteLength } = loaded[span.buffer];
    if (size(what, span.byteOffset) + size(what, span.byteLength) <= bytes.length) continue;
    if (!(bytes.length < byteLength)) throw damaged(`${what} runs past the end of its buffer`);
    const fault = `${name} has ${bytes.length} of its ${byteLength} bytes`;
    throw new MangonelError('CORRUPT_FILE', `The model is cut short: ${fault}.`);
  }
  return loaded.map(({ bytes }) => bytes);
}

/** @param {GLTF.IGLTF} json */
export function checkAccessors({ accessors = [], bufferViews = [] }) {
  let unpacked = 0;
  const lengths = bufferViews.map((view, index) => {
    const [packing, what] = [packingOf(view), `buffer view ${index}`];
    if (!packing) return view.byteLength;
    const length = size(what, packing.count) * size(what, packing.byteStride);
    unpacked += length;
    return length;
  });
  /** @type {(what: string, run: Omit<GLTF.IAccessor, 'componentType'> & { componentType: number }) => void} */
  function checkRun(what, { bufferView, byteOffset, count, type, componentType }) {
    const component = Accessor.getComponentSize(/** @type {GLTF.AccessorComponentType} */ (componentType));
    const element = Accessor.getElementSize(type) * component;
    unpacked += size(what, count) * element;
    if (bufferView === undefined) return;
    const stride = size(what, bufferViews[bufferView]?.byteStride ?? element);
    const end = size(what, byteOffset) + (count - 1) * stride + element;
    if (!(end <= lengths[bufferView])) throw damaged(`${what} runs past the end of its buffer view`);
  }
  for (const [index, accessor] of accessors.entries()) {
    const [{ sparse }, what] = [accessor, `accessor ${index}`];
    checkRun(what, accessor);
    if (!sparse) continue;
    // glTF-Transform would take the accessor's own offset for one that is left out.
    for (const part of [sparse.indices, sparse.values]) part.byteOffset ??= 0;
    checkRun(what, { ...sparse.indices, count: sparse.count, type: 'SCALAR' });
    checkRun(what, { ...accessor, ...sparse.values, count: sparse.count });
  }
  checkLimit(LIMITS.unpackedBytes, unpacked);
}
