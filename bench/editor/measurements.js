// Each export runs in a process of its own, so a first read or mesh is as cold as a user's.
/** @import { Figures } from '../lib/isolate.js' */
import { readFileSync } from 'node:fs';
import { engineFrom, readLevel } from '../../bindings/formats/index.js';
import { BlockMaterials, init } from '../../bindings/index.js';
import { createCastle } from '../../bindings/scenes/index.js';
import { StructureView } from '../../bindings/three/index.js';
import { mean, median, quantile } from '../lib/timing.js';

const EDITS = 200;

/** @param {() => unknown} action */
async function wallMs(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** @type {(path: string) => Promise<Figures>} */
export async function readAndMesh(path) {
  const bytes = readFileSync(path);
  await init();
  const start = performance.now();
  const level = await readLevel(bytes);
  const read = performance.now() - start;
  const engine = engineFrom(level);
  return {
    blocks: level.blockCount,
    kB: bytes.length / 1000,
    read,
    mesh: await wallMs(() => new StructureView(engine)),
  };
}

/**
 * The peer: three's own loader, which gives one mesh and no shading.
 * @type {(path: string) => Promise<Figures>}
 */
export async function readAndMeshWithThree(path) {
  const { VOXLoader } = await import('three/addons/loaders/VOXLoader.js');
  const { buffer } = new Uint8Array(readFileSync(path));
  return { 'read and mesh': await wallMs(() => new VOXLoader().parse(buffer)) };
}

/**
 * Erases and restores blocks all over one connected castle, and brings a view in stress colours up to date after each.
 * @type {(minBlocks: number) => Promise<Figures>}
 */
export async function edit(minBlocks) {
  await init();
  const level = createCastle({ minBlocks });
  const engine = engineFrom(level);
  const view = new StructureView(engine, { showStress: true });
  const times = [];
  for (let i = 0; i < EDITS; i++) {
    const block = Math.floor(((i >> 1) * 2 * level.blockCount) / EDITS);
    const cell = [...level.xyz.subarray(3 * block, 3 * block + 3)];
    times.push(
      await wallMs(() => {
        engine.edit(() => (i % 2 ? engine.setBlock(cell, BlockMaterials.STONE) : engine.removeBlock(cell)));
        view.update();
      }),
    );
  }
  const idle = await wallMs(() => view.update());
  return { blocks: level.blockCount, median: median(times), mean: mean(times), p95: quantile(times, 0.95), idle };
}
