// Which of a file's extensions are read, and the decoders that they need.
/** @import { GLTF } from '@gltf-transform/core' */
import {
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsTransmission,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { MangonelError } from '../../runtime/errors.js';
import { MESHOPT } from './buffers.js';
import { loadDraco, loadMeshopt } from './decoders.js';

export const EXTENSIONS = [
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsTransmission,
  KHRTextureTransform,
];
/** The later name of meshopt's extension, which has the same fields and the same decoder. */
const KHR_MESHOPT = 'KHR_meshopt_compression';
/** Each gives a texture an image of another format. */
const IMAGE_FORMATS = ['EXT_texture_webp', 'EXT_texture_avif', 'KHR_texture_basisu', 'MSFT_texture_dds'];
const KNOWN = [
  ...EXTENSIONS.map((each) => each.EXTENSION_NAME),
  ...IMAGE_FORMATS,
  ...[KHR_MESHOPT, 'EXT_mesh_gpu_instancing', 'KHR_mesh_quantization', 'KHR_node_visibility'],
];
/** These change how a model is lit or moves, and not its shape. */
const IGNORED = /^(KHR|EXT)_(materials_|lights_|animation_|xmp)/;

/**
 * Refuses a file that needs an extension that is not read, and puts the others in the form that `EXTENSIONS` read.
 * @param {GLTF.IGLTF} json Changed.
 */
export function settleExtensions(json) {
  const { extensionsRequired = [], extensionsUsed = [], bufferViews = [], textures = [] } = json;
  const lacking = extensionsRequired.find((name) => !KNOWN.includes(name) && !IGNORED.test(name));
  if (lacking !== undefined) {
    const name = JSON.stringify(String(lacking).slice(0, 80));
    throw new MangonelError('UNSUPPORTED_FORMAT', `The model needs the extension ${name}, which Mangonel lacks.`);
  }
  json.extensionsUsed = [...extensionsUsed, ...extensionsRequired].map((name) =>
    name === KHR_MESHOPT ? MESHOPT : name,
  );
  json.extensionsRequired = [];
  for (const { extensions } of bufferViews)
    if (extensions?.[KHR_MESHOPT]) extensions[MESHOPT] = extensions[KHR_MESHOPT];
  for (const texture of textures) {
    const others = /** @type {Record<string, { source: number }>} */ (texture.extensions ?? {});
    texture.source ??= IMAGE_FORMATS.map((name) => others[name]).find(Boolean)?.source;
  }
}

/**
 * The decoders that a file needs, by glTF-Transform's names for them.
 * @type {(json: GLTF.IGLTF) => Promise<Record<string, unknown>>}
 */
export async function decodersFor({ extensionsUsed = [] }) {
  const uses = (/** @type {string} */ name) => extensionsUsed.includes(name);
  return {
    'meshopt.decoder': uses(MESHOPT) && (await loadMeshopt()),
    'draco3d.decoder': uses(KHRDracoMeshCompression.EXTENSION_NAME) && (await loadDraco()),
  };
}
