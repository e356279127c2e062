// From a file's materials and images to the colours of blocks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encode } from 'fast-png';
import jpeg from 'jpeg-js';
import { readModel, voxelize } from 'mangonel/models';
import { Color } from 'three';
import { fileOf, pictureFile, SQUARE } from '../../support/models/gltf.js';
import { QUARTERS, QUARTERS_PNG, QUARTERS_WEBP, rgbaOf } from '../../support/models/images.js';
import { blocksOf } from '../../support/models/measures.js';

const [RED, GREEN, BLUE, GREY] = QUARTERS;

/** The colours of a square's blocks, as a page is read. */
async function seen(file, side = 2) {
  const blocks = blocksOf(await voxelize(await readModel(file.glb()), { scale: side }));
  return Array.from(
    { length: side * side },
    (_, i) => blocks.get(`${i % side},${side - 1 - Math.floor(i / side)},0`)?.tag,
  );
}

test("a material's colour is linear, and is multiplied by its vertices' and its texture's", async () => {
  for (const light of [0, 0.001, 0.0031, 0.02, 0.18, 0.5, 0.999, 1]) {
    const material = { pbrMetallicRoughness: { baseColorFactor: [light, 0.5, 1, 1] } };
    const file = fileOf(() => ({ ...SQUARE, material, COLOR_0: Array(4).fill([1, 0.5, light]).flat() }));
    assert.deepEqual(await seen(file, 1), [new Color(light, 0.25, light).getHex()]);
  }
  const tinted = pictureFile(QUARTERS_PNG);
  tinted.json.materials[0].pbrMetallicRoughness.baseColorFactor = [0.5, 0.5, 0.5, 1];
  assert.deepEqual(
    await seen(tinted),
    QUARTERS.map((rgb) => new Color(rgb).multiplyScalar(0.5).getHex()),
  );
});

test('a PNG of any kind gives its pixels', async () => {
  const rgb = rgbaOf(QUARTERS).filter((_, at) => at % 4 < 3);
  const palette = QUARTERS.map((each) => [...rgbaOf([each]).subarray(0, 3)]);
  const greys = [0, 0x555555, 0xaaaaaa, 0xffffff];
  for (const [image, colors] of [
    [{ data: rgbaOf(QUARTERS) }, QUARTERS],
    [{ data: rgb, channels: 3 }, QUARTERS],
    [{ data: Uint16Array.from(rgb, (each) => 257 * each), channels: 3, depth: 16 }, QUARTERS],
    [{ data: Uint8Array.of(0, 1, 2, 3), channels: 1, palette }, QUARTERS],
    [{ data: Uint8Array.of(0x01, 0x23), channels: 1, depth: 4, palette }, QUARTERS],
    [{ data: Uint8Array.of(0b0001_0000, 0b1011_0000), channels: 1, depth: 2 }, greys],
    [{ data: Uint8Array.of(0, 255, 85, 255, 170, 255, 255, 255), channels: 2 }, greys],
  ]) {
    assert.deepEqual(await seen(pictureFile(encode({ width: 2, height: 2, ...image }))), colors);
  }
});

test('so do a WebP and, nearly, a JPEG', async () => {
  const webp = pictureFile(QUARTERS_WEBP);
  webp.json.textures[0] = { extensions: { EXT_texture_webp: { source: 0 } } };
  webp.json.extensionsRequired = ['EXT_texture_webp'];
  assert.deepEqual(await seen(webp), QUARTERS);

  const pixels = Array.from({ length: 256 }, (_, i) => QUARTERS[((i >> 3) & 1) + 2 * (i >> 7)]);
  const found = await seen(pictureFile(jpeg.encode({ width: 16, height: 16, data: rgbaOf(pixels) }, 100).data));
  assert.ok(
    rgbaOf(found).every((byte, at) => Math.abs(byte - rgbaOf(QUARTERS)[at]) <= 3),
    `${found}`,
  );
});

test('a texture is moved, turned and wrapped as its file says', async () => {
  const transformed = (KHR_texture_transform, sampler) => {
    const file = pictureFile(QUARTERS_PNG, { sampler, info: { extensions: { KHR_texture_transform } } });
    file.json.extensionsUsed = ['KHR_texture_transform'];
    return seen(file);
  };
  assert.deepEqual(await transformed({ offset: [0.5, -3] }), [GREEN, RED, GREY, BLUE]);
  assert.deepEqual(await transformed({ offset: [1, 0] }, { wrapS: 33071 }), [GREEN, GREEN, GREY, GREY]);
  assert.deepEqual(await transformed({ offset: [0, 1] }, { wrapT: 33648 }), [BLUE, GREY, RED, GREEN]);
  assert.deepEqual(await transformed({ scale: [0.5, 0.5] }), [RED, RED, RED, RED]);
  // The coordinates turn anticlockwise, and so the picture turns clockwise.
  assert.deepEqual(await transformed({ rotation: Math.PI / 2 }), [BLUE, RED, GREY, GREEN]);
});

test('a second set of coordinates is used, and so is the older model of materials', async () => {
  const file = fileOf((own) => ({
    ...SQUARE,
    TEXCOORD_1: SQUARE.TEXCOORD_0.map((each) => 1 - each),
    material: {
      extensions: {
        KHR_materials_pbrSpecularGlossiness: { diffuseTexture: { index: own.texture(QUARTERS_PNG), texCoord: 1 } },
      },
    },
  }));
  file.json.extensionsRequired = ['KHR_materials_pbrSpecularGlossiness'];
  assert.deepEqual(await seen(file), [GREY, BLUE, GREEN, RED]);
});

test('there are no blocks where a mask cuts a surface away', async () => {
  const data = rgbaOf(QUARTERS).fill(0, 7, 8);
  const image = encode({ width: 2, height: 2, data });
  assert.deepEqual(await seen(pictureFile(image, { material: { alphaMode: 'MASK' } })), [RED, undefined, BLUE, GREY]);
  assert.deepEqual(await seen(pictureFile(image)), QUARTERS);
});

test("an image that is missing, damaged or of another format is named, and its material's colour is used", async () => {
  for (const [image, name] of [
    ['textures/old%20wall.png', 'textures/old wall.png'],
    [QUARTERS_PNG.subarray(0, 50), 'image 0'],
    [QUARTERS_WEBP.subarray(0, 34), 'image 0'],
    [Buffer.from('«KTX 20»', 'latin1'), 'image 0'],
    ['data:image/png;base64,@@@', 'image 0'],
  ]) {
    const file = pictureFile(image);
    file.json.materials[0].pbrMetallicRoughness.baseColorFactor = [1, 0, 0, 1];
    file.json.materials[0].normalTexture = { index: file.texture('bumps.png') };
    assert.deepEqual((await readModel(file.glb())).missingImages, [name]);
    assert.deepEqual(await seen(file, 1), [0xff0000]);
  }
});
