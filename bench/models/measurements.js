// Each export reads a glTF file of 100,000 triangles, and makes something of it, in a process of its own.
/** @import { Figures } from '../lib/isolate.js' */
import { Document, NodeIO } from '@gltf-transform/core';
import { encode } from 'fast-png';
import { TorusKnotGeometry } from 'three';
import { convexPartsOf, piecesOf, readModel, voxelize } from '../../bindings/models/index.js';
import { workDone } from '../../bindings/models/work.js';

const IMAGE_SIDE = 1024;

/** A textured knot, whose triangles lie at every slope. */
function knotFile() {
  const { attributes, index } = new TorusKnotGeometry(10, 3, 1000, 50);
  const document = new Document();
  const buffer = document.createBuffer();
  /** @type {(type: 'SCALAR' | 'VEC2' | 'VEC3', array: any) => import('@gltf-transform/core').Accessor} */
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const data = new Uint8Array(4 * IMAGE_SIDE ** 2).map((_, at) => (at % 4 === 3 ? 255 : (at >> 4) ^ (at >> 14)));
  const texture = document
    .createTexture()
    .setMimeType('image/png')
    .setImage(encode({ width: IMAGE_SIDE, height: IMAGE_SIDE, data }));
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', attributes.position.array))
    .setAttribute('NORMAL', accessor('VEC3', attributes.normal.array))
    .setAttribute('TEXCOORD_0', accessor('VEC2', attributes.uv.array))
    .setIndices(accessor('SCALAR', index?.array))
    .setMaterial(document.createMaterial().setBaseColorTexture(texture));
  document.createScene().addChild(document.createNode().setMesh(document.createMesh().addPrimitive(primitive)));
  return new NodeIO().writeBinary(document);
}

/**
 * The first call in a process, with no warming up, since a program makes a level once.
 * @template Result
 * @param {() => Promise<Result>} action
 */
async function firstCall(action) {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const result = await action();
  const { user, system } = process.cpuUsage(cpu);
  return { result, ms: Math.min(performance.now() - start, (user + system) / 1000) };
}

const peakMB = () => process.resourceUsage().maxRSS / 1000;

/**
 * @param {number} blockSize
 * @returns {Promise<Figures>}
 */
export async function blocks(blockSize) {
  const file = await knotFile();
  const reading = await firstCall(() => readModel(file));
  const { result, ms } = await firstCall(() => voxelize(reading.result, { blockSize }));
  return {
    triangles: reading.result.triangleCount,
    blocks: result.tags.length,
    readMs: reading.ms,
    voxelizeMs: ms,
    peakMB: peakMB(),
  };
}

/**
 * @param {'piecesOf' | 'convexPartsOf'} name
 * @returns {Promise<Figures>}
 */
export async function convex(name) {
  const model = await readModel(await knotFile());
  const { result, ms } = await firstCall(async () =>
    name === 'piecesOf' ? (await piecesOf(model)).pieces : [{ colliders: await convexPartsOf(model) }],
  );
  return {
    bodies: result.length,
    colliders: result.flatMap((each) => each.colliders).length,
    steps: workDone(),
    totalMs: ms,
    peakMB: peakMB(),
  };
}
