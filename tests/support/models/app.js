// The app of tests/apps/models, with a file for each decoder.
import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import jpeg from 'jpeg-js';
import * as models from 'mangonel/models';
import { TorusKnotGeometry } from 'three';
import { build } from '../../apps/models/build.js';
import { PROJECT } from '../needs.js';
import { openPage } from '../site/browser.js';
import { withDraco, withMeshopt } from './compressed.js';
import { fileOf } from './gltf.js';
import { QUARTERS, QUARTERS_PNG, QUARTERS_WEBP, rgbaOf } from './images.js';

const { attributes, index } = new TorusKnotGeometry(1, 0.3, 24, 5);
const JPEG = jpeg.encode({ width: 2, height: 2, data: rgbaOf(QUARTERS) }).data;

export function knotFile(image) {
  const baseColorTexture = (file) => ({
    index: file.texture(image),
    extensions: { KHR_texture_transform: { rotation: 1 } },
  });
  const file = fileOf(
    (own) => ({
      POSITION: attributes.position.array,
      TEXCOORD_0: attributes.uv.array,
      indices: index.array,
      material: { pbrMetallicRoughness: { baseColorTexture: baseColorTexture(own) } },
    }),
    { rotation: [0.1, 0.2, 0.3, Math.sqrt(0.86)], scale: [1, -1.5, 1] },
  );
  file.json.extensionsUsed = ['KHR_texture_transform'];
  return file;
}

const plain = () => fileOf(() => ({ POSITION: attributes.position.array, indices: index.array }));
const BYTES = {
  png: knotFile(QUARTERS_PNG).glb(),
  meshopt: await withMeshopt(plain()),
  jpeg: knotFile(JPEG).glb(),
  webp: knotFile(QUARTERS_WEBP).glb(),
  draco: await withDraco(plain()),
};

/** Puts the app in a folder, and returns what it gives in Node. */
export function addModelApp(folder) {
  const files = Object.values(BYTES).map((bytes) => bytes.toString('base64'));
  cpSync(join(PROJECT, 'tests/apps/models'), folder, { recursive: true });
  writeFileSync(join(folder, 'files.js'), `export const FILES = ${JSON.stringify(files)};`);
  return build(models, files);
}

/** Opens the app in Chromium, where it must make the very levels that it does in Node, with no warning. */
export async function assertBuilds(context, expected, root, path = '') {
  const page = await openPage(context, path, { root, ready: '[data-result]', forbidWarnings: true });
  assert.equal(await page.getAttribute('[data-result]', 'data-result'), expected);
  await page.close();
}
