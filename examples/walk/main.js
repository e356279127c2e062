// A first-person walk through a level.
import { init, SimWorld } from 'mangonel';
import { WorldView } from 'mangonel/three';
import * as THREE from 'three';
import { PointerLockControls } from 'three/addons/controls/PointerLockControls.js';
import { buildLevel, colorOf } from './level.js';

/** In m/s. */
const SPEEDS = { crouch: 2, walk: 4, run: 7, jump: 5 };
const START = [0, 0, 9];

// ---- A scene and a camera
const element = (/** @type {string} */ query) => /** @type {HTMLCanvasElement} */ (document.querySelector(query));
const renderer = new THREE.WebGLRenderer({ canvas: element('canvas'), antialias: true });
const camera = new THREE.PerspectiveCamera(65, 1, 0.05, 200);
const scene = new THREE.Scene();
const sun = new THREE.DirectionalLight(0xfff4e0, 2);
sun.position.set(12, 22, 15);
sun.castShadow = renderer.shadowMap.enabled = true;
Object.assign(sun.shadow, { normalBias: 0.04, mapSize: new THREE.Vector2(2048, 2048) });
Object.assign(sun.shadow.camera, { left: -26, right: 26, top: 26, bottom: -26 });
renderer.setClearColor(0xc6dcf0);
scene.add(sun, new THREE.HemisphereLight(0xffffff, 0x807060, 1.4));

function resize() {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener('resize', resize);
resize();

// ---- The world and its player. The player has no colour, and so is not drawn
await init();
const world = new SimWorld({ gravity: [0, -9.81, 0], timestep: 1 / 60 });
const moveLevel = buildLevel(world);
const player = world.addCharacter({ position: START });
const view = new WorldView(world, { colorOf });
scene.add(view, new THREE.GridHelper(36, 18, 0x6f8f52, 0x6f8f52).translateY(0.01));

// ---- Input
const controls = new PointerLockControls(camera, element('canvas'));
/** @type {Set<string>} */
const held = new Set();
element('canvas').onclick = () => controls.lock();
addEventListener('keydown', ({ code }) => held.add(code));
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());

function steer() {
  const axis = (/** @type {string} */ more, /** @type {string} */ less) => +held.has(more) - +held.has(less);
  const right = new THREE.Vector3(1, 0, 0).applyQuaternion(camera.quaternion);
  const forward = camera.up.clone().cross(right);
  const way = right.multiplyScalar(axis('KeyD', 'KeyA')).addScaledVector(forward, axis('KeyW', 'KeyS'));
  const speed = player.isCrouching() ? SPEEDS.crouch : held.has('ShiftLeft') ? SPEEDS.run : SPEEDS.walk;
  player.walk(way.setLength(speed)).crouch(held.has('KeyC'));
  if (held.has('Space')) player.jump(SPEEDS.jump);
}

// ---- Frames
camera.position.y = player.getHeight();

/** @type {(seconds: number) => void} */
function followPlayer(seconds) {
  const { x, y, z } = view.poseOf(player.body).position;
  // Easing the eyes' height hides each stair, and makes a crouch gradual.
  camera.position.set(x, THREE.MathUtils.damp(camera.position.y, y + player.getHeight() - 0.2, 18, seconds), z);
}

let last = performance.now();
renderer.setAnimationLoop(() => {
  const now = performance.now();
  const seconds = (now - last) / 1000;
  last = now;
  steer();
  moveLevel();
  const { alpha } = world.advance(seconds);
  if (player.getPosition().y < -20) player.teleport(START);
  view.update(alpha);
  followPlayer(seconds);
  const ground = player.getGround()?.body.name;
  const posture = player.isCrouching() ? 'Crouching' : 'Standing';
  element('#status').textContent = ground ? `${posture} on the ${ground}.` : 'In the air.';
  renderer.render(scene, camera);
});
