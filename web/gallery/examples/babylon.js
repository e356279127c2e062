/** @import { SimBody } from 'mangonel' */
import '@babylonjs/core/Culling/ray.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { PointerEventTypes } from '@babylonjs/core/Events/pointerEvents.js';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js';
import {
  Matrix,
  Quaternion,
  Vector3,
} from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import { init, SiegeWorld } from 'mangonel';
import { rubbleInstances, StructureMesher } from 'mangonel/mesh';
import { createLighthouse } from 'mangonel/scenes';
import { say } from './status.js';

await init();
const siege = new SiegeWorld({ structure: { model: 'elastic' } });
const { blocks } = siege.loadLevel(createLighthouse(), { position: [0, 0, 0] });

const engine = new Engine(
  document.body.appendChild(document.createElement('canvas')),
  true,
);
addEventListener('resize', () => engine.resize());
const scene = new Scene(engine);
scene.useRightHandedSystem = true;
scene.clearColor = Color4.FromHexString('#c9dcecff');
const camera = new ArcRotateCamera('eye', 1.1, 1.35, 75, new Vector3(0, 19, 0));
camera.attachControl();
new HemisphericLight('sky', new Vector3(-0.3, 1, 0.6)).groundColor.set(
  0.5,
  0.5,
  0.5,
);
const matte = Object.assign(new StandardMaterial('matte'), {
  specularColor: Color3.Black(),
});
const faceColors = new Array(6).fill(Color4.FromHexString('#86a05eff'));
const lawn = CreateBox('lawn', { size: 900, height: 1, faceColors });
lawn.material = matte;
lawn.position.y = -1;

// The standing blocks are a mesh for each region, built again when it changes.
const mesher = new StructureMesher(siege.structure);
/** @type {Map<string, Mesh>} */
const regions = new Map();
function drawBlocks() {
  const { rebuilt, repainted, removed } = mesher.update();
  for (const key of removed) regions.get(key)?.dispose();
  for (const { key, corner, ...data } of [...rebuilt, ...repainted]) {
    regions.get(key)?.dispose();
    const mesh = Object.assign(new Mesh(key), { material: matte });
    mesh.sideOrientation = StandardMaterial.CounterClockWiseSideOrientation;
    mesh.position.set(corner.x, corner.y, corner.z);
    mesh.setVerticesData('position', data.positions);
    mesh.setVerticesData('normal', data.normals);
    // The colours are linear, and this material takes them with gamma.
    mesh.setVerticesData(
      'color',
      data.colors.map((c) => c ** (1 / 2.2)),
      false,
      3,
    );
    mesh.setIndices(data.indices);
    regions.set(key, mesh);
  }
}

// A body of rubble is a mesh of instanced cubes, which follows its pose.
/** @param {SimBody} body */
function createChunk(body) {
  const { offsets, colors } = rubbleInstances(siege, body);
  const matrices = new Float32Array(16 * colors.length);
  const tints = new Float32Array(4 * colors.length);
  for (const [i, rgb] of colors.entries()) {
    const { x, y, z } = Vector3.FromArray(offsets, 3 * i);
    Matrix.Translation(x, y, z).copyToArray(matrices, 16 * i);
    tints.set(
      [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255].map((c) => c / 255),
      4 * i,
    );
  }
  const mesh = Object.assign(CreateBox('rubble'), { material: matte });
  mesh.thinInstanceSetBuffer('matrix', matrices, 16);
  mesh.thinInstanceSetBuffer('color', tints, 4);
  return mesh;
}
/** @type {Map<SimBody, Mesh>} */
const chunks = new Map();
/** @param {number} alpha */
function drawRubble(alpha) {
  for (const [body, mesh] of chunks)
    if (body.isRemoved() && chunks.delete(body)) mesh.dispose();
  const bodies = siege.world.getBodies();
  const poses = new Float32Array(7 * bodies.length);
  siege.world.readPoses(poses, alpha);
  for (const [i, body] of bodies.entries()) {
    const mesh = chunks.get(body) ?? createChunk(body);
    chunks.set(body, mesh);
    mesh.position.fromArray(poses, 7 * i);
    mesh.rotationQuaternion = Quaternion.FromArray(poses, 7 * i + 3);
  }
}

scene.onPointerObservable.add(() => {
  const { origin, direction } = scene.createPickingRay(
    scene.pointerX,
    scene.pointerY,
    null,
    camera,
  );
  const hit = siege.raycast({ origin, direction });
  if (hit?.cell) siege.detonate({ point: hit.point, power: 7 });
}, PointerEventTypes.POINTERTAP);

engine.runRenderLoop(() => {
  const { alpha } = siege.advance(engine.getDeltaTime() / 1000);
  drawBlocks();
  drawRubble(alpha);
  scene.render();
  say(`${blocks - siege.stats().standing} of ${blocks} blocks are down`);
});
