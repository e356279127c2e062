// Reads the sizes in a Draco mesh's header. Its decoder goes by those, whatever the file's accessors say.
/** @import { GLTF } from '@gltf-transform/core' */
import { Accessor } from '@gltf-transform/core';
import { ByteReader } from '../../formats/byte-reader.js';
import { damaged } from '../../formats/faults.js';
import { once } from '../collections.js';
import { checkLimit, LIMITS } from '../limits.js';

const DRACO = 'KHR_draco_mesh_compression';
const SIGNATURE = 'DRACO';
const [MESH, SEQUENTIAL] = [1, 0];
/** In the second byte of the flags. */
const HAS_METADATA = 0x80;
/** The most bytes in a number of variable length. */
const LONGEST_NUMBER = 5;

/**
 * The faces and points that a mesh states. Seams in its attributes may add points, up to three for each face.
 * @param {Uint8Array} bytes
 */
export function dracoSizesOf(bytes) {
  const reader = new ByteReader(bytes, 'a Draco mesh');
  const byte = () => reader.bytes(1)[0];
  function varint() {
    for (let [value, scale, length] = [0, 1, 0]; length < LONGEST_NUMBER; scale *= 128, length++) {
      const part = byte();
      value += (part & 127) * scale;
      if (part < 128) return value;
    }
    throw damaged('a Draco mesh has a size that is too long');
  }
  /** Each holds named values, and named groups like itself. */
  function skipGroup() {
    for (let groups = 1; ; reader.bytes(byte())) {
      for (let entries = varint(); entries > 0; entries--) {
        reader.bytes(byte());
        reader.bytes(varint());
      }
      groups += varint() - 1;
      if (groups === 0) return;
    }
  }

  if (reader.text(SIGNATURE.length) !== SIGNATURE) throw damaged('a Draco mesh has no header');
  const [major, minor, type, method, , flags] = reader.bytes(6);
  if (type !== MESH || major !== 2) throw damaged('its Draco data is not a mesh of version 2');
  if (flags & HAS_METADATA) {
    for (let attributes = varint(); attributes > 0; attributes--) {
      varint();
      skipGroup();
    }
    skipGroup();
  }
  if (method === SEQUENTIAL) {
    const size = minor < 2 ? () => reader.uint32() : varint;
    return { faces: size(), points: size() };
  }
  // How the mesh is traversed, and before version 2.2, a count of vertices that is not used.
  byte();
  if (minor < 2) varint();
  return { points: varint(), faces: varint() };
}

/**
 * Refuses Draco meshes that would decode to too much, and gives each accessor of indices at least its true count.
 * @type {(json: GLTF.IGLTF, buffers: Uint8Array[]) => void}
 */
export function checkDraco({ meshes = [], accessors = [], bufferViews = [] }, buffers) {
  /** @type {Map<GLTF.IBufferView, ReturnType<typeof dracoSizesOf>>} */
  const sizes = new Map();
  let [triangles, vertices, bytes] = [0, 0, 0];
  for (const { extensions, attributes, indices } of meshes.flatMap(({ primitives = [] }) => primitives)) {
    const packing = /** @type {{ bufferView: number, attributes: object } | undefined} */ (extensions?.[DRACO]);
    if (!packing) continue;
    const view = bufferViews[packing.bufferView];
    const { buffer, byteOffset = 0, byteLength } = view;
    const { faces, points } = once(sizes, view, () =>
      dracoSizesOf(buffers[buffer].subarray(byteOffset, byteOffset + byteLength)),
    );
    triangles += faces;
    vertices += points;
    for (const name of Object.keys(packing.attributes)) {
      const { type, componentType } = accessors[attributes[name]];
      bytes += points * Accessor.getElementSize(type) * Accessor.getComponentSize(componentType);
    }
    if (indices !== undefined) accessors[indices].count = Math.max(accessors[indices].count, 3 * faces);
  }
  checkLimit(LIMITS.triangles, triangles);
  checkLimit(LIMITS.vertices, vertices);
  checkLimit(LIMITS.unpackedBytes, bytes);
}
