import * as THREE from 'three';
import { createStage } from './stage.js';
import { say } from './status.js';

const worker = new Worker(new URL('./physics.worker.js', import.meta.url), {
  type: 'module',
});
/** @returns {Promise<any>} The worker's next message. */
const answer = () =>
  new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  });
const { cubeCount } = await answer();

const stage = createStage({ eye: [14, 11, 22], target: [0, 3, 0], groundY: 0 });
/** @param {number} color */
const paint = (color) => new THREE.MeshLambertMaterial({ color });
const cubes = new THREE.InstancedMesh(
  new THREE.BoxGeometry(),
  paint(0xd9a45a),
  cubeCount,
);
const ball = new THREE.Mesh(new THREE.SphereGeometry(1.2), paint(0x3d4450));
for (const mesh of [cubes, ball]) {
  Object.assign(mesh, {
    castShadow: true,
    receiveShadow: true,
    frustumCulled: false,
  });
  stage.scene.add(mesh);
}

/** @param {{ poses: Float32Array, awake: number }} frame */
function draw({ poses, awake }) {
  const cube = new THREE.Object3D();
  // The floor's pose is the first, and the ball's is the last.
  for (let i = 0; i < cubeCount; i++) {
    cube.position.fromArray(poses, 7 * (i + 1));
    cube.quaternion.fromArray(poses, 7 * (i + 1) + 3);
    cube.updateMatrix();
    cubes.setMatrixAt(i, cube.matrix);
  }
  cubes.instanceMatrix.needsUpdate = true;
  ball.position.fromArray(poses, 7 * (cubeCount + 1));
  say(`${awake} of ${cubeCount + 1} bodies are awake`);
}

/** @type {{ seconds: number, shot?: object }} */
let request = { seconds: 0 };
let isWaiting = false;

stage.onClick(({ origin, direction }) => {
  request.shot = { position: origin, velocity: direction.multiplyScalar(45) };
});

stage.onFrame(async (seconds) => {
  request.seconds += seconds;
  if (isWaiting) return;
  worker.postMessage(request);
  [request, isWaiting] = [{ seconds: 0 }, true];
  draw(await answer());
  isWaiting = false;
});
