import assert from 'node:assert/strict';
import { test } from 'node:test';
import { meshOf, piecesOf, readModel, voxelize } from 'mangonel/models';
import { modelFrom } from 'mangonel/three';
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { geometryOf, materialOf } from '../../../bindings/three/model-mesh.js';
import { fileOf, GltfFile, pictureFile } from '../../support/models/gltf.js';
import { QUARTERS, QUARTERS_PNG, rgbaOf } from '../../support/models/images.js';
import { areaOf, blocksOf } from '../../support/models/measures.js';
import { box, modelOf, paint } from '../../support/models/shapes.js';

const CUBE = box([0, 0, 0], [1, 1, 1]);
const moved = (x) => new THREE.Matrix4().makeTranslation(x, 0, 0);

test('a scene that GLTFLoader read gives the level that its file does', async () => {
  const { attributes, index } = new THREE.TorusKnotGeometry(4, 1, 40, 6);
  const material = { pbrMetallicRoughness: { baseColorFactor: [0.2, 0.4, 0.6, 1] } };
  const mesh = {
    POSITION: attributes.position.array,
    COLOR_0: attributes.normal.array.map(Math.abs),
    indices: index.array,
    material,
  };
  const bytes = fileOf(() => mesh, { scale: [-1, 2, 1], translation: [1, 2, 3] }).glb();
  const { scene } = await new GLTFLoader().parseAsync(Uint8Array.from(bytes).buffer, '');
  assert.deepEqual(await voxelize(modelFrom(scene)), await voxelize(await readModel(bytes)));
});

test('it takes what is drawn, where it is in the world', () => {
  const lod = new THREE.LOD().addLevel(new THREE.Mesh(CUBE), 0).addLevel(new THREE.Mesh(box([0, 0, 0], [9, 9, 9])), 50);
  const hidden = Object.assign(new THREE.Group().add(new THREE.Mesh(CUBE)), { visible: false });
  const faces = new THREE.Mesh(CUBE, [paint('a'), paint('b', 0, { visible: false }), paint('c')]);
  const partial = new THREE.Mesh(CUBE.clone());
  partial.geometry.setDrawRange(6, 18);
  const house = Object.assign(new THREE.Group().add(lod, hidden, faces, partial, new THREE.Line(CUBE)), {
    name: 'house',
    visible: false,
  });
  new THREE.Group().add(house).position.y = 10;
  const model = modelFrom(house);
  assert.deepEqual(
    model.parts.map(({ name, mesh }) => [name, ...mesh.surfaces.map(areaOf)]),
    [
      ['house', 6],
      ['house', 1, 1],
      ['house', 3],
    ],
  );
  assert.deepEqual([model.triangleCount, model.bounds.min.y, model.bounds.max.y], [22, 10, 11]);
  assert.throws(() => modelFrom(new THREE.Group()), { code: 'INVALID_ARGUMENT', message: /visible triangles/ });
});

test('clones, instances and batches share their meshes', () => {
  const material = paint('');
  const instanced = new THREE.InstancedMesh(CUBE, material, 2);
  instanced.setMatrixAt(1, moved(2));
  const { parts } = modelOf(instanced, new THREE.Mesh(CUBE, material));
  assert.deepEqual(
    [parts.map(({ matrix }) => matrix[12]), new Set(parts.map(({ mesh }) => mesh)).size],
    [[0, 2, 0], 1],
  );

  const batch = new THREE.BatchedMesh(9, 99, 99, material);
  const [small, large] = [CUBE, box([0, 0, 0], [2, 2, 2])].map((geometry) => batch.addGeometry(geometry));
  for (const [x, geometry] of [small, small, large, small, large].entries())
    batch.setMatrixAt(batch.addInstance(geometry), moved(x));
  batch.deleteInstance(1).setVisibleAt(3, false);
  assert.deepEqual(
    modelFrom(batch).parts.map(({ matrix, mesh }) => [matrix[12], areaOf(mesh.surfaces[0])]),
    [
      [0, 6],
      [2, 24],
      [4, 24],
    ],
  );
});

test('a morphed mesh is in its present pose', () => {
  const geometry = CUBE.clone();
  geometry.morphAttributes.position = [box([0, 0, 0], [3, 3, 3]).attributes.position];
  const mesh = Object.assign(new THREE.Mesh(geometry), { morphTargetInfluences: [0.5] });
  assert.equal(areaOf(meshOf(modelFrom(mesh))), 24);
});

test('a map gives its colours either way up, and one with no pixels is named', async () => {
  for (const flipY of [false, true]) {
    const map = Object.assign(new THREE.DataTexture(rgbaOf(QUARTERS), 2, 2), { flipY });
    const blocks = blocksOf(
      await voxelize(modelOf(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), paint('', 0xffffff, { map })))),
    );
    assert.deepEqual(
      [`0,${+flipY},0`, `1,${+flipY},0`].map((cell) => blocks.get(cell).tag),
      QUARTERS.slice(0, 2),
    );
  }
  const map = Object.assign(new THREE.Texture(), { name: 'loading.png' });
  assert.deepEqual(modelOf(new THREE.Mesh(CUBE, paint('', 0, { map }))).missingImages, ['loading.png']);
});

test("a piece is drawn with the program's own material, or with one like its file's", async () => {
  const own = paint('oak');
  const { pieces } = await piecesOf(modelOf(new THREE.Mesh(CUBE, own)), { pieceSize: Infinity });
  assert.equal(materialOf(pieces[0].mesh.surfaces[0].material), own);

  const file = pictureFile(QUARTERS_PNG, { sampler: { wrapT: 33071 }, material: { doubleSided: true } });
  const [surface] = (await readModel(file.glb())).parts[0].mesh.surfaces;
  const { map, side } = materialOf(surface.material);
  assert.deepEqual(
    [map.image.data, map.wrapS, map.wrapT, side],
    [rgbaOf(QUARTERS), THREE.RepeatWrapping, THREE.ClampToEdgeWrapping, THREE.DoubleSide],
  );
  const { normal, uv } = geometryOf(surface).attributes;
  assert.deepEqual([normal.getZ(0), uv.getY(0)], [1, 1]);
});

test('a mesh that GLTFLoader split by material is one solid again, in each of its uses', async () => {
  const file = new GltfFile();
  const indices = [...CUBE.index.array];
  for (const [i, half] of [indices.slice(0, 18), indices.slice(18)].entries()) {
    file.mesh({ POSITION: CUBE.attributes.position.array, indices: half, material: { name: ['oak', 'stone'][i] } });
  }
  file.json.meshes = [{ name: 'wall', primitives: file.json.meshes.flatMap(({ primitives }) => primitives) }];
  const bytes = file
    .root({ mesh: 0, name: 'west' })
    .root({ mesh: 0, name: 'east', translation: [2, 0, 0] })
    .glb();
  const model = modelFrom((await new GLTFLoader().parseAsync(Uint8Array.from(bytes).buffer, '')).scene);
  assert.deepEqual(
    [model.parts.map(({ name }) => name), model.parts[0].mesh === model.parts[1].mesh],
    [['west', 'east'], true],
  );
  assert.equal((await voxelize(model, { scale: 5 })).tags.length, 250);
});

test("an instance's colour tints its blocks, and a copy of its material", async () => {
  const mesh = new THREE.InstancedMesh(CUBE, paint('', 0x00ffff), 2);
  for (const [i, color] of [0xff8000, 0x0000ff].entries()) {
    mesh.setMatrixAt(i, moved(i));
    mesh.setColorAt(i, new THREE.Color(color));
  }
  const model = modelFrom(mesh);
  const drawn = model.parts.map((part) => materialOf(part.mesh.surfaces[0].material).color.getHex());
  assert.deepEqual([drawn, mesh.material.color.getHex()], [[0x008000, 0x0000ff], 0x00ffff]);
  const blocks = blocksOf(await voxelize(model, { scale: 2 }));
  assert.deepEqual([blocks.get('0,0,0').tag, blocks.get('3,0,0').tag], drawn);
});
