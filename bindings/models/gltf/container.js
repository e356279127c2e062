// Opens a .glb or a .gltf. glTF-Transform would too, but it reads past the end of one that is cut short.
/** @import { GLTF } from '@gltf-transform/core' */
import { cutShort, damaged } from '../../formats/faults.js';
import { MangonelError } from '../../runtime/errors.js';

/** @typedef {{ json: GLTF.IGLTF, binary?: Uint8Array }} Content */

const GLB = 'glTF';
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

/** What people open by mistake, so that the message can say what they have. */
const MISTAKES = [
  { opening: /^PK/, name: 'a zip archive: unpack it first' },
  { opening: /^(Kaydara FBX|; FBX)/, name: 'FBX: export it as glTF' },
  { opening: /^BLENDER/, name: 'a Blender project: export it as glTF' },
  { opening: /^(#|mtllib |[ov] )/, name: 'OBJ, or other text: export it as glTF' },
  { opening: /^VOX /, name: 'a .vox, which readLevel of mangonel/formats opens' },
  { opening: /^version https:\/\/git-lfs/, name: 'a Git LFS pointer' },
  { opening: /^\s*</, name: 'a web page, or other XML' },
];

/** @param {string} what Completes "The file is". */
const unsupported = (what) =>
  new MangonelError('UNSUPPORTED_FORMAT', `The file is ${what}. readModel reads glTF 2, as .glb or .gltf.`);

/** @param {Uint8Array} bytes */
const textOf = (bytes) => new TextDecoder().decode(bytes);

/** @type {(bytes: Uint8Array) => Content} */
export function unpack(bytes) {
  if (bytes.length === 0) throw new MangonelError('CORRUPT_FILE', 'The file is empty.');
  const opening = textOf(bytes.subarray(0, 256));
  if (GLB.startsWith(opening.slice(0, GLB.length))) return unpackGlb(bytes);
  if (!/^\s*(\{|$)/.test(opening))
    throw unsupported(MISTAKES.find((each) => each.opening.test(opening))?.name ?? 'no model');
  return { json: parse(bytes) };
}

/** @type {(bytes: Uint8Array) => Content} */
function unpackGlb(bytes) {
  if (bytes.length < HEADER_BYTES) throw cutShort(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [version, length] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version !== 2) throw unsupported(`glTF ${version}`);
  if (length > bytes.length) throw cutShort(bytes);
  /** @type {(at: number, type: string) => Uint8Array | undefined} */
  function chunkAt(at, type) {
    const start = at + CHUNK_HEADER_BYTES;
    if (start > length || textOf(bytes.subarray(at + 4, start)) !== type) return undefined;
    const end = start + view.getUint32(at, true);
    if (end > bytes.length) throw cutShort(bytes);
    return bytes.subarray(start, end);
  }
  const text = chunkAt(HEADER_BYTES, 'JSON');
  if (!text) throw damaged('it has no JSON chunk');
  // Some exporters pad the text with zeros, and not with spaces.
  const json = parse(text.subarray(0, text.findLastIndex(Boolean) + 1));
  return { json, binary: chunkAt(HEADER_BYTES + CHUNK_HEADER_BYTES + text.length, 'BIN\0') };
}

/** @type {(bytes: Uint8Array) => GLTF.IGLTF} */
function parse(bytes) {
  let json;
  try {
    json = JSON.parse(textOf(bytes));
  } catch {
    throw damaged('its JSON is cut short or malformed');
  }
  const version = json?.asset?.version;
  if (typeof version !== 'string') throw unsupported('JSON, but not glTF');
  if (!/^2\b/.test(version)) throw unsupported(`glTF ${version.slice(0, 8)}`);
  return json;
}
