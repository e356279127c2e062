// Mutated glTF files, and what would be made of those that are accepted.
import jpeg from 'jpeg-js';
import { SimBodyBuilder, SimWorld } from 'mangonel';
import { convexPartsOf, meshOf, piecesOf, readModel, voxelize } from 'mangonel/models';
import { BoxGeometry } from 'three';
import { withDraco, withMeshopt } from '../support/models/compressed.js';
import { fileOf, pictureFile } from '../support/models/gltf.js';
import { QUARTERS, QUARTERS_PNG, QUARTERS_WEBP, rgbaOf } from '../support/models/images.js';
import { mutateBytes, mutateJson, pick } from './mutate.js';

const { attributes, index } = new BoxGeometry();
const cube = () =>
  fileOf(() => ({ POSITION: attributes.position.array, NORMAL: attributes.normal.array, indices: index.array }));

function scene() {
  const info = { extensions: { KHR_texture_transform: { offset: [0.5, 0], rotation: 1 } } };
  const file = pictureFile(QUARTERS_PNG, {
    info,
    sampler: { wrapS: 33071 },
    material: { name: 'oak', alphaMode: 'MASK' },
  });
  const mesh = file.mesh({
    POSITION: attributes.position.array,
    COLOR_0: attributes.normal.array,
    indices: index.array,
    mode: 4,
  });
  const instancing = { attributes: { TRANSLATION: file.accessor([0, 0, 0, 0, 2, 0], 'VEC3') } };
  const child = file.add('nodes', {
    mesh,
    rotation: [0, 0.6, 0, 0.8],
    extensions: { EXT_mesh_gpu_instancing: instancing },
  });
  file.json.accessors[0].sparse = {
    count: 1,
    indices: { bufferView: file.view(Uint8Array.of(2)), componentType: 5121 },
    values: { bufferView: file.view(Float32Array.of(1, 2, 0)) },
  };
  file.json.extensionsUsed = ['KHR_texture_transform'];
  return file.root({ name: 'hut', scale: [1, -1, 2], translation: [1, 0, 0], children: [child] });
}

const TEXT = scene().text();
const FILES = [scene().glb(), await withMeshopt(cube()), await withDraco(cube())];
const IMAGES = [QUARTERS_PNG, QUARTERS_WEBP, jpeg.encode({ width: 2, height: 2, data: rgbaOf(QUARTERS) }).data];

/** Each makes a file. */
const MUTANTS = [
  (draw) => Buffer.from(mutateJson(draw, TEXT)),
  (draw) => mutateBytes(draw, pick(draw, FILES)),
  (draw) => pictureFile(mutateBytes(draw, pick(draw, IMAGES))).glb(),
  (draw) => {
    const file = cube();
    file.binary.set(mutateBytes(draw, file.binary).subarray(0, file.binary.length));
    return file.glb();
  },
];

/** It throws a plain Error if an engine refuses what was made. */
function assertBodyOf(colliders) {
  const world = new SimWorld();
  try {
    world.addBody(colliders.reduce((builder, each) => builder.collider(each), new SimBodyBuilder().isStatic()));
  } catch (cause) {
    throw new Error(`A collider is unsound: ${cause.message}`);
  } finally {
    world.dispose();
  }
}

const BUILDERS = [
  (model, scale) => meshOf(model, { scale }),
  (model, scale) => voxelize(model, { scale }),
  async (model, scale) => assertBodyOf(await convexPartsOf(model, { scale, maxParts: 6 })),
  async (model, scale) => {
    for (const { colliders } of (await piecesOf(model, { scale, pieceSize: 2 })).pieces) assertBodyOf(colliders);
  },
];

export async function buildMutatedModel(draw) {
  const model = await readModel(pick(draw, MUTANTS)(draw));
  const { min, max } = model.bounds;
  const scale = 4 / Math.max(max.x - min.x, max.y - min.y, max.z - min.z, 1e-6);
  await pick(draw, BUILDERS)(model, scale);
}
