import assert from 'node:assert/strict';
import { test } from 'node:test';
import { meshOf, readModel } from 'mangonel/models';
import { Matrix4, Quaternion, SphereGeometry, Vector3 } from 'three';
import { drawFrom } from '../../support/everyday/draw.js';
import { withDraco, withMeshopt } from '../../support/models/compressed.js';
import { fileOf, GltfFile, SQUARE } from '../../support/models/gltf.js';
import { areaOf, trianglesOf, volumeOf } from '../../support/models/measures.js';

const boundsOf = async (file) => Object.values((await readModel(file.glb())).bounds).flatMap(Object.values);
const assertNear = (found, wanted, margin = 1e-6) =>
  assert.ok(
    found.every((each, i) => Math.abs(each - wanted[i]) <= margin),
    `${found} is not ${wanted}`,
  );

const { attributes, index } = new SphereGeometry(1, 12, 8);
const BALL = { POSITION: attributes.position.array, indices: index.array };

test('a file reads alike in every wrapping', async () => {
  const file = fileOf();
  const model = await readModel(file.glb());
  assert.deepEqual([model.triangleCount, model.missingImages], [2, []]);
  assert.deepEqual(model.bounds, { min: { x: 0, y: 0, z: 0 }, max: { x: 1, y: 1, z: 0 } });
  const unaligned = Buffer.concat([Buffer.of(0), file.glb(), Buffer.from('stray bytes')]).subarray(1);
  const untouched = Buffer.from(unaligned);
  const marked = Buffer.from(`\ufeff${JSON.stringify(JSON.parse(file.text()), null, 2).replaceAll('\n', '\r\n')}`);
  for (const given of [
    unaligned,
    file.glb(0),
    Uint8Array.from(file.glb()).buffer,
    new Blob([file.glb()]),
    file.text(),
    marked,
  ]) {
    assert.deepEqual(await readModel(given), model);
  }
  assert.deepEqual(unaligned, untouched);
});

test('its other files are found by their paths, or by how those end', async () => {
  const file = fileOf();
  const [model, wrong] = [await readModel(file.glb()), new Uint8Array(3)];
  for (const [uri, files] of [
    ['a.bin', { 'a.bin': file.binary, 'A.bin': wrong }],
    ['my%20h%C3%BCt.bin', new Map([['my hu\u0308t.bin', file.binary]])],
    ['100%.bin', { '100%.bin': file.binary }],
    ['data/A.BIN', [new File([file.binary], 'a.bin')]],
    ['..\\old\\a.bin', { 'pack/new/a.bin': wrong, 'pack/old/a.bin': new Blob([file.binary]) }],
  ]) {
    assert.deepEqual(await readModel(file.text(uri), { files }), model, uri);
  }
});

test('nested nodes are placed as three.js multiplies them, mirrored or sheared', async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { signed } = drawFrom(seed);
    const numbers = (count) => Array.from({ length: count }, () => 2 * signed());
    const file = new GltfFile();
    const whole = new Matrix4();
    let node = { mesh: file.mesh(BALL) };
    for (let depth = 0; depth < 3; depth++) {
      const [translation, scale, turn] = [numbers(3), numbers(3), new Quaternion(...numbers(4)).normalize()];
      const matrix = new Matrix4().compose(new Vector3(...translation), turn, new Vector3(...scale));
      whole.premultiply(matrix);
      const place =
        depth === seed % 3 ? { matrix: matrix.toArray() } : { translation, scale, rotation: turn.toArray() };
      node = { children: [file.add('nodes', { ...node, ...place })] };
    }
    const model = await readModel(file.root(node).glb());
    assertNear(model.parts[0].matrix, whole.toArray(), 1e-12);
    const unscaled = volumeOf({ positions: BALL.POSITION, indices: BALL.indices });
    assertNear([volumeOf(meshOf(model))], [Math.abs(whole.determinant()) * unscaled], 1e-4);
  }
});

test('only the visible nodes of the default scene are read, and each once', async () => {
  const file = fileOf(undefined, { translation: [9, 9, 9] });
  const shown = file.add('nodes', { mesh: 0 });
  const hidden = file.add('nodes', { mesh: 0, extensions: { KHR_node_visibility: { visible: false } } });
  const parent = file.add('nodes', { children: [shown, hidden] });
  file.json.scene = file.add('scenes', { nodes: [parent, shown] });
  const { triangleCount, bounds } = await readModel(file.glb());
  assert.deepEqual([triangleCount, bounds.max.x], [2, 1]);
  Object.assign(file.json, { scene: undefined, scenes: undefined });
  assert.equal((await readModel(file.glb())).triangleCount, 4);
});

test('strips, fans and unindexed triangles face as they should, and lines are left out', async () => {
  const file = new GltfFile();
  const unindexed = SQUARE.indices.flatMap((at) => SQUARE.POSITION.slice(3 * at, 3 * at + 3));
  for (const mesh of [
    { ...SQUARE, mode: 5, indices: [0, 1, 3, 2] },
    { POSITION: SQUARE.POSITION, mode: 6 },
    { POSITION: unindexed },
    { POSITION: unindexed.map((each) => 9 * each), mode: 1 },
  ]) {
    file.root({ mesh: file.mesh(mesh) });
  }
  const mesh = meshOf(await readModel(file.glb()));
  assert.deepEqual(
    [areaOf(mesh), trianglesOf(mesh).map((each) => each.getNormal(new Vector3()).z)],
    [3, Array(6).fill(1)],
  );
});

test('quantised, interleaved and sparse positions are unpacked', async () => {
  const shorts = Int16Array.of(7, 7, 0, 0, -32768, 7, 32767, 0, 0, 7, 0, 32767, 0, 7);
  const file = fileOf((own) => ({
    POSITION: own.accessor(shorts, 'VEC3', { count: 3, byteOffset: 4, normalized: true }),
  }));
  file.json.bufferViews[0].byteStride = 8;
  file.json.extensionsRequired = ['KHR_mesh_quantization'];
  assertNear(await boundsOf(file), [0, 0, -1, 1, 1, 0], 1e-4);

  const sparse = fileOf((own) => ({
    POSITION: own.accessor([9, 9, 9, ...SQUARE.POSITION], 'VEC3', { count: 3, byteOffset: 12 }),
  }));
  sparse.json.accessors[0].sparse = {
    count: 1,
    indices: { bufferView: sparse.view(Uint8Array.of(2)), componentType: 5121 },
    values: { bufferView: sparse.view(Float32Array.of(0, 5, 2)) },
  };
  assert.deepEqual(await boundsOf(sparse), [0, 0, 0, 1, 5, 2]);
});

test('instances share their mesh, and a skinned mesh follows its joint and not its node', async () => {
  const file = fileOf(undefined, { scale: [2, 2, 2] });
  const TRANSLATION = file.accessor([0, 0, 0, 0, 0, 3], 'VEC3');
  file.json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION } } };
  const { parts } = await readModel(file.glb());
  assert.ok(parts.length === 2 && parts[0].mesh === parts[1].mesh);
  assert.deepEqual(await boundsOf(file), [0, 0, 0, 2, 2, 6]);

  const skinned = fileOf(undefined, { scale: [100, 100, 100], skin: 0 }).root({ translation: [0, 5, 0] });
  const inverseBindMatrices = skinned.accessor(new Matrix4().makeTranslation(0, -2, 0).toArray(), 'MAT4');
  skinned.add('skins', { joints: [1], inverseBindMatrices });
  assert.deepEqual(await boundsOf(skinned), [0, 3, 0, 1, 4, 0]);
});

test('a compressed file has the shape of a plain one', async () => {
  const file = fileOf(() => BALL);
  const measure = async (bytes) => [areaOf, volumeOf].map((of) => of(meshOf(bytes)));
  const plain = await measure(await readModel(file.glb()));
  const meshopt = await withMeshopt(file);
  const renamed = Buffer.from(meshopt.toString('latin1').replaceAll('EXT_meshopt', 'KHR_meshopt'), 'latin1');
  for (const bytes of [meshopt, renamed, await withDraco(file)])
    assertNear(await measure(await readModel(bytes)), plain, 2e-3);
});

test('meshOf scales by a factor or to a height, and leaves out helpers unless they are all that there is', async () => {
  const file = fileOf(undefined, { scale: [1, 4, 1] });
  for (const name of ['NavMesh', 'UCX_wall_01', 'wall-colonly', 'wall_LOD2'])
    file.root({ name, mesh: 0, scale: [9, 9, 9] });
  const model = await readModel(file.root({ mesh: 0, scale: [0, 0, 0], translation: [0, 50, 0] }).glb());
  assert.deepEqual(
    [{}, { scale: 3 }, { height: 2 }].map((size) => areaOf(meshOf(model, size))),
    [4, 36, 1],
  );
  assert.equal(areaOf(meshOf({ parts: model.parts.slice(1, 2) })), 81);
  assert.throws(() => meshOf(model, { scale: 1, height: 1 }), {
    code: 'INVALID_ARGUMENT',
    message: /left out when height/,
  });
});
