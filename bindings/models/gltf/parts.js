// From a file's JSON to a model's parts, by way of glTF-Transform.
/** @import { GLTF, Material, Mesh, Texture } from '@gltf-transform/core' */
/** @import { MeshMaterial, ModelPart, PieceMesh } from '../model.js' */
/** @import { Content } from './container.js' */
/** @import { FindFile } from './files.js' */
import { Logger, WebIO } from '@gltf-transform/core';
import { checkLimit, LIMITS } from '../limits.js';
import { checkAccessors, loadBuffers, nameOf, resolve } from './buffers.js';
import { checkDraco } from './draco.js';
import { decodersFor, EXTENSIONS, settleExtensions } from './extensions.js';
import { decodeImages } from './images.js';
import { paintOf, readMaterial } from './materials.js';
import { checkScene, instancesOf, walkScene } from './scene.js';
import { hasTriangles, readSurface } from './surfaces.js';

/** @param {GLTF.IGLTF} json */
function checkEntries({ accessors, bufferViews, buffers, materials, images, meshes = [] }) {
  const primitives = meshes.flatMap((mesh) => mesh.primitives ?? []);
  const lists = [accessors, bufferViews, buffers, materials, images, meshes, primitives];
  checkLimit(
    LIMITS.entries,
    lists.reduce((sum, list) => sum + (list?.length ?? 0), 0),
  );
  // Morph targets are not read.
  for (const primitive of primitives) primitive.targets = undefined;
}

/**
 * The file's meshes and materials. It is given no address, so that there is none for it to fetch.
 * @type {(json: GLTF.IGLTF, buffers: Uint8Array[]) => Promise<import('@gltf-transform/core').Root>}
 */
async function readDocument(json, buffers) {
  const { extensionsUsed, bufferViews, accessors, meshes, materials, textures, samplers, images = [] } = json;
  const io = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(EXTENSIONS)
    .registerDependencies(await decodersFor(json));
  const document = await io.readJSON({
    json: {
      ...{ asset: { version: '2.0' }, extensionsUsed, bufferViews, accessors, meshes, materials, textures, samplers },
      buffers: buffers.map(({ length }, index) => ({ uri: String(index), byteLength: length })),
      images: images.map(() => ({ uri: 'unread' })),
    },
    resources: /** @type {any} */ ({ ...buffers, unread: new Uint8Array(0) }),
  });
  return document.getRoot();
}

/**
 * An image's file, which is empty if it is missing.
 * @type {(image: GLTF.IImage, json: GLTF.IGLTF, buffers: Uint8Array[], findFile: FindFile) => Promise<Uint8Array>}
 */
async function imageFile({ uri, bufferView = -1 }, { bufferViews = [] }, buffers, findFile) {
  if (!bufferViews[bufferView]) return (uri && (await resolve(uri, findFile))) || new Uint8Array(0);
  const { buffer, byteOffset = 0, byteLength } = bufferViews[bufferView];
  return buffers[buffer].subarray(byteOffset, byteOffset + byteLength);
}

/**
 * @param {Content} content Consumed.
 * @param {FindFile} findFile
 * @returns {Promise<{ parts: ModelPart[], missingImages: string[] }>}
 */
export async function readParts(content, findFile) {
  const { json } = content;
  checkEntries(json);
  settleExtensions(json);
  const buffers = await loadBuffers(content, findFile);
  checkAccessors(json);
  const { placings, matrices } = walkScene(json);
  const shown = new Set(placings.map(({ mesh }) => mesh));
  // glTF-Transform would decode the others too.
  json.meshes = json.meshes?.map((mesh, index) => (shown.has(index) ? mesh : { primitives: [] }));
  checkDraco(json, buffers);
  checkScene(json, placings);

  const root = await readDocument(json, buffers);
  const [meshes, accessors] = [root.listMeshes(), root.listAccessors()];
  const placed = new Map(placings.map(({ mesh }) => [mesh, meshes[mesh]]));
  const primitivesOf = (/** @type {Mesh} */ mesh) => mesh.listPrimitives().filter(hasTriangles);
  const used = new Set([...placed.values()].flatMap(primitivesOf).flatMap((each) => each.getMaterial() ?? []));

  const painted = new Set([...used].map((material) => paintOf(material).texture));
  const textures = root.listTextures();
  const wanted = (json.images ?? []).flatMap((image, index) =>
    painted.has(textures[index]) ? [{ image, texture: textures[index], name: nameOf(image, `image ${index}`) }] : [],
  );
  const decoded = await decodeImages(
    await Promise.all(wanted.map(({ image }) => imageFile(image, json, buffers, findFile))),
  );
  const images = new Map(wanted.map(({ texture }, index) => [/** @type {Texture | null} */ (texture), decoded[index]]));

  /** @type {Map<Material | null, MeshMaterial>} */
  const materials = new Map([...used].map((material) => [material, readMaterial(material, images)]));
  const plain = { name: '', color: [1, 1, 1] };
  /** @type {PieceMesh[]} */
  const read = [];
  for (const [index, mesh] of placed) {
    read[index] = {
      surfaces: primitivesOf(mesh).map((each) => readSurface(each, materials.get(each.getMaterial()) ?? plain)),
    };
  }
  const parts = placings
    .filter(({ mesh }) => read[mesh].surfaces.length > 0)
    .flatMap((placing) =>
      instancesOf(placing, { accessors, skins: json.skins, matrices }).map((matrix) => ({
        name: placing.name,
        mesh: read[placing.mesh],
        matrix,
      })),
    );
  return { parts, missingImages: wanted.filter((_, index) => !decoded[index]).map(({ name }) => name) };
}
