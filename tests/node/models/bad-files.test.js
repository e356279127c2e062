import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { encode } from 'fast-png';
import { convexPartsOf, piecesOf, readModel, voxelize } from 'mangonel/models';
import { InstancedMesh, Matrix4, PlaneGeometry, SphereGeometry } from 'three';
import { temporaryFolder } from '../../support/folders.js';
import { withDraco, withMeshopt } from '../../support/models/compressed.js';
import { fileOf, pictureFile, SQUARE } from '../../support/models/gltf.js';
import { QUARTERS_PNG } from '../../support/models/images.js';
import { box, modelOf, paint } from '../../support/models/shapes.js';

const refuses = (file, code, message, options) => assert.rejects(readModel(file, options), { code, message });

function changed(change, file = fileOf()) {
  change(file.json, file);
  return file.glb();
}

test('a file that is cut short anywhere is refused as that', async () => {
  const file = fileOf();
  const [glb, text] = [file.glb(), Buffer.from(file.text())];
  await refuses(new Uint8Array(0), 'CORRUPT_FILE', /is empty/);
  for (const whole of [glb, text]) {
    for (let length = 1; length < whole.length; length++)
      await refuses(whole.subarray(0, length), 'CORRUPT_FILE', /cut short/);
  }
  const files = { 'hut.bin': file.binary.subarray(0, 50) };
  await refuses(file.text('hut.bin'), 'CORRUPT_FILE', /cut short: "hut.bin" has 50 of its 92 bytes/, { files });
});

test('a file that is not handed over is named, and is neither read nor fetched', async (context) => {
  const fetched = context.mock.method(globalThis, 'fetch', async () => new Response(fileOf().binary));
  const [bin, png] = ['hut.bin', 'hut.png'].map((name) => join(temporaryFolder(context), name));
  writeFileSync(bin, fileOf().binary);
  writeFileSync(png, QUARTERS_PNG);
  for (const uri of ['hut.bin', bin, String(pathToFileURL(bin)), 'http://127.0.0.1:1/hut.bin']) {
    await refuses(fileOf().text(uri), 'NOT_FOUND', /needs the file ".*hut\.bin"/, {
      files: { 'other.bin': new Blob([]) },
    });
  }
  for (const uri of [png, 'http://127.0.0.1:1/hut.png', 'constructor']) {
    assert.deepEqual((await readModel(pictureFile(uri).glb())).missingImages, [uri]);
  }
  await refuses(bin, 'INVALID_ARGUMENT', /a file's content/);
  assert.equal(fetched.mock.callCount(), 0);
});

test('an extension that is needed and lacking is named; one that is optional, or only lights it, is passed over', async () => {
  const needing = (name) =>
    changed((json) => Object.assign(json, { extensionsUsed: [name], extensionsRequired: [name] }));
  await refuses(needing('ACME_splines'), 'UNSUPPORTED_FORMAT', /extension "ACME_splines"/);
  for (const file of [
    needing('KHR_materials_unlit'),
    changed((json) => Object.assign(json, { extensionsUsed: ['ACME_splines'] })),
  ]) {
    assert.equal((await readModel(file)).triangleCount, 2);
  }
});

test('what is opened by mistake is told for what it is', async () => {
  for (const [text, message] of [
    ['PK\x03\x04', /zip archive/],
    ['Kaydara FBX Binary', /FBX/],
    ['# Blender 4\nv 0 0 0', /OBJ/],
    ['<!doctype html>', /web page/],
    ['version https://git-lfs.github.com/spec/v1', /Git LFS/],
    ['{"name": "hut"}', /JSON, but not glTF/],
    ['{"asset": {"version": "1.0"}}', /is glTF 1\.0/],
    ['glTF\x01\0\0\0\x0c\0\0\0', /is glTF 1/],
    ['\0\x01\x02\x03\x04', /no model/],
  ]) {
    await refuses(Buffer.from(text), 'UNSUPPORTED_FORMAT', message);
  }
});

test('a file that contradicts itself is refused', async () => {
  for (const [file, message] of [
    [changed((json) => json.accessors[0].count++), /accessor 0 runs past the end/],
    [changed((json) => Object.assign(json.accessors[0], { byteOffset: -4 })), /not a whole number/],
    [changed((json) => Object.assign(json.bufferViews[2], { byteLength: 16 })), /buffer view 2 runs past the end/],
    [changed((json) => json.accessors[1].count--), /attribute is too short/],
    [changed((json) => Object.assign(json.nodes[0], { mesh: 1 })), /mesh that the file lacks/],
    [changed((json) => Object.assign(json.nodes[0], { scale: [1, null, 'x'] })), /not a finite number/],
    [
      changed((json) => json.nodes.push({ children: [1] }) && Object.assign(json.nodes[0], { children: [1] })),
      /inside itself/,
    ],
    [changed((json) => json.scenes[0].nodes.pop()), /no visible triangles/],
    [changed((json) => Object.assign(json, { accessors: 7 })), /not valid glTF/],
    [fileOf(() => ({ ...SQUARE, indices: [0, 1, 4] })).glb(), /vertex that its mesh lacks/],
    [fileOf(() => ({ ...SQUARE, POSITION: SQUARE.POSITION.with(4, Number.NaN) })).glb(), /not a finite number/],
  ]) {
    await refuses(file, 'CORRUPT_FILE', message);
  }
  for (const bytes of [await withDraco(fileOf()), await withMeshopt(fileOf())]) {
    await refuses(bytes.fill(255, bytes.indexOf('BIN\0') + 4), 'CORRUPT_FILE', /damaged/);
  }
});

test('a small file that asks for too much is refused', async () => {
  const zeros = (file, count) => file.add('accessors', { count, type: 'VEC3', componentType: 5126 });
  const sized = (width, height) => {
    const png = Buffer.from(QUARTERS_PNG);
    png.writeUInt32BE(width, 16);
    png.writeUInt32BE(height, 20);
    return png;
  };
  /** Each node has the next as its child, so many times. */
  const chain = (length, times) => (json) => {
    json.nodes = Array.from({ length }, (_, i) => ({ children: i + 1 < length ? Array(times).fill(i + 1) : [] }));
  };
  const instances = (count) => (json, file) => {
    json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes: { SCALE: zeros(file, count) } } };
  };
  const gallery = pictureFile(sized(8192, 8192));
  for (const _ of [1, 2]) {
    const material = { pbrMetallicRoughness: { baseColorTexture: { index: gallery.texture(sized(8192, 8192)) } } };
    gallery.root({ mesh: gallery.mesh({ ...SQUARE, material }) });
  }
  for (const [file, message] of [
    [changed((_, own) => zeros(own, 2 ** 40)), /512,000,000 bytes of geometry/],
    [fileOf((own) => ({ POSITION: zeros(own, 12_000_003) })).glb(), /4,000,000 triangles/],
    [fileOf((own) => ({ POSITION: zeros(own, 12_000_001), indices: [0, 1, 2] })).glb(), /12,000,000 vertices/],
    [changed(instances(100_001)), /100,000 parts/],
    [
      changed(
        instances(50_000),
        fileOf((own) => ({ POSITION: zeros(own, 300) })),
      ),
      /4,000,000 triangles/,
    ],
    [changed(chain(300, 1)), /256 levels of nesting/],
    [changed(chain(12, 9)), /500,000 nodes/],
    [changed((json) => Object.assign(json, { materials: Array(200_001).fill({}) })), /200,000 accessors/],
    [pictureFile(sized(8193, 1)).glb(), /8,192 pixels along/],
    [gallery.glb(), /135,000,000 pixels/],
  ]) {
    await refuses(file, 'LIMIT_EXCEEDED', message);
  }
});

test('a PNG that unpacks to more than its size is not decoded', async () => {
  const png = Buffer.from(encode({ width: 512, height: 512, data: new Uint8Array(4 * 512 * 512) }));
  png.writeUInt32BE(1, 16);
  png.writeUInt32BE(1, 20);
  assert.deepEqual((await readModel(pictureFile(png).glb())).missingImages, ['image 0']);
});

test('a model that would make too much is refused, with the cure', async () => {
  const tooLarge = (message) => ({ code: 'LIMIT_EXCEEDED', message });
  const repeated = (geometry, count) => {
    const mesh = new InstancedMesh(geometry, paint(''), count);
    for (let i = 0; i < count; i++) mesh.setMatrixAt(i, new Matrix4());
    return modelOf(mesh);
  };
  const cube = modelOf(box([0, 0, 0], [1, 1, 1]));
  await assert.rejects(voxelize(cube, { scale: 1000 }), tooLarge(/cells in its box\. Use a larger blockSize/));
  await assert.rejects(voxelize(cube, { scale: 201 }), tooLarge(/8,000,000 blocks/));
  await assert.rejects(voxelize(repeated(new PlaneGeometry(1000, 1000), 200)), tooLarge(/triangles' boxes/));
  await assert.rejects(
    piecesOf(cube, { scale: 1000, pieceSize: 1 }),
    tooLarge(/100,000 pieces\. Use a larger pieceSize/),
  );
  await assert.rejects(
    piecesOf(repeated(new PlaneGeometry(100, 100), 50), { pieceSize: 1 }),
    tooLarge(/100,000 pieces/),
  );
  await assert.rejects(piecesOf(cube, { scale: 1e7 }), tooLarge(/origin/));
  await assert.rejects(convexPartsOf(repeated(new SphereGeometry(), 600)), tooLarge(/500,000 triangles/));
});
